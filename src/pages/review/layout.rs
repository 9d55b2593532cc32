//! Where the review's parts go. It never scrolls, and no part moves from one move to the next.

use super::verdict;
use crate::geometry::Rect;
use crate::ui::button::BUTTON_HEIGHT;
use crate::ui::metrics::TOUCH_SIZE;

/// The margin around each card.
const MARGIN: f32 = 3.0;
/// The least width and height for a side pane with the list's moves.
const WIDE_BODY: (f32, f32) = (800.0, 460.0);
const SIDE_PANE_WIDTH: f32 = 350.0;
/// A body that is wider than high, and at least this wide, has the boards beside the rest.
const LOW_BODY_WIDTH: f32 = 540.0;
const LOW_PANE_WIDTH: f32 = 300.0;
/// From this height on, a column has the summary over the graph and not beside it.
const TALL_BODY: f32 = 700.0;

const SUMMARY_HEIGHT: f32 = 104.0;
const GRAPH_HEIGHT: f32 = 124.0;
const SMALL_SUMMARY_WIDTH: f32 = 86.0;
const SMALL_GRAPH_HEIGHT: f32 = 80.0;
const LARGE_VERDICT_HEIGHT: f32 = 106.0;

pub(super) struct ReviewLayout {
    pub summary: Rect,
    pub graph: Rect,
    /// The tabs lie along its top, and the list's moves in any room under them.
    pub lists: Rect,
    pub verdict: Rect,
    pub boards: Rect,
    pub buttons: Rect,
}

impl ReviewLayout {
    pub fn new(body: Rect) -> ReviewLayout {
        let is_wide = body.w >= WIDE_BODY.0 && body.h >= WIDE_BODY.1;
        let slots = if is_wide {
            ReviewLayout::wide(body)
        } else if body.w > body.h && body.w >= LOW_BODY_WIDTH {
            ReviewLayout::low(body)
        } else {
            ReviewLayout::column(body)
        };
        let card = |slot: Rect| slot.inset(MARGIN, MARGIN);
        ReviewLayout {
            summary: card(slots.summary),
            graph: card(slots.graph),
            lists: card(slots.lists),
            verdict: card(slots.verdict),
            boards: card(slots.boards),
            buttons: slots.buttons,
        }
    }

    /// The room of the summary and the graph together. A round's timeline or a race's times take it.
    pub fn overview(&self) -> Rect {
        Rect {
            w: self.graph.right() - self.summary.x,
            h: self.graph.bottom() - self.summary.y,
            ..self.summary
        }
    }

    fn wide(mut body: Rect) -> ReviewLayout {
        let mut pane = body.cut_left(SIDE_PANE_WIDTH);
        ReviewLayout {
            summary: pane.cut_top(SUMMARY_HEIGHT),
            graph: pane.cut_top(GRAPH_HEIGHT),
            lists: pane,
            verdict: body.cut_top(LARGE_VERDICT_HEIGHT),
            buttons: body.cut_bottom(BUTTON_HEIGHT),
            boards: body,
        }
    }

    fn low(mut body: Rect) -> ReviewLayout {
        let mut pane = body.cut_left((0.42 * body.w).max(LOW_PANE_WIDTH));
        let lists = pane.cut_bottom(tabs_slot());
        let buttons = pane.cut_bottom(BUTTON_HEIGHT);
        let verdict = pane.cut_bottom(verdict_slot());
        ReviewLayout {
            summary: pane.cut_left(SMALL_SUMMARY_WIDTH),
            graph: pane,
            lists,
            verdict,
            buttons,
            boards: body,
        }
    }

    fn column(mut body: Rect) -> ReviewLayout {
        let summary;
        let mut graph;
        let mut verdict_height = verdict_slot();
        if body.h >= TALL_BODY {
            summary = body.cut_top(SUMMARY_HEIGHT);
            graph = body.cut_top(GRAPH_HEIGHT);
            verdict_height = LARGE_VERDICT_HEIGHT;
        } else {
            graph = body.cut_top(SMALL_GRAPH_HEIGHT);
            summary = graph.cut_left(SMALL_SUMMARY_WIDTH);
        }
        ReviewLayout {
            summary,
            graph,
            verdict: body.cut_top(verdict_height),
            lists: body.cut_bottom(tabs_slot()),
            buttons: body.cut_bottom(BUTTON_HEIGHT),
            boards: body,
        }
    }
}

fn tabs_slot() -> f32 {
    TOUCH_SIZE + 2.0 * MARGIN
}

fn verdict_slot() -> f32 {
    verdict::HEIGHT + 2.0 * MARGIN
}
