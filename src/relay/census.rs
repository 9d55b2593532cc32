//! Counts something that is limited both for each address and for the whole relay.

use crate::address::Address;
use crate::{lock, Refusal};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub struct Census {
    limit_per_address: usize,
    limit: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    by_address: HashMap<Address, usize>,
    all: usize,
}

/// One counted thing. Dropping it frees its place.
pub struct Permit {
    address: Option<Address>,
    counts: Arc<Mutex<Counts>>,
}

impl Census {
    pub fn new(limit_per_address: usize, limit: usize) -> Census {
        Census {
            limit_per_address,
            limit,
            counts: Arc::default(),
        }
    }

    /// With no address, only the whole relay's limit applies.
    pub fn admit(&self, address: Option<Address>) -> Result<Permit, Refusal> {
        let mut counts = lock(&self.counts);
        if counts.all >= self.limit {
            return Err(Refusal::Busy);
        }
        if let Some(address) = address {
            let held = counts.by_address.get(&address).copied().unwrap_or(0);
            if held >= self.limit_per_address {
                return Err(Refusal::Busy);
            }
            counts.by_address.insert(address, held + 1);
        }
        counts.all += 1;
        Ok(Permit {
            address,
            counts: self.counts.clone(),
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.all -= 1;
        let Some(address) = self.address else {
            return;
        };
        match counts.by_address.get_mut(&address) {
            Some(held) if *held > 1 => *held -= 1,
            _ => {
                counts.by_address.remove(&address);
            }
        }
    }
}
