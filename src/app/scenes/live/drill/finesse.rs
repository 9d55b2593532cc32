//! The finesse drill: each place on an empty floor, again and again until it takes the fewest keys.

use super::tally::Tally;
use super::{Coach, Order};
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::sound::Sound;
use crate::bot::routes::RouteStep;
use crate::game::setup::Start;
use crate::game::Game;
use crate::review::finesse::fewest_keys;
use crate::review::opener_course::resting_places;
use crate::rules::board::Board;
use crate::rules::piece::{Location, TETROMINOES};
use crate::rules::randomizer::{Dice, MAX_PREVIEWS};

pub(super) struct FinesseDrill {
    dice: Dice,
    /// The places to come. The first is the target, and there are always enough for the previews.
    deck: Vec<Location>,
    /// The fewest keys to the target, once a slip or a hint has called for them.
    pub keys: Option<Vec<RouteStep>>,
}

impl FinesseDrill {
    pub fn new(dice: Dice) -> FinesseDrill {
        let mut drill = FinesseDrill {
            dice,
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

    /// The next try is dealt at once, so that a quick player loses no press.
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

    /// Every place comes once before any comes again.
    fn top_up(&mut self) {
        if self.deck.len() > MAX_PREVIEWS {
            return;
        }
        let mut places = Vec::new();
        for piece in TETROMINOES {
            places.extend(resting_places(&Board::default(), piece, 1));
        }
        self.dice.shuffle(&mut places);
        self.deck.extend(places);
    }
}
