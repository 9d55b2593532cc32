//! Saves a finished game, and gathers what the results page shows about it.

use super::next_goal::NextGoal;
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::Ending;
use crate::pages::best_pace::best_pace;
use crate::store::records::{Entry, RecordTable};
use crate::view::race::Race;
use crate::view::rivals::Rival;
use crate::view::{figures, names};
use engine::formats::replay_file::MAX_MS;
use engine::game::mode::Mode;
use engine::game::ruleset::{Micros, MS};
use engine::game::versus::Match;
use engine::game::Outcome;
use engine::learn::daily::Day;
use engine::learn::past_game::Figures;
use engine::replay::playback::{Milestone, Playback};
use engine::replay::run::Run;
use engine::replay::{Replay, Standing};
use engine::review::difference::Difference;
use engine::review::finesse;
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
    /// The number of finesse faults, or `None` in a game where finesse isn't judged.
    pub finesse_faults: Option<u32>,
    /// If this was a try at a daily game, the day that it counted for.
    pub day: Option<Day>,
    pub next_goal: Option<NextGoal>,
    /// The pieces that the bot takes to dig the same rows, once it has.
    pub diggers_pieces: Option<u32>,
    /// If this was a race, the challenger's game.
    pub raced: Option<Rc<Run>>,
}

impl FinishedGame {
    pub fn save(context: &mut Context, ending: &Ending) -> FinishedGame {
        let recording = &ending.recording;
        let replay = recording.finished(context.date);
        let match_state = recording.match_state().clone();
        let table = RecordTable::of(&replay.setup);
        // Another window may have set a best in the meantime.
        context.store.refresh();
        let best_before = context.best_for(&replay.setup).cloned();
        let best_result_before = context.store.records().best_result(table.mode);
        let pace_of_best_before = best_pace(&context.store, table).unwrap_or_default();

        // The day's log is saved first. If the process is killed, the game can be recovered, but its day's log can't.
        let standing = Standing::of(&match_state);
        let day = if ending.was_side_trip {
            None
        } else {
            context.finish_try(&replay.setup, Entry::new(&replay, standing).result())
        };
        let autosave = ending
            .saved_as
            .and_then(|kind| context.autosave.let_go(kind));
        let store = &mut context.store;
        let entry = store.add_game(&replay, standing, autosave.as_ref());
        let rank = store.records().rank_of(&entry);
        let has_cleared = |game: &Entry| game.standing.lines > 0 && !game.from_friend;
        let has_ever_cleared =
            has_cleared(&entry) || store.records().entries().iter().any(has_cleared);
        let game = FinishedGame {
            day,
            raced: ending.race.as_ref().map(Race::run),
            diggers_pieces: None,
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

    /// The figures that the progress history keeps for this game.
    pub fn figures(&self) -> Figures {
        Figures::measured(&self.match_state, self.finesse_faults)
    }

    /// Whether it is a game of Dig that was dealt here and finished, so that the bot can try the same rows.
    pub fn can_be_dug_again(&self) -> bool {
        let setup = &self.replay.setup;
        let is_finished = self.entry.standing.outcome == Outcome::Finished;
        is_finished && setup.mode == Mode::Dig && setup.script.is_none()
    }

    pub fn is_new_best(&self) -> bool {
        self.rank == Some(0)
    }

    /// Whether to show confetti. A first record beats nothing, so it must reach the goal or clear ten lines.
    pub fn deserves_celebration(&self) -> bool {
        if let Some(run) = &self.raced {
            return run.compare(self.match_state.race_result()) == Ordering::Greater;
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

    /// What decided a match of standard wells.
    pub fn difference(&self) -> Option<Difference> {
        if !self.has_two_wells() || self.replay.setup.mode.is_colour() {
            return None;
        }
        Difference::between([0, 1].map(|player| self.match_state.totals(player)))
    }

    pub fn has_two_wells(&self) -> bool {
        self.match_state.games().len() == 2
    }

    /// Words how the game ended, in a word or two.
    pub fn verdict(&self, language: Language) -> String {
        if let Some(grade) = figures::grade(&self.entry, language) {
            return grade;
        }
        let is_imported = self.entry.imported.is_some();
        let rival_name = match self.rival() {
            Some(rival) => Some(rival.name.to_string()),
            None => is_imported.then(|| names::player(&self.replay.setup, 1, language)),
        };
        let text = match self.match_state.winner() {
            Some(0) if is_imported => Text::YouHeldOut,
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
        language.fill(text, &[&rival_name.unwrap_or_default()])
    }

    fn has_run_out_of_time(&self) -> bool {
        let game = self.match_state.game();
        let limit = game.goal().time_limit();
        limit.is_some_and(|limit| Micros::from(game.time_ms()) * MS >= limit)
    }
}
