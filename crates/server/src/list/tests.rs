use super::*;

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
        "\"Zoë Li\",Law\n\"José Díaz\",Law",
    ];
    let windows: &[u8] = b"Name;Room\nZo\xeb Li;1\nJos\xe9 D\xedaz;2";
    for bytes in texts
        .map(str::as_bytes)
        .into_iter()
        .chain([&utf16, windows])
    {
        let shown = String::from_utf8_lossy(bytes);
        assert_eq!(
            read(bytes).unwrap().names,
            ["Zoë Li", "José Díaz"],
            "{shown}"
        );
    }
}

#[test]
fn a_comma_in_a_name_is_kept() {
    assert_eq!(
        read(b"Ada\nKing, Jr.\nBo").unwrap().names,
        ["Ada", "King, Jr.", "Bo"]
    );
    assert_eq!(read(b"Name;Unit\nLi, Zoe;Law").unwrap().names, ["Li, Zoe"]);
    assert_eq!(
        read(b"Name\nLi, Zoe\nKing, Ada\nWu, Bo").unwrap().names[0],
        "Li, Zoe"
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    let error = |bytes: &[u8]| read(bytes).unwrap_err();
    assert!(error(b"PK\x03\x04").contains("Save it as CSV"));
    assert!(error(b"Name\n\n").contains("no names"));
    assert!(error(format!("Ada\n{}", "x".repeat(99)).as_bytes()).starts_with("Line 2"));
    assert_eq!(
        read(b"Name,Unit\n,Law\nBo,Art").unwrap().notes[1],
        "Line 2 has no name."
    );
}
