//! Gathers all of the player's data for a file. With few games it is over before it is drawn.

use super::widgets::{begin_card, draw_progress};
use crate::context::{Context, Request};
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::store::Export;
use crate::ui::button::{Ui, Weight};

/// In points.
const WIDTH: f32 = 420.0;

pub(crate) struct ExportPage {
    export: Export,
}

#[derive(Clone, Copy)]
pub(crate) struct Cancel;

impl ExportPage {
    pub fn new(context: &mut Context) -> ExportPage {
        let export = Export::start(&mut context.store);
        ExportPage { export }
    }
}

impl Page for ExportPage {
    type Message = Cancel;
    const BACK: Cancel = Cancel;

    fn update(&mut self, _context: &mut Context, _cancel: Cancel) -> Step {
        Step::Pop
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if !context.work_on_store(|store| self.export.work(store)) {
            return Step::Stay;
        }
        let name = "stackwell-data.json".to_string();
        let text = self.export.finish(&mut context.store);
        context.request(Request::Export { name, text });
        if let Some(cause) = self.export.left_out.first() {
            context.report(Text::ReplayLeftOut, cause);
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Cancel>) -> Text {
        let mut sheet = begin_card(context, ui, Text::ExportData, WIDTH);
        draw_progress(&mut sheet, context, self.export.progress());
        sheet.button(Text::CancelImport, offer(Cancel), Weight::Plain);
        sheet.end();
        Text::ExportData
    }
}
