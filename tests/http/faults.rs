use std::time::Duration;

use futures_util::future::join_all;
use sqlx::Connection;

use crate::support::*;

/// A game in which the computer is about to move, and one whose clock is about to run out.
async fn games_that_are_due_soon(app: &TestApp, player: &User) -> (String, Pair) {
    let pair = Pair::of_guests(app, "5+0").await.after("f5d6").await;
    app.pass_time(Duration::from_secs(297));
    (player.start_game("easy", "white").await, pair)
}

async fn assert_recovers(app: &TestApp, player: &User, (bots, pair): (String, Pair), game: &str) {
    player.watch(&bots).await.game_with("turn", "white").await;
    pair.black.watch(&pair.game).await.game_with("ending", "time").await;
    player.play(game, "f5").await.redirect();
    assert_eq!(app.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check").await, 1);
}

#[tokio::test]
async fn while_another_process_holds_the_lock_a_move_is_refused_and_afterwards_all_goes_on() {
    let app = TestApp::with(&[("REVERSI_BOT_DELAY_MS", "1500")]);
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let due = games_that_are_due_soon(&app, &player).await;
    let mut other = app.database().await;
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    player.by_htmx().play(&game, "f5").await.assert_refused(503, "nothing was saved");
    assert_eq!(player.get(&game).await.game("moves"), "");
    eventually("the computer's attempt", async || app.log().contains("will try again").then_some(())).await;
    drop(lock);
    other.close().await.unwrap();
    assert_recovers(&app, &player, due, &game).await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn while_nothing_can_be_written_a_move_is_refused_and_afterwards_all_goes_on() {
    let app = TestApp::with(&[("REVERSI_BOT_DELAY_MS", "1500")]);
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let due = games_that_are_due_soon(&app, &player).await;
    app.limit_file_size(Some(0));
    for _ in 0..20 {
        player.play(&game, "f5").await.assert_refused(503, "nothing was saved");
        player.act(&game, "resign", &[]).await.assert_refused(503, "nothing was saved");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(player.get(&game).await.game("revision"), "0");
    app.limit_file_size(None);
    assert_recovers(&app, &player, due, &game).await;
}

#[tokio::test]
async fn moves_that_wait_together_are_all_refused_or_each_made_once() {
    let app = TestApp::with_stalled_bot();
    let (player, mut games) = (app.visitor(), Vec::new());
    for _ in 0..10 {
        games.push(player.start_game("easy", "black").await + "/moves");
    }
    let each_twice = async || {
        let moves =
            games.iter().chain(&games).map(|game| player.post(game, &[("square", "f5"), ("revision", "0")]));
        let mut statuses: Vec<_> = join_all(moves).await.iter().map(|page| page.status).collect();
        statuses.sort_unstable();
        statuses
    };
    let moved = async || app.number("SELECT count(*) FROM games WHERE moves = 'f5' AND revision = 1").await;
    let mut other = app.database().await;
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!((each_twice().await, moved().await), (vec![503; 20], 0));
    let release = async {
        tokio::time::sleep(Duration::from_millis(300)).await;
        lock.rollback().await.unwrap();
    };
    assert_eq!((tokio::join!(each_twice(), release).0, moved().await), ([[303; 10], [409; 10]].concat(), 10));
}

/// Lets the database's log grow by only so much more.
#[cfg(target_os = "linux")]
fn leave_room(app: &TestApp, bytes: u64) {
    app.limit_file_size(Some(app.data_dir().join("reversi.db-wal").metadata().unwrap().len() + bytes));
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn on_a_nearly_full_disk_an_account_is_deleted_whole_or_not_at_all() {
    let app = TestApp::start();
    let (leaver, opponent) = (app.account("leaver").await, app.account("opponent").await);
    for _ in 0..10 {
        Pair::start(leaver.clone(), opponent.clone(), "none").await.after("f5d6").await;
    }
    // The log starts again from empty, so that its size says how much room is left.
    app.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    leave_room(&app, 100_000);
    let answer = leaver.post("/account/delete", &[("password", PASSWORD)]).await;
    app.limit_file_size(None);
    let resigned = app.number("SELECT count(*) FROM games WHERE status = 'finished'").await;
    let accounts = app.number("SELECT count(name) FROM players").await;
    assert!(
        [(503, 0, 2), (303, 10, 1)].contains(&(answer.status, resigned, accounts)),
        "{resigned} resigned"
    );
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn on_a_nearly_full_disk_an_import_says_what_was_kept() {
    let app = TestApp::start();
    let player = app.account("collector").await;
    leave_room(&app, 1_000_000);
    let answer = player.import("file", many_games(0..5000)).await;
    app.limit_file_size(None);
    let kept = app.number("SELECT count(*) FROM games").await;
    assert!((1..5000).contains(&kept), "{kept}");
    answer.assert_refused(503, &format!("{kept} games imported. {} more are not saved", 5000 - kept));
    assert!(!answer.text("body").contains("nothing was saved"));
    let again = player.import("file", many_games(0..5000)).await.redirect();
    assert!(player.get(&again).await.text("#report").contains(&format!("{kept} had been imported before")));
}
