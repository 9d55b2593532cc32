//! Matches from other stackers: opening them, keeping one's own rounds, and playing on from them.

use super::*;
use crate::language::Language;
use engine::dev::foreign::tetrio_match;
use engine::game::Outcome;
use serde_json::{json, Value};

const LONGEST_KEEPING_MS: f64 = 1000.0;

fn ana_and_ben() -> String {
    tetrio_match(&["Ana", "Ben"], 3, 1)
}

pub(super) fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    edit(&mut file);
    file.to_string()
}

pub(super) fn with_wrong_second_round(file: &str) -> String {
    edited(file, |file| {
        file["replay"]["rounds"][1][0]["replay"]["results"]["stats"]["lines"] = json!(99);
    })
}

pub(super) fn with_wide_board(file: &str) -> String {
    edited(file, |file| {
        file["replay"]["rounds"][0][0]["replay"]["options"]["boardwidth"] = json!(12);
    })
}

impl Rig {
    pub(super) fn drop_files(&mut self, files: &[String], page: Text) {
        for file in files {
            self.send(RawInput::File(file.clone().into()));
        }
        self.wait_for(Language::ENGLISH.say(page));
        self.wait(LONGEST_KEEPING_MS);
    }

    #[track_caller]
    pub(super) fn click_on(&mut self, words: &str) {
        self.take_in_screen();
        let place = self.place_of(words);
        let place = place.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.texts()));
        self.click(place.center());
    }

    fn claim(&mut self, name: &str) {
        self.click_on(&format!("I'm {name}"));
        self.wait(LONGEST_KEEPING_MS);
    }

    /// The player and the opponent of each saved game, oldest first.
    fn kept_players(&self) -> Vec<String> {
        let entries = self.app.context.store.records().entries().iter();
        let marks = entries.map(|entry| entry.own_import().unwrap().clone());
        marks
            .map(|mark| format!("{} {}", mark.player, mark.opponent.unwrap()))
            .collect()
    }
}

fn as_ana(memory: &Memory) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.drop_files(&[ana_and_ben()], Text::ImportedMatch);
    rig.claim("Ana");
    rig
}

/// Takes over Ana's well two seconds into the round that she lost.
fn playing_on(memory: &Memory) -> Rig {
    let mut rig = as_ana(memory);
    rig.click_on("Round 2");
    rig.choose(&[Text::Watch]);
    rig.wait(2000.0);
    rig.open_viewer_menu();
    rig.choose(&[Text::PlayFromHere]);
    rig
}

#[test]
fn a_match_is_read_a_round_in_each_frame_and_keeps_nothing_unasked() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(&ana_and_ben());
    rig.assert_shows("Games: 1 of 3");
    rig.frame(16.0);
    rig.assert_shows("Games: 2 of 3");
    rig.wait_for("Match");
    for words in ["Ana", "Ben", "2 - 1", "Round 3", "Which player is you?"] {
        rig.assert_shows(words);
    }
    assert!(rig.saved_replays().is_empty());
}

#[test]
fn own_rounds_feed_progress_in_order_but_set_no_record() {
    let mut rig = as_ana(&Memory::default());
    rig.assert_shows("Added to My games: 3");
    let store = &rig.app.context.store;
    let entries = store.records().entries().iter();
    let wins: Vec<u32> = entries.map(|game| game.standing.wins.unwrap()[0]).collect();
    assert_eq!(wins, [1, 0, 1]);
    assert_eq!(store.history().games().len(), 3);
    assert_eq!(store.records().best_result(Mode::Versus), None);
    assert_eq!(rig.app.context.best_in(Mode::Versus), None);

    rig.go_back();
    rig.choose(&[Text::MyGames]);
    rig.assert_shows("Ben");
    rig.assert_shows("TETR.IO");
}

#[test]
fn a_player_keeps_their_side_when_the_file_changes_its_order() {
    let file = edited(&ana_and_ben(), |file| {
        let round = file["replay"]["rounds"][1].as_array_mut();
        round.unwrap().reverse();
    });
    let mut rig = Rig::new(Memory::default(), 7);
    rig.drop_files(&[file], Text::ImportedMatch);
    rig.assert_shows("2 - 1");
    rig.claim("Ben");
    assert_eq!(rig.kept_players(), ["Ben Ana"; 3]);
}

#[test]
fn after_a_reload_the_name_is_known_and_a_second_import_adds_nothing() {
    let memory = Memory::default();
    as_ana(&memory);
    let mut rig = Rig::new(memory, 8);
    rig.drop_files(&[ana_and_ben()], Text::ImportedMatch);
    rig.assert_shows("Kept in My games");
    assert_eq!(rig.kept_players(), ["Ana Ben"; 3]);

    rig.drop_files(&[tetrio_match(&["Cy", "ana"], 1, 9)], Text::ImportedMatch);
    rig.assert_shows("Added to My games: 1");
    assert!(rig.kept_players().contains(&"ana Cy".to_string()));
}

#[test]
fn imported_games_survive_an_export() {
    let mut first = as_ana(&Memory::default());
    let export = saves::export(&mut first.app.context.store);
    let mut second = Rig::new(Memory::default(), 8);
    saves::import(&mut second.app.context.store, &export).unwrap();
    assert_eq!(second.kept_players(), ["Ana Ben"; 3]);
    assert_eq!(second.saved_replays(), first.saved_replays());
    assert_eq!(second.app.context.store.history().games().len(), 3);
}

