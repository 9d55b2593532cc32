//! Everything that is fixed before the first piece appears.

use super::custom::CustomRules;
use super::goal::Goal;
use super::handling::Handling;
use super::mode::Mode;
use super::mode_columns::Choice;
use super::ruleset::{Gravity, Locking, Ruleset};
use crate::colour::well::ColourStart;
use crate::rules::board::Board;
use crate::rules::notation::NotationError;
use crate::rules::piece::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub mode: Mode,
    pub seed: u64,
    pub level: u32,
    pub handling: Handling,
    pub goal: Goal,
    /// The game ends once this many pieces have locked: finished, unless a task is still undone.
    pub piece_limit: Option<u32>,
    /// The defaults, unless the mode offers `Choice::Rules`. `with_custom` sets the goal to match.
    pub custom: CustomRules,
    pub start: Start,
    /// What a colour mode has in place of `start`.
    pub colour_start: Option<Box<ColourStart>>,
    pub garbage: Vec<ScriptedGarbage>,
    /// The rows that timed attacks bring, on average.
    pub garbage_per_minute: Option<u32>,
    /// With this there are two wells.
    pub opponent: Option<Opponent>,
}

/// The position to start from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    pub board: Board,
    /// Dealt before the randomizer's pieces.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptedGarbage {
    pub ms: u32,
    /// At least 1.
    pub rows: u32,
    pub hole: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opponent {
    /// `None` for a second person. The engine doesn't care: a bot's presses are inputs like any other.
    pub bot_level: Option<u8>,
    pub handling: Handling,
    /// The rounds that win the match.
    pub first_to: u32,
}

impl Start {
    /// From the rows of a board, and the letters of a queue and a hold.
    pub fn from_text<S: AsRef<str>>(
        rows: &[S],
        queue: &str,
        hold: &str,
    ) -> Result<Start, NotationError> {
        Ok(Start {
            board: Board::from_text(rows)?,
            queue: Piece::from_letters(queue)?,
            hold: Piece::from_letters(hold)?.first().copied(),
        })
    }

    pub fn mirrored(&self) -> Start {
        Start {
            board: self.board.mirrored(),
            queue: self.queue.iter().map(|piece| piece.mirrored()).collect(),
            hold: self.hold.map(Piece::mirrored),
        }
    }
}

impl Setup {
    pub fn new(mode: Mode, seed: u64) -> Setup {
        Setup {
            mode,
            seed,
            level: *mode.start_levels().start(),
            handling: Handling::DEFAULT,
            goal: mode.row().goal,
            piece_limit: None,
            custom: CustomRules::DEFAULT,
            start: Start::default(),
            colour_start: None,
            garbage: Vec::new(),
            garbage_per_minute: mode.row().garbage_per_minute,
            opponent: None,
        }
    }

    pub fn with_custom(self, custom: CustomRules) -> Setup {
        Setup {
            custom,
            goal: custom.goal(),
            garbage_per_minute: custom.garbage_rate(),
            ..self
        }
    }

    pub fn has_two_people(&self) -> bool {
        self.opponent
            .is_some_and(|opponent| opponent.bot_level.is_none())
    }

    pub fn ruleset(&self) -> Ruleset {
        if self.mode.offers(Choice::Rules) {
            self.custom.ruleset()
        } else if self.goal.chain.is_some() {
            Ruleset {
                gravity: Gravity::Off,
                locking: Locking::HardDropOnly,
                ..self.mode.row().rules
            }
        } else {
            self.mode.row().rules
        }
    }

    /// The number of lines that the player chose to finish at, where that is their choice and not the mode's usual one.
    pub fn finish_lines(&self) -> Option<u32> {
        if self.mode.offers(Choice::Finish) {
            self.goal.lines
        } else if self.mode.offers(Choice::Length) && self.goal != self.mode.row().goal {
            self.goal.length()
        } else {
            None
        }
    }

    /// Sets the lines to finish at, or in Dig the rows.
    pub fn set_length(&mut self, length: u32) {
        if self.goal.rows_to_dig.is_some() {
            self.goal.rows_to_dig = Some(length);
        } else {
            self.goal.lines = Some(length);
        }
    }

    /// Whether a position or garbage was given, where a fresh game has only its seed.
    pub fn is_arranged(&self) -> bool {
        self.start != Start::default() || self.colour_start.is_some() || !self.garbage.is_empty()
    }
}
