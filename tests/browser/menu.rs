//! The game's menu and results, as they come and go under a finger.

use serde_json::json;

use crate::chromium::*;
use crate::playing::at_a_new_game;
use crate::support::*;

async fn assert_menu_is_of_a_finished_game(browser: &Browser) {
    browser.click("[value=menu]").await;
    let shown = browser.eval("$('#menu').innerText").await.to_string();
    assert!(shown.contains("Back to the game"), "{shown}");
    assert!(["Paused", "Resign", "Discard"].iter().all(|words| !shown.contains(words)), "{shown}");
}

#[tokio::test]
async fn a_game_that_ends_behind_the_menu_is_no_longer_paused_or_discarded() {
    let mut app = TestApp::with_stalled_bot();
    let record = game_reaching(|position| position.empty().len() == 1 && !position.legal_moves().is_empty());
    let color = (!record.position().turn()).to_string();
    let browser = at_a_new_game(&app, &color, &record.to_string()).await;
    browser.click("[value=menu]").await;
    browser.until_text("#menu h2", "Paused").await;
    browser.click("#menu [value=discard]").await;
    browser.until_shown("#discard").await;
    app.kill();
    app.resume_with(&[("REVERSI_BOT_DELAY_MS", "0")]);
    browser.until("$('#results') && !$('dialog[open]')").await;
    assert_menu_is_of_a_finished_game(&browser).await;
    browser.client.refresh().await.unwrap();
    assert_menu_is_of_a_finished_game(&browser).await;
}

#[tokio::test]
async fn the_results_take_no_tap_until_they_can_be_seen() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "black", BEFORE_THE_WIPE_OUT).await;
    browser.devtools("Animation.setPlaybackRate", json!({"playbackRate": 0})).await;
    browser.tap("c5").await;
    browser.until("$('#results')").await;
    let takes_a_tap_at = async |milliseconds: u32| {
        let seek = format!("document.getAnimations().forEach((a) => (a.currentTime = {milliseconds}))");
        let hit = "((r) => document.elementFromPoint(r.x + 20, r.y + 10))($('#results .primary').getBoundingClientRect())";
        browser.eval(&format!("({seek}, Boolean({hit}?.closest('#results')))")).await == true
    };
    assert!(!takes_a_tap_at(600).await && !takes_a_tap_at(1320).await);
    assert!(takes_a_tap_at(5000).await);
}

#[tokio::test]
async fn a_double_tap_opens_the_menu_and_closes_it_and_does_no_more() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "black", "").await;
    browser.double_tap("[value=menu]").await;
    assert!(browser.has("#menu[open]").await);

    browser.eval("$('#board').addEventListener('pointerdown', () => (window.boardWasPressed = true))").await;
    browser.double_tap("#menu .primary").await;
    assert_eq!(browser.eval("[$('#menu').open, 'boardWasPressed' in window]").await, json!([false, false]));
}
