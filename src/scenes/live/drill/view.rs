//! What a drill adds to the play screen: outlines, a line of words, keys and its count.

use super::setup::{outline_strength, SetupDrill};
use super::tally::Tally;
use super::{Drill, Task};
use crate::language::{Language, Text};
use crate::scenes::live::advice_line::draw_advice_line;
use crate::scenes::live::coach::Coach;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};
use crate::view::figures::{count, figure};
use crate::view::key_caps::draw_key_caps;
use crate::view::layout::FieldLayout;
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

/// Call this before the falling piece and its ghost are drawn, so that it doesn't hide them.
pub fn draw_under_piece(
    canvas: &mut Canvas,
    field: &FieldLayout,
    drill: &Drill,
    coach: &Coach,
    now_ms: f64,
) {
    let grid = WellGrid::of(field);
    let mut area = field.well.inset(0.3 * field.cell, 0.0);
    area.cut_top(WORDS_TOP * field.cell);
    let (words, color) = words(drill, canvas.style.language, now_ms);
    let line = area.cut_top(WORDS_HEIGHT * field.cell);
    draw_advice_line(canvas, line, &words, color);
    let hold_first = canvas.say(Text::HoldFirst);
    if coach.advice.is_some_and(|step| step.holds) && words != hold_first {
        let line = area.cut_top(WORDS_HEIGHT * field.cell);
        draw_advice_line(canvas, line, hold_first, theme::GOLD);
    }
    match &drill.task {
        Task::Finesse(finesse) => {
            draw_piece_shadow(canvas, grid, finesse.target(), theme::WHITE);
            if let Some(keys) = &finesse.keys {
                let row = area.cut_top(KEYS_HEIGHT * field.cell);
                draw_key_caps(canvas, row, keys);
            }
        }
        Task::Setup(setup) => {
            let strength = outline_strength(&drill.tally);
            for step in setup.steps() {
                let color = canvas.style.palette[step.location.piece.kind()];
                draw_piece_shadow(canvas, grid, step.location, color.faded(strength));
            }
        }
        Task::Clear(_) => {}
    }
    draw_fading_piece(canvas, grid, &drill.tally, now_ms);
    draw_count(canvas, field, drill);
}

/// Outlines the falling piece's target, so that the target shows even when the ghost lies on it.
pub fn draw_over_piece(canvas: &mut Canvas, field: &FieldLayout, drill: &Drill) {
    let (place, strength) = match &drill.task {
        Task::Finesse(finesse) => (finesse.target(), 1.0),
        Task::Setup(setup) => match setup.steps().first() {
            Some(step) if !step.holds => (step.location, outline_strength(&drill.tally)),
            _ => return,
        },
        Task::Clear(_) => return,
    };
    let color = theme::WHITE.faded(strength);
    draw_piece_outline(canvas, WellGrid::of(field), place, color);
}

fn words(drill: &Drill, language: Language, now_ms: f64) -> (String, Color) {
    let say = |text| language.say(text).to_string();
    if let Task::Clear(clear) = &drill.task {
        if let Some(number) = clear.lost_at_move {
            return (
                language.fill(Text::DrillClearLost, &[&number]),
                theme::WARNING,
            );
        }
    }
    if let Some(verdict) = drill.tally.verdict {
        let is_fresh = now_ms < verdict.at_ms + VERDICT_MS;
        if verdict.is_right && is_fresh {
            return (say(verdict.words), theme::GOOD);
        }
        // The finesse drill has no other advice, so it keeps showing the last mistake.
        if !verdict.is_right && (is_fresh || drill.counts_presses()) {
            return (say(verdict.words), theme::WARNING);
        }
    }
    let words = match &drill.task {
        Task::Finesse(_) => say(Text::DrillUseFewest),
        Task::Setup(setup) => words_on_setup(setup, &drill.tally, language),
        Task::Clear(clear) if clear.clears == 0 => say(Text::DrillFirstClear),
        Task::Clear(_) => say(Text::DrillSecondClear),
    };
    (words, theme::QUIET)
}

fn words_on_setup(setup: &SetupDrill, tally: &Tally, language: Language) -> String {
    let stages = setup.course.stages();
    let text = match setup.standing {
        _ if outline_strength(tally) == 0.0 => Text::DrillFromMemory,
        _ if setup.steps().first().is_some_and(|step| step.holds) => Text::HoldFirst,
        CourseStanding::Spinning(_) => Text::DrillNowSpin,
        CourseStanding::Building { stage, .. } if stages > 1 => {
            return language.fill(Text::DrillBagOf, &[&stage, &stages]);
        }
        _ => Text::DrillFillShape,
    };
    language.say(text).to_string()
}

fn draw_fading_piece(canvas: &mut Canvas, grid: WellGrid, tally: &Tally, now_ms: f64) {
    let Some(verdict) = tally.verdict else { return };
    let Some(piece) = verdict.piece else { return };
    let life_left = 1.0 - (now_ms - verdict.at_ms) / FADE_MS;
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

fn draw_count(canvas: &mut Canvas, field: &FieldLayout, drill: &Drill) {
    let tally = &drill.tally;
    let first_tries = format!("{} / {}", tally.first_tries, tally.rounds);
    let mut figures = vec![
        count(Text::DrillStreak, tally.streak),
        figure(Text::DrillFirstTry, first_tries),
        count(Text::Best, tally.best_streak),
    ];
    if let Task::Clear(clear) = &drill.task {
        let percent = clear.present.as_ref().and_then(ClearTry::odds_percent);
        let odds = percent.map_or("...".into(), |percent| format!("{percent}%"));
        figures.insert(0, figure(Text::Odds, odds));
    }
    draw_figures(canvas, field, &figures, theme::WHITE);
}
