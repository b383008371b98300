//! Writes ordinary moves. Those that arrive during one sync share the next, so a slow disk lengthens the
//! wait but not the queue. None is answered before its commit.

use std::io;
use std::sync::Arc;

use reversi_rules::Color;
use sqlx::types::Json;
use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::{Error, Result, begin};
use crate::domain::{Conduct, Game, millis};

const MOST_AT_ONCE: usize = 4096;

struct Move {
    read_version: i64,
    game: Game,
    answer: oneshot::Sender<Result<bool>>,
}

#[derive(Clone)]
pub(super) struct MoveQueue(mpsc::Sender<Move>);

impl MoveQueue {
    pub fn start(writer: SqlitePool) -> Self {
        let (queue, mut waiting) = mpsc::channel(MOST_AT_ONCE);
        tokio::spawn(async move {
            let mut moves = Vec::new();
            while waiting.recv_many(&mut moves, MOST_AT_ONCE).await > 0 {
                let outcome = write_all(&writer, &moves).await.map_err(Arc::new);
                for (index, Move { answer, .. }) in moves.drain(..).enumerate() {
                    let _ = answer.send(match &outcome {
                        Ok(written) => Ok(written[index]),
                        Err(shared) => Err(io::Error::other(shared.clone()).into()),
                    });
                }
            }
        });
        Self(queue)
    }

    /// False, with nothing written, if the game is no longer at `read_version`.
    pub async fn write(&self, read_version: i64, game: Game) -> Result<bool> {
        let (answer, answered) = oneshot::channel();
        self.0.send(Move { read_version, game, answer }).await.map_err(|_| Error::WorkerCrashed)?;
        answered.await.map_err(|_| Error::WorkerCrashed)?
    }
}

async fn write_all(writer: &SqlitePool, moves: &[Move]) -> Result<Vec<bool>> {
    if let [only] = moves {
        return Ok(vec![write_play(&mut *writer.acquire().await?, only.read_version, &only.game).await?]);
    }
    let (mut transaction, mut written) = (begin(writer).await?, Vec::new());
    for Move { read_version, game, .. } in moves {
        written.push(write_play(&mut transaction, *read_version, game).await?);
    }
    transaction.commit().await?;
    Ok(written)
}

/// Writes what an ordinary move changes. Naming no other column spares their indexes a rewrite.
pub(super) async fn write_play(
    connection: &mut SqliteConnection,
    read_version: i64,
    game: &Game,
) -> Result<bool> {
    let conduct = |color: Color| Some(Json(game.conduct[color])).filter(|json| json.0 != Conduct::default());
    let written = sqlx::query(
        "UPDATE games SET version = ?, revision = ?, moves = ?, undos_used = ?, changed_at = ?, due_at = ?,
             black_ms = ?, white_ms = ?, timer_from = ?, under_way = ?, black_conduct = ?, white_conduct = ?
         WHERE id = ? AND version = ?",
    )
    .bind(game.version)
    .bind(game.revision.0)
    .bind(game.record.to_string())
    .bind(game.undos_used)
    .bind(game.changed_at.0)
    .bind(game.due_at().map(|time| time.0))
    .bind(millis(game.clock.bank.black))
    .bind(millis(game.clock.bank.white))
    .bind(game.clock.since.0)
    .bind(game.under_way)
    .bind(conduct(Color::Black))
    .bind(conduct(Color::White))
    .bind(game.id.to_string())
    .bind(read_version)
    .execute(connection)
    .await?;
    Ok(written.rows_affected() == 1)
}
