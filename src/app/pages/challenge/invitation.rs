//! A challenge that has come in, or the answer to one.

use super::WIDTH;
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::{GameSource, NoAnswer, Page, Step, Transition};
use crate::app::pages::game_rows::{rules_line, table_name};
use crate::app::pages::modes::header::Header;
use crate::app::pages::widgets::begin_card;
use crate::app::store::records::RecordTable;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::theme;
use crate::app::view::race;
use crate::game::mode_columns::Choice;
use crate::replay::run::Run;
use std::rc::Rc;

pub(crate) struct InvitationPage {
    pub run: Rc<Run>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Race,
    Back,
}

impl Page for InvitationPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;
    /// So that link after link doesn't pile up.
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Race => Step::Go(Transition::VisitOrReplace(Box::new(GameSource::Race(
                self.run.clone(),
            )))),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let run = &self.run;
        let table = RecordTable::of(&run.setup);
        let name = race::name_of(run, language);
        let mode = table_name(table, language);
        let (title, sentence, standing, action) = match run.answers {
            Some(ours) => {
                let (verdict, _) = race::outcome_words(run, ours, language);
                (
                    Text::ChallengeAnswer,
                    Text::HasAnswered,
                    verdict,
                    Text::RaceAgain,
                )
            }
            None => {
                let to_beat = race::result_with_unit(run, language);
                (
                    Text::Challenge,
                    Text::ChallengesYou,
                    language.fill_label(Text::ToBeat, &[&to_beat]),
                    Text::StartRace,
                )
            }
        };

        let mut sheet = begin_card::<Self>(context, ui, title, WIDTH);
        let header = Header {
            mode: table.mode,
            bot_level: None,
            sentence: &language.fill(sentence, &[&name, &mode]),
            standing: Some((&standing, theme::GOLD)),
        };
        header.draw(&mut sheet);
        if let Some(ours) = run.answers {
            let (_, both_results) = race::outcome_words(run, ours, language);
            sheet.note(&both_results, theme::BRIGHT);
        }
        if table.mode.offers(Choice::Rules) {
            sheet.footnote(&rules_line(table, Some(run.setup.custom), language));
        }
        sheet.button(action, Message::Race, Weight::Main);
        sheet.footnote(sheet.say(Text::AboutRace));
        sheet.end();
        title
    }
}
