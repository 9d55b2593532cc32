//! The end of a game: a last look at the well, then the results.

mod accuracy;
mod comparison;
mod details;
mod figure_panel;
mod finished_game;
mod match_table;
mod next_goal;
mod outcome;
mod pace_graph;
mod results;

use crate::app::context::Context;
use crate::app::input::bindings::Command;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{Ending, GameSource, NoAnswer, Page, Reading, Step};
use crate::app::notices::NoticePlace;
use crate::app::pages::challenge::{can_be_raced, SharePage};
use crate::app::pages::game_rows::table_name;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::today::TodayPage;
use crate::app::pages::widgets::is_wide;
use crate::app::scenes::background_review::BackgroundReview;
use crate::app::scenes::notice_place::beside_wells;
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Menu;
use crate::app::ui::sheet::{Sheet, SheetFrame};
use crate::app::ui::theme;
use crate::app::view::confetti;
use crate::app::view::field::FieldPhase;
use crate::app::view::layout::{Layout, LayoutNeeds};
use crate::app::view::match_view::{MatchView, Shot};
use crate::app::view::race::Race;
use crate::game::mode_columns::Aim;
use crate::game::Outcome;
use details::DetailsPage;
use finished_game::FinishedGame;

/// Long enough for a stack to collapse, or a perfect clear to play out.
const LAST_LOOK_MS: f64 = 1100.0;
/// The restart key is ignored this long after the end, since it may have been meant for the game.
const RESTART_DELAY_MS: f64 = 400.0;
const CELEBRATION_MS: f64 = 2600.0;
/// Little else needs the frame here, so the review takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 3.0;

pub(super) struct Over {
    game: FinishedGame,
    review: Option<BackgroundReview>,
    view: MatchView,
    race: Option<Race>,
    layout_needs: LayoutNeeds,
    ended_ms: f64,
    results_from_ms: f64,
    shows_results: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    PlayAgain,
    /// A match against the bot of this level.
    NextRival(u32),
    Challenge,
    Details,
    Review,
    Watch,
    Today,
    Leave,
}

