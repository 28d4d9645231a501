//! Files of questions as people and programs write them. No right answer may be marked wrong.

use super::cases::questions;
use super::{Trial, written};
use crate::support::build_with;

const QUIZ: &str = "Legs of an ant?=six=four=ten/A baby cow?=calf=foal=lamb";

#[test]
fn every_usual_form_gives_the_same_questions() {
    for form in [
        "Legs of an ant?,six,four,ten\nA baby cow?,calf,foal,lamb",
        "1. Legs of an ant?;six;four;ten\n2. A baby cow?;calf;foal;lamb",
        "Legs of an ant?,four,six,ten,B\nA baby cow?,calf,foal,lamb,a",
        "Question,A,B,C,Key\nLegs of an ant?,four,six,ten,(b)\nA baby cow?,foal,lamb,calf,C",
        "Key,C,A,B,Question\nB,ten,four,six,Legs of an ant?\nA,lamb,calf,foal,A baby cow?",
        "Key,Q,Option 1,Option 2,Option 3\n2,Legs of an ant?,four,six,ten\n3,A baby cow?,foal,lamb,calf",
        "Q,Answer,1,2,3\nLegs of an ant?,1,four,six,ten\nA baby cow?,0,calf,foal,lamb",
        "Question,Options,Answer\nLegs of an ant?,four|six|ten,Six\nA baby cow?,calf|foal|lamb,calf",
        "Question,A,B,C,Answer\nLegs of an ant?,a) four,b) six,c) ten,b\nA baby cow?,a) calf,b) foal,c) lamb,a",
        "Gimkit Spreadsheet Import Template,,,\n\
         Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n\
         Legs of an ant?,six,four,ten\nA baby cow?,calf,foal,lamb",
        "Frage;Falsch 1;Falsch 2;Richtig\nLegs of an ant?;four;ten;six\nA baby cow?;foal;lamb;calf",
    ] {
        assert_eq!(Trial::questions(2, "", form).lists(), [QUIZ], "{form}");
    }
}

#[test]
fn other_right_answers_are_never_offered_as_wrong() {
    let text =
        "Question,A,B,C,Correct\nAn even number?,2,3,4,\"A, C\"\nA fish?,cod,cow,eel,A and C";
    let wanted = "An even number?=2=3/A fish?=cod=cow";
    assert_eq!(Trial::questions(2, "", text).lists(), [wanted]);
}

#[test]
fn a_key_that_may_be_a_number_or_the_answer_itself_is_questioned() {
    let text = "Question,A,B,C,Answer\n1 + 1?,3,1,2,2\n2 + 1?,3,2,1,3\n3 - 2?,2,1,3,1";
    for format in [1, 2] {
        assert_eq!(Trial::questions(format, "", text).errors()[0].code(), "ambiguous-list");
    }
    let as_text = Trial::questions(2, "answer_is = \"text\"", text).lists();
    assert_eq!(as_text, ["1 + 1?=2=3=1/2 + 1?=3=2=1/3 - 2?=1=2=3"]);
}

#[test]
fn a_row_that_could_teach_a_wrong_answer_is_left_out_and_named() {
    let clean =
        "Question,A,B,C,Key\nLegs of an ant?,four,six,ten,B\nA baby cow?,calf,foal,lamb,A\n";
    for row in [
        "A fish?,cod,cow,hen,D",
        "A fish?,cod,cow,hen,",
        "A fish?,cod,eel,All of the above,C",
        "What is 1,000 + 1?,1001,101,11,A",
    ] {
        let reading = Trial::questions(2, "", format!("{clean}{row}")).readings().remove(0);
        assert_eq!(written(&reading), [QUIZ], "{row}");
        assert_eq!(reading.left_out[0].row, Some(4), "{row}");
    }
}

#[test]
fn too_few_questions_are_refused_with_what_was_left_out() {
    let text = format!("One?,1\nTwo?,{}", "long ".repeat(9));
    let said =
        String::from_iter(Trial::questions(2, "", text).errors().iter().map(ToString::to_string));
    assert!(said.contains("at least 2") && said.contains("its answer 30"), "{said}");
}

#[test]
fn an_own_wrong_answer_of_the_same_value_is_questioned() {
    let trial = Trial::questions(2, "", "Half of 1?,1/2,2/4\nDouble 50p?,£1,£2");
    assert_eq!(trial.readings()[0].left_out[0].text, "2/4 against 1/2");
}

#[test]
fn true_is_set_against_false_and_a_missing_picture_is_named() {
    let text = "Question,Answer,Image Link\nBats fly.,True,\nIs this a cow?,no,cow.png";
    let trial = Trial::questions(2, "", text);
    let report = build_with(&trial.spec, &trial.assets).report;
    for question in questions(&report) {
        assert_eq!(question.wrong, [if question.answer == "True" { "False" } else { "yes" }]);
    }
    assert!(report.warnings[0].message().contains("without their pictures: \"Is this a cow?\""));
}
