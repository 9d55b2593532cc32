//! The kinds of thing that are saved, what identifies each, and how two copies of one combine.

use super::entry::{Entry, GameId};
use super::presets::Preset;
use super::setups::SavedSetup;
use engine::formats::game_options::SavedCustomRules;
use engine::formats::json;
use engine::learn::daily::Day;
use engine::learn::learning::Learning;
use engine::learn::mistakes::Mistake;
use engine::learn::past_game::{PastGame, PastGameKey};
use engine::learn::rating::FirstTry;
use engine::learn::streak::DayLog;

/// The text in a variant is the id of its lesson, puzzle, mistake, setup, drill or game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Game(Entry),
    /// What a game's replay and review have shown, for Progress.
    Figures(PastGame),
    Day(DayLog),
    LessonDone(String),
    PuzzleSolved(String),
    FirstTry(String, FirstTry),
    Mistake(String, Mistake),
    Setup(String, SavedSetup),
    Preset(Preset),
    BestStreak(String, u32),
    /// An unfinished game that has been in an export, and the game time at which it ended here, if it has.
    Exchanged(String, Option<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ItemId {
    Game(GameId),
    Figures(PastGameKey),
    Day(Day),
    LessonDone(String),
    PuzzleSolved(String),
    FirstTry(String),
    Mistake(String),
    Setup(String),
    /// A preset is identified by its name, start level and rules. Two that share only a name are different presets.
    Preset(String, u32, String),
    BestStreak(String),
    Exchanged(String),
}

impl Item {
    pub fn id(&self) -> ItemId {
        match self {
            Item::Game(entry) => ItemId::Game(entry.id()),
            Item::Figures(game) => ItemId::Figures(game.key()),
            Item::Day(log) => ItemId::Day(log.day),
            Item::LessonDone(id) => ItemId::LessonDone(id.clone()),
            Item::PuzzleSolved(id) => ItemId::PuzzleSolved(id.clone()),
            Item::FirstTry(id, _) => ItemId::FirstTry(id.clone()),
            Item::Mistake(id, _) => ItemId::Mistake(id.clone()),
            Item::Setup(id, _) => ItemId::Setup(id.clone()),
            Item::Preset(preset) => {
                let rules = json::to_compact(&SavedCustomRules(preset.rules));
                ItemId::Preset(preset.name.clone(), preset.level, rules)
            }
            Item::BestStreak(id, _) => ItemId::BestStreak(id.clone()),
            Item::Exchanged(id, _) => ItemId::Exchanged(id.clone()),
        }
    }

    /// Merges in another copy with the same id. The result is the same in any order, and if a copy is merged twice.
    pub fn combine(&mut self, other: &Item) {
        match (self, other) {
            (Item::Game(ours), Item::Game(theirs)) => ours.merge(theirs),
            (Item::Figures(ours), Item::Figures(theirs)) => ours.merge(theirs),
            (Item::Day(ours), Item::Day(theirs)) => ours.merge(theirs),
            (Item::FirstTry(_, ours), Item::FirstTry(_, theirs)) => ours.merge(theirs),
            (Item::Mistake(_, ours), Item::Mistake(_, theirs)) => ours.merge(theirs),
            // A setup never changes, so only an edited file gives one id to two of them.
            (Item::Setup(_, ours), Item::Setup(_, theirs)) if *ours < *theirs => {
                ours.clone_from(theirs);
            }
            (Item::Preset(ours), Item::Preset(theirs)) => ours.date = ours.date.min(theirs.date),
            (Item::BestStreak(_, ours), Item::BestStreak(_, theirs)) => *ours = *theirs.max(ours),
            (Item::Exchanged(_, ours), Item::Exchanged(_, theirs)) => *ours = *theirs.max(ours),
            _ => {}
        }
    }
}

pub(super) fn items_of_learning(learning: Learning) -> Vec<Item> {
    let mut items = Vec::new();
    items.extend(learning.lessons.into_iter().map(Item::LessonDone));
    items.extend(learning.solved.into_iter().map(Item::PuzzleSolved));
    for (id, first_try) in learning.first_tries {
        items.push(Item::FirstTry(id, first_try));
    }
    for (id, mistake) in learning.mistakes {
        items.push(Item::Mistake(id, mistake));
    }
    items
}
