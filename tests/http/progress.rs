use crate::support::*;

#[tokio::test]
async fn progress_shows_strength_losses_and_habits_to_the_player_alone() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    assert!(player.get("/progress").await.has(".empty #first-game"));
    let mut review = String::new();
    for _ in 0..2 {
        review = player.lose_by_blunders(&app).await;
        player.review(&review).await;
    }
    let page = player.get("/progress").await;
    let lost: u32 = player.get(&review).await.text("[data-total-loss=black]").parse().unwrap();
    assert!(page.text("[data-phase=opening] b").parse::<u32>().unwrap().abs_diff(lost) <= 3);
    assert!(!page.has("[data-phase=ending]") && page.text("#accuracy p").contains("last 2 games"));
    let habit = page.attributes("[data-idea=danger-squares] a", "href");
    assert!(habit[0].starts_with(&review));
    assert_eq!(habit[1..], ["/lessons/danger-squares", "/practice?idea=danger-squares"]);
    assert!(page.text("#strength p").contains("Easy is the first level"));
    assert!(app.account("other").await.get("/progress").await.has(".empty"));
}

#[tokio::test]
async fn wins_raise_the_strength_and_coached_games_are_left_out() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let coached = [("level", "easy"), ("color", "black"), ("coached", "true")];
    let game = player.post("/games", &coached).await.redirect();
    app.set_moves(&game, BLACK_BLUNDERS).await;
    player.act(&game, "resign", &[]).await.redirect();
    player.review(&format!("{game}/review")).await;
    assert!(player.get("/progress").await.has(".empty"));

    for _ in 0..3 {
        player.lose_by_blunders(&app).await;
    }
    for _ in 0..4 {
        app.win(&player, "hard").await;
    }
    let page = player.get("/progress").await;
    assert!(page.text("#strength p").contains("That is up"), "{}", page.text("#strength"));
    assert_eq!(page.attributes("#strength polyline", "points")[0].split_whitespace().count(), 7);
}
