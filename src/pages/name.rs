//! Giving a name, a room's code or an address: by typing, or from a grid of letters for a finger or a pad.

use crate::context::{Context, Request};
use crate::geometry::Rect;
use crate::input::{KeyStroke, Nav, Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{Answer, Offer, Page, Pastes, Reading, Step};
use crate::platform::KeyCode;
use crate::ui::button::{Ui, Weight};
use crate::ui::menu::{Menu, Target};
use crate::ui::sheet::{Sheet, SheetFrame};
use crate::ui::text::pen;
use crate::ui::theme;
use engine::formats::text::LONGEST_NAME;
use engine::room::{RelayAddress, RoomCode, RoomLink};

/// What is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Name,
    RoomCode,
    Address,
}

impl Subject {
    fn key_rows(self) -> &'static [&'static str] {
        match self {
            Subject::Name => &["1234567890", "abcdefghij", "klmnñopqrs", "tuvwxyz-+?"],
            Subject::RoomCode => &["BCDFG", "HJKLM", "NPQRS", "TVWXZ"],
            Subject::Address => &["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-.:/"],
        }
    }

    fn most_letters(self) -> usize {
        match self {
            Subject::Name => LONGEST_NAME,
            Subject::RoomCode => RoomCode::LENGTH,
            Subject::Address => LONGEST_ADDRESS,
        }
    }
}

const LONGEST_ADDRESS: usize = 80;

const WIDTH: f32 = 480.0;
const FIELD_HEIGHT: f32 = 46.0;
const NAME_SIZE: f32 = 20.0;
const NOTE_HEIGHT: f32 = 14.0;
const KEY_HEIGHT: f32 = 38.0;

pub(crate) struct NamePage {
    subject: Subject,
    title: Text,
    /// The names in use, and what to say of choosing one again.
    taken: Option<(Vec<String>, Text)>,
    name: String,
    /// The name is still the suggested one, which the first letter typed replaces.
    is_suggestion: bool,
    has_capitals: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Type(char),
    Pick(char),
    Erase,
    SwitchCase,
    Paste,
    Save,
    Back,
}

impl NamePage {
    pub fn new(title: Text, suggestion: String) -> NamePage {
        NamePage {
            subject: Subject::Name,
            title,
            taken: None,
            name: suggestion,
            is_suggestion: true,
            has_capitals: true,
        }
    }

    pub fn for_room_code() -> NamePage {
        NamePage {
            subject: Subject::RoomCode,
            ..NamePage::new(Text::EnterCode, String::new())
        }
    }

    pub fn for_relay(present: String) -> NamePage {
        NamePage {
            subject: Subject::Address,
            has_capitals: false,
            ..NamePage::new(Text::Relay, present)
        }
    }

    fn is_complete(&self) -> bool {
        match self.subject {
            Subject::Name => !self.name.trim().is_empty(),
            Subject::RoomCode => RoomCode::read(&self.name).is_some(),
            // An empty address goes back to the usual relay.
            Subject::Address => self.name.is_empty() || RelayAddress::read(&self.name).is_some(),
        }
    }

    /// A pasted link gives its code or its relay.
    fn paste(&mut self, text: &str) {
        let link = RoomLink::find(text);
        let wanted = match self.subject {
            Subject::RoomCode => link.and_then(|link| link.code).map(|code| code.to_string()),
            _ => link
                .and_then(|link| link.relay)
                .map(|relay| relay.to_string()),
        };
        self.name.clear();
        for letter in wanted.as_deref().unwrap_or(text).chars() {
            self.add(letter);
        }
    }

    pub fn warning_of(self, names: Vec<String>, warning: Text) -> NamePage {
        NamePage {
            taken: Some((names, warning)),
            ..self
        }
    }

    fn drop_suggestion(&mut self) {
        if std::mem::take(&mut self.is_suggestion) {
            self.name.clear();
        }
    }

    fn add(&mut self, letter: char) {
        let letter = match self.subject {
            Subject::RoomCode => letter.to_ascii_uppercase(),
            Subject::Name | Subject::Address => letter,
        };
        let is_allowed = match self.subject {
            Subject::Name => true,
            Subject::RoomCode => RoomCode::LETTERS.contains(letter),
            Subject::Address => letter.is_ascii_graphic(),
        };
        if !is_allowed {
            return;
        }
        // A space keeps the suggestion, so that the player can add a word to it.
        if letter == ' ' {
            self.is_suggestion = false;
        }
        self.drop_suggestion();
        if self.name.chars().count() < self.subject.most_letters() {
            self.name.push(letter);
        }
    }

