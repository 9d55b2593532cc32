//! The top ten of each table, with a tab for each mode.

mod tables;

use super::game_rows::{
    draw_empty_list, rules_line, table_name, Column, EmptyListPicture, GameRow, GameTable,
};
use super::mode_tabs::{self, ModeTab};
use super::replay::ReplayPage;
use super::widgets::{self, title_bar, WIDE_PAGE};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Language, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Step};

use crate::app::sound::Sound;
use crate::app::store::records::{RecordTable, TOP};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT, CORNER_RADIUS};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::{row, Row, Segment, Sheet};
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::game::mode_columns::{Choice, Ranking};
use tables::{best_games, custom_rules, ModeTables};

// In interface units.
const HEADING_HEIGHT: f32 = 48.0;
const HEADING_PADDING: f32 = 14.0;
const NAME_SIZE: f32 = 17.0;
const RANKED_BY_SIZE: f32 = 14.0;
const PLAY_BUTTON_WIDTH: f32 = 240.0;

/// A piece falls towards its top step.
#[rustfmt::skip]
const PODIUM: EmptyListPicture = [
    "..........",
    "....OO....",
    "....OO....",
    "..........",
    "....GG....",
    "..GGGG....",
    "..GGGGGG..",
];

pub(crate) struct RecordsPage {
    /// Never empty.
    modes: Vec<ModeTables>,
    open: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    /// By its place among the tabs.
    ShowMode(usize),
    /// By its place among the open mode's tables.
    ShowTable(usize),
    /// By its place among all the records.
    OpenGame(usize),
    Play,
    Back,
}

impl RecordsPage {
    /// It opens on the mode last played.
    pub fn new(context: &Context) -> RecordsPage {
        let modes = ModeTables::all(context);
        let last_played = context.options().mode;
        let open = modes
            .iter()
            .position(|each| each.shown().mode == last_played);
        RecordsPage {
            modes,
            open: open.unwrap_or(0),
        }
    }

    fn table(&self) -> RecordTable {
        self.modes[self.open].shown()
    }

    /// Starts a game that counts for the table on show.
    fn play(&self, context: &mut Context) -> Step<Self> {
        let table = self.table();
        context.change_options(|options| {
            options.mode = table.mode;
            if table.mode.offers(Choice::Finish) {
                options.marathon_finish = table.variant > 0;
            }
            match table.amount() {
                Some(length) if table.mode.offers(Choice::Length) => {
                    options.set_length(table.mode, length)
                }
                Some(rate) => options.garbage_per_minute = rate,
                None => {}
            }
            if table.mode.offers(Choice::Opponent) {
                options.two_players = false;
            }
        });
        Step::play(GameSource::NewGame(table.mode))
    }

    /// Each with its best.
    fn tabs(&self, context: &Context) -> Vec<ModeTab> {
        let mut tabs = Vec::new();
        for (index, best) in best_games(context, &self.modes).into_iter().enumerate() {
            let is_open = index == self.open;
            tabs.push(ModeTab {
                mode: self.modes[index].shown().mode,
                value: figures::best(best, context.language()),
                value_color: if is_open { theme::GOLD } else { theme::QUIET },
            });
        }
        tabs
    }

    /// The mode's name, and with it the choice of table if the mode has several.
    fn draw_heading(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let language = context.language();
        let ModeTables { tables, index } = &self.modes[self.open];
        let table = self.table();
        let heading = row(sheet.say(Text::mode_name(table.mode)));
        let previous = Message::ShowTable(widgets::previous(*index, tables.len()));
        let next = Message::ShowTable(widgets::next(*index, tables.len()));
        let steps = [previous, next, next];
        let names: Vec<Label> = tables
            .iter()
            .map(|&table| variant_name(table, language))
            .collect();
        if table.mode.offers(Choice::Finish) || table.mode.offers(Choice::Length) {
            let mut segments = Vec::new();
            for (place, name) in names.iter().enumerate() {
                segments.push(Segment {
                    name,
                    is_chosen: place == *index,
                    action: Message::ShowTable(place),
                });
            }
            let row = Row {
                value: &names[*index],
                ..heading
            };
            sheet.segments(row, &segments, steps, None);
        } else if table.mode.offers(Choice::GarbageRate) && tables.len() > 1 {
            let row = Row {
                value: &names[*index],
                ..heading
            };
            sheet.stepper(row, steps, None);
        } else if tables.len() > 1 {
            let row = Row {
                value: &language.fill(Text::RulesOf, &[&(index + 1), &tables.len()]),
                detail: &rules_line(table, custom_rules(context, table), language),
                ..heading
            };
            sheet.stepper(row, steps, None);
        } else {
            draw_plain_heading(sheet, table);
            if table.mode.offers(Choice::Rules) {
                let rules = rules_line(table, custom_rules(context, table), language);
                sheet.footnote(&rules);
            } else if table.mode.offers(Choice::GarbageRate) {
                sheet.footnote(&names[*index]);
            }
        }
    }
}

