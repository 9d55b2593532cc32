//! Two windows on one storage, through random play, saves, imports, kills, full storage and clock changes.
//! Whatever a window has reported as saved is still there at the end, unless the player deleted it.

use super::*;
use crate::autosave::WorkKind;
use crate::store::records::Entry;
use crate::store::{Listed, Preset, SavedSetup, Store, Unfinished};
use engine::game::custom::CustomRules;
use engine::learn::streak::DayLog;
use engine::replay::Replay;
use engine::rules::randomizer::Dice;

const STEPS: usize = 150;

/// Something that a window has reported as saved.
#[derive(Clone, Debug, PartialEq)]
enum Promise {
    Result(Entry),
    Replay(Entry, Box<Replay>),
    InProgress(Box<Replay>),
    Preset(Preset),
    Setup(SavedSetup),
    Lesson(String),
    Day(DayLog),
}

impl Promise {
    fn is_kept_by(&self, store: &Store) -> bool {
        let replay_of = |game: &Entry| store.replay_of(store.records().find(game)?).ok();
        match self {
            Promise::Result(game) => store.records().find(game).is_some(),
            Promise::Replay(game, replay) => replay_of(game).as_ref() == Some(&**replay),
            Promise::InProgress(game) => {
                let mut finished = store.records().entries().iter().filter_map(replay_of);
                store.unfinished_games().any(|later| leads_to(game, later))
                    || finished.any(|ending| leads_to(game, &ending))
            }
            Promise::Preset(preset) => values(&store.presets()).contains(preset),
            Promise::Setup(setup) => values(&store.setups()).contains(setup),
            Promise::Lesson(id) => store.learning().lessons.contains(id),
            Promise::Day(log) => store.day_log(log.day).is_some_and(|saved| {
                saved.tries >= log.tries && saved.has_played >= log.has_played
            }),
        }
    }
}

fn values<T: Clone>(list: &[Listed<T>]) -> Vec<T> {
    list.iter().map(|listed| listed.value.clone()).collect()
}

/// Whether `later` has the same pieces, and every press of `earlier`.
fn leads_to(earlier: &Replay, later: &Replay) -> bool {
    let presses =
        |game: &Replay| Vec::from_iter(game.inputs.iter().copied().filter(|input| input.pressed));
    later.setup == earlier.setup
        && later.end_ms >= earlier.end_ms
        && presses(later).starts_with(&presses(earlier))
}

struct World {
    dice: Dice,
    memory: Memory,
    windows: [Rig; 2],
    /// Another device, which exports come from and go to.
    device: Store,
    promises: Vec<Promise>,
    /// What the player has deleted. A window that hasn't heard of it yet may still show it.
    deleted: Vec<Promise>,
    /// The games that the player has given up, or whose replay they have deleted.
    dropped_games: Vec<Replay>,
    things_made: u32,
}

impl World {
    fn new(seed: u64) -> World {
        let memory = Memory::default();
        memory.answers_late.set(seed.is_multiple_of(3));
        World {
            dice: Dice::new(seed),
            windows: [1, 2].map(|entropy| Rig::new(memory.clone(), 2 * seed + entropy)),
            memory,
            device: Store::open(Box::new(Memory::default())),
            promises: Vec::new(),
            deleted: Vec::new(),
            dropped_games: Vec::new(),
            things_made: 0,
        }
    }

    fn step(&mut self) {
        let index = self.dice.roll(2) as usize;
        let is_killed = self.dice.roll(12) == 0;
        if is_killed {
            self.memory.changes_left.set(Some(self.dice.roll(4)));
        }
        match self.dice.roll(24) {
            0 => self.fill_or_free_storage(),
            1 => self.change_clock(index),
            2 => self.windows[index].send(RawInput::FocusLost),
            3 | 4 => self.windows[index].send(RawInput::FocusGained),
            5 | 6 => self.make_something(index),
            7 => self.delete_something(index),
            8 => self.exchange_with_device(index),
            _ => self.play(index),
        }
        self.windows[index].frame(16.0);
        self.note_promises(index);
        if is_killed {
            self.memory.changes_left.set(None);
            let date = self.windows[index].date();
            self.windows[index] = Rig::new(self.memory.clone(), self.dice.roll(u32::MAX).into());
            self.windows[index].set_date(date);
        }
    }

