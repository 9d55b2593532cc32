//! One saved game in two windows, and a window that is reloaded in the middle of something.

use super::today::on_day;
use super::*;
use crate::store::Store;
use engine::learn::Exercise;
use engine::replay::run::Run;
use engine::replay::Replay;

fn drop_pieces(rig: &mut Rig, count: usize) {
    for _ in 0..count {
        rig.tap(&[K::Space]);
        rig.frame(300.0);
    }
}

/// The first window's Zen is paused after two pieces, and the second has played three more.
fn two_windows(memory: &Memory) -> (Rig, Rig) {
    let mut first = playing(Mode::Zen, memory);
    drop_pieces(&mut first, 2);
    first.send(RawInput::FocusLost);
    first.frame(16.0);
    let mut second = Rig::new(memory.clone(), 8);
    second.choose(&[Text::Continue]);
    second.wait(COUNTDOWN_MS);
    drop_pieces(&mut second, 3);
    second.go_back();
    (first, second)
}

fn saved_piece_counts(memory: &Memory) -> Vec<u32> {
    let store = Store::open(Box::new(memory.clone()));
    let games = store.unfinished_games();
    games.map(|game| game.play().game().pieces()).collect()
}

#[test]
fn a_paused_window_catches_up_with_the_one_that_played_on_with_or_without_a_sign_of_focus() {
    let ways_back: [fn(&mut Rig); 2] = [
        |rig| rig.send(RawInput::FocusGained),
        |rig| rig.choose(&[Text::Resume]),
    ];
    for come_back in ways_back {
        let memory = Memory::default();
        let (mut first, _second) = two_windows(&memory);
        come_back(&mut first);
        first.frame(16.0);
        assert_eq!((first.showing(), first.game().pieces()), ("Paused", 5));
        assert_eq!(first.notice(), "This game was played on in another window.");

        first.choose(&[Text::Resume]);
        first.wait(COUNTDOWN_MS);
        drop_pieces(&mut first, 1);
        first.go_back();
        assert_eq!(saved_piece_counts(&memory), [6]);
    }
}

#[test]
fn leaving_or_closing_the_window_that_fell_behind_keeps_the_longer_game() {
    let ways_out: [fn(&mut Rig); 2] = [
        |rig| rig.send(RawInput::Close),
        |rig| rig.choose(&[Text::SaveAndLeave]),
    ];
    for leave in ways_out {
        let memory = Memory::default();
        let (mut first, _second) = two_windows(&memory);
        leave(&mut first);
        first.frame(16.0);
        assert_eq!(saved_piece_counts(&memory), [5]);
    }
}

#[test]
fn a_game_that_was_finished_in_another_window_closes_in_this_one() {
    let (mut first, mut second) = two_windows(&Memory::default());
    second.choose(&[Text::EndGame]);
    first.send(RawInput::FocusGained);
    first.frame(16.0);
    assert_eq!(first.showing(), "Stackwell");
    assert_eq!(first.notice(), "That game was finished in another window.");
    assert!(!first.shows("Continue"));
}

fn challenge_from(game: &Replay) -> String {
    Run::of(game).to_link().unwrap().to_fragment()
}

fn follow_link(rig: &mut Rig, link: &str) {
    rig.send(RawInput::Link(link.into()));
    rig.frame(16.0);
}

#[test]
fn an_open_challenge_and_then_its_race_outlast_a_reload_until_they_are_left() {
    let memory = Memory::default();
    let link = challenge_from(&bot_game(Mode::Sprint, 1, 8000));
    follow_link(&mut Rig::new(memory.clone(), 1), &link);

    let mut rig = Rig::new(memory.clone(), 2);
    assert_eq!(rig.showing(), "Challenge");
    rig.choose(&[Text::StartRace]);
    rig.wait(COUNTDOWN_MS);
    drop_pieces(&mut rig, 2);
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);

    let mut rig = Rig::new(memory.clone(), 3);
    rig.choose(&[Text::Continue]);
    assert_eq!(rig.game().pieces(), 2);
    rig.top_out();
    rig.assert_shows("Race again");
    assert_eq!(memory.names("current"), [""; 0]);

    rig.choose(&[Text::RaceAgain]);
    rig.go_back();
    rig.choose(&[Text::Leave]);
    follow_link(&mut rig, &link);
    rig.go_back();
    assert_eq!(memory.names("current"), [""; 0]);
}

