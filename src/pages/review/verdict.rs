//! The panel that gives one move's grade and the reason for it, or a round's story.

use super::browser::{MoveList, ReviewBrowser};
use super::exhibit::Subject;
use super::wording::Remark;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::button::CORNER_RADIUS;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::coach_words;

/// The least height that holds the panel's four lines. A taller panel has larger type, if it is also wide enough.
pub(super) const HEIGHT: f32 = 84.0;
const LEAST_WIDTH: f32 = 300.0;
const STRIPE_WIDTH: f32 = 4.0;
/// The share of the headline's colour in the panel.
const TINT: f32 = 0.07;

pub(super) fn draw(canvas: &mut Canvas, panel: Rect, browser: &ReviewBrowser) {
    let language = canvas.style.language;
    let remark = Remark::on_show(browser, language);
    let subject = browser.exhibit.as_ref().map(|exhibit| exhibit.subject);
    let zoom = (panel.h / HEIGHT).min(panel.w / LEAST_WIDTH).max(1.0);
    canvas.rounded(panel, CORNER_RADIUS, theme::PANEL.mixed(remark.color, TINT));
    let mut area = panel
        .centered(panel.w, HEIGHT * zoom)
        .inset(8.0 * zoom, 5.0 * zoom);
    let stripe = area.cut_left(STRIPE_WIDTH * zoom).inset(0.0, 3.0 * zoom);
    canvas.rounded(stripe, stripe.w, remark.color);
    area.cut_left(8.0 * zoom);

    let mut top_line = area.cut_top(16.0 * zoom);
    let small = pen(11.0 * zoom, theme::QUIET);
    let when_played_width = canvas.text(&when_played(browser, language), top_line, small.right());
    top_line.cut_right(when_played_width + 8.0 * zoom);
    let place = match browser.list {
        MoveList::Rounds => Text::RoundOf,
        MoveList::Slowest => Text::SlowPieceOf,
        MoveList::KeyMoments => Text::KeyMomentOf,
        MoveList::AllMoves => Text::MoveOf,
        MoveList::FinesseFaults => Text::FaultOf,
    };
    let place = language.fill(place, &[&(browser.place + 1), &browser.list_length()]);
    // A round that is kept by itself may be any round of its match.
    if browser.list != MoveList::Rounds || browser.list_length() > 1 {
        canvas.text(&place, top_line, small);
    }

    let mut headline = area.cut_top(23.0 * zoom);
    if subject == Some(Subject::Solution) {
        let star = headline.cut_left(24.0 * zoom).with_width(20.0 * zoom);
        canvas.icon(Icon::Star, star, star.w, remark.color);
    }
    if browser.list == MoveList::FinesseFaults {
        let total = language.fill(Text::ExtraInAll, &[&browser.extra_presses]);
        headline.cut_right(canvas.text(&total, headline, small.right()) + 8.0 * zoom);
    }
    canvas.text(&remark.headline, headline, pen(19.0 * zoom, remark.color));
    let Some(gain) = remark.gain else {
        return canvas.fitted_paragraph(&remark.sentence, area, pen(14.0 * zoom, theme::BRIGHT));
    };
    canvas.text(
        &remark.sentence,
        area.cut_top(area.h / 2.0),
        pen(14.0 * zoom, theme::BRIGHT),
    );
    let gains = language.fill(Text::BetterGains, &[&coach_words::gain(gain, language)]);
    canvas.text(&gains, area, pen(13.0 * zoom, theme::ACCENT));
}

fn when_played(browser: &ReviewBrowser, language: Language) -> String {
    if let (Some((round, view)), None) = (browser.open_round(), &browser.exhibit) {
        return language.clock(view.ms_in(round), 1);
    }
    let Some(index) = browser.current_move() else {
        return String::new();
    };
    let time = language.clock(browser.review.times_of(index).end, 0);
    if browser.list == MoveList::AllMoves {
        return time;
    }
    format!(
        "{} · {time}",
        language.fill(Text::MoveNumber, &[&(index + 1)])
    )
}
