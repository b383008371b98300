use super::*;
use crate::play::statistics::{PlayerResult, Tally};

fn playing(color: Color) -> Game {
    let seat =
        |side| if side == color { Seat::Person(person(HOST)) } else { Seat::Bot(Bot::Level(Level::Hard)) };
    game_of(Kind::Computer, ByColor::from_fn(seat))
}

fn undone(game: &Game) -> Result<Game, Refusal> {
    game.by(HOST, Action::Undo(game.stamp.revision))
}

#[test]
fn refusals_come_in_order() {
    let game = playing(Color::Black).after("f5");
    let (stale, illegal) = (Revision(0), square("a1"));
    assert_eq!(game.by(STRANGER, Action::Move(stale, illegal)), Err(Refusal::NoSeat));
    assert_eq!(game.by(HOST, Action::Move(stale, illegal)), Err(Refusal::Stale));
    assert_eq!(game.by(HOST, Action::Move(game.stamp.revision, illegal)), Err(Refusal::NotYourTurn));
    assert!(matches!(game.after("d6").moved("a1", START), Err(Refusal::IllegalMove(_))));
}

#[test]
fn an_undo_takes_back_everything_since_ones_last_move() {
    let game = playing(Color::Black).after(BLACK_PASSES).after("e3");
    assert_eq!(undone(&game).unwrap().record.to_string(), "d3c3b3b2f5a3");
}

#[test]
fn an_undo_after_the_computers_pass_takes_back_one_move() {
    let game = playing(Color::White).after(BLACK_PASSES).after("e3");
    assert_eq!(undone(&game).unwrap().record.to_string(), BLACK_PASSES);
}

#[test]
fn there_are_three_undos_and_none_before_a_move_or_after_the_end() {
    assert_eq!(undone(&playing(Color::White).after("f5")), Err(Refusal::NothingToUndo));
    assert_eq!(undone(&playing(Color::Black).after(BLACK_WIPES_OUT)), Err(Refusal::NotInPlay));
    let spent = (0..3).fold(playing(Color::Black), |game, _| undone(&game.after("f5")).unwrap());
    assert_eq!(undone(&spent.after("f5")), Err(Refusal::NoUndoLeft));
}

#[test]
fn an_undo_holds_if_only_the_computer_has_moved_since_and_a_doubled_one_undoes_once() {
    let thinking = playing(Color::Black).after("f5d6c3");
    let undo = Action::Undo(thinking.stamp.revision);
    let undone = thinking.after("d3").by(HOST, undo).unwrap();
    assert_eq!(undone.record.to_string(), "f5d6");
    assert_eq!(undone.by(HOST, undo), Err(Refusal::Stale));
    assert_eq!(undone.after("c3d3").by(HOST, undo), Err(Refusal::Stale));
}

#[test]
fn a_search_from_before_an_undo_is_stale_though_the_position_is_the_same() {
    let thinking = playing(Color::Black).after("f5");
    let again = undone(&thinking).unwrap().after("f5");
    assert_eq!(
        again.given(&Command::BotMove(thinking.stamp.revision, square("d6")), START),
        Err(Refusal::Stale)
    );
}

#[test]
fn only_a_finished_game_counts() {
    let counted = |game: &Game| {
        let mut tally = Tally::default();
        PlayerResult::all_in(game).for_each(|counted| tally.add(counted.result));
        (tally.wins, tally.losses, tally.biggest_win)
    };
    let game = playing(Color::Black);
    let resigned = game.by(HOST, Action::Resign).unwrap();
    assert_eq!(resigned.status, finished(Some(Color::White), Ending::Resignation));
    assert_eq!(counted(&resigned), (0, 1, None));
    assert_eq!(counted(&game.by(HOST, Action::Abort).unwrap()), (0, 0, None));
    assert_eq!(counted(&game.after(BLACK_WIPES_OUT)), (1, 0, Some(13)));
}
