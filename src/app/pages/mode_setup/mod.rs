//! What a player chooses before a mode starts.

mod rival_picker;

use super::modes::header::Header;
use super::modes::{best_words, pictures};
use super::settings::setting::{self, Adjustment};
use super::settings::{rows, start_level, Direction, KeysPage};
use super::widgets::{begin, link, PageSize};
use crate::app::context::{Context, Request};
use crate::app::input::bindings::KeySet;
use crate::app::language::{label, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Step};
use crate::app::sound::Sound;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::sheet::Sheet;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::app::view::rivals::Rival;
use crate::game::mode::Mode;
use crate::game::mode_columns::{Aim, Choice};

const SIZE: PageSize = (560.0, None);
const SIZE_WITH_RIVALS: PageSize = (900.0, None);

pub(super) struct ModeSetupPage {
    mode: Mode,
    beaten_levels: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Play,
    Adjust(Adjustment),
    AdjustLevel(Direction),
    ChooseBot(u32),
    ResetAll,
    PasteFumen,
    Keys(KeySet),
    Back,
}

/// Starts a game, and makes its mode the one that the title's Play starts.
pub(super) fn start<P: Page>(context: &mut Context, mode: Mode) -> Step<P> {
    context.change_options(|options| options.mode = mode);
    Step::play(GameSource::NewGame(mode))
}

impl Page for ModeSetupPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Play => return start(context, self.mode),
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::AdjustLevel(direction) => start_level::adjust(context, self.mode, direction),
            Message::ChooseBot(level) => {
                context.change_options(|options| options.bot_level = level);
                context.play(Sound::Menu);
            }
            Message::ResetAll => {
                start_level::adjust(context, self.mode, Direction::ToDefault);
                for &choice in self.mode.row().choices {
                    setting::reset_all(context, rows::for_choice(choice));
                }
            }
            Message::PasteFumen => context.request(Request::Paste),
            Message::Keys(key_set) => return Step::push(KeysPage { key_set }),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        match message {
            Message::Adjust(adjustment) => adjustment.repeats(),
            Message::AdjustLevel(_) => true,
            _ => false,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let name = Text::mode_name(self.mode);
        let size = if self.mode.offers(Choice::Opponent) {
            SIZE_WITH_RIVALS
        } else {
            SIZE
        };
        let footer = [(Text::Play, Some(Message::Play))];
        let mut sheet = begin::<Self>(context, ui, name, size, &footer);
        self.draw_header(&mut sheet, context);
        for &choice in self.mode.row().choices {
            setting::draw_all(
                &mut sheet,
                context.options(),
                rows::for_choice(choice),
                Message::Adjust,
            );
            self.draw_other_rows(&mut sheet, context, choice);
        }
        sheet.end();
        name
    }
}

impl ModeSetupPage {
    pub fn new(context: &Context, mode: Mode) -> ModeSetupPage {
        let table = context.record_table(mode);
        ModeSetupPage {
            mode,
            beaten_levels: rival_picker::beaten_levels(context.store.records(), table),
        }
    }

    fn draw_header(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let language = context.language();
        let bot_level = pictures::chosen_bot(self.mode, context.options());
        let (sentence, standing) = match bot_level {
            Some(level) => {
                let rival = Rival::at_level(level);
                let speed = rival.stated_speed(language);
                let sentence = language.fill(Text::RivalPlays, &[&rival.name, &speed]);
                let is_beaten = self.beaten_levels.contains(&level);
                let standing = is_beaten.then(|| label!("{}", language.say(Text::Beaten)));
                (sentence, standing)
            }
            None => (
                language.say(Text::about_mode(self.mode)).to_string(),
                best_words(context, self.mode),
            ),
        };
        let header = Header {
            mode: self.mode,
            bot_level,
            sentence: &sentence,
            standing: standing.as_deref().map(|words| (words, theme::GOLD)),
        };
        header.draw(sheet);
    }

    fn draw_other_rows(&self, sheet: &mut Sheet<Message>, context: &Context, choice: Choice) {
        match choice {
            Choice::StartLevel | Choice::ConsoleLevel => {
                start_level::draw(sheet, context, self.mode, Message::AdjustLevel)
            }
            Choice::Finish => {}
            Choice::Opponent => {
                if context.options().two_players {
                    draw_keys_for_two(sheet, context);
                } else {
                    rival_picker::draw(sheet, context.options().bot_level, &self.beaten_levels);
                }
            }
            Choice::Rules => {
                if let Err(no_review) = Aim::of(self.mode, &context.options().custom.ruleset()) {
                    sheet.note(sheet.say(names::why_no_review(no_review)), theme::QUIET);
                }
                sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
            }
            Choice::Fumen => link(
                sheet,
                Text::PasteFumen,
                Some(Text::AboutFumen),
                Message::PasteFumen,
            ),
        }
    }
}

fn draw_keys_for_two(sheet: &mut Sheet<Message>, context: &Context) {
    if context.touch_scheme().is_some() {
        sheet.note(sheet.say(Text::SecondPersonNeeds), theme::GOLD);
    }
    link(
        sheet,
        Text::LeftPlayerKeys,
        None,
        Message::Keys(KeySet::Left),
    );
    link(
        sheet,
        Text::RightPlayerKeys,
        None,
        Message::Keys(KeySet::Right),
    );
}
