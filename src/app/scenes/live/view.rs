//! The play screen of a live game.

use super::clock::Clock;
use super::coach::Coach;
use super::game::LiveGame;
use super::guide::{self, GUIDED_PIECES};
use super::message::Message;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::language::{label, Label, Text};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::field::FieldPhase;
use crate::app::view::layout::{FieldLayout, Layout};
use crate::app::view::names;
use crate::app::view::well::{Look, WellGrid};
use crate::game::{Game, Outcome};
use crate::replay::Device;

/// A stack this high would reach into the list of controls.
const GUIDE_FLOOR: usize = 6;

/// `restart_progress` runs to 1 while the restart key is held. `overtime_ms` is the time since the game ended.
pub(super) fn draw(
    ui: &mut Ui<Message>,
    context: &Context,
    live: &LiveGame,
    restart_progress: Option<f32>,
    overtime_ms: u32,
) {
    let layout = Layout::new(context.screen, live.layout_needs(context));
    let phase = if has_begun(live) {
        FieldPhase::Started
    } else {
        FieldPhase::BeforeStart
    };
    live.view
        .draw(ui.canvas, &layout, live.match_state(), phase, overtime_ms);
    for player in 0..live.people.persons.len() {
        draw_start_overlays(ui.canvas, context, &layout.fields[player], live, player);
    }

    let field = &layout.fields[0];
    if let Some(progress) = restart_progress {
        draw_restart_progress(ui.canvas, field, progress);
    } else if live.match_state().outcome() == Outcome::ToppedOut {
        // Only a coached game stays on this screen after its end.
        let language = context.language();
        ui.canvas.banner(
            field,
            language.say(Text::ToppedOut),
            language.say(Text::UndoGoesBack),
            theme::WHITE,
        );
    } else if live.recording.is_over() && !live.is_retry() {
        let language = context.language();
        ui.canvas.banner(
            field,
            language.say(Text::TimeIsUp),
            language.say(Text::LongestGame),
            theme::WHITE,
        );
    } else if let Some(coach) = &live.coach {
        draw_advice(ui.canvas, field, live, coach);
    }

    if let Some(buttons) = &layout.touch_buttons {
        let is_down = |button| live.people.touch_buttons.down().any(|down| down == button);
        ui.canvas
            .touch_buttons(buttons, live.game().rules(), &is_down, theme::PANEL);
    }
    let pause = Target::for_pointer(layout.corner_button, Message::Pause);
    ui.button(pause, Some(Icon::Pause), "", Weight::Bare);
    if let Some(coach) = &live.coach {
        draw_tools(ui, context, layout.tools, live.game(), coach);
    }
}

fn has_begun(live: &LiveGame) -> bool {
    live.match_state().now_ms() > 0 || live.clock.is_running()
}

fn grid(field: &FieldLayout) -> WellGrid {
    WellGrid {
        area: field.well,
        cell: field.cell,
    }
}

/// The list of controls and the countdown, over one person's well.
fn draw_start_overlays(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    live: &LiveGame,
    player: usize,
) {
    let game = &live.match_state().games()[player];
    let key_set = match (live.people.persons.len(), player) {
        (1, _) => KeySet::Solo,
        (_, 0) => KeySet::Left,
        _ => KeySet::Right,
    };
    // Two people get their keys at the start of every match, since they are not the usual ones.
    let is_new_match_for_two = key_set != KeySet::Solo && live.match_state().round() == 0;
    let needs_guide = !context.options().has_seen_controls || is_new_match_for_two;
    let mut is_overlaid = false;
    if needs_guide && game.pieces() < GUIDED_PIECES && game.board().height() < GUIDE_FLOOR {
        guide::draw(canvas, context, field, game.rules(), key_set);
        is_overlaid = true;
    }
    if let Clock::Countdown { count, .. } = live.clock {
        let detail = if live.sets_no_record() {
            canvas.say(Text::SetsNoRecord)
        } else {
            ""
        };
        canvas.banner(field, &label!("{count}"), detail, theme::WHITE);
        is_overlaid = true;
    }
    // Neither may hide the piece.
    if is_overlaid && has_begun(live) {
        if let Some(active) = game.active() {
            canvas.piece(grid(field), active, Look::Active);
        }
    }
}

