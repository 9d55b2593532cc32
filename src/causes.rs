//! Turns errors into words in the player's language.
//!
//! An error that only a hand-written file can cause keeps its English text, because the keys and values that it names
//! are English too.

use crate::language::{Language, Text};
use crate::launch::LaunchError;
use crate::platform::{ExportError, IntakeError, IoCause, SocketError, SAVES_IN_BROWSER};
use crate::store::StoreError;
use engine::formats::fumen::{FumenError, PageDamage};
use engine::formats::json::JsonError;
use engine::formats::replay_file::ReplayFileError;
use engine::formats::text::quoted;
use engine::import::{GameError, ImportError};
use engine::replay::run::{ImpossibleRun, MOST_PIECES};
use engine::replay::ResultDiffers;
use engine::room::Failure;
use std::io::ErrorKind;

/// An error that can be shown on screen.
pub(crate) trait Cause {
    /// Returns the words that finish a sentence such as "Can't open that: ".
    fn words(&self, language: Language) -> String;
}

/// A plain message can serve as a cause, so that a simple failure needs no error type of its own.
impl Cause for Text {
    fn words(&self, language: Language) -> String {
        language.say(*self).into()
    }
}

impl Cause for IoCause {
    fn words(&self, language: Language) -> String {
        match self.kind {
            _ if self.is_lack_of_room() => Text::StorageIsFull.words(language),
            ErrorKind::PermissionDenied if SAVES_IN_BROWSER => {
                Text::StorageIsBlocked.words(language)
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Text::NoPermission.words(language)
            }
            ErrorKind::NotFound => Text::FileIsGone.words(language),
            // Any other error is shown in the operating system's own words.
            _ => self.to_string(),
        }
    }
}

impl Cause for SocketError {
    fn words(&self, language: Language) -> String {
        match self {
            SocketError::Untrusted => Text::RelayUntrusted.words(language),
            SocketError::OldProcessor => Text::ProcessorTooOld.words(language),
        }
    }
}

impl Cause for Failure {
    fn words(&self, language: Language) -> String {
        let text = match self {
            Failure::NoRelay => Text::NoRelayAnswers,
            Failure::NoRoom => Text::NoSuchRoom,
            Failure::Full => Text::RoomIsFull,
            Failure::OtherVersion => Text::RoomOfOtherVersion,
            Failure::Busy => Text::RelayIsBusy,
            Failure::Lost => Text::RelayIsLost,
            Failure::Unavailable => Text::RelayHasFailed,
            Failure::Closed => Text::RoomHasClosed,
            Failure::Replaced => Text::SeatTakenElsewhere,
            Failure::Removed => Text::RemovedFromRoom,
            Failure::Garbled => Text::RelayGarbled,
        };
        text.words(language)
    }
}

impl Cause for IntakeError {
    fn words(&self, language: Language) -> String {
        match self {
            IntakeError::EmptyClipboard => Text::EmptyClipboard.words(language),
            IntakeError::SilentClipboard => Text::SilentClipboard.words(language),
            IntakeError::NoPicker => Text::NoPicker.words(language),
            IntakeError::CannotRead { path, cause } => about_file(path, cause, language),
            IntakeError::BrowserCannotRead { name } => {
                about_file(name, &Text::FileUnreadable, language)
            }
            IntakeError::NoFiles => Text::NoFilesHere.words(language),
        }
    }
}

impl Cause for ExportError {
    fn words(&self, language: Language) -> String {
        match self {
            ExportError::NoHomeFolder => Text::NoHomeFolder.words(language),
            ExportError::CannotWrite(cause) => cause.words(language),
            ExportError::NoFiles => Text::NoFilesHere.words(language),
        }
    }
}

impl Cause for StoreError {
    fn words(&self, language: Language) -> String {
        match self {
            StoreError::CannotSave(cause) => cause.words(language),
            StoreError::Untouchable { name } => about_file(name, &Text::FileLeftAlone, language),
            StoreError::NotAnExport => Text::NotOurs.words(language),
            StoreError::UnderWay => Text::FileUnreadable.words(language),
            StoreError::ExportCutShort => Text::FileCutShort.words(language),
            StoreError::ExportDamaged => Text::ExportDamaged.words(language),
            StoreError::NoReplay => Text::ReplayPruned.words(language),
            StoreError::Gone { name } => about_file(name, &Text::FileIsGone, language),
            StoreError::CannotRead { name, cause } => about_file(name, cause, language),
            StoreError::WrongReplay { name, cause } => about_file(name, cause, language),
            StoreError::NewerExport => Text::FromNewerVersion.words(language),
            StoreError::WrongValue(error) => error.to_string(),
        }
    }
}

