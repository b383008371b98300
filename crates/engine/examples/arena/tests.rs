//! The two protocols and the referee, against engines that are a line of shell.

use reversi_rules::Record;

use super::*;

const PATIENCE: Duration = Duration::from_secs(40);
const NBOARD_GREETING: &str = "ping*) echo status thinking; echo pong ${line#ping };;";

/// An engine that answers by the arms of a shell `case`, with all that it was told before in `$heard`.
fn mock(protocol: &str, arms: &str) -> PlayerSpec {
    let script = format!("while read line; do case $line in {arms} esac; heard=\"$heard$line,\"; done");
    format!("{protocol}:sh -c '{script}'").parse().unwrap()
}

fn failure(spec: &PlayerSpec, timeout: &str) -> String {
    let options = Options::parse_from(["arena", "--openings", "1", "--timeout", timeout]);
    format!(
        "{:#}",
        play_match(spec, &PlayerSpec::BuiltIn(BuiltIn::Level(Level::Easy)), &options).unwrap_err()
    )
}

/// What an engine that plays `c1` and then reports what it heard is told around Black's pass.
fn heard_around_a_pass(spec: &PlayerSpec) -> String {
    let mut player = spec.start(PATIENCE, PATIENCE).unwrap();
    player.new_game(0).unwrap();
    let mut record: Record = "d3c3b3b2f5a3a1".parse().unwrap();
    assert!(record.play(player.choose(&record).unwrap()).unwrap().forces_pass());
    player.choose(&record).unwrap_err().to_string()
}

#[test]
fn a_gtp_engine_is_told_neither_a_pass_nor_its_own_move() {
    let engine = mock("gtp", "genmove*) echo = ${asked:+$heard}C1; asked=1;; *) echo =;;");
    let heard = heard_around_a_pass(&engine);
    assert!(heard.contains("boardsize 8,clear_board,play black d3,play white c3,"), "{heard}");
    assert!(heard.ends_with("play black a1,genmove white,C1`"), "{heard}");
}

#[test]
fn an_nboard_engine_is_told_both() {
    let arms = format!("{NBOARD_GREETING} go) echo === ${{asked:+$heard}}C1/-1.5/0.1; asked=1;;");
    let heard = heard_around_a_pass(&mock("nboard:7", &arms));
    assert!(heard.contains("set depth 7,") && heard.contains("---O*------*O---"), "{heard}");
    assert!(heard.ends_with("move A1,go,move C1,move PA,C1/-1.5/0.1`"), "{heard}");
}

#[test]
fn a_misbehaving_engine_is_named_with_what_it_did() {
    let gtp = |genmove| mock("gtp", &format!("genmove*) {genmove};; *) echo =;;"));
    for (engine, words) in [
        (gtp("echo = d4"), "its move is illegal: d4 is already taken"),
        (gtp("echo = pass"), "it has a move, but answered `pass`"),
        (gtp("echo \\? tired"), "it refused `genmove black` with `? tired`"),
        (gtp("echo oops; exit"), "it quit before it answered `genmove black`; it last said `oops`"),
        (mock("nboard:1", &format!("{NBOARD_GREETING} go) echo === PA;;")), "answered `=== PA`"),
        ("gtp:./no-such-engine".parse().unwrap(), "did not start: No such file"),
    ] {
        let message = failure(&engine, "40");
        assert!(message.starts_with(&engine.to_string()) && message.contains(words), "{message}");
    }
}

#[test]
fn a_silent_engine_ends_the_match() {
    let message = failure(&mock("gtp", "*) ;;"), "0.01");
    assert!(message.ends_with("it did not answer `boardsize 8` within 10ms"), "{message}");
}
