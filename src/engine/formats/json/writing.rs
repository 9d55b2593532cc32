//! Writing JSON, either compactly or laid out for people to read.

use serde::Serialize;
use serde_json::ser::Formatter;
use std::io::{self, Write};

const ALWAYS_VALID: &str = "our types have only text as keys, and so are valid JSON";

pub fn to_compact(file: &impl Serialize) -> String {
    serde_json::to_string(file).expect(ALWAYS_VALID)
}

/// Writes each top-level member on its own line, and each item of a top-level list too, so that a person can read and
/// edit the file.
pub fn to_readable(file: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let layout = ReadableLayout { depth: 0 };
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, layout);
    file.serialize(&mut serializer).expect(ALWAYS_VALID);
    bytes.push(b'\n');
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}

/// The layout of `to_readable`. serde_json's pretty printer would spread each of a replay's inputs over four lines.
struct ReadableLayout {
    /// How many objects and lists are open.
    depth: usize,
}

const IN_FILE: usize = 1;
const IN_MEMBER: usize = 2;
const IN_ITEM: usize = 3;

impl Formatter for ReadableLayout {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        if self.depth == IN_FILE {
            out.write_all(b"\n  ")?;
        }
        Ok(())
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == IN_FILE {
            out.write_all(b": ")
        } else {
            out.write_all(b":")
        }
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == IN_FILE {
            out.write_all(b"\n")?;
        }
        self.depth -= 1;
        out.write_all(b"}")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        match self.depth {
            IN_MEMBER => out.write_all(b"\n    "),
            IN_ITEM if !first => out.write_all(b" "),
            _ => Ok(()),
        }
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == IN_MEMBER {
            out.write_all(b"\n  ")?;
        }
        self.depth -= 1;
        out.write_all(b"]")
    }
}
