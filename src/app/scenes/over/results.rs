//! The body of the results page: the outcome, the accuracy, a few figures and the graph.
//!
//! Lengths in constants are in interface units.

use super::finished_game::FinishedGame;
use super::next_goal::NextGoal;
use super::{accuracy, figure_panel, match_table, next_goal, outcome, pace_graph};
use crate::app::geometry::Rect;
use crate::app::language::{Language, Text};
use crate::app::pages::widgets::PageSize;
use crate::app::scenes::background_review::BackgroundReview;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures::{self, count, figure, Figure};
use crate::app::view::rivals::Mood;
use crate::game::ruleset::Levels;
use crate::game::Outcome;
use crate::rules::board::VISIBLE_ROWS;

pub(super) const SIZE: PageSize = (1080.0, Some(860.0));
const GAP: f32 = 8.0;
/// A page this wide, and wider than it is tall, has two columns.
const TWO_COLUMNS_FROM: f32 = 520.0;
/// A page this tall has room for a picture beside all the rest.
const TALL_PAGE: f32 = 460.0;
const LEAST_GRAPH_HEIGHT: f32 = 86.0;
const LEAST_FACE_HEIGHT: f32 = 52.0;
const TALLEST_FACE: f32 = 150.0;
/// The outcome takes this share of the height that is left over, up to a limit, and so does each margin around it.
const SPARE_SHARE: f32 = 0.14;
const MOST_GROWTH: f32 = 44.0;
const FIGURES: usize = 4;

pub(super) fn draw<M: Copy>(
    sheet: &mut Sheet<M>,
    game: &FinishedGame,
    review: Option<&BackgroundReview>,
) {
    let unit = sheet.unit();
    let room = sheet.room_left();
    let is_wide = sheet.width() >= TWO_COLUMNS_FROM * unit && sheet.width() > room;
    let results = Results { game, review };
    if !is_wide {
        let area = sheet.space(room.max(results.least_height_of_column() * unit));
        results.draw_in_one_column(sheet.ui.canvas, area);
    } else if room >= TALL_PAGE * unit {
        let area = sheet.space(room);
        results.draw_beside_picture(sheet.ui.canvas, area);
    } else {
        let area = sheet.space(room.max(results.least_height_of_panels() * unit));
        results.draw_beside_outcome(sheet.ui.canvas, area);
    }
}

struct Results<'a> {
    game: &'a FinishedGame,
    review: Option<&'a BackgroundReview>,
}

