//! The ZIP archive round an `.xlsx` or an `.ods`, of which only so much is unpacked.

use std::io::{Cursor, Read};

use memchr::memmem;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::refusal::Refusal;
use crate::workbook::tab::MOST_BYTES;

const MOST_PARTS: usize = 50_000;
/// What a style takes in memory, besides its text.
const STYLE_BYTES: usize = 256;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if memmem::find_iter(bytes, b"PK\x01\x02").nth(MOST_PARTS).is_some() {
            return Err(Refusal::TooLarge("50,000 parts"));
        }
        Ok(Self { zip: ZipArchive::new(Cursor::new(bytes))?, room: MOST_BYTES })
    }

    pub(super) fn has(&self, is_wanted: impl Fn(&[u8]) -> bool) -> bool {
        self.zip.file_names_raw().any(is_wanted)
    }

    pub(super) fn part(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        unpack(self.zip.by_name(name)?, &mut self.room)
    }

    /// Unpacks every part before calamine does, which trusts the sizes that they claim, and
    /// stops short of their checksums.
    pub(super) fn weigh(&mut self) -> Result<(), Refusal> {
        for index in 0..self.zip.len() {
            let part = self.zip.by_index(index)?;
            let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
            let bytes = unpack(part, &mut self.room)?;
            if is_styles && weight_of_styles(&bytes)? > 4 * MOST_BYTES {
                return Err(Refusal::TooLarge("256 MiB of styles"));
            }
        }
        Ok(())
    }
}

fn unpack(part: impl Read, room: &mut usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    part.take(*room as u64 + 1).read_to_end(&mut bytes)?;
    *room = room.checked_sub(bytes.len()).ok_or(Refusal::BYTES)?;
    Ok(bytes)
}

/// At most what calamine makes of the styles: it gives each its own copy of a font and a format.
fn weight_of_styles(xml: &[u8]) -> Result<usize, Refusal> {
    let (mut reader, mut styles, mut longest) = (quick_xml::Reader::from_reader(xml), 0_usize, 0);
    loop {
        match reader.read_event()? {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "xf" | "font" | "fill" | "border" => styles += 1,
                "styleSheet" => {}
                _ => longest = longest.max(tag.attributes_raw().len()),
            },
            Event::Eof => return Ok(styles.saturating_mul(2 * (STYLE_BYTES + longest))),
            _ => {}
        }
    }
}
