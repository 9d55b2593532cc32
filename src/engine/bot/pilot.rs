//! Plays a game through its buttons, at one of the eight levels.

use super::levels::BotLevel;
use super::position::Position;
use super::routes::reachable;
use super::search::Search;
use super::shape::Placement;
use super::steering::Steering;
use crate::game::button::Button;
use crate::game::handling::Handling;
use crate::game::Game;
use crate::rules::attack::AttackRules;

/// If `think` got no time before a press is due, the press searches this many nodes itself. That takes about 0.1 ms.
const LEAST_NODES: u32 = 1_500;
/// A piece that has taken this many presses is dropped where it is.
const MOST_PRESSES: u8 = 24;
const LONGEST_TAP_MS: u32 = 60;
/// New garbage restarts the search only if at least this long remains before the first press.
const RETHINK_MS: u32 = 60;

pub struct Pilot {
    level: BotLevel,
    search: Search,
    /// The rules that the search's weights were chosen for.
    attack_rules: AttackRules,
    /// The column in which a piece's left edge must land in an empty well, if there is one.
    opening_column: Option<i8>,
    /// The state for the falling piece, or `None` while there isn't one.
    steering: Option<Steering>,
    /// The game's clock at the previous call. If the clock goes back, a new round has started.
    seen_ms: u32,
    /// The time of the latest input, and the time at which to release its button.
    input_ms: u32,
    release_ms: u32,
}

impl Pilot {
    /// The handling that the pilot's game must use.
    pub const HANDLING: Handling = Handling {
        soft_drop_factor: 0,
        ..Handling::DEFAULT
    };

    pub fn new(level: u8) -> Pilot {
        let level = BotLevel::numbered(level);
        let attack_rules = AttackRules::default();
        Pilot {
            level,
            search: Search::new(level.weights(attack_rules), level.limits()),
            attack_rules,
            opening_column: None,
            steering: None,
            seen_ms: 0,
            input_ms: 0,
            release_ms: 0,
        }
    }

    /// Equal bots with the same pieces would mirror each other and cancel every attack, unless they open differently.
    pub fn opening_in_column(self, column: i8) -> Pilot {
        Pilot {
            opening_column: Some(column),
            ..self
        }
    }

    /// Changes its pace, in percent of its level's own.
    pub fn set_speed(&mut self, percent: u32) {
        self.level = self.level.at_speed(percent);
    }

    /// Searches about `nodes` more placements. Returns false when there is nothing more to think about.
    pub fn think(&mut self, game: &Game, nodes: u32) -> bool {
        self.catch_up(game);
        if self.steering.is_none() || self.target().is_some() {
            return false;
        }
        let total = self.search.nodes().saturating_add(nodes);
        let has_more = self.search.think_until(total.min(self.level.nodes));
        has_more && self.search.nodes() < self.level.nodes
    }

    /// The next input that is due by `until_ms` on the game's clock, as its time, its button and whether it is a press.
    /// Apply it before asking again.
    pub fn next_input(&mut self, game: &Game, until_ms: u32) -> Option<(u32, Button, bool)> {
        self.catch_up(game);
        let now_ms = game.time_ms();
        // If the game's clock didn't reach the previous input, its round has ended.
        if now_ms < self.input_ms {
            return None;
        }
        let held = game.held_buttons().buttons().next();
        let mut due_ms = self.steering.as_ref()?.next_press_ms;
        if held.is_some() {
            due_ms = due_ms.min(self.release_ms);
        }
        let ms = due_ms.max(now_ms);
        if ms > until_ms {
            return None;
        }
        let button = match held {
            Some(button) => button,
            None => self.press(game, ms)?,
        };
        self.input_ms = ms;
        Some((ms, button, held.is_none()))
    }

    /// The placement that the pilot has chosen for the falling piece.
    pub(super) fn target(&self) -> Option<Placement> {
        self.steering.as_ref()?.target
    }

    /// Notices a new piece, a new round or new garbage.
    fn catch_up(&mut self, game: &Game) {
        let now_ms = game.time_ms();
        if now_ms < self.seen_ms {
            self.steering = None;
            self.input_ms = 0;
            self.release_ms = 0;
        }
        self.seen_ms = now_ms;
        let Some(location) = game.active() else {
            self.steering = None;
            return;
        };
        match &self.steering {
            Some(steering) if steering.is_current(game) => {
                let has_new_garbage = steering.pending_rows != game.pending_rows();
                let has_time = now_ms + RETHINK_MS <= steering.next_press_ms;
                if has_new_garbage && has_time && steering.target.is_none() {
                    self.start_search(game, steering.next_press_ms);
                }
            }
            _ => {
                let steering = Steering::new(game, location, &self.level);
                let first_press_ms = steering.next_press_ms;
                self.steering = Some(steering);
                self.start_search(game, first_press_ms);
            }
        }
    }

    /// Searches among the placements that will still be in reach at `ms`.
    fn start_search(&mut self, game: &Game, ms: u32) {
        let Some(steering) = &mut self.steering else {
            return;
        };
        let Some(mut position) = Position::of(game) else {
            return;
        };
        if self.attack_rules != game.rules().attack {
            self.attack_rules = game.rules().attack;
            self.search
                .set_weights(&self.level.weights(self.attack_rules));
        }
        position.has_hold &= self.level.uses_hold();
        steering.pending_rows = game.pending_rows();
        let dexterity = steering.dexterity(game);
        let mut in_reach = steering.pose_at(game, ms).map(|pose| {
            reachable(
                game.board(),
                pose,
                position.swap(),
                position.spawn(),
                dexterity,
            )
        });
        if let (Some(places), Some(column)) = (&mut in_reach, self.opening_column) {
            if game.board().height() == 0 {
                places.retain(|place| is_opening(game, *place, column));
            }
        }
        self.search.start(&position, in_reach.as_deref());
    }

    /// Decides on the press at `ms`, and sets the times of its release and of the next press.
    fn press(&mut self, game: &Game, ms: u32) -> Option<Button> {
        let mut target = self.target().or_else(|| self.choose_target());
        let mut button = self.steer(game, ms, target);
        if button.is_none() {
            // The target is out of reach, so choose again from where the piece is.
            self.start_search(game, ms);
            target = self.choose_target();
            button = self.steer(game, ms, target);
        }

        let steering = self.steering.as_mut()?;
        steering.target = target;
        steering.next_press_ms = ms + steering.step_ms;
        steering.presses = steering.presses.saturating_add(1);
        self.release_ms = ms + (steering.step_ms / 2).min(LONGEST_TAP_MS);
        match button {
            Some(button) if steering.presses <= MOST_PRESSES => Some(button),
            _ => Some(Button::HardDrop),
        }
    }

    fn choose_target(&mut self) -> Option<Placement> {
        self.search.think_until(LEAST_NODES.min(self.level.nodes));
        Some(self.search.best_line()?.placements[0])
    }

    fn steer(&mut self, game: &Game, ms: u32, target: Option<Placement>) -> Option<Button> {
        self.steering.as_mut()?.steer(game, ms, target?)
    }
}

/// Whether this puts the falling piece's left edge in the column. With hold, two openings could meet again.
fn is_opening(game: &Game, place: Placement, column: i8) -> bool {
    let location = place.location();
    let left_edge = location.cells().map(|(x, _)| x).min();
    let falling = game.active().map(|active| active.piece);
    falling == Some(location.piece) && left_edge == Some(column)
}
