//! Custom's named presets: to choose, save or delete.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Step};
use crate::pages::confirm::ConfirmPage;
use crate::pages::empty_list::{draw_empty_list, EmptyListPicture};
use crate::pages::game_words::rules_line;
use crate::pages::name::NamePage;
use crate::pages::widgets::{begin, deletable_row, COLUMN};
use crate::store::records::RecordTable;
use crate::store::{Listed, Preset};
use crate::ui::button::Ui;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::mode::Mode;
use engine::game::setup::Setup;
use std::rc::Rc;

const NAME_HEIGHT: f32 = 26.0;
const PADDING: f32 = 12.0;
/// The width of a row that goes to its padding and its delete button.
const PADDING_AND_BUTTON: f32 = 80.0;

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
    /// The list as it was last drawn, so that a press acts on the row that the player saw.
    listed: Rc<[Listed<Preset>]>,
    to_delete: Option<Listed<Preset>>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Choose(usize),
    Save,
    Delete(usize),
    Back,
}

impl PresetsPage {
    pub fn new(context: &Context, mode: Mode) -> PresetsPage {
        PresetsPage {
            mode,
            listed: context.store.presets(),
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

    fn ask_for_name(&self, context: &Context) -> Step {
        let names: Vec<String> = self
            .listed
            .iter()
            .map(|preset| preset.title.clone())
            .collect();
        let mut suggestions =
            (1..).map(|number: u32| context.language().fill(Text::NumberedPreset, &[&number]));
        let suggestion = suggestions
            .find(|name| !names.contains(name))
            .unwrap_or_default();
        let page =
            NamePage::new(Text::NamePreset, suggestion).warning_of(names, Text::ReplacesPreset);
        Step::push(page)
    }

    fn save(&self, context: &mut Context, name: &str) {
        let preset = Preset {
            name: name.to_string(),
            date: context.date,
            level: context.start_level(self.mode),
            rules: context.options().custom,
        };
        if let Err(cause) = context.store.save_preset(preset) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }

    fn ask_to_delete(&mut self, context: &Context, index: usize) -> Step {
        self.to_delete = self.listed.get(index).cloned();
        let Some(preset) = &self.to_delete else {
            return Step::Stay;
        };
        let question = ConfirmPage {
            title: Text::AskDeletePreset,
            warning: context.language().fill(Text::SetupWillGo, &[&preset.title]),
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Step::push(question)
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(preset) = self.to_delete.take() else {
            return;
        };
        if let Err(cause) = context.store.delete_listed(&preset) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }

    fn draw_row(&self, sheet: &mut Sheet, context: &Context, index: usize, offer: Offer<Message>) {
        let name = &self.listed[index].title;
        let preset = &self.listed[index].value;
        let setup = Setup {
            level: self.level_of(preset),
            ..Setup::new(self.mode, 0)
        };
        let table = RecordTable::of(&setup.with_custom(preset.rules));
        let rules = rules_line(table, Some(preset.rules), context.language());
        let rules_pen = pen(13.0, theme::QUIET);
        let width = sheet.width() - PADDING_AND_BUTTON;
        let rules_height = sheet
            .ui
            .canvas
            .paragraph_height(&rules, width, rules_pen.size);

        let height = NAME_HEIGHT + PADDING + rules_height;
        let row = deletable_row(
            sheet,
            height,
            offer(Message::Choose(index)),
            offer(Message::Delete(index)),
        );
        let mut words = row.inset(PADDING, PADDING / 2.0).with_width(width);
        let is_chosen = table == context.record_table(self.mode);
        let ink = if is_chosen {
            theme::ACCENT
        } else {
            theme::BRIGHT
        };
        let canvas = &mut *sheet.ui.canvas;
        canvas.text(name, words.cut_top(NAME_HEIGHT), pen(17.0, ink));
        canvas.paragraph(&rules, words, rules_pen);
    }
}

impl Page for PresetsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Choose(index) => {
                if let Some(preset) = self.listed.get(index) {
                    self.choose(context, &preset.value);
                }
                Step::Pop
            }
            Message::Save => self.ask_for_name(context),
            Message::Delete(index) => self.ask_to_delete(context, index),
            Message::Back => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Name(name) => self.save(context, &name),
            Answer::Confirmed => self.delete(context),
            other => return unexpected(other),
        }
        Step::Stay
    }

    /// An import or another window may have changed the list.
    fn advance(&mut self, context: &mut Context) -> Step {
        self.listed = context.store.presets();
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let footer = [(Text::SavePreset, Some(offer(Message::Save)))];
        let mut sheet = begin(context, ui, Text::Presets, COLUMN, &footer);
        if self.listed.is_empty() {
            draw_empty_list(&mut sheet, SLIDERS, Text::NoPresets, Text::AboutPresets);
        }
        for index in 0..self.listed.len() {
            self.draw_row(&mut sheet, context, index, offer);
        }
        sheet.end();
        Text::Presets
    }
}
