//! The bot's own try at a game of Dig, with the same pieces and the same holes, to compare the player's with.

use crate::game::in_play::InPlay;
use crate::game::mode_columns::Aim;
use crate::game::placement::LockChoice;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::review::advice::Hint;

pub struct Digger {
    game: Game,
    /// The search for the next move. It is `None` once the game has ended.
    search: Option<Hint>,
}

impl Digger {
    pub fn new(setup: &Setup) -> Digger {
        let game = Game::by_placements(setup);
        Digger {
            search: Hint::new(&game, Aim::Dig),
            game,
        }
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, nodes: u32) -> bool {
        let Some(search) = &mut self.search else {
            return false;
        };
        if search.work(nodes) {
            return true;
        }
        let best = search.line().first().copied();
        self.search = None;
        let Some(step) = best else {
            return false;
        };
        let choice = LockChoice {
            holds: step.holds,
            piece: InPlay::Standard(step.location),
            spin: step.clear.spin,
        };
        self.game.place(choice, 0);
        self.search = Hint::new(&self.game, Aim::Dig);
        self.search.is_some()
    }

    /// How many pieces it took, once it has finished.
    pub fn pieces(&self) -> Option<u32> {
        (self.game.outcome() == Outcome::Finished).then(|| self.game.pieces())
    }
}
