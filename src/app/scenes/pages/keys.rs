//! The list of keys, and rebinding by pressing.

use super::{begin, menus, COLUMN};
use crate::app::input::bindings::{Binding, Command, KeySet};
use crate::app::input::keys::Key;
use crate::app::input::KeyStroke;
use crate::app::language::Text;
use crate::app::platform::{KeyCode, PadButton};
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::{Reading, Ui};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Weight};
use crate::app::ui::theme;
use crate::app::view::names;

/// Waiting ends by itself, so that a device with no Escape can't get stuck here.
const WAIT_MS: f64 = 8000.0;

fn key_list(context: &Context, key_set: KeySet, command: Command) -> String {
    let names = context
        .store
        .settings()
        .bindings
        .keys(key_set, command)
        .map(|key| key.name(context.language()).to_string());
    names.collect::<Vec<_>>().join("  ·  ")
}

pub(super) fn reset(context: &mut Context, key_set: KeySet, only: Option<Command>) {
    context.store.change_settings(&mut |settings| {
        let commands = key_set
            .commands()
            .filter(|&command| only.is_none_or(|only| only == command));
        commands.for_each(|command| settings.bindings.reset(key_set, command));
    });
    // A default key may have been the last one of another command.
    let bindings = &context.store.settings().bindings;
    if let Some(command) = key_set
        .commands()
        .find(|&command| bindings.keys(key_set, command).next().is_none())
    {
        context.notify(
            Text::LeftWithNoKey,
            &[&context.language().say(names::command(command).0)],
        );
    }
}

pub(super) fn draw(context: &Context, ui: Ui, key_set: KeySet) -> Text {
    let title = [Text::Keys, Text::LeftPlayerKeys, Text::RightPlayerKeys][key_set as usize];
    let mut sheet = begin(context, ui, title, COLUMN, &[]);
    for command in key_set.commands() {
        let keys = key_list(context, key_set, command);
        let value = if keys.is_empty() && command != Command::Pause {
            sheet.say(Text::NoKey)
        } else {
            ""
        };
        let row = Row {
            detail: &keys,
            value,
            value_color: theme::DANGER,
            icon: Some(Icon::Right),
            ..row(sheet.say(names::command(command).0))
        };
        let is_default = context
            .store
            .settings()
            .bindings
            .is_default(key_set, command);
        sheet.link(
            row,
            Some(Action::Rebind(command)),
            (!is_default).then_some(Action::ResetKeys(Some(command))),
        );
    }
    sheet.button(Text::ResetAll, Action::ResetKeys(None), Weight::Plain);
    sheet.note(sheet.say(Text::FixedKeys), theme::QUIET);
    menus::reset_hint(&mut sheet, context);
    sheet.end();
    title
}

pub(in crate::app::scenes) struct Capture {
    key_set: KeySet,
    command: Command,
    until_ms: f64,
    /// A key that another command has. Pressing it again takes it.
    conflict: Option<Binding>,
}

impl Capture {
    pub(super) fn new(context: &Context, key_set: KeySet, command: Command) -> Capture {
        Capture {
            key_set,
            command,
            until_ms: context.now_ms + WAIT_MS,
            conflict: None,
        }
    }

    pub(super) fn read(&mut self, context: &mut Context, stroke: KeyStroke) -> Reading {
        let wanted = Binding {
            key_set: self.key_set,
            command: self.command,
            key: stroke.source.key,
        };
        let holder = context
            .store
            .settings()
            .bindings
            .find(self.key_set, wanted.key);
        match wanted.key {
            _ if !stroke.down => {}
            Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) => {
                return Reading::Means(Action::Back)
            }
            key if key.id().is_none() || key.is_pad() && self.key_set != KeySet::Solo => {
                context.notify(Text::KeyCannotBeUsed, &[])
            }
            key if holder == Some(wanted) => {
                context
                    .store
                    .change_settings(&mut |settings| settings.bindings.unbind(self.key_set, key));
                return Reading::Means(Action::Back);
            }
            _ if holder.is_some() && holder != self.conflict => {
                (self.conflict, self.until_ms) = (holder, context.now_ms + WAIT_MS)
            }
            _ => {
                context
                    .store
                    .change_settings(&mut |settings| settings.bindings.bind(wanted));
                return Reading::Means(Action::Back);
            }
        }
        Reading::Used
    }

    pub(super) fn advance(&self, context: &mut Context) -> Option<Action> {
        context.moving = true;
        (context.now_ms >= self.until_ms).then_some(Action::Back)
    }

    pub(super) fn draw(&self, context: &Context, ui: Ui) -> Text {
        let (language, title) = (context.language(), names::command(self.command).0);
        let mut sheet = begin(context, ui, title, (440.0, None), &[]);
        sheet.note(
            &key_list(context, self.key_set, self.command),
            theme::ACCENT,
        );
        match self.conflict {
            Some(Binding { key, command, .. }) => {
                let text = language.fill(
                    Text::KeyConflict,
                    &[
                        &key.name(language),
                        &language.say(names::command(command).0),
                    ],
                );
                sheet.note(&text, theme::GOLD);
            }
            None => sheet.note(language.say(Text::PressAKey), theme::BRIGHT),
        }
        let bar = sheet.space(20.0 * sheet.unit());
        sheet.ui.canvas.progress_bar(
            bar,
            ((self.until_ms - context.now_ms) / WAIT_MS) as f32,
            theme::FRAME,
        );
        sheet.end();
        title
    }
}
