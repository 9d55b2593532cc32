//! One round of a match. Its number and length stand between the players' figures, and a star marks the winner.

use super::followed_match::{FollowedRound, RoundSide};
use crate::causes::Cause;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::pages::game_words::SEPARATOR;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::figures;

const HEIGHT: f32 = 50.0;
const PADDING: f32 = 7.0;
/// The number and the length take this share of the width.
const MIDDLE_SHARE: f32 = 0.24;
const STAR_SLOT: f32 = 22.0;
const STAR_SIZE: f32 = 16.0;
const MAIN_SIZE: f32 = 16.0;
const MINOR_SIZE: f32 = 13.0;
/// A player's two figures stand side by side if they have this much room.
const WIDTH_FOR_ONE_LINE: f32 = 190.0;

pub(super) fn draw(sheet: &mut Sheet, index: usize, round: &FollowedRound, open: Action) {
    let language = sheet.ui.canvas.style.language;
    let label = language.fill(Text::RoundNumber, &[&(index + 1)]);
    match round.sides.as_deref() {
        Ok([solo]) => draw_solo_game(sheet, solo, open),
        Ok(sides) => {
            let area = sheet.plate(HEIGHT, Target::new(Rect::default(), Some(open)));
            draw_duel(sheet.ui.canvas, area, &label, sides, round.winner);
        }
        Err(cause) => {
            let refused = Row {
                detail: &cause.words(language),
                value: sheet.say(Text::Refused),
                value_color: theme::WARNING,
                ..row(&label)
            };
            sheet.link(refused, None, None);
        }
    }
}

fn draw_solo_game(sheet: &mut Sheet, game: &RoundSide, open: Action) {
    let language = sheet.ui.canvas.style.language;
    let pieces = language.fill(Text::PiecesPlaced, &[&game.totals.pieces]);
    let [speed, _] = rates(game, language);
    let solo = Row {
        detail: &format!("{pieces}{SEPARATOR}{speed}"),
        icon: Some(Icon::Right),
        ..row(sheet.say(Text::mode_name(game.replay.setup.mode)))
    };
    sheet.link(solo, Some(open), None);
}

fn draw_duel(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    sides: &[RoundSide],
    winner: Option<usize>,
) {
    let language = canvas.style.language;
    let mut middle = area.inset(PADDING, PADDING);
    let side_width = middle.w * (1.0 - MIDDLE_SHARE) / 2.0 - STAR_SLOT;
    let places = [middle.cut_left(side_width), middle.cut_right(side_width)];
    let stars = [middle.cut_left(STAR_SLOT), middle.cut_right(STAR_SLOT)];

    let label_pen = pen(MAIN_SIZE, theme::BRIGHT).centered();
    canvas.text(label, middle.grid_cell(1, 2, 0), label_pen);
    let length = language.clock(sides[0].replay.end_ms, 0);
    let length_pen = pen(MINOR_SIZE, theme::QUIET).centered();
    canvas.text(&length, middle.grid_cell(1, 2, 1), length_pen);

    for (index, side) in sides.iter().enumerate() {
        let mut ink = theme::QUIET;
        if winner == Some(index) {
            canvas.icon(Icon::Star, stars[index], STAR_SIZE, theme::GOLD);
            ink = theme::WHITE;
        }
        let (columns, rows, size) = if side_width >= WIDTH_FOR_ONE_LINE {
            (2, 1, MAIN_SIZE)
        } else {
            (1, 2, MINOR_SIZE)
        };
        for (place, rate) in rates(side, language).iter().enumerate() {
            let cell = places[index].grid_cell(columns, rows, place);
            canvas.text(rate, cell, pen(size, ink).centered());
        }
    }
}

/// Pieces a second and attack a minute, as in "1.52 PPS" and "48.0 APM".
fn rates(side: &RoundSide, language: Language) -> [String; 2] {
    let time_ms = side.replay.end_ms;
    let speed = figures::pieces_a_second(side.totals.pieces, time_ms, language);
    let attack = figures::attack_a_minute(side.totals.attack, time_ms, language);
    [
        language.fill(Text::SpeedInShort, &[&speed.value]),
        language.fill(Text::AttackInShort, &[&attack.value]),
    ]
}
