//! The help screen.

/// A heading, and under it each term with its meaning.
pub(crate) type Section = (&'static str, &'static [(&'static str, &'static str)]);

pub(crate) const TITLE: &str = "Help";
pub(crate) const HERE: &str = "On the screen you came from (a click presses the key)";
pub(crate) const KEYS: &str = "Every key";
pub(crate) const QUIT: (&str, &str) = ("Ctrl-C", "Quit. Progress is saved as you go.");
pub(crate) const FAULTS: &str = "Faults in your files";

pub(crate) const SECTIONS: [Section; 3] = [
    (
        "Making a move",
        &[
            ("mouse", "Click a piece and then its square, or drag it."),
            (
                "arrows",
                "Enter takes the piece and puts it down. Tab reaches your hand.",
            ),
            (
                "typing",
                "7g7f or P-7f moves a pawn, and G*5b drops a gold. End with + to promote. A digit, a capital, + or a kanji starts a move, and : starts any other.",
            ),
        ],
    ),
    (
        "Reading the board",
        &[
            (
                "sides",
                "A piece points at its opponent. In colour, yours are the pale ones.",
            ),
            ("squares", "File, then rank, as the edges show them."),
            (
                "hand",
                "Captured pieces. Instead of moving, you may drop one on an empty square.",
            ),
            ("+", "A promoted piece."),
            ("dots", "Where the piece that you hold may go."),
            ("blue, [ ]", "The cursor."),
            ("grey, ~", "The last move: where it began and ended."),
            ("violet, ◆", "Lit: what the text speaks of."),
            ("!", "A king in check."),
        ],
    ),
    (
        "Mate puzzles (tsume)",
        &[
            ("goal", "Give check on every move, until it is mate."),
            ("mate in 3", "Both sides' moves count: check, reply, mate."),
            (
                "defender",
                "Holds all the other pieces, and may drop them to block. A block that is just captured and changes nothing does not count.",
            ),
            (
                "rating",
                "A miss, a hint and the solution count against it. Skipping is free before your first check.",
            ),
        ],
    ),
];

/// What each key means, wherever it works.
pub(crate) mod keys {
    pub(crate) const HELP: &str = "This help.";
    pub(crate) const BACK: &str = "Go back; a game is kept. On the home screen, quit.";
    pub(crate) const GUIDE: &str = "The reference: a guide to the pieces and the rules.";
    pub(crate) const FACES: &str = "Change what is written on the pieces.";
    pub(crate) const FLIP: &str = "Flip the board.";
    pub(crate) const NEXT_AND_PREVIOUS: &str = "Next, previous.";
    pub(crate) const DONE: &str = "Done: hand in your answer, or declare a win in a game.";
    pub(crate) const UNDO: &str = "Undo.";
    pub(crate) const AGAIN: &str = "Try it again.";
    pub(crate) const HINT: &str = "A hint. Press again for a stronger one.";
    pub(crate) const SOLUTION: &str = "Show the solution.";
    pub(crate) const WHY: &str = "Why: what holds the king in, or how it is mated.";
    pub(crate) const PLAY_ON: &str = "Play on from this position.";
    pub(crate) const BLOCK: &str = "Try a block that a mate puzzle does not count.";
    pub(crate) const EXAMINE: &str = "Examine: a puzzle's themes, a game, or a saved puzzle.";
    pub(crate) const MODE: &str =
        "Switch the mode: reading in a puzzle, the coach in a game, who moves in the editor.";
    pub(crate) const ADD: &str = "Add to your own puzzles.";
    pub(crate) const GIVE_UP: &str = "Give this one up: resign a game, or clear the editor.";
    pub(crate) const LEVEL_AND_CALENDAR: &str = "The daily puzzle's level, and its calendar.";
    pub(crate) const INVERT: &str = "Invert: all your marks, or a piece in the editor.";
    pub(crate) const RANK_AND_FILE: &str = "Mark or clear the cursor's whole rank, or file.";
    pub(crate) const TO_HAND_AND_PASTE: &str =
        "In the editor: put a piece in hand, paste a position.";
    pub(crate) const YES_AND_NO: &str = "Yes, no, when you are asked.";
    pub(crate) const DOWN_AND_UP: &str = "Down, up, in a list or a text.";
    pub(crate) const SCROLL: &str = "Scroll a long text. So does the wheel.";
}
