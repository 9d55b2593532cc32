//! The finesse drill asks for each placement on an empty floor, and repeats it until it is made with the fewest keys.

use crate::language::Text;
use crate::scenes::live::coach::Coach;
use crate::scenes::live::training::verdict::{Sequel, Verdict};
use engine::bot::routes::RouteStep;
use engine::game::setup::Start;
use engine::game::Game;
use engine::learn::course::resting_places;
use engine::review::finesse::fewest_keys;
use engine::rules::board::Board;
use engine::rules::piece::{Location, TETROMINOES};
use engine::rules::randomizer::{Dice, MAX_PREVIEWS};

pub(in crate::scenes::live::training) struct FinesseDrill {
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

    /// The drill of every placement of every piece on an empty floor.
    pub fn of_every_place(dice: Dice) -> FinesseDrill {
        let places_of = |piece| resting_places(&Board::default(), piece, 1);
        FinesseDrill::new(TETROMINOES.into_iter().flat_map(places_of).collect(), dice)
    }

    pub fn target(&self) -> Location {
        self.deck[0]
    }

    pub fn deal(&self) -> Start {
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
    pub fn judge(&mut self, game: &Game, coach: &Coach) -> Option<Verdict> {
        let location = game.last_lock()?.location;
        let verdict = if !location.cells().eq(self.target().cells()) {
            Verdict::wrong(Text::DrillWrongPlace, Sequel::Deal)
        } else if coach.fault.is_some() {
            Verdict::wrong(Text::ExtraPresses, Sequel::Deal)
        } else {
            Verdict::right(Text::DrillRight, Sequel::Deal)
        };
        if verdict.is_right {
            self.keys = None;
            self.deck.remove(0);
            self.top_up();
        } else {
            self.show_keys(game);
        }
        Some(Verdict {
            piece: Some(location),
            ..verdict
        })
    }

    /// Refills the deck. Every placement comes once before any comes again.
    fn top_up(&mut self) {
        while self.deck.len() <= MAX_PREVIEWS {
            self.dice.shuffle(&mut self.places);
            self.deck.extend(&self.places);
        }
    }
}
