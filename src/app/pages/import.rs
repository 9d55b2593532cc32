//! What an export would add and change, and the choice of how much of it to take.

use super::widgets::begin_card;
use crate::app::context::Context;
use crate::app::language::{label, Text};
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::store::{ImportPreview, ImportScope, Imported};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};

/// In interface units.
const WIDTH: f32 = 420.0;
const GAP_OVER_BUTTONS: f32 = 4.0;

pub(crate) struct ImportPage {
    /// The export is read again when it is taken, since its replays take far more memory than their text.
    pub text: String,
    pub preview: ImportPreview,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Import(ImportScope),
    Cancel,
}

impl Page for ImportPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Cancel;
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        if let Message::Import(scope) = message {
            match context.store.import_data(&self.text, scope) {
                Ok(imported) => tell_outcome(context, &imported, scope),
                Err(cause) => context.report(Text::CannotOpen, &cause),
            }
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin_card::<Self>(context, ui, Text::ImportData, WIDTH);
        if self.preview.adds_games() || self.preview.changes_settings() {
            self.draw_preview(&mut sheet);
        } else {
            sheet.note(sheet.say(Text::NothingNew), theme::BRIGHT);
        }
        if self.preview.passes_over_unfinished {
            sheet.note(sheet.say(Text::OwnUnfinishedStays), theme::QUIET);
        }
        sheet.space(GAP_OVER_BUTTONS * sheet.unit());
        self.draw_choices(&mut sheet);
        sheet.end();
        Text::ImportData
    }
}

impl ImportPage {
    fn draw_preview(&self, sheet: &mut Sheet<Message>) {
        let preview = &self.preview;
        let new_games = label!("{}", preview.new_games);
        draw_fact(sheet, Text::NewGames, &new_games, theme::BRIGHT);
        if preview.new_unfinished > 0 {
            let new_unfinished = label!("{}", preview.new_unfinished);
            draw_fact(sheet, Text::NewUnfinished, &new_unfinished, theme::BRIGHT);
        }
        if preview.adds_progress {
            draw_fact(
                sheet,
                Text::ProgressAndSetups,
                sheet.say(Text::SomeAreNew),
                theme::BRIGHT,
            );
        }
        draw_comparison(sheet, Text::Handling, preview.changes_handling);
        draw_comparison(sheet, Text::Keys, preview.changes_keys);
        draw_comparison(sheet, Text::OtherSettings, preview.changes_other_settings);
    }

    /// The first has the focus, so it never changes a setting.
    fn draw_choices(&self, sheet: &mut Sheet<Message>) {
        let games = Message::Import(ImportScope::Games);
        let everything = Message::Import(ImportScope::GamesAndSettings);
        let adds_games = self.preview.adds_games();
        let changes_settings = self.preview.changes_settings();
        if adds_games && changes_settings {
            sheet.button(Text::AddGamesOnly, games, Weight::Main);
            sheet.button(Text::AddGamesAndSettings, everything, Weight::Plain);
            sheet.button(Text::CancelImport, Message::Cancel, Weight::Plain);
        } else if adds_games {
            sheet.button(Text::AddGames, games, Weight::Main);
            sheet.button(Text::CancelImport, Message::Cancel, Weight::Plain);
        } else if changes_settings {
            sheet.button(Text::CancelImport, Message::Cancel, Weight::Main);
            sheet.button(Text::TakeSettings, everything, Weight::Plain);
        } else {
            sheet.button(Text::Menu, Message::Cancel, Weight::Main);
        }
    }
}

fn draw_comparison(sheet: &mut Sheet<Message>, name: Text, differs: bool) {
    if differs {
        draw_fact(sheet, name, sheet.say(Text::NotAsYours), theme::GOLD);
    } else {
        draw_fact(sheet, name, sheet.say(Text::SameAsYours), theme::QUIET);
    }
}

/// A name on the left and its value on the right, with no face, since it can't be chosen.
fn draw_fact(sheet: &mut Sheet<Message>, name: Text, value: &str, color: Color) {
    const HEIGHT: f32 = 24.0;
    const PADDING: f32 = 6.0;
    const TEXT_SIZE: f32 = 15.0;

    let unit = sheet.unit();
    let name = sheet.say(name);
    let area = sheet.space(HEIGHT * unit).inset(PADDING * unit, 0.0);
    let size = TEXT_SIZE * unit;
    sheet.ui.canvas.text(name, area, pen(size, theme::BRIGHT));
    sheet.ui.canvas.text(value, area, pen(size, color).right());
}

fn tell_outcome(context: &mut Context, imported: &Imported, scope: ImportScope) {
    if let Some(cause) = &imported.refusal {
        context.report(Text::ChangeNotSaved, cause);
        return;
    }
    let outcome = match scope {
        ImportScope::Games if imported.new_games == 0 => Text::ProgressAdded,
        ImportScope::Games => Text::GamesAdded,
        ImportScope::GamesAndSettings if imported.new_games == 0 => Text::SettingsTaken,
        ImportScope::GamesAndSettings => Text::GamesAndSettingsAdded,
    };
    context.notify(outcome, &[&imported.new_games]);
    if let Some(cause) = imported.left_out.first() {
        context.report(Text::PartLeftOut, cause);
    }
}
