//! The row for a mode's start level. It is no `Setting`, because its value and its range depend on the mode.

use super::controls::Direction;
use crate::app::context::Context;
use crate::app::language::{label, Text};
use crate::app::sound::Sound;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::game::mode::Mode;

pub(crate) fn draw<M: Copy>(
    sheet: &mut Sheet<M>,
    context: &Context,
    mode: Mode,
    into_message: fn(Direction) -> M,
) {
    let level = context.start_level(mode);
    let reset = if level == *mode.start_levels().start() {
        None
    } else {
        Some(into_message(Direction::ToDefault))
    };
    let row = Row {
        value: &label!("{level}"),
        ..row(sheet.say(Text::StartLevel))
    };
    let steps = [Direction::Less, Direction::More, Direction::Next].map(into_message);
    sheet.stepper(row, steps, reset);
}

pub(crate) fn adjust(context: &mut Context, mode: Mode, direction: Direction) {
    let lowest = *mode.start_levels().start();
    let highest = *mode.start_levels().end();
    let level = context.start_level(mode);
    let chosen = match direction {
        Direction::Less => level.saturating_sub(1).max(lowest),
        Direction::Next if level >= highest => lowest,
        Direction::More | Direction::Next => (level + 1).min(highest),
        Direction::ToDefault => lowest,
    };
    context.change_options(|options| options.set_start_level(mode, chosen));
    // A choice made here outranks the flag.
    context.launch.level = None;
    context.play(Sound::Menu);
}
