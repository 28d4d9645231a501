use super::*;
use crate::diagnostic::Source;
use crate::puzzles::Ability;
use crate::read::sheet::split;

fn parse(text: &str, columns: &[Column]) -> Result<(Vec<Pupil>, Vec<Diagnostic>), Diagnostic> {
    let mut warnings = Vec::new();
    let sheet = split(&Source::private("class.csv", text), None, PUPILS.hints);
    let stated = Stated {
        columns,
        header: None,
        hidden_rows: None,
        groups: &Groups::default(),
        format: SpecFormat::FIRST,
    };
    let pupils = read(sheet, stated, &mut warnings)?.content.pupils;
    Ok((pupils.into_iter().map(|(pupil, _)| pupil).collect(), warnings))
}

fn names(text: &str) -> Vec<String> {
    let (pupils, _) = parse(text, &[]).unwrap_or_else(|fault| panic!("{text}: {fault}"));
    pupils.into_iter().map(|pupil| pupil.name).collect()
}

#[test]
fn every_usual_form_gives_the_same_pupils() {
    let forms = [
        "Zoë Berg\nTom de Wit\n",
        "\n  Zoe\u{308}   Berg \n\n\tTom\u{a0}de Wit",
        "1. Zoë Berg\n2) Tom de Wit\n",
        "NAME\nZoë Berg\nTom de Wit\n",
        "Name\nBerg, Zoë\nde Wit, Tom\n",
        "\"Berg, Zoë\"\n\"de Wit, Tom\"\n",
        "ID, Student Name, Class\n7, \"Berg, Zoë\", 3b\n8, \"de Wit,Tom\", 3b\n",
        "first_name,last_name,email\nZoë,Berg,z@example.org\nTom,de Wit,t@example.org\n",
        "Class 3b;;\nSpring 2027;;\n;;\nName;Vorname;Klasse\nBerg;Zoë;3b\n;;\nde Wit;Tom;3b\n",
        "Students\n\nSurname\tForename\nBerg\tZoë\nde Wit\tTom\n",
        "Pupils\nName\nZoë Berg\nName\nTom de Wit\n",
        "Teacher:,Ms Oak\nNombre,Apellidos\nZoë,Berg\nTom,de Wit\n",
        "Nom;Prénom\nBerg;Zoë\nde Wit;Tom\n",
        "sep=;\nName;Note\nBerg, Zoë;\"two\nlines\"\nde Wit, Tom;\n",
        "12,Zoë Berg,2019-03-04\n13,Tom de Wit,2019-05-06\n",
        "Name,First name\nZoë Berg,Zoë\nTom de Wit,Tom\n",
        "Class 3b\nZoë Berg\nTom de Wit\n",
        "```csv\nName\n-----\nZoë Berg\nTom de Wit\n```\n",
        "Kid,Age\nZoë Berg,7\nTom de Wit,8\n",
    ];
    for form in forms {
        let (pupils, _) = parse(form, &[]).unwrap_or_else(|fault| panic!("{form}: {fault}"));
        let read: Vec<_> =
            pupils.iter().map(|pupil| (pupil.name.as_str(), pupil.first_name.as_str())).collect();
        assert_eq!(read, [("Zoë Berg", "Zoë"), ("Tom de Wit", "Tom")], "{form}");
    }
}

#[test]
fn several_names_in_one_line_earn_a_warning() {
    let is_doubted = |text: &str| {
        let (_, warnings) = parse(text, &[]).unwrap();
        warnings.iter().any(|warning| warning.message().contains("several names"))
    };
    assert!(is_doubted("Ada Reed\nTom de Wit\nBerg, Zoë\nMia, Ben, Ava\nRay King\nJo Oak\n"));
    assert!(!is_doubted("Ada Reed\nTom de Wit\nRay King, Jr.\nMia Kind\nJo Oak\n"));
    for line in ["Ben T, Ben K", "Zoë, Ben", "mia and Noah", "Mia & Noah", "Mia/Noah"] {
        assert!(is_doubted(&format!("Ada Reed\nTom de Wit\n{line}\nRay King\n")), "{line}");
    }
    assert!(!is_doubted("Name\nde Wit, Tom Jan\nBerg, Zoë\nKing, Ray\n"));
}

#[test]
fn a_number_before_only_the_first_name_does_not_make_it_a_heading() {
    for title in ["", "Room 12\n"] {
        let list = format!("{title}1. Ada Reed\nTom de Wit\nRay King\n");
        assert_eq!(names(&list), ["Ada Reed", "Tom de Wit", "Ray King"]);
    }
    assert_eq!(names("Oak class\n1. Mia 2\n2. Ben\n3. Ava\n"), ["Mia 2", "Ben", "Ava"]);
    assert_eq!(names("1. Klasse\nAda Reed\nRay King\n"), ["Ada Reed", "Ray King"]);
}

#[test]
fn names_that_look_like_something_else_stay_names() {
    assert_eq!(
        names("Mia\nBen\nRay King, Jr.\nO'Neil\nAva\n"),
        ["Mia", "Ben", "Ray King, Jr.", "O'Neil", "Ava"]
    );
    assert_eq!(names("Name\n\"King, Ray, Jr.\"\n"), ["Ray King Jr."]);
    assert_eq!(names("First,Last\nMia,Kind\nBen,Child\n"), ["Mia Kind", "Ben Child"]);
    assert_eq!(names("Name\nMia\nKind\nAva\n"), ["Mia", "Kind", "Ava"]);
    assert_eq!(names("Mia 1\nMia 2\n"), ["Mia 1", "Mia 2"]);
}

