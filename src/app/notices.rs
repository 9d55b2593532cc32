//! Short messages that lie over the screen for a few seconds.

use super::geometry::Rect;
use super::platform::Screen;
use super::ui::canvas::Canvas;
use super::ui::metrics;
use super::ui::sheet::back_button_area;
use super::ui::text::pen;
use super::ui::theme;

const MOST_WAITING: usize = 6;
const MOST_LETTERS: usize = 300;
/// A notice stays long enough to be read.
const SHORTEST_MS: f64 = 1500.0;
const MS_PER_LETTER: f64 = 50.0;

// In interface units.
const WIDEST: f32 = 590.0;
/// A page's title would stick out on both sides of a narrower card.
const NARROWEST: f32 = 210.0;
const MARGIN: f32 = 4.0;
/// The type size, and the room around the words, from the best to the tightest.
const STYLES: [(f32, f32); 4] = [(15.0, 11.0), (14.0, 8.0), (12.0, 6.0), (10.0, 4.0)];

/// The part of the screen that a notice may cover.
#[derive(Clone, Copy)]
pub(crate) enum NoticePlace {
    TopOf(Rect),
    FootOf(Rect),
}

impl NoticePlace {
    /// Over a page's title, and clear of its way back.
    pub fn over_title(screen: Screen, back_key: &str) -> NoticePlace {
        let unit = metrics::unit(screen);
        let mut area = metrics::safe_area(screen);
        let back_width = back_button_area(area, unit, back_key).right() - area.x;
        area.cut_left(back_width);
        // As much comes off the right where there is room, so that it is centred as the title is.
        let spare = area.w - WIDEST * unit;
        area.cut_right(spare.clamp(0.0, back_width));
        NoticePlace::TopOf(area)
    }
}

/// How long a notice stays worth reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Life {
    /// An answer to a press, which goes when the player leaves its screen.
    ThisScreen,
    /// It goes only for newer news.
    UntilReplaced,
    /// What the player must not miss, such as a damaged file. It waits its turn and is never dropped.
    UntilRead,
}

struct Notice {
    text: String,
    life: Life,
    /// It was added in this frame.
    is_new: bool,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// The first is on screen.
    waiting: Vec<Notice>,
    shown_until_ms: Option<f64>,
}

impl Notices {
    /// Shows at once, in place of older news. Notices of one frame show one after another.
    pub fn add(&mut self, text: String, life: Life) {
        let text: String = text.chars().take(MOST_LETTERS).collect();
        self.waiting.retain(|notice| {
            let is_kept = notice.is_new || notice.life == Life::UntilRead;
            is_kept && notice.text != text
        });
        let place = self
            .waiting
            .iter()
            .take_while(|notice| notice.is_new)
            .count();
        self.waiting.insert(
            place,
            Notice {
                text,
                life,
                is_new: true,
            },
        );
        self.waiting.truncate(MOST_WAITING);
        self.shown_until_ms = None;
    }

    pub fn leave_screen(&mut self) {
        let is_outdated = |notice: &Notice| notice.life == Life::ThisScreen && !notice.is_new;
        if self.waiting.first().is_some_and(is_outdated) {
            self.shown_until_ms = None;
        }
        self.waiting.retain(|notice| !is_outdated(notice));
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.first().map(|notice| notice.text.as_str())
    }

    pub fn advance(&mut self, now_ms: f64) {
        for notice in &mut self.waiting {
            notice.is_new = false;
        }
        if let Some(until_ms) = self.shown_until_ms {
            if now_ms < until_ms {
                return;
            }
            self.waiting.remove(0);
        }
        let reading_ms = |text: &str| SHORTEST_MS + MS_PER_LETTER * text.len() as f64;
        self.shown_until_ms = self.current().map(|text| now_ms + reading_ms(text));
    }

    pub fn draw(&self, canvas: &mut Canvas, place: NoticePlace) {
        let Some(text) = self.current() else { return };
        let unit = canvas.unit;
        let (NoticePlace::TopOf(room) | NoticePlace::FootOf(room)) = place;
        let room = room.inset(MARGIN * unit, MARGIN * unit);
        let card = Card::fitted(canvas, text, room);
        let mut area = room.centered(card.width, card.height.min(room.h));
        area.y = match place {
            NoticePlace::TopOf(_) => room.y,
            NoticePlace::FootOf(_) => room.bottom() - area.h,
        };
        canvas.rounded(area, 9.0 * unit, theme::FRAME);
        canvas.rounded(area.inset(unit, unit), 8.0 * unit, theme::RAISED);
        let words = area.inset(card.padding, card.padding);
        canvas.within(area, |canvas| {
            canvas.paragraph(text, words, pen(card.type_size, theme::WHITE).centered());
        });
    }
}

/// A notice's measurements, in pixels.
struct Card {
    width: f32,
    height: f32,
    type_size: f32,
    padding: f32,
}

impl Card {
    /// In the best style that fits, or else the tightest.
    fn fitted(canvas: &Canvas, text: &str, room: Rect) -> Card {
        let [best, tighter @ ..] = STYLES;
        let mut card = Card::in_style(canvas, text, room, best);
        for style in tighter {
            if card.height > room.h {
                card = Card::in_style(canvas, text, room, style);
            }
        }
        card
    }

    fn in_style(canvas: &Canvas, text: &str, room: Rect, (type_size, padding): (f32, f32)) -> Card {
        let unit = canvas.unit;
        let type_size = type_size * unit;
        let padding = padding * unit;
        let on_one_line = canvas.text_width(text, type_size) + 2.0 * (padding + unit);
        let wanted_width = on_one_line.clamp(NARROWEST * unit, WIDEST * unit);
        let width = wanted_width.min(room.w);
        // A unit less, so that rounding can't add a line when it is drawn.
        let words_width = width - 2.0 * padding - unit;
        let height = canvas.paragraph_height(text, words_width, type_size) + 2.0 * padding;
        Card {
            width,
            height,
            type_size,
            padding,
        }
    }
}
