//! The scene on show, the pages over it, and the scenes that wait under it.

use super::scene::Scene;
use crate::app::context::Context;
use crate::app::navigation::{Change, GameSource, Layer, Transition};

pub(crate) struct SceneStack {
    current: SceneWithPages,
    /// The scenes to come back to, such as the results under their replay. The last is nearest.
    waiting: Vec<SceneWithPages>,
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
        let scene = match first_game {
            Some(source) => Scene::playing(context, source, false),
            None => Scene::title(),
        };
        SceneStack {
            current: SceneWithPages::new(scene),
            waiting: Vec::new(),
        }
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
        let is_visiting = !self.waiting.is_empty();
        match transition {
            Transition::Play(source) => self.replace(Scene::playing(context, *source, is_visiting)),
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
