//! Making a link of one of the player's games, or racing it themselves.

use super::WIDTH;
use crate::app::context::Context;
use crate::app::language::{Label, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Step, Transition};
use crate::app::pages::modes::header::Header;
use crate::app::pages::name::NamePage;
use crate::app::pages::site_address::SiteAddressPage;
use crate::app::pages::widgets::{begin_card, link};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme;
use crate::app::view::race;
use crate::replay::run::Run;
use crate::replay::Replay;
use std::rc::Rc;

pub(crate) struct SharePage {
    run: Run,
    /// The best game of the same table, where that is another.
    best: Option<Replay>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Send,
    Rename,
    Named(Label),
    SetAddress,
    RaceThis,
    RaceBest,
    Back,
}

impl SharePage {
    /// `raced` is the run that this game was a race against.
    pub fn open<P: Page>(context: &Context, replay: &Replay, raced: Option<&Run>) -> Step<P> {
        let mut run = Run::of(replay);
        run.is_own = context.store.is_own_game(replay);
        if let Some(theirs) = raced.filter(|theirs| !theirs.is_own) {
            run.answers = Some(theirs.result);
        }
        let best = context
            .best_for(&replay.setup)
            .filter(|best| best.standing != run.result);
        let best = best.and_then(|best| context.store.replay_of(best).ok());
        Step::push(SharePage { run, best })
    }

    fn send(&self, context: &mut Context) {
        let mut signed = self.run.clone();
        signed.name = context.store.settings().sharing.player_name.clone();
        match signed.to_link() {
            Ok(link) => context.share_link(&link.to_fragment()),
            Err(cause) => context.report(Text::NoLinkMade, &cause),
        }
    }
}

fn race(run: Run) -> Step<SharePage> {
    Step::Go(Transition::VisitOrReplace(Box::new(GameSource::Race(
        Rc::new(run),
    ))))
}

impl Page for SharePage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Send => self.send(context),
            Message::Rename => {
                let name = context.store.settings().sharing.player_name.clone();
                return Step::ask(NamePage::new(Text::YourName, name), Message::Named);
            }
            Message::Named(name) => context
                .store
                .change_settings(&mut |settings| settings.sharing.player_name = name.to_string()),
            Message::SetAddress => return Step::push(SiteAddressPage),
            Message::RaceThis => return race(self.run.clone()),
            Message::RaceBest => {
                if let Some(best) = &self.best {
                    return race(Run::of(best));
                }
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let (title, sentence) = match self.run.answers {
            Some(_) => (Text::SendBack, Text::AboutSendBack),
            None => (Text::ChallengeAFriend, Text::AboutChallenge),
        };
        let mut sheet = begin_card::<Self>(context, ui, title, WIDTH);
        let result = race::result_with_unit(&self.run, language);
        let header = Header {
            mode: self.run.setup.mode,
            bot_level: None,
            sentence: language.say(sentence),
            standing: Some((&result, theme::GOLD)),
        };
        header.draw(&mut sheet);
        let send = if context.uses_share_sheet() {
            Text::ShareLink
        } else {
            Text::CopyLink
        };
        sheet.button(send, Message::Send, Weight::Main);

        let name = &context.store.settings().sharing.player_name;
        let name_row = Row {
            value: name,
            icon: Some(Icon::Right),
            ..row(language.say(Text::YourName))
        };
        sheet.link(name_row, Some(Message::Rename), None);
        if context.site_address().is_none() {
            link(
                &mut sheet,
                Text::SiteAddress,
                Some(Text::AboutSiteAddress),
                Message::SetAddress,
            );
        }
        if self.run.answers.is_none() {
            sheet.button(Text::RaceThisGame, Message::RaceThis, Weight::Plain);
            if self.best.is_some() {
                sheet.button(Text::RaceYourBest, Message::RaceBest, Weight::Plain);
            }
        }
        sheet.end();
        title
    }
}
