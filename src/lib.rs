//! The rules of Stackwell, a falling-block puzzle game, with no window, clock or file.
//!
//! A [`Game`] takes timed button presses. This plays one to its end:
//!
//! ```
//! use stackwell::{Button, Game, Mode, Outcome};
//!
//! let mut game = Game::new(Mode::Marathon, 42);
//! assert_eq!(game.active_piece().unwrap().1.len(), 4);
//! let mut ms = 0;
//! while game.outcome() == Outcome::Playing {
//!     ms += 250;
//!     game.press(ms, Button::HardDrop);
//!     game.release(ms, Button::HardDrop);
//! }
//! assert_eq!((game.outcome(), game.active_piece()), (Outcome::ToppedOut, None));
//! assert!(game.pieces() > 5 && game.score() > 0);
//! ```

#![deny(missing_docs, unsafe_code)]

// A module uses only those above it.
mod rules;

mod colour;

mod game;

mod formats;

mod replay;

mod bot;

mod review;

mod learn;

#[doc(hidden)]
pub mod app;

#[cfg(feature = "dev")]
#[doc(hidden)]
pub mod dev;

pub use game::button::Button;
pub use game::mode::Mode;
pub use game::{Game, Outcome};
pub use replay::{Replay, ReplayError};
pub use rules::piece::{Pentomino, Piece};
