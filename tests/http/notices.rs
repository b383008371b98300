//! The list of notices, and how it shows on every page.

use std::time::Duration;

use crate::support::*;

const NONE: [&str; 0] = [];

async fn challenge(host: &User, opponent: &str, clock: &str) -> String {
    host.post("/challenges", &[("color", "black"), ("clock", clock), ("opponent", opponent)]).await.redirect()
}

#[tokio::test]
async fn each_thing_that_happens_to_someone_who_is_away_is_listed_until_they_see_the_game() {
    let app = TestApp::start();
    let (host, friend) = (app.account("host").await, app.account("friend").await);
    let declined = challenge(&host, "friend", "3d").await;
    assert_eq!(friend.unread().await, ["challenge"]);
    friend.post(&format!("{declined}/decline"), &[]).await.redirect();
    assert_eq!(
        host.get("/notices").await.text("[data-notice=declined] span span"),
        "friend declined your challenge."
    );
    let game = challenge(&host, "friend", "3d").await;
    friend.join(&game).await.redirect();
    assert_eq!(
        (host.unread().await, friend.unread().await),
        (vec!["started".into(), "declined".into()], vec![])
    );

    host.play(&game, "f5").await.redirect();
    for (action, text) in [("chat", "hello"), ("chat", "again"), ("draw", "")] {
        host.post(&format!("{game}/{action}"), &[("text", text)]).await.redirect();
    }
    assert_eq!(friend.unread().await, ["offer", "chat", "turn"]);
    let other_device = app.visitor();
    other_device.sign_in("friend", PASSWORD).await.redirect();
    other_device.stream(&format!("{game}/events?peek=true")).await;
    assert_eq!(friend.get("/games").await.attributes("#bell", "data-count"), ["3"]);
    other_device.get(&game).await;
    assert_eq!(friend.unread().await, NONE);

    host.post(&format!("{game}/resign"), &[]).await.redirect();
    assert_eq!(friend.get("/notices").await.text("[data-unread] span span"), "You won against host.");
    assert_eq!(host.unread().await, ["declined"]);
    host.post("/notices/read", &[]).await.redirect();
    assert_eq!(host.unread().await, NONE);
}

#[tokio::test]
async fn a_notice_goes_when_it_is_no_longer_true() {
    let app = TestApp::start();
    let (host, friend) = (app.account("host").await, app.account("friend").await);
    host.post(&format!("{}/abort", challenge(&host, "friend", "none").await), &[]).await.redirect();
    assert_eq!(friend.unread().await, NONE);
    let pair = Pair::start(host, friend, "none").await.after("f5d6").await;
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    pair.black.play(&pair.game, "c3").await.redirect();
    assert_eq!(pair.white.unread().await, ["turn"]);
}

#[tokio::test]
async fn there_is_none_for_a_game_in_view_a_live_move_or_the_computer() {
    let app = TestApp::start();
    let live = Pair::of_guests(&app, "5+0").await.after("f5").await;
    let bots = live.white.start_game("easy", "white").await;
    app.await_number("SELECT count(*) FROM games WHERE kind = 'computer' AND moves <> ''", 1).await;
    live.white.post(&format!("{bots}/resign"), &[]).await.redirect();
    let slow = Pair::start(live.black, live.white, "3d").await;
    let _page = slow.white.watch(&slow.game).await;
    slow.black.play(&slow.game, "f5").await.redirect();
    assert_eq!(slow.white.unread().await, NONE);
}

