use super::*;

fn guessed(bytes: &[u8]) -> List {
    read(bytes, &Choices::default()).unwrap()
}

#[test]
fn every_form_gives_the_same_names() {
    let utf16 = "\u{feff}Name\tRoom\r\nZoë Li\t1\r\nJosé Díaz\t2".encode_utf16();
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    let texts = [
        "Zoë Li\nJosé Díaz",
        "\u{feff}NAME\r\n  Zoe\u{308}  Li \r\n\r\nJosé Díaz\r\n",
        "Faculty Cup, 2026\nName\rZoë Li\rJosé Díaz",
        "sep=;\nFaculty Cup;;\n;;\nNo;E-mail;Full name\n1;z@x.org;Zoë Li\n2;j@x.org;José Díaz",
        "Last name,First name,Unit\nLi,Zoë,\"Maths, pure\"\nDíaz,José,Law",
        "```csv\nName,\n-----\nZoë Li,\nJosé Díaz,\n```",
        "Nom;Prénom\nLi;Zoë\nDíaz;José",
        "Entrants\n1\tZoë Li\tLaw\n2\tJosé Díaz\tLaw",
        "Zoë,Li,z@x.org\nJosé,Díaz,j@x.org",
        "Familienname;Vorname;Klasse\nLi;Zoë;9b\nDíaz;José;9b",
        "Nome;Sobrenome\nZoë;Li\nJosé;Díaz",
        "Full name,First name\nZoë Li,Zoë\nJosé Díaz,José",
        "Player #,School name,Who are you? (name)\n1,Hill A,Zoë Li\n2,Hill B,José Díaz",
        "Numer;Uczestnik\n1;Zoë Li\n2;José Díaz",
        "1. Zoë Li\n2) José Díaz",
        "• Zoë Li\n- José Díaz",
        "Zoë Li <z@x.org>; \"José Díaz\" <j@x.org>",
        "\"Zoë Li\nJosé Díaz",
        "\"Zoë Li\",Law\n\"José Díaz\",Law",
    ];
    let windows: &[u8] = b"Name;Room\nZo\xeb Li;1\nJos\xe9 D\xedaz;2";
    for bytes in texts.map(str::as_bytes).into_iter().chain([
        &utf16,
        windows,
        include_bytes!("samples/sample.xlsx"),
        include_bytes!("samples/sample.ods"),
    ]) {
        let shown = String::from_utf8_lossy(bytes);
        assert_eq!(guessed(bytes).names, ["Zoë Li", "José Díaz"], "{shown}");
    }
}

#[test]
fn a_comma_in_a_name_is_kept() {
    assert_eq!(
        guessed(b"Ada\nKing, Jr.\nBo").names,
        ["Ada", "King, Jr.", "Bo"]
    );
    assert_eq!(guessed(b"Name;Unit\nLi, Zoe;Law").names, ["Li, Zoe"]);
    assert_eq!(
        guessed(b"Name\nLi, Zoe\nKing, Ada\nWu, Bo").names[0],
        "Li, Zoe"
    );
}

#[test]
fn names_like_headings_and_names_on_one_line_are_all_kept() {
    assert_eq!(
        guessed(b"Player 1\nPlayer 2").names,
        ["Player 1", "Player 2"]
    );
    assert_eq!(guessed(b"Ada, Bo, Cy").names, ["Ada", "Bo", "Cy"]);
    assert_eq!(
        guessed(b"De Luca, Maria\nDe Luca, Paolo").names,
        ["De Luca, Maria", "De Luca, Paolo"]
    );
}

