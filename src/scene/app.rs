//! Everything that outlasts a scene.

use super::Scene;
use crate::causes::Cause;
use crate::context::{Context, System, UnsavedAlert};
use crate::language::Text;
use crate::launch::Launch;
use crate::navigation::{GameSource, Layer, Step};
use crate::notices::Lifetime;
use crate::pages::unsaved::UnsavedPage;
use crate::platform::{InputEvent, RawInput, Screen, Storage};
use crate::scenes::{LiveMatch, Soundtrack};
use crate::sound::Mix;
use crate::ui::canvas::Canvas;
use crate::{incoming, language_loading};
use std::collections::VecDeque;

/// What the window passes in at the start of a frame.
pub struct FrameInput<'a> {
    pub now_ms: f64,
    /// The present date and time, in seconds since 1970.
    pub date: i64,
    /// Local time minus UTC at that date, in seconds.
    pub utc_offset: i32,
    pub screen: Screen,
    /// The input events, in the order that they happened. Reading them empties the list.
    pub events: &'a mut Vec<InputEvent>,
}

pub struct App {
    pub(crate) context: Context,
    pub(crate) canvas: Canvas,
    /// The name of what is on screen.
    pub(crate) showing: Text,
    /// Whether the title is on top. That is the only screen from which a phone's Back button leaves the game.
    pub(crate) is_at_title: bool,
    /// Whether a phone's screen should be kept from sleeping.
    pub(crate) keeps_screen_on: bool,
    /// The volumes and the music that should be playing.
    pub(crate) mix: Mix,
    /// The pages over the scene. The last is on top.
    pub(super) pages: Vec<Box<dyn Layer>>,
    /// The scenes to come back to after a side trip, such as the results under their replay. The last is nearest.
    pub(super) waiting: Vec<WaitingScene>,
    /// Events that are still to be read. A press on a screen that hasn't been drawn yet waits here for a frame.
    pub(super) unread: VecDeque<InputEvent>,
    soundtrack: Soundtrack,
}

pub(super) struct WaitingScene {
    pub scene: Scene,
    pub pages: Vec<Box<dyn Layer>>,
}

impl App {
    pub fn new(launch: Launch, storage: Box<dyn Storage>, system: System) -> App {
        let mut context = Context::new(launch, storage, system);
        let mut canvas = Canvas::new();
        language_loading::follow_choice(&mut context, &mut canvas);
        App {
            soundtrack: Soundtrack::new(&context),
            context,
            canvas,
            showing: Text::Stackwell,
            is_at_title: true,
            keeps_screen_on: false,
            mix: Mix::default(),
            pages: Vec::new(),
            waiting: Vec::new(),
            unread: VecDeque::new(),
        }
    }

    /// The steps that open what the launch flags ask for, or else what was open when the game last closed.
    pub(super) fn first_steps(&mut self) -> Vec<Step> {
        let context = &mut self.context;
        if let Some(cause) = context.launch.trouble.take() {
            let words = cause.words(context.language());
            context.notices.add(words, Lifetime::UntilReplaced);
        }
        for bytes in context.launch.files.drain(..) {
            self.unread.push_back(InputEvent {
                at_ms: context.now_ms,
                raw: RawInput::File(bytes),
            });
        }
        if let Some(replay) = context.launch.replay.take() {
            if let Err(cause) = replay.compare_result(&replay.play()) {
                context.report(Text::ResultDiffers, &cause);
            }
            return vec![Step::play(GameSource::Watch(replay))];
        }
        if context.room.is_some() {
            return vec![Step::side_trip(GameSource::Room)];
        }
        match context.launch.mode {
            Some(mode) => vec![Step::play(GameSource::NewGame(mode))],
            None => incoming::reopen_pages(context),
        }
    }

    /// Opens the page about what storage has refused, if this frame has asked for it.
    pub(super) fn unsaved_alert(&mut self) -> Step {
        let context = &mut self.context;
        match context.unsaved_alert.take() {
            Some(alert) if context.store.has_unsaved() => {
                context.stray_presses.note_interruption(context.now_ms);
                Step::push(UnsavedPage::new(context, alert == UnsavedAlert::Quitting))
            }
            _ => Step::Stay,
        }
    }

    pub(super) fn advance_sound_and_notices(&mut self, game: Option<LiveMatch>) {
        self.mix = self
            .soundtrack
            .follow(&self.context, game, !self.pages.is_empty());
        self.context.report_storage_problems();
        self.context.notices.advance(self.context.now_ms);
    }

    pub(super) fn follow_language(&mut self) {
        language_loading::follow_choice(&mut self.context, &mut self.canvas);
    }

    /// Whether there should be another frame even if nothing is pressed.
    pub(crate) fn is_moving(&self) -> bool {
        self.context.needs_another_frame
            || !self.unread.is_empty()
            || self.context.notices.current().is_some()
            || self.canvas.needs_redraw()
    }
}
