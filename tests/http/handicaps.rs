use crate::support::*;

async fn black_corners(user: &User, game: &str) -> Vec<String> {
    let mut discs = user.get(game).await.attributes("#board [data-disc=black]", "value");
    discs.retain(|square| ["a1", "h1", "a8", "h8"].contains(&square.as_str()));
    discs
}

#[tokio::test]
async fn black_gets_the_corners_in_order_in_every_kind_of_game() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let starts = [
        ("/games", "1", ["a1"].as_slice()),
        ("/games/local", "2", &["a1", "h8"]),
        ("/challenges", "3", &["a1", "h1", "h8"]),
        ("/games", "4", &["a1", "h1", "a8", "h8"]),
    ];
    for (route, handicap, corners) in starts {
        let fields = [("level", "easy"), ("color", "black"), ("clock", "none"), ("handicap", handicap)];
        let game = player.post(route, &fields).await.redirect();
        assert_eq!(black_corners(&player, &game).await, corners);
        assert!(player.get(&game).await.text("#game h1").contains(&format!("{handicap} corner")));
        let too_many = [&fields[..3], &[("handicap", "5")]].concat();
        player.post(route, &too_many).await.assert_refused(422, "1 to 4 corners");
        let with_opening = [&fields[..], &[("random_opening", "true")]].concat();
        player.post(route, &with_opening).await.assert_refused(422, "not both");
    }
}

#[tokio::test]
async fn a_handicap_game_counts_for_no_level_and_is_played_again_on_the_same_terms() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let fields = [("level", "hard"), ("color", "black"), ("handicap", "2")];
    let game = player.post("/games", &fields).await.redirect();
    player.play(&game, "f5").await.redirect();
    player.act(&game, "resign", &[]).await.redirect();
    let results = player.get(&game).await;
    assert!(results.text("#uncounted").contains("handicap"));
    assert_eq!(player.tally("hard").await, "0 0 0 0 – 0 0 –");
    let again = player.submit(&results, "#results form[action='/games']", &[]).await.redirect();
    assert_eq!(black_corners(&player, &again).await, ["a1", "h8"]);

    let pgn = player.get(&format!("{game}/export?format=pgn")).await.body;
    let exported = reversi_rules::files::read(pgn.as_bytes()).unwrap().remove(0).unwrap();
    assert_eq!(exported.record.start().counts().black, 4);
}

#[tokio::test]
async fn a_rematch_leaves_the_corners_with_the_player_who_had_them() {
    let app = TestApp::start();
    let (parent, child) = (app.visitor(), app.visitor());
    let fields = [("color", "white"), ("clock", "none"), ("handicap", "1")];
    let game = parent.post("/challenges", &fields).await.redirect();
    assert!(child.get(&game).await.text("#invitation").contains("1 corner for Black"));
    child.join(&game).await.redirect();
    parent.act(&game, "resign", &[]).await.redirect();
    parent.act(&game, "rematch", &[]).await.redirect();
    let rematch = child.act(&game, "rematch", &[("answer", "accept")]).await.redirect();
    assert_eq!(child.get(&rematch).await.game("seat"), "black");
    assert_eq!(black_corners(&child, &rematch).await, ["a1"]);
}
