//! All that the server holds about one account, as JSON. Fields are only ever added.

use axum::body::Body;
use futures_util::{StreamExt, TryStreamExt, stream};
use reversi_rules::Color;
use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::domain::{ChatLine, Game, Kind, Player, PlayerId, Seat, Tally, Timestamp};
use crate::store::{self, Puzzle, Rivalry, Store};
use crate::web::App;
use crate::web::download::streamed;
use crate::web::error::Result;

/// The games come last, a line each and as they are read, since there may be a hundred thousand.
pub async fn personal_data(app: &App, account: Player) -> Result<Body> {
    let (store, owner) = (app.store.clone(), account.id);
    let (tallies, rivalries) = (store.tallies(owner).await?, store.rivalries(owner, u32::MAX).await?);
    let fields = [
        ("name", json!(account.name)),
        ("admin", json!(account.is_admin)),
        ("created_at", json!(date(account.created_at))),
        ("settings", json!(account.settings)),
        (
            "statistics",
            tallies.iter().map(|(against, results)| (against.to_string(), tally(results))).collect(),
        ),
        ("head_to_head", rivalries.iter().map(rivalry).collect()),
        ("puzzles", store.puzzles_of(owner).await?.iter().map(puzzle).collect()),
    ];
    let fields = fields.map(|(name, value)| format!("\"{name}\": {value},\n")).concat();
    let batches = store.all_games_of(owner).and_then(move |games| lines(store.clone(), games, owner));
    let games = batches
        .enumerate()
        .map(|(index, batch)| Ok([if index == 0 { "\n" } else { ",\n" }, &batch?].concat()));
    let text = |text: String| stream::iter([store::Result::Ok(text)]);
    Ok(streamed(text(format!("{{\n{fields}\"games\": [")).chain(games).chain(text("\n]}\n".into()))))
}

async fn lines(store: Store, games: Vec<Game>, owner: PlayerId) -> store::Result<String> {
    let mut lines = Vec::new();
    for played in games {
        let chat = if played.kind == Kind::People { store.chat(played.id).await? } else { Vec::new() };
        lines.push(game(&played, &chat, owner).to_string());
    }
    Ok(lines.join(",\n"))
}

fn date(time: Timestamp) -> Option<String> {
    OffsetDateTime::from_unix_timestamp(time.0 / 1000).ok()?.format(&Rfc3339).ok()
}

fn tally(tally: &Tally) -> Value {
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "losses": tally.losses,
        "draws": tally.draws,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "biggest_win": tally.biggest_win,
    })
}

fn puzzle(puzzle: &Puzzle) -> Value {
    json!({"game": puzzle.game.to_string(), "move": puzzle.ply + 1, "solved": puzzle.due_at.is_none()})
}

fn rivalry(rivalry: &Rivalry) -> Value {
    json!({"opponent": rivalry.opponent.name, "wins": rivalry.wins, "losses": rivalry.losses, "draws": rivalry.draws})
}

fn game(game: &Game, chat: &[ChatLine], owner: PlayerId) -> Value {
    let line = |line: &ChatLine| json!({"you": line.author == owner, "text": line.text, "sent_at": date(line.sent_at)});
    let seat = |color| match &game.seats[color] {
        Seat::Person(person) => json!({"name": person.name, "you": person.id == owner}),
        Seat::Bot(level) => json!({"level": level.name()}),
        Seat::Empty => Value::Null,
    };
    json!({
        "id": game.id.to_string(),
        "kind": game.kind.to_string(),
        "black": seat(Color::Black),
        "white": seat(Color::White),
        "tags": game.tags,
        "origin": game.origin.to_string(),
        "start": game.record.start().to_string(),
        "moves": game.record.to_string(),
        "dealt_moves": game.dealt_moves,
        "clock": game.clock.control.to_string(),
        "chat": chat.iter().map(line).collect::<Value>(),
        "undos_used": game.undos_used,
        "status": game.status.to_string(),
        "winner": game.outcome().map(|outcome| outcome.winner.map_or("draw", Color::name)),
        "ending": game.outcome().map(|outcome| outcome.ending.to_string()),
        "created_at": date(game.created_at),
        "changed_at": date(game.changed_at),
    })
}
