//! The body of the results page: the outcome, the accuracy, a few figures and the graph.

use super::finished_game::FinishedGame;
use super::next_goal::NextGoal;
use super::{accuracy, figure_panel, match_table, next_goal, outcome, pace_graph};
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::pages::widgets::PageSize;
use crate::scenes::background_review::BackgroundReview;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::{BusyThumb, Sheet, SheetFrame};
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::coach_words;
use crate::view::figures::{self, count, figure, Figure};
use crate::view::layout::{Layout, LayoutNeeds};
use crate::view::race_time::{draw_splits, draw_time_lost, SPLITS_HEIGHT, TIME_LOST_HEIGHT};
use crate::view::rivals::Mood;
use crate::view::still_well::draw_still_well;
use engine::game::button::Button;
use engine::game::mode_columns::Ranking;
use engine::game::ruleset::Levels;
use engine::game::Outcome;
use engine::rules::board::VISIBLE_ROWS;

pub(super) const SIZE: PageSize = (1080.0, Some(860.0));
const GAP: f32 = 8.0;
/// A page this wide, and wider than it is tall, has two columns.
const TWO_COLUMNS_FROM: f32 = 520.0;
/// A page this tall has room for a picture beside all the rest.
const TALL_PAGE: f32 = 460.0;
const LEAST_GRAPH_HEIGHT: f32 = 86.0;
const LEAST_FACE_HEIGHT: f32 = 52.0;
const TALLEST_FACE: f32 = 150.0;
/// The outcome grows by this share of the spare height, up to `MOST_GROWTH`. Each margin around it gets the same share.
const SPARE_SHARE: f32 = 0.14;
const MOST_GROWTH: f32 = 44.0;
const FIGURES: usize = 4;
const DIGGER_HEIGHT: f32 = 36.0;
const DIFFERENCE_HEIGHT: f32 = 44.0;

/// Begins the page with its play buttons clear of the on-screen Hard drop, which the player may still be tapping.
pub(super) fn begin<'a>(
    ui: Ui<'a>,
    context: &Context,
    frame: SheetFrame,
    layout_needs: LayoutNeeds,
) -> Sheet<'a> {
    let layout = Layout::new(context.screen, layout_needs);
    let Some(hard_drop) = layout.touch_button(Button::HardDrop) else {
        return Sheet::begin(ui, context.area(), frame);
    };
    let thumb = BusyThumb {
        area: hard_drop,
        must_avoid: |label| {
            [
                Text::PlayAgain,
                Text::Rematch,
                Text::RaceAgain,
                Text::NextRival,
            ]
            .contains(&label)
        },
    };
    Sheet::begin_clear_of(ui, context.area(), frame, thumb)
}

pub(super) fn draw(sheet: &mut Sheet, game: &FinishedGame, review: Option<&BackgroundReview>) {
    let room = sheet.room_left();
    let is_wide = sheet.width() >= TWO_COLUMNS_FROM && sheet.width() > room;
    let results = Results { game, review };
    if !is_wide {
        let area = sheet.space(room.max(results.least_height_of_column()));
        results.draw_in_one_column(sheet.ui.canvas, area);
    } else if room >= TALL_PAGE {
        let area = sheet.space(room);
        results.draw_beside_picture(sheet.ui.canvas, area);
    } else {
        let area = sheet.space(room.max(results.least_height_of_panels()));
        results.draw_beside_outcome(sheet.ui.canvas, area);
    }
}

struct Results<'a> {
    game: &'a FinishedGame,
    review: Option<&'a BackgroundReview>,
}

