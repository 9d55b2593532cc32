//! The ledger's items, sorted into the lists that the pages show. Each list is made when it is first asked for.

use super::history::History;
use super::item::Item;
use super::ledger::Ledger;
use super::presets::Preset;
use super::records::Records;
use super::replays::ReplayFolder;
use super::setups::SavedSetup;
use engine::learn::learning::Learning;
use engine::learn::streak::DayLog;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A setup or a preset in its list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed<T> {
    /// The name to show. If two devices gave one name to different things, the later one has a number after it.
    pub title: String,
    pub value: T,
    /// What to delete, if the player asks.
    pub(super) item: Item,
}

/// A cache of the lists. It is cleared whenever the ledger or the replays change.
#[derive(Default)]
pub(super) struct Lists {
    records: OnceCell<Records>,
    history: OnceCell<History>,
    learning: OnceCell<Learning>,
    days: OnceCell<Vec<DayLog>>,
    setups: OnceCell<Rc<[Listed<SavedSetup>]>>,
    presets: OnceCell<Rc<[Listed<Preset>]>>,
}

impl Lists {
    pub fn records(&self, ledger: &Ledger, replays: &ReplayFolder) -> &Records {
        self.records.get_or_init(|| {
            let mut games = Vec::new();
            for item in ledger.items() {
                if let Item::Game(entry) = item {
                    let mut entry = entry.clone();
                    entry.replay.take_if(|name| !replays.has(name));
                    games.push(entry);
                }
            }
            Records::new(games)
        })
    }

    pub fn history(&self, ledger: &Ledger) -> &History {
        self.history.get_or_init(|| History::of(ledger.items()))
    }

    pub fn learning(&self, ledger: &Ledger) -> &Learning {
        self.learning.get_or_init(|| {
            let mut learning = Learning::default();
            for item in ledger.items() {
                match item {
                    Item::LessonDone(id) => {
                        learning.lessons.insert(id.clone());
                    }
                    Item::PuzzleSolved(id) => {
                        learning.solved.insert(id.clone());
                    }
                    Item::FirstTry(id, first_try) => {
                        learning.first_tries.insert(id.clone(), *first_try);
                    }
                    Item::Mistake(id, mistake) => {
                        learning.mistakes.insert(id.clone(), mistake.clone());
                    }
                    _ => {}
                }
            }
            learning
        })
    }

    /// The daily logs, oldest first.
    pub fn days(&self, ledger: &Ledger) -> &[DayLog] {
        self.days.get_or_init(|| {
            let mut days = Vec::new();
            for item in ledger.items() {
                if let Item::Day(log) = item {
                    days.push(*log);
                }
            }
            days
        })
    }

    /// The saved setups, newest first.
    pub fn setups(&self, ledger: &Ledger) -> &Rc<[Listed<SavedSetup>]> {
        self.setups.get_or_init(|| {
            let mut setups = Vec::new();
            for item in ledger.items() {
                if let Item::Setup(_, setup) = item {
                    setups.push(listed(&setup.name, setup, item));
                }
            }
            setups.sort_by_key(|setup| setup.value.date);
            number_repeats(setups.iter_mut().map(|setup| &mut setup.title));
            setups.reverse();
            setups.into()
        })
    }

    /// The presets, sorted by name.
    pub fn presets(&self, ledger: &Ledger) -> &Rc<[Listed<Preset>]> {
        self.presets.get_or_init(|| {
            let mut presets = Vec::new();
            for item in ledger.items() {
                if let Item::Preset(preset) = item {
                    presets.push(listed(&preset.name, preset, item));
                }
            }
            presets.sort_by_key(|preset| (preset.title.clone(), preset.value.date));
            number_repeats(presets.iter_mut().map(|preset| &mut preset.title));
            presets.into()
        })
    }
}

fn listed<T: Clone>(name: &str, value: &T, item: &Item) -> Listed<T> {
    Listed {
        title: name.to_string(),
        value: value.clone(),
        item: item.clone(),
    }
}

/// Makes the titles differ: the second "Rules 1" becomes "Rules 1 (2)".
fn number_repeats<'a>(titles: impl Iterator<Item = &'a mut String>) {
    let mut uses: BTreeMap<String, u32> = BTreeMap::new();
    for title in titles {
        // Another entry may already have the numbered title as its name. Then a further number is added.
        while let Some(count) = uses.get_mut(title.as_str()) {
            *count += 1;
            *title = format!("{title} ({count})");
        }
        uses.insert(title.clone(), 1);
    }
}
