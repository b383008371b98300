use crate::chromium::*;
use crate::support::*;

#[tokio::test]
async fn every_page_is_accessible_and_fits_its_screen() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let (won, game) = (app.win(&player, "easy").await, player.start_game("hard", "black").await);
    app.set_moves(&game, "f5d6c3d3").await;
    for (screen, scheme) in [(PHONE, "light"), (SIDEWAYS, "dark"), (DESKTOP, "light")] {
        browser.resize(screen).await;
        browser.prefer("prefers-color-scheme", scheme).await;
        for path in [
            "/",
            "/?dialog=new-game",
            "/games",
            "/stats",
            "/how-to-play",
            "/import",
            "/practice",
            "/lessons",
            "/openings",
            "/games?player=a",
            "/progress",
            &game,
            &won,
        ] {
            browser.go_as(&player, path).await;
            browser.assert_accessible().await;
            let overflow = format!(
                "document.documentElement.scrollWidth > {} || ($('#game') !== null && document.documentElement.scrollHeight > {})",
                screen.0, screen.1
            );
            assert_eq!(browser.eval(&overflow).await, false, "{path} on {screen:?}");
        }
    }
    browser.assert_no_console_errors().await;
    browser.go("/nowhere").await;
    browser.assert_accessible().await;
}
