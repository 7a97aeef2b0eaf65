//! Excel's `.xls`: the records of BIFF8 and of the older BIFF5, as in Microsoft's MS-XLS.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{ExcelDateTime, ExcelDateTimeType};

use super::{Book, Result, date, unpack, unreadable};
use crate::limits::LIST_UNPACKED_BYTES;
use record::{Record, records};

mod record;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const DATE_1904: u16 = 0x0022;
const PASSWORD: u16 = 0x002f;
const CODE_PAGE: u16 = 0x0042;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00bd;
const RICH_LABEL: u16 = 0x00d6;
const STYLE: u16 = 0x00e0;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_LABEL: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const SHORT_NUMBER: u16 = 0x027e;
const NUMBER_FORMAT: u16 = 0x041e;
const BEGIN: u16 = 0x0809;
const BIFF8: u16 = 0x0600;

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = (file.open_stream("Workbook")).or_else(|_| file.open_stream("Book"));
    let stream = unpack(stream.map_err(unreadable)?, LIST_UNPACKED_BYTES)?;
    let mut globals = Globals::default();
    let mut wanted = records(&stream).take_while(|record| record.kind != END);
    let read = wanted.try_for_each(|record| globals.take(record));
    read.ok_or_else(|| unreadable(()))?;
    for (name, is_hidden, offset) in &globals.sheets {
        if book.begin_sheet(name, *is_hidden)? {
            globals.read_sheet(stream.get(*offset..).unwrap_or_default(), book)?;
        }
    }
    Ok(())
}

/// What stands before the sheets.
#[derive(Default)]
struct Globals {
    /// For BIFF5's text. BIFF8's is Unicode.
    code_page: Option<u16>,
    counts_from_1904: bool,
    /// Each one's name, whether it is hidden, and where its records begin.
    sheets: Vec<(String, bool, usize)>,
    strings: Vec<String>,
    date_formats: HashSet<u16>,
    /// Each style's number format.
    styles: Vec<u16>,
}

impl Globals {
    /// `None` if the record is cut short, or the rest are encrypted.
    fn take(&mut self, mut record: Record) -> Option<()> {
        match record.kind {
            BEGIN => self.code_page = (record.u16()? < BIFF8).then_some(1252),
            CODE_PAGE => self.code_page = self.code_page.and(record.u16()),
            PASSWORD => return None,
            DATE_1904 => self.counts_from_1904 = record.u16()? == 1,
            SHEET => {
                let (offset, [visibility, kind, length]) = (record.u32()?, record.bytes()?);
                let name = record.text(length.into(), self.code_page)?;
                let is_hidden = visibility & 3 != 0;
                (self.sheets).extend((kind == 0).then_some((name, is_hidden, offset as usize)));
            }
            STYLE => self.styles.push(record.skip(2)?.u16()?),
            NUMBER_FORMAT if self.code_page.is_none() => {
                let (id, format) = (record.u16()?, self.text(&mut record)?);
                if format.to_lowercase().contains("yy") {
                    self.date_formats.insert(id);
                }
            }
            SHARED_STRINGS => {
                record.skip(8)?;
                self.strings = std::iter::from_fn(|| self.text(&mut record)).collect();
            }
            _ => {}
        }
        Some(())
    }

    fn text(&self, record: &mut Record) -> Option<String> {
        let length = record.u16()?;
        record.text(length.into(), self.code_page)
    }

    fn read_sheet(&self, stream: &[u8], book: &mut Book) -> Result {
        // A chart's records lie within its sheet's, and have cells of their own.
        let (mut depth, mut place) = (0, (0, 0));
        for mut record in records(stream) {
            match record.kind {
                BEGIN => depth += 1,
                END if depth <= 1 => return Ok(()),
                END => depth -= 1,
                _ if depth == 1 => {
                    let texts = self.cells(&mut record, &mut place);
                    for (column, text) in (place.1..).zip(texts.ok_or_else(|| unreadable(()))?) {
                        book.put(place.0, column, &text)?;
                    }
                }
                _ => {}
            }
        }
        Err(unreadable(()))
    }

    /// The texts of the record's cells, which lie side by side from the row and column in `place`.
    fn cells(&self, record: &mut Record, place: &mut (usize, usize)) -> Option<Vec<String>> {
        match record.kind {
            FORMULA_TEXT => return Some(vec![self.text(record)?]),
            FORMULA | LABEL | NUMBER | RICH_LABEL | SHARED_LABEL | SHORT_NUMBER | SHORT_NUMBERS
            | TRUTH_OR_ERROR => *place = (record.u16()?.into(), record.u16()?.into()),
            _ => return Some(Vec::new()),
        }
        if matches!(record.kind, SHORT_NUMBER | SHORT_NUMBERS) {
            let next = || Some(self.number(record.u16()?, short_number(record.u32()?)));
            return Some(std::iter::from_fn(next).collect());
        }
        let style = record.u16()?;
        Some(vec![match record.kind {
            LABEL | RICH_LABEL => self.text(record)?,
            SHARED_LABEL => self.strings.get(record.u32()? as usize)?.clone(),
            TRUTH_OR_ERROR => truth_or_error(record.bytes()?),
            _ => match record.bytes::<8>()? {
                [kind @ (1 | 2), _, value, .., 0xff, 0xff] => truth_or_error([value, kind - 1]),
                // Any text is in the next record.
                [.., 0xff, 0xff] => String::new(),
                number => self.number(style, f64::from_le_bytes(number)),
            },
        }])
    }

    fn number(&self, style: u16, value: f64) -> String {
        let format = self.styles.get(usize::from(style)).unwrap_or(&0);
        if matches!(format, 14..=17 | 22) || self.date_formats.contains(format) {
            let kind = ExcelDateTimeType::DateTime;
            date(&ExcelDateTime::new(value, kind, self.counts_from_1904))
        } else {
            value.to_string()
        }
    }
}

/// The low bits say whether the rest are an integer or a float's top, and whether in hundredths.
fn short_number(bits: u32) -> f64 {
    let value = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    if bits & 1 == 0 { value } else { value / 100.0 }
}

fn truth_or_error([value, is_error]: [u8; 2]) -> String {
    let text = match (is_error, value) {
        (0, 0) => "false",
        (0, _) => "true",
        (_, 0x00) => "#NULL!",
        (_, 0x07) => "#DIV/0!",
        (_, 0x0f) => "#VALUE!",
        (_, 0x17) => "#REF!",
        (_, 0x1d) => "#NAME?",
        (_, 0x24) => "#NUM!",
        _ => "#N/A",
    };
    text.to_owned()
}
