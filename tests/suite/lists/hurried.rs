//! Lists that were typed in a hurry, each in another way than the last.

use puzzlebook::{Assets, Book};

use super::{Trial, written};
use crate::support::build_with;

const WORDS: [[&str; 5]; 2] = [
    ["because", "friend", "said", "Wednesday", "busy"],
    ["don't", "ice cream", "through", "answer", "island"],
];

/// Returns the ways to type a list after its name.
fn typings([a, b, c, d, e]: [&str; 5]) -> Vec<String> {
    let in_line = [
        format!("{a}, {b},  {c} , {d}, {e}"),
        format!("{a},{b},{c},{d},{e}"),
        format!("{a}; {b}; {c}; {d}; {e}"),
        format!("{a}, {b}, {c}; {d}, {e}"),
        format!("{a}   {b}   {c}   {d}   {e}"),
        format!("{a}, {b}, {c},\n{d}, {e}"),
        format!("{a}, {b}, {c}, {d}, and {e}."),
    ];
    let in_column = [
        format!("{a}\n{b}\n{c}\n{d}\n{e}"),
        format!("- {a}\n-{b}\n* {c}\n- {d}\n- {e}"),
        format!("1. {a}\n2) {b}\n3 {c}\n4- {d}\n5.{e}"),
    ];
    let after = |joint: &str, lists: &[String]| {
        Vec::from_iter(lists.iter().map(|list| format!("{joint}{list}")))
    };
    let beside = [": ", " - "].map(|joint| after(joint, &in_line));
    let under =
        ["\n", ":\n"].map(|joint| [after(joint, &in_line), after(joint, &in_column)].concat());
    [beside, under].concat().concat()
}

fn doubts(text: &str) -> String {
    let trial = Trial::words(2, "", text);
    let warnings = build_with(&trial.spec, &trial.assets).report.warnings;
    let doubts = warnings.iter().filter(|warning| warning.code() == "words-doubtful");
    doubts.map(|warning| warning.message()).collect()
}

#[test]
fn each_week_may_be_typed_in_its_own_way() {
    let names = ["Week 1", "wk 2"];
    let wanted = [0, 1].map(|index| format!("{}: {}", names[index], WORDS[index].join("/")));
    for (index, first) in typings(WORDS[0]).iter().enumerate() {
        for (other, second) in typings(WORDS[1]).iter().enumerate() {
            let gap = ["\n\n", "\n"][(index + other) % 2];
            let text = format!("{}{first}{gap}{}{second}\n", names[0], names[1]);
            assert_eq!(Trial::words(2, "", text.as_str()).lists(), wanted, "{text}");
        }
    }
}

#[test]
fn a_name_needs_neither_a_figure_nor_a_capital() {
    for [first, second] in [
        ["Week one", "Week two"],
        ["wk1", "wk2"],
        ["Week of May 4 - long i", "Week of 5/11"],
        ["Farm", "Sea"],
        ["farm", "sea"],
    ] {
        let text = format!("{first}\ncow, hen, pig\n\n{second}\ncod; eel; ray");
        let wanted = [format!("{first}: cow/hen/pig"), format!("{second}: cod/eel/ray")];
        assert_eq!(Trial::words(2, "", text).lists(), wanted);
    }
    let dated = Trial::words(
        2,
        "",
        "9/8 cow, hen, pig, ewe, goat\nSea -cod, eel, ray, crab, seal\n9/22 ant, bee, fly, moth, wasp",
    );
    assert_eq!(
        dated.lists(),
        ["9/8: cow/hen/pig/ewe/goat", "Sea: cod/eel/ray/crab/seal", "9/22: ant/bee/fly/moth/wasp"]
    );
    let in_columns = "List A\ncow\nhen\nList B\ncod\neel";
    assert_eq!(Trial::words(2, "", in_columns).lists(), ["List A: cow/hen", "List B: cod/eel"]);
}

#[test]
fn a_few_patterns_after_a_week_are_its_name() {
    let text = "Week 1: ai, ay, eigh\nrain\nday\neight\nplay\n\nWeek 2: cod, eel, ray";
    let wanted = ["Week 1: ai, ay, eigh: rain/day/eight/play", "Week 2: cod/eel/ray"];
    assert_eq!(Trial::words(2, "", text).lists(), wanted);
}

