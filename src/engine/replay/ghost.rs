//! Plays a recorded run beside a live game, for the player to race against.

use super::run::Run;
use crate::game::event::Event;
use crate::game::Game;
use std::rc::Rc;

#[derive(Clone)]
pub struct Ghost {
    pub run: Rc<Run>,
    game: Game,
    pieces_placed: usize,
}

impl Ghost {
    pub fn new(run: Rc<Run>) -> Ghost {
        Ghost {
            game: Game::by_placements(&run.setup),
            run,
            pieces_placed: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays up to and including `ms`, and never past the run's end.
    pub fn advance_to(&mut self, ms: u32, listener: &mut dyn FnMut(&Game, Event)) {
        while let Some(&(lock_ms, placement)) = self.run.placements.get(self.pieces_placed) {
            if lock_ms > ms {
                break;
            }
            self.game.advance_to_lock(lock_ms);
            self.report_events(listener);
            let drop_points = self.drop_points_after(self.pieces_placed + 1)
                - self.drop_points_after(self.pieces_placed);
            self.game.place(placement, drop_points);
            self.report_events(listener);
            self.pieces_placed += 1;
        }
        self.game.advance_to(ms.min(self.run.result.time_ms));
        if ms >= self.run.result.time_ms {
            self.game.top_out_if_blocked();
        }
        self.report_events(listener);
    }

    /// The drop points earned after this many pieces. A run stores only their total, so they are spread evenly over its
    /// pieces.
    fn drop_points_after(&self, pieces: usize) -> u64 {
        self.run.drop_points * pieces as u64 / self.run.placements.len() as u64
    }

    fn report_events(&self, listener: &mut dyn FnMut(&Game, Event)) {
        for &event in self.game.events() {
            listener(&self.game, event);
        }
    }
}
