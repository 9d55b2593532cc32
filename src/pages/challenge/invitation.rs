//! A challenge that has come in, or the answer to one. Either may be a link that the player made themselves.

use crate::autosave::WorkKind;
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::pages::game_words::{rules_line, table_name};
use crate::pages::mode_header::Header;
use crate::pages::widgets::begin_card;
use crate::store::records::{Entry, RecordTable};
use crate::ui::button::{Ui, Weight};
use crate::ui::theme;
use crate::view::race;
use engine::game::mode_columns::Choice;
use engine::game::setup::Setup;
use engine::replay::run::Run;
use engine::replay::Standing;
use std::rc::Rc;

const WIDTH: f32 = 460.0;

pub(crate) struct InvitationPage {
    run: Rc<Run>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Race,
    Back,
}

impl InvitationPage {
    pub fn new(context: &Context, mut run: Run) -> InvitationPage {
        run.is_own = own_game(context, &run.setup, run.result).is_some();
        // An answer in Dig may lack the rows that the player dug, and their replay still has them.
        if let (Some(answered), Some(_)) = (&mut run.answers, run.setup.goal.rows_to_dig) {
            let game = own_game(context, &run.setup, answered.standing);
            if let Some(Ok(replay)) = game.map(|game| context.store.replay_of(game)) {
                *answered = replay.play().race_result();
            }
        }
        InvitationPage { run: Rc::new(run) }
    }

    /// For a challenge, the result to beat. For an answer, who won, and a second line with both results.
    fn result_words(&self, language: Language) -> (String, Option<String>) {
        let run = &self.run;
        let Some(answered) = run.answers else {
            let to_beat = race::result_with_unit(run, language);
            return (language.fill(Text::ToBeat, &[&to_beat]), None);
        };
        let (verdict, both_results) = if run.is_own {
            race::own_answer_words(run, answered, language)
        } else {
            race::outcome_words(run, answered, language)
        };
        (verdict, Some(both_results))
    }
}

/// Finds the player's own game behind a link. A link has no date, so this goes by the seed and the result.
fn own_game<'a>(context: &'a Context, setup: &Setup, standing: Standing) -> Option<&'a Entry> {
    let mut games = context.store.records().entries().iter();
    games.find(|game| {
        !game.from_friend
            && game.table.mode == setup.mode
            && game.seed == setup.seed
            && game.standing == standing
    })
}

impl Page for InvitationPage {
    type Message = Message;
    const BACK: Message = Message::Back;
    /// The next link that is opened replaces this page, so that invitations don't pile up.
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Race => Step::next_side_trip(GameSource::Race(self.run.clone())),
            Message::Back => {
                context
                    .autosave
                    .give_up(&mut context.store, WorkKind::Invitation);
                Step::Pop
            }
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let run = &self.run;
        let table = RecordTable::of(&run.setup);
        let name = race::name_of(run, language);
        let mode = table_name(table, language);
        let (title, sentence, action) = match (run.answers, run.is_own) {
            (None, false) => (Text::Challenge, Text::ChallengesYou, Text::StartRace),
            (None, true) => (Text::Challenge, Text::AboutChallenge, Text::RaceThisGame),
            (Some(_), false) => (Text::ChallengeAnswer, Text::HasAnswered, Text::RaceAgain),
            (Some(_), true) => (
                Text::ChallengeAnswer,
                Text::AboutSendBack,
                Text::RaceThisGame,
            ),
        };
        let (standing, both_results) = self.result_words(language);

        let mut sheet = begin_card(context, ui, title, WIDTH);
        let header = Header {
            mode: table.mode,
            bot_level: None,
            sentence: &language.fill(sentence, &[&name, &mode]),
            standing: Some((&standing, theme::GOLD)),
        };
        header.draw(&mut sheet);
        if let Some(both_results) = both_results {
            sheet.note(&both_results, theme::BRIGHT);
        }
        if table.mode.offers(Choice::Rules) {
            sheet.footnote(&rules_line(table, Some(run.setup.custom), language));
        }
        sheet.button(action, offer(Message::Race), Weight::Main);
        sheet.footnote(sheet.say(Text::AboutRace));
        sheet.end();
        title
    }
}
