//! Making a challenge link of a game, or racing that game.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Step};
use crate::pages::mode_header::Header;
use crate::pages::online::{ask_for_name, save_name};
use crate::pages::site_address::SiteAddressPage;
use crate::pages::widgets::{begin_card, link};
use crate::ui::button::{Ui, Weight};
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row};
use crate::ui::theme;
use crate::view::race;
use engine::replay::run::Run;
use engine::replay::Replay;
use std::rc::Rc;

const WIDTH: f32 = 460.0;

pub(crate) struct SharePage {
    run: Run,
    /// The player's best game under the same rules, unless it is this game.
    best: Option<Replay>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Send,
    Rename,
    SetAddress,
    RaceThis,
    RaceBest,
    Back,
}

impl SharePage {
    /// `raced` is the run that this game was a race against.
    pub fn open(context: &Context, replay: &Replay, raced: Option<&Run>) -> Step {
        let mut run = Run::of(replay);
        run.is_own = context.store.is_own_game(replay);
        if let Some(theirs) = raced.filter(|theirs| !theirs.is_own) {
            run.answers = Some(theirs.race_result());
        }
        let best = context
            .best_for(&replay.setup)
            .filter(|best| best.standing != run.result);
        if best.is_some_and(|best| context.store.is_fetching_replay(best)) {
            return Step::Later;
        }
        let best = best.and_then(|best| context.store.replay_of(best).ok());
        Step::push(SharePage { run, best })
    }

    fn send(&self, context: &mut Context) {
        let mut signed = self.run.clone();
        // A friend's game is passed on with no name, since a replay doesn't say whose it is.
        if signed.is_own {
            signed.name = context.store.settings().sharing.player_name.clone();
        }
        match signed.to_link() {
            Ok(link) => context.share_link(&link.to_fragment()),
            Err(cause) => context.report(Text::NoLinkMade, &cause),
        }
    }
}

fn race(run: Run) -> Step {
    Step::next_side_trip(GameSource::Race(Rc::new(run)))
}

impl Page for SharePage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Send => self.send(context),
            Message::Rename => return ask_for_name(context),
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

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Name(name) => save_name(context, &name),
            other => return unexpected(other),
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let (title, sentence) = match self.run.answers {
            Some(_) => (Text::SendBack, Text::AboutSendBack),
            None => (Text::ChallengeAFriend, Text::AboutChallenge),
        };
        let mut sheet = begin_card(context, ui, title, WIDTH);
        let result = race::result_with_unit(&self.run, language);
        let header = Header {
            mode: self.run.setup.mode,
            bot_level: None,
            sentence: language.say(sentence),
            standing: Some((&result, theme::GOLD)),
        };
        header.draw(&mut sheet);
        let send = context.share_label();
        sheet.button(send, offer(Message::Send), Weight::Main);

        if self.run.is_own {
            let name_row = Row {
                value: &context.store.settings().sharing.player_name,
                icon: Some(Icon::Right),
                ..row(language.say(Text::YourName))
            };
            sheet.link(name_row, Some(offer(Message::Rename)), None);
        } else {
            sheet.footnote(sheet.say(Text::AboutFriendsLink));
        }
        if context.site_address().is_none() {
            link(
                &mut sheet,
                Text::SiteAddress,
                Some(Text::AboutSiteAddress),
                offer(Message::SetAddress),
            );
        }
        if self.run.answers.is_none() {
            sheet.button(Text::RaceThisGame, offer(Message::RaceThis), Weight::Plain);
            if self.best.is_some() {
                sheet.button(Text::RaceYourBest, offer(Message::RaceBest), Weight::Plain);
            }
        }
        sheet.end();
        title
    }
}
