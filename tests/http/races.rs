use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use reversi_rules::{Record, Square};

use crate::support::*;

#[tokio::test]
async fn of_several_who_join_at_once_exactly_one_gets_the_seat() {
    let app = TestApp::start();
    let game = app.visitor().challenge("none").await;
    let friends: Vec<_> = (0..8).map(|_| app.visitor()).collect();
    let answers = join_all(friends.iter().map(|friend| friend.join(&game))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 303).count(), 1);
    for (friend, answer) in friends.iter().zip(answers) {
        let expected = if answer.status == 409 { "none" } else { "white" };
        assert_eq!(friend.get(&game).await.game("seat"), expected);
    }
}

#[tokio::test]
async fn rematch_presses_at_once_make_one_game_with_colours_swapped() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+3").await;
    pair.black.post(&pair.route("resign"), &[]).await.redirect();
    let route = pair.route("rematch");
    join_all([&pair.black, &pair.white, &pair.black, &pair.white].map(|player| player.post(&route, &[])))
        .await;
    assert_eq!(app.number("SELECT count(*) FROM games").await, 2);
    let next = pair.black.post(&route, &[]).await.redirect();
    assert_eq!(pair.white.get(&pair.game).await.attributes("#next-game", "href"), [next.as_str()]);
    assert_eq!(pair.black.get(&next).await.game("seat"), "white");
    assert!(pair.records().await[0].starts_with("1 0 1 0"));
}

#[tokio::test]
async fn of_a_move_and_a_takeback_only_one_happens() {
    let app = TestApp::start();
    for _ in 0..8 {
        let pair = Pair::of_guests(&app, "none").await.after("f5d6").await;
        pair.white.post(&pair.route("takeback"), &[]).await.redirect();
        let (moves, takeback, revision) =
            (pair.route("moves"), pair.route("takeback"), pair.state("revision").await);
        let fields = [("square", "c3"), ("revision", &revision)];
        let (moved, accepted) = tokio::join!(
            pair.black.post(&moves, &fields),
            pair.black.post(&takeback, &[("answer", "accept")])
        );
        assert_eq!(moved.status + accepted.status, 303 + 409);
        assert_eq!(pair.state("moves").await, if moved.status == 303 { "f5d6c3" } else { "f5" });
    }
}

#[tokio::test]
async fn of_a_move_and_the_flag_only_one_happens() {
    let app = TestApp::start();
    // The time is what is left of the five minutes and their half second of grace.
    for (milliseconds_left, must_answer) in
        [(0, Some(409)), (10, None), (20, None), (40, None), (80, None), (160, None), (60_000, Some(303))]
    {
        let pair = Pair::of_guests(&app, "5+3").await.after("f5d6").await;
        let revision = pair.state("revision").await;
        let shown: u64 =
            pair.black.get(&pair.game).await.attributes("#black-clock", "data-ms")[0].parse().unwrap();
        app.pass_time(Duration::from_millis(shown + 500 - milliseconds_left));
        let status =
            pair.black.post(&pair.route("moves"), &[("square", "c3"), ("revision", &revision)]).await.status;
        let outcome = format!("{status} {} {}", pair.state("moves").await, pair.state("ending").await);
        assert!(["303 f5d6c3 ", "409 f5d6 time"].contains(&outcome.as_str()), "{outcome}");
        assert_eq!(pair.records().await[1].starts_with("1 1"), status == 409);
        assert_eq!(must_answer.unwrap_or(status), status);
    }
}

const COMMANDS: [(&str, &str); 10] = [
    ("draw", ""),
    ("draw", "decline"),
    ("takeback", ""),
    ("takeback", "accept"),
    ("takeback", "decline"),
    ("undo", ""),
    ("join", ""),
    ("abort", ""),
    ("rematch", ""),
    ("resign", ""),
];

async fn random_command(user: &User, game: &str, seen: &Page, mut random: StdRng) {
    let record: Record = seen.game("moves").parse().unwrap();
    let legal = record.position().legal_moves().choose(&mut random).filter(|_| random.random_bool(0.9));
    let square = legal.or(Square::all().choose(&mut random)).unwrap().to_string();
    let other = *COMMANDS.choose(&mut random).unwrap();
    let (action, answer) =
        if random.random_bool(if other.0 == "resign" { 0.97 } else { 0.7 }) { ("moves", "") } else { other };
    let fields = [("square", square.as_str()), ("revision", &seen.game("revision")), ("answer", answer)];
    let status = user.post(&format!("{game}/{action}"), &fields).await.status;
    match user.get(game).await.game("seat").as_str() {
        "none" => assert_eq!(status, if action == "join" { 409 } else { 403 }),
        _ => assert!([303, 409, 422].contains(&status), "{action}: {status}"),
    }
}

#[tokio::test]
async fn under_random_commands_the_stored_game_replays_and_counts_once() {
    let app = TestApp::start();
    let stranger = app.account("stranger").await;
    let mut finished = 0;
    for seed in 0..10 {
        let (pair, mut random) = (Pair::of_guests(&app, "60+0").await, StdRng::seed_from_u64(seed));
        let (mut revision, mut rounds_after_the_end) = (0, 0);
        while rounds_after_the_end < 4 {
            let seen = pair.black.get(&pair.game).await;
            let record: Record = seen.game("moves").parse().unwrap();
            assert_eq!(record.position().is_over(), seen.game("ending") == "discs", "seed {seed}");
            assert!(std::mem::replace(&mut revision, seen.game("revision").parse().unwrap()) <= revision);
            rounds_after_the_end += u8::from(seen.game("status") != "playing");
            let users = [&pair.black, &pair.white, &stranger];
            join_all(
                users.map(|user| random_command(user, &pair.game, &seen, StdRng::from_rng(&mut random))),
            )
            .await;
        }
        let expected = match pair.state("winner").await.as_str() {
            "black" => ["1 1 0 0", "1 0 1 0"],
            "white" => ["1 0 1 0", "1 1 0 0"],
            "draw" => ["1 0 0 1"; 2],
            _ => ["0 0 0 0"; 2],
        };
        assert_eq!(pair.records().await.map(|record| record[..7].to_owned()), expected, "seed {seed}");
        finished += u8::from(expected[0] != "0 0 0 0");
    }
    assert!(finished >= 3, "too few games finished to show anything");
}

#[tokio::test]
async fn imports_at_once_cannot_pass_the_cap() {
    let app = TestApp::start();
    let player = app.account("collector").await;
    add_imports(&app, 99_000).await;
    let answers =
        join_all([0, 1, 2, 3].map(|file| player.import("file", many_games(file * 800..file * 800 + 800))))
            .await;
    assert!(answers.iter().any(|answer| answer.status == 429));
    assert!((99_800..=100_000).contains(&app.number("SELECT count(*) FROM games").await));
}
