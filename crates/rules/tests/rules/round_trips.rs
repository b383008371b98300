use proptest::prelude::*;
use reversi_rules::files::{self, EarlyEnd, FiledGame, Format, Writer};
use reversi_rules::{Bitboard, ByColor, Color, Position, Record};

use crate::reading::*;

fn color() -> impl Strategy<Value = Color> {
    prop::sample::select(&Color::ALL[..])
}

/// Random discs make for many passes, and for games that are over before they start.
fn start() -> impl Strategy<Value = Position> {
    let discs = || prop_oneof![4 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX)];
    let scattered = (discs(), discs(), color()).prop_map(|(black, white, turn)| {
        Position::new(ByColor { black: Bitboard(black), white: Bitboard(white & !black) }, turn).unwrap()
    });
    prop_oneof![2 => Just(Position::START), 1 => scattered]
}

fn play(start: Position, choices: &[usize]) -> Record {
    let mut record = Record::new(start);
    for choice in choices {
        let mut moves = record.position().legal_moves();
        if let Some(square) = moves.nth(choice % usize::from(moves.len().max(1))) {
            record.play(square).unwrap();
        }
    }
    record
}

fn record() -> impl Strategy<Value = Record> {
    let length = prop_oneof![0..3_usize, 0..60_usize, Just(64)];
    (start(), prop::collection::vec(0..64_usize, 64), length)
        .prop_map(|(start, choices, length)| play(start, &choices[..length]))
}

fn label() -> impl Strategy<Value = String> {
    let parts = &[
        "\"",
        "\\",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        ";",
        " ",
        "é",
        "”",
        "対",
        "%",
        "Bot-b3",
        "f5d6c3",
        "1-0",
        "\"]",
        "(;GM[2]",
        "[Event \"",
        "\u{feff}",
    ][..];
    prop::collection::vec(prop::sample::select(parts), 0..6).prop_map(|parts| parts.concat().trim().into())
}

prop_compose! {
    fn game()(
        record in record(),
        [black, white, event] in [label(), label(), label()],
        date in prop_oneof![label(), prop::sample::select(&["2021-03-11", "1985", "2025.??.??", "2021.03.11_00:00:00"][..]).prop_map(String::from)],
        dealt_moves in prop::sample::select(&[0, 3, 8][..]),
        played_on in prop::sample::select(&[0, 8, 20][..]),
        early_end in prop::option::of(prop_oneof![
            color().prop_map(EarlyEnd::Resigned),
            color().prop_map(EarlyEnd::OutOfTime),
            Just(EarlyEnd::DrawAgreed),
        ]),
    ) -> FiledGame {
        let mut game = FiledGame::default();
        (game.black, game.white, game.event, game.date) = (black, white, event, date);
        game.dealt_moves = dealt_moves.min(record.moves().len());
        game.played_on = played_on.min(record.moves().len());
        game.early_end = early_end.filter(|_| !record.position().is_over());
        game.record = record;
        game
    }
}

fn transcripts(records: &[Record]) -> String {
    let (mut writer, mut file) = (Writer::new(Format::Transcript), String::new());
    for record in records {
        let mut game = FiledGame::default();
        game.record = record.clone();
        file += &writer.push(&game);
    }
    file + &writer.finish()
}

#[test]
fn a_transcript_is_marked_only_if_the_next_could_continue_it() {
    let games = ["f5f6", "d3c5", "f5d6c3", WIPE_OUT, "f5"];
    let file = transcripts(&games.map(|game| game.parse().unwrap()));
    assert_eq!(file, format!("f5f6 *\nd3c5\nf5d6c3\n{WIPE_OUT}\nf5\n"));
    assert_reads(&file, &games);
    assert_eq!(transcripts(&[]), "");
}

proptest! {
    #[test]
    fn games_come_back_whole_from_one_file(games in prop::collection::vec(game(), 1..5)) {
        let expected: Vec<_> = games.iter().cloned().map(Ok).collect();
        for format in [Format::Pgn, Format::Ggf, Format::Sgf] {
            let file: String = games.iter().map(|game| files::write(game, format)).collect();
            prop_assert_eq!(&files::read(file.as_bytes()).unwrap(), &expected, "{}", file);
        }
    }

    #[test]
    fn a_transcript_is_one_line_that_keeps_the_moves(game in game()) {
        let text = files::write(&game, Format::Transcript);
        prop_assert_eq!(text.lines().count(), 1);
        prop_assert_eq!(only_game(&text).record, game.record);
    }

    #[test]
    fn transcripts_come_back_a_line_each(records in prop::collection::vec(record(), 1..5)) {
        let file = transcripts(&records);
        prop_assert_eq!(file.lines().count(), records.len());
        let read: Vec<_> = files::read(file.as_bytes()).unwrap().into_iter().map(|game| game.unwrap().record).collect();
        prop_assert_eq!(read, records, "{}", file);
    }

    #[test]
    fn wthor_games_read_as_they_were_played(choices in prop::collection::vec(0..64_usize, 1..=60)) {
        let record = play(Position::START, &choices);
        prop_assert_eq!(only_game(wthor(1, &[&record.to_string()])).record, record);
    }
}
