//! The panel that gives one move's grade, and the reason for it.

use super::browser::{MoveList, ReviewBrowser};
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::review::finesse::Finesse;
use crate::review::verdict::Grade;
use crate::review::Moment;

/// `index` is the move's number in the game.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    browser: &ReviewBrowser,
    moment: &Moment,
    index: usize,
) {
    let language = canvas.style.language;
    let graded = browser.review.move_at(index);
    let is_retry = browser.retried.is_some();
    // A tall panel has larger type.
    let zoom = if area.h > 150.0 * canvas.unit {
        1.35
    } else {
        1.0
    };
    let unit = canvas.unit * zoom;
    canvas.rounded(area, 8.0 * canvas.unit, theme::PANEL);
    let mut area = area.inset(10.0 * unit, 6.0 * unit);

    let mut top_line = area.cut_top(18.0 * unit);
    let small = pen(12.0 * unit, theme::QUIET);
    let time_width = canvas.text(
        &language.clock(graded.locked_ms, 0),
        top_line,
        small.right(),
    );
    top_line.cut_right(time_width + 8.0 * unit);
    let place = match browser.list {
        MoveList::KeyMoments => Text::KeyMomentOf,
        MoveList::AllMoves => Text::MoveOf,
        MoveList::FinesseFaults => Text::FaultOf,
    };
    let place = language.fill(place, &[&(browser.place + 1), &browser.list_length()]);
    canvas.text(&place, top_line, small);

    let (grade, color) = names::grade(moment.verdict.grade);
    let mut headline = language.say(grade).to_string();
    if is_retry {
        headline = format!("{}: {headline}", language.say(Text::YourNewTry));
    }
    canvas.text(
        &headline,
        area.cut_top(24.0 * unit),
        pen(19.0 * unit, color),
    );

    if let Some(finesse) = graded.finesse {
        if finesse.faults > 0 && !is_retry {
            draw_finesse(canvas, area.cut_bottom(28.0 * unit), unit, finesse);
        }
    }

    let reason = language.say(match moment.verdict.reason {
        Some(reason) => names::reason(reason),
        None if moment.verdict.grade == Grade::Best => Text::NothingBetter,
        None => Text::SoundChoice,
    });
    let plain = pen(15.0 * unit, theme::BRIGHT);
    if area.h > 40.0 * unit {
        canvas.paragraph(reason, area, plain);
    } else {
        canvas.text(reason, area.cut_top(20.0 * unit), plain);
    }
}

fn draw_finesse(canvas: &mut Canvas, mut row: Rect, unit: f32, finesse: Finesse) {
    // The hard drop is one more key.
    let keys = finesse.shortest().len() + 1;
    let keys_width = (keys as f32 * row.h).min(row.w * 0.4);
    canvas.key_caps(row.cut_right(keys_width), finesse.shortest());
    let text = canvas
        .style
        .language
        .fill(Text::ShorterKeys, &[&finesse.faults]);
    canvas.text(
        &text,
        row.inset(unit, 0.0),
        pen(13.0 * unit, theme::WARNING),
    );
}
