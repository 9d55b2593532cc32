//! The scene on show, the pages over it, and the scenes that wait under it.

use super::live::start;
use super::scene::Scene;
use super::soundtrack::{GameOnShow, Soundtrack};
use crate::app::context::Context;
use crate::app::navigation::PageWithMenu;
use crate::app::navigation::{Change, GameSource, Layer, Transition};
use crate::app::pages::start_over::{saved_progress, StartOverPage};
use crate::app::sound::Mix;

pub(crate) struct SceneStack {
    current: SceneWithPages,
    /// The scenes to come back to, such as the results under their replay. The last is nearest.
    waiting: Vec<SceneWithPages>,
    soundtrack: Soundtrack,
}

struct SceneWithPages {
    scene: Scene,
    /// The last is on top.
    pages: Vec<Box<dyn Layer>>,
}

impl SceneWithPages {
    fn new(scene: Scene) -> SceneWithPages {
        SceneWithPages {
            scene,
            pages: Vec::new(),
        }
    }
}

impl SceneStack {
    /// With no game to start on, it starts on the title.
    pub fn new(context: &mut Context, first_game: Option<GameSource>) -> SceneStack {
        let mut stack = SceneStack {
            current: SceneWithPages::new(Scene::title()),
            waiting: Vec::new(),
            soundtrack: Soundtrack::new(context),
        };
        if let Some(source) = first_game {
            stack.ask_or_play(context, Box::new(source));
        }
        stack
    }

    /// The one layer that gets input, runs and is drawn.
    pub fn top(&mut self) -> &mut dyn Layer {
        match self.current.pages.last_mut() {
            Some(page) => page.as_mut(),
            None => self.current.scene.layer(),
        }
    }

    /// From here, and only from here, Back leaves the game.
    pub fn is_at_title(&self) -> bool {
        matches!(self.current.scene, Scene::Title(_)) && self.current.pages.is_empty()
    }

    /// Moves the soundtrack on to this frame, and returns what should be heard.
    pub fn follow_with_music(&mut self, context: &Context) -> Mix {
        let game = self
            .current
            .scene
            .live_match()
            .map(|match_state| GameOnShow {
                match_state,
                is_paused: !self.current.pages.is_empty(),
            });
        self.soundtrack.follow(context, game)
    }

    pub fn apply(&mut self, context: &mut Context, change: Change) {
        match change {
            Change::Nothing | Change::Updated => {}
            Change::Push(page) => {
                self.cover_top(context);
                self.current.pages.push(page);
            }
            Change::Pop(answer) => {
                self.pop(context);
                let next_change = self.top().uncover(context, answer);
                self.apply(context, next_change);
            }
            Change::Go(transition) => self.go(context, transition),
        }
    }

    fn pop(&mut self, context: &mut Context) {
        if self.current.pages.pop().is_none() {
            self.current = self
                .waiting
                .pop()
                .unwrap_or_else(|| SceneWithPages::new(Scene::title()));
        }
        // What comes back into view needs a frame to start moving again.
        context.needs_another_frame = true;
    }

    fn go(&mut self, context: &mut Context, transition: Transition) {
        context.stray_presses.forget_surprise();
        let is_visiting = !self.waiting.is_empty();
        match transition {
            Transition::Play(source) => self.ask_or_play(context, source),
            Transition::StartOver(source) => self.play(context, *source),
            Transition::VisitOrReplace(source) if is_visiting => {
                self.replace(Scene::playing(context, *source, true))
            }
            Transition::VisitOrReplace(source) | Transition::Visit(source) => {
                self.cover_top(context);
                let visit = SceneWithPages::new(Scene::playing(context, *source, true));
                let left = std::mem::replace(&mut self.current, visit);
                self.waiting.push(left);
            }
            Transition::Over(ending) => self.replace(Scene::over(context, *ending)),
        }
        context.needs_another_frame = true;
    }

    fn ask_or_play(&mut self, context: &mut Context, source: Box<GameSource>) {
        let new_game_mode = match &*source {
            GameSource::NewGame(mode) => Some(*mode),
            GameSource::Again(setup) if !self.stays_a_visit(context, &source) => Some(setup.mode),
            _ => None,
        };
        if let Some(mode) = new_game_mode {
            if let Some(progress) = saved_progress(context, mode) {
                let page = PageWithMenu::new(StartOverPage::new(mode, progress, source));
                self.apply(context, Change::Push(Box::new(page)));
                return;
            }
        }
        self.play(context, *source);
    }

    fn play(&mut self, context: &mut Context, source: GameSource) {
        let is_visit = self.stays_a_visit(context, &source);
        if !is_visit {
            // A game that waits here has been saved. Kept open too, it could be played twice.
            self.waiting.clear();
        }
        self.replace(Scene::playing(context, source, is_visit));
    }

    /// A fresh game that starts during a visit is a game like any other, and ends the visit.
    fn stays_a_visit(&self, context: &Context, source: &GameSource) -> bool {
        let is_ordinary = match source {
            GameSource::NewGame(_) | GameSource::Continue(_) => true,
            GameSource::Again(setup) => !start::is_arranged(context, setup),
            GameSource::TakeOver(_)
            | GameSource::Position(_)
            | GameSource::Drill(_)
            | GameSource::Retry(..)
            | GameSource::Exercise(_)
            | GameSource::Race(_)
            | GameSource::Watch(_) => false,
        };
        !self.waiting.is_empty() && !is_ordinary
    }

    fn replace(&mut self, scene: Scene) {
        self.current = SceneWithPages::new(scene);
    }

    fn cover_top(&mut self, context: &mut Context) {
        if self.top().is_temporary() {
            self.current.pages.pop();
        } else {
            self.top().cover(context);
        }
    }

    /// The match in the playing scene, even under a page.
    #[cfg(test)]
    pub fn match_state(&self) -> Option<&crate::game::versus::Match> {
        self.current.scene.match_state()
    }
}