impl Results<'_> {
    fn least_height_of_panels(&self) -> f32 {
        if self.is_timed_race() {
            let under_splits = if self.game.can_be_dug_again() {
                DIGGER_HEIGHT
            } else {
                figure_panel::height(1)
            };
            return TIME_LOST_HEIGHT + GAP + SPLITS_HEIGHT + GAP + under_splits;
        }
        let mut height = if self.game.has_two_wells() {
            match_table::least_height(self.game)
        } else {
            figure_panel::height(1) + GAP + LEAST_GRAPH_HEIGHT
        };
        if self.review.is_some() {
            height += accuracy::HEIGHT + GAP;
        }
        if self.game.difference().is_some() {
            height += DIFFERENCE_HEIGHT + GAP;
        }
        height
    }

    /// Whether the results are about time: the game is a race that was finished, and has a review.
    fn is_timed_race(&self) -> bool {
        let entry = &self.game.entry;
        let has_finished = entry.table.is_race() && entry.standing.outcome == Outcome::Finished;
        has_finished && self.review.is_some() && entry.table.mode.row().ranking == Ranking::Time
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
        let spare = area.h - self.least_height_of_column();
        let mut height = outcome::HEIGHT;
        if self.game.rival().is_some() {
            let face_height = (spare / 2.0 + LEAST_FACE_HEIGHT).min(TALLEST_FACE);
            self.draw_face(canvas, area.cut_top(face_height));
        } else {
            area.cut_top(spare * SPARE_SHARE);
            height += (spare * SPARE_SHARE).min(MOST_GROWTH);
        }
        outcome::draw(canvas, area.cut_top(height), self.game);
        area.cut_top(GAP + spare * SPARE_SHARE);
        self.draw_panels(canvas, area);
    }

    /// Draws the layout for a desktop.
    fn draw_beside_picture(&self, canvas: &mut Canvas, mut area: Rect) {
        area.cut_bottom(GAP);
        let picture = area.cut_left((area.h / 2.0).min(area.w / 3.0));
        area.cut_left(3.0 * GAP);
        if self.game.rival().is_some() {
            self.draw_portrait(canvas, picture);
        } else {
            self.draw_last_well(canvas, picture);
        }
        let spare = area.h - (outcome::HEIGHT + GAP + self.least_height_of_panels());
        let height = outcome::HEIGHT + (2.0 * spare * SPARE_SHARE).clamp(0.0, MOST_GROWTH);
        outcome::draw(canvas, area.cut_top(height), self.game);
        area.cut_top(2.0 * GAP);
        self.draw_panels(canvas, area);
    }

    /// Draws the layout for a phone on its side.
    fn draw_beside_outcome(&self, canvas: &mut Canvas, mut area: Rect) {
        let column = area.cut_left(area.w * 0.44);
        area.cut_left(GAP);
        let face_height = self.least_face_height();
        let mut column = column.centered(column.w, face_height + outcome::HEIGHT);
        self.draw_face(canvas, column.cut_top(face_height));
        outcome::draw(canvas, column, self.game);
        self.draw_panels(canvas, area);
    }

    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect) {
        let has_room = area.h >= self.least_height_of_panels() + next_goal::HEIGHT + GAP;
        let goal = self.game.next_goal.as_ref();
        // On a small phone a new medal takes the graph's place.
        let replaces_graph =
            !has_room && !self.game.has_two_wells() && goal.is_some_and(NextGoal::is_new_medal);
        if has_room || replaces_graph {
            if let Some(goal) = goal {
                goal.draw(canvas, area.cut_top(next_goal::HEIGHT));
                area.cut_top(GAP);
            }
        }
        if self.is_timed_race() {
            return self.draw_race_panels(canvas, area);
        }
        if let Some(difference) = self.game.difference() {
            let card = area.cut_top(DIFFERENCE_HEIGHT);
            area.cut_top(GAP);
            canvas.rounded(card, 8.0, theme::PANEL);
            let words = coach_words::difference(difference, 0, canvas.style.language);
            canvas.fitted_paragraph(
                &words,
                card.inset(14.0, 2.0),
                pen(15.0, theme::BRIGHT).centered(),
            );
        }
        if let Some(review) = self.review {
            accuracy::draw(canvas, area.cut_top(accuracy::HEIGHT), review);
            area.cut_top(GAP);
        }
        if self.game.has_two_wells() {
            match_table::draw(canvas, area, self.game);
            return;
        }
        let figures = key_figures(self.game, canvas.style.language);
        figure_panel::draw(canvas, area.cut_top(figure_panel::height(1)), &figures, 1);
        if !replaces_graph {
            area.cut_top(GAP);
            pace_graph::draw(canvas, area, self.game);
        }
    }

    /// The figures and the graph get whatever room the time lost and the splits leave.
    fn draw_race_panels(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.game.can_be_dug_again() {
            self.draw_digger(canvas, area.cut_top(DIGGER_HEIGHT));
            area.cut_top(GAP);
        }
        let cards = [TIME_LOST_HEIGHT, SPLITS_HEIGHT]
            .map(|height| area.cut_top(height + GAP).with_height(height));
        if let Some(time) = self.review.and_then(|review| review.so_far()?.race_time()) {
            draw_time_lost(canvas, cards[0], time);
            let goal = self.game.replay.setup.goal;
            draw_splits(
                canvas,
                cards[1],
                &time.splits_ms,
                goal,
                &self.game.pace_of_best_before,
            );
        }
        if area.h >= figure_panel::height(1) {
            let figures = key_figures(self.game, canvas.style.language);
            figure_panel::draw(canvas, area.cut_top(figure_panel::height(1)), &figures, 1);
        }
        if area.h >= GAP + LEAST_GRAPH_HEIGHT {
            area.cut_top(GAP);
            pace_graph::draw(canvas, area, self.game);
        }
    }

    fn draw_digger(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, 8.0, theme::PANEL);
        let diggers = self.game.diggers_pieces;
        let diggers = diggers.map_or("...".into(), |pieces| pieces.to_string());
        let own = self.game.match_state.game().pieces();
        let words = canvas
            .style
            .language
            .fill(Text::YouAndDigger, &[&own, &diggers]);
        canvas.text(
            &words,
            area.inset(10.0, 0.0),
            pen(16.0, theme::BRIGHT).centered(),
        );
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
        canvas.rounded(area, 8.0, theme::WELL);
        let side = area.w * 0.76;
        let mut lines = area.centered(side, side + 70.0);
        self.draw_face(canvas, lines.cut_top(side));
        let name_pen = pen(28.0, theme::BRIGHT).centered();
        canvas.text(rival.name, lines.cut_top(46.0), name_pen);
        let speed = rival.stated_speed(self.game.replay.setup.bot_speed(), canvas.style.language);
        canvas.text(&speed, lines, pen(15.0, theme::QUIET).centered());
    }

    /// Draws the stack as it ended. In a two-player match it is the winner's.
    fn draw_last_well(&self, canvas: &mut Canvas, area: Rect) {
        let match_state = &self.game.match_state;
        let game = &match_state.games()[match_state.winner().unwrap_or(0)];
        draw_still_well(canvas, area.inset(3.0, 0.0), VISIBLE_ROWS, game);
    }
}

/// The four figures that say most about the game, leaving out the one in the headline.
fn key_figures(finished: &FinishedGame, language: Language) -> [Figure; FIGURES] {
    let game = finished.match_state.game();
    let stats = game.stats();
    let [_, _, _, quads, _] = stats.plain_clears;
    let time = figure(Text::Time, language.clock(game.time_ms(), 0));
    let speed = figures::pieces_a_second(stats.pieces, game.time_ms(), language);
    let pieces = count(Text::Pieces, stats.pieces);
    let quads = count(Text::Quads, quads);
    if finished.entry.table.is_race() {
        let keys = figures::keys_a_piece(game, language);
        return match (finished.entry.standing.outcome, finished.finesse_faults) {
            (Outcome::Finished, Some(faults)) => {
                [speed, pieces, keys, count(Text::FinesseFaults, faults)]
            }
            (Outcome::Finished, None) => [speed, pieces, keys, count(Text::Lines, game.lines())],
            _ => [time, speed, pieces, keys],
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
