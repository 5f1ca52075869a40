use super::*;
use crate::engine::{SkillLevel, mock_command};
use crate::shogi::Position;
use crate::trainer::library::Topic;
use crate::trainer::play::{Opponent, Terms};

const START: &str = "startpos";
const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/K8 b G 1";

fn game(start: &str, opponent: Opponent, clock: &str) -> Learner {
    let start: Position = start.parse().unwrap();
    let (side, clock) = (start.turn(), clock.parse().ok());
    Learner::at(Route::NewGame(
        Box::new(start),
        Terms {
            opponent,
            side,
            clock,
        },
    ))
}

pub(super) fn two_players(start: &str) -> Learner {
    game(start, Opponent::Person, "")
}

#[test]
fn the_computer_answers_and_a_take_back_undoes_both_moves() {
    let mut learner = game(START, Opponent::Level(SkillLevel::WEAKEST), "");
    learner.plays("2h2c").sees("in the way").sees("0 moves");
    learner
        .plays("7g7f")
        .sees("2 moves")
        .sees("Your move")
        .does(&[Undo])
        .sees("0 moves");
}

#[test]
fn a_hanging_piece_is_asked_about_unless_coaching_is_off() {
    let mut learner = two_players(START);
    learner
        .plays("7g7f 3c3d S-6h")
        .sees("Play it anyway?")
        .does(&[No])
        .sees("2 moves");
    learner.plays("S-6h").does(&[Yes]).sees("3 moves");
    learner.does(&[Undo]).plays("S-6h P-2f").sees("3 moves");
    learner
        .does(&[Undo, SwitchMode])
        .plays("S-6h")
        .sees("3 moves");
}

#[test]
fn a_move_that_is_made_before_the_coach_has_looked_waits_for_it() {
    let mut learner = two_players(START);
    learner.plays("7g7f");
    ["3c3d", "S-6h"]
        .into_iter()
        .for_each(|mv| learner.app.act(Action::Enter(mv.into())));
    assert!(learner.view().is_waiting);
    learner.settle().sees("Play it anyway?");
}

#[test]
fn the_coach_tells_of_mates_and_threats_and_suggests_a_move() {
    let mut learner = two_players(HEAD_GOLD);
    learner
        .sees("You have a mate in 1.")
        .does(&[Hint])
        .sees("Try G*5b. It is mate.");
    learner
        .plays("9i9h")
        .sees("Your king is threatened with mate in 1.");
    learner.does(&[SwitchMode]).sees_no("threatened with");
}

#[test]
fn a_refusal_gives_way_to_the_help_that_is_asked_for() {
    for refused in [Action::Enter("5c5a".into()), Done.into()] {
        two_players(HEAD_GOLD)
            .act(refused.clone())
            .does(&[Hint])
            .sees("Try G*5b.");
        two_players(HEAD_GOLD)
            .does(&[SwitchMode])
            .act(refused)
            .does(&[SwitchMode])
            .sees("You have a mate in 1.");
    }
}

#[test]
fn every_ending_is_explained_and_saved() {
    let thrice = |cycle| [cycle; 3].join(" ");
    let entered = "+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/8k b 10P 1";
    for (start, moves, commands, said, written) in [
        (
            HEAD_GOLD,
            "G*5b".into(),
            &[][..],
            "Black wins Checkmate",
            "詰み",
        ),
        (
            "8k/6G2/9/8G/9/9/9/9/K8 b - 1",
            "1d1c".into(),
            &[],
            "White has no legal move",
            "詰み",
        ),
        (
            START,
            thrice("2h3h 8b7b 3h2h 7b8b"),
            &[],
            "A draw The same position",
            "千日手",
        ),
        (
            "8k/9/9/9/9/9/9/9/K6R1 b - 1",
            thrice("2i1i 1a2a 1i2i 2a1a"),
            &[],
            "Black gave check on every move",
            "連続王手",
        ),
        (
            entered,
            "5a4a 1i2i".into(),
            &[Done],
            "has 28 points where 28 are needed",
            "入玉勝ち",
        ),
        (
            START,
            "7g7f".into(),
            &[GiveUp, Yes],
            "Black wins White resigned",
            "投了",
        ),
    ] {
        let mut learner = two_players(start);
        learner.plays(&moves).does(commands).sees(said).sees(".kif");
        let kif = learner
            .context()
            .folder
            .games()
            .join("2027-03-10-093000.kif");
        assert!(
            crate::content::Source::read(&kif)
                .unwrap()
                .text()
                .contains(written),
            "{said}"
        );
    }
    two_players(START)
        .does(&[Done])
        .sees("28 points there and in hand (you have 0)");
}

