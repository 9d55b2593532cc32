//! The title: one press from a game.

mod demo;

use crate::app::context::Context;
use crate::app::geometry::{rect, Rect};
use crate::app::input::{Pointer, Signal, SignalKind, MOUSE};
use crate::app::language::{label, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Reading, Step};
use crate::app::pages::modes::ModesPage;
use crate::app::pages::records::RecordsPage;
use crate::app::pages::replays::ReplaysPage;
use crate::app::pages::settings::SettingsPage;
use crate::app::platform::{self, KeyCode, PointerPhase};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::{Menu, Target};
use crate::app::ui::metrics::{self, TOUCH_SIZE};
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::app::view::well::Look;
use crate::game::mode::Mode;
use crate::rules::piece::TETROMINOES;
use demo::Demo;

/// With no input for this long, the demo stops and the screen is still.
const IDLE_MS: f64 = 45_000.0;
/// A finger that moves less than this many interface units has tapped.
const TAP_TRAVEL: f32 = 20.0;

#[derive(Default)]
pub(super) struct Title {
    demo: Option<Demo>,
    /// When the title last came into view.
    shown_at_ms: Option<f64>,
    /// A touch that began on no button. It starts a game if it ends as a tap.
    touch_on_backdrop: Option<Pointer>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Continue,
    Play,
    Modes,
    Settings,
    Records,
    Replays,
    Quit,
    /// Escape doesn't quit, since it is often pressed once too many.
    Escape,
}

impl Page for Title {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Escape;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Continue => match context.store.unfinished() {
                Some(game) => Step::play(GameSource::Continue(game.clone())),
                None => Step::Stay,
            },
            Message::Play => Step::play(GameSource::NewGame(context.options().mode)),
            Message::Modes => Step::push(ModesPage::new(context)),
            Message::Settings => Step::push(SettingsPage),
            Message::Records => Step::push(RecordsPage::new(context)),
            Message::Replays => Step::push(ReplaysPage::new()),
            Message::Quit => {
                context.quit();
                Step::Stay
            }
            Message::Escape => Step::Stay,
        }
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        menu: &Menu<Message>,
    ) -> Reading<Message> {
        match signal.kind {
            SignalKind::Key(stroke) if stroke.presses(KeyCode::Back) => {
                Reading::Means(Message::Quit)
            }
            SignalKind::Pointer(touch) if touch.id != MOUSE => {
                self.read_touch(context, touch, menu)
            }
            _ => Reading::ForMenu,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        let shown_at_ms = *self.shown_at_ms.get_or_insert(context.now_ms);
        let is_idle = context.now_ms - shown_at_ms.max(context.last_signal_ms) > IDLE_MS;
        if !is_idle && context.has_focus && context.allows_motion() {
            self.demo.take_if(|demo| demo.is_over());
            let demo = self.demo.get_or_insert_with(|| Demo::new(context));
            demo.advance(context);
            context.needs_another_frame = true;
        }
        Step::Stay
    }

    fn cover(&mut self, _context: &mut Context) {
        self.shown_at_ms = None;
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        if let Some(demo) = &self.demo {
            demo.draw(ui.canvas);
        }
        let area = context.area();
        let unit = ui.canvas.unit;
        let button_rows = if context.store.unfinished().is_some() {
            4.0
        } else {
            3.0
        };
        let buttons_height = button_rows * BUTTON_HEIGHT * unit;
        let logo_height = (area.h - buttons_height - 34.0 * unit).min(170.0 * unit);
        let width = (area.w - 20.0 * unit).min(340.0 * unit);
        let mut column = area.centered(width, logo_height + buttons_height + 30.0 * unit);
        // A little above the middle looks centred.
        column.y -= (column.y - area.y) * 0.25;

        draw_logo(ui.canvas, column.cut_top(logo_height));
        draw_play_buttons(context, &mut ui, &mut column);
        draw_page_buttons(&mut ui, column.cut_top(2.0 * BUTTON_HEIGHT * unit));
        draw_best(context, ui.canvas, column);
        if platform::CAN_QUIT && context.touch_scheme().is_none() {
            draw_quit_button(&mut ui, area);
        }
        Text::Stackwell
    }
}

