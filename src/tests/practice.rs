//! Practice's undo, hints and fumens, and retries from a review.

use super::*;
use crate::input::bindings::{Binding, Command, KeySet};
use crate::input::keys::Key;
use crate::ui::theme;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::game::button::Button;
use engine::game::setup::Start;
use engine::game::Outcome;
use engine::rules::piece::{Location, Piece};

fn practice() -> Rig {
    playing_from(
        r#"{"mode": "practice", "handling": {"drop_guard_ms": 0}, "start": {"queue": "OTSZJL", "board": ["GGGG..GGGG"]}}"#,
    )
}

/// All that undo must bring back.
#[derive(Debug, PartialEq)]
struct Snapshot {
    position: Start,
    active: Option<Location>,
    score: u64,
    outcome: Outcome,
}

fn snapshot(rig: &Rig) -> Snapshot {
    let game = rig.game();
    Snapshot {
        position: Start {
            board: game.board().clone(),
            queue: game.next_pieces().collect(),
            hold: game.held_piece(),
        },
        active: game.active(),
        score: game.score(),
        outcome: game.outcome(),
    }
}

fn tap_with_ctrl(rig: &mut Rig, code: K) {
    for down in [true, false] {
        rig.send(RawInput::Key {
            code,
            down,
            ctrl: true,
            shift: false,
        });
    }
    rig.frame(16.0);
}

/// A hint's outline is the only gold in Practice.
fn shows_a_hint(rig: &Rig) -> bool {
    rig.app
        .canvas
        .vertices
        .iter()
        .any(|vertex| vertex.color == theme::GOLD.0)
}

#[test]
fn undo_and_redo_walk_the_whole_game_and_take_back_a_top_out() {
    let mut rig = practice();
    let mut snapshots = vec![snapshot(&rig)];
    while rig.game().active().is_some() {
        if snapshots.len().is_multiple_of(3) {
            rig.tap(&[K::C, K::Up]);
        }
        rig.tap(&[K::Space]);
        snapshots.push(snapshot(&rig));
    }
    rig.assert_shows("Topped out");
    for expected in snapshots.iter().rev().skip(1) {
        rig.tap(&[K::Backspace]);
        assert_eq!(&snapshot(&rig), expected);
    }
    for expected in &snapshots[1..] {
        tap_with_ctrl(&mut rig, K::Y);
        assert_eq!(&snapshot(&rig), expected);
    }
}

#[test]
fn undo_after_a_hold_restores_the_held_piece() {
    let mut rig = practice();
    rig.tap(&[K::C, K::Space, K::C]);
    assert_eq!(rig.game().held_piece(), Some(Piece::S));
    rig.tap(&[K::Backspace]);
    assert_eq!(rig.game().held_piece(), Some(Piece::O));
    assert_eq!(rig.game().pieces(), 1);
    assert!(rig.game().can_hold());
}

#[test]
fn with_hard_drop_on_z_ctrl_z_undoes_once_and_drops_nothing() {
    let mut rig = practice();
    let binding = Binding {
        key_set: KeySet::Solo,
        command: Command::Button(Button::HardDrop),
        key: Key::Board(K::Z),
    };
    rig.app
        .context
        .store
        .change_settings(&mut |settings| settings.bindings.bind(binding));
    rig.tap(&[K::Z, K::Z, K::Z]);
    tap_with_ctrl(&mut rig, K::Z);
    rig.wait(100.0);
    assert_eq!(rig.game().pieces(), 2);
}

#[test]
fn a_fault_shows_as_it_happens_and_a_hint_on_request_until_the_piece_locks() {
    let mut rig = playing_from(r#"{"mode": "practice", "start": {"queue": "TSZJL"}}"#);
    rig.tap(&[K::Left, K::Right, K::Space]);
    rig.assert_shows("Extra presses: 2");
    assert!(!shows_a_hint(&rig));
    rig.tap(&[K::H]);
    rig.wait(3000.0);
    assert!(shows_a_hint(&rig));
    assert!(!rig.shows("Extra presses"), "the hint takes its place");
    rig.tap(&[K::Space]);
    assert!(!shows_a_hint(&rig));
}

#[test]
fn a_copied_fumen_pastes_back_and_the_game_under_it_waits() {
    let mut rig = practice();
    rig.tap(&[K::C, K::Left, K::Space]);
    let before = snapshot(&rig);
    tap_with_ctrl(&mut rig, K::C);
    let Some(Request::Copy(fumen)) = rig.requests.pop() else {
        panic!("nothing was copied")
    };
    rig.paste(&format!("https://example.org/?{fumen}\n"));
    let pasted = snapshot(&rig).position;
    assert_eq!(pasted.board.to_text(), before.position.board.to_text());
    assert_eq!(pasted.hold, before.position.hold);
    assert_eq!(pasted.queue, before.position.queue);
    assert_eq!(rig.game().pieces(), 0);
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Leave]);
    assert_eq!(rig.showing(), "Paused");
    assert_eq!(snapshot(&rig), before);
    rig.paste("hello");
    rig.wait(3000.0);
    assert!(rig.notice().contains("not a replay"), "{}", rig.notice());
}

