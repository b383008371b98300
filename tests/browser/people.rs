use fantoccini::key::Key;

use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

/// White passes nine times.
pub const MANY_PASSES: &str =
    "f5d6c3d3e3b2c4c5a1c2b1d2c1d1e1a2a3f6b3f4e2f1g1f2f3g2g4h3h1g5g3e6d7h2h4h5b4a4b5f7g6e7g7h6f8h7h8g8e8d8";

#[tokio::test]
async fn two_people_and_a_spectator_from_invitation_to_rematch() {
    let app = TestApp::start();
    let (host, friend) = (Browser::open(&app, PHONE).await, Browser::open(&app, PHONE).await);
    let spectator = Browser::open(&app, DESKTOP).await;
    for browser in [&host, &friend, &spectator] {
        browser.prefer("prefers-reduced-motion", "reduce").await;
    }
    host.go("/").await;
    host.click("[value=challenge]").await;
    host.eval("$('#clock').value = '20+0'").await;
    host.click("#challenge [value=black]").await;
    host.assert_accessible().await;
    host.click("#challenge .primary").await;
    host.click("[data-copy]").await;
    host.until_text("[data-copy]", "Copied").await;
    host.assert_accessible().await;
    let link = host.eval("$('#link').value").await;
    for browser in [&friend, &spectator] {
        browser.client.goto(link.as_str().unwrap()).await.unwrap();
    }
    friend.fill("#guest-name", "Zoë").await;
    friend.click("#invitation .primary").await;
    host.until("document.title.startsWith('Your turn') && $('[data-presence=connected]')").await;

    let record: reversi_rules::Record = MANY_PASSES.parse().unwrap();
    for (number, ply) in record.plies().enumerate() {
        let mover = if ply.color() == reversi_rules::Color::Black { &host } else { &friend };
        mover
            .until(&format!("$('#game').dataset.moves.length === {} && $('[data-legal]')", number * 2))
            .await;
        if number == 10 {
            friend.set_network(true, 0).await;
            friend.until_text("#connection", "Reconnecting").await;
            host.until_shown("[data-presence=away]").await;
        }
        mover.tap(&ply.square.to_string()).await;
        if number == 10 {
            spectator.until_moves(&MANY_PASSES[..22]).await;
            assert_eq!(friend.game("moves").await, MANY_PASSES[..20]);
            friend.console_errors().await;
            friend.set_network(false, 0).await;
        }
    }
    friend.until_text("#announcer", "No move – you pass").await;
    host.until_text("#announcer", "Zoë (guest) passes").await;
    spectator.until_text("#verdict", "Black wins").await;

    host.click("#rematch button").await;
    friend.until_shown("#offer-rematch").await;
    friend.assert_accessible().await;
    friend.click("#offer-rematch [value=accept]").await;
    host.until("$('#game').dataset.seat === 'white'").await;
    friend.until("$('#game').dataset.seat === 'black'").await;
    assert_eq!(host.path().await, friend.path().await);
    spectator.until_shown("#next-game").await;
    host.assert_no_console_errors().await;
    spectator.assert_no_console_errors().await;
}

#[tokio::test]
async fn an_incoming_move_disturbs_neither_a_half_typed_line_nor_a_finger() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::open(&app, PHONE).await);
    browser.go_as(&pair.white, &pair.game).await;
    browser.click("#chat-button").await;
    browser.fill("#say input", "<b>good ").await;
    pair.black.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
    let pair = pair.after("f5").await;
    browser.until("$('.theirs') && $('#game').dataset.moves === 'f5'").await;
    browser.assert_accessible().await;
    browser.client.active_element().await.unwrap().send_keys("luck").await.unwrap();
    browser.key(Key::Enter).await;
    browser.until("$('.own bdi').textContent === '<b>good luck' && $('#say input').value === ''").await;
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    browser.until_text("#notice", "offers a draw").await;
    browser.click(".chat-closer button").await;

    let pair = pair.after("d6").await;
    browser.until_moves("f5d6").await;
    browser.press(&square("h8")).await;
    pair.after("c3").await;
    browser.until_moves("f5d6c3").await;
    browser.slide_to(&square("d3")).await;
    browser.lift().await;
    browser.until_moves("f5d6c3d3").await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn clocks_ignore_the_devices_date_and_warn_and_moves_can_be_confirmed() {
    let app = TestApp::start();
    let browser = Browser::open(&app, PHONE).await;
    let pair = Pair::of_guests(&app, "5+0").await.after("f5d6").await;
    browser.go_as(&pair.black, &pair.game).await;
    browser.eval("((now) => (Date.now = () => now() + 3_600_000))(Date.now)").await;
    let shown = browser.eval("$('#black-clock').textContent").await;
    let counted_down = format!("((face) => face < {shown} && face > '3:00')($('#black-clock').textContent)");
    browser.until(&format!("{counted_down} && $('#white-clock').textContent === '5:00'")).await;
    assert!(!browser.has("[data-local-low]").await);
    app.sql("UPDATE games SET black_ms = black_ms - 265000, version = version + 1").await;
    browser.until_shown("#black-clock[data-local-low]").await;

    browser.click("[value=menu]").await;
    browser.click("#confirm_moves").await;
    browser.click("#menu .primary").await;
    for name in ["c4", "c3"] {
        browser.tap(name).await;
        browser.until_shown(&format!("[value={name}][data-local-chosen]")).await;
    }
    assert_eq!(pair.state("moves").await, "f5d6");
    browser.tap("c3").await;
    browser.until_moves("f5d6c3").await;
}

#[tokio::test]
async fn a_hidden_tabs_title_says_when_it_is_your_turn() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::open(&app, DESKTOP).await);
    browser.go_as(&pair.white, &pair.game).await;
    let mut blacks = pair.black.watch(&pair.game).await;
    blacks.until("game", |page| page.has("[data-presence=connected]")).await;
    browser.open_tab().await;
    blacks.until("game", |page| page.has("[data-presence=away]")).await;
    pair.after("f5").await;
    browser.until_any_title("Your turn").await;
}

#[tokio::test]
async fn a_hidden_tab_goes_on_to_the_rematch_only_once_it_is_seen() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "5+0").await, Browser::open(&app, DESKTOP).await);
    pair.black.act(&pair.game, "resign", &[]).await.redirect();
    browser.go_as(&pair.white, &pair.game).await;
    browser.click("#rematch button").await;
    browser.until_text("#rematch", "offered").await;
    let first_tab = browser.client.window().await.unwrap();
    browser.open_tab().await;
    let rematch = pair.black.post(&pair.route("rematch"), &[]).await.redirect();
    browser.until_any_title("Rematch accepted").await;
    assert!(!pair.black.get(&rematch).await.has("#first-move-clock"));
    browser.client.switch_to_window(first_tab).await.unwrap();
    browser.until_shown("#first-move-clock").await;
    assert_eq!(browser.path().await, rematch);
}
