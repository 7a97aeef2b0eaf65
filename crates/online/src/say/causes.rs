//! Errors as parts of sentences, so that they are translated with the sentence round them.

use inarow_engine::{Design, DesignError, MoveError};

use crate::wire::Notice;
use crate::{Name, NameError, say};

pub fn name_cause(error: NameError) -> Notice {
    match error {
        NameError::Blank => say::cause_name_blank(),
        NameError::TooLong => say::cause_name_long(Name::LIMIT),
        NameError::Control => say::cause_name_control(),
    }
}

pub fn move_cause(error: MoveError) -> Notice {
    match error {
        // The English says how this game's moves are written, which a program's author needs.
        MoveError::Notation(advice) => Notice {
            text: advice.to_string(),
            ..say::cause_notation()
        },
        MoveError::GameOver => say::cause_game_over(),
        MoveError::OffBoard => say::cause_off_board(),
        MoveError::Taken => say::cause_taken(),
        MoveError::ColumnFull => say::cause_column_full(),
        MoveError::Floating => say::cause_floating(),
        MoveError::TurnMissing => say::cause_turn_missing(),
        MoveError::TurnNotAllowed => say::cause_turn_not_allowed(),
        MoveError::SwapNotAllowed => say::cause_swap_not_allowed(),
        other => say::verbatim(other),
    }
}

pub fn design_cause(error: DesignError) -> Notice {
    match error {
        DesignError::NoName => say::cause_name_blank(),
        DesignError::NameTooLong => say::cause_name_long(Design::MAX_NAME),
        DesignError::NameCharacter => say::cause_name_control(),
        DesignError::Look => say::cause_look(),
        DesignError::Rows => say::cause_rows(),
        DesignError::Columns => say::cause_columns(),
        DesignError::Tiles => say::cause_tiles(),
        DesignError::StonesPerTurn => say::cause_stones_per_turn(),
        DesignError::NeutralFloats { cell } => say::cause_neutral_floats(cell),
        DesignError::AllNeutral => say::cause_all_neutral(),
        DesignError::ExactNotLine { shape } => say::cause_exact_not_line(shape + 1),
        DesignError::TurningBoard => say::cause_turning_board(),
        DesignError::NoShapes | DesignError::TooManyShapes => say::cause_shape_count(),
        DesignError::Stones { shape, found } => say::cause_stones(shape + 1, found),
        DesignError::FitsNowhere { shape } => say::cause_fits_nowhere(shape + 1),
        DesignError::File {
            line: Some(line),
            message,
        } => say::cause_file_line(line, message),
        DesignError::NotACode => say::cause_not_a_code(),
        DesignError::DamagedCode => say::cause_damaged_code(),
        DesignError::NewerVersion => say::cause_newer_rules(),
        DesignError::TooManyDesigns => say::cause_too_many_designs(),
        other => say::verbatim(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_in_the_catalogue_are_the_engines() {
        for error in [
            DesignError::Look,
            DesignError::Rows,
            DesignError::Columns,
            DesignError::Tiles,
            DesignError::StonesPerTurn,
            DesignError::NotACode,
            DesignError::TurningBoard,
            DesignError::Stones { shape: 0, found: 9 },
            DesignError::NewerVersion,
        ] {
            assert_eq!(design_cause(error.clone()).text, error.to_string());
        }
    }
}
