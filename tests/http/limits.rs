use std::io::{Read, Write};
use std::net::TcpStream;

use reqwest::Method;

use crate::support::*;

/// Sends the start of a request, and gives all that comes back before the server hangs up.
fn answer_to_half_a_request(app: &TestApp, path: &str, content_type: &str, length: usize) -> String {
    let mut connection = TcpStream::connect(&app.address).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    write!(connection, "POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\n\r\n").unwrap();
    let mut answer = String::new();
    connection.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_stalled_or_oversized_body_is_refused_in_words() {
    let app = TestApp::start();
    let (form, upload) = ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x");
    let cases = [
        ("/games", form, 100, "408", "stopped arriving"),
        ("/import", upload, 100, "408", "stopped arriving"),
        ("/import", upload, 1 << 30, "413", "10 MB"),
    ];
    std::thread::scope(|scope| {
        for (path, content_type, length, status, words) in cases {
            let app = &app;
            scope.spawn(move || {
                let answer = answer_to_half_a_request(app, path, content_type, length);
                assert!(
                    answer.starts_with(&format!("HTTP/1.1 {status}")) && answer.contains(words),
                    "{path}: {answer}"
                );
            });
        }
    });
}

#[tokio::test]
async fn forms_games_and_streams_have_their_limits() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    player.post("/login", &[("username", &"x".repeat(17 * 1024))]).await.assert_refused(413, "16 KB");
    let game = player.start_game("easy", "black").await;
    for _ in 1..200 {
        player.post("/games/local", &[]).await.redirect();
    }
    player.post("/games/local", &[]).await.assert_refused(429, "200 unfinished games");
    player.join(&app.visitor().challenge("none").await).await.assert_refused(429, "200 unfinished games");

    let (address, mut streams) = (format!("{game}/events"), Vec::new());
    for _ in 0..32 {
        streams.push(player.stream(&address).await);
    }
    player.get(&address).await.assert_refused(429, "32 live pages");
    streams.pop();
    let status = async || player.request(Method::GET, &address).send().await.unwrap().status();
    eventually("a free place", async || status().await.is_success().then_some(())).await;
}

#[tokio::test]
async fn a_stream_that_nobody_reads_holds_up_nobody() {
    let app = TestApp::with(&[("REVERSI_RATE_LIMITS", "false")]);
    let pair = Pair::of_guests(&app, "none").await;
    let mut unread = TcpStream::connect(&app.address).unwrap();
    write!(
        unread,
        "GET {} HTTP/1.1\r\nHost: test\r\nCookie: {}\r\n\r\n",
        pair.route("events"),
        pair.white.cookie.borrow()
    )
    .unwrap();
    // Each line sends the whole log again: over 20 MB in all, which no socket's buffers hold.
    for _ in 0..150 {
        pair.black.post(&pair.route("chat"), &[("text", &"🎲".repeat(500))]).await.redirect();
    }
    let mut read = pair.white.watch(&pair.game).await;
    pair.after("f5").await;
    read.game_with("moves", "f5").await;
}

#[tokio::test]
async fn a_first_visit_to_a_game_is_under_60_kb_and_a_snapshot_under_12() {
    let app = TestApp::start();
    let pair =
        Pair::start(app.account(&"黒".repeat(32)).await, app.account(&"白".repeat(32)).await, "5+3").await;
    let pair = pair.after("f5d6c3d3e3b2c4c5a1c2b1d2c1d1e1a2a3f6b3f4e2f1g1f2f3g2g4h3h1g5g3e6d7h2h4h5b4a4b5f7g6e7g7h6f8h7h8g8e8").await;
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    let snapshot = pair.white.watch(&pair.game).await.game_with("seat", "white").await.body.len();
    let page = pair.white.get(&pair.game).await;
    let linked = [
        page.attributes("script", "src"),
        page.attributes("link:not([rel=apple-touch-icon])", "href"),
        page.attributes("use", "href"),
    ];
    let mut addresses: Vec<_> =
        linked.concat().iter().map(|address| address.split('#').next().unwrap().to_owned()).collect();
    addresses.push(pair.game.clone());
    let (mut total, mut fetched) = (snapshot, Vec::new());
    while let Some(address) = addresses.pop() {
        if !fetched.contains(&address) {
            let response = pair
                .white
                .with_header("accept-encoding", "gzip")
                .request(Method::GET, &address)
                .send()
                .await
                .unwrap();
            total += response
                .headers()
                .iter()
                .map(|(name, value)| name.as_str().len() + value.len() + 4)
                .sum::<usize>();
            total += response.bytes().await.unwrap().len();
            let (source, base) = (
                pair.white.get(&address).await.body,
                url::Url::parse(&format!("http://test{address}")).unwrap(),
            );
            let imports = source
                .lines()
                .filter(|line| line.starts_with("import "))
                .filter_map(|line| line.split('"').nth(1));
            addresses.extend(imports.map(|import| base.join(import).unwrap().path().to_owned()));
            fetched.push(address);
        }
    }
    println!("first visit: {total} bytes in {} requests; snapshot: {snapshot} bytes", fetched.len() + 1);
    assert!(fetched.len() > 15 && total < 60_000 && snapshot < 12_000, "{total}, {snapshot}");
}
