//! The changes that a player can ask of a set of keys, and the question before a reset takes another command's key.

use super::key_capture::{unbound_warning, KeyCapturePage};
use crate::context::Context;
use crate::input::bindings::{Bindings, Command, KeySet};
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::confirm::{self, ConfirmPage};
use crate::ui::button::Ui;

#[derive(Clone, Copy)]
pub(crate) enum KeyChange {
    Rebind(Command),
    Reset(Command),
    ResetAll,
}

impl KeyChange {
    pub(super) fn apply(self, context: &mut Context, key_set: KeySet) -> Step {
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

/// Commands that are to have their default keys again.
struct KeyReset {
    key_set: KeySet,
    commands: Vec<Command>,
}

impl KeyReset {
    /// Asks first if a default key is now the last one of another command.
    fn ask_or_save(self, context: &mut Context) -> Step {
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
    const BACK: confirm::Message = confirm::Message::Keep;

    fn update(&mut self, context: &mut Context, message: confirm::Message) -> Step {
        if let confirm::Message::GoAhead = message {
            self.reset.save(context);
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<confirm::Message>) -> Text {
        self.question.draw(context, ui, offer)
    }
}