    fn fill_or_free_storage(&mut self) {
        let little_room = self.memory.bytes_used() + self.dice.roll(900) as usize;
        let is_full = self.memory.capacity.get().is_some();
        self.memory.capacity.set((!is_full).then_some(little_room));
    }

    fn change_clock(&mut self, index: usize) {
        let window = &mut self.windows[index];
        let hours = self.dice.pick(&[-9000, -30, -1, 1, 30, 9000]);
        window.set_date(window.date() + 3600 * hours);
        window.utc_offset = 3600 * self.dice.pick(&[-8, 0, 1, 13]);
    }

    fn make_something(&mut self, index: usize) {
        self.things_made += 1;
        let number = self.things_made;
        let is_on_device = self.dice.roll(3) == 0;
        let store = if is_on_device {
            &mut self.device
        } else {
            &mut self.windows[index].app.context.store
        };
        // Every window offers the first name that it doesn't know, so names collide.
        let mut taken: Vec<String> = store.presets().iter().map(|it| it.title.clone()).collect();
        taken.extend(store.setups().iter().map(|it| it.title.clone()));
        let mut offers = (1..).map(|count| format!("Mine {count}"));
        let name = offers.find(|offer| !taken.contains(offer)).unwrap();
        let mut rules = CustomRules::DEFAULT;
        rules.goal_lines = number;
        let date = number.into();
        let _refusal = match self.dice.roll(3) {
            0 => store.save_preset(Preset {
                name,
                date,
                level: 1,
                rules,
            }),
            1 => store.save_setup(date, SavedSetup::new(&name, &Default::default(), date)),
            _ => {
                store.change_learning(&mut |learning| learning.lessons.extend([name.clone()]));
                Ok(())
            }
        };
    }

    fn delete_something(&mut self, index: usize) {
        let store = &mut self.windows[index].app.context.store;
        if let (Some(preset), 0) = (store.presets().first(), self.dice.roll(2)) {
            self.deleted.push(Promise::Preset(preset.value.clone()));
            let _refusal = store.delete_listed(preset);
        } else if let Some(game) = store.records().entries().first().cloned() {
            store.is_fetching_replay(&game);
            self.dropped_games.extend(store.replay_of(&game));
            let _refusal = store.delete_game(&game);
            self.deleted.push(Promise::Result(game));
        }
    }

    fn exchange_with_device(&mut self, index: usize) {
        let window = &mut self.windows[index];
        saves::import(
            &mut self.device,
            &saves::export(&mut window.app.context.store),
        )
        .unwrap();
        if window.showing() == "Stackwell" {
            window.send(RawInput::File(saves::export(&mut self.device).into()));
            window.wait(100.0);
            window.take_in_screen();
            window.tap(&[K::Enter]);
            window.wait(100.0);
        }
    }

    fn play(&mut self, index: usize) {
        let window = &mut self.windows[index];
        window.take_in_screen();
        match (window.showing(), self.dice.roll(6)) {
            ("Stackwell", 0) => window.choose(&[Text::Today, Text::TodaysGame]),
            ("Stackwell", 1) if window.shows("New game") => window.choose(&[Text::NewGame]),
            ("Stackwell", _) => window.tap(&[K::Enter]),
            ("Playing", 0) => window.tap(&[K::Escape]),
            ("Playing", _) => {
                for _ in 0..self.dice.roll(9) {
                    if window.showing() == "Playing" {
                        window.tap(&[self.dice.pick(&[K::Left, K::Right, K::Up]), K::Space]);
                        window.frame(600.0);
                    }
                }
            }
            ("Paused", 0 | 1) => window.choose(&[Text::SaveAndLeave]),
            ("Paused", 2) => {
                let saved = window.app.context.autosave.latest(WorkKind::Game);
                self.dropped_games
                    .extend(saved.and_then(Unfinished::game).cloned());
                window.choose(&[Text::Restart]);
                if window.place_of("Restart").is_some() {
                    window.choose(&[Text::Restart]);
                }
            }
            _ => window.go_back(),
        }
        if window.showing() == "Start over?" {
            self.answer_start_over(index);
        }
    }

