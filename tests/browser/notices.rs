//! Notices with the real programs at the other end: another implementation of Web Push, ntfy, and Chromium.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::SystemTime;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::chromium::*;
use crate::support::*;

#[tokio::test]
async fn another_implementation_decrypts_a_push_and_finds_it_signed() {
    let service = PushService::start().await;
    let app = TestApp::with(&[("REVERSI_PUSH_HOSTS", &service.host)]);
    let pair = Pair::start(app.account("Zoë").await, app.visitor(), "3d").await;
    pair.white.subscribe(&service.host, "phone").await.redirect();
    let pair = pair.after("f5").await;
    let push = service.until("phone", 1).await.remove(0);

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/decrypt_push.js");
    let mut node =
        Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let authorization = push.headers["authorization"].to_str().unwrap();
    let input = json!({"body": *push.body, "authorization": authorization, "key": PRIVATE_KEY, "auth": AUTH});
    node.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let read: Value = serde_json::from_slice(&node.wait_with_output().unwrap().stdout).unwrap();

    assert_eq!(read["message"]["body"], "It is your turn against Zoë.");
    assert_eq!((&read["isSigned"], &read["header"]["alg"]), (&json!(true), &json!("ES256")));
    assert_eq!(
        read["serverKey"],
        pair.white.get("/notices/settings").await.attributes("#push", "data-key")[0]
    );
    assert_eq!(read["claims"]["aud"], format!("http://{}", service.host));
    let lifetime =
        read["claims"]["exp"].as_u64().unwrap() - SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(
        lifetime <= 24 * 3600
            && push.headers["content-encoding"] == "aes128gcm"
            && push.headers.contains_key("ttl")
    );
}

struct Ntfy(Child);

impl Drop for Ntfy {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[tokio::test]
async fn a_notice_and_a_test_come_through_a_real_ntfy_server() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let app = TestApp::with(&[
        ("REVERSI_NTFY_URL", &format!("http://{address}/")),
        ("REVERSI_SITE_NAME", "黒白クラブ"),
    ]);
    let pair = Pair::start(app.account("Zoë").await, app.visitor(), "3d").await;
    let page =
        pair.white.get(&pair.white.post("/notices/ntfy", &[("enabled", "true")]).await.redirect()).await;
    let topic = page.attributes("[data-ntfy-topic]", "data-ntfy-topic").remove(0);
    assert_eq!(pair.white.get(&page.attributes("#ntfy .qr", "src")[0]).await.status, 200);
    pair.white.post("/notices/ntfy/test", &[]).await.assert_refused(424, "did not take the test");

    let mut serve = Command::new("ntfy");
    serve.args(["serve", "--listen-http", &address, "--log-level", "error"]);
    let _ntfy = Ntfy(serve.spawn().expect("this test needs ntfy"));
    eventually("ntfy", async || TcpStream::connect(&address).ok()).await;
    pair.white.post("/notices/ntfy/test", &[]).await.redirect();
    let pair = pair.after("f5").await;
    let messages = eventually("both messages", async || {
        let lines = User::new(&address).get(&format!("/{topic}/json?poll=1")).await.body;
        Some(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect::<Vec<_>>())
            .filter(|all| all.len() == 2)
    })
    .await;
    assert!(messages[0]["message"].as_str().unwrap().starts_with("It works."));
    let link = format!("http://{}{}", app.address, pair.game);
    assert_eq!(
        [&messages[1]["title"], &messages[1]["message"], &messages[1]["click"]],
        ["黒白クラブ", "It is your turn against Zoë.", &link]
    );
}

#[tokio::test]
async fn on_plain_http_the_offer_says_why_push_cannot_work_and_moves_nothing() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "3d").await, Browser::open(&app, PHONE).await);
    browser.go_as(&pair.white, &pair.game).await;
    browser.until("$('#push-offer').innerText.includes('plain HTTP')").await;
    let board = "JSON.stringify($('#board').getBoundingClientRect())";
    let before = browser.eval(board).await;
    browser.assert_accessible().await;
    browser.click("#push-offer-close button").await;
    browser.until("!$('#push-offer')").await;

    let other = Pair::start(app.account("host").await, pair.white, "none").await.after("f5").await;
    browser.until_text("#notice", "It is your turn against host.").await;
    assert_eq!(browser.eval(board).await, before);
    browser.click("#bell").await;
    browser.until_shown("[data-notice=turn]").await;
    browser.assert_accessible().await;
    browser.click("[data-notice=turn] a").await;
    browser.until_shown("#game").await;
    assert_eq!(browser.path().await, other.game);
}

