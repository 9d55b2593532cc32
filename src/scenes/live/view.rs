//! The play screen of a live game.

use super::advice_line::draw_advice_line;
use super::clear_light_view;
use super::clock::Clock;
use super::coach::Coach;
use super::controls;
use super::game::LiveGame;
use super::guide::{self, Guide};
use super::hint_view;
use super::kind::Kind;
use super::message::Message;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_progress_bar;
use crate::ui::icons::Icon;
use crate::ui::theme;
use crate::view::controls::draw_banner;
use crate::view::field::FieldPhase;
use crate::view::key_caps::draw_key_caps;
use crate::view::layout::{FieldLayout, Layout};
use crate::view::match_view::MatchFrame;
use crate::view::rivals::Rival;
use engine::game::Outcome;
use engine::replay::Device;

/// A well this wide has room for a bot's speed beside its name.
const WIDTH_FOR_SPEED: f32 = 180.0;

/// `restart_progress` runs to 1 while the restart key is held. `overtime_ms` is the time since the game ended.
pub(super) fn draw(
    ui: &mut Ui,
    context: &Context,
    live: &LiveGame,
    restart_progress: Option<f32>,
    overtime_ms: u32,
    offer: Offer<Message>,
) {
    let mut layout = Layout::new(context.screen, live.layout_needs(context));
    let guides = [0, 1].map(|person| Guide::new(context, live, person, &mut layout));
    let own_field = &layout.fields[0];
    let frame = MatchFrame {
        layout: &layout,
        match_state: live.match_state(),
        phase: field_phase(live),
        overtime_ms,
    };
    live.view.draw_with(ui.canvas, frame, |canvas| {
        if let Kind::Race(race) = &live.kind {
            race.draw(canvas, frame);
        }
        for guide in guides.iter().flatten() {
            guide.draw(canvas, live.match_state().now_ms());
        }
        for field in &layout.fields[..live.people.persons.len()] {
            draw_countdown(canvas, field, live);
        }
        hint_view::draw_route(canvas, context, own_field, live);
        let has_cheese = live.match_state().setup().has_cheese();
        if let (Kind::Practice { light, .. }, false) = (&live.kind, has_cheese) {
            clear_light_view::draw(canvas, own_field, light.answer);
        }
        draw_banner_or_advice(canvas, own_field, live, restart_progress);
    });
    hint_view::draw_outline(ui.canvas, own_field, live);
    controls::draw_touch(ui.canvas, &layout, live, guide::is_needed(context, live, 0));
    controls::draw_corner_button(ui, &layout, Icon::Pause, offer(Message::Pause));
    controls::draw_coach_tools(ui, context, &layout, live, true, offer);
}

fn field_phase(live: &LiveGame) -> FieldPhase {
    if live.is_concealed() {
        FieldPhase::Concealed
    } else if live.match_state().now_ms() > 0 || live.clock.is_running() {
        FieldPhase::Started
    } else {
        FieldPhase::BeforeStart
    }
}

/// Draws the countdown. A line under the number names the bot, or says that the game sets no record.
fn draw_countdown(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame) {
    let Clock::Countdown { count, .. } = live.clock else {
        return;
    };
    let opponent = live.match_state().setup().opponent;
    let detail = match opponent.and_then(|opponent| opponent.bot_level) {
        _ if matches!(live.kind, Kind::Survive(_)) => canvas.say(Text::SurviveIt).to_string(),
        _ if live.sets_no_record() => canvas.say(Text::SetsNoRecord).to_string(),
        Some(level) if field.well.w < WIDTH_FOR_SPEED => {
            Rival::at_level(level.into()).name.to_string()
        }
        Some(level) => {
            let rival = Rival::at_level(level.into());
            format!(
                "{} · {}",
                rival.name,
                rival.stated_speed(
                    live.match_state().setup().bot_speed(),
                    canvas.style.language
                )
            )
        }
        None => String::new(),
    };
    draw_banner(canvas, field, &count.to_string(), &detail, theme::WHITE);
}

