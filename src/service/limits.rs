//! How much one player, or one address, may hold at a time.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Error, Network, Result, Service};
use crate::domain::PlayerId;

const OPEN_GAMES_A_PLAYER: usize = 200;
const STREAMS_A_PLAYER: usize = 32;
/// For visitors, who may be a whole club watching one game.
const STREAMS_AN_ADDRESS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Visitors(Network),
}

/// Each open stream holds a clone of its holder's token.
#[derive(Default)]
pub(super) struct Streams(parking_lot::Mutex<HashMap<Holder, Arc<()>>>);

/// The right to keep one stream open.
pub struct StreamSlot(#[expect(dead_code, reason = "held, never read")] Arc<()>);

impl Streams {
    pub fn forget_idle(&self) {
        self.0.lock().retain(|_, token| Arc::strong_count(token) > 1);
    }
}

impl Service {
    pub fn stream_slot(&self, player: Option<PlayerId>, network: Network) -> Result<StreamSlot> {
        let (holder, most) = player.map_or((Holder::Visitors(network), STREAMS_AN_ADDRESS), |player| {
            (Holder::Player(player), STREAMS_A_PLAYER)
        });
        let mut streams = self.streams.0.lock();
        let token = streams.entry(holder).or_default();
        if self.config.rate_limits && Arc::strong_count(token) > most {
            return Err(Error::TooMany { most, what: "live pages open. Close some" });
        }
        Ok(StreamSlot(token.clone()))
    }

    pub async fn check_room_for_a_game(&self, player: PlayerId) -> Result<()> {
        if self.config.rate_limits
            && self.store.count_open_games(player).await? as usize >= OPEN_GAMES_A_PLAYER
        {
            return Err(Error::TooMany {
                most: OPEN_GAMES_A_PLAYER,
                what: "unfinished games. Finish or discard some",
            });
        }
        Ok(())
    }
}
