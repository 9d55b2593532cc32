//! The source of set problems: lessons, puzzles, Rush and the player's own mistakes.

mod judge;
mod panel;
mod prompt;
mod result_card;
mod show;
mod subject;
mod view;
mod wording;

pub(super) use view::draw;

use super::verdict::{Sequel, Verdict};
use crate::content::PUZZLES;
use crate::context::Context;
use crate::language::Text;
use crate::scenes::live::seat::Seat;
use engine::learn::rating::Rating;
use engine::learn::Exercise;
use engine::replay::recording::Recording;
use judge::{Judge, Ruling};
use subject::Subject;

/// The last move stays in view this long before the result appears.
const LAST_MOVE_MS: f64 = 700.0;
/// A longer frame means that another page was on top, or the window was hidden, and Rush's clock skips the rest.
const LONGEST_RUSH_FRAME_MS: u32 = 1000;

pub(super) struct Problems {
    pub subject: Subject,
    judge: Judge,
    /// Whether the present try has been judged and saved.
    has_ended: bool,
    /// The player's puzzle rating before this try, so that the result can show how it changed.
    rating_before: Rating,
    /// How far Rush's clock has been run, by `Context::now_ms`.
    rush_ran_to_ms: f64,
}

impl Problems {
    pub fn new(context: &Context, exercise: Exercise) -> Problems {
        Problems {
            subject: Subject::of(context, exercise),
            judge: Judge::default(),
            has_ended: false,
            rating_before: context.store.learning().rating(),
            rush_ran_to_ms: context.now_ms,
        }
    }

    pub fn deal(&mut self, context: &Context) -> Recording {
        if let (Subject::Rush(rush), true) = (&mut self.subject, self.has_ended) {
            rush.deal(&PUZZLES);
        }
        self.has_ended = false;
        self.rush_ran_to_ms = context.now_ms;
        self.subject.problem().begin(context.options().handling)
    }

    pub fn judge(&mut self, context: &mut Context, recording: &Recording) -> Option<Verdict> {
        if recording.match_state().game().pieces() > 0 {
            self.subject.note_first_drop(context);
        }
        let ruling = match self.subject.rush() {
            Some(rush) if rush.left_ms == 0 => Err(Text::TimeIsUp),
            _ => self.judge.rule(context, &self.subject, recording)?,
        };
        Some(self.end_try(context, ruling))
    }

    /// Saves the result of the try. Rush goes on to its next puzzle with no card in between.
    pub fn end_try(&mut self, context: &mut Context, ruling: Ruling) -> Verdict {
        self.subject.note_try(context, ruling.is_ok());
        self.has_ended = true;
        let sequel = match self.subject.rush() {
            Some(rush) if !rush.is_over() => Sequel::Deal,
            _ => Sequel::Ask,
        };
        let verdict = match ruling {
            Ok(()) => Verdict::right(Text::Solved, sequel),
            Err(reason) => Verdict::wrong(reason, sequel),
        };
        Verdict {
            look_ms: LAST_MOVE_MS,
            ..verdict
        }
    }

    /// Restarting or leaving after a drop counts as a miss, since otherwise a player could never lose rating. No card
    /// is shown after this, so a notice gives any change of rating with its reason.
    pub fn count_as_miss(&mut self, context: &mut Context, why: Text) {
        self.subject.note_try(context, false);
        if let (Some(change), false) = (wording::rating_change(self, context), self.has_ended) {
            context.notify(why, &[&change]);
        }
        self.rating_before = context.store.learning().rating();
    }

    /// The game and the seat that play the solution. Seeing it counts as a miss.
    pub fn demonstration(&mut self, context: &mut Context) -> Option<(Recording, Seat)> {
        let mut problem = self.subject.problem().clone();
        let seat = show::seat_for(&mut problem, self.subject.shifting())?;
        self.count_as_miss(context, Text::ShowMeIsAMiss);
        Some((problem.begin(problem.setup.handling), seat))
    }

    /// Runs Rush's clock. It is not called between two puzzles.
    pub fn run_clock(&mut self, context: &Context) {
        let Subject::Rush(rush) = &mut self.subject else {
            return;
        };
        let passed_ms = (context.now_ms - self.rush_ran_to_ms) as u32;
        self.rush_ran_to_ms += f64::from(passed_ms);
        let counted_ms = passed_ms.min(LONGEST_RUSH_FRAME_MS);
        rush.left_ms = rush.left_ms.saturating_sub(counted_ms);
    }
}