/// Draws one of these: the progress of a restart, the end of a coached game, or the coach's advice.
fn draw_banner_or_advice(
    canvas: &mut Canvas,
    field: &FieldLayout,
    live: &LiveGame,
    restart_progress: Option<f32>,
) {
    let banner = |canvas: &mut Canvas, text, detail| {
        draw_banner(
            canvas,
            field,
            canvas.say(text),
            canvas.say(detail),
            theme::WHITE,
        );
    };
    if let Some(progress) = restart_progress {
        draw_restart_progress(canvas, field, progress);
    } else if let Kind::Survive(rescue) = &live.kind {
        draw_time_to_survive(canvas, field, live, rescue.lost_at_ms);
    } else if live.match_state().outcome() == Outcome::ToppedOut {
        // Only a coached game stays on this screen after its end.
        banner(canvas, Text::ToppedOut, Text::UndoGoesBack);
    } else if live.recording.is_over() && !live.kind.is_retry() {
        banner(canvas, Text::TimeIsUp, Text::LongestGame);
    } else if let Some(coach) = live.kind.coach() {
        draw_advice(canvas, field, live, coach);
    }
}

fn draw_time_to_survive(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame, until_ms: u32) {
    if !live.clock.is_running() || live.recording.is_over() {
        return;
    }
    let language = canvas.style.language;
    let words = match until_ms
        .saturating_sub(live.game().time_ms())
        .div_ceil(1000)
    {
        0 => language.say(Text::SurviveTheRest).to_string(),
        seconds => language.fill(Text::SurviveFor, &[&seconds]),
    };
    // The stack is high here, so the line goes at the foot of the well, over rows that are far from being played.
    let mut well = field.well.inset(0.5 * field.cell, 0.5 * field.cell);
    draw_advice_line(canvas, well.cut_bottom(field.cell), &words, theme::GOLD);
}

fn draw_restart_progress(canvas: &mut Canvas, field: &FieldLayout, progress: f32) {
    draw_banner(
        canvas,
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
    draw_progress_bar(canvas, bar, progress, theme::ACCENT);
}

/// Draws the coach's one line of advice, below where pieces spawn.
fn draw_advice(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame, coach: &Coach) {
    let cell = field.cell;
    let mut area = Rect {
        y: advice_top(field),
        ..field.well.inset(0.5 * cell, 0.0)
    };
    let line = area.cut_top(cell);
    let has_used_gestures = live.recording.replay().device == Some(Device::TouchGestures);
    let judges_finesse = !has_used_gestures && matches!(live.kind, Kind::Practice { .. });
    if let Some(step) = coach.advice {
        if step.holds {
            draw_advice_line(canvas, line, canvas.say(Text::HoldFirst), theme::GOLD);
        }
    } else if let (Some(fault), true) = (coach.fault, judges_finesse) {
        let text = format!("{}: {}", canvas.say(Text::ExtraPresses), fault.faults);
        draw_advice_line(canvas, line, &text, theme::WARNING);
        draw_key_caps(canvas, area.cut_top(1.3 * cell), fault.shortest());
    } else if let Kind::Retry { retry, .. } = &live.kind {
        let language = canvas.style.language;
        let words = match retry.gain {
            Some(gain) => {
                let piece = (live.game().pieces() + 1).min(gain.pieces.into());
                language.fill(Text::PieceOf, &[&piece, &gain.pieces])
            }
            None => language.say(Text::FindBetter).to_string(),
        };
        draw_advice_line(canvas, line, &words, theme::QUIET);
    }
}

/// Advice goes under the falling piece, and under the callouts too where those lie over the well.
fn advice_top(field: &FieldLayout) -> f32 {
    let under_piece = field.well.y + 3.2 * field.cell;
    match field.callouts.overlap(field.well) {
        Some(callouts) => under_piece.max(callouts.bottom()),
        None => under_piece,
    }
}