#[test]
fn a_wrong_choice_of_player_can_be_taken_back() {
    let mut rig = as_ana(&Memory::default());
    rig.choose(&[Text::NotMe, Text::DeleteGame]);
    assert!(rig.app.context.store.history().games().is_empty());
    rig.claim("Ben");
    assert_eq!(rig.kept_players(), ["Ben Ana"; 3]);
}

#[test]
fn a_dozen_files_get_one_question_and_one_summary() {
    let against = |seed| tetrio_match(&[&format!("Rival{seed}"), "Ana"], 1, seed);
    let mut files: Vec<String> = (1..=12).map(against).collect();
    files.push(with_wide_board(&files[0]));
    let mut rig = Rig::new(Memory::default(), 7);
    rig.drop_files(&files, Text::ImportedFiles);
    rig.assert_shows("Files opened: 12 of 13");
    rig.claim("Ana");
    rig.assert_shows("Added to My games: 12");
    rig.scroll(1000.0);
    rig.assert_shows("Can't open that: its board is 12 by 20");
    rig.go_back();
    assert_eq!(rig.showing(), "Stackwell");
}

#[test]
fn a_refused_round_says_why_and_the_rest_are_kept() {
    let mut rig = Rig::new(Memory::default(), 7);
    let file = with_wrong_second_round(&ana_and_ben());
    rig.drop_files(&[file], Text::ImportedMatch);
    rig.assert_shows("It plays out differently here. Lines: 99 in the file");
    rig.click_on("Round 2");
    assert_eq!(rig.showing(), "Match");
    rig.claim("Ana");
    assert_eq!(rig.saved_replays().len(), 2);
}

#[test]
fn a_refused_file_or_a_link_to_a_site_gets_only_a_sentence() {
    let wide = with_wide_board(&ana_and_ben());
    for (text, advice) in [
        (wide.as_str(), "its board is 12 by 20"),
        ("https://tetr.io/#R:abc123", "Download the replay there"),
        ("see https://ch.tetr.io/u/ana", "Download the replay there"),
        ("jstris.jezevec10.com/replay/1", "Copy the replay's text"),
        ("https://nottetr.io/", "it is not a replay"),
    ] {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.paste(text);
        assert!(rig.notice().contains(advice), "{}", rig.notice());
        assert_eq!(rig.showing(), "Stackwell");
    }
}

#[test]
fn either_player_can_be_reviewed_and_only_ones_own_mistakes_are_kept() {
    let mut rig = as_ana(&Memory::default());
    rig.app.context.system.thinking_ms = 50.0;
    // Ben lost the first round by dropping pieces carelessly, and Ana lost the second.
    rig.click_on("Round 1");
    rig.click_on("Review Ben");
    rig.wait_for("Review");
    rig.assert_shows("Review: Ben");
    assert_eq!(rig.learning().open_mistakes().count(), 0);

    rig.go_back();
    rig.go_back();
    rig.click_on("Round 2");
    rig.choose(&[Text::Review]);
    rig.wait_for("Review");
    rig.assert_shows("Review: Ana");
    assert!(rig.learning().open_mistakes().count() > 0);
}

#[test]
fn playing_on_moves_only_ones_own_well_and_play_again_returns_to_the_same_piece() {
    let mut rig = playing_on(&Memory::default());
    let board_at_start = rig.game().board().clone();
    let their_pieces = rig.match_state().games()[1].pieces();
    rig.assert_shows("Ben");
    rig.wait(COUNTDOWN_MS + 2000.0);
    assert_eq!(*rig.game().board(), board_at_start);
    assert!(rig.match_state().games()[1].pieces() > their_pieces);

    rig.top_out();
    rig.assert_shows("Ben wins");
    assert_eq!(rig.app.context.store.history().games().len(), 3);
    rig.choose(&[Text::PlayAgain]);
    assert_eq!(*rig.game().board(), board_at_start);
    assert_eq!(rig.match_state().games()[1].pieces(), their_pieces);
    rig.wait(COUNTDOWN_MS + 100.0);
    rig.tap(&[K::Space]);
    assert_ne!(*rig.game().board(), board_at_start);

    rig.go_back();
    rig.assert_shows("Versus · Ben");
    rig.choose(&[Text::Restart, Text::Restart]);
    assert_eq!(*rig.game().board(), board_at_start);
}

#[test]
fn outlasting_the_recording_wins_even_after_a_reload() {
    let memory = Memory::default();
    let mut rig = playing_on(&memory);
    rig.wait(COUNTDOWN_MS + 100.0);
    rig.tap(&[K::Space]);
    rig.go_back();
    let board = rig.game().board().clone();

    let mut rig = Rig::new(memory, 8);
    rig.tap(&[K::Enter]);
    assert_eq!(*rig.game().board(), board);
    rig.wait_for("Results");
    rig.assert_shows("You held out");
    let saved = rig.saved_replays().pop().unwrap();
    assert_eq!(saved.verify().unwrap().outcome(), Outcome::Finished);
}

#[test]
fn odd_names_stay_text_through_a_reload() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    let file = tetrio_match(&["gamemode", "{name}\t\n\u{202e}Ж\"😀"], 1, 1);
    rig.drop_files(&[file], Text::ImportedMatch);
    rig.claim("gamemode");

    let mut rig = Rig::new(memory, 8);
    assert_eq!(rig.kept_players(), ["gamemode {name}Ж\"😀"]);
    rig.paste(&rig.saved_replays()[0].to_file());
    assert_eq!(rig.showing(), "Replay");
}
