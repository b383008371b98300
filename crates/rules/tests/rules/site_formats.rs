//! PGN, GGF, SGF and WTHOR as other programs write and expect them.

use reversi_rules::Color::{Black, White};
use reversi_rules::files::{self, EarlyEnd, FiledGame, Format};

use crate::reading::*;

#[test]
fn pgn_tags_give_names_and_comments_give_no_moves() {
    let game = only_game(
        "[Event \"?\"]\n[date \"2021.03.11\"]\n[Black \"The \"Boss\"\"]\n[White “Bot-b3”]\n\n\
         1. f5 ; f6\nd6 (1... f6 {:)}\n2. e6 (2. c4)) 2. c3 *",
    );
    assert_eq!([game.event, game.date, game.black, game.white], ["", "2021-03-11", "The \"Boss\"", "Bot-b3"]);
    assert_eq!(game.record.to_string(), "f5d6c3");
}

#[test]
fn a_long_name_is_cut_and_control_characters_become_spaces() {
    let game = only_game(format!("(;GM[2]PB[{}]PW[one\ntwo\u{7}thr\\\nee])", "é".repeat(201)));
    assert_eq!([game.black, game.white], ["é".repeat(200), "one two three".into()]);
}

#[test]
fn a_result_counts_only_when_the_moves_do_not_finish_the_game() {
    for (file, early_end) in [
        ("[Result \"1-0\"] f5", Some(EarlyEnd::Resigned(White))),
        ("f5 0-1", Some(EarlyEnd::Resigned(Black))),
        ("f5 ½-½", Some(EarlyEnd::DrawAgreed)),
        ("[Result \"0-64\"] [Termination \"Time forfeit\"] f5", Some(EarlyEnd::OutOfTime(Black))),
        ("[Result \"33-31\"] f5", None),
        (&format!("[Result \"0-1\"] {WIPE_OUT}"), None),
        ("(;GM[Othello]RE[-12.00:r]B[f5];)", Some(EarlyEnd::Resigned(Black))),
        ("(;GM[Othello]RE[+64.00:t]B[f5];)", Some(EarlyEnd::OutOfTime(White))),
        ("(;GM[Othello]RE[+2.00]B[f5];)", None),
        ("(;GM[2]RE[B+Resign];B[fe])", Some(EarlyEnd::Resigned(White))),
        ("(;GM[2]RE[W+T];B[fe])", Some(EarlyEnd::OutOfTime(Black))),
    ] {
        assert_eq!(only_game(file).early_end, early_end, "{file}");
    }
}

#[test]
fn sgf_gives_its_main_line() {
    assert_reads("( ;FF[4]GM[2]C[a \\] ) ;B[aa\\]];B[fe](;W[df](;B[cc])(;B[cd]))(;W[ff]))", &["f5d6c3"]);
}

#[test]
fn sgf_setup_discs_go_over_the_usual_four() {
    assert_reads("(;GM[2]AB[ed][de]AW[dd][ee];B[fe])", &["f5"]);
    assert_reads("(;GM[2]AB[de:fe]PL[W])", &[AFTER_F5]);
    assert_reads("(;GM[2];AB[ee][fe];W[df])", &[&format!("{AFTER_F5} d6")]);
}

#[test]
fn wthor_gives_moves_and_the_year() {
    let game = only_game(wthor(1, &[WIPE_OUT]));
    assert_eq!([game.record.to_string(), game.date], [WIPE_OUT, "1985"]);
}

fn filed(transcript: &str) -> FiledGame {
    let mut game = FiledGame::default();
    game.record = transcript.parse().unwrap();
    game
}

#[test]
fn each_format_is_written_as_its_readers_expect() {
    let mut game = filed(&format!("{WITH_PASS}e3"));
    (game.black, game.white, game.date) = ("a \"b\" [c]".into(), "d\\".into(), "2021-03-11".into());
    (game.dealt_moves, game.early_end) = (8, Some(EarlyEnd::Resigned(Black)));
    let pgn = r#"[Event "?"]
[Site "?"]
[Date "2021.03.11"]
[Round "-"]
[Black "a \"b\" [c]"]
[White "d\\"]
[Result "0-1"]
[Termination "resignation"]
[Variant "xot"]

1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 0-1

"#;
    let names = r#"PB[a "b" [c\]]PW[d\\]"#;
    let plain_names = r#"PB[a "b" (c)]PW[d\\]"#;
    let notes = r#"CO[date: 2021-03-11]CO[black: a "b" %5Bc%5D]CO[dealt moves: 8]"#;
    let ggf = format!(
        "(;GM[Othello]DT[2021.03.11_00:00:00]{plain_names}TY[8]RE[-64.000:r]{notes}\
         BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\
         B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)\n"
    );
    let sgf = format!(
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]DT[2021-03-11]{names}XT[8]RE[W+R]AB[ed][de]AW[dd][ee]PL[B]\n\
         ;B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];B[];W[ec])\n"
    );
    assert_eq!(
        Format::ALL.iter().map(|&format| files::write(&game, format)).collect::<Vec<_>>(),
        ["d3c3b3b2f5a3a1c1e3\n", pgn, &ggf, &sgf]
    );
}

#[test]
fn a_written_score_gives_empty_squares_to_the_winner() {
    for (transcript, scores) in
        [(WIPE_OUT, ["\"64-0\"", "RE[+64.000]", "RE[B+64]"]), (DRAW, ["\"32-32\"", "RE[+0.000]", "RE[0]"])]
    {
        for (format, score) in [Format::Pgn, Format::Ggf, Format::Sgf].into_iter().zip(scores) {
            let text = files::write(&filed(transcript), format);
            assert!(text.contains(score), "no {score} in {text}");
        }
    }
}
