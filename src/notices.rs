//! Short messages that lie over the screen for a few seconds.

use crate::geometry::Rect;
use crate::platform::Screen;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::back_button_area;
use crate::ui::text::pen;
use crate::ui::{metrics, theme};

const MOST_WAITING: usize = 6;
const MOST_LETTERS: usize = 300;
/// A notice stays on screen for this long, plus some time for each letter.
const SHORTEST_MS: f64 = 1500.0;
const MS_PER_LETTER: f64 = 50.0;

const WIDEST: f32 = 590.0;
/// A notice covers the page's title, which would stick out on both sides of a narrower one.
const NARROWEST: f32 = 210.0;
const MARGIN: f32 = 4.0;
/// Pairs of text size and padding, from the roomiest to the tightest.
const STYLES: [(f32, f32); 4] = [(15.0, 11.0), (14.0, 8.0), (12.0, 6.0), (10.0, 4.0)];

/// The part of the screen that a notice may cover.
#[derive(Clone, Copy)]
pub(crate) enum NoticePlace {
    TopOf(Rect),
    FootOf(Rect),
}

impl NoticePlace {
    /// Places a notice over a page's title, clear of the back button.
    pub fn over_title(screen: Screen, back_key: &str) -> NoticePlace {
        let mut area = metrics::safe_area(screen);
        let back_width = back_button_area(area, back_key).right() - area.x;
        area.cut_left(back_width);
        // If there is room, the same width is cut from the right, so that the notice is centred like the title.
        let spare = area.w - WIDEST;
        area.cut_right(spare.clamp(0.0, back_width));
        NoticePlace::TopOf(area)
    }
}

/// What can remove a notice before it has had its time on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lifetime {
    /// The notice responds to a press, and is removed when the player leaves that screen.
    ThisScreen,
    /// Only a newer notice removes it.
    UntilReplaced,
    /// Nothing removes it. This is for what the player must not miss, such as a damaged file.
    UntilRead,
}

struct Notice {
    text: String,
    lifetime: Lifetime,
    /// Whether it was added in this frame.
    is_new: bool,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// The queue of notices. The first is the one on screen.
    waiting: Vec<Notice>,
    shown_until_ms: Option<f64>,
}

impl Notices {
    /// Shows a notice at once, replacing older ones. Notices that are added in the same frame are shown in turn.
    pub fn add(&mut self, text: String, lifetime: Lifetime) {
        let text: String = text.chars().take(MOST_LETTERS).collect();
        self.waiting.retain(|notice| {
            let is_kept = notice.is_new || notice.lifetime == Lifetime::UntilRead;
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
                lifetime,
                is_new: true,
            },
        );
        self.waiting.truncate(MOST_WAITING);
        self.shown_until_ms = None;
    }

    pub fn leave_screen(&mut self) {
        let is_outdated =
            |notice: &Notice| notice.lifetime == Lifetime::ThisScreen && !notice.is_new;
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
        let (NoticePlace::TopOf(room) | NoticePlace::FootOf(room)) = place;
        let room = room.inset(MARGIN, MARGIN);
        let card = Card::fitted(canvas, text, room);
        let mut area = room.centered(card.width, card.height.min(room.h));
        area.y = match place {
            NoticePlace::TopOf(_) => room.y,
            NoticePlace::FootOf(_) => room.bottom() - area.h,
        };
        canvas.rounded(area, 9.0, theme::FRAME);
        canvas.rounded(area.inset(1.0, 1.0), 8.0, theme::RAISED);
        let words = area
            .inset(card.padding, card.padding)
            .with_width(card.words_width);
        canvas.within(area, |canvas| {
            canvas.paragraph(text, words, pen(card.type_size, theme::WHITE).centered());
        });
    }
}

/// A notice's measurements.
struct Card {
    width: f32,
    /// The text is drawn at exactly the width at which it was measured, so that it has the same lines.
    words_width: f32,
    height: f32,
    type_size: f32,
    padding: f32,
}

impl Card {
    /// Measures the card in the roomiest style that fits, or in the tightest if none does.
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
        let on_one_line = canvas.text_width(text, type_size) + 2.0 * (padding + 1.0);
        let wanted_width = on_one_line.clamp(NARROWEST, WIDEST);
        let width = wanted_width.min(room.w);
        let words_width = width - 2.0 * padding;
        let height = canvas.paragraph_height(text, words_width, type_size) + 2.0 * padding;
        Card {
            width,
            words_width,
            height,
            type_size,
            padding,
        }
    }
}
