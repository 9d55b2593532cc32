//! What a pause gives a player, and what it doesn't.

use super::*;
use engine::game::handling::Handling;
use engine::game::mode_columns::Ranking;
use engine::game::Game;
use engine::replay::Replay;

/// A direction that is held for a moment reaches the wall.
const INSTANT: Handling = Handling {
    das_ms: 30,
    arr_ms: 0,
    ..Handling::DEFAULT
};

/// Two players who press the same keys in games with different pieces. Their screens differ only if they show them.
struct Twins([Rig; 2]);

impl Twins {
    /// At the start of the first countdown.
    fn starting(mode: Mode) -> Twins {
        Twins([1, 2].map(|entropy| {
            let launch = Launch {
                mode: Some(mode),
                ..Launch::default()
            };
            Rig::launched(launch, Box::new(Memory::default()), entropy)
        }))
    }

    fn each(&mut self, act: impl Fn(&mut Rig)) {
        self.0.iter_mut().for_each(act);
    }

    fn sees_pieces(&self) -> bool {
        let [first, second] = self.0.each_ref().map(|rig| {
            let vertices = rig.app.canvas.vertices.iter();
            let corners = vertices.map(|vertex| (vertex.position, vertex.color));
            corners.collect::<Vec<_>>()
        });
        first != second
    }

    /// Runs a countdown almost to its end. Returns whether any of its frames showed the pieces.
    fn sees_pieces_in_countdown(&mut self) -> bool {
        let stopped_ms = self.0[0].match_state().now_ms();
        let mut has_seen = self.sees_pieces();
        for _ in 0..4 {
            self.each(|rig| rig.frame(280.0));
            has_seen |= self.sees_pieces();
        }
        assert_eq!(self.0[0].showing(), "Playing");
        assert_eq!(self.0[0].match_state().now_ms(), stopped_ms);
        has_seen
    }
}

fn pause_and_resume(rig: &mut Rig) {
    rig.tap(&[K::Escape]);
    assert_eq!(rig.showing(), "Paused");
    rig.go_back();
}

fn lose_focus_and_resume(rig: &mut Rig) {
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);
    rig.choose(&[Text::Resume]);
}

fn leave_and_continue(rig: &mut Rig) {
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::SaveAndLeave, Text::Continue]);
}

fn play_for(rig: &mut Rig, seconds: u32) {
    for _ in 0..2 * seconds {
        rig.frame(500.0);
    }
}

#[test]
fn only_the_first_of_several_countdowns_shows_the_pieces_in_any_ranked_mode() {
    for mode in Mode::all().filter(|mode| mode.row().ranking != Ranking::Unranked) {
        let mut twins = Twins::starting(mode);
        assert!(twins.sees_pieces_in_countdown(), "{mode:?}");
        for _ in 0..2 {
            twins.each(pause_and_resume);
            assert!(!twins.sees_pieces_in_countdown(), "{mode:?}");
        }
        twins.each(|rig| rig.frame(200.0));
        assert!(twins.sees_pieces(), "{mode:?} is running");
    }
}

#[test]
fn no_way_of_stopping_the_clock_gives_a_second_look_until_the_game_has_been_played_on() {
    for stop in [pause_and_resume, lose_focus_and_resume, leave_and_continue] {
        let mut twins = Twins::starting(Mode::Sprint);
        twins.each(|rig| {
            play_for(rig, 2);
            rig.tap(&[K::C, K::Space]);
            play_for(rig, 6);
            pause_and_resume(rig);
        });
        assert!(twins.sees_pieces_in_countdown(), "an ordinary pause");
        for _ in 0..3 {
            twins.each(stop);
            assert!(!twins.sees_pieces_in_countdown());
            // Letting the clock run for an instant earns nothing.
            twins.each(|rig| rig.frame(200.0));
        }
        twins.each(|rig| play_for(rig, 5));
        twins.each(pause_and_resume);
        assert!(twins.sees_pieces_in_countdown());
    }
}

