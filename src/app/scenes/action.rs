//! Everything that can be chosen on a screen.

use super::pages::knobs::{Knob, Panel, Twist};
use crate::app::input::bindings::{Command, KeySet};
use crate::game::mode::Mode;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Back,
    Quit,

    OpenModes,
    /// Starts a mode, or first opens its options if it has any.
    ChooseMode(Mode),
    Play(Mode),
    Continue,

    OpenSettings,
    OpenPanel(&'static Panel),
    Turn(&'static Knob, Twist),
    ResetPanel,
    OpenHandling,
    TryHandling,
    OpenKeys(KeySet),
    Rebind(Command),
    ResetKeys(Option<Command>),
    ChooseButtons(bool),
    ExportData,
    ImportFile,

    OpenRecords,
    StepTable(i8),
    OpenReplays,
    ShowMore,
    /// By its place in the records.
    OpenGame(usize),
    OpenReplayMenu,
    Watch,
    ToggleKeep,
    ExportReplay,
    CopyLink,
    Paste,

    OpenReview,
    StepMoment(i8),
    PickMoment(f32),
    NextMomentList,
    Retry,
    StepFumen(i8),
    PlayFumen,

    // The rest are the scene's to do.
    Pause,
    Restart,
    Finish,
    Leave,
    Undo,
    Redo,
    Hint,
    CopyFumen,
    PlayOrPause,
    Seek(f32),
    Skip(i8),
    StepPiece(i8),
    StepSpeed(i8),
    NextSpeed,
    PlayFromHere,
}

impl Action {
    /// Whether holding its key or arrow does it again.
    pub fn repeats(self) -> bool {
        match self {
            Action::Turn(knob, _) => knob.is_number(),
            Action::Skip(_) | Action::StepPiece(_) | Action::StepFumen(_) => true,
            _ => false,
        }
    }
}