#[test]
fn names_that_come_round_each_week_are_groups() {
    let wanted = "Week 1 [Core]: at/in/on|Week 1 [Extra]: cart/pint/pond|\
                  Week 2 [Core]: it/up/as|Week 2 [Extra]: mitt/cups/past";
    for text in [
        "Week 1\n\nCore\nat\nin\non\n\nExtra\ncart\npint\npond\n\nWeek 2\nCore\nit\nup\nas\n\nExtra\nmitt\ncups\npast",
        "Week 1\nCore: at, in, on\nExtra:\ncart\npint\npond\nWeek 2\ncore - it, up, as\nExtra: mitt; cups; past",
    ] {
        let lists = Trial::words(2, "", text).lists().join("|");
        assert_eq!(lists.to_lowercase(), wanted.to_lowercase(), "{text}");
    }
}

#[test]
fn the_only_list_of_a_letter_is_found() {
    for text in [
        "Dear parents,\nThis week's words are:\ncow, hen, pig, ewe, goat\nThank you",
        "The words for this week: cow, hen, pig, ewe and goat.\nPlease look, say, cover, write and check. The test is on Friday.",
        "Here are the words.\n\ncow\nhen\npig\newe\ngoat\n\nKind regards,\nThe school",
    ] {
        assert_eq!(Trial::words(2, "", text).lists(), ["cow/hen/pig/ewe/goat"], "{text}");
    }
}

#[test]
fn loose_marks_go_and_those_of_the_words_stay() {
    for text in [
        "1 cow\n2 hen\n3 pig\n4 ewe",
        "-cow\n-hen\n-pig\n-ewe",
        "o\tcow\no\then\no\tpig\no\tewe",
        "cow ______\nhen ______\npig ______\newe ______",
        "cow, hen, pig, and ewe.",
    ] {
        assert_eq!(Trial::words(2, "", text).lists(), ["cow/hen/pig/ewe"], "{text}");
    }
    for words in
        ["1 John/2 John/3 John/Jude", "1 Kings/2 Kings/1 Samuel/2 Samuel", "-ful/-less/-able"]
    {
        assert_eq!(Trial::words(2, "", words.replace('/', "\n")).lists(), [words]);
    }
    let gifts = "- 1 partridge\n- 2 doves\n- 3 hens\n- 4 birds";
    assert_eq!(Trial::words(2, "", gifts).lists(), ["1 partridge/2 doves/3 hens/4 birds"]);
    assert_eq!(Trial::words(2, "", "Ave., Rd., St.").lists(), ["Ave./Rd./St."]);
}

#[test]
fn format_1_keeps_what_may_have_been_meant() {
    let counted = "1 partridge\n2 doves\n3 hens\n4 birds";
    assert_eq!(Trial::words(1, "", counted).lists(), [counted.replace('\n', "/")]);
    assert_eq!(Trial::words(1, "", "cow, hen, pig.").lists(), ["cow/hen/pig."]);
    let readings = Trial::words(1, "", "Farm\ncow, hen, pig\n\nSea\ncod, eel, ray").readings();
    assert_eq!(readings[0].lists.len(), 1);
}

#[test]
fn clues_stay_clues_among_weeks() {
    let text = "Week 1\nbig: large, huge, vast\nsmall: tiny, wee, slight\n\nWeek 2\ncold: icy, cool, raw\nwet: damp, moist, soggy";
    let wanted = "Week 1: big=large, huge, vast/small=tiny, wee, slight";
    assert_eq!(written(&Trial::words(2, "", text).readings()[0])[0], wanted);
    for text in ["- **cow:** It moos\n- **hen:** It clucks", "cow → It moos\nhen → It clucks"] {
        assert_eq!(Trial::words(2, "", text).lists(), ["cow=It moos/hen=It clucks"]);
    }
}

#[test]
fn a_title_with_commas_is_not_split_unasked() {
    for title in ["Row, Row, Row Your Boat", "Planes, Trains and Automobiles"] {
        let text = format!("Humpty Dumpty\n{title}\nJack and Jill\nSnow White");
        let readings = Trial::words(2, "", text.as_str()).readings();
        let whole = [text.replace('\n', "/")];
        assert!(readings.len() > 1 && readings.iter().any(|one| written(one) == whole), "{title}");
        assert_eq!(Trial::words(2, "separator = \"none\"", text).lists(), whole);
    }
}

