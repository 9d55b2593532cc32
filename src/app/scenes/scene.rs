//! The scene enum: title, playing, over.

use super::live::exercise::ExerciseScene;
use super::live::{start, Live};
use super::over::Over;
use super::title::Title;
use super::viewer::Viewer;
use crate::app::context::Context;
use crate::app::navigation::{Ending, GameSource, Layer, PageWithMenu};
use crate::game::versus::Match;
use crate::replay::recording::Recording;

pub(super) enum Scene {
    Title(Box<PageWithMenu<Title>>),
    Playing(Playing),
    Over(Box<PageWithMenu<Over>>),
}

/// A game being played or watched.
pub(super) enum Playing {
    Live(Box<PageWithMenu<Live>>),
    Replay(Box<PageWithMenu<Viewer>>),
    Exercise(Box<PageWithMenu<ExerciseScene>>),
}

impl Scene {
    pub fn title() -> Scene {
        Scene::Title(Box::new(PageWithMenu::new(Title::default())))
    }

    /// A visit leaves another scene waiting underneath, and is not saved for Continue.
    pub fn playing(context: &mut Context, source: GameSource, is_visit: bool) -> Scene {
        let mut retried = None;
        let recording = match source {
            GameSource::NewGame(mode) => start::new_game(context, mode),
            GameSource::Again(last) => start::again(context, last),
            GameSource::Continue(game) => Recording::resume(game),
            GameSource::TakeOver(recording) => recording,
            GameSource::Position(position) => start::practice(context, position),
            GameSource::Retry(retry) => start::retry(context, retried.insert(retry)),
            GameSource::Drill(kind) => {
                let live = PageWithMenu::new(Live::drilling(context, kind));
                return Scene::Playing(Playing::Live(Box::new(live)));
            }
            GameSource::Race(run) => {
                let live = PageWithMenu::new(Live::racing(context, run));
                return Scene::Playing(Playing::Live(Box::new(live)));
            }
            GameSource::Exercise(exercise) => {
                let scene = PageWithMenu::new(ExerciseScene::new(context, exercise));
                return Scene::Playing(Playing::Exercise(Box::new(scene)));
            }
            GameSource::Watch(replay) => {
                let viewer = PageWithMenu::new(Viewer::new(context, replay));
                return Scene::Playing(Playing::Replay(Box::new(viewer)));
            }
        };
        let live = Live::new(context, recording, retried, is_visit);
        Scene::Playing(Playing::Live(Box::new(PageWithMenu::new(live))))
    }

    pub fn over(context: &mut Context, ending: Ending) -> Scene {
        Scene::Over(Box::new(PageWithMenu::new(Over::new(context, ending))))
    }

    pub fn layer(&mut self) -> &mut dyn Layer {
        match self {
            Scene::Title(title) => title.as_mut(),
            Scene::Playing(Playing::Live(live)) => live.as_mut(),
            Scene::Playing(Playing::Replay(viewer)) => viewer.as_mut(),
            Scene::Playing(Playing::Exercise(exercise)) => exercise.as_mut(),
            Scene::Over(over) => over.as_mut(),
        }
    }

    /// The match that is being played, and not one that is watched.
    pub fn live_match(&self) -> Option<&Match> {
        match self {
            Scene::Playing(Playing::Live(live)) => Some(live.page.match_state()),
            _ => None,
        }
    }

    #[cfg(test)]
    pub fn match_state(&self) -> Option<&Match> {
        match self {
            Scene::Playing(Playing::Live(live)) => Some(live.page.match_state()),
            Scene::Playing(Playing::Replay(viewer)) => Some(viewer.page.match_state()),
            Scene::Playing(Playing::Exercise(exercise)) => Some(exercise.page.match_state()),
            Scene::Title(_) | Scene::Over(_) => None,
        }
    }
}
