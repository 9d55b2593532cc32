//! The review's accuracy, over a bar that fills with the grades as they are given.

use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::scenes::background_review::BackgroundReview;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;
use engine::review::verdict::Grade;
use engine::review::Review;

pub(super) const HEIGHT: f32 = 64.0;
/// A long game shows its accuracy so far once this many moves are graded. Fewer would mislead.
const MOVES_FOR_ESTIMATE: usize = 100;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, background: &BackgroundReview) {
    canvas.rounded(area, 8.0, theme::PANEL);
    let mut inside = area.inset(14.0, 0.0);
    let figure = inside.cut_left(78.0);
    inside.cut_left(10.0);
    let mut lines = inside.centered(inside.w, 36.0);
    let mut words = lines.cut_top(20.0);
    let bar = lines.cut_bottom(8.0).snapped(canvas.pixels);
    let name_pen = pen(15.0, theme::BRIGHT);
    let name_width = canvas.text(canvas.say(Text::Accuracy), words, name_pen);
    words.cut_left(name_width + 8.0);
    canvas.fill(bar, theme::WELL);

    let Some(review) = background.so_far() else {
        return;
    };
    let (remark, color) = if background.is_done() {
        (mistakes(review, canvas.style.language), theme::WHITE)
    } else {
        (canvas.say(Text::Reviewing).to_string(), theme::FRAME)
    };
    canvas.text(&remark, words, pen(13.0, theme::QUIET).right());
    let (graded, total) = review.progress();
    let percent = if background.is_done() || graded >= MOVES_FOR_ESTIMATE {
        format!("{}%", review.accuracy())
    } else {
        "...".to_string()
    };
    canvas.text(&percent, figure, pen(34.0, color).centered());

    let mut rest = bar;
    for grade in Grade::ALL {
        let moves = review
            .moves()
            .filter(|graded| graded.verdict.grade == grade);
        let width = bar.w * moves.count() as f32 / total.max(1) as f32;
        let (_, color) = names::grade(grade);
        canvas.fill(rest.cut_left(width), color);
    }
}

fn mistakes(review: &Review, language: Language) -> String {
    let moves = review.moves();
    let count = moves
        .filter(|graded| graded.verdict.grade >= Grade::Mistake)
        .count();
    let text = match count {
        0 => Text::NoMistakes,

        _ => Text::SomeMistakes,
    };
    language.fill(text, &[&count])
}
