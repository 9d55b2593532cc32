//! The modes as cards. The page leads with eight, and a second page has the rest in groups.

mod card;

use super::mode_setup::{self, ModeSetupPage};
use super::start_over::saved_progress;
use super::widgets::{begin, card_grid, PageSize};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::ui::button::Ui;
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row, Sheet};
use card::ModeCard;
use engine::game::mode::Mode;
use engine::game::mode_columns::Group;
use std::collections::HashMap;

const OTHER_GROUPS: [(Group, Text); 3] = [
    (Group::Training, Text::Training),
    (Group::OtherRules, Text::GroupOtherRules),
    (Group::Colour, Text::GroupColour),
];
/// These widths make two columns of cards on the first page, and four on the second.
const FIRST_PAGE_SIZE: PageSize = (900.0, None);
const SECOND_PAGE_SIZE: PageSize = (1500.0, None);
const NARROWEST_CARD: f32 = 305.0;

pub(crate) struct ModesPage {
    is_first_page: bool,
    /// How far each mode's unfinished game has come. Finding out means replaying it, so it is done once.
    progress: HashMap<Mode, String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Start(Mode),
    Options(Mode),
    More,
    Back,
}

pub(crate) fn is_on_first_page(mode: Mode) -> bool {
    mode.row().group == Some(Group::Essential)
}

impl ModesPage {
    pub fn new(context: &Context) -> ModesPage {
        let mut progress = HashMap::new();
        for mode in Mode::all() {
            if let Some(words) = saved_progress(context, mode) {
                progress.insert(mode, words);
            }
        }
        ModesPage {
            is_first_page: true,
            progress,
        }
    }

    fn draw_first_page(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let (leading, others): (Vec<Mode>, Vec<Mode>) =
            Mode::all().partition(|&mode| is_on_first_page(mode));
        let last_chosen = context.options().mode;
        if others.contains(&last_chosen) {
            sheet.section(sheet.say(Text::LastPlayed));
            self.draw_cards(sheet, context, &[last_chosen], offer);
            sheet.section(sheet.say(Text::GroupEssential));
        }
        self.draw_cards(sheet, context, &leading, offer);

        let name = |&mode: &Mode| sheet.say(Text::mode_name(mode));
        let names: Vec<&str> = others.iter().map(name).collect();
        let more = Row {
            detail: &names.join(", "),
            icon: Some(Icon::Right),
            ..row(sheet.say(Text::MoreModes))
        };
        sheet.link(more, Some(offer(Message::More)), None);
    }

    fn draw_second_page(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        for (group, heading) in OTHER_GROUPS {
            let modes: Vec<Mode> = Mode::all()
                .filter(|&mode| mode.row().group == Some(group))
                .collect();
            sheet.section(sheet.say(heading));
            self.draw_cards(sheet, context, &modes, offer);
        }
    }

    fn draw_cards(
        &self,
        sheet: &mut Sheet,
        context: &Context,
        modes: &[Mode],
        offer: Offer<Message>,
    ) {
        // A lone card takes the whole row.
        let columns = match modes {
            [_] => 1,
            _ => ((sheet.width() / NARROWEST_CARD) as usize).max(1),
        };
        let areas = card_grid(sheet, modes.len(), columns, card::HEIGHT);
        for (&mode, area) in modes.iter().zip(areas) {
            let card = ModeCard {
                mode,
                progress: self.progress.get(&mode),
                start: offer(Message::Start(mode)),
                open_options: offer(Message::Options(mode)),
            };
            card.draw(&mut sheet.ui, context, area);
        }
    }
}

impl Page for ModesPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Start(mode) => mode_setup::start(context, mode),
            Message::Options(mode) => Step::push(ModeSetupPage::new(context, mode)),
            Message::More => Step::push(ModesPage {
                is_first_page: false,
                progress: self.progress.clone(),
            }),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let (title, size) = if self.is_first_page {
            (Text::Modes, FIRST_PAGE_SIZE)
        } else {
            (Text::MoreModes, SECOND_PAGE_SIZE)
        };
        let mut sheet = begin(context, ui, title, size, &[]);
        if self.is_first_page {
            self.draw_first_page(&mut sheet, context, offer);
        } else {
            self.draw_second_page(&mut sheet, context, offer);
        }
        sheet.end();
        title
    }
}
