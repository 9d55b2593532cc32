//! The finesse drill asks for each placement on an empty floor, and repeats it until it is made with the fewest keys.

use super::tally::Tally;
use super::Order;
use crate::context::Context;
use crate::language::Text;
use crate::scenes::live::coach::Coach;
use crate::sound::Sound;
use engine::bot::routes::RouteStep;
use engine::game::setup::Start;
use engine::game::Game;
use engine::learn::course::resting_places;
use engine::review::finesse::fewest_keys;
use engine::rules::board::Board;
use engine::rules::piece::{Location, TETROMINOES};
use engine::rules::randomizer::{Dice, MAX_PREVIEWS};

pub(super) struct FinesseDrill {
    dice: Dice,
    /// The placements that it drills.
    places: Vec<Location>,
    /// The placements to come. The first is the target, and there are always enough to fill the previews.
    deck: Vec<Location>,
    /// The fewest keys to the target. They are shown only after a mistake or a hint.
    pub keys: Option<Vec<RouteStep>>,
}

impl FinesseDrill {
    pub fn new(places: Vec<Location>, dice: Dice) -> FinesseDrill {
        let mut drill = FinesseDrill {
            dice,
            places,
            deck: Vec::new(),
            keys: None,
        };
        drill.top_up();
        drill
    }

    pub fn target(&self) -> Location {
        self.deck[0]
    }

    pub fn start(&self) -> Start {
        let in_sight = self.deck.iter().take(1 + MAX_PREVIEWS);
        Start {
            queue: in_sight.map(|place| place.piece).collect(),
            ..Start::default()
        }
    }

    pub fn show_keys(&mut self, game: &Game) {
        self.keys = fewest_keys(&Board::default(), *game.handling(), self.target());
    }

    /// Judges a piece that has locked. The next one is dealt at once, so that a quick player loses no press.
    pub(super) fn follow(
        &mut self,
        context: &mut Context,
        game: &Game,
        coach: &Coach,
        tally: &mut Tally,
    ) -> Order {
        let Some(lock) = game.last_lock() else {
            return Order::PlayOn;
        };
        let piece = Some(lock.location);
        if !lock.location.cells().eq(self.target().cells()) {
            tally.slip(context, Text::DrillWrongPlace, piece);
            self.show_keys(game);
        } else if coach.fault.is_some() {
            tally.slip(context, Text::ExtraPresses, piece);
            self.show_keys(game);
        } else {
            context.play(Sound::Clear);
            tally.finish_round(context, Text::DrillRight, piece);
            self.keys = None;
            self.deck.remove(0);
            self.top_up();
        }
        Order::Deal(Box::new(self.start()))
    }

    /// Refills the deck. Every placement comes once before any comes again.
    fn top_up(&mut self) {
        while self.deck.len() <= MAX_PREVIEWS {
            self.dice.shuffle(&mut self.places);
            self.deck.extend(&self.places);
        }
    }
}

/// Every placement of every piece on an empty floor.
pub(super) fn every_place() -> Vec<Location> {
    let places_of = |piece| resting_places(&Board::default(), piece, 1);
    TETROMINOES.into_iter().flat_map(places_of).collect()
}
