//! The finesse drill and the drills of setups, played from what they show.

use super::workbench::at_training;
use super::*;
use crate::input::InputDevice;
use crate::navigation::{DrillKind, DrilledSetup, GameSource, Step};
use crate::ui::theme::{self, Color};
use crate::view::layout::{Layout, LayoutNeeds};
use crate::view::well::WellGrid;
use engine::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use engine::game::button::Button;
use engine::game::setup::Start;
use engine::learn::course::{resting_places, Course};
use engine::learn::plan::Plan;
use engine::review::finesse::fewest_keys;
use engine::review::openers::Opener;
use engine::rules::piece::Location;
use engine::rules::randomizer::Dice;
use engine::rules::rotation::Rotation;
use engine::rules::scoring::Spin;

pub(super) fn start_drill(rig: &mut Rig, kind: DrillKind) {
    rig.set(|options| {
        options.handling.soft_drop_factor = 0;
        options.handling.drop_guard_ms = 0;
    });
    rig.follow(Step::side_trip(GameSource::Drill(kind)));
    rig.take_in_screen();
}

pub(super) fn start_opener(rig: &mut Rig, opener: Opener) {
    let plans = Plan::of_opener(opener);
    let first_deal = Course::deal(&plans, Rotation::SRS, &mut Dice::new(0)).unwrap();
    let setup = DrilledSetup {
        id: opener.name().into(),
        plans,
        first_deal,
    };
    start_drill(rig, DrillKind::Setup(setup.into()));
}

pub(super) fn layout(rig: &Rig) -> Layout {
    let needs = LayoutNeeds {
        tools: true,
        touch_buttons: rig.app.context.touch_scheme().is_some(),
        ..LayoutNeeds::default()
    };
    Layout::new(rig.screen, needs)
}

/// The falling piece's place whose cells are shaded or rimmed in this colour.
fn marked_place(rig: &Rig, color: Color) -> Option<Location> {
    let grid = WellGrid::of(&layout(rig).fields[0]);
    let is_marked = |(x, y): (i8, i8)| {
        let cell = grid.cell_at(x.into(), y.into());
        rig.app.canvas.vertices.chunks(4).any(|quad| {
            let middle = (quad[0].position + quad[2].position) / 2.0;
            quad[0].color == color.0 && cell.contains((middle.x, middle.y))
        })
    };
    let piece = rig.game().active()?.piece;
    let places = resting_places(rig.game().board(), piece, 20);
    places
        .into_iter()
        .find(|place| place.cells().all(is_marked))
}

fn press(rig: &mut Rig, button: Button, held_ms: f64) {
    if let Some(buttons) = layout(rig).touch_buttons {
        let (_, area) = buttons.into_iter().find(|&(own, _)| own == button).unwrap();
        rig.finger(1, PointerPhase::Down, area.center());
        rig.frame(held_ms);
        rig.finger(1, PointerPhase::Up, area.center());
    } else {
        let key = match button {
            Button::Left => K::Left,
            Button::Right => K::Right,
            Button::Cw => K::Up,
            Button::Ccw => K::Z,
            Button::SoftDrop => K::Down,
            Button::Hold => K::C,
            _ => K::Space,
        };
        rig.key(key, true);
        rig.frame(held_ms);
        rig.key(key, false);
    }
    rig.frame(1.0);
}

pub(super) fn play_keys(rig: &mut Rig, keys: &[RouteStep]) {
    for &key in keys {
        let is_held = matches!(key, RouteStep::FarLeft | RouteStep::FarRight);
        press(rig, key.button(), if is_held { 800.0 } else { 16.0 });
    }
    press(rig, Button::HardDrop, 16.0);
}

fn finesse_target(rig: &Rig) -> Location {
    marked_place(rig, theme::WHITE).expect("an outline")
}

pub(super) fn play_finesse_target(rig: &mut Rig) {
    let game = rig.game();
    let keys = fewest_keys(game.board(), *game.handling(), finesse_target(rig));
    play_keys(rig, &keys.unwrap());
}

