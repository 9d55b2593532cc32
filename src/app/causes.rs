//! Errors become words here, in the player's language.
//!
//! A cause that only someone who writes files by hand can meet keeps its English detail, which
//! names keys and values that are English too.

use super::language::{Language, Text};
use super::launch::LaunchError;
use super::platform::{ExportError, IntakeError, IoCause, SAVES_IN_BROWSER};
use super::store::StoreError;
use crate::formats::fumen::{FumenError, PageDamage};
use crate::formats::json::JsonError;
use crate::formats::replay_file::ReplayFileError;
use crate::replay::run::{ImpossibleRun, MOST_PIECES};
use crate::replay::ResultDiffers;
use std::io::ErrorKind;

/// An error that can be shown on screen.
pub(crate) trait Cause {
    /// The end of a sentence such as "Can't open that: ".
    fn words(&self, language: Language) -> String;
}

/// For a cause that needs no error type of its own.
impl Cause for Text {
    fn words(&self, language: Language) -> String {
        language.say(*self).into()
    }
}

impl Cause for IoCause {
    fn words(&self, language: Language) -> String {
        match self.kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                Text::StorageIsFull.words(language)
            }
            ErrorKind::PermissionDenied if SAVES_IN_BROWSER => {
                Text::StorageIsBlocked.words(language)
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Text::NoPermission.words(language)
            }
            ErrorKind::NotFound => Text::FileIsGone.words(language),
            // The system's own words.
            _ => self.to_string(),
        }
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
            StoreError::ReplayPruned => Text::ReplayPruned.words(language),
            StoreError::ReplayGone { name } => about_file(name, &Text::FileIsGone, language),
            StoreError::CannotReadReplay { name, cause } => about_file(name, cause, language),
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
            ReplayFileError::TooManyInputs { .. } => Text::TooManyInputs.words(language),
            ReplayFileError::SeveralLinks => Text::SeveralLinks.words(language),
            ReplayFileError::DamagedLink => Text::LinkIsDamaged.words(language),
            ReplayFileError::NewerVersion { .. } => Text::FromNewerVersion.words(language),
            written_by_hand => written_by_hand.to_string(),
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
            FumenError::TextTooLong { .. }
            | FumenError::TooManyPages { .. }
            | FumenError::CommentsTooLong { .. } => Text::FumenTooLong.words(language),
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
            LaunchError::Level { value, .. } => ("level", value),
            LaunchError::Language { value } => ("lang", value),
        };
        if language == Language::ENGLISH {
            // It also lists the values that would do.
            self.to_string()
        } else {
            language.fill(Text::WrongFlag, &[&flag, value])
        }
    }
}

fn about_file(name: &str, cause: &dyn Cause, language: Language) -> String {
    format!("{name}: {}", cause.words(language))
}
