//! Word files as people have them.

use puzzlebook::{Assets, Role};

use super::{Trial, written};
use crate::support::{build_with, fingerprints, try_build};

#[track_caller]
fn read(text: &str) -> Vec<String> {
    let lists = Trial::words(2, "", text).readings();
    assert_eq!(lists.len(), 1, "{text}\n{:?}", Vec::from_iter(lists.iter().map(written)));
    written(&lists[0])
}

#[test]
fn every_usual_form_of_a_bare_list_gives_the_same_words() {
    for form in [
        "crab\nice cream\nT-shirt\nword",
        "Word\n\n crab \nice  cream\n\nT-shirt\nword\n",
        "1. crab\n2. ice cream\n3) T-shirt\n4. word",
        "• crab\n- ice cream\n* T-shirt\n•\tword",
        "crab, ice cream, T-shirt, word",
        "crab,ice cream,T-shirt,word\n",
        "crab, ice cream,\nT-shirt, word",
        "crab;\nice cream;\nT-shirt;\nword;",
        "1\tcrab\n2\tice cream\n3\tT-shirt\n4\tword",
        "Week 3 spellings\ncrab\nice cream\nT-shirt\nword",
        "At the beach:\ncrab\nice cream\nT-shirt\nword",
        "At the beach\n\ncrab\nice cream\nT-shirt\nword",
        "No.;WORDS;Seen\n1;crab;x\n2;ice cream;\n;;\n3;T-shirt;\n4;word;x",
    ] {
        assert_eq!(read(form), ["crab/ice cream/T-shirt/word"], "{form}");
    }
}

#[test]
fn every_usual_form_of_clues_gives_the_same() {
    for form in [
        "word,clue\ncow,\"It moos, and gives milk\"\nhen,She lays eggs",
        "word,clue\ncow,It moos, and gives milk\nhen,She lays eggs",
        "Farm quiz;\n\nDefinition;Term\nIt moos, and gives milk;cow\nShe lays eggs;hen",
        "cow\tIt moos, and gives milk\nhen\tShe lays eggs",
        "cow,It moos, and gives milk\nhen,She lays eggs",
        "cow: It moos, and gives milk\nhen - She lays eggs",
        "Wort;Hinweis\ncow;It moos, and gives milk\nWort;Hinweis\nhen;She lays eggs",
        "Front\tBack\ncow\tIt moos, and gives milk\nhen\tShe lays eggs",
        "#separator:Pipe\n#deck column:1\nFarm|cow|It moos, and gives milk\nFarm|hen|She lays eggs",
    ] {
        assert_eq!(read(form), ["cow=It moos, and gives milk/hen=She lays eggs"], "{form}");
    }
}

#[test]
fn every_layout_of_several_lists_gives_the_same() {
    for form in [
        "Farm,Sea\ncow,crab\nhen,eel\npig,seal\newe,",
        "My puzzles\nFarm\tSea\ncow\tcrab\nhen\teel\npig\tseal\newe\t",
        "No, Topic, Word\n1, Farm, cow\n2, Farm, hen\n3, Farm, pig\n4, Farm, ewe\n5, Sea, crab\n6, Sea, eel\n7, Sea, seal",
        "topic,word\nFarm,cow\nSea,crab\nfarm,hen\nSea,eel\nFarm,pig\nSea,seal\nFarm,ewe",
        "Theme;Word\nFarm;cow\n;hen\n;pig\n;ewe\nSea;crab\n;eel\n;seal",
        "Farm,cow,hen,pig,ewe\nSea,crab,eel,seal",
        "Farm:\ncow\nhen\npig\newe\nSea:\ncrab\neel\nseal",
        "Farm\ncow\nhen\npig\newe\n\nSea\ncrab\neel\nseal",
        "Title,Words\nFarm,\"cow, hen, pig, ewe\"\nSea,\"crab\neel\nseal\"",
    ] {
        assert_eq!(read(form), ["Farm: cow/hen/pig/ewe", "Sea: crab/eel/seal"], "{form}");
    }
}

#[test]
fn phrases_commas_and_numbers_do_not_change_a_layout() {
    let clues = "milk = It is white\nbread = It is baked\njam = Red, sweet and sticky";
    assert_eq!(read(clues), ["milk=It is white/bread=It is baked/jam=Red, sweet and sticky"]);
    assert_eq!(
        read("1,2\npiece of cake,crab\nbreak a leg,eel\nhot dog,"),
        ["1: piece of cake/break a leg/hot dog", "2: crab/eel"]
    );
}

