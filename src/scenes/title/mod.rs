//! The title screen, where one press starts a game.

mod demo;
mod layout;
mod logo;
mod message;
mod play_buttons;
mod tiles;

use crate::context::Context;
use crate::geometry::Rect;
use crate::input::{Pointer, Signal, SignalKind, MOUSE};
use crate::language::Text;
use crate::navigation::{GameSource, Offer, Page, Reading, Step};
use crate::pages::modes::ModesPage;
use crate::pages::my_games::MyGamesPage;
use crate::pages::online::OnlinePage;
use crate::pages::settings::SettingsPage;
use crate::pages::today::TodayPage;
use crate::pages::train::TrainPage;
use crate::platform::{self, KeyCode, PointerPhase};
use crate::store::Unfinished;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::{Menu, Target};
use demo::Demo;
use layout::TitleLayout;
use message::Message;

/// With no input for this long, the demo stops and the screen is still.
const IDLE_MS: f64 = 45_000.0;
/// A finger that moves less than this many points has tapped.
const TAP_TRAVEL: f32 = 20.0;
const PAGES_HEIGHT: f32 = 2.0 * BUTTON_HEIGHT;

#[derive(Default)]
pub(crate) struct Title {
    demo: Option<Demo>,
    /// When the title last came into view.
    shown_at_ms: Option<f64>,
    /// A touch that began on no button. It starts a game if it ends as a tap.
    touch_on_backdrop: Option<Pointer>,
}

/// Continues the latest unfinished game. One that was a side trip when a reload cut it off is a side trip again.
fn continue_latest_game(context: &Context) -> Step {
    for work in context.store.all_unfinished() {
        match work {
            Unfinished::Game(game) => return Step::play(GameSource::Continue(game.clone())),
            Unfinished::SideTrip { game, .. } => {
                return Step::side_trip(GameSource::Continue(game.clone()))
            }
            Unfinished::Invitation(_) | Unfinished::Painting(_) => {}
        }
    }
    Step::Stay
}

impl Page for Title {
    type Message = Message;
    const BACK: Message = Message::Escape;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Continue => continue_latest_game(context),
            Message::Play => Step::play(GameSource::NewGame(context.options().mode)),
            Message::Train => Step::push(TrainPage::new(context)),
            Message::Today => Step::push(TodayPage::new(context)),
            Message::Modes => Step::push(ModesPage::new(context)),
            Message::Online => Step::push(OnlinePage::default()),
            Message::MyGames => Step::push(MyGamesPage::new(context)),
            Message::Settings => Step::push(SettingsPage::new()),
            Message::Quit => {
                context.quit();
                Step::Stay
            }
            Message::Escape => Step::Stay,
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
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

    fn advance(&mut self, context: &mut Context) -> Step {
        let shown_at_ms = *self.shown_at_ms.get_or_insert(context.now_ms);
        let is_idle = context.now_ms - shown_at_ms.max(context.last_signal_ms) > IDLE_MS;
        self.demo.take_if(|demo| demo.is_over());
        // The demo is made even when it may not move, because it then serves as a still picture.
        let demo = self.demo.get_or_insert_with(|| Demo::new(context));
        let layout = layout_for(context, play_buttons::all(context).len());
        if !is_idle && context.has_focus && context.allows_motion() && layout.demo.is_some() {
            demo.advance(context);
            context.needs_another_frame = true;
        }
        Step::Stay
    }

    fn cover(&mut self, _context: &mut Context) {
        self.shown_at_ms = None;
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        let buttons = play_buttons::all(context);
        let layout = layout_for(context, buttons.len());
        if let (Some(demo), Some(area)) = (&self.demo, layout.demo) {
            demo.draw(ui.canvas, area);
        }
        logo::draw(ui.canvas, layout.logo);
        let mut menu = layout.menu;
        play_buttons::draw(&mut ui, &mut menu, &buttons, offer);
        let tiles_area = match layout.tiles_apart {
            Some(area) => area,
            None => menu.cut_top(tiles::HEIGHT),
        };
        tiles::draw(context, &mut ui, tiles_area, offer);
        draw_page_buttons(&mut ui, menu.cut_top(PAGES_HEIGHT), offer);
        if let Some(area) = layout.quit {
            let target = Target::new(area, Some(offer(Message::Quit)));
            ui.button(target, None, ui.canvas.say(Text::Quit), Weight::Bare);
        }
        Text::Stackwell
    }
}

impl Title {
    fn read_touch(&mut self, context: &Context, touch: Pointer, menu: &Menu) -> Reading<Message> {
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
        let is_tap = began.id == touch.id && travel < TAP_TRAVEL;
        if !is_tap {
            Reading::ForMenu
        } else if context.store.unfinished().is_some() {
            Reading::Means(Message::Continue)
        } else {
            Reading::Means(Message::Play)
        }
    }
}

fn layout_for(context: &Context, play_buttons: usize) -> TitleLayout {
    let menu_height = play_buttons::height(play_buttons) + tiles::HEIGHT + PAGES_HEIGHT;
    let has_quit = platform::CAN_QUIT && context.touch_scheme().is_none();
    TitleLayout::new(context.area(), menu_height, has_quit)
}

fn draw_page_buttons(ui: &mut Ui, area: Rect, offer: Offer<Message>) {
    let buttons = [
        (Text::Modes, Message::Modes),
        (Text::Online, Message::Online),
        (Text::MyGames, Message::MyGames),
        (Text::Settings, Message::Settings),
    ];
    for (index, (text, message)) in buttons.into_iter().enumerate() {
        let target = Target::new(area.grid_cell(2, 2, index), Some(offer(message)));
        ui.button(target, None, ui.canvas.say(text), Weight::Plain);
    }
}