#[test]
fn a_title_or_two_words_in_the_place_of_a_word_are_questioned() {
    for (odd, text) in [
        ("HALLOWEEN", "HALLOWEEN\nghost\nwitch\nspider"),
        ("Ends in tion", "Ends in tion\naction\nnation\nmotion"),
        ("Opposites", "Opposites\nhot - very cold\nearly - late\nempty - full"),
        ("test Friday!", "cow\nhen\npig\ntest Friday!"),
        ("Jr.", "Bing Crosby, Sammy Davis, Jr., Perry Como"),
        ("goat and horse", "cow, pig, sheep, goat and horse"),
    ] {
        assert!(doubts(text).ends_with(&format!(": \"{odd}\"")), "{text}");
    }
    for text in ["NASA\nrocket\nmoon\norbit", "peas\ncarrots\npie\nfish and chips"] {
        assert_eq!(doubts(text), "");
    }
}

#[test]
fn an_item_with_a_comma_may_be_one_phrase_among_lists_with_commas() {
    let text =
        "Bands\n1. Queen\n2. Earth, Wind & Fire\n3. Bee Gees\n\nGarden: roses, tulips, sweet peas";
    let wanted = ["Bands: Queen/Earth, Wind & Fire/Bee Gees", "Garden: roses/tulips/sweet peas"];
    assert_eq!(Trial::words(2, "", text).readings().len(), 2);
    assert_eq!(Trial::words(2, "separator = \"none\"", text).lists(), wanted);
}

#[test]
fn a_word_that_is_used_in_part_earns_a_warning_unless_that_is_plainly_meant() {
    let warnings = |word: &str| -> String {
        let trial = Trial::words(2, "", format!("brake\nbreak\n{word}"));
        let warnings = build_with(&trial.spec, &trial.assets).report.warnings;
        warnings.iter().map(|warning| warning.message()).collect()
    };
    assert!(warnings("here/hear").contains("before a slash"));
    for aside in ["beetle (too hard?)", "beetle (check spelling)", "beetle (tricky!)"] {
        assert!(warnings(aside).contains("in brackets stays out"), "{aside}");
    }
    for meant in ["grey (gray)", "swim (swam/swum)", "harvest (n. pl.)"] {
        assert_eq!(warnings(meant), "");
    }
}

#[test]
fn words_that_became_a_name_are_questioned() {
    let first = "Week 1: ant, bee, fly, moth, wasp, gnat\n\nWeek 2: cow hen pig ewe\n";
    assert!(doubts(&format!("{first}goat, duck")).contains("\"Week 2: cow hen pig ewe\""));
    assert_eq!(doubts(&format!("{first}cod, eel, ray, crab, seal, pike")), "");
}

#[test]
fn a_chatbot_may_change_its_style_from_list_to_list() {
    let text = "### 1. Cars\n- Edsel\n- Bel Air\n- Packard\n\n**2. Sock Hop**\n1. Twist\n2. Stroll\n3. Ponytail\n\n\
                3. Kitchen\nApron, Lard, Icebox\n\n**Toys**\n- **Slinky** – a spring\n- **Yo-Yo** – up, then down\n- **Jacks** – with a ball";
    let wanted = [
        "Cars: Edsel/Bel Air/Packard",
        "Sock Hop: Twist/Stroll/Ponytail",
        "Kitchen: Apron/Lard/Icebox",
        "Toys: Slinky/Yo-Yo/Jacks",
    ];
    let trial = Trial::words(2, "", text);
    assert_eq!(trial.lists(), wanted);
    let left_out =
        Vec::from_iter(trial.readings()[0].left_out.iter().map(|left| left.text.clone()));
    assert_eq!(left_out, ["a spring", "up, then down", "with a ball"]);
}

#[test]
fn a_pupil_with_a_loose_number_gets_a_sheet() {
    let assets =
        Assets::default().with_file("class", "1. Ada\n2. Ben\n3. Cy\n4. Di\nEve\n\n9 Flo\n10.Gus");
    let lists = Book::lists("", "format = 2\n[worksheet]\nroster = \"class\"", &assets);
    assert_eq!(written(&lists[0].readings[0]), ["Ada/Ben/Cy/Di/Eve/Flo/Gus"]);
}

