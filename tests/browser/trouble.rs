use crate::chromium::*;
use crate::gestures::square;
use crate::support::*;

#[tokio::test]
async fn on_a_slow_link_the_disc_appears_before_the_answer() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    browser.go_as(&player, &player.start_game("easy", "black").await).await;
    browser.set_network(false, 3000).await;
    let tap_twice = "($('[value=f5]').click(), $('[value=f5]').click(), getComputedStyle($('[value=f5]'), '::before').content)";
    assert_eq!(browser.eval(tap_twice).await, "\"\"");
    browser.until_moves("f5").await;
    assert!(!browser.has("[data-local-pending]").await);
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn a_move_that_cannot_be_sent_goes_away_and_the_page_catches_up_by_itself() {
    let mut app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game = player.start_game("easy", "black").await;
    browser.go_as(&player, &game).await;
    app.kill();
    browser.until_text("#connection", "Reconnecting").await;
    browser.tap("f5").await;
    browser.until_text("#notice", "Your move could not be sent").await;
    assert!(!browser.has("[data-local-disc]").await);
    app.resume_with(&[]);
    player.play(&game, "d3").await.redirect();
    browser.until_moves("d3").await;
    browser.until("$('#connection').textContent === ''").await;
}

#[tokio::test]
async fn it_works_with_javascript_off() {
    let app = TestApp::with(&[("REVERSI_BOT_DELAY_MS", "500")]);
    let browser = Browser::open(&app, DESKTOP).await;
    browser.disable_scripts().await;
    browser.go("/").await;
    browser.click("[value=new-game]").await;
    browser.click("#new-game .primary").await;
    browser.click(&square("f5")).await;
    browser.until("$('#game').dataset.moves.length === 4 && !window.htmx").await;
    browser.click("[value=menu]").await;
    browser.click("#menu [value=resign]").await;
    browser.click("#resign .danger").await;
    browser.until_text("#verdict", "You resigned").await;
}

#[tokio::test]
async fn without_javascript_the_chat_stays_open_while_the_other_side_is_to_move() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::open(&app, PHONE).await);
    browser.disable_scripts().await;
    browser.go_as(&pair.white, &pair.game).await;
    browser.click("#chat-button").await;
    browser.fill("#say input", "hello").await;
    assert!(!browser.has("[http-equiv=refresh]").await);
    browser.click("#say button").await;
    browser.until_shown(".own").await;
    browser.click(".chat-closer button").await;
    browser.until("$('[http-equiv=refresh]') && !$('#chat').checkVisibility()").await;
}

#[tokio::test]
async fn a_double_tap_undoes_once_even_if_the_answer_comes_between() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.visitor(), Browser::open(&app, PHONE).await);
    let game = player.start_game("easy", "black").await;
    app.set_moves(&game, "f5d6c3d3c4f4").await;
    browser.go_as(&player, &game).await;
    // The events bear their own times, so that this holds on a machine of any speed.
    let is_taken = async |time: u32| {
        let click = "new MouseEvent('click', {bubbles: true, cancelable: true})";
        let click = format!("Object.defineProperty({click}, 'timeStamp', {{value: {time}}})");
        browser.eval(&format!("$('#undo button').dispatchEvent({click})")).await == true
    };
    assert!(is_taken(1000).await);
    browser.until_moves("f5d6c3d3").await;
    assert!(!is_taken(1200).await && is_taken(2000).await);
    browser.until_moves("f5d6").await;
    assert_eq!(app.number("SELECT undos_used FROM games").await, 2);
}

#[tokio::test]
async fn a_double_tap_sends_one_line() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::open(&app, DESKTOP).await);
    browser.go_as(&pair.black, &pair.game).await;
    browser.fill("#say input", "hello").await;
    browser.eval("($('#say button').click(), $('#say button').click())").await;
    browser.until("$('.own') && $('#say input').value === ''").await;
    browser.fill("#say input", "again").await;
    browser.click("#say button").await;
    browser.until_text("#chat-lines", "again").await;
    assert_eq!(app.number("SELECT count(*) FROM chat_lines").await, 2);
}

#[tokio::test]
async fn a_page_whose_game_is_gone_says_so_instead_of_reconnecting_for_ever() {
    let app = TestApp::with_stalled_bot();
    let (player, browser) = (app.account("leaver").await, Browser::open(&app, PHONE).await);
    browser.go(&player.start_game("easy", "black").await).await;
    browser.until_shown("#watching").await;
    player.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    browser.until_text("main", "There is no such game").await;
}
