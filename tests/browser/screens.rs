//! Small screens, large text, notches and older browsers.

use fantoccini::key::Key;
use serde_json::json;

use crate::chromium::*;
use crate::support::*;

const NARROW: (u16, u16) = (320, 568);
/// What Safari leaves of an iPhone 8's screen, each way up.
const SHORT: (u16, u16) = (375, 553);
const SHORT_SIDEWAYS: (u16, u16) = (667, 331);

const USUAL_TEXT: u8 = 16;
const LARGE_TEXT: u8 = 24;

const TIGHT_FITS: [((u16, u16), u8); 5] = [
    (NARROW, USUAL_TEXT),
    (SHORT, USUAL_TEXT),
    (SHORT_SIDEWAYS, USUAL_TEXT),
    (PHONE, LARGE_TEXT),
    (SHORT_SIDEWAYS, LARGE_TEXT),
];

/// Takes a selector and the safe area. Lists the elements that leave the area, spill their content, or overlap.
const LAYOUT_FAULTS: &str = "((selector, safe) => {
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const name = (element) => element.id || element.textContent.trim() || element.outerHTML;
    if (shown.length === 0) return ['nothing is shown'];
    return shown.flatMap((element, index) => {
        const a = element.getBoundingClientRect();
        const overlaps = (b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const faults = shown.slice(0, index).filter((other) => overlaps(other.getBoundingClientRect())).map((other) => `overlaps ${name(other)}`);
        if (a.left < safe.left - 1 || a.right > safe.right + 1 || a.top < -1 || a.bottom > safe.bottom + 1) faults.push('is outside');
        if (element.scrollWidth > element.clientWidth + 1) faults.push('spills');
        return faults.map((fault) => `${name(element)} ${fault}`);
    });
})";

const GAME_PARTS: &str =
    "#board, .side, .menu-button button, .options button, .controls button, .question > *";

/// Takes away what Safari 16.5 lacks and the site once used: popovers, and alternative text in `content`.
const AS_IN_SAFARI_16: &str = r#"
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) delete HTMLElement.prototype[name];
    const strip = (rules) => [...rules].forEach((rule) => {
        if (rule.style?.content.includes(' / "')) rule.style.removeProperty('content');
        strip(rule.cssRules ?? []);
    });
    addEventListener('load', () => [...document.styleSheets].forEach((sheet) => strip(sheet.cssRules)));
"#;

impl Browser {
    /// Animations would only be waited for.
    async fn without_motion(app: &TestApp) -> Self {
        let browser = Self::open(app, PHONE).await;
        browser.prefer("prefers-reduced-motion", "reduce").await;
        browser
    }

    async fn set_screen(&self, screen: (u16, u16), text_size: u8) {
        self.resize(screen).await;
        self.devtools("Page.setFontSizes", json!({"fontSizes": {"standard": text_size}})).await;
    }

    async fn assert_laid_out_within(&self, selector: &str, left: u16, (right, bottom): (u16, u16)) {
        let safe = json!({"left": left, "right": right, "bottom": bottom});
        let faults = self.eval(&format!("{LAYOUT_FAULTS}({selector:?}, {safe})")).await;
        let text = self.eval("getComputedStyle(document.documentElement).fontSize").await;
        assert_eq!(faults, json!([]), "within {safe}, with text of {text}");
    }

    async fn assert_fits_every_screen(&self, selector: &str) {
        for (screen, text_size) in TIGHT_FITS {
            self.set_screen(screen, text_size).await;
            self.assert_laid_out_within(selector, 0, screen).await;
        }
    }
}

#[tokio::test]
async fn the_controls_of_a_game_keep_clear_of_each_other() {
    let app = TestApp::with_stalled_bot();
    let (pair, browser) =
        (Pair::of_guests(&app, "20+0").await.after("f5d6c3d3").await, Browser::without_motion(&app).await);
    browser.go_as(&pair.black, &pair.black.start_game("easy", "black").await).await;
    browser.assert_fits_every_screen(GAME_PARTS).await;
    pair.white.post(&pair.route("takeback"), &[]).await.redirect();
    browser.go(&pair.game).await;
    browser.until_shown(".question").await;
    browser.assert_fits_every_screen(GAME_PARTS).await;
}

