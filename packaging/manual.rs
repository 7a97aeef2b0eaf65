//! Writes the manual pages and shell completions of the programs: `manual SHARE_FOLDER DATE`.

use std::error::Error;
use std::fs;
use std::io;
use std::path::Path;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

const VERSION: &str = concat!("inarow ", env!("CARGO_PKG_VERSION"));

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [share, date] = arguments.as_slice() else {
        return Err("name the share folder and the date".into());
    };
    let share = Path::new(share);
    for mut program in inarow_cli::definitions() {
        write_completions(program.clone(), share)?;
        program = program.disable_help_subcommand(true);
        program.build();
        for command in program.get_subcommands().chain([&program]) {
            let name = command.get_display_name().unwrap_or(command.get_name());
            let path = share.join(format!("man/man6/{name}.6"));
            write(&path, &page(command, name, date)?)?;
        }
    }
    Ok(())
}

fn write_completions(mut program: Command, share: &Path) -> io::Result<()> {
    let name = program.get_name().to_owned();
    for (shell, file) in [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (
            Shell::Fish,
            format!("fish/vendor_completions.d/{name}.fish"),
        ),
        (Shell::Zsh, format!("zsh/site-functions/_{name}")),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program, &name, &mut script);
        write(&share.join(file), &script)?;
    }
    Ok(())
}

fn page(command: &Command, name: &str, date: &str) -> io::Result<Vec<u8>> {
    let man = Man::new(command.clone().after_help(None))
        .title(name.to_uppercase())
        .section("6")
        .date(date)
        .source(VERSION)
        .manual("Games Manual");
    let mut page = Vec::new();
    man.render(&mut page)?;

    let mut roff = Roff::new();
    if let Some(text) = command.get_after_help() {
        add_examples(&mut roff, &text.to_string());
    }
    roff.control("SH", ["EXIT STATUS"]).text([roman(
        "0 on success, 1 on bad data, 2 on bad usage, and 130 after Ctrl-C.",
    )]);
    let others: &[&str] = match name {
        "inarow" => &["connect4", "pbrain-inarow"],
        _ => &["inarow"],
    };
    let pages = others.iter().flat_map(|&it| [bold(it), roman("(6), ")]);
    let guides = roman("and the guides in share/doc/inarow/docs.");
    roff.control("SH", ["SEE ALSO"])
        .text(Vec::from_iter(pages.chain([guides])));
    roff.to_writer(&mut page)?;
    Ok(page)
}

/// clap_mangen would fill the examples as prose, which runs their lines together.
fn add_examples(roff: &mut Roff, after_help: &str) {
    let (notes, examples) = after_help.split_once("Example").unwrap_or((after_help, ""));
    if !notes.is_empty() {
        roff.control("SH", ["NOTES"]).text([roman(notes.trim())]);
    }
    roff.control("SH", ["EXAMPLES"]).control("EX", []);
    for line in examples.lines().skip(1) {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("EE", []);
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, contents)
}