#[test]
fn a_few_more_words_join_their_week_and_a_plain_name_heads_a_column() {
    let weeks =
        "Week 1\ncow, hen, pig\nbonus: ewe, goat\n\nWeek 2\ncod, eel, ray\nChallenge words - crab";
    assert_eq!(
        Trial::words(2, "", weeks).lists(),
        ["Week 1: cow/hen/pig/ewe/goat", "Week 2: cod/eel/ray/crab"]
    );
    let notes = "Farm: cow, hen, pig\n\nsmall bugs\nant\nbee\nmoth";
    assert_eq!(
        Trial::words(2, "", notes).lists(),
        ["Farm: cow/hen/pig", "small bugs: ant/bee/moth"]
    );
}

#[test]
fn last_words_with_a_stray_comma_are_no_signature() {
    for (format, last) in
        [(1, "ewe,\ngoat"), (1, "Ewe,\ngoat"), (2, "ewe,\ngoat"), (2, "Ewe, ram,\ngoat")]
    {
        let readings =
            Trial::words(format, "", format!("cow\nhen\npig\nduck\n\n{last}")).readings();
        let wanted = format!("cow/hen/pig/duck/{}", last.replace(", ", "/").replace(",\n", "/"));
        assert_eq!(written(&readings[0]), [wanted]);
    }
}

#[test]
fn numbers_in_a_column_of_their_own_may_have_a_heading_or_run_out() {
    for text in [
        "Words\n1.\tcow\n2.\then\n3.\tpig\n4.\tewe\n5.\tram",
        "Word\n1,cow\n2,hen\n3,pig\n4,ewe\n5,ram",
        "1.\tcow\n2.\then\npig\n4.\tewe\n5.\tram",
        "Words\n1.\tcow\n2.\then\n3.\tpig\n4.\tewe\nram",
    ] {
        for format in [1, 2] {
            assert_eq!(Trial::words(format, "", text).lists(), ["cow/hen/pig/ewe/ram"], "{text}");
        }
    }
}

#[test]
fn some_words_may_lack_their_clues() {
    let wanted = "SAW=Has teeth, but never eats/VICE/DRILL=Makes round holes/AWL/RASP=Shapes wood";
    for joint in ["\t", ", ", "; "] {
        let text = wanted.replace('/', "\n").replace('=', joint);
        assert_eq!(Trial::words(2, "", text).lists(), [wanted], "{joint}");
    }
}

#[test]
fn each_reading_of_some_sayings_is_what_its_keys_choose() {
    let text = "Old songs\n• Moon River\n• Que Sera, Sera\n• Danny Boy\n• Downtown - a hit\n\n\
                Her sayings\n- Oh my days\n- Were you born in a barn?\n- Chin up\n\nBaking:\n1. Scones\n2. Trifle";
    for text in [text, &text.replace("Chin up", "Well, I never!")] {
        for reading in Trial::words(2, "", text).readings() {
            let lists = written(&reading);
            assert!(lists[0].ends_with("/Downtown") && lists[1].contains("barn?"), "{lists:?}");
            assert_eq!(Trial::words(2, &reading.keys, text).lists(), lists, "{}", reading.keys);
        }
    }
}

#[test]
fn the_keys_that_the_web_app_adds_keep_a_reading_as_it_was() {
    for text in [
        "can you do these for thursday\nsaid, was, they, come, some, were\nthanks!!",
        "Rhymes:\nBaa, Baa, Black Sheep\nHumpty Dumpty\nJack and Jill\n\nTales:\nSnow White\nPuss in Boots",
    ] {
        for reading in Trial::words(2, "", text).readings() {
            assert_eq!(Trial::words(2, &reading.keys, text).lists(), written(&reading));
        }
    }
}

#[test]
fn a_skipped_heading_is_not_replaced_by_the_first_word_under_it() {
    for mark in ["", "- ", "•\t"] {
        let text = format!("Farm\n{mark}cow\n{mark}hen\n\nSea\n{mark}eel\n{mark}cod");
        let read = |rows| {
            Trial::words(2, &format!("layout = \"headings\", skip_rows = {rows}"), &text[..])
                .lists()
        };
        assert!(read("5").concat().ends_with("cow/hen/eel/cod"), "{text}");
        assert_eq!(read("[1, 5]"), ["cow/hen/eel/cod"], "{text}");
    }
}

