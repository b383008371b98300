//! All that the server holds about one account, as JSON. Fields are only ever added.

use reversi_rules::Color;
use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::domain::{Game, Player, Seat, Tally, Timestamp};
use crate::web::App;
use crate::web::error::Result;

pub async fn personal_data(app: &App, account: &Player) -> Result<String> {
    let games = app.store.all_games_of(account.id).await?;
    let tallies = app.store.tallies(account.id).await?;
    let data = json!({
        "name": account.name,
        "admin": account.is_admin,
        "created_at": date(account.created_at),
        "settings": account.settings,
        "statistics": tallies.iter().map(|(against, results)| (against.to_string(), tally(results))).collect::<Value>(),
        "games": games.iter().map(|played| game(played, account)).collect::<Value>(),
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

fn game(game: &Game, account: &Player) -> Value {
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
        "moves": game.record.to_string(),
        "undos_used": game.undos_used,
        "status": game.status.to_string(),
        "winner": game.outcome().map(|outcome| outcome.winner.map_or("draw", Color::name)),
        "ending": game.outcome().map(|outcome| outcome.ending.to_string()),
        "created_at": date(game.created_at),
        "changed_at": date(game.changed_at),
    })
}
