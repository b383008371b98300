//! What each command does to a game.

use reversi_rules::{Color, Square};

use super::{
    AbortCause, Action, Command, Ending, Game, GameId, Kind, Offer, Outcome, Refusal, Revision, Seat, Status,
};
use crate::domain::{Person, PlayerId, Timestamp};

impl Game {
    /// The game after `command`.
    pub fn apply(&self, command: &Command, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (command, self.is_overdue(now)) {
            (Command::Expire, true) => next.expire(now),
            (Command::Expire, false) => return Err(Refusal::Stale),
            (_, true) => return Err(Refusal::NotInPlay),
            (&Command::Player(player, action), _) => next.act(player, action, now)?,
            (&Command::BotMove(revision, square), _) => {
                self.check_current(Some(revision))?;
                self.bot_to_move().ok_or(Refusal::NotYourTurn)?;
                next.place(square, now)?;
            }
            (Command::Join(person), _) => next.join(person, now)?,
            (&Command::DeclineChallenge(player), _) => {
                self.invitee().filter(|invitee| invitee.id == player).ok_or(Refusal::NotInvited)?;
                self.may_join(Some(player))?;
                next.end(Status::Aborted(AbortCause::Declined), now);
            }
        }
        if (&next.record, &next.seats, next.status) != (&self.record, &self.seats, self.status) {
            next.cancel_offers();
            next.revision.0 += 1;
            next.changed_at = now;
        }
        next.version += 1;
        Ok(next)
    }

    /// The checks that come before a look at what the player asks for.
    pub fn admit(&self, player: PlayerId, seen: Option<Revision>) -> Result<Color, Refusal> {
        let color = self.color_of(player).ok_or(Refusal::NoSeat)?;
        self.check_current(seen)?;
        Ok(color)
    }

    fn check_current(&self, seen: Option<Revision>) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            Err(Refusal::NotInPlay)
        } else if seen.is_some_and(|seen| seen != self.revision) {
            Err(Refusal::Stale)
        } else {
            Ok(())
        }
    }

    /// The colour that a player, or a visitor, would get.
    pub fn may_join(&self, player: Option<PlayerId>) -> Result<Color, Refusal> {
        match self.status {
            Status::Aborted(_) => Err(Refusal::NotInPlay),
            Status::Playing | Status::Finished(_) => Err(Refusal::SeatTaken),
            _ if player.is_some_and(|player| self.color_of(player).is_some()) => Err(Refusal::OwnChallenge),
            _ if self.invitee().is_some_and(|invitee| Some(invitee.id) != player) => Err(Refusal::NotInvited),
            Status::Waiting => Ok(self.free_color()),
        }
    }

    pub fn free_color(&self) -> Color {
        if self.seats.black == Seat::Empty { Color::Black } else { Color::White }
    }

    fn join(&mut self, person: &Person, now: Timestamp) -> Result<(), Refusal> {
        let color = self.may_join(Some(person.id))?;
        self.seats[color] = Seat::Person(person.clone());
        self.conduct[color].seen = true;
        self.status = Status::Playing;
        self.clock.since = now;
        Ok(())
    }

    fn act(&mut self, player: PlayerId, action: Action, now: Timestamp) -> Result<(), Refusal> {
        let color = self.color_of(player).ok_or(Refusal::NoSeat)?;
        if action.needs_game_in_play() {
            self.check_current(action.revision())?;
        }
        match action {
            Action::Move(_, square) if self.turn() == Some(color) => self.place(square, now)?,
            Action::Move(..) => return Err(Refusal::NotYourTurn),
            Action::Undo(_) => {
                self.take_back_to(self.undo_point(color)?, now);
                self.undos_used += 1;
            }
            Action::Resign => self.finish(Some(!color), Ending::Resignation, now),
            Action::Abort => {
                self.may_abort()?;
                self.end(Status::Aborted(AbortCause::Player), now);
            }
            // Pressed just after the opponent accepted, it leads to the same game.
            Action::Offer(Offer::Rematch, _) | Action::Accept(Offer::Rematch, _)
                if self.rematch.is_some() => {}
            Action::Offer(offer, next_game) => {
                if self.make_offer(color, offer)? {
                    self.grant(!color, offer, next_game, now)?;
                }
            }
            Action::Accept(offer, next_game) => self.grant(!color, offer, next_game, now)?,
            Action::Decline(offer) => self.answer_offer(!color, offer, false)?,
            Action::Mute(muted) => self.conduct[color].muted = muted,
            Action::See => {
                if self.awaits_first_moves() && !self.conduct[color].seen {
                    self.clock.since = now;
                }
                self.conduct[color].seen = true;
            }
        }
        Ok(())
    }

    fn grant(
        &mut self,
        asker: Color,
        offer: Offer,
        next_game: GameId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        // An offer can outlast the account that made it.
        if !self.has_two_players() {
            return Err(Refusal::NobodyToAsk);
        }
        self.answer_offer(asker, offer, true)?;
        match offer {
            Offer::Draw => self.finish(None, Ending::Agreement, now),
            Offer::Takeback => {
                self.take_back_to(self.last_move_by(Some(asker)).ok_or(Refusal::NothingToUndo)?, now)
            }
            Offer::Rematch => self.rematch = Some(next_game),
        }
        Ok(())
    }

    fn place(&mut self, square: Square, now: Timestamp) -> Result<(), Refusal> {
        let running = self.running();
        let ply = self.record.play(square)?;
        self.clock.press(running, !ply.after.is_over(), now);
        if self.kind == Kind::People {
            self.conduct[ply.color()].seen = true;
            self.under_way = self.under_way || self.last_move_by(Some(!ply.color())).is_some();
        }
        if ply.after.is_over() {
            self.finish(ply.after.winner(), Ending::Discs, now);
        }
        Ok(())
    }

    fn take_back_to(&mut self, moves: usize, now: Timestamp) {
        self.clock.press(self.running(), false, now);
        self.record.truncate(moves);
    }

    fn expire(&mut self, now: Timestamp) {
        match self.running().filter(|_| self.under_way) {
            Some(late) => {
                self.finish(Some(!late), Ending::Time, now);
                self.clock.bank[late] = Default::default();
            }
            None => self.end(Status::Aborted(AbortCause::Time), now),
        }
    }

    fn finish(&mut self, winner: Option<Color>, ending: Ending, now: Timestamp) {
        self.end(Status::Finished(Outcome { winner, ending }), now);
    }

    fn end(&mut self, status: Status, now: Timestamp) {
        self.clock.press(self.running(), false, now);
        self.status = status;
    }

    pub fn may_abort(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Playing if self.under_way && self.has_two_players() => Err(Refusal::UnderWay),
            Status::Waiting | Status::Playing => Ok(()),
            Status::Finished(_) | Status::Aborted(_) => Err(Refusal::NotInPlay),
        }
    }
}
