//! What the game's things are called and how they are pictured.

use super::rivals::Rival;
use crate::app::input::bindings::Command;
use crate::app::input::keys::Key;
use crate::app::language::{label, Label, Language, Text};
use crate::app::platform::{KeyCode, PadButton};
use crate::app::ui::icons::Icon;
use crate::app::ui::theme::{self, Color};
use crate::game::button::Button;
use crate::game::mode_columns::Aim;
use crate::game::setup::Setup;
use crate::review::aim::NoReview;
use crate::review::reason::Reason;
use crate::review::verdict::Grade;
use crate::rules::scoring::{Clear, Spin};

/// Who plays a well in Versus.
pub(crate) fn player(setup: &Setup, player: usize, language: Language) -> Label {
    let bot_level = setup.opponent.and_then(|opponent| opponent.bot_level);
    match bot_level {
        Some(_) if player == 0 => label!("{}", language.say(Text::You)),
        Some(level) => label!("{}", Rival::at_level(level.into()).name),
        None => label!("{} {}", language.say(Text::Player), player + 1),
    }
}

/// `None` for what is too common to name.
pub(crate) fn clear(clear: Clear) -> Option<Text> {
    let name = match (clear.spin, clear.lines) {
        (Spin::None, 0 | 1) => return None,
        (Spin::None, 2) => Text::Double,
        (Spin::None, 3) => Text::Triple,
        (Spin::None, 4) => Text::Quad,
        (Spin::None, _) => Text::Quint,
        (Spin::Mini, _) => Text::MiniSpin,
        (Spin::Full, 0) => Text::Spin,
        (Spin::Full, 1) => Text::SpinSingle,
        (Spin::Full, 2) => Text::SpinDouble,
        (Spin::Full, _) => Text::SpinTriple,
    };
    Some(name)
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

/// The arrow on a key or on a pad's cross.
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
        Reason::LetsGarbageIn => Text::LetsGarbageIn,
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
        Reason::FitsQueueWorse => Text::FitsQueueWorse,
    }
}
