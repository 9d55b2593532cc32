//! How good the position was after each move, with its scale and the key moments numbered.

use super::browser::{MoveList, ReviewBrowser};
use crate::geometry::{rect, Point, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_curve;
use crate::ui::icons::Icon;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::{charts, theme};
use crate::view::names;
use engine::review::verdict::Grade;
use engine::review::FULL_HEALTH;

/// More dots than this would hide the curve. A game with ten times as many moves has only its key moments marked.
const MOST_DOTS: usize = 150;
/// A lower card has no title, and no line at half health.
const ROOMY_HEIGHT: f32 = 110.0;
const TITLE_HEIGHT: f32 = 18.0;
const SCALE_SIZE: f32 = 10.0;
const SCALE_WIDTH: f32 = 26.0;
/// Between the scale's numbers and the plot, for the dot of the first move.
const SCALE_GAP: f32 = 7.0;
const SCALE_HEIGHT: f32 = 14.0;
const BADGE_RADIUS: f32 = 7.0;
const BADGE_LANE: f32 = 18.0;

pub(super) struct Graph {
    card: Rect,
    title: Option<Rect>,
    /// Where the curve runs, from the first move to the last.
    pub plot: Rect,
}

impl Graph {
    pub fn new(card: Rect) -> Graph {
        let mut plot = card.inset(6.0, 4.0);
        let mut title = None;
        if card.h >= ROOMY_HEIGHT {
            title = Some(plot.cut_top(TITLE_HEIGHT + 4.0).inset(6.0, 0.0));
        }
        plot.cut_top(BADGE_LANE);
        plot.cut_bottom(SCALE_HEIGHT);
        plot.cut_left(SCALE_WIDTH);
        plot.cut_right(BADGE_RADIUS);
        Graph { card, title, plot }
    }

    pub fn draw(&self, canvas: &mut Canvas, browser: &ReviewBrowser, is_focused: bool) {
        if is_focused {
            canvas.rounded(self.card.inset(-2.0, -2.0), 14.0, theme::ACCENT);
        }
        draw_backing_card(canvas, self.card);
        if let Some(title) = self.title {
            canvas.text(
                canvas.say(Text::PositionOverGame),
                title,
                pen(12.0, theme::QUIET),
            );
        }
        let move_count = browser.moves(MoveList::AllMoves).len();
        self.draw_scale(canvas, move_count);
        draw_curve(
            canvas,
            self.plot,
            move_count,
            &|index| shares(browser, index),
            theme::QUIET,
        );
        if move_count <= 10 * MOST_DOTS {
            let is_mistake =
                |&index: &usize| browser.review.move_at(index).verdict.grade >= Grade::Mistake;
            for index in (0..move_count).filter(is_mistake).take(MOST_DOTS) {
                canvas.dot(self.place(browser, index), 2.0, grade_color(browser, index));
            }
        }
        self.draw_key_moments(canvas, browser);
        if let Some(index) = browser.current_move() {
            let place = self.place(browser, index);
            canvas.dot(place, 5.0, theme::WHITE);
            canvas.dot(place, 3.0, grade_color(browser, index));
        }
    }

    fn place(&self, browser: &ReviewBrowser, index: usize) -> Point {
        charts::place(self.plot, shares(browser, index))
    }

    /// Draws the position's health up the side, and the numbers of the first and last move along the foot.
    fn draw_scale(&self, canvas: &mut Canvas, move_count: usize) {
        let plot = self.plot;
        let small = pen(SCALE_SIZE, theme::QUIET.mixed(theme::FRAME, 0.3));
        let step = match self.title {
            Some(_) => FULL_HEALTH / 2,
            None => FULL_HEALTH,
        };
        for health in (0..=FULL_HEALTH).step_by(step.into()) {
            let (_, y) = charts::place(plot, (0.0, f32::from(health) / f32::from(FULL_HEALTH)));
            canvas.fill(rect(plot.x, y, plot.w, canvas.hairline()), theme::RAISED);
            let beside = rect(plot.x - SCALE_WIDTH, y, SCALE_WIDTH - SCALE_GAP, 0.0);
            canvas.text(&health.to_string(), beside, small.right());
        }
        let foot = rect(plot.x, plot.bottom() + 2.0, plot.w, SCALE_HEIGHT);
        let first = canvas.style.language.fill(Text::MoveNumber, &[&1]);
        canvas.text(&first, foot, small);
        canvas.text(&move_count.to_string(), foot, small.right());
    }

    /// Draws a row of badges over the plot, each with a line to its move. Badges that would touch are moved apart.
    fn draw_key_moments(&self, canvas: &mut Canvas, browser: &ReviewBrowser) {
        let moments = browser.moves(MoveList::KeyMoments);
        let spacing = 2.0 * BADGE_RADIUS + 2.0;
        let y = self.plot.y - (BADGE_LANE - BADGE_RADIUS - 1.0);
        let mut leftmost = self.plot.x;
        for (place, &index) in moments.iter().enumerate() {
            let point = self.place(browser, index);
            let later_badges = (moments.len() - 1 - place) as f32;
            let x = point
                .0
                .max(leftmost)
                .min(self.plot.right() - later_badges * spacing);
            leftmost = x + spacing;
            let color = grade_color(browser, index);
            canvas.line((x, y), point, 1.0, color.faded(0.45));
            canvas.dot(point, 3.0, color);
            draw_badge(canvas, (x, y), BADGE_RADIUS, browser, place);
        }
    }
}

/// A key moment's number, or a star once it is solved. `place` is its place among the key moments.
pub(super) fn draw_badge(
    canvas: &mut Canvas,
    (x, y): Point,
    radius: f32,
    browser: &ReviewBrowser,
    place: usize,
) {
    let index = browser.moves(MoveList::KeyMoments)[place];
    let disc =
        rect(canvas.pixels.round(x), canvas.pixels.round(y), 0.0, 0.0).inset(-radius, -radius);
    if browser.solved.contains(&index) {
        canvas.dot((x, y), radius, theme::RAISED);
        canvas.icon(Icon::Star, disc, 1.7 * radius, theme::GOLD);
        return;
    }
    canvas.dot((x, y), radius, grade_color(browser, index));
    let size = (1.2 * radius).max(SCALE_SIZE);
    canvas.text(
        &(place + 1).to_string(),
        disc,
        pen(size, theme::WELL).centered(),
    );
}

/// A move's place, as shares of the plot's width and height.
fn shares(browser: &ReviewBrowser, index: usize) -> (f32, f32) {
    let last = browser.moves(MoveList::AllMoves).len().saturating_sub(1);
    let health = browser.review.move_at(index).verdict.health;
    (
        index as f32 / last.max(1) as f32,
        f32::from(health) / f32::from(FULL_HEALTH),
    )
}

fn grade_color(browser: &ReviewBrowser, index: usize) -> theme::Color {
    let (_, color) = names::grade(browser.review.move_at(index).verdict.grade);
    color
}
