use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::limits::{LIST_SHEETS, LIST_UNPACKED_BYTES};
use crate::list::tests::reasons;
use crate::list::{Choices, List, read};

/// Each has a hidden sheet, and then two entrants with birthdays, an error and a cell in the far
/// corner. The `.xlsx` begins with a chart. The hidden sheet's strings fill several records.
const AWKWARD: [&[u8]; 2] = [
    include_bytes!("../samples/awkward.xls"),
    include_bytes!("../samples/awkward.xlsx"),
];

fn guessed(bytes: &[u8]) -> Result<List, String> {
    read(bytes, &Choices::default()).map_err(|why| why.code)
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

fn ods(tables: &str) -> Vec<u8> {
    let hiding = r#"<style:style style:name="off"><style:table-properties table:display="false"/></style:style>"#;
    zipped("content.xml", &format!("<a>{hiding}{tables}</a>"))
}

fn table(style: &str, rows: &[String]) -> String {
    let rows = rows.concat();
    format!(r#"<table:table table:name="S" table:style-name="{style}">{rows}</table:table>"#)
}

fn row(times: usize, cells: &[(usize, &str)]) -> String {
    let cells = String::from_iter(cells.iter().map(|(times, text)| {
        format!(r#"<table:table-cell table:number-columns-repeated="{times}"><text:p>{text}</text:p></table:table-cell>"#)
    }));
    format!(r#"<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>"#)
}

#[test]
fn the_first_visible_sheet_is_read_whatever_lies_round_it() {
    for bytes in AWKWARD {
        let list = guessed(bytes).unwrap();
        assert_eq!(list.sheets, ["Last year", "Entrants"]);
        assert_eq!(list.names, ["Zoë Li", "Юлия Ким"]);
        assert_eq!(list.rows[1].cells, ["Zoë Li", "2015-03-09", "1500.5"]);
        assert_eq!(list.rows[2].cells[2], "-7");
        assert_eq!(reasons(&list), ["formula_error"]);
        assert_eq!(list.notes[0].code, "list_too_wide");
    }
}

#[test]
fn a_hidden_sheet_can_be_chosen_and_long_tables_of_strings_are_whole() {
    let choices = Choices {
        sheet: Some(1),
        ..Choices::default()
    };
    let word = |n| {
        if n % 2 == 0 {
            "Former entrant"
        } else {
            "Бывший участник"
        }
    };
    let names = Vec::from_iter((0..400).map(|n| format!("{} {n}", word(n))));
    for bytes in AWKWARD {
        assert_eq!(read(bytes, &choices).unwrap().names, names);
    }
}

#[test]
fn empty_cells_of_an_ods_cost_nothing() {
    let comment = "<office:annotation><text:p>Paid</text:p></office:annotation>";
    let rows = [
        row(1, &[(1, "Zo&#235;<text:s/>Li"), (16_383, "")]),
        row(
            1,
            &[(1, &format!("<text:span>Bo</text:span> &amp; Cy{comment}"))],
        ),
        row(4_000_000_000, &[(16_384, "")]),
        row(1, &[(25, ""), (1, "x"), (16_000, ""), (1, "x")]),
    ];
    let hidden = table("off", &[row(1, &[(1, "Old")])]);
    let list = guessed(&ods(&(hidden + &table("on", &rows)))).unwrap();
    assert_eq!(list.names, ["Zoë Li", "Bo & Cy"]);
    assert_eq!((list.sheet, list.rows[2].line), (2, 4_000_000_003));
}

#[test]
fn a_sheet_that_may_be_only_a_cover_is_noted() {
    let sheets = ["Exported today", "Ada"].map(|text| table("on", &[row(1, &[(1, text)])]));
    assert_eq!(
        guessed(&ods(&sheets.concat())).unwrap().notes[0].code,
        "other_sheets"
    );
    assert_eq!(guessed(&ods(&sheets[1])).unwrap().notes, []);
}

#[test]
fn a_small_file_that_holds_too_much_is_refused() {
    let code = |bytes: Vec<u8>| guessed(&bytes).unwrap_err();
    let filled = |rows, columns, text: &str| ods(&table("on", &[row(rows, &[(columns, text)])]));
    assert_eq!(code(filled(1 << 20, 16_384, "x")), "list_too_long");
    for bytes in [
        filled(5000, 100, &"x".repeat(500)),
        ods(&table("on", &[]).repeat(LIST_SHEETS + 1)),
        ods(&"<a>".repeat(1000)),
        zipped("xl/sharedStrings.xml", &" ".repeat(LIST_UNPACKED_BYTES + 1)),
        zipped("xl/workbook.xml", &"<sheet/>".repeat(LIST_SHEETS + 1)),
    ] {
        assert_eq!(code(bytes), "list_too_large");
    }
}

#[test]
fn a_damaged_xls_is_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let outcomes = Vec::from_iter((0..300).map(|_| {
        let mut bytes = AWKWARD[0].to_vec();
        for _ in 0..20 {
            let at = random.usize(4..bytes.len());
            bytes[at] = random.u8(..);
        }
        guessed(&bytes).map(drop)
    }));
    assert!(outcomes.contains(&Ok(())) && outcomes.contains(&Err("list_bad_workbook".to_owned())));
}
