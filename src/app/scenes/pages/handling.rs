//! The handling page, with a small well to try it in.

use super::{begin, knobs, menus, panels, COLUMN};
use crate::app::geometry::{rect, Rect};
use crate::app::input::bindings::Command;
use crate::app::input::keys::Key;
use crate::app::input::people::People;
use crate::app::input::{InputDevice, Signal, SignalKind};
use crate::app::language::Text;
use crate::app::platform::{KeyCode, PadButton};
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::{Reading, Ui};
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::game::Game;
use crate::rules::board::Board;
use std::cell::Cell;

/// The small well is the top of a real one, which is filled up to here.
const FLOOR: usize = 14;
const ROWS: usize = 8;

pub(in crate::app::scenes) struct Trial {
    game: Game,
    origin_ms: f64,
    people: People,
    /// The keys move the piece and not the focus.
    has_keys: bool,
    /// Where the three buttons were drawn.
    buttons: Cell<[(Button, Rect); 3]>,
}

fn new_game(context: &mut Context) -> Game {
    // The holes lie under solid blocks, where no piece can reach them.
    let rows: Vec<&str> = (0..FLOOR)
        .map(|row| {
            if row % 2 == 0 {
                "GGGGGGGGG."
            } else {
                ".GGGGGGGGG"
            }
        })
        .collect();
    let start = Start {
        board: Board::from_text(&rows).unwrap_or_default(),
        ..Start::default()
    };
    Game::from_setup(&Setup {
        start,
        handling: context.options().handling,
        ..Setup::new(Mode::Practice, context.fresh_seed())
    })
}

impl Trial {
    pub fn new(context: &mut Context) -> Trial {
        let buttons = Cell::new(
            [Button::Left, Button::SoftDrop, Button::Right].map(|button| (button, Rect::default())),
        );
        Trial {
            game: new_game(context),
            origin_ms: context.now_ms,
            people: People::new(false),
            has_keys: false,
            buttons,
        }
    }

    pub(super) fn take_keys(&mut self) {
        self.has_keys = true;
    }

    pub(super) fn read(&mut self, context: &mut Context, signal: &Signal) -> Reading {
        let mut reading = Reading::Ignored;
        match signal.kind {
            SignalKind::Key(stroke) if self.has_keys => {
                let leaves = matches!(
                    stroke.source.key,
                    Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start)
                );
                match self
                    .people
                    .command(&context.store.settings().bindings, stroke.source)
                {
                    _ if !stroke.down => self.people.key_up(stroke.source),
                    _ if leaves => *self = Trial::new(context),
                    Some((_, Command::Button(button))) => {
                        self.people.key_down(stroke.source, 0, button)
                    }
                    _ => {}
                }
                reading = Reading::Used;
            }
            SignalKind::Pointer(pointer) => self.people.touch_button(pointer, &self.buttons.get()),
            _ => {}
        }
        for (_, button, pressed) in self.people.edges.drain(..) {
            self.game
                .input((signal.at_ms - self.origin_ms) as u32, button, pressed);
        }
        reading
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        let ms = (context.now_ms - self.origin_ms) as u32;
        self.game.advance_to(ms);
        let is_touched = self.people.touch_buttons.down().next().is_some();
        if !is_touched && context.devices.down().is_empty() {
            self.game
                .held_buttons()
                .buttons()
                .for_each(|button| self.game.release(ms, button));
            // With only three buttons there is no other way to the next piece.
            let has_landed = self
                .game
                .active()
                .is_some_and(|at| !self.has_keys && self.game.board().landing(at) == at);
            if has_landed || self.game.board().height() > FLOOR + 4 || self.game.active().is_none()
            {
                (self.game, self.origin_ms) = (new_game(context), context.now_ms);
            }
        }
        self.game.set_handling(context.options().handling);
        context.moving |= self.game.held_buttons().buttons().next().is_some();
    }

    pub(super) fn draw(&self, context: &Context, ui: Ui) -> Text {
        let mut sheet = begin(context, ui, Text::Handling, COLUMN, &[]);
        let unit = sheet.unit();
        let card = sheet.space(136.0 * unit);
        let action =
            (context.devices.last_used != InputDevice::Touch).then_some(Action::TryHandling);
        let is_lit = sheet.ui.menu.add(Target {
            scrolls: true,
            ..Target::new(
                card,
                action.filter(|_| context.devices.last_used != InputDevice::Mouse),
            )
        });
        sheet.ui.face(card, is_lit && action.is_some(), false);

        let (mut side, canvas) = (card.inset(10.0 * unit, 8.0 * unit), &mut *sheet.ui.canvas);
        let grid = WellGrid::fitted(side.cut_left((side.w * 0.42).min(156.0 * unit)), ROWS);
        canvas.well(
            grid,
            if self.has_keys {
                theme::ACCENT
            } else {
                theme::FRAME
            },
        );
        canvas.within(grid.area, |canvas| {
            let grid = grid.scrolled_to(FLOOR - 1);
            canvas.stack(grid, self.game.board(), &|_, y| (y as f32, Look::Locked));
            self.game
                .active()
                .into_iter()
                .for_each(|location| canvas.piece(grid, location, Look::Active));
        });
        side.cut_left(10.0 * unit);
        let row = side.cut_bottom(54.0 * unit);
        let buttons =
            [0, 1, 2].map(|index| (self.buttons.get()[index].0, row.grid_cell(3, 1, index)));
        self.buttons.set(buttons.map(|(button, area)| {
            (
                button,
                area.overlap(canvas.clip)
                    .unwrap_or(rect(0.0, 0.0, 0.0, 0.0)),
            )
        }));
        canvas.touch_buttons(
            &buttons,
            self.game.rules(),
            &|button| self.game.held_buttons().has(button),
            theme::WELL,
        );
        let hint = match (self.has_keys, context.devices.last_used) {
            (true, InputDevice::Pad) => Text::StartStopsTrying,
            (true, _) => Text::EscStopsTrying,
            (_, InputDevice::Keyboard | InputDevice::Pad) => Text::ChooseToTry,
            _ => Text::HoldToTry,
        };
        canvas.paragraph(
            canvas.say(hint),
            side.moved(0.0, 6.0 * unit),
            pen(14.0 * unit, theme::QUIET).centered(),
        );

        knobs::draw_with_reset(&mut sheet, context.options(), panels::HANDLING);
        sheet.note(sheet.say(Text::FromNextGame), theme::QUIET);
        menus::reset_hint(&mut sheet, context);
        sheet.end();
        Text::Handling
    }
}
