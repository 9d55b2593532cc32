//! Saving a finished game, and what it came to.

use super::next_goal::NextGoal;
use crate::app::context::Context;
use crate::app::language::{Label, Language, Text};
use crate::app::scenes::best_pace::best_pace;
use crate::app::store::records::{Entry, RecordTable};
use crate::app::view::figures;
use crate::app::view::rivals::Rival;
use crate::formats::replay_file::MAX_MS;
use crate::game::ruleset::{Micros, MS};
use crate::game::versus::Match;
use crate::game::Outcome;
use crate::learn::daily::Day;
use crate::learn::past_game::Figures;
use crate::replay::playback::{Milestone, Playback};
use crate::replay::recording::Recording;
use crate::replay::run::Run;
use crate::replay::Replay;
use crate::replay::Standing;
use crate::review::finesse;
use std::cmp::Ordering;
use std::rc::Rc;

const LINES_FOR_FIRST_CELEBRATION: u32 = 10;

pub(super) struct FinishedGame {
    pub replay: Replay,
    pub match_state: Match,
    pub entry: Entry,
    /// Its place in its table, from 0, if it is in the top ten.
    pub rank: Option<usize>,
    pub best_before: Option<Entry>,
    /// Whether this game or any in the records has cleared a line.
    pub has_ever_cleared: bool,
    pub pace: Vec<Milestone>,
    pub pace_of_best_before: Vec<Milestone>,
    /// `None` where finesse isn't judged.
    pub finesse_faults: Option<u32>,
    /// The day whose game it was a try at.
    pub day: Option<Day>,
    pub next_goal: Option<NextGoal>,
    /// The game that it was a race against.
    pub raced: Option<Rc<Run>>,
}

impl FinishedGame {
    pub fn save(
        context: &mut Context,
        recording: &Recording,
        was_visit: bool,
        raced: Option<Rc<Run>>,
    ) -> FinishedGame {
        let replay = recording.finished(context.date);
        let match_state = recording.match_state().clone();
        let table = RecordTable::of(&replay.setup);
        // Another window may have set a best in the meantime.
        context.store.refresh();
        let best_before = context.best_for(&replay.setup).cloned();
        let store = &mut context.store;
        let best_result_before = store.records().best_result(table.mode);
        let pace_of_best_before = best_pace(store, table);

        let entry = store.add_game(&replay, Standing::of(&match_state));
        store.forget_game(&replay.setup);
        let rank = store
            .records()
            .top(table)
            .position(|(_, ranked)| ranked.is_same_game(&entry));
        let has_cleared = |game: &Entry| game.standing.lines > 0 && !game.from_friend;
        let has_ever_cleared =
            has_cleared(&entry) || store.records().entries().iter().any(has_cleared);
        let day = if was_visit {
            None
        } else {
            context.finish_try(&replay.setup, entry.result())
        };
        let game = FinishedGame {
            day,
            raced,
            next_goal: NextGoal::after(context, &entry, best_result_before, day),
            has_ever_cleared,
            pace: Playback::new(replay.clone()).milestones().to_vec(),
            finesse_faults: finesse::faults(&replay),
            replay,
            match_state,
            entry,
            rank,
            best_before,
            pace_of_best_before,
        };
        context.store.note_figures(&game.entry, game.figures());
        game
    }

    /// For the history.
    pub fn figures(&self) -> Figures {
        Figures::measured(self.match_state.totals(0).pieces, self.finesse_faults)
    }

    pub fn is_new_best(&self) -> bool {
        self.rank == Some(0)
    }

    /// A first record beats nothing, so it must be a fair game in itself.
    pub fn deserves_celebration(&self) -> bool {
        if let Some(run) = &self.raced {
            return run.compare(self.entry.standing) == Ordering::Greater;
        }
        if !self.is_new_best() {
            return false;
        }
        if self.has_two_wells() {
            return true;
        }
        let standing = self.entry.standing;
        let has_met_goal = standing.outcome == Outcome::Finished;
        if self.best_before.is_some() || has_met_goal {
            standing.lines > 0
        } else {
            standing.lines >= LINES_FOR_FIRST_CELEBRATION
        }
    }

    pub fn rival(&self) -> Option<&'static Rival> {
        self.entry.bot_level.map(Rival::at_level)
    }

    /// After a win, the level of the next bot up, if there is one.
    pub fn next_bot_level(&self) -> Option<u32> {
        let next = self.entry.bot_level? + 1;
        let has_won = self.match_state.winner() == Some(0);
        (has_won && self.entry.table.mode.bot_levels().contains(&next)).then_some(next)
    }

    pub fn has_two_wells(&self) -> bool {
        self.match_state.games().len() == 2
    }

    /// How it ended, in a word or two.
    pub fn verdict(&self, language: Language) -> Label {
        if let Some(grade) = figures::grade(&self.entry, language) {
            return grade;
        }
        let rival_name = self.rival().map(|rival| rival.name);
        let text = match self.match_state.winner() {
            Some(0) if rival_name.is_some() => Text::YouBeat,
            Some(_) if rival_name.is_some() => Text::RivalWins,
            Some(0) => Text::FirstPlayerWins,
            Some(_) => Text::SecondPlayerWins,
            None if self.match_state.now_ms() == MAX_MS => Text::TimeIsUp,
            None if matches!(
                self.match_state.outcome(),
                Outcome::ToppedOut | Outcome::Failed
            ) =>
            {
                Text::GameOver
            }
            None if self.has_run_out_of_time() => Text::TimeIsUp,
            None => Text::Finished,
        };
        language.fill_label(text, &[&rival_name.unwrap_or_default()])
    }

    fn has_run_out_of_time(&self) -> bool {
        let game = self.match_state.game();
        let limit = game.goal().time_limit();
        limit.is_some_and(|limit| Micros::from(game.time_ms()) * MS >= limit)
    }
}
