//! The tabs of the three lists, and on a wide screen the open list's moves.
//!
//! Lengths in constants are in interface units.

use super::browser::{MoveList, ReviewBrowser};
use super::graph::draw_badge;
use super::wording::Remark;
use super::Message;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::ui::button::{Ui, CORNER_RADIUS};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

const TABS: [(MoveList, Text); 3] = [
    (MoveList::KeyMoments, Text::KeyMoments),
    (MoveList::AllMoves, Text::AllMoves),
    (MoveList::FinesseFaults, Text::Finesse),
];
const MARGIN: f32 = 4.0;
const MARK_SLOT: f32 = 38.0;

pub(super) fn draw_tabs(ui: &mut Ui<Message>, strip: Rect, open: MoveList) {
    let strip = strip.inset(MARGIN * ui.canvas.unit, 0.0);
    let names = TABS.map(|(_, name)| ui.canvas.say(name));
    let size = ui.foot_label_size(&names, strip.w / TABS.len() as f32);
    for (index, (list, _)) in TABS.into_iter().enumerate() {
        let area = strip.grid_cell(TABS.len(), 1, index);
        ui.foot_tab(
            area,
            names[index],
            size,
            list == open,
            Message::OpenList(list),
        );
    }
}

/// The page of the list that holds the move on show. Keys have Previous and Next instead.
pub(super) fn draw_rows(ui: &mut Ui<Message>, area: Rect, browser: &ReviewBrowser) {
    let unit = ui.canvas.unit;
    let area = area.inset(MARGIN * unit, MARGIN * unit);
    let rows = (area.h / (TOUCH_SIZE * unit)) as usize;
    if rows == 0 {
        return;
    }
    let first = browser.place - browser.place % rows;
    for place in first..browser.list_length().min(first + rows) {
        let row = area.grid_cell(1, rows, place - first);
        let is_pressed = ui.menu.add(Target::for_pointer(row, Message::Show(place)));
        if is_pressed || place == browser.place {
            ui.canvas
                .rounded(row.inset(0.0, unit), CORNER_RADIUS * unit, theme::PANEL);
        }
        draw_row(ui.canvas, row, browser, place);
    }
}

fn draw_row(canvas: &mut Canvas, row: Rect, browser: &ReviewBrowser, place: usize) {
    let unit = canvas.unit;
    let language = canvas.style.language;
    let index = browser.moves(browser.list)[place];
    let graded = browser.review.move_at(index);
    let slip = if browser.list == MoveList::FinesseFaults {
        graded.finesse
    } else {
        None
    };
    let remark = match slip {
        Some(finesse) => Remark::on_finesse(finesse, language),
        None => Remark::on_move(&graded.verdict, language),
    };

    let mut area = row.centered(row.w, 36.0 * unit);
    let mark = area.cut_left(MARK_SLOT * unit).center();
    area.cut_right(10.0 * unit);
    if browser.list == MoveList::KeyMoments {
        draw_badge(canvas, mark, 11.0 * unit, browser, place);
    } else {
        canvas.dot(mark, 4.0 * unit, remark.color);
    }
    let small = pen(12.0 * unit, theme::QUIET);
    if slip.is_none() {
        canvas.text(
            language.say(remark.sentence),
            area.cut_bottom(17.0 * unit),
            small,
        );
    }
    let number = language.fill_label(Text::MoveNumber, &[&(index + 1)]);
    area.cut_right(canvas.text(&number, area, small.right()) + MARGIN * unit);
    canvas.text(&remark.headline, area, pen(15.0 * unit, theme::BRIGHT));
}
