//! Live play in a room, with no socket and no clock.
//!
//! A relay keeps one ordered log for each room, and knows no rules. Every client reads that log with the same code,
//! [`Room`], and so agrees on the host, the options, every well and the winner. Joining late, watching and coming back
//! after a lost connection are all just reading the log.
//!
//! Each player owns their well. A press applies at once to the owner's copy, and goes to the log in a batch. Attacks
//! are never sent: everyone sees them come about as they play those presses. The receiver writes into its own batch
//! the moment at which it took each one in, so nothing is ever rolled back.
//!
//! [`Client`] joins the parts. Its caller passes in the time and what the socket brings, and sends what it asks for.

mod address;
mod channel;
mod client;
mod contest;
mod crossing;
mod follower;
mod message;
mod own_well;
mod record;
mod round;
mod state;
mod well;
pub mod wire;

pub use address::{RelayAddress, RoomCode, RoomLink};
pub use channel::{Failure, SocketOrder, Ticket};
pub use client::Client;
pub use contest::{Contest, Contestant, Player};
pub use follower::Follower;
pub use message::{Message, Profile, RoomOptions, HANDICAPS};
pub use round::{Round, FORFEIT_AFTER_MS};
pub use state::{Member, Room, MOST_PLAYERS};
pub use well::Well;

#[cfg(test)]
mod tests;
