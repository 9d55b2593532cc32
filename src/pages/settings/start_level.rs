//! The row for a mode's start level. It can't be a `Setting`, because its value and its range depend on the mode.

use super::controls::Direction;
use crate::context::Context;
use crate::language::Text;
use crate::sound::Sound;
use crate::ui::menu::Action;
use crate::ui::sheet::{row, Row, Sheet};
use engine::game::mode::Mode;

pub(crate) fn draw(
    sheet: &mut Sheet,
    context: &Context,
    mode: Mode,
    offer: &dyn Fn(Direction) -> Action,
) {
    let level = context.start_level(mode);
    let reset = if level == *mode.start_levels().start() {
        None
    } else {
        Some(offer(Direction::ToDefault))
    };
    let row = Row {
        value: &level.to_string(),
        ..row(sheet.say(Text::StartLevel))
    };
    let steps = [Direction::Less, Direction::More, Direction::Next].map(offer);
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
