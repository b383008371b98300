//! A guest for a visitor's first piece of work, where that takes many transactions.

use std::sync::Arc;

use super::{Accounts, Person, Player, Visit, players, sign_ins};
use crate::platform::{Result, Timestamp};

/// If this is dropped before [`Self::sign_in`], nobody could ever reach the guest, who is deleted with all
/// that they have.
pub struct UnconfirmedGuest {
    visit: Visit,
    guest: Player,
    is_signed_in: bool,
}

impl UnconfirmedGuest {
    pub async fn new(visit: &Visit) -> Result<Self> {
        let mut transaction = visit.accounts.database.begin().await?;
        let guest = visit.new_guest_without_sign_in(&mut transaction).await?;
        transaction.commit().await?;
        Ok(Self { visit: visit.clone(), guest, is_signed_in: false })
    }

    pub fn person(&self) -> Person {
        self.guest.person()
    }

    pub async fn sign_in(mut self) -> Result<()> {
        let mut transaction = self.visit.accounts.database.begin().await?;
        sign_ins::start(&mut transaction, &self.visit, self.guest.id).await?;
        transaction.commit().await?;
        self.is_signed_in = true;
        Ok(())
    }
}

impl Drop for UnconfirmedGuest {
    fn drop(&mut self) {
        if !self.is_signed_in {
            let (accounts, guest) = (self.visit.accounts.clone(), self.guest.id);
            self.visit
                .accounts
                .tasks
                .spawn(async move { log_failure(players::delete_account(&accounts, guest).await) });
        }
    }
}

pub(super) async fn delete_left_by_crash(accounts: Arc<Accounts>, started: Timestamp) {
    let delete_all = async {
        for guest in players::store::guests_never_signed_in(accounts.database.reader(), started).await? {
            players::delete_account(&accounts, guest).await?;
        }
        Ok(())
    };
    log_failure(delete_all.await);
}

fn log_failure(result: Result<()>) {
    if let Err(error) = result {
        tracing::error!(%error, "could not delete a guest who never signed in; will try again at the next start");
    }
}
