use fantoccini::key::Key;
use reversi_rules::Record;
use serde_json::json;

use crate::chromium::*;
use crate::gestures::square;
use crate::people::MANY_PASSES;
use crate::support::*;

/// Notes every scripted animation as `[square or id, delay, start time, end time, discs on the board]`.
const RECORD_ANIMATIONS: &str = "((animate) => {
    window.animations = [];
    Element.prototype.animate = function (frames, timing) {
        const [now, delay] = [performance.now(), timing.delay ?? 0];
        const ply = document.querySelectorAll('#board [data-disc]').length;
        if (timing.pseudoElement !== '::after') animations.push([timing.id ?? this.value, delay, now, now + delay + timing.duration, ply]);
        return animate.call(this, frames, timing);
    };
})(Element.prototype.animate)";

pub async fn at_a_new_game(app: &TestApp, color: &str, moves: &str) -> Browser {
    let (player, browser) = (app.visitor(), Browser::open(app, PHONE).await);
    let game = player.start_game("easy", color).await;
    app.set_moves(&game, moves).await;
    browser.go_as(&player, &game).await;
    browser.eval(RECORD_ANIMATIONS).await;
    browser
}

#[tokio::test]
async fn a_whole_game_by_touch_from_the_dialog_to_play_again() {
    let app = TestApp::start();
    let browser = Browser::open(&app, PHONE).await;
    browser.go("/").await;
    assert_eq!(browser.eval("isSecureContext").await, false);
    browser.click("[value=new-game]").await;
    browser.click("#new-game [value=medium]").await;
    browser.click("#new-game [value=white]").await;
    browser.click("#new-game .primary").await;
    while let Some(name) = browser.next_move().await {
        browser.tap(&name).await;
    }
    browser.until_shown("#results").await;
    browser.until_text("#results [data-level=medium] [data-stat=games]", "1").await;
    browser.assert_accessible().await;
    let lit = "[...new Set([...document.querySelectorAll('#board [data-disc]')]
        .filter((disc) => getComputedStyle(disc, '::before').boxShadow.includes('255, 212, 94'))
        .map((disc) => disc.dataset.disc))].join() || 'draw'";
    assert_eq!(browser.eval(lit).await, browser.game("winner").await);
    browser.click("#results .primary").await;
    browser.until("$('#game').dataset.status === 'playing' && $('#game').dataset.seat === 'white'").await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn a_whole_game_by_keyboard_with_reduced_motion() {
    let app = TestApp::start();
    let browser = at_a_new_game(&app, "black", "").await;
    browser.prefer("prefers-reduced-motion", "reduce").await;
    browser.key(Key::Tab).await;
    browser.key(Key::Tab).await;
    browser.play_by_keys("f5").await;
    browser.until_text("#announcer", "You played f5, flipping 1.").await;
    browser.until_text("#announcer", "Bot played").await;
    while let Some(name) = browser.next_move().await {
        browser.play_by_keys(&name).await;
    }
    browser.until("$('#announcer').textContent.includes($('#verdict').textContent)").await;
    assert_eq!(browser.eval("animations").await, json!([]));
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn press_and_slide_aims_places_and_cancels() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "black", "").await;
    browser.press(&square("d3")).await;
    browser.until_shown("[value=d3][data-local-ghost]").await;
    browser.slide_to("#status").await;
    browser.until("!$('[data-local-ghost]')").await;
    browser.lift().await;
    assert!(!browser.has("[data-local-pending]").await);

    browser.press(&square("a1")).await;
    assert!(!browser.has("[data-local-ghost]").await);
    browser.slide_to(&square("e6")).await;
    browser.until_shown("[value=e6][data-local-ghost]").await;
    browser.lift().await;
    browser.until_moves("e6").await;
    assert!(browser.has("[value=e6][data-latest]").await);
    assert_eq!(browser.eval("[scrollY, visualViewport.scale]").await, json!([0, 1]));
    browser.click("#undo button").await;
    browser.until_moves("").await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn an_illegal_square_shakes_and_the_dots_can_be_hidden() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "black", "").await;
    browser.tap("a1").await;
    browser.until("animations[0][0] === 'shake'").await;
    browser.until_text("#notice", "a1 is not a legal move. A move must trap").await;
    browser.tap("d4").await;
    browser.until_text("#notice", "d4 already has a disc.").await;
    assert_eq!(browser.game("moves").await, "");
    let dotted = "getComputedStyle($('[value=f5]')).backgroundImage !== 'none'";
    browser.until(dotted).await;
    browser.click("#show_moves").await;
    browser.until(&format!("!({dotted}) && $('#show_moves').value === 'true'")).await;
    browser.client.refresh().await.unwrap();
    assert_eq!(browser.eval(dotted).await, false);
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn discs_flip_outward_and_a_pass_is_announced() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "white", BEFORE_BLACKS_PASS).await;
    browser.tap("c1").await;
    browser.until_text("#pass", "Bot passes").await;
    browser.until_text("#announcer", "Bot passes").await;
    browser.assert_no_console_errors().await;

    let browser = at_a_new_game(&app, "black", BEFORE_THE_WIPE_OUT).await;
    browser.tap("c5").await;
    browser.until("animations.length > 0").await;
    let delay = |name: &str| format!("animations.find((a) => a[0] === '{name}')[1]");
    browser.until(&format!("{} < {} && {1} < {}", delay("d5"), delay("e5"), delay("f5"))).await;
}

#[tokio::test]
async fn nothing_moves_behind_the_menu_and_then_each_ply_and_pass_is_shown_in_turn() {
    let app = TestApp::with_stalled_bot();
    let plies: Vec<_> = MANY_PASSES.parse::<Record>().unwrap().plies().collect();
    let first = plies.windows(2).position(|two| two.iter().all(|ply| ply.forces_pass())).unwrap();
    let (before, after) = (&MANY_PASSES[..first * 2], &MANY_PASSES[..(first + 3) * 2]);
    let browser = at_a_new_game(&app, "white", before).await;
    browser.click("[value=menu]").await;
    browser.assert_accessible().await;
    app.set_moves(&browser.path().await, after).await;
    let received = "import($('[src*=main]').src.replace('main', 'playback')).then((playback) => playback.latestVersion())";
    let version = app.number("SELECT version FROM games").await;
    eventually("the snapshot", async || {
        (browser.eval(received).await.as_i64() >= Some(version)).then_some(())
    })
    .await;
    assert_eq!(browser.game("moves").await, before);
    assert_eq!(browser.eval("animations").await, json!([]));

    browser.click("#menu .primary").await;
    browser.until_moves(after).await;
    browser.until_text("#announcer", "No move – you pass (2 in a row)").await;
    let overlaps =
        "animations.some((a, i) => animations.slice(0, i).some((b) => a[4] > b[4] && a[2] < b[3] - 5))";
    assert_eq!(browser.eval(overlaps).await, false);
}

#[tokio::test]
async fn resigning_from_the_menu_shows_the_results() {
    let app = TestApp::with_stalled_bot();
    let browser = at_a_new_game(&app, "black", "").await;
    browser.click("[value=menu]").await;
    browser.click("#sound").await;
    browser.until("$('#sound').value === 'true'").await;
    browser.click("#menu [value=resign]").await;
    browser.click("#resign .danger").await;
    browser.until_text("#verdict", "You resigned").await;
    browser.until_text("#results [data-stat=losses]", "1").await;
    browser.assert_no_console_errors().await;
}