impl Over {
    /// This is the one place where a record is saved.
    pub fn new(context: &mut Context, ending: Ending) -> Over {
        // Such a game is ended from its pause menu, so the player has had their look.
        let was_ended_by_player = ending.recording.replay().setup.mode.is_open_ended();
        let last_look_ms = if was_ended_by_player {
            0.0
        } else {
            LAST_LOOK_MS
        };
        let raced = ending.race.as_ref().map(Race::run);
        let game = FinishedGame::save(context, &ending.recording, ending.was_visit, raced);
        // A review grades only the first player, whose accuracy would pass for the winner's.
        let review = if game.replay.setup.has_two_people() {
            None
        } else {
            BackgroundReview::new(&game.replay, game.pace.len())
        };
        Over {
            review,
            game,
            view: ending.view,
            race: ending.race,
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
        let shot = Shot {
            layout: &layout,
            match_state,
            phase: FieldPhase::Started,
            overtime_ms,
        };
        self.view.draw_with(canvas, shot, |canvas| {
            if let Some(race) = &self.race {
                race.draw(canvas, shot);
            }
        });
        if !self.game.has_two_wells() {
            let color = if match_state.outcome() == Outcome::Finished {
                theme::GOLD
            } else {
                theme::WHITE
            };
            canvas.banner(
                &layout.fields[0],
                &self.game.verdict(context.language()),
                "",
                color,
            );
        }
    }

    fn has_confetti(&self, context: &Context) -> bool {
        let is_early = context.now_ms - self.results_from_ms < CELEBRATION_MS;
        let has_effects = context.allows_motion() && context.options().effects > 0;
        is_early && self.game.deserves_celebration() && has_effects
    }

    /// The main action comes first.
    fn footer(&self, context: &Context) -> Vec<(Text, Option<Message>)> {
        let mut buttons = Vec::new();
        if let Some(level) = self.game.next_bot_level() {
            buttons.push((Text::NextRival, Some(Message::NextRival(level))));
        }
        if self.game.raced.as_ref().is_some_and(|run| !run.is_own) {
            buttons.push((Text::SendBack, Some(Message::Challenge)));
        }
        if self.game.raced.is_some() {
            buttons.push((Text::RaceAgain, Some(Message::PlayAgain)));
        } else if self.game.has_two_wells() {
            buttons.push((Text::Rematch, Some(Message::PlayAgain)));
        } else {
            buttons.push((Text::PlayAgain, Some(Message::PlayAgain)));
        }
        if self.game.day.is_some() {
            buttons.push((Text::Today, Some(Message::Today)));
        }
        let setup = &self.game.replay.setup;
        if Aim::of(setup.mode, &setup.ruleset()).is_ok() {
            buttons.push((Text::Review, Some(Message::Review)));
        }
        buttons.push((Text::Replay, Some(Message::Watch)));
        // A match or a colour game has all its figures on this page.
        if !self.game.has_two_wells() && !setup.mode.is_colour() {
            buttons.push((Text::GameDetails, Some(Message::Details)));
        }
        if can_be_raced(&self.game.entry) && self.game.raced.as_ref().is_none_or(|run| run.is_own) {
            let name = if is_wide(context) {
                Text::ChallengeAFriend
            } else {
                Text::Challenge
            };
            buttons.push((name, Some(Message::Challenge)));
        }
        buttons
    }

    /// The same kind of match against another bot, which also becomes the chosen one.
    fn play_rival(&self, context: &mut Context, level: u32) -> Step<Self> {
        context.change_options(|options| options.set_bot_level(self.game.replay.setup.mode, level));
        let mut setup = self.game.replay.setup.clone();
        if let Some(opponent) = &mut setup.opponent {
            opponent.bot_level = Some(level as u8);
        }
        Step::play(GameSource::Again(setup))
    }

    /// The history gets the grades as soon as they are all given.
    fn work_on_review(&mut self, context: &mut Context) {
        let Some(review) = self.review.as_mut().filter(|review| !review.is_done()) else {
            return;
        };
        review.work(context, &self.game.replay, SHARE_OF_THINKING);
        if !review.is_done() {
            return;
        }
        if let Some(graded) = review.so_far() {
            let figures = self.game.figures().graded_by(graded);
            context.store.note_figures(&self.game.entry, figures);
        }
    }

    fn draw_results(&self, context: &Context, ui: Ui<Message>) {
        let celebration = ((context.now_ms - self.results_from_ms) / CELEBRATION_MS) as f32;
        // Behind the page, so that it never hides the score.
        if self.has_confetti(context) {
            confetti::draw(ui.canvas, celebration);
        }
        let frame = SheetFrame {
            title: &table_name(self.game.entry.table, context.language()),
            back: (Message::Leave, context.back_key()),
            size: results::SIZE,
            footer: &self.footer(context),
        };
        let mut sheet = Sheet::begin(ui, context.area(), frame);
        results::draw(&mut sheet, &self.game, self.review.as_ref());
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
            Message::PlayAgain => Step::play(match &self.game.raced {
                Some(run) => GameSource::Race(run.clone()),
                None => GameSource::Again(replay.setup.clone()),
            }),
            Message::NextRival(level) => self.play_rival(context, level),
            Message::Challenge => SharePage::open(context, replay, self.game.raced.as_deref()),
            Message::Details => Step::push(DetailsPage::new(&self.game, context.language())),
            Message::Review => {
                let graded = self.review.as_ref().and_then(BackgroundReview::so_far);
                ReviewPage::open_from(context, replay, graded)
            }
            Message::Watch => Step::visit(GameSource::Watch(replay.clone())),
            Message::Today => Step::push(TodayPage),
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
            if self.game.deserves_celebration() {
                context.play(Sound::Best);
            }
        }
        if !self.shows_results || self.has_confetti(context) {
            context.needs_another_frame = true;
        }
        if self.shows_results {
            self.work_on_review(context);
        }
        Step::Stay
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        if self.shows_results {
            return NoticePlace::over_title(context.screen, context.back_key());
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
