use super::*;
use crate::play::statistics::PlayerResult;

const DRAW: Action = Action::Offer(Offer::Draw, NEXT_GAME);
const TAKEBACK: Action = Action::Offer(Offer::Takeback, NEXT_GAME);
const REMATCH: Action = Action::Offer(Offer::Rematch, NEXT_GAME);

#[test]
fn only_the_person_challenged_may_join_or_decline() {
    let challenge = Challenge { invitee: Some(person(FRIEND)), ..challenge("none") };
    assert_eq!(challenge.may_join(Some(&person(HOST))), Err(Refusal::OwnChallenge));
    assert_eq!(challenge.may_join(None), Err(Refusal::NotInvited));
    assert_eq!(change(&challenge, &Command::DeclineChallenge(STRANGER), START), Err(Refusal::NotInvited));
    let declined = change(&challenge, &Command::DeclineChallenge(FRIEND), START).unwrap();
    assert_eq!(declined.events, [GameEvent::ChallengeClosed(Closure::Declined)]);
    let started = change(&challenge, &Command::Join(person(FRIEND)), START).unwrap();
    assert_eq!(started.events, [GameEvent::Started]);
    assert_eq!(change(&started.next, &Command::Join(person(STRANGER)), START), Err(Refusal::SeatTaken));
}

#[test]
fn a_command_says_what_it_made_happen() {
    let game = joined("none").after("d3c3b3b2f5a3a1");
    assert_eq!(
        game.events_of(FRIEND, Action::Move(game.stamp.revision, square("c1"))),
        [GameEvent::Moved(Color::White), GameEvent::Passed(Color::Black)]
    );
    assert_eq!(game.events_of(HOST, DRAW), [GameEvent::Offered(Color::Black, Offer::Draw)]);
    let offered = game.by(HOST, DRAW).unwrap();
    assert_eq!(offered.events_of(HOST, DRAW), []);
    assert_eq!(
        offered.events_of(FRIEND, Action::Decline(Offer::Draw)),
        [GameEvent::Declined(Color::White, Offer::Draw)]
    );
    assert_eq!(
        offered.events_of(FRIEND, DRAW),
        [GameEvent::Finished(Outcome { winner: None, ending: Ending::Agreement })]
    );
}

#[test]
fn a_question_stays_until_it_is_answered() {
    let asked_twice = joined("none").after("f5d6").by(HOST, TAKEBACK).unwrap().by(HOST, DRAW).unwrap();
    assert_eq!(asked_twice.sides.black.offers.oldest_open(), Some(Offer::Takeback));
    let answered = asked_twice.by(FRIEND, Action::Decline(Offer::Takeback)).unwrap();
    assert_eq!(answered.sides.black.offers.oldest_open(), Some(Offer::Draw));
}

#[test]
fn a_game_can_be_aborted_until_both_have_moved() {
    assert!(joined("none").after("f5").by(HOST, Action::Abort).is_ok());
    let game = joined("none").after("f5d6");
    assert_eq!(game.by(FRIEND, Action::Abort), Err(Refusal::UnderWay));
    let rewound =
        game.by(HOST, TAKEBACK).unwrap().by(FRIEND, Action::Accept(Offer::Takeback, NEXT_GAME)).unwrap();
    assert_eq!(rewound.by(FRIEND, Action::Abort), Err(Refusal::UnderWay));
}

#[test]
fn a_draw_needs_both_and_an_offer_leaves_the_revision_alone() {
    let game = joined("none").after("f5d6");
    let offered = game.by(HOST, DRAW).unwrap();
    assert_eq!(offered.stamp.revision, game.stamp.revision);
    assert_eq!(offered.by(HOST, Action::Accept(Offer::Draw, NEXT_GAME)), Err(Refusal::NoSuchOffer));
    assert_eq!(offered.by(HOST, DRAW).unwrap().status, Status::Playing);
    assert_eq!(offered.by(FRIEND, DRAW).unwrap().status, finished(None, Ending::Agreement));
}

#[test]
fn a_move_cancels_offers_and_they_cannot_be_repeated_at_once() {
    let game = joined("none").after("f5d6").by(FRIEND, DRAW).unwrap().after("c3");
    assert_eq!(game.by(HOST, Action::Accept(Offer::Draw, NEXT_GAME)), Err(Refusal::NoSuchOffer));
    assert_eq!(game.by(FRIEND, DRAW), Err(Refusal::AskedAlready));
    let declined =
        game.after("d3c4f4f6f3").by(FRIEND, DRAW).unwrap().by(HOST, Action::Decline(Offer::Draw)).unwrap();
    assert_eq!(declined.by(FRIEND, DRAW), Err(Refusal::AskedAlready));
}

#[test]
fn a_takeback_goes_to_the_askers_last_move_across_passes() {
    let game = joined("none").after(BLACK_PASSES).after("e3");
    assert_eq!(game.by(HOST, Action::Undo(game.stamp.revision)), Err(Refusal::UndoNeedsConsent));
    for (asker, granter, moves) in [(HOST, FRIEND, "d3c3b3b2f5a3"), (FRIEND, HOST, BLACK_PASSES)] {
        let granted =
            game.by(asker, TAKEBACK).unwrap().by(granter, Action::Accept(Offer::Takeback, NEXT_GAME));
        assert_eq!(granted.unwrap().record.to_string(), moves);
    }
    assert_eq!(joined("none").after("f5").by(FRIEND, TAKEBACK), Err(Refusal::NothingToUndo));
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_clock() {
    assert_eq!(joined("5+3").by(HOST, REMATCH), Err(Refusal::StillInPlay));
    let offered = joined("5+3").after(BLACK_WIPES_OUT).by(HOST, REMATCH).unwrap();
    assert_eq!(offered.rematch, None);
    let agreed = offered.by(FRIEND, REMATCH).unwrap();
    let next = agreed.successor(agreed.rematch.unwrap(), now(START));
    assert_eq!((next.id, next.color_of(HOST), next.status), (NEXT_GAME, Some(Color::White), Status::Playing));
    assert_eq!(next.clock, joined("5+3").clock);
    let abandoned =
        Game { seats: ByColor { black: Seat::Deleted, ..offered.seats.clone() }, ..offered.clone() };
    assert_eq!(abandoned.by(FRIEND, REMATCH), Err(Refusal::NobodyToAsk));
    let declined = offered.by(FRIEND, Action::Decline(Offer::Rematch)).unwrap();
    assert_eq!(declined.by(HOST, REMATCH), Err(Refusal::AskedAlready));
    let both_declined =
        declined.by(FRIEND, REMATCH).unwrap().by(HOST, Action::Decline(Offer::Rematch)).unwrap();
    assert_eq!(both_declined.by(FRIEND, REMATCH), Err(Refusal::AskedAlready));
    assert!(both_declined.by(HOST, REMATCH).is_ok());
}

#[test]
fn one_player_in_both_seats_undoes_a_disc_at_a_time_and_counts_for_nothing() {
    let game = game_of(Kind::Local, ByColor::from_fn(|_| Seat::Person(person(HOST)))).after("f5d6");
    assert_eq!(game.by(HOST, Action::Undo(game.stamp.revision)).unwrap().record.to_string(), "f5");
    for kind in [Kind::Local, Kind::People] {
        let resigned = Game { terms: Terms::new(kind, Opening::STANDARD), ..game.clone() }
            .by(HOST, Action::Resign)
            .unwrap();
        assert_eq!(PlayerResult::all_in(&resigned).count(), 0);
    }
}