#[tokio::test]
async fn a_new_notice_shows_on_every_kind_of_page() {
    let app = TestApp::with_stalled_bot();
    let pair = Pair::start(app.account("host").await, app.visitor(), "3d").await;
    let (player, against_bot) = (&pair.white, pair.white.start_game("easy", "black").await);
    let mut streams = Vec::new();
    for page in ["/", "/stats", "/notices", &against_bot] {
        streams
            .push(player.stream(&player.get(page).await.attributes("#connection", "data-events")[0]).await);
    }
    pair.black.play(&pair.game, "f5").await.redirect();
    for stream in &mut streams {
        stream.until("bell", |bell| bell.has("[data-count='1']")).await;
        assert_eq!(stream.until("notice", |_| true).await.body, "It is your turn against host.");
    }
    player.get(&pair.game).await;
    streams[3].until("bell", |bell| bell.has("[data-count='0']")).await;
}

#[tokio::test]
async fn a_game_of_days_gets_one_reminder_which_waits_out_an_outage() {
    let mut app = TestApp::start();
    let pair = Pair::of_guests(&app, "2d").await.after("f5").await;
    pair.white.get(&pair.game).await;
    app.kill();
    app.pass_time(Duration::from_hours(40));
    app.resume_with(&[]);
    app.await_number(
        "SELECT count(*) FROM reminders, games WHERE reminders.due_at > changed_at + 48 * 3600 * 1000",
        1,
    )
    .await;
    assert_eq!(pair.white.unread().await, NONE);
    app.pass_time(Duration::from_hours(37));
    app.await_number("SELECT count(*) FROM reminders", 0).await;
    assert_eq!((pair.white.unread().await, pair.black.unread().await), (vec!["deadline".into()], vec![]));
    assert!(pair.white.get("/").await.text("#your-turn .urgent").contains("hours left"));
}

#[tokio::test]
async fn a_window_that_is_left_open_does_not_use_the_reminder_up() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "1d").await.after("f5").await;
    let window = pair.white.watch(&pair.game).await;
    app.pass_time(Duration::from_hours(13));
    let put_off =
        "SELECT count(*) FROM reminders, games WHERE reminders.due_at > changed_at + 13 * 3600 * 1000";
    app.await_number(put_off, 1).await;
    drop(window);
    let reminded = async || {
        app.pass_time(Duration::from_mins(1));
        (pair.white.unread().await == ["deadline"]).then_some(())
    };
    eventually("the reminder", reminded).await;
}

#[tokio::test]
async fn in_a_game_of_days_a_draw_offer_stands_until_the_opponent_has_moved() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "3d").await.after("f5d6").await;
    pair.white.post(&pair.route("takeback"), &[]).await.redirect();
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    pair.black.play(&pair.game, "c3").await.redirect();
    assert_eq!(pair.white.unread().await, ["turn", "offer"]);
    assert_eq!(
        pair.white.get("/notices").await.text("[data-notice=offer] span span"),
        "Guest offers a draw."
    );
    assert!(pair.white.get(&pair.game).await.has("#offer-draw"));
    assert!(!pair.white.by_htmx().play(&pair.game, "d3").await.has("#offer-draw"));
}

#[tokio::test]
async fn unread_chat_stays_marked_until_the_chat_is_opened() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await;
    let is_marked = async |user: &User| user.get(&pair.game).await.has("#chat-button[data-unread]");
    pair.black.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
    assert_eq!(
        [is_marked(&pair.white).await, is_marked(&pair.white).await, is_marked(&pair.black).await],
        [true, true, false]
    );
    pair.white.get(&format!("{}?dialog=chat", pair.game)).await;
    assert!(!is_marked(&pair.white).await);
}

#[tokio::test]
async fn notifications_are_offered_once_at_the_first_game_of_days() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+0").await;
    let is_offered = async |user: &User, game: &str| user.get(game).await.has("#push-offer");
    assert!(!is_offered(&pair.black, &pair.game).await);
    for expected in [true, false] {
        let game = pair.black.challenge("3d").await;
        assert_eq!(is_offered(&pair.black, &game).await, expected);
        pair.white.join(&game).await.redirect();
        assert_eq!(
            [is_offered(&pair.white, &game).await, is_offered(&pair.black, &game).await],
            [expected, false]
        );
    }
}
