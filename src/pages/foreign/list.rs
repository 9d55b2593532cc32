//! The summary of several files that were opened at once, with a row for each.

use super::followed_match::FollowedMatch;
use super::keeper::Keeper;
use super::match_page::MatchPage;
use super::{question, scoreboard, PAGE_SIZE};
use crate::causes::Cause;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::game_words::SEPARATOR;
use crate::pages::widgets::begin;
use crate::ui::button::Ui;
use crate::ui::icons::Icon;
use crate::ui::menu::Action;
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::theme;
use engine::import::ImportError;
use std::cmp::Reverse;
use std::rc::Rc;

/// The question offers this many names. Any other player can be chosen on their match's own page.
const MOST_NAMES_OFFERED: usize = 2;

pub(super) struct MatchListPage {
    /// The newest comes first.
    matches: Vec<Rc<FollowedMatch>>,
    refusals: Vec<ImportError>,
    likely_names: Vec<String>,
    keeper: Keeper,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Says that the player has this one of the likely names.
    Claim(usize),
    Open(usize),
    Back,
}

impl MatchListPage {
    pub fn new(
        context: &Context,
        mut matches: Vec<Rc<FollowedMatch>>,
        refusals: Vec<ImportError>,
    ) -> MatchListPage {
        matches.sort_by_key(|followed| Reverse(followed.date));
        let mut keeper = Keeper::default();
        for followed in &matches {
            keeper.keep_if_recognised(context, followed);
        }
        MatchListPage {
            likely_names: most_frequent_names(&matches),
            matches,
            refusals,
            keeper,
        }
    }

    fn has_own_match(&self, context: &Context) -> bool {
        let mut matches = self.matches.iter();
        matches.any(|followed| followed.own_side(&context.store).is_some())
    }

    fn claim(&mut self, context: &Context, index: usize) {
        for followed in &self.matches {
            let side = followed.side_named(&self.likely_names[index]);
            if let (Some(side), None) = (side, followed.own_side(&context.store)) {
                self.keeper.keep(followed, side);
            }
        }
    }
}

/// The names that are in the most files. Someone's own replays all have their name.
fn most_frequent_names(matches: &[Rc<FollowedMatch>]) -> Vec<String> {
    let files_with = |name: &str| {
        let sides = matches.iter().filter_map(|each| each.side_named(name));
        sides.count()
    };
    let all_names = || matches.iter().flat_map(|followed| &followed.names);
    let most_files = all_names().map(|name| files_with(name)).max();
    let mut names = Vec::new();
    for name in all_names() {
        if Some(files_with(name)) == most_files && !names.contains(name) {
            names.push(name.clone());
        }
    }
    names.truncate(MOST_NAMES_OFFERED);
    names
}

fn draw_match(sheet: &mut Sheet, context: &Context, followed: &FollowedMatch, open: Action) {
    let language = context.language();
    let mut players = followed.shown_name(0, language);
    if followed.is_duel() {
        let against = language.fill(Text::AgainstBot, &[&followed.shown_name(1, language)]);
        players = format!("{players} {against}");
    }
    let mut detail = scoreboard::source(context, followed);
    let refused = followed.refused_rounds();
    if refused > 0 {
        detail += SEPARATOR;
        detail += &language.fill(Text::RoundsRefused, &[&refused]);
    }
    let listed = Row {
        detail: &detail,
        value: &followed.result(language),
        value_color: match followed.own_side(&context.store) {
            Some(side) if followed.has_won(side) => theme::GOLD,
            _ => theme::BRIGHT,
        },
        icon: Some(Icon::Right),
        ..row(&players)
    };
    sheet.link(listed, Some(open), None);
}

impl Page for MatchListPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        // Leaving now would keep only some of the rounds.
        if self.keeper.is_busy() {
            return Step::Later;
        }
        match message {
            Message::Claim(index) => {
                self.claim(context, index);
                Step::Stay
            }
            Message::Open(index) => {
                Step::push(MatchPage::new(context, self.matches[index].clone()))
            }
            Message::Back => Step::Pop,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.keeper.advance(context);
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let mut sheet = begin(context, ui, Text::ImportedFiles, PAGE_SIZE, &[]);
        let opened = self.matches.len();
        let total = opened + self.refusals.len();
        let tally = language.fill(Text::FilesOpened, &[&opened, &total]);
        sheet.note(&tally, theme::QUIET);
        if self.keeper.is_busy() || self.has_own_match(context) {
            self.keeper.draw_status(&mut sheet);
        } else {
            let claim = |index| offer(Message::Claim(index));
            question::draw(&mut sheet, &self.likely_names, &claim);
        }
        for (index, followed) in self.matches.iter().enumerate() {
            draw_match(&mut sheet, context, followed, offer(Message::Open(index)));
        }
        for cause in &self.refusals {
            let refused = Row {
                detail: &language.fill(Text::CannotOpen, &[&cause.words(language)]),
                ..row(sheet.say(Text::Refused))
            };
            sheet.link(refused, None, None);
        }
        sheet.end();
        Text::ImportedFiles
    }
}
