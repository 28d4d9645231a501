//! Lists that stand in a document, or in tables side by side.

use puzzlebook::{Assets, Book};

use super::{Trial, written};
use crate::support::build_with;

const TWO_LISTS: [&str; 2] = ["Farm: cow/hen/pig/ewe/goat", "Sea: crab/eel/seal/cod/ray"];

#[test]
fn the_words_around_a_list_are_left_out_and_named() {
    let items = |mark: &str, words: &str| -> String {
        words.split(' ').map(|word| format!("{mark}{word}\n")).collect()
    };
    let [farm, sea] = ["cow hen pig ewe goat", "crab eel seal cod ray"];
    let letter = format!(
        "Year 3\n\nPlease practise these at home.\n\nFarm\nTest: Friday 8th\n{}\nSea\nTest: Friday 15th\n{}\n\
         Thank you for your support,\nThe school",
        items("•\t", farm),
        items("•\t", sea)
    );
    let reply = format!(
        "Here are **two lists** for you:\n\n---\n\n### 🐄 **Farm**\n\n{}\n### 🦀 **Sea**\n\n{}\n\
         **Tips:**\n\n- Use a grid of 15 by 15\n- Keep the type at 16 pt\n\nWould you like more?",
        items("- ", farm),
        items("- ", sea)
    );
    let lines = "Our school\n\nFarm: cow, hen, pig, ewe and goat.\n\nSea:\ncrab – eel – seal – cod – ray\n\nNote: print 28";
    let paragraphs = "Our club\n\nFarm\ncow, hen, pig, ewe, goat\n\nSea\ncrab, eel, seal, cod, ray\n\nPrint 15 copies";
    let bare = format!(
        "Farm\n{}\nSea\n{}\n* a harder word\n\nThank you, the school",
        items("", farm),
        items("", sea)
    );
    for text in [&letter[..], &reply, lines, &bare, paragraphs] {
        let trial = Trial::words(2, "", text);
        assert_eq!(trial.lists(), TWO_LISTS, "{text}");
        let last_line = Some(text.lines().count());
        assert!(trial.readings()[0].left_out.iter().any(|left| left.row == last_line), "{text}");
    }
}

#[test]
fn a_table_is_found_among_its_titles_and_footnotes() {
    for text in [
        "What a fun unit! Here you are.\n\n| # | Clue | Answer |\n|---|---|---|\n| 1 | It moos | **cow** |\n\
         | 2 | It clucks | **hen** |\n| 3 | It oinks | **pig** |\n\n*Note: leave out any spaces.*",
        "Name: ____\tDate: ____\n\nKey terms\n1.\tcow – It moos\n2.\then- It clucks\n3.\tpig: It oinks\n\n(See page 44)",
        "cow: It moos\nhen: It clucks\npig: It oinks",
    ] {
        assert_eq!(
            Trial::words(2, "", text).lists(),
            ["cow=It moos/hen=It clucks/pig=It oinks"],
            "{text}"
        );
    }
}

#[test]
fn an_entry_without_its_bullet_stays_in_the_list() {
    let in_columns = Trial::words(2, "", "1. cow\t3. pig\n2. hen\t4. ewe*\n* harder");
    assert_eq!(in_columns.lists(), ["cow/pig/hen/ewe*"]);
    for text in
        ["• cow\n• hen\npig\n• ewe", "1. cow\n2. hen\n3. pig\newe", "cow\n- hen\n- pig\n- ewe"]
    {
        assert_eq!(Trial::words(2, "", text).lists(), ["cow/hen/pig/ewe"], "{text}");
    }
    assert_eq!(
        Trial::words(2, "", "1) sun\n2) moon\n3) star\nVenus").lists(),
        ["sun/moon/star/Venus"]
    );
}

