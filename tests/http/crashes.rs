use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use reversi_rules::{Color, Record};

use crate::support::*;

/// Each game's address, with the moves and the ending that the server has acknowledged.
type Acknowledged = RefCell<HashMap<String, (String, bool)>>;

/// The answer to a form sent by htmx, or `None` once the server is gone.
async fn send(user: &User, path: &str, fields: &[(&str, &str)]) -> Option<Page> {
    let response = user.by_htmx().request(Method::POST, path).form(fields).send().await.ok()?;
    let page = Page::new(response.status().as_u16(), response.headers().clone(), response.text().await.ok()?);
    assert!(page.status < 500, "{}", page.body);
    Some(page)
}

/// Plays short games between two people, each ended by resignation, until the server is gone.
async fn play(players: &[User], acknowledged: &Acknowledged, mut random: StdRng) -> Option<()> {
    loop {
        let game = send(&players[0], "/challenges", &[("color", "black"), ("clock", "60+0")])
            .await?
            .header("hx-redirect")
            .to_owned();
        // Some games against the computer are always due, so that its writes are cut off too.
        send(&players[0], "/games", &[("level", "easy"), ("color", "white")]).await?;
        let mut page = send(&players[1], &format!("{game}/join"), &[]).await?;
        for _ in 0..random.random_range(0..8) {
            let record: Record = page.game("moves").parse().unwrap();
            let square = record.position().legal_moves().next().unwrap().to_string();
            let mover = &players[usize::from(record.position().turn() == Color::White)];
            page = send(
                mover,
                &format!("{game}/moves"),
                &[("square", &square), ("revision", &page.game("revision"))],
            )
            .await?;
            acknowledged.borrow_mut().insert(game.clone(), (page.game("moves"), false));
        }
        let page = send(&players[random.random_range(0..2)], &format!("{game}/resign"), &[]).await?;
        acknowledged.borrow_mut().insert(game, (page.game("moves"), true));
    }
}

async fn statistics(app: &TestApp) -> String {
    let query = "SELECT coalesce(group_concat(row, ';'), '') FROM (
        SELECT concat_ws(' ', player, against, wins, losses, draws, streak, best_streak, biggest_win) AS row FROM tallies
        UNION SELECT concat_ws(' ', player, opponent, wins, losses, draws) FROM rivalries ORDER BY row)";
    sqlx::query_scalar(query).fetch_one(&mut app.database().await).await.unwrap()
}

/// `CRASH_ROUNDS=200 cargo test --test http crashes` runs it at length.
#[tokio::test]
async fn kills_at_random_moments_lose_nothing_that_was_acknowledged() {
    let rounds = std::env::var("CRASH_ROUNDS").map_or(5, |rounds| rounds.parse().unwrap());
    let mut app = TestApp::with(&[("REVERSI_RATE_LIMITS", "false")]);
    let (mut random, mut checked, mut players) = (StdRng::seed_from_u64(1), 0, Vec::new());
    for number in 0..8 {
        players.push(app.account(&format!("player {number}")).await);
    }
    for _ in 0..rounds {
        let (acknowledged, delay) =
            (Acknowledged::default(), Duration::from_micros(random.random_range(0..250_000)));
        let load =
            join_all(players.chunks(2).map(|pair| play(pair, &acknowledged, StdRng::from_rng(&mut random))));
        tokio::join!(load, async {
            eventually("some load", async || (!acknowledged.borrow().is_empty()).then_some(())).await;
            tokio::time::sleep(delay).await;
            app.kill();
        });
        app.resume_with(&[]);
        assert_eq!(app.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check").await, 1);
        for (game, (moves, ended)) in acknowledged.into_inner() {
            let page = app.visitor().get(&game).await;
            assert!(
                page.game("moves").starts_with(&moves) && (!ended || page.game("status") == "finished"),
                "{game}"
            );
            checked += 1;
        }
    }
    let stored: Vec<String> =
        sqlx::query_scalar("SELECT moves FROM games").fetch_all(&mut app.database().await).await.unwrap();
    assert!(stored.iter().all(|moves| moves.parse::<Record>().is_ok()));

    // A guest's sign-in rebuilds the account's statistics from its games.
    let before = statistics(&app).await;
    app.sql("DELETE FROM tallies; DELETE FROM rivalries").await;
    for number in 0..8 {
        let guest = app.visitor();
        guest.post("/settings", &[("sound", "true")]).await.redirect();
        guest.sign_in(&format!("player {number}"), PASSWORD).await.redirect();
    }
    assert_eq!(statistics(&app).await, before);
    println!("{rounds} rounds; {checked} acknowledged games checked, {} stored games replayed", stored.len());
}
