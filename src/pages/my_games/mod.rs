//! My games: a tab for each mode that has been played, with its recent games, its best games and its charts.

mod best;
mod message;
mod mode_tabs;
mod played;
mod progress;
mod recent;
mod table;

use super::empty_list::{draw_empty_list, EmptyListPicture};
use super::replay::ReplayPage;
use super::widgets::{self, title_bar, COLUMN, WIDE_PAGE};
use crate::context::{Context, Request};
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::pages::drills::drill_for;
use crate::sound::Sound;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::Target;
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use best::BestGames;
use engine::game::mode::Mode;
use engine::game::mode_columns::{Choice, Ranking};
use message::{Message, View};
use played::{played_modes, PlayedMode};
use progress::Progress;
use recent::RecentGames;

const VIEWS: [(View, Text); 3] = [
    (View::Recent, Text::RecentGames),
    (View::Best, Text::BestGames),
    (View::Progress, Text::Progress),
];
const PLAY_BUTTON_WIDTH: f32 = 240.0;

/// A piece falls towards the top step of a podium.
#[rustfmt::skip]
const PODIUM: EmptyListPicture = [
    "..........",
    "....OO....",
    "....OO....",
    "..........",
    "....GG....",
    "..GGGG....",
    "..GGGGGG..",
];

pub(crate) struct MyGamesPage {
    modes: Vec<PlayedMode>,
    /// The open tab. Until a game has been played, it is the mode that the title would start.
    mode: Mode,
    view: View,
    recent: RecentGames,
    best: BestGames,
    progress: Progress,
    /// A change in this count means that a game was deleted or imported, or added by another window.
    games_in_store: usize,
}

impl MyGamesPage {
    pub fn new(context: &Context) -> MyGamesPage {
        let modes = played_modes(&context.store);
        let last_played = modes.first().map(|played| played.mode);
        let mode = last_played.unwrap_or(context.options().mode);
        MyGamesPage {
            modes,
            mode,
            view: View::Recent,
            recent: RecentGames::new(mode),
            best: BestGames::new(context, mode),
            progress: Progress::new(context, mode),
            games_in_store: games_in_store(context),
        }
    }

    fn show_mode(&mut self, context: &Context, mode: Mode) {
        self.mode = mode;
        self.recent = RecentGames::new(mode);
        self.best = BestGames::new(context, mode);
        self.progress = Progress::new(context, mode);
    }

    /// Catches up with the store, and keeps the player's place unless the open mode has no games left.
    fn refresh(&mut self, context: &Context) {
        self.games_in_store = games_in_store(context);
        self.modes = played_modes(&context.store);
        if self.modes.iter().any(|played| played.mode == self.mode) {
            self.best.refresh(context);
            self.progress.refresh(context);
        } else {
            *self = MyGamesPage::new(context);
        }
    }

    /// An unranked mode, such as Practice, has neither best games nor charts.
    fn is_ranked(&self) -> bool {
        self.mode.row().ranking != Ranking::Unranked
    }

    fn view_on_show(&self) -> View {
        if self.is_ranked() {
            self.view
        } else {
            View::Recent
        }
    }

    fn play(&self, context: &mut Context) -> Step {
        context.change_options(|options| {
            options.mode = self.mode;
            // A match between two people would leave the best games and the charts empty.
            if self.view != View::Recent && self.mode.offers(Choice::Opponent) {
                options.set_two_players(self.mode, false);
            }
        });
        Step::play(GameSource::NewGame(self.mode))
    }

