//! Versioned files in storage. Nothing that can't be understood is ever overwritten.

use crate::app::platform::{IoCause, Storage};
use crate::formats::json::{self, Fields, Findings};
use serde_json::Value;

pub(super) const VERSION: u32 = 1;

/// Something the player should be told about their saved data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// A file was damaged, wholly or in part, and the original now has another name.
    SetAside {
        name: String,
        copy: String,
    },
    Newer {
        name: String,
    },
    CannotRead {
        name: String,
        cause: String,
    },
    CannotSave {
        cause: String,
    },
}

pub(super) enum Opened<T> {
    Missing,
    /// Damaged beyond reading, and set aside.
    Lost,
    Whole(T),
    /// Some values were wrong. The original is set aside, and the file should be written again.
    Mended(T),
    /// Some values were wrong, and the original could not be set aside.
    ReadOnly(T),
    /// Newer or unreadable, and so not ours to write.
    Untouchable,
}

impl<T> Opened<T> {
    pub fn is_writable(&self) -> bool {
        !matches!(self, Opened::ReadOnly(_) | Opened::Untouchable)
    }

    pub fn value(self) -> Option<T> {
        match self {
            Opened::Whole(value) | Opened::Mended(value) | Opened::ReadOnly(value) => Some(value),
            Opened::Missing | Opened::Lost | Opened::Untouchable => None,
        }
    }
}

pub(super) struct Files {
    pub storage: Box<dyn Storage>,
    pub problems: Vec<Problem>,
    /// Each problem is told once, however often it comes up.
    told: Vec<Problem>,
}

impl Files {
    pub fn new(storage: Box<dyn Storage>) -> Files {
        Files {
            storage,
            problems: Vec::new(),
            told: Vec::new(),
        }
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.told.contains(&problem) {
            self.told.push(problem.clone());
            self.problems.push(problem);
        }
    }

    /// Returns whether it worked.
    pub fn check(&mut self, written: std::io::Result<()>) -> bool {
        written
            .map_err(|cause| {
                self.report(Problem::CannotSave {
                    cause: IoCause::from(cause).to_string(),
                })
            })
            .is_ok()
    }

    pub fn open<T>(&mut self, name: &str, read: impl FnOnce(&mut Fields) -> T) -> Opened<T> {
        let bytes = match self.storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Opened::Missing,
            Err(cause) => {
                self.report(Problem::CannotRead {
                    name: name.into(),
                    cause: IoCause::from(cause).to_string(),
                });
                return Opened::Untouchable;
            }
        };
        let Ok(file) = json::parse(&json::decode(&bytes)) else {
            return if self.set_aside(name, None) {
                Opened::Lost
            } else {
                Opened::Untouchable
            };
        };
        if is_newer(&file) {
            self.report(Problem::Newer { name: name.into() });
            return Opened::Untouchable;
        }
        let mut findings = Findings::default();
        let value = read(&mut Fields::new(&file, &mut findings));
        match findings.errors.is_empty() {
            true => Opened::Whole(value),
            false if self.set_aside(name, Some(&json::decode(&bytes))) => Opened::Mended(value),
            false => Opened::ReadOnly(value),
        }
    }

    /// One member a line, and one item of a list a line, so that a person can read and mend the file.
    pub fn write(&mut self, name: &str, members: Vec<(&str, Value)>) -> bool {
        let mut text = format!("{{\n  \"version\": {VERSION}");
        for (key, value) in members {
            let items = value.as_array().map(|items| {
                items
                    .iter()
                    .map(|item| format!("\n    {item}"))
                    .collect::<Vec<_>>()
            });
            let value = items.map_or_else(
                || value.to_string(),
                |items| format!("[{}\n  ]", items.join(",")),
            );
            text += &format!(",\n  \"{key}\": {value}");
        }
        let written = self.storage.write(name, &(text + "\n}\n"));
        self.check(written)
    }

    /// Moves a file to a free name, or copies it there if it is to be mended: a kill then never leaves it missing.
    fn set_aside(&mut self, name: &str, copy_of: Option<&str>) -> bool {
        let names =
            (1..1000).map(|number| name.replace(".json", &format!(".damaged-{number}.json")));
        let Some(copy) = names
            .into_iter()
            .find(|copy| matches!(self.storage.read(copy), Ok(None)))
        else {
            return false;
        };
        let moved = copy_of.map_or_else(
            || self.storage.rename(name, &copy),
            |text| self.storage.write(&copy, text),
        );
        let is_safe = self.check(moved);
        if is_safe {
            self.report(Problem::SetAside {
                name: name.into(),
                copy,
            });
        }
        is_safe
    }
}

pub(super) fn is_newer(file: &Value) -> bool {
    json::member(file, "version")
        .and_then(Value::as_f64)
        .is_some_and(|version| version > VERSION.into())
}
