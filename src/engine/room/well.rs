//! One well of a round, which only its owner's steps move forward.

use super::crossing::Exchange;
use super::message::Step;
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::ruleset::micros;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};

/// What has been done to a game. A list of these plays it again, with no need for the other wells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Key(Button, bool),
    Garbage { rows: u8 },
    Forfeit,
}

impl Deed {
    /// Does it at `ms`, and calls `notice` after each change of the game, while its events can be read.
    ///
    /// Garbage and a forfeit come before anything else at their time, just as the moves of a replay's script do.
    pub fn apply(self, game: &mut Game, ms: u32, notice: &mut dyn FnMut(&Game)) {
        if let Deed::Key(button, pressed) = self {
            game.input(ms, button, pressed);
            return notice(game);
        }
        game.advance_to_just_before(ms);
        notice(game);
        if let Deed::Garbage { rows } = self {
            game.schedule_garbage(micros(ms), rows.into(), None);
        } else {
            game.forfeit_at(ms);
            notice(game);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Well {
    pub game: Game,
    /// How far the well has been played, on its round's clock. It runs on after the game has ended.
    pub clock_ms: u32,
    /// The well that its attacks go to.
    pub target: usize,
    pub has_forfeited: bool,
    pub(super) index: usize,
    pub(super) deeds: Vec<(u32, Deed)>,
    /// One for each well of the round. Its own is not used.
    pub(super) exchanges: Vec<Exchange>,
    /// The share of each attack that it takes, in percent.
    handicap: u32,
    /// The hundredths of a row that the handicap has left over from earlier attacks.
    row_hundredths: u32,
}

impl Well {
    pub(super) fn new(setup: &Setup, index: usize, wells: usize, handicap: u32) -> Well {
        Well {
            game: Game::from_setup(setup),
            clock_ms: 0,
            target: (index + 1) % wells,
            has_forfeited: false,
            index,
            deeds: Vec::new(),
            exchanges: vec![Exchange::default(); wells],
            handicap,
            row_hundredths: 0,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.game.outcome() == Outcome::Playing
    }

    pub(super) fn advance_to(&mut self, ms: u32) {
        self.game.advance_to(ms);
        send_attacks(&self.game, &mut self.exchanges[self.target]);
        self.clock_ms = self.clock_ms.max(ms);
    }

    /// Whether this other well has made an attack that has not been taken in yet.
    pub(super) fn has_attack_from(&self, sender: &Well) -> bool {
        sender.index != self.index
            && sender.exchanges[self.index].sent.len() > self.exchanges[sender.index].taken
    }

    /// Plays one step, unless it is impossible. `wells` are the others, as the log has them.
    pub(super) fn step(&mut self, ms: u32, step: Step, wells: &[Well]) {
        if ms < self.clock_ms || !self.is_playing() {
            return;
        }
        match step {
            Step::Key(button, pressed) => {
                if self.game.held_buttons().has(button) != pressed {
                    self.note(ms, Deed::Key(button, pressed));
                }
            }
            Step::Aim(target) => {
                self.advance_to(ms);
                let target = usize::from(target);
                if target < self.exchanges.len() && target != self.index {
                    self.target = target;
                }
            }
            Step::Take(sender) => {
                let sender = wells.iter().find(|well| well.index == usize::from(sender));
                if let Some(sender) = sender.filter(|sender| self.has_attack_from(sender)) {
                    self.take_attack(ms, sender);
                }
            }
        }
        self.advance_to(ms);
    }

    fn take_attack(&mut self, ms: u32, sender: &Well) {
        if ms == self.clock_ms {
            return;
        }
        // A piece that locks just before this moment sends an attack that crosses this one.
        self.game.advance_to_just_before(ms);
        send_attacks(&self.game, &mut self.exchanges[self.target]);
        if !self.is_playing() {
            return;
        }
        let exchange = &mut self.exchanges[sender.index];
        let attack = sender.exchanges[self.index].sent[exchange.taken];
        self.row_hundredths += exchange.take(attack) * self.handicap;
        let rows = u8::try_from(self.row_hundredths / 100).unwrap_or(u8::MAX);
        self.row_hundredths -= 100 * u32::from(rows);
        if rows > 0 {
            self.note(ms, Deed::Garbage { rows });
        }
    }

    /// Ends the game where its owner left it.
    pub(super) fn forfeit(&mut self) {
        if self.is_playing() {
            self.clock_ms += 1;
            self.note(self.clock_ms, Deed::Forfeit);
            self.has_forfeited = true;
        }
    }

    fn note(&mut self, ms: u32, deed: Deed) {
        self.deeds.push((ms, deed));
        let exchange = &mut self.exchanges[self.target];
        deed.apply(&mut self.game, ms, &mut |game| send_attacks(game, exchange));
    }
}

fn send_attacks(game: &Game, exchange: &mut Exchange) {
    for event in game.events() {
        if let Event::Locked(lock) = event {
            for rows in lock.sent_attacks.attacks() {
                exchange.send(rows);
            }
        }
    }
}
