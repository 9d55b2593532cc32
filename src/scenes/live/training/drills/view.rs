//! A drill's screen: Practice, with outlines, a line of words, keys and the tally.

use super::setup::{outline_strength, SetupDrill};
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::Offer;
use crate::scenes::live::advice_line::draw_advice_line;
use crate::scenes::live::controls;
use crate::scenes::live::hint_view;
use crate::scenes::live::training::source::Source;
use crate::scenes::live::training::{Message, Training};
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Color};
use crate::view::figures::{count, figure};
use crate::view::key_caps::draw_key_caps;
use crate::view::layout::FieldLayout;
use crate::view::layout::Layout;
use crate::view::panels::draw_figures;
use crate::view::route_film::draw_piece_shadow;
use crate::view::well::{draw_piece_outline, WellGrid};
use engine::learn::clear_try::ClearTry;
use engine::learn::course::CourseStanding;

// These are in cells. The text lies below the callouts and a hint's keys, and above the tallest opener.
const WORDS_TOP: f32 = 6.0;
const WORDS_HEIGHT: f32 = 1.3;
const KEYS_HEIGHT: f32 = 1.6;
/// How long a piece that was taken off the board still shows, and how long a verdict does.
const FADE_MS: f64 = 600.0;
const VERDICT_MS: f64 = 1600.0;

pub(in crate::scenes::live::training) fn draw(
    ui: &mut Ui,
    context: &Context,
    scene: &Training,
    offer: Offer<Message>,
) -> Text {
    let live = &scene.game;
    let mut layout = Layout::new(context.screen, live.layout_needs(context));
    // The tally takes the place of the mode's figures.
    layout.fields[0].most_figures = 0;
    let field = &layout.fields[0];
    let frame = scene.frame(context, &layout);
    live.view.draw_with(ui.canvas, frame, |canvas| {
        hint_view::draw_route(canvas, context, field, live);
        draw_under_piece(canvas, field, scene, context.now_ms);
        draw_tally(canvas, context, field, scene);
    });
    draw_over_piece(ui.canvas, field, scene);
    hint_view::draw_outline(ui.canvas, field, live);
    controls::draw_touch(ui.canvas, &layout, live, false);
    controls::draw_corner_button(ui, &layout, Icon::Close, offer(Message::LEAVE));
    let offer_tool = |message| offer(Message::Game(message));
    controls::draw_coach_tools(ui, context, &layout, live, scene.allows_undo(), &offer_tool);
    Text::Playing
}

/// This is drawn before the falling piece and its ghost, so that it doesn't hide them.
fn draw_under_piece(canvas: &mut Canvas, field: &FieldLayout, scene: &Training, now_ms: f64) {
    let grid = WellGrid::of(field);
    let mut area = field.well.inset(0.3 * field.cell, 0.0);
    area.cut_top(WORDS_TOP * field.cell);
    let (words, color) = words(scene, canvas.style.language, now_ms);
    let line = area.cut_top(WORDS_HEIGHT * field.cell);
    draw_advice_line(canvas, line, &words, color);
    let hold_first = canvas.say(Text::HoldFirst);
    let advice = scene.game.kind.coach().and_then(|coach| coach.advice);
    if advice.is_some_and(|step| step.holds) && words != hold_first {
        let line = area.cut_top(WORDS_HEIGHT * field.cell);
        draw_advice_line(canvas, line, hold_first, theme::GOLD);
    }
    match &scene.source {
        Source::Finesse(finesse) => {
            draw_piece_shadow(canvas, grid, finesse.target(), theme::WHITE);
            if let Some(keys) = &finesse.keys {
                let row = area.cut_top(KEYS_HEIGHT * field.cell);
                draw_key_caps(canvas, row, keys);
            }
        }
        Source::Setup(setup) => {
            let strength = outline_strength(scene.tally.streak);
            for step in setup.steps() {
                let color = canvas.style.palette[step.location.piece.kind()];
                draw_piece_shadow(canvas, grid, step.location, color.faded(strength));
            }
        }
        Source::Clears(_) | Source::Problems(_) => {}
    }
    draw_fading_piece(canvas, grid, scene, now_ms);
}

