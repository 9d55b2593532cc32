//! The card that ends a try. It lies over the empty top of the well, so the stack stays in view.

use super::{wording, Problems};
use crate::context::Context;
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::navigation::Offer;
use crate::scenes::live::training::verdict::Verdict;
use crate::scenes::live::training::Message;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::Target;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme;

const WIDTH: f32 = 300.0;
const PADDING: f32 = 8.0;
const TITLE_SIZE: f32 = 26.0;
const TITLE_HEIGHT: f32 = 36.0;
const DETAIL_SIZE: f32 = 14.0;

/// Draws the card, centred on the well as far as `room` allows.
pub(super) fn draw(
    ui: &mut Ui,
    context: &Context,
    problems: &Problems,
    verdict: Verdict,
    well: Rect,
    room: Rect,
    offer: Offer<Message>,
) {
    let room = room.inset(PADDING, PADDING);
    let width = WIDTH.min(room.w);
    let detail = wording::detail(problems, context, verdict);
    let detail_pen = pen(DETAIL_SIZE, theme::BRIGHT).centered();
    let detail_height =
        ui.canvas
            .paragraph_height(&detail, width - 2.0 * PADDING - 1.0, detail_pen.size);
    let height = TITLE_HEIGHT + 2.0 * BUTTON_HEIGHT + detail_height + 3.0 * PADDING;
    let left = (well.center().0 - width / 2.0)
        .min(room.right() - width)
        .max(room.x);
    let card = rect(left, well.y + PADDING, width, height);
    draw_backing_card(ui.canvas, card);

    let mut inside = card.inset(PADDING, PADDING);
    let (title, color) = match verdict.is_right {
        _ if verdict.words == Text::TimeIsUp => (Text::TimeIsUp, theme::GOLD),
        _ if problems.subject.rush().is_some() => (Text::ThreeMisses, theme::GOLD),
        true if problems.subject.lesson().is_some() => (Text::WellDone, theme::GOLD),
        true => (Text::Solved, theme::GOLD),
        false => (Text::NotYet, theme::BRIGHT),
    };
    let title_pen = pen(TITLE_SIZE, color).centered();
    ui.canvas.text(
        ui.canvas.say(title),
        inside.cut_top(TITLE_HEIGHT),
        title_pen,
    );
    ui.canvas
        .paragraph(&detail, inside.cut_top(detail_height + PADDING), detail_pen);

    let (main, others) = if problems.subject.rush().is_some() {
        (
            (Text::PlayAgain, Message::AGAIN),
            vec![(Text::Leave, Message::LEAVE)],
        )
    } else {
        let [main, others @ ..] = choices(problems, context, verdict);
        (main, others.to_vec())
    };
    let mut button = |area, (text, message), weight| {
        ui.button(
            Target::new(area, Some(offer(message))),
            None,
            ui.canvas.say(text),
            weight,
        );
    };
    button(inside.cut_top(BUTTON_HEIGHT), main, Weight::Main);
    for (index, &choice) in others.iter().enumerate() {
        button(
            inside.grid_cell(others.len(), 1, index),
            choice,
            Weight::Plain,
        );
    }
}

/// The card's three buttons. The first is the main one.
fn choices(problems: &Problems, context: &Context, verdict: Verdict) -> [(Text, Message); 3] {
    let again = (Text::Retry, Message::AGAIN);
    let show = (Text::ShowMe, Message::HINT);
    let leave = (Text::Leave, Message::LEAVE);
    let next = wording::next(&problems.subject, context).map(|text| (text, Message::Next));
    match (verdict.is_right, next) {
        (true, _) if problems.subject.colour_mode().is_some() && !problems.subject.is_guided() => {
            [(Text::Play, Message::Play), show, leave]
        }
        (true, Some(next)) if problems.subject.ends_a_course() => {
            [next, (Text::Play, Message::Play), leave]
        }
        (true, Some(next)) => [next, show, leave],
        (true, None) => [leave, show, again],
        (false, Some(_)) if problems.subject.lesson().is_none() => {
            [again, show, (Text::Skip, Message::Next)]
        }
        (false, _) => [again, show, leave],
    }
}
