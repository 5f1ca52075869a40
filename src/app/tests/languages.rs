//! Choosing a language, and what Japanese does differently.

use super::*;
use crate::app::view::Faces;
use crate::content::salvage;
use crate::platform::memory::Memory;
use crate::text::Language;
use crate::trainer::settings::Settings;

const GOLD: (&str, &str) = ("8k/9/8P/9/9/9/9/9/9 b G", "");

#[test]
fn the_system_chooses_until_the_learner_does() {
    let tags = |all: &[&str]| Vec::from_iter(all.iter().map(|it| it.to_string()));
    assert_eq!(
        Language::preferred(&tags(&["fr-FR", "sv_FI.UTF-8", "nl"])).tag(),
        "sv"
    );
    assert_eq!(
        Language::preferred(&tags(&["C", "", "en-GB", "ja"])).tag(),
        "en"
    );
    let mut learner = Learner::on(Memory::default().in_language("nl-BE"), |_| Vec::new());
    learner
        .sees("Nederlands")
        .chooses("Language")
        .chooses("English");
    learner
        .sees("I am new to shogi")
        .chooses("Language")
        .sees("machine-made");
    learner.chooses("Svenska");
    let (stored, _) = salvage::<Settings>(&learner.context().folder.settings());
    assert_eq!(stored.language.as_deref(), Some("sv"));
    learner
        .act(Action::Choose(0))
        .sees_no("This is shogi")
        .sees("shogi");
}

#[test]
fn a_language_of_a_later_release_is_kept_and_the_systems_is_used() {
    let memory = Memory::default().in_language("nl");
    memory.write("settings.toml", "language = 'pt-BR'\n");
    let folder = crate::app::folder::DataFolder::new(memory.root());
    let context = crate::app::Context::new(folder, Default::default(), memory.platform());
    assert_eq!(
        (context.language().tag(), context.faults()),
        ("nl", &[][..])
    );
}

#[test]
fn japanese_has_kanji_faces_and_its_own_notation_until_others_are_chosen() {
    let mut learner = Learner::speaking("ja", set_of(&[GOLD]));
    assert_eq!(learner.view().faces, Faces::Kanji);
    learner
        .enters("２二金")
        .sees("▲２二金")
        .sees("△同玉")
        .sees("２二の金");
    for typed in ["１２金打", "12金", "▲1二金", "G*1b"] {
        Learner::speaking("ja", set_of(&[GOLD]))
            .enters(typed)
            .sees("▲１二金");
    }
    learner.does(&[NextFaces, NextFaces]);
    let (stored, _) = salvage::<Settings>(&learner.context().folder.settings());
    assert_eq!((stored.faces, stored.notation), (Some(Faces::Both), None));
    learner.context().settings.ascii = true;
    learner.settle().sees("the king takes your gold on 2b");
}

#[test]
fn japanese_leaves_out_the_lessons_on_kanji_and_takes_squares_with_numerals() {
    let mut learner = Learner::speaking("ja", Route::Course);
    let course = learner.context().course().clone();
    let listed = course.listed(crate::content::lesson::Audience::Beginners);
    let has = |id| listed.iter().any(|it| it.id == id);
    assert_eq!(
        ["kanji", "promoted-kanji", "japanese"].map(has),
        [false, false, true]
    );
    let lesson = course::route("board", "mark-yours", learner.context());
    let mut learner = Learner::speaking("ja", lesson);
    let done = learner
        .enters("６四、3五 ５７")
        .does(&[Done])
        .context()
        .summary();
    assert!(done.step_done("board", "mark-yours"));
}

#[test]
fn a_teachers_lesson_is_shown_in_the_language_that_it_has() {
    let mut learner = Learner::speaking("sv", Route::Reference);
    let lesson =
        "title = 'Vorken'\n[[step]]\nkind = 'read'\ntext = 'Kijk naar 7g.'\nsfen = 'startpos'\n";
    learner.memory.write("lessons/vorken.toml", lesson);
    learner
        .does(&[Back])
        .act(Action::OpenTab(1))
        .act(Action::Choose(1));
    learner.chooses("Vorken").sees("Kijk naar 7g.");
}

#[test]
fn a_setting_keeps_the_focus_when_it_changes_the_language() {
    let mut learner = Learner::speaking("ja", Route::Settings);
    // ASCII brings English, which has a row more above this one.
    learner.act(Action::Choose(4));
    assert!(learner.context().settings.ascii);
    assert_eq!(learner.view().focus, Some(5));
    learner.does(&[NextValue]);
    assert!(!learner.context().settings.ascii);
    assert_eq!(learner.view().focus, Some(4));
}

#[test]
fn the_course_keeps_its_last_row_in_focus_when_a_language_shortens_it() {
    let mut learner = Learner::at(Route::Course);
    let rows = learner.view().list.len();
    learner.act(Action::Focus(rows - 1));
    let japanese = Language::preferred(&["ja".to_string()]);
    learner.context().choose_language(japanese);
    let view = learner.settle().view();
    assert!(view.list.len() < rows);
    assert_eq!(view.focus, Some(view.list.len() - 1));
}
