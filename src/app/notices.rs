//! Short messages that lie over everything for a few seconds, one after another.

use super::geometry::Rect;
use super::ui::canvas::Canvas;
use super::ui::text::pen;
use super::ui::theme;

const MOST_WAITING: usize = 6;
const MOST_LETTERS: usize = 300;
/// A notice stays long enough to be read.
const SHORTEST_MS: f64 = 1500.0;
const MS_PER_LETTER: f64 = 50.0;

#[derive(Default)]
pub(crate) struct Notices {
    /// The first is on screen.
    waiting: Vec<String>,
    shown_until_ms: Option<f64>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        let text = text.chars().take(MOST_LETTERS).collect();
        if !self.waiting.contains(&text) && self.waiting.len() < MOST_WAITING {
            self.waiting.push(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.first().map(String::as_str)
    }

    pub fn advance(&mut self, now_ms: f64) {
        if let Some(until_ms) = self.shown_until_ms {
            if now_ms < until_ms {
                return;
            }
            self.waiting.remove(0);
        }
        let reading_ms = |text: &str| SHORTEST_MS + MS_PER_LETTER * text.len() as f64;
        self.shown_until_ms = self.current().map(|text| now_ms + reading_ms(text));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(text) = self.current() else { return };
        let unit = canvas.unit;
        let size = 15.0 * unit;
        let widest = (560.0 * unit).min(area.w - 48.0 * unit);
        let width = (canvas.text_width(text, size) + 2.0 * unit).min(widest);
        let height = canvas.paragraph_height(text, width, size);
        let words = Rect {
            y: area.y + 18.0 * unit,
            ..area.centered(width, height)
        };
        let border = words.inset(-15.0 * unit, -11.0 * unit);
        let face = words.inset(-14.0 * unit, -10.0 * unit);
        canvas.rounded(border, 9.0 * unit, theme::FRAME);
        canvas.rounded(face, 8.0 * unit, theme::RAISED);
        canvas.paragraph(text, words, pen(size, theme::WHITE).centered());
    }
}
