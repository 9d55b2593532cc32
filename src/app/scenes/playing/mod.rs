//! The scene with a well in it. Its buttons come from a person, a bot or a recording.

mod coach;
mod guide;
mod live;
mod live_input;
mod live_view;
mod viewer;

use super::action::Action;
use super::context::Context;
use super::{App, Reading, Scene, Transition, Ui};
use crate::app::input::Signal;
use crate::app::language::Text;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::aim::Aim;
use live::Live;
use std::rc::Rc;
use viewer::Viewer;

/// A game being played or watched.
pub struct Playing(Source);

enum Source {
    Live(Box<Live>),
    Recorded(Box<Viewer>),
}

impl Playing {
    pub(super) fn new_game(context: &mut Context, mode: Mode) -> Box<Playing> {
        let setup = context.new_setup(mode);
        Playing::start(context, setup, false)
    }

    /// The same kind of game, with new pieces and today's handling. A side trip stays one: its rules may be a stranger's.
    pub(super) fn again(app: &mut App, last: &Setup) -> Box<Playing> {
        let (is_side_trip, context) = (app.is_visiting(), &mut app.context);
        let Setup { seed, handling, .. } = context.new_setup(last.mode);
        let mut setup = Setup {
            seed,
            handling,
            ..last.clone()
        };
        setup
            .opponent
            .iter_mut()
            .filter(|opponent| opponent.bot_level.is_none())
            .for_each(|person| person.handling = handling);
        Playing::start(context, setup, is_side_trip)
    }

    pub(super) fn resume(context: &Context, unfinished: Replay) -> Box<Playing> {
        Playing::live(Live::new(context, Recording::resume(unfinished), None))
    }

    /// With the aim of a review, it is a retry: it ends at the first lock.
    pub(super) fn practice(
        context: &mut Context,
        start: Start,
        retry: Option<Aim>,
    ) -> Box<Playing> {
        let mut recording = Recording::new(Setup {
            start,
            ..context.new_setup(Mode::Practice)
        });
        recording.mark_assisted();
        Playing::live(Live::new(context, recording, retry))
    }

    pub(super) fn watch(replay: Replay) -> Box<Playing> {
        Box::new(Playing(Source::Recorded(Box::new(Viewer::new(replay)))))
    }

    fn start(context: &Context, setup: Setup, is_side_trip: bool) -> Box<Playing> {
        let is_chosen = context.launch.seed.is_some()
            || setup.start != Start::default()
            || !setup.garbage.is_empty();
        let mut recording = Recording::new(setup);
        if is_chosen || is_side_trip {
            recording.mark_assisted();
        }
        Playing::live(Live::new(context, recording, None))
    }

    fn live(live: Live) -> Box<Playing> {
        Box::new(Playing(Source::Live(Box::new(live))))
    }

    fn source(&mut self) -> &mut dyn Scene {
        match &mut self.0 {
            Source::Live(live) => &mut **live,
            Source::Recorded(viewer) => &mut **viewer,
        }
    }
}

impl Scene for Playing {
    fn read(&mut self, app: &mut App, signal: &Signal) -> Reading {
        self.source().read(app, signal)
    }

    fn act(&mut self, app: &mut App, action: Action) -> Option<Transition> {
        self.source().act(app, action)
    }

    fn advance(&mut self, app: &mut App) -> Option<Transition> {
        self.source().advance(app)
    }

    fn draw(&self, context: &Context, ui: Ui) -> Text {
        match &self.0 {
            Source::Live(live) => live.draw(context, ui),
            Source::Recorded(viewer) => viewer.draw(context, ui),
        }
    }

    fn replay(&self) -> Option<Rc<Replay>> {
        match &self.0 {
            Source::Live(_) => None,
            Source::Recorded(viewer) => viewer.replay(),
        }
    }

    #[cfg(test)]
    fn match_state(&self) -> Option<&crate::game::versus::Match> {
        Some(match &self.0 {
            Source::Live(live) => live.recording.match_state(),
            Source::Recorded(viewer) => viewer.playback.match_state(),
        })
    }
}
