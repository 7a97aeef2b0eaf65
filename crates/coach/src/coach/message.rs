//! Which message of `assets/text/online` words a verdict or a reason, in the window and on the pages.

use inarow_engine::{Goal, ShapeKind, Variant};
use inarow_search::{Distance, Value};
use inarow_solvers::five;

use super::{Judgement, Plan, Reason, Verdict};

/// What a message is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Number(u8),
    /// Picks one of the message's variants, and is not shown.
    Case(&'static str),
}

/// The message `family-member`, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub family: &'static str,
    pub member: &'static str,
    pub blanks: Vec<(&'static str, Blank)>,
}

/// The arguments of `goal-shape`.
pub fn shape_blanks(variant: Variant) -> [(&'static str, Blank); 2] {
    let (shape, length) = match variant.shape_kind() {
        ShapeKind::Line(length) | ShapeKind::ExactLine(length) => ("line", length),
        ShapeKind::Ell(length) => ("ell", length),
        _ => ("other", 0),
    };
    [
        ("shape", Blank::Case(shape)),
        ("length", Blank::Number(length)),
    ]
}

/// The arguments of `in-moves`.
pub fn distance_blanks(distance: Distance) -> [(&'static str, Blank); 2] {
    let bound = if distance.is_exact() { "exact" } else { "most" };
    [
        ("moves", Blank::Number(distance.moves())),
        ("bound", Blank::Case(bound)),
    ]
}

impl Reason {
    /// A sentence on what a move does, or allows.
    pub fn message(self, variant: Variant) -> Message {
        // The plans' sentences are about making a shape, which in such a game loses.
        let avoids = variant.goal() == Goal::Avoid;
        let plan = self.plan().filter(|_| !avoids);
        let plan = plan.map_or("forced", |plan| plan.name());
        let (family, member) = match self {
            Reason::Wins(..) => ("wins-by", plan),
            Reason::Allows(..) => ("loses-to", plan),
            Reason::Develops(_) if avoids => ("reason", "estimate"),
            Reason::Blocks | Reason::Threatens | Reason::LeftUnblocked if five::serves(variant) => {
                ("reason-five", self.name())
            }
            Reason::Prevents(
                plan @ (Plan::OpenFour | Plan::DoubleFour | Plan::FourThree | Plan::DoubleThree),
            ) => ("stops", plan.name()),
            _ => ("reason", self.name()),
        };
        // These sentences count moves, where two make a turn.
        let (family, member) = match (family, member) {
            _ if variant.moves_per_turn() == 1 => (family, member),
            ("wins-by", "completes")
            | (
                "reason",
                "blocks" | "threatens" | "left-unblocked" | "turned-into-threat" | "missed-win",
            ) => ("reason-pair", member),
            ("wins-by", "two-ways") => ("reason-pair", "makes-threats"),
            ("loses-to", "two-ways") => ("reason-pair", "leaves-threats"),
            other => other,
        };
        let mut blanks = match self {
            Reason::Wins(_, distance)
            | Reason::Allows(_, distance)
            | Reason::HoldsOut(distance)
            | Reason::Slower(distance) => distance_blanks(distance).to_vec(),
            Reason::Prevents(plan) => vec![("plan", Blank::Case(plan.name()))],
            Reason::Develops(shapes) if !avoids => vec![("count", Blank::Number(shapes))],
            _ => Vec::new(),
        };
        blanks.extend(shape_blanks(variant));
        Message {
            family,
            member,
            blanks,
        }
    }
}

impl Judgement {
    /// The member of the family `verdict` that heads it. `is_decisive` marks the turning point.
    pub fn headline(&self, is_decisive: bool) -> &'static str {
        match self.verdict {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Mistake => "mistake",
            Verdict::Blunder if is_decisive => "decisive",
            Verdict::Blunder => "blunder",
            Verdict::Unproved if matches!(self.value, Value::Loss(_)) => "lost",
            Verdict::Unproved => "unproved",
        }
    }
}
