use inarow_engine::{Game, Outcome, Reason, Side, Start, Variant};
use inarow_support::EndCause;

#[test]
fn each_way_to_end_has_its_cause() {
    let game = |variant, start| Game::from_start(&Start::parse(variant, start).unwrap());
    let cause = |variant, start| EndCause::of(&game(variant, start));
    let (small, turning) = (Variant::TIC_TAC_TOE, Variant::PENTAGO);
    assert_eq!(cause(small, "1"), None);
    assert_eq!(cause(small, "14569"), Some(EndCause::Shape));
    assert_eq!(cause(small, "123546879"), Some(EndCause::FullBoard));
    assert_eq!(
        cause(
            turning,
            "xxx.../...x../...x../....../....../...... x a1/ne+"
        ),
        Some(EndCause::ShapeByTurn)
    );
    assert_eq!(
        cause(
            turning,
            "xxx.../...x../...x../....../....../...... o a1/ne+"
        ),
        Some(EndCause::TurnedIntoLoss)
    );
    let mut drawn = game(small, "1");
    drawn.end(Outcome::new(None, Reason::Forfeit));
    assert_eq!(EndCause::of(&drawn), Some(EndCause::Agreement));
    let mut late = game(small, "xo./.ox/.xo o");
    late.end(late.outcome_on_time());
    assert_eq!(EndCause::of(&late), Some(EndCause::TimeWithNoWin));
    let mut resigned = game(small, "1");
    resigned.end(Outcome::new(Some(Side::O), Reason::Resignation));
    assert_eq!(EndCause::of(&resigned), Some(EndCause::Resignation));
}
