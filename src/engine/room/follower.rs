//! Plays a well again at an even pace, for the screen. A well in the log moves in jumps, one for each batch.

use super::round::Round;
use super::well::Well;
use crate::game::event::Event;
use crate::game::Game;

#[derive(Clone, Debug)]
pub struct Follower {
    pub game: Game,
    /// How far it has been played, on the round's clock.
    pub clock_ms: u32,
    next_deed: usize,
}

impl Follower {
    pub fn new(round: &Round, well: usize) -> Follower {
        Follower {
            game: Game::from_setup(&round.setup(well)),
            clock_ms: 0,
            next_deed: 0,
        }
    }

    /// Plays up to `ms`, but never further than `well` has been played.
    pub fn follow(&mut self, well: &Well, ms: u32, listener: &mut dyn FnMut(&Game, Event)) {
        let mut notice = |game: &Game| {
            for &event in game.events() {
                listener(game, event);
            }
        };
        self.clock_ms = ms.min(well.clock_ms).max(self.clock_ms);
        while let Some(&(deed_ms, deed)) = well.deeds.get(self.next_deed) {
            if deed_ms > self.clock_ms {
                break;
            }
            deed.apply(&mut self.game, deed_ms, &mut notice);
            self.next_deed += 1;
        }
        self.game.advance_to(self.clock_ms);
        notice(&self.game);
    }
}
