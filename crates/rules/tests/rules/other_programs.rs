//! The habits of Edax, NBoard, PlayStrategy and Othello Quest.

use reversi_rules::ByColor;
use reversi_rules::Color::{Black, White};
use reversi_rules::files::{self, EarlyEnd, FiledGame, Format, GameFault};

use crate::reading::*;

#[test]
fn edax_puts_a_semicolon_between_a_position_and_its_moves() {
    for moves in [";d6c3", ";D6C3", "; d6 c3", " ;d6c3 (a start)"] {
        assert_reads(&format!("{AFTER_F5}{moves}"), &[&format!("{AFTER_F5} d6c3")]);
    }
    for remark in [";", "; d6 is best", ";D6:+0;"] {
        assert_reads(&format!("{AFTER_F5}{remark}\nf5"), &[AFTER_F5, "f5"]);
    }
}

#[test]
fn edax_names_squares_in_sgf() {
    assert_reads("(;FF[4]GM[2]PB[first]PW[second]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)", &["f5d6"]);
    assert_reads("(;GM[2]AB[e4][d5][e5][f5]AW[d4]PL[W]RE[Void]W[d6];)", &[&format!("{AFTER_F5} d6")]);
}

#[test]
fn a_tag_written_twice_starts_no_game() {
    for tags in [
        "[Date \"2025.??.??\"]\n[Date \"0.0.0\"]\n[Black \"first\"]",
        "[Black \"first\"]\n[Date \"2025.??.??\"]\n[Black \"first\"]",
    ] {
        let game = only_game(format!("[Event \"Club\"]\n{tags}\n[Result \"*\"]\n\n1. f5 d6 *"));
        assert_eq!([game.event, game.date, game.black], ["Club", "2025.??.??", "first"]);
    }
    let no_moves = "game 1: no move follows its tags";
    assert_reads("[Event \"a\"]\n[Black \"b\"]\n[Event \"c\"]\nf5", &[no_moves, "f5"]);
    assert_reads("[Event \"a\"]\n[Black \"b\"]\n\n[Black \"c\"]\nf5", &[no_moves, "f5"]);
    assert_reads(&format!("[Event \"a\"]\n[FEN \"{AFTER_F5}\"]\n[FEN \"{AFTER_F5}\"]"), &[AFTER_F5; 2]);
}

#[test]
fn edax_and_playstrategy_each_have_their_own_fen() {
    for file in [
        "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n\n1. d6 c3 *",
        "(;GM[2]IP[8/8/8/3pP3/3PPP2/8/8/8[PPpp] b - - 0 1]SZ[8];W[df];B[cc])",
    ] {
        assert_reads(file, &[&format!("{AFTER_F5} d6c3")]);
    }
    assert_reads("[FEN \"8/8/8/3pP3/3Pp3/8/8 b\"] f5", &["game 1: the board has 56 cells instead of 64"]);
}

#[test]
fn edax_results_that_are_wrong_lose_no_game() {
    assert_eq!(only_game("(;GM[othello]PC[Edax]RE[-127.000]B[F5];)").warning, None);
    for result in ["-64.000", "W+64"] {
        let game = only_game(format!("(;GM[2]PC[Edax]RE[{result}]{TREE_WIPE_OUT};)"));
        let discs = ByColor { black: 13, white: 0 };
        assert_eq!(game.warning, Some(GameFault::WrongResult { stated: result.into(), discs }));
    }
}

#[test]
fn a_unix_time_is_read_as_its_day() {
    for (date, day) in [("1000000000", "2001-09-09"), ("951782400", "2000-02-29"), ("20010909", "20010909")] {
        assert_eq!(only_game(format!("(;GM[Othello]DT[{date}]TY[8]B[f5]W[d6];)")).date, day);
    }
}

#[test]
fn ggf_dates_have_the_six_numbers_that_edax_reads() {
    for (date, written) in [
        ("2026-12-25", "2026.12.25_00:00:00"),
        ("1985", "1985.00.00_00:00:00"),
        ("2021.3.??", "2021.03.00_00:00:00"),
        ("2004-11-24 13:47:34 GMT", "2004.11.24_13:47:34"),
        ("2003.12.15_12:33:18.MST", "2003.12.15_12:33:18.MST"),
    ] {
        let mut game = FiledGame::default();
        game.date = date.into();
        let text = files::write(&game, Format::Ggf);
        assert!(text.contains(&format!("DT[{written}]")), "{text}");
        assert_eq!(only_game(text).date, date);
    }
    let edited = "(;GM[Othello]DT[2020.01.02_00:00:00]CO[date: 2026-12-25];)";
    assert_eq!(only_game(edited).date, "2020.01.02_00:00:00");
}

