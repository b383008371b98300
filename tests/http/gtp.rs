use std::fs;

use reversi_engine::Level;
use reversi_rules::Record;

use crate::support::*;

fn replies_with(options: &[&str], commands: &[u8]) -> Vec<String> {
    let output = TestApp::stopped().run(&[&["gtp"], options].concat(), commands).unwrap();
    String::from_utf8(output).unwrap().split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

/// The replies to `commands`, sent once `transcript` has been played with no pass sent.
fn replies_after(transcript: &str, commands: &str) -> Vec<String> {
    let record: Record = transcript.parse().unwrap();
    let plays: String = record.plies().map(|ply| format!("play {} {}\n", ply.color(), ply.square)).collect();
    let mut replies = replies_with(&["--level", "hard"], (plays + commands).as_bytes());
    assert!(replies.drain(..record.moves().len()).all(|reply| reply == "="));
    replies
}

/// The game that the engine plays against itself, asked for each colour in turn.
fn self_play(level: Level, seed: &str) -> Record {
    let options = ["--level", level.name(), "--seed", seed, "--move-time", "0.005"];
    let replies = replies_with(&options, "genmove b\ngenmove w\n".repeat(60).as_bytes());
    let squares = replies.iter().map(|reply| reply.strip_prefix("= ").unwrap());
    squares.filter(|&square| square != "pass").collect::<String>().parse().unwrap()
}

#[test]
fn every_level_plays_a_whole_game() {
    for &level in Level::ALL {
        assert!(self_play(level, "1").position().is_over(), "{level}");
    }
}

#[test]
fn the_seed_decides_the_game() {
    assert_eq!(self_play(Level::Easy, "1"), self_play(Level::Easy, "1"));
    assert_ne!(self_play(Level::Easy, "1"), self_play(Level::Easy, "2"));
}

#[test]
fn ids_comments_and_control_characters_follow_the_protocol() {
    let commands =
        "\u{feff}# hello\r\n\r\n7 protocol_version # why\r\n8\tplay\tB  F5\x07\n9 fly\nquit\nname\n";
    assert_eq!(replies_after("", commands), ["=7 2", "=8", "?9 unknown command", "="]);
}

#[test]
fn every_listed_command_is_known() {
    let list = replies_after("", "list_commands").remove(0);
    assert!(list.contains("\ngenmove\n"));
    for name in list[2..].lines() {
        let replies = replies_after("", &format!("known_command {name}\nknown_command no_{name}\n{name}"));
        assert_eq!(replies[..2], ["= true", "= false"]);
        assert!(!replies[2].contains("unknown") && !replies[2].contains("takes no argument"), "{name}");
    }
}

#[test]
fn a_forced_pass_may_be_sent_asked_for_or_left_out() {
    let replies = |commands| replies_after(&format!("{BEFORE_BLACKS_PASS}c1"), commands);
    assert_eq!(replies("play white e3"), ["="]);
    assert_eq!(replies("play black PASS\nplay white e3"), ["=", "="]);
    assert_eq!(replies("genmove black\nplay white e3"), ["= pass", "="]);
    assert_eq!(replies("play black pass\nundo\nundo\nplay white c1"), ["="; 4]);
    assert_eq!(replies("play white pass"), ["? illegal move: white has a move, and may not pass"]);
}

#[test]
fn a_finished_game_is_scored_and_a_new_one_can_start() {
    let commands = "play b c5\ngenmove b\ngenmove w\nfinal_score\nclear_board\nundo\n\
                    play b f5\nboardsize 8\nkomi 6.5\nplay b f5";
    assert_eq!(
        replies_after(BEFORE_THE_WIPE_OUT, commands),
        ["=", "= pass", "= pass", "= B+64", "=", "? cannot undo", "=", "=", "=", "="]
    );
}

#[test]
fn a_bad_command_is_refused_and_changes_nothing() {
    let board = replies_after("f5", "showboard").remove(0);
    assert!(board.starts_with("= white to move") && board.contains("\n5 - - - X X X - -\n"), "{board}");
    for (command, refusal) in [
        ("play white a1", "? illegal move: a1 flips nothing"),
        ("play white f5", "? illegal move: f5 is already taken"),
        ("play black d3", "? illegal move: it is white's turn"),
        ("genmove black", "? it is white's turn"),
        ("play white i9", "? syntax error: a square is"),
        ("play white é", "? syntax error: a square is"),
        ("play red d6", "? syntax error: a colour is"),
        ("genmove", "? syntax error: genmove takes a colour"),
        ("boardsize 19", "? unacceptable size"),
        ("boardsize eight", "? syntax error"),
        ("komi none", "? syntax error"),
        ("set_game Go", "? unsupported game"),
        ("final_score", "? cannot score"),
        ("reg_genmove black", "? it is white's turn"),
        ("time_settings 60", "? syntax error: time_settings takes"),
        ("time_settings -1 0 0", "? syntax error: a time is"),
        ("time_left white NaN 0", "? syntax error: a time is"),
        ("time_left white 5 1.5", "? syntax error: a number of moves is"),
        ("loadsgf lost.sgf", "? cannot load file"),
        ("loadsgf -", "? cannot load file"),
        ("loadsgf lost.sgf 0", "? syntax error: moves are numbered from 1"),
        ("12", "?12 unknown command"),
    ] {
        let replies = replies_after("f5", &format!("{command}\nshowboard"));
        assert!(replies[0].starts_with(refusal), "{command}: {}", replies[0]);
        assert_eq!(replies[1], board, "{command}");
    }
    assert_eq!(
        replies_with(&["--level", "easy"], b"\xc3\x28\nname"),
        ["? unknown command", "= Reversi easy"]
    );
}

#[test]
fn a_move_time_must_be_a_sensible_number() {
    for time in ["0", "-1", "NaN", "1e30", "soon"] {
        TestApp::stopped().assert_fails(&["gtp", "--level", "master", "--move-time", time], b"", "a time is");
    }
}

#[test]
fn reg_genmove_names_the_move_and_does_not_play_it() {
    let replies = replies_after("f5d6", "showboard\nreg_genmove b\nshowboard\ngenmove b");
    assert_eq!((&replies[0], &replies[1]), (&replies[2], &replies[3]));
}

#[test]
fn loadsgf_replays_a_game_up_to_the_move_named() {
    let app = TestApp::stopped();
    let file = app.scratch("game.sgf");
    let load = |game: &str, commands: &str| {
        fs::write(&file, app.run(&["convert", "-", "--to", "sgf"], game.as_bytes()).unwrap()).unwrap();
        replies_after("d3", &format!("loadsgf {} {commands}\nshowboard", file.display())).pop().unwrap()
    };
    let board_after = |transcript| replies_after(transcript, "showboard").remove(0);
    for (commands, played) in [("", "f5d6c3"), ("99", "f5d6c3"), ("3", "f5d6"), ("1", ""), ("\nundo", "f5d6")]
    {
        assert_eq!(load("f5d6c3", commands), board_after(played), "{commands}");
    }
    let with_a_pass = format!("{BEFORE_BLACKS_PASS}c1e3");
    assert_eq!(load(&with_a_pass, ""), board_after(&with_a_pass));
    let set_up = format!("{} c3", "f5d6".parse::<Record>().unwrap().position());
    assert_eq!(load(&set_up, "\nundo\nundo"), board_after("f5d6"));
}

/// Without the clock, the first move alone would take a day.
#[test]
fn master_keeps_to_the_controllers_clock() {
    let options = ["--level", "master", "--move-time", "86400"];
    for clock in [
        "time_settings 1 0 0\nclear_board",
        "time_settings 0 1 5",
        "time_settings 86400 0 0\ntime_left b 1 0",
    ] {
        let replies = replies_with(&options, format!("{clock}\ngenmove b").as_bytes());
        let (square, accepted) = replies.split_last().unwrap();
        assert!(accepted.iter().all(|reply| reply == "="), "{replies:?}");
        assert!(square[2..].parse::<Record>().is_ok(), "{square}");
    }
}

#[test]
fn a_strength_plays_in_place_of_a_level() {
    let game = |seed| {
        replies_with(
            &["--strength", "5", "--seed", seed],
            "name\ngenmove b\ngenmove w\n".repeat(4).as_bytes(),
        )
    };
    assert!(
        game("1")[0].ends_with("Reversi strength 5") && game("1").iter().all(|reply| reply.starts_with('='))
    );
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
    for (options, cause) in [
        (&["gtp", "--strength", "21"][..], "from 1 to 20"),
        (&["gtp", "--strength", "3", "--level", "easy"], "cannot be used with"),
        (&["gtp"], "--level"),
    ] {
        let error = TestApp::stopped().run(options, b"").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
