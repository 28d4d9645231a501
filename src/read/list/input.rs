//! Opens the file that a spec names, and settles which of its readings counts.

use std::collections::HashSet;

use super::reading::bare_reading;
use super::{Candidate, Content, Groups, ListFile, Standing, keys, tabs};
use crate::diagnostic::{Diagnostic, Source, some_of};
use crate::read::sheet::{self, Contents, MAX_NAMED, Separator, Sheet, Tab, quoted, sentences};
use crate::read::{Field, Table};
use crate::spec_format::SpecFormat;

const MAX_ROWS: usize = 200_000;
const MAX_SHEETS: usize = 400;

pub struct ListInput<'a> {
    file: Field<'a>,
    content: &'static Content,
    /// The names of a workbook's visible sheets.
    sheet_names: Vec<String>,
    /// What the spec says of these, if anything.
    pub header: Option<bool>,
    pub separator: Option<Separator>,
    pub hidden_rows: Option<bool>,
}

impl<'a> ListInput<'a> {
    /// Opens one sheet of the file. `table` holds `file` and the keys beside it.
    pub fn open(
        file: Field<'a>,
        table: &Table<'a>,
        content: &'static Content,
    ) -> Option<(Self, Sheet)> {
        let (input, mut sheets) = Self::open_all(file, table, content, None)?;
        Some((input, sheets.pop()?))
    }

    /// Opens the sheets that the spec names, or those that are named after its `groups`.
    pub fn open_all(
        file: Field<'a>,
        table: &Table<'a>,
        content: &'static Content,
        groups: Option<&Groups>,
    ) -> Option<(Self, Vec<Sheet>)> {
        let errors = file.reader.errors();
        let encoding = keys::encoding(table);
        let mut input = Self {
            file,
            content,
            sheet_names: Vec::new(),
            header: table.flag(keys::HEADER.name),
            separator: table.get(keys::SEPARATOR.name).and_then(keys::separator),
            hidden_rows: table.flag(keys::HIDDEN_ROWS.name),
        };
        let skipped = table.get(keys::SKIP_ROWS.name).and_then(|list| list.each(|row| row.whole()));
        let skipped: HashSet<_> = skipped.into_iter().flatten().map(|row| row as usize).collect();
        let stated_sheet = table.get(keys::SHEET.name);
        if let Some(field) = stated_sheet.filter(|field| groups.is_none() && field.raw().is_array())
        {
            return field.wrong_type("one sheet's name or number");
        }
        let name = file.file_name().filter(|_| file.reader.errors() == errors)?;
        let mut sheets = match file.accept(sheet::load(&name, file.reader.assets, encoding?))? {
            Contents::Workbook(tabs) => input.sheets(&name, &tabs, stated_sheet, groups)?,
            Contents::Text(text) => {
                if let Some(field) = stated_sheet {
                    let cause = format!("{name} is a text file, and has no sheets");
                    field.fail("conflict", cause, "remove `sheet`");
                    return None;
                }
                vec![input.split(&name, &text)?]
            }
        };
        for sheet in &mut sheets {
            sheet.skip_rows(&skipped);
        }
        input.record_cells(&sheets[0]);
        Some((input, sheets))
    }

    pub fn format(&self) -> SpecFormat {
        self.file.reader.format.get()
    }

    /// Reports a fault or a warning, at the file's name unless it has a place of its own.
    pub fn report(&self, fault: Diagnostic) {
        self.file.reader.report(fault.at(&self.file.location()));
    }

