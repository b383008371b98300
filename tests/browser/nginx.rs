use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use crate::chromium::*;
use crate::support::*;

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Runs the snippet from the manual, as written but for the server's port.
async fn start_nginx(app: &TestApp, address: &str) -> Nginx {
    let manual = include_str!("../../docs/hosting.md");
    let snippet = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let snippet = snippet.replace("127.0.0.1:8080", &app.address);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {scratch} server {{ listen {address}; {snippet} }} }}"
    );
    fs::write(app.scratch("nginx.conf"), config).unwrap();
    let mut command = Command::new("nginx");
    // Debian keeps it off an ordinary user's path.
    command.env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin");
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(app.scratch(""));
    let nginx = Nginx(command.spawn().expect("this test needs nginx"));
    eventually("nginx", async || TcpStream::connect(address).ok()).await;
    nginx
}

#[tokio::test]
async fn a_game_through_nginx_under_a_path_with_ten_tabs_open() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let browser = Browser::at(&address, PHONE).await;
    let base_url = format!("{}/reversi", browser.origin);
    let app = TestApp::with(&[("REVERSI_BASE_URL", &base_url), ("REVERSI_TRUSTED_PROXIES", "127.0.0.1")]);
    let _nginx = start_nginx(&app, &address).await;

    browser.go("/reversi").await;
    browser.click(".hero .primary").await;
    browser.until_shown("#game").await;
    let (game, first_tab) = (browser.path().await, browser.client.window().await.unwrap());
    for _ in 1..10 {
        browser.open_tab().await;
        browser.go(&game).await;
    }
    browser.resize(PHONE).await;
    browser.prefer("prefers-reduced-motion", "reduce").await;
    while let Some(name) = browser.next_move().await {
        browser.tap(&name).await;
    }
    let moves = browser.game("moves").await;
    browser.client.switch_to_window(first_tab).await.unwrap();
    browser.until_moves(&moves).await;
    browser.assert_no_console_errors().await;
}

#[tokio::test]
async fn an_upload_that_nginx_lets_through_and_the_site_refuses_gets_the_sites_answer() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let base_url = format!("http://{address}/reversi");
    let app = TestApp::with(&[("REVERSI_BASE_URL", &base_url), ("REVERSI_TRUSTED_PROXIES", "127.0.0.1")]);
    let _nginx = start_nginx(&app, &address).await;
    let visitor = User::new(&format!("{address}/reversi"));
    for _ in 0..5 {
        visitor.import("file", vec![b' '; 21 << 19]).await.assert_refused(413, "too large");
    }
}
