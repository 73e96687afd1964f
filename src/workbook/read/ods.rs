//! `.ods`, in which a row or a cell may stand for any number of the same.

use std::collections::HashSet;
use std::ops::Range;

use memchr::memmem;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute};
use super::cell::Value;
use super::gather::Gathered;
use super::refusal::Refusal;

pub(super) const MIME: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub(super) fn gather(archive: &mut Archive<'_>, gathered: &mut Gathered) -> Result<(), Refusal> {
    if memmem::find(&archive.part("META-INF/manifest.xml")?, b":encryption-data").is_some() {
        return Err(Refusal::Password);
    }
    let content = archive.part("content.xml")?;
    let mut xml = quick_xml::Reader::from_reader(&content[..]);
    xml.config_mut().expand_empty_elements = true;
    Content { xml, gathered, hiding_styles: HashSet::new() }.document()
}

struct Content<'a> {
    xml: quick_xml::Reader<&'a [u8]>,
    gathered: &'a mut Gathered,
    /// The names of the styles that hide a tab.
    hiding_styles: HashSet<String>,
}

impl<'a> Content<'a> {
    fn document(&mut self) -> Result<(), Refusal> {
        let mut style = String::new();
        loop {
            let tag = match self.xml.read_event()? {
                Event::Start(tag) => tag,
                Event::End(tag) if tag.local_name().as_ref() == "spreadsheet" => return Ok(()),
                Event::Eof => return Err(Refusal::Damaged),
                _ => continue,
            };
            match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "name").unwrap_or_default().into(),
                "table-properties" if attribute(&tag, "display").is_some_and(|shown| shown == "false") => {
                    self.hiding_styles.insert(std::mem::take(&mut style));
                }
                "table" => self.table(&tag)?,
                "dde-links" => self.skip(&tag)?,
                _ => {}
            }
        }
    }

    fn table(&mut self, table: &BytesStart<'_>) -> Result<(), Refusal> {
        let is_hidden =
            attribute(table, "style-name").is_some_and(|style| self.hiding_styles.contains(&*style));
        self.gathered.start_tab(attribute(table, "name").unwrap_or_default().into(), is_hidden)?;
        if is_hidden {
            return self.skip(table);
        }
        let mut rows = 0..0;
        while let Some(tag) = self.next_within("table")? {
            match tag.local_name().as_ref() {
                "table-row" => {
                    rows = following(rows, &tag, "number-rows-repeated")?;
                    self.row(rows.clone())?;
                }
                "shapes" => self.skip(&tag)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn row(&mut self, rows: Range<u32>) -> Result<(), Refusal> {
        let mut columns = 0..0;
        while let Some(tag) = self.next_within("table-row")? {
            columns = following(columns, &tag, "number-columns-repeated")?;
            let shown = self.paragraphs(&tag)?;
            let value = value(&tag, shown)?;
            if !value.text.trim().is_empty() {
                let mut cells = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
                cells.try_for_each(|(row, column)| self.gathered.add(row, column, value.clone()))?;
            }
        }
        Ok(())
    }

    /// The text of a cell, without its comment or its drawings. `None` if it has no paragraph.
    fn paragraphs(&mut self, cell: &BytesStart<'_>) -> Result<Option<String>, Refusal> {
        let mut lines: Option<String> = None;
        while let Some(tag) = self.next_within(cell.local_name().as_ref())? {
            match tag.local_name().as_ref() {
                "p" | "h" => {
                    let line = self.paragraph(&tag)?;
                    lines = Some(lines.map_or(String::new(), |lines| lines + "\n") + &line);
                }
                _ => self.skip(&tag)?,
            }
        }
        Ok(lines)
    }

    fn paragraph(&mut self, paragraph: &BytesStart<'_>) -> Result<String, Refusal> {
        let mut text = String::new();
        loop {
            match self.xml.read_event()? {
                Event::Text(piece) => text += &piece.xml10_content(),
                Event::CData(piece) => text += &piece.xml10_content(),
                Event::GeneralRef(name) => {
                    text += &unescape(&format!("&{};", name.xml10_content())).or(Err(Refusal::Damaged))?;
                }
                Event::Start(tag) => match tag.local_name().as_ref() {
                    "s" => {
                        let spaces = count(&tag, "c")? as usize;
                        self.gathered.spend(spaces)?;
                        text += &" ".repeat(spaces);
                    }
                    "tab" => text.push('\t'),
                    "line-break" => text.push('\n'),
                    "annotation" | "frame" => self.skip(&tag)?,
                    _ => {}
                },
                Event::End(tag) if tag.name() == paragraph.name() => return Ok(text),
                Event::Eof => return Err(Refusal::Damaged),
                _ => {}
            }
        }
    }

    /// The next element to start before the `parent` ends, at any depth.
    fn next_within(&mut self, parent: &str) -> Result<Option<BytesStart<'a>>, Refusal> {
        loop {
            match self.xml.read_event()? {
                Event::Start(tag) => return Ok(Some(tag)),
                Event::End(tag) if tag.local_name().as_ref() == parent => return Ok(None),
                Event::Eof => return Err(Refusal::Damaged),
                _ => {}
            }
        }
    }

    fn skip(&mut self, tag: &BytesStart<'_>) -> Result<(), Refusal> {
        Ok(self.xml.read_to_end(tag.name()).map(drop)?)
    }
}

fn value(cell: &BytesStart<'_>, shown: Option<String>) -> Result<Value, Refusal> {
    let needed = |name| attribute(cell, name).ok_or(Refusal::Damaged);
    // LibreOffice gives an error's type in a second attribute of this name.
    Ok(match attribute(cell, "value-type").as_deref() {
        Some("error") => Value::error(shown.unwrap_or_else(|| "#N/A".into())),
        Some("float" | "percentage" | "currency") => match attribute(cell, "value") {
            Some(number) => Value::number(number.trim().parse().or(Err(Refusal::Damaged))?),
            None => without_value(cell, shown),
        },
        Some("date") => Value::iso_date(&needed("date-value")?),
        Some("time") => Value::iso_time(&needed("time-value")?).unwrap_or_else(|| without_value(cell, shown)),
        Some("boolean") => Value::truth(needed("boolean-value")?.eq_ignore_ascii_case("true")),
        _ => without_value(cell, shown.or_else(|| attribute(cell, "string-value").map(String::from))),
    })
}

fn without_value(cell: &BytesStart<'_>, shown: Option<String>) -> Value {
    match shown {
        None if attribute(cell, "formula").is_some() => Value::unsaved_formula(),
        shown => Value::text(shown.unwrap_or_default()),
    }
}

/// The rows or columns that an element stands for, given those of the one `before` it.
fn following(before: Range<u32>, tag: &BytesStart<'_>, repeats: &str) -> Result<Range<u32>, Refusal> {
    let end = before.end.checked_add(count(tag, repeats)?).filter(|&end| end > before.end);
    Ok(before.end..end.ok_or(Refusal::Damaged)?)
}

fn count(tag: &BytesStart<'_>, name: &str) -> Result<u32, Refusal> {
    attribute(tag, name).map_or(Ok(1), |count| count.trim().parse().or(Err(Refusal::Damaged)))
}
