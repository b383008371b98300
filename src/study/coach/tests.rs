use reversi_engine::{Engine, Limits, Strength};
use reversi_rules::Bitboard;

use super::*;
use crate::platform::Words;
use crate::study::analyst::{self, GLANCE, REVIEW};

fn analyse(engine: &mut Engine, position: Position) -> Option<Analysis> {
    analyst::analyse(engine, position, REVIEW, Limits::new(&false.into()))
}

/// The reason's code, and the square that it is about.
fn reason(engine: &mut Engine, position: &str, played: &str) -> Option<String> {
    let (position, played): (Position, _) = (position.parse().unwrap(), played.parse().unwrap());
    let next = analyse(engine, Record::new(position).play(played).unwrap().after);
    let reason = Mistake::new(position, played, &analyse(engine, position)?, next.as_ref()).unwrap().reason?;
    Some(format!("{} {}", reason.code(), reason.squares().next()?))
}

#[test]
fn a_textbook_mistake_gets_its_textbook_reason() {
    let cases = [
        ("-----------X-----OOOO----XOOO-----OOO--------------------------- X", "b2", "gave-corner a1"),
        ("---------OOX----X-O-----XXOOO---X--OO-------O------------------- X", "c1", "gave-corner a1"),
        ("--------------------------XXXOO---XXOXOX---X-OOO----X-OX-------- X", "h3", "missed-corner h8"),
        ("---X------OXX---OOOXX---OOOXX---OOOOX--------------------------- X", "b1", "allowed-wedge c1"),
        ("---------------------------OX---OOOXXX---OXOXX--OX--XX-----X---- X", "c3", "lost-diagonal d3"),
        ("----------X------X-X----X-XOOO--OOOOO----O--X---O--------------- X", "a6", "lost-edge a3"),
        ("--------------------X-----OOOOX----OOO------XO------------------ X", "b4", "opened-frontier b4"),
        ("------------------O-OX----XOX------OX------OX------------------- X", "d3", "could-have-waited d3"),
        ("-OOOOOOO-OOXOXOXXXOOXOXXXXOOOXOXXXXOOOXXXXOXXXXXXOXXXOXXO-XXXXOX X", "a1", "lost-parity b8"),
        ("OOOOOOO-OOOOOOO-OXOXXOOXOXOOXXOXOXXOOXOXOOXXOOXXOOOXXXXXOXXXXXXX X", "h1", "lost-parity h2"),
    ];
    let mut engine = Engine::default();
    let found = cases.map(|(position, played, _)| reason(&mut engine, position, played).unwrap_or_default());
    assert_eq!(found, cases.map(|(_, _, expected)| expected));
}

#[test]
fn a_corner_that_the_opponent_should_not_take_is_no_reason() {
    let cases = [
        ("--OOOOO---OOOO-OXXXOOXOOXXXXOOXOXXXXOXOOXXXOXOOO--OOO----XXXX--- O", "b7"),
        ("--OOOOO---OOOO-OXXXOOXOOXXXXOOXOXXXOOXOOXXOXXOOO-OOOX----XXXXX-- O", "f7"),
    ];
    for (position, played) in cases {
        let after = Record::new(position.parse().unwrap()).play(played.parse().unwrap()).unwrap().after;
        assert!(after.legal_moves().contains("a8".parse().unwrap()));
        assert_ne!(reason(&mut Engine::default(), position, played).as_deref(), Some("gave-corner a8"));
    }
}

#[test]
fn a_good_move_is_praised_for_what_it_does() {
    let mut engine = Engine::default();
    let mut merit = |position: &str| {
        let position = position.parse().unwrap();
        Merit::of(&Line::best(position, &analyse(&mut engine, position).unwrap()).unwrap()).unwrap()
    };
    let found = merit("---XOOO-----OX---XXXOX-----OO------OO------O-------------------- X");
    assert!(matches!(found, Merit::TakesCorner), "{found:?}");
    let found = merit("---------------------------OX---OOOXXX---OXOXX--OX--XX-----X---- X");
    assert!(matches!(found, Merit::Wedges), "{found:?}");
    let found = merit("--X-OOO---XOOO---XOOOX---OOOOX---OOXXXX---OXXX----OXX----------- X");
    assert!(matches!(found, Merit::HoldsDiagonal { .. }), "{found:?}");
    let found = merit("-XXXXX--O-XOOO--OOXXOO--OOXOXOXXOOOOOOXXOOXOOXXX--OOXX-X-OOOOOO- X");
    assert!(matches!(found, Merit::TradesForWedge { .. }), "{found:?}");
    let found = merit("---OXX----OOXX--XXXOOX--XXOXOO---OXOOOO-OOOOO-----O------------- X");
    assert!(matches!(found, Merit::FreeMove), "{found:?}");
    let found = merit("XXXXXX--XOOOOO-XXOOOOOXXXOXOXXOXXOOOOOXXXOOXXXOXOOXXXXO-OOOXOOO- X");
    assert!(matches!(found, Merit::KeepsParity { .. }), "{found:?}");
}

/// The opponent's move that a reason puts the blame on.
fn named_reply(reason: Reason) -> Option<Square> {
    use Reason::*;
    match reason {
        GaveCorner { corner: reply }
        | LostDiagonal { reply, .. }
        | GaveDiagonal { reply, .. }
        | LostEdge { reply, .. }
        | GaveStableDiscs { reply, .. }
        | CouldHaveWaited { reply, .. }
        | WrongOrder { reply, .. }
        | LeftKeySquare { reply }
        | GaveTempo { reply }
        | OpenedMove { reply }
        | AllowedMove { reply }
        | GaveQuietMove { reply }
        | LostEdgeFight { reply }
        | MissedChance { reply, .. }
        | GaveMobility { reply, .. }
        | GaveDiscs { reply, .. }
        | MissedSpoiler { reply, .. } => Some(reply),
        _ => None,
    }
}

#[test]
fn in_whole_games_every_reply_that_is_named_is_within_two_discs_of_the_best() {
    let (mut engine, never, mut replies) = (Engine::default(), false.into(), Bitboard::EMPTY);
    let limits = Limits::new(&never);
    for seed in 0..20 {
        let mut record = Record::default();
        while let Some(square) = engine.choose_at(Strength::new(6).unwrap(), record.position(), seed, limits)
        {
            record.play(square).unwrap();
        }
        let analyses: Vec<_> = record
            .plies()
            .map(|ply| analyst::analyse(&mut engine, ply.before, GLANCE, limits).unwrap())
            .collect();
        for (ply, pair) in record.plies().zip(analyses.windows(2)) {
            let Some(mistake) = Mistake::new(ply.before, ply.square, &pair[0], Some(&pair[1])) else {
                continue;
            };
            let words = Advice::on_mistake(Words::english(), &mistake).sentences.join(" ");
            assert!(words.contains(&ply.square.to_string()) && !words.contains('{'), "{words}");
            if let Some(reply) = mistake.reason.and_then(named_reply) {
                assert!(
                    !ply.forces_pass() && pair[1].scores.loss(reply).unwrap() <= 2,
                    "{}: {words}",
                    ply.before
                );
                replies = replies | reply.into();
            }
        }
    }
    assert!(replies.len() > 40, "too few reasons were checked");
}
