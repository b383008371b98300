use std::time::Duration;

use crate::support::*;

#[tokio::test]
async fn opening_the_link_takes_no_seat_and_joining_starts_the_hosts_page() {
    let app = TestApp::start();
    let (host, friend) = (app.visitor(), app.visitor());
    let game = host.challenge("5+3").await;
    let mut hosts_page = host.watch(&game).await;
    let waiting = hosts_page.game_with("status", "waiting").await;
    assert_eq!(waiting.attributes("#link", "value"), [format!("http://{}{game}", app.address)]);
    assert_eq!(host.get(&waiting.attributes(".qr", "src")[0]).await.header("content-type"), "image/svg+xml");
    let preview = friend.get(&game).await;
    assert_eq!(
        [preview.game("status"), preview.game("seat"), preview.game("turn")],
        ["waiting", "none", "none"]
    );
    host.join(&game).await.assert_refused(409, "your own challenge");
    host.play(&game, "f5").await.assert_refused(409, "not in play");
    friend.post(&format!("{game}/join"), &[("name", "<i>")]).await.assert_refused(422, "cannot hold");
    assert_eq!(app.number("SELECT count(*) FROM players").await, 1);

    friend.post(&format!("{game}/join"), &[("name", "Zoë")]).await.redirect();
    assert!(hosts_page.game_with("status", "playing").await.text(".score").contains("Zoë (guest)"));
    assert!(!app.visitor().get("/").await.body.contains(&game));
}

#[tokio::test]
async fn a_challenge_by_name_is_for_that_account_alone() {
    let app = TestApp::start();
    let (host, invitee, stranger) =
        (app.account("host").await, app.account("Zoë").await, app.account("other").await);
    let challenge = async |name| {
        host.post("/challenges", &[("color", "white"), ("clock", "3d"), ("opponent", name)]).await
    };
    challenge("nobody").await.assert_refused(422, "no account named “nobody”");
    challenge("HOST").await.assert_refused(422, "your own name");
    let mut home = invitee.stream("/events").await;
    let declined = challenge("zoë").await.redirect();
    let listed = home.until("home", |page| page.has("#challenges")).await;
    assert!(listed.text("#challenges").contains("You play black · 3 days a move"));
    assert!(!stranger.get("/").await.body.contains(&declined));
    stranger.join(&declined).await.assert_refused(403, "someone else");
    stranger.act(&declined, "decline", &[]).await.assert_refused(403, "someone else");
    invitee.act(&declined, "decline", &[]).await.redirect();
    home.until("home", |page| !page.has("#challenges")).await;
    assert_eq!(host.get(&declined).await.text("#status"), "Challenge declined");

    let accepted = challenge("zoë").await.redirect();
    invitee.join(&accepted).await.redirect();
    assert_eq!(
        home.until("home", |page| page.has("#your-turn")).await.attributes("#home", "data-title"),
        ["(1) Your turn"]
    );
    invitee.play(&accepted, "f5").await.redirect();
    home.until("home", |page| page.has("#pending") && !page.has("#your-turn")).await;
}

#[tokio::test]
async fn a_listed_challenge_goes_from_the_lobby_to_the_games_to_watch() {
    let app = TestApp::start();
    let (host, mut home) = (app.visitor(), app.visitor().stream("/events").await);
    let fields = [
        ("color", "random"),
        ("clock", "custom"),
        ("minutes", "2.5"),
        ("increment", "1"),
        ("audience", "lobby"),
    ];
    let game = host.post("/challenges", &fields).await.redirect();
    assert!(home.until("home", |page| page.has("#lobby")).await.text("#lobby").contains("2.5+1"));
    app.visitor().join(&game).await.redirect();
    home.until("home", |page| page.has("#to-watch") && !page.has("#lobby")).await;
    host.act(&game, "abort", &[]).await.redirect();
    home.until("home", |page| !page.has("#to-watch")).await;
}

#[tokio::test]
async fn challenges_are_withdrawn_and_expire() {
    let app = TestApp::start();
    let host = app.visitor();
    host.post("/challenges", &[("color", "black"), ("clock", "15d")])
        .await
        .assert_refused(422, "1 to 14 days");
    let (withdrawn, expired) = (host.challenge("none").await, host.challenge("none").await);
    host.act(&withdrawn, "abort", &[]).await.redirect();
    app.visitor().join(&withdrawn).await.assert_refused(409, "Challenge withdrawn");
    let mut page = host.watch(&expired).await;
    app.pass_time(Duration::from_hours(7 * 24));
    assert_eq!(page.game_with("status", "aborted").await.text("#status"), "Challenge expired");
}

#[tokio::test]
async fn a_link_that_no_other_device_can_open_says_so() {
    let app = TestApp::start();
    assert!(app.log().contains("set REVERSI_LISTEN=0.0.0.0:"));
    let host = app.visitor();
    let game = host.challenge("none").await;
    for (name, warned) in [
        ("localhost:80", true),
        ("127.0.0.1", true),
        ("[::1]:80", true),
        ("attic:80", false),
        ("192.168.1.2", false),
    ] {
        assert_eq!(host.with_header("host", name).get(&game).await.has("#local-link"), warned, "{name}");
    }
}

#[tokio::test]
async fn a_challenge_by_name_is_noticed_away_from_the_home_page() {
    let app = TestApp::with_stalled_bot();
    let (host, friend) = (app.account("host").await, app.account("friend").await);
    let mut playing = friend.watch(&friend.start_game("easy", "black").await).await;
    assert!(!friend.get("/games").await.has(".tabs .badge"));
    host.post("/challenges", &[("color", "black"), ("clock", "none"), ("opponent", "friend")])
        .await
        .redirect();
    assert!(playing.until("notice", |_| true).await.body.starts_with("host wants to play"));
    assert_eq!(friend.get("/games").await.text(".tabs .badge"), "1 challenge");
}

#[tokio::test]
async fn a_guests_challenge_to_their_own_account_is_withdrawn_when_they_sign_in() {
    let app = TestApp::start();
    let (account, guest) = (app.account("owner").await, app.visitor());
    guest
        .post("/challenges", &[("color", "black"), ("clock", "none"), ("opponent", "owner")])
        .await
        .redirect();
    guest.sign_in("owner", PASSWORD).await.redirect();
    assert!(!account.get("/games").await.has(".tabs .badge"));
}

#[tokio::test]
async fn a_question_keeps_its_place_when_another_offer_follows() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await.after("f5d6").await;
    for offer in ["takeback", "draw"] {
        pair.black.post(&pair.route(offer), &[]).await.redirect();
    }
    assert_eq!(pair.white.get(&pair.game).await.attributes(".question", "id"), ["offer-takeback"]);
    let declined = pair.white.by_htmx().post(&pair.route("takeback"), &[("answer", "decline")]).await;
    assert_eq!(declined.attributes(".question", "id"), ["offer-draw"]);
    assert_eq!(pair.black.get(&pair.game).await.attributes("#news li", "data-kind"), ["started", "declined"]);
}

#[tokio::test]
async fn whoever_declined_a_rematch_last_can_offer_one() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await;
    pair.black.post(&pair.route("resign"), &[]).await.redirect();
    for (asker, other) in [(&pair.black, &pair.white), (&pair.white, &pair.black)] {
        asker.post(&pair.route("rematch"), &[]).await.redirect();
        other.post(&pair.route("rematch"), &[("answer", "decline")]).await.redirect();
    }
    pair.white.post(&pair.route("rematch"), &[]).await.assert_refused(422, "only a moment ago");
    pair.black.post(&pair.route("rematch"), &[]).await.redirect();
}
