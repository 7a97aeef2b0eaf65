//! OpenDocument's `content.xml`, in which one element can stand for many rows or cells.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::xml::{Node, attribute, walk};
use super::{Book, CELL_BYTES, Result, unreadable};
use crate::limits::LIST_COLUMNS;

pub(super) fn read(content: &[u8], book: &mut Book) -> Result {
    let mut reader = Reader::default();
    walk(content, |node, depth| {
        if reader.skipped.is_some_and(|skipped| depth > skipped) {
            return Ok(());
        }
        reader.skipped = None;
        match node {
            Node::Start(element) => reader.start(&element, depth, book),
            Node::Text(text) => {
                reader.write(text);
                Ok(())
            }
            Node::End(name) => reader.end(name, book),
        }
    })?;
    if book.list.sheets.is_empty() {
        return Err(unreadable(()));
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    /// The depth of an element whose contents are passed over.
    skipped: Option<usize>,
    style: String,
    hiding_styles: HashSet<String>,
    row: usize,
    rows_repeated: usize,
    column: usize,
    columns_repeated: usize,
    /// This row's filled cells, with their columns.
    cells: Vec<(usize, String)>,
    text: String,
    /// For a cell that shows no text.
    value: String,
    is_in_paragraph: bool,
}

impl Reader {
    fn start(&mut self, element: &BytesStart, depth: usize, book: &mut Book) -> Result {
        let text = |name| attribute(element, name).unwrap_or_default();
        let count = |name| text(name).parse::<u32>().unwrap_or(1) as usize;
        match element.name().0 {
            "style:style" => self.style = text("style:name"),
            "style:table-properties" if text("table:display") == "false" => {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            "table:table" => {
                let is_hidden = self.hiding_styles.contains(&text("table:style-name"));
                if !book.begin_sheet(&text("table:name"), is_hidden)? {
                    self.skipped = Some(depth);
                }
                self.row = 0;
            }
            "table:table-row" => {
                (self.column, self.rows_repeated) = (0, count("table:number-rows-repeated"));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns_repeated = count("table:number-columns-repeated");
                self.value = text("office:string-value") + &text("office:value");
                self.text.clear();
                // As shown, a date can pass for a name.
                if let Some(date) = text("office:date-value").get(..10) {
                    (self.value, self.skipped) = (date.to_owned(), Some(depth));
                }
            }
            "text:p" | "text:h" => {
                self.is_in_paragraph = true;
                if !self.text.is_empty() {
                    self.write("\n");
                }
            }
            "text:s" => self.write(" "),
            "text:tab" => self.write("\t"),
            "text:line-break" => self.write("\n"),
            "office:annotation" | "table:tracked-changes" | "table:dde-links" => {
                self.skipped = Some(depth);
            }
            name if name.starts_with("draw:") => self.skipped = Some(depth),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.is_in_paragraph {
            let room = CELL_BYTES.saturating_sub(self.text.len());
            self.text += &text[..text.floor_char_boundary(room)];
        }
    }

    fn end(&mut self, name: &str, book: &mut Book) -> Result {
        match name {
            "text:p" | "text:h" => self.is_in_paragraph = false,
            "table:table-cell" | "table:covered-table-cell" => {
                let value = &self.value[..self.value.floor_char_boundary(CELL_BYTES)];
                let text = if self.text.is_empty() {
                    value
                } else {
                    &self.text
                };
                let end = self.column.saturating_add(self.columns_repeated);
                if !text.trim().is_empty() {
                    book.list.is_too_wide |= end > LIST_COLUMNS;
                    let columns = self.column..end.min(LIST_COLUMNS);
                    (self.cells).extend(columns.map(|column| (column, text.to_owned())));
                }
                self.column = end;
            }
            "table:table-row" => {
                let end = self.row.saturating_add(self.rows_repeated);
                for (column, text) in self.cells.drain(..) {
                    (self.row..end).try_for_each(|row| book.put(row, column, &text))?;
                }
                self.row = end;
            }
            _ => {}
        }
        Ok(())
    }
}
