use serde_json::json;

use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

#[tokio::test]
async fn on_a_slow_link_the_disc_appears_before_the_answer() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    browser.set_network(false, 3000).await;
    let tap_twice = "($('[value=f5]').click(), $('[value=f5]').click(), getComputedStyle($('[value=f5]'), '::before').content)";
    assert_eq!(browser.eval(tap_twice).await, "\"\"");
    browser.until_moves("f5").await;
    assert!(!browser.has("[data-local-pending]").await);
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn a_move_that_cannot_be_sent_goes_away_and_the_page_catches_up_by_itself() {
    let mut app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game = player.start_game("easy", "black").await;
    browser.go_as(&player, &game).await;
    app.kill();
    browser.until_text("#connection", "Reconnecting").await;
    browser.tap("f5").await;
    browser.until_text("#notice", "Your move could not be sent").await;
    assert!(!browser.has("[data-local-disc]").await);
    app.resume_with(&[]);
    player.play(&game, "d3").await.redirect();
    browser.until_moves("d3").await;
    browser.until("$('#connection').textContent === ''").await;
}

#[tokio::test]
async fn it_works_with_javascript_off() {
    let app = TestApp::with(&[("REVERSI_BOT_DELAY_MS", "500")]);
    let browser = Browser::open(&app, DESKTOP).await;
    browser.devtools("Emulation.setScriptExecutionDisabled", json!({"value": true})).await;
    browser.go("/").await;
    browser.click("[value=new-game]").await;
    browser.click("#new-game .primary").await;
    browser.click(&square("f5")).await;
    browser.until("$('#game').dataset.moves.length === 4 && !window.htmx").await;
    browser.click("[value=menu]").await;
    browser.click("#menu [value=resign]").await;
    browser.click("#resign .danger").await;
    browser.until_text("#verdict", "You resigned").await;
}
