//! Pages whose sign-in at a proxy has ended.

use crate::chromium::*;
use crate::proxy::{Mode, Proxy, SIGN_IN_WORDS};
use crate::support::*;

#[tokio::test]
async fn a_page_that_loses_its_stream_reloads_into_the_sign_in() {
    let mut app = TestApp::with_stalled_bot();
    let (player, proxy) = (app.visitor(), Proxy::before(&app).await);
    let browser = Browser::at(&proxy.address, PHONE).await;
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    app.kill();
    browser.until_text("#connection", "Reconnecting").await;
    proxy.set(Mode::SignedOut);
    browser.until_text("body", SIGN_IN_WORDS).await;
}

#[tokio::test]
async fn so_does_one_whose_request_is_redirected_while_its_stream_lives_on() {
    let app = TestApp::start();
    let (pair, proxy) = (Pair::of_guests(&app, "none").await, Proxy::before(&app).await);
    let browser = Browser::at(&proxy.address, PHONE).await;
    browser.go_as(&pair.white, &pair.game).await;
    pair.after("f5").await;
    browser.until_moves("f5").await;
    proxy.set(Mode::SignedOut);
    browser.click("#show_moves").await;
    browser.until_text("body", SIGN_IN_WORDS).await;
}
