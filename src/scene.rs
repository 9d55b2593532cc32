//! The scene, and the three steps of a frame. None of them touches a window, so the tests take the same three.
//!
//! A page such as the pause menu can lie over the scene. Then it alone reads input, runs and is drawn.

mod app;
mod signals;
mod stack;

pub use app::{App, FrameInput};

use crate::navigation::{Layer, OpenPage, Page};
use crate::scenes::{Live, LiveMatch, Over, RoomScene, Title, Training, Viewer};

#[allow(private_interfaces, reason = "only this crate looks inside a scene")]
pub enum Scene {
    Title(Box<OpenPage<Title>>),
    Playing(Playing),
    Over(Box<OpenPage<Over>>),
}

/// A game that is being played or watched.
pub(crate) enum Playing {
    Live(Box<OpenPage<Live>>),
    Replay(Box<OpenPage<Viewer>>),
    Training(Box<OpenPage<Training>>),
    Room(Box<OpenPage<RoomScene>>),
}

impl Scene {
    /// Returns the first scene, which is the title unless the launch flags ask for a game.
    pub fn first(app: &mut App) -> Scene {
        let mut scene = stack::title();
        for step in app.first_steps() {
            stack::follow(step, &mut scene, app);
        }
        scene
    }

    /// Handles the presses one at a time, so that after one changes the screen, the rest go to the new screen.
    pub fn read_input(&mut self, app: &mut App, input: FrameInput) {
        signals::begin_frame(self, app, input);
        while let Some(press) = signals::next_press(self, app) {
            let context = &mut app.context;
            let step = match (app.pages.last_mut(), &mut *self) {
                (Some(page), _) => page.read(context, &press),
                (None, Scene::Title(title)) => title.read(context, &press),
                (None, Scene::Playing(playing)) => playing.layer().read(context, &press),
                (None, Scene::Over(over)) => over.read(context, &press),
            };
            signals::finish_press(&press, step, self, app);
        }
        let step = self.top(&mut app.pages).read_held(&mut app.context);
        stack::follow(step, self, app);
    }

    /// Runs gravity, the lock delay and every other timer up to the frame's time.
    pub fn advance(&mut self, app: &mut App) {
        app.context.store.advance();
        stack::follow_room(self, app);
        let context = &mut app.context;
        let step = match (app.pages.last_mut(), &mut *self) {
            (Some(page), _) => page.advance(context),
            (None, Scene::Title(title)) => title.page.advance(context),
            (None, Scene::Playing(Playing::Live(live))) => live.page.advance(context),
            (None, Scene::Playing(Playing::Replay(viewer))) => viewer.page.advance(context),
            (None, Scene::Playing(Playing::Training(training))) => training.page.advance(context),
            (None, Scene::Playing(Playing::Room(room))) => room.page.advance(context),
            (None, Scene::Over(over)) => over.page.advance(context),
        };
        stack::follow(step, self, app);
        stack::follow(app.unsaved_alert(), self, app);
        app.advance_sound_and_notices(self.live_match());
    }

    /// Fills the canvas with rectangles.
    pub fn draw(&mut self, app: &mut App) {
        app.follow_language();
        let context = &app.context;
        let canvas = &mut app.canvas;
        app.showing = match (app.pages.last_mut(), &mut *self) {
            (Some(page), _) => page.draw(context, canvas),
            (None, Scene::Title(title)) => title.draw(context, canvas),
            (None, Scene::Playing(playing)) => playing.layer().draw(context, canvas),
            (None, Scene::Over(over)) => over.draw(context, canvas),
        };
        let place = self.top(&mut app.pages).notice_place(context);
        context.notices.draw(canvas, place);
        app.is_at_title = app.pages.is_empty() && matches!(self, Scene::Title(_));
        app.keeps_screen_on = self.is_watched(app);
    }

    /// Whether the player may be looking on for minutes without touching anything: at a running replay, or in a room.
    fn is_watched(&self, app: &App) -> bool {
        let is_replay = matches!(self, Scene::Playing(Playing::Replay(_)));
        let is_running_replay = is_replay && app.context.needs_another_frame;
        let room = app.context.room.as_ref();
        is_running_replay || room.is_some_and(|session| session.client.failure().is_none())
    }

    /// The top page, or else the scene itself.
    fn top<'a>(&'a mut self, pages: &'a mut [Box<dyn Layer>]) -> &'a mut dyn Layer {
        match (pages.last_mut(), self) {
            (Some(page), _) => page.as_mut(),
            (None, Scene::Title(title)) => title.as_mut(),
            (None, Scene::Playing(playing)) => playing.layer(),
            (None, Scene::Over(over)) => over.as_mut(),
        }
    }

    /// The game that the music follows. A replay or training gives `None`.
    fn live_match(&self) -> Option<LiveMatch<'_>> {
        match self {
            Scene::Playing(Playing::Live(live)) => LiveMatch::of(live.page.match_state()),
            Scene::Playing(Playing::Room(room)) => room.page.live_match(),
            _ => None,
        }
    }

    fn is_room(&self) -> bool {
        matches!(self, Scene::Playing(Playing::Room(_)))
    }

    /// Whether a game that runs by the clock is on top: a live one, or a replay.
    fn is_running(&self, app: &App) -> bool {
        let is_timed = matches!(self, Scene::Playing(Playing::Live(_) | Playing::Replay(_)));
        is_timed && app.pages.is_empty()
    }
}

impl Playing {
    fn layer(&mut self) -> &mut dyn Layer {
        match self {
            Playing::Live(live) => live.as_mut(),
            Playing::Replay(viewer) => viewer.as_mut(),
            Playing::Training(training) => training.as_mut(),
            Playing::Room(room) => room.as_mut(),
        }
    }
}

#[cfg(test)]
impl Scene {
    /// The match in the playing scene, even under a page.
    pub(crate) fn match_state(&self) -> Option<&engine::game::versus::Match> {
        match self {
            Scene::Playing(Playing::Replay(viewer)) => Some(viewer.page.match_state()),
            Scene::Playing(Playing::Training(training)) => Some(training.page.match_state()),
            Scene::Playing(Playing::Live(live)) => Some(live.page.match_state()),
            _ => None,
        }
    }

    pub(crate) fn follow(&mut self, step: crate::navigation::Step, app: &mut App) {
        stack::follow(step, self, app);
    }
}
