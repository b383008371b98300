//! Saved analysis, with variations and comments. Anyone with its link can read a study, and only its owner change it.

mod routes;
mod store;

use async_trait::async_trait;
use reversi_rules::files::FiledGame;
use reversi_rules::{MoveTree, Position, Record};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use uuid::Uuid;

pub(super) use self::routes::routes;
pub use self::store::all_of;
use super::Study;
use super::analysis_board::{BoardQuery, Workspace};
use super::annotations::walk;
use super::errors::StudyError;
use crate::accounts::{AccountEvent, PlayerId, Visit};
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Result, Timestamp, Transaction, t};

const STUDIES_A_PLAYER: u32 = 200;
/// In characters.
pub const LONGEST_TITLE: usize = 100;
pub const LONGEST_COMMENT: usize = 1000;
/// All of a study's comments together, so that its export is not too long to be imported again.
const MOST_COMMENT_BYTES: usize = 80_000;

#[derive(
    Debug, Clone, Copy, derive_more::Display, derive_more::FromStr, SerializeDisplay, DeserializeFromStr,
)]
pub struct StudyId(Uuid);

pub struct SavedStudy {
    pub id: StudyId,
    pub player: PlayerId,
    pub title: String,
    pub start: Position,
    pub tree: MoveTree,
    pub changed_at: Timestamp,
}

impl SavedStudy {
    pub fn main_line(&self) -> Record {
        let mut record = Record::new(self.start);
        self.tree.main_line().into_iter().map_while(|square| record.play(square).ok()).for_each(drop);
        record
    }

    pub fn filed(&self) -> FiledGame {
        let mut filed = FiledGame::default();
        (filed.event, filed.record, filed.annotations) =
            (self.title.clone(), self.main_line(), self.tree.clone());
        filed
    }
}

/// Without the control characters that no file or page should hold. Only a comment keeps its line breaks.
fn printable(text: &str, keeps_lines: bool) -> String {
    text.chars()
        .filter(|&symbol| !symbol.is_control() || keeps_lines && symbol == '\n')
        .collect::<String>()
        .trim()
        .into()
}

fn title(typed: &str) -> Option<String> {
    Some(printable(typed, false).chars().take(LONGEST_TITLE).collect::<String>())
        .filter(|title| !title.is_empty())
}

fn check_size(tree: &MoveTree) -> Result<()> {
    let mut bytes = 0;
    walk(tree, &mut Vec::new(), &mut |_, node| bytes += node.comment.len());
    match () {
        () if tree.count_moves() > MoveTree::MOST_MOVES => Err(StudyError::TooManyMoves.into()),
        () if bytes > MOST_COMMENT_BYTES => Err(StudyError::TooManyComments.into()),
        () => Ok(()),
    }
}

pub(super) async fn create(
    study: &Study,
    visit: &Visit,
    typed_title: &str,
    workspace: &Workspace,
) -> Result<StudyId> {
    check_size(&workspace.tree)?;
    let mut transaction = study.database.begin().await?;
    let player = visit.kept_player(&mut transaction).await?.id;
    if study
        .accounts
        .config
        .limits
        .is_reached(store::count(&mut transaction, player).await?, STUDIES_A_PLAYER)
    {
        return Err(StudyError::TooManyStudies { most: STUDIES_A_PLAYER }.into());
    }
    let saved = SavedStudy {
        id: StudyId(Uuid::new_v4()),
        player,
        title: title(typed_title).unwrap_or_else(|| t!(visit.client.words, "untitled-study")),
        start: workspace.record.start(),
        tree: workspace.tree.clone(),
        changed_at: transaction.now(),
    };
    store::save(&mut transaction, &saved).await?;
    transaction.commit().await.map(|()| saved.id)
}

async fn find_own(
    transaction: &mut Transaction,
    player: Option<PlayerId>,
    id: StudyId,
) -> Result<SavedStudy> {
    let saved = store::find(transaction.connection(), id).await?;
    if Some(saved.player) == player { Ok(saved) } else { Err(StudyError::NotYourStudy.into()) }
}

/// What the owner has typed. The rest stays as it is.
#[derive(Default)]
struct Change<'a> {
    title: Option<&'a str>,
    /// On the position where the board stands.
    comment: Option<&'a str>,
}

/// Adds the board's lines to the study as it is now, so that two open tabs lose nothing. Gives where the board stands.
async fn update(
    study: &Study,
    player: Option<PlayerId>,
    id: StudyId,
    board: &BoardQuery,
    change: Change<'_>,
) -> Result<Record> {
    let mut transaction = study.database.begin().await?;
    let saved = find_own(&mut transaction, player, id).await?;
    let mut workspace = board.workspace(saved.start, saved.tree)?;
    if let Some(comment) = change.comment.map(|typed| printable(typed, true)) {
        let old = &mut workspace.tree.insert(workspace.record.moves()).comment;
        // One that came from a file may be longer, and can still be corrected.
        if comment.chars().count() > LONGEST_COMMENT.max(old.chars().count()) {
            return Err(StudyError::CommentTooLong.into());
        }
        *old = comment;
    }
    board.edit.into_iter().for_each(|edit| workspace.edit(edit));
    check_size(&workspace.tree)?;
    let (title, changed_at) = (change.title.and_then(title).unwrap_or(saved.title), transaction.now());
    store::save(&mut transaction, &SavedStudy { title, tree: workspace.tree, changed_at, ..saved }).await?;
    transaction.commit().await.map(|()| workspace.record)
}

async fn remove(study: &Study, player: Option<PlayerId>, id: StudyId) -> Result<()> {
    let mut transaction = study.database.begin().await?;
    find_own(&mut transaction, player, id).await?;
    store::delete(&mut transaction, id).await?;
    transaction.commit().await
}

/// A deleted player's studies go with the player.
pub(super) struct FollowPlayer;

#[async_trait]
impl Reaction<AccountEvent> for FollowPlayer {
    fn name(&self) -> &'static str {
        "studies/follow-player"
    }

    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        if let &AccountEvent::Merged { guest, account } = event {
            store::hand_over(transaction, guest, account).await?;
        }
        Ok(Progress::Done)
    }
}
