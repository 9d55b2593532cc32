//! The drill of an opener or any other setup: pieces that can build it, and a check of each against its shape.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::DrilledSetup;
use crate::scenes::live::coach::Coach;
use crate::scenes::live::training::verdict::{Sequel, Verdict};
use engine::game::setup::Start;
use engine::game::Game;
use engine::learn::course::{Course, CourseStanding};
use engine::review::line::LineStep;
use engine::rules::piece::Location;
use engine::rules::randomizer::Dice;
use std::rc::Rc;

/// How long a finished setup stays on screen.
const SHOW_BUILT_MS: f64 = 1300.0;
/// How strongly the outlines show, by the rounds in a row that were right. After these they are gone, until a slip.
const OUTLINE_STRENGTHS: [f32; 4] = [1.0, 1.0, 0.6, 0.3];

pub(in crate::scenes::live::training) struct SetupDrill {
    setup: Rc<DrilledSetup>,
    dice: Dice,
    pub course: Course,
    pub standing: CourseStanding,
    /// Where each piece of this round has locked.
    played: Vec<Location>,
    /// The number of locked pieces at the last judgement, and whether hold was free then.
    judged_turn: Option<(u32, bool)>,
}

pub(super) fn outline_strength(streak: u32) -> f32 {
    let strength = OUTLINE_STRENGTHS.get(streak as usize);
    strength.copied().unwrap_or(0.0)
}

impl SetupDrill {
    pub fn new(setup: Rc<DrilledSetup>, dice: Dice) -> SetupDrill {
        SetupDrill {
            course: setup.first_deal.clone(),
            setup,
            dice,
            standing: CourseStanding::DeadEnd,
            played: Vec::new(),
            judged_turn: None,
        }
    }

    /// The placements that the overlay shows. The first can be played now.
    pub fn steps(&self) -> &[LineStep] {
        match &self.standing {
            CourseStanding::Building { steps, .. } => steps,
            CourseStanding::Spinning(step) => std::slice::from_ref(step),
            _ => &[],
        }
    }

    pub fn judge(&mut self, game: &Game, coach: &mut Coach) -> Option<Verdict> {
        let turn = (game.pieces(), game.can_hold());
        let last_turn = self.judged_turn.replace(turn);
        if last_turn == Some(turn) {
            return None;
        }
        let has_locked = last_turn.is_some_and(|(pieces, _)| game.pieces() > pieces);
        let lock = if has_locked { game.last_lock() } else { None };
        let piece = lock.map(|lock| lock.location);

        self.played.extend(piece);
        self.played.truncate(game.pieces() as usize);
        self.standing = self.course.standing(game, &self.played);
        coach.hint_only(self.steps().first().copied());
        let slip = match self.standing {
            CourseStanding::OffShape => Text::DrillOffShape,
            CourseStanding::DeadEnd => Text::DrillDeadEnd,
            CourseStanding::Built => {
                return Some(Verdict {
                    look_ms: SHOW_BUILT_MS,
                    ..Verdict::right(Text::DrillBuilt, Sequel::Deal)
                });
            }
            CourseStanding::Building { .. } | CourseStanding::Spinning(_) => return None,
        };
        Some(Verdict {
            piece,
            counts: piece.is_some(),
            ..Verdict::wrong(slip, Sequel::TakeBack)
        })
    }

    pub fn deal(&mut self, context: &Context) -> Start {
        self.judged_turn = None;
        self.played.clear();
        let rotation = context.practice_rotation();
        if let Some(course) = Course::deal(&self.setup.plans, rotation, &mut self.dice) {
            self.course = course;
        }
        self.course.start()
    }
}
