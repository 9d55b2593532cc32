//! What a player chooses before a mode starts.

mod matched_rival;
mod presets;
mod rival_picker;

use super::game_words::best_words;
use super::mode_header::Header;
use super::mode_pictures;
use super::settings::setting::{self, Adjustment};
use super::settings::{rows, start_level, Direction, KeysPage};
use super::widgets::{body, choice_row, is_wide, link, title_bar, PANE_GAP};
use crate::content::lesson_about;
use crate::context::Context;
use crate::input::bindings::KeySet;
use crate::language::Text;
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::sound::Sound;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::Target;
use crate::ui::sheet::{row, Sheet, SheetFrame};
use crate::ui::theme;
use crate::view::rivals::Rival;
use crate::view::{figures, names};
use engine::game::mode::Mode;
use engine::game::mode_columns::{Aim, Choice};
use engine::learn::Exercise;
use matched_rival::MatchedRival;
use presets::PresetsPage;

const COLUMN_WIDTH: f32 = 560.0;
const POSTER_WIDTH: f32 = 310.0;
/// The width and height of the two panes together, for a mode with a row or two and for one with many.
const SMALL_PANES: (f32, f32) = (780.0, 300.0);
const LARGE_PANES: (f32, f32) = (1100.0, 720.0);
const PANES_WITH_RIVALS: (f32, f32) = (1160.0, 680.0);

pub(super) struct ModeSetupPage {
    mode: Mode,
    beaten_levels: Vec<u32>,
    matched_rival: Option<MatchedRival>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Play,
    Adjust(Adjustment),
    AdjustLevel(Direction),
    ChooseBot(u32),
    ChooseMatched(MatchedRival),
    ChooseLength(u32),
    Presets,
    Lesson(usize),
    ResetAll,
    Keys(KeySet),
    Back,
}

/// A position to start from is a choice too, but the Train page offers that.
pub(super) fn has_options(mode: Mode) -> bool {
    let mut choices = mode.row().choices.iter();
    choices.any(|&choice| choice != Choice::Fumen)
}

/// Starts a game, and makes its mode the one that the title's Play starts.
pub(super) fn start(context: &mut Context, mode: Mode) -> Step {
    context.change_options(|options| options.mode = mode);
    Step::play(GameSource::NewGame(mode))
}

impl Page for ModeSetupPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Play => return start(context, self.mode),
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::AdjustLevel(direction) => start_level::adjust(context, self.mode, direction),
            Message::ChooseBot(level) => {
                context.change_options(|options| options.set_bot_level(self.mode, level));
                context.play(Sound::Menu);
            }
            Message::ChooseMatched(rival) => {
                context.change_options(|options| {
                    options.bot_level = rival.level;
                    options.bot_speed = rival.speed;
                });
                context.play(Sound::Menu);
            }
            Message::ChooseLength(length) => {
                context.change_options(|options| options.set_length(self.mode, length));
                context.play(Sound::Menu);
            }
            Message::Presets => return Step::push(PresetsPage::new(context, self.mode)),
            Message::Lesson(index) => {
                return Step::side_trip(GameSource::Exercise(Exercise::Lesson(index)))
            }
            Message::ResetAll => {
                start_level::adjust(context, self.mode, Direction::ToDefault);
                for &choice in self.mode.row().choices {
                    setting::reset_all(context, rows::for_choice(self.mode, choice));
                }
            }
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

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let name = Text::mode_name(self.mode);
        let language = context.language();
        let bot_level = mode_pictures::chosen_bot(self.mode, context.options());
        let (sentence, standing) = self.introduction(context, bot_level);
        let header = Header {
            mode: self.mode,
            bot_level,
            sentence: &sentence,
            standing: standing.as_deref().map(|words| (words, theme::GOLD)),
        };
        let mut sheet;
        if is_wide(context) {
            sheet = self.begin_beside_poster(context, ui, &header, offer);
        } else {
            let frame = SheetFrame {
                title: language.say(name),
                back_key: context.back_key(),
                size: (COLUMN_WIDTH, None),
                footer: &[(Text::Play, Some(offer(Message::Play)))],
            };
            sheet = Sheet::on_card(ui, context.area(), frame);
            header.draw(&mut sheet);
        }
        if self.mode.offers(Choice::Rules) {
            link(
                &mut sheet,
                Text::Presets,
                Some(Text::AboutPresets),
                offer(Message::Presets),
            );
        }
        for &choice in self.mode.row().choices {
            let settings = rows::for_choice(self.mode, choice);
            setting::draw_all(&mut sheet, context.options(), settings, &|change| {
                offer(Message::Adjust(change))
            });
            self.draw_other_rows(&mut sheet, context, choice, offer);
        }
        if let Some(index) = lesson_about(self.mode) {
            link(
                &mut sheet,
                Text::HowToPlay,
                Some(Text::AboutHowToPlay),
                offer(Message::Lesson(index)),
            );
        }
        sheet.end();
        name
    }
}