#[test]
fn a_game_that_sets_no_record_shows_its_pieces_in_every_countdown() {
    let chosen_seeds = [1, 2].map(|seed| Rig::in_game(Memory::default(), Mode::Sprint, seed));
    let mut twins = Twins(chosen_seeds);
    for _ in 0..3 {
        assert!(twins.sees_pieces_in_countdown());
        twins.each(pause_and_resume);
    }
}

fn change_handling_in_pause(rig: &mut Rig) {
    rig.go_back();
    rig.set(|options| options.handling = INSTANT);
    rig.go_back();
    rig.wait(COUNTDOWN_MS + 50.0);
}

fn hold_briefly(rig: &mut Rig, key: K) {
    rig.key(key, true);
    rig.wait(64.0);
    rig.key(key, false);
    rig.frame(16.0);
}

fn is_at_left_wall(game: &Game) -> bool {
    corner(game).0 == 0
}

#[track_caller]
fn assert_replay_matches(rig: &mut Rig) {
    rig.top_out();
    let replay = rig.saved_replays().pop().unwrap();
    assert_eq!(replay.handling_changes.len(), 1);
    assert!(replay.verify().is_ok());
}

#[test]
fn handling_changed_in_the_pause_applies_to_that_game_and_to_its_replay() {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    hold_briefly(&mut rig, K::Left);
    assert!(!is_at_left_wall(rig.game()));
    rig.tap(&[K::Space]);
    rig.wait(100.0);
    change_handling_in_pause(&mut rig);
    hold_briefly(&mut rig, K::Left);
    assert!(is_at_left_wall(rig.game()));
    assert_replay_matches(&mut rig);
    assert!(rig.app.context.best_in(Mode::Marathon).is_some());
}

#[test]
fn handling_applies_to_a_continued_game_and_to_practice_started_again_from_its_pause() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.tap(&[K::Space, K::Escape]);
    rig.choose(&[Text::SaveAndLeave]);
    rig.set(|options| options.handling = INSTANT);
    rig.choose(&[Text::Continue]);
    rig.wait(COUNTDOWN_MS + 50.0);
    assert_eq!(*rig.game().handling(), INSTANT);

    let mut rig = playing(Mode::Practice, &Memory::default());
    rig.tap(&[K::Space, K::Escape]);
    rig.set(|options| options.handling = INSTANT);
    rig.choose(&[Text::SamePiecesAgain]);
    assert_eq!(*rig.game().handling(), INSTANT);
}

#[test]
fn classic_keeps_the_consoles_handling_and_a_bot_keeps_its_own() {
    let mut rig = playing(Mode::Classic, &Memory::default());
    change_handling_in_pause(&mut rig);
    hold_briefly(&mut rig, K::Left);
    assert!(!is_at_left_wall(rig.game()));
    assert_eq!(*rig.game().handling(), Handling::DEFAULT);

    let memory = Memory::default();
    memory.put("settings.json", r#"{"first_to": 1}"#);
    let mut rig = playing(Mode::Versus, &memory);
    let bots_handling = *rig.match_state().games()[1].handling();
    change_handling_in_pause(&mut rig);
    assert_eq!(*rig.game().handling(), INSTANT);
    assert_eq!(*rig.match_state().games()[1].handling(), bots_handling);
    assert_replay_matches(&mut rig);
}

#[test]
fn handling_changed_in_the_pause_applies_to_both_of_two_people() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true, "first_to": 1}"#);
    let mut rig = playing(Mode::Versus, &memory);
    change_handling_in_pause(&mut rig);
    hold_briefly(&mut rig, K::A);
    hold_briefly(&mut rig, K::Left);
    assert!(rig.match_state().games().iter().all(is_at_left_wall));
    rig.tap(&[K::Enter]);
    assert_replay_matches(&mut rig);
}

#[test]
fn a_handling_change_in_a_first_version_replay_leaves_the_second_person_alone() {
    let file = r#"{"version": 1, "mode": "versus", "opponent": {}, "end_ms": 100,
        "handling_changes": [{"ms": 50, "handling": {"das_ms": 30, "arr_ms": 0}}]}"#;
    let played = Replay::parse(file.as_bytes()).unwrap().play();
    assert_eq!(*played.games()[0].handling(), INSTANT);
    assert_eq!(*played.games()[1].handling(), Handling::DEFAULT);
}
