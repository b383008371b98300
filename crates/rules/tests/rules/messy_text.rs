use crate::reading::*;

#[test]
fn moves_read_the_same_however_they_are_typed() {
    for text in [
        "F5D6C3D3",
        "f5 d6\tc3\u{a0}d3",
        "f5, d6, c3, d3,",
        "f5;d6;c3;d3",
        "f5; d6; c3; d3 nice game",
        "f5-d6-c3-d3",
        "f5 → d6 → c3 → d3",
        "[\"f5\", \"d6\", \"c3\", \"d3\"]",
        "1. f5 d6 2. c3 d3",
        "1.f5 d6 2.c3 d3",
        "1.f5d62.c3d3",
        "1) f5 2) d6 3) c3 4) d3",
        "1. f5\n1... d6\n2. c3\n2... d3",
        "1\tF5\tD6\r\n2\tC3\tD3\r\n",
        "\u{feff}f5\rd6\rc3\rd3\u{1a}",
        "f5\n\nd6\n\nc3\n\nd3",
        "f5! d6?! c3 $1 d3 +2.5",
        "f5d6c3d3 33-31",
        "f5d6c3d3 B+4",
        "f5d6c3d3------",
        "f5 d6 c3 d3 -- to be continued",
        "f5 d6 {c4 or\nc5} c3 (or c5) d3 [not f4]",
        "# f5f6\nf5d6 % c4\nc3 // c5\nd3 ; c4 is next",
        "1. f5 the usual\n2. d6 perpendicular\nc3 toward the Tiger\nd3",
        "Moves: f5 d6 c3 d3",
        "Game #1:f5d6c3d3",
        "first,second,f5d6c3d3,33-31",
        "first;second;f5d6c3d3",
        "https://example.org/board?moves=f5d6c3d3",
    ] {
        assert_reads(text, &["f5d6c3d3"]);
    }
}

#[test]
fn a_title_is_never_a_move() {
    for title in [
        "Club night, 11.03.2021 at 19:30",
        "Bot-b3 vs Bot-c4",
        "Black: Bot-f5\nWhite: c4",
        "B3 vs C4",
        "F5 opening study",
        "R2 of the U16 cup",
        "1. Round against Bot-b3",
        "first beat second 1-0",
        "Tiger: f5 d6 c3",
        "[Club night]",
        "A sad one :(",
        "PS read this",
        "Partie d'été, 対局",
        "[Black \"Bot-b3\"] [White \"c4\"]",
        &"-".repeat(64),
        &format!("{0} Round two {0}", "-".repeat(45)),
    ] {
        assert_reads(&format!("{title}\nf5d6c3d3"), &["f5d6c3d3"]);
        assert_reads(&format!("{WIPE_OUT}\n\n{title}\n\nf5 d6\nc3 d3"), &[WIPE_OUT, "f5d6c3d3"]);
    }
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "pass", "PASS", "PA", "ps", "--"] {
        for gap in ["", " ", "\n"] {
            assert_reads(&[WITH_PASS, pass, "e3"].join(gap), &[&format!("{WITH_PASS}e3")]);
            assert_reads(&[WIPE_OUT, pass, pass].join(gap), &[WIPE_OUT]);
        }
    }
}

#[test]
fn a_line_continues_the_game_above_when_it_can() {
    for width in [1, 2, 7, 10, 60] {
        let file = [DRAW, "f5f6e6f4", WIPE_OUT].map(|game| wrapped(game, width, " ")).concat();
        assert_reads(&file, &[DRAW, "f5f6e6f4", WIPE_OUT]);
    }
    assert_reads("f5d6\nc4\nc4", &["f5d6c4", "c4"]);
}

#[test]
fn results_numbers_and_labels_part_games_that_could_be_one() {
    assert_reads("f5d6\nc4d3", &["f5d6c4d3"]);
    for file in ["f5f6 *\ne6f4", "1. f5 f6\n1. e6 f4", "Game 1: f5f6\nGame 2: e6f4"] {
        assert_reads(file, &["f5f6", "e6f4"]);
    }
    assert_reads("1. f5d6c3\n2. f5f6e6", &["f5d6c3", "f5f6e6"]);
}

#[test]
fn words_after_a_finished_game_are_no_moves() {
    for words in ["gg", "won thanks to c5", "v2"] {
        assert_reads(&format!("{WIPE_OUT} {words}"), &[WIPE_OUT]);
    }
}

#[test]
fn a_position_reads_on_one_line_or_drawn() {
    let rows: Vec<_> = (0..64).step_by(8).map(|at| &AFTER_F5[at..at + 8]).collect();
    let drawn: String =
        (1..).zip(&rows).map(|(n, row)| format!("{n} |{}| {n}\n", row.replace("", " "))).collect();
    for text in [
        AFTER_F5.to_owned(),
        AFTER_F5.to_lowercase().replace(' ', ""),
        AFTER_F5.replace("", " "),
        AFTER_F5.replace(" O", "\nWhite to move"),
        AFTER_F5.replace(' ', ","),
        format!("Position: {} O", rows.join(" ")),
        format!("7,\"{AFTER_F5}\""),
        format!("{AFTER_F5}; D6:+0; F6:+0;"),
        format!("{} O", rows.join("\n")),
        format!("{}\n\nTo move: white", rows.join("\n\n")),
        format!("    a b c d e f g h\n{drawn}O"),
    ] {
        assert_reads(&text, &[AFTER_F5]);
    }
    for gap in [" ", "\n"] {
        assert_reads(&format!("{AFTER_F5}{gap}d6 c3\nd3\nf5"), &[&format!("{AFTER_F5} d6c3d3"), "f5"]);
    }
}

#[test]
fn a_viewers_address_gives_its_game() {
    for address in [
        "https://example.org/viewer/?kifu=f5d6c3d3c4&start_move=3",
        "https://example.org/?id=a1b2c3d4e5f6&moves=F5D6C3D3C4&black=c4#move5",
        "Http://example.org/game/f5d6c3d3c4/review",
        "www.example.org/#f5d6c3d3c4",
        "https://example.org/?moves=f5%20d6+c3%2Cd3,c4&lang=ja",
        "Have a look: https://example.org/?kifu=f5d6c3d3c4&at=3, it was close",
        "<https://example.org/?kifu=f5d6c3d3c4&at=3>",
    ] {
        assert_reads(&format!("f5f6\n{address}\n{address}"), &["f5f6", "f5d6c3d3c4", "f5d6c3d3c4"]);
    }
    let board = AFTER_F5.replace(' ', "%20");
    assert_reads(&format!("https://example.org/?moves=d6&position={board}"), &[&format!("{AFTER_F5} d6")]);
    assert_reads("https://example.org/?kifu=f5d6h8&at=3", &["game 1, move 3: h8 flips nothing"]);
    assert_reads("https://example.org/game/a1b2c3\nf5", &["f5"]);
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let text = "\u{feff}[Black \"Équipe à l'été\"]\r\n1. f5";
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [text.as_bytes(), &little, &big] {
        assert_eq!(only_game(file).black, "Équipe à l'été");
    }
    assert_eq!(outcomes(b"\xc9t\xe9\nf5\xa0d6"), ["f5d6"]);
}

#[test]
fn one_file_may_mix_formats() {
    let file = "f5d6\n(;GM[2];B[dc])\n[Event \"x\"]\n1. c4 e3\n1 (;GM[Othello]B[e6];)\nf5f6";
    assert_reads(file, &["f5d6", "d3", "c4e3", "e6", "f5f6"]);
}