/// Asks for a hint, by key or by touch, and plays it.
pub(super) fn play_opener_piece(rig: &mut Rig) {
    if rig.app.context.touch_scheme().is_some() {
        let hint = layout(rig).tools[2].center();
        rig.finger(1, PointerPhase::Down, hint);
        rig.finger(1, PointerPhase::Up, hint);
    } else {
        rig.tap(&[K::H]);
    }
    for _ in 0..1000 {
        rig.frame(1.0);
        if rig.shows("Hold first") || marked_place(rig, theme::GOLD).is_some() {
            break;
        }
    }
    if rig.shows("Hold first") {
        press(rig, Button::Hold, 16.0);
    }
    let target = marked_place(rig, theme::GOLD).expect("a hint");
    let start = Pose::new(rig.game().active().unwrap());
    let dexterity = Dexterity::unhurried(RouteStep::TAPS);
    let routes = Routes::explore(rig.game().board(), start, dexterity);
    let spins = [Spin::Full, Spin::Mini, Spin::None];
    let keys = spins.iter().find_map(|&spin| routes.keys_to(target, spin));
    play_keys(rig, &keys.unwrap());
}

fn finish_opener(rig: &mut Rig) {
    for _ in 0..15 {
        play_opener_piece(rig);
        if rig.shows("Built!") {
            return;
        }
    }
    panic!("not built: {:?}", rig.texts());
}

fn wait_for_next_bag(rig: &mut Rig) {
    rig.frame(900.0);
    rig.frame(900.0);
    rig.frame(16.0);
    assert_eq!(rig.game().board().height(), 0);
}

#[test]
fn the_finesse_drill_repeats_a_place_until_it_is_right_and_keeps_the_best_streak() {
    let memory = Memory::default();
    let mut rig = at_training(Rig::new(memory.clone(), 7));
    rig.choose(&[Text::DrillFinesse]);
    rig.take_in_screen();
    play_finesse_target(&mut rig);
    play_finesse_target(&mut rig);
    rig.assert_shows("2 / 2");

    let target = finesse_target(&rig);
    rig.tap(&[K::C, K::Left, K::Right, K::Backspace]);
    play_finesse_target(&mut rig);
    rig.assert_shows("Extra presses");
    assert_eq!(finesse_target(&rig), target);
    let wrong_way = if target.x < 4 {
        RouteStep::FarRight
    } else {
        RouteStep::FarLeft
    };
    play_keys(&mut rig, &[wrong_way]);
    rig.assert_shows("Wrong place");
    assert_eq!(finesse_target(&rig), target);
    play_finesse_target(&mut rig);
    rig.assert_shows("2 / 3");
    assert_ne!(finesse_target(&rig), target);

    rig.go_back();
    assert_eq!(rig.showing(), "Train");
    let reopened = Rig::new(memory.clone(), 8);
    assert_eq!(reopened.app.context.store.best_streak("finesse"), 2);
    assert_eq!(memory.text("current"), "");
}

#[test]
fn the_finesse_drill_deals_all_162_places_and_gives_a_gesture_player_buttons() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(390, 844, 1.0);
    rig.set(|options| options.touch_offered = true);
    rig.app.context.devices.last_used = InputDevice::Touch;
    start_drill(&mut rig, DrillKind::Finesse);
    let mut targets = std::collections::HashSet::new();
    for _ in 0..162 {
        targets.insert(finesse_target(&rig));
        play_finesse_target(&mut rig);
    }
    assert_eq!(targets.len(), 162);
    rig.assert_shows("162 / 162");
}

#[test]
fn every_opener_is_built_by_its_hints_bag_after_bag() {
    for opener in Opener::all() {
        let mut rig = Rig::new(Memory::default(), 7);
        start_opener(&mut rig, opener);
        for round in 1..=3 {
            finish_opener(&mut rig);
            let has_spun = rig.game().lines() >= 2;
            let name = opener.name();
            assert_eq!(has_spun, name != "Perfect-clear opener", "{name}");
            rig.assert_shows(&format!("{round} / {round}"));
            wait_for_next_bag(&mut rig);
        }
    }
}

#[test]
fn a_piece_off_the_shape_is_taken_back_and_spoils_only_its_round() {
    let mut rig = at_training(Rig::new(Memory::default(), 7));
    rig.set(|options| options.handling.soft_drop_factor = 0);
    rig.choose(&[Text::TrainOpeners, Text::OpenerOfOneBag]);
    rig.take_in_screen();
    play_opener_piece(&mut rig);
    let board = rig.game().board().clone();
    for _ in 0..2 {
        rig.take_in_screen();
        play_keys(&mut rig, &[RouteStep::Cw, RouteStep::Left]);
        rig.assert_shows("Off the shape");
        rig.assert_shows("0 / 1");
        assert_eq!(rig.game().board(), &board);
    }
    // The warning gives way to the trainer's advice.
    rig.wait(2000.0);
    finish_opener(&mut rig);
    rig.tap(&[K::Space, K::Backspace]);
    rig.assert_shows("0 / 1");
    wait_for_next_bag(&mut rig);
    finish_opener(&mut rig);
    rig.assert_shows("1 / 2");
    rig.go_back();
    rig.assert_shows("Best: 1 in a row");
}

