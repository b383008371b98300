use std::time::Duration;

use serde_json::Value;

use crate::support::*;

#[tokio::test]
async fn a_guest_who_registers_keeps_everything_under_a_new_cookie() {
    let app = TestApp::with_stalled_bot();
    let guest = app.visitor();
    let first = app.win(&guest, "hard").await;
    assert!(guest.get(&first).await.has(".offer a[href^='/register']"));
    let second = app.win(&guest, "easy").await;
    assert!(!guest.get(&second).await.has(".offer"));
    guest.post("/settings", &[("sound", "false")]).await.redirect();
    let old_cookie = guest.clone();
    guest.register("  Zoë 1 ").await.redirect();
    assert_eq!(old_cookie.get(&first).await.game("seat"), "none");

    let laptop = app.visitor();
    laptop.sign_in("ZOE\u{308} 1", PASSWORD).await.redirect();
    assert_eq!(laptop.account_name().await.unwrap(), "Zoë 1");
    assert_eq!(laptop.tally("hard").await, "1 1 0 0 100% 1 1 13");
    let page = laptop.get(&first).await;
    assert!(page.game("seat") == "black" && page.has("#sound[aria-checked=false]"));
}

#[tokio::test]
async fn a_guest_who_signs_in_brings_their_games_and_streaks_follow_the_order_of_ending() {
    let app = TestApp::with_stalled_bot();
    let (account, guest) = (app.account("owner").await, app.visitor());
    let (lost, unfinished) =
        (guest.start_game("hard", "black").await, guest.start_game("easy", "black").await);
    app.win(&account, "hard").await;
    app.win(&guest, "hard").await;
    app.win(&account, "hard").await;
    guest.act(&lost, "resign", &[]).await.redirect();
    app.win(&account, "hard").await;
    guest.sign_in("owner", PASSWORD).await.redirect();
    assert_eq!(account.tally("hard").await, "5 4 1 0 80% 1 3 13");
    account.play(&unfinished, "f5").await.redirect();
    assert_eq!(app.number("SELECT count(*) FROM players").await, 1);
}

#[tokio::test]
async fn bad_credentials_are_refused_with_the_cause() {
    let app = TestApp::start();
    app.account("Straße").await;
    let visitor = app.visitor();
    visitor.register("STRASSE").await.assert_refused(422, "taken");
    let page = visitor.register("\"><b>x").await;
    page.assert_refused(422, "cannot hold");
    assert_eq!(page.attributes("#username", "value"), ["\"><b>x"]);
    visitor
        .post("/register", &[("username", "other"), ("password", "short")])
        .await
        .assert_refused(422, "8 to 256");
    visitor.sign_in("Straße", "not the password").await.assert_refused(422, "is wrong");
    visitor.sign_in("nobody", PASSWORD).await.assert_refused(422, "is wrong");
    assert_eq!(app.number("SELECT count(*) FROM players WHERE password_hash LIKE '$argon2id$%'").await, 1);
    assert_eq!(app.number("SELECT count(*) FROM players").await, 1);
}

#[tokio::test]
async fn next_leads_only_to_this_site() {
    let app = TestApp::start();
    app.account("owner").await;
    for (next, landing) in
        [("/stats", "/stats"), ("//elsewhere.example", "/"), ("https://elsewhere.example", "/")]
    {
        let fields = [("username", "owner"), ("password", PASSWORD), ("next", next)];
        assert_eq!(app.visitor().post("/login", &fields).await.redirect(), landing);
    }
}

#[tokio::test]
async fn a_cookie_and_its_streams_die_with_the_sign_in() {
    let app = TestApp::with_stalled_bot();
    let phone = app.account("owner").await;
    let game = phone.start_game("easy", "black").await;
    let change = [("current_password", PASSWORD), ("password", PASSWORD)];
    for (route, fields, phone_stays) in [
        ("/logout", &[][..], true),
        ("/account/logout-everywhere", &[], false),
        ("/account/password", &change, false),
    ] {
        let laptop = app.visitor();
        for device in [&phone, &laptop] {
            device.sign_in("owner", PASSWORD).await.redirect();
        }
        let (stolen, mut stream) = (laptop.clone(), laptop.watch(&game).await);
        laptop.post(route, fields).await.redirect();
        stream.assert_ends().await;
        assert_eq!(stolen.account_name().await, None, "{route}");
        assert_eq!(phone.account_name().await.is_some(), phone_stays, "{route}");
        assert_eq!(laptop.account_name().await.is_some(), route == "/account/password");
    }
}

#[tokio::test]
async fn changing_the_password_needs_the_old_one() {
    let app = TestApp::start();
    let (owner, new) = (app.account("owner").await, "🎲".repeat(256));
    let change = async |current| {
        owner.post("/account/password", &[("current_password", current), ("password", &new)]).await
    };
    change("a guess").await.assert_refused(422, "is wrong");
    change(PASSWORD).await.redirect();
    app.visitor().sign_in("owner", PASSWORD).await.assert_refused(422, "is wrong");
    app.visitor().sign_in("owner", &new).await.redirect();
}

#[tokio::test]
async fn ones_data_can_be_downloaded_and_deleted() {
    let app = TestApp::with_stalled_bot();
    let owner = app.account("owner").await;
    let game = app.win(&owner, "hard").await;
    let download = owner.get("/account/export").await;
    let data: Value = serde_json::from_str(&download.body).unwrap();
    assert_eq!(data["games"][0]["moves"], "e6f4e3f6g5d6e7f5c5");
    assert_eq!(data["statistics"]["hard"]["biggest_win"], 13);
    assert!(data["name"] == "owner" && !download.body.contains("argon2"));

    owner.post("/account/delete", &[("password", "a guess")]).await.assert_refused(422, "is wrong");
    owner.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    assert_eq!(owner.get(&game).await.status, 404);
    let rows = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM tallies) + (SELECT count(*) FROM sign_ins)";
    assert_eq!(app.number(rows).await, 0);
}

#[tokio::test]
async fn with_guests_off_nothing_is_played_or_seen_without_an_account() {
    let mut app = TestApp::with_stalled_bot();
    let guest = app.visitor();
    let game = guest.start_game("easy", "black").await;
    app.kill();
    app.resume_with(&[("REVERSI_GUESTS", "false")]);
    for user in [&guest, &app.visitor()] {
        for path in ["/", "/stats", &game, &format!("{game}/events")] {
            assert!(user.get(path).await.redirect().starts_with("/login"), "{path}");
        }
        assert_eq!(user.post("/games", &[("level", "easy"), ("color", "black")]).await.redirect(), "/login");
    }
    assert_eq!(guest.get("/stats").await.redirect(), "/login?next=%2Fstats");
    guest.register("owner").await.redirect();
    assert_eq!(guest.get(&game).await.game("seat"), "black");
}

#[tokio::test]
async fn idle_guests_and_expired_sign_ins_are_cleaned_away_but_never_games() {
    let mut app = TestApp::with_stalled_bot();
    app.account("owner").await;
    app.visitor().start_game("easy", "black").await;
    app.visitor().post("/settings", &[("sound", "false")]).await.redirect();
    app.kill();
    app.pass_time(Duration::from_hours(401 * 24));
    app.resume_with(&[]);
    eventually("the clean-up", async || {
        (app.number("SELECT count(*) FROM players").await == 2).then_some(())
    })
    .await;
    assert_eq!(app.number("SELECT count(*) FROM sign_ins").await, 0);
    assert_eq!(app.number("SELECT count(black_player) FROM games").await, 1);
}
