//! The perfect-clear trainer, played from what it shows.

use super::drills::{play_keys, play_opener_piece, start_drill, use_touch_buttons};
use super::*;
use crate::navigation::DrillKind;
use engine::bot::routes::RouteStep;

pub(super) fn at_clear_drill() -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    start_drill(&mut rig, DrillKind::PerfectClears);
    rig
}

fn clear_by_hints(rig: &mut Rig) {
    for _ in 0..10 {
        play_opener_piece(rig);
        if rig.game().board().height() == 0 {
            return rig.assert_shows("Cleared!");
        }
    }
    panic!("no clear: {:?}", rig.texts());
}

pub(super) fn wait_for_words(rig: &mut Rig, words: &str) {
    for _ in 0..5000 {
        if rig.shows(words) {
            return;
        }
        rig.frame(1.0);
    }
    panic!("no {words} in {:?}", rig.texts());
}

#[test]
fn it_plays_on_through_the_first_clear_and_the_second_and_then_deals_new_bags() {
    for is_by_touch in [false, true] {
        let mut rig = at_clear_drill();
        if is_by_touch {
            use_touch_buttons(&mut rig);
        }
        let mut deals = Vec::new();
        for deal in 1..=2 {
            rig.wait(2000.0);
            rig.assert_shows("First perfect clear");
            deals.push(rig.game().pieces_to_come(7));
            clear_by_hints(&mut rig);
            rig.tap(&[K::Backspace]);
            assert_eq!(rig.game().board().height(), 0);
            if is_by_touch {
                use_touch_buttons(&mut rig);
            }
            rig.wait(2000.0);
            rig.assert_shows("Second perfect clear");
            clear_by_hints(&mut rig);
            rig.assert_shows(&format!("{0} / {0}", 2 * deal));
        }
        assert_ne!(deals[0], deals[1]);
    }
}

/// Plays five right moves, and then piles pieces against the wall until the stack is too high.
pub(super) fn lose_the_clear(rig: &mut Rig) {
    for _ in 0..5 {
        play_opener_piece(rig);
    }
    wait_for_words(rig, "100%");
    while rig.game().board().height() + rig.game().lines() as usize <= 4 {
        play_keys(rig, &[RouteStep::Cw, RouteStep::FarLeft]);
    }
    wait_for_words(rig, "Lost at move 6");
}

#[test]
fn a_lost_clear_names_its_move_and_goes_back_to_it() {
    let mut rig = at_clear_drill();
    lose_the_clear(&mut rig);
    rig.wait(2000.0);
    assert_eq!(rig.game().pieces(), 5);
    clear_by_hints(&mut rig);
    rig.assert_shows("0 / 1");
}
