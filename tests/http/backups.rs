use std::fs;

use crate::support::*;

#[tokio::test]
async fn a_backup_made_under_load_comes_back_over_a_crashed_database() {
    let mut app = TestApp::start();
    let player = app.account("owner").await;
    let before = player.start_game("easy", "black").await;
    let file = app.scratch("back up.db");
    let mut backup = app.command().arg("backup").arg(&file).spawn().unwrap();
    while {
        player.play_out(&player.start_game("easy", "white").await).await;
        backup.try_wait().unwrap().is_none()
    } {}
    assert!(backup.wait().unwrap().success());
    let after = player.start_game("easy", "black").await;
    let file = file.to_str().unwrap();
    app.assert_fails(&["restore", file], b"", "server is running");

    app.kill();
    assert!(fs::metadata(app.data_dir().join("reversi.db-wal")).unwrap().len() > 0);
    app.run(&["restore", file], b"").unwrap();
    app.resume_with(&[]);
    assert_eq!(player.get(&before).await.game("seat"), "black");
    assert_eq!(player.get(&after).await.status, 404);
    assert_eq!(app.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check").await, 1);

    // What was set aside is whole, with the game that only its log held.
    app.kill();
    let is_kept = |path: &String| path.contains("replaced") && path.ends_with(".db");
    let files = fs::read_dir(app.data_dir()).unwrap().map(|file| file.unwrap().path().display().to_string());
    let kept = files.into_iter().find(is_kept).unwrap();
    app.run(&["restore", &kept], b"").unwrap();
    app.resume_with(&[]);
    assert_eq!(player.get(&after).await.status, 200);
}

#[tokio::test]
async fn a_backup_moves_to_a_new_server_through_a_pipe() {
    let (old, mut new) = (TestApp::start(), TestApp::stopped());
    old.account("owner").await;
    new.run(&["restore", "-"], &old.run(&["backup", "-"], b"").unwrap()).unwrap();
    new.resume_with(&[]);
    new.visitor().sign_in("owner", PASSWORD).await.redirect();
}

#[tokio::test]
async fn a_bad_backup_is_refused_and_nothing_is_lost() {
    let mut app = TestApp::start();
    let owner = app.account("owner").await;
    let backup = app.run(&["backup", "-"], b"").unwrap();
    app.kill();
    for bad in [
        &b""[..],
        b"not a database, but long enough to hold the start of a header",
        &backup[..backup.len() / 2],
    ] {
        app.assert_fails(&["restore", "-"], bad, "not a sound Reversi database");
    }
    app.assert_fails(
        &["backup", app.data_dir().join("reversi.db").to_str().unwrap()],
        b"",
        "the database itself",
    );
    TestApp::stopped().assert_fails(&["backup", "-"], b"", "no database at");
    app.resume_with(&[]);
    assert!(owner.account_name().await.is_some());
}