#[test]
fn only_columns_of_words_become_lists() {
    let ticked = "Started:,3 May,,\n,,,\nFarm,Got it?,Sea,Got it?\ncow,✓,crab,✓\nhen,✓,eel,\npig,,seal,✓\newe,✓,cod,\ngoat,,ray,";
    let titled = "Puzzle 1,Puzzle 2\nFarm,Sea\ncow,crab\nhen,eel\npig,seal\newe,cod\ngoat,ray";
    let across =
        "Topic name,When,Words,,,,\nFarm,May,cow,hen,pig,ewe,goat\nSea,June,crab,eel,seal,cod,ray";
    for text in [ticked, titled, across] {
        assert_eq!(Trial::words(2, "", text).lists(), TWO_LISTS, "{text}");
    }
    let languages = "Unit 3;;As of: May;\n;;;\nNo.;English;Deutsch;Example\n1;cow;Kuh;The cow eats grass.\n2;hen;Huhn;\n3;pig;Schwein;";
    let readings = Trial::words(2, "", languages).readings();
    let both = [["cow=Kuh/hen=Huhn/pig=Schwein"], ["Kuh=cow/Huhn=hen/Schwein=pig"]];
    assert_eq!(Vec::from_iter(readings.iter().map(written)), both);
}

#[test]
fn tables_side_by_side_are_read_in_turn() {
    let weeks = "Week 1,,,Week 2,\nWord,Clue,,Word,Clue\ncow,It moos,,eel,It swims\nhen,It clucks,,cod,A fish";
    let wanted = ["Week 1: cow=It moos/hen=It clucks", "Week 2: eel=It swims/cod=A fish"];
    assert_eq!(Trial::words(2, "", weeks).lists(), wanted);

    let groups = "Week 1,,,,\nRed,,,Blue,\n1,at,,1,cart\n2,in,,2,pint\n3,on,,3,pond\n,,,,\n\
                  Week 2,,,,\nRed,,,Blue,\n1,it,,1,mitt\n2,up,,2,cups\n3,as,,3,past";
    let wanted = "Week 1 [Red]: at/in/on|Week 1 [Blue]: cart/pint/pond|Week 2 [Red]: it/up/as|Week 2 [Blue]: mitt/cups/past";
    assert_eq!(Trial::words(2, "", groups).lists().join("|"), wanted);

    let sums = "7 x 8 =,56,,6 x 6 =,36\n6 x 9 =,54,,8 x 8 =,64";
    assert_eq!(
        Trial::questions(2, "", sums).lists(),
        ["7 x 8 ==56/6 x 9 ==54/6 x 6 ==36/8 x 8 ==64"]
    );

    let class = "Name,Lunch,,Name,Lunch\nAda Reed,yes,,Cy Dunn,no\nBen Moss,no,,Di Eve,no";
    assert_eq!(pupils(class), "Ada Reed/Ben Moss/Cy Dunn/Di Eve");
}

fn pupils(text: &str) -> String {
    let assets = Assets::default().with_file("class", text);
    written(&Book::lists("", "[worksheet]\nroster = \"class\"", &assets)[0].readings[0]).concat()
}

#[test]
fn sudoku_side_by_side_are_read_across_and_then_down() {
    let band = "Week 1,,,,,Week 2,,,\n1,,,4,,,,,\n,4,1,,,3,4,1,2\n2,,,3,,2,1,4,3\n,3,2,,,4,3,2,1\n,,,,,,,,\n";
    let lists = Trial::new(2, "kind = \"sudoku\"\ngiven", "", band.repeat(2)).lists();
    assert_eq!(lists, [["1..4.41.2..3.32./....341221434321"; 2].join("/")]);
}

#[test]
fn the_headings_of_a_seating_plan_are_no_pupils_and_remarks_are_questioned() {
    let plan = "Red Table\nAda\nAna Mesa\nBen (EAL)\n\nGroup 2\nCy\nDi\n\nHelper: Mrs Hill\nAbsent this week:";
    assert_eq!(pupils("Owls\n- Ada\n- Ben\n\nFoxes\n- Cy\n- Di"), "Ada/Ben/Cy/Di");
    assert_eq!(pupils("ada reed\nana mesa\nben moss"), "ada reed/ana mesa/ben moss");
    assert_eq!(pupils(plan), "Ada/Ana Mesa/Ben (EAL)/Cy/Di");
    let assets = Assets::default().with_file("class", plan);
    let report =
        build_with("[worksheet]\nroster = \"class\"\n[[section]]\ncount = 1", &assets).report;
    assert!(
        report.warnings.iter().any(|warning| warning.message().ends_with("remarks: Ben (EAL)"))
    );
}

