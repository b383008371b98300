use reversi_engine::Level;
use reversi_rules::{Color, Record};

use crate::support::*;

#[tokio::test]
async fn every_level_plays_a_whole_legal_game_that_counts_once() {
    let app = TestApp::start();
    let player = app.visitor();
    for (level, color) in Level::ALL.iter().zip(Color::ALL.into_iter().cycle()) {
        let game = player.start_game(level.name(), color.name()).await;
        if *level == Level::Master {
            // Its second a move would make a whole game slow.
            app.set_moves(&game, &game_reaching(|position| position.empty().len() == 24).to_string()).await;
        }
        let end = player.play_out(&game).await;
        let record: Record = end.game("moves").parse().unwrap();
        let winner = record.position().winner();
        assert!(record.position().is_over());
        assert_eq!(end.game("seat"), color.name());
        assert_eq!(end.game("winner"), winner.map_or("draw", Color::name));
        assert_eq!(end.game("ending"), "discs");
        assert!(end.text("#verdict").ends_with(&format!("after {} moves", record.moves().len())));
        let results = [winner == Some(color), winner == Some(!color), winner.is_none()].map(u8::from);
        let tally = player.tally(level.name()).await;
        assert!(tally.starts_with(&format!("1 {} {} {}", results[0], results[1], results[2])), "{tally}");
        assert_eq!(end.tally("#results"), tally);
    }
}

#[tokio::test]
async fn statistics_follow_wins_resignations_and_discards() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    assert_eq!(player.tally("hard").await, "0 0 0 0 – 0 0 –");
    for _ in 0..2 {
        app.win(&player, "hard").await;
    }
    let discarded = player.start_game("hard", "black").await;
    player.act(&discarded, "abort", &[]).await.redirect();
    assert_eq!(player.tally("hard").await, "2 2 0 0 100% 2 2 13");
    assert_eq!(player.get("/games").await.all(".game-card").len(), 2);

    let resign = format!("{}/resign", player.start_game("hard", "black").await);
    let (first, second) = tokio::join!(player.post(&resign, &[]), player.post(&resign, &[]));
    assert_eq!(first.status + second.status, 303 + 409);
    assert_eq!(player.tally("hard").await, "3 2 1 0 67% 0 2 13");
    assert_eq!(player.tally("easy").await, "0 0 0 0 – 0 0 –");
}

#[tokio::test]
async fn undo_works_three_times_while_the_computer_thinks() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    player.act(&game, "undo", &[]).await.assert_refused(422, "no move to take back");
    for left in ["2", "1", "0"] {
        player.play(&game, "f5").await.redirect();
        let page = player.by_htmx().act(&game, "undo", &[]).await;
        assert_eq!(page.game("moves"), "");
        assert_eq!(page.text("#undo .badge"), format!("{left} left"));
    }
    player.play(&game, "f5").await.redirect();
    player.act(&game, "undo", &[]).await.assert_refused(422, "no undo left");
    assert_eq!(player.get(&game).await.game("revision"), "7");
}

#[tokio::test]
async fn the_computers_pass_is_still_announced_after_a_reload() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "white").await;
    app.set_moves(&game, BEFORE_BLACKS_PASS).await;
    player.play(&game, "c1").await.redirect();
    let page = player.get(&game).await;
    assert_eq!((page.game("turn"), page.text("#pass")), ("white".into(), "Bot passes".into()));
    player.play(&game, "e3").await.redirect();
    assert_eq!(player.get(&game).await.text("#pass"), "");
}

#[tokio::test]
async fn each_of_the_players_passes_is_listed_and_the_last_stays() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "white").await;
    app.set_moves(
        &game,
        "f5d6c3d3e3b2c4c5a1c2b1d2c1d1e1a2a3f6b3f4e2f1g1f2f3g2g4h3h1g5g3e6d7h2h4h5b4a4b5f7g6e7g7h6f8h7h8g8e8",
    )
    .await;
    let page = player.get(&game).await;
    let passes = page.attributes("#plies li", "data-pass");
    assert!(
        passes.len() > 1 && passes.iter().all(|pass| pass.starts_with("No move – you pass")),
        "{passes:?}"
    );
    assert!(passes.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(Some(&page.text("#pass")), passes.last());
}

#[tokio::test]
async fn the_stream_shows_each_viewer_their_own_side() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let (mut own, mut others) = (player.watch(&game).await, app.visitor().watch(&game).await);
    assert_eq!(own.response.headers()["x-accel-buffering"], "no");
    assert_eq!(own.game_with("seat", "black").await.legal_moves(), ["d3", "c4", "f5", "e6"]);
    assert!(others.game_with("seat", "none").await.legal_moves().is_empty());
    player.play(&game, "F5").await.redirect();
    assert_eq!(own.game_with("moves", "f5").await.text("#status"), "Bot is thinking");
    assert_eq!(others.game_with("moves", "f5").await.attributes("#plies li", "data-flips"), ["e5"]);
}

#[tokio::test]
async fn an_undo_that_crosses_the_computers_reply_holds_and_undoes_once() {
    let app = TestApp::start();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let seen = player.by_htmx().play(&game, "f5").await.game("revision");
    player.watch(&game).await.game_with("turn", "black").await;
    let undo = async || player.post(&format!("{game}/undo"), &[("revision", &seen)]).await.status;
    assert_eq!([undo().await, undo().await], [303, 409]);
    let page = player.get(&game).await;
    assert_eq!((page.game("moves").as_str(), page.text("#undo .badge").as_str()), ("", "2 left"));
}

#[tokio::test]
async fn quick_start_and_play_again_say_and_keep_what_was_chosen() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let choice = [("level", "easy"), ("color", "random"), ("random_opening", "true")];
    let game = player.post("/games", &choice).await.redirect();
    let results = player.by_htmx().act(&game, "resign", &[]).await;
    assert!(results.text("#results").contains("counts in no statistics"));
    assert_eq!(results.attributes("#results [name=color]", "value"), ["random"]);
    let home = player.get("/").await;
    assert!(home.text("#hero form button").contains("random opening, not counted"));

    let form = format!("#{}", home.attributes("#share-device", "form")[0]);
    assert!(home.has(&format!("{form} [name=random_opening]")));
    let shared = player.post(&home.attributes("#share-device", "formaction")[0], &choice).await.redirect();
    assert_eq!(player.get(&shared).await.game("moves").len(), 16);
}

#[tokio::test]
async fn on_one_device_a_pass_is_shown_only_until_the_next_move() {
    let app = TestApp::start();
    let player = app.visitor();
    let game = player.post("/games/local", &[]).await.redirect();
    app.set_moves(&game, BEFORE_BLACKS_PASS).await;
    assert_eq!(player.by_htmx().play(&game, "c1").await.text("#pass"), "Black passes");
    let page = player.by_htmx().play(&game, "e3").await;
    assert_eq!([page.text("#status"), page.text("#pass")], ["Black to move", ""]);
}
