//! The pause menu. It hides the well, so that a pause gives no time to plan.

mod summary;

pub(crate) use summary::GameSummary;

use super::confirm::ConfirmPage;
use super::fumen;
use super::settings::{PanelPage, SettingsPage};
use super::workbench::EditorPage;
use crate::context::{Context, Request};
use crate::input::bindings::Command;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, PauseChoice, Reading, Step};
use crate::platform::KeyCode;
use crate::ui::button::{Ui, Weight};
use crate::ui::menu::Menu;
use crate::ui::sheet::{Sheet, SheetFrame};
use crate::ui::theme;
use engine::game::setup::Start;

const MENU_WIDTH: f32 = 340.0;
/// On a screen this wide the game and its controls stand beside the menu.
const WIDTH_FOR_PANEL: f32 = 660.0;
const PANEL_WIDTH: f32 = 340.0;
const PANEL_GAP: f32 = 20.0;

pub(crate) struct PausePage {
    pub summary: GameSummary,
    /// In Practice, the position that can be edited, or copied as a fumen.
    pub practice_position: Option<Start>,
    /// Whether the game can be ended here, with results.
    pub can_end: bool,
    /// Leaving a side trip gives it up, so its button says Leave and not Save and leave.
    pub is_side_trip: bool,
    /// What a restart would lose, if anything.
    pub progress: Option<String>,
    pub sets_no_record: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Resume,
    Restart,
    Rewind,
    Edit,
    PasteFumen,
    CopyFumen,
    End,
    TouchControls,
    Settings,
    Leave,
}

impl PausePage {
    fn ask_to_restart(&self, context: &Context) -> Step {
        let Some(progress) = &self.progress else {
            return Step::PopWith(Answer::Pause(PauseChoice::Restart));
        };
        let question = ConfirmPage {
            title: Text::AskRestart,
            warning: context.language().fill(Text::GameWillBeLost, &[progress]),
            keep: Text::KeepGame,
            go_ahead: Text::Restart,
        };
        Step::push(question)
    }
}

impl Page for PausePage {
    type Message = Message;
    const BACK: Message = Message::Resume;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Resume => return Step::Pop,
            Message::Restart => return self.ask_to_restart(context),
            Message::Rewind => return Step::PopWith(Answer::Pause(PauseChoice::Rewind)),
            Message::Edit => {
                if let Some(position) = &self.practice_position {
                    return Step::push(EditorPage::new(position.clone()));
                }
            }
            Message::PasteFumen => context.request(Request::Paste),
            Message::CopyFumen => {
                if let Some(position) = &self.practice_position {
                    fumen::copy(context, position);
                }
            }
            Message::End => return Step::PopWith(Answer::Pause(PauseChoice::End)),
            Message::TouchControls => return Step::push(PanelPage::touch()),
            Message::Settings => return Step::push(SettingsPage::new()),
            Message::Leave => return Step::PopWith(Answer::Pause(PauseChoice::Leave)),
        }
        Step::Stay
    }

    fn answered(&mut self, _context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => Step::PopWith(Answer::Pause(PauseChoice::Restart)),
            other => unexpected(other),
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::ForMenu;
        };
        let is_pause_key = context.solo_command(stroke.source.key) == Some(Command::Pause);
        if stroke.presses(KeyCode::Back) {
            // A phone's Back pauses, then goes back to the title, and from there leaves.
            Reading::Means(Message::Leave)
        } else if stroke.down && is_pause_key && stroke.nav().is_none() {
            Reading::Means(Message::Resume)
        } else {
            Reading::ForMenu
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut area = context.area();
        let has_panel = area.w >= WIDTH_FOR_PANEL && area.w > area.h;
        if has_panel {
            let width = MENU_WIDTH + PANEL_WIDTH + 2.0 * PANEL_GAP;
            area = area.centered(width.min(area.w), area.h);
            let panel = area.cut_right(area.w / 2.0).inset(PANEL_GAP / 2.0, 0.0);
            self.summary.draw_panel(ui.canvas, context, panel);
        }
        let frame = SheetFrame {
            title: context.language().say(Text::Paused),
            back_key: context.back_key(),
            size: (
                if has_panel {
                    MENU_WIDTH
                } else {
                    MENU_WIDTH + 2.0 * PANEL_GAP
                },
                None,
            ),
            footer: &[],
        };
        let mut sheet = Sheet::begin_in(ui, context.area(), area, frame);
        if !has_panel {
            self.summary.add_standing(&mut sheet, context);
        }
        sheet.button(Text::Resume, offer(Message::Resume), Weight::Main);
        sheet.button(Text::Restart, offer(Message::Restart), Weight::Plain);
        if self.practice_position.is_some() {
            sheet.button(Text::SamePiecesAgain, offer(Message::Rewind), Weight::Plain);
            sheet.button(Text::EditPosition, offer(Message::Edit), Weight::Plain);
            sheet.button(Text::PasteFumen, offer(Message::PasteFumen), Weight::Plain);
            sheet.button(Text::CopyFumen, offer(Message::CopyFumen), Weight::Plain);
        }
        if self.can_end {
            sheet.button(Text::EndGame, offer(Message::End), Weight::Plain);
        }
        if context.touch_scheme().is_some() {
            sheet.button(
                Text::TouchControls,
                offer(Message::TouchControls),
                Weight::Plain,
            );
        }
        sheet.button(Text::Settings, offer(Message::Settings), Weight::Plain);
        let leave = if self.is_side_trip {
            Text::Leave
        } else {
            Text::SaveAndLeave
        };
        sheet.button(leave, offer(Message::Leave), Weight::Plain);
        if self.sets_no_record {
            sheet.note(sheet.say(Text::SetsNoRecord), theme::QUIET);
        }
        if self.practice_position.is_some() {
            sheet.footnote(sheet.say(Text::AboutLight));
        }
        if !has_panel {
            self.summary.add_controls(&mut sheet, context);
        }
        sheet.end();
        Text::Paused
    }
}