/// Outlines the falling piece's target, so that the target shows even when the ghost lies on it.
fn draw_over_piece(canvas: &mut Canvas, field: &FieldLayout, scene: &Training) {
    let (place, strength) = match &scene.source {
        Source::Finesse(finesse) => (finesse.target(), 1.0),
        Source::Setup(setup) => match setup.steps().first() {
            Some(step) if !step.holds => (step.location, outline_strength(scene.tally.streak)),
            _ => return,
        },
        Source::Clears(_) | Source::Problems(_) => return,
    };
    let color = theme::WHITE.faded(strength);
    draw_piece_outline(canvas, WellGrid::of(field), place, color);
}

fn words(scene: &Training, language: Language, now_ms: f64) -> (String, Color) {
    let say = |text| language.say(text).to_string();
    if let Source::Clears(clear) = &scene.source {
        if let Some(number) = clear.lost_at_move {
            return (
                language.fill(Text::DrillClearLost, &[&number]),
                theme::WARNING,
            );
        }
    }
    if let Some((verdict, at_ms)) = scene.verdict {
        let is_fresh = now_ms < at_ms + VERDICT_MS;
        if verdict.is_right && is_fresh {
            return (say(verdict.words), theme::GOOD);
        }
        // The finesse drill has no other advice, so it keeps showing the last mistake.
        if !verdict.is_right && (is_fresh || scene.game.kind.counts_presses()) {
            return (say(verdict.words), theme::WARNING);
        }
    }
    let words = match &scene.source {
        Source::Finesse(_) => say(Text::DrillUseFewest),
        Source::Setup(setup) => words_on_setup(setup, scene.tally.streak, language),
        Source::Clears(clear) if clear.clears == 0 => say(Text::DrillFirstClear),
        Source::Clears(_) | Source::Problems(_) => say(Text::DrillSecondClear),
    };
    (words, theme::QUIET)
}

fn words_on_setup(setup: &SetupDrill, streak: u32, language: Language) -> String {
    let stages = setup.course.stages();
    let text = match setup.standing {
        _ if outline_strength(streak) == 0.0 => Text::DrillFromMemory,
        _ if setup.steps().first().is_some_and(|step| step.holds) => Text::HoldFirst,
        CourseStanding::Spinning(_) => Text::DrillNowSpin,
        CourseStanding::Building { stage, .. } if stages > 1 => {
            return language.fill(Text::DrillBagOf, &[&stage, &stages]);
        }
        _ => Text::DrillFillShape,
    };
    language.say(text).to_string()
}

fn draw_fading_piece(canvas: &mut Canvas, grid: WellGrid, scene: &Training, now_ms: f64) {
    let Some((verdict, at_ms)) = scene.verdict else {
        return;
    };
    let Some(piece) = verdict.piece else { return };
    let life_left = 1.0 - (now_ms - at_ms) / FADE_MS;
    let color = if verdict.is_right {
        theme::GOOD
    } else {
        theme::DANGER
    };
    for (x, y) in piece.cells() {
        let cell = grid.cell_at(x.into(), y.into());
        canvas.fill(cell, color.faded(0.7 * life_left as f32));
    }
}

fn draw_tally(canvas: &mut Canvas, context: &Context, field: &FieldLayout, scene: &Training) {
    let tally = &scene.tally;
    let drill = scene.drill.as_ref();
    let best_streak = drill.map_or(0, |drill| context.store.best_streak(drill.id()));
    let first_tries = format!("{} / {}", tally.first_tries, tally.rounds);
    let mut figures = vec![
        count(Text::DrillStreak, tally.streak),
        figure(Text::DrillFirstTry, first_tries),
        count(Text::Best, best_streak),
    ];
    if let Source::Clears(clear) = &scene.source {
        let percent = clear.present.as_ref().and_then(ClearTry::odds_percent);
        let odds = percent.map_or("...".into(), |percent| format!("{percent}%"));
        figures.insert(0, figure(Text::Odds, odds));
    }
    draw_figures(canvas, field, &figures, theme::WHITE);
}
