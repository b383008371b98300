//! Forms and switches on a slow or broken link, and what the page says of them.

use axum::http::StatusCode;
use serde_json::json;

use crate::chromium::*;
use crate::proxy::{Mode, Proxy, RELEASE};
use crate::support::*;

/// Taps a button, taps it again while the response is held up, and then lets the response through.
async fn tap_impatiently(browser: &Browser, proxy: &Proxy, selector: &str) {
    proxy.set(Mode::Slow);
    let again = format!("() => (button.click(), fetch('{RELEASE}'))");
    browser
        .eval(&format!("((button) => (button.click(), setTimeout({again}, 2000)))($({selector:?}))"))
        .await;
}

async fn until_posts(proxy: &Proxy, count: usize) {
    eventually("the form", async || (proxy.posts() == count).then_some(())).await;
}

#[tokio::test]
async fn a_plain_form_tapped_twice_is_sent_once() {
    let app = TestApp::start();
    let proxy = Proxy::before(&app).await;
    let browser = Browser::at(&proxy.address, PHONE).await;
    browser.go("/register").await;
    browser.fill("#username", "Zoë").await;
    browser.fill("#password", PASSWORD).await;
    tap_impatiently(&browser, &proxy, "main .primary").await;
    browser.until_text(".account", "Zoë").await;
    assert_eq!(proxy.posts(), 1);

    browser.go("/account").await;
    browser.fill("#current", PASSWORD).await;
    browser.fill("#new", "sixty-four squares").await;
    tap_impatiently(&browser, &proxy, "[action$=password] button").await;
    browser.until_text("body", "Your password is changed").await;
    browser.until_text(".account", "Zoë").await;
    assert_eq!(proxy.posts(), 2);
}

#[tokio::test]
async fn a_form_works_again_after_back_or_a_response_that_leaves_the_page_in_place() {
    let app = TestApp::start();
    let proxy = Proxy::before(&app).await;
    let browser = Browser::at(&proxy.address, PHONE).await;
    // The response has another address, and so an entry of its own in the history.
    browser.go("/import?first").await;
    browser.fill("#text", "no game").await;
    browser.eval("(window.timers = [], void (setTimeout = (run) => timers.push(run)))").await;
    browser.click("main .primary").await;
    browser.until("!window.timers").await;
    browser.client.back().await.unwrap();
    browser.until("window.timers").await;

    // To the page, this is the same as a download.
    proxy.set(Mode::Answer(StatusCode::NO_CONTENT));
    browser.click("main .primary").await;
    until_posts(&proxy, 2).await;
    assert!(browser.has("form[data-local-sending]").await);
    browser.eval("timers.forEach((run) => run())").await;
    browser.click("main .primary").await;
    until_posts(&proxy, 3).await;
}

#[tokio::test]
async fn resigning_twice_is_not_refused_the_second_time() {
    let app = TestApp::with_stalled_bot();
    let (player, proxy) = (app.visitor(), Proxy::before(&app).await);
    let browser = Browser::at(&proxy.address, PHONE).await;
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    browser.eval("(window.done = 0, document.addEventListener('htmx:finally:request', () => done++))").await;
    browser.eval("($('#resign .danger').click(), $('#resign .danger').click())").await;
    browser.until("done > 0 && $('#results') && !$('.htmx-request')").await;
    assert_eq!((proxy.posts(), browser.eval("$('#notice').textContent").await), (1, json!("")));
}

#[tokio::test]
async fn a_switch_goes_back_if_it_was_not_saved_and_says_so_over_the_menu() {
    let app = TestApp::with_stalled_bot();
    let (player, proxy) = (app.visitor(), Proxy::before(&app).await);
    let browser = Browser::at(&proxy.address, PHONE).await;
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    browser.set_network(true, 0).await;
    browser.click("#show_moves").await;
    browser.until_text("#notice", "could not be reached").await;
    assert!(browser.has("#show_moves[aria-checked=true][value=false]").await);

    browser.set_network(false, 0).await;
    proxy.set(Mode::Answer(StatusCode::BAD_GATEWAY));
    browser.click("[value=menu]").await;
    browser.eval("$('#notice').replaceChildren()").await;
    browser.click("#sound").await;
    browser.until_text("#menu #notice", "could not be reached").await;
    assert!(browser.has("#sound[aria-checked=true]").await);
}

#[tokio::test]
async fn a_switch_can_be_switched_back_before_the_response() {
    let app = TestApp::with_stalled_bot();
    let (player, proxy) = (app.visitor(), Proxy::before(&app).await);
    let (browser, game) =
        (Browser::at(&proxy.address, PHONE).await, player.start_game("easy", "black").await);
    browser.go_as(&player, &game).await;
    proxy.set(Mode::Slow);
    for on in [false, true] {
        browser.click("#show_moves").await;
        assert!(browser.has(&format!("#show_moves[aria-checked={on}]")).await);
    }
    proxy.set(Mode::Forward);
    until_posts(&proxy, 2).await;
    browser.until("$('#show_moves[aria-checked=true]') && !$('.htmx-request')").await;
    assert!(player.get(&game).await.has("#show_moves[aria-checked=true]"));
}

#[tokio::test]
async fn a_notice_from_the_server_goes_away() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let illegal_move = format!("{}?square=a1", player.start_game("easy", "black").await);
    assert_ne!(player.get(&illegal_move).await.text("#notice"), "");
    browser.go_as(&player, &illegal_move).await;
    browser.until("$('#notice').textContent === ''").await;
}

#[tokio::test]
async fn a_success_has_a_tick_which_a_later_refusal_does_not_inherit() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    browser.eval("Object.assign($('#notice'), {className: 'notice done', textContent: 'Saved.'})").await;
    let has_tick = "getComputedStyle($('#notice'), '::before').content !== 'none'";
    assert_eq!(browser.eval(has_tick).await, true);
    browser.assert_accessible().await;
    browser.tap("a1").await;
    browser.tap("a2").await;
    browser.until_text("#notice", "must trap").await;
    assert_eq!(browser.eval(has_tick).await, false);
}
