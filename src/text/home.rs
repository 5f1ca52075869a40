//! The words of the home, settings and progress screens.

pub(crate) fn title(profile: Option<&str>) -> String {
    format!("komadai · {}", profile.unwrap_or("a shogi trainer"))
}

/// A line of a menu, and what it is for.
pub(crate) type Entry = (&'static str, &'static str);

pub(crate) const NEW: Entry = (
    "I am new to shogi",
    "Shogi is Japan's chess, in which the pieces you capture fight on for you. Start with the first lesson: you need no Japanese and no chess.",
);
pub(crate) const KNOWS_RULES: Entry = (
    "I know the rules",
    "Go straight to today's mate puzzle. The lessons stay open to you.",
);
pub(crate) const NEXT_LESSON: Entry = (
    "Next lesson",
    "Go on with the course from where you stopped.",
);
pub(crate) const DAILY: Entry = (
    "Daily puzzle",
    "One mate puzzle a day, the same for everyone. Solve it on its day, at any level, to keep your streak.",
);
pub(crate) const REVIEWS: Entry = (
    "Reviews",
    "Puzzles and quiz rules that you missed come back just before you would forget them.",
);
pub(crate) const TRAIN: Entry = (
    "Train",
    "New puzzles chosen for your rating, so that you solve about three in four. Your weak themes come more often.",
);
pub(crate) const RUN: Entry = (
    "Timed run",
    "Ever harder puzzles against the clock. Can you beat your best?",
);
pub(crate) const LESSONS: Entry = (
    "Lessons",
    "The whole course. Take any lesson, in any order.",
);
pub(crate) const PUZZLES: Entry = (
    "Puzzles",
    "Mate puzzles (tsume) by length, theme and pack. Every move that mates is accepted.",
);
pub(crate) const QUIZ: Entry = (
    "Quiz",
    "Quick questions on the rules, such as where a piece may be dropped.",
);
pub(crate) const CALENDAR: Entry = (
    "Calendar",
    "The days you have solved, and the daily puzzles you missed.",
);
pub(crate) const STATS: Entry = (
    "Progress",
    "Your rating, your activity, and the weak spots to practise.",
);
pub(crate) const REFERENCE: Entry = (
    "Reference",
    "Every piece with both its faces, and all the rules on one page.",
);
pub(crate) const SETTINGS: Entry = (
    "Settings",
    "Letters or kanji, notation, coordinates and colours.",
);

pub(crate) const FACES: Entry = (
    "Pieces",
    "What is written on them. Pictures of their moves need a window of 110 by 35.",
);
pub(crate) const NOTATION: Entry = (
    "Notation",
    "How moves are shown. You can always type either kind.",
);
pub(crate) const COORDINATES: Entry = (
    "Squares",
    "Standard is what shogi books use. Chess runs a1 to i9 from Black's left.",
);
pub(crate) const FLIP: Entry = ("Flip", "See every board from the other side.");
pub(crate) const COLOURS: Entry = ("Colours", "Choose 256 if the board's colours look wrong.");
pub(crate) const ASCII: Entry = (
    "ASCII only",
    "Turn this on if the board is ragged or kanji are missing.",
);
pub(crate) const LEVEL: Entry = ("Daily", "The daily puzzle is a mate in 1, in 3, or longer.");