    pub fn accept<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        self.file.accept(result)
    }

    fn check_rows(&self, name: &str, text: &str) -> Option<()> {
        if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MAX_ROWS {
            let cause = format!("{name} has more than {MAX_ROWS} rows");
            self.file.fail("limit", cause, "split it into several files");
            return None;
        }
        Some(())
    }

    fn split(&self, name: &str, text: &str) -> Option<Sheet> {
        self.check_rows(name, text)?;
        let source = if self.content.is_private {
            Source::private(name, text)
        } else {
            Source::new(name, text)
        };
        Some(sheet::split(&source, self.separator.as_ref(), self.content.hints))
    }

    fn sheets(
        &mut self,
        name: &str,
        tabs: &[Tab],
        stated: Option<Field<'_>>,
        groups: Option<&Groups>,
    ) -> Option<Vec<Sheet>> {
        self.sheet_names = tabs::names(tabs);
        let empty = Tab::default();
        let mut chosen = match stated {
            Some(list) if !list.has_at_most(MAX_SHEETS, "a list", "sheets", "use fewer") => {
                return None;
            }
            Some(list) => list.each(|item| tabs::stated(item, name, tabs))?,
            None => {
                let (chosen, doubt) = tabs::usual(name, tabs, groups);
                if let Some(doubt) = doubt {
                    self.report_doubt(doubt, "only the first was read");
                }
                chosen
            }
        };
        if chosen.is_empty() {
            chosen.push(&empty);
        }
        let mut sheets = Vec::new();
        for tab in chosen {
            let sheet = self.accept(tab.open(name, self.content.is_private))?;
            self.check_rows(name, &sheet.source.text)?;
            sheets.push(match &self.separator {
                Some(separator) => sheet.split_again(0, separator),
                None => sheet,
            });
        }
        Some(sheets)
    }

    /// A doubt is an error, except in format 1, which says what it `did` instead.
    fn report_doubt(&self, doubt: Diagnostic, did: &str) {
        let may_stand = self.format() == SpecFormat::FIRST && doubt.is_error();
        self.report(if may_stand { doubt.tolerated(did) } else { doubt });
    }

    /// Refuses a sheet in which a quote swallowed the lines after it.
    pub fn check_quotes(&self, sheet: &Sheet, code: &'static str) -> Option<()> {
        let Some(row) = sheet.rows.iter().find(|row| row.is_unclosed) else { return Some(()) };
        let fault = Diagnostic::error(code, "this runs over several lines");
        self.report(fault.advise("look for a quote (\") that is never closed").at(&row.location));
        None
    }

    /// Leaves out a workbook's hidden rows. The second release used them, so format 1 still does.
    pub fn settle_hidden_rows(&self, sheet: &mut Sheet) {
        match self.hidden_rows {
            Some(true) => {}
            Some(false) => sheet.drop_hidden(true),
            None if self.format() > SpecFormat::FIRST => sheet.drop_hidden(false),
            None => self.warn_of_hidden_rows(sheet),
        }
    }

    fn warn_of_hidden_rows(&self, sheet: &Sheet) {
        let hidden: Vec<_> = sheet.rows.iter().filter(|row| row.is_hidden).collect();
        let Some(first) = hidden.first() else { return };
        let named = hidden
            .iter()
            .map(|row| format!("{} (row {})", quoted(&sheet.text_of(row)), row.number));
        let cause = format!(
            "these rows are hidden, but were used: {}",
            some_of(&Vec::from_iter(named), MAX_NAMED)
        );
        let help = "to leave them out, add hidden_rows = false; to keep them, hidden_rows = true";
        self.report(Diagnostic::warning("hidden-rows", cause).advise(help).at(&first.location));
    }

    /// Picks the first candidate, and reports any others that give another result and all that it
    /// leaves out. `is_same` tells whether two would make the same puzzles.
    pub fn choose<T>(
        &self,
        candidates: Vec<Candidate<T>>,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Option<T> {
        let is_outdated = |candidate: &Candidate<T>| candidate.standing == Standing::Outdated;
        let keeps_outdated =
            self.format() == SpecFormat::FIRST || candidates.iter().all(is_outdated);
        let mut distinct: Vec<Candidate<T>> = Vec::new();
        for candidate in candidates {
            let is_known = distinct.iter().any(|known| is_same(&known.content, &candidate.content));
            if !is_known && (keeps_outdated || !is_outdated(&candidate)) {
                distinct.push(candidate);
            }
        }
        self.record(&distinct);

        let first = distinct.first()?;
        if distinct.len() > 1 {
            let doubt = self.doubt(&distinct);
            if first.standing == Standing::New || self.format() > SpecFormat::FIRST {
                self.report(doubt);
                return None;
            }
            self.report_doubt(doubt, "the first was used");
        }
        for (omission, sentence) in sentences(&first.omissions, first.sheet.row_noun()) {
            if let Some(warning) = omission.warning(&sentence) {
                self.report(warning);
            }
        }
        distinct.into_iter().next().map(|first| first.content)
    }

    fn doubt<T>(&self, candidates: &[Candidate<T>]) -> Diagnostic {
        let sheet = &candidates[0].sheet;
        let name = match &sheet.name {
            Some(name) => format!("the sheet {} of {}", quoted(name), sheet.source.name),
            None => sheet.source.name.clone(),
        };
        let mut lines = Vec::new();
        for (number, candidate) in (1..).zip(candidates) {
            lines.push(format!("{number}. As {}", candidate.example(self.content, candidates)));
            lines.push(format!("   For this, add: {}", candidate.keys));
        }
        let cause = format!("{name} can be read in {} ways", candidates.len());
        Diagnostic::error("ambiguous-list", cause).with_lines(&lines).advise(
            "add the keys of the one that you mean after the file's name, with a comma between",
        )
    }

    /// Records a sheet's cells, which stand in for its reading until it has one.
    fn record_cells(&self, sheet: &Sheet) {
        if let Some(files) = self.file.reader.list_files.borrow_mut().as_mut() {
            files.push(ListFile {
                name: sheet.source.name.clone(),
                sheets: self.sheet_names.clone(),
                sheet: sheet.name.clone(),
                readings: vec![bare_reading(sheet)],
                lines: Vec::new(),
            });
        }
    }

    fn record<T>(&self, candidates: &[Candidate<T>]) {
        let mut files = self.file.reader.list_files.borrow_mut();
        let (Some(files), Some(first)) = (files.as_mut(), candidates.first()) else { return };
        let lines = first.lines(self.content);
        files.pop_if(|file| !file.is_read());
        // Several sections may read one list alike.
        if files.iter().all(|file| file.lines != lines) {
            files.push(ListFile {
                name: first.sheet.source.name.clone(),
                sheets: self.sheet_names.clone(),
                sheet: first.sheet.name.clone(),
                readings: candidates.iter().map(Candidate::summary).collect(),
                lines,
            });
        }
    }
}
