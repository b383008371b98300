//! Clocks as the server runs them. Their rules are tested beside the game's own values.

use std::time::Duration;

use sqlx::Connection;
use tokio::time::sleep;

use crate::support::*;

const DAY: Duration = Duration::from_hours(24);

async fn time_left(pair: &Pair, color: &str) -> Duration {
    let shown = pair.black.get(&pair.game).await.attributes(&format!("#{color}-clock"), "data-ms");
    Duration::from_millis(shown[0].parse().unwrap())
}

#[tokio::test]
async fn the_server_ends_a_game_on_time_with_no_browser_open() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "0.25+0").await.after("f5d6").await;
    app.pass_time(Duration::from_secs(16));
    app.await_number("SELECT count(*) FROM tallies", 2).await;
    assert_eq!([pair.state("winner").await, pair.state("ending").await], ["white", "time"]);
    assert_eq!(time_left(&pair, "black").await, Duration::ZERO);
}

#[tokio::test]
async fn the_wait_for_a_first_move_starts_when_the_host_really_looks() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+3").await;
    let counting = async || pair.white.get(&pair.game).await.has("#first-move-clock");
    pair.black.stream(&pair.route("events?peek=true")).await;
    assert!(!counting().await);
    let mut hosts_page = pair.black.watch(&pair.game).await;
    assert!(counting().await);
    app.pass_time(Duration::from_mins(2));
    hosts_page.game_with("status", "aborted").await;
    assert_eq!(app.number("SELECT count(*) FROM tallies").await, 0);
}

#[tokio::test]
async fn a_host_who_is_watching_their_challenge_has_seen_the_game_when_it_starts() {
    let app = TestApp::start();
    let host = app.visitor();
    let game = host.challenge("5+3").await;
    let mut hosts_page = host.watch(&game).await;
    app.visitor().join(&game).await.redirect();
    hosts_page.until("game", |page| page.has("#first-move-clock")).await;
}

#[tokio::test]
async fn an_outage_is_charged_to_nobody_and_time_spent_before_it_stays_spent() {
    let mut app = TestApp::start();
    let pair = Pair::of_guests(&app, "3d").await.after("f5d6").await;
    for days_left in [2, 1] {
        app.pass_time(DAY);
        let saved = "SELECT alive_at - timer_from FROM pulse, games";
        let spent = i64::from(3 - days_left) * 86_400_000;
        eventually("the time to be saved", async || (app.number(saved).await >= spent).then_some(())).await;
        app.kill();
        app.pass_time(5 * DAY);
        app.resume_with(&[]);
        assert!(time_left(&pair, "black").await.abs_diff(days_left * DAY) < Duration::from_mins(1));
    }
    pair.after("c3").await;
}

/// Holds the database's write lock for a while, as another process might, and does something meanwhile.
async fn while_locked<T>(app: &TestApp, time: Duration, meanwhile: impl Future<Output = T>) -> T {
    let mut other = app.database().await;
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let release = async {
        sleep(time).await;
        lock.rollback().await.unwrap();
    };
    tokio::join!(meanwhile, release).0
}

#[tokio::test]
async fn a_clock_starts_only_when_the_move_before_it_is_committed() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "1+0").await.after("f5d6").await;
    // With the grace, White has 2 s.
    app.sql("UPDATE games SET white_ms = 2000").await;
    let revision = pair.state("revision").await;
    let (address, fields) = (pair.route("moves"), [("square", "c3"), ("revision", &revision)]);
    while_locked(&app, Duration::from_millis(2600), pair.black.post(&address, &fields)).await.redirect();
    assert_eq!([pair.state("status").await, pair.state("turn").await], ["playing", "white"]);
}

#[tokio::test]
async fn nobody_is_charged_while_the_server_can_take_no_move() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+0").await.after("f5d6").await;
    for stall in [Duration::from_millis(1500), Duration::from_secs(4)] {
        let charged = while_locked(&app, stall, async {
            let before = time_left(&pair, "black").await;
            sleep(stall - Duration::from_millis(300)).await;
            before.saturating_sub(time_left(&pair, "black").await)
        });
        assert!(charged.await < stall / 2);
    }
}

#[tokio::test]
async fn a_step_of_the_system_clock_changes_no_clock() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "60+0").await.after("f5d6").await;
    for (seconds, minutes_left) in [(-3600, 50), (7200, 40)] {
        app.step_system_clock(seconds);
        app.pass_time(Duration::from_mins(10));
        assert_eq!(time_left(&pair, "black").await.as_secs().div_ceil(60), minutes_left);
    }
    pair.after("c3").await;
}

#[tokio::test]
async fn a_move_that_is_taken_back_earns_no_increment() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+30").await.after("f5d6c3").await;
    pair.black.post(&pair.route("takeback"), &[]).await.redirect();
    pair.white.post(&pair.route("takeback"), &[("answer", "accept")]).await.redirect();
    assert!(time_left(&pair, "black").await <= Duration::from_mins(5));
}

#[tokio::test]
async fn two_players_on_one_device_can_have_a_clock() {
    let app = TestApp::start();
    let players = app.visitor();
    let by_days = players.post("/games/local", &[("clock", "3d")]).await.redirect();
    assert!(!players.get(&by_days).await.has(".clock"));
    let game = players.post("/games/local", &[("clock", "custom"), ("minutes", "2")]).await.redirect();
    players.get(&game).await;
    app.pass_time(Duration::from_hours(48));
    for square in ["f5", "d6", "c3"] {
        players.play(&game, square).await.redirect();
    }
    assert!(players.get(&game).await.has("#game:not([data-pauses]) #white-clock[data-running]"));
    app.pass_time(Duration::from_mins(3));
    let over = players.watch(&game).await.game_with("ending", "time").await;
    assert_eq!(over.game("winner"), "black");
    assert_eq!(over.attributes("#results [name=clock]", "value"), ["2+0"]);
}
