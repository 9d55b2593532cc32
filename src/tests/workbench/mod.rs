//! Practice's editor with each device, its light, and restarting with the same pieces.

mod setups;

use super::*;
use crate::geometry::Point;
use crate::input::InputDevice;
use crate::pages::workbench::editor_layout;
use crate::platform::PadButton as P;
use engine::rules::piece::Piece;

pub(super) fn at_training(mut rig: Rig) -> Rig {
    rig.choose(&[Text::Train]);
    rig
}

fn editing(memory: &Memory, entropy: u64) -> Rig {
    let mut rig = at_training(Rig::new(memory.clone(), entropy));
    rig.choose(&[Text::Workbench]);
    rig.take_in_screen();
    rig
}

pub(super) fn cell(rig: &Rig, x: usize, y: usize) -> Point {
    let (board, _) = editor_layout(&rig.app.context);
    board.cell_at(x as f32, y as f32).center()
}

/// Each letter is a piece, `G` is garbage and `x` the eraser.
pub(super) fn pick(rig: &mut Rig, letters: &str) {
    for letter in letters.chars() {
        let (_, palette) = editor_layout(&rig.app.context);
        let place = "IOTSZJLGx".find(letter).unwrap();
        rig.click(palette.grid_cell(9, 1, place).center());
    }
}

/// In one jump, with a finger if the player is using one.
pub(super) fn drag(rig: &mut Rig, from: (usize, usize), to: (usize, usize)) {
    let from = cell(rig, from.0, from.1);
    let to = cell(rig, to.0, to.1);
    for (phase, (x, y)) in [
        (PointerPhase::Down, from),
        (PointerPhase::Move, to),
        (PointerPhase::Up, to),
    ] {
        if rig.app.context.touch_scheme().is_some() {
            rig.finger(1, phase, (x, y));
        } else {
            rig.mouse(phase, (x, y));
        }
        rig.frame(16.0);
    }
}

fn press_pad(rig: &mut Rig, buttons: &[P]) {
    for &button in buttons {
        rig.tap_pad(button);
    }
}

fn rows(rig: &Rig) -> Vec<String> {
    rig.game().board().to_text()
}

fn pieces_in_sight(rig: &Rig) -> String {
    let falling = rig.game().active().map(|location| location.piece);
    let pieces = falling.into_iter().chain(rig.game().next_pieces());
    pieces.map(Piece::letter).collect()
}

#[test]
fn a_mouse_or_a_finger_paints_erases_mirrors_and_plays() {
    for (device, screen) in [
        (InputDevice::Mouse, screen(1280, 720, 1.0)),
        (InputDevice::Touch, screen(390, 844, 3.0)),
        (InputDevice::Touch, screen(568, 320, 2.0)),
    ] {
        let mut rig = editing(&Memory::default(), 7);
        rig.screen = screen;
        rig.set(|options| options.touch_offered = true);
        rig.app.context.devices.last_used = device;
        rig.frame(16.0);
        drag(&mut rig, (0, 0), (9, 0));
        rig.assert_shows("Full rows");
        drag(&mut rig, (0, 1), (7, 1));
        drag(&mut rig, (3, 1), (4, 1));
        pick(&mut rig, "S");
        drag(&mut rig, (0, 2), (0, 4));
        pick(&mut rig, "x");
        drag(&mut rig, (0, 4), (0, 4));
        rig.choose(&[Text::Queue]);
        pick(&mut rig, "SJTOx");
        rig.choose(&[Text::Hold]);
        pick(&mut rig, "L");
        rig.choose(&[Text::EditorMirror, Text::Play]);
        assert_eq!(rows(&rig), [".........Z", ".........Z", "..GGG..GGG"]);
        assert!(pieces_in_sight(&rig).starts_with("ZLT"));
        assert_eq!(rig.game().held_piece(), Some(Piece::J));

        rig.go_back();
        rig.choose(&[Text::Leave]);
        assert_eq!(rig.showing(), "Workbench");
        rig.go_back();
        rig.choose(&[Text::KeepEditing, Text::Play]);
        assert_eq!(rows(&rig).len(), 3);
    }
}

