use super::*;
use crate::content::pack::PuzzleKind;
use crate::engine::{SkillLevel, mock_command};
use crate::notation::record::Record;
use crate::platform::memory::Memory;
use crate::progress::Outcome;
use crate::shogi::Position;
use crate::trainer::library::Topic;
use crate::trainer::play::{Opponent, Terms};

const BISHOP_LEFT: &str = "startpos moves 7g7f 3c3d 7i6h 2b8h+ 2g2f";
const ANNOTATED: &str = "手合割：平手\n1 ７六歩(77)\n*The usual start.\n2 ３四歩(33)\n\n変化：2手\n2 ８四歩(83)\n*Static rook.\n3 ６八銀(79)\n";

fn review(text: &str) -> Route {
    Route::GameReview(Box::new(text.parse().unwrap()), 0)
}

fn board(text: &str) -> Learner {
    Learner::at(Route::AnalysisBoard(Box::new(text.parse().unwrap()), 0))
}

#[test]
fn a_blunder_is_summed_up_explained_and_tried_again() {
    let mut learner = Learner::at(review(BISHOP_LEFT));
    assert_eq!(learner.view().graph.as_ref().unwrap().marks, [(3, true)]);
    learner
        .sees("Black: 1 blunder")
        .sees("a piece left to be taken")
        .sees("Lesson: The look round");
    learner
        .chooses("3. S-6h??")
        .sees("leaves the bishop on 8h to be taken by Bx8h+")
        .sees_no("Better was");
    learner
        .does(&[Solution])
        .sees("Better was")
        .does(&[Cancel, Proceed])
        .sees("Try again");
    learner
        .plays("S-6h")
        .sees("White wins a bishop")
        .sees("estimate");
    learner.plays("P-6f").sees("Solved, after 1 miss");
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 1)]);
    learner
        .does(&[Next, Done, NextLevel])
        .sees("The look round");
    learner.context().library();
    learner.set_time("2027-03-11T09:00:00+09:00");
    assert_eq!(learner.context().due().puzzles[0].kind, PuzzleKind::Tactic);
}

#[test]
fn results_come_as_they_are_found_and_can_be_stopped() {
    let memory = Memory::default();
    let moves = [
        "2h3h 8b7b 3h4h 7b6b 4h5h 6b5b 5h6h 5b4b 6h7h 4b3b",
        "9g9f 9c9d 1g1f 1c1d",
    ]
    .join(" ");
    let app = super::super::testing::app_on(&memory, |_| {
        vec![review(&format!("startpos moves {moves}"))]
    });
    let mut learner = Learner { app, memory };
    learner.sees("Analysing: 0 of 14").memory.run_a_job();
    learner.app.act(Action::Tick);
    learner
        .sees("Analysing: 6 of 14")
        .does(&[Cancel])
        .sees("Stopped at 6 of 14");
    learner.does(&[ThinkLonger]).sees_no("of 14 moves");
    assert!(
        learner
            .view()
            .graph
            .iter()
            .flat_map(|it| &it.shares)
            .all(Option::is_some)
    );
}

#[test]
fn the_board_walks_a_records_variations_and_saves_new_ones() {
    let mut learner = board(ANNOTATED);
    learner
        .does(&[Forward])
        .sees("The usual start.")
        .sees("P-3d main line")
        .sees("estimated to depth");
    learner
        .chooses("P-8d")
        .sees("Static rook.")
        .does(&[Erase])
        .sees("P-8d variation");
    learner
        .plays("5c5e")
        .sees("cannot")
        .plays("5c5d 2g2f 9c9d")
        .does(&[Undo]);
    learner
        .sees("variation, move 3")
        .does(&[AskForText])
        .act(Action::Edit("Mine <b>".into()));
    learner
        .does(&[Proceed, Back])
        .sees("are not saved")
        .does(&[Save, Save]);
    let games = crate::app::saved_games::SavedGames::read(&learner.context().folder.games());
    let [file] = &games.finished[..] else {
        panic!("{games:?}")
    };
    let saved = crate::app::saved_games::read_finished(file).unwrap();
    assert_eq!(saved.variations.len(), 2);
    Learner::at(Route::AnalysisBoard(Box::new(saved), 1))
        .chooses("P-5d")
        .does(&[Forward])
        .sees("Mine <b>");
    assert_eq!(learner.does(&[Back]).app.screen_name(), "Home");
}

#[test]
fn the_board_warns_of_unsaved_moves_while_a_comment_is_typed() {
    let mut learner = board("startpos");
    learner.plays("7g7f").does(&[AskForText, Back]);
    learner.sees("are not saved");
    assert_eq!(learner.does(&[Back]).app.screen_name(), "Home");
}

