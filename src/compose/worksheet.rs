//! What only worksheets have: a head with fields, trails and answer boxes.

use super::Scene;
use super::canvas::Canvas;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Item, Text};
use crate::geometry::{Affine, Rect, cut_top, length, scale_of, tiles};
use crate::maze::Exercise;
use crate::plan::{Frames, Job, LEAST_TYPE, field_rows};
use crate::text::Align;

impl Scene<'_> {
    pub(super) fn sheet_head(&self, canvas: &mut Canvas<'_>, frames: &Frames, set: usize) {
        let Some(sheet) = &canvas.spec.worksheet else { return };
        let (pupil, unit) = (self.plan.sets[set].pupil.as_ref(), frames.type_unit.max(0.62));
        let own =
            |text: &str| pupil.map_or_else(|| text.to_owned(), |pupil| pupil.personalise(text));
        let place = std::mem::replace(&mut canvas.place, &sheet.place);
        let mut head = frames.head;
        let mut top = cut_top(&mut head, 34.0 * unit);
        if pupil.is_some() {
            let code =
                canvas.text(&self.codes[set], canvas.body(11.0 * unit).aligned(Align::Right), top);
            top.x1 = code.x0 - 12.0 * unit;
        }
        let heading = sheet.heading.as_deref().or(self.spec.title.as_deref());
        let heading = heading.map_or_else(|| self.spec.words.get("heading").to_owned(), own);
        canvas.text(&heading, canvas.heading(24.0 * unit).aligned(Align::Start), top);
        for row in field_rows(sheet.fields.len()) {
            let line = cut_top(&mut head, 32.0 * unit);
            // A name needs twice the room of a date.
            let weight =
                |field: usize| if field == sheet.name_field.unwrap_or(0) { 2.0 } else { 1.0 };
            let gap = 14.0 * unit;
            let (each, mut left) =
                ((line.width() + gap) / row.clone().map(weight).sum::<f64>(), line.x0);
            for field in row {
                let frame = Rect::new(left, line.y0, left + each * weight(field) - gap, line.y1);
                let style = canvas.body(12.0 * unit).aligned(Align::Left).dropped(1.0);
                let label = canvas.text(
                    &sheet.fields[field],
                    style,
                    Rect { x1: frame.x1 - 0.3 * frame.width(), ..frame },
                );
                let blank = Rect { x0: label.x1 + 5.0 * unit, y1: frame.y1 - 2.0 * unit, ..frame };
                canvas.rule(blank.x0, blank.x1, blank.y1, Colour::BLACK, 0.0);
                if let Some(pupil) = pupil.filter(|_| sheet.name_field == Some(field)) {
                    let style = canvas.heading(15.0 * unit).aligned(Align::Left).dropped(1.0);
                    canvas.text(
                        &pupil.name,
                        style,
                        Rect { x0: blank.x0 + 3.0, y1: blank.y1 - 1.0, ..blank },
                    );
                }
                left = frame.x1 + gap;
            }
        }
        cut_top(&mut head, 8.0 * unit);
        canvas.text(
            &own(&sheet.instructions),
            canvas.body(12.0 * unit).aligned(Align::Start).dropped(0.2),
            head,
        );
        canvas.place = place;
    }

    /// In a class set: whose answer this is, to which of their mazes, and their sheet's code.
    pub(super) fn answer_label(&self, job: &Job) -> Option<String> {
        let (set, words) = (&self.plan.sets[job.set], &self.spec.words);
        let name = &set.pupil.as_ref()?.name;
        let name =
            if name.is_empty() { words.numbered("sheet", job.set + 1) } else { name.clone() };
        let number = if set.jobs.len() > 1 { format!(" · {}", job.number) } else { String::new() };
        Some(format!("{name}{number} · {}", self.codes[job.set]))
    }
}

/// A trail's letters or numbers, as large as the tightest of their cells allows.
pub fn tokens(canvas: &mut Canvas<'_>, exercise: &Exercise, at: Affine, half_wall: f64) {
    let face = &canvas.spec.style.body;
    let lines: Vec<_> =
        exercise.tokens.iter().map(|(centre, text)| (at * *centre, face.line(text))).collect();
    let reach = |ink: Rect| length(ink.size().to_vec2()) / 2.0;
    let widest = lines.iter().filter_map(|(_, line)| line.ink).map(reach).fold(0.45, f64::max);
    let room = exercise.room * scale_of(at) - half_wall - 0.5;
    let most = room / widest;
    if most < LEAST_TYPE {
        let cause = format!("this maze's cells are too small for a trail in {LEAST_TYPE} pt type");
        let help = "use a smaller size, a larger page or fewer mazes to a page";
        return canvas.report(Diagnostic::error("trail-too-fine", cause).advise(help));
    }
    let size = (0.8 * most).max(most.min(11.0)).min(30.0);
    for (centre, line) in lines {
        let middle = line.ink.unwrap_or_default().center();
        let at = Affine::translate(centre.to_vec2())
            * Affine::scale(size)
            * Affine::translate(-middle.to_vec2());
        canvas.add(Item::Text(Text { line, at, colour: Colour::BLACK }));
    }
}

/// One box for each token of the answer, with the answer in them if `filled`.
pub fn answer_boxes(canvas: &mut Canvas<'_>, exercise: &Exercise, frame: Rect, filled: bool) {
    let (count, height) = (exercise.answer.len(), 0.8 * frame.height());
    let longest = exercise.answer.iter().map(|token| token.chars().count()).max().unwrap_or(1);
    let pitch = (height * (0.5 + 0.25 * longest as f64).max(1.1)).min(frame.width() / count as f64);
    let gap = 0.08 * pitch.min(height);
    let row = Rect::from_center_size(frame.center(), (pitch * count as f64 - gap, height));
    for (cell, token) in tiles(row, count, 1, gap).into_iter().zip(&exercise.answer) {
        canvas.outline(
            cell,
            0.1 * pitch.min(height),
            Colour::BLACK,
            if filled { 0.0 } else { 1.2 },
        );
        if filled {
            canvas.text(token, canvas.body(0.62 * height), cell.inflate(-1.0, -1.0));
        }
    }
}
