//! Custom's named presets: to choose, save or delete.

use crate::app::context::Context;
use crate::app::language::{Label, Text};
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::pages::confirm::{ConfirmPage, Confirmed};
use crate::app::pages::game_rows::{draw_empty_list, rules_line, EmptyListPicture};
use crate::app::pages::name::NamePage;
use crate::app::pages::widgets::{begin, deletable_row, COLUMN};
use crate::app::store::presets::Preset;
use crate::app::store::records::RecordTable;
use crate::app::ui::button::Ui;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::mode::Mode;
use crate::game::setup::Setup;

// In interface units.
const NAME_HEIGHT: f32 = 26.0;
const PADDING: f32 = 12.0;
/// The padding at both sides, and the button that deletes.
const NOT_FOR_WORDS: f32 = 80.0;

#[rustfmt::skip]
const SLIDERS: EmptyListPicture = [
    "..........",
    ".SSSSSSGG.",
    "..........",
    ".TTTGGGGG.",
    "..........",
    ".LLLLLGGG.",
    "..........",
];

pub(super) struct PresetsPage {
    mode: Mode,
    /// As last drawn, so that a choice is of what the player saw.
    listed: Vec<(String, Preset)>,
    to_delete: Option<(String, Preset)>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Choose(usize),
    Save,
    Named(Label),
    Delete(usize),
    DeleteConfirmed(Confirmed),
    Back,
}

impl PresetsPage {
    pub fn new(context: &Context, mode: Mode) -> PresetsPage {
        PresetsPage {
            mode,
            listed: context.store.presets().list(),
            to_delete: None,
        }
    }

    fn level_of(&self, preset: &Preset) -> u32 {
        let levels = self.mode.start_levels();
        preset.level.clamp(*levels.start(), *levels.end())
    }

    fn choose(&self, context: &mut Context, preset: &Preset) {
        context.launch.level = None;
        context.change_options(|options| {
            options.custom = preset.rules;
            options.set_start_level(self.mode, self.level_of(preset));
        });
    }

    fn ask_for_name(&self, context: &Context) -> Step<Self> {
        let names: Vec<String> = self.listed.iter().map(|(name, _)| name.clone()).collect();
        let mut offers =
            (1..).map(|number: u32| context.language().fill(Text::NumberedPreset, &[&number]));
        let offer = offers
            .find(|offer| !names.contains(offer))
            .unwrap_or_default();
        let page = NamePage::new(Text::NamePreset, offer).warning_of(names, Text::ReplacesPreset);
        Step::ask(page, Message::Named)
    }

    fn save(&self, context: &mut Context, name: &str) {
        let level = context.start_level(self.mode);
        let rules = context.options().custom;
        if let Err(cause) = context.store.save_preset(name, level, rules, context.date) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }

    fn ask_to_delete(&mut self, context: &Context, index: usize) -> Step<Self> {
        self.to_delete = self.listed.get(index).cloned();
        let Some((name, _)) = &self.to_delete else {
            return Step::Stay;
        };
        let question = ConfirmPage {
            title: Text::AskDeletePreset,
            warning: context.language().fill(Text::SetupWillGo, &[name]),
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Step::ask(question, Message::DeleteConfirmed)
    }

    fn delete(&mut self, context: &mut Context) {
        let Some((name, preset)) = self.to_delete.take() else {
            return;
        };
        if let Err(cause) = context.store.delete_preset(&name, preset) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }

    fn draw_row(&self, sheet: &mut Sheet<Message>, context: &Context, index: usize) {
        let unit = sheet.unit();
        let (name, preset) = &self.listed[index];
        let setup = Setup {
            level: self.level_of(preset),
            ..Setup::new(self.mode, 0)
        };
        let table = RecordTable::of(&setup.with_custom(preset.rules));
        let rules = rules_line(table, Some(preset.rules), context.language());
        let rules_pen = pen(13.0 * unit, theme::QUIET);
        let width = sheet.width() - NOT_FOR_WORDS * unit;
        let rules_height = sheet
            .ui
            .canvas
            .paragraph_height(&rules, width, rules_pen.size);

        let height = (NAME_HEIGHT + PADDING) * unit + rules_height;
        let row = deletable_row(
            sheet,
            height,
            Message::Choose(index),
            Message::Delete(index),
        );
        let mut words = row
            .inset(PADDING * unit, PADDING / 2.0 * unit)
            .with_width(width);
        let is_chosen = table == context.record_table(self.mode);
        let ink = if is_chosen {
            theme::ACCENT
        } else {
            theme::BRIGHT
        };
        let canvas = &mut *sheet.ui.canvas;
        canvas.text(
            name,
            words.cut_top(NAME_HEIGHT * unit),
            pen(17.0 * unit, ink),
        );
        canvas.paragraph(&rules, words, rules_pen);
    }
}

impl Page for PresetsPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Choose(index) => {
                if let Some((_, preset)) = self.listed.get(index) {
                    self.choose(context, preset);
                }
                return Step::Pop;
            }
            Message::Save => return self.ask_for_name(context),
            Message::Named(name) => self.save(context, &name),
            Message::Delete(index) => return self.ask_to_delete(context, index),
            Message::DeleteConfirmed(Confirmed) => self.delete(context),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    /// An import or another window may have changed the list.
    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.listed = context.store.presets().list();
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let footer = [(Text::SavePreset, Some(Message::Save))];
        let mut sheet = begin::<Self>(context, ui, Text::Presets, COLUMN, &footer);
        if self.listed.is_empty() {
            let advice = sheet.say(Text::AboutPresets);
            draw_empty_list(&mut sheet, SLIDERS, Text::NoPresets, advice);
        }
        for index in 0..self.listed.len() {
            self.draw_row(&mut sheet, context, index);
        }
        sheet.end();
        Text::Presets
    }
}
