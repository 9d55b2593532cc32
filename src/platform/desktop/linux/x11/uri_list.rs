//! The files that a drop names: one on each line, as a `file:` URI or a bare path.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;

/// Comments and other kinds of URI are left out. It works on bytes, because a path need not be UTF-8.
pub fn paths(list: &[u8]) -> Vec<PathBuf> {
    // Some programs end the list with a zero.
    let lines = list.split(|byte| matches!(byte, b'\r' | b'\n' | b'\0'));
    lines.filter_map(path_on_line).collect()
}

fn path_on_line(line: &[u8]) -> Option<PathBuf> {
    let path = if line.starts_with(b"/") {
        line.to_vec()
    } else {
        percent_decode(escaped_path(line)?).collect()
    };
    Some(OsString::from_vec(path).into())
}

/// The host in `file://host/path` is skipped: programs give this machine's under any of its names.
fn escaped_path(uri: &[u8]) -> Option<&[u8]> {
    let after_scheme = uri.strip_prefix(b"file:")?;
    let host_and_path = after_scheme.strip_prefix(b"//").unwrap_or(after_scheme);
    let path_starts = host_and_path.iter().position(|&byte| byte == b'/')?;
    Some(&host_and_path[path_starts..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_name_a_file_gives_its_path() {
        let list = b"# a comment\r\nfile:///a%20b/%C3%B1.json\r\nfile://desk/c\r\n\
            https://example.org/d\nfile:/e%\nfile://\n/f%20g\0";
        let expected = ["/a b/ñ.json", "/c", "/e%", "/f%20g"].map(PathBuf::from);
        assert_eq!(paths(list), expected);
    }

    #[test]
    fn a_name_that_is_not_utf_8_keeps_its_bytes() {
        let expected = OsString::from_vec(b"/\xf1".to_vec());
        assert_eq!(paths(b"file:///%F1"), [PathBuf::from(expected)]);
    }
}
