use fantoccini::key::Key;

use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

#[tokio::test]
async fn from_a_lost_game_through_its_review_to_a_puzzle_made_from_it() {
    let app = TestApp::start();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game = player.start_game("hard", "black").await;
    app.sql("UPDATE games SET seed = 1").await;
    player.play_out(&game).await;
    browser.go_as(&player, &game).await;
    browser.until_text("#verdict", "Bot wins").await;
    browser.click("#review").await;
    browser.until_shown("#progress").await;
    while browser.has("#progress").await {
        // Each step has its own patience, since the whole may take long on a busy machine.
        let done = browser.eval("$('progress')?.value ?? null").await;
        browser.until(&format!("$('progress')?.value !== {done}")).await;
    }
    browser.assert_accessible().await;

    browser.click("#next").await;
    browser.until("location.search === '?move=1'").await;
    browser.client.active_element().await.unwrap().send_keys(&Key::Right.repeat(3)).await.unwrap();
    browser.until("location.search === '?move=4'").await;
    browser.click("#graph a:nth-of-type(11)").await;
    browser.until("location.search === '?move=10'").await;
    browser.click("#black-mistakes a").await;
    browser.click("[data-mark=best]:has(b)").await;
    browser.until("location.search.includes('&line=')").await;
    browser.click("#return").await;
    browser.until_shown("[data-mark=mistake]").await;
    browser.click("[value=export]").await;
    browser.click("[data-copy]").await;
    browser.until_text("[data-copy]", "Copied").await;
    browser.key(Key::Escape).await;

    browser.click("#practise").await;
    browser.until_shown("#puzzle").await;
    browser.assert_accessible().await;
    let ply = app.number("SELECT ply FROM puzzles ORDER BY id").await;
    let best = player
        .get(&format!("{game}/review?move={ply}"))
        .await
        .attributes("[data-mark=best]", "value")
        .remove(0);
    browser.click(&square(&best)).await;
    browser.until_shown("#puzzle[data-state=solved]").await;
    browser.assert_accessible().await;
    browser.assert_no_console_errors().await;
}

/// Counts the calls of `replaceState`, and throws at the first, as Safari does at the 101st.
const FAILING_HISTORY: &str = "((replace) => {
    window.calls = [];
    history.replaceState = (...parts) => {
        if (calls.push(performance.now()) === 1) throw new DOMException('Too often', 'SecurityError');
        replace(...parts);
    };
})(history.replaceState.bind(history))";

#[tokio::test]
async fn a_review_changes_its_address_sparingly_and_goes_on_when_it_may_not() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let review = format!("{}/review?move=0", app.win(&player, "easy").await);
    browser.go_as(&player, &review).await;
    browser.eval(FAILING_HISTORY).await;
    browser.client.active_element().await.unwrap().send_keys(&Key::Right.repeat(8)).await.unwrap();
    browser.until("location.search === '?move=8' && $('#review').dataset.moves.length === 16").await;
    assert_eq!(browser.eval("calls.slice(1).every((time, index) => time - calls[index] > 300)").await, true);
}
