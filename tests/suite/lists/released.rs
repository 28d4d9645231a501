//! Untidy lists that the second release read rightly. Another reading would give other puzzles.

use super::{Trial, written};

#[track_caller]
fn assert_read(formats: &[u32], text: &str, wanted: &str) {
    for &format in formats {
        let readings = Trial::words(format, "", text).readings();
        assert_eq!(written(&readings[0]).join(" | "), wanted, "format {format}:\n{text}");
    }
}

#[test]
fn an_empty_line_makes_no_remark_of_the_entries_beyond_it() {
    let wanted = "cow=It moos./hen=Lays eggs/pig=Likes mud/ewe=A sheep/goat=It eats all.";
    for joint in [" - ", " = ", " – ", ", "] {
        let lines = Vec::from_iter(wanted.split('/').map(|entry| entry.replace('=', joint)));
        for gap in [2, lines.len() - 1] {
            let text = format!("{}\n\n{}", lines[..gap].join("\n"), lines[gap..].join("\n"));
            assert_read(&[1, 2], &text, wanted);
            assert_read(&[1, 2], &format!("Our words:\n{text}"), wanted);
        }
    }
    for text in [
        "Moon River\nHound Dog\nLa Bamba\n\nGreat Balls of Fire",
        "Thank you.\nGood night\nSee you soon\n\nWhere is the station?\nGood morning",
        "die Kuh, der Esel\ndie Maus, das Huhn\ndie Gans, der Hahn\n\nder Hund, das Pferd",
    ] {
        let wanted = text.replace("\n\n", "/").replace('\n', "/").replace(", ", "/");
        assert_read(&[1, 2], text, &wanted);
    }
}

#[test]
fn a_greeting_is_told_from_the_entries_although_it_has_their_marks() {
    let glossary = "Cow - It moos\nHen - Lays eggs\nPig - Likes mud";
    let wanted = "Cow=It moos/Hen=Lays eggs/Pig=Likes mud";
    let reply = format!("Sure - here they are:\n\n{glossary}\n\nEnjoy - and good luck!");
    assert_read(&[2], &reply, wanted);
    let note = format!("{}\n\nThanks - have a good week.", glossary.to_lowercase());
    assert_read(&[2], &note, &wanted.to_lowercase());
    let towns = "Oslo, Rome, Lima\nBern, Riga, Doha\nBaku, Kyiv, Suva\n\nThank you, the school";
    assert_read(&[2], towns, "Oslo/Rome/Lima/Bern/Riga/Doha/Baku/Kyiv/Suva");
}

#[test]
fn an_entry_with_a_clue_may_lack_its_number_or_bullet() {
    for text in [
        "1. cow: It moos\nhen: Lays eggs\n3. pig: Likes mud\n4. ewe: A sheep",
        "cow: It moos\nb) hen: Lays eggs\nc) pig: Likes mud\nd) ewe: A sheep",
        "• cow – It moos\n• hen – Lays eggs\npig – Likes mud\n• ewe – A sheep",
        "- cow = It moos\n- hen = Lays eggs\n- pig = Likes mud\newe = A sheep",
    ] {
        assert_read(&[1, 2], text, "cow=It moos/hen=Lays eggs/pig=Likes mud/ewe=A sheep");
    }
    assert_read(&[1, 2], "1. cow\n2. hen\n\npig\n4. ewe", "cow/hen/pig/ewe");
}

#[test]
fn columns_may_have_letters_for_names_and_phrases_for_words() {
    assert_read(
        &[1, 2],
        "List A,List B\ncow,eel\nhen,cod\npig,",
        "List A: cow/hen/pig | List B: eel/cod",
    );
    assert_read(
        &[1, 2],
        "Week 1;Week 2\nThank you.;How are you?\nGood night;Well done!",
        "Week 1: Thank you./Good night | Week 2: How are you?/Well done!",
    );
    assert_read(
        &[1, 2],
        "Food\tPets\nfish and chips\tcat\nbread and jam\tguinea pig",
        "Food: fish and chips/bread and jam | Pets: cat/guinea pig",
    );
}

#[test]
fn a_word_that_could_be_a_heading_stays_among_its_like() {
    assert_read(&[1, 2], "1. cow\n2. Year 3\n3. hen\n4. pig", "cow/Year 3/hen/pig");
    assert_read(
        &[1, 2],
        "COW, HEN, PIG, meaning\nEWE, RAM, GOAT, DUCK",
        "COW/HEN/PIG/meaning/EWE/RAM/GOAT/DUCK",
    );
    assert_read(
        &[1, 2],
        "week\tSeven days\nyear\tTwelve long months\nday\tFrom dawn to dusk",
        "week=Seven days/year=Twelve long months/day=From dawn to dusk",
    );
}

#[test]
fn a_clue_may_be_a_few_synonyms_or_name_a_week() {
    let text =
        "Big - large, huge, vast, great, tall\nCow - It gives us milk\nHen - It lays the eggs\npig";
    assert_read(
        &[1, 2],
        text,
        "Big=large, huge, vast, great, tall/Cow=It gives us milk/Hen=It lays the eggs/pig",
    );
    let wanted = "cow=It moos/hen=Seen in Week 1/ewe=soft, white, woolly";
    for (number, joint) in [("1. ", "\t"), ("", " | ")] {
        let line = |entry: &str| format!("{number}{}\n\n", entry.replace('=', joint));
        assert_read(&[1, 2], &String::from_iter(wanted.split('/').map(line)), wanted);
    }
}

#[test]
fn format_1_keeps_a_line_that_may_have_been_a_word() {
    let long =
        "cow - a large animal that stands in a field and says\nmoo\nhen - a bird\npig - pink";
    assert_read(
        &[1],
        long,
        "cow=a large animal that stands in a field and says/moo/hen=a bird/pig=pink",
    );
    assert_read(
        &[2],
        long,
        "cow=a large animal that stands in a field and says moo/hen=a bird/pig=pink",
    );
    assert_read(
        &[1],
        "lesson, title\nauthor, page\ncover, index",
        "lesson/title/author/page/cover/index",
    );
    assert_read(&[1], "- cow\n- hen\nLondon\n- pig", "cow/hen/London/pig");
    assert_read(
        &[1],
        "plot, hero, scene\nchapter one\npreface",
        "plot/hero/scene/chapter one/preface",
    );
    assert_read(
        &[1],
        "long a,short e\ncake,Ben\ngate,Peru",
        "long a: cake/gate | short e: Ben/Peru",
    );
}
