//! Practice with garbage, Dig's messiness and its digger, and a rival's speed.

use super::drills::{play_opener_piece, use_touch_buttons};
use super::workbench::at_training;
use super::*;
use crate::navigation::{GameSource, Step};
use crate::settings::PracticeGarbage;
use engine::bot::bot_for;
use engine::game::Outcome;
use engine::replay::recording::Recording;
use engine::replay::Replay;
use std::collections::HashSet;

pub(super) fn downstacking(garbage: PracticeGarbage, messiness: u32) -> Rig {
    let mut rig = at_training(Rig::new(Memory::default(), 7));
    rig.set(|options| {
        options.handling.soft_drop_factor = 0;
        options.practice_garbage = garbage;
        options.messiness = messiness;
    });
    rig.choose(&[Text::Downstacking, Text::Play]);
    rig.take_in_screen();
    rig
}

#[test]
fn cheese_is_dug_by_its_hints_topped_up_undone_and_saved() {
    for is_by_touch in [false, true] {
        let mut rig = downstacking(PracticeGarbage::Cheese, 100);
        if is_by_touch {
            use_touch_buttons(&mut rig);
            rig.frame(0.0);
        }
        for _ in 0..14 {
            play_opener_piece(&mut rig);
        }
        let before = rig.game().board().clone();
        play_opener_piece(&mut rig);
        assert!(rig.game().rows_dug() >= 4, "{}", rig.game().rows_dug());
        rig.tap(&[K::Backspace]);
        assert_eq!(rig.game().board(), &before);

        rig.go_back();
        let saved = rig.app.context.store.unfinished().unwrap();
        let read_back = Replay::parse(saved.to_file().as_bytes()).unwrap();
        assert_eq!(read_back.play().game().board(), &before);

        rig.app.context.system.thinking_ms = 50.0;
        rig.choose(&[Text::EndGame, Text::Review]);
        rig.wait_for("Review");
        assert!(!rig.texts().join(" ").contains("100,000"));
    }
}

#[test]
fn messiness_sets_how_often_the_hole_moves_and_plain_practice_and_drills_have_no_garbage() {
    let kinds_of_row = |rig: &Rig| HashSet::<String>::from_iter(rig.game().board().to_text()).len();
    assert!(kinds_of_row(&downstacking(PracticeGarbage::Cheese, 100)) > 3);
    assert_eq!(kinds_of_row(&downstacking(PracticeGarbage::Cheese, 0)), 1);
    for way_in in [Text::Practice, Text::DrillFinesse] {
        let mut rig = at_training(Rig::new(Memory::default(), 7));
        rig.set(|options| options.practice_garbage = PracticeGarbage::Cheese);
        rig.choose(&[way_in]);
        assert_eq!(rig.game().board().height(), 0);
    }
}

#[test]
fn timed_attacks_rise_in_practice_and_undo_takes_them_back() {
    let mut rig = downstacking(PracticeGarbage::Attacks, 100);
    rig.wait(12_000.0);
    assert!(rig.game().pending_rows() > 0);
    rig.tap(&[K::Space]);
    assert!(rig.game().stats().garbage_risen > 0);
    rig.tap(&[K::Backspace]);
    assert_eq!(rig.game().board().height(), 0);
}

pub(super) fn after_a_dig(messiness: u32) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.set(|options| {
        options.dig_rows = 10;
        options.messiness = messiness;
    });
    let setup = rig.app.context.new_setup(Mode::Dig);
    let replay = engine::dev::synthetic::played_by_bot(setup, 5, 500);
    assert_eq!(replay.play().outcome(), Outcome::Finished);
    let source = GameSource::TakeOver(Recording::resume(replay));
    rig.follow(Step::play(source));
    rig.wait_for("Results");
    while rig.texts().iter().any(|text| text.ends_with("digger ...")) {
        rig.frame(16.0);
    }
    rig
}

#[test]
fn dig_ends_with_both_counts_of_pieces_and_only_full_messiness_sets_a_record() {
    let diggers_pieces = |messiness| {
        let rig = after_a_dig(messiness);
        let texts = rig.texts();
        let line = texts
            .iter()
            .find(|text| text.contains("the digger"))
            .unwrap();
        line.rsplit(' ').next().unwrap().parse::<u32>().unwrap()
    };
    let through_cheese = diggers_pieces(100);
    assert!((10..40).contains(&through_cheese), "{through_cheese}");
    assert!(diggers_pieces(0) < through_cheese);
    for (messiness, sets_no_record) in [(100, false), (95, true)] {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.set(|options| options.messiness = messiness);
        let source = GameSource::NewGame(Mode::Dig);
        rig.follow(Step::play(source));
        rig.frame(16.0);
        let no_record = crate::language::Language::ENGLISH.say(Text::SetsNoRecord);
        assert_eq!(rig.shows(no_record), sets_no_record);
    }
}

#[test]
fn the_speed_slider_sets_the_rivals_pace_and_is_kept_in_the_replay() {
    let pieces_at = |speed| {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.set(|options| {
            options.bot_level = 5;
            options.bot_speed = speed;
        });
        let setup = rig.app.context.new_setup(Mode::Versus);
        assert_eq!(setup.is_eased(), speed < 100);
        let mut bot = bot_for(&setup, 5, 1);
        let mut recording = Recording::new(setup);
        for ms in (16..20_000).step_by(16) {
            bot.think(recording.match_state());
            while let Some(input) = bot.next_input(recording.match_state(), ms) {
                recording.apply(input, &mut |_, _, _| {});
            }
            recording.advance_to(ms, &mut |_, _, _| {});
        }
        let read_back = Replay::parse(recording.replay().to_file().as_bytes()).unwrap();
        assert_eq!(read_back.setup.bot_speed(), speed);
        recording.match_state().totals(1).pieces
    };
    let usual = pieces_at(100);
    for speed in [50, 150] {
        let percent = 100 * pieces_at(speed) / usual;
        assert!(percent.abs_diff(speed) <= 20, "{percent} for {speed}");
    }
}