#[test]
fn the_keyboard_alone_paints_types_a_queue_and_plays() {
    let mut rig = editing(&Memory::default(), 7);
    rig.tap(&[K::Enter]);
    // A held Space and a held arrow draw a line.
    rig.key(K::Space, true);
    rig.key(K::Right, true);
    rig.wait(1500.0);
    rig.key(K::Space, false);
    rig.key(K::Right, false);
    rig.tap(&[K::Delete, K::Up, K::Left, K::Key3, K::Space, K::Escape]);
    assert_eq!(rig.showing(), "Workbench");
    rig.tap(&[K::Right, K::Down, K::Right, K::Enter]);
    rig.tap(&[K::S, K::I, K::O, K::Backspace, K::L]);
    rig.assert_shows("Queue · 3");
    rig.tap(&[K::Down, K::Down, K::Down, K::Right, K::Enter]);
    assert_eq!(rows(&rig), ["........T.", "GGGGGGGGG."]);
    assert!(pieces_in_sight(&rig).starts_with("SIL"));
}

#[test]
fn a_pad_alone_paints_fills_the_hold_names_saves_and_plays() {
    let mut rig = editing(&Memory::default(), 7);
    press_pad(
        &mut rig,
        &[P::South, P::South, P::Right, P::LeftBumper, P::South],
    );
    press_pad(&mut rig, &[P::Right, P::South, P::West, P::East]);
    // To the hold, and back up to the I.
    press_pad(&mut rig, &[P::Right, P::Down, P::South, P::Up, P::South]);
    press_pad(
        &mut rig,
        &[P::Down, P::Down, P::Down, P::Down, P::Right, P::South],
    );
    assert_eq!(rig.showing(), "Name this setup");
    rig.take_in_screen();
    press_pad(
        &mut rig,
        &[
            P::Up,
            P::Up,
            P::South,
            P::Right,
            P::South,
            P::South,
            P::West,
        ],
    );
    press_pad(&mut rig, &[P::Down, P::Down, P::South]);
    assert_eq!(rig.notice(), "Saved as Xy.");
    rig.take_in_screen();
    press_pad(&mut rig, &[P::Right, P::South]);
    assert_eq!(rows(&rig), ["GL........"]);
    assert_eq!(rig.game().held_piece(), Some(Piece::I));
}

