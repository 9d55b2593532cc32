//! Each mode's unfinished game, and the games that start where another has been.

use super::*;

/// Plays some pieces of a mode that starts at once, from the title back to the title.
fn play_and_leave(rig: &mut Rig, mode: Text, pieces: usize) {
    rig.choose(&[Text::Modes, mode]);
    rig.wait(COUNTDOWN_MS);
    drop_pieces(rig, pieces);
    rig.go_back();
    rig.choose(&[Text::SaveAndLeave]);
}

fn drop_pieces(rig: &mut Rig, pieces: usize) {
    for _ in 0..pieces {
        rig.tap(&[K::Space]);
        rig.frame(300.0);
    }
}

#[test]
fn each_mode_keeps_its_own_unfinished_game_across_a_restart_of_the_program() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    let games = [(Text::Sprint, 1), (Text::Ultra, 2), (Text::Dig, 3)];
    for (mode, pieces) in games {
        play_and_leave(&mut rig, mode, pieces);
    }
    let mut rig = Rig::new(memory, 2);
    rig.assert_shows("Dig · 0:0");
    for (mode, pieces) in games {
        rig.choose(&[Text::Modes]);
        rig.assert_shows("Paused at 0 lines");
        rig.choose(&[mode, Text::ContinueGame]);
        assert_eq!(rig.game().pieces(), pieces as u32);
        rig.go_back();
        rig.choose(&[Text::SaveAndLeave]);
    }
}

#[test]
fn every_way_of_starting_over_asks_first_unless_there_is_nothing_to_lose() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    play_and_leave(&mut rig, Text::Sprint, 0);
    play_and_leave(&mut rig, Text::Sprint, 2);
    rig.choose(&[Text::NewGame]);
    assert_eq!(rig.showing(), "Start over?");
    rig.go_back();
    rig.choose(&[Text::Modes, Text::Sprint]);
    assert_eq!(rig.showing(), "Start over?");

    let mut launched = playing(Mode::Sprint, &memory);
    assert_eq!(launched.showing(), "Start over?");
    launched.tap(&[K::Enter]);
    assert_eq!(launched.game().pieces(), 2);

    rig.choose(&[Text::NewGame]);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.game().pieces(), 0);
}

fn take_over_a_pasted_sprint(rig: &mut Rig) {
    rig.paste(&bot_game(Mode::Sprint, 1, 8000).to_fragment());
    rig.choose(&[Text::PlayFromHere]);
    rig.assert_shows("This game sets no record");
}

#[test]
fn play_again_after_play_from_here_is_a_game_that_counts() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory, 1);
    rig.paste(&bot_game(Mode::Ultra, 1, 8000).to_fragment());
    rig.choose(&[Text::PlayFromHere]);
    rig.assert_shows("This game sets no record");
    rig.top_out();
    rig.assert_shows("This game sets no record");
    rig.choose(&[Text::PlayAgain]);
    assert!(!rig.shows("This game sets no record"));
    rig.top_out();
    assert!(rig.app.context.best_in(Mode::Ultra).is_some());
}

#[test]
fn a_game_from_a_chosen_seed_says_from_its_start_that_it_sets_no_record() {
    let mut rig = Rig::in_game(Memory::default(), Mode::Ultra, 5);
    for _ in 0..2 {
        rig.assert_shows("This game sets no record");
        rig.wait(COUNTDOWN_MS);
        rig.go_back();
        rig.assert_shows("This game sets no record");
        rig.choose(&[Text::Resume]);
        rig.top_out();
        rig.choose(&[Text::PlayAgain]);
    }
}

#[test]
fn a_fresh_game_from_a_visit_asks_before_it_replaces_the_paused_one_which_then_is_not_open_twice() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    drop_pieces(&mut rig, 2);
    rig.go_back();
    take_over_a_pasted_sprint(&mut rig);
    rig.tap(&[K::R]);
    assert_eq!(rig.showing(), "Start over?");
    rig.choose(&[Text::ContinueGame]);
    assert_eq!(rig.game().pieces(), 2);
    rig.top_out();
    rig.go_back();
    assert_eq!(rig.showing(), "Stackwell");
    assert!(!rig.shows("Continue"));
}

#[test]
fn a_best_that_met_a_full_disk_is_written_on_any_way_out_once_there_is_room() {
    let ways_out: [fn(&mut Rig); 3] = [
        |rig| rig.send(RawInput::Close),
        |rig| rig.send(RawInput::FocusLost),
        |rig| {
            rig.go_back();
            rig.choose(&[Text::Quit]);
        },
    ];
    for leave in ways_out {
        let memory = Memory::default();
        let mut rig = playing(Mode::Marathon, &memory);
        memory.changes_left.set(Some(0));
        rig.top_out();
        rig.choose(&[Text::NotNow]);
        memory.changes_left.set(None);
        leave(&mut rig);
        rig.frame(16.0);
        let reopened = Rig::new(memory, 2);
        reopened.assert_shows("Marathon · Best ");
        assert_eq!(reopened.saved_replays().len(), 1);
    }
}
