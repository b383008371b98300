use reversi_rules::Record;

use crate::support::*;

#[tokio::test]
async fn a_review_names_the_blunder_marks_its_squares_and_lets_other_moves_be_tried() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let review = player.lose_by_blunders(&app).await;
    let page = player.review(&format!("{review}?move=4")).await;
    let advice = page.text("#black-mistakes a");
    assert!(
        advice.contains("Playing g7") && advice.contains("corner at h8") && advice.contains("It cost about"),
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
    assert!(page.has("#turning-point") && page.has("#opening") && page.has("#graph [data-moment]"));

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
        reviews.push(player.lose_by_blunders(&app).await);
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
async fn show_me_plays_out_both_lines_with_numbers_and_the_reason_links_to_its_lesson() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let page = player.review(&format!("{}?move=4", player.lose_by_blunders(&app).await)).await;
    assert_eq!(page.attributes(".lesson-link", "href"), ["/lessons/danger-squares"]);
    let played = player.get(&page.attributes("#show-me", "href")[0]).await;
    let best = player.get(&played.attributes("#show-best", "href")[0]).await;
    assert_eq!(played.attributes("[data-number='1']", "value"), ["g7"]);
    assert!(
        page.attributes("[data-mark=best]", "value")
            .contains(&best.attributes("[data-number='1']", "value")[0])
    );
    assert!(played.all("[data-number] i").len() > 2 && best.all("[data-number] i").len() > 2);
}

#[tokio::test]
async fn a_finished_game_is_reviewed_by_itself_and_its_results_name_the_turning_point() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let game = player.start_game("easy", "black").await;
    let record = game_reaching(|position| position.empty().len() == 48);
    app.set_moves(&game, &record.to_string()).await;
    player.act(&game, "resign", &[]).await.redirect();
    app.await_number("SELECT count(*) FROM analyses", 13).await;
    app.await_number("SELECT count(*) FROM idle_reviews", 0).await;
    let named = player.get(&game).await.attributes("#turning-point a", "href");
    let review = player.get(&format!("{game}/review")).await;
    assert!(review.has("#review[data-complete=true]") && named.len() == 1);
    assert_eq!(named, review.attributes("#turning-point a", "href"));
}

#[test]
fn the_shell_gives_reasons_as_json() {
    let output = TestApp::stopped().run(&["review", "-", "--json"], BLACK_BLUNDERS.as_bytes()).unwrap();
    let game: serde_json::Value = serde_json::from_slice(&output).unwrap();
    let (first, blunder) = (&game["moves"][0], &game["moves"][4]);
    assert!(first["reason"].is_null() && first["loss"] == 0 && first["squares"] == serde_json::json!([]));
    assert!(blunder["number"] == 5 && blunder["color"] == "black" && blunder["played"] == "g7");
    assert!(blunder["reason"].is_string() && blunder["squares"][0] == "h8" && blunder["exact"] == false);
    assert!(blunder["text"].as_str().unwrap().contains(blunder["best"].as_str().unwrap()));
}

#[tokio::test]
async fn dealt_moves_are_not_undone_and_their_games_count_for_no_level() {
    let app = TestApp::with_stalled_bot();
    let player = app.visitor();
    let review = player.lose_by_blunders(&app).await;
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
    let page = player.get(&format!("{}?move=2&line=d3", player.lose_by_blunders(&app).await)).await;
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
