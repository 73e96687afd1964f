//! The ZIP archive round an `.xlsx` or an `.ods`, of which only so much is unpacked.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read, Write};

use memchr::memmem;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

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

    /// Whether some part of an office file has a content type that ends like this, whatever its name.
    pub(super) fn declares(&mut self, content_type: &[u8]) -> bool {
        self.part("[Content_Types].xml").is_ok_and(|types| memmem::find(&types, content_type).is_some())
    }

    /// Unpacks every part before calamine does, which trusts the sizes that they claim, and stops
    /// short of their checksums. Returns another archive to read, if calamine would misread this one.
    pub(super) fn prepare_xlsx(&mut self) -> Result<Option<Vec<u8>>, Refusal> {
        let mut rewritten = HashMap::new();
        for index in 0..self.zip.len() {
            let part = self.zip.by_index(index)?;
            let name = part.name_raw().to_ascii_lowercase();
            let xml = unpack(part, &mut self.room)?;
            let lists_tabs =
                name.ends_with(b".rels") || (name.ends_with(b".xml") && has_end_tag(&xml, "sheets"));
            if name.ends_with(b"styles.xml") && weight_of_styles(&xml)? > 4 * MOST_BYTES {
                return Err(Refusal::TooLarge("256 MiB of styles"));
            } else if lists_tabs && shares_a_part(&xml) == Ok(true) {
                return Err(Refusal::Damaged);
            } else if name.ends_with(b".xml") && has_end_tag(&xml, "r") {
                rewritten.extend(with_spaces_kept(&xml).map(|xml| (index, xml)));
            }
        }
        (!rewritten.is_empty()).then(|| self.repacked(&rewritten)).transpose()
    }

    /// The archive with other contents for the parts at some indices.
    fn repacked(&mut self, contents: &HashMap<usize, Vec<u8>>) -> Result<Vec<u8>, Refusal> {
        let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.zip.len() {
            let part = self.zip.by_index_raw(index)?;
            let Some(xml) = contents.get(&index) else {
                packed.raw_copy_file(part)?;
                continue;
            };
            let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
            packed.start_file(String::from_utf8_lossy(part.name_raw()), stored)?;
            packed.write_all(xml)?;
        }
        Ok(packed.finish()?.into_inner())
    }
}

/// A quick test for an element, whatever its prefix, which spares most parts a parsing.
fn has_end_tag(xml: &[u8], name: &str) -> bool {
    ['/', ':'].iter().any(|lead| memmem::find(xml, format!("{lead}{name}>").as_bytes()).is_some())
}

/// The XML with `xml:space="preserve"` on each run of rich text that lacks it, if any does. calamine
/// trims such a run, and so would join a bold `Ann ` to the `Smith` after it.
fn with_spaces_kept(xml: &[u8]) -> Option<Vec<u8>> {
    let (mut reader, mut is_in_run) = (quick_xml::Reader::from_reader(xml), false);
    let (mut kept, mut copied) = (Vec::new(), 0);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if tag.local_name().as_ref() == "r" => is_in_run = true,
            Event::End(tag) if tag.local_name().as_ref() == "r" => is_in_run = false,
            Event::Start(tag)
                if is_in_run && tag.local_name().as_ref() == "t" && attribute(&tag, "space").is_none() =>
            {
                // The reader does not count a byte order mark, so the tag's end is found from what is left.
                let tag_end = xml.len() - reader.get_ref().len() - ">".len();
                kept.extend([&xml[copied..tag_end], br#" xml:space="preserve""#].concat());
                copied = tag_end;
            }
            Event::Eof => return (copied > 0).then(|| [&kept, &xml[copied..]].concat()),
            _ => {}
        }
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

/// Whether two tabs lead to one part, which would then be read, and counted, twice.
fn shares_a_part(xml: &[u8]) -> Result<bool, Refusal> {
    let (mut reader, mut seen) = (quick_xml::Reader::from_reader(xml), HashSet::new());
    loop {
        let tag = match reader.read_event()? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(false),
            _ => continue,
        };
        let link = match tag.local_name().as_ref() {
            "sheet" => attribute(&tag, "id"),
            _ if attribute(&tag, "Type").is_some_and(|kind| kind.ends_with("/worksheet")) => {
                attribute(&tag, "Target")
            }
            _ => None,
        };
        if link.is_some_and(|link| !seen.insert(link.to_lowercase().replace('\\', "/"))) {
            return Ok(true);
        }
    }
}

/// The last attribute of this name, whatever its prefix.
pub(super) fn attribute<'t>(tag: &'t BytesStart<'_>, name: &str) -> Option<Cow<'t, str>> {
    let mut attributes = tag.attributes();
    let named =
        attributes.with_checks(false).flatten().filter(|found| found.key.local_name().as_ref() == name);
    let found = named.last()?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value))
}
