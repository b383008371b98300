//! Taking in a file of games. It is stored in batches, so that other people's moves get their turn between.

mod faults;
mod owners;
mod report;
mod routes;
mod store;

use reversi_rules::files::{self, FiledGame};
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::spawn_blocking;

pub(super) use self::owners::FollowPlayer;
use self::report::ImportReport;
pub(super) use self::routes::routes;
use super::Study;
use super::errors::StudyError;
use super::review::ReviewUpdated;
use crate::accounts::{Person, PlayerId, UnconfirmedGuest, Visit};
use crate::platform::{Error, Overload, Result, Transaction};
use crate::play::store::{imported, summary};
use crate::play::{GameId, ImportedGame, Opening, Origin, Refusal};

const GAMES_A_STEP: usize = 50;
const IMPORTS_A_PLAYER: u32 = 100_000;

/// What a form sent.
struct Upload {
    bytes: Vec<u8>,
    is_pasted: bool,
    /// How many of each game's first moves were dealt, if the player says so.
    dealt: Option<usize>,
}

/// How an import ended. If it failed, the report still says what was kept.
#[derive(Default)]
struct ImportResult {
    report: ImportReport,
    /// The game, if the file held just one and there is nothing to say of it.
    only_game: Option<GameId>,
    error: Option<Error>,
}

/// The right to take in one file. It is asked for before the upload, so that a refusal is quick.
fn permit(study: &Study, visit: &Visit) -> Result<OwnedSemaphorePermit> {
    study.import_rate.charge(&visit.client.network)?;
    Ok(study.import_permits.clone().try_acquire_owned().map_err(|_| Overload::Busy)?)
}

async fn import(study: &Study, visit: &Visit, upload: Upload, permit: OwnedSemaphorePermit) -> ImportResult {
    let mut result = ImportResult::default();
    result.error = read_and_store(study, visit, upload, permit, &mut result).await.err();
    result
}

async fn read_and_store(
    study: &Study,
    visit: &Visit,
    Upload { bytes, is_pasted, dealt }: Upload,
    permit: OwnedSemaphorePermit,
    result: &mut ImportResult,
) -> Result<()> {
    // The permit goes along, since a client that hangs up does not stop the reading.
    let (read, _permit) = spawn_blocking(move || (files::read(&bytes), permit)).await?;
    let read = read.map_err(StudyError::UnreadableFile)?;
    result.report = ImportReport::before_storing(&read, is_pasted);
    let games: Vec<_> = read.into_iter().flatten().collect();
    if games.is_empty() {
        return Err(StudyError::NoGoodGame.into());
    }
    if let Some(player) = &visit.player {
        check_room(study, &player.person(), &games).await?;
        return store_games(study, &player.person(), &games, dealt, result).await;
    }
    let guest = UnconfirmedGuest::new(visit).await?;
    let signed_in = match store_games(study, &guest.person(), &games, dealt, result).await {
        Ok(()) => guest.sign_in().await,
        failed => failed,
    };
    // With no sign-in, what was stored is cleaned away.
    signed_in.inspect_err(|_| result.report.forget_stored())
}

/// Refuses a file that would take its owner past the limit. Games that they have already take no room.
async fn check_room(study: &Study, owner: &Person, games: &[FiledGame]) -> Result<()> {
    let database = &study.database;
    let mut total = imported::count(database.reader(), owner.id).await? as usize + games.len();
    for filed in games {
        if total <= IMPORTS_A_PLAYER as usize {
            break;
        }
        let game = ImportedGame::new(GameId::random(), filed.clone(), owner, database.now());
        total -= usize::from(imported::find_duplicate(database.reader(), &game).await?.is_some());
    }
    check_limit(total)
}

fn check_limit(total: usize) -> Result<()> {
    if total > IMPORTS_A_PLAYER as usize {
        return Err(StudyError::TooManyImports { most: IMPORTS_A_PLAYER }.into());
    }
    Ok(())
}

async fn store_games(
    study: &Study,
    owner: &Person,
    games: &[FiledGame],
    dealt: Option<usize>,
    result: &mut ImportResult,
) -> Result<()> {
    for batch in games.chunks(GAMES_A_STEP) {
        let mut transaction = study.database.begin().await?;
        let (mut report, mut last) = (result.report.clone(), None);
        for filed in batch {
            let game = ImportedGame::new(GameId::random(), filed.clone(), owner, transaction.now());
            let known = imported::find_duplicate(transaction.connection(), &game).await?;
            if known.is_none() {
                imported::insert(&mut transaction, &game).await?;
            }
            let id = known.unwrap_or(game.id);
            if let Some(dealt) = dealt {
                write_dealt(study, &mut transaction, id, dealt.min(game.record.moves().len())).await?;
            }
            report.count_stored(known.is_some());
            last = Some(id);
        }
        // Counted in each transaction, since other imports of the owner's may be running.
        if report.added > result.report.added {
            check_limit(imported::count(transaction.connection(), owner.id).await? as usize)?;
        }
        store::save_report(&mut transaction, owner.id, &report).await?;
        transaction.commit().await?;
        result.only_game = last.filter(|_| games.len() == 1 && report.has_nothing_to_say());
        result.report = report;
    }
    Ok(())
}

/// Says that an import's first `moves` were dealt, so that its review blames nobody for them.
async fn set_dealt(study: &Study, player: Option<PlayerId>, id: GameId, moves: usize) -> Result<()> {
    let mut transaction = study.database.begin().await?;
    let length = own_import_length(&mut transaction, player, id).await?;
    write_dealt(study, &mut transaction, id, moves.min(length)).await?;
    transaction.commit().await
}

async fn write_dealt(study: &Study, transaction: &mut Transaction, game: GameId, moves: usize) -> Result<()> {
    let opening = if moves == 0 { Opening::STANDARD } else { Opening::of_moves(Origin::Dealt, moves) };
    imported::set_opening(transaction, game, opening).await?;
    study.events.emit(transaction, &ReviewUpdated { game }).await
}

/// How many moves a game has, provided that it is one of the player's imports.
async fn own_import_length(
    transaction: &mut Transaction,
    player: Option<PlayerId>,
    id: GameId,
) -> Result<usize> {
    let game = summary(transaction.connection(), id).await?;
    player.and_then(|player| game.color_of(player)).ok_or(Refusal::NoSeat)?;
    if game.is_imported() { Ok(game.record.moves().len()) } else { Err(StudyError::NotAnImport.into()) }
}

async fn remove(study: &Study, player: Option<PlayerId>, id: GameId) -> Result<()> {
    let mut transaction = study.database.begin().await?;
    own_import_length(&mut transaction, player, id).await?;
    imported::delete(&mut transaction, id).await?;
    transaction.commit().await
}

async fn remove_all(study: &Study, owner: PlayerId) -> Result<()> {
    let remove_some = async || -> Result<usize> {
        let mut transaction = study.database.begin().await?;
        let removed = delete_some(&mut transaction, owner).await?;
        transaction.commit().await.map(|()| removed)
    };
    let mut removed = remove_some().await?;
    while removed == GAMES_A_STEP {
        removed = remove_some().await.map_err(|_| StudyError::PartlyRemoved)?;
    }
    Ok(())
}

/// Gives how many it deleted, which is fewer than [`GAMES_A_STEP`] once none is left.
async fn delete_some(transaction: &mut Transaction, owner: PlayerId) -> Result<usize> {
    let games = imported::some_of(transaction.connection(), owner, GAMES_A_STEP).await?;
    for &game in &games {
        imported::delete(transaction, game).await?;
    }
    Ok(games.len())
}
