//! The handling page, with a well to try each change in.

use super::rows;
use super::setting::{self, Adjustment};
use super::test_well::TestWell;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::Command;
use crate::app::input::keys::Key;
use crate::app::input::{InputDevice, KeyStroke, Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Reading, Step};
use crate::app::pages::widgets::{begin, COLUMN};
use crate::app::platform::{KeyCode, PadButton};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::{Menu, Target};
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::button::Button;
use std::cell::Cell;

/// A finger or the mouse tries the well with these.
const BUTTONS: [Button; 3] = [Button::Left, Button::SoftDrop, Button::Right];

pub(super) struct HandlingPage {
    well: TestWell,
    /// The keys move the piece, and not the focus.
    keys_play: bool,
    /// Where the buttons were last drawn, as far as they were in view.
    button_areas: Cell<[(Button, Rect); 3]>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    TryWithKeys,
    Adjust(Adjustment),
    ResetAll,
    Back,
}

impl HandlingPage {
    pub fn new(context: &mut Context) -> HandlingPage {
        HandlingPage {
            well: TestWell::new(context),
            keys_play: false,
            button_areas: Cell::new(BUTTONS.map(|button| (button, Rect::default()))),
        }
    }

    fn play_key(&mut self, context: &mut Context, stroke: KeyStroke) {
        let source = stroke.source;
        if !stroke.down {
            self.well.people.key_up(source);
        } else if let Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) =
            source.key
        {
            *self = HandlingPage::new(context);
        } else if let Some(Command::Button(button)) = context.solo_command(source.key) {
            self.well.people.key_down(source, 0, button);
        }
    }

    fn draw_test_card(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let unit = sheet.unit();
        let device = context.devices.last_used;
        let has_keys = matches!(device, InputDevice::Keyboard | InputDevice::Pad);
        let card = sheet.space(136.0 * unit);
        let is_lit = sheet.ui.menu.add(Target {
            scrolls: true,
            ..Target::new(card, has_keys.then_some(Message::TryWithKeys))
        });
        sheet
            .ui
            .face(card, is_lit && device != InputDevice::Touch, false);

        let canvas = &mut *sheet.ui.canvas;
        let mut inside = card.inset(10.0 * unit, 8.0 * unit);
        let well_area = inside.cut_left((inside.w * 0.42).min(156.0 * unit));
        let frame = if self.keys_play {
            theme::ACCENT
        } else {
            theme::FRAME
        };
        self.well.draw(canvas, well_area, frame);
        inside.cut_left(10.0 * unit);
        self.draw_buttons(canvas, inside.cut_bottom(54.0 * unit));

        let hint = if !self.keys_play && has_keys {
            Text::ChooseToTry
        } else if !self.keys_play {
            Text::HoldToTry
        } else if device == InputDevice::Pad {
            Text::StartStopsTrying
        } else {
            Text::EscStopsTrying
        };
        canvas.paragraph(
            canvas.say(hint),
            inside.moved(0.0, 6.0 * unit),
            pen(14.0 * unit, theme::QUIET).centered(),
        );
    }

    fn draw_buttons(&self, canvas: &mut Canvas, row: Rect) {
        let buttons: [(Button, Rect); 3] =
            std::array::from_fn(|index| (BUTTONS[index], row.grid_cell(BUTTONS.len(), 1, index)));
        let in_view = |(button, area): (Button, Rect)| {
            (button, area.overlap(canvas.clip).unwrap_or_default())
        };
        self.button_areas.set(buttons.map(in_view));
        let game = self.well.game();
        let is_down = |button| game.held_buttons().has(button);
        canvas.touch_buttons(&buttons, game.rules(), &is_down, theme::WELL);
    }
}

impl Page for HandlingPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::TryWithKeys => self.keys_play = true,
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::ResetAll => setting::reset_all(context, rows::HANDLING),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        let reading = match signal.kind {
            SignalKind::Key(stroke) if self.keys_play => {
                self.play_key(context, stroke);
                Reading::Used
            }
            SignalKind::Pointer(pointer) => {
                self.well
                    .people
                    .touch_button(pointer, &self.button_areas.get());
                Reading::ForMenu
            }
            _ => Reading::ForMenu,
        };
        self.well.apply_presses(signal.at_ms);
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.well.advance(context, self.keys_play);
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Adjust(adjustment) if adjustment.repeats())
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::Handling, COLUMN, &[]);
        self.draw_test_card(&mut sheet, context);
        setting::draw_all(
            &mut sheet,
            context.options(),
            rows::HANDLING,
            Message::Adjust,
        );
        sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
        sheet.note(sheet.say(Text::FromNextGame), theme::QUIET);
        setting::draw_reset_hint(&mut sheet, context);
        sheet.end();
        Text::Handling
    }
}
