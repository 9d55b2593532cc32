use super::*;
use crate::app::settings::TouchScheme;
use crate::app::view::layout::{Layout, LayoutNeeds};
use crate::game::button::Button;

const MIDDLE: (f32, f32) = (200.0, 300.0);

/// O pieces on a phone whose cells are 30 px.
fn by_touch(scheme: TouchScheme, handling: &str) -> Rig {
    let mut rig = playing_from(&format!(
        r#"{{"mode": "sprint", "handling": {handling}, "start": {{"queue": "OTTT"}}}}"#
    ));
    rig.screen = screen(424, 900, 1.0);
    rig.set(|options| (options.touch_offered, options.touch_scheme) = (true, scheme));
    assert_eq!(
        Layout::new(rig.screen, LayoutNeeds::default()).fields[0].cell,
        30.0
    );
    rig
}

/// Moves a finger along a path, which gives its offset from the middle for each share of the time.
fn drag(rig: &mut Rig, ms: f64, steps: u32, path: impl Fn(f32) -> (f32, f32)) {
    for step in 1..=steps {
        rig.frame(ms / f64::from(steps));
        let (x, y) = path(step as f32 / steps as f32);
        rig.finger(1, PointerPhase::Move, (MIDDLE.0 + x, MIDDLE.1 + y));
    }
    rig.frame(1.0);
}

fn button(rig: &Rig, wanted: Button) -> (f32, f32) {
    let buttons = Layout::new(
        rig.screen,
        LayoutNeeds {
            touch_buttons: true,
            ..LayoutNeeds::default()
        },
    )
    .touch_buttons
    .unwrap();
    buttons
        .into_iter()
        .find(|&(button, _)| button == wanted)
        .unwrap()
        .1
        .center()
}

#[test]
fn a_slanting_flick_drops_in_the_original_columns_and_spares_the_next_piece() {
    let paths: [fn(f32) -> (f32, f32); 3] = [
        |t| (35.0 * t, 240.0 * t),
        |t| (35.0 * t * t * t, 240.0 * t),
        |t| (35.0 * (t * 3.0).min(1.0), 240.0 * t * t),
    ];
    for (path, steps) in paths
        .into_iter()
        .flat_map(|path| [1, 2, 6, 24].map(|steps| (path, steps)))
    {
        let mut rig = by_touch(TouchScheme::Gestures, "{}");
        rig.finger(1, PointerPhase::Down, MIDDLE);
        drag(&mut rig, 100.0, steps, path);
        drag(&mut rig, 300.0, 10, |t| {
            (35.0 + 120.0 * t, 240.0 + 300.0 * t)
        });
        rig.finger(1, PointerPhase::Up, (355.0, 840.0));
        rig.frame(16.0);
        assert_eq!(
            (
                rig.game().pieces(),
                rig.game().last_lock().unwrap().location.x
            ),
            (1, 4),
            "{steps} steps"
        );
        assert_eq!(
            (corner(rig.game()), rig.game().active().unwrap().facing),
            ((3, 19), 0)
        );
    }
}

#[test]
fn a_slow_drag_down_never_hard_drops_and_stops_at_the_lock() {
    for (handling, steps) in [("{}", 60), ("{}", 4), (r#"{"soft_drop_factor": 0}"#, 60)] {
        let mut rig = by_touch(TouchScheme::Gestures, handling);
        rig.finger(1, PointerPhase::Down, MIDDLE);
        drag(&mut rig, 1000.0, steps, |t| (0.0, 400.0 * t));
        while rig.game().pieces() == 0 {
            rig.frame(16.0);
        }
        rig.finger(1, PointerPhase::Up, (200.0, 700.0));
        rig.frame(16.0);
        assert_eq!(
            (
                rig.game().pieces(),
                rig.game().score(),
                corner(rig.game()).1
            ),
            (1, 19, 19)
        );
    }
}

#[test]
fn the_piece_follows_a_sideways_drag_cell_by_cell() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 200.0, 10, |t| (95.0 * t, 20.0 * t));
    assert_eq!(corner(rig.game()), (7, 19));
    drag(&mut rig, 200.0, 10, |t| (95.0 - 160.0 * t, 20.0));
    assert_eq!(corner(rig.game()), (2, 19));
    rig.set(|options| options.touch_sensitivity = 200);
    drag(&mut rig, 100.0, 5, |t| (-65.0 + 66.0 * t, 20.0));
    assert_eq!(corner(rig.game()), (6, 19));
}

#[test]
fn a_swipe_up_holds_and_a_tap_turns_by_its_side() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 120.0, 6, |t| (0.0, -150.0 * t));
    assert!(rig.game().held_piece().is_some());
    for (x, end, facing) in [
        (330.0, PointerPhase::Up, 1),
        (330.0, PointerPhase::Cancel, 1),
        (90.0, PointerPhase::Up, 0),
        (90.0, PointerPhase::Up, 3),
    ] {
        rig.finger(2, PointerPhase::Down, (x, 500.0));
        rig.finger(2, end, (x + 4.0, 503.0));
        rig.frame(16.0);
        assert_eq!(rig.game().active().unwrap().facing, facing);
    }
}

#[test]
fn a_thumb_slides_between_buttons_and_a_cancelled_touch_releases_its_own() {
    let mut rig = by_touch(TouchScheme::Buttons, "{}");
    let held = |rig: &mut Rig| {
        rig.frame(16.0);
        rig.game().held_buttons().buttons().collect::<Vec<_>>()
    };
    rig.finger(1, PointerPhase::Down, button(&rig, Button::Left));
    rig.finger(2, PointerPhase::Down, button(&rig, Button::Cw));
    assert_eq!(held(&mut rig), [Button::Left, Button::Cw]);
    rig.finger(1, PointerPhase::Move, button(&rig, Button::Right));
    assert_eq!(held(&mut rig), [Button::Right, Button::Cw]);
    rig.finger(1, PointerPhase::Cancel, button(&rig, Button::Right));
    assert_eq!(held(&mut rig), [Button::Cw]);
    rig.tap(&[K::Left]);
    rig.finger(2, PointerPhase::Up, button(&rig, Button::Cw));
    assert_eq!(
        held(&mut rig),
        [],
        "a key hides the buttons, but the finger still lets go"
    );
}

#[test]
fn the_first_touch_offers_the_schemes_once_and_back_pauses_goes_back_and_leaves() {
    let mut rig = Rig::new(Memory::default(), 7);
    [PointerPhase::Down, PointerPhase::Up]
        .into_iter()
        .for_each(|phase| rig.finger(1, phase, (30.0, 300.0)));
    rig.frame(16.0);
    assert_eq!(rig.showing(), "Touch controls");
    choose!(rig, Action::ChooseButtons(true));
    rig.wait(COUNTDOWN_MS + 100.0);
    assert_eq!(
        (rig.showing(), rig.app.context.touch_scheme()),
        ("Playing", Some(TouchScheme::Buttons))
    );
    rig.tap(&[K::Back]);
    choose!(rig, Action::OpenSettings);
    rig.tap(&[K::Back]);
    assert_eq!(rig.showing(), "Paused");
    rig.tap(&[K::Back]);
    assert_eq!(rig.showing(), "Stackwell");
    rig.tap(&[K::Back]);
    assert!(rig.requests.contains(&Request::Quit) && rig.app.context.store.unfinished().is_some());
}
