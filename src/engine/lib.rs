//! The engine of Stackwell, a falling-block puzzle game. It has the rules, replays, bot and review.
//!
//! It opens no window, reads no clock and touches no file. The caller passes in the time and any text.
//!
//! # Playing
//!
//! A [`Game`] takes timed button presses, and the same presses always give the same game.
//!
//! ```
//! use stackwell_engine::{Button, Game, Mode, Outcome};
//!
//! let mut game = Game::new(Mode::Marathon, 42);
//! let mut ms = 0;
//! while game.outcome() == Outcome::Playing {
//!     ms += 250;
//!     game.press(ms, Button::HardDrop);
//!     game.release(ms, Button::HardDrop);
//! }
//! assert_eq!(game.outcome(), Outcome::ToppedOut);
//! ```
//!
//! # Replays
//!
//! A [`Replay`] is a game's setup and its presses. A short one can be written by hand.
//!
//! ```
//! use stackwell_engine::Replay;
//!
//! let file = r#"{
//!     "mode": "sprint",
//!     "start": {"board": ["GGG....GGG"], "queue": "I"},
//!     "inputs": [[0, "+hard_drop"]]
//! }"#;
//! let game = Replay::parse(file.as_bytes())?.verify()?;
//! assert_eq!(game.lines(), 1);
//! # Ok::<(), stackwell_engine::ReplayError>(())
//! ```
//!
//! # Searching
//!
//! The bot, the perfect-clear solver and the review do a given amount of work in each call. A caller can therefore
//! spread a long search over several frames without a thread.
//!
//! ```
//! use stackwell_engine::bot::position::Position;
//! use stackwell_engine::bot::solver::Solver;
//! use stackwell_engine::Piece;
//!
//! let cache_bytes = 1 << 20;
//! let mut solver = Solver::new(cache_bytes);
//! solver.start(&Position::new(&[Piece::O; 5]), Some(2));
//! while solver.think(1000) {}
//! assert!(solver.solution().is_some(), "five O pieces clear two rows");
//! ```
//!
//! # Reviewing a game
//!
//! A [`Review`](review::Review) grades each placement of a replay, and says why a bad one was bad.
//!
//! ```
//! use stackwell_engine::review::reason::Reason;
//! use stackwell_engine::review::Review;
//! use stackwell_engine::Replay;
//!
//! // The O lands half on the ledge, and covers the cell beside it.
//! let file = r#"{
//!     "mode": "sprint",
//!     "start": {"board": ["GGGGG....."], "queue": "OOIJLOI"},
//!     "inputs": [[0, "+hard_drop"]]
//! }"#;
//! let mut review = Review::new(&Replay::parse(file.as_bytes())?)?;
//! while review.work(1000) {}
//! assert_eq!(review.move_at(0).verdict.reason, Some(Reason::CoversHole));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Modules
//!
//! The types re-exported at the top of this crate keep working from one release to the next. The modules are public
//! because the game uses them, and they may change. Each module uses only those above it in this table.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`rules`] | The board, pieces, rotation, randomizers, scoring and garbage, with no timing |
//! | [`colour`] | The rules of the colour-matching modes, with no timing |
//! | [`game`] | A running game, the table of modes, and matches of one or two wells |
//! | [`formats`] | Replay files, links, fumens and the bot protocol's messages |
//! | [`replay`] | Recording, playing back and seeking |
//! | [`import`] | Replays from other stackers |
//! | [`bot`] | Finding placements, searching ahead, solving perfect clears and pressing the keys |
//! | [`room`] | Live play: what a room's log means, and one member's side of it |
//! | [`review`] | Grades, hints and finesse |
//! | [`learn`] | Lessons, puzzles, the puzzle rating, medals and the daily game |

#![deny(unsafe_code)]

// The blank lines keep rustfmt from sorting these.
pub mod rules;

pub mod colour;

pub mod game;

pub mod formats;

pub mod replay;

pub mod import;

pub mod bot;

pub mod room;

pub mod review;

pub mod learn;

#[cfg(feature = "dev")]
#[doc(hidden)]
pub mod dev;

pub use game::button::Button;
pub use game::mode::Mode;
pub use game::{Game, Outcome};
pub use replay::{Replay, ReplayError};
pub use rules::piece::{Pentomino, Piece};
