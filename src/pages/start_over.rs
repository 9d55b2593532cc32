//! The question before a new game takes the place of an unfinished one.

use super::mode_header::Header;
use super::mode_pictures;
use super::widgets::begin_question;
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::store::Unfinished;
use crate::ui::button::Ui;
use crate::ui::sheet::Answers;
use crate::ui::theme;
use crate::view::figures;
use engine::game::mode::Mode;
use engine::game::versus::Match;
use engine::replay::Replay;

pub(crate) struct StartOverPage {
    /// Only this game is given up. If another window saves a newer one meanwhile, that one stays.
    unfinished: Replay,
    progress: String,
    /// It is moved out when the player chooses to start over.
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
    pub fn new(unfinished: Replay, progress: String, new_game: Box<GameSource>) -> StartOverPage {
        StartOverPage {
            unfinished,
            progress,
            new_game: Some(new_game),
        }
    }
}

impl Page for StartOverPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Continue => match context.store.unfinished_in(self.unfinished.setup.mode) {
                Some(game) => Step::play(GameSource::Continue(game.clone())),
                // Another window has finished it.
                None => Step::Pop,
            },
            Message::StartOver => match self.new_game.take() {
                Some(source) => {
                    context
                        .store
                        .give_up(&Unfinished::Game(self.unfinished.clone()));
                    Step::StartOver(source)
                }
                None => Step::Pop,
            },
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let answers = Answers {
            safe: (Text::ContinueGame, offer(Message::Continue)),
            dangerous: (Text::NewGame, offer(Message::StartOver)),
        };
        let mut sheet = begin_question(context, ui, Text::AskNewGame, answers);
        let setup = &self.unfinished.setup;
        let mode = language.say(Text::mode_name(setup.mode));
        let header = Header {
            mode: setup.mode,
            bot_level: mode_pictures::bot_in(setup),
            sentence: &language.fill(Text::HasUnfinished, &[&mode]),
            standing: Some((&self.progress, theme::ACCENT)),
        };
        header.draw(&mut sheet);
        sheet.end();
        Text::AskNewGame
    }
}