#[test]
fn a_fumen_of_several_pages_asks_which_and_is_gone_after_the_visit() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste("v115@vhBAgHAAA");
    rig.paste("v115@vhBAgHAAA");
    rig.assert_shows("1 / 2");
    rig.choose(&[Text::PlayFromHere]);
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Leave]);
    assert_eq!(rig.showing(), "Stackwell");
}

fn reviewing(mode: Mode) -> Rig {
    let mut rig = playing(mode, &Memory::default());
    rig.top_out();
    rig.choose(&[Text::Review]);
    rig.wait_for("Review");
    rig
}

#[test]
fn a_game_leads_to_its_review_and_each_retry_is_graded() {
    for mode in [Mode::Marathon, Mode::Dig] {
        let mut rig = reviewing(mode);
        rig.assert_shows("Better");
        for _ in 0..2 {
            rig.choose(&[Text::Finesse, Text::KeyMoments]);
            assert!(!rig.shows("New try"));
            rig.choose(&[Text::Retry]);
            assert_eq!(rig.match_state().setup().mode, Mode::Practice);
            rig.tap(&[K::Left, K::Left, K::Left, K::Space]);
            rig.wait(100.0);
            rig.tap(&[K::Space]);
            assert_eq!(rig.game().pieces(), 1, "a retry is one piece");
            rig.wait(4000.0);
            rig.assert_shows("New try");
        }
        rig.tap(&[K::Escape]);
        assert_eq!(rig.showing(), "Results");
        assert_eq!(rig.saved_replays().len(), 1);
    }
}

#[test]
fn a_retry_that_is_left_or_taken_back_grades_nothing() {
    let mut rig = reviewing(Mode::Marathon);
    rig.choose(&[Text::Retry]);
    rig.tap(&[K::Space, K::Backspace, K::Escape]);
    rig.choose(&[Text::Leave]);
    rig.wait(4000.0);
    assert_eq!(rig.showing(), "Review");
    assert!(!rig.shows("New try"));
}

#[test]
fn a_mode_without_a_review_says_why() {
    let mut rig = playing(Mode::Cascade, &Memory::default());
    rig.top_out();
    rig.choose(&[Text::Replay, Text::Review]);
    assert!(rig.notice().contains("cascades"));
}

/// Presses these keys in turn and then lets them go, with the modifiers that a system would report.
fn chord(rig: &mut Rig, codes: &[K]) {
    let mut ctrl = false;
    let mut shift = false;
    for &code in codes {
        ctrl |= code == K::LeftControl;
        shift |= code == K::LeftShift;
        rig.send(RawInput::Key {
            code,
            down: true,
            ctrl,
            shift,
        });
        rig.wait(50.0);
    }
    for &code in codes {
        rig.key(code, false);
    }
    rig.frame(16.0);
}

#[test]
fn ctrl_shift_z_redoes_and_holds_nothing_whichever_modifier_comes_first() {
    for modifiers in [
        [K::LeftControl, K::LeftShift],
        [K::LeftShift, K::LeftControl],
    ] {
        let mut rig = practice();
        let mut snapshots = Vec::new();
        for _ in 0..3 {
            rig.tap(&[K::Left, K::Space]);
            snapshots.push(snapshot(&rig));
        }
        for _ in 0..3 {
            chord(&mut rig, &[K::LeftControl, K::Z]);
        }
        assert_eq!(rig.game().pieces(), 0);
        // The last time there is nothing left to redo.
        for expected in snapshots.iter().chain(snapshots.last()) {
            chord(&mut rig, &[modifiers[0], modifiers[1], K::Z]);
            assert_eq!(&snapshot(&rig), expected, "{modifiers:?}");
        }
    }
}

