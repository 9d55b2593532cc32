//! What happens after a lock in a colour well. Blocks fall, flash and pop until nothing matches. Then the attack is
//! sent and garbage falls.

use super::chain::Stage;
use super::event::{ColourEvent, Event};
use super::phase::Phase;
use super::ruleset::{Micros, MS};
use super::{Game, Outcome};
use crate::colour::grid::Falls;
use crate::colour::matching::Matches;
use crate::colour::piece::ColourPiece;

/// Falling blocks accelerate, so the first row takes the longest.
const FIRST_ROW_TIME: Micros = 110 * MS;
const FURTHER_ROW_TIME: Micros = 22 * MS;
const FLASH_TIME: Micros = 400 * MS;
/// After a pop, the gap stays visible for this long before blocks fall into it.
const POP_TIME: Micros = 120 * MS;
const ENTRY_TIME: Micros = 100 * MS;
const CLEARED_LEVEL_TIME: Micros = 1000 * MS;
/// A pause that lets the player look at a new level's targets.
const NEW_LEVEL_TIME: Micros = 1000 * MS;
const MOST_GARBAGE_PER_LOCK: u32 = 30;

fn fall_time(falls: &Falls) -> Micros {
    match Micros::from(falls.longest) {
        0 => 0,
        rows => FIRST_ROW_TIME + FURTHER_ROW_TIME * (rows - 1),
    }
}

impl Game {
    /// Plays any chain on the starting board to its end at once, without sending an attack.
    pub(super) fn settle_starting_colours(&mut self) {
        while let Some(colours) = &mut self.colours {
            colours.well.settle();
            let Some(matches) = Matches::find(colours.well.grid()) else {
                return;
            };
            self.pop(&matches);
        }
    }

    pub(super) fn lock_colours(&mut self, piece: ColourPiece) {
        let Some(colours) = &mut self.colours else {
            return;
        };
        colours.well.place(piece);
        colours.last_piece = Some(piece);
        self.stats.pieces += 1;
        self.events.push(Event::Colour(ColourEvent::Locked {
            at: self.now,
            piece,
        }));
        self.phase = Phase::delay_until(self.now);
        self.let_blocks_fall();
    }

    /// Moves on when a delay ends: to the next stage in a colour well, and otherwise to the next piece.
    pub(super) fn end_delay(&mut self) {
        let stage = self.colours.as_ref().map(|colours| colours.stage);
        match stage {
            None | Some(Stage::Still) => self.deal(),
            Some(Stage::Falling(_)) => self.look_for_matches(),
            Some(Stage::Flashing(matches)) => {
                let popped = self.pop(&matches);
                self.events.extend(popped.map(Event::Colour));
                self.begin(Stage::Popped, POP_TIME);
            }
            Some(Stage::Popped) => self.let_blocks_fall(),
            Some(Stage::GarbageFalling(_)) => self.begin(Stage::Still, ENTRY_TIME),
            Some(Stage::LevelCleared) => self.start_next_level(),
        }
    }

    /// Starts a stage by extending the current delay, so that presses buffered for the next piece are kept.
    fn begin(&mut self, stage: Stage, length: Micros) {
        if let (Some(colours), Phase::Delay { until, .. }) = (&mut self.colours, &mut self.phase) {
            colours.stage = stage;
            colours.stage_began_at = self.now;
            *until = self.now + length;
        }
    }

    fn let_blocks_fall(&mut self) {
        let Some(colours) = &mut self.colours else {
            return;
        };
        let falls = colours.well.settle();
        self.begin(Stage::Falling(falls), fall_time(&falls));
    }

    fn look_for_matches(&mut self) {
        let matches = self
            .colour_well()
            .and_then(|well| Matches::find(well.grid()));
        match matches {
            Some(matches) => self.begin(Stage::Flashing(matches), FLASH_TIME),
            None => self.end_chain(),
        }
    }

    fn pop(&mut self, matches: &Matches) -> Option<ColourEvent> {
        let level_before = self.level();
        let colours = self.colours.as_mut()?;
        colours.last_pop = Some(matches.blocks_in(colours.well.grid()));
        let points = colours.well.pop(matches);
        let link = colours.well.chain().links;
        self.score += u64::from(points);
        self.stats.lines += matches.coloured;
        self.stats.best_chain = self.stats.best_chain.max(link);
        if self.level() > level_before {
            self.events.push(Event::LevelUp(self.level()));
        }
        Some(ColourEvent::Popped {
            at: self.now,
            link,
            blocks: matches.coloured + matches.garbage,
            points,
        })
    }

    fn end_chain(&mut self) {
        let Some(colours) = &mut self.colours else {
            return;
        };
        let links = colours.well.chain().links;
        let attack = colours.well.take_attack();
        let is_level_cleared = colours.well.is_level_cleared();
        let sent = self.incoming.cancel(attack, self.now);
        self.stats.attack += attack;
        self.stats.sent += sent;
        self.events
            .push(Event::Colour(ColourEvent::Settled { at: self.now, sent }));

        if self.goal.chain.is_some_and(|wanted| links >= wanted) {
            self.end(Outcome::Finished);
        } else if self
            .piece_limit
            .is_some_and(|limit| self.stats.pieces >= limit)
        {
            self.end(Outcome::Failed);
        } else if is_level_cleared {
            self.begin(Stage::LevelCleared, CLEARED_LEVEL_TIME);
        } else {
            self.let_garbage_fall();
        }
    }

    fn let_garbage_fall(&mut self) {
        let Some(colours) = &mut self.colours else {
            return;
        };
        let ready = self.incoming.take_ready(MOST_GARBAGE_PER_LOCK, self.now);
        if ready == 0 {
            return self.begin(Stage::Still, ENTRY_TIME);
        }
        let (blocks, falls) = colours.well.drop_garbage(ready);
        self.events
            .push(Event::Colour(ColourEvent::GarbageFell { blocks }));
        self.begin(Stage::GarbageFalling(falls), fall_time(&falls));
    }

    fn start_next_level(&mut self) {
        let level = self.level() + 1;
        let Some(colours) = &mut self.colours else {
            return;
        };
        colours.well.start_next_level(level);
        self.events.push(Event::LevelUp(level));
        self.begin(Stage::Still, NEW_LEVEL_TIME);
    }
}
