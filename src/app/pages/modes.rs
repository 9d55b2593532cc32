//! The list of modes.

use super::mode_setup::{self, ModeSetupPage};
use super::start_over::saved_progress;
use super::widgets::{begin, COLUMN};
use crate::app::context::Context;
use crate::app::language::{Label, Text};
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::game::mode::Mode;
use std::collections::HashMap;

pub(crate) struct ModesPage {
    /// How far each mode's unfinished game has come. Finding out means playing it, so it is done once.
    progress: HashMap<Mode, String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Choose(Mode),
    Back,
}

impl ModesPage {
    pub fn new(context: &Context) -> ModesPage {
        let mut progress = HashMap::new();
        for mode in Mode::all() {
            if let Some(words) = saved_progress(context, mode) {
                progress.insert(mode, words);
            }
        }
        ModesPage { progress }
    }
}

impl Page for ModesPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Choose(mode) if has_choices(mode) => Step::push(ModeSetupPage { mode }),
            Message::Choose(mode) => mode_setup::start(context, mode),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::Modes, COLUMN, &[]);
        for mode in Mode::all() {
            draw_mode(&mut sheet, context, mode, self.progress.get(&mode));
        }
        sheet.end();
        Text::Modes
    }
}

fn has_choices(mode: Mode) -> bool {
    !mode.row().choices.is_empty()
}

fn draw_mode(sheet: &mut Sheet<Message>, context: &Context, mode: Mode, progress: Option<&String>) {
    let best = match context.best_in(mode) {
        Some(best) => figures::best(Some(best), context.language()),
        None => Label::EMPTY,
    };
    let detail = match progress {
        Some(progress) => context.language().fill(Text::Unfinished, &[progress]),
        None => sheet.say(Text::about_mode(mode)).into(),
    };
    let row = Row {
        detail: &detail,
        value: &best,
        value_color: theme::GOLD,
        icon: Some(if has_choices(mode) {
            Icon::Right
        } else {
            Icon::Play
        }),
        ..row(sheet.say(Text::mode_name(mode)))
    };
    sheet.link(row, Some(Message::Choose(mode)), None);
}
