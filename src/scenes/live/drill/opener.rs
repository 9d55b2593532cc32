//! The opener trainer: bags that can build the opener, and a check of each piece against its shape.

use super::tally::Tally;
use super::Order;
use crate::context::Context;
use crate::language::Text;
use crate::scenes::live::coach::Coach;
use crate::sound::Sound;
use engine::game::setup::Start;
use engine::game::Game;
use engine::review::line::LineStep;
use engine::review::opener_course::{Course, CourseStanding};
use engine::review::openers::Opener;
use engine::rules::piece::{Piece, TETROMINOES};
use engine::rules::randomizer::Dice;

/// An opener takes two bags at most, and the previews show a third.
const BAGS_DEALT: usize = 3;
/// The search for a deal gives up after this many shuffles, which happens only if the opener can't be built at all.
const MOST_DEALS: usize = 1000;
/// How long a finished opener stays on screen.
const SHOW_BUILT_MS: f64 = 1300.0;

pub(super) struct OpenerDrill {
    opener: Opener,
    dice: Dice,
    queue: Vec<Piece>,
    pub course: Course,
    pub standing: CourseStanding,
    /// The number of locked pieces at the last judgement, and whether hold was free then.
    judged_turn: Option<(u32, bool)>,
}

impl OpenerDrill {
    pub fn new(opener: Opener, dice: Dice) -> OpenerDrill {
        let mut drill = OpenerDrill {
            opener,
            dice,
            queue: Vec::new(),
            course: Course::default(),
            standing: CourseStanding::DeadEnd,
            judged_turn: None,
        };
        drill.deal();
        drill
    }

    pub fn start(&self) -> Start {
        Start {
            queue: self.queue.clone(),
            ..Start::default()
        }
    }

    pub fn is_built(&self) -> bool {
        self.standing == CourseStanding::Built
    }

    /// The placements that the overlay shows. The first can be played now.
    pub fn steps(&self) -> &[LineStep] {
        match &self.standing {
            CourseStanding::Building { steps, .. } => steps,
            CourseStanding::Spinning(step) => std::slice::from_ref(step),
            _ => &[],
        }
    }

    pub(super) fn follow(
        &mut self,
        context: &mut Context,
        game: &Game,
        coach: &mut Coach,
        tally: &mut Tally,
    ) -> Order {
        if self.is_built() {
            let built_at_ms = tally.verdict.map_or(0.0, |verdict| verdict.at_ms);
            if context.now_ms < built_at_ms + SHOW_BUILT_MS {
                return Order::PlayOn;
            }
            tally.verdict = None;
            self.deal();
            return Order::Deal(Box::new(self.start()));
        }
        let order = self.judge(context, game, tally);
        coach.hint_only(self.steps().first().copied());
        order
    }

    fn judge(&mut self, context: &mut Context, game: &Game, tally: &mut Tally) -> Order {
        let turn = (game.pieces(), game.can_hold());
        let last_turn = self.judged_turn.replace(turn);
        if last_turn == Some(turn) {
            return Order::PlayOn;
        }
        let has_locked = last_turn.is_some_and(|(pieces, _)| game.pieces() > pieces);
        let lock = if has_locked { game.last_lock() } else { None };
        let piece = lock.map(|lock| lock.location);

        self.standing = self.course.standing(game);
        let slip = match self.standing {
            CourseStanding::OffShape => Text::DrillOffShape,
            CourseStanding::DeadEnd => Text::DrillDeadEnd,
            CourseStanding::Built => {
                context.play(Sound::RoundWon);
                tally.finish_round(context, Text::DrillBuilt, None);
                return Order::PlayOn;
            }
            CourseStanding::Building { .. } | CourseStanding::Spinning(_) => {
                if has_locked {
                    tally.verdict = None;
                }
                return Order::PlayOn;
            }
        };
        tally.slip(context, slip, piece);
        Order::TakeBack
    }

    /// Shuffles until the bags can build the opener.
    fn deal(&mut self) {
        self.standing = CourseStanding::DeadEnd;
        self.judged_turn = None;
        for _ in 0..MOST_DEALS {
            let mut queue = TETROMINOES.repeat(BAGS_DEALT);
            for bag in queue.chunks_mut(TETROMINOES.len()) {
                self.dice.shuffle(bag);
            }
            if let Some(course) = Course::for_queue(self.opener, &queue) {
                self.course = course;
                self.queue = queue;
                return;
            }
        }
    }
}
