use reversi_rules::files::{self, FiledGame};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::{Error, Network, Result, Service, new_game_id, now};
use crate::domain::{Game, GameId, Player, PlayerId};
use crate::store::ImportReport;

/// Each holds a file and its games in memory.
pub(super) const IMPORTS_AT_ONCE: usize = 4;
/// Others' moves take their turn at the database between batches.
const BATCH: usize = 50;
const IMPORTED_GAMES_A_PLAYER: usize = 100_000;

/// The right to take in one file.
pub struct ImportTurn(#[expect(dead_code, reason = "held, never read")] OwnedSemaphorePermit);

pub struct ReadFile {
    games: Vec<FiledGame>,
    pub problems: Vec<String>,
    _turn: ImportTurn,
}

impl ImportTurn {
    pub async fn read(self, bytes: impl AsRef<[u8]> + Send + 'static) -> Result<ReadFile> {
        spawn_blocking(move || {
            let mut file = ReadFile { games: Vec::new(), problems: Vec::new(), _turn: self };
            for game in files::read(bytes.as_ref())? {
                match game {
                    Ok(game) => file.games.push(game),
                    Err(problem) => file.problems.push(problem.to_string()),
                }
            }
            Ok(file)
        })
        .await?
    }
}

impl ReadFile {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }
}

impl Service {
    pub fn import_turn(&self, network: Network) -> Result<ImportTurn> {
        self.rates.imports.charge(&network)?;
        Semaphore::try_acquire_owned(self.import_turns.clone()).map(ImportTurn).map_err(|_| Error::Busy)
    }

    /// Stores a file's games and a report of it. Gives the game, if the file was just one.
    pub async fn import(&self, player: &Player, file: ReadFile) -> Result<Option<GameId>> {
        if self.store.count_imported(player.id).await? as usize + file.games.len() > IMPORTED_GAMES_A_PLAYER {
            return Err(Error::TooMany { most: IMPORTED_GAMES_A_PLAYER, what: "imported games" });
        }
        let (importer, mut report) =
            (player.person(), ImportReport { problems: file.problems, ..ImportReport::default() });
        let is_single = file.games.len() == 1 && report.problems.is_empty();
        let mut single = None;
        for batch in file.games.chunks(BATCH) {
            let games: Vec<_> = batch
                .iter()
                .map(|filed| Game::imported(new_game_id(), filed.clone(), &importer, now()))
                .collect();
            for (id, game) in self.store.add_imported(player.id, &games).await?.into_iter().zip(&games) {
                *(if id == game.id { &mut report.added } else { &mut report.known }) += 1;
                single = is_single.then_some(id);
            }
        }
        self.store.save_import_report(player.id, &report).await?;
        Ok(single)
    }

    pub async fn remove_all_imported(&self, player: PlayerId) -> Result<()> {
        while self.store.delete_imported(player, None).await? {}
        Ok(())
    }
}
