//! Rate limits. Those by address leave room for a class of 30 behind one router.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::{Error, Result};
use crate::domain::{NameKey, PlayerId};

/// A client's address; for IPv6 its /64, since a household has a whole one to choose from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Network(Option<IpAddr>);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(Some(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

pub(super) struct Rates {
    pub new_guests: Rate<Network>,
    pub registrations: Rate<Network>,
    pub sign_ins: Rate<Network>,
    pub imports: Rate<Network>,
    pub challenges: Rate<PlayerId>,
    pub chat: Rate<PlayerId>,
    /// Refills more slowly than the next, so that one address cannot lock an account's owner out.
    pub wrong_passwords_from: Rate<(NameKey, Network)>,
    pub wrong_passwords: Rate<NameKey>,
}

impl Rates {
    pub fn new(enabled: bool) -> Self {
        Self {
            new_guests: Rate::new(enabled, 120, 2),
            registrations: Rate::new(enabled, 100, 10),
            sign_ins: Rate::new(enabled, 150, 2),
            imports: Rate::new(enabled, 120, 5),
            challenges: Rate::new(enabled, 40, 10),
            chat: Rate::new(enabled, 10, 2),
            wrong_passwords_from: Rate::new(enabled, 8, 60),
            wrong_passwords: Rate::new(enabled, 16, 15),
        }
    }

    pub fn forget_idle(&self) {
        self.new_guests.forget_idle();
        self.registrations.forget_idle();
        self.sign_ins.forget_idle();
        self.imports.forget_idle();
        self.challenges.forget_idle();
        self.chat.forget_idle();
        self.wrong_passwords_from.forget_idle();
        self.wrong_passwords.forget_idle();
    }
}

pub(super) struct Rate<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K, StateInformationMiddleware>>,
    /// The limiter cannot be asked without being charged, so it is remembered who has run out.
    barred_until: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    /// Allows `burst` at once, and then one every `seconds`.
    fn new(enabled: bool, burst: u32, seconds: u64) -> Self {
        let quota = Quota::with_period(Duration::from_secs(seconds)).zip(NonZeroU32::new(burst));
        let limiter = quota
            .filter(|_| enabled)
            .map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)).with_middleware());
        Self { limiter, barred_until: Mutex::default() }
    }

    pub fn charge(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        let left = limiter
            .check_key(key)
            .map_err(|refusal| Error::TooFast(refusal.wait_time_from(limiter.clock().now())))?;
        if left.remaining_burst_capacity() == 0 {
            self.barred_until.lock().insert(key.clone(), Instant::now() + left.quota().replenish_interval());
        }
        Ok(())
    }

    /// Refuses a key that has run out, without charging one that has not.
    pub fn check(&self, key: &K) -> Result<()> {
        let wait =
            self.barred_until.lock().get(key).and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(Error::TooFast(wait)))
    }

    fn forget_idle(&self) {
        self.barred_until.lock().retain(|_, until| *until > Instant::now());
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
