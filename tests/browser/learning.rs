use fantoccini::key::Key;

use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

#[tokio::test]
async fn from_a_lost_game_through_show_me_to_a_solved_puzzle() {
    let app = TestApp::start();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game = player.start_game("hard", "black").await;
    app.sql("UPDATE games SET seed = 1").await;
    player.play_out(&game).await;
    browser.go_as(&player, &game).await;
    browser.until_text("#verdict", "Bot wins").await;
    browser.click("#review").await;
    browser.until_shown("#summary").await;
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
    browser.click("#show-me").await;
    browser.until_shown("#show-played[aria-current]").await;
    browser.until_shown("[data-number='2'][data-disc] i").await;
    browser.until_shown("#show-best[aria-current]").await;
    browser.assert_accessible().await;
    browser.click("#hide-lines").await;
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

#[tokio::test]
async fn from_a_first_visit_through_the_first_lessons_into_a_coached_game() {
    let app = TestApp::start();
    let browser = Browser::open(&app, PHONE).await;
    browser.go("/").await;
    browser.click("#learn").await;
    browser.until_shown("#lessons").await;
    browser.assert_accessible().await;
    browser.click("#next-lesson").await;

    browser.click(&square("a1")).await;
    browser.until_text("#caption h2", "Nothing is trapped from a1.").await;
    browser.assert_accessible().await;
    for (index, answer) in ["d3", "c3", "d4", "c3", "a5", "e8", "h1", "h1", "h8"].into_iter().enumerate() {
        browser.until_shown("#puzzle[data-state=open]").await;
        browser.click(&square(answer)).await;
        browser.until_shown("#puzzle[data-state=solved]").await;
        if index == 0 {
            // A second tap must not turn a right answer into a wrong one.
            browser.click(&square("a1")).await;
            browser.assert_accessible().await;
            assert!(browser.has("#puzzle[data-state=solved]").await);
        }
        browser.click("#onward").await;
    }
    browser.until_shown("#puzzle[data-state=open]").await;
    browser.click(&square("d8")).await;
    browser.until_shown("#puzzle[data-state=missed] [data-number='2'][data-disc=white]").await;
    browser.click("#onward").await;
    browser.until_shown("#puzzle[data-state=open]").await;
    browser.click(&square("h8")).await;
    browser.click("#coached-game button").await;

    browser.until_shown("#game[data-coached][data-turn=black]").await;
    browser.click("#ask-hint button").await;
    browser.until_shown("#remark").await;
    browser.assert_accessible().await;
    browser.click("[data-mark=best]").await;
    browser.until("$('#game').dataset.moves.length === 4").await;
    browser.go("/lessons").await;
    assert_eq!(browser.eval("document.querySelectorAll('[data-finished]').length").await, 3);
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn a_coached_game_shows_what_would_flip_and_asks_before_a_blunder() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game =
        player.post("/games", &[("level", "easy"), ("color", "black"), ("coached", "true")]).await.redirect();
    app.set_moves(&game, "f5f6e6f4").await;
    browser.go_as(&player, &game).await;
    browser.click(&square("g7")).await;
    browser.until_shown("#remark.warning").await;
    browser.until_shown("[value=f6][data-local-flip]").await;
    browser.assert_accessible().await;
    browser.click("#think-again").await;
    browser.until("!$('#remark') && $('#game').dataset.moves === 'f5f6e6f4'").await;
    browser.click(&square("g7")).await;
    browser.click("#play-anyway button").await;
    browser.until("$('#game').dataset.moves === 'f5f6e6f4g7'").await;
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
