//! Short messages that lie over everything for a few seconds, one after another.

use super::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::store::Problem;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

const MOST_WAITING: usize = 6;
const LONGEST: usize = 300;

#[derive(Default)]
pub(super) struct Notices {
    waiting: Vec<String>,
    shown_until: Option<f64>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        let text = text.chars().take(LONGEST).collect();
        if !self.waiting.contains(&text) && self.waiting.len() < MOST_WAITING {
            self.waiting.push(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.first().map(String::as_str)
    }

    pub fn advance(&mut self, now_ms: f64) {
        if self.shown_until.take_if(|until| now_ms >= *until).is_some() {
            self.waiting.remove(0);
        }
        // Long enough to read.
        self.shown_until = self.shown_until.or(self
            .current()
            .map(|text| now_ms + 1500.0 + 50.0 * text.len() as f64));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(text) = self.current() else { return };
        let (unit, size) = (canvas.unit, 15.0 * canvas.unit);
        let width = (canvas.text_width(text, size) + 2.0 * unit)
            .min(560.0 * unit)
            .min(area.w - 48.0 * unit);
        let height = canvas.paragraph_height(text, width, size);
        let inside = Rect {
            y: area.y + 18.0 * unit,
            ..area.centered(width, height)
        };
        canvas.rounded(
            inside.inset(-15.0 * unit, -11.0 * unit),
            9.0 * unit,
            theme::FRAME,
        );
        canvas.rounded(
            inside.inset(-14.0 * unit, -10.0 * unit),
            8.0 * unit,
            theme::RAISED,
        );
        canvas.paragraph(text, inside, pen(size, theme::WHITE).centered());
    }
}

impl Context {
    pub(super) fn tell_of_storage_problems(&mut self) {
        while let Some(problem) = self.store.take_problem() {
            match problem {
                Problem::SetAside { name, copy } => {
                    self.notify(Text::FileSetAside, &[&name, &copy])
                }
                Problem::Newer { name } => self.notify(Text::FileIsNewer, &[&name]),
                Problem::CannotRead { name, cause } => {
                    self.notify(Text::CannotRead, &[&name, &cause])
                }
                Problem::CannotSave { cause } => self.notify(Text::CannotSave, &[&cause]),
            }
        }
    }
}
