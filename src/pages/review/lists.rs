//! The tabs of the three lists, and on a wide screen the open list's moves.

use super::browser::{MoveList, ReviewBrowser};
use super::graph::draw_badge;
use super::message::Message;
use super::wording::Remark;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::ui::button::{Ui, CORNER_RADIUS};
use crate::ui::canvas::Canvas;
use crate::ui::menu::Target;
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::text::pen;
use crate::ui::theme;

const TABS: [(MoveList, Text); 3] = [
    (MoveList::KeyMoments, Text::KeyMoments),
    (MoveList::AllMoves, Text::AllMoves),
    (MoveList::FinesseFaults, Text::Finesse),
];
const MARGIN: f32 = 4.0;
const MARK_SLOT: f32 = 38.0;

pub(super) fn draw_tabs(ui: &mut Ui, strip: Rect, open: MoveList, offer: Offer<Message>) {
    let strip = strip.inset(MARGIN, 0.0);
    let names = TABS.map(|(_, name)| ui.canvas.say(name));
    let size = ui.foot_label_size(&names, strip.w / TABS.len() as f32);
    for (index, (list, _)) in TABS.into_iter().enumerate() {
        let area = strip.grid_cell(TABS.len(), 1, index);
        ui.foot_tab(
            area,
            names[index],
            size,
            list == open,
            offer(Message::OpenList(list)),
        );
    }
}

/// Draws as much of the list as fits, with the current move in it. The rows are for a pointer: keys use Previous
/// and Next.
pub(super) fn draw_rows(ui: &mut Ui, area: Rect, browser: &ReviewBrowser, offer: Offer<Message>) {
    let area = area.inset(MARGIN, MARGIN);
    let rows = (area.h / TOUCH_SIZE) as usize;
    if rows == 0 {
        return;
    }
    let first = browser.place - browser.place % rows;
    for place in first..browser.list_length().min(first + rows) {
        let row = area.grid_cell(1, rows, place - first);
        let is_pressed = ui
            .menu
            .add(Target::for_pointer(row, offer(Message::Show(place))));
        if is_pressed || place == browser.place {
            ui.canvas
                .rounded(row.inset(0.0, 1.0), CORNER_RADIUS, theme::PANEL);
        }
        draw_row(ui.canvas, row, browser, place);
    }
}

fn draw_row(canvas: &mut Canvas, row: Rect, browser: &ReviewBrowser, place: usize) {
    let language = canvas.style.language;
    let index = browser.moves(browser.list)[place];
    let graded = browser.review.move_at(index);
    let finesse_fault = if browser.list == MoveList::FinesseFaults {
        graded.finesse
    } else {
        None
    };
    let remark = match finesse_fault {
        Some(finesse) => Remark::on_finesse(finesse, language),
        None => Remark::on_move(&graded.verdict, language),
    };

    let mut area = row.centered(row.w, 36.0);
    let mark = area.cut_left(MARK_SLOT).center();
    area.cut_right(10.0);
    if browser.list == MoveList::KeyMoments {
        draw_badge(canvas, mark, 11.0, browser, place);
    } else {
        canvas.dot(mark, 4.0, remark.color);
    }
    let small = pen(12.0, theme::QUIET);
    if finesse_fault.is_none() {
        canvas.text(language.say(remark.sentence), area.cut_bottom(17.0), small);
    }
    let number = language.fill(Text::MoveNumber, &[&(index + 1)]);
    area.cut_right(canvas.text(&number, area, small.right()) + MARGIN);
    canvas.text(&remark.headline, area, pen(15.0, theme::BRIGHT));
}
