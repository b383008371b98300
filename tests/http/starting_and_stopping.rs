use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Pid, Signal, geteuid, kill_process};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use crate::support::*;

#[test]
fn a_bad_setting_is_named_with_the_fix() {
    for (variable, value, fix) in [
        ("REVERSI_LISTEN", "8080", "0.0.0.0:8080"),
        ("REVERSI_BASE_URL", "example.org/reversi", "https://example.org/reversi"),
        ("REVERSI_REGISTRATION", "yes", "open, invite or closed"),
        ("REVERSI_GUESTS", "perhaps", "true or false"),
        ("REVERSI_TRUSTED_PROXIES", "127.0.0.1,proxy", "proxy is neither"),
        ("REVERSI_AUTH_HEADER", "Remote-User", "REVERSI_TRUSTED_PROXIES"),
        ("REVERSI_ENGINE_THREADS", "0", "zero"),
    ] {
        let mut app = TestApp::stopped();
        app.settings.push((variable.into(), value.into()));
        app.assert_fails(&[], b"", variable);
        app.assert_fails(&["serve"], b"", fix);
    }
}

#[test]
fn a_port_or_a_folder_in_use_is_named() {
    let (mut app, other) = (TestApp::start(), TestApp::stopped());
    other.assert_fails(&["--listen", &app.address], b"", "set REVERSI_LISTEN to another");
    other.assert_fails(
        &["serve", "--data-dir", app.data_dir().to_str().unwrap()],
        b"",
        "server is running on",
    );
    app.run(&["healthcheck"], b"").unwrap();
    app.kill();
    app.assert_fails(&["healthcheck"], b"", "no answer");
}

#[test]
fn an_unwritable_folder_gives_the_path_the_user_and_the_fix() {
    let app = TestApp::stopped();
    fs::create_dir(app.data_dir()).unwrap();
    fs::set_permissions(app.data_dir(), Permissions::from_mode(0o555)).unwrap();
    // Root can write anywhere, so it runs a copy that another user can reach.
    let user = if geteuid().is_root() { 65534 } else { geteuid().as_raw() };
    fs::set_permissions(app.scratch(""), Permissions::from_mode(0o755)).unwrap();
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_reversi"))
            .arg(app.scratch(""))
            .status()
            .unwrap()
            .success()
    );
    let output = Command::new(app.scratch("reversi"))
        .arg("--data-dir")
        .arg(app.data_dir())
        .uid(user)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    for words in
        [app.data_dir().display().to_string(), format!("user id {user}"), format!("chown -R {user}:")]
    {
        assert!(message.contains(&words), "{message}");
    }
}

#[tokio::test]
async fn a_newer_database_is_left_untouched() {
    let mut app = TestApp::start();
    app.kill();
    app.sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1; PRAGMA wal_checkpoint(TRUNCATE)")
        .await;
    let read = || fs::read(app.data_dir().join("reversi.db")).unwrap();
    let before = read();
    app.assert_fails(&[], b"", "newer version");
    app.assert_fails(&["user", "list"], b"", "newer version");
    assert!(read() == before);
}

#[tokio::test]
async fn a_copy_is_kept_before_a_migration() {
    let mut app = TestApp::stopped();
    fs::create_dir(app.data_dir()).unwrap();
    let open = async |name| {
        let options = SqliteConnectOptions::new().filename(app.data_dir().join(name)).create_if_missing(true);
        SqliteConnection::connect_with(&options).await.unwrap()
    };
    let (mut old, copy) = (open("reversi.db").await, app.data_dir().join("reversi-format-1.db"));
    sqlx::migrate!().run_to(1, &mut old).await.unwrap();
    old.close().await.unwrap();
    app.resume_with(&[]);
    app.account("owner").await;
    let mut copy = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(copy)).await.unwrap();
    let format: i64 =
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut copy).await.unwrap();
    assert_eq!(format, 1);
}

#[tokio::test]
async fn sigterm_ends_the_server_cleanly_with_streams_open_and_searches_running() {
    let mut app = TestApp::start();
    let (player, mut streams) = (app.visitor(), Vec::new());
    for _ in 0..5 {
        let level = reversi_engine::Level::ALL.last().unwrap().name();
        streams.push(player.watch(&player.start_game(level, "white").await).await);
    }
    let server = app.server.as_mut().unwrap();
    kill_process(Pid::from_child(server), Signal::TERM).unwrap();
    assert!(eventually("the exit", async || server.try_wait().unwrap()).await.success());
    app.server = None;
    for stream in &mut streams {
        stream.assert_ends().await;
    }
}