#[test]
fn a_word_that_could_be_a_heading_stays_in_its_list() {
    let rows = "Week 1,word,work,world,worm\nWeek 2,answer,term,sword,two";
    assert_eq!(read(rows), ["Week 1: word/work/world/worm", "Week 2: answer/term/sword/two"]);
}

#[test]
fn a_doubt_is_a_warning_in_format_1_and_an_error_in_format_2() {
    let pairs = "cow,moos\nhen,clucks\npig,oinks";
    let old = Trial::words(1, "", pairs);
    assert_eq!(written(&old.readings()[0]), ["cow: hen/pig", "moos: clucks/oinks"]);
    let warnings = build_with(&old.spec, &old.assets).report.warnings;
    assert!(warnings.iter().any(|warning| warning.code() == "ambiguous-list"));

    let said = Trial::words(2, "", pairs).errors()[0].to_string();
    let keys = "layout = \"table\", header = false, columns = { word = 1, clue = 2 }";
    assert!(said.contains("\"cow\" (clue: \"moos\")") && said.contains(keys), "{said}");
    assert_eq!(Trial::words(2, keys, pairs).lists(), ["cow=moos/hen=clucks/pig=oinks"]);
}

#[test]
fn the_spec_can_state_every_part() {
    let french = "Notes;French;English\nm;chat;cat\nm;chien;dog";
    let term = "Week,Red,Blue,Green\n1,at,cart,carton\n,in,pint,pinto\n2,on,pond,ponder";
    let cases = [
        ("columns = { word = \"french\", clue = 3 }", french, "chat=cat/chien=dog"),
        ("separator = \"---\"", "cow---It moos\nhen---It clucks", "cow=It moos/hen=It clucks"),
        (
            "separator = \"space\", layout = \"table\"",
            "cow it moos\nhen it clucks",
            "cow=it moos/hen=it clucks",
        ),
        ("separator = \"none\"", "rain, rain\ngo away", "rain, rain/go away"),
        ("header = false", "word\nwork", "word/work"),
        ("header = true", "monday\nwork\nworm", "work/worm"),
        ("layout = \"rows\"", "red,rose,ruby\nblue,sky,sea", "red: rose/ruby|blue: sky/sea"),
        (
            "columns = { list = \"Week\", easier = \"Red\", normal = \"Blue\" }",
            term,
            "Week 1 [Red]: at/in|Week 1 [Blue]: cart/pint|Week 2 [Red]: on|Week 2 [Blue]: pond",
        ),
    ];
    for (keys, text, wanted) in cases {
        assert_eq!(Trial::words(2, keys, text).lists().join("|"), wanted, "{keys}");
    }
}

