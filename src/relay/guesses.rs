//! Slows an address that tries wrong codes or tokens.

use crate::address::Address;
use crate::{lock, Limits, Refusal};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::future::Future;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::sync::Mutex as AsyncMutex;

pub struct Guesses {
    quota: Quota,
    records: Mutex<HashMap<Address, Arc<AsyncMutex<Record>>>>,
}

struct Record {
    allowance: DefaultDirectRateLimiter,
    last_wrong: Option<Instant>,
    /// Whether the last wrong guess was beyond the allowance.
    overdrawn: bool,
}

impl Guesses {
    pub fn new(limits: &Limits) -> Guesses {
        let burst = NonZeroU32::new(limits.wrong_guesses).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(limits.wrong_guess_interval)
            .unwrap_or(Quota::per_second(NonZeroU32::MAX))
            .allow_burst(burst);
        Guesses {
            quota,
            records: Mutex::default(),
        }
    }

    /// Runs a `join` that has only a code. An address that is being slowed is refused even the
    /// right code, or it could still tell right from wrong at full speed.
    pub async fn try_code<T>(
        &self,
        address: Address,
        join: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let record = self.record(address);
        // The lock is held throughout, so that many guesses at once can't all pass the test.
        let mut record = record.lock().await;
        if record.overdrawn && record.was_wrong_within(self.quota.replenish_interval()) {
            return Err(Refusal::Busy);
        }
        join.await.map_err(|refusal| record.count(refusal))
    }

    /// Runs a `join` that has a token. The right token always works, because it can't be guessed,
    /// and a player must not lose a round to a neighbour's mistakes.
    pub async fn try_token<T>(
        &self,
        address: Address,
        join: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        match join.await {
            Ok(joined) => Ok(joined),
            Err(refusal) => Err(self.record(address).lock().await.count(refusal)),
        }
    }

    /// Forgets each address that has its whole allowance again.
    pub fn sweep(&self) {
        let refill = self.quota.burst_size_replenished_in();
        lock(&self.records).retain(|_, record| match Arc::get_mut(record) {
            Some(unused) => unused.get_mut().was_wrong_within(refill),
            None => true,
        });
    }

    fn record(&self, address: Address) -> Arc<AsyncMutex<Record>> {
        let mut records = lock(&self.records);
        let record = records.entry(address).or_insert_with(|| {
            Arc::new(AsyncMutex::new(Record {
                allowance: RateLimiter::direct(self.quota),
                last_wrong: None,
                overdrawn: false,
            }))
        });
        record.clone()
    }
}

impl Record {
    fn was_wrong_within(&self, span: Duration) -> bool {
        self.last_wrong.is_some_and(|then| then.elapsed() < span)
    }

    /// Counts the refusal if it was a wrong guess, and returns what the client is told.
    fn count(&mut self, refusal: Refusal) -> Refusal {
        if !matches!(refusal, Refusal::NoRoom | Refusal::Token) {
            return refusal;
        }
        self.last_wrong = Some(Instant::now());
        self.overdrawn = self.allowance.check().is_err();
        if self.overdrawn {
            Refusal::Busy
        } else {
            refusal
        }
    }
}
