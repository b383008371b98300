use futures_util::future::join_all;
use sqlx::Connection;

use crate::support::*;

/// A game in which the computer is about to move, and one whose clock is about to run out.
async fn games_that_are_due_soon(app: &TestApp, player: &User) -> (String, Pair) {
    let pair = Pair::of_guests(app, "5+0").await.after("f5d6").await;
    app.sql("UPDATE games SET black_ms = 3000, due_at = timer_from + 3000").await;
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
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let app = TestApp::with(&[("REVERSI_BOT_DELAY_MS", "1500")]);
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let due = games_that_are_due_soon(&app, &player).await;
    // Like a full disk, this fails the log's writes as well as the database's, and it needs no root.
    let server = Some(Pid::from_child(app.server.as_ref().unwrap()));
    let limit_files = |current| prlimit(server, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    limit_files(Some(0));
    for _ in 0..20 {
        player.play(&game, "f5").await.assert_refused(503, "nothing was saved");
        player.act(&game, "resign", &[]).await.assert_refused(503, "nothing was saved");
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    assert_eq!(player.get(&game).await.game("revision"), "0");
    limit_files(None);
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
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        lock.rollback().await.unwrap();
    };
    assert_eq!((tokio::join!(each_twice(), release).0, moved().await), ([[303; 10], [409; 10]].concat(), 10));
}
