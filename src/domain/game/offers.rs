//! What needs the opponent's consent. None of it touches the revision until it is accepted.

use reversi_rules::Color;
use serde::{Deserialize, Serialize};

use super::{Game, Refusal, Status};

/// How many discs must be placed before a player may make the same offer again.
const DISCS_BETWEEN_OFFERS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

impl Offer {
    pub const ALL: [Self; 3] = [Self::Draw, Self::Takeback, Self::Rematch];
}

/// One side's state apart from the board. Stored as JSON under these field names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// Has had the started game in view.
    pub seen: bool,
    /// Does not want to read the opponent's chat.
    pub muted: bool,
    draw: Asking,
    takeback: Asking,
    rematch: Asking,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Asking {
    open: bool,
    /// The number of moves from which it may be offered again.
    not_before: usize,
}

impl Conduct {
    fn asking(&mut self, offer: Offer) -> &mut Asking {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}

impl Game {
    fn asking(&self, color: Color, offer: Offer) -> Asking {
        *self.conduct[color].clone().asking(offer)
    }

    pub fn is_offering(&self, color: Color, offer: Offer) -> bool {
        self.asking(color, offer).open
    }

    pub fn may_offer(&self, color: Color, offer: Offer) -> Result<(), Refusal> {
        let ended = matches!(self.status, Status::Finished(_) | Status::Aborted(_));
        if !self.has_two_players() {
            Err(Refusal::NobodyToAsk)
        } else if offer == Offer::Rematch && !ended {
            Err(Refusal::StillInPlay)
        } else if offer == Offer::Takeback && self.is_offering(!color, offer) {
            Err(Refusal::AnswerFirst)
        } else if offer == Offer::Takeback && self.last_move_by(Some(color)).is_none() {
            Err(Refusal::NothingToUndo)
        } else if self.record.moves().len() < self.asking(color, offer).not_before {
            Err(Refusal::AskedAlready)
        } else {
            Ok(())
        }
    }

    /// True if the two sides now want the same thing.
    pub(super) fn make_offer(&mut self, color: Color, offer: Offer) -> Result<bool, Refusal> {
        if offer != Offer::Takeback && self.is_offering(!color, offer) {
            return Ok(true);
        }
        // A double tap is no second offer.
        if !self.is_offering(color, offer) {
            self.may_offer(color, offer)?;
            let not_before = self.record.moves().len() + DISCS_BETWEEN_OFFERS;
            *self.conduct[color].asking(offer) = Asking { open: true, not_before };
        }
        Ok(false)
    }

    /// Closes an offer of `asker`'s. One that is granted was no pestering, and may be made again.
    pub(super) fn answer_offer(&mut self, asker: Color, offer: Offer, granted: bool) -> Result<(), Refusal> {
        let asking = self.conduct[asker].asking(offer);
        if !asking.open {
            return Err(Refusal::NoSuchOffer);
        }
        *asking = Asking { open: false, not_before: if granted { 0 } else { asking.not_before } };
        Ok(())
    }

    pub(super) fn cancel_offers(&mut self) {
        for color in Color::ALL {
            for offer in Offer::ALL {
                self.conduct[color].asking(offer).open = false;
            }
        }
    }
}
