//! Writes ordinary moves. Those that arrive during one sync to disk share the next, so a slow disk lengthens
//! the wait but not the queue. None is answered before its commit.

use tokio::sync::{mpsc, oneshot};

use super::writes::update_board;
use crate::platform::{Database, Failure, Result};
use crate::play::game::Game;

const MOST_AT_ONCE: usize = 4096;

struct Write {
    read_version: i64,
    game: Game,
    answer: oneshot::Sender<Result<bool>>,
}

pub struct GroupCommit(mpsc::Sender<Write>);

impl GroupCommit {
    pub fn start(database: &Database) -> Self {
        let (queue, mut waiting) = mpsc::channel(MOST_AT_ONCE);
        let database = database.clone();
        tokio::spawn(async move {
            let mut writes = Vec::new();
            while waiting.recv_many(&mut writes, MOST_AT_ONCE).await > 0 {
                let outcome = write_all(&database, &writes).await;
                for (index, Write { answer, .. }) in writes.drain(..).enumerate() {
                    let _ = answer.send(outcome.as_ref().map(|written| written[index]).map_err(Clone::clone));
                }
            }
        });
        Self(queue)
    }

    /// False, with nothing written, if the game is no longer at `read_version`.
    pub async fn write(&self, read_version: i64, game: Game) -> Result<bool> {
        let (answer, answered) = oneshot::channel();
        // If the writer has gone, `answer` is dropped, and the line after this one reports it.
        let _ = self.0.send(Write { read_version, game, answer }).await;
        answered.await.map_err(Failure::internal)?
    }
}

async fn write_all(database: &Database, writes: &[Write]) -> Result<Vec<bool>> {
    if let [only] = writes {
        let mut connection = database.writer().acquire().await?;
        return Ok(vec![update_board(&mut connection, only.read_version, &only.game).await?]);
    }
    let (mut transaction, mut written) = (database.begin().await?, Vec::new());
    for Write { read_version, game, .. } in writes {
        written.push(update_board(transaction.connection(), *read_version, game).await?);
    }
    transaction.commit().await?;
    Ok(written)
}
