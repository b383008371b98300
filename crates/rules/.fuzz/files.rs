//! Any bytes are read without a panic, and every game in them survives being written in each format.

#![no_main]

use reversi_rules::files::{self, FiledGame, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in files::read(bytes).unwrap_or_default() {
        match game {
            Ok(game) => Format::ALL.iter().for_each(|&format| check_round_trip(&game, format)),
            Err(error) => assert!(error.to_string().len() < 400, "too long for a message: {error}"),
        }
    }
});

fn check_round_trip(game: &FiledGame, format: Format) {
    let mut expected = game.clone();
    if format == Format::Transcript {
        expected = FiledGame::default();
        expected.record = game.record.clone();
    }
    let text = files::write(game, format);
    assert_eq!(files::read(text.as_bytes()), Ok(vec![Ok(expected)]), "{text}");
}