#[test]
fn a_hold_that_would_block_the_shape_is_taken_back_at_no_cost() {
    let mut rig = Rig::new(Memory::default(), 7);
    start_opener(&mut rig, Opener::all().nth(1).unwrap());
    let mut refused = 0;
    while !rig.shows("Built!") {
        rig.tap(&[K::C]);
        if rig.shows("Not in that order") {
            refused += 1;
            assert!(rig.game().can_hold());
        }
        play_opener_piece(&mut rig);
    }
    assert!(refused > 0);
    rig.assert_shows("1 / 1");
}

#[test]
fn two_slips_in_one_frame_are_both_taken_back() {
    let mut rig = Rig::new(Memory::default(), 7);
    // Its shape has no place for a piece that is dropped as it appears.
    let opener = Opener::all().find(|opener| opener.name() == "Stray Cannon");
    start_opener(&mut rig, opener.unwrap());
    rig.key(K::Space, true);
    rig.send(RawInput::Pad {
        pad: 0,
        button: crate::platform::PadButton::Up,
        down: true,
    });
    rig.frame(16.0);
    assert_eq!(rig.game().pieces(), 0);
    rig.assert_shows("0 / 1");
}

fn fumen_of(rows: &[&str]) -> String {
    engine::formats::fumen::encode(&Start::from_text(rows, "", "").unwrap()).unwrap()
}

pub(super) fn drilling_a_pasted(rows: &[&str], is_by_touch: bool) -> Rig {
    let mut rig = at_training(Rig::new(Memory::default(), 7));
    rig.set(|options| options.handling.soft_drop_factor = 0);
    rig.choose(&[Text::TrainOpeners]);
    rig.paste(&format!("Try this: {}", fumen_of(rows)));
    if is_by_touch {
        use_touch_buttons(&mut rig);
    }
    rig.take_in_screen();
    rig
}

pub(super) fn use_touch_buttons(rig: &mut Rig) {
    rig.screen = screen(390, 844, 1.0);
    rig.set(|options| {
        options.touch_offered = true;
        options.touch_scheme = crate::settings::TouchScheme::Buttons;
    });
    rig.app.context.devices.last_used = InputDevice::Touch;
}

pub(super) const THREE_ON_GREY: [&str; 3] = ["LLL.......", "LOO.....SS", "GOOGGG.SSG"];

#[test]
fn a_pasted_setup_is_dealt_again_and_again_and_its_outlines_fade_until_a_slip() {
    for is_by_touch in [false, true] {
        let rows = THREE_ON_GREY;
        let mut rig = drilling_a_pasted(&rows, is_by_touch);
        for round in 0..5 {
            assert_eq!(rig.game().board().to_text(), ["G..GGG...G"]);
            if !rig.shows("Hold first") {
                assert_eq!(marked_place(&rig, theme::WHITE).is_some(), round < 2);
            }
            assert_eq!(rig.shows("Now from memory"), round == 4);
            finish_opener(&mut rig);
            assert_eq!(rig.game().board().to_text(), rows);
            rig.wait(1900.0);
        }
        rig.assert_shows("5 / 5");
        play_keys(&mut rig, &[RouteStep::Cw]);
        rig.wait(2000.0);
        assert!(!rig.shows("Now from memory"));
    }
}

#[test]
fn a_pasted_shape_that_is_no_whole_pieces_or_cannot_be_reached_says_so() {
    let rig = drilling_a_pasted(&["TTT......."], false);
    assert!(
        rig.notice().contains("no shape to drill"),
        "{}",
        rig.notice()
    );
    let rig = drilling_a_pasted(&["IIII......", "..........", "GG........"], false);
    assert!(
        rig.notice().contains("No order of pieces"),
        "{}",
        rig.notice()
    );
    assert_eq!(rig.showing(), "Openers and setups");
}

#[test]
fn a_fumen_of_several_pages_is_drilled_to_its_last_board() {
    let pages = "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATzBN?EuoBAA1wBPtBTkBAAA";
    let last_board = engine::formats::fumen::decode(pages)
        .unwrap()
        .remove(4)
        .board;
    let mut rig = at_training(Rig::new(Memory::default(), 7));
    rig.set(|options| options.handling.soft_drop_factor = 0);
    rig.paste(pages);
    rig.choose(&[Text::DrillHabit]);
    rig.take_in_screen();
    finish_opener(&mut rig);
    assert_eq!(rig.game().board().to_text(), last_board.to_text());
}