impl ModeSetupPage {
    pub fn new(context: &Context, mode: Mode) -> ModeSetupPage {
        ModeSetupPage {
            mode,
            beaten_levels: rival_picker::beaten_levels(&context.store, mode),
            matched_rival: MatchedRival::for_games(context.store.history().games_in(mode)),
        }
    }

    /// A sentence about the mode or the chosen bot, and how the player has done against it.
    fn introduction(&self, context: &Context, bot_level: Option<u32>) -> (String, Option<String>) {
        let language = context.language();
        let Some(level) = bot_level else {
            let about = language.say(Text::about_mode(self.mode));
            return (about.to_string(), best_words(context, self.mode));
        };
        let rival = Rival::at_level(level);
        let percent = context.options().bot_speed_in(self.mode);
        let speed = rival.stated_speed(percent, language);
        let sentence = if self.mode.is_colour() {
            language.fill(Text::RivalPlays, &[&rival.name, &speed])
        } else {
            let attack = rival.attack_a_minute(percent);
            language.fill(Text::RivalPlaysAndSends, &[&rival.name, &speed, &attack])
        };
        let is_beaten = self.beaten_levels.contains(&level);
        (
            sentence,
            is_beaten.then(|| language.say(Text::Beaten).to_string()),
        )
    }

    /// Draws a wide page's title, picture and Play button, and returns the sheet for its rows.
    fn begin_beside_poster<'a>(
        &self,
        context: &Context,
        mut ui: Ui<'a>,
        header: &Header,
        offer: Offer<Message>,
    ) -> Sheet<'a> {
        let (width, height) = if self.mode.offers(Choice::Opponent) {
            PANES_WITH_RIVALS
        } else if self.mode.offers(Choice::Rules) {
            LARGE_PANES
        } else {
            SMALL_PANES
        };
        title_bar(context, &mut ui, Text::mode_name(self.mode));
        let room = body(context, width);
        let mut panes = room.centered(room.w, room.h.min(height));
        let poster = panes.cut_left(POSTER_WIDTH.min(panes.w / 3.0));
        header.draw_as_poster(ui.canvas, poster.inset(0.0, 3.0));
        panes.cut_left(PANE_GAP);
        let play = Target::new(panes.cut_bottom(BUTTON_HEIGHT), Some(offer(Message::Play)));
        ui.button(play, None, ui.canvas.say(Text::Play), Weight::Main);
        Sheet::within(ui, panes)
    }

    fn draw_lengths(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let lengths = self.mode.row().lengths;
        let chosen = context.options().length(self.mode);
        let place = lengths
            .iter()
            .position(|&length| length == chosen)
            .unwrap_or(0);
        let name = |&length: &u32| figures::amount(self.mode, length, context.language());
        let names: Vec<String> = lengths.iter().map(name).collect();
        let choose = |index: usize| offer(Message::ChooseLength(lengths[index]));
        choice_row(sheet, row(sheet.say(Text::Length)), &names, place, &choose);
    }

    fn draw_rivals(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let options = context.options();
        let choose = |level| offer(Message::ChooseBot(level));
        rival_picker::draw(sheet, self.mode, options, &self.beaten_levels, &choose);
        if self.mode.is_colour() {
            return;
        }
        let adjust = |change| offer(Message::Adjust(change));
        setting::draw_all(sheet, options, rows::BOT_SPEED, &adjust);
        if let Some(rival) = self.matched_rival {
            rival.draw(sheet, offer(Message::ChooseMatched(rival)));
        }
    }

    /// Draws the rows that can't be a `Setting`, because they depend on the mode.
    fn draw_other_rows(
        &self,
        sheet: &mut Sheet,
        context: &Context,
        choice: Choice,
        offer: Offer<Message>,
    ) {
        match choice {
            Choice::StartLevel | Choice::ConsoleLevel => {
                start_level::draw(sheet, context, self.mode, &|direction| {
                    offer(Message::AdjustLevel(direction))
                })
            }
            Choice::Finish
            | Choice::GarbageRate
            | Choice::Messiness
            | Choice::Garbage
            | Choice::RuleBook
            | Choice::Fumen
            | Choice::Task => {}
            Choice::Length => self.draw_lengths(sheet, context, offer),
            Choice::Opponent => {
                if context.options().has_two_players(self.mode) {
                    draw_keys_for_two(sheet, context, offer);
                } else {
                    self.draw_rivals(sheet, context, offer);
                }
            }
            Choice::Rules => {
                if let Err(no_review) = Aim::of(self.mode, &context.options().custom.ruleset()) {
                    sheet.note(sheet.say(names::why_no_review(no_review)), theme::QUIET);
                }
                sheet.button(Text::ResetAll, offer(Message::ResetAll), Weight::Plain);
            }
        }
    }
}

fn draw_keys_for_two(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
    if context.touch_scheme().is_some() {
        sheet.note(sheet.say(Text::SecondPersonNeeds), theme::GOLD);
    }
    link(
        sheet,
        Text::LeftPlayerKeys,
        None,
        offer(Message::Keys(KeySet::Left)),
    );
    link(
        sheet,
        Text::RightPlayerKeys,
        None,
        offer(Message::Keys(KeySet::Right)),
    );
}
