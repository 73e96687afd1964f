//! The records that an `.xls` is made of, as Microsoft's `MS-XLS` specifies them (BIFF8).

use super::refusal::Refusal;

/// The first bytes of a workbook's first record.
pub(super) const START: &[u8] = b"\x09\x08\x10\x00\x00\x06\x05\x00";

/// The kind of a record that holds what did not fit in the one before.
const CONTINUE: u16 = 0x003C;

/// The unread part of a record.
pub(super) struct Record<'a> {
    pub(super) kind: u16,
    data: &'a [u8],
    /// The records after it, which may continue it.
    rest: &'a [u8],
}

impl<'a> Record<'a> {
    /// Takes the first record off `stream`.
    pub(super) fn take_from(stream: &mut &'a [u8]) -> Result<Self, Refusal> {
        let (&[a, b, c, d], rest) = stream.split_first_chunk().ok_or(Refusal::Damaged)?;
        let (data, rest) =
            rest.split_at_checked(u16::from_le_bytes([c, d]).into()).ok_or(Refusal::Damaged)?;
        *stream = rest;
        Ok(Self { kind: u16::from_le_bytes([a, b]), data, rest })
    }

    /// How many bytes are unread, before any continuation.
    pub(super) fn unread(&self) -> usize {
        self.data.len()
    }

    /// Whether all of it has been read, and nothing continues it.
    pub(super) fn is_spent(&self) -> bool {
        self.data.is_empty() && !self.rest.starts_with(&CONTINUE.to_le_bytes())
    }

    /// Up to `most` bytes, and at least one.
    fn some(&mut self, most: usize) -> Result<&'a [u8], Refusal> {
        while self.data.is_empty() {
            let next = Self::take_from(&mut self.rest)?;
            self.data = (next.kind == CONTINUE).then_some(next.data).ok_or(Refusal::Damaged)?;
        }
        self.data.split_off(..most.min(self.data.len())).ok_or(Refusal::Damaged)
    }

    pub(super) fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Refusal> {
        self.some(N)?.try_into().or(Err(Refusal::Damaged))
    }

    pub(super) fn u8(&mut self) -> Result<u8, Refusal> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Refusal> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Result<u32, Refusal> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub(super) fn skip(&mut self, mut count: usize) -> Result<(), Refusal> {
        while count > 0 {
            count -= self.some(count)?.len();
        }
        Ok(())
    }

    /// A text whose length comes first, in two bytes.
    pub(super) fn text(&mut self) -> Result<String, Refusal> {
        let length = self.u16()?;
        if length == 0 && self.is_spent() { Ok(String::new()) } else { self.text_of(length.into()) }
    }

    /// A text of `length` UTF-16 units, without its fonts and its pronunciation.
    pub(super) fn text_of(&mut self, length: usize) -> Result<String, Refusal> {
        let flags = self.u8()?;
        let fonts = if flags & 8 == 0 { 0 } else { self.u16()? };
        let pronunciation = if flags & 4 == 0 { 0 } else { self.u32()? };
        let (mut units, mut is_wide) = (Vec::new(), flags & 1 != 0);
        while units.len() < length {
            // Each continuation says afresh how wide its characters are.
            if self.data.is_empty() {
                is_wide = self.u8()? & 1 != 0;
            }
            units.push(if is_wide { self.u16()? } else { self.u8()?.into() });
        }
        self.skip(4 * usize::from(fonts))?;
        self.skip(pronunciation as usize)?;
        Ok(String::from_utf16_lossy(&units))
    }
}