#[test]
fn the_clock_runs_into_byoyomi_and_out_and_stands_while_the_help_is_open() {
    let mut learner = game(START, Opponent::Person, "1+10");
    learner
        .does(&[Help])
        .set_time("2027-03-10T09:40:00+09:00")
        .does(&[Back]);
    learner
        .set_time("2027-03-10T09:41:03+09:00")
        .sees("byoyomi 7 s");
    learner
        .set_time("2027-03-10T09:41:10+09:00")
        .sees("Black ran out of time.");
}

#[test]
fn an_engine_that_fails_leaves_the_game_to_go_on() {
    let mut learner = game(START, Opponent::Engine("Mock".into()), "");
    learner
        .plays("7g7f")
        .sees("No engine in settings.toml is named Mock.");
    for (answer, said) in [
        ("crash", "Mock has stopped running."),
        ("crash", "evaluation"),
        ("3c3e", "played 3c3e, which is illegal"),
        ("3c3d", "2 moves"),
    ] {
        let (program, arguments) = mock_command(answer);
        let entry =
            format!("[[engine]]\nname = 'Mock'\nprogram = {program:?}\narguments = {arguments:?}");
        learner.memory.write("settings.toml", &entry);
        learner.does(&[Again]).sees(said);
    }
    learner
        .plays("2g2f")
        .sees("The game is kept.")
        .sees("3 moves");
    learner
        .does(&[PlayOn])
        .sees("against level 1")
        .sees("4 moves");
}

#[test]
fn the_lobby_starts_a_handicap_game_and_offers_it_again() {
    let mut learner = Learner::at(Route::Lobby(None));
    learner
        .chooses("Handicap")
        .does(&[PreviousValue; 2])
        .sees("ten pieces");
    learner
        .chooses("Start")
        .sees("1 move")
        .sees("Your move")
        .does(&[Back])
        .sees("Unfinished games");
    learner
        .chooses("10 Mar")
        .does(&[GiveUp, Yes, Next])
        .sees("Your move")
        .does(&[Back])
        .sees("Finished games");
    learner
        .chooses("2027-03-10")
        .does(&[Last])
        .sees("White won by resignation.");
}

#[test]
fn a_game_starts_from_a_position_that_is_set_up_or_pasted() {
    let mut learner = Learner::at(Route::Lobby(None));
    learner.chooses("Set up any").sees("Ready to play");
    learner
        .enters("-5a")
        .does(&[PlayOn])
        .sees("A game needs both kings")
        .sees("No game can start");
    learner
        .act(Action::Paste("4k4/4G4/4P4/9/9/9/9/9/K8 w - 1\r".into()))
        .sees("Already over");
    learner
        .enters("-5b G*")
        .does(&[SwitchMode])
        .sees("Black moves first");
    learner
        .does(&[PlayOn])
        .sees("your position")
        .chooses("Start")
        .plays("G*5b")
        .sees("Checkmate");
}

#[test]
fn a_missed_mate_can_be_solved_and_saved_for_review() {
    let mut learner = two_players(HEAD_GOLD);
    learner
        .does(&[SwitchMode])
        .plays("9i9h 5a4a")
        .does(&[GiveUp, Yes, Proceed, Next]);
    learner.sees_no("G*5b").does(&[Solution]).sees("G*5b");
    learner
        .does(&[Proceed])
        .plays("G*5b")
        .sees("Solved")
        .does(&[Back]);
    learner.does(&[Save]).sees("already");
    let (library, context) = (learner.context().library(), learner.context());
    let own = library
        .sets
        .iter()
        .find(|set| matches!(set.topic, Topic::Pack(_)));
    let puzzle = &own.unwrap().puzzles[0];
    assert_eq!(puzzle.problem.rules(), crate::solver::Rules::Game);
    assert!(context.summary().missed_puzzles.card(&puzzle.id).is_some());
}