#[test]
fn play_from_here_outlasts_a_reload_and_leaves_the_modes_own_game_alone() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Ultra, &memory);
    drop_pieces(&mut rig, 1);
    rig.go_back();
    rig.paste(&bot_game(Mode::Ultra, 1, 8000).to_fragment());
    rig.choose(&[Text::PlayFromHere]);
    rig.wait(COUNTDOWN_MS);
    drop_pieces(&mut rig, 3);
    rig.go_back();
    let pieces = rig.game().pieces();

    let mut rig = Rig::new(memory.clone(), 2);
    rig.choose(&[Text::Continue]);
    assert_eq!(rig.game().pieces(), pieces);
    rig.go_back();
    rig.choose(&[Text::Leave, Text::Continue]);
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn a_link_opens_over_a_lesson_a_puzzle_or_a_running_game_which_is_still_there_afterwards() {
    let link = challenge_from(&bot_game(Mode::Sprint, 1, 8000));
    let mut rigs = vec![playing(Mode::Marathon, &Memory::default())];
    for exercise in [Exercise::Lesson(0), Exercise::Puzzle(0)] {
        let mut rig = Rig::new(Memory::default(), 1);
        rig.start_exercise(exercise);
        rigs.push(rig);
    }
    for mut rig in rigs {
        let mode = rig.match_state().setup().mode;
        follow_link(&mut rig, &link);
        assert_eq!(rig.showing(), "Challenge");
        rig.go_back();
        assert_eq!(rig.match_state().setup().mode, mode);
    }
}

#[test]
fn racing_a_friends_try_at_todays_game_leaves_your_own_saved_try() {
    let mut friend = on_day(&Memory::default(), 1.1);
    friend.choose(&[Text::Today, Text::TodaysGame]);
    friend.top_out();
    let memory = Memory::default();
    let mut rig = on_day(&memory, 1.0);
    rig.choose(&[Text::Today, Text::TodaysGame]);
    rig.wait(COUNTDOWN_MS);
    drop_pieces(&mut rig, 2);
    rig.go_back();
    rig.choose(&[Text::SaveAndLeave]);

    follow_link(&mut rig, &challenge_from(&friend.saved_replays()[0]));
    rig.choose(&[Text::StartRace]);
    rig.top_out();
    assert_eq!(saved_piece_counts(&memory), [2]);
    let mut reopened = on_day(&memory, 1.0);
    reopened.choose(&[Text::Continue]);
    reopened.top_out();
    assert_eq!(reopened.app.context.streak().current, 1);
}

#[test]
fn a_kill_at_any_moment_of_the_end_of_todays_game_leaves_the_day_counted_or_the_game_to_finish() {
    for changes in 0..6 {
        let memory = Memory::default();
        let mut rig = on_day(&memory, 1.0);
        rig.choose(&[Text::Today, Text::TodaysGame]);
        rig.wait(COUNTDOWN_MS);
        drop_pieces(&mut rig, 2);
        rig.go_back();
        rig.choose(&[Text::Resume]);
        rig.wait(COUNTDOWN_MS);
        memory.changes_left.set(Some(changes));
        rig.top_out();
        memory.changes_left.set(None);

        let mut reopened = on_day(&memory, 1.0);
        if reopened.shows("Continue") {
            reopened.choose(&[Text::Continue]);
            reopened.top_out();
        }
        assert_eq!(reopened.app.context.streak().current, 1, "{changes}");
        assert_eq!(reopened.saved_replays().len(), 1, "{changes}");
    }
}
