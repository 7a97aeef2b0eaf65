//! Excel's `.xlsx`, through calamine.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::{ZipArchive, ZipWriter};

use super::xml::{Node, walk};
use super::{Book, Result, date, too_large, unpack, unreadable};
use crate::limits::{LIST_SHEETS, LIST_UNPACKED_BYTES};

/// calamine copies a font into each style and a path into each sheet, which takes memory by the
/// square of these parts' size. Styles only tell dates from numbers, and the only relationships
/// that can be larger are a sheet's hyperlinks.
const SMALL_PARTS: [(&str, usize); 2] = [("styles.xml", 24 << 10), (".rels", 64 << 10)];

pub(super) fn read(archive: ZipArchive<Cursor<&[u8]>>, book: &mut Book) -> Result {
    let mut workbook = Xlsx::new(parts_within_limits(archive)?).map_err(unreadable)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        if sheet.typ != SheetType::WorkSheet || !book.begin_sheet(&sheet.name, is_hidden)? {
            continue;
        }
        let mut cells = (workbook.worksheet_cells_reader(&sheet.name)).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let mut put = |text: &str| book.put(row as usize, column as usize, text);
            match cell.get_value() {
                DataRef::SharedString(text) => put(text),
                DataRef::String(text) => put(text),
                DataRef::DateTime(moment) => put(&date(moment)),
                other => put(&Data::from(other.clone()).to_string()),
            }?;
        }
    }
    Ok(())
}

/// A copy with only the parts that have been measured, since calamine has no limits of its own.
fn parts_within_limits(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Cursor<Vec<u8>>> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut room, mut sheets) = (LIST_UNPACKED_BYTES, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let name = part.name().map_err(unreadable)?.to_lowercase();
        if !name.ends_with(".xml") && !name.ends_with(".rels") {
            continue;
        }
        let xml = unpack(part, room)?;
        room -= xml.len();
        let is_large = |&(ending, most)| name.ends_with::<&str>(ending) && xml.len() > most;
        // An add-in's part may be in any encoding. If a needed one is missing, calamine says so.
        let counted = walk(&xml, |node, _| {
            let is_sheet = matches!(node, Node::Start(it) if it.local_name().as_ref() == "sheet");
            sheets += usize::from(is_sheet);
            Ok(())
        });
        if sheets > LIST_SHEETS {
            return Err(too_large());
        } else if counted.is_err() && name.ends_with("sharedstrings.xml") {
            return Err(unreadable(()));
        } else if counted.is_ok() && !SMALL_PARTS.iter().any(is_large) {
            let packed = archive.by_index_raw(index).map_err(unreadable)?;
            copy.raw_copy_file(packed).map_err(unreadable)?;
        }
    }
    copy.finish().map_err(unreadable)
}