    fn answer_start_over(&mut self, index: usize) {
        let window = &mut self.windows[index];
        if self.dice.roll(3) > 0 {
            return window.choose(&[Text::ContinueGame]);
        }
        let store = &window.app.context.store;
        let latest_games = Mode::all().filter_map(|mode| store.unfinished_in(mode));
        let latest_games: Vec<Replay> = latest_games.cloned().collect();
        window.choose(&[Text::NewGame]);
        let mode = window.match_state().setup().mode;
        let asked_about = latest_games
            .into_iter()
            .find(|game| game.setup.mode == mode);
        self.dropped_games.extend(asked_about);
    }

    /// A window that has nothing unsaved shows no warning, and would close without a question.
    fn note_promises(&mut self, index: usize) {
        let store = &self.windows[index].app.context.store;
        if store.has_unsaved() {
            return;
        }
        let mut shown = Vec::new();
        for game in store.records().entries() {
            shown.push(Promise::Result(game.clone()));
            if let Ok(replay) = store.replay_of(game) {
                shown.push(Promise::Replay(game.clone(), Box::new(replay)));
            }
        }
        // A game with no piece down is replaced without a question.
        let begun = store
            .unfinished_games()
            .filter(|game| game.play().game().pieces() > 0);
        shown.extend(begun.cloned().map(Box::new).map(Promise::InProgress));
        shown.extend(values(&store.presets()).into_iter().map(Promise::Preset));
        shown.extend(values(&store.setups()).into_iter().map(Promise::Setup));
        shown.extend(
            store
                .learning()
                .lessons
                .iter()
                .cloned()
                .map(Promise::Lesson),
        );
        shown.extend(store.day_logs().iter().copied().map(Promise::Day));
        shown.retain(|promise| !self.promises.contains(promise));
        self.promises.append(&mut shown);
    }

    fn was_deleted(&self, promise: &Promise) -> bool {
        match promise {
            Promise::Result(game) | Promise::Replay(game, _) => {
                let is_it =
                    |it: &Promise| matches!(it, Promise::Result(it) if it.is_same_game(game));
                self.deleted.iter().any(is_it)
            }
            Promise::InProgress(game) => self.dropped_games.iter().any(|it| leads_to(game, it)),
            _ => self.deleted.contains(promise),
        }
    }

    /// Looks at a copy of the storage, as a window would find it if both of these were killed now.
    fn broken_promise(&self) -> Option<&Promise> {
        let copy = Memory::default();
        copy.files.replace(self.memory.files.borrow().clone());
        let store = Store::open(Box::new(copy));
        let mut promises = self.promises.iter();
        promises.find(|promise| !promise.is_kept_by(&store) && !self.was_deleted(promise))
    }
}

#[test]
fn whatever_a_window_reported_as_saved_is_still_there_unless_the_player_deleted_it() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(24, |rounds| rounds.parse().unwrap());
    let mut kinds_promised = std::collections::HashSet::new();
    for seed in 0..rounds {
        let mut world = World::new(seed);
        for step in 0..STEPS {
            world.step();
            assert_eq!(world.broken_promise(), None, "seed {seed}, step {step}");
        }
        kinds_promised.extend(world.promises.iter().map(std::mem::discriminant));
    }
    assert_eq!(kinds_promised.len(), 7, "each kind of promise was made");
}
