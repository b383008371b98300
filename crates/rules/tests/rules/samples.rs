//! Other people's files, which are not part of the project.

use std::fs;
use std::path::Path;

use reversi_rules::files::{self, FiledGame};
use reversi_rules::{Color, Record};

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name)).unwrap()
}

fn games(name: &str) -> Vec<FiledGame> {
    files::read(&sample(name)).unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs ../shared/data"]
fn wthor_and_its_pgn_give_the_same_games() {
    let (binary, pgn) = (games("games/WTH_1985.wtb"), games("games/wthor-1985.pgn"));
    assert_eq!((binary.len(), pgn.len()), (954, 954));
    for (binary, pgn) in binary.iter().zip(&pgn) {
        assert_eq!((&binary.record, &binary.date, binary.early_end), (&pgn.record, &pgn.date, pgn.early_end));
    }
    assert_eq!(pgn[0].event, "Championnat de France - 1985");
    for names in ["games/WTH.JOU", "games/WTH.TRN"] {
        assert!(files::read(&sample(names)).unwrap_err().to_string().contains("lists names"));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn playok_games_end_in_their_scores() {
    for (name, score, dealt_moves) in [("games/playok.pgn", 47, 0), ("games/playok-xot.pgn", 33, 8)] {
        let [game] = games(name).try_into().unwrap();
        assert_eq!([game.black, game.white, game.event, game.date], ["first", "second", "", "2021-03-11"]);
        assert!(game.record.position().is_over());
        assert_eq!(
            (game.record.position().tournament_counts()[Color::Black], game.dealt_moves),
            (score, dealt_moves)
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn ggs_games_end_in_their_margins() {
    let games = games("games/ggs.ggf");
    let scores: Vec<_> = games.iter().map(|game| game.record.position().tournament_counts().black).collect();
    assert_eq!(scores, [32, 32, 32, 32, 32, 32, 33, 32, 32, 32, 32, 32]);
    assert!(games.iter().all(|game| game.record.position().is_over() && game.event == "GGS/os"));
    assert_eq!([&games[0].black, &games[0].white], ["first", "second"]);
}

#[test]
#[ignore = "needs ../shared/data"]
fn lists_of_openings_and_positions_give_a_game_a_line() {
    let xot = String::from_utf8(sample("openings/xot-small.txt")).unwrap();
    let expected: Vec<Record> = xot.lines().map(|line| line.parse().unwrap()).collect();
    assert!(games("openings/xot-small.txt").iter().map(|game| &game.record).eq(&expected));
    assert_eq!(games("endgame/fforum-1-19.obf").len(), 19);
    assert_eq!(games("endgame/hard-20.obf").len(), 276);
}
