//! The list of modes.

use super::mode_setup::{self, ModeSetupPage};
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

pub(crate) struct ModesPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Choose(Mode),
    Back,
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
        if context.store.unfinished().is_some() {
            sheet.note(sheet.say(Text::ReplacesSaved), theme::GOLD);
        }
        for mode in Mode::all() {
            draw_mode(&mut sheet, context, mode);
        }
        sheet.end();
        Text::Modes
    }
}

fn has_choices(mode: Mode) -> bool {
    !mode.row().choices.is_empty()
}

fn draw_mode(sheet: &mut Sheet<Message>, context: &Context, mode: Mode) {
    let best = match context.store.records().best(context.record_table(mode)) {
        Some(best) => figures::best(Some(best), context.language()),
        None => Label::EMPTY,
    };
    let row = Row {
        detail: sheet.say(Text::about_mode(mode)),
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
