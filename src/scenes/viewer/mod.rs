//! A recorded game, with a scrub bar, speeds and steps.

mod marks;
mod message;
mod playhead;
mod transport;

use super::background_review::BackgroundReview;
use super::notice_place::beside_wells;
use crate::context::Context;
use crate::input::keys::Key;
use crate::input::{KeyStroke, Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Reading, Step};
use crate::notices::NoticePlace;
use crate::pages::replay::ReplayPage;
use crate::pages::review::ReviewPage;
use crate::platform::KeyCode;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use crate::view::field::FieldPhase;
use crate::view::figures;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::game::versus::Match;
use engine::replay::recording::Recording;
use engine::replay::Replay;
use marks::Marks;
use message::Message;
use playhead::Playhead;

const SKIP_MS: u32 = 5000;
/// The review that finds the mistakes must leave the frame to the replay.
const SHARE_OF_THINKING: f64 = 1.0;

pub(crate) struct Viewer {
    playhead: Playhead,
    review: Option<BackgroundReview>,
    marks: Marks,
}

impl Viewer {
    pub fn new(context: &Context, replay: Replay) -> Viewer {
        let best = context.best_for(&replay.setup);
        let best = figures::best(best, context.language());
        let playhead = Playhead::new(replay, best);
        Viewer {
            review: BackgroundReview::new(playhead.replay(), playhead.locks().len()),
            marks: Marks::new(playhead.locks(), playhead.end_ms()),
            playhead,
        }
    }

    pub fn match_state(&self) -> &Match {
        self.playhead.match_state()
    }

    fn layout(&self, context: &Context) -> Layout {
        let needs = LayoutNeeds {
            transport: true,
            ..context.layout_needs(self.match_state().setup())
        };
        Layout::new(context.screen, needs)
    }

    fn take_over(&mut self, context: &mut Context) -> Step {
        if self.match_state().end_ms().is_some() {
            context.notify(Text::GameHasEnded, &[]);
            return Step::Stay;
        }
        let playhead = &mut self.playhead;
        playhead.is_running = false;
        let handling = context.options().handling;
        let recording = Recording::take_over(playhead.replay(), playhead.now_ms(), handling);
        Step::side_trip(GameSource::TakeOver(recording))
    }
}

impl Page for Viewer {
    type Message = Message;
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let playhead = &mut self.playhead;
        match message {
            Message::PlayOrPause => playhead.play_or_pause(),
            Message::Seek => {
                let share = context.slid_share;
                playhead.seek((f64::from(share) * f64::from(playhead.end_ms())) as u32)
            }
            Message::SkipBack => playhead.seek(playhead.now_ms().saturating_sub(SKIP_MS)),
            Message::SkipOn => playhead.seek(playhead.now_ms() + SKIP_MS),
            Message::PreviousPiece => playhead.stop_at_previous_lock(),
            Message::NextPiece => playhead.stop_at_next_lock(),
            Message::Slower => playhead.slow_down(),
            Message::Faster => playhead.speed_up(),
            Message::CycleSpeed => playhead.cycle_speed(),
            Message::Review => {
                let graded = self.review.as_ref().and_then(BackgroundReview::so_far);
                return ReviewPage::open_from(context, playhead.replay(), graded, None);
            }
            Message::PlayFromHere => return self.take_over(context),
            Message::OpenMenu => {
                let page = ReplayPage::in_viewer(playhead.replay().clone());
                return Step::push(page);
            }
            Message::Leave => return Step::Pop,
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::PlayFromHere => self.take_over(context),
            other => unexpected(other),
        }
    }

    fn read(&mut self, _context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::ForMenu;
        };
        if !stroke.down {
            return Reading::ForMenu;
        }
        match shortcut(stroke) {
            Some(message) => Reading::Means(message),
            None => Reading::ForMenu,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.playhead.advance(context);
        if let Some(review) = &mut self.review {
            review.work(context, self.playhead.replay(), SHARE_OF_THINKING);
            if let Some(graded) = review.so_far() {
                self.marks.add_new_mistakes(graded);
            }
        }
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        if !context.has_focus {
            self.playhead.is_running = false;
        }
        Step::Stay
    }

    fn cover(&mut self, _context: &mut Context) {
        self.playhead.suspend();
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        beside_wells(&self.layout(context), context.area())
    }

    fn repeats(message: Message) -> bool {
        message.repeats()
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        let match_state = self.match_state();
        let mut layout = self.layout(context);
        make_room_for_back_button(&mut layout);
        let overtime_ms = self.playhead.overtime_ms();
        self.playhead.view.draw(
            ui.canvas,
            &layout,
            match_state,
            FieldPhase::Started,
            overtime_ms,
        );
        transport::draw(
            &mut ui,
            layout.transport,
            &self.playhead,
            &self.marks,
            offer,
        );
        // There is room for the arrow, but not for the name of its key.
        ui.back_button(context.area(), "");
        Text::Replay
    }
}

/// Moves the figures right to clear the back button. The layout expects a corner button on the right, as in a game.
fn make_room_for_back_button(layout: &mut Layout) {
    let width = layout.corner_button.w;
    let field = &mut layout.fields[0];
    if !field.is_wide {
        field.figures = field.figures.moved(width, 0.0);
        layout.rival_card = layout.rival_card.moved(width, 0.0);
    }
}

/// Matches a key by the sign that it types, or else by its position, since some layouts need Shift for these signs.
fn shortcut(stroke: KeyStroke) -> Option<Message> {
    match stroke.symbol {
        Some(',') => return Some(Message::PreviousPiece),
        Some('.') => return Some(Message::NextPiece),
        Some('-') => return Some(Message::Slower),
        Some('+' | '=') => return Some(Message::Faster),
        _ => {}
    }
    let Key::Board(place) = stroke.source.key else {
        return None;
    };
    match place {
        KeyCode::Space => Some(Message::PlayOrPause),
        KeyCode::Comma => Some(Message::PreviousPiece),
        KeyCode::Period => Some(Message::NextPiece),
        KeyCode::Minus | KeyCode::KpSubtract => Some(Message::Slower),
        KeyCode::Equal | KeyCode::KpAdd => Some(Message::Faster),
        _ => None,
    }
}
