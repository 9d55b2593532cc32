//! Short texts that are formatted on the stack, so that play allocates nothing.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

/// In bytes.
const CAPACITY: usize = 255;

/// A short text. One that doesn't fit ends in `CUT_MARK`, and no line of any language comes near that.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    bytes: [u8; CAPACITY],
    len: u8,
}

const CUT_MARK: &str = "...";

/// Like `format!`, into a `Label`.
macro_rules! label {
    ($($arguments:tt)*) => {
        $crate::app::language::Label::of(&format_args!($($arguments)*))
    };
}
pub(crate) use label;

impl Label {
    pub const EMPTY: Label = Label {
        bytes: [0; CAPACITY],
        len: 0,
    };

    pub fn of(value: &dyn Display) -> Label {
        let mut label = Label::EMPTY;
        // The only error is a lack of room, and the label then says so itself.
        let _ = write!(label, "{value}");
        label
    }

    fn append(&mut self, text: &str) {
        let start = usize::from(self.len);
        if let Some(room) = self.bytes.get_mut(start..start + text.len()) {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len() as u8;
        }
    }
}

impl Write for Label {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = (CAPACITY - CUT_MARK.len()).saturating_sub(self.len.into());
        if text.len() <= room {
            self.append(text);
            return Ok(());
        }
        self.append(&text[..text.floor_char_boundary(room)]);
        self.append(CUT_MARK);
        Err(fmt::Error)
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        // Only whole strings are copied in, so the bytes are always valid.
        std::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}
