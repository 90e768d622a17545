//! Limits on how much each address holds, and on how often it asks.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, RateLimiter};

use crate::address::Address;

/// A panic in one room must not stop the others, so a lock that it held is still used.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exceeded {
    Total,
    Address,
}

#[derive(Default)]
struct Used {
    total: u32,
    by_address: HashMap<Address, u32>,
}

/// Something of which the process has only so much, and one address may have only a part.
pub struct Quota {
    most: u32,
    most_each: u32,
    used: Mutex<Used>,
}

/// A part of a quota. Dropping it gives that back.
pub struct Share {
    quota: Arc<Quota>,
    address: Address,
    amount: u32,
}

impl Quota {
    pub fn new(most: u32, most_each: u32) -> Arc<Self> {
        Arc::new(Self { most, most_each, used: Mutex::default() })
    }

    pub fn used(&self) -> u32 {
        lock(&self.used).total
    }

    pub fn empty_share(self: &Arc<Self>, address: Address) -> Share {
        Share { quota: self.clone(), address, amount: 0 }
    }

    pub fn take_one(self: &Arc<Self>, address: Address) -> Result<Share, Exceeded> {
        let mut share = self.empty_share(address);
        share.resize(1)?;
        Ok(share)
    }
}

impl Share {
    pub fn amount(&self) -> u32 {
        self.amount
    }

    /// After a refusal the share is as it was.
    pub fn resize(&mut self, amount: u32) -> Result<(), Exceeded> {
        self.change(amount, (self.quota.most, self.quota.most_each))
    }

    /// The total is no limit to this, and an address may have twice its usual part.
    pub fn resize_leniently(&mut self, amount: u32) -> Result<(), Exceeded> {
        self.change(amount, (u32::MAX, self.quota.most_each.saturating_mul(2)))
    }

    pub fn resize_past_limits(&mut self, amount: u32) {
        _ = self.change(amount, (u32::MAX, u32::MAX));
    }

    fn change(&mut self, amount: u32, (most, most_each): (u32, u32)) -> Result<(), Exceeded> {
        let mut used = lock(&self.quota.used);
        let changed = |before: u32| before - self.amount + amount;
        let (total, own) =
            (changed(used.total), changed(used.by_address.get(&self.address).copied().unwrap_or(0)));
        if amount > self.amount && (total > most || own > most_each) {
            return Err(if own > most_each { Exceeded::Address } else { Exceeded::Total });
        }
        (used.total, self.amount) = (total, amount);
        _ = if own > 0 {
            used.by_address.insert(self.address, own)
        } else {
            used.by_address.remove(&self.address)
        };
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.resize_past_limits(0);
    }
}

/// How often each address may do something. With a limit of 0, none may.
pub struct Rate(Option<Arc<DefaultKeyedRateLimiter<Address>>>);

impl Rate {
    /// An address may use the allowance of so many `periods` at once, as a school does when a lesson begins.
    pub fn new(count: u32, period: Duration, periods: u32) -> Self {
        let quota = || {
            let burst = NonZeroU32::new(count.saturating_mul(periods))?;
            Some(
                governor::Quota::with_period((period / count).max(Duration::from_nanos(1)))?
                    .allow_burst(burst),
            )
        };
        let limiter = quota().map(|quota| Arc::new(RateLimiter::keyed(quota)));
        if let Some(limiter) = limiter.clone() {
            tokio::spawn(async move {
                loop {
                    tokio::time::sleep(Duration::from_secs(60)).await;
                    limiter.retain_recent();
                    limiter.shrink_to_fit();
                }
            });
        }
        Self(limiter)
    }

    pub fn allows(&self, address: Address) -> bool {
        self.0.as_ref().is_some_and(|limiter| limiter.check_key(&address).is_ok())
    }
}
