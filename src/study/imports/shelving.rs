//! Stores games that have been read, in batches, so that other people's moves get their turn between.

use std::time::Duration;

use reversi_rules::files::FiledGame;
use tokio::time::sleep;

use super::names::WthorNames;
use super::report::ImportReport;
use super::{GAMES_A_STEP, copies, store};
use crate::accounts::{Person, PlayerId};
use crate::platform::{Result, Transaction};
use crate::play::store::imported;
use crate::play::{GameId, GameSummary, ImportedGame};
use crate::study::archive::{self, Shelf};
use crate::study::errors::StudyError;
use crate::study::{Study, annotations};

const IMPORTS_A_PLAYER: u32 = 100_000;
const IMPORTS_IN_THE_LIBRARY: u32 = 1_000_000;

/// One import on its way into the database.
pub struct Shelving<'a> {
    pub study: &'a Study,
    /// Nobody, for the library.
    pub owner: Option<Person>,
    /// Who can come back to the report.
    pub reader: Option<PlayerId>,
    /// How many of each game's first moves were dealt, if the importer says so.
    pub dealt: Option<usize>,
    /// After each batch.
    pub pause: Duration,
    pub report: &'a mut ImportReport,
}

impl Shelving<'_> {
    fn shelf(&self) -> Shelf {
        Shelf::of(self.owner.as_ref().map(|owner| owner.id))
    }

    fn check_limit(&self, total: usize) -> Result<()> {
        let most = if self.owner.is_some() { IMPORTS_A_PLAYER } else { IMPORTS_IN_THE_LIBRARY };
        if total > most as usize { Err(StudyError::TooManyImports { most }.into()) } else { Ok(()) }
    }

    /// Refuses games that would take the shelf past its limit. Those that it has already take no room.
    async fn check_room(&self, games: &[FiledGame]) -> Result<()> {
        let database = &self.study.database;
        let mut total =
            imported::count(database.reader(), self.shelf().owner()).await? as usize + games.len();
        for filed in games {
            if self.check_limit(total).is_ok() {
                break;
            }
            let game = ImportedGame::new(GameId::random(), filed, self.owner.clone(), database.now());
            let copy = find_copy(&mut *database.reader().acquire().await?, &game, &[]).await?;
            total -= usize::from(copy.is_some());
        }
        self.check_limit(total)
    }

    /// `on_batch` is told the report so far. Gives the last game's id.
    pub async fn run(
        &mut self,
        mut games: Vec<FiledGame>,
        new_names: &WthorNames,
        mut on_batch: impl FnMut(&ImportReport),
    ) -> Result<Option<GameId>> {
        let (database, shelf) = (&self.study.database, self.shelf());
        if !new_names.is_empty() {
            store::save_names(database, shelf, new_names).await?;
        }
        let names = store::names(database, shelf).await?;
        games.iter_mut().for_each(|game| names.name_game(game));
        self.check_room(&games).await?;
        if !new_names.is_empty() {
            self.name_earlier_games(&names).await?;
        }
        let mut last = None;
        for batch in games.chunks(GAMES_A_STEP) {
            last = self.store_batch(batch).await?;
            on_batch(self.report);
        }
        Ok(last)
    }

    async fn name_earlier_games(&mut self, names: &WthorNames) -> Result<()> {
        let database = &self.study.database;
        self.report.named = Some(0);
        // An empty last batch saves the report even if there is no game to name.
        for batch in imported::lacking_names(database, self.shelf().owner())
            .await?
            .chunks(GAMES_A_STEP)
            .chain([&[][..]])
        {
            let (mut transaction, mut named) = (database.begin().await?, Vec::new());
            for mut game in imported::find_all(transaction.connection(), batch).await? {
                let unnamed = game.tags.clone();
                names.name_tags(&mut game.tags);
                if game.tags != unnamed {
                    imported::update(&mut transaction, &game).await?;
                    named.push(game);
                }
            }
            let report = ImportReport {
                named: self.report.named.map(|count| count + named.len()),
                ..self.report.clone()
            };
            self.commit(transaction, named, report).await?;
        }
        Ok(())
    }

    async fn store_batch(&mut self, batch: &[FiledGame]) -> Result<Option<GameId>> {
        let mut transaction = self.study.database.begin().await?;
        let (mut report, mut changed, mut last) = (self.report.clone(), Vec::<ImportedGame>::new(), None);
        for filed in batch {
            let new = ImportedGame::new(GameId::random(), filed, self.owner.clone(), transaction.now());
            let known = find_copy(transaction.connection(), &new, &changed).await?;
            let game = known.as_ref().map(|known| copies::merged(known, &new)).unwrap_or(new);
            match &known {
                None => imported::insert(&mut transaction, &game).await?,
                Some(known) if *known != game => imported::update(&mut transaction, &game).await?,
                Some(_) => {}
            }
            annotations::keep_fuller(&mut transaction, game.id, &filed.annotations).await?;
            if let Some(dealt) = self.dealt {
                super::write_dealt(
                    self.study,
                    &mut transaction,
                    game.id,
                    dealt.min(game.record.moves().len()),
                )
                .await?;
            }
            report.count_stored(known.is_some());
            last = Some(game.id);
            if known.as_ref() != Some(&game) {
                changed.retain(|other| other.id != game.id);
                changed.push(game);
            }
        }
        // Counted in each transaction, since other imports of the player's may be running.
        if let Some(owner) = self.shelf().owner().filter(|_| report.added > self.report.added) {
            self.check_limit(imported::count(transaction.connection(), Some(owner)).await? as usize)?;
        }
        self.commit(transaction, changed, report).await.map(|()| last)
    }

    async fn commit(
        &mut self,
        mut transaction: Transaction,
        changed: Vec<ImportedGame>,
        report: ImportReport,
    ) -> Result<()> {
        archive::index(&mut transaction, &changed.into_iter().map(GameSummary::from).collect::<Vec<_>>())
            .await?;
        if let Some(reader) = self.reader {
            store::save_report(transaction.connection(), reader, &report).await?;
        }
        transaction.commit().await?;
        *self.report = report;
        if !self.pause.is_zero() {
            sleep(self.pause).await;
        }
        Ok(())
    }
}

/// The owner's earlier import of the same game. `unindexed` have been stored, but are not in the archive yet.
async fn find_copy(
    connection: &mut sqlx::SqliteConnection,
    game: &ImportedGame,
    unindexed: &[ImportedGame],
) -> Result<Option<ImportedGame>> {
    if let Some(identical) = imported::find_identical(&mut *connection, game).await? {
        return Ok(Some(identical));
    }
    let shelf = Shelf::of(game.owner_id());
    let ids = archive::imports_with_moves(&mut *connection, shelf, &game.record).await?;
    let stored = if ids.is_empty() { Vec::new() } else { imported::find_all(connection, &ids).await? };
    Ok(stored.iter().rev().chain(unindexed).find(|other| copies::is_same_game(other, game)).cloned())
}
