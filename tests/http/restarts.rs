use crate::support::*;

#[tokio::test]
async fn after_a_kill_the_move_is_there_and_the_computer_answers_it() {
    let mut app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("crazy", "black").await;
    player.play(&game, "f5").await.redirect();
    app.kill();
    app.resume_with(&[("REVERSI_BOT_DELAY_MS", "0")]);
    // Asking the database shows that no visit to the game is needed to wake the computer.
    eventually("the reply", async || {
        (app.number("SELECT length(moves) FROM games").await == 4).then_some(())
    })
    .await;
    let page = player.get(&game).await;
    assert!(page.game("moves").starts_with("f5"));
    assert_eq!([page.game("turn"), page.game("seat")], ["black", "black"]);
}