#[test]
fn clues_without_their_words_are_questioned() {
    let text =
        "ACROSS\n2. Loud in Italian (5)\n4. A silence in music (4)\n6. The highest voice (7)";
    let trial = Trial::new(2, "kind = \"wordsearch\"\nwords", "", text);
    let warnings = build_with(&trial.spec, &trial.assets).report.warnings;
    assert!(warnings.iter().any(|warning| warning.code() == "words-doubtful"));
}

#[test]
fn a_quiz_in_paragraphs_gives_the_same_questions_in_every_form() {
    let quiz = "Legs of an ant?=six=four=ten/A baby cow?=calf=foal=lamb";
    for text in [
        "Animals\nName: ____\n\n1.\tLegs of an ant?\na)\tfour\nb)\tsix\nc)\tten\n\n\
         2.\tA baby cow?\na) calf\tb) foal\tc) lamb\n\nTeacher answers\n1. B\t2. A",
        "Legs of an ant?\nA. four\nB. six\nC. ten\nANSWER: B\n\nA baby cow?\nA. calf\nB. foal\nC. lamb\nANSWER: A",
        "1. Legs of an ant?\na. four\tc. ten\nb. six\n2. A baby cow?\na. calf\tc. lamb\nb. foal\n1. B 2. A",
        "Q1. Legs of an ant?\n(a) four (b) six * (c) ten\nQ2. A baby cow?\n(a) calf * (b) foal (c) lamb",
        "1. **Legs of an ant?**\n- a) *four*\n- b) *six*\n- c) ten\n**Answer:** b) six\n*Fun fact: ants sleep.*\n\n\
         2. **A baby cow?**\n- a) calf\n- b) foal\n- c) lamb\n**Answer:** calf",
    ] {
        assert_eq!(Trial::questions(2, "", text).lists(), [quiz], "{text}");
    }
    for text in [
        "Q: Legs of an ant?\nA: six\nQ: A baby cow?\nA: calf",
        "Round 1\n1. Legs of an ant? six\n2. A baby cow? - calf",
        "1. Legs of an ant?\n2. A baby cow?\nAnswers: 1. six 2. calf",
        "1. Legs of an ant?\n2. A baby cow?\n\nAnswer key\n1. six\n2. calf",
    ] {
        assert_eq!(Trial::questions(2, "", text).lists(), ["Legs of an ant?=six/A baby cow?=calf"]);
    }
}

#[test]
fn options_without_a_key_are_refused() {
    for text in [
        "1. Legs of an ant?\na) four\tb) six\tc) ten\n2. A baby cow?\na) calf\tb) foal\tc) lamb",
        "Right ones are green,,,\n,Sentence,a,b,c\n1,I ___ home.,go,went,gone\n2,She ___ it.,bought,buyed,buys",
    ] {
        let error = Trial::questions(2, "", text).errors()[0].to_string();
        assert!(error.contains("which") && error.contains("right"), "{error}");
    }
}

#[test]
fn a_tick_under_a_heading_is_that_answer() {
    let text = "No.;Statement;true;false;Remark\n1;Cows eat grass.;x;;\n2;Eels have legs.;;x;They swim\n3;Hens fly far.;;;";
    assert_eq!(
        Trial::questions(2, "", text).lists(),
        ["Cows eat grass.=true=false/Eels have legs.=false=true"]
    );
}

#[test]
fn an_index_and_an_old_crossword_are_each_one_list() {
    let index = "C\n• cod\n• cow\n• crab\n\nE\n• eel\n• ewe";
    assert_eq!(Trial::words(2, "", index).lists(), ["cod/cow/crab/eel/ewe"]);
    let crossword =
        "Across\n2. It says moo – COW\n4. It lays eggs – HEN\n\nDown\n1. It says oink – PIG";
    assert_eq!(
        Trial::words(2, "", crossword).lists(),
        ["COW=It says moo/HEN=It lays eggs/PIG=It says oink"]
    );
}

