//! Saving a finished game, and what it came to.

use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::scenes::best_pace::best_pace;
use crate::app::store::records::{Entry, RecordTable};
use crate::formats::replay_file::MAX_MS;
use crate::game::versus::Match;
use crate::game::Outcome;
use crate::replay::playback::{Milestone, Playback};
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::replay::Standing;
use crate::review::finesse;

pub(super) struct FinishedGame {
    pub replay: Replay,
    pub match_state: Match,
    pub entry: Entry,
    /// Its place in its table, from 0, if it is in the top ten.
    pub rank: Option<usize>,
    pub best_before: Option<Entry>,
    pub pace: Vec<Milestone>,
    pub pace_of_best_before: Vec<Milestone>,
    /// `None` where finesse isn't judged.
    pub finesse_faults: Option<u32>,
}

impl FinishedGame {
    pub fn save(context: &mut Context, recording: &Recording) -> FinishedGame {
        let replay = recording.finished(context.date);
        let match_state = recording.match_state().clone();
        let table = RecordTable::of(&replay.setup);
        // Another window may have set a best in the meantime.
        context.store.refresh();
        let best_before = context.best_for(&replay.setup).cloned();
        let store = &mut context.store;
        let pace_of_best_before = best_pace(store, table);

        let entry = store.add_game(&replay, Standing::of(&match_state));
        store.forget_game(&replay.setup);
        let rank = store
            .records()
            .top(table)
            .position(|(_, ranked)| ranked.is_same_game(&entry));
        FinishedGame {
            pace: Playback::new(replay.clone()).milestones().to_vec(),
            finesse_faults: finesse::faults(&replay),
            replay,
            match_state,
            entry,
            rank,
            best_before,
            pace_of_best_before,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.rank == Some(0)
    }

    pub fn has_two_wells(&self) -> bool {
        self.match_state.games().len() == 2
    }

    /// How it ended, in a word or two.
    pub fn verdict(&self) -> Text {
        let is_against_bot = self.entry.bot_level.is_some();
        match self.match_state.winner() {
            Some(0) if is_against_bot => Text::YouWin,
            Some(_) if is_against_bot => Text::BotWins,
            Some(0) => Text::FirstPlayerWins,
            Some(_) => Text::SecondPlayerWins,
            None if self.match_state.now_ms() == MAX_MS => Text::TimeIsUp,
            None if self.match_state.outcome() == Outcome::ToppedOut => Text::GameOver,
            None => Text::Finished,
        }
    }
}
