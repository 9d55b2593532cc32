//! The lobby: how to invite a friend, who is here and ready, and the host's choices.

use super::message::Message;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::navigation::Offer;
use crate::online::Session;
use crate::pages::online::draw_profile_rows;
use crate::pages::widgets::{choice_row, is_wide, link};
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::sheet::{draw_backing_card, row, Row, Sheet, SheetFrame};
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::{names, qr_code};
use engine::game::rule_book::RuleBook;
use engine::game::Outcome;
use engine::room::{Client, Member, Player, RoomOptions, MOST_PLAYERS};
use qrcodegen::QrCode;

const SIZE: (f32, Option<f32>) = (560.0, Some(900.0));
const WIDE_WIDTH: f32 = 940.0;
const INVITATION_WIDTH: f32 = 340.0;
const INVITATION_HEIGHT: f32 = 470.0;
const NARROW_INVITATION_HEIGHT: f32 = 132.0;
const PADDING: f32 = 8.0;
const SEPARATOR: &str = " · ";

pub(super) struct Lobby<'a> {
    pub context: &'a Context,
    pub session: &'a Session,
    pub me: &'a Member,
    pub qr_code: Option<&'a QrCode>,
    pub offer: Offer<'a, Message>,
}

impl Lobby<'_> {
    fn client(&self) -> &Client {
        &self.session.client
    }

    fn language(&self) -> Language {
        self.context.language()
    }

    pub fn draw(&self, mut ui: Ui) {
        let ready_label = match (self.me.is_ready, &self.client().room().contest) {
            (true, _) => Text::NotReady,
            (false, Some(last)) if last.contestant(self.me.player).is_some() => Text::Rematch,
            (false, _) => Text::Ready,
        };
        let frame = SheetFrame {
            title: self.language().say(Text::Room),
            back_key: self.context.back_key(),
            size: SIZE,
            footer: &[(
                ready_label,
                Some((self.offer)(Message::Ready(!self.me.is_ready))),
            )],
        };
        let area = self.context.area();
        let mut pane = area.centered(area.w.min(WIDE_WIDTH), area.h);
        let side = is_wide(self.context).then(|| pane.cut_right(INVITATION_WIDTH));
        let mut sheet = Sheet::begin_in(ui.reborrow(), area, pane, frame);
        self.draw_last_match(&mut sheet);
        self.draw_reviews(&mut sheet);
        if side.is_none() {
            let card = sheet.space(NARROW_INVITATION_HEIGHT);
            self.draw_invitation(&mut sheet.ui, card, true);
        }
        self.draw_members(&mut sheet);
        self.draw_options(&mut sheet);
        self.draw_own_choices(&mut sheet);
        sheet.end();
        if let Some(side) = side {
            let card = side.centered(
                side.w - 2.0 * PADDING,
                INVITATION_HEIGHT.min(side.h - 2.0 * PADDING),
            );
            self.draw_invitation(&mut ui, card, false);
        }
    }

    /// The QR code stands over the room's code, or beside it in a card that is one of the rows.
    fn draw_invitation(&self, ui: &mut Ui, card: Rect, is_a_row: bool) {
        draw_backing_card(ui.canvas, card);
        let mut words = card.inset(PADDING, PADDING);
        let picture = if is_a_row {
            words.cut_left(words.h)
        } else {
            words
                .cut_top(words.h - NARROW_INVITATION_HEIGHT)
                .inset(PADDING, PADDING)
        };
        if let Some(code) = self.qr_code {
            qr_code::draw(ui.canvas, picture, code);
        }
        let share = self.context.share_label();
        let target = Target {
            scrolls: is_a_row,
            ..Target::new(
                words.cut_bottom(BUTTON_HEIGHT),
                Some((self.offer)(Message::ShareLink)),
            )
        };
        ui.button(
            target,
            Some(Icon::Link),
            ui.canvas.say(share),
            Weight::Plain,
        );
        let host_pen = pen(13.0, theme::QUIET).centered();
        ui.canvas.name(
            self.client().relay().host(),
            words.cut_bottom(20.0),
            host_pen,
        );
        if let Some(ticket) = self.client().ticket() {
            ui.canvas.text(
                &ticket.code.to_string(),
                words,
                pen(34.0, theme::WHITE).centered(),
            );
        }
    }

    fn draw_last_match(&self, sheet: &mut Sheet) {
        let language = self.language();
        let Some(contest) = &self.client().room().contest else {
            return;
        };
        let name_of = |player| {
            let contestant = contest.contestant(player)?;
            Some(names::in_room(player, &contestant.profile, language))
        };
        let verdict = match contest.winner.and_then(name_of) {
            Some(_) if contest.winner == Some(self.me.player) => {
                language.say(Text::YouWin).to_string()
            }
            Some(name) => language.fill(Text::RivalWins, &[&name]),
            None => language.say(Text::Draw).to_string(),
        };
        let line = sheet.space(34.0);
        sheet
            .ui
            .canvas
            .name(&verdict, line, pen(26.0, theme::GOLD).centered());
        let scores = contest.contestants.iter().map(|each| {
            format!(
                "{}: {}",
                names::in_room(each.player, &each.profile, language),
                each.wins
            )
        });
        sheet.note(&scores.collect::<Vec<_>>().join(SEPARATOR), theme::QUIET);
    }

    fn draw_reviews(&self, sheet: &mut Sheet) {
        let offer = self.offer;
        for (index, replay) in self.session.rounds.iter().enumerate() {
            let number = replay
                .setup
                .script
                .as_ref()
                .map_or(0, |script| script.origin.round);
            let is_won = replay
                .result
                .is_some_and(|result| result.outcome == Outcome::Finished);
            let label = self.language().fill(Text::ReviewRound, &[&number]);
            let review_row = Row {
                value: sheet.say(if is_won {
                    Text::RoundWon
                } else {
                    Text::RoundLost
                }),
                icon: Some(Icon::Right),
                ..row(&label)
            };
            sheet.link(review_row, Some(offer(Message::Review(index))), None);
        }
    }

    fn draw_members(&self, sheet: &mut Sheet) {
        let room = self.client().room();
        for member in room.members.iter().filter(|member| member.is_present) {
            let is_playing = room.players().any(|player| player.player == member.player);
            let (status, color) = match (is_playing, member.is_ready) {
                (false, _) => (Text::Watching, theme::QUIET),
                (true, false) => (Text::NotReady, theme::QUIET),
                (true, true) => (Text::Ready, theme::GOOD),
            };
            let can_open = self.client().is_host();
            let member_row = Row {
                label: &names::in_room(member.player, &member.profile, self.language()),
                detail: &self.facts_of(member).join(SEPARATOR),
                value: sheet.say(status),
                value_color: color,
                icon: can_open.then_some(Icon::Right),
            };
            sheet.link(
                member_row,
                can_open.then(|| (self.offer)(Message::OpenMember(member.player))),
                None,
            );
        }
        if room.players().count() < 2 {
            sheet.footnote(sheet.say(Text::NeedsTwoPlayers));
        }
        if self.client().is_host() && room.players().count() < MOST_PLAYERS {
            link(sheet, Text::AddBot, None, (self.offer)(Message::AddBot));
        }
    }

    fn facts_of(&self, member: &Member) -> Vec<String> {
        let language = self.language();
        let mut facts = Vec::new();
        if member.player == self.me.player {
            facts.push(language.say(Text::You).to_string());
        }
        if self.client().room().host().map(Player::Person) == Some(member.player) {
            facts.push(language.say(Text::Host).to_string());
        }
        facts.extend(member.ping_ms.map(|ms| format!("{ms} ms")));
        if member.handicap != 100 {
            facts.push(format!(
                "{} {}%",
                language.say(Text::Handicap),
                member.handicap
            ));
        }
        facts
    }

    fn draw_options(&self, sheet: &mut Sheet) {
        let options = self.client().room().options;
        let rule_names = [Text::Standard, Text::League].map(|name| sheet.say(name).to_string());
        let chosen_rules = usize::from(options.rules == RuleBook::League);
        let first_to_row = Row {
            value: &options.first_to.to_string(),
            ..row(sheet.say(Text::FirstTo))
        };
        let rules_row = Row {
            value: &rule_names[chosen_rules],
            ..row(sheet.say(Text::RuleBook))
        };
        if !self.client().is_host() {
            sheet.link(rules_row, None, None);
            return sheet.link(first_to_row, None, None);
        }
        choice_row(sheet, rules_row, &rule_names, chosen_rules, &|index| {
            let rules = RuleBook::OFFERED[index];
            (self.offer)(Message::Options(RoomOptions { rules, ..options }))
        });
        let most = *RoomOptions::FIRST_TO_RANGE.end();
        let steps = [
            (options.first_to - 1).max(1),
            (options.first_to + 1).min(most),
            options.first_to % most + 1,
        ];
        let actions = steps.map(|first_to| {
            (self.offer)(Message::Options(RoomOptions {
                first_to,
                ..options
            }))
        });
        sheet.stepper(first_to_row, actions, None);
    }

    fn draw_own_choices(&self, sheet: &mut Sheet) {
        let offer = self.offer;
        draw_profile_rows(
            sheet,
            self.context,
            offer(Message::Rename),
            offer(Message::Handling),
        );
        let watch = offer(Message::Watch(!self.me.watches));
        sheet.toggle(
            row(sheet.say(Text::OnlyWatch)),
            self.me.watches,
            watch,
            None,
        );
    }
}