impl Results<'_> {
    fn least_height_of_panels(&self) -> f32 {
        let mut height = if self.game.has_two_wells() {
            match_table::LEAST_HEIGHT
        } else {
            figure_panel::height(1) + GAP + LEAST_GRAPH_HEIGHT
        };
        if self.review.is_some() {
            height += accuracy::HEIGHT + GAP;
        }
        height
    }

    fn least_face_height(&self) -> f32 {
        match self.game.rival() {
            Some(_) => LEAST_FACE_HEIGHT,
            None => 0.0,
        }
    }

    fn least_height_of_column(&self) -> f32 {
        self.least_face_height() + outcome::HEIGHT + GAP + self.least_height_of_panels()
    }

    fn draw_in_one_column(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = canvas.unit;
        let spare = area.h - self.least_height_of_column() * unit;
        let mut height = outcome::HEIGHT * unit;
        if self.game.rival().is_some() {
            let face_height = (spare / 2.0 + LEAST_FACE_HEIGHT * unit).min(TALLEST_FACE * unit);
            self.draw_face(canvas, area.cut_top(face_height));
        } else {
            area.cut_top(spare * SPARE_SHARE);
            height += (spare * SPARE_SHARE).min(MOST_GROWTH * unit);
        }
        outcome::draw(canvas, area.cut_top(height), self.game);
        area.cut_top(GAP * unit + spare * SPARE_SHARE);
        self.draw_panels(canvas, area);
    }

    /// For a desktop.
    fn draw_beside_picture(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = canvas.unit;
        area.cut_bottom(GAP * unit);
        let picture = area.cut_left((area.h / 2.0).min(area.w / 3.0));
        area.cut_left(3.0 * GAP * unit);
        if self.game.rival().is_some() {
            self.draw_portrait(canvas, picture);
        } else {
            self.draw_last_well(canvas, picture);
        }
        let spare = area.h - (outcome::HEIGHT + GAP + self.least_height_of_panels()) * unit;
        let height =
            outcome::HEIGHT * unit + (2.0 * spare * SPARE_SHARE).clamp(0.0, MOST_GROWTH * unit);
        outcome::draw(canvas, area.cut_top(height), self.game);
        area.cut_top(2.0 * GAP * unit);
        self.draw_panels(canvas, area);
    }

    /// For a phone on its side.
    fn draw_beside_outcome(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = canvas.unit;
        let column = area.cut_left(area.w * 0.44);
        area.cut_left(GAP * unit);
        let face_height = self.least_face_height() * unit;
        let mut column = column.centered(column.w, face_height + outcome::HEIGHT * unit);
        self.draw_face(canvas, column.cut_top(face_height));
        outcome::draw(canvas, column, self.game);
        self.draw_panels(canvas, area);
    }

    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = canvas.unit;
        let has_room = area.h >= (self.least_height_of_panels() + next_goal::HEIGHT + GAP) * unit;
        let goal = self.game.next_goal.as_ref();
        // On a small phone a new medal takes the graph's place.
        let replaces_graph =
            !has_room && !self.game.has_two_wells() && goal.is_some_and(NextGoal::is_new_medal);
        if let Some(goal) = goal.filter(|_| has_room || replaces_graph) {
            goal.draw(canvas, area.cut_top(next_goal::HEIGHT * unit));
            area.cut_top(GAP * unit);
        }
        if let Some(review) = self.review {
            accuracy::draw(canvas, area.cut_top(accuracy::HEIGHT * unit), review);
            area.cut_top(GAP * unit);
        }
        if self.game.has_two_wells() {
            match_table::draw(canvas, area, self.game);
            return;
        }
        let figures = key_figures(self.game, canvas.style.language);
        figure_panel::draw(
            canvas,
            area.cut_top(figure_panel::height(1) * unit),
            &figures,
            1,
        );
        if !replaces_graph {
            area.cut_top(GAP * unit);
            pace_graph::draw(canvas, area, self.game);
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, area: Rect) {
        let Some(rival) = self.game.rival() else {
            return;
        };
        let mood = match self.game.match_state.winner() {
            Some(0) => Mood::Beaten,
            Some(_) => Mood::Pleased,
            None => Mood::Calm,
        };
        rival.draw_face(canvas, area.inset(0.0, area.h * 0.06), mood);
    }

    fn draw_portrait(&self, canvas: &mut Canvas, area: Rect) {
        let Some(rival) = self.game.rival() else {
            return;
        };
        let unit = canvas.unit;
        canvas.rounded(area, 8.0 * unit, theme::WELL);
        let side = area.w * 0.76;
        let mut lines = area.centered(side, side + 70.0 * unit);
        self.draw_face(canvas, lines.cut_top(side));
        let name_pen = pen(28.0 * unit, theme::BRIGHT).centered();
        canvas.text(rival.name, lines.cut_top(46.0 * unit), name_pen);
        let speed = rival.stated_speed(canvas.style.language);
        canvas.text(&speed, lines, pen(15.0 * unit, theme::QUIET).centered());
    }

    /// The stack as it ended. Between two people it is the winner's.
    fn draw_last_well(&self, canvas: &mut Canvas, area: Rect) {
        let match_state = &self.game.match_state;
        let game = &match_state.games()[match_state.winner().unwrap_or(0)];
        canvas.still_well(area.inset(3.0 * canvas.unit, 0.0), VISIBLE_ROWS, game);
    }
}

/// Those that say most about the game, without the one in the headline.
fn key_figures(finished: &FinishedGame, language: Language) -> [Figure; FIGURES] {
    let game = finished.match_state.game();
    let stats = game.stats();
    let [_, _, _, quads, _] = stats.plain_clears;
    let time = figure(Text::Time, language.clock(game.time_ms(), 0));
    let speed = figures::pieces_a_second(stats.pieces, game.time_ms(), language);
    let pieces = count(Text::Pieces, stats.pieces);
    let quads = count(Text::Quads, quads);
    if finished.entry.table.is_race() {
        let best_combo = count(Text::BestCombo, stats.best_combo);
        return match finished.entry.standing.outcome {
            Outcome::Finished => [speed, pieces, quads, best_combo],
            _ => [time, speed, pieces, quads],
        };
    }
    if game.colour_well().is_some() {
        let best_chain = count(Text::BestChain, stats.best_chain);
        return [
            best_chain,
            count(Text::Blocks, game.lines()),
            count(Text::Level, game.level()),
            time,
        ];
    }
    let lines = count(Text::Lines, game.lines());
    if game.rules().levels == Levels::Fixed {
        [lines, quads, count(Text::Spins, stats.spin_clears), speed]
    } else {
        [lines, count(Text::Level, game.level()), time, speed]
    }
}