#[test]
fn words_and_clues_are_found_in_brackets_and_among_other_columns() {
    let wanted = "cow=It gives us milk/hen=It lays an egg/pig=It rolls in mud";
    for text in [
        "2. It gives us milk (COW)\n4. It lays an egg (HEN)\n5. It rolls in mud (PIG)",
        "Beast;Plural;Sound;Riddle\ncow;cows;moo;It gives us milk\nhen;;cluck;It lays an egg\npig;pigs;oink;It rolls in mud",
        "Unit,English,Deutsch,Notes\nFarm,cow,It gives us milk,\n,hen,It lays an egg,odd\n,pig,It rolls in mud,",
    ] {
        let is_it =
            |reading| written(reading).concat().to_lowercase().ends_with(&wanted.to_lowercase());
        assert!(Trial::words(2, "", text).readings().iter().any(is_it), "{text}");
    }
}

#[test]
fn a_clue_that_a_page_broke_is_whole_again() {
    let text =
        "cow: a large animal that lives on a farm and gives\nmilk\nhen: it ﬂaps\npig: it oinks";
    let wanted = "cow=a large animal that lives on a farm and gives milk/hen=it flaps/pig=it oinks";
    assert_eq!(Trial::words(2, "", text).lists(), [wanted]);
}

#[test]
fn a_fact_beside_each_list_is_its_note() {
    let wanted = [
        "Farm: cow/hen/pig (Cows sleep when they lie down.)",
        "Sea: crab/eel (Eels, like cod, are true fish.)",
    ];
    for text in [
        "Farm\nFun fact: Cows sleep when they lie down.\ncow\nhen\npig\n\nSea\ncrab\neel\nDid you know? Eels, like cod, are true fish.",
        "Farm\n\ncow\nhen\npig\n\nFact: Cows sleep when they lie down.\n\nSea\ncrab\neel\n\nFact: Eels, like cod, are true fish.",
        "Here you are:\n\n### 1. 🐄 Farm\n**Words:** cow, hen, pig, cow, cow\n\n**Fun Fact:** Cows sleep when they lie down.\n\n\
         ### 2. 🦀 Sea\n**Words:** crab, eel, eel, eel, eel\n\n**Fun Fact:** Eels, like cod, are true fish.",
        "Farm;Sea\nCows sleep when they lie down.;Eels, like cod, are true fish.\ncow;crab\nhen;eel\npig;",
    ] {
        assert_eq!(Trial::words(2, "", text).lists(), wanted, "{text}");
    }
}

#[test]
fn the_groups_of_the_spec_settle_what_each_column_is() {
    let with_groups = |keys, text| {
        let mut trial = Trial::words(2, keys, text);
        trial.spec +=
            "[worksheet]\nroster = \"class\"\ngroups = { easier = \"Red\", normal = \"Blue\" }";
        trial.assets = trial.assets.with_file("class", "Name,Group\nAda,Red\nBen,Blue");
        trial
    };
    let wanted =
        "Week 1 [Red]: at/in|Week 1 [Blue]: cart/pint|Week 2 [Red]: it/up|Week 2 [Blue]: mitt/cups";
    for text in [
        "Week,Focus,Red,Blue\n1,Short words,at,cart\n,,in,pint\n2,More of them,it,mitt\n,,up,cups",
        "Week,Rule,Red,Blue\nWeek 1,Short,\"at\nin\",\"cart\npint\"\nWeek 2,More,\"it\nup\",\"mitt\ncups\"",
        "Week 1,,Week 2,\nRed,Blue,Red,Blue\nat,cart,it,mitt\nin,pint,up,cups",
        "Week 1,\nRed,Blue\nTest: 9 May,Test: 9 May\nat,cart\nin,pint\n,\nWeek 2,\nRed,Blue\nit,mitt\nup,cups",
    ] {
        assert_eq!(with_groups("", text).lists().join("|"), wanted, "{text}");
    }
    let misnamed = "Week,Group,Word\nWeek 1,Blue,cart\nWeek 1,Blue,pint\nWk 1,Red,at\nWk 1,Red,in";
    let trial = with_groups("lists = \"Week 1\"", misnamed);
    let warnings = build_with(&trial.spec, &trial.assets).report.warnings;
    assert!(warnings.iter().any(|warning| warning.message().ends_with("but \"Red\" has none")));
}

