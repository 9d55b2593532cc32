//! The pages that can lie over a scene.

pub(super) mod fumen;
pub(super) mod handling;
mod keys;
pub(super) mod knobs;
mod menus;
pub(super) mod panels;
pub(super) mod pause;
mod records;
pub(super) mod replay;
pub(super) mod review;
mod review_view;

use super::action::Action;
use super::context::Context;
use super::{Reading, Sheet, Ui};
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::store::records::RecordTable;
use crate::app::ui::sheet::Heading;
use crate::game::event::Lock;
use crate::game::mode::Mode;
use fumen::FumenPage;
use handling::Trial;
use keys::Capture;
use knobs::Panel;
use pause::Pause;
use replay::ReplayPage;
use review::ReviewPage;

/// The games that a list shows at first, and adds each time it is asked for more.
pub(super) const LIST_LENGTH: usize = 30;

pub(super) enum Page {
    Pause(Pause),
    TouchOffer,
    Modes,
    Setup(Mode),
    Settings,
    Panel(&'static Panel),
    Handling(Box<Trial>),
    Keys(KeySet),
    Capture(Capture),
    Records(RecordTable),
    /// With how many games to list.
    Replays(usize),
    Replay(ReplayPage),
    Review(Box<ReviewPage>),
    Fumen(FumenPage),
}

/// The usual column of a page.
const COLUMN: (f32, Option<f32>) = (560.0, Some(900.0));

fn begin<'a>(
    context: &Context,
    ui: Ui<'a>,
    title: Text,
    size: (f32, Option<f32>),
    footer: &[(Text, Option<Action>)],
) -> Sheet<'a> {
    let (title, back) = (
        context.language().say(title),
        (Action::Back, context.back_key()),
    );
    Sheet::begin(
        ui,
        context.area(),
        Heading {
            title,
            back,
            size,
            footer,
        },
    )
}

impl Page {
    pub fn capture(context: &Context, key_set: KeySet, command: Command) -> Page {
        Page::Capture(Capture::new(context, key_set, command))
    }

    /// Most pages leave all input to the menu.
    pub fn read(&mut self, context: &mut Context, signal: &Signal) -> Reading {
        match (self, &signal.kind) {
            (Page::Capture(capture), &SignalKind::Key(stroke)) => capture.read(context, stroke),
            (Page::Handling(trial), _) => trial.read(context, signal),
            (Page::Pause(pause), &SignalKind::Key(stroke)) => {
                pause.read(context, stroke, signal.at_ms)
            }
            _ => Reading::Ignored,
        }
    }

    /// Returns whether the action was this page's.
    pub fn act(&mut self, context: &mut Context, action: Action) -> bool {
        match (self, action) {
            (Page::Setup(mode), Action::ResetPanel) => panels::for_mode(*mode)
                .into_iter()
                .for_each(|knobs| knobs::reset(context, knobs)),
            (Page::Panel(panel), Action::ResetPanel) => knobs::reset(context, panel.knobs),
            (Page::Handling(_), Action::ResetPanel) => knobs::reset(context, panels::HANDLING),
            (Page::Handling(trial), Action::TryHandling) => trial.take_keys(),
            (Page::Keys(key_set), Action::ResetKeys(command)) => {
                keys::reset(context, *key_set, command)
            }
            (Page::Records(table), Action::StepTable(step)) => {
                *table = records::step(context, *table, step)
            }
            (Page::Replays(length), Action::ShowMore) => *length += LIST_LENGTH,
            (Page::Fumen(fumen), Action::StepFumen(step)) => fumen.step(step),
            (Page::Pause(pause), Action::Restart) => return pause.asks_first(),
            (Page::Replay(page), _) => return page.act(context, action),
            (Page::Review(page), _) => return page.act(action),
            _ => return false,
        }
        true
    }

    /// `retried` is the lock of a retry that has just ended.
    pub fn advance(&mut self, context: &mut Context, retried: Option<Lock>) -> Option<Action> {
        match self {
            Page::Capture(capture) => return capture.advance(context),
            Page::Handling(trial) => trial.advance(context),
            Page::Review(page) => page.advance(context, retried),
            _ => {}
        }
        None
    }

    /// Returns the page's name.
    pub fn draw(&self, context: &Context, ui: Ui) -> Text {
        match self {
            Page::Pause(pause) => pause.draw(context, ui),
            Page::TouchOffer => menus::touch_offer(context, ui),
            Page::Modes => menus::modes(context, ui),
            &Page::Setup(mode) => menus::setup(context, ui, mode),
            Page::Settings => menus::settings(context, ui),
            Page::Panel(panel) => menus::panel(context, ui, panel),
            Page::Handling(trial) => trial.draw(context, ui),
            &Page::Keys(key_set) => keys::draw(context, ui, key_set),
            Page::Capture(capture) => capture.draw(context, ui),
            &Page::Records(table) => records::draw_table(context, ui, table),
            &Page::Replays(length) => records::draw_replays(context, ui, length),
            Page::Replay(page) => page.draw(context, ui),
            Page::Review(page) => review_view::draw(page, context, ui),
            Page::Fumen(fumen) => fumen.draw(context, ui),
        }
    }
}
