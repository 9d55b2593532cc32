//! The review's accuracy, over a bar that fills with the grades as they are given.

use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Language, Text};
use crate::app::scenes::background_review::BackgroundReview;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::review::verdict::Grade;
use crate::review::Review;

/// In interface units.
pub(super) const HEIGHT: f32 = 64.0;
/// A long game shows its accuracy so far once this many moves are graded. Fewer would mislead.
const MOVES_FOR_ESTIMATE: usize = 100;
const GRADES: [Grade; 5] = [
    Grade::Best,
    Grade::Good,
    Grade::Inaccuracy,
    Grade::Mistake,
    Grade::Blunder,
];

pub(super) fn draw(canvas: &mut Canvas, area: Rect, background: &BackgroundReview) {
    let unit = canvas.unit;
    canvas.rounded(area, 8.0 * unit, theme::PANEL);
    let mut inside = area.inset(14.0 * unit, 0.0);
    let figure = inside.cut_left(78.0 * unit);
    inside.cut_left(10.0 * unit);
    let mut lines = inside.centered(inside.w, 36.0 * unit);
    let mut words = lines.cut_top(20.0 * unit);
    let bar = lines.cut_bottom(8.0 * unit).snapped();
    let name_pen = pen(15.0 * unit, theme::BRIGHT);
    let name_width = canvas.text(canvas.say(Text::Accuracy), words, name_pen);
    words.cut_left(name_width + 8.0 * unit);
    canvas.fill(bar, theme::WELL);

    let Some(review) = background.so_far() else {
        return;
    };
    let (remark, color) = if background.is_done() {
        (mistakes(review, canvas.style.language), theme::WHITE)
    } else {
        (Label::of(&canvas.say(Text::Reviewing)), theme::FRAME)
    };
    canvas.text(&remark, words, pen(13.0 * unit, theme::QUIET).right());
    let (graded, total) = review.progress();
    let percent = if background.is_done() || graded >= MOVES_FOR_ESTIMATE {
        label!("{}%", review.accuracy())
    } else {
        label!("...")
    };
    canvas.text(&percent, figure, pen(34.0 * unit, color).centered());

    let mut rest = bar;
    for grade in GRADES {
        let moves = review
            .moves()
            .filter(|graded| graded.verdict.grade == grade);
        let width = bar.w * moves.count() as f32 / total.max(1) as f32;
        let (_, color) = names::grade(grade);
        canvas.fill(rest.cut_left(width).snapped(), color);
    }
}

fn mistakes(review: &Review, language: Language) -> Label {
    let moves = review.moves();
    let count = moves
        .filter(|graded| graded.verdict.grade >= Grade::Mistake)
        .count();
    let text = match count {
        0 => Text::NoMistakes,

        _ => Text::SomeMistakes,
    };
    language.fill_label(text, &[&count])
}