#[test]
fn levels_are_read_with_or_without_a_header() {
    for text in [
        "Name,Level\nMia,EASIER\nBen,\nAva,harder",
        "Mia,easier\nBen\nAva;".replace(';', ",schwerer").as_str(),
    ] {
        let levels: Vec<_> =
            parse(text, &[]).unwrap().0.iter().map(|pupil| pupil.ability).collect();
        assert_eq!(levels, [Ability::Easier, Ability::Normal, Ability::Harder]);
    }
    assert_eq!(
        parse("Name,Level\nMia,easyer\nBen,easier\nAva,harder", &[]).unwrap_err().line(),
        Some(2)
    );
}

#[test]
fn what_is_unclear_is_refused_and_a_column_settles_it() {
    for text in ["Berg,Zoë\nWit,Tom\n", "Pupil,Name\nMia,Ann\nBen,Bob\n", "Surname,Age\nBerg,7\n"]
    {
        assert!(parse(text, &[]).unwrap_err().help().unwrap().contains("column = "), "{text}");
    }
    let turned = parse("Berg,Zoë\nWit,Tom\n", &[Column::Number(1), Column::Number(0)]).unwrap().0;
    assert_eq!(turned[1].name, "Tom Wit");
    let chosen = parse("Buddy,Kiddo\nMia,Ann\n", &[Column::Heading("kiddo".into())]).unwrap().0;
    assert_eq!(chosen[0].name, "Ann");
}

#[test]
fn no_pupil_is_lost_in_silence() {
    assert_eq!(parse("Name\nMia\n\"Ben\nAva\n", &[]).unwrap_err().line(), Some(3));
    assert_eq!(parse("Name,Age\nMia,7\n,8\n", &[]).unwrap().1[0].line(), Some(3));
    assert!(parse("Class 3b\nMia\nBen\n", &[]).unwrap().1[0].message().contains("Class 3b"));
    assert!(parse("Mia\nKind\nAva\n", &[]).unwrap().1[0].message().contains("Mia"));
    assert_eq!(parse("Otters\n\nMia\nBen\n", &[]).unwrap().1[0].code(), "row-kept");
    assert!(parse("Name\n\n", &[]).is_err());
}

#[test]
fn a_heading_is_never_a_value_in_a_pupils_row() {
    assert_eq!(names("Name\nKind\nAva\n"), ["Kind", "Ava"]);
    assert_eq!(
        names("Ada Reed,Student\nTess Hill,Teacher\nBen Moss,Student"),
        ["Ada Reed", "Ben Moss"]
    );
    let one_pupil = "id,givenName,familyName,mail,role\n1,Ada,Reed,a@example.org,Student";
    assert_eq!(names(one_pupil), ["Ada Reed"]);
}

#[test]
fn rows_that_are_not_pupils_are_left_out_and_named() {
    let non_pupils = [
        "Mrs Hill",
        "Tess Hill (teacher)",
        "Points Possible",
        "Total: 3",
        "Test Student",
        "Class average",
        "25 pupils",
        "Number of pupils",
        "Total on roll",
        "Boys",
        "13 kids",
    ];
    for non_pupil in non_pupils {
        let (pupils, warnings) =
            parse(&format!("Name\nMax\nMr\n{non_pupil}\nAJ Sum"), &[]).unwrap();
        assert_eq!(pupils.len(), 3, "{non_pupil}");
        assert!(warnings[0].message().contains(non_pupil) && warnings[0].line() == Some(4));
    }
    assert_eq!(names("Mr Reed\nMrs Moss\nAda Lake").len(), 3);
    assert_eq!(names("AJ Smith\nTJ Moss\nAda Reed"), ["AJ Smith", "TJ Moss", "Ada Reed"]);
}

#[test]
fn no_message_shows_a_cell_that_is_neither_a_name_nor_a_heading() {
    let lists = [
        "Name,Level,Password\nAda,secret,secret",
        "Ada,Reed,secret\nBen,Moss,secret",
        "Ada,secret\nBen,secret1\nCy,secret2",
        "Name,Password\nAda,secret\n,secret\nTotal,secret",
        "Name,Password\n\"Ada,secret\nBen,secret",
    ];
    for list in lists {
        let messages = parse(list, &[]).map_or_else(|fault| vec![fault], |(_, warnings)| warnings);
        assert!(
            !messages.is_empty()
                && messages.iter().all(|message| !message.to_string().contains("secret")),
            "{list}"
        );
    }
}

#[test]
fn a_few_preferred_names_do_not_cost_the_others_their_first_names() {
    let list = "No,Legal Surname,Legal Forename,Preferred Name\n1,Berg,Zoë,Zo\n2,de Wit,Tom,\nTotal pupils: 2,,,";
    assert_eq!(names(list), ["Zoë Berg", "Tom de Wit"]);
    assert!(parse(list, &[]).unwrap().1[0].to_string().contains("a total"));
    assert_eq!(names(&list.replace("Tom,", "Tom,Tommy")), ["Zo Berg", "Tommy de Wit"]);
}
