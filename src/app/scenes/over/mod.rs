//! The end of a game: a last look at the well, then the results.

mod confetti;
mod finished_game;
mod pace_graph;
mod results;

use crate::app::context::Context;
use crate::app::input::bindings::Command;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{Ending, GameSource, NoAnswer, Page, Reading, Step};
use crate::app::notices::NoticePlace;
use crate::app::pages::review::ReviewPage;
use crate::app::scenes::notice_place::beside_wells;
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Menu;
use crate::app::ui::sheet::{Sheet, SheetFrame};
use crate::app::ui::theme;
use crate::app::view::field::FieldPhase;
use crate::app::view::layout::{Layout, LayoutNeeds};
use crate::app::view::match_view::MatchView;
use crate::game::Outcome;
use finished_game::FinishedGame;

const LAST_LOOK_MS: f64 = 900.0;
/// The restart key is ignored this long after the end, since it may have been meant for the game.
const RESTART_DELAY_MS: f64 = 400.0;
const CELEBRATION_MS: f64 = 2600.0;

pub(super) struct Over {
    game: FinishedGame,
    view: MatchView,
    layout_needs: LayoutNeeds,
    ended_ms: f64,
    results_from_ms: f64,
    shows_results: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    PlayAgain,
    Review,
    Watch,
    Leave,
}

impl Over {
    /// This is the one place where a record is saved.
    pub fn new(context: &mut Context, ending: Ending) -> Over {
        // A coached game is ended from its pause menu, so the player has had their look.
        let was_ended_by_player = ending.recording.replay().setup.mode.row().has_coach;
        let last_look_ms = if was_ended_by_player {
            0.0
        } else {
            LAST_LOOK_MS
        };
        Over {
            game: FinishedGame::save(context, &ending.recording),
            view: ending.view,
            layout_needs: ending.layout_needs,
            ended_ms: context.now_ms,
            results_from_ms: context.now_ms + last_look_ms,
            shows_results: was_ended_by_player,
        }
    }

    fn draw_last_look(&self, context: &Context, canvas: &mut Canvas) {
        let layout = Layout::new(context.screen, self.layout_needs);
        let match_state = &self.game.match_state;
        let overtime_ms = (context.now_ms - self.ended_ms) as u32;
        self.view.draw(
            canvas,
            &layout,
            match_state,
            FieldPhase::Started,
            overtime_ms,
        );
        if !self.game.has_two_wells() {
            let color = if match_state.outcome() == Outcome::Finished {
                theme::GOLD
            } else {
                theme::WHITE
            };
            canvas.banner(
                &layout.fields[0],
                canvas.say(self.game.verdict()),
                "",
                color,
            );
        }
    }

    fn draw_results(&self, context: &Context, ui: Ui<Message>) {
        let celebration = ((context.now_ms - self.results_from_ms) / CELEBRATION_MS) as f32;
        // Behind the page, so that it never hides the score.
        if self.game.is_new_best() && celebration < 1.0 && context.allows_motion() {
            confetti::draw(ui.canvas, celebration);
        }
        let is_match = self.game.has_two_wells();
        let again = if is_match {
            Text::Rematch
        } else {
            Text::PlayAgain
        };
        let frame = SheetFrame {
            title: &results::title(&self.game, context.language()),
            back: (Message::Leave, context.back_key()),
            size: (700.0, if is_match { None } else { Some(760.0) }),
            footer: &[
                (again, Some(Message::PlayAgain)),
                (Text::Review, Some(Message::Review)),
                (Text::Replay, Some(Message::Watch)),
                (Text::Menu, Some(Message::Leave)),
            ],
        };
        let mut sheet = Sheet::begin(ui, context.area(), frame);
        results::draw(&mut sheet, context, &self.game);
        sheet.end();
    }
}

impl Page for Over {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        let replay = &self.game.replay;
        match message {
            Message::PlayAgain => Step::play(GameSource::Again(replay.setup.clone())),
            Message::Review => ReviewPage::open(context, replay),
            Message::Watch => Step::visit(GameSource::Watch(replay.clone())),
            Message::Leave => Step::Pop,
        }
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        if let SignalKind::Key(stroke) = signal.kind {
            let is_restart = context.solo_command(stroke.source.key) == Some(Command::Restart);
            // The restart key needn't wait for the last look to end.
            let is_due = signal.at_ms >= self.ended_ms + RESTART_DELAY_MS;
            if stroke.down && is_restart && stroke.nav().is_none() && is_due {
                return Reading::Means(Message::PlayAgain);
            }
        }
        if !self.shows_results {
            Reading::Used
        } else {
            Reading::ForMenu
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        let shown_ms = context.now_ms - self.results_from_ms;
        if !self.shows_results && shown_ms >= 0.0 {
            self.shows_results = true;
            // A player who is still dropping pieces must not dismiss the results.
            context.stray_presses.note_surprise(context.now_ms);
            if self.game.is_new_best() {
                context.play(Sound::Best);
            }
        }
        let is_celebrating = self.game.is_new_best() && shown_ms < CELEBRATION_MS;
        if !self.shows_results || is_celebrating {
            context.needs_another_frame = true;
        }
        Step::Stay
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        if self.shows_results {
            return NoticePlace::TopOf(context.area());
        }
        beside_wells(
            &Layout::new(context.screen, self.layout_needs),
            context.area(),
        )
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        if !self.shows_results {
            self.draw_last_look(context, ui.canvas);
            Text::Playing
        } else {
            self.draw_results(context, ui);
            Text::Results
        }
    }
}
