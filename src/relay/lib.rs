//! The relay for Stackwell's online rooms.
//!
//! Each room is one ordered log. The relay appends what a client says, stamps it with the sender's
//! seat and the time, and sends it to everyone in the room. It knows no rules of the game.
//!
//! ```no_run
//! use stackwell_relay::{serve, Config, Limits};
//!
//! let config = Config {
//!     listen: "127.0.0.1:8787".to_owned(),
//!     site: None,
//!     redis: None,
//!     limits: Limits::default(),
//! };
//! serve(config, |address| println!("http://{address}"))?;
//! # Ok::<(), stackwell_relay::RelayError>(())
//! ```
//!
#![doc = include_str!("protocol.md")]
#![warn(missing_docs)]

mod address;
mod census;
mod config;
mod connection;
mod error;
mod greeting;
mod guesses;
mod log;
mod refusal;
mod request;
mod routes;
mod secrets;
mod server;
mod site;
mod socket;
mod store;

pub use config::{Config, Limits};
pub use error::RelayError;
pub use refusal::Refusal;
pub use request::{read_request, Join, Request};
pub use server::{serve, serve_until};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even a poisoned mutex, so that a fault in one connection can't spread to the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
