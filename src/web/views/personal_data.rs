//! All that the server holds about one account, as JSON. Fields are only ever added.

use reversi_rules::Color;
use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::domain::{ChatLine, Game, Kind, Player, Seat, Tally, Timestamp};
use crate::store::{Puzzle, Rivalry};
use crate::web::App;
use crate::web::error::Result;

pub async fn personal_data(app: &App, account: &Player) -> Result<String> {
    let games = app.store.all_games_of(account.id).await?;
    let tallies = app.store.tallies(account.id).await?;
    let mut described = Vec::new();
    for played in &games {
        let chat = if played.kind == Kind::People { app.store.chat(played.id).await? } else { Vec::new() };
        described.push(game(played, &chat, account));
    }
    let rivalries = app.store.rivalries(account.id, u32::MAX).await?;
    let data = json!({
        "name": account.name,
        "admin": account.is_admin,
        "created_at": date(account.created_at),
        "settings": account.settings,
        "statistics": tallies.iter().map(|(against, results)| (against.to_string(), tally(results))).collect::<Value>(),
        "head_to_head": rivalries.iter().map(rivalry).collect::<Value>(),
        "games": described,
        "puzzles": app.store.puzzles_of(account.id).await?.iter().map(puzzle).collect::<Value>(),
    });
    Ok(format!("{data:#}\n"))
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

fn game(game: &Game, chat: &[ChatLine], account: &Player) -> Value {
    let line = |line: &ChatLine| json!({"you": line.author == account.id, "text": line.text, "sent_at": date(line.sent_at)});
    let seat = |color| match &game.seats[color] {
        Seat::Person(person) => json!({"name": person.name, "you": person.id == account.id}),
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
        "dealt_moves": game.preset,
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
