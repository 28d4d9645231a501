//! Trails on which every cell of the route keeps a rule, and no other cell does.

use crate::puzzles::words::{Blocklist, Prefix, sound};
use crate::random::{Digest, Stream};
use crate::sorting::Sort;

/// Each letter, and then those that beginners take for it.
const LOOK_ALIKES: &str = "aodeq bdphq ceoa dbpqa ecao ftlj gqpjy hnbk iljt jigy khxr lijt mnwh nmuhr \
    oace pqbdg qpgdb rnvf szce tflj unvy vwuy wvmu xkyz yvgj zsx AVHR BDPRE CGOQ DOBP EFBL FEPT \
    GCOQ HNKA ILTJ JLIU KXRH LITJ MNWH NMZH OQCD PRBF QOGC RPBK SZCG TILF UVJO VWUY WMVN XKYZ YVXT ZNS";
/// Numbers run to this many times their step.
const MULTIPLES: i64 = 12;
/// A small child's numbers run at least to this many times their step.
const MIN_MULTIPLES: i64 = 2;
/// Groups of letters that children learn together. Those like the right one make the wrong ones.
const LETTER_GROUPS: &str = "sh ch th wh ph ck ng nk qu ai ay ee ea oa oo ow ou oi oy ar or er ir ur \
    aw au ew ie ue ei eu st sp sl sn sw bl br cl cr fl fr gr pl tr dr igh ear air ure tch dge sch";
const MAX_WRONG_GROUPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Letter(char),
    /// Two or three letters, such as "sh". A zero fills the third place.
    Letters([u8; 3]),
    Even,
    Odd,
    MultiplesOf(i64),
}

/// The texts that a rule's tokens are picked from.
pub struct Choices {
    right: Vec<String>,
    wrong: Vec<String>,
}

impl Choices {
    pub fn pick(&self, is_right: bool, stream: &mut Stream) -> String {
        stream.pick(if is_right { &self.right } else { &self.wrong }).clone()
    }
}

/// Returns whether these tokens can complete `prefix` to a blocked word. A word made only of the
/// first token, which the teacher chose, does not count. `has_others` says whether `prefix` holds
/// any other.
fn can_offend(blocklist: &Blocklist, tokens: &[String], prefix: Prefix, has_others: bool) -> bool {
    if has_others && blocklist.is_word(prefix) {
        return true;
    }
    for token in tokens {
        // A word may begin at any letter of its first token.
        let starts = if prefix == Prefix::EMPTY { token.len() } else { 1 };
        for start in 0..starts {
            if let Some(longer) = blocklist.after(prefix, &sound(&token[start..]))
                && can_offend(blocklist, tokens, longer, has_others || *token != tokens[0])
            {
                return true;
            }
        }
    }
    false
}

/// The wrong tokens are those of the `others` with which no blocked word can be made.
fn letter_choices(right: String, others: Vec<String>, blocklist: &Blocklist) -> Choices {
    let mut tokens = vec![right];
    for other in others {
        tokens.push(other);
        if can_offend(blocklist, &tokens, Prefix::EMPTY, false) {
            tokens.pop();
        }
    }
    let wrong = tokens.split_off(1);
    Choices { right: tokens, wrong }
}

/// The wrong groups are the right one backwards, and those that are most like it.
fn group_choices(right: String, blocklist: &Blocklist) -> Choices {
    let small = right.to_lowercase();
    let mut others = Vec::from_iter(LETTER_GROUPS.split(' ').map(str::to_owned));
    others.insert(0, small.chars().rev().collect());
    // A group that holds the right one, as "tch" holds "ch", could be taken for right.
    others.retain(|other| !other.contains(&small));
    others.order_by_key(|other| {
        (!other.contains(|letter| small.contains(letter)), other.len() != small.len())
    });
    if right == right.to_uppercase() {
        others.iter_mut().for_each(|other| other.make_ascii_uppercase());
    }
    let mut choices = letter_choices(right, others, blocklist);
    choices.wrong.truncate(MAX_WRONG_GROUPS);
    choices
}

/// The right numbers are those that leave `remainder` when divided by `step`.
fn number_choices(step: i64, remainder: i64, max_number: Option<i64>) -> Choices {
    let mut choices = Choices { right: Vec::new(), wrong: Vec::new() };
    let last = max_number.unwrap_or(i64::MAX).clamp(MIN_MULTIPLES * step, MULTIPLES * step);
    for number in 1..=last {
        if number % step == remainder {
            choices.right.push(number.to_string());
        } else {
            choices.wrong.push(number.to_string());
        }
    }
    choices
}

fn look_alikes(letter: char) -> Option<&'static str> {
    LOOK_ALIKES.split(' ').find_map(|group| group.strip_prefix(letter))
}

impl Rule {
    /// Returns the rule for one, two or three letters from a to z.
    pub fn of_letters(text: &str) -> Option<Self> {
        if !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        match *text.as_bytes() {
            [letter] => Some(Self::Letter(letter.into())),
            [first, second] => Some(Self::Letters([first, second, 0])),
            [first, second, third] => Some(Self::Letters([first, second, third])),
            _ => None,
        }
    }

    /// Returns the letters to follow, which are none if the rule is of numbers.
    pub fn letters(self) -> String {
        match self {
            Self::Letter(letter) => letter.into(),
            Self::Letters(bytes) => {
                bytes.into_iter().filter(|&byte| byte > 0).map(char::from).collect()
            }
            _ => String::new(),
        }
    }

    pub fn choices(self, blocklist: &Blocklist, max_number: Option<i64>) -> Choices {
        match self {
            Self::Letter(letter) => {
                let others = look_alikes(letter).unwrap_or_default().chars().map(String::from);
                letter_choices(self.letters(), others.collect(), blocklist)
            }
            Self::Letters(_) => group_choices(self.letters(), blocklist),
            Self::Even => number_choices(2, 0, max_number),
            Self::Odd => number_choices(2, 1, max_number),
            Self::MultiplesOf(step) => number_choices(step, 0, max_number),
        }
    }

    pub fn salt(self, digest: Digest) -> Digest {
        let digest = digest.with_text("follow");
        match self {
            Self::Letter(_) | Self::Letters(_) => digest.with_text(&self.letters()),
            Self::Even => digest.with(0),
            Self::Odd => digest.with(1),
            Self::MultiplesOf(step) => digest.with(step as u64),
        }
    }
}
