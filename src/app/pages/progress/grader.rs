//! Grades the saved games that the history knows too little of, in slices, from the newest back.

use crate::app::context::{Context, Work};
use crate::app::store::records::Entry;
use crate::app::store::Store;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::learn::past_game::Figures;
use crate::review::{Review, MOST_PIECES_UNASKED};

const NODES_PER_SLICE: u32 = 1000;
const SHARE_OF_THINKING: f64 = 3.0;

pub(super) struct Grader {
    /// The next is last. It stays here while it is being graded.
    waiting: Vec<Entry>,
    current: Option<(Figures, Review)>,
}

impl Grader {
    pub fn new(store: &Store, mode: Mode) -> Grader {
        let entries = store.records().entries().iter();
        let in_mode = entries.filter(|entry| entry.table.mode == mode);
        Grader {
            waiting: in_mode
                .filter(|entry| has_more_to_tell(store, entry))
                .cloned()
                .collect(),
            current: None,
        }
    }

    pub fn games_left(&self) -> usize {
        self.waiting.len()
    }

    /// Returns whether it has just finished with a game. It rests while the player is away.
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

fn has_more_to_tell(store: &Store, entry: &Entry) -> bool {
    let Some(game) = store.history().find(entry) else {
        return false;
    };
    let figures = game.figures;
    let is_settled = game.is_deleted || figures.grades.is_some();
    if is_settled || entry.replay.is_none() || figures.pieces > MOST_PIECES_UNASKED {
        return false;
    }
    let rules = match entry.rules {
        Some(custom) => custom.ruleset(),
        None => game.mode.row().rules,
    };
    let has_review = figures.pieces > 0 && Aim::of(game.mode, &rules).is_ok();
    has_review || !figures.is_measured
}
