//! What an export would add and change, and the choice of how much of it to take.

use super::widgets::{begin_card, draw_progress};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::store::{Import, ImportScope, Imported};
use crate::ui::button::{Ui, Weight};
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};

/// In points.
const WIDTH: f32 = 420.0;
const GAP_OVER_BUTTONS: f32 = 4.0;

pub(crate) struct ImportPage {
    import: Box<Import>,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Comparing,
    Choosing,
    Taking(ImportScope),
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Import(ImportScope),
    Cancel,
}

impl Page for ImportPage {
    type Message = Message;
    const BACK: Message = Message::Cancel;
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step {
        match message {
            Message::Import(scope) => self.stage = Stage::Taking(scope),
            // What has been added by now stays, and another import adds the rest.
            Message::Cancel => return Step::Pop,
        }
        Step::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        match self.stage {
            Stage::Comparing => {
                if context.work_on_store(|store| self.import.check(store)) {
                    self.stage = Stage::Choosing;
                }
            }
            Stage::Choosing => {}
            Stage::Taking(scope) => {
                if context.work_on_store(|store| self.import.take(store)) {
                    let imported = self.import.finish(&mut context.store, scope);
                    tell_outcome(context, &imported, scope);
                    return Step::Pop;
                }
            }
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin_card(context, ui, Text::ImportData, WIDTH);
        if let Stage::Choosing = self.stage {
            self.draw_preview(&mut sheet);
            sheet.space(GAP_OVER_BUTTONS);
            self.draw_choices(&mut sheet, offer);
        } else {
            draw_progress(&mut sheet, context, self.import.progress());
        }
        sheet.end();
        Text::ImportData
    }
}

impl ImportPage {
    pub fn new(import: Import) -> ImportPage {
        ImportPage {
            import: Box::new(import),
            stage: Stage::Comparing,
        }
    }

    fn draw_preview(&self, sheet: &mut Sheet) {
        let preview = &self.import.preview;
        if !preview.adds_anything() && !preview.changes_settings() {
            return sheet.note(sheet.say(Text::NothingNew), theme::BRIGHT);
        }
        let new_games = preview.new_games.to_string();
        draw_fact(sheet, Text::NewGames, &new_games, theme::BRIGHT);
        for (name, count) in [
            (Text::NewUnfinished, preview.new_unfinished),
            (Text::SavedSetups, preview.new_setups),
            (Text::Presets, preview.new_presets),
        ] {
            if count > 0 {
                draw_fact(sheet, name, &count.to_string(), theme::BRIGHT);
            }
        }
        if preview.adds_progress {
            let some = sheet.say(Text::SomeAreNew);
            draw_fact(sheet, Text::Progress, some, theme::BRIGHT);
        }
        if let Some(name) = &preview.new_name {
            draw_fact(sheet, Text::NameInExport, name, theme::GOLD);
        }
        draw_comparison(sheet, Text::Handling, preview.changes_handling);
        draw_comparison(sheet, Text::Keys, preview.changes_keys);
        draw_comparison(sheet, Text::OtherSettings, preview.changes_other_settings);
    }

    /// The first has the focus, so it never changes a setting.
    fn draw_choices(&self, sheet: &mut Sheet, offer: Offer<Message>) {
        let games = Message::Import(ImportScope::Games);
        let everything = Message::Import(ImportScope::GamesAndSettings);
        let adds_games = self.import.preview.adds_anything();
        let changes_settings = self.import.preview.changes_settings();
        if adds_games && changes_settings {
            sheet.button(Text::AddGamesOnly, offer(games), Weight::Main);
            sheet.button(Text::AddGamesAndSettings, offer(everything), Weight::Plain);
            sheet.button(Text::CancelImport, offer(Message::Cancel), Weight::Plain);
        } else if adds_games {
            sheet.button(Text::AddGames, offer(games), Weight::Main);
            sheet.button(Text::CancelImport, offer(Message::Cancel), Weight::Plain);
        } else if changes_settings {
            sheet.button(Text::CancelImport, offer(Message::Cancel), Weight::Main);
            sheet.button(Text::TakeSettings, offer(everything), Weight::Plain);
        } else {
            sheet.button(Text::Menu, offer(Message::Cancel), Weight::Main);
        }
    }
}

fn draw_comparison(sheet: &mut Sheet, name: Text, differs: bool) {
    if differs {
        draw_fact(sheet, name, sheet.say(Text::NotAsYours), theme::GOLD);
    } else {
        draw_fact(sheet, name, sheet.say(Text::SameAsYours), theme::QUIET);
    }
}

/// A name on the left and its value on the right, with no face, since it can't be chosen.
fn draw_fact(sheet: &mut Sheet, name: Text, value: &str, color: Color) {
    const HEIGHT: f32 = 24.0;
    const PADDING: f32 = 6.0;
    const TEXT_SIZE: f32 = 15.0;

    let name = sheet.say(name);
    let area = sheet.space(HEIGHT).inset(PADDING, 0.0);
    let size = TEXT_SIZE;
    sheet.ui.canvas.text(name, area, pen(size, theme::BRIGHT));
    sheet.ui.canvas.text(value, area, pen(size, color).right());
}

fn tell_outcome(context: &mut Context, imported: &Imported, scope: ImportScope) {
    if let Some(cause) = &imported.refusal {
        context.report(Text::ChangeNotSaved, cause);
        context.offer_room_if_full();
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
