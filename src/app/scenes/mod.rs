//! The three scenes, and the one stack of pages that can lie over any of them.

mod action;
mod app;
mod context;
mod dispatch;
mod incoming;
mod notices;
mod over;
mod pages;
mod playing;
mod results;
mod title;
mod wells;

pub use app::App;
pub(crate) use context::Request;
pub use context::{Launch, System};
pub use over::Over;
pub use playing::Playing;
pub use title::Title;

use super::input::Signal;
use super::language::Text;
use super::ui::sheet;
use crate::replay::Replay;
use action::Action;
use context::Context;
use std::rc::Rc;

type Ui<'a> = sheet::Ui<'a, Action>;
type Sheet<'a> = sheet::Sheet<'a, Action>;

/// A scene returns its transition, and the loop applies it.
pub enum Transition {
    Play(Box<Playing>),
    Over(Box<Over>),
    /// Like `Play`, but this scene and its pages wait to be come back to.
    Visit(Box<Playing>),
    /// Back to the scene that waits, or else to the title.
    Leave,
}

/// What a scene or page made of a signal.
enum Reading {
    Used,
    Means(Action),
    /// The menu gets it next.
    Ignored,
}

/// Any of the three scenes. Its methods are for the app alone.
#[allow(private_bounds)]
pub trait Stage: Scene {}

impl<S: Scene> Stage for S {}

trait Scene {
    /// While a page is open, only signals about the window come here.
    fn read(&mut self, app: &mut App, signal: &Signal) -> Reading;

    /// Does what the pages have left to the scene.
    fn act(&mut self, app: &mut App, action: Action) -> Option<Transition>;

    fn advance(&mut self, app: &mut App) -> Option<Transition>;

    /// Returns the screen's name. It isn't called while a page is open.
    fn draw(&self, context: &Context, ui: Ui) -> Text;

    /// The finished game on show, if there is one.
    fn replay(&self) -> Option<Rc<Replay>> {
        None
    }

    #[cfg(test)]
    fn match_state(&self) -> Option<&crate::game::versus::Match> {
        None
    }
}

#[cfg(test)]
mod tests;
