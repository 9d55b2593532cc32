//! Keyboards of other countries, and rebinding.

use super::*;
use crate::input::bindings::{Bindings, Command, KeySet};
use crate::input::key_labels::is_latin;
use crate::input::keys::Key;
use crate::platform::PadButton;
use engine::game::button::Button;

const HARD_DROP: Command = Command::Button(Button::HardDrop);

fn on_keys_page(memory: &Memory) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Settings, Text::Keys]);
    rig
}

fn use_layout(rig: &mut Rig, symbols: &[(K, char)]) {
    for &(code, symbol) in symbols {
        rig.send(RawInput::KeySymbol { code, symbol });
    }
    rig.frame(16.0);
}

fn read_and_press(rig: &mut Rig, code: K) {
    rig.take_in_screen();
    rig.tap(&[code]);
}

fn read_and_press_pad(rig: &mut Rig, button: PadButton) {
    rig.take_in_screen();
    rig.tap_pad(button);
}

fn bindings(rig: &Rig) -> &Bindings {
    &rig.app.context.store.settings().bindings
}

fn label(rig: &Rig, code: K) -> String {
    rig.app.context.key_name(Key::Board(code)).to_string()
}

/// All that the screen says, with wrapped lines joined.
#[track_caller]
fn assert_says(rig: &Rig, words: &str) {
    let said = rig.texts().join(" ");
    assert!(said.contains(words), "no {words:?} in {said:?}");
}

#[test]
fn labels_follow_the_layout_as_it_changes() {
    let mut rig = on_keys_page(&Memory::default());
    use_layout(&mut rig, &[(K::A, 'q'), (K::M, ','), (K::Space, ' ')]);
    assert_says(&rig, "Move left Q");
    assert_eq!(label(&rig, K::M), "Comma");
    assert_eq!(label(&rig, K::Space), "Space");

    use_layout(&mut rig, &[(K::A, 'ф'), (K::M, 'ь'), (K::Slash, '.')]);
    assert_says(&rig, "Move left A");
    assert_eq!(label(&rig, K::M), "M");
    assert_eq!(label(&rig, K::Slash), "/");

    use_layout(&mut rig, &[(K::A, 'a'), (K::Minus, 'ß'), (K::I, 'ı')]);
    assert_eq!(label(&rig, K::Minus), "ß");
    assert_eq!(label(&rig, K::I), "ı");
}

#[test]
fn the_font_has_every_symbol_that_a_label_may_use() {
    let rig = Rig::new(Memory::default(), 7);
    for symbol in ('\0'..='\u{ffff}').filter(|&symbol| is_latin(symbol)) {
        assert!(rig.app.canvas.atlas.has_glyph(symbol), "{symbol}");
    }
}

#[test]
fn a_german_letter_can_be_bound_and_plays_after_a_restart() {
    let memory = Memory::default();
    let mut rig = on_keys_page(&memory);
    use_layout(&mut rig, &[(K::Semicolon, 'ö')]);
    rig.choose(&[Text::HardDrop]);
    read_and_press(&mut rig, K::Semicolon);
    assert_says(&rig, "Hard drop Space Ö");

    let mut rig = playing(Mode::Sprint, &memory);
    rig.tap(&[K::Semicolon]);
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn moving_a_last_key_warns_first_and_marks_the_list_until_it_is_mended() {
    let mut rig = on_keys_page(&Memory::default());
    rig.choose(&[Text::Hold]);
    read_and_press(&mut rig, K::Space);
    assert_says(&rig, "\"Hard drop\" would have no key.");
    rig.tap(&[K::Space]);
    assert_eq!(*bindings(&rig), Bindings::default(), "a double tap");
    read_and_press(&mut rig, K::Space);
    rig.assert_shows("No key");

    rig.choose(&[Text::HardDrop]);
    read_and_press(&mut rig, K::V);
    assert_eq!(rig.showing(), "Keys and pad");
    assert!(!rig.shows("No key"));
}

#[test]
fn a_last_pad_button_warns_whether_it_is_moved_or_removed() {
    for command in [Text::Hold, Text::HardDrop] {
        let mut rig = on_keys_page(&Memory::default());
        rig.choose(&[command]);
        read_and_press_pad(&mut rig, PadButton::Up);
        assert_says(&rig, "\"Hard drop\" would have no pad button.");
        assert_eq!(*bindings(&rig), Bindings::default());
        read_and_press_pad(&mut rig, PadButton::Up);
        rig.assert_shows("No pad button");
    }
}

#[test]
fn removing_a_spare_key_is_at_once_and_the_last_one_can_be_backed_out_of() {
    let mut rig = on_keys_page(&Memory::default());
    rig.choose(&[Text::SoftDrop]);
    read_and_press(&mut rig, K::S);
    assert_eq!(rig.showing(), "Keys and pad");
    let with_one_key = bindings(&rig).clone();

    rig.choose(&[Text::SoftDrop]);
    read_and_press(&mut rig, K::Down);
    assert_says(&rig, "Press Down again to remove it.");
    read_and_press(&mut rig, K::Escape);
    assert_eq!(*bindings(&rig), with_one_key);
}

#[test]
fn a_reset_that_takes_another_commands_last_key_asks_first() {
    let memory = Memory::default();
    let swapped = r#"{"keys": {"solo": {"hold": ["Space"], "hard_drop": ["C"]}}}"#;
    memory.put("settings.json", swapped);
    let mut rig = on_keys_page(&memory);
    let before = bindings(&rig).clone();
    rig.take_in_screen();
    rig.tap(&[K::Right, K::Down, K::Down, K::Down, K::Delete]);
    assert_says(&rig, "\"Hold\" would have no key.");
    read_and_press(&mut rig, K::Enter);
    assert_eq!(*bindings(&rig), before);

    read_and_press(&mut rig, K::Delete);
    rig.choose(&[Text::ResetAnyway]);
    assert!(bindings(&rig).is_default(KeySet::Solo, HARD_DROP));
    rig.assert_shows("No key");
    rig.choose(&[Text::ResetAll]);
    assert_eq!(*bindings(&rig), Bindings::default());
}

#[test]
fn taking_the_other_players_last_key_names_that_player() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true}"#);
    let mut rig = Rig::new(memory, 7);
    rig.choose(&[Text::Modes, Text::Rivals, Text::LeftPlayerKeys, Text::Hold]);
    read_and_press(&mut rig, K::Enter);
    assert_says(&rig, "Player 2 would have no key for \"Hard drop\".");
    read_and_press(&mut rig, K::Enter);
    read_and_press(&mut rig, K::Escape);
    rig.choose(&[Text::RightPlayerKeys]);
    rig.assert_shows("No key");

    rig.choose(&[Text::HardDrop]);
    read_and_press(&mut rig, K::V);
    assert!(!rig.shows("No "), "two players need no pad buttons");
}
