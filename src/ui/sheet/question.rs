//! A question on a card, with one safe answer and one that destroys something for good.
//!
//! The dangerous answer is never drawn under the tap that brought up the question, so repeated taps in one place can't
//! choose it. The card moves up or down to avoid that place. If it can't, the two answers share one row.

use super::card::Card;
use super::column::SheetFrame;
use super::frame::Sheet;
use crate::geometry::{Point, Rect};
use crate::language::Text;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;

/// The dangerous answer keeps this far from the tap, since a second one never lands on quite the same spot.
const CLEARANCE: f32 = TOUCH_SIZE / 2.0;

pub(crate) struct Answers {
    /// The focus starts here, so that one press too many loses nothing.
    pub safe: (Text, Action),
    pub dangerous: (Text, Action),
}

/// Where the card and its two buttons go.
struct Arrangement {
    card: Card,
    safe: Rect,
    dangerous: Rect,
}

impl<'a> Sheet<'a> {
    /// Begins a question, whose text the caller then adds as rows. `tap` is the place of the tap that opened it.
    pub fn question(
        mut ui: Ui<'a>,
        area: Rect,
        frame: SheetFrame,
        answers: Answers,
        tap: Option<Point>,
    ) -> Self {
        let card_with =
            |button_rows: f32| Card::new(&ui, area, &frame, button_rows * BUTTON_HEIGHT);
        let arrangement = match tap {
            None => Arrangement::stacked(card_with(2.0)),
            Some((x, y)) => Arrangement::stacked_clear_of(card_with(2.0), y)
                .unwrap_or_else(|| Arrangement::in_row_clear_of(card_with(1.0), x)),
        };
        arrangement.card.draw_backing(ui.canvas);
        for (area, (text, action), weight) in [
            (arrangement.safe, answers.safe, Weight::Main),
            (arrangement.dangerous, answers.dangerous, Weight::Danger),
        ] {
            let target = Target::new(area, Some(action));
            ui.button(target, None, ui.canvas.say(text), weight);
        }
        let mut column = arrangement.card.column;
        column.cut_bottom(column.bottom() - arrangement.safe.y);
        Sheet::in_column(ui, area, column, frame)
    }
}

impl Arrangement {
    fn stacked(card: Card) -> Arrangement {
        let mut column = card.column;
        let dangerous = column.cut_bottom(BUTTON_HEIGHT);
        let safe = column.cut_bottom(BUTTON_HEIGHT);
        Arrangement {
            card,
            safe,
            dangerous,
        }
    }

    /// Stacks the answers, and moves the card as little as it takes to clear the tap. `None` if there is no room.
    fn stacked_clear_of(card: Card, tap_y: f32) -> Option<Arrangement> {
        let usual = Arrangement::stacked(card);
        let up = usual.dangerous.bottom() - (tap_y - CLEARANCE);
        let down = (tap_y + CLEARANCE) - usual.dangerous.y;
        if up <= 0.0 || down <= 0.0 {
            return Some(usual);
        }
        let moves = if up < down { [-up, down] } else { [down, -up] };
        let moved = moves.into_iter().find_map(|by| card.moved(by))?;
        Some(Arrangement::stacked(moved))
    }

    /// Puts the answers side by side. The safe one takes the half that the tap was in, and more if the tap was near the
    /// middle.
    fn in_row_clear_of(card: Card, tap_x: f32) -> Arrangement {
        let mut column = card.column;
        let mut safe = column.cut_bottom(BUTTON_HEIGHT);
        let (middle, _) = safe.center();
        let given_up = (CLEARANCE - (tap_x - middle).abs()).max(0.0);
        let width = (safe.w / 2.0 - given_up).max(0.0);
        let dangerous = if tap_x <= middle {
            safe.cut_right(width)
        } else {
            safe.cut_left(width)
        };
        Arrangement {
            card,
            safe,
            dangerous,
        }
    }
}
