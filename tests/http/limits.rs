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
async fn a_connection_that_brings_no_request_is_closed_while_a_quiet_stream_is_not() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await;
    let mut stream = pair.white.watch(&pair.game).await;
    let [silent, mut halfway] = [(); 2].map(|()| TcpStream::connect(&app.address).unwrap());
    write!(halfway, "GET / HTTP/1.1\r\nHost: te").unwrap();
    for mut connection in [silent, halfway] {
        connection.set_read_timeout(Some(PATIENCE)).unwrap();
        connection.read_to_end(&mut Vec::new()).unwrap();
    }
    pair.after("f5").await;
    stream.game_with("moves", "f5").await;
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
