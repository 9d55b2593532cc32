//! The head of a match's page: the score between the players' names, and where and when it was played.

use super::followed_match::FollowedMatch;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::pages::game_words::SEPARATOR;
use crate::ui::button::CORNER_RADIUS;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;

const HEIGHT: f32 = 92.0;
const PADDING: f32 = 8.0;
const SOURCE_HEIGHT: f32 = 20.0;
const SOURCE_SIZE: f32 = 13.0;
/// The score takes this share of a duel's width.
const SCORE_SHARE: f32 = 0.3;
const SCORE_SIZE: f32 = 40.0;
const NAME_SIZE: f32 = 24.0;
const NAME_HEIGHT: f32 = 28.0;
const YOU_HEIGHT: f32 = 14.0;

/// As in "TETR.IO · 4 Apr 2026".
pub(super) fn source(context: &Context, followed: &FollowedMatch) -> String {
    let site = followed.site.name();
    match followed.date {
        Some(date) => format!("{site}{SEPARATOR}{}", context.local_date(date)),
        None => site.to_string(),
    }
}

pub(super) fn draw(
    sheet: &mut Sheet,
    context: &Context,
    followed: &FollowedMatch,
    own_side: Option<usize>,
) {
    let card = sheet.space(HEIGHT);
    let canvas = &mut *sheet.ui.canvas;
    canvas.rounded(card, CORNER_RADIUS, theme::WELL);
    let mut inside = card.inset(PADDING, PADDING);
    let source_line = inside.cut_bottom(SOURCE_HEIGHT);
    let source_pen = pen(SOURCE_SIZE, theme::QUIET).centered();
    canvas.text(&source(context, followed), source_line, source_pen);

    let name_width = inside.w * (1.0 - SCORE_SHARE) / 2.0;
    let places = if followed.is_duel() {
        vec![inside.cut_left(name_width), inside.cut_right(name_width)]
    } else {
        vec![inside.cut_left(inside.w / 2.0)]
    };
    let language = context.language();
    let score_pen = pen(SCORE_SIZE, theme::WHITE).centered();
    let score = followed.result(language);
    canvas.text(&score, inside.inset(PADDING, 0.0), score_pen);
    for (side, place) in places.into_iter().enumerate() {
        let name = followed.shown_name(side, language);
        let has_won = followed.has_won(side);
        draw_player(canvas, place, &name, has_won, own_side == Some(side));
    }
}

fn draw_player(canvas: &mut Canvas, place: Rect, name: &str, has_won: bool, is_own: bool) {
    let color = if has_won { theme::GOLD } else { theme::BRIGHT };
    let line = place.centered(place.w, NAME_HEIGHT);
    canvas.name(name, line, pen(NAME_SIZE, color).centered());
    if is_own {
        let under_name = line.moved(0.0, NAME_HEIGHT).with_height(YOU_HEIGHT);
        let you_pen = pen(SOURCE_SIZE, theme::ACCENT).centered();
        canvas.text(canvas.say(Text::You), under_name, you_pen);
    }
}
