//! The scene of a room: its lobby, and the rounds of its matches. The room itself runs in `Context::advance_room`.

mod lobby;
mod message;
mod screens;
mod stage;

use super::notice_place::beside_wells;
use super::playing_input::{is_menu_key, take_touch_offer, TouchedWell};
use super::LiveMatch;
use crate::context::Context;
use crate::input::bindings::Command;
use crate::input::people::People;
use crate::input::{KeyStroke, Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Pastes, Reading, Step};
use crate::notices::NoticePlace;
use crate::pages::confirm::ConfirmPage;
use crate::pages::online::{ask_for_name, open_handling, save_name, BotsPage, MemberPage};
use crate::pages::review::ReviewPage;
use crate::pages::touch_offer::TouchOfferPage;
use crate::settings::TouchScheme;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::room;
use message::Message;
use qrcodegen::{QrCode, QrCodeEcc};
use stage::{shown_round, Stage};

pub(crate) struct RoomScene {
    people: People,
    /// The round on screen. It is `None` in the lobby.
    stage: Option<Stage>,
    /// The room's link and its picture.
    invitation: Option<(String, QrCode)>,
}

impl RoomScene {
    pub fn new() -> RoomScene {
        RoomScene {
            people: People::new(&[0]),
            stage: None,
            invitation: None,
        }
    }

    pub fn live_match(&self) -> Option<LiveMatch<'_>> {
        let stage = self.stage.as_ref()?;
        let game = stage.own_game()?;
        Some(LiveMatch {
            wells: std::slice::from_ref(game),
            clock_ms: game.time_ms(),
            is_between_rounds: stage.has_ended,
        })
    }

    /// Brings the round on screen up to date with the room.
    fn run_stage(&mut self, context: &mut Context) {
        // The stage plays sounds, so it needs the context apart from the room.
        let Some(session) = context.room.take() else {
            return;
        };
        let client = &session.client;
        if let Some((_, round)) = shown_round(client, context.now_ms) {
            self.stage.take_if(|stage| !stage.is_of(round));
            let stage = self
                .stage
                .get_or_insert_with(|| Stage::new(context, client, round));
            let news = stage.run(context, client, round);
            if news.has_started {
                let bindings = &context.store.settings().bindings;
                self.people
                    .press_held_movements(bindings, context.devices.down_before());
            }
            if news.has_locked && context.touch_scheme() == Some(TouchScheme::Gestures) {
                self.people.end_gestures();
            }
            if stage
                .own_game()
                .is_some_and(|game| game.lock_timer().is_some())
            {
                self.people.release_dragged_soft_drop();
            }
            context.needs_another_frame = true;
        } else if self.stage.take().is_some() {
            self.people.let_go();
            context.stray_presses.note_interruption(context.now_ms);
        }
        context.room = Some(session);
    }

    fn pass_on_presses(&mut self, context: &mut Context, at_ms: f64) {
        while let Some((button, pressed)) = self.people.persons[0].take_press() {
            if let Some(session) = &mut context.room {
                session.client.press(at_ms as u64, button, pressed);
            }
        }
    }

    fn read_key(&mut self, context: &Context, stroke: KeyStroke) -> Reading<Message> {
        match context.solo_command(stroke.source.key) {
            _ if !stroke.down => self.people.key_up(stroke.source),
            _ if is_menu_key(stroke) => return Reading::Means(Message::Leave),
            Some(Command::Button(button)) => self.people.key_down(stroke.source, 0, button),
            _ => {}
        }
        Reading::Used
    }

    /// Leaving in the middle of a match forfeits it, so that is asked first.
    fn leave(&self, context: &mut Context) -> Step {
        let client = context.room.as_ref().map(|session| &session.client);
        let is_playing = client.is_some_and(|client| {
            let contest = client.room().running_contest();
            client.failure().is_none()
                && contest.is_some_and(|contest| client.own_index(&contest.round).is_some())
        });
        if !is_playing {
            context.leave_room();
            return Step::Pop;
        }
        Step::push(ConfirmPage {
            title: Text::AskLeaveRoom,
            warning: context.language().say(Text::RoundGoesOn).to_string(),
            keep: Text::Resume,
            go_ahead: Text::Leave,
        })
    }
}

fn layout_needs(context: &Context, stage: &Stage) -> LayoutNeeds {
    let plays = stage.main_well().is_some();
    LayoutNeeds {
        wells: stage.well_count(),
        equal_wells: !plays && stage.well_count() == 2,
        touch_buttons: plays && context.touch_scheme() == Some(TouchScheme::Buttons),
        left_handed: context.options().left_handed,
        ..LayoutNeeds::default()
    }
}

impl Page for RoomScene {
    type Message = Message;
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let Some(session) = &mut context.room else {
            return Step::Pop;
        };
        match message {
            Message::Ready(is_ready) => session.client.say(room::Message::Ready(is_ready)),
            Message::Watch(watches) => session.client.say(room::Message::Watch(watches)),
            Message::Options(options) => session.client.say(room::Message::Options(options)),
            Message::ShareLink => {
                if let Some(link) = context.room_link() {
                    context.share_whole_link(link, Text::LinkCopied);
                }
            }
            Message::OpenMember(player) => return Step::push(MemberPage { player }),
            Message::AddBot => return Step::push(BotsPage),
            Message::Review(index) => {
                if let Some(replay) = session.rounds.get(index).cloned() {
                    return ReviewPage::open(context, &replay);
                }
            }
            Message::Rename => return ask_for_name(context),
            Message::Handling => return open_handling(context),
            Message::Leave => return self.leave(context),
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => {
                context.leave_room();
                return Step::Pop;
            }
            Answer::Name(name) => save_name(context, &name),
            Answer::Declined => {}
            other => return unexpected(other),
        }
        Step::Stay
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
        let Some(stage) = &self.stage else {
            return Reading::ForMenu;
        };
        let reading = match signal.kind {
            SignalKind::Key(stroke) => self.read_key(context, stroke),
            SignalKind::Pointer(pointer) => {
                let well = TouchedWell {
                    needs: layout_needs(context, stage),
                    has_hard_drop: true,
                };
                well.read(&mut self.people, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        self.pass_on_presses(context, signal.at_ms);
        // A piece that has just locked must end its gesture before the finger's next move is read.
        self.run_stage(context);
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        let Some(session) = &context.room else {
            return Step::Pop;
        };
        let is_in_room = session.client.me().is_some();
        let link = context.room_link();
        if link.as_ref() != self.invitation.as_ref().map(|(link, _)| link) {
            let code = link
                .as_ref()
                .and_then(|link| QrCode::encode_text(link, QrCodeEcc::Low).ok());
            self.invitation = link.zip(code);
        }
        self.run_stage(context);
        self.pass_on_presses(context, context.now_ms);
        // The choice of touch controls comes in the lobby, since a round would not wait for it.
        if is_in_room && self.stage.is_none() && take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        self.cover(context);
        Step::Stay
    }

    /// The round goes on, with no button held.
    fn cover(&mut self, context: &mut Context) {
        self.people.let_go();
        for button in engine::Button::ALL {
            self.people.persons[0].set(button, false);
        }
        self.pass_on_presses(context, context.now_ms);
    }

    fn pastes(&self) -> Pastes {
        Pastes::Ignored
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        match &self.stage {
            Some(stage) => beside_wells(
                &Layout::new(context.screen, layout_needs(context, stage)),
                context.area(),
            ),
            None => NoticePlace::over_title(context.screen, context.back_key()),
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        match &context.room {
            Some(session) => screens::draw(self, context, session, ui, offer),
            None => Text::Room,
        }
    }
}
