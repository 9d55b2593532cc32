//! The question before a new game takes the place of an unfinished one.

use super::modes::header::Header;
use super::modes::pictures;
use super::widgets::begin_card;
use crate::app::context::Context;
use crate::app::language::{Language, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Step, Transition};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::game::mode::Mode;
use crate::game::versus::Match;

/// In interface units.
const WIDTH: f32 = 420.0;

pub(crate) struct StartOverPage {
    mode: Mode,
    progress: String,
    /// Taken when the player goes ahead.
    new_game: Option<Box<GameSource>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Continue,
    StartOver,
    Back,
}

/// How far a game has come, in a few words. `None` if it has nothing to lose yet.
pub(crate) fn progress(match_state: &Match, language: Language) -> Option<String> {
    let game = match_state.game();
    if game.pieces() == 0 && match_state.round() == 0 {
        return None;
    }
    let standing = if match_state.games().len() == 2 {
        figures::wins(match_state, 0)
    } else {
        figures::cleared(match_state.setup().mode, game.lines(), language)
    };
    let time = language.clock(match_state.now_ms(), 0);
    Some(format!("{standing}  ·  {time}"))
}

/// The progress of a mode's unfinished game, if it has one with any.
pub(crate) fn saved_progress(context: &Context, mode: Mode) -> Option<String> {
    let game = context.store.unfinished_in(mode)?;
    progress(&game.play(), context.language())
}

impl StartOverPage {
    pub fn new(mode: Mode, progress: String, new_game: Box<GameSource>) -> StartOverPage {
        StartOverPage {
            mode,
            progress,
            new_game: Some(new_game),
        }
    }
}

impl Page for StartOverPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Continue => match context.store.unfinished_in(self.mode) {
                Some(game) => Step::play(GameSource::Continue(game.clone())),
                // Another window has finished it.
                None => Step::Pop,
            },
            Message::StartOver => match self.new_game.take() {
                Some(source) => Step::Go(Transition::StartOver(source)),
                None => Step::Pop,
            },
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let mut sheet = begin_card::<Self>(context, ui, Text::AskNewGame, WIDTH);
        let mode = language.say(Text::mode_name(self.mode));
        let unfinished = context.store.unfinished_in(self.mode);
        let header = Header {
            mode: self.mode,
            bot_level: unfinished.and_then(|game| pictures::bot_in(&game.setup)),
            sentence: &language.fill(Text::HasUnfinished, &[&mode]),
            standing: Some((&self.progress, theme::ACCENT)),
        };
        header.draw(&mut sheet);
        sheet.button(Text::ContinueGame, Message::Continue, Weight::Main);
        sheet.button(Text::NewGame, Message::StartOver, Weight::Danger);
        sheet.end();
        Text::AskNewGame
    }
}