    fn draw_field(&self, sheet: &mut Sheet) {
        let field = sheet.space(FIELD_HEIGHT);
        let canvas = &mut *sheet.ui.canvas;
        canvas.rounded(field, 8.0, theme::WELL);
        let line = field.inset(12.0, 9.0);
        if self.is_suggestion {
            let width = canvas.text_width(&self.name, NAME_SIZE).min(line.w);
            let selection = line.with_width(width).inset(-3.0, 0.0);
            canvas.rounded(selection, 3.0, theme::ACCENT.faded(0.3));
        }
        let width = canvas.text(&self.name, line, pen(NAME_SIZE, theme::WHITE));
        if !self.is_suggestion {
            let caret = line.moved(width + 1.0, 0.0).with_width(2.0);
            canvas.fill(caret, theme::ACCENT);
        }
    }

    fn draw_letters(&self, sheet: &mut Sheet, offer: Offer<Message>) {
        for letters in self.subject.key_rows() {
            let row = key_row(sheet);
            for (column, small) in letters.chars().enumerate() {
                let letter = in_case(small, self.has_capitals);
                let area = row.grid_cell(letters.chars().count(), 1, column);
                draw_key(
                    sheet,
                    area,
                    &letter.to_string(),
                    Message::Pick(letter),
                    offer,
                );
            }
        }
        let mut row = key_row(sheet);
        if self.subject != Subject::Name {
            let paste = sheet.say(Text::Paste);
            draw_key(
                sheet,
                row.cut_left(row.w / 2.0),
                paste,
                Message::Paste,
                offer,
            );
            return draw_key(
                sheet,
                row,
                sheet.say(Text::EraseLetter),
                Message::Erase,
                offer,
            );
        }
        let side = 0.3 * row.w;
        let other_case = if self.has_capitals { "abc" } else { "ABC" };
        let erase = row.cut_right(side);
        draw_key(
            sheet,
            row.cut_left(side),
            other_case,
            Message::SwitchCase,
            offer,
        );
        draw_key(
            sheet,
            row,
            sheet.say(Text::KeySpace),
            Message::Type(' '),
            offer,
        );
        draw_key(
            sheet,
            erase,
            sheet.say(Text::EraseLetter),
            Message::Erase,
            offer,
        );
    }
}

impl Page for NamePage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn pastes(&self) -> Pastes {
        match self.subject {
            Subject::Name => Pastes::Opened,
            Subject::RoomCode | Subject::Address => Pastes::Read,
        }
    }

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Type(letter) => self.add(letter),
            Message::Pick(letter) => {
                self.add(letter);
                // Like a phone's keyboard, the grid changes to small letters after the first.
                if self.name.chars().count() == 1 {
                    self.has_capitals = false;
                }
            }
            Message::Erase => {
                self.drop_suggestion();
                self.name.pop();
            }
            Message::SwitchCase => self.has_capitals = !self.has_capitals,
            Message::Paste => context.request(Request::Paste),
            Message::Save => return Step::PopWith(Answer::Name(self.name.trim().to_string())),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn read(&mut self, _context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        if let SignalKind::Text(text) = &signal.kind {
            self.paste(text);
        }
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::ForMenu;
        };
        match typed_letter(stroke) {
            // Only a key's plain symbol is known, and the colon is a shifted one.
            Some(';' | '.') if stroke.shift && self.subject == Subject::Address => {
                Reading::Means(Message::Type(':'))
            }
            Some(letter) => Reading::Means(Message::Type(letter)),
            None if stroke.nav() == Some(Nav::Reset) => Reading::Means(Message::Erase),
            None => Reading::ForMenu,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let name = self.name.trim();
        let save = self.is_complete().then_some(Message::Save);
        let save_label = match self.subject {
            Subject::RoomCode => Text::JoinRoom,
            Subject::Name | Subject::Address => Text::EditorSave,
        };
        let frame = SheetFrame {
            title: context.language().say(self.title),
            back_key: context.back_key(),
            size: (WIDTH, None),
            footer: &[(save_label, save.map(offer))],
        };
        let mut sheet = Sheet::on_card(ui, context.area(), frame);
        self.draw_field(&mut sheet);
        // The warning's room is always kept, so that the keys never move under a finger.
        let note = sheet.space(NOTE_HEIGHT);
        if let Some((_, warning)) = self
            .taken
            .as_ref()
            .filter(|(names, _)| names.iter().any(|taken| taken == name))
        {
            let note_pen = pen(13.0, theme::WARNING).centered();
            let words = sheet.say(*warning);
            sheet.ui.canvas.text(words, note, note_pen);
        }
        self.draw_letters(&mut sheet, offer);
        sheet.end();
        self.title
    }
}

/// The row reaches into the sheet's margin, because each button has a margin of its own.
fn key_row(sheet: &mut Sheet) -> Rect {
    sheet.space(KEY_HEIGHT).inset(-3.0, -3.0)
}

fn draw_key(sheet: &mut Sheet, area: Rect, words: &str, message: Message, offer: Offer<Message>) {
    let target = Target {
        scrolls: true,
        ..Target::new(area, Some(offer(message)))
    };
    sheet.ui.button(target, None, "", Weight::Plain);
    // A button's own padding would leave a narrow key no room for its letter.
    let key_pen = pen(17.0, theme::BRIGHT).centered();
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
