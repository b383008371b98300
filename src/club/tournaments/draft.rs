//! The one way in which a tournament changes. It is read and written in one transaction, and there is only one
//! of those at a time, so two people who act at once each find what the other has done.

use super::errors::TournamentError;
use super::rules::{Tournament, TournamentId};
use super::store;
use crate::accounts::Visit;
use crate::platform::{Result, Transaction};
use crate::play::topics;

pub struct Draft {
    pub tournament: Tournament,
    saved: Tournament,
}

impl Draft {
    pub async fn open(transaction: &mut Transaction, id: TournamentId) -> Result<Self> {
        let saved = store::load(transaction.connection(), id).await?;
        Ok(Self { tournament: saved.clone(), saved })
    }

    pub async fn open_for_organiser(
        transaction: &mut Transaction,
        id: TournamentId,
        visit: &Visit,
    ) -> Result<Self> {
        let draft = Self::open(transaction, id).await?;
        check_organiser(&draft.tournament, visit)?;
        Ok(draft)
    }

    pub async fn save(self, transaction: &mut Transaction) -> Result<()> {
        let Self { mut tournament, saved } = self;
        if tournament != saved {
            tournament.version += 1;
            tournament.schedule_next_round(transaction.now());
            store::save(transaction, &saved, &tournament).await?;
            // Those who have left and those who have come must both hear of it.
            publish(transaction, &saved);
            publish(transaction, &tournament);
        }
        Ok(())
    }

    pub async fn commit(self, mut transaction: Transaction) -> Result<()> {
        self.save(&mut transaction).await?;
        transaction.commit().await
    }
}

pub fn check_organiser(tournament: &Tournament, visit: &Visit) -> Result<()> {
    if tournament.is_run_by(visit.account()) { Ok(()) } else { Err(TournamentError::NotOrganiser.into()) }
}

/// To its own pages, and to the home pages that list it.
pub fn publish(transaction: &mut Transaction, tournament: &Tournament) {
    transaction.publish(tournament.id.topic());
    let players =
        tournament.entrants.values().filter_map(|entrant| entrant.player).chain(tournament.organiser);
    players.for_each(|player| transaction.publish(topics::games_of(player)));
}
