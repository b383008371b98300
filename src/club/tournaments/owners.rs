//! What happens to an entry when its player registers, is merged into an account, or is deleted.

use async_trait::async_trait;

use super::draft::Draft;
use super::rules::{EntrantId, Tournament};
use super::store;
use crate::accounts::{AccountEvent, PlayerId, players};
use crate::platform::events::{Outbox, Progress, Reaction};
use crate::platform::{Result, Transaction};

const TOURNAMENTS_A_STEP: usize = 10;

pub struct FollowPlayer;

#[async_trait]
impl Reaction<AccountEvent> for FollowPlayer {
    fn name(&self) -> &'static str {
        "tournaments/follow-player"
    }

    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        let (AccountEvent::Renamed { player }
        | AccountEvent::Merged { guest: player, .. }
        | AccountEvent::Deleted { player }) = *event;
        let new_name = match event {
            AccountEvent::Renamed { .. } => match account_name(transaction, player).await? {
                // A guest keeps the name that they entered under.
                None => return Ok(Progress::Done),
                name => name,
            },
            _ => None,
        };
        let tournaments =
            store::with_entrant(transaction, player, new_name.as_deref(), TOURNAMENTS_A_STEP).await?;
        let mut has_changed_any = false;
        for &id in &tournaments {
            let mut draft = Draft::open(transaction, id).await?;
            let entrants = draft.tournament.entrants.clone();
            follow(transaction, &mut draft.tournament, event).await?;
            has_changed_any |= draft.tournament.entrants != entrants;
            draft.save(transaction).await?;
        }
        // An entry whose new name is taken stays as it is, and would be found again for ever.
        Ok(Progress::more_if(tournaments.len() == TOURNAMENTS_A_STEP && has_changed_any))
    }
}

/// A player with many games is merged or deleted in steps, and must not be paired as if they were still there.
pub async fn catch_up(transaction: &mut Transaction, tournament: &mut Tournament) -> Result<()> {
    for event in Outbox::waiting_for(transaction, &FollowPlayer).await? {
        follow(transaction, tournament, &event).await?;
    }
    Ok(())
}

async fn follow(
    transaction: &mut Transaction,
    tournament: &mut Tournament,
    event: &AccountEvent,
) -> Result<()> {
    match *event {
        AccountEvent::Renamed { player } if let Some(entrant) = tournament.entrant_of(player) => {
            rename(tournament, entrant, account_name(transaction, player).await?);
        }
        AccountEvent::Merged { guest, account } if let Some(entrant) = tournament.entrant_of(guest) => {
            // Nobody can hold two places, so the guest's results stay under the guest's name.
            if tournament.entrant_of(account).is_some() {
                tournament.detach(entrant);
            } else {
                tournament.edit_entrant(entrant, |entrant| entrant.player = Some(account));
                rename(tournament, entrant, account_name(transaction, account).await?);
            }
        }
        AccountEvent::Deleted { player } if let Some(entrant) = tournament.entrant_of(player) => {
            tournament.edit_entrant(entrant, |entrant| entrant.name = None);
            tournament.detach(entrant);
        }
        _ => {}
    }
    Ok(())
}

async fn account_name(transaction: &mut Transaction, player: PlayerId) -> Result<Option<String>> {
    Ok(players::find(transaction.connection(), player).await?.and_then(|player| player.name))
}

fn rename(tournament: &mut Tournament, entrant: EntrantId, name: Option<String>) {
    if let Some(name) =
        name.filter(|name| tournament.entrant_named(name).is_none_or(|holder| holder == entrant))
    {
        tournament.edit_entrant(entrant, |entrant| entrant.name = Some(name));
    }
}
