//! A page as the stack sees it, and the steps that lead from one to another.

use super::source::{Ending, GameSource};
use crate::context::Context;
use crate::input::Signal;
use crate::language::Text;
use crate::notices::NoticePlace;
use crate::pages::foreign::ReadingPage;
use crate::ui::canvas::Canvas;
use engine::bot::shape::Placement;
use engine::import::{ForeignFile, ImportError};

/// What is to happen after a page has read input or advanced.
pub(crate) enum Step {
    Stay,
    /// The message needs data that storage is still fetching, so it is sent again in the next frame.
    Later,
    /// Opens a page over this one. `Step::push` makes this.
    Push(Box<dyn Layer>),
    /// Closes this page. A scene that closes goes back to the scene that waits under it, or else to the title.
    Pop,
    /// Closes this page, and passes an answer to the one that opened it.
    PopWith(Answer),
    /// Replaces the current scene with a game. It asks first if an unfinished game would be lost.
    Play(Box<GameSource>),
    /// Like `Play`, once the player has agreed to lose that game.
    StartOver(Box<GameSource>),
    /// Starts a side trip: the current scene and its pages wait underneath, and come back when this game is left.
    SideTrip(Box<GameSource>),
    /// Like `SideTrip`, but replaces a side trip that is under way, so that repeated pastes don't pile up.
    NextSideTrip(Box<GameSource>),
    /// Replaces the game with its results.
    Over(Box<Ending>),
    /// Reads a file from another stacker, together with any that have arrived just before it.
    ReadForeign(Box<Result<ForeignFile, ImportError>>),
}

impl Step {
    pub fn play(source: GameSource) -> Step {
        Step::Play(Box::new(source))
    }

    pub fn side_trip(source: GameSource) -> Step {
        Step::SideTrip(Box::new(source))
    }

    pub fn next_side_trip(source: GameSource) -> Step {
        Step::NextSideTrip(Box::new(source))
    }

    pub fn changes_screen(&self) -> bool {
        match self {
            Step::Stay | Step::Later => false,
            Step::ReadForeign(file) => file.is_ok(),
            _ => true,
        }
    }
}

/// What a page can tell the one that opened it. A page that the player backs out of gives no answer.
#[derive(Debug)]
pub(crate) enum Answer {
    /// The player agrees to lose something.
    Confirmed,
    /// The player has backed out of the choice of touch controls.
    Declined,
    Name(String),
    /// The index of the chosen entry in a list, such as the saved setups.
    Place(usize),
    Pause(PauseChoice),
    PlayFromHere,
    /// Where the pieces of a retry locked.
    Retried(Vec<Placement>),
    /// The player has outlasted a lost round.
    Survived,
}

/// What a paused game is to do, other than resume.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PauseChoice {
    Restart,
    /// Goes back to the first piece of this game.
    Rewind,
    End,
    Leave,
}

/// `Page` without its message type, so that one stack can hold them all. `Page` says what each call is for.
pub(crate) trait Layer {
    fn read(&mut self, context: &mut Context, signal: &Signal) -> Step;

    /// Repeats a key or an on-screen arrow that is held down, and keeps a flung list scrolling.
    fn read_held(&mut self, context: &mut Context) -> Step;

    fn advance(&mut self, context: &mut Context) -> Step;

    fn draw(&mut self, context: &Context, canvas: &mut Canvas) -> Text;

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Step;

    fn cover(&mut self, context: &mut Context);

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step;

    /// Whether what can be chosen may have moved since the page was last drawn.
    fn needs_drawing(&self) -> bool;

    fn pastes(&self) -> Pastes;

    fn notice_place(&self, context: &Context) -> NoticePlace;

    fn is_temporary(&self) -> bool;

    fn as_reading_page(&mut self) -> Option<&mut ReadingPage>;
}

/// What becomes of text that is pasted on a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pastes {
    /// It is opened as a replay, a challenge or a fumen.
    Opened,
    /// It goes to the page's `read`.
    Read,
    Ignored,
}
