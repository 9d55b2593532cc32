//! The play screen of a live game.

use super::coach::Coach;
use super::guide;
use super::live::{Clock, Live, GUIDED_PIECES, RESTART_HOLD_MS};
use crate::app::geometry::Rect;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::language::{label, Label, Text};
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::Weight;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::field::Showing;
use crate::app::view::layout::{FieldLayout, Layout};
use crate::app::view::names;
use crate::app::view::well::{Look, WellGrid};
use crate::replay::Device;

pub(super) fn draw(live: &Live, context: &Context, mut ui: Ui) {
    let (needs, played, language) = (
        live.needs(context),
        live.recording.match_state(),
        context.language(),
    );
    let (layout, game) = (Layout::new(context.screen, needs), played.game());
    let has_begun = played.now_ms() > 0 || matches!(live.clock, Clock::Running { .. });
    // Only Practice stays here after the end, and there the stack should be grey at once.
    let overtime_ms = if live.recording.is_over() { 1000 } else { 0 };
    live.wells.draw(
        ui.canvas,
        &layout,
        played,
        if has_begun {
            Showing::All
        } else {
            Showing::Queue
        },
        overtime_ms,
    );

    let key_sets: &[KeySet] = if needs.equal_wells {
        &[KeySet::Left, KeySet::Right]
    } else {
        &[KeySet::Solo]
    };
    for ((field, &key_set), game) in layout.fields.iter().zip(key_sets).zip(played.games()) {
        // Two people get their keys at the start of every match, since they are not the usual ones.
        let is_new = !context.options().controls_shown || needs.equal_wells && played.round() == 0;
        let is_guided = is_new && game.pieces() < GUIDED_PIECES && game.board().height() < 6;
        if is_guided {
            guide::draw(ui.canvas, context, field, game.rules(), key_set);
        }
        if let Clock::Countdown { count, .. } = live.clock {
            ui.canvas
                .banner(field, &label!("{count}"), "", theme::WHITE);
        }
        // Neither may hide the piece.
        let is_overlaid = is_guided || matches!(live.clock, Clock::Countdown { .. });
        if let Some(active) = game.active().filter(|_| has_begun && is_overlaid) {
            ui.canvas.piece(
                WellGrid {
                    area: field.well,
                    cell: field.cell,
                },
                active,
                Look::Active,
            );
        }
    }
    let field = &layout.fields[0];
    if let Some(since) = live.restart_held_since {
        ui.canvas.banner(
            field,
            language.say(Text::Restart),
            language.say(Text::KeepHolding),
            theme::WHITE,
        );
        let bar = Rect {
            y: field.well.y + 6.0 * field.cell,
            h: 0.0,
            ..field.well.inset(field.cell, 0.0)
        };
        ui.canvas.progress_bar(
            bar,
            ((context.now_ms - since) / RESTART_HOLD_MS) as f32,
            theme::ACCENT,
        );
    } else if live.recording.is_over() {
        ui.canvas.banner(
            field,
            language.say(Text::ToppedOut),
            language.say(Text::UndoGoesBack),
            theme::WHITE,
        );
    } else if let Some(coach) = &live.coach {
        draw_coaching(
            ui.canvas,
            field,
            coach,
            live.recording.replay().device != Some(Device::TouchGestures),
        );
    }

    if let Some(buttons) = &layout.touch_buttons {
        ui.canvas.touch_buttons(
            buttons,
            game.rules(),
            &|button| live.people.touch_buttons.down().any(|down| down == button),
            theme::PANEL,
        );
    }
    ui.button(
        Target::for_pointer(layout.corner_button, Action::Pause),
        Some(Icon::Pause),
        "",
        Weight::Bare,
    );
    if let Some(coach) = &live.coach {
        let tools = [
            (Command::Undo, Coach::can_undo(game).then_some(Action::Undo)),
            (Command::Redo, coach.can_redo().then_some(Action::Redo)),
            (Command::Hint, game.active().map(|_| Action::Hint)),
        ];
        for ((command, action), area) in tools.into_iter().zip(layout.tools) {
            let ((name, icon), key) = (
                names::command(command),
                context.key_for(KeySet::Solo, command),
            );
            let key = key.map_or(Label::EMPTY, |key| match command {
                Command::Undo if !key.is_pad() => label!("Ctrl+Z"),
                Command::Redo if !key.is_pad() => label!("Ctrl+Y"),
                _ => key.name(language),
            });
            let with_key = label!("{} ({key})", language.say(name));
            let has_room = !key.is_empty() && area.w > 200.0 * ui.canvas.unit;
            let target = Target {
                pointer_only: true,
                ..Target::new(area, action)
            };
            ui.button(
                target,
                Some(icon),
                if has_room {
                    &with_key
                } else {
                    language.say(name)
                },
                Weight::Plain,
            );
        }
    }
}

/// The hint's outline, and under the falling piece one line of advice.
fn draw_coaching(canvas: &mut Canvas, field: &FieldLayout, coach: &Coach, judges_finesse: bool) {
    let cell = field.cell;
    let mut card = Rect {
        y: field.well.y + 3.2 * cell,
        ..field.well.inset(0.5 * cell, 0.0)
    };
    let mut say = |canvas: &mut Canvas, text: &str, color| {
        let (line, size) = (card.cut_top(cell), (0.62 * cell).max(10.0 * canvas.unit));
        // The stack may reach up to here.
        let backing = line.centered(
            (canvas.text_width(text, size) + 0.6 * cell).min(line.w),
            line.h,
        );
        canvas.rounded(backing, 0.2 * cell, theme::WELL.faded(0.85));
        canvas.text(text, line, pen(size, color).centered())
    };
    if let Some(step) = coach.advice {
        canvas.piece_outline(
            WellGrid {
                area: field.well,
                cell,
            },
            step.location,
            theme::GOLD,
        );
        if step.holds {
            say(canvas, canvas.say(Text::HoldFirst), theme::GOLD);
        }
    } else if let Some(fault) = coach.fault.filter(|_| judges_finesse) {
        say(
            canvas,
            &label!("{}: {}", canvas.say(Text::ExtraPresses), fault.faults),
            theme::WARNING,
        );
        canvas.key_caps(card.cut_top(1.3 * cell), fault.shortest());
    } else if coach.retry.is_some() {
        say(canvas, canvas.say(Text::FindBetter), theme::QUIET);
    }
}
