//! The English of `crate::text` in the shape that these screens expect. Above each constant are its messages.

#![allow(dead_code, unused_imports)]

use std::collections::BTreeSet;
use std::sync::Mutex;

pub(crate) use crate::text::*;

fn kept(text: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap();
    let text = kept.get(&*text).copied().unwrap_or_else(|| text.leak());
    kept.insert(text);
    text
}

pub(crate) fn capitalised(text: &str) -> String {
    say!(Wording::default(), "as-heading", text)
}

pub(crate) mod board {
    use super::*;
    use crate::shogi::Kind;
    pub(crate) use crate::text::board::*;
    use crate::trainer::settings::{Coordinates, Faces};
    // "board-your-hand"
    pub(crate) const YOUR_HAND: &str = "Your hand";
    // "board-their-hand"
    pub(crate) const THEIR_HAND: &str = "Opponent's hand";
    // "board-attackers-hand" "board-your-hand"
    pub(crate) const SIDES_HANDS: [&str; 2] = ["Attacker's hand", "Your hand"];
    // "board-defenders-hand"
    pub(crate) const DEFENDERS_HAND: &str = "Defender's hand";
    // "board-the-rest"
    pub(crate) const THE_REST: &str = "all the other pieces";
    // "board-empty-hand"
    pub(crate) const EMPTY_HAND: &str = "empty";
    // "board-done-marking"
    pub(crate) const DONE_MARKING: &str = "Done marking (d)";
    // "board-more-below"
    pub(crate) const MORE_BELOW: &str = "↓ more (PgDn)";
    // "board-more-above"
    pub(crate) const MORE_ABOVE: &str = "↑ more (PgUp)";
    // "board-how-to-point"
    pub(crate) const HOW_TO_POINT: &str = "click, or use the arrows and Enter";
    pub(crate) fn how_to_move(coordinates: Coordinates) -> &'static str {
        kept(crate::text::board::how_to_move(
            Wording::default(),
            coordinates,
        ))
    }
    pub(crate) fn how_to_pick(coordinates: Coordinates) -> &'static str {
        kept(crate::text::board::how_to_pick(
            Wording::default(),
            coordinates,
        ))
    }
    pub(crate) fn not_a_square(word: &str) -> String {
        crate::text::board::not_a_square(Wording::default(), word)
    }
    pub(crate) fn promotion_question(kind: Kind) -> String {
        crate::text::board::promotion_question(Wording::default(), kind)
    }
    pub(crate) fn faces(faces: Faces) -> &'static str {
        kept(crate::text::board::faces(Wording::default(), faces))
    }
    pub(crate) fn faces_changed(now: Faces) -> String {
        crate::text::board::faces_changed(Wording::default(), now)
    }
    pub(crate) fn full_kanji(kind: Kind) -> [char; 2] {
        crate::text::board::full_kanji(Wording::default(), kind)
    }
}
pub(crate) mod coach {
    // "coach-why-mate"
    pub(crate) const WHY_MATE: &str = "Why it is mate";
    // "coach-why-held"
    pub(crate) const WHY_HELD: &str = "Around the king";
    // "coach-letters"
    pub(crate) const LETTERS: &str = "A letter names the piece that covers its square.";
    // "coach-no-hint"
    pub(crate) const NO_HINT: &str = "The solver found no mate from here in time.";
}
pub(crate) mod editor {
    use super::*;
    use crate::content::pack::Puzzle;
    use crate::shogi::{Color, Fault, Piece};
    pub(crate) use crate::text::editor::*;
    use crate::trainer::editor::{Origin, Unread};
    // "editor-entry" "editor-entry-about"
    pub(crate) const ENTRY: crate::ui::text::home::Entry = (
        "Puzzle editor",
        "Set up a problem of your own, or paste one. The solver checks it as you go, and you can save it to a pack.",
    );
    // "editor-title"
    pub(crate) const TITLE: &str = "Puzzle editor";
    // "editor-attacker-hand" "editor-defender-hand"
    pub(crate) const HAND_NAMES: [&str; 2] = ["Attacker", "Defender"];
    // "editor-prompt"
    pub(crate) const PROMPT: &str = "Type k5a P5c G* (capitals for Black), or paste";
    // "editor-impossible"
    pub(crate) const IMPOSSIBLE: &str = "Impossible position";
    // "editor-no-king"
    pub(crate) const NO_KING: &str = "No king to mate yet";
    // "editor-how-to-start"
    pub(crate) const HOW_TO_START: &str = "Pick a piece below, by a click or Tab, and put it on a square or in a hand. Pick a piece on the board twice to turn it over.";
    // "editor-game-title"
    pub(crate) const GAME_TITLE: &str = "Set up a game";
    // "editor-not-both-kings"
    pub(crate) const NOT_BOTH_KINGS: &str = "A game needs both kings";
    // "editor-no-move" "editor-no-move-about"
    pub(crate) const NO_MOVE: (&str, &str) =
        ("Already over", "The player to move has no legal move.");
    // "editor-playable" "editor-playable-about"
    pub(crate) const PLAYABLE: (&str, &str) = (
        "Ready to play",
        "Move pieces freely, add more from below, or paste a position. Press o when it is as you want it.",
    );
    // "editor-not-playable"
    pub(crate) const NOT_PLAYABLE: &str = "No game can start from this position yet.";
    // "editor-unused"
    pub(crate) const UNUSED: &str =
        "Press o to play from this position, or the same key again to drop it.";
    // "editor-solving"
    pub(crate) const SOLVING: &str = "Solving…";
    // "editor-no-mate" "editor-no-mate-about"
    pub(crate) const NO_MATE: (&str, &str) =
        ("No mate", "The king escapes from every run of checks.");
    // "editor-unknown" "editor-unknown-about"
    pub(crate) const UNKNOWN: (&str, &str) = (
        "Not solved in time",
        "There may still be a mate. The command komadai solve searches for longer.",
    );
    // "editor-game-rules"
    pub(crate) const GAME_RULES: &str = "Game rules apply, as at the end of a game: the hands are as shown, and every block counts.";
    // "editor-two-king-problem"
    pub(crate) const TWO_KINGS: &str =
        "This is taken for a two-king problem, so tsume rules apply: futile blocks do not count.";
    // "editor-needs-a-mate"
    pub(crate) const NEEDS_A_MATE: &str =
        "That needs a position in which the solver has found a mate.";
    // "editor-unsaved"
    pub(crate) const UNSAVED: &str =
        "This position is not saved. Press the key again to leave all the same.";
    // "editor-paste" "editor-paste-about"
    pub(crate) const PASTE: (&str, &str) = (
        "Paste a position",
        "A SFEN, a board diagram, or a whole KIF, KI2 or CSA record. If you type it, end with Tab.",
    );
    // "editor-answer"
    pub(crate) const ANSWER: &str = "The answer";
    // "editor-save"
    pub(crate) const SAVE: &str = "Save to a pack";
    // "editor-default-pack"
    pub(crate) const DEFAULT_PACK: &str = "My puzzles";
    // "editor-field-pack" "editor-field-title" "editor-field-author" "editor-field-note"
    pub(crate) const FIELDS: [&str; 4] = ["Pack", "Title", "Author", "Note"];
    // "editor-field-pack-about" "editor-field-title-about" "editor-field-author-about" "editor-field-note-about"
    pub(crate) const ABOUT_FIELDS: [&str; 4] = [
        "Type a name for a new pack, or choose one of yours with ← and →.",
        "Shown beside the puzzle, so it should not give the answer away.",
        "Shown beside the puzzle.",
        "Shown once the puzzle is solved.",
    ];
    // "editor-about-its-place"
    pub(crate) const ABOUT_ITS_PLACE: &str = "This replaces the puzzle that you opened. To keep both, type a pack's name or choose one with ← and →.";
    // "editor-already-saved"
    pub(crate) const ALREADY_SAVED: &str = "That pack has this position already. To change its title or note, go back and open it with e.";
    // "editor-open"
    pub(crate) const OPEN: &str = "Open one of your puzzles";
    // "editor-nothing-to-open"
    pub(crate) const NOTHING_TO_OPEN: &str = "You have not saved or imported a puzzle yet.";
    pub(crate) fn title(origin: Option<&Origin>) -> String {
        crate::text::editor::title(Wording::default(), origin)
    }
    pub(crate) fn listed(number: usize, puzzle: &Puzzle) -> String {
        crate::text::editor::listed(Wording::default(), number, puzzle)
    }
    pub(crate) fn in_its_place(pack: &str) -> String {
        crate::text::editor::in_its_place(Wording::default(), pack)
    }
    pub(crate) fn amended(pack: &str) -> String {
        crate::text::editor::amended(Wording::default(), pack)
    }
    pub(crate) fn attacker(color: Color) -> String {
        crate::text::editor::attacker(Wording::default(), color)
    }
    pub(crate) fn first_to_move(color: Color) -> String {
        crate::text::editor::first_to_move(Wording::default(), color)
    }
    pub(crate) fn tray(held: Option<Piece>) -> String {
        crate::text::editor::tray(Wording::default(), held)
    }
    pub(crate) fn step(played: usize, plies: usize) -> String {
        crate::text::editor::step(Wording::default(), played, plies)
    }
    pub(crate) fn saved(pack: &str) -> String {
        crate::text::editor::saved(Wording::default(), pack)
    }
}
pub(crate) mod home {
    use super::*;
    pub(crate) use crate::text::home::*;
    pub(crate) type Entry = (&'static str, &'static str);
    // "home-new" "home-new-about"
    pub(crate) const NEW: crate::ui::text::home::Entry = (
        "I am new to shogi",
        "Shogi is Japan's chess, in which the pieces you capture fight on for you. Start with the first lesson: you need no Japanese and no chess.",
    );
    // "home-knows-rules" "home-knows-rules-about"
    pub(crate) const KNOWS_RULES: crate::ui::text::home::Entry = (
        "I know the rules",
        "Go straight to today's mate puzzle. The lessons stay open to you.",
    );
    // "home-next-lesson" "home-next-lesson-about"
    pub(crate) const NEXT_LESSON: crate::ui::text::home::Entry = (
        "Next lesson",
        "Go on with the course from where you stopped.",
    );
    // "home-daily" "home-daily-about"
    pub(crate) const DAILY: crate::ui::text::home::Entry = (
        "Daily puzzle",
        "One mate puzzle a day, the same for everyone. Solve it on its day, at any level, to keep your streak.",
    );
    // "home-reviews" "home-reviews-about"
    pub(crate) const REVIEWS: crate::ui::text::home::Entry = (
        "Reviews",
        "Puzzles and quiz rules that you missed come back just before you would forget them.",
    );
    // "home-train" "home-train-about"
    pub(crate) const TRAIN: crate::ui::text::home::Entry = (
        "Train",
        "New puzzles chosen for your rating, so that you solve about three in four. Your weak themes come more often.",
    );
    // "home-run" "home-run-about"
    pub(crate) const RUN: crate::ui::text::home::Entry = (
        "Timed run",
        "Ever harder puzzles against the clock. Can you beat your best?",
    );
    // "home-lessons" "home-lessons-about"
    pub(crate) const LESSONS: crate::ui::text::home::Entry = (
        "Lessons",
        "The whole course. Take any lesson, in any order.",
    );
    // "home-puzzles" "home-puzzles-about"
    pub(crate) const PUZZLES: crate::ui::text::home::Entry = (
        "Puzzles",
        "Mate puzzles (tsume) by length, theme and pack. Every move that mates is accepted.",
    );
    // "home-quiz" "home-quiz-about"
    pub(crate) const QUIZ: crate::ui::text::home::Entry = (
        "Quiz",
        "Quick questions on the rules, such as where a piece may be dropped.",
    );
    // "home-calendar" "home-calendar-about"
    pub(crate) const CALENDAR: crate::ui::text::home::Entry = (
        "Calendar",
        "The days you have solved, and the daily puzzles you missed.",
    );
    // "home-stats" "home-stats-about"
    pub(crate) const STATS: crate::ui::text::home::Entry = (
        "Progress",
        "Your rating, your activity, and the weak spots to practise.",
    );
    // "home-reference" "home-reference-about"
    pub(crate) const REFERENCE: crate::ui::text::home::Entry = (
        "Reference",
        "Every piece with both its faces, and all the rules on one page.",
    );
    // "home-settings" "home-settings-about"
    pub(crate) const SETTINGS: crate::ui::text::home::Entry = (
        "Settings",
        "Letters or kanji, notation, coordinates and colours.",
    );
    // "home-faces" "home-faces-about"
    pub(crate) const FACES: crate::ui::text::home::Entry = (
        "Pieces",
        "What is written on them. Pictures of their moves need a window of 110 by 35.",
    );
    // "home-notation" "home-notation-about"
    pub(crate) const NOTATION: crate::ui::text::home::Entry = (
        "Notation",
        "How moves are shown. You can always type either kind.",
    );
    // "home-coordinates" "home-coordinates-about"
    pub(crate) const COORDINATES: crate::ui::text::home::Entry = (
        "Squares",
        "Standard is what shogi books use. Chess runs a1 to i9 from Black's left.",
    );
    // "home-flip" "home-flip-about"
    pub(crate) const FLIP: crate::ui::text::home::Entry =
        ("Flip", "See every board from the other side.");
    // "home-colours" "home-colours-about"
    pub(crate) const COLOURS: crate::ui::text::home::Entry =
        ("Colours", "Choose 256 if the board's colours look wrong.");
    // "home-ascii" "home-ascii-about"
    pub(crate) const ASCII: crate::ui::text::home::Entry = (
        "ASCII only",
        "Turn this on if the board is ragged or kanji are missing.",
    );
    // "home-level" "home-level-about"
    pub(crate) const LEVEL: crate::ui::text::home::Entry =
        ("Daily", "The daily puzzle is a mate in 1, in 3, or longer.");
    pub(crate) fn title(profile: Option<&str>) -> String {
        crate::text::home::title(Wording::default(), profile)
    }
}
pub(crate) mod lesson {
    use super::*;
    use crate::notation::western::read_square;
    use crate::shogi::{Color, Move, Piece, Position};
    pub(crate) use crate::text::lesson::*;
    use crate::trainer::lesson::Hint;
    // "lesson-course"
    pub(crate) const COURSE: &str = "The course";
    // "lesson-chess-path"
    pub(crate) const CHESS_PATH: &str = "The course for chess players";
    // "lesson-own-lessons"
    pub(crate) const OWN_LESSONS: &str = "Your lessons";
    // "lesson-to-chess-path" "lesson-to-chess-path-about"
    pub(crate) const TO_CHESS_PATH: [&str; 2] = [
        "I play chess: the short path",
        "Only what differs from chess, then kanji, notation and mate problems.",
    ];
    // "lesson-to-whole-course" "lesson-to-whole-course-about"
    pub(crate) const TO_WHOLE_COURSE: [&str; 2] = [
        "Show the whole course",
        "Every lesson, from the board to a mate in 3. Take them in any order.",
    ];
    // "lesson-needs-kanji"
    pub(crate) const NEEDS_KANJI: &str =
        "This lesson teaches kanji, which ASCII mode leaves out. Turn ASCII off to take it.";
    // "lesson-whites-hand"
    pub(crate) const WHITES_HAND: &str = "White's hand";
    // "lesson-next"
    pub(crate) const NEXT: &str = "Next (Enter)";
    // "lesson-try-again"
    pub(crate) const TRY_AGAIN: &str = "Try again (Enter)";
    // "lesson-how-to-mark"
    pub(crate) const HOW_TO_MARK: &str = "Click a square to mark it, or use the arrows and Enter.";
    // "lesson-how-to-move"
    pub(crate) const HOW_TO_MOVE: &str =
        "Click the piece, then its square. Or use the arrows and Enter.";
    // "lesson-how-to-drop"
    pub(crate) const HOW_TO_DROP: &str =
        "To drop, click the piece in your hand, or reach it with Tab.";
    // "lesson-right"
    pub(crate) const RIGHT: &str = "Right.";
    // "lesson-white-to-move"
    pub(crate) const WHITE_TO_MOVE: &str = "You move for White.";
    // "lesson-path-done"
    pub(crate) const PATH_DONE: &str =
        "That was the last lesson on this path. The daily puzzle and the quiz will keep it fresh.";
    // "lesson-leave"
    pub(crate) const LEAVE: &str = "Stop here";
    // "lesson-no-flip"
    pub(crate) const NO_FLIP: &str = "Lessons are always seen from Black's side.";
    // "lesson-kanji-only"
    pub(crate) const KANJI_ONLY: &str =
        "This lesson teaches kanji, so the pieces show nothing else.";
    pub(crate) fn step_of(index: usize, steps: usize) -> String {
        crate::text::lesson::step_of(Wording::default(), index, steps)
    }
    pub(crate) fn lessons_done(done: usize, lessons: usize) -> String {
        crate::text::lesson::lessons_done(Wording::default(), done, lessons)
    }
    pub(crate) fn standing(done: usize, steps: usize, next: bool) -> String {
        crate::text::lesson::standing(Wording::default(), done, steps, next)
    }
    pub(crate) fn invitation(done: usize, steps: usize, first_open: usize) -> String {
        crate::text::lesson::invitation(Wording::default(), done, steps, first_open)
    }
    pub(crate) fn ending(title: &str, skipped: usize) -> String {
        crate::text::lesson::ending(Wording::default(), title, skipped)
    }
    pub(crate) fn next_lesson(title: &str) -> String {
        crate::text::lesson::next_lesson(Wording::default(), title)
    }
    pub(crate) fn again(skipped: usize) -> &'static str {
        kept(crate::text::lesson::again(Wording::default(), skipped))
    }
    pub(crate) fn to_place(piece: Piece) -> String {
        crate::text::lesson::to_place(Wording::default(), piece)
    }
    pub(crate) fn score(moves: usize, par: Option<usize>) -> String {
        crate::text::lesson::score(Wording::default(), moves, par)
    }
    pub(crate) fn hunt_over(moves: usize, par: Option<usize>) -> String {
        crate::text::lesson::hunt_over(Wording::default(), moves, par)
    }
    pub(crate) mod reference {
        use super::*;
        use crate::shogi::Kind;
        pub(crate) use crate::text::lesson::reference::*;
        // "lesson-pieces"
        pub(crate) const PIECES: &str = "Reference: the pieces";
        // "lesson-rules-title"
        pub(crate) const RULES_TITLE: &str = "Reference: the rules";
        pub(crate) fn rules() -> [(&'static str, &'static str); 7] {
            crate::text::lesson::reference::rules(Wording::default())
                .map(|[topic, about]| (kept(topic), kept(about)))
        }
        pub(crate) fn moves(kind: Kind) -> String {
            crate::text::lesson::reference::moves(Wording::default(), kind)
        }
    }
}
pub(crate) mod notices {
    use super::*;
    use crate::content::FileError;
    use crate::progress::{JournalError, Merged};
    pub(crate) use crate::text::notices::*;
    use std::fmt::Display;
    // "notices-journal"
    pub(crate) const JOURNAL: &str = "progress.jsonl";
    // "notices-no-terminal"
    pub(crate) const NO_TERMINAL: &str = "the trainer's screens need a terminal, and this is not one. \
These commands need none: moves, perft, solve, check, verify and compose; and daily, quiz and stats with --json";
    // "notices-defender-got-the-rest"
    pub(crate) const DEFENDER_GOT_THE_REST: &str =
        "the defender's hand was empty, so under tsume rules it gets all the other pieces";
    pub(crate) fn not_saved(error: &JournalError) -> String {
        crate::text::notices::not_saved(Wording::default(), error)
    }
    pub(crate) fn setting_not_saved(fault: &FileError) -> String {
        crate::text::notices::setting_not_saved(Wording::default(), fault)
    }
    pub(crate) fn skipped_lines(file: impl Display, lines: &[usize]) -> Option<String> {
        crate::text::notices::skipped_lines(Wording::default(), file, lines)
    }
    pub(crate) fn merged(merged: &Merged) -> String {
        crate::text::notices::merged(Wording::default(), merged)
    }
    pub(crate) fn broken_files(first: &FileError, faults: usize) -> String {
        crate::text::notices::broken_files(Wording::default(), first, faults)
    }
    pub(crate) fn too_small(width: usize, height: usize) -> String {
        crate::text::notices::too_small(Wording::default(), width, height)
    }
}
pub(crate) mod play {
    use super::*;
    use crate::content::{FileError, plain};
    use crate::engine::{Choice, EngineError, Failure};
    use crate::shogi::game::{Declaration, End, Game};
    use crate::shogi::{Color, Move, Position};
    pub(crate) use crate::text::play::*;
    use crate::trainer::play::advice::{Advice, Warning};
    use crate::trainer::play::clock::Reading;
    use crate::trainer::play::{Opponent, Play};
    use std::path::Path;
    // "play-blacks-hand" "play-whites-hand"
    pub(crate) const HAND_NAMES: [&str; 2] = ["Black's hand", "White's hand"];
    // "play-kept-apart"
    pub(crate) const KEPT_APART: &str =
        "This game was changed elsewhere, so yours is now saved as a separate game.";
    // "play-check"
    pub(crate) const CHECK: &str = "Check! Move the king, block, or take the checking piece.";
    // "play-may-declare"
    pub(crate) const MAY_DECLARE: &str = "You can win by declaration: press d.";
    // "play-looking"
    pub(crate) const LOOKING: &str = "Looking for a good move…";
    // "play-play-anyway"
    pub(crate) const PLAY_ANYWAY: &str = "Play it anyway?";
    // "play-resign"
    pub(crate) const RESIGN: &str = "Resign this game?";
    // "play-game-kept"
    pub(crate) const GAME_KEPT: &str =
        "The game is kept. Try the engine again, or let the built-in player take over.";
    // "play-review-it"
    pub(crate) const REVIEW_IT: &str =
        "Enter reviews the game, and finds the mates that were missed.";
    pub(crate) fn opponent(opponent: &Opponent) -> String {
        crate::text::play::opponent(Wording::default(), opponent)
    }
    pub(crate) fn title(play: &Play) -> String {
        crate::text::play::title(Wording::default(), play)
    }
    pub(crate) fn turn(play: &Play) -> String {
        crate::text::play::turn(Wording::default(), play)
    }
    pub(crate) fn clock(color: Color, reading: Reading) -> String {
        crate::text::play::clock(Wording::default(), color, reading)
    }
    pub(crate) fn result(play: &Play) -> String {
        crate::text::play::result(Wording::default(), play)
    }
    pub(crate) fn ending(game: &Game, end: End) -> String {
        crate::text::play::ending(Wording::default(), game, end)
    }
    pub(crate) fn repeating(game: &Game) -> Option<String> {
        crate::text::play::repeating(Wording::default(), game)
    }
    pub(crate) fn short_of_declaring(claim: Declaration) -> String {
        crate::text::play::short_of_declaring(Wording::default(), claim)
    }
    pub(crate) fn advice(advice: Advice) -> Option<String> {
        crate::text::play::advice(Wording::default(), advice)
    }
    pub(crate) fn coaching(on: bool) -> &'static str {
        kept(crate::text::play::coaching(Wording::default(), on))
    }
    pub(crate) fn saved(path: &Path) -> String {
        crate::text::play::saved(Wording::default(), path)
    }
    pub(crate) fn not_saved(fault: &FileError) -> String {
        crate::text::play::not_saved(Wording::default(), fault)
    }
    pub(crate) fn no_such_engine(name: &str) -> String {
        crate::text::play::no_such_engine(Wording::default(), name)
    }
    pub(crate) fn moves_played(game: &Game) -> String {
        crate::text::play::moves_played(Wording::default(), game)
    }
    pub(crate) mod lobby {
        use super::*;
        use crate::notation::record::Handicap;
        use crate::shogi::Color;
        pub(crate) use crate::text::play::lobby::*;
        use crate::trainer::play::clock::TimeControl;
        use crate::trainer::play::{Opponent, Play};
        // "play-entry" "play-entry-about"
        pub(crate) const ENTRY: crate::ui::text::home::Entry = (
            "Play a game",
            "Against the computer or a friend, with a coach at your side. The mates you miss become puzzles.",
        );
        // "play-new-game"
        pub(crate) const NEW_GAME: &str = "New game";
        // "play-unfinished"
        pub(crate) const UNFINISHED: &str = "Unfinished games";
        // "play-finished"
        pub(crate) const FINISHED: &str = "Finished games";
        // "play-start" "play-start-about"
        pub(crate) const START: crate::ui::text::home::Entry = (
            "Start",
            "Begin the game as it is set up below. It is saved after every move.",
        );
        // "play-opponent"
        pub(crate) const OPPONENT: &str = "Opponent";
        // "play-side" "play-side-about"
        pub(crate) const SIDE: crate::ui::text::home::Entry = (
            "Your side",
            "Black (sente) moves first in an even game. In a handicap game White gives up the pieces and moves first.",
        );
        // "play-handicap" "play-handicap-about"
        pub(crate) const HANDICAP: crate::ui::text::home::Entry = (
            "Handicap",
            "White plays without these pieces. Ten pieces leaves only the king and pawns: a good first game.",
        );
        // "play-set-up" "play-set-up-about"
        pub(crate) const SET_UP: crate::ui::text::home::Entry = (
            "Set up any position",
            "Place the pieces yourself, or paste a SFEN, a diagram or a game record, and play on from there.",
        );
        // "play-given-position"
        pub(crate) const GIVEN_POSITION: &str = "your position";
        // "play-clock" "play-clock-about"
        pub(crate) const CLOCK: crate::ui::text::home::Entry = (
            "Clock",
            "When your minutes are used up you have the byoyomi seconds for each move. Run out of those and you lose.",
        );
        // "play-coaching" "play-coaching-about"
        pub(crate) const COACHING: crate::ui::text::home::Entry = (
            "Coaching",
            "Says when you have a mate or are threatened with one, and asks before you leave a piece hanging.",
        );
        // "play-resume"
        pub(crate) const RESUME: &str =
            "Go on from where you stopped. To be rid of a game, resign it.";
        // "play-review"
        pub(crate) const REVIEW: &str =
            "Step through it, see the mates that were missed, and save them as puzzles.";
        // "play-needs-kings"
        pub(crate) const NEEDS_KINGS: &str = "a game needs both kings on the board";
        pub(crate) fn about(opponent: &Opponent) -> &'static str {
            kept(crate::text::play::lobby::about(
                Wording::default(),
                opponent,
            ))
        }
        pub(crate) fn side_choice(color: Option<Color>) -> &'static str {
            kept(crate::text::play::lobby::side_choice(
                Wording::default(),
                color,
            ))
        }
        pub(crate) fn handicap(handicap: Handicap) -> &'static str {
            kept(crate::text::play::lobby::handicap(
                Wording::default(),
                handicap,
            ))
        }
        pub(crate) fn time_control(clock: Option<TimeControl>) -> String {
            crate::text::play::lobby::time_control(Wording::default(), clock)
        }
        pub(crate) fn unfinished(play: &Play) -> String {
            crate::text::play::lobby::unfinished(Wording::default(), play)
        }
    }
    pub(crate) mod review {
        use super::*;
        use crate::content::pack::Puzzle;
        use crate::content::plain;
        use crate::notation::record::{Ending, Record};
        use crate::shogi::{Color, Position};
        pub(crate) use crate::text::play::review::*;
        use crate::trainer::game_review::{Escape, Finding, Mate, Review, Saved, Slip};
        // "play-pack-title"
        pub(crate) const PACK_TITLE: &str = "Mates from my games";
        // "play-searching"
        pub(crate) const SEARCHING: &str = "Looking for mates…";
        // "play-nothing-to-save"
        pub(crate) const NOTHING_TO_SAVE: &str = "There is no mate to save.";
        pub(crate) fn players(record: &Record) -> String {
            crate::text::play::review::players(Wording::default(), record)
        }
        pub(crate) fn title(record: &Record) -> String {
            crate::text::play::review::title(Wording::default(), record)
        }
        pub(crate) fn place(plies: usize, total: usize) -> String {
            crate::text::play::review::place(Wording::default(), plies, total)
        }
        pub(crate) fn summary(review: &Review) -> String {
            crate::text::play::review::summary(Wording::default(), review)
        }
        pub(crate) fn headline(finding: &Finding) -> String {
            crate::text::play::review::headline(Wording::default(), finding)
        }
        pub(crate) fn result(ending: Ending, turn: Color) -> String {
            crate::text::play::review::result(Wording::default(), ending, turn)
        }
        pub(crate) fn puzzles(record: &Record, findings: &[Finding]) -> Vec<Puzzle> {
            crate::text::play::review::puzzles(Wording::default(), record, findings)
        }
        pub(crate) fn saved(saved: &Saved) -> String {
            crate::text::play::review::saved(Wording::default(), saved)
        }
    }
}
pub(crate) mod practice {
    use super::*;
    use crate::progress::Rating;
    pub(crate) use crate::text::practice::*;
    use crate::trainer::attempt::Judged;
    use crate::trainer::library::Topic;
    use crate::trainer::review::Due;
    use crate::trainer::run::{MISSES, Run, TIME};
    use crate::trainer::sparring::Exchange;
    use crate::tsume::Verdict;
    use chrono::{NaiveDate, TimeDelta};
    // "practice-review"
    pub(crate) const REVIEW: &str = "Review";
    // "practice-returning"
    pub(crate) const RETURNING: &str =
        "You missed this one before. Left and right are exchanged each time it comes back.";
    // "practice-reviews-done"
    pub(crate) const REVIEWS_DONE: &str = "That was the last review for now.";
    // "practice-no-puzzles"
    pub(crate) const NO_PUZZLES: &str = "There are no such puzzles any more.";
    // "practice-offer-reading"
    pub(crate) const OFFER_READING: &str = "Press m to solve it in your head, as from a book.";
    // "practice-reading"
    pub(crate) const READING: &str = "Reading mode: the board stands still. Enter both sides' moves; they are judged at the end.";
    // "practice-better-defence"
    pub(crate) const BETTER_DEFENCE: &str =
        "Yours was not the best defence. Read on from this one.";
    // "practice-play-on" "practice-play-on-about"
    pub(crate) const PLAY_ON: (&str, &str) = (
        "Playing on",
        "Try any check, and the best defence answers. Nothing here counts as a miss.",
    );
    // "practice-defend" "practice-defend-about"
    pub(crate) const DEFEND: (&str, &str) = (
        "Your turn to defend",
        "Try any defence, and the solver shows how it is mated. Press u for an earlier turn.",
    );
    // "practice-themes"
    pub(crate) const THEMES: &str = "The ideas of this puzzle";
    // "practice-run"
    pub(crate) const RUN: &str = "Timed run";
    // "practice-best-runs"
    pub(crate) const BEST_RUNS: &str = "Your best runs";
    // "practice-start"
    pub(crate) const START: &str = "Start";
    // "practice-run-again"
    pub(crate) const RUN_AGAIN: &str = "Run again";
    // "practice-missed-in-run"
    pub(crate) const MISSED_IN_RUN: &str = "Missed in the run";
    pub(crate) fn training(topic: Option<&Topic>) -> String {
        crate::text::practice::training(Wording::default(), topic)
    }
    pub(crate) fn rating(rating: &Rating) -> String {
        crate::text::practice::rating(Wording::default(), rating)
    }
    pub(crate) fn rating_change(before: u32, after: u32) -> String {
        crate::text::practice::rating_change(Wording::default(), before, after)
    }
    pub(crate) fn comes_back(due: NaiveDate, today: NaiveDate) -> Option<String> {
        crate::text::practice::comes_back(Wording::default(), due, today)
    }
    pub(crate) fn left_to_review(due: &Due) -> String {
        crate::text::practice::left_to_review(Wording::default(), due)
    }
    pub(crate) fn due(due: &Due) -> String {
        crate::text::practice::due(Wording::default(), due)
    }
    pub(crate) fn reading_turn(attacks: bool) -> &'static str {
        kept(crate::text::practice::reading_turn(
            Wording::default(),
            attacks,
        ))
    }
    pub(crate) fn lesson_on(title: Option<&str>) -> String {
        crate::text::practice::lesson_on(Wording::default(), title)
    }
    pub(crate) fn run_rules() -> String {
        crate::text::practice::run_rules(Wording::default())
    }
    pub(crate) fn clock(left: TimeDelta) -> String {
        crate::text::practice::clock(Wording::default(), left)
    }
    pub(crate) fn run_score(run: &Run) -> String {
        crate::text::practice::run_score(Wording::default(), run)
    }
    pub(crate) fn run_result(run: &Run, best: Option<u32>) -> String {
        crate::text::practice::run_result(Wording::default(), run, best)
    }
    pub(crate) fn review_misses(misses: usize) -> String {
        crate::text::practice::review_misses(Wording::default(), misses)
    }
    pub(crate) fn best_run(solved: u32, date: NaiveDate) -> String {
        crate::text::practice::best_run(Wording::default(), solved, date)
    }
}
pub(crate) mod puzzle {
    use super::*;
    use crate::content::pack::Puzzle;
    use crate::progress::{Daily, Level};
    pub(crate) use crate::text::puzzle::*;
    use crate::trainer::library::{LONG, Topic};
    use crate::tsume::composition::Theme;
    use chrono::NaiveDate;
    // "puzzle-thinking"
    pub(crate) const THINKING: &str = "Thinking…";
    // "puzzle-reading"
    pub(crate) const READING: &str = "Reading the packs…";
    // "puzzle-solution"
    pub(crate) const SOLUTION: &str = "The solution";
    // "puzzle-step-through"
    pub(crate) const STEP_THROUGH: &str = "Step through it with the arrows, then try it yourself.";
    // "puzzle-try-again"
    pub(crate) const TRY_AGAIN: &str = "Enter takes it back.";
    // "puzzle-play-on"
    pub(crate) const PLAY_ON: &str = "Play on, or press u to look for the short way.";
    // "puzzle-no-mate"
    pub(crate) const NO_MATE: &str = "This puzzle has no mate: the defender survives every series of checks. Its position needs mending.";
    // "puzzle-too-hard"
    pub(crate) const TOO_HARD: &str =
        "The solver found no solution in time. `komadai solve` can search for longer.";
    // "puzzle-game-rules"
    pub(crate) const GAME_RULES: &str = "As in a game, every block counts as a move.";
    // "puzzle-solved-before"
    pub(crate) const SOLVED_BEFORE: &str = "✓ You have solved this one.";
    // "puzzle-not-todays"
    pub(crate) const NOT_TODAYS: &str =
        "This is not today's puzzle, so it leaves your streak as it is.";
    // "puzzle-not-yet"
    pub(crate) const NOT_YET: &str = "That day has not come yet.";
    // "puzzle-solved-on-its-day" "puzzle-solved-later"
    pub(crate) const CALENDAR_KEY: [(&str, &str); 2] =
        [("★", "solved on its day"), ("✓", "solved later")];
    pub(crate) fn goal(plies: Option<usize>) -> String {
        crate::text::puzzle::goal(Wording::default(), plies)
    }
    pub(crate) fn task(plies: Option<usize>) -> String {
        crate::text::puzzle::task(Wording::default(), plies)
    }
    pub(crate) fn solved(misses: u32, hints: u32) -> String {
        crate::text::puzzle::solved(Wording::default(), misses, hints)
    }
    pub(crate) fn streak(days: usize) -> String {
        crate::text::puzzle::streak(Wording::default(), days)
    }
    pub(crate) fn level(level: Level) -> String {
        crate::text::puzzle::level(Wording::default(), level)
    }
    pub(crate) fn level_length(level: Level) -> &'static str {
        kept(crate::text::puzzle::level_length(Wording::default(), level))
    }
    pub(crate) fn date(date: NaiveDate) -> String {
        crate::text::puzzle::date(Wording::default(), date)
    }
    pub(crate) fn daily_title(daily: Daily) -> String {
        crate::text::puzzle::daily_title(Wording::default(), daily)
    }
    pub(crate) fn themes(ids: &[String]) -> Option<String> {
        crate::text::puzzle::themes(Wording::default(), ids)
    }
    pub(crate) fn rating(rating: u32) -> String {
        crate::text::puzzle::rating(Wording::default(), rating)
    }
    pub(crate) fn credit(puzzle: &Puzzle) -> Option<String> {
        crate::text::puzzle::credit(Wording::default(), puzzle)
    }
    pub(crate) fn topic(topic: &Topic) -> String {
        crate::text::puzzle::topic(Wording::default(), topic)
    }
    pub(crate) fn topic_group(topic: &Topic) -> &'static str {
        kept(crate::text::puzzle::topic_group(Wording::default(), topic))
    }
    pub(crate) fn about_topic(topic: &Topic) -> String {
        crate::text::puzzle::about_topic(Wording::default(), topic)
    }
    pub(crate) fn tally(solved: usize, total: usize) -> String {
        crate::text::puzzle::tally(Wording::default(), solved, total)
    }
}
pub(crate) mod quiz {
    use super::*;
    use crate::shogi::{Color, Kind, Square};
    pub(crate) use crate::text::quiz::*;
    use crate::trainer::quiz::{Choice, Drill, DropRule, Promotion, Question, ROUND, Rule, Task};
    // "quiz-needs-kanji"
    pub(crate) const NEEDS_KANJI: &str =
        "The kanji drill needs kanji, and ASCII only is switched on.";
    // "quiz-title"
    pub(crate) const TITLE: &str = "Quiz";
    // "quiz-dealing"
    pub(crate) const DEALING: &str = "Setting up the next question…";
    // "quiz-one-rule"
    pub(crate) const ONE_RULE: &str = "One drop rule at a time";
    // "quiz-missed-lately"
    pub(crate) const MISSED_LATELY: &str = "missed lately";
    // "quiz-marking-tip"
    pub(crate) const MARKING_TIP: &str = "Quickest: press i to mark them all, then clear a rank with - and a file with |, or click its label.";
    // "quiz-moves-tip"
    pub(crate) const MOVES_TIP: &str = "Captures count too.";
    // "quiz-labels-hidden"
    pub(crate) const LABELS_HIDDEN: &str =
        "Three right in a row, so the labels are off until you answer.";
    // "quiz-only-a-drop"
    pub(crate) const ONLY_A_DROP: &str = "This question asks for a drop: take a piece from your hand, or press d if no drop can stop the check.";
    // "quiz-pick-a-piece"
    pub(crate) const PICK_A_PIECE: &str = "That square is empty. Pick a piece.";
    // "quiz-kanji-only"
    pub(crate) const KANJI_ONLY: &str = "This drill shows the kanji alone.";
    // "quiz-too-many"
    pub(crate) const TOO_MANY: &str = "Marked, but illegal";
    // "quiz-legal"
    pub(crate) const LEGAL: &str = "Legal";
    // "quiz-left-out"
    pub(crate) const LEFT_OUT: &str = "Legal, but left out";
    // "quiz-you-chose"
    pub(crate) const YOU_CHOSE: &str = "You chose:";
    // "quiz-remember"
    pub(crate) const REMEMBER: &str = "To remember";
    // "quiz-answers"
    pub(crate) const ANSWERS: &str = "Answers";
    pub(crate) fn sheet_title(seed: u64) -> String {
        crate::text::quiz::sheet_title(Wording::default(), seed)
    }
    pub(crate) fn drill_title(drill: Drill) -> &'static str {
        kept(crate::text::quiz::drill_title(Wording::default(), drill))
    }
    pub(crate) fn drill_about(drill: Drill) -> &'static str {
        kept(crate::text::quiz::drill_about(Wording::default(), drill))
    }
    pub(crate) fn rule_title(rule: Rule) -> String {
        crate::text::quiz::rule_title(Wording::default(), rule)
    }
    pub(crate) fn rule_label(rule: DropRule) -> char {
        crate::text::quiz::rule_label(Wording::default(), rule)
    }
    pub(crate) fn side_to_play(color: Color, flipped: bool) -> String {
        crate::text::quiz::side_to_play(Wording::default(), color, flipped)
    }
    pub(crate) fn progress(number: usize, score: usize) -> String {
        crate::text::quiz::progress(Wording::default(), number, score)
    }
    pub(crate) fn record(right: usize, asked: usize) -> String {
        crate::text::quiz::record(Wording::default(), right, asked)
    }
    pub(crate) fn tally(right: usize, asked: usize) -> String {
        crate::text::quiz::tally(Wording::default(), right, asked)
    }
    pub(crate) fn coming_more_often(rules: &[Rule]) -> String {
        crate::text::quiz::coming_more_often(Wording::default(), rules)
    }
    pub(crate) fn marked(squares: u32) -> String {
        crate::text::quiz::marked(Wording::default(), squares)
    }
    pub(crate) fn hand_in(ticked: usize) -> &'static str {
        kept(crate::text::quiz::hand_in(Wording::default(), ticked))
    }
    pub(crate) fn piece_result(kind: Kind, legal: bool, ticked: bool) -> String {
        crate::text::quiz::piece_result(Wording::default(), kind, legal, ticked)
    }
    pub(crate) fn verdict(correct: bool) -> &'static str {
        kept(crate::text::quiz::verdict(Wording::default(), correct))
    }
    pub(crate) fn marking_errors(extra: u32, missing: u32) -> String {
        crate::text::quiz::marking_errors(Wording::default(), extra, missing)
    }
    pub(crate) fn round_result(score: usize) -> String {
        crate::text::quiz::round_result(Wording::default(), score)
    }
}
pub(crate) mod stats {
    use super::*;
    use crate::progress::{Summary, Tally};
    pub(crate) use crate::text::stats::*;
    use crate::trainer::practice::Subject;
    use crate::trainer::quiz::{Drill, Rule};
    use chrono::NaiveDate;
    // "stats-page-overview" "stats-page-activity" "stats-page-puzzles" "stats-page-quiz"
    pub(crate) const PAGES: [&str; 4] = ["Overview", "Activity", "Puzzles", "Quiz"];
    // "stats-rating"
    pub(crate) const RATING: &str = "Rating over time";
    // "stats-no-rating"
    pub(crate) const NO_RATING: &str =
        "Your first try at each puzzle moves your rating. Choose Train to begin.";
    // "stats-weakest"
    pub(crate) const WEAKEST: &str = "Your weakest: press a number to practise";
    // "stats-no-weakness"
    pub(crate) const NO_WEAKNESS: &str = "No weak spot shows yet.";
    // "stats-activity"
    pub(crate) const ACTIVITY: &str = "Puzzles, questions and lesson steps, day by day";
    // "stats-no-puzzles"
    pub(crate) const NO_PUZZLES: &str = "No puzzle tried yet.";
    // "stats-no-quiz"
    pub(crate) const NO_QUIZ: &str = "No question answered yet.";
    // "stats-about-puzzles"
    pub(crate) const ABOUT_PUZZLES: &str =
        "First tries solved with no miss or hint, and their mean time.";
    pub(crate) fn figures(summary: &Summary, today: NaiveDate) -> [(String, String); 4] {
        crate::text::stats::figures(Wording::default(), summary, today)
    }
    pub(crate) fn headline(summary: &Summary, due: usize) -> String {
        crate::text::stats::headline(Wording::default(), summary, due)
    }
    pub(crate) fn group(subject: &Subject) -> &'static str {
        kept(crate::text::stats::group(Wording::default(), subject))
    }
    pub(crate) fn name(subject: &Subject) -> String {
        crate::text::stats::name(Wording::default(), subject)
    }
    pub(crate) fn weakness(subject: &Subject, tally: Tally) -> String {
        crate::text::stats::weakness(Wording::default(), subject, tally)
    }
    pub(crate) fn accuracy(subject: &Subject, tally: Tally) -> String {
        crate::text::stats::accuracy(Wording::default(), subject, tally)
    }
}
pub(crate) mod pieces {
    use super::*;
    use crate::shogi::Kind;
    pub(crate) use crate::text::pieces::*;
    pub(crate) fn name(kind: Kind) -> &'static str {
        kept(crate::text::pieces::name(Wording::default(), kind))
    }
    pub(crate) fn kanji(kind: Kind) -> &'static str {
        kept(crate::text::pieces::kanji(Wording::default(), kind))
    }
    pub(crate) fn reading(kind: Kind) -> &'static str {
        kept(crate::text::pieces::reading(Wording::default(), kind))
    }
    pub(crate) fn movement(kind: Kind) -> &'static str {
        kept(crate::text::pieces::movement(Wording::default(), kind))
    }
}
