//! Chooses what a room shows: why it has failed, that it is connecting, a round or the lobby.

use super::lobby::Lobby;
use super::message::Message;
use super::stage::shown_round;
use super::{layout_needs, RoomScene};
use crate::causes::Cause;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::Offer;
use crate::online::Session;
use crate::pages::widgets::begin_card;
use crate::ui::button::{Ui, Weight};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::controls::{button_fill, draw_touch_buttons};
use crate::view::layout::Layout;
use engine::room::Failure;

const CARD_WIDTH: f32 = 460.0;
const CORNER_BUTTON_WIDTH: f32 = 48.0;
const OUTAGE_LINE_HEIGHT: f32 = 22.0;

/// Returns the screen's name.
pub(super) fn draw(
    scene: &RoomScene,
    context: &Context,
    session: &Session,
    mut ui: Ui,
    offer: Offer<Message>,
) -> Text {
    let client = &session.client;
    let (Some(me), None) = (client.me(), client.failure()) else {
        return draw_outside(context, session, ui, offer);
    };
    let shown = shown_round(client, context.now_ms);
    let name = match (&scene.stage, shown) {
        (Some(stage), Some((contest, round))) if stage.is_of(round) => {
            let layout = Layout::new(context.screen, layout_needs(context, stage));
            let frame = stage.frame(context, client, contest, round);
            frame.draw(ui.canvas, &layout, context.area());
            if let (Some(buttons), Some(game)) = (&layout.touch_buttons, stage.own_game()) {
                let is_down = |button| scene.people.touch_buttons.down().any(|down| down == button);
                draw_touch_buttons(ui.canvas, buttons, game.rules(), &is_down, button_fill());
            }
            // The lobby comes back at its top, where the result is.
            ui.menu.scroll_to_top();
            let leave = Target::for_pointer(layout.corner_button, offer(Message::Leave));
            ui.button(leave, Some(Icon::Close), "", Weight::Bare);
            match stage.main_well() {
                Some(_) => Text::Playing,
                None => Text::Watching,
            }
        }
        _ => {
            let lobby = Lobby {
                context,
                session,
                me,
                qr_code: scene.invitation.as_ref().map(|(_, code)| code),
                offer,
            };
            lobby.draw(ui.reborrow());
            Text::Room
        }
    };
    if !client.is_connected() {
        draw_outage(ui.canvas, context);
    }
    name
}

fn draw_outage(canvas: &mut Canvas, context: &Context) {
    let top = context.area().with_height(OUTAGE_LINE_HEIGHT);
    let line = top.inset(CORNER_BUTTON_WIDTH, 0.0);
    canvas.fill(line, theme::WARNING);
    canvas.text(
        canvas.say(Text::Reconnecting),
        line,
        pen(14.0, theme::WELL).centered(),
    );
}

/// The card for a player who is not in the room: not yet, or not any more.
fn draw_outside(context: &Context, session: &Session, ui: Ui, offer: Offer<Message>) -> Text {
    let language = context.language();
    let failure = session.client.failure();
    let title = match failure {
        Some(_) => Text::NotInRoom,
        None => Text::Connecting,
    };
    let mut sheet = begin_card(context, ui, title, CARD_WIDTH);
    sheet.note(session.client.relay().host(), theme::ACCENT);
    match (failure, session.socket_error) {
        (None, _) => {}
        (Some(Failure::NoRelay), Some(cause)) => sheet.note(&cause.words(language), theme::BRIGHT),
        (Some(failure), _) => {
            sheet.note(&failure.words(language), theme::BRIGHT);
            if failure == Failure::NoRelay {
                sheet.note(sheet.say(Text::HowToRunRelay), theme::QUIET);
            }
        }
    }
    if !session.rounds.is_empty() {
        sheet.note(sheet.say(Text::RoundsAreKept), theme::QUIET);
    }
    if failure.is_some() {
        sheet.button(Text::Menu, offer(Message::Leave), Weight::Main);
    }
    sheet.end();
    title
}