#[test]
fn a_glossary_may_come_in_an_email_or_have_a_sentence_too_many() {
    let clues = "Gravity: the force that pulls things towards the\nEarth\nGear: a wheel with teeth\nLever: a bar";
    let wanted =
        "Gravity=the force that pulls things towards the Earth/Gear=a wheel with teeth/Lever=a bar";
    let mail = format!(
        "From: the office\nSent: Tuesday, March 8\nSubject: forces\n\n{clues}\n\nPS: can I borrow your globe?"
    );
    assert_eq!(Trial::words(2, "", mail).lists(), [wanted]);
    assert!(
        doubts(&format!("{clues}\nHere are the words I used - they help")).contains("Here are")
    );

    let plants = "Plants\n1. Leaf - It is green.\n2. Root - It holds on.\nIt also takes in water.\n3. Bud - It opens.\n4. Stem - It stands.";
    let wanted = "Leaf=It is green./Root=It holds on./Bud=It opens./Stem=It stands.";
    assert_eq!(Trial::words(2, "", plants).lists(), [wanted]);
}

#[test]
fn a_skipped_entry_takes_its_whole_clue_with_it_and_leaves_the_rest() {
    for text in [
        "1. Saga - a long story about heroes, told by the fire\n2. Danelaw - the part of England that was ruled after\nthe treaty\n3. Jarl - a lord\n4. Thor - a god",
        "•\tSaga – a long story about heroes, told by the fire\n•\tDanelaw – a part\n•\tJarl – a lord\n•\tThor – a god",
    ] {
        let before = &Trial::words(2, "", text).readings()[0];
        let keys = &before.keys;
        let after = &Trial::words(2, &format!("{keys}, skip_rows = 2"), text).readings()[0];
        assert_eq!(after.rows[1].cells, before.rows[1].cells, "it is still shown whole");
        assert_eq!(
            Trial::words(2, &format!("{keys}, skip_rows = 2"), text).lists(),
            ["Saga=a long story about heroes, told by the fire/Jarl=a lord/Thor=a god"]
        );
    }
}

#[test]
fn titles_and_sayings_stay_whole_among_named_lists() {
    let text = "Family:\nAda, Ben, Cy, Di, Eve\n\nFilms:\n1. Jaws\n2. 2001: A Space Odyssey\n3. Rocky\n\nSayings:\n“Chin up”\n“Well, I never”";
    let wanted = [
        "Family: Ada/Ben/Cy/Di/Eve",
        "Films: Jaws/2001: A Space Odyssey/Rocky",
        "Sayings: “Chin up”/“Well, I never”",
    ];
    let readings = Trial::words(2, "", text).readings();
    assert!(
        readings.iter().any(|reading| written(reading) == wanted),
        "{:?}",
        Vec::from_iter(readings.iter().map(written))
    );
    let songs = "- Moon River\n- Waterloo\n- Hello, Dolly!\n- Que Sera, Sera\n- Bye Bye, Love";
    for reading in Trial::words(2, "", songs).readings() {
        assert!(written(&reading)[0].starts_with("Moon River/Waterloo/Hello"));
    }
}

#[test]
fn a_list_of_items_stays_one_list_across_a_gap() {
    let counted = "1 Cow\n2 Hen\n3 Pig\n4 Ewe\n5 Ram";
    assert_eq!(Trial::words(2, "skip_rows = 3", counted).lists(), ["Cow/Hen/Ewe/Ram"]);
    let named = "Farm\n1. cow\n2. hen\n3. pig\n\nSea\n4. eel\n5. cod\n6. ray";
    assert_eq!(
        Trial::words(2, "skip_rows = 4", named).lists(),
        ["Farm: cow/hen", "Sea: eel/cod/ray"]
    );
    assert_eq!(
        Trial::words(2, "skip_rows = 7", named).lists(),
        ["Farm: cow/hen/pig", "Sea: cod/ray"]
    );
    let spaced = "- Cow\n- Hen\n- Pig\n\n- Ewe\n- Ram\n- Goat";
    assert_eq!(Trial::words(2, "", spaced).lists(), ["Cow/Hen/Pig/Ewe/Ram/Goat"]);
}
