//! The keys and pad buttons that can be bound, with their names in files and on screen.

use crate::app::language::{label, Label, Language, Text};
use crate::app::platform::{KeyCode, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Board(KeyCode),
    Pad(PadButton),
}

/// Every bindable key, and the same keys' names in one string.
macro_rules! bindable {
    ($($code:ident)*; $($button:ident)*) => {
        const KEYS: &[Key] = &[$(Key::Board(KeyCode::$code),)* $(Key::Pad(PadButton::$button),)*];
        const IDS: &str = concat!($(stringify!($code), " ",)* $("Pad", stringify!($button), " ",)*);
    };
}

// Escape, F11 and a pad's Start are left out: they always pause or toggle full screen.
bindable! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Space Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash RightBracket GraveAccent World1 World2
    Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End CapsLock Pause Menu
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
    KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
    LeftShift LeftControl LeftAlt RightShift RightControl RightAlt;
    Up Down Left Right South East West North LeftBumper RightBumper LeftTrigger RightTrigger Select
}

const SHORT_NAMES: &str = "Apostrophe ' Minus - Slash / Semicolon ; Equal = LeftBracket [ Backslash \\ \
    RightBracket ] GraveAccent ` Decimal . Divide / Multiply * Subtract - Add + South A East B West X North Y \
    LeftBumper LB RightBumper RB LeftTrigger LT RightTrigger RT";

impl Key {
    /// `None` if the key can't be bound.
    pub fn id(self) -> Option<&'static str> {
        KEYS.iter()
            .zip(IDS.split(' '))
            .find(|&(&key, _)| key == self)
            .map(|(_, id)| id)
    }

    pub fn from_id(wanted: &str) -> Option<Key> {
        KEYS.iter()
            .zip(IDS.split(' '))
            .find(|(_, id)| id.eq_ignore_ascii_case(wanted))
            .map(|(&key, _)| key)
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Key::Pad(_))
    }

    pub fn name(self, language: Language) -> Label {
        let id = self.id().unwrap_or("?");
        let (prefix, bare) = match (id.strip_prefix("Pad"), id.strip_prefix("Kp")) {
            (Some(bare), _) => (language.say(Text::PadPrefix), bare),
            (_, Some(bare)) => ("Num ", bare),
            _ => ("", id.strip_prefix("Key").unwrap_or(id)),
        };
        let word = match bare {
            "Left" => Text::KeyLeft,
            "Right" => Text::KeyRight,
            "Up" => Text::KeyUp,
            "Down" => Text::KeyDown,
            "Space" => Text::KeySpace,
            "Comma" => Text::KeyComma,
            "Period" => Text::KeyPeriod,
            "Enter" => Text::KeyEnter,
            "Backspace" => Text::KeyBackspace,
            "LeftShift" => Text::KeyLeftShift,
            "RightShift" => Text::KeyRightShift,
            "LeftControl" => Text::KeyLeftCtrl,
            "RightControl" => Text::KeyRightCtrl,
            "LeftAlt" => Text::KeyLeftAlt,
            "RightAlt" => Text::KeyRightAlt,
            "CapsLock" => Text::KeyCapsLock,
            "Delete" => Text::KeyDelete,
            "Home" => Text::KeyHome,
            "End" => Text::KeyEnd,
            "PageUp" => Text::KeyPageUp,
            "PageDown" => Text::KeyPageDown,
            _ => {
                return label!(
                    "{prefix}{}",
                    SHORT_NAMES
                        .split(' ')
                        .skip_while(|&long| long != bare || bare.len() == 1)
                        .nth(1)
                        .unwrap_or(bare)
                )
            }
        };
        label!("{prefix}{}", language.say(word))
    }
}
