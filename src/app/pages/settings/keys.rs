//! Changing a set of keys: on a page of its own for each of two players, and otherwise within the settings.

use super::key_capture::{unbound_warning, KeyCapturePage};
use super::{key_table, setting};
use crate::app::context::Context;
use crate::app::input::bindings::{Bindings, Command, KeySet};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::pages::confirm::{self, ConfirmPage};
use crate::app::pages::widgets::{begin, COLUMN};
use crate::app::ui::button::Ui;

pub(crate) struct KeysPage {
    pub key_set: KeySet,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Change(KeyChange),
    Back,
}

#[derive(Clone, Copy)]
pub(crate) enum KeyChange {
    Rebind(Command),
    Reset(Command),
    ResetAll,
}

impl KeyChange {
    pub(super) fn apply<P: Page>(self, context: &mut Context, key_set: KeySet) -> Step<P> {
        let commands = match self {
            KeyChange::Rebind(command) => {
                return Step::push(KeyCapturePage::new(context, key_set, command))
            }
            KeyChange::Reset(command) => vec![command],
            KeyChange::ResetAll => key_set.commands().collect(),
        };
        KeyReset { key_set, commands }.ask_or_save(context)
    }
}

impl Page for KeysPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Change(change) => change.apply(context, self.key_set),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let title = match self.key_set {
            KeySet::Solo => Text::Keys,
            KeySet::Left => Text::LeftPlayerKeys,
            KeySet::Right => Text::RightPlayerKeys,
        };
        let mut sheet = begin::<Self>(context, ui, title, COLUMN, &[]);
        key_table::draw(&mut sheet, context, self.key_set, Message::Change);
        setting::draw_reset_hint(&mut sheet, context);
        sheet.end();
        title
    }
}

/// Commands that are to have their default keys again.
struct KeyReset {
    key_set: KeySet,
    commands: Vec<Command>,
}

impl KeyReset {
    /// Asks first if a default key is now the last one of another command.
    fn ask_or_save<P: Page>(self, context: &mut Context) -> Step<P> {
        let bindings = &context.store.settings().bindings;
        let mut warnings = Vec::new();
        for unbound in bindings.unbound_by(|changed| self.apply(changed)) {
            warnings.push(unbound_warning(context.language(), unbound));
        }
        if warnings.is_empty() {
            self.save(context);
            return Step::Stay;
        }
        let question = ConfirmPage {
            title: Text::ResetKeysQuestion,
            warning: warnings.join(" "),
            keep: Text::KeepKeys,
            go_ahead: Text::ResetAnyway,
        };
        Step::push(ConfirmKeyResetPage {
            reset: self,
            question,
        })
    }

    fn apply(&self, bindings: &mut Bindings) {
        for &command in &self.commands {
            bindings.reset(self.key_set, command);
        }
    }

    fn save(&self, context: &mut Context) {
        context
            .store
            .change_settings(&mut |settings| self.apply(&mut settings.bindings));
    }
}

struct ConfirmKeyResetPage {
    reset: KeyReset,
    question: ConfirmPage,
}

impl Page for ConfirmKeyResetPage {
    type Message = confirm::Message;
    type Answer = NoAnswer;
    const BACK: confirm::Message = confirm::Message::Keep;

    fn update(&mut self, context: &mut Context, message: confirm::Message) -> Step<Self> {
        if let confirm::Message::GoAhead = message {
            self.reset.save(context);
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui<confirm::Message>) -> Text {
        self.question.draw(context, ui)
    }
}
