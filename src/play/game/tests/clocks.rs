use reversi_rules::Color::{Black, White};

use super::*;

fn at(seconds: f64) -> Timestamp {
    START + Duration::from_secs_f64(seconds)
}

fn shown(game: &Game, seconds: f64) -> [f64; 2] {
    [Black, White].map(|color| game.time_left(color, now(at(seconds))).as_secs_f64())
}

fn expired(game: &Game, seconds: f64) -> Option<Status> {
    game.given(&Command::Expire, at(seconds)).ok().map(|game| game.status)
}

#[test]
fn live_clocks_start_once_both_have_moved() {
    let game = joined("1+2").moved("f5", at(50.0)).unwrap().moved("d6", at(100.0)).unwrap();
    assert_eq!(shown(&game, 110.0), [50.0, 60.0]);
    assert_eq!(shown(&game.moved("c3", at(110.0)).unwrap(), 115.0), [52.0, 55.0]);
}

#[test]
fn a_forced_pass_costs_no_time_and_earns_no_increment() {
    let game = joined("1+2").after("d3c3b3b2f5a3a1");
    let [black, white] = shown(&game, 0.0);
    let passed = game.moved("c1", at(10.0)).unwrap();
    assert_eq!(shown(&passed, 15.0), [black, white - 15.0 + 2.0]);
}

#[test]
fn the_flag_falls_after_a_grace_that_is_not_renewed() {
    let game = joined("0.25+0").after("f5d6");
    assert_eq!(expired(&game, 15.4), None);
    assert_eq!(expired(&game, 15.5), Some(finished(Some(White), Ending::Time)));
    assert_eq!(game.moved("c3", at(15.5)), Err(Refusal::NotInPlay));
    let overdrawn = game.moved("c3", at(15.25)).unwrap().moved("d3", at(16.0)).unwrap();
    assert_eq!(overdrawn.deadline(), Some(at(16.25)));
}

#[test]
fn the_two_minutes_for_a_first_move_wait_until_both_have_seen_the_game() {
    let game = joined("5+3");
    assert_eq!(expired(&game, 3000.0), None);
    let see = |game: &Game, seconds| game.given(&Command::Player(HOST, Action::See), at(seconds)).unwrap();
    let seen = see(&see(&game, 3000.0), 3100.0);
    assert_eq!(seen.stamp.revision, game.stamp.revision);
    assert_eq!(expired(&seen, 3119.0), None);
    assert_eq!(expired(&seen, 3120.0), Some(Status::Aborted(AbortCause::Time)));
    assert_eq!(seen.moved("f5", at(3110.0)).unwrap().deadline(), Some(at(3230.0)));
}

#[test]
fn days_are_for_each_move_and_do_not_add_up() {
    const DAY: f64 = 86_400.0;
    assert_eq!(expired(&joined("3d"), 3.1 * DAY), Some(Status::Aborted(AbortCause::Time)));
    let game = joined("3d").moved("f5", at(2.0 * DAY)).unwrap().moved("d6", at(4.0 * DAY)).unwrap();
    assert_eq!(shown(&game, 5.0 * DAY), [2.0 * DAY, 3.0 * DAY]);
    assert_eq!(expired(&game, 7.1 * DAY), Some(finished(Some(White), Ending::Time)));
}

#[test]
fn a_takeback_refunds_no_time_and_the_end_stops_the_clocks() {
    let asked = joined("1+0").after("f5d6").by(FRIEND, Action::Offer(Offer::Takeback, NEXT_GAME)).unwrap();
    let game =
        asked.given(&Command::Player(HOST, Action::Accept(Offer::Takeback, NEXT_GAME)), at(10.0)).unwrap();
    assert_eq!(shown(&game, 15.0), [50.0, 55.0]);
    let resigned = game.given(&Command::Player(HOST, Action::Resign), at(15.0)).unwrap();
    assert_eq!((shown(&resigned, 999.0), resigned.deadline()), ([50.0, 55.0], None));
}

#[test]
fn a_move_that_is_taken_back_earns_no_increment() {
    let mut game = joined("5+30").after("f5d6");
    for _ in 0..3 {
        let asked = game.after("c3").by(HOST, Action::Offer(Offer::Takeback, NEXT_GAME)).unwrap();
        game = asked.by(FRIEND, Action::Accept(Offer::Takeback, NEXT_GAME)).unwrap();
    }
    assert_eq!(shown(&game, 0.0), [300.0, 300.0]);
}

#[test]
fn challenges_expire_and_games_with_no_clock_never_do() {
    let mut listed = challenge("5+3");
    listed.terms.listed = true;
    assert_eq!(listed.deadline(), Some(at(3600.0)));
    let expired = change(&challenge("none"), &Command::Expire, at(7.0 * 86_400.0)).unwrap();
    assert_eq!(expired.events, [GameEvent::ChallengeClosed(Closure::Expired)]);
    assert_eq!(joined("none").deadline(), None);
}
