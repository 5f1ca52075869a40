//! The help screen.

/// A heading, and under it each term with its meaning.
pub(crate) type Section = (&'static str, &'static [(&'static str, &'static str)]);

pub(crate) const HERE: &str = "On the screen you came from";
pub(crate) const PIECES: &str = "The pieces";
pub(crate) const FAULTS: &str = "Faults in your files";

pub(crate) const SECTIONS: &[Section] = &[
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
                "G*5b drops a gold. P-7f or 7g7f moves. End with + to promote. A digit, a capital, + or a kanji starts a move, and : starts any other.",
            ),
        ],
    ),
    (
        "Everywhere",
        &[
            ("Esc, q", "Go back. On the home screen, quit."),
            ("t", "Change what is written on the pieces."),
            ("f", "Flip the board."),
            ("PgUp PgDn", "Scroll a long text. So does the wheel."),
            ("Ctrl-C", "Quit. Progress is saved as you go."),
        ],
    ),
    (
        "Reading the board",
        &[
            (
                "sides",
                "A piece points at its opponent. Yours are the light ones.",
            ),
            ("squares", "File, then rank, as the edges show them."),
            (
                "hand",
                "Captured pieces. Instead of moving, you may drop one on an empty square.",
            ),
            ("+", "A promoted piece. Its face is red."),
        ],
    ),
    (
        "Mate puzzles (tsume)",
        &[
            ("goal", "Give check on every move, until it is mate."),
            ("mate in 3", "Both sides' moves count: check, reply, mate."),
            ("u, r", "Take back your last move, or all of them."),
            (
                "h",
                "A hint: the idea, the piece, the square, the move. Like a miss, it counts against your rating.",
            ),
            (
                "w",
                "Show what covers each square around the king, or why it is mate. Before the end it is a hint.",
            ),
            (
                "o",
                "Play on after a failed check. Once the puzzle is over, take the defender's side.",
            ),
            ("e", "Once it is over: its themes, and the lesson on each."),
            (
                "m",
                "Reading mode: enter the whole line while the board stands still.",
            ),
            ("s", "Give up and see the solution. It counts as a miss."),
            (
                "n",
                "The next puzzle. Skipping is free before your first check.",
            ),
            (
                "defender",
                "Holds all the other pieces, and may drop them to block. A block that is just captured and changes nothing does not count.",
            ),
        ],
    ),
    (
        "In a game",
        &[
            ("u, h", "Take back your last move. Ask for a suggestion."),
            ("c", "Turn the coach on or off."),
            ("v", "Review the game so far. The clock stops meanwhile."),
            (
                "x, d",
                "Resign. Declare a win, once your king has entered the far camp.",
            ),
            ("Esc", "Leave. The game is kept, to be resumed."),
        ],
    ),
];
