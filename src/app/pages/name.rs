//! Giving a name: by typing, or from a grid of letters for a finger or a pad.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{KeyStroke, Nav, Signal, SignalKind};
use crate::app::language::{Label, Text};
use crate::app::navigation::{Page, Reading, Step};
use crate::app::platform::KeyCode;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::menu::{Menu, Target};
use crate::app::ui::sheet::{Sheet, SheetFrame};
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::formats::text::LONGEST_NAME;

const LETTERS: [&str; 4] = ["1234567890", "abcdefghij", "klmnñopqrs", "tuvwxyz-+?"];
const COLUMNS: usize = 10;

// In interface units.
const WIDTH: f32 = 480.0;
const FIELD_HEIGHT: f32 = 46.0;
const NAME_SIZE: f32 = 20.0;
const NOTE_HEIGHT: f32 = 14.0;
const KEY_HEIGHT: f32 = 38.0;

pub(super) struct NamePage {
    title: Text,
    /// The names in use, and what to say of choosing one again.
    taken: Option<(Vec<String>, Text)>,
    name: String,
    /// The name is still the one that was offered, and the first letter takes its place.
    is_offer: bool,
    has_capitals: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Type(char),
    Pick(char),
    Erase,
    SwitchCase,
    Save,
    Back,
}

impl NamePage {
    pub fn new(title: Text, offer: String) -> NamePage {
        NamePage {
            title,
            taken: None,
            name: offer,
            is_offer: true,
            has_capitals: true,
        }
    }

    pub fn warning_of(self, names: Vec<String>, warning: Text) -> NamePage {
        NamePage {
            taken: Some((names, warning)),
            ..self
        }
    }

    fn drop_offer(&mut self) {
        if std::mem::take(&mut self.is_offer) {
            self.name.clear();
        }
    }

    fn add(&mut self, letter: char) {
        // A space keeps the offer, to add a word to it.
        if letter == ' ' {
            self.is_offer = false;
        }
        self.drop_offer();
        if self.name.chars().count() < LONGEST_NAME {
            self.name.push(letter);
        }
    }

    fn draw_field(&self, sheet: &mut Sheet<Message>) {
        let unit = sheet.unit();
        let field = sheet.space(FIELD_HEIGHT * unit);
        let canvas = &mut *sheet.ui.canvas;
        canvas.rounded(field, 8.0 * unit, theme::WELL);
        let line = field.inset(12.0 * unit, 9.0 * unit);
        if self.is_offer {
            let width = canvas.text_width(&self.name, NAME_SIZE * unit).min(line.w);
            let selection = line.with_width(width).inset(-3.0 * unit, 0.0);
            canvas.rounded(selection, 3.0 * unit, theme::ACCENT.faded(0.3));
        }
        let width = canvas.text(&self.name, line, pen(NAME_SIZE * unit, theme::WHITE));
        if !self.is_offer {
            let caret = line.moved(width + unit, 0.0).with_width(2.0 * unit);
            canvas.fill(caret.snapped(), theme::ACCENT);
        }
    }

    fn draw_letters(&self, sheet: &mut Sheet<Message>) {
        for letters in LETTERS {
            let row = key_row(sheet);
            for (column, small) in letters.chars().enumerate() {
                let letter = in_case(small, self.has_capitals);
                let area = row.grid_cell(COLUMNS, 1, column);
                draw_key(sheet, area, &Label::of(&letter), Message::Pick(letter));
            }
        }
        let mut row = key_row(sheet);
        let side = 0.3 * row.w;
        let other_case = if self.has_capitals { "abc" } else { "ABC" };
        let erase = row.cut_right(side);
        draw_key(sheet, row.cut_left(side), other_case, Message::SwitchCase);
        draw_key(sheet, row, sheet.say(Text::KeySpace), Message::Type(' '));
        draw_key(sheet, erase, sheet.say(Text::EraseLetter), Message::Erase);
    }
}

impl Page for NamePage {
    type Message = Message;
    type Answer = Label;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Type(letter) => self.add(letter),
            Message::Pick(letter) => {
                self.add(letter);
                // As on a phone, only the first letter is a capital unasked.
                if self.name.chars().count() == 1 {
                    self.has_capitals = false;
                }
            }
            Message::Erase => {
                self.drop_offer();
                self.name.pop();
            }
            Message::SwitchCase => self.has_capitals = !self.has_capitals,
            Message::Save => return Step::PopWith(Label::of(&self.name.trim())),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn read(
        &mut self,
        _context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::ForMenu;
        };
        match typed_letter(stroke) {
            Some(letter) => Reading::Means(Message::Type(letter)),
            None if stroke.nav() == Some(Nav::Reset) => Reading::Means(Message::Erase),
            None => Reading::ForMenu,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let name = self.name.trim();
        let save = (!name.is_empty()).then_some(Message::Save);
        let frame = SheetFrame {
            title: context.language().say(self.title),
            back: (Self::BACK, context.back_key()),
            size: (WIDTH, None),
            footer: &[(Text::EditorSave, save)],
        };
        let mut sheet = Sheet::on_card(ui, context.area(), frame);
        self.draw_field(&mut sheet);
        // Its room is always kept, so that the keys never move under a finger.
        let note = sheet.space(NOTE_HEIGHT * sheet.unit());
        if let Some((_, warning)) = self
            .taken
            .as_ref()
            .filter(|(names, _)| names.iter().any(|taken| taken == name))
        {
            let note_pen = pen(13.0 * sheet.unit(), theme::WARNING).centered();
            let words = sheet.say(*warning);
            sheet.ui.canvas.text(words, note, note_pen);
        }
        self.draw_letters(&mut sheet);
        sheet.end();
        self.title
    }
}

/// A button brings its own margin, so the row takes back the sheet's.
fn key_row(sheet: &mut Sheet<Message>) -> Rect {
    let unit = sheet.unit();
    sheet
        .space(KEY_HEIGHT * unit)
        .inset(-3.0 * unit, -3.0 * unit)
}

fn draw_key(sheet: &mut Sheet<Message>, area: Rect, words: &str, message: Message) {
    let target = Target {
        scrolls: true,
        ..Target::new(area, Some(message))
    };
    sheet.ui.button(target, None, "", Weight::Plain);
    // A button's own padding would leave a narrow key no room for its letter.
    let key_pen = pen(17.0 * sheet.unit(), theme::BRIGHT).centered();
    sheet.ui.canvas.text(words, area, key_pen);
}

fn in_case(letter: char, is_capital: bool) -> char {
    if is_capital {
        letter.to_uppercase().next().unwrap_or(letter)
    } else {
        letter
    }
}

/// The font has Latin letters only, so another script's keys type what a US keyboard has there.
fn typed_letter(stroke: KeyStroke) -> Option<char> {
    if !stroke.down || stroke.ctrl {
        return None;
    }
    if stroke.presses(KeyCode::Space) {
        return Some(' ');
    }
    let accented = stroke.symbol.filter(|symbol| ('à'..='ý').contains(symbol));
    let letter = accented.or(stroke.shortcut())?;
    (!letter.is_control()).then(|| in_case(letter, stroke.shift))
}
