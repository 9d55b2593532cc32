//! What the game's things are called and how they are pictured.

use super::rivals::Rival;
use crate::input::bindings::Command;
use crate::input::keys::Key;
use crate::language::{Language, Text};
use crate::platform::{KeyCode, PadButton};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Color};
use engine::game::button::Button;
use engine::game::mode_columns::Aim;
use engine::game::setup::Setup;
use engine::review::aim::NoReview;
use engine::review::reason::Reason;
use engine::review::verdict::Grade;
use engine::room::{Player, Profile};
use engine::rules::piece::Piece;
use engine::rules::scoring::{Clear, Spin};

/// The name of whoever plays a well in Versus.
pub(crate) fn player(setup: &Setup, player: usize, language: Language) -> String {
    if let Some(script) = &setup.script {
        let well = script.wells.get(player);
        return match well.filter(|well| well.hand_over_ms().is_none()) {
            Some(well) => given_or_numbered(&well.name, player, language),
            None => language.say(Text::You).to_string(),
        };
    }
    let bot_level = setup.opponent.and_then(|opponent| opponent.bot_level);
    match bot_level {
        Some(_) if player == 0 => language.say(Text::You).to_string(),
        Some(level) => Rival::at_level(level.into()).name.to_string(),
        None if setup.opponent.is_none() => language.say(Text::You).to_string(),
        None => given_or_numbered("", player, language),
    }
}

/// The name of a member of a room. One who has given none goes by their seat.
pub(crate) fn in_room(player: Player, profile: &Profile, language: Language) -> String {
    let (Player::Person(number) | Player::Bot(number)) = player;
    given_or_numbered(&profile.name, usize::from(number as u16), language)
}

/// A name from a file, or "Player 1" or "Player 2" if it is empty.
pub(crate) fn given_or_numbered(name: &str, player: usize, language: Language) -> String {
    if name.is_empty() {
        format!("{} {}", language.say(Text::Player), player + 1)
    } else {
        name.to_string()
    }
}

/// The name of a line clear or spin, or `None` if it is too common to announce.
pub(crate) fn clear(clear: Clear, piece: Piece, language: Language) -> Option<String> {
    let by_lines = match clear.lines {
        0 | 1 => None,
        2 => Some(Text::Double),
        3 => Some(Text::Triple),
        4 => Some(Text::Quad),
        _ => Some(Text::Quint),
    };
    let name = match (clear.spin, clear.lines) {
        (Spin::None, _) => by_lines?,
        _ if piece != Piece::T => {
            let spin = language.fill(Text::PieceSpin, &[&piece.letter()]);
            return Some(match by_lines {
                Some(lines) => format!("{spin} {}", language.say(lines)),
                None => spin,
            });
        }
        (Spin::Mini, _) => Text::MiniSpin,
        (Spin::Full, 0) => Text::Spin,
        (Spin::Full, 1) => Text::SpinSingle,
        (Spin::Full, 2) => Text::SpinDouble,
        (Spin::Full, _) => Text::SpinTriple,
    };
    Some(language.say(name).to_string())
}

pub(crate) fn command(command: Command) -> (Text, Icon) {
    match command {
        Command::Button(Button::Left) => (Text::MoveLeft, Icon::Left),
        Command::Button(Button::Right) => (Text::MoveRight, Icon::Right),
        Command::Button(Button::SoftDrop) => (Text::SoftDrop, Icon::Down),
        Command::Button(Button::HardDrop) => (Text::HardDrop, Icon::HardDrop),
        Command::Button(Button::Cw) => (Text::TurnRight, Icon::Cw),
        Command::Button(Button::Ccw) => (Text::TurnLeft, Icon::Ccw),
        Command::Button(Button::HalfTurn) => (Text::HalfTurn, Icon::HalfTurn),
        Command::Button(Button::Hold) => (Text::Hold, Icon::Hold),
        Command::Pause => (Text::Pause, Icon::Pause),
        Command::Restart => (Text::Restart, Icon::Ccw),
        Command::Undo => (Text::Undo, Icon::Undo),
        Command::Redo => (Text::Redo, Icon::Redo),
        Command::Hint => (Text::Hint, Icon::Hint),
    }
}

