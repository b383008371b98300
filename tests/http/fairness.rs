//! One player's work does not hold up another's. These test the order of things; the load benchmark times them.

use crate::support::*;

/// A legal game whose ending is far too hard to solve.
const SLOW_REVIEW: &str = include_str!("../fixtures/slow-review.txt");

async fn begin_slow_review(app: &TestApp, player: &User) -> String {
    let review = player.import("text", SLOW_REVIEW).await.redirect();
    player.get(&review).await;
    eventually("the first position", async || {
        (app.number("SELECT count(*) FROM analyses").await > 0).then_some(())
    })
    .await;
    review
}

#[tokio::test]
async fn a_short_review_overtakes_a_slow_one_which_ends_all_the_same_while_master_plays() {
    let app = TestApp::with(&[("REVERSI_ENGINE_THREADS", "1")]);
    let (first, second) = (app.visitor(), app.visitor());
    let slow = begin_slow_review(&app, &first).await;
    second.review(&second.import_poor_ending(10).await.0).await;
    assert!(first.get(&slow).await.has("#review[data-complete=false]"));

    let keep_master_busy = async {
        loop {
            let game = second.start_game("master", "white").await;
            second.watch(&game).await.game_with("turn", "white").await;
            second.act(&game, "abort", &[]).await.redirect();
        }
    };
    tokio::select! {
        _ = first.review(&slow) => {}
        () = keep_master_busy => {}
    }
}

#[tokio::test]
async fn a_review_stops_when_its_game_is_removed() {
    let app = TestApp::start();
    let player = app.visitor();
    let slow = begin_slow_review(&app, &player).await;
    let mut page = player.stream(&format!("{slow}/events")).await;
    player.post(&slow.replace("review", "remove"), &[]).await.redirect();
    page.assert_ends().await;
    player.review(&player.import_poor_ending(10).await.0).await;
    assert_eq!(app.number("SELECT count(DISTINCT game) FROM analyses").await, 1);
}

#[tokio::test]
async fn a_large_merge_and_deletion_let_moves_through_and_survive_a_crash() {
    const IMPORTS: u32 = 3000;
    let mut app = TestApp::with_stalled_bot();
    let guest = app.visitor();
    guest.start_game("easy", "black").await;
    add_imports(&app, IMPORTS).await;
    app.account("owner").await;
    let mut pair = Pair::of_guests(&app, "none").await;

    guest.sign_in("owner", PASSWORD).await.redirect();
    pair = pair.after("f5").await;
    assert!(
        app.number("SELECT count(*) FROM games WHERE black_player = 1").await > 0,
        "the move waited for the merge"
    );
    app.kill();
    app.resume_with(&[]);
    app.await_number("SELECT count(*) FROM players WHERE id = 1", 0).await;
    assert_eq!(app.number("SELECT count(*) FROM games WHERE black_player = 2").await, i64::from(IMPORTS) + 1);

    guest.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    pair.after("d6").await;
    assert!(app.number("SELECT count(*) FROM games").await > 1, "the move waited for the deletion");
    app.visitor().sign_in("owner", PASSWORD).await.assert_refused(422, "is wrong");
    app.kill();
    app.resume_with(&[]);
    app.await_number("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM outbox)", 1).await;
}

#[tokio::test]
async fn statistics_that_take_many_steps_to_rebuild_come_out_whole() {
    let app = TestApp::with_stalled_bot();
    let (guest, account) = (app.visitor(), app.account("owner").await);
    app.win(&guest, "easy").await;
    app.sql(
        "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 450)
         INSERT INTO games (id, version, revision, kind, black_player, white_level, moves, undos_used, seed, status,
                            winner, ending, end_order, created_at, changed_at)
         SELECT format('00000000-0000-4000-8000-%012d', n), 0, 0, kind, black_player, white_level, moves, 0, 0, status,
                winner, ending, n, 0, 0 FROM numbers, games",
    )
    .await;
    let last = account.start_game("easy", "black").await;
    guest.sign_in("owner", PASSWORD).await.redirect();
    account.act(&last, "resign", &[]).await.redirect();
    app.await_number("SELECT count(*) FROM outbox", 0).await;
    assert_eq!(account.tally("easy").await, "451 450 1 0 100% 0 450 13");
}

#[tokio::test]
async fn the_shared_lobby_still_shows_each_viewer_their_own_choices() {
    let app = TestApp::start();
    let (host, named, nameless) = (app.account("host").await, app.account("named").await, app.visitor());
    let mut pages =
        [host.stream("/events").await, named.stream("/events").await, nameless.stream("/events").await];
    host.post("/challenges", &[("color", "black"), ("clock", "none"), ("audience", "lobby")])
        .await
        .redirect();
    assert!(!pages[0].until("home", |page| page.has("#pending")).await.has("#lobby"));
    assert!(pages[1].until("home", |page| page.has("#lobby")).await.has("#lobby form"));
    assert!(!pages[2].until("home", |page| page.has("#lobby")).await.has("#lobby form"));
}

#[tokio::test]
async fn a_guest_who_is_being_merged_is_not_cleaned_away_with_what_is_still_theirs() {
    let mut app = TestApp::with_stalled_bot();
    let owner = app.account("owner").await;
    let pair = Pair::of_guests(&app, "none").await;
    pair.black.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
    app.visitor().post("/settings", &[("sound", "false")]).await.redirect();
    app.kill();
    // The server has stopped in the middle of a merge, and the reaction that is next in line keeps failing.
    app.sql(
        r#"UPDATE games SET black_player = 1;
           INSERT INTO outbox (subject, reaction, event) VALUES ('player 1', 'unknown', '{}'),
               ('player 1', 'accounts/remove-player', '{"player": 2, "after": {"merged": {"guest": 2, "account": 1}}}')"#,
    )
    .await;
    app.pass_time(std::time::Duration::from_hours(25));
    app.resume_with(&[]);
    app.await_number("SELECT count(*) FROM players WHERE id = 4", 0).await;
    assert_eq!(owner.get(&pair.game).await.text("#chat-lines bdi"), "hello");
}
