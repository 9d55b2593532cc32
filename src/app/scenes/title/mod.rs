//! The title: one press from a game.

mod demo;
mod layout;
mod logo;
mod tiles;
mod ways;

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Pointer, Signal, SignalKind, MOUSE};
use crate::app::language::Text;
use crate::app::navigation::{GameSource, NoAnswer, Page, Reading, Step};
use crate::app::pages::learn::LearnPage;
use crate::app::pages::modes::ModesPage;
use crate::app::pages::progress::ProgressPage;
use crate::app::pages::records::RecordsPage;
use crate::app::pages::replays::ReplaysPage;
use crate::app::pages::settings::SettingsPage;
use crate::app::pages::today::TodayPage;
use crate::app::platform::{self, KeyCode, PointerPhase};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::menu::{Menu, Target};
use crate::app::ui::metrics;
use demo::Demo;
use layout::TitleLayout;

/// With no input for this long, the demo stops and the screen is still.
const IDLE_MS: f64 = 45_000.0;
/// A finger that moves less than this many interface units has tapped.
const TAP_TRAVEL: f32 = 20.0;
const PAGE_BUTTON_ROWS: usize = 2;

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
    Learn,
    Today,
    Modes,
    Progress,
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
            Message::Learn => Step::push(LearnPage),
            Message::Today => Step::push(TodayPage),
            Message::Progress => Step::push(ProgressPage::new(context)),
            Message::Modes => Step::push(ModesPage::new(context)),
            Message::Settings => Step::push(SettingsPage::new()),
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
        self.demo.take_if(|demo| demo.is_over());
        // Even a demo that may not move is a picture of the game.
        let demo = self.demo.get_or_insert_with(|| Demo::new(context));
        let layout = layout_for(context, ways::ways_in(context).len());
        if !is_idle && context.has_focus && context.allows_motion() && layout.demo.is_some() {
            demo.advance(context);
            context.needs_another_frame = true;
        }
        Step::Stay
    }

    fn cover(&mut self, _context: &mut Context) {
        self.shown_at_ms = None;
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        let ways = ways::ways_in(context);
        let layout = layout_for(context, ways.len());
        if let (Some(demo), Some(area)) = (&self.demo, layout.demo) {
            demo.draw(ui.canvas, area);
        }
        logo::draw(ui.canvas, layout.logo);
        let mut menu = layout.menu;
        ways::draw(&mut ui, &mut menu, &ways);
        let tiles_area = match layout.tiles_apart {
            Some(area) => area,
            None => menu.cut_top(tiles::HEIGHT * ui.canvas.unit),
        };
        tiles::draw(context, &mut ui, tiles_area);
        draw_page_buttons(&mut ui, menu);
        if let Some(area) = layout.quit {
            let target = Target::new(area, Some(Message::Quit));
            ui.button(target, None, ui.canvas.say(Text::Quit), Weight::Bare);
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

fn layout_for(context: &Context, ways: usize) -> TitleLayout {
    let unit = metrics::unit(context.screen);
    let menu_height = ways::height(ways) + tiles::HEIGHT + PAGE_BUTTON_ROWS as f32 * BUTTON_HEIGHT;
    let has_quit = platform::CAN_QUIT && context.touch_scheme().is_none();
    TitleLayout::new(context.area(), unit, menu_height * unit, has_quit)
}

fn draw_page_buttons(ui: &mut Ui<Message>, mut area: Rect) {
    let rows: [&[(Text, Message)]; PAGE_BUTTON_ROWS] = [
        &[
            (Text::Modes, Message::Modes),
            (Text::Progress, Message::Progress),
            (Text::Settings, Message::Settings),
        ],
        &[
            (Text::Records, Message::Records),
            (Text::Replays, Message::Replays),
        ],
    ];
    for pages in rows {
        let row = area.cut_top(BUTTON_HEIGHT * ui.canvas.unit);
        for (index, &(text, message)) in pages.iter().enumerate() {
            let target = Target::new(row.grid_cell(pages.len(), 1, index), Some(message));
            ui.button(target, None, ui.canvas.say(text), Weight::Plain);
        }
    }
}
