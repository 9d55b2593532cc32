//! What a player chooses before a mode starts.

mod presets;
mod rival_picker;

use super::modes::header::Header;
use super::modes::{best_words, pictures};
use super::settings::setting::{self, Adjustment};
use super::settings::{rows, start_level, Direction, KeysPage};
use super::widgets::{self, body, is_wide, link, title_bar, PANE_GAP};
use super::workbench::{EditorPage, OpenersPage, SetupsPage};
use crate::app::context::{Context, Request};
use crate::app::input::bindings::KeySet;
use crate::app::language::{Label, Text};
use crate::app::navigation::{DrillKind, GameSource, NoAnswer, Page, Step};
use crate::app::sound::Sound;
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::{row, Row, Segment, Sheet, SheetFrame};
use crate::app::ui::theme;
use crate::app::view::rivals::Rival;
use crate::app::view::{figures, names};
use crate::game::mode::Mode;
use crate::game::mode_columns::{Aim, Choice};
use crate::game::setup::Start;
use crate::learn::{lessons, Exercise};
use presets::PresetsPage;

// In interface units.
const COLUMN_WIDTH: f32 = 560.0;
const POSTER_WIDTH: f32 = 310.0;
/// The width and height of the two panes together, for a mode with a row or two and for one with many.
const SMALL_PANES: (f32, f32) = (780.0, 300.0);
const LARGE_PANES: (f32, f32) = (1100.0, 720.0);
const PANES_WITH_WORKBENCH: (f32, f32) = (860.0, 400.0);
const PANES_WITH_RIVALS: (f32, f32) = (1160.0, 470.0);

pub(super) struct ModeSetupPage {
    mode: Mode,
    beaten_levels: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Play,
    Adjust(Adjustment),
    AdjustLevel(Direction),
    ChooseBot(u32),
    ChooseLength(u32),
    Presets,
    Lesson(usize),
    ResetAll,
    Edit,
    SavedSetups,
    TrainOpeners,
    DrillFinesse,
    PasteFumen,
    Keys(KeySet),
    Back,
}

/// Starts a game, and makes its mode the one that the title's Play starts.
pub(super) fn start<P: Page>(context: &mut Context, mode: Mode) -> Step<P> {
    context.change_options(|options| options.mode = mode);
    Step::play(GameSource::NewGame(mode))
}

impl Page for ModeSetupPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Play => return start(context, self.mode),
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::AdjustLevel(direction) => start_level::adjust(context, self.mode, direction),
            Message::ChooseBot(level) => {
                context.change_options(|options| options.set_bot_level(self.mode, level));
                context.play(Sound::Menu);
            }
            Message::ChooseLength(length) => {
                context.change_options(|options| options.set_length(self.mode, length));
                context.play(Sound::Menu);
            }
            Message::Presets => return Step::push(PresetsPage::new(context, self.mode)),
            Message::Lesson(index) => {
                return Step::visit(GameSource::Exercise(Exercise::Lesson(index)))
            }
            Message::ResetAll => {
                start_level::adjust(context, self.mode, Direction::ToDefault);
                for &choice in self.mode.row().choices {
                    setting::reset_all(context, rows::for_choice(choice));
                }
            }
            Message::Edit => return Step::push(EditorPage::new(Start::default())),
            Message::SavedSetups => return Step::push(SetupsPage::new(context)),
            Message::TrainOpeners => return Step::push(OpenersPage),
            Message::DrillFinesse => return Step::visit(GameSource::Drill(DrillKind::Finesse)),
            Message::PasteFumen => context.request(Request::Paste),
            Message::Keys(key_set) => return Step::push(KeysPage { key_set }),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        match message {
            Message::Adjust(adjustment) => adjustment.repeats(),
            Message::AdjustLevel(_) => true,
            _ => false,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let name = Text::mode_name(self.mode);
        let language = context.language();
        let bot_level = pictures::chosen_bot(self.mode, context.options());
        let (sentence, standing) = self.introduction(context, bot_level);
        let header = Header {
            mode: self.mode,
            bot_level,
            sentence: &sentence,
            standing: standing.as_deref().map(|words| (words, theme::GOLD)),
        };
        let mut sheet;
        if is_wide(context) {
            sheet = self.begin_beside_poster(context, ui, &header);
        } else {
            let frame = SheetFrame {
                title: language.say(name),
                back: (Message::Back, context.back_key()),
                size: (COLUMN_WIDTH, None),
                footer: &[(Text::Play, Some(Message::Play))],
            };
            sheet = Sheet::on_card(ui, context.area(), frame);
            header.draw(&mut sheet);
        }
        if self.mode.offers(Choice::Rules) {
            link(
                &mut sheet,
                Text::Presets,
                Some(Text::AboutPresets),
                Message::Presets,
            );
        }
        for &choice in self.mode.row().choices {
            let settings = rows::for_choice(choice);
            setting::draw_all(&mut sheet, context.options(), settings, Message::Adjust);
            self.draw_other_rows(&mut sheet, context, choice);
        }
        if let Some(index) = lessons::about(self.mode) {
            link(
                &mut sheet,
                Text::HowToPlay,
                Some(Text::AboutHowToPlay),
                Message::Lesson(index),
            );
        }
        sheet.end();
        name
    }
}

