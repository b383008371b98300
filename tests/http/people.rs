use crate::support::*;

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
const NO_GAMES: &str = "0 0 0 0 – 0 0 –";

#[tokio::test]
async fn results_count_against_people_and_head_to_head_apart_from_the_levels() {
    let app = TestApp::start();
    let pair = Pair::start(app.account("host").await, app.account("friend").await, "none")
        .await
        .after(WIPE_OUT)
        .await;
    let pair = Pair::start(pair.black, pair.white, "none").await.after("f5d6").await;
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    assert_eq!(
        pair.white.get(&pair.game).await.attributes(".question", "data-question"),
        ["host offers a draw"]
    );
    pair.white.post(&pair.route("draw"), &[("answer", "accept")]).await.redirect();
    assert_eq!([pair.state("winner").await, pair.state("ending").await], ["draw", "agreement"]);
    assert_eq!(pair.records().await, ["2 1 0 1 50% 0 1 13", "2 0 1 1 0% 0 0 –"]);
    assert_eq!(pair.black.get("/stats").await.text("#head-to-head tbody"), "friend 1 0 1");
    assert_eq!(pair.black.tally("easy").await, NO_GAMES);
}

#[tokio::test]
async fn each_player_sees_whether_the_other_is_connected() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await;
    let mut blacks = pair.black.watch(&pair.game).await;
    let _hidden_tab = pair.white.stream(&pair.route("events?peek=true")).await;
    assert!(pair.black.get(&pair.game).await.has("[data-presence=away]"));
    let whites = pair.white.watch(&pair.game).await;
    blacks.until("game", |page| page.has("[data-presence=connected]")).await;
    drop(whites);
    blacks.until("game", |page| page.has("[data-presence=away]")).await;
}

#[tokio::test]
async fn two_players_share_one_device_with_undo_and_no_statistics() {
    let app = TestApp::start();
    let device = app.visitor();
    let game = device.post("/games/local", &[]).await.redirect();
    let pair = Pair { black: device.clone(), white: device, game }.after("e6f6").await;
    pair.black.act(&pair.game, "undo", &[]).await.redirect();
    assert_eq!([pair.state("seat").await, pair.state("moves").await], ["both", "e6"]);
    let pair = pair.after(&WIPE_OUT[2..]).await;
    assert_eq!(pair.black.get(&pair.game).await.text("#status"), "Black wins");
    assert_eq!(app.number("SELECT count(*) FROM tallies").await, 0);
}

#[tokio::test]
async fn a_guest_who_signs_in_as_their_opponent_breaks_nothing_and_the_games_count_for_nobody() {
    let app = TestApp::start();
    let earlier = Pair::start(app.account("host").await, app.visitor(), "none").await.after(WIPE_OUT).await;
    let pair = Pair::start(earlier.black, earlier.white, "5+3").await.after(&WIPE_OUT[..4]).await;
    pair.white.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
    pair.white.sign_in("host", PASSWORD).await.redirect();
    assert_eq!(pair.state("seat").await, "both");
    let pair = pair.after(&WIPE_OUT[4..]).await;
    assert_eq!(pair.records().await, [NO_GAMES; 2]);
    assert_eq!(app.number("SELECT count(*) FROM rivalries").await, 0);
    assert_eq!(pair.black.get("/games").await.all(".game-card").len(), 2);
    assert_eq!(pair.black.get(&pair.game).await.text("#chat-lines bdi"), "hello");
}

#[tokio::test]
async fn a_guests_results_follow_them_into_the_opponents_head_to_head() {
    let app = TestApp::start();
    let first = Pair::start(app.account("host").await, app.account("friend").await, "none")
        .await
        .after(WIPE_OUT)
        .await;
    let second = Pair::start(first.black, app.visitor(), "none").await.after(WIPE_OUT).await;
    second.white.sign_in("friend", PASSWORD).await.redirect();
    assert_eq!(second.black.get("/stats").await.text("#head-to-head tbody"), "friend 2 0 0");
    assert_eq!(second.white.get("/stats").await.text("#head-to-head tbody"), "host 0 2 0");
}

#[tokio::test]
async fn a_shared_game_survives_a_deletion_without_the_name() {
    let app = TestApp::start();
    let pair =
        Pair::start(app.account("host").await, app.account("leaver").await, "3d").await.after("f5d6").await;
    pair.white.post(&pair.route("chat"), &[("text", "this is leaver")]).await.redirect();
    let open = pair
        .black
        .post("/challenges", &[("color", "black"), ("clock", "none"), ("opponent", "leaver")])
        .await
        .redirect();
    pair.white.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    assert_eq!([pair.state("moves").await, pair.state("winner").await], ["f5d6", "black"]);
    for path in [&pair.game, &open, "/games", "/stats", "/account/export"] {
        assert!(!pair.black.get(path).await.body.contains("leaver"), "{path}");
    }
    assert!(pair.records().await[0].starts_with("1 1 0 0"));
    assert_eq!(app.visitor().join(&open).await.status, 409);
}

#[tokio::test]
async fn without_scripts_a_move_is_confirmed_on_a_page_of_its_own() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    player.post("/settings", &[("confirm_moves", "true")]).await.redirect();
    assert!(player.get(&game).await.has("#board:not([method])"));
    assert!(
        player
            .get(&format!("{game}?revision=0&square=a1"))
            .await
            .text("#notice")
            .contains("a1 flips nothing")
    );
    let asked = player.get(&format!("{game}?revision=0&square=f5")).await;
    assert!(asked.has("#confirm-move[open] [method=post] [value=f5]") && asked.game("moves").is_empty());
}
