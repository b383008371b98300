use crate::support::*;

/// Black's next move in `BLACK_BLUNDERS` is g7.
const BEFORE_THE_BLUNDER: &str = "f5f6e6f4";

async fn game_at_the_blunder(app: &TestApp, player: &User, coached: &str) -> String {
    let game = player
        .post("/games", &[("level", "hard"), ("color", "black"), ("coached", coached)])
        .await
        .redirect();
    app.set_moves(&game, BEFORE_THE_BLUNDER).await;
    game
}

#[tokio::test]
async fn a_hint_has_a_reason_and_each_move_says_what_it_would_flip() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = game_at_the_blunder(&app, &player, "true").await;
    assert_eq!(player.get(&game).await.attributes("[value=g7]", "data-flips"), ["f6"]);
    let hinted = player.follow(&player.act(&game, "hint", &[]).await).await;
    let best = hinted.attributes("[data-legal][data-mark=best]", "value").remove(0);
    assert!(hinted.text("#remark").contains(&best) && hinted.game("moves") == BEFORE_THE_BLUNDER);
    assert_eq!(player.post(&format!("{game}/hint"), &[("revision", "99")]).await.status, 409);
}

#[tokio::test]
async fn a_blunder_is_questioned_and_can_be_played_anyway() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = game_at_the_blunder(&app, &player, "true").await;
    let asked =
        player.follow(&player.submit(&player.get(&game).await, "#board", &[("square", "g7")]).await).await;
    assert!(asked.text("#remark").contains("corner at h8") && asked.game("moves") == BEFORE_THE_BLUNDER);
    player.submit(&asked, "#play-anyway", &[("square", "g7")]).await.redirect();
    assert_eq!(player.get(&game).await.game("moves"), format!("{BEFORE_THE_BLUNDER}g7"));
}

#[tokio::test]
async fn undo_has_no_limit_and_the_game_counts_for_nothing() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = game_at_the_blunder(&app, &player, "true").await;
    for _ in 0..5 {
        player.play(&game, "g7").await.redirect();
        player.act(&game, "undo", &[]).await.redirect();
    }
    player.act(&game, "resign", &[]).await.redirect();
    assert_eq!(player.tally("hard").await, "0 0 0 0 – 0 0 –");
}

#[tokio::test]
async fn other_games_have_none_of_this() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = game_at_the_blunder(&app, &player, "false").await;
    let page = player.get(&game).await;
    assert!(!page.has("#board [data-flips]") && !page.has("#ask-hint"));
    player.act(&game, "hint", &[]).await.assert_refused(422, "coached game");
    player.act(&game, "moves", &[("square", "g7"), ("warn", "true")]).await.redirect();
    assert_eq!(player.get(&game).await.game("moves"), format!("{BEFORE_THE_BLUNDER}g7"));
}
