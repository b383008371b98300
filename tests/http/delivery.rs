//! Notices on their way to a phone, with a push service on loopback at the other end.

use std::time::Duration;

use crate::support::*;

async fn with_service() -> (TestApp, PushService) {
    let service = PushService::start().await;
    (TestApp::with(&[("REVERSI_PUSH_HOSTS", &service.host), ("REVERSI_SITE_NAME", "Café Othello")]), service)
}

/// A game of days in which it is White's turn.
async fn move_against(app: &TestApp, white: &User) -> Pair {
    Pair::start(app.visitor(), white.clone(), "3d").await.after("f5").await
}

async fn until_sent(app: &TestApp) {
    app.await_number("SELECT count(*) FROM deliveries", 0).await;
}

#[tokio::test]
async fn a_push_is_in_the_players_language_and_leads_to_the_game_and_a_newer_one_replaces_it() {
    let (app, service) = with_service().await;
    let player = app.account("player").await;
    player.subscribe(&service.host, "phone").await.redirect();
    player.with_header("accept-language", "en-XA").subscribe(&service.host, "tablet").await.redirect();
    let pair = move_against(&app, &player).await;
    let first = service.until("phone", 1).await.remove(0);
    let id = pair.game.rsplit('/').next();
    let expected = serde_json::json!({"title": "Café Othello", "body": "It is your turn against Guest.", "url": pair.game, "tag": id});
    assert_eq!(first.message(), expected);
    assert!(service.texts("tablet", 1).await[0].contains("ｔｕｒｎ"));

    pair.black.post(&pair.route("resign"), &[]).await.redirect();
    let second = service.until("phone", 2).await.remove(1);
    assert_eq!(
        (&second.headers["topic"], &second.message()["tag"]),
        (&first.headers["topic"], &expected["tag"])
    );
    assert_eq!(first.headers["topic"].len(), 32);
}

#[tokio::test]
async fn a_player_chooses_which_kinds_are_sent_and_several_chat_lines_ring_once() {
    let (app, service) = with_service().await;
    let player = app.visitor();
    player.subscribe(&service.host, "phone").await.redirect();
    player.post("/notices/settings", &[("kind", "turn"), ("sent", "false")]).await.redirect();
    let pair = move_against(&app, &player).await;
    for _ in 0..3 {
        pair.black.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
        until_sent(&app).await;
    }
    assert_eq!(service.texts("phone", 1).await, ["Guest wrote to you."]);
    assert_eq!(player.unread().await, ["chat", "turn"]);
}

#[tokio::test]
async fn someone_who_wants_only_their_turns_hears_of_the_first_move_too() {
    let (app, service) = with_service().await;
    let player = app.visitor();
    player.subscribe(&service.host, "phone").await.redirect();
    player.post("/notices/settings", &[("kind", "started"), ("sent", "false")]).await.redirect();
    Pair::start(player, app.visitor(), "3d").await;
    assert_eq!(
        service.texts("phone", 1).await,
        ["Your game against Guest has started, and it is your turn."]
    );
}

#[tokio::test]
async fn no_player_can_make_the_server_contact_an_address_that_the_host_has_not_allowed() {
    let ((app, service), other) = (with_service().await, PushService::start().await);
    let player = app.visitor();
    player.subscribe(&other.host, "phone").await.assert_refused(422, "no push service");
    player.subscribe(&service.host, "307").await.redirect();
    move_against(&app, &player).await;
    app.await_number("SELECT count(*) FROM deliveries WHERE failures > 0", 1).await;
    assert!(service.received("redirected").is_empty() && other.received("phone").is_empty());
    player.post("/notices/ntfy", &[("enabled", "true")]).await.assert_refused(409, "has not set up ntfy");
}

