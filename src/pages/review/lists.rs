//! The tabs of the lists, and on a wide screen the open list's moves.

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

const MARGIN: f32 = 4.0;
const LEAST_TAB_EMS: f32 = 3.5;
const TAB_PADDING_EMS: f32 = 1.5;
const MARK_SLOT: f32 = 38.0;

fn tab_name(list: MoveList) -> Text {
    match list {
        MoveList::Rounds => Text::TabStory,
        MoveList::Slowest => Text::Time,
        MoveList::KeyMoments => Text::KeyMoments,
        MoveList::AllMoves => Text::AllMoves,
        MoveList::FinesseFaults => Text::Finesse,
    }
}

/// Each tab is as wide as its name needs, so that four fit a phone.
pub(super) fn draw_tabs(ui: &mut Ui, strip: Rect, browser: &ReviewBrowser, offer: Offer<Message>) {
    let mut strip = strip.inset(MARGIN, 0.0);
    let lists = browser.lists();
    let names: Vec<&str> = lists
        .iter()
        .map(|&list| ui.canvas.say(tab_name(list)))
        .collect();
    let ems: Vec<f32> = names
        .iter()
        .map(|name| ui.canvas.text_ems(name).max(LEAST_TAB_EMS) + TAB_PADDING_EMS)
        .collect();
    let width_an_em = strip.w / ems.iter().sum::<f32>();
    let size_of = |(name, ems): (&&str, &f32)| ui.foot_label_size(&[name], ems * width_an_em);
    let size = names
        .iter()
        .zip(&ems)
        .map(size_of)
        .fold(f32::INFINITY, f32::min);
    for (index, &list) in lists.iter().enumerate() {
        let area = strip.cut_left(ems[index] * width_an_em);
        ui.foot_tab(
            area,
            names[index],
            size,
            list == browser.list,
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
    let remark = Remark::on_entry(browser, place, language);

    let mut area = row.centered(row.w, 36.0);
    let mark = area.cut_left(MARK_SLOT).center();
    area.cut_right(10.0);
    if browser.list == MoveList::KeyMoments {
        draw_badge(canvas, mark, 11.0, browser, place);
    } else {
        canvas.dot(mark, 4.0, remark.color);
    }
    let small = pen(12.0, theme::QUIET);
    let second_line = area.cut_bottom(17.0);
    canvas.name(&remark.sentence, second_line, small);
    let unit = match browser.list {
        MoveList::Rounds => Text::RoundNumber,
        _ => Text::MoveNumber,
    };
    let number = language.fill(unit, &[&(index + 1)]);
    area.cut_right(canvas.text(&number, area, small.right()) + MARGIN);
    canvas.text(&remark.headline, area, pen(15.0, theme::BRIGHT));
}
