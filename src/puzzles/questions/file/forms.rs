//! Works out whether a column of answers holds their texts, or the letters or numbers of options.

use super::key::{Form, without_letter};
use super::layout::Layout;
use crate::read::list::{Meaning, Role, Standing, without_remark};
use crate::read::sheet::most;

/// So many rows are enough to tell.
const SAMPLE_ROWS: usize = 600;

/// The keys of the rows that have options, each with those options.
struct Keys(Vec<(String, Vec<String>)>);

impl Keys {
    fn of(layout: &Layout<'_>) -> Self {
        let answer = Role::Answer.column(&layout.roles);
        let choices = layout.choices(Role::Option);
        let mut keys = Vec::new();
        for row in layout.body().iter().take(SAMPLE_ROWS) {
            let options = choices.of(row);
            if !row.cell(answer).is_empty() && options.iter().any(|option| !option.is_empty()) {
                keys.push((row.cell(answer).to_owned(), options));
            }
        }
        Self(keys)
    }

    fn count_resolved(&self, form: Form) -> usize {
        self.0.iter().filter(|(key, options)| form.resolve(key, options).is_some()).count()
    }

    fn mostly_resolve(&self, form: Form) -> bool {
        2 * self.count_resolved(form) > self.0.len()
    }

    /// Whether the options themselves look like keys of a form, as the answers to sums do.
    fn have_options_like(&self, form: Form) -> bool {
        most(&self.0, |(_, options)| options.iter().any(|option| form.could_be(option)))
    }

    /// Returns the form in which they name options by their places, if there is one.
    fn by_place(&self) -> Option<Form> {
        let is_from_zero = self.0.iter().any(|(key, _)| key == "0");
        let number = if is_from_zero { Form::Index } else { Form::Number };
        let fits = |&form: &Form| {
            let needs_all = self.have_options_like(form);
            let is_stray = |(key, options): &(String, Vec<String>)| {
                form.could_be(key) && form.resolve(key, options).is_none()
            };
            self.mostly_resolve(form) && !(needs_all && self.0.iter().any(is_stray))
        };
        [Form::Letter, number].into_iter().find(fits)
    }
}

/// Whether the column of answers names one of each row's options.
pub fn has_key(layout: &Layout<'_>) -> bool {
    let keys = Keys::of(layout);
    keys.by_place().is_some() || keys.mostly_resolve(Form::Text)
}

/// Whether what looks like a key may as well be one more answer.
pub fn may_be_chance(layout: &Layout<'_>) -> bool {
    let keys = Keys::of(layout);
    let is_exact = |(key, options): &(String, Vec<String>)| options.contains(key);
    !most(&keys.0, is_exact) && keys.by_place().is_none_or(|form| keys.have_options_like(form))
}

/// Whether most of the answers are among their rows' options.
pub fn has_answers_among_options(layout: &Layout<'_>) -> bool {
    let keys = Keys::of(layout);
    let is_exact = |(key, options): &(String, Vec<String>)| {
        options.iter().any(|option| without_letter(option) == without_letter(key))
    };
    // Beside the answer "Paris", "paris" may be meant as a wrong one.
    most(&keys.0, is_exact) || (follows_options(layout) && keys.mostly_resolve(Form::Text))
}

fn follows_options(layout: &Layout<'_>) -> bool {
    Role::Answer.column(&layout.roles) > Role::Option.column(&layout.roles)
}

/// Returns the layout in each form that is plausible.
pub fn plausible<'a>(layout: &Layout<'a>) -> Vec<Layout<'a>> {
    let keys = Keys::of(layout);
    let in_form = |form| Layout { form, ..layout.clone() };
    let headings = || layout.header().into_iter().flat_map(|row| row.filled());
    let is_from_program = headings().any(|cell| Meaning::QuizProgram.fits(without_remark(cell)));
    if is_from_program && keys.mostly_resolve(Form::Number) {
        return vec![in_form(Form::Number)];
    }
    let Some(by_place) = keys.by_place() else { return vec![in_form(Form::Text)] };
    if keys.count_resolved(Form::Text) == keys.0.len() {
        vec![Layout { standing: Standing::New, ..in_form(Form::Text) }, in_form(by_place)]
    } else if keys.have_options_like(by_place) && !follows_options(layout) {
        vec![in_form(Form::Text), in_form(by_place)]
    } else {
        vec![in_form(by_place)]
    }
}
