//! The buttons around a live game's well.

use super::coach::Coach;
use super::game::LiveGame;
use super::message::Message;
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::{Command, KeySet};
use crate::language::Text;
use crate::navigation::Offer;
use crate::ui::button::{Ui, Weight};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::view::controls::{button_fill, draw_labelled_touch_buttons, draw_touch_buttons};
use crate::view::layout::Layout;
use crate::view::names;

/// A tool this wide also names its key.
const WIDTH_FOR_KEY: f32 = 200.0;

pub(super) fn draw_touch(canvas: &mut Canvas, layout: &Layout, live: &LiveGame, has_labels: bool) {
    let Some(buttons) = &layout.touch_buttons else {
        return;
    };
    let is_down = |button| live.people.touch_buttons.down().any(|down| down == button);
    let rules = live.game().rules();
    if has_labels {
        draw_labelled_touch_buttons(canvas, buttons, rules, &is_down, button_fill());
    } else {
        draw_touch_buttons(canvas, buttons, rules, &is_down, button_fill());
    }
}

pub(super) fn draw_corner_button(ui: &mut Ui, layout: &Layout, icon: Icon, action: Action) {
    let target = Target::for_pointer(layout.corner_button, action);
    ui.button(target, Some(icon), "", Weight::Bare);
}

/// Draws Undo, Redo and Hint, if the game has a coach.
pub(super) fn draw_coach_tools(
    ui: &mut Ui,
    context: &Context,
    layout: &Layout,
    live: &LiveGame,
    allows_undo: bool,
    offer: Offer<Message>,
) {
    let Some(coach) = live.kind.coach() else {
        return;
    };
    let mut draw = |place: usize, command, message, is_enabled: bool| {
        let (name, icon) = names::command(command);
        let tool = Tool {
            name,
            icon,
            command,
        };
        let action = is_enabled.then(|| offer(message));
        tool.draw(ui, context, layout.tools[place], action);
    };
    let has_piece = live.game().active().is_some();
    if live.kind.counts_presses() {
        return draw(1, Command::Hint, Message::Hint, has_piece);
    }
    draw(
        0,
        Command::Undo,
        Message::Undo,
        allows_undo && Coach::can_undo(live.game()),
    );
    draw(
        1,
        Command::Redo,
        Message::Redo,
        allows_undo && coach.can_redo(),
    );
    draw(2, Command::Hint, Message::Hint, has_piece);
}

/// A button for the mouse or a finger, which does what a key also does.
pub(super) struct Tool {
    pub name: Text,
    pub icon: Icon,
    pub command: Command,
}

impl Tool {
    pub fn draw(&self, ui: &mut Ui, context: &Context, area: Rect, action: Option<Action>) {
        let name = context.language().say(self.name);
        let text = match key_name(context, self.command) {
            Some(key) if area.w > WIDTH_FOR_KEY => format!("{name} ({key})"),
            _ => name.to_string(),
        };
        let target = Target {
            pointer_only: true,
            ..Target::new(area, action)
        };
        ui.canvas.rounded(area.inset(3.0, 3.0), 8.0, button_fill());
        ui.button(target, Some(self.icon), &text, Weight::Bare);
    }
}

fn key_name(context: &Context, command: Command) -> Option<String> {
    let key = context.key_for(KeySet::Solo, command)?;
    Some(match command {
        Command::Undo if !key.is_pad() => "Ctrl+Z".to_string(),
        Command::Redo if !key.is_pad() => "Ctrl+Y".to_string(),
        _ => context.key_name(key),
    })
}
