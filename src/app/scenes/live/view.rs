//! The play screen of a live game.

use super::clear_light_view;
use super::clock::Clock;
use super::coach::Coach;
use super::drill::{self, Drill};
use super::game::LiveGame;
use super::guide::{self, Guide};
use super::hint_view;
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
use crate::app::view::match_view::Shot;
use crate::app::view::names;
use crate::app::view::rivals::Rival;
use crate::app::view::well::WellGrid;
use crate::game::Outcome;
use crate::replay::Device;

/// In interface units: a well this wide has room for a bot's speed beside its name.
const WIDTH_FOR_SPEED: f32 = 180.0;

/// `restart_progress` runs to 1 while the restart key is held. `overtime_ms` is the time since the game ended.
pub(super) fn draw(
    ui: &mut Ui<Message>,
    context: &Context,
    live: &LiveGame,
    restart_progress: Option<f32>,
    overtime_ms: u32,
) {
    let mut layout = Layout::new(context.screen, live.layout_needs(context));
    let unit = ui.canvas.unit;
    let guides = [0, 1].map(|player| Guide::new(context, live, player, &mut layout, unit));
    // A drill shows its own count in place of the mode's figures.
    if live.drill.is_some() {
        layout.fields[0].most_figures = 0;
    }
    let has_begun = live.match_state().now_ms() > 0 || live.clock.is_running();
    let shot = Shot {
        layout: &layout,
        match_state: live.match_state(),
        phase: if has_begun {
            FieldPhase::Started
        } else {
            FieldPhase::BeforeStart
        },
        overtime_ms,
    };
    live.view.draw_with(ui.canvas, shot, |canvas| {
        if let Some(race) = &live.race {
            race.draw(canvas, shot);
        }
        for guide in guides.iter().flatten() {
            guide.draw(canvas, live.match_state().now_ms());
        }
        for field in &layout.fields[..live.people.persons.len()] {
            draw_countdown(canvas, field, live);
        }
        if let Some(way) = live.coach.as_ref().and_then(|coach| coach.way.as_ref()) {
            hint_view::draw(canvas, context, &layout.fields[0], way);
        }
        if let Some(light) = &live.light {
            clear_light_view::draw(canvas, &layout.fields[0], light.answer);
        }
        if let Some(drill) = &live.drill {
            drill::view::draw_under_piece(canvas, &layout.fields[0], drill, context.now_ms);
        }
        draw_news(canvas, &layout.fields[0], live, restart_progress);
    });
    if let Some(drill) = &live.drill {
        drill::view::draw_over_piece(ui.canvas, &layout.fields[0], drill);
    }
    if let Some(step) = live.coach.as_ref().and_then(|coach| coach.advice) {
        // It may lie on the ghost, which it only rims.
        ui.canvas
            .piece_outline(WellGrid::of(&layout.fields[0]), step.location, theme::GOLD);
    }

    if let Some(buttons) = &layout.touch_buttons {
        let is_down = |button| live.people.touch_buttons.down().any(|down| down == button);
        let rules = live.game().rules();
        if guide::is_needed(context, live, 0) {
            ui.canvas
                .labelled_touch_buttons(buttons, rules, &is_down, button_plate());
        } else {
            ui.canvas
                .touch_buttons(buttons, rules, &is_down, button_plate());
        }
    }
    let pause = Target::for_pointer(layout.corner_button, Message::Pause);
    ui.button(pause, Some(Icon::Pause), "", Weight::Bare);
    if let Some(coach) = &live.coach {
        draw_tools(ui, context, layout.tools, live, coach);
    }
}

/// Dark, so that it stands out from the sky of any level.
pub(super) fn button_plate() -> Color {
    theme::WELL.faded(0.6)
}

/// Under the number it says what is special about this game.
fn draw_countdown(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame) {
    let Clock::Countdown { count, .. } = live.clock else {
        return;
    };
    let opponent = live.match_state().setup().opponent;
    let detail = match opponent.and_then(|opponent| opponent.bot_level) {
        _ if live.sets_no_record() => Label::of(&canvas.say(Text::SetsNoRecord)),
        Some(level) if field.well.w < WIDTH_FOR_SPEED * canvas.unit => {
            Label::of(&Rival::at_level(level.into()).name)
        }
        Some(level) => {
            let rival = Rival::at_level(level.into());
            label!(
                "{} · {}",
                rival.name,
                rival.stated_speed(canvas.style.language)
            )
        }
        None => Label::EMPTY,
    };
    canvas.banner(field, &label!("{count}"), &detail, theme::WHITE);
}

/// A restart that is under way, the end of a coached game, or the coach's advice.
fn draw_news(
    canvas: &mut Canvas,
    field: &FieldLayout,
    live: &LiveGame,
    restart_progress: Option<f32>,
) {
    let banner = |canvas: &mut Canvas, text, detail| {
        canvas.banner(field, canvas.say(text), canvas.say(detail), theme::WHITE);
    };
    if let Some(progress) = restart_progress {
        draw_restart_progress(canvas, field, progress);
    } else if live.match_state().outcome() == Outcome::ToppedOut {
        // Only a coached game stays on this screen after its end.
        banner(canvas, Text::ToppedOut, Text::UndoGoesBack);
    } else if live.recording.is_over() && !live.is_retry() {
        banner(canvas, Text::TimeIsUp, Text::LongestGame);
    } else if let Some(coach) = &live.coach {
        draw_advice(canvas, field, live, coach);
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

/// One line, under the falling piece.
fn draw_advice(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame, coach: &Coach) {
    let cell = field.cell;
    let mut area = Rect {
        y: field.well.y + 3.2 * cell,
        ..field.well.inset(0.5 * cell, 0.0)
    };
    let line = area.cut_top(cell);
    let has_used_gestures = live.recording.replay().device == Some(Device::TouchGestures);
    let judges_finesse = !has_used_gestures && live.drill.is_none();
    if let Some(step) = coach.advice {
        // A drill says so itself.
        if step.holds && live.drill.is_none() {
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
pub(super) fn draw_advice_line(canvas: &mut Canvas, line: Rect, text: &str, color: Color) {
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
    live: &LiveGame,
    coach: &Coach,
) {
    let game = live.game();
    let hint = game.active().is_some().then_some(Message::Hint);
    if live.drill.as_ref().is_some_and(Drill::counts_presses) {
        return draw_tool(ui, context, areas[1], Command::Hint, hint);
    }
    let undo = Coach::can_undo(game).then_some(Message::Undo);
    let redo = coach.can_redo().then_some(Message::Redo);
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
    let unit = ui.canvas.unit;
    ui.canvas.rounded(
        area.inset(3.0 * unit, 3.0 * unit),
        8.0 * unit,
        button_plate(),
    );
    ui.button(target, Some(icon), &text, Weight::Bare);
}

fn key_name(context: &Context, command: Command) -> Option<Label> {
    let key = context.key_for(KeySet::Solo, command)?;
    Some(match command {
        Command::Undo if !key.is_pad() => label!("Ctrl+Z"),
        Command::Redo if !key.is_pad() => label!("Ctrl+Y"),
        _ => context.key_name(key),
    })
}