impl Page for RecordsPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::ShowMode(index) => self.open = index,
            Message::ShowTable(index) => self.modes[self.open].show(index),
            Message::OpenGame(index) => return ReplayPage::open_saved(context, index),
            Message::Play => return self.play(context),
            Message::Back => return Step::Pop,
        }
        context.play(Sound::Menu);
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::ShowMode(_))
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        title_bar(context, &mut ui, Text::Records, Message::Back);
        let mut body = widgets::body(context, WIDE_PAGE);
        let tabs = self.tabs(context);
        mode_tabs::draw(
            context,
            &mut ui,
            &mut body,
            &tabs,
            self.open,
            Message::ShowMode,
        );
        let mut sheet = Sheet::within(ui, body);
        self.draw_heading(&mut sheet, context);
        draw_top_ten(&mut sheet, context, self.table());
        sheet.end();
        Text::Records
    }
}

/// What tells a table from its mode's others, unless that is a set of rules.
fn variant_name(table: RecordTable, language: Language) -> Label {
    match (table.amount(), table.variant) {
        (Some(amount), _) => figures::amount(table.mode, amount, language),
        (None, 0) => language.fill_label(Text::Endless, &[]),
        (None, lines) => figures::amount(table.mode, lines, language),
    }
}

/// What the heading says that a table is ranked by, and the columns that go with that.
fn presentation(table: RecordTable) -> (Text, &'static [Column]) {
    use Column::{Blocks, Date, Grade, Headline, Lines, Opponent, Pieces, Speed, Time};
    match table.mode.row().ranking {
        Ranking::Score if table.mode.is_colour() => (
            Text::RankedByScore,
            &[Headline(Text::Score), Blocks, Time, Date],
        ),
        Ranking::Score if table.mode.gives_a_grade() => (
            Text::RankedByScore,
            &[Headline(Text::Score), Grade, Lines, Time, Date],
        ),
        Ranking::Endurance => (
            Text::RankedByEndurance,
            &[Headline(Text::Time), Lines, Speed, Date],
        ),
        Ranking::Score | Ranking::Unranked => (
            Text::RankedByScore,
            &[Headline(Text::Score), Lines, Time, Speed, Date],
        ),
        Ranking::Time => (
            Text::RankedByTime,
            &[Headline(Text::Time), Pieces, Speed, Date],
        ),
        Ranking::BotBeaten => (
            Text::RankedByBot,
            &[Opponent, Headline(Text::ResultColumn), Time, Date],
        ),
    }
}

fn draw_plain_heading(sheet: &mut Sheet<Message>, table: RecordTable) {
    let unit = sheet.unit();
    let (ranked_by, _) = presentation(table);
    let card = sheet.space(HEADING_HEIGHT * unit);
    let mut area = card.inset(HEADING_PADDING * unit, 0.0);
    let canvas = &mut *sheet.ui.canvas;
    canvas.rounded(card, CORNER_RADIUS * unit, theme::PANEL);
    let name = canvas.say(Text::mode_name(table.mode));
    let name_width = canvas.text(name, area, pen(NAME_SIZE * unit, theme::BRIGHT));
    area.cut_left(name_width + HEADING_PADDING * unit);
    let ranked_by_pen = pen(RANKED_BY_SIZE * unit, theme::QUIET).right();
    canvas.text(canvas.say(ranked_by), area, ranked_by_pen);
}

fn draw_top_ten(sheet: &mut Sheet<Message>, context: &Context, table: RecordTable) {
    let top: Vec<_> = context.store.records().top(table).collect();
    if top.is_empty() {
        return draw_invitation(sheet, context, table);
    }
    let (_, columns) = presentation(table);
    let games = GameTable { context, columns };
    games.draw_headings(sheet);
    for (rank, &(index, entry)) in top.iter().enumerate() {
        let has_replay = entry.replay.is_some();
        let action = has_replay.then_some(Message::OpenGame(index));
        let row = GameRow {
            entry,
            rank: Some(rank),
            is_best: rank == 0,
            icon: has_replay.then_some(Icon::Right),
            target: Target::new(Rect::default(), action),
        };
        games.draw_row(sheet, row);
    }
    for rank in top.len()..TOP {
        games.draw_vacancy(sheet, rank);
    }
}

fn draw_invitation(sheet: &mut Sheet<Message>, context: &Context, table: RecordTable) {
    let unit = sheet.unit();
    draw_empty_list(
        sheet,
        PODIUM,
        Text::NoRecords,
        sheet.say(Text::FirstPlaceIsFree),
    );
    // Deleting its last game empties a table of rules that are no longer the chosen ones.
    if table.mode.offers(Choice::Rules) && table != context.record_table(table.mode) {
        return;
    }
    let line = sheet.space(BUTTON_HEIGHT * unit);
    let area = line.centered(line.w.min(PLAY_BUTTON_WIDTH * unit), line.h);
    let target = Target {
        scrolls: true,
        ..Target::new(area, Some(Message::Play))
    };
    let name = table_name(table, context.language());
    let words = context.language().fill(Text::PlayThisMode, &[&name]);
    sheet.ui.button(target, None, &words, Weight::Main);
}
