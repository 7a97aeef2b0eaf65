//! `players`: the people who have played in the window, and carrying them to another machine.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use inarow_progress::{Carried, Note, People, Profile, RatingHistory, export, import, today};
use inarow_support::{printable, usual_folders};

use crate::error::{Error, Result, note};
use crate::wording::counted;

/// List the people who have played in the window, with their ratings and medals
///
/// A rating has a question mark while it is unsure.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  inarow players --export players.json\n  inarow players --import players.json"
)]
pub(crate) struct Players {
    /// Write everyone's progress, the saved games, the studies and the designs to FILE
    #[arg(long, value_name = "FILE", conflicts_with = "import")]
    export: Option<PathBuf>,
    /// Add what an export holds. Nothing here is lost, and nothing counts twice
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

impl Players {
    pub(crate) fn run(self) -> Result {
        let (config, data) = usual_folders();
        let mut opened = inarow_progress::open(&data, &config);
        let is_unreadable = |problem: &Note| matches!(problem, Note::Unreadable { .. });
        for problem in &opened.notes {
            let kind = if is_unreadable(problem) {
                "error"
            } else {
                "warning"
            };
            note(format_args!("{kind}: {problem}"));
        }
        // The rest is still done, but it may lack somebody.
        let is_incomplete = opened.notes.iter().any(is_unreadable);
        let mut output = BufWriter::new(io::stdout().lock());
        if let Some(file) = &self.export {
            let carried = export(&mut opened, &data, file).map_err(Error::data)?;
            writeln!(output, "Exported {}", describe(&carried))?;
        } else if let Some(file) = &self.import {
            match import(&mut opened, &data, file).map_err(Error::data)? {
                nothing if nothing == Carried::default() => {
                    writeln!(output, "Everything in that file is here already")?
                }
                carried => writeln!(output, "Imported {}", describe(&carried))?,
            }
        } else {
            let people = opened.ledger.people();
            for profile in people.all() {
                write_person(&mut output, profile, people)?;
            }
            output.flush()?;
            match opened.failure {
                Some(failure) => return Err(Error::data(failure)),
                None if people.all().is_empty() && !is_incomplete => {
                    note("Nobody has played here yet.")
                }
                None => {}
            }
        }
        output.flush()?;
        if is_incomplete {
            Err(Error::Reported)
        } else {
            Ok(())
        }
    }
}

fn describe(carried: &Carried) -> String {
    let names = match carried.people.is_empty() {
        true => String::new(),
        false => format!(" ({})", printable(&carried.people.join(", "))),
    };
    let studies = match carried.studies {
        1 => "1 study".to_owned(),
        count => format!("{count} studies"),
    };
    format!(
        "{}{names}, {}, {studies} and {}",
        counted(carried.people.len(), "player"),
        counted(carried.games, "saved game"),
        counted(carried.designs, "design")
    )
}

fn rating(history: &RatingHistory) -> String {
    match (history.results, history.on(today()).is_provisional()) {
        (0, _) => "not rated".to_owned(),
        (_, true) => format!("rated {}?", history.rounded()),
        (_, false) => format!("rated {}", history.rounded()),
    }
}

fn write_person(output: &mut impl Write, profile: &Profile, people: &People) -> io::Result<()> {
    let (name, puzzles) = (printable(&profile.name), &profile.puzzles);
    writeln!(output, "{name}: {}", counted(profile.medals(), "medal"))?;
    let careers = profile.careers.iter().map(|(game, career)| {
        let passed = career.rivals.values().filter(|rival| rival.passed).count();
        let (passed, medals) = (counted(passed, "rival"), counted(career.medals(), "medal"));
        format!(
            "{game} career: {}, {passed} passed, {medals}",
            rating(&career.rating)
        )
    });
    let ratings = (puzzles.ratings.iter())
        .map(|(game, history)| format!("{game} puzzles: {}", rating(history)))
        .chain(
            (puzzles.medals() > 0)
                .then(|| format!("all puzzles: {}", counted(puzzles.medals(), "medal"))),
        );
    let tallies = people.tallies(profile.id).into_iter();
    let mut tallies = Vec::from_iter(tallies.filter_map(|(friend, [won, drawn, lost])| {
        let name = &people.get(friend)?.name;
        Some(format!(
            "against {name}: won {won}, drawn {drawn}, lost {lost}"
        ))
    }));
    tallies.sort();
    for line in careers.chain(ratings).chain(tallies) {
        writeln!(output, "  {}", printable(&line))?;
    }
    Ok(())
}
