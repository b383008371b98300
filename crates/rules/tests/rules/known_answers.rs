use reversi_rules::{ByColor, Color, Position, Record, Square, perft};

fn record(transcript: &str) -> Record {
    transcript.parse().unwrap()
}

fn passes(record: &Record, color: Color) -> usize {
    record.plies().filter(|ply| ply.forces_pass() && ply.color() != color).count()
}

#[test]
fn perft_matches_aart_biks_table() {
    let table = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (depth, leaves) in (1..).zip(table) {
        assert_eq!(perft(Position::START, depth), leaves, "depth {depth}");
    }
}

#[test]
fn black_opens_on_one_of_four_squares() {
    let moves: Vec<_> = Position::START.legal_moves().map(|square| square.to_string()).collect();
    assert_eq!(moves, ["d3", "c4", "f5", "e6"]);
    assert_eq!(Position::START.disc_at("d4".parse().unwrap()), Some(Color::White));
}

#[test]
fn a_side_with_no_move_passes() {
    for (transcript, passer) in [
        ("d3c3b3b2f5a3a1c1", Color::Black),
        ("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8", Color::Black),
        (
            "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3",
            Color::White,
        ),
    ] {
        let game = record(transcript);
        assert!(game.plies().last().unwrap().forces_pass(), "{transcript}");
        assert_eq!(game.position().turn(), !passer);
        assert!(!game.position().is_over());
    }
}

#[test]
fn a_wipe_out_ends_the_game() {
    let game = record("e6f4e3f6g5d6e7f5c5");
    assert!(game.position().is_over());
    assert_eq!(passes(&game, Color::White), 0);
    assert_eq!(game.position().counts(), ByColor { black: 13, white: 0 });
    assert_eq!(game.position().tournament_counts(), ByColor { black: 64, white: 0 });
}

#[test]
fn one_side_can_pass_many_times() {
    let game = record(
        "f5d6c3d3e3b2c4c5a1c2b1d2c1d1e1a2a3f6b3f4e2f1g1f2f3g2g4h3h1g5g3e6d7h2h4h5b4a4b5f7g6e7g7h6f8h7h8g8e8d8",
    );
    assert_eq!(passes(&game, Color::White), 9);
    assert_eq!(game.position().counts(), ByColor { black: 54, white: 0 });
}

#[test]
fn equal_counts_draw() {
    let end = record(
        "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1",
    )
    .position();
    assert!(end.is_over());
    assert_eq!(end.winner(), None);
    assert_eq!(end.counts(), ByColor { black: 31, white: 31 });
    assert_eq!(end.tournament_counts(), ByColor { black: 32, white: 32 });
}

#[test]
fn a_bad_transcript_names_the_move_and_the_cause() {
    for (transcript, message) in [
        ("f5h8", "move 2: h8 flips nothing"),
        ("f5f5", "move 2: f5 is already taken"),
        ("f5d6c", "move 3 is not a square"),
        ("f5é", "move 2 is not a square"),
        ("e6f4e3f6g5d6e7f5c5a1", "move 10: a1 comes after the end of the game"),
    ] {
        assert_eq!(transcript.parse::<Record>().unwrap_err().to_string(), message);
    }
}

#[test]
fn only_the_64_squares_parse() {
    for square in Square::all() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    for text in ["", "a", "a0", "a9", "i1", "1a", "a11", "é"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}