#[tokio::test]
async fn bad_receivers_hold_up_nothing_and_lose_nothing_even_across_a_crash() {
    let service = PushService::start().await;
    // Nothing listens here for now.
    let down = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut app = TestApp::with(&[("REVERSI_PUSH_HOSTS", &format!("{}, {down}", service.host))]);
    let player = app.visitor();
    for endpoint in ["hangs", "404", "410", "429", "500", "phone"] {
        player.subscribe(&service.host, endpoint).await.redirect();
    }
    player.subscribe(&down, "late").await.redirect();
    move_against(&app, &player).await;
    service.until("hangs", 1).await;
    // While the one request hangs, another game is played, and its notice reaches the rest.
    move_against(&app, &player).await;
    assert_eq!(service.texts("phone", 2).await.len(), 2);
    app.await_number("SELECT count(*) FROM receivers", 5).await;
    app.await_number(
        "SELECT count(*) FROM deliveries JOIN receivers ON id = receiver WHERE address LIKE '%/phone'",
        0,
    )
    .await;
    service.until("500", 3).await;
    assert_eq!(service.received("429").len(), 2, "it asked for ten minutes");

    app.kill();
    let recovered = PushService::at(&down).await;
    app.pass_time(Duration::from_mins(11));
    app.resume_with(&[]);
    assert_eq!(recovered.texts("late", 2).await, ["It is your turn against Guest."; 2]);
    service.until("429", 4).await;
    assert_eq!((service.received("phone").len(), service.received("410").len()), (2, 1));
}

#[tokio::test]
async fn what_has_been_seen_meanwhile_is_not_sent_again() {
    let (app, service) = with_service().await;
    let player = app.visitor();
    player.subscribe(&service.host, "429").await.redirect();
    let pair = move_against(&app, &player).await;
    app.await_number("SELECT count(*) FROM deliveries WHERE failures = 1", 1).await;
    player.get(&pair.game).await;
    assert_eq!(app.number("SELECT count(*) FROM deliveries").await, 0);
}

#[tokio::test]
async fn a_subscription_follows_its_device_into_an_account_and_ends_with_signing_out() {
    let (app, service) = with_service().await;
    let (phone, tablet) = (app.visitor(), app.visitor());
    phone.subscribe(&service.host, "phone").await.redirect();
    phone.register("player").await.redirect();
    tablet.subscribe(&service.host, "tablet").await.redirect();
    tablet.sign_in("player", PASSWORD).await.redirect();
    move_against(&app, &phone).await;
    until_sent(&app).await;
    tablet.post("/logout", &[]).await.redirect();
    move_against(&app, &phone).await;
    until_sent(&app).await;
    assert_eq!([service.received("phone").len(), service.received("tablet").len()], [2, 1]);
    assert_eq!(app.number("SELECT count(*) FROM receivers").await, 1);
}

#[tokio::test]
async fn the_key_is_made_at_the_first_start_and_is_in_the_backup() {
    let app = TestApp::start();
    app.await_number("SELECT count(*) FROM server_keys", 1).await;
    let mut restored = TestApp::stopped();
    restored.run(&["restore", "-"], &app.run(&["backup", "-"], b"").unwrap()).unwrap();
    restored.resume_with(&[]);
    let key = async |app: &TestApp| {
        app.visitor().get("/notices/settings").await.attributes("#push", "data-key").remove(0)
    };
    assert_eq!(key(&app).await, key(&restored).await);
    assert_ne!(key(&app).await, key(&TestApp::start()).await);
}

#[tokio::test]
async fn the_site_goes_by_the_name_that_the_host_gives_it() {
    let app = TestApp::with(&[("REVERSI_SITE_NAME", "Tom & <Ann>"), ("REVERSI_GUESTS", "false")]);
    let page = app.visitor().get("/login").await;
    assert_eq!([page.text(".brand"), page.text("title")], ["Tom & <Ann>", "Sign in · Tom & <Ann>"]);
    let manifest = app.visitor().get(&page.attributes("[rel=manifest]", "href")[0]).await.body;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&manifest).unwrap()["short_name"], "Tom & <Ann>");
    app.assert_fails(&["--site-name", &"x".repeat(41)], b"", "at most 40 characters");
    app.assert_fails(&["--push-hosts", "https://push.example/"], b"", "is not a host");
}
