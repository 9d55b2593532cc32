//! The editor: a board to paint, a queue and a hold to fill, and the ways to play, keep and share them.

mod draft;
mod input;
mod layout;
mod view;

use super::setups::{ChosenSetup, SetupsPage};
use crate::app::context::Context;
use crate::app::input::{InputDevice, Signal};
use crate::app::language::{Label, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Reading, Step, Transition};
use crate::app::pages::confirm::{ConfirmPage, Confirmed};
use crate::app::pages::fumen;
use crate::app::pages::name::NamePage;
use crate::app::store::practice::SavedSetup;
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use crate::game::setup::Start;
use crate::rules::board::{Board, VISIBLE_ROWS};
use draft::{Brush, Draft};
use input::Painter;
#[cfg(test)]
pub(crate) use layout::editor_layout;

/// A longer queue can come in a fumen, and is kept.
const LONGEST_QUEUE: usize = 100;

pub(crate) struct EditorPage {
    draft: Draft,
    /// What the palette and Clear act on.
    part: Part,
    brush: Brush,
    painter: Painter,
    /// The rows on show: the well's, or more for a taller stack.
    rows: usize,
    /// The name that it was opened or saved under.
    name: Option<String>,
    /// The position as it was last opened or saved. Leaving any other loses work.
    kept: Start,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Board,
    Queue,
    Hold,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Select(Part),
    Pick(Brush),
    Undo,
    Mirror,
    Clear,
    Open,
    Opened(ChosenSetup),
    CopyLink,
    CopyFumen,
    Save,
    Named(Label),
    Play,
    Back,
    LeaveConfirmed(Confirmed),
}

impl EditorPage {
    pub fn new(position: Start) -> EditorPage {
        EditorPage {
            part: Part::Board,
            brush: Brush::Garbage,
            painter: Painter::default(),
            rows: position.board.height().max(VISIBLE_ROWS),
            name: None,
            kept: position.clone(),
            draft: Draft::new(position),
        }
    }

    pub(super) fn of_setup(setup: &SavedSetup) -> EditorPage {
        EditorPage {
            name: Some(setup.name()),
            ..EditorPage::new(setup.start().unwrap_or_default())
        }
    }

    /// Keys and pads paint with a cursor, which choosing the board or a colour brings up.
    fn select(&mut self, context: &Context, part: Part) {
        let device = context.devices.last_used;
        let has_keys = matches!(device, InputDevice::Keyboard | InputDevice::Pad);
        self.part = part;
        self.painter.has_cursor = has_keys && part == Part::Board;
    }

    fn pick(&mut self, context: &mut Context, brush: Brush) {
        let is_queue_full = self.draft.position.queue.len() >= LONGEST_QUEUE;
        match (self.part, brush) {
            (Part::Board, _) | (_, Brush::Garbage) => {
                self.brush = brush;
                self.select(context, Part::Board);
            }
            (Part::Queue, Brush::Piece(_)) if is_queue_full => {
                context.notify(Text::QueueIsFull, &[&LONGEST_QUEUE]);
            }
            (Part::Queue, Brush::Piece(piece)) => {
                self.draft.change(&|start| start.queue.push(piece))
            }
            (Part::Queue, Brush::Eraser) => self.draft.change(&|start| {
                start.queue.pop();
            }),
            (Part::Hold, Brush::Piece(piece)) => {
                self.draft.change(&|start| start.hold = Some(piece))
            }
            (Part::Hold, Brush::Eraser) => self.draft.change(&|start| start.hold = None),
        }
    }

    fn clear(&mut self) {
        let part = self.part;
        self.draft.change(&|start| match part {
            Part::Board => start.board = Board::default(),
            Part::Queue => start.queue.clear(),
            Part::Hold => start.hold = None,
        });
    }

    /// Undo brings back what was there.
    fn open(&mut self, context: &Context, ChosenSetup(place): ChosenSetup) {
        let setups = context.store.practice().setups();
        let Some((_, setup)) = setups.get(place) else {
            return;
        };
        let opened = setup.start().unwrap_or_default();
        self.draft.change(&|start| *start = opened.clone());
        self.rows = self.rows.max(opened.board.height());
        self.name = Some(setup.name());
        self.kept = opened;
    }

    fn name_to_offer(&self, context: &Context) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let mut number = 1;
        loop {
            let name = context.language().fill(Text::NumberedSetup, &[&number]);
            if !context.store.practice().setup_names().contains(&name) {
                return name;
            }
            number += 1;
        }
    }

    fn save(&mut self, context: &mut Context, name: &str) {
        let setup = SavedSetup::new(name, &self.draft.playable(), context.date);
        let id = context.fresh_seed();
        match context.store.save_setup(id, setup) {
            Ok(()) => context.notify(Text::SetupSaved, &[&name]),
            Err(cause) => context.report(Text::ChangeNotSaved, &cause),
        }
        self.name = Some(name.to_string());
        self.kept = self.draft.position.clone();
    }

    fn leave(&self, context: &Context) -> Step<Self> {
        if self.draft.position == self.kept {
            return Step::Pop;
        }
        let question = ConfirmPage {
            title: Text::AskLeaveEditor,
            warning: context.language().say(Text::EditsWillBeLost).to_string(),
            keep: Text::KeepEditing,
            go_ahead: Text::Leave,
        };
        Step::ask(question, Message::LeaveConfirmed)
    }
}

impl Page for EditorPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Select(part) => self.select(context, part),
            Message::Pick(brush) => self.pick(context, brush),
            Message::Undo => self.draft.undo(),
            Message::Mirror => self
                .draft
                .change(&|position| *position = position.mirrored()),
            Message::Clear => self.clear(),
            Message::Open => return Step::ask(SetupsPage::for_editor(context), Message::Opened),
            Message::Opened(chosen) => self.open(context, chosen),
            Message::CopyLink => fumen::copy_link(context, &self.draft.playable()),
            Message::CopyFumen => fumen::copy(context, &self.draft.playable()),
            Message::Save => {
                let page = NamePage::new(Text::NameSetup, self.name_to_offer(context))
                    .warning_of(context.store.practice().setup_names(), Text::ReplacesSetup);
                return Step::ask(page, Message::Named);
            }
            Message::Named(name) => self.save(context, &name),
            Message::Play => {
                // Round after round of editing and playing must not pile up, each to be left in turn.
                let source = GameSource::Position(self.draft.playable());
                return Step::Go(Transition::VisitOrReplace(Box::new(source)));
            }
            Message::Back => return self.leave(context),
            Message::LeaveConfirmed(Confirmed) => return Step::Pop,
        }
        Step::Stay
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        self.read_signal(context, signal)
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.repeat_held_arrow(context);
        Step::Stay
    }

    fn interrupt(&mut self, _context: &mut Context, _at_ms: f64) -> Step<Self> {
        self.painter.let_go();
        Step::Stay
    }

    fn cover(&mut self, _context: &mut Context) {
        self.painter.let_go();
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        self.draw_page(context, &mut ui);
        Text::Workbench
    }
}
