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

use super::background_review::BackgroundReview;
use super::notice_place::beside_wells;
use crate::context::{Context, Work};
use crate::input::bindings::Command;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{Ending, GameSource, Offer, Page, Reading, Step};
use crate::notices::NoticePlace;
use crate::pages::challenge::{can_be_raced, SharePage};
use crate::pages::drills::drill_for_skill;
use crate::pages::game_words::table_name;
use crate::pages::review::ReviewPage;
use crate::pages::today::TodayPage;
use crate::pages::widgets::is_wide;
use crate::sound::Sound;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::menu::{Action, Menu};
use crate::ui::sheet::SheetFrame;
use crate::ui::theme;
use crate::view::confetti;
use crate::view::controls::draw_banner;
use crate::view::field::FieldPhase;
use crate::view::layout::{Layout, LayoutNeeds};
use crate::view::match_view::{MatchFrame, MatchView};
use crate::view::race::Race;
use details::DetailsPage;
use engine::game::mode_columns::Aim;
use engine::game::Outcome;
use engine::learn::digger::Digger;
use engine::review::difference::Skill;
use finished_game::FinishedGame;

/// The well stays in view this long, which is enough for a stack to collapse or a perfect clear to play out.
const LAST_LOOK_MS: f64 = 1100.0;
/// The restart key is ignored this long after the end, since it may have been meant for the game.
const RESTART_DELAY_MS: f64 = 400.0;
const CELEBRATION_MS: f64 = 2600.0;
/// Little else needs the frame here, so the review takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 3.0;
const NODES_PER_SLICE: u32 = 1000;

pub(crate) struct Over {
    game: FinishedGame,
    review: Option<BackgroundReview>,
    digger: Option<Digger>,
    view: MatchView,
    race: Option<Race>,
    layout_needs: LayoutNeeds,
    ended_ms: f64,
    results_from_ms: f64,
    shows_results: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    PlayAgain,
    /// Starts a match against the bot of this level.
    NextRival(u32),
    Challenge,
    Details,
    Drill(Skill),
    Review,
    Watch,
    Today,
    Leave,
}

