//! One file from another stacker: its players, its score and its rounds.

use super::followed_match::FollowedMatch;
use super::keeper::Keeper;
use super::stories::Stories;
use super::{question, round_row, scoreboard, PAGE_SIZE};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Step};
use crate::pages::confirm::ConfirmPage;
use crate::pages::drills::drill_for_skill;
use crate::pages::replay::ReplayPage;
use crate::pages::widgets::begin;
use crate::ui::button::{Ui, Weight};
use crate::ui::theme;
use crate::view::coach_words;
use engine::review::difference::Skill;
use std::rc::Rc;

pub(super) struct MatchPage {
    followed: Rc<FollowedMatch>,
    keeper: Keeper,
    stories: Stories,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Says that this side is the player's.
    Claim(usize),
    AskToDisown,
    OpenRound(usize),
    Drill(Skill),
    Back,
}

impl MatchPage {
    pub fn new(context: &Context, followed: Rc<FollowedMatch>) -> MatchPage {
        let mut keeper = Keeper::default();
        keeper.keep_if_recognised(context, &followed);
        MatchPage {
            followed,
            keeper,
            stories: Stories::default(),
        }
    }

    fn open_round(&self, context: &Context, index: usize) -> Step {
        let side = self.followed.own_side(&context.store).unwrap_or(0);
        match &self.followed.rounds[index].sides {
            Ok(sides) => Step::push(ReplayPage::of_round(sides[side].replay.clone())),
            Err(_) => Step::Stay,
        }
    }

    /// Takes the match out of My games, so that the page asks again.
    fn disown(&mut self, context: &mut Context) {
        let Some(side) = self.followed.own_side(&context.store) else {
            return;
        };
        self.keeper = Keeper::default();
        self.stories = Stories::default();
        for replay in self.followed.replays_of(side) {
            if let Err(cause) = context.store.delete_imported_game(replay) {
                return context.report(Text::NotDeleted, &cause);
            }
        }
    }
}

impl Page for MatchPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        // Leaving now would keep only some of the rounds.
        if self.keeper.is_busy() {
            return Step::Later;
        }
        match message {
            Message::Claim(side) => {
                if self.followed.own_side(&context.store).is_none() {
                    self.keeper.keep(&self.followed, side);
                }
                Step::Stay
            }
            Message::AskToDisown => Step::push(ConfirmPage {
                title: Text::AskNotMe,
                warning: context.language().say(Text::RoundsWillGo).to_string(),
                keep: Text::DoNotDelete,
                go_ahead: Text::DeleteGame,
            }),
            Message::OpenRound(index) => self.open_round(context, index),
            Message::Drill(skill) => Step::side_trip(drill_for_skill(skill)),
            Message::Back => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => self.disown(context),
            other => return unexpected(other),
        }
        Step::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.keeper.advance(context);
        if let Some(side) = self.followed.own_side(&context.store) {
            self.stories.work(context, &self.followed, side);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let followed = &*self.followed;
        let own_side = followed.own_side(&context.store);
        let title = if followed.is_duel() {
            Text::ImportedMatch
        } else {
            Text::ImportedGame
        };
        let mut sheet = begin(context, ui, title, PAGE_SIZE, &[]);
        scoreboard::draw(&mut sheet, context, followed, own_side);
        if own_side.is_some() || self.keeper.is_busy() {
            self.keeper.draw_status(&mut sheet);
        } else if followed.refused_rounds() < followed.rounds.len() {
            let claim = |side| offer(Message::Claim(side));
            question::draw(&mut sheet, &followed.names, &claim);
        }
        for (index, round) in followed.rounds.iter().enumerate() {
            let open = offer(Message::OpenRound(index));
            round_row::draw(&mut sheet, index, round, open);
            let is_lost = own_side.is_some_and(|side| round.winner == Some(1 - side));
            if is_lost && round.sides.is_ok() {
                self.stories.draw(&mut sheet, index);
            }
        }
        if let (Some(side), Some(difference)) = (own_side, followed.difference()) {
            let words = coach_words::difference(difference, side, context.language());
            sheet.note(&words, theme::BRIGHT);
            sheet.button(
                Text::DrillHabit,
                offer(Message::Drill(difference.skill)),
                Weight::Plain,
            );
        }
        if own_side.is_some() {
            sheet.button(Text::NotMe, offer(Message::AskToDisown), Weight::Bare);
        }
        sheet.end();
        title
    }
}