#[test]
fn undo_goes_by_the_letter_z_and_on_a_cyrillic_layout_by_its_place() {
    for (place, symbol) in [(K::W, 'z'), (K::Y, 'z'), (K::Z, 'я')] {
        let mut rig = practice();
        rig.send(RawInput::KeySymbol {
            code: place,
            symbol,
        });
        rig.tap(&[K::Space, K::Space]);
        tap_with_ctrl(&mut rig, place);
        assert_eq!(rig.game().pieces(), 1, "{symbol}");
    }
}

#[test]
fn undo_after_a_hold_that_tops_out_goes_back_to_that_hold() {
    // The O fits between the towers, and the held I does not.
    let towers = ["...G..G..."; 22];
    let start = serde_json::json!({"queue": "OOO", "hold": "I", "board": towers});
    let game = serde_json::json!({"mode": "practice", "start": start});
    let mut rig = playing_from(&game.to_string());
    rig.tap(&[K::Space]);
    let before_hold = snapshot(&rig);
    for _ in 0..2 {
        rig.tap(&[K::C]);
        rig.assert_shows("Topped out");
        rig.tap(&[K::Backspace]);
        assert_eq!(snapshot(&rig), before_hold);
    }
}

#[test]
fn undo_lifts_a_lowered_piece_before_it_takes_back_the_last_and_redo_lowers_it_again() {
    let mut rig = practice();
    for pieces in 0..2 {
        let appeared = snapshot(&rig);
        rig.tap(&[K::Down, K::Down, K::Down]);
        let lowered = snapshot(&rig);
        rig.tap(&[K::Backspace]);
        assert_eq!(snapshot(&rig), appeared);
        assert_eq!(rig.game().pieces(), pieces);
        rig.tap(&[K::Insert]);
        assert_eq!(snapshot(&rig), lowered);
        rig.tap(&[K::Space]);
    }
}

/// The columns that the hint's outline spans.
fn hinted_columns(rig: &Rig) -> (i32, i32) {
    let needs = LayoutNeeds {
        tools: true,
        ..LayoutNeeds::default()
    };
    let field = Layout::new(rig.screen, needs).fields[0];
    let outline = rig
        .app
        .canvas
        .vertices
        .iter()
        .filter(|vertex| vertex.color == theme::GOLD.0);
    let edges: Vec<i32> = outline
        .map(|vertex| ((vertex.position.x - field.well.x) / field.cell).round() as i32)
        .collect();
    (*edges.iter().min().unwrap(), *edges.iter().max().unwrap())
}

#[test]
fn a_hint_is_always_within_the_pieces_reach() {
    // The I's best place is the shaft on the right, behind a wall.
    let board = [
        "........G.",
        "........G.",
        "........G.",
        "GGGGGGGGG.",
        "GGGGGGGGG.",
        "GGGGGGGGG.",
        "GGGGGGGGG.",
    ];
    let start = serde_json::json!({"queue": "IIIIIII", "board": board});
    let game = serde_json::json!({"mode": "practice", "handling": {"soft_drop_factor": 0}, "start": start});
    for asks_first in [true, false] {
        let mut rig = playing_from(&game.to_string());
        rig.tap(&[K::C]);
        if asks_first {
            rig.tap(&[K::H]);
            rig.wait(1000.0);
            assert_eq!(hinted_columns(&rig), (9, 10));
        }
        rig.tap(&[K::Down]);
        if !asks_first {
            rig.tap(&[K::H]);
        }
        rig.wait(1000.0);
        assert!(hinted_columns(&rig).1 <= 9, "{:?}", hinted_columns(&rig));
    }
}

#[test]
fn practice_at_its_24_hours_says_that_time_is_up() {
    let memory = Memory::default();
    memory.put(
        "current.json",
        r#"{"game": {"mode": "practice", "end_ms": 86399500, "inputs": [[0, "+hard_drop"]]}}"#,
    );
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[K::Enter]);
    rig.wait(1000.0);
    rig.assert_shows("Time is up");
    assert!(!rig.shows("Topped out"));
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::EndGame]);
    rig.assert_shows("Time is up");
}