#[test]
fn the_pause_edits_the_position_in_play_and_undo_takes_back_whole_strokes() {
    let mut rig =
        playing_from(r#"{"mode": "practice", "start": {"queue": "OTSZJLI", "hold": "I"}}"#);
    rig.tap(&[K::Space, K::Escape]);
    rig.choose(&[Text::EditPosition]);
    rig.take_in_screen();
    drag(&mut rig, (0, 0), (2, 0));
    drag(&mut rig, (9, 0), (9, 9));
    rig.choose(&[Text::EditorClear, Text::Undo, Text::Undo, Text::Play]);
    assert_eq!(rows(&rig), ["....OO....", "GGG.OO...."]);
    assert_eq!(pieces_in_sight(&rig), "TSZJLI");
    assert_eq!(rig.game().held_piece(), Some(Piece::I));

    rig.go_back();
    rig.choose(&[Text::Leave]);
    rig.go_back();
    rig.choose(&[Text::Leave, Text::Resume]);
    assert_eq!(rows(&rig), ["....OO....", "....OO...."]);
}

fn press_with_ctrl(rig: &mut Rig, code: K, shift: bool) {
    for down in [true, false] {
        rig.send(RawInput::Key {
            code,
            down,
            ctrl: true,
            shift,
        });
    }
    rig.frame(16.0);
}

/// The board as Play would start with it.
fn painted_rows(rig: &mut Rig) -> Vec<String> {
    rig.choose(&[Text::Play]);
    let painted = rows(rig);
    rig.go_back();
    rig.choose(&[Text::Leave]);
    rig.take_in_screen();
    painted
}

#[test]
fn either_shortcut_redoes_what_was_undone_until_something_new_is_painted() {
    let mut rig = editing(&Memory::default(), 7);
    for x in 0..3 {
        drag(&mut rig, (x, 0), (x, 0));
    }
    for _ in 0..3 {
        press_with_ctrl(&mut rig, K::Z, false);
    }
    press_with_ctrl(&mut rig, K::Z, true);
    assert_eq!(painted_rows(&mut rig), ["G........."]);
    press_with_ctrl(&mut rig, K::Y, false);
    assert_eq!(painted_rows(&mut rig), ["GG........"]);

    drag(&mut rig, (9, 0), (9, 0));
    press_with_ctrl(&mut rig, K::Y, false);
    assert_eq!(painted_rows(&mut rig), ["GG.......G"]);
    press_with_ctrl(&mut rig, K::Z, false);
    press_with_ctrl(&mut rig, K::Z, false);
    assert_eq!(painted_rows(&mut rig), ["G........."]);
}

#[test]
fn a_finger_undoes_and_redoes_on_a_phone() {
    let mut rig = editing(&Memory::default(), 7);
    rig.screen = screen(390, 844, 1.0);
    rig.set(|options| options.touch_offered = true);
    rig.app.context.devices.last_used = InputDevice::Touch;
    drag(&mut rig, (0, 0), (2, 0));
    // Undo and Redo have only icons here, and stand over these two.
    let [undo, redo] = ["Mirror", "Clear"].map(|words| {
        let (x, y) = rig.place_of(words).unwrap().center();
        (x, y - 48.0)
    });
    rig.click(undo);
    assert_eq!(painted_rows(&mut rig), [""; 0]);
    rig.click(redo);
    assert_eq!(painted_rows(&mut rig), ["GGG......."]);
}

#[test]
fn a_shared_link_or_fumen_opens_as_that_position() {
    for button in [Text::CopyLink, Text::CopyFumen] {
        let mut rig = editing(&Memory::default(), 7);
        rig.app.context.system.page_url = Some("https://example.org/play/".into());
        drag(&mut rig, (1, 0), (8, 0));
        rig.choose(&[Text::Queue]);
        pick(&mut rig, "TTTOOI");
        rig.choose(&[button]);
        let Some(Request::Copy(shared)) = rig.requests.pop() else {
            panic!("nothing was copied");
        };
        assert_eq!(
            shared.starts_with("https://example.org/play/#"),
            button == Text::CopyLink
        );
        // A browser hands over only the fragment.
        for text in [&shared, shared.rsplit('#').next().unwrap()] {
            let mut friend = Rig::new(Memory::default(), 8);
            friend.paste(text);
            assert_eq!(friend.match_state().setup().mode, Mode::Practice);
            assert_eq!(rows(&friend), [".GGGGGGGG."]);
            assert_eq!(pieces_in_sight(&friend), "TTTOOI");
        }
    }
}

#[test]
fn a_restart_with_the_same_pieces_deals_them_again_each_time() {
    let mut rig = playing(Mode::Practice, &Memory::default());
    let mut deals = Vec::new();
    for _ in 0..3 {
        assert_eq!(rig.game().pieces(), 0);
        let mut dealt = pieces_in_sight(&rig);
        for _ in 0..6 {
            rig.take_in_screen();
            rig.tap(&[K::Space]);
        }
        dealt += &pieces_in_sight(&rig);
        deals.push(dealt);
        rig.go_back();
        rig.choose(&[Text::SamePiecesAgain]);
    }
    assert_eq!(deals[0], deals[1]);
    assert_eq!(deals[0], deals[2]);
}

#[track_caller]
fn assert_light_settles_on(rig: &mut Rig, words: &str) {
    rig.frame(16.0);
    for _ in 0..500 {
        if rig.shows("Thinking") {
            rig.frame(16.0);
        }
    }
    let said = rig.texts().join(" ");
    assert!(said.contains(words), "{said}");
}

#[test]
fn the_light_follows_each_lock_and_undo_and_says_which_pieces_it_counts_on() {
    let start = r#"{"queue": "OOOOOOOOOOOOOOOOOO", "board": ["GGGGGG....", "GGGGGG...."]}"#;
    let mut rig = playing_from(&format!(r#"{{"mode": "practice", "start": {start}}}"#));
    assert_light_settles_on(&mut rig, "Yes In 2, all in sight");
    // On top of the stack, the O leaves six more to play, and a held one would be the seventh.
    rig.tap(&[K::Space]);
    assert_light_settles_on(&mut rig, "Yes In 6, all in sight");
    rig.set(|options| options.previews = 2);
    assert_light_settles_on(&mut rig, "Yes In 6, some unseen");
    rig.take_in_screen();
    rig.tap(&[K::Left, K::Space]);
    assert_light_settles_on(&mut rig, "No Not within 6 rows");
    rig.tap(&[K::Backspace, K::Backspace]);
    assert_light_settles_on(&mut rig, "Yes In 2, all in sight");
}