impl Cause for ReplayFileError {
    fn words(&self, language: Language) -> String {
        match self {
            ReplayFileError::TooLarge => Text::ReplayTooLarge.words(language),
            ReplayFileError::NotJson(JsonError::Empty) => Text::FileIsEmpty.words(language),
            ReplayFileError::NotJson(JsonError::ZeroBytes | JsonError::NotText) => {
                Text::NotOurs.words(language)
            }
            ReplayFileError::NotJson(JsonError::CutShort(_)) => Text::FileCutShort.words(language),
            ReplayFileError::TooManyInputs { .. } => Text::TooManyInputs.words(language),
            ReplayFileError::SeveralLinks => Text::SeveralLinks.words(language),
            ReplayFileError::DamagedLink => Text::LinkIsDamaged.words(language),
            ReplayFileError::NewerVersion { .. } => Text::FromNewerVersion.words(language),
            written_by_hand => written_by_hand.to_string(),
        }
    }
}

impl Cause for ImportError {
    fn words(&self, language: Language) -> String {
        match self {
            ImportError::TooLarge => Text::ReplayTooLarge.words(language),
            ImportError::TooLong => Text::ForeignTooLong.words(language),
            ImportError::CutShort => Text::FileCutShort.words(language),
            ImportError::Damaged(_) => Text::ForeignDamaged.words(language),
            ImportError::Empty => Text::ForeignEmpty.words(language),
            ImportError::OldVersion => Text::ForeignOldVersion.words(language),
            ImportError::NewerVersion => Text::ForeignNewerVersion.words(language),
            ImportError::OtherMode(mode) => language.fill(Text::ForeignMode, &[&quoted(mode)]),
            ImportError::OtherBoard { width, height } => {
                language.fill(Text::ForeignBoard, &[width, height])
            }
            ImportError::TooManyPlayers(count) => language.fill(Text::ForeignPlayers, &[count]),
            ImportError::OtherOption(name) => language.fill(Text::ForeignOption, &[&quoted(name)]),
        }
    }
}

/// These are whole sentences, since they stand alone on a round's row.
impl Cause for GameError {
    fn words(&self, language: Language) -> String {
        match self {
            GameError::FigureDiffers {
                figure,
                recorded,
                played,
            } => {
                let name = match *figure {
                    "pieces" => language.say(Text::Pieces),
                    "lines" => language.say(Text::Lines),
                    "attack" => language.say(Text::Attack),
                    "sent" => language.say(Text::Sent),
                    "garbage cleared" => language.say(Text::GarbageCleared),
                    "actions" => language.say(Text::MovesMade),
                    other => other,
                };
                language.fill(Text::RoundFigureDiffers, &[&name, recorded, played])
            }
            GameError::BoardDiffers => Text::RoundBoardDiffers.words(language),
            GameError::NoResult => Text::RoundHasNoResult.words(language),
        }
    }
}

impl Cause for ResultDiffers {
    fn words(&self, language: Language) -> String {
        language.fill(
            Text::ClaimedAndActual,
            &[&self.key, &self.claimed, &self.actual],
        )
    }
}

impl Cause for ImpossibleRun {
    fn words(&self, language: Language) -> String {
        match self {
            ImpossibleRun::WrongMode => Text::ModeCannotBeRaced.words(language),
            ImpossibleRun::TooLong => language.fill(Text::ChallengeTooLong, &[&MOST_PIECES]),
            ImpossibleRun::WrongPiece(piece) => language.fill(Text::ImpossiblePiece, &[piece]),
            ImpossibleRun::WrongResult => Text::ImpossibleResult.words(language),
        }
    }
}

impl Cause for FumenError {
    fn words(&self, language: Language) -> String {
        match self {
            FumenError::NotAFumen => Text::NotOurs.words(language),
            FumenError::Several => Text::SeveralFumens.words(language),
            FumenError::UnsupportedVersion { version } => {
                language.fill(Text::FumenVersion, &[version])
            }
            FumenError::DamagedPage {
                damage: PageDamage::CutShort,
                ..
            }
            | FumenError::EndsInAWord { .. } => Text::FumenCutShort.words(language),
            FumenError::DamagedPage { .. } => Text::FumenDamaged.words(language),
            FumenError::TextTooLong { .. } | FumenError::TooManyPages { .. } => {
                Text::FumenTooLong.words(language)
            }
            FumenError::BoardTooHigh { limit, .. } => {
                language.fill(Text::TooHighForFumen, &[limit])
            }
            FumenError::PentominoInQueue => Text::PentominoInFumen.words(language),
        }
    }
}

impl Cause for LaunchError {
    fn words(&self, language: Language) -> String {
        let (flag, value) = match self {
            LaunchError::Mode { value } => ("mode", value),
            LaunchError::Seed { value } => ("seed", value),
            LaunchError::Rules { value } => ("rules", value),
            LaunchError::Level { value, .. } => ("level", value),
            LaunchError::Language { value } => ("lang", value),
        };
        if language == Language::ENGLISH {
            // The English message is the fuller one: it also lists the valid values.
            self.to_string()
        } else {
            language.fill(Text::WrongFlag, &[&flag, value])
        }
    }
}

fn about_file(name: &str, cause: &dyn Cause, language: Language) -> String {
    format!("{name}: {}", cause.words(language))
}
