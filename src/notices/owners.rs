//! What happens to notices when a guest is merged into another player. A deleted player's go with their row.

use async_trait::async_trait;

use super::inbox;
use crate::accounts::AccountEvent;
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Result, Transaction};

pub struct FollowPlayer;

#[async_trait]
impl Reaction<AccountEvent> for FollowPlayer {
    fn name(&self) -> &'static str {
        "notices/follow-player"
    }

    /// Where both have a setting or an ntfy topic, the account's stays.
    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        let &AccountEvent::Merged { guest, account } = event else { return Ok(Progress::Done) };
        sqlx::query(
            "UPDATE OR IGNORE notices SET player = ?2 WHERE player = ?1;
             UPDATE notices SET other = ?2 WHERE other = ?1;
             DELETE FROM notices WHERE player = ?2 AND other = ?2;
             UPDATE OR IGNORE notice_settings SET player = ?2 WHERE player = ?1;
             UPDATE receivers SET player = ?2 WHERE player = ?1
                 AND (kind = 'push' OR NOT EXISTS (SELECT 1 FROM receivers WHERE player = ?2 AND kind = 'ntfy'))",
        )
        .bind(guest)
        .bind(account)
        .execute(transaction.connection())
        .await?;
        transaction.publish(inbox::topic(account));
        Ok(Progress::Done)
    }
}