impl Over {
    /// This is the one place where a record is saved.
    pub fn new(context: &mut Context, ending: Ending) -> Over {
        // An endless game is ended from its pause menu, so the player has already seen the final well.
        let was_ended_by_player = ending.recording.replay().setup.mode.is_open_ended();
        let last_look_ms = if was_ended_by_player {
            0.0
        } else {
            LAST_LOOK_MS
        };
        let game = FinishedGame::save(context, &ending);
        if was_ended_by_player {
            context.offer_room_if_full();
        }
        // A review grades only the first player, whose accuracy would pass for the winner's.
        let review = if game.replay.setup.has_two_people() {
            None
        } else {
            BackgroundReview::new(&game.replay, game.pace.len())
        };
        Over {
            review,
            digger: game
                .can_be_dug_again()
                .then(|| Digger::new(&game.replay.setup)),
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
        let frame = MatchFrame {
            layout: &layout,
            match_state,
            phase: FieldPhase::Started,
            overtime_ms,
        };
        self.view.draw_with(canvas, frame, |canvas| {
            if let Some(race) = &self.race {
                race.draw(canvas, frame);
            }
        });
        if !self.game.has_two_wells() {
            let color = if match_state.outcome() == Outcome::Finished {
                theme::GOLD
            } else {
                theme::WHITE
            };
            draw_banner(
                canvas,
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

    /// The buttons at the foot of the results. The main one comes first.
    fn footer(&self, context: &Context, offer: Offer<Message>) -> Vec<(Text, Option<Action>)> {
        let mut buttons = Vec::new();
        if let Some(level) = self.game.next_bot_level() {
            buttons.push((Text::NextRival, Some(offer(Message::NextRival(level)))));
        }
        if self.game.raced.as_ref().is_some_and(|run| !run.is_own) {
            buttons.push((Text::SendBack, Some(offer(Message::Challenge))));
        }
        if self.game.raced.is_some() {
            buttons.push((Text::RaceAgain, Some(offer(Message::PlayAgain))));
        } else if self.game.has_two_wells() && self.game.entry.imported.is_none() {
            buttons.push((Text::Rematch, Some(offer(Message::PlayAgain))));
        } else {
            buttons.push((Text::PlayAgain, Some(offer(Message::PlayAgain))));
        }
        if self.game.day.is_some() {
            buttons.push((Text::Today, Some(offer(Message::Today))));
        }
        let setup = &self.game.replay.setup;
        if Aim::of(setup.mode, &setup.ruleset()).is_ok() {
            buttons.push((Text::Review, Some(offer(Message::Review))));
        }
        buttons.push((Text::Replay, Some(offer(Message::Watch))));
        if let Some(difference) = self.game.difference() {
            buttons.push((
                Text::DrillHabit,
                Some(offer(Message::Drill(difference.skill))),
            ));
        }
        // A match or a colour game has all its figures on this page.
        if !self.game.has_two_wells() && !setup.mode.is_colour() {
            buttons.push((Text::GameDetails, Some(offer(Message::Details))));
        }
        if can_be_raced(&self.game.entry) && self.game.raced.as_ref().is_none_or(|run| run.is_own) {
            let name = if is_wide(context) {
                Text::ChallengeAFriend
            } else {
                Text::Challenge
            };
            buttons.push((name, Some(offer(Message::Challenge))));
        }
        buttons
    }

    /// Starts the same kind of match against another bot, and saves that bot as the player's choice.
    fn play_rival(&self, context: &mut Context, level: u32) -> Step {
        context.change_options(|options| options.set_bot_level(self.game.replay.setup.mode, level));
        let mut setup = self.game.replay.setup.clone();
        if let Some(opponent) = &mut setup.opponent {
            opponent.bot_level = Some(level as u8);
        }
        Step::play(GameSource::Again(setup))
    }

    /// Advances the review, and saves its grades in the progress history once all are given.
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

    fn work_on_digger(&mut self, context: &mut Context) {
        let Some(digger) = &mut self.digger else {
            return;
        };
        context.needs_another_frame = true;
        if context.work(SHARE_OF_THINKING, || digger.work(NODES_PER_SLICE)) == Work::Done {
            self.game.diggers_pieces = digger.pieces();
            self.digger = None;
        }
    }

    fn draw_results(&self, context: &Context, ui: Ui, offer: Offer<Message>) {
        let celebration = ((context.now_ms - self.results_from_ms) / CELEBRATION_MS) as f32;
        // The confetti is drawn behind the page, so that it never hides the score.
        if self.has_confetti(context) {
            confetti::draw(ui.canvas, celebration);
        }
        let frame = SheetFrame {
            title: &table_name(self.game.entry.table, context.language()),
            back_key: context.back_key(),
            size: results::SIZE,
            footer: &self.footer(context, offer),
        };
        let mut sheet = results::begin(ui, context, frame, self.layout_needs);
        results::draw(&mut sheet, &self.game, self.review.as_ref());
        sheet.end();
    }
}

impl Page for Over {
    type Message = Message;
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let replay = &self.game.replay;
        match message {
            Message::PlayAgain => Step::play(match &self.game.raced {
                Some(run) => GameSource::Race(run.clone()),
                None => GameSource::again(context, replay),
            }),
            Message::NextRival(level) => self.play_rival(context, level),
            Message::Challenge => SharePage::open(context, replay, self.game.raced.as_deref()),
            Message::Drill(skill) => Step::side_trip(drill_for_skill(skill)),
            Message::Details => Step::push(DetailsPage::new(&self.game, context.language())),
            Message::Review => {
                let graded = self.review.as_ref().and_then(BackgroundReview::so_far);
                ReviewPage::open_from(
                    context,
                    replay,
                    graded,
                    Some(&self.game.pace_of_best_before),
                )
            }
            Message::Watch => Step::side_trip(GameSource::Watch(replay.clone())),
            Message::Today => Step::push(TodayPage::new(context)),
            Message::Leave => Step::Pop,
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        if let SignalKind::Key(stroke) = signal.kind {
            let is_restart = context.solo_command(stroke.source.key) == Some(Command::Restart);
            // The restart key needn't wait for the last look to end.
            let is_due = signal.at_ms >= self.ended_ms + RESTART_DELAY_MS;
            if stroke.down && is_restart && stroke.nav().is_none() && is_due {
                return Reading::Means(Message::PlayAgain);
            }
        }
        if self.shows_results {
            Reading::ForMenu
        } else {
            Reading::Used
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        let shown_ms = context.now_ms - self.results_from_ms;
        if !self.shows_results && shown_ms >= 0.0 {
            self.shows_results = true;
            context.offer_room_if_full();
            // A player who is still dropping pieces must not dismiss the results.
            context.stray_presses.note_interruption(context.now_ms);
            if self.game.deserves_celebration() {
                context.play(Sound::Best);
            }
        }
        if !self.shows_results || self.has_confetti(context) {
            context.needs_another_frame = true;
        }
        if self.digger.is_some() {
            self.work_on_digger(context);
        } else if self.shows_results {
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

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        if !self.shows_results {
            self.draw_last_look(context, ui.canvas);
            Text::Playing
        } else {
            self.draw_results(context, ui, offer);
            Text::Results
        }
    }
}
