//! `tests/fixtures/format-2.db` was made by the first release and holds every kind of row. It is never
//! made again: a later format gets a file of its own beside it.

use std::fs;

use reversi_engine::Engine;
use serde_json::Value;

use crate::support::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Later releases may add fields, and so only those of `then` are compared.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, then)| assert_holds(&now[name], then, &format!("{place}.{name}")))
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            (0..)
                .zip(items)
                .for_each(|(index, then)| assert_holds(&now[index], then, &format!("{place}[{index}]")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[tokio::test]
async fn the_first_releases_database_opens_whole() {
    let mut app = TestApp::stopped();
    app.run(&["restore", &format!("{FIXTURES}/format-2.db")], b"").unwrap();
    // However old the file gets, its sign-ins, links and challenges stay young.
    app.sql(
        "UPDATE sign_ins SET last_seen = unixepoch() * 1000; UPDATE links SET expires_at = unixepoch() * 1000 + 86400000;
         UPDATE games SET due_at = due_at - timer_from + unixepoch() * 1000, timer_from = unixepoch() * 1000 WHERE status = 'waiting'",
    )
    .await;
    app.resume_with(&[("REVERSI_BOT_DELAY_MS", "3600000"), ("REVERSI_REGISTRATION", "invite")]);
    let facts: Value =
        serde_json::from_slice(&fs::read(format!("{FIXTURES}/format-2.json")).unwrap()).unwrap();
    let fact = |name: &str| facts[name].as_str().unwrap();

    let owner = app.visitor();
    owner.sign_in("ZOË", PASSWORD).await.redirect();
    let export: Value = serde_json::from_str(&owner.get("/account/export").await.body).unwrap();
    assert_holds(&export, &facts["export"], "export");
    for game in export["games"].as_array().unwrap() {
        assert_eq!(
            owner.get(&format!("/games/{}", game["id"].as_str().unwrap())).await.game("moves"),
            game["moves"].as_str().unwrap()
        );
    }
    assert!(owner.get(fact("review")).await.has("#review[data-complete=true] #black-mistakes a"));
    app.await_number("SELECT count(*) FROM archive_queue", 0).await;
    for show in ["played", "imported"] {
        assert!(owner.get(&format!("/games?show={show}&position=f5")).await.has(".game-card"), "{show}");
    }
    let puzzle = owner.get("/practice").await;
    let review = owner.get(&puzzle.attributes("#see-the-game", "href")[0]).await;
    assert!(owner.get(&review.attributes("#show-me", "href")[0]).await.has("[data-number='2']"));
    let best = review.attributes("[data-mark=best]", "value").remove(0);
    assert!(owner.by_htmx().submit(&puzzle, "#board", &[("square", &best)]).await.has("[data-state=solved]"));
    assert!(owner.get("/admin").await.status == 200);
    assert!(owner.get("/import?show=report").await.text("#report").contains("h8 flips nothing"));
    assert!(
        owner
            .get(&owner.import("text", fact("imported")).await.redirect())
            .await
            .text("#report")
            .contains("0 games imported")
    );

    let guest = app.visitor();
    guest.cookie.replace(fact("guest_cookie").into());
    let live = guest.get(fact("live_game")).await;
    assert!(
        live.has("#offer-draw")
            && live.has("#black-clock[data-running]")
            && live.has("#chat-log [aria-checked=true]")
    );
    assert_eq!(app.visitor().get(fact("invitation")).await.status, 200);
    assert_eq!(app.visitor().get(fact("reset")).await.status, 200);
    owner.play(fact("live_game"), "c3").await.redirect();
    eventually("the queued review", async || {
        (app.number("SELECT count(*) FROM review_queue").await == 0).then_some(())
    })
    .await;
    // The stored review is the first engine's, and the queued one today's.
    assert_eq!(app.number("SELECT min(engine_version) FROM analyses").await, 1);
    assert_eq!(app.number("SELECT max(engine_version) FROM analyses").await, i64::from(Engine::VERSION));
}

/// Makes the two files for a new format: `cargo test --test http -- --ignored make_fixture`.
#[tokio::test]
#[ignore = "writes into the source tree"]
async fn make_fixture() {
    let app = TestApp::with_stalled_bot();
    let (owner, friend, guest) = (app.account("Zoë").await, app.account("friend").await, app.visitor());
    app.run(&["user", "make-admin", "Zoë"], b"").unwrap();
    owner.post("/settings", &[("sound", "false"), ("confirm_moves", "true")]).await.redirect();
    app.win(&owner, "hard").await;
    let discarded = owner.start_game("easy", "black").await;
    owner.act(&discarded, "abort", &[]).await.redirect();
    owner
        .post("/games", &[("level", "master"), ("color", "black"), ("random_opening", "true")])
        .await
        .redirect();
    let local = owner.post("/games/local", &[]).await.redirect();
    owner.play(&local, "f5").await.redirect();
    owner.act(&local, "undo", &[]).await.redirect();

    let drawn = Pair::start(owner.clone(), friend.clone(), "none").await.after("f5d6").await;
    for (player, action) in [(&owner, "draw"), (&friend, "draw"), (&owner, "rematch"), (&friend, "rematch")] {
        player.post(&drawn.route(action), &[]).await.redirect();
    }
    let left = Pair::start(owner.clone(), app.account("leaver").await, "3d").await.after("f5d6").await;
    left.white.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    for audience in [("audience", "lobby"), ("opponent", "friend")] {
        owner.post("/challenges", &[("color", "white"), ("clock", "2d"), audience]).await.redirect();
    }
    let live = owner.challenge("180+3").await;
    guest.post(&format!("{live}/join"), &[("name", "黒石")]).await.redirect();
    let live = Pair { black: owner.clone(), white: guest.clone(), game: live }.after("f5d6").await;
    for (player, action) in [(&guest, "chat"), (&guest, "mute"), (&owner, "draw")] {
        player.post(&live.route(action), &[("text", "<b>hello</b>"), ("muted", "true")]).await.redirect();
    }

    let (review, _) = owner.import_poor_ending(12).await;
    owner.review(&review).await;
    owner.post(&review.replace("review", "play-on"), &[("level", "easy"), ("move", "2")]).await.redirect();
    let imported =
        "[Event \"Club night\"]\n[Black \"first\"]\n1. f5 d6 *\n\n[Black \"second\"]\n1. f5 h8 *\n";
    owner.import("text", imported).await.redirect();
    app.sql("INSERT INTO review_queue (game, player) SELECT id, 1 FROM games WHERE tags LIKE '%first%'")
        .await;

    let link = async |route| {
        owner.get(&owner.post(route, &[]).await.redirect()).await.attributes("#new-link", "value")[0]
            .replace(&format!("http://{}", app.address), "")
    };
    let facts = serde_json::json!({
        "invitation": link("/admin/invitations").await,
        "reset": link("/admin/users/2/reset").await,
        "export": serde_json::from_str::<Value>(&owner.get("/account/export").await.body).unwrap(),
        "review": review,
        "imported": imported,
        "live_game": live.game,
        "guest_cookie": *guest.cookie.borrow(),
    });
    let name = format!("{FIXTURES}/format-{}", app.number("SELECT max(version) FROM _sqlx_migrations").await);
    let create = |extension| {
        fs::File::create_new(format!("{name}.{extension}")).expect("this format has its fixture already")
    };
    std::io::Write::write_all(&mut create("db"), &app.run(&["backup", "-"], b"").unwrap()).unwrap();
    serde_json::to_writer_pretty(create("json"), &facts).unwrap();
}
