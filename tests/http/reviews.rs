use std::time::Duration;

use reversi_rules::Record;

use crate::support::*;

/// A game of Black's that is short, and so quick to analyse.
async fn lost_game(app: &TestApp, player: &User) -> String {
    let game = player.start_game("easy", "black").await;
    app.set_moves(&game, BLACK_BLUNDERS).await;
    player.get(&format!("{game}/review")).await.assert_refused(404, "when it is finished");
    player.act(&game, "resign", &[]).await.redirect();
    player.get(&game).await.attributes("a#review", "href").remove(0)
}

#[tokio::test]
async fn each_review_leads_to_its_own_puzzles() {
    let app = TestApp::start();
    let player = app.visitor();
    let (older, newer) = (player.import_poor_ending(12).await.0, player.import_poor_ending(14).await.0);
    for review in [&older, &newer, &older] {
        let practice = player.review(review).await.attributes("#practise", "href").remove(0);
        let puzzle = player.get(&practice).await;
        let (action, wrong) =
            (puzzle.attributes("#board", "action"), puzzle.attributes("[data-mark]", "value"));
        let answered = player.get(&format!("{}?tried={}", action[0], wrong[0])).await;
        assert!(answered.has(&format!("a[href^='{review}']")));
    }
}

#[tokio::test]
async fn a_review_names_the_blunder_marks_its_squares_and_lets_other_moves_be_tried() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let review = lost_game(&app, &player).await;
    let page = player.review(&format!("{review}?move=4")).await;
    let advice = page.text("#black-mistakes a");
    assert!(
        advice.starts_with("Move 5. Playing g7")
            && advice.contains("corner at h8")
            && advice.contains("It cost about"),
        "{advice}"
    );
    assert!(
        page.has("[value=g7][data-mark=mistake]")
            && page.has("[value=h8][data-mark=noted]")
            && page.has("[data-mark=best]")
    );
    assert_eq!(page.all("#board [data-legal] b").len(), page.all("#board [data-legal]").len());
    let losses =
        page.all("#moves [data-disc=black] .loss").into_iter().map(|loss| loss.text().collect::<String>());
    let total: u32 = losses.map(|loss| loss.trim_start_matches('−').parse::<u32>().unwrap()).sum();
    assert_eq!(page.text("[data-total-loss=black]"), total.to_string());
    assert!(page.has("#turning-point") && page.has("#opening") && page.has("svg#graph"));

    let start = player.get(&review).await;
    assert!(
        start.attributes("#black-mistakes a", "href").contains(&start.attributes("#next-mistake", "href")[0])
    );

    let follows = player.get(&format!("{review}?move=2&square=e6")).await;
    assert_eq!(follows.attributes("#review", "data-address"), [format!("{review}?move=3")]);
    let tried = player.get(&format!("{review}?move=2&square=d3")).await;
    assert_eq!(tried.attributes("#review", "data-address"), [format!("{review}?move=2&line=d3")]);
    assert!(tried.has("#board [data-legal] b") && tried.has("#return"));
    player.get(&format!("{review}?move=2&line=a1")).await.assert_refused(422, "a1 flips nothing");
}

#[tokio::test]
async fn a_review_survives_a_restart_and_each_players_queue_is_bounded() {
    let mut app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let mut reviews = Vec::new();
    for _ in 0..6 {
        reviews.push(lost_game(&app, &player).await);
    }
    // The worker sleeps until a review is queued, so these stay as they are.
    app.sql(
        "INSERT INTO review_queue (game, player) SELECT id, black_player FROM games ORDER BY number LIMIT 5",
    )
    .await;
    player.get(&reviews[5]).await.assert_refused(429, "Too many reviews");
    app.kill();
    app.sql("DELETE FROM review_queue WHERE number > 1").await;
    app.resume_with(&[]);
    eventually("the queue", async || {
        (app.number("SELECT count(*) FROM review_queue").await == 0).then_some(())
    })
    .await;
    assert!(player.get(&reviews[0]).await.has("#review[data-complete=true]"));
}