fn draw_restart_progress(canvas: &mut Canvas, field: &FieldLayout, progress: f32) {
    canvas.banner(
        field,
        canvas.say(Text::Restart),
        canvas.say(Text::KeepHolding),
        theme::WHITE,
    );
    let bar = Rect {
        y: field.well.y + 6.0 * field.cell,
        h: 0.0,
        ..field.well.inset(field.cell, 0.0)
    };
    canvas.progress_bar(bar, progress, theme::ACCENT);
}

/// The hint's outline, and under the falling piece one line of advice.
fn draw_advice(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame, coach: &Coach) {
    let cell = field.cell;
    let mut area = Rect {
        y: field.well.y + 3.2 * cell,
        ..field.well.inset(0.5 * cell, 0.0)
    };
    let line = area.cut_top(cell);
    let judges_finesse = live.recording.replay().device != Some(Device::TouchGestures);
    if let Some(step) = coach.advice {
        canvas.piece_outline(grid(field), step.location, theme::GOLD);
        if step.holds {
            draw_advice_line(canvas, line, canvas.say(Text::HoldFirst), theme::GOLD);
        }
    } else if let (Some(fault), true) = (coach.fault, judges_finesse) {
        let text = label!("{}: {}", canvas.say(Text::ExtraPresses), fault.faults);
        draw_advice_line(canvas, line, &text, theme::WARNING);
        canvas.key_caps(area.cut_top(1.3 * cell), fault.shortest());
    } else if live.is_retry() {
        draw_advice_line(canvas, line, canvas.say(Text::FindBetter), theme::QUIET);
    }
}

/// The line is one cell high. It has a backing, since the stack may reach up to it.
fn draw_advice_line(canvas: &mut Canvas, line: Rect, text: &str, color: Color) {
    let cell = line.h;
    let size = (0.62 * cell).max(10.0 * canvas.unit);
    let width = (canvas.text_width(text, size) + 0.6 * cell).min(line.w);
    canvas.rounded(
        line.centered(width, cell),
        0.2 * cell,
        theme::WELL.faded(0.85),
    );
    canvas.text(text, line, pen(size, color).centered());
}

fn draw_tools(
    ui: &mut Ui<Message>,
    context: &Context,
    areas: [Rect; 3],
    game: &Game,
    coach: &Coach,
) {
    let undo = Coach::can_undo(game).then_some(Message::Undo);
    let redo = coach.can_redo().then_some(Message::Redo);
    let hint = game.active().is_some().then_some(Message::Hint);
    draw_tool(ui, context, areas[0], Command::Undo, undo);
    draw_tool(ui, context, areas[1], Command::Redo, redo);
    draw_tool(ui, context, areas[2], Command::Hint, hint);
}

fn draw_tool(
    ui: &mut Ui<Message>,
    context: &Context,
    area: Rect,
    command: Command,
    message: Option<Message>,
) {
    let (name, icon) = names::command(command);
    let name = context.language().say(name);
    let has_room_for_key = area.w > 200.0 * ui.canvas.unit;
    let text = match key_name(context, command) {
        Some(key) if has_room_for_key => label!("{name} ({key})"),
        _ => label!("{name}"),
    };
    let target = Target {
        pointer_only: true,
        ..Target::new(area, message)
    };
    ui.button(target, Some(icon), &text, Weight::Plain);
}

fn key_name(context: &Context, command: Command) -> Option<Label> {
    let key = context.key_for(KeySet::Solo, command)?;
    Some(match command {
        Command::Undo if !key.is_pad() => label!("Ctrl+Z"),
        Command::Redo if !key.is_pad() => label!("Ctrl+Y"),
        _ => context.key_name(key),
    })
}
