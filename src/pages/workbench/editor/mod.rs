//! The editor: a board to paint, a queue and a hold to fill, and the ways to play, keep and share them.

mod draft;
mod input;
mod layout;
mod saving;
mod view;

use super::setups::SetupsPage;
use crate::context::Context;
use crate::input::{InputDevice, Signal};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Reading, Step};
use crate::pages::confirm::ConfirmPage;
use crate::pages::fumen;
use crate::pages::name::NamePage;
use crate::store::{Listed, SavedSetup};
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use draft::{Brush, Draft};
use engine::formats::text::tidy_name;
use engine::game::setup::Start;
use engine::rules::board::{Board, VISIBLE_ROWS};
use input::Painter;
#[cfg(test)]
pub(crate) use layout::editor_layout;
use saving::PaintingSaver;
use std::collections::BTreeSet;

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
    saver: PaintingSaver,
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
    Redo,
    Mirror,
    Clear,
    Open,
    CopyLink,
    CopyFumen,
    Save,
    Play,
    Back,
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
            saver: PaintingSaver::default(),
            draft: Draft::new(position),
        }
    }

    pub fn of_setup(setup: &Listed<SavedSetup>) -> EditorPage {
        EditorPage {
            name: Some(setup.title.clone()),
            ..EditorPage::new(setup.value.start().unwrap_or_default())
        }
    }

    /// Reopens a painting that a reload cut off. It still counts as unsaved.
    pub fn of_painting(painting: &SavedSetup) -> EditorPage {
        let position = painting.sketch().unwrap_or_default();
        EditorPage {
            name: (!painting.name.is_empty()).then(|| tidy_name(&painting.name)),
            kept: Start::default(),
            saver: PaintingSaver::resumed(position.clone()),
            ..EditorPage::new(position)
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        self.draft.position != self.kept
    }

    /// Ends any stroke and autosaves at once, because the window may close or the page be covered.
    fn save_and_let_go(&mut self, context: &mut Context) {
        self.painter.let_go();
        if self.has_unsaved_changes() {
            let name = self.name.as_deref().unwrap_or_default();
            self.saver.save_now(context, name, &self.draft.position);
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

    /// Loads a saved setup as one change, so that undo brings back what was there.
    fn open(&mut self, context: &Context, place: usize) {
        let setups = context.store.setups();
        let Some(setup) = setups.get(place) else {
            return;
        };
        let opened = setup.value.start().unwrap_or_default();
        self.draft.change(&|start| *start = opened.clone());
        self.rows = self.rows.max(opened.board.height());
        self.name = Some(setup.title.clone());
        self.kept = opened;
    }

    fn suggested_name(&self, context: &Context) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let taken = BTreeSet::from_iter(setup_titles(context));
        let mut number = 1;
        loop {
            let name = context.language().fill(Text::NumberedSetup, &[&number]);
            if !taken.contains(&name) {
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

    fn leave(&mut self, context: &mut Context) -> Step {
        if !self.has_unsaved_changes() {
            self.saver.give_up(context);
            return Step::Pop;
        }
        let question = ConfirmPage {
            title: Text::AskLeaveEditor,
            warning: context.language().say(Text::EditsWillBeLost).to_string(),
            keep: Text::KeepEditing,
            go_ahead: Text::Leave,
        };
        Step::push(question)
    }
}

fn setup_titles(context: &Context) -> Vec<String> {
    let setups = context.store.setups();
    setups.iter().map(|setup| setup.title.clone()).collect()
}

impl Page for EditorPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Select(part) => self.select(context, part),
            Message::Pick(brush) => self.pick(context, brush),
            Message::Undo => self.draft.undo(),
            Message::Redo => self.draft.redo(),
            Message::Mirror => self
                .draft
                .change(&|position| *position = position.mirrored()),
            Message::Clear => self.clear(),
            Message::Open => return Step::push(SetupsPage::new(context)),
            Message::CopyLink => fumen::copy_link(context, &self.draft.playable()),
            Message::CopyFumen => fumen::copy(context, &self.draft.playable()),
            Message::Save => {
                let page = NamePage::new(Text::NameSetup, self.suggested_name(context))
                    .warning_of(setup_titles(context), Text::ReplacesSetup);
                return Step::push(page);
            }
            Message::Play => {
                // This replaces any side trip under way, or the player would have to back out of each in turn.
                let source = GameSource::Position(self.draft.playable());
                return Step::next_side_trip(source);
            }
            Message::Back => return self.leave(context),
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Place(place) => self.open(context, place),
            Answer::Name(name) => self.save(context, &name),
            Answer::Confirmed => {
                self.saver.give_up(context);
                return Step::Pop;
            }
            other => return unexpected(other),
        }
        Step::Stay
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        self.read_signal(context, signal)
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.repeat_held_arrow(context);
        if self.has_unsaved_changes() {
            let name = self.name.as_deref().unwrap_or_default();
            self.saver.advance(context, name, &self.draft.position);
        } else if !context.store.has_unsaved() {
            self.saver.give_up(context);
        }
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        self.save_and_let_go(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        self.save_and_let_go(context);
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        self.draw_page(context, &mut ui, offer);
        Text::Workbench
    }
}