impl ModeSetupPage {
    pub fn new(context: &Context, mode: Mode) -> ModeSetupPage {
        let table = context.record_table(mode);
        ModeSetupPage {
            mode,
            beaten_levels: rival_picker::beaten_levels(context.store.records(), table),
        }
    }

    /// A sentence about the mode or the chosen bot, and how the player has done against it.
    fn introduction(&self, context: &Context, bot_level: Option<u32>) -> (String, Option<Label>) {
        let language = context.language();
        let Some(level) = bot_level else {
            let about = language.say(Text::about_mode(self.mode));
            return (about.to_string(), best_words(context, self.mode));
        };
        let rival = Rival::at_level(level);
        let speed = rival.stated_speed(language);
        let sentence = language.fill(Text::RivalPlays, &[&rival.name, &speed]);
        let is_beaten = self.beaten_levels.contains(&level);
        (
            sentence,
            is_beaten.then(|| language.fill_label(Text::Beaten, &[])),
        )
    }

    /// Draws all of a wide page but its rows.
    fn begin_beside_poster<'a>(
        &self,
        context: &Context,
        mut ui: Ui<'a, Message>,
        header: &Header,
    ) -> Sheet<'a, Message> {
        let unit = ui.canvas.unit;
        let (width, height) = if self.mode.offers(Choice::Opponent) {
            PANES_WITH_RIVALS
        } else if self.mode.offers(Choice::Rules) {
            LARGE_PANES
        } else if self.mode.offers(Choice::Fumen) {
            PANES_WITH_WORKBENCH
        } else {
            SMALL_PANES
        };
        title_bar(context, &mut ui, Text::mode_name(self.mode), Message::Back);
        let room = body(context, width);
        let mut panes = room.centered(room.w, room.h.min(height * unit));
        let poster = panes.cut_left((POSTER_WIDTH * unit).min(panes.w / 3.0));
        header.draw_as_poster(ui.canvas, poster.inset(0.0, 3.0 * unit));
        panes.cut_left(PANE_GAP * unit);
        let play = Target::new(panes.cut_bottom(BUTTON_HEIGHT * unit), Some(Message::Play));
        ui.button(play, None, ui.canvas.say(Text::Play), Weight::Main);
        Sheet::within(ui, panes)
    }

    fn draw_lengths(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let lengths = self.mode.row().lengths;
        let chosen = context.options().length(self.mode);
        let place = lengths
            .iter()
            .position(|&length| length == chosen)
            .unwrap_or(0);
        let name = |&length: &u32| figures::amount(self.mode, length, context.language());
        let names: Vec<Label> = lengths.iter().map(name).collect();
        let mut segments = Vec::new();
        for (name, &length) in names.iter().zip(lengths) {
            segments.push(Segment {
                name,
                is_chosen: length == chosen,
                action: Message::ChooseLength(length),
            });
        }
        let previous = Message::ChooseLength(lengths[widgets::previous(place, lengths.len())]);
        let next = Message::ChooseLength(lengths[widgets::next(place, lengths.len())]);
        let row = Row {
            value: &names[place],
            ..row(sheet.say(Text::Length))
        };
        sheet.segments(row, &segments, [previous, next, next], None);
    }

    fn draw_other_rows(&self, sheet: &mut Sheet<Message>, context: &Context, choice: Choice) {
        match choice {
            Choice::StartLevel | Choice::ConsoleLevel => {
                start_level::draw(sheet, context, self.mode, Message::AdjustLevel)
            }
            Choice::Finish | Choice::GarbageRate => {}
            Choice::Length => self.draw_lengths(sheet, context),
            Choice::Opponent => {
                if context.options().two_players {
                    draw_keys_for_two(sheet, context);
                } else {
                    let chosen = context.options().bot_level_in(self.mode);
                    rival_picker::draw(sheet, self.mode, chosen, &self.beaten_levels);
                }
            }
            Choice::Rules => {
                if let Err(no_review) = Aim::of(self.mode, &context.options().custom.ruleset()) {
                    sheet.note(sheet.say(names::why_no_review(no_review)), theme::QUIET);
                }
                sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
            }
            Choice::Fumen => draw_ways_to_practise(sheet),
            // No menu lists a mode that has one.
            Choice::Task => {}
        }
    }
}

fn draw_ways_to_practise(sheet: &mut Sheet<Message>) {
    let ways = [
        (Text::Workbench, Some(Text::AboutWorkbench), Message::Edit),
        (Text::SavedSetups, None, Message::SavedSetups),
        (
            Text::TrainOpeners,
            Some(Text::AboutTrainOpeners),
            Message::TrainOpeners,
        ),
        (
            Text::DrillFinesse,
            Some(Text::AboutDrillFinesse),
            Message::DrillFinesse,
        ),
        (
            Text::PasteFumen,
            Some(Text::AboutFumen),
            Message::PasteFumen,
        ),
    ];
    for (name, detail, message) in ways {
        link(sheet, name, detail, message);
    }
}

fn draw_keys_for_two(sheet: &mut Sheet<Message>, context: &Context) {
    if context.touch_scheme().is_some() {
        sheet.note(sheet.say(Text::SecondPersonNeeds), theme::GOLD);
    }
    link(
        sheet,
        Text::LeftPlayerKeys,
        None,
        Message::Keys(KeySet::Left),
    );
    link(
        sheet,
        Text::RightPlayerKeys,
        None,
        Message::Keys(KeySet::Right),
    );
}
