use crate::support::*;

#[tokio::test]
async fn bad_moves_are_refused_in_order_and_change_nothing() {
    let app = TestApp::with_stalled_bot();
    let (player, stranger) = (app.visitor(), app.visitor());
    let game = player.start_game("easy", "black").await;
    stranger.start_game("easy", "black").await;
    let (moves, nowhere) = (&format!("{game}/moves"), "/games/00000000-0000-4000-8000-000000000000/moves");
    let (visitor, forger) = (app.visitor(), player.with_header("origin", "http://elsewhere.example"));
    for (user, path, square, revision, status, words) in [
        (&forger, nowhere, "z9", "7", 403, "another site"),
        (&visitor, nowhere, "z9", "7", 404, "no such game"),
        (&player, "/games/nonsense/moves", "f5", "0", 404, "no such game"),
        (&visitor, moves, "f5", "0", 403, "not playing"),
        (&stranger, moves, "z9", "7", 403, "not playing"),
        (&player, moves, "z9", "7", 409, "moved on"),
        (&player, moves, "z9", "0", 422, "a letter from a to h"),
        (&player, moves, "", "0", 422, "“square” is missing"),
        (&player, moves, "f5", "soon", 422, "“revision” is not valid"),
        (&player, moves, "a1", "0", 422, "a1 flips nothing"),
        (&player, moves, "d4", "0", 422, "d4 is already taken"),
    ] {
        for user in [user.clone(), user.by_htmx()] {
            user.post(path, &[("square", square), ("revision", revision)])
                .await
                .assert_refused(status, words);
        }
    }
    assert_eq!(player.get(&game).await.game("revision"), "0");
}

#[tokio::test]
async fn a_double_tap_plays_once_and_shows_the_game_as_it_is() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let (moves, htmx) = (format!("{game}/moves"), player.by_htmx());
    let tap = || htmx.post(&moves, &[("square", "f5"), ("revision", "0")]);
    let (first, second) = tokio::join!(tap(), tap());
    assert_eq!(first.status + second.status, 200 + 409);
    assert_eq!([first.game("moves"), second.game("moves")], ["f5", "f5"]);
    assert!(!first.body.contains("<html"));
    player.play(&game, "d6").await.assert_refused(422, "not your turn");
}

#[tokio::test]
async fn a_finished_game_takes_no_more_commands() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    player.play(&game, "f5").await.redirect();
    player.act(&game, "resign", &[]).await.redirect();
    for action in ["moves", "undo", "resign", "abort"] {
        let page = player.act(&game, action, &[("square", "d6")]).await;
        page.assert_refused(409, "not in play");
        assert_eq!([page.game("winner"), page.game("ending")], ["white", "resignation"]);
    }
}

#[tokio::test]
async fn a_bad_new_game_makes_no_guest() {
    let app = TestApp::start();
    let visitor = app.visitor();
    visitor.post("/games", &[("level", "<b>"), ("color", "black")]).await.assert_refused(422, "level");
    visitor
        .post("/games", &[("level", "easy"), ("color", "green")])
        .await
        .assert_refused(422, "black, white or random");
    assert_eq!(app.number("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn error_pages_show_no_internals() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    player.get(&format!("{game}/moves")).await.assert_refused(405, "does not take");
    app.sql("DROP TABLE tallies").await;
    let page = player.get("/stats").await;
    page.assert_refused(503, "Try again");
    assert!(!page.body.contains("tallies") && app.log().contains("tallies"));
    // The game and its statistics are one write: neither happens without the other.
    player.act(&game, "resign", &[]).await.assert_refused(503, "nothing was saved");
    assert_eq!(player.get(&game).await.game("status"), "playing");
}
