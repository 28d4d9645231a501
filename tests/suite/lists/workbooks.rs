//! Lists give the same puzzles from a workbook as from a text file.

use std::io::{Cursor, Write};

use puzzlebook::Assets;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{build_with, fingerprints, try_build};

const ROWS: [[&str; 2]; 4] =
    [["Word", "Clue"], ["horse", "It neighs"], ["sheep", "Wool, on legs"], ["goose", "It honks"]];

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn table(row: &str, cell: impl Fn(&str) -> String) -> String {
    ROWS.map(|cells| format!("<{row}>{}</{row}>", cells.map(&cell).concat())).concat()
}

pub fn xlsx(more: &str) -> Vec<u8> {
    let rows = table("row", |text| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"));
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id=\"a\" Type=\"{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name=\"A\" r:id=\"a\"/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData>{rows}{more}</sheetData></worksheet>"),
        ),
    ])
}

pub fn ods(more: &str) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let rows = table("table:table-row", cell);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<a><table:table table:name=\"A\">{rows}{more}</table:table></a>"),
        ),
    ])
}

fn book(name: &str, bytes: Vec<u8>) -> (String, Assets) {
    let assets = Assets::default().with_file(name, bytes);
    (
        format!(
            "[book]\nseed = 1\n[[section]]\nkind = \"crossword\"\nwords = {{ file = \"{name}\" }}"
        ),
        assets,
    )
}

#[test]
fn workbooks_read_as_text_files_do() {
    let made = |name, bytes| {
        let (spec, assets) = book(name, bytes);
        let built = build_with(&spec, &assets);
        assert!(built.text(puzzlebook::Role::Book, 1).contains("Wool, on legs"));
        fingerprints(&built.report)
    };
    let text = made("a.csv", ROWS.map(|row| row.join(";")).join("\r\n").into());
    assert_eq!(made("a.xlsx", xlsx("")), text);
    assert_eq!(made("a.ods", ods("")), text);
}

#[test]
fn a_numbered_line_that_was_left_blank_is_no_word() {
    let assets = Assets::default().with_file("a.txt", "1. cat\n2. dog\n3.\n");
    let built = build_with("[[section]]\ntrail.words.file = \"a.txt\"", &assets);
    assert_eq!(built.report.puzzles.len(), 2);
}

#[test]
fn a_file_of_another_kind_or_past_a_limit_is_named_for_what_it_is() {
    let far = "<row r=\"1000000\"><c r=\"XFD1000000\"><v>1</v></c></row>";
    let repeated = "<table:table-row table:number-rows-repeated=\"900000\"><table:table-cell \
        table:number-columns-repeated=\"9000\" office:value-type=\"float\" office:value=\"1\"/></table:table-row>";
    for (name, bytes, said) in [
        ("a.csv", b"%PDF-1.4".to_vec(), "a PDF"),
        ("a.csv", b"\n \n".to_vec(), "no words"),
        ("a.csv", b"Word,Clue\n".to_vec(), "no words"),
        ("a.xlsx", zipped(&[("word/document.xml", "")]), "word processor"),
        ("a.xlsx", xlsx(&" ".repeat(41 << 20)), "40 MB"),
        ("a.xlsx", xlsx(far), "cells"),
        ("a.ods", ods(repeated), "cells"),
    ] {
        let (spec, assets) = book(name, bytes);
        let error = try_build(&spec, &assets).err().unwrap().to_string();
        assert!(error.contains(said) && error.contains(name), "{error}");
    }
}
