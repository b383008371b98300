//! The adaptive opponent, and the ladder of levels.

use crate::support::*;

async fn opponent_in(player: &User, game: &str) -> String {
    player.get(game).await.text(".side[data-color=white] b")
}

#[tokio::test]
async fn it_adapts_between_games_and_never_within_one() {
    let app = TestApp::with_stalled_bot();
    let player = app.account("player").await;
    let unfinished = player.start_game("adaptive", "black").await;
    let won = app.win(&player, "adaptive").await;
    assert!(player.get(&won).await.text("#adaptation").contains("up to strength 7"));
    assert_eq!(opponent_in(&player, &unfinished).await, "Adaptive bot 3");

    let lost = player.submit(&player.get(&won).await, "#results form[action='/games']", &[]).await.redirect();
    assert_eq!(opponent_in(&player, &lost).await, "Adaptive bot 7");
    player.act(&lost, "resign", &[]).await.redirect();
    assert_eq!(player.tally("adaptive").await, "2 1 1 0 50% 0 1 13");
    assert_eq!(player.tally("easy").await, "0 0 0 0 – 0 0 –");

    let data: serde_json::Value = serde_json::from_str(&player.get("/account/export").await.body).unwrap();
    assert_eq!(data["games"][2]["white"], serde_json::json!({"level": "adaptive", "strength": 7}));
}

#[tokio::test]
async fn a_game_with_help_does_not_move_it() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    for help in [("coached", "true"), ("handicap", "4")] {
        let game = player.post("/games", &[("level", "adaptive"), ("color", "black"), help]).await.redirect();
        player.act(&game, "resign", &[]).await.redirect();
        assert!(!player.get(&game).await.has("#adaptation"));
    }
    assert_eq!(opponent_in(&player, &player.start_game("adaptive", "black").await).await, "Adaptive bot 3");
}

#[tokio::test]
async fn it_plays_a_whole_game_and_follows_a_guest_into_their_account() {
    let app = TestApp::start();
    app.account("player").await;
    let guest = app.visitor();
    let game = guest.start_game("adaptive", "white").await;
    assert_eq!(guest.play_out(&game).await.game("ending"), "discs");
    let next = guest.get(&game).await.text("#adaptation");
    guest.sign_in("player", PASSWORD).await.redirect();
    assert_eq!(guest.get(&game).await.text("#adaptation"), next);
}

#[tokio::test]
async fn the_ladder_shows_what_is_beaten_and_what_to_try_next() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let rungs = async |mark| player.get("/").await.attributes(&format!("[data-rung={mark}] input"), "value");
    assert_eq!(rungs("next").await, ["easy"]);
    app.win(&player, "easy").await;
    app.win(&player, "medium").await;
    assert_eq!(rungs("beaten").await, ["easy", "medium"]);
    assert_eq!(rungs("next").await, ["hard"]);
}