#[test]
fn dates_and_patterns_under_the_weeks_are_no_words() {
    let text = "Week 1,Week 2,Week 3\nMay 8,May 15,May 22\nshort a,long a,long e\ncat,cake,see\nmap,made,bee";
    assert_eq!(
        Trial::words(2, "", text).lists(),
        ["Week 1: cat/map", "Week 2: cake/made", "Week 3: see/bee"]
    );
}

#[test]
fn a_plural_after_a_comma_stays_with_its_word() {
    let text = "der Lehrer, - – teacher\ndie Tür, -en – door\ngroß – big, tall\nlesen – to read";
    assert_eq!(
        Trial::words(2, "", text).lists(),
        ["der Lehrer, -=teacher/die Tür, -en=door/groß=big, tall/lesen=to read"]
    );
}

#[test]
fn a_list_in_one_line_may_follow_lists_with_a_word_on_each() {
    let text = "Farm:\ncow\nhen\npig\newe\ngoat\n\nSea:\ncrab, eel, seal, cod, ray";
    assert_eq!(Trial::words(2, "", text).lists(), TWO_LISTS);
}

#[test]
fn groups_in_lines_keep_the_weeks_above_them() {
    let week = |name: &str, [red, blue]: [&str; 2]| format!("{name}\nRed: {red}\nBlue: {blue}\n\n");
    let text = "Room 12\n\n".to_owned()
        + &week(
            "Week 1 - Short a",
            ["cat, map, hat, bag, van", "plant, stamp, track, flag, grass"],
        )
        + &week(
            "Week 2 - Long a",
            ["cake, game, day, mail, rain", "paint, chain, spray, brave, plate"],
        );
    let readings = Trial::words(2, "", text).readings();
    let lists = readings[0].lists.iter();
    let names: Vec<_> =
        lists.map(|list| (list.name.as_deref().unwrap(), list.group.as_deref().unwrap())).collect();
    let weeks = ["Week 1 - Short a", "Week 2 - Long a"];
    assert_eq!(names, weeks.map(|week| [(week, "Red"), (week, "Blue")]).concat());
}

#[test]
fn a_list_that_is_typed_with_wide_gaps_is_not_one_long_word() {
    let among_lists = "Week 1\ncow, hen, pig\n\nWeek 2\ncrab  eel   seal\ncod; ray; sea lion\n";
    let expected = ["Week 1: cow/hen/pig", "Week 2: crab/eel/seal/cod/ray/sea lion"];
    assert_eq!(Trial::words(2, "", among_lists).lists(), expected);

    let long = "octopus  dolphin  sea lion  jellyfish  starfish  lobster";
    let expected =
        ["Week 1: cow/hen/pig".to_owned(), format!("Week 2: {}", long.replace("  ", "/"))];
    for farm in ["cow\nhen\npig", "cow  hen  pig"] {
        let text = format!("Week 1\n{farm}\n\nWeek 2\n{long}\n");
        assert_eq!(Trial::words(2, "", text.as_str()).lists(), expected, "{text}");
    }
}

#[test]
fn a_phrase_with_stray_spaces_stays_whole() {
    for format in [1, 2] {
        let trial =
            Trial::words(format, "", "Emma\nThe  Lord  of  the  Rings\nHeidi\nWar  and  Peace");
        assert_eq!(trial.lists(), ["Emma/The Lord of the Rings/Heidi/War and Peace"]);
    }
}

#[test]
fn two_readings_are_shown_where_they_differ() {
    let text = "Week 1\ncow\nhen\npig\n\nWeek 2\ncrab\neel\nseal, grey\n";
    let said = Trial::words(2, "", text).errors()[0].to_string();
    assert!(said.contains("\"seal\", \"grey\"") && said.contains("\"seal, grey\""), "{said}");
}