/// Chromium cannot reach its own push service here, so this stands in for that one call. The test then carries
/// each push from the service on loopback to the real service worker.
fn stand_in_for_subscribing(service: &PushService) -> String {
    let public_key = p256::SecretKey::from_slice(&PRIVATE_KEY).unwrap().public_key().to_sec1_bytes();
    let keys = json!({"p256dh": URL_SAFE_NO_PAD.encode(public_key), "auth": URL_SAFE_NO_PAD.encode(AUTH)});
    format!(
        "PushManager.prototype.subscribe = async () => ({{ endpoint: 'http://{}/phone', toJSON: () => ({{ keys: {keys} }}) }})",
        service.host
    )
}

#[tokio::test]
async fn a_game_of_days_is_played_on_a_phone_by_notifications_alone_under_a_base_path() {
    let service = PushService::start().await;
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let browser = Browser::secure_at(&address, PHONE).await;
    let mut app = TestApp::stopped();
    app.address = address;
    app.resume_with(&[
        ("REVERSI_PUSH_HOSTS", &service.host),
        ("REVERSI_BASE_URL", &format!("{}/club", browser.origin)),
    ]);
    let host = app.visitor();
    let game = host.post("/club/challenges", &[("color", "black"), ("clock", "3d")]).await.redirect();
    browser
        .devtools(
            "Browser.grantPermissions",
            json!({"origin": browser.origin, "permissions": ["notifications"]}),
        )
        .await;
    browser.devtools("ServiceWorker.enable", json!({})).await;
    browser.preload(&stand_in_for_subscribing(&service)).await;
    browser.go(&game).await;
    browser.click("#join .primary").await;
    browser.until_shown("#push[data-state=off]").await;
    browser.click("#push-on").await;
    browser.until_shown("#push[data-state=on]").await;

    let notifications = "navigator.serviceWorker.ready.then((worker) => worker.getNotifications())";
    let turns = [("e6", "f4"), ("e3", "f6"), ("g5", "d6"), ("e7", "f5"), ("c5", "")];
    for (number, (hosts, own)) in turns.into_iter().enumerate() {
        browser.go("/club/how-to-play").await;
        eventually("the page to have left", async || {
            host.get(&game).await.has("[data-presence=away]").then_some(())
        })
        .await;
        host.play(&game, hosts).await.redirect();
        let message = service.until("phone", number + 1).await[number].message();
        browser.eval(&format!("{notifications}.then((all) => all.forEach((it) => it.close()))")).await;
        // A close that is still on its way would take the next one too, since that has the same tag.
        let count = format!("{notifications}.then((all) => all.length)");
        eventually("the last one to close", async || (browser.eval(&count).await == 0).then_some(())).await;
        let push = json!({"origin": browser.origin, "registrationId": "0", "data": message.to_string()});
        let shown = eventually("the notification", async || {
            // Chromium can lose one that is asked for while it is still being put on show, so each try pushes anew.
            browser.devtools("ServiceWorker.deliverPushMessage", push.clone()).await;
            tokio::time::sleep(std::time::Duration::from_millis(300)).await;
            let all = browser
                .eval(&format!("{notifications}.then((all) => all.map((it) => [it.body, it.data, it.tag]))"))
                .await;
            all.get(0).cloned()
        })
        .await;
        assert_eq!(
            shown[0],
            if own.is_empty() { "You lost against Guest." } else { "It is your turn against Guest." }
        );
        assert_eq!(shown[2], message["tag"]);
        browser.go(shown[1].as_str().unwrap()).await;
        if !own.is_empty() {
            browser.tap(own).await;
            browser.until("$('#game').dataset.turn === 'black'").await;
        }
    }
    browser.until_text("#final-score", "0–13").await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn unread_chat_is_still_marked_after_a_reload_and_not_after_it_is_opened() {
    let app = TestApp::start();
    let (pair, browser) = (Pair::of_guests(&app, "none").await, Browser::open(&app, PHONE).await);
    browser.go_as(&pair.white, &pair.game).await;
    pair.black.post(&pair.route("chat"), &[("text", "hello")]).await.redirect();
    browser.until_shown("#chat-button[data-unread]").await;
    browser.go(&pair.game).await;
    browser.click("#chat-button[data-unread]").await;
    app.await_number("SELECT count(*) FROM unread_chats", 0).await;
    assert!(!browser.has("#chat-button[data-unread]").await);
}