#[tokio::test]
async fn a_missed_puzzle_is_explained_and_comes_back_and_a_solved_one_does_not() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let (review, record) = player.import_poor_ending(12).await;
    assert!(player.review(&review).await.has("#board [data-exact]"));
    app.sql("DELETE FROM puzzles WHERE id > 1").await;
    let puzzle = player.get("/practice").await;
    assert!(!puzzle.has("#board b") && !puzzle.has("[data-mark=best]"));
    let action = puzzle.attributes("#board", "action").remove(0);
    let answer =
        async |square: &str| player.get(&player.post(&action, &[("square", square)]).await.redirect()).await;
    app.visitor().get(&action).await.assert_refused(404, "no such puzzle");
    player.post(&action, &[("square", "d4")]).await.assert_refused(422, "already taken");

    let played = record.moves()[usize::try_from(app.number("SELECT ply FROM puzzles").await).unwrap()];
    let missed = answer(&played.to_string()).await;
    assert!(missed.has("[data-state=missed]") && missed.text("#caption p").contains(&played.to_string()));
    let best = missed.attributes("[data-mark=best]", "value").remove(0);
    answer(&best).await;
    assert!(player.get("/practice").await.text("main").contains("will be back"));
    app.pass_time(Duration::from_hours(1));
    assert!(player.get("/practice").await.has("#puzzle"));
    assert!(answer(&best).await.has("[data-state=solved]"));
    assert_eq!(app.number("SELECT count(due_at) FROM puzzles").await, 0);
}

#[tokio::test]
async fn dealt_moves_are_not_undone_and_their_games_count_for_no_level() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let review = lost_game(&app, &player).await;
    let from_here = [("level", "hard"), ("move", "2"), ("line", "d3")];
    let played_on = player.post(&review.replace("review", "play-on"), &from_here).await.redirect();
    assert_eq!(
        [player.get(&played_on).await.game("moves"), player.get(&played_on).await.game("seat")],
        ["f5f6d3", "white"]
    );
    let dealt = player
        .post("/games", &[("level", "hard"), ("color", "black"), ("random_opening", "true")])
        .await
        .redirect();
    assert_eq!(player.get(&dealt).await.game("moves").len(), 16);
    for (game, mark) in [(&played_on, "played on"), (&dealt, "random opening")] {
        assert!(player.get(game).await.text("#game h1").contains(mark));
        assert!(player.get(game).await.text("#resign").contains("counts in no statistics"));
        player.act(game, "undo", &[]).await.assert_refused(422, "no move to take back");
        player.act(game, "resign", &[]).await.redirect();
    }
    assert_eq!(player.tally("hard").await, "0 0 0 0 – 0 0 –");
    assert!(!player.review(&format!("{dealt}/review")).await.has(".loss"));

    let game = player
        .post("/challenges", &[("color", "black"), ("clock", "1+0"), ("random_opening", "true")])
        .await
        .redirect();
    app.visitor().join(&game).await.redirect();
    let page = player.get(&game).await;
    assert!(page.game("moves").len() == 16 && page.has("#abort") && page.has("#first-move-clock"));
}

#[test]
fn the_shell_reviews_each_game_with_a_line_for_each_disc() {
    let ending = game_reaching(|position| position.empty().len() == 21).position();
    let mut record = Record::new(ending);
    for _ in 0..2 {
        record.play(record.position().legal_moves().next().unwrap()).unwrap();
    }
    let output =
        TestApp::stopped().run(&["review", "-"], format!("f5\n{ending} {record}\n").as_bytes()).unwrap();
    let output = String::from_utf8(output).unwrap();
    let lines: Vec<_> = output.lines().collect();
    assert!(lines[0].starts_with("1 black f5 ") && lines[1].is_empty(), "{output}");
    assert!(lines[2].ends_with(" estimate") && lines[3].ends_with(" exact") && lines.len() == 4, "{output}");
    TestApp::stopped().assert_fails(&["review", "-"], b"f5h8", "h8 flips nothing");
}

#[tokio::test]
async fn playing_on_proposes_ones_own_colour_and_is_reviewed_and_exported_as_what_it_is() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let page = player.get(&format!("{}?move=2&line=d3", lost_game(&app, &player).await)).await;
    let own = page.attributes("#play-on [name=color] [selected]", "value").concat();
    let game = player.submit(&page, "#from-here", &[("level", "easy"), ("color", &own)]).await.redirect();
    assert_eq!(player.get(&game).await.game("seat"), "black");
    let results = player.by_htmx().act(&game, "resign", &[]).await;
    assert!(results.text("#results").contains("counts in no statistics"));

    let caption = player.get(&format!("{game}/review?move=1")).await.text("#caption p");
    assert!(caption.contains("played on from"), "{caption}");
    let pgn = player.get(&format!("{game}/export?format=pgn")).await.body;
    assert_eq!(reversi_rules::files::read(pgn.as_bytes()).unwrap()[0].as_ref().unwrap().played_on, 3);
}