impl Title {
    fn read_touch(
        &mut self,
        context: &Context,
        touch: Pointer,
        menu: &Menu<Message>,
    ) -> Reading<Message> {
        if touch.phase == PointerPhase::Down {
            self.touch_on_backdrop = if menu.has_target_at(touch.at) {
                None
            } else {
                Some(touch)
            };
        }
        if touch.phase != PointerPhase::Up {
            return Reading::ForMenu;
        }
        let Some(began) = self.touch_on_backdrop.take() else {
            return Reading::ForMenu;
        };
        let travel = (began.at.0 - touch.at.0).abs() + (began.at.1 - touch.at.1).abs();
        let is_tap = began.id == touch.id && travel < TAP_TRAVEL * metrics::unit(context.screen);
        if !is_tap {
            Reading::ForMenu
        } else if context.store.unfinished().is_some() {
            Reading::Means(Message::Continue)
        } else {
            Reading::Means(Message::Play)
        }
    }
}

/// The name, standing on a row of the seven pieces.
fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let size = (area.w / 5.6).min(area.h * 0.56);
    let mut lines = area.centered(area.w - 6.0 * canvas.unit, size * 1.65);
    let name = canvas.say(Text::Stackwell).to_ascii_uppercase();
    let width = canvas.text(
        &name,
        lines.cut_top(size),
        pen(size, theme::WHITE).centered(),
    );
    let row = lines.centered(width, lines.h);
    for (index, piece) in TETROMINOES.into_iter().enumerate() {
        let slot = row.grid_cell(TETROMINOES.len(), 1, index);
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            slot,
            width / 29.0,
            Look::Active,
        );
    }
}

fn draw_play_buttons(context: &Context, ui: &mut Ui<Message>, column: &mut Rect) {
    let language = context.language();
    let mut button = |verb: Text, mode: Mode, message: Message, weight: Weight| {
        let area = column.cut_top(BUTTON_HEIGHT * ui.canvas.unit);
        let text = label!(
            "{} · {}",
            language.say(verb),
            language.say(Text::mode_name(mode))
        );
        ui.button(Target::new(area, Some(message)), None, &text, weight);
    };
    let mode = context.options().mode;
    if let Some(game) = context.store.unfinished() {
        button(
            Text::Continue,
            game.setup.mode,
            Message::Continue,
            Weight::Main,
        );
        button(Text::NewGame, mode, Message::Play, Weight::Plain);
    } else {
        button(Text::Play, mode, Message::Play, Weight::Main);
    }
}

fn draw_page_buttons(ui: &mut Ui<Message>, area: Rect) {
    let pages = [
        (Text::Modes, Message::Modes),
        (Text::Settings, Message::Settings),
        (Text::Records, Message::Records),
        (Text::Replays, Message::Replays),
    ];
    for (index, (text, message)) in pages.into_iter().enumerate() {
        let target = Target::new(area.grid_cell(2, 2, index), Some(message));
        ui.button(target, None, ui.canvas.say(text), Weight::Plain);
    }
}

fn draw_best(context: &Context, canvas: &mut Canvas, area: Rect) {
    let mode = context.options().mode;
    if let Some(best) = context.best_in(mode) {
        let best = figures::best(Some(best), context.language());
        // Continue may name another mode.
        let mode_name = canvas.say(Text::mode_name(mode));
        let text = label!("{mode_name} · {}  {best}", canvas.say(Text::Best));
        canvas.text(&text, area, pen(16.0 * canvas.unit, theme::GOLD).centered());
    }
}

fn draw_quit_button(ui: &mut Ui<Message>, area: Rect) {
    let width = 76.0 * ui.canvas.unit;
    let height = TOUCH_SIZE * ui.canvas.unit;
    let corner = rect(area.right() - width, area.bottom() - height, width, height);
    ui.button(
        Target::new(corner, Some(Message::Quit)),
        None,
        ui.canvas.say(Text::Quit),
        Weight::Bare,
    );
}
