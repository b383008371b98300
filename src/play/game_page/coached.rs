//! The help that a coached game gives: a hint on request, and a warning before a blunder.

use reversi_rules::{Position, Square};

use crate::accounts::Visit;
use crate::platform::Result;
use crate::play::game::{Revision, StoredGame};
use crate::play::{Play, Refusal, Remark};

pub enum Help {
    Hint(Remark),
    /// The move that the player is asked to confirm.
    Warning(Square, Remark),
}

impl Help {
    pub fn remark(&self) -> &Remark {
        let (Self::Hint(remark) | Self::Warning(_, remark)) = self;
        remark
    }
}

/// The position in which the viewer is to move, if they may be helped with it.
fn position_to_help_with(stored: &StoredGame, visit: &Visit, seen: Revision) -> Result<Position> {
    let player = visit.player_id().ok_or(Refusal::NoSeat)?;
    stored.check_may_move(player, Some(seen))?;
    let game = stored.as_game().filter(|game| game.terms.coached).ok_or(Refusal::NotCoached)?;
    if game.turn() != game.color_of(player) {
        return Err(Refusal::NotYourTurn.into());
    }
    Ok(game.record.position())
}

pub async fn hint(play: &Play, visit: &Visit, stored: &StoredGame, seen: Revision) -> Result<Option<Help>> {
    let position = position_to_help_with(stored, visit, seen)?;
    Ok(play.coach.hint(&visit.client, position).await?.map(Help::Hint))
}

/// Nothing also if the move would be refused or the engine is busy, since a warning must never stop a game.
pub async fn warning(
    play: &Play,
    visit: &Visit,
    stored: &StoredGame,
    seen: Revision,
    square: Square,
) -> Option<Help> {
    let position = position_to_help_with(stored, visit, seen).ok()?;
    let remark = play.coach.warning(&visit.client, position, square).await.ok()??;
    Some(Help::Warning(square, remark))
}