#[tokio::test]
async fn the_results_leave_the_final_board_in_view() {
    let app = TestApp::with_stalled_bot();
    let (pair, browser) =
        (Pair::of_guests(&app, "none").await.after("f5d6").await, Browser::without_motion(&app).await);
    let won = app.win(&pair.black, "easy").await;
    browser.go_as(&pair.black, &won).await;
    browser.assert_fits_every_screen("#board, .side, #results").await;
    pair.white.act(&pair.game, "resign", &[]).await.redirect();
    pair.white.post(&pair.route("rematch"), &[]).await.redirect();
    browser.go(&pair.game).await;
    browser.assert_fits_every_screen("#board, #chat-button, #results .outcome, #results .button").await;
    for small_window in [(870, 720), (1024, 720)] {
        browser.set_screen(small_window, USUAL_TEXT).await;
        let parts = "#board, #results, #chat-button, #chat-log .switch, #chat-lines, #say";
        browser.assert_laid_out_within(parts, 0, small_window).await;
        assert_eq!(browser.eval("$('#chat').scrollHeight > $('#chat').offsetHeight").await, false);
    }
}

#[tokio::test]
async fn every_level_is_in_view_on_a_short_screen() {
    let app = TestApp::start();
    let browser = Browser::without_motion(&app).await;
    browser.go("/?dialog=new-game").await;
    for screen in [NARROW, SHORT, SHORT_SIDEWAYS] {
        browser.resize(screen).await;
        browser.assert_laid_out_within(".levels label, #new-game .sticky", 0, screen).await;
    }
    browser.click("#new-game [value=master]").await;
    browser.assert_accessible().await;
}

#[tokio::test]
async fn large_text_stays_inside_the_buttons_of_a_review_and_the_header() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.account("Bartholomew").await, Browser::without_motion(&app).await);
    let review = format!("{}/review", app.win(&player, "easy").await);
    player.start_game("easy", "black").await;
    browser.set_screen(PHONE, LARGE_TEXT).await;
    browser.go_as(&player, &review).await;
    browser.assert_laid_out_within(".steps a, .masthead > a", 0, (PHONE.0, u16::MAX)).await;
}

#[tokio::test]
async fn sideways_everything_keeps_clear_of_the_notch_and_the_home_bar() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::without_motion(&app).await);
    let (side, bottom) = (47, 21);
    let safe_corner = (SIDEWAYS.0 - side, SIDEWAYS.1 - bottom);
    browser.resize(SIDEWAYS).await;
    let insets = json!({"insets": {"left": side, "right": side, "bottom": bottom}});
    browser.devtools("Emulation.setSafeAreaInsetsOverride", insets).await;
    browser.go_as(&pair.black, &pair.game).await;
    browser.assert_laid_out_within(GAME_PARTS, side, safe_corner).await;
    browser.click("#chat-button").await;
    browser.assert_laid_out_within("#say > *, .chat-closer button", side, safe_corner).await;
    browser.go("/?dialog=new-game").await;
    browser.assert_laid_out_within("#new-game", side, safe_corner).await;
}

#[tokio::test]
async fn the_chat_and_the_coordinates_need_nothing_newer_than_safari_16() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::without_motion(&app).await);
    browser.preload(AS_IN_SAFARI_16).await;
    browser.go_as(&pair.black, &pair.game).await;
    browser.until("getComputedStyle($('#board td'), '::before').content === 'counter(row)'").await;
    assert!(!browser.has("[popover]").await);

    browser.click("#chat-button").await;
    browser.fill("#say input", "hello").await;
    browser.key(Key::Escape).await;
    browser.until("!$('#chat').checkVisibility() && document.activeElement.id === 'chat-button'").await;
    browser.key(Key::Enter).await;
    browser.until_shown("#chat").await;
    browser.click("#game h1").await;
    browser.until("!$('#chat').checkVisibility()").await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn on_a_phone_the_header_shows_who_is_signed_in() {
    let app = TestApp::start();
    let browser = Browser::without_motion(&app).await;
    let label = "$('.account > span').clientWidth > 20 && $('.account').innerText";
    browser.go("/").await;
    assert_eq!(browser.eval(label).await, "Sign in");
    browser.go_as(&app.account("Zoë").await, "/").await;
    browser.until(&format!("({label}).includes('Zoë')")).await;
    browser.assert_accessible().await;
}
