//! A sheet before and after its fixes, made ready for a line-by-line diff.

use std::borrow::Cow;

use crate::text::{Fragment, decode, escape, is_utf16};

/// Both versions as a person should see them: decoded, escaped, and with LF for every line end.
pub fn for_reading(versions: [&[u8]; 2]) -> [Vec<u8>; 2] {
    versions.map(|bytes| decoded_lines(bytes, escape))
}

/// Both versions as they are saved, so that `patch` can apply their diff. A file whose lines `patch`
/// cannot find, in UTF-16 or with CR alone for a line end, is given in UTF-8 with LF.
pub fn for_patching(versions @ [original, _]: [&[u8]; 2]) -> [Vec<u8>; 2] {
    let has_lone_cr = original.split(|&byte| byte == b'\r').skip(1).any(|rest| !rest.starts_with(b"\n"));
    match has_lone_cr || is_utf16(original) {
        true => versions.map(|bytes| decoded_lines(bytes, |line| line.into())),
        false => versions.map(<[u8]>::to_vec),
    }
}

fn decoded_lines(bytes: &[u8], show: fn(&str) -> Cow<'_, str>) -> Vec<u8> {
    let text = decode(bytes);
    Fragment::new(&text).lines().map(|line| show(line.as_str()) + "\n").collect::<String>().into_bytes()
}