#[test]
fn ggf_has_only_what_nboard_knows_and_the_older_form_still_reads() {
    let mut game = only_game("(;GM[Othello]XT[2]TY[8]RE[+0.000:s]B[f5]W[d6]B[c3];)");
    assert_eq!((game.dealt_moves, game.early_end), (2, Some(EarlyEnd::DrawAgreed)));
    game.played_on = 3;
    let text = files::write(&game, Format::Ggf);
    let opening =
        "(;GM[Othello]TY[8]RE[+0.000]CO[dealt moves: 2]CO[played on after move: 3]CO[draw: agreed]BO[";
    assert!(text.starts_with(opening), "{text}");
    assert_eq!(only_game(text), game);
}

#[test]
fn ggf_labels_hold_nothing_that_ends_a_value_or_a_game_for_other_programs() {
    let game = only_game(r"(;GM[Othello]PC[100% [open\]]PB[first ;)]PW[second;\]]B[f5];)");
    assert_eq!([&game.event, &game.black, &game.white], ["100% [open]", "first ;)", "second;]"]);
    let text = files::write(&game, Format::Ggf);
    let opening = "(;GM[Othello]PC[100% (open)]PB[first ; )]PW[second; )]TY[8]RE[?]\
                   CO[event: 100%25 %5Bopen%5D]CO[black: first %3B)]CO[white: second%3B%5D]BO[";
    assert!(text.starts_with(opening), "{text}");
    assert_eq!(only_game(text), game);
}

/// Othello Quest's JSON for a transcript, and then for more turns as they are given.
fn quest(transcript: &str, more: &[&str]) -> String {
    let moves = wrapped(transcript, 1, "");
    let moves = moves.lines().map(|square| format!(r#"{{"t":9,"m":"{square}"}}"#));
    let turns = moves.chain(more.iter().map(|&turn| turn.into())).collect::<Vec<_>>().join(",");
    format!(r#"{{"players":[{{"name":"first"}},{{"name":"second"}}],"position":{{"moves":[{turns}]}}}}"#)
}

#[test]
fn othello_quest_gives_names_the_day_and_dealt_moves() {
    let game = only_game(quest("f5d6", &[]));
    assert_eq!([game.record.to_string(), game.black, game.white], ["f5d6", "first", "second"]);
    let game = only_game(
        r#"{
          "created": "2026-06-08T12:05:00.000Z",
          "position": { "moves": [{ "m": "c3" }], "startPos": "f5d6" },
          "players": [{ "id": "c4", "name": "\"}\u68cb" }, { "id": "e6" }]
        }"#,
    );
    assert_eq!([game.black, game.white, game.date], ["\"}棋", "e6", "2026-06-08"]);
    assert_eq!((game.record.to_string().as_str(), game.dealt_moves), ("f5d6c3", 2));
}

#[test]
fn othello_quest_ends_a_game_for_the_side_to_move() {
    let (pass, resigns, is_late) = (r#"{"m":"-"}"#, r#"{"s":"LOSE:RESIGN"}"#, r#"{"s":"LOSE:TIMEUP"}"#);
    for (file, early_end) in [
        (quest("f5", &[resigns]), EarlyEnd::Resigned(White)),
        (quest("f5d6", &[is_late]), EarlyEnd::OutOfTime(Black)),
        (quest("f5d6", &[r#"{"s":"WIN:DISCONNECT"}"#]), EarlyEnd::Resigned(White)),
        (quest(WITH_PASS, &[resigns]), EarlyEnd::Resigned(Black)),
        (quest(WITH_PASS, &[pass, resigns]), EarlyEnd::Resigned(White)),
        (quest(WITH_PASS, &[pass, r#"{"m":"e3"}"#, is_late]), EarlyEnd::OutOfTime(Black)),
    ] {
        assert_eq!(only_game(&file).early_end, Some(early_end), "{file}");
    }
}

#[test]
fn othello_quest_games_are_read_one_by_one() {
    let (good, bad) = (quest("f5d6", &[]), quest("f5", &[r#"{"m":"-"}"#]));
    let expected = ["f5d6", "game 2, move 2: white passes but has a move", "f5d6"];
    assert_reads(&format!("[{good},{bad},{good}]"), &expected);
    assert_reads(&format!("Monday\n{good}\n{bad}\nTuesday: {good}"), &expected);
    let cut_off = "game 1: it is cut off before its closing bracket";
    assert_reads(&format!("{}\n{good}", &good[..good.len() - 9]), &[cut_off, "f5d6"]);
    let miswritten = "game 1: its JSON is miswritten at its line 2, column 12";
    assert_reads(
        &format!("{{\"position\":{{\"moves\":[\n{{\"m\":\"f5\"}},]}}}}\n{good}"),
        &[miswritten, "f5d6"],
    );
    let go = r#"{"position":{"size":9,"moves":[{"m":"B[ee]"}]}}"#;
    assert_reads(go, &["game 1: it is played on a 9×9 board, and only 8×8 can be read"]);
    assert_reads("{\"position\" is all} f5 {\"c4\"} d6", &["f5d6"]);
}