#[test]
fn the_boards_address_follows_its_moves() {
    let mut learner = board("startpos");
    let address = |learner: &Learner| learner.app.addresses().pop().flatten().unwrap().0;
    assert!(address(&learner).starts_with("analysis/0/"));
    assert!(address(learner.plays("7g7f")).starts_with("analysis/1/"));
}

#[test]
fn the_editors_position_is_analysed_with_its_mate() {
    let mut learner = Learner::at(Route::Editor(Box::default(), Vec::new()));
    learner
        .enters("4k4/9/4P4/9/9/9/9/9/9 b G 1")
        .does(&[Examine])
        .sees("Black has a forced mate");
    learner.chooses("G*5b").sees("Checkmate");
}

#[test]
fn another_engine_gives_the_lines_or_its_failure() {
    for (answer, said) in [
        ("analyse", "P-9f P-1d 73%"),
        ("crash", "Mock has stopped running."),
    ] {
        let (mut learner, (program, arguments)) = (board("startpos"), mock_command(answer));
        let entry =
            format!("[[engine]]\nname = 'Mock'\nprogram = {program:?}\narguments = {arguments:?}");
        learner.memory.write("settings.toml", &entry);
        learner
            .does(&[SwitchMode])
            .sees(said)
            .does(&[SwitchMode])
            .sees_no("Mock");
    }
}

#[test]
fn a_tactic_takes_its_solution_and_says_that_it_estimates() {
    let mut learner = Learner::at_home();
    let set = learner
        .context()
        .library()
        .set(&Topic::Kind(PuzzleKind::Tactic))
        .cloned()
        .unwrap();
    let index = set
        .puzzles
        .iter()
        .position(|it| it.themes == ["fork"])
        .unwrap();
    let solution = set.puzzles[index].solution.clone();
    let mut learner = Learner::at(Route::in_set(set, index, true));
    learner
        .sees("estimates, not proofs")
        .does(&[Hint])
        .sees("two pieces at once");
    learner.enters(&solution[0].to_string()).sees("It forks");
    learner
        .enters(&solution[2].to_string())
        .sees("Solved")
        .does(&[Examine])
        .sees("Forks");
}

#[test]
fn games_appear_in_you_and_the_level_follows_them() {
    let memory = Memory::default();
    let lose = |level: i64| {
        let opponent = Opponent::Level(SkillLevel::try_from(level).unwrap());
        let terms = Terms {
            opponent,
            side: Default::default(),
            clock: None,
        };
        let mut learner = Learner::on(memory.clone(), |_| {
            vec![Route::NewGame(Box::new(Position::start()), terms)]
        });
        learner
            .plays("7g7f")
            .does(&[GiveUp, Yes, Undo, GiveUp, Yes]);
        learner
    };
    lose(3);
    lose(3).sees_no("next game");
    let mut learner = lose(3);
    learner
        .sees("offered at level 2")
        .does(&[Back])
        .chooses("Play")
        .sees("level 2");
    learner
        .chooses("You")
        .chooses("Your games")
        .chooses("lost against level 3 in 2 moves");
    assert_eq!(learner.app.screen_name(), "GameReviewScreen");
    assert_eq!(learner.context().summary().games.len(), 3);
}

#[test]
fn a_record_with_no_moves_or_no_king_opens() {
    for text in ["startpos", "4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*4b 5a4b"] {
        let record: Record = text.parse().unwrap();
        let mut learner = Learner::at(Route::GameReview(Box::new(record), 9));
        learner.does(&[
            Last, Next, Previous, SwitchMode, Save, Examine, First, Forward,
        ]);
        assert_eq!(learner.app.screen_name(), "AnalysisBoard");
    }
}

#[test]
fn the_stored_tactics_and_games_open_whole() {
    let memory = Memory::default();
    let pack = include_str!("../../../tests/samples/format-1-tactics/club.toml");
    let journal = include_str!("../../../tests/samples/format-1-tactics/progress.jsonl");
    memory.write("puzzles/club.toml", pack);
    memory.write("progress.jsonl", journal);
    let mut learner = Learner::on(memory, |_| vec![Route::Stats(4)]);
    learner
        .sees("won against level 2 in 87 moves")
        .sees("lost against Fairy")
        .sees("two players, drawn");
    learner.chooses("Fairy").sees("2027-03-01-104000.kif");
    let library = learner.context().library();
    assert_eq!(
        library.puzzle("knight-fork").unwrap().kind,
        PuzzleKind::Tactic
    );
    assert!(library.faults.is_empty() && learner.context().summary().solved("knight-fork"));
}