    /// Keys and pads treat the switch as one row, which left and right change.
    fn draw_view_switch(&self, sheet: &mut Sheet, offer: Offer<Message>) {
        let show = |index: usize| offer(Message::ShowView(VIEWS[index].0));
        let previous = show(widgets::previous(self.view as usize, VIEWS.len()));
        let next = show(widgets::next(self.view as usize, VIEWS.len()));
        let target = Target {
            adjust: Some([previous, next]),
            ..Target::new(Rect::default(), Some(next))
        };
        let row = sheet.plate(TOUCH_SIZE, target);
        for (index, (view, name)) in VIEWS.into_iter().enumerate() {
            let area = row.grid_cell(VIEWS.len(), 1, index);
            sheet.ui.menu.add(Target {
                scrolls: true,
                ..Target::for_pointer(area, show(index))
            });
            let canvas = &mut *sheet.ui.canvas;
            let inside = area.inset(5.0, 5.0);
            let mut ink = theme::QUIET;
            if view == self.view {
                canvas.rounded(inside, 6.0, theme::FRAME);
                ink = theme::WHITE;
            }
            let name_pen = pen(16.0, ink).centered();
            canvas.text(canvas.say(name), inside.inset(3.0, 0.0), name_pen);
        }
    }

    fn draw_view(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        match self.view_on_show() {
            View::Recent => {
                if self.recent.is_empty(context) {
                    self.draw_invitation(sheet, Text::NoGames, Text::AboutMyGames, offer);
                } else {
                    self.recent.draw(sheet, context, offer);
                }
                recent::draw_file_buttons(sheet, offer);
            }
            View::Best if self.best.is_empty() => {
                self.draw_invitation(sheet, Text::NoRecords, Text::FirstPlaceIsFree, offer)
            }
            View::Best => self.best.draw(sheet, context, offer),
            View::Progress if self.progress.is_empty() => {
                self.draw_invitation(sheet, Text::NoGames, Text::AboutProgress, offer)
            }
            View::Progress => self.progress.draw(sheet, context, offer),
        }
    }

    /// Stands in for a view that has nothing to show, and offers a game.
    fn draw_invitation(
        &self,
        sheet: &mut Sheet,
        headline: Text,
        advice: Text,
        offer: Offer<Message>,
    ) {
        draw_empty_list(sheet, PODIUM, headline, advice);
        let row = sheet.space(BUTTON_HEIGHT);
        let area = row.centered(row.w.min(PLAY_BUTTON_WIDTH), row.h);
        let target = Target {
            scrolls: true,
            ..Target::new(area, Some(offer(Message::Play)))
        };
        let name = sheet.say(Text::mode_name(self.mode));
        let language = sheet.ui.canvas.style.language;
        let words = language.fill(Text::PlayThisMode, &[&name]);
        sheet.ui.button(target, None, &words, Weight::Main);
    }
}

impl Page for MyGamesPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::ShowMode(mode) => self.show_mode(context, mode),
            Message::ShowView(view) => self.view = view,
            Message::ShowMore => self.recent.show_more(),
            Message::ShowTable(table) => self.best.show(table),
            Message::ShowSpan(index) => self.progress.show_span(context, index),
            Message::OpenFile => context.request(Request::PickFile),
            Message::PasteLink => context.request(Request::Paste),
            Message::OpenGame(index) => return ReplayPage::open_saved(context, index),
            Message::Drill(weakness) => {
                return Step::side_trip(drill_for(weakness, context.store.learning()));
            }
            Message::Play => return self.play(context),
            Message::Back => return Step::Pop,
        }
        context.play(Sound::Menu);
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::ShowMode(_))
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if self.games_in_store != games_in_store(context) {
            self.refresh(context);
        }
        if self.view_on_show() == View::Progress {
            self.progress.grade_old_games(context);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        title_bar(context, &mut ui, Text::MyGames);
        let mut sheet;
        if self.modes.is_empty() {
            sheet = Sheet::within(ui, widgets::body(context, COLUMN.0));
        } else {
            let mut body = widgets::body(context, WIDE_PAGE);
            mode_tabs::draw(context, &mut ui, &mut body, &self.modes, self.mode, offer);
            sheet = Sheet::within(ui, body);
            if self.is_ranked() {
                self.draw_view_switch(&mut sheet, offer);
            }
        }
        self.draw_view(&mut sheet, context, offer);
        sheet.end();
        Text::MyGames
    }
}

fn games_in_store(context: &Context) -> usize {
    context.store.records().entries().len() + context.store.history().games().len()
}
