//! Blocking someone from a game or a challenge, which works for guests and unlisted players too.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum_extra::routing::TypedPath;

use super::game::Command;
use super::paths::{BlockOpponentPath, GamePath};
use super::{Play, Refusal, changes, store, topics};
use crate::accounts::{Account, PlayerId, blocks};
use crate::platform::http::{Answer, Client, Flash, form_action};
use crate::platform::{Result, t};

pub(super) fn routes() -> Router<Arc<Play>> {
    let to_game = async |BlockOpponentPath(id), client: Client| client.go_to(&client.urls.to(GamePath(id)));
    Router::new().route(BlockOpponentPath::PATH, form_action(block_opponent, to_game))
}

/// Also declines the challenges that the other has open to the player.
pub async fn block(play: &Arc<Play>, player: PlayerId, other: PlayerId) -> Result<()> {
    let now = play.game_time.arrival().await?;
    let mut transaction = play.database.begin().await?;
    blocks::block(&mut transaction, player, other).await?;
    for challenge in store::challenges_to(transaction.connection(), player).await? {
        if challenge.color_of(other).is_some() {
            let stored = store::find(transaction.connection(), challenge.id).await?;
            changes::apply_in(play, &mut transaction, &stored, &Command::Leave(player), now).await?;
        }
    }
    transaction.publish(topics::games_of(player));
    transaction.commit().await
}

async fn block_opponent(
    BlockOpponentPath(id): BlockOpponentPath,
    State(play): State<Arc<Play>>,
    Account(account): Account,
    client: Client,
) -> Answer {
    let players: Vec<_> = play.load(id).await?.players().collect();
    players.contains(&account.id).then_some(()).ok_or(Refusal::NoSeat)?;
    let other = players.into_iter().find(|&other| other != account.id).ok_or(Refusal::NobodyToAsk)?;
    block(&play, account.id, other).await?;
    Ok((Flash::done(t!(client.words, "blocked")), client.go_to(&client.urls.to(GamePath(id))))
        .into_response())
}
