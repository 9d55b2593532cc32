//! Reviews the saved games that have no grades yet, a little in each frame, from the newest back.

use crate::context::{Context, Work};
use crate::store::records::Entry;
use crate::store::Store;
use engine::game::mode::Mode;
use engine::game::mode_columns::Aim;
use engine::learn::findings::Findings;
use engine::learn::past_game::Figures;
use engine::review::{Review, MOST_PIECES_UNASKED};

const NODES_PER_SLICE: u32 = 1000;
const SHARE_OF_THINKING: f64 = 3.0;

pub(super) struct Grader {
    /// The games to grade, oldest first. The last one is being graded.
    waiting: Vec<Entry>,
    current: Option<(Figures, Review)>,
}

impl Grader {
    pub fn new(store: &Store, mode: Mode) -> Grader {
        let entries = store.records().entries().iter();
        let in_mode = entries.filter(|entry| entry.table.mode == mode);
        Grader {
            waiting: in_mode
                .filter(|entry| needs_grading(store, entry))
                .cloned()
                .collect(),
            current: None,
        }
    }

    pub fn games_left(&self) -> usize {
        self.waiting.len()
    }

    /// Returns whether it has just finished with a game. It does nothing while the window is out of focus.
    pub fn work(&mut self, context: &mut Context) -> bool {
        if !context.has_focus {
            return false;
        }
        let Some(entry) = self.waiting.last() else {
            return false;
        };
        context.needs_another_frame = true;
        if let Some((figures, review)) = &mut self.current {
            let work = context.work(SHARE_OF_THINKING, || review.work(NODES_PER_SLICE));
            if work == Work::Unfinished {
                return false;
            }
            context.store.note_figures(entry, figures.graded_by(review));
        } else if context.store.is_fetching_replay(entry) {
            return false;
        } else if let Ok(replay) = context.store.replay_of(entry) {
            let figures = Figures::of(&replay);
            if let (1..=MOST_PIECES_UNASKED, Ok(review)) = (figures.pieces, Review::new(&replay)) {
                self.current = Some((figures, review));
                return false;
            }
            context.store.note_figures(entry, figures);
        }
        self.current = None;
        self.waiting.pop();
        true
    }
}

fn needs_grading(store: &Store, entry: &Entry) -> bool {
    let Some(game) = store.history().find(entry) else {
        return false;
    };
    let figures = game.figures;
    let lacks_findings = figures.findings.is_none() && Findings::are_kept_for(game.mode);
    let is_graded = figures.grades.is_some() && !lacks_findings;
    if is_graded || entry.replay.is_none() || figures.pieces > MOST_PIECES_UNASKED {
        return false;
    }
    let rules = match entry.rules {
        Some(custom) => custom.ruleset(),
        None => game.mode.row().rules,
    };
    let has_review = figures.pieces > 0 && Aim::of(game.mode, &rules).is_ok();
    has_review || !figures.is_measured
}
