//! The clock's rules are tested with made-up time in the domain. These move stored times instead.

use crate::support::*;

async fn blacks_time(pair: &Pair) -> i64 {
    pair.black.get(&pair.game).await.attributes("#black-clock", "data-ms")[0].parse().unwrap()
}

#[tokio::test]
async fn the_server_ends_a_game_on_time_with_no_browser_open() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "0.25+0").await.after("f5d6").await;
    app.sql("UPDATE games SET black_ms = 0, due_at = timer_from").await;
    eventually("the flag", async || (app.number("SELECT count(*) FROM tallies").await == 2).then_some(()))
        .await;
    assert_eq!([pair.state("winner").await, pair.state("ending").await], ["white", "time"]);
    assert_eq!(blacks_time(&pair).await, 0);
}

#[tokio::test]
async fn the_wait_for_a_first_move_starts_when_the_host_really_looks() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "5+3").await;
    let counting = async || pair.white.get(&pair.game).await.has("#first-move-clock");
    pair.black.stream(&pair.route("events?peek=true")).await;
    assert!(!counting().await);
    let mut hosts_page = pair.black.watch(&pair.game).await;
    assert!(counting().await);
    app.sql("UPDATE games SET timer_from = timer_from - 120000, due_at = due_at - 120000").await;
    hosts_page.game_with("status", "aborted").await;
    assert_eq!(app.number("SELECT count(*) FROM tallies").await, 0);
}

#[tokio::test]
async fn an_outage_is_charged_to_nobody_and_time_spent_before_it_stays_spent() {
    const DAY: i64 = 86_400_000;
    let mut app = TestApp::start();
    let pair = Pair::of_guests(&app, "3d").await.after("f5d6").await;
    for days_left in [2, 1] {
        app.kill();
        // A day of thought, and then five days down.
        app.sql(
            "UPDATE games SET timer_from = timer_from - 6 * 86400000, due_at = due_at - 6 * 86400000;
             UPDATE pulse SET alive_at = unixepoch() * 1000 - 5 * 86400000",
        )
        .await;
        app.resume_with(&[]);
        assert_eq!((blacks_time(&pair).await + DAY / 2) / DAY, days_left);
    }
    assert_eq!(app.number("SELECT due_at - timer_from - black_ms FROM games").await, 0);
    pair.after("c3").await;
}
