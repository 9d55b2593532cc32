//! The panel that gives one move's grade, and the reason for it.
//!
//! Lengths in constants are in interface units.

use super::browser::{MoveList, ReviewBrowser};
use super::exhibit::{Exhibit, Subject};
use super::wording::Remark;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Language, Text};
use crate::app::ui::button::CORNER_RADIUS;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// The least that holds its three lines. A taller panel has larger type, if it is also wide enough.
pub(super) const HEIGHT: f32 = 68.0;
const LEAST_WIDTH: f32 = 300.0;
const STRIPE_WIDTH: f32 = 4.0;
/// The share of the headline's colour in the panel.
const TINT: f32 = 0.07;

pub(super) fn draw(canvas: &mut Canvas, panel: Rect, browser: &ReviewBrowser, exhibit: &Exhibit) {
    let language = canvas.style.language;
    let remark = Remark::on_exhibit(exhibit, language);
    let unit = (panel.h / HEIGHT)
        .min(panel.w / LEAST_WIDTH)
        .max(canvas.unit);
    canvas.rounded(
        panel,
        CORNER_RADIUS * canvas.unit,
        theme::PANEL.mixed(remark.color, TINT),
    );
    let mut area = panel
        .centered(panel.w, HEIGHT * unit)
        .inset(8.0 * unit, 5.0 * unit);
    let stripe = area.cut_left(STRIPE_WIDTH * unit).inset(0.0, 3.0 * unit);
    canvas.rounded(stripe, stripe.w, remark.color);
    area.cut_left(8.0 * unit);

    let mut top_line = area.cut_top(16.0 * unit);
    let small = pen(11.0 * unit, theme::QUIET);
    let aside_width = canvas.text(&aside(browser, language), top_line, small.right());
    top_line.cut_right(aside_width + 8.0 * unit);
    let place = match browser.list {
        MoveList::KeyMoments => Text::KeyMomentOf,
        MoveList::AllMoves => Text::MoveOf,
        MoveList::FinesseFaults => Text::FaultOf,
    };
    let place = language.fill_label(place, &[&(browser.place + 1), &browser.list_length()]);
    canvas.text(&place, top_line, small);

    let mut headline = area.cut_top(23.0 * unit);
    if exhibit.subject == Subject::Solution {
        let star = headline.cut_left(24.0 * unit).with_width(20.0 * unit);
        canvas.icon(Icon::Star, star, star.w, remark.color);
    }
    if matches!(exhibit.subject, Subject::Finesse(_)) {
        let total = language.fill_label(Text::ExtraInAll, &[&browser.extra_presses]);
        headline.cut_right(canvas.text(&total, headline, small.right()) + 8.0 * unit);
    }
    canvas.text(&remark.headline, headline, pen(19.0 * unit, remark.color));
    canvas.text(
        language.say(remark.sentence),
        area,
        pen(14.0 * unit, theme::BRIGHT),
    );
}

/// When in the game it was.
fn aside(browser: &ReviewBrowser, language: Language) -> Label {
    let Some(index) = browser.current_move() else {
        return Label::EMPTY;
    };
    let time = language.clock(browser.review.move_at(index).locked_ms, 0);
    if browser.list == MoveList::AllMoves {
        return time;
    }
    label!(
        "{} · {time}",
        language.fill_label(Text::MoveNumber, &[&(index + 1)])
    )
}
