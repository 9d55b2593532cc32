//! Who plays each well of a live game.

use engine::bot::bot_for;
use engine::game::button::Input;
use engine::game::controller::Controller;
use engine::game::setup::Setup;
use engine::game::versus::Match;
use std::collections::VecDeque;

pub(super) enum Seat {
    /// Someone at this machine. `People` gathers their presses.
    Person,
    Bot(Box<dyn Controller>),
    /// Presses that were worked out beforehand, such as a lesson's demonstration.
    Recording(VecDeque<Input>),
    /// The opponent of an imported game, whose moves the game makes by itself.
    Script,
}

impl Seat {
    /// The seats that a setup asks for, one for each well.
    pub fn all_for(setup: &Setup) -> Vec<Seat> {
        let mut seats = vec![Seat::Person];
        if let Some(opponent) = setup.opponent {
            seats.push(match opponent.bot_level {
                _ if setup.script.is_some() => Seat::Script,
                Some(level) => Seat::Bot(bot_for(setup, level, 1)),
                None => Seat::Person,
            });
        }
        seats
    }

    /// The next press of a bot or a recording that is due by `until_ms`.
    pub fn next_input(&mut self, match_state: &Match, until_ms: u32) -> Option<Input> {
        match self {
            Seat::Person | Seat::Script => None,
            Seat::Bot(bot) => bot.next_input(match_state, until_ms),
            Seat::Recording(inputs) => inputs.pop_front_if(|input| input.ms <= until_ms),
        }
    }
}

/// The wells that are played from this machine.
pub(super) fn wells_of_people(seats: &[Seat]) -> Vec<usize> {
    let is_person = |&well: &usize| matches!(seats[well], Seat::Person);
    (0..seats.len()).filter(is_person).collect()
}
