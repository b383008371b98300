use fantoccini::key::Key;
use reversi_rules::{Color, Square};

use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

#[tokio::test]
async fn a_position_is_set_up_solved_and_opened_by_a_stranger() {
    let app = TestApp::start();
    let position = game_reaching(|position| position.empty().len() == 16).position();
    let browser = Browser::open(&app, PHONE).await;
    browser.go("/analysis").await;
    browser.assert_accessible().await;
    browser.click("#set-up").await;
    browser.click("#clear").await;
    browser.until("$('#editor') && !$('#board [data-disc]')").await;
    for color in Color::ALL {
        browser.click(&format!("[name=brush][value={color}]")).await;
        for disc in position.discs(color) {
            browser.click(&square(&Square::to_string(&disc))).await;
        }
    }
    browser.click(&format!("[name=turn][value={}]", position.turn())).await;
    browser.assert_accessible().await;
    browser.click("#done").await;
    browser.until_shown("#engine[data-exact=true]").await;
    assert_eq!(
        browser.eval("new URLSearchParams(location.search).get('position')").await,
        position.to_string()
    );
    let verdict = browser.eval("$('#verdict').textContent").await;

    browser.click("[data-mark=best]").await;
    browser.until("new URLSearchParams(location.search).get('moves')?.length === 2").await;
    let link = browser.eval("location.pathname + location.search").await;
    let stranger = Browser::open(&app, PHONE).await;
    stranger.go(link.as_str().unwrap()).await;
    stranger.until_text("#verdict", verdict.as_str().unwrap()).await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn quick_taps_on_a_slow_link_branch_and_a_comment_outlasts_the_search() {
    let app = TestApp::start();
    let browser = Browser::open(&app, PHONE).await;
    browser.go("/analysis").await;
    browser.set_network(false, 300).await;
    for target in [&square("f5"), &square("d6"), "#previous", &square("f6"), "#turn-board"] {
        browser.click(target).await;
    }
    browser.until("location.search === '?moves=f5f6&lines=f5d6.1f6&turned=true'").await;
    browser
        .until("$('[value=h8]').getBoundingClientRect().top < $('[value=a1]').getBoundingClientRect().top")
        .await;
    browser.key(Key::Left).await;
    browser.until("$('#analysis').dataset.moves === 'f5' && $('#notice').textContent === ''").await;
    browser.set_network(false, 0).await;

    browser.click("#keep summary").await;
    browser.click("#save-study button").await;
    browser.until_shown("#notes").await;
    browser.click("#deeper").await;
    browser.until_text("#deeper", "Stop").await;
    browser.fill("#notes textarea", "Usual").await;
    let depth = browser.eval("Number($('#engine').dataset.depth)").await;
    browser.until(&format!("$('#engine').dataset.depth > {depth}")).await;
    browser.click("#save").await;
    browser.until_text(".comment", "Usual").await;
    browser.assert_accessible().await;
}
