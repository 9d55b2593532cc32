use super::*;
use crate::app::input::bindings::{Binding, Command, KeySet};
use crate::app::input::keys::Key;
use crate::game::button::Button;
use crate::replay::summary::summary;
use crate::rules::piece::Piece;

fn practice() -> Rig {
    playing_from(
        r#"{"mode": "practice", "handling": {"drop_guard_ms": 0}, "start": {"queue": "OTSZJL", "board": ["GGGG..GGGG"]}}"#,
    )
}

fn position(rig: &Rig) -> Vec<String> {
    ["board", "hold", "next", "score", "active", "outcome"]
        .map(|key| summary(rig.match_state())[key].to_string())
        .into()
}

fn with_ctrl(rig: &mut Rig, code: K) {
    [true, false].into_iter().for_each(|down| {
        rig.send(RawInput::Key {
            code,
            down,
            ctrl: true,
            shift: false,
        })
    });
    rig.frame(16.0);
}

#[test]
fn undo_and_redo_walk_the_whole_game_and_take_back_a_top_out() {
    let mut rig = practice();
    let mut positions = vec![position(&rig)];
    while rig.game().active().is_some() {
        rig.tap(if positions.len() % 3 == 0 {
            &[K::C, K::Up, K::Space]
        } else {
            &[K::Space]
        });
        positions.push(position(&rig));
    }
    assert!(rig.texts().contains(&"Topped out"));
    for expected in positions.iter().rev().skip(1) {
        rig.tap(&[K::Backspace]);
        assert_eq!(&position(&rig), expected);
    }
    for expected in &positions[1..] {
        with_ctrl(&mut rig, K::Y);
        assert_eq!(&position(&rig), expected);
    }
}

#[test]
fn undo_after_a_hold_restores_the_held_piece() {
    let mut rig = practice();
    rig.tap(&[K::C, K::Space, K::C]);
    assert_eq!(rig.game().held_piece(), Some(Piece::S));
    rig.tap(&[K::Backspace]);
    assert_eq!(
        (
            rig.game().held_piece(),
            rig.game().pieces(),
            rig.game().can_hold()
        ),
        (Some(Piece::O), 1, true)
    );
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
    with_ctrl(&mut rig, K::Z);
    rig.wait(100.0);
    assert_eq!(rig.game().pieces(), 2);
}

#[test]
fn a_fault_shows_as_it_happens_and_a_hint_on_request() {
    let mut rig = practice();
    rig.tap(&[K::Left, K::Right, K::Space]);
    assert!(
        rig.texts().contains(&"Extra presses: 2"),
        "{:?}",
        rig.texts()
    );
    rig.tap(&[K::H]);
    rig.wait(3000.0);
    assert!(
        !rig.texts().contains(&"Extra presses: 2"),
        "the hint takes its place"
    );
}

#[test]
fn a_copied_fumen_pastes_back_and_the_game_under_it_waits() {
    let mut rig = practice();
    rig.tap(&[K::C, K::Left, K::Space]);
    let before = position(&rig);
    with_ctrl(&mut rig, K::C);
    let Some(Request::Copy(fumen)) = rig.requests.pop() else {
        panic!("nothing was copied")
    };
    rig.send(RawInput::Text(format!("https://example.org/?{fumen}\n")));
    rig.frame(16.0);
    assert_eq!(
        (&position(&rig)[..3], rig.game().pieces()),
        (&before[..3], 0)
    );
    rig.tap(&[K::Escape]);
    choose!(rig, Action::Leave);
    assert_eq!((rig.showing(), position(&rig)), ("Paused", before));
    rig.send(RawInput::Text("hello".into()));
    rig.frame(16.0);
    rig.wait(3000.0);
    assert!(rig.notice().contains("not a replay"), "{}", rig.notice());
}

#[test]
fn a_game_leads_to_its_review_and_a_retry_is_graded() {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    rig.top_out();
    choose!(rig, Action::OpenReview);
    rig.wait_for("Review");
    assert!(
        rig.texts().contains(&"Better") || rig.texts().contains(&"Better (hold)"),
        "{:?}",
        rig.texts()
    );
    choose!(rig, Action::Retry);
    assert_eq!(rig.match_state().setup().mode, Mode::Practice);
    rig.tap(&[K::Left, K::Left, K::Left, K::Space]);
    rig.wait(4000.0);
    assert!(
        rig.texts().iter().any(|text| text.starts_with("New try: ")),
        "{:?}",
        rig.texts()
    );
    rig.tap(&[K::Escape]);
    assert_eq!(
        (rig.showing(), rig.app.context.store.records().0.len()),
        ("Results", 1)
    );
}

#[test]
fn a_mode_without_a_review_says_why() {
    let mut rig = playing(Mode::Cascade, &Memory::default());
    rig.top_out();
    choose!(rig, Action::OpenReview);
    assert!(rig.notice().contains("cascades"));
}