#[test]
fn a_part_that_the_file_lacks_is_refused_with_what_it_has() {
    let text = "Week,Word\n1,cow\n1,hen\n2,eel\n2,cod";
    for (keys, said) in [
        ("columns = { word = \"Spelling\" }", "\"Week\", \"Word\""),
        ("columns = { word = 3 }", "no column 3"),
        ("columns = { word = 2, clue = 2 }", "named twice"),
        ("lists = [\"Week 3\"]", "\"Week 1\", \"Week 2\""),
        ("sheet = 2", "has no sheets"),
    ] {
        let error = Trial::words(2, keys, text).errors()[0].to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn chosen_lists_are_the_only_ones_printed_and_each_has_its_note() {
    let text = "Week,Word,Fact\n1,cow,Cows sleep lying down.\n1,hen,\n2,eel,Eels are fish.\n2,cod,";
    let trial = Trial::new(2, "kind = \"wordsearch\"\nwords", "lists = \"week 2\"", text);
    let built = build_with(&trial.spec, &trial.assets);
    let page = built.text(Role::Book, 1);
    assert_eq!(built.report.puzzles.len(), 1);
    assert!(page.contains("Week 2") && page.contains("Eels are fish."), "{page}");
}

#[test]
fn a_note_changes_no_puzzle() {
    let made = |text: &str| {
        let spec = "[book]\nseed = 1\n[[section]]\nkind = \"wordsearch\"\nwords.file = \"a.csv\"";
        fingerprints(&build_with(spec, &Assets::default().with_file("a.csv", text)).report)
    };
    let plain = made("Week,Word\n1,cow\n1,hen\n1,pig");
    assert_eq!(made("Week,Word,Fact\n1,cow,Cows sleep lying down.\n1,hen,\n1,pig,"), plain);
}

#[test]
fn a_list_with_no_usable_word_says_why() {
    for (text, said) in
        [("a\nI", "fewer than two letters"), (&"long ".repeat(20)[..], "40 letters")]
    {
        let trial = Trial::new(2, "kind = \"wordsearch\"\nwords", "separator = \"none\"", text);
        let error = try_build(&trial.spec, &trial.assets).err().unwrap().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn scripts_that_a_kind_would_print_wrongly_are_refused() {
    let hebrew = "kind = \"crossword\"\nwords = [\"ספר\", \"מורה\"]";
    let greek = "kind = \"wordsearch\"\nletters = \"lower\"\nwords = [\"ήλιος\", \"νερό\"]";
    for (keys, said) in [(hebrew, "right to left"), (greek, "ς")] {
        let spec = format!("format = 2\n[[section]]\n{keys}");
        let error = try_build(&spec, &Assets::default()).err().unwrap();
        let is_it = |fault: &puzzlebook::Diagnostic| {
            fault.code() == "script" && fault.message().contains(said)
        };
        assert!(error.diagnostics().iter().any(is_it), "{error}");
    }
}

#[test]
fn a_spanish_year_that_would_lose_its_tilde_is_questioned() {
    let warns = |keys: &str| {
        let spec =
            format!("[[section]]\nkind = \"wordsearch\"\nwords = [\"el año\", \"mes\"]\n{keys}");
        let warnings = build_with(&spec, &Assets::default()).report.warnings;
        warnings.iter().any(|warning| warning.code() == "script")
    };
    assert!(warns("") && !warns("accents = \"keep\"") && !warns("[book]\nlanguage = \"es\""));
}

#[test]
fn a_clue_that_has_its_length_gets_no_second() {
    let trial = Trial::new(
        2,
        "kind = \"crossword\"\nwords",
        "",
        "toga,A long robe (4)\ngoat,It gives milk",
    );
    assert_eq!(
        build_with(&trial.spec, &trial.assets).text(Role::Book, 1).matches("(4)").count(),
        2
    );
}

#[test]
fn rows_that_the_spec_skips_are_shown_and_not_used() {
    let trial =
        Trial::words(2, "skip_rows = [3, 4]", "Pond\nfrog\nnewt\ntoad\n\nWood\nbadger\nfox\n");
    let all = Trial::words(2, "", "Pond\nfrog\n\nWood\nbadger\nfox\n");
    assert_eq!(written(&trial.readings()[0]), written(&all.readings()[0]));
    let reading = &trial.readings()[0];
    assert!(reading.rows.iter().any(|row| row.cells == ["newt"]));
    assert!(reading.left_out.iter().any(|row| row.text == "toad" && row.row == Some(4)));
}

#[test]
fn more_puzzles_than_lists_earn_a_warning() {
    let assets = Assets::default().with_file("a.csv", "Farm,Sea\ncow,crab\nhen,seal\npig,whale");
    let warnings = |count| {
        let words = "words = { file = \"a.csv\", layout = \"columns\" }";
        let spec = format!("[[section]]\nkind = \"wordsearch\"\ncount = {count}\n{words}");
        let warnings = crate::support::build_with(&spec, &assets).report.warnings;
        warnings.iter().filter(|warning| warning.code() == "lists-repeated").count()
    };
    assert_eq!([warnings(2), warnings(3)], [0, 1]);
}

#[test]
fn a_worksheet_says_when_a_few_words_are_left_over() {
    let words = "seed root stem leaf petal soil bud fruit water".replace(' ', "\n");
    let assets = Assets::default().with_file("a.txt", words);
    let warning = |count: usize, share: usize| {
        let spec = format!(
            "format = 2\n[worksheet]\n[[section]]\nkind = \"wordsearch\"\nwords.file = \"a.txt\"\n\
             count = {count}\nwords_per_puzzle = {share}"
        );
        let warnings = crate::support::build_with(&spec, &assets).report.warnings;
        let found = warnings.iter().find(|warning| warning.code() == "words-left-over");
        found.map(ToString::to_string)
    };
    let said = warning(2, 4).unwrap();
    assert!(said.contains("8 of the 9") && said.contains("words_per_puzzle = 5,"), "{said}");
    assert_eq!([warning(2, 5), warning(3, 3), warning(1, 4)], [None, None, None]);
}