pub(crate) fn icon(button: Button) -> Icon {
    let (_, icon) = command(Command::Button(button));
    icon
}

/// The icon for an arrow key or a direction on a pad.
pub(crate) fn arrow(key: Key) -> Option<Icon> {
    match key {
        Key::Board(KeyCode::Left) | Key::Pad(PadButton::Left) => Some(Icon::Left),
        Key::Board(KeyCode::Right) | Key::Pad(PadButton::Right) => Some(Icon::Right),
        Key::Board(KeyCode::Up) | Key::Pad(PadButton::Up) => Some(Icon::Up),
        Key::Board(KeyCode::Down) | Key::Pad(PadButton::Down) => Some(Icon::Down),
        _ => None,
    }
}

pub(crate) fn grade(grade: Grade) -> (Text, Color) {
    match grade {
        Grade::Best => (Text::GradeBest, theme::ACCENT),
        Grade::Good => (Text::GradeGood, theme::GOOD),
        Grade::Inaccuracy => (Text::GradeInaccuracy, theme::GOLD),
        Grade::Mistake => (Text::GradeMistake, theme::WARNING),
        Grade::Blunder => (Text::GradeBlunder, theme::DANGER),
    }
}

pub(crate) fn aim(aim: Aim) -> Text {
    match aim {
        Aim::Stack => Text::AimStack,
        Aim::Dig => Text::AimDig,
        Aim::Score => Text::AimScore,
        Aim::Attack => Text::AimAttack,
        Aim::Quads => Text::AimQuads,
    }
}

pub(crate) fn why_no_review(no_review: NoReview) -> Text {
    match no_review {
        NoReview::OtherRotation => Text::NoReviewRotation,
        NoReview::Cascade => Text::NoReviewCascade,
        NoReview::Pentominoes => Text::NoReviewPentominoes,
        NoReview::OtherRules => Text::NoReviewRules,
        NoReview::InstantGravity => Text::NoReviewGravity,
        NoReview::Colours => Text::NoReviewColours,
    }
}

pub(crate) fn reason(reason: Reason) -> Text {
    match reason {
        Reason::TopsOut => Text::TopsOut,
        Reason::DelaysFinish => Text::DelaysFinish,
        Reason::BlocksWell => Text::BlocksWell,
        Reason::CoversHole => Text::CoversHole,
        Reason::LeavesWorseHole => Text::LeavesWorseHole,
        Reason::MissesPerfectClear => Text::MissesPerfectClear,
        Reason::MissesTSpin(1) => Text::MissesSpinSingle,
        Reason::MissesTSpin(2) => Text::MissesSpinDouble,
        Reason::MissesTSpin(_) => Text::MissesSpinTriple,
        Reason::MissesQuad => Text::MissesQuad,
        Reason::MissesDig => Text::MissesDig,
        Reason::BuriesHole => Text::BuriesHole,
        Reason::StacksTooHigh => Text::StacksTooHigh,
        Reason::MissesCancel => Text::MissesCancel,
        Reason::KeepsSurge => Text::KeepsSurge,
        Reason::SpendsSurge => Text::SpendsSurge,
        Reason::CancelsNeedlessly => Text::CancelsNeedlessly,
        Reason::AttacksTooHigh => Text::AttacksTooHigh,
        Reason::DigsTooSoon => Text::DigsTooSoon,
        Reason::ForcesHole => Text::ForcesHole,
        Reason::BreaksBackToBack => Text::BreaksBackToBack,
        Reason::MissesPerfectClearSetup => Text::MissesPerfectClearSetup,
        Reason::MissesTSpinSetup => Text::MissesSpinSetup,
        Reason::MissesQuadSetup => Text::MissesQuadSetup,
        Reason::DigsSlower => Text::DigsSlower,
        Reason::NeedsAnI => Text::NeedsAnI,
        Reason::Rougher => Text::Rougher,
        Reason::Higher => Text::Higher,
        Reason::ScoresLess => Text::ScoresLess,
        Reason::AttacksLess => Text::AttacksLess,
    }
}
