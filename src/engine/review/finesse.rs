//! Finesse: how many presses a placement took, against the fewest that reach it.

use super::fewest_keys::{KeySearch, KeySequence};
use super::knowledge::SteeringRules;
use super::scan::{scan, ScanEvent};
use crate::bot::routes::RouteStep;
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::handling::Handling;
use crate::game::ruleset::Gravity;
use crate::game::Game;
use crate::replay::{Device, Replay};
use crate::rules::board::Board;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

/// The finesse of one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finesse {
    /// The presses that count: shifts, rotations, and every drop after the first.
    pub presses: u16,
    pub faults: u16,
    shortest: KeySequence,
}

impl Finesse {
    /// The fewest keys before the drop. `FarLeft` and `FarRight` are held, and the others tapped.
    pub fn shortest(&self) -> &[RouteStep] {
        self.shortest.as_slice()
    }
}

/// Counts one well's presses, piece by piece.
#[derive(Clone, Debug, Default)]
pub struct FinesseTracker {
    /// The board and the conditions when the falling piece spawned. They are saved because both have changed by the
    /// time that the lock's event arrives.
    board: Board,
    steering: SteeringRules,
    /// The number of shifts and rotations pressed.
    moves: u16,
    /// The number of soft and hard drops pressed.
    drops: u16,
    used_half_turn: bool,
}

impl FinesseTracker {
    pub fn new(game: &Game) -> FinesseTracker {
        FinesseTracker {
            board: game.board().clone(),
            steering: SteeringRules::in_game(game),
            ..FinesseTracker::default()
        }
    }

    /// Counts a press. Call it just before the game gets that press.
    pub fn press(&mut self, button: Button) {
        match button {
            Button::Hold => {}
            // Hard drops are counted from the game's events instead, because the game ignores some presses of that
            // button.
            Button::HardDrop => {}
            Button::SoftDrop => self.drops = self.drops.saturating_add(1),
            _ => self.moves = self.moves.saturating_add(1),
        }
        if button == Button::HalfTurn {
            self.used_half_turn = true;
        }
    }

    /// Handles one of the well's events. For a lock it returns the finesse, unless that placement isn't judged.
    pub fn observe(&mut self, game: &Game, event: Event) -> Option<Finesse> {
        match event {
            Event::HardDropped { .. } => {
                self.drops = self.drops.saturating_add(1);
                None
            }
            Event::Locked(lock) => {
                let finesse = self.finesse_of(game, &lock);
                *self = FinesseTracker::new(game);
                finesse
            }
            // In an imported game, garbage may rise some time after the lock.
            Event::GarbageRose { .. } if game.follows_script() => {
                self.board.clone_from(game.board());
                None
            }
            _ => None,
        }
    }

    /// Does for a replay what `new`, `press` and `observe` do for a live game.
    pub(super) fn follow_scan(&mut self, event: ScanEvent) -> Option<Finesse> {
        match event {
            ScanEvent::RoundStarted(game) => *self = FinesseTracker::new(game),
            ScanEvent::PieceDealt(_) | ScanEvent::Stepped(_) => {}
            ScanEvent::Pressed(button) => self.press(button),
            ScanEvent::InGame(game, event) => return self.observe(game, event),
        }
        None
    }

    fn finesse_of(&self, game: &Game, lock: &Lock) -> Option<Finesse> {
        let is_exempt = !game.rules().rotation.is_srs()
            || lock.clear.spin != Spin::None
            || self.is_tucked(lock.location);
        if is_exempt {
            return None;
        }
        let search = KeySearch {
            board: &self.board,
            steering: self.steering,
            handling: *game.handling(),
            // Allow a half turn only if the player used one. Otherwise two quarter turns would be a fault for a player
            // who has no key for it.
            allows_half_turn: self.used_half_turn,
        };
        let shortest = search.fewest_keys_to(lock.location)?;

        // Auto-shift charge carried over from the last piece can save a move, but that doesn't make up for an extra
        // drop.
        let spare_moves = self.moves.saturating_sub(shortest.as_slice().len() as u16);
        let spare_drops = self.drops.saturating_sub(1);
        Some(Finesse {
            presses: self.moves.saturating_add(spare_drops),
            faults: spare_moves.saturating_add(spare_drops),
            shortest,
        })
    }

    /// Whether any cell of the piece has a block above it.
    fn is_tucked(&self, location: Location) -> bool {
        location.cells().any(|(x, y)| {
            let rows_above = &self.board.rows()[y as usize..];
            rows_above.iter().any(|row| row & (1 << x) != 0)
        })
    }
}

/// The fewest keys to a place with nothing above it, under Standard and without gravity or half turns.
pub fn fewest_keys(board: &Board, handling: Handling, target: Location) -> Option<Vec<RouteStep>> {
    let search = KeySearch {
        board,
        steering: SteeringRules::default(),
        handling,
        allows_half_turn: false,
    };
    Some(search.fewest_keys_to(target)?.as_slice().to_vec())
}

/// Whether finesse applies to a game at all.
pub(super) fn is_judged(replay: &Replay) -> bool {
    let rules = replay.setup.ruleset();
    // Under instant gravity the stack is in the way of the shortest keys.
    let has_usual_keys =
        rules.rotation.is_srs() && rules.colour.is_none() && rules.gravity != Gravity::Instant;
    has_usual_keys && replay.device != Some(Device::TouchGestures)
}

/// The first player's faults over a whole replay, if it is judged.
pub fn faults(replay: &Replay) -> Option<u32> {
    if !is_judged(replay) {
        return None;
    }
    let mut tracker = FinesseTracker::default();
    let mut total = 0;
    scan(replay, &mut |event| {
        if let Some(finesse) = tracker.follow_scan(event) {
            total += u32::from(finesse.faults);
        }
    });
    Some(total)
}
