//! Everything that is fixed before the first piece appears.

use super::custom::CustomRules;
use super::goal::Goal;
use super::handling::Handling;
use super::mode::Mode;
use super::mode_columns::{Aim, Choice};
use super::rule_book::RuleBook;
use super::ruleset::{Gravity, Locking, Micros, Ruleset};
use super::script::Script;
use super::version::RulesVersion;
use crate::colour::well::ColourStart;
use crate::rules::board::Board;
use crate::rules::garbage::FULL_MESSINESS;
use crate::rules::notation::NotationError;
use crate::rules::piece::Piece;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Practice's cheese has this many rows, which is more than anyone digs at a sitting.
const ROWS_OF_CHEESE: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub version: RulesVersion,
    pub mode: Mode,
    pub rule_book: RuleBook,
    pub seed: u64,
    pub level: u32,
    pub handling: Handling,
    pub goal: Goal,
    /// The game ends once this many pieces have locked. It counts as finished, unless it has a task that isn't done.
    pub piece_limit: Option<u32>,
    /// These stay at their defaults unless the mode offers `Choice::Rules`. Set them with `with_custom`, which also
    /// updates the goal.
    pub custom: CustomRules,
    pub start: Start,
    pub carried: Carried,
    /// The starting position of a colour mode, which doesn't use `start`.
    pub colour_start: Option<Box<ColourStart>>,
    pub garbage: Vec<ScriptedGarbage>,
    /// The average rate of timed garbage, in rows.
    pub garbage_per_minute: Option<u32>,
    /// The chance in percent that a row to dig has its hole in another column than the row above.
    pub messiness: u32,
    /// The player of the second well, if there is one.
    pub opponent: Option<Opponent>,
    /// The moves of a game that was imported from another stacker.
    pub script: Option<Arc<Script>>,
}

/// The position to start from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub board: Board,
    /// The pieces that are dealt before any random ones.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
}

/// What a position from the middle of another game brings along, so that it plays exactly as it did there. Only a
/// review's retries have any, and no file stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carried {
    pub combo: u32,
    /// How many clears in a row had kept back-to-back.
    pub difficult_streak: u32,
    /// The pieces locked and the rows sent so far, which decide whether an attack cancels double.
    pub pieces: u32,
    pub sent: u32,
    /// How long the game had lasted. Attacks grow in a long one.
    pub age: Micros,
    pub spawn_lift: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptedGarbage {
    pub ms: u32,
    /// The number of rows, which is at least 1.
    pub rows: u32,
    pub hole: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// The bot's level, or `None` for a second person. The rules ignore it, because a bot's presses are ordinary
    /// inputs.
    pub bot_level: Option<u8>,
    /// The bot's pace, in percent of its level's own.
    pub bot_speed: u32,
    pub handling: Handling,
    /// How many rounds a player must win to take the match.
    pub first_to: u32,
}

impl Opponent {
    pub const USUAL_SPEED: u32 = 100;
    pub const SPEED_RANGE: RangeInclusive<u32> = 50..=200;
}

impl Start {
    /// Parses a position from the rows of a board, and the letters of a queue and a held piece.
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
            version: RulesVersion::LATEST,
            mode,
            rule_book: RuleBook::Standard,
            seed,
            level: *mode.start_levels().start(),
            handling: Handling::DEFAULT,
            goal: mode.row().goal,
            piece_limit: None,
            custom: CustomRules::DEFAULT,
            start: Start::default(),
            carried: Carried::default(),
            colour_start: None,
            garbage: Vec::new(),
            garbage_per_minute: mode.row().garbage_per_minute,
            messiness: FULL_MESSINESS,
            opponent: None,
            script: None,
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

    /// The pace of its bot, in percent of that level's own.
    pub fn bot_speed(&self) -> u32 {
        self.opponent
            .map_or(Opponent::USUAL_SPEED, |opponent| opponent.bot_speed)
    }

    /// Whether two people play it at one machine.
    pub fn has_two_people(&self) -> bool {
        let has_no_bot = self
            .opponent
            .is_some_and(|opponent| opponent.bot_level.is_none());
        has_no_bot && self.script.is_none()
    }

    /// Whether a change of handling applies to both wells. Under version 1 of the rules it never did.
    pub fn shares_handling(&self) -> bool {
        self.has_two_people() && self.version != RulesVersion::First
    }

    /// The same match with its wells swapped. A setup with one well is returned unchanged.
    pub fn with_wells_swapped(&self) -> Setup {
        let mut swapped = self.clone();
        if let Some(opponent) = &mut swapped.opponent {
            std::mem::swap(&mut opponent.handling, &mut swapped.handling);
        }
        if let Some(script) = &mut swapped.script {
            Arc::make_mut(script).wells.reverse();
        }
        swapped
    }

    pub fn ruleset(&self) -> Ruleset {
        let latest = self.rule_book.applied_to(self.latest_ruleset());
        self.version.applied_to(latest)
    }

    fn latest_ruleset(&self) -> Ruleset {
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

    /// The length of goal that the player chose, or `None` if the game has its mode's default goal.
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

    /// Gives Practice rows to dig, which are topped up without end.
    pub fn add_cheese(&mut self) {
        self.goal.rows_to_dig = Some(ROWS_OF_CHEESE);
    }

    pub fn has_cheese(&self) -> bool {
        self.mode.offers(Choice::Garbage) && self.goal.rows_to_dig.is_some()
    }

    /// What hints and the review take the player to be trying to do.
    pub fn aim(&self) -> Aim {
        if self.has_cheese() {
            Aim::Dig
        } else if self.mode.offers(Choice::Garbage) && self.garbage_per_minute.is_some() {
            Aim::Attack
        } else {
            self.mode.row().aim
        }
    }

    /// Whether tidier garbage or a slowed bot makes it easier than the games that its records are for.
    pub fn is_eased(&self) -> bool {
        self.bot_speed() < Opponent::USUAL_SPEED || self.messiness < FULL_MESSINESS
    }

    /// Whether the game has a starting position or scripted garbage, and so isn't determined by its seed alone.
    pub fn is_arranged(&self) -> bool {
        self.start != Start::default()
            || self.colour_start.is_some()
            || !self.garbage.is_empty()
            || self.script.is_some()
    }
}
