//! BIFF's records, and the numbers and text in them. Reading past a record's end gives `None`.

const CONTINUE: u16 = 0x003c;

pub(super) struct Record<'a> {
    pub kind: u16,
    unread: &'a [u8],
    /// What follows in the stream, where a long record is continued.
    rest: &'a [u8],
}

fn first(stream: &[u8]) -> Option<Record<'_>> {
    let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
    let (unread, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
    let kind = u16::from_le_bytes([a, b]);
    Some(Record { kind, unread, rest })
}

pub(super) fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(first(stream), |record| first(record.rest))
}

impl Record<'_> {
    fn byte(&mut self) -> Option<u8> {
        while self.unread.is_empty() {
            let next = first(self.rest).filter(|next| next.kind == CONTINUE)?;
            (self.unread, self.rest) = (next.unread, next.rest);
        }
        self.unread.split_off_first().copied()
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Some(bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, count: u32) -> Option<&mut Self> {
        (0..count).try_for_each(|_| self.byte().map(drop))?;
        Some(self)
    }

    /// With a code page, as BIFF5 has it, and otherwise as BIFF8 does.
    pub fn text(&mut self, length: usize, code_page: Option<u16>) -> Option<String> {
        if let Some(code_page) = code_page {
            let bytes = Option::<Vec<u8>>::from_iter((0..length).map(|_| self.byte()))?;
            return Some(codepage::to_encoding(code_page)?.decode(&bytes).0.into());
        } else if length == 0 && self.unread.is_empty() && self.kind != super::SHARED_STRINGS {
            // Some writers leave an empty text's flags out.
            return Some(String::new());
        }
        let flags = self.byte()?;
        let runs = if flags & 8 == 0 { 0 } else { self.u16()? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.u32()? };
        let (mut units, mut is_wide) = (Vec::new(), flags & 1 == 1);
        while units.len() < length {
            // Each continuation says again how wide the characters are.
            if self.unread.is_empty() {
                is_wide = self.byte()? & 1 == 1;
                continue;
            }
            units.push(if is_wide {
                self.u16()?
            } else {
                self.byte()?.into()
            });
        }
        self.skip(4 * u32::from(runs))?.skip(phonetics)?;
        Some(String::from_utf16_lossy(&units))
    }
}