#[test]
fn every_row_is_shown_with_why_it_is_left_out() {
    let list =
        guessed(format!("Cup\n\nName,Unit\n,Law\nBo,Art\n{},Art", "x".repeat(99)).as_bytes());
    let rows = list
        .rows
        .iter()
        .map(|row| (row.line, row.left_out.as_ref().map(|why| why.code.as_str())));
    let expected = [
        (1, Some("title_row")),
        (3, Some("heading_row")),
        (4, Some("no_name")),
        (5, None),
        (6, Some("unfit_row")),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
}

#[test]
fn the_organisers_choices_replace_the_guess() {
    let choices = Choices {
        heading: Some(0),
        columns: Some([3, 1]),
        ..Choices::default()
    };
    assert_eq!(
        read(b"Name,1,Bo\nLi,2,Zoe", &choices).unwrap().names,
        ["Bo Name", "Zoe Li"]
    );
    let choices = Choices {
        sheet: Some(3),
        ..Choices::default()
    };
    assert_eq!(
        read(include_bytes!("samples/sample.xlsx"), &choices)
            .unwrap()
            .names,
        ["Cy"]
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    let code = |bytes: &[u8]| read(bytes, &Choices::default()).unwrap_err().code;
    assert_eq!(
        code(&include_bytes!("samples/sample.xlsx")[..900]),
        "list_bad_workbook"
    );
    assert_eq!(code(b" \n\n"), "list_empty");
    assert_eq!(code(b"\x89PNG\0\0"), "list_not_text");
    assert_eq!(code("Ada Li,".repeat(100_000).as_bytes()), "list_too_long");
    let wide = format!("{}\nAda,Bo", "a name,".repeat(100_000));
    assert_eq!(guessed(wide.as_bytes()).notes[0].code, "list_too_wide");
}

/// The codes of the rows that are left out, below the headings.
pub(super) fn reasons(list: &List) -> Vec<&str> {
    let body = list.rows.iter().filter(|row| row.line > list.heading);
    (body.filter_map(|row| Some(row.left_out.as_ref()?.code.as_str()))).collect()
}

#[test]
fn totals_notes_and_errors_are_left_out_with_the_reason() {
    for (tail, expected) in [
        ("Total,,3", &["total_row"][..]),
        ("Grand total:,,3\nИтого,,3", &["total_row"; 2]),
        ("Total players: 2", &["total_row"]),
        ("#N/A,,1\n#NAME?,,1\n#WERT!,,1", &["formula_error"; 3]),
        ("\n# Fill in a name, and a mail\n# Thanks", &["note_row"; 2]),
        ("\nNotes:\nBring lunch", &["note_row"; 2]),
        ("Please send this back by Friday", &["note_row"]),
        ("TBD,,\n2,,3\nb@x.org,,4", &["no_name"; 3]),
        (&("\n".repeat(200) + "x"), &["stray_row"]),
    ] {
        let text = format!("Name,Mail,Rating\nSum Yi,s@x.org,1\nAda Grand,a@x.org,2\n{tail}");
        let list = guessed(text.as_bytes());
        assert_eq!(list.names, ["Sum Yi", "Ada Grand"], "{tail}");
        assert_eq!(reasons(&list), expected, "{tail}");
    }
}

#[test]
fn entrants_who_resemble_other_rows_are_kept() {
    for text in [
        "Ann Lee\nKaname Sato\nBo Wu",
        "Kaname Sato\nVenom\nBo Wu",
        "Ann Lee\nNom Chea\nBo Wu",
        "Ann Lee,1\nNom Chea,2\nBo Wu,3",
        "Name,Unit\nAnn Lee,Law\nBo Wu,Art\n\nMaria de la Cruz",
        "#1 Ann\n#2 Bo\nR2D2",
        "Ann\nBo\n=1+1",
        "101\n102\n103",
    ] {
        assert_eq!(guessed(text.as_bytes()).names.len(), 3, "{text}");
    }
}

#[test]
fn children_are_taken_before_their_parents_and_a_second_column_of_names_is_noted() {
    for text in [
        "Parent's name,Child's name\nRita Li,Zoe Li\nSam Wu,Bo Wu",
        "Guardian first name,Guardian last name,Pupil\nRita,Ng,Zoe Li\nSam,Ho,Bo Wu",
        "Zawodnik,Opiekun,Wiek\nZoe Li,Rita Ng,9\nBo Wu,Sam Ho,8",
    ] {
        let list = guessed(text.as_bytes());
        assert_eq!(list.names, ["Zoe Li", "Bo Wu"], "{text}");
        assert_eq!(list.notes[0].code, "other_name_column", "{text}");
    }
    assert_eq!(
        guessed(b"Name,School\nZoe Li,Oak Hill\nBo Wu,Elm Park").notes,
        []
    );
}
