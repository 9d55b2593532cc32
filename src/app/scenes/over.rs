//! The end of a game: a last look at the well, then the results.

use super::action::Action;
use super::context::Context;
use super::results::Results;
use super::wells::Wells;
use super::{App, Playing, Reading, Scene, Transition, Ui};
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::sound::Sound;
use crate::app::ui::theme;
use crate::app::view::field::Showing;
use crate::app::view::layout::{Layout, LayoutNeeds};
use crate::game::mode::Mode;
use crate::game::Outcome;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use std::rc::Rc;

const LAST_LOOK_MS: f64 = 900.0;
/// So that a late hard drop can't dismiss the results.
const DEAF_MS: f64 = 400.0;
const CELEBRATION_MS: f64 = 2600.0;

/// The results scene.
pub struct Over {
    results: Results,
    wells: Wells,
    needs: LayoutNeeds,
    ended_ms: f64,
    results_from_ms: f64,
    has_cheered: bool,
}

impl Over {
    /// This is the one place where a record is saved.
    pub(super) fn new(
        context: &mut Context,
        recording: &Recording,
        wells: Wells,
        needs: LayoutNeeds,
    ) -> Box<Over> {
        let results = Results::save(context, recording);
        // Practice ends from its pause menu, and has had its look.
        let last_look = if recording.is_over() && recording.replay().setup.mode != Mode::Practice {
            LAST_LOOK_MS
        } else {
            0.0
        };
        let ended_ms = context.now_ms;
        Box::new(Over {
            results,
            wells,
            needs,
            ended_ms,
            results_from_ms: ended_ms + last_look,
            has_cheered: false,
        })
    }
}

impl Scene for Over {
    fn read(&mut self, app: &mut App, signal: &Signal) -> Reading {
        let restarts = |key| {
            app.context
                .store
                .settings()
                .bindings
                .find(KeySet::Solo, key)
                .is_some_and(|b| b.command == Command::Restart)
        };
        match signal.kind {
            SignalKind::Key(stroke)
                if stroke.down
                    && stroke.nav().is_none()
                    && restarts(stroke.source.key)
                    && signal.at_ms >= self.ended_ms + DEAF_MS =>
            {
                Reading::Means(Action::Restart)
            }
            SignalKind::Key(_) | SignalKind::Pointer(_)
                if signal.at_ms < self.results_from_ms + DEAF_MS =>
            {
                Reading::Used
            }
            _ => Reading::Ignored,
        }
    }

    fn act(&mut self, app: &mut App, action: Action) -> Option<Transition> {
        match action {
            Action::Restart => Some(Transition::Play(Playing::again(
                app,
                &self.results.replay.setup,
            ))),
            Action::Back | Action::Leave => Some(Transition::Leave),
            _ => None,
        }
    }

    fn advance(&mut self, app: &mut App) -> Option<Transition> {
        let shown_ms = app.context.now_ms - self.results_from_ms;
        if shown_ms >= 0.0
            && self.results.is_new_best()
            && !std::mem::replace(&mut self.has_cheered, true)
        {
            app.context.play(Sound::Best);
        }
        app.context.moving |= shown_ms
            < if self.results.is_new_best() {
                CELEBRATION_MS
            } else {
                0.0
            };
        None
    }

    fn draw(&self, context: &Context, ui: Ui) -> Text {
        let shown_ms = context.now_ms - self.results_from_ms;
        if shown_ms >= 0.0 {
            self.results
                .draw(context, ui, (shown_ms / CELEBRATION_MS) as f32);
            return Text::Results;
        }
        let (layout, played) = (
            Layout::new(context.screen, self.needs),
            &self.results.played,
        );
        self.wells.draw(
            ui.canvas,
            &layout,
            played,
            Showing::All,
            (context.now_ms - self.ended_ms) as u32,
        );
        if played.games().len() == 1 {
            let color = if played.outcome() == Outcome::Finished {
                theme::GOLD
            } else {
                theme::WHITE
            };
            ui.canvas.banner(
                &layout.fields[0],
                context.language().say(self.results.verdict()),
                "",
                color,
            );
        }
        Text::Playing
    }

    fn replay(&self) -> Option<Rc<Replay>> {
        Some(self.results.replay.clone())
    }
}
