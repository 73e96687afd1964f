//! Telling files that are not text, so that they get one message instead of thousands.

use std::io::Read;

use super::encoding::unmarked;

/// A kind of file that cannot be a score sheet as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    /// A ZIP archive or a compound file, as workbooks are.
    Office,
    Document,
    /// HTML or XML, which some programs export under the name of an `.xls`.
    Markup,
    Pdf,
    Picture,
    Archive,
    UnmarkedUtf16,
    Other,
}

impl Binary {
    /// How many bytes `sniff` looks at.
    pub(super) const SAMPLE: usize = 1024;

    /// What a whole file is, if it is no text.
    pub(crate) fn of_file(bytes: &[u8]) -> Option<Self> {
        let mut start = Vec::new();
        unmarked(bytes).take(Self::SAMPLE as u64).read_to_end(&mut start).ok()?;
        Self::sniff(&start)
    }

    /// `start` has come out of [`unmarked`].
    pub(super) fn sniff(start: &[u8]) -> Option<Self> {
        let start = &start[..start.len().min(Self::SAMPLE)];
        Some(match start {
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => Self::Office,
            [b'{', b'\\', b'r', b't', b'f', ..] => Self::Document,
            [b'%', b'P', b'D', b'F', ..] => Self::Pdf,
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [b'I', b'I', b'*', 0, ..]
            | [b'M', b'M', 0, b'*', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [0, 0, 0, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Self::Picture,
            [0x1F, 0x8B, ..] | [b'7', b'z', 0xBC, 0xAF, ..] | [0xFD, b'7', b'z', b'X', ..] => Self::Archive,
            _ if is_markup(start) => Self::Markup,
            _ if !is_full_of_controls(start) => return None,
            [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => {
                Self::UnmarkedUtf16
            }
            _ => Self::Other,
        })
    }
}

fn is_markup(start: &[u8]) -> bool {
    let start = start.trim_ascii_start();
    let has = |tag: &&str| start.windows(tag.len()).any(|text| text.eq_ignore_ascii_case(tag.as_bytes()));
    start.starts_with(b"<") && ["<!doctype html", "<html", "<table", "<meta ", "<?xml "].iter().any(has)
}

/// Random bytes are about a tenth controls. A sheet with a stray one, or with terminal escapes
/// pasted into it, is still a sheet, and gets a message on the spot instead.
fn is_full_of_controls(bytes: &[u8]) -> bool {
    let is_control = |byte: u8| matches!(byte, 0..=6 | 0x0E..=0x19 | 0x1C..=0x1F);
    let count: u16 = bytes.iter().map(|&byte| u16::from(is_control(byte))).sum();
    let controls = usize::from(count);
    controls * 4 > bytes.len() || (controls >= 4 && controls * 25 > bytes.len())
}
