### The editor of puzzles and positions.

editor-entry = Puzzle editor
editor-entry-about = Set up a problem of your own, or paste one. The solver checks it as you go, and you can save it to a pack.
editor-title = Puzzle editor
editor-prompt = Type k5a P5c G* (capitals for Black), or paste
    .browser = Type k5a P5c G*, or paste
editor-impossible = Impossible position
editor-no-king = No king to mate yet
editor-how-to-start = Pick a piece below, by a click or Tab, and put it on a square or in a hand. Pick a piece on the board twice to turn it over.
    .browser = Pick a piece from the tray, and put it on a square or in a hand. Pick a piece on the board twice to turn it over.
editor-game-title = Set up a game
editor-not-both-kings = A game needs both kings
editor-no-move = Already over
editor-no-move-about = The player to move has no legal move.
editor-playable = Ready to play
editor-playable-about = Move pieces freely, add more from below, or paste a position. Press o when it is as you want it.
    .browser = Move pieces freely, add more from below, or paste a position. Then play from here.
editor-not-playable = No game can start from this position yet.
editor-unused = Press o to play from this position, or the same key again to drop it.
    .browser = Choose "play from here" to use this position, or go back again to drop it.
editor-solving = Solving…
editor-no-mate = No mate
editor-no-mate-about = The king escapes from every run of checks.
editor-nothing-to-solve = Nothing to solve
editor-unknown = Not solved in time
editor-unknown-about = There may still be a mate. The command komadai solve searches for longer.
    .browser = There may still be a mate. The terminal program can search for longer.
editor-game-rules = Game rules apply, as at the end of a game: the hands are as shown, and every block counts.
editor-two-king-problem = This is taken for a two-king problem, so tsume rules apply: futile blocks do not count.
editor-needs-a-mate = That needs a position in which the solver has found a mate, or what else the puzzle asks for.
editor-unsaved = This position is not saved. Press the key again to leave all the same.
    .browser = This position is not saved. Go back again to leave all the same.
editor-paste = Paste a position
editor-paste-about = A SFEN, a board diagram, or a whole KIF, KI2 or CSA record. If you type it, end with Tab.
    .browser = A SFEN, a board diagram, or a whole KIF, KI2 or CSA record.
editor-answer = The answer
editor-save = Save to a pack
editor-default-pack = My puzzles
editor-field-pack = Pack
editor-field-title = Title
editor-field-author = Author
editor-field-hint = Hint
editor-field-note = Note
editor-field-pack-about = Type a name for a new pack, or choose one of yours with ← and →.
    .browser = Type a name for a new pack, or take one of yours with "another pack".
editor-field-title-about = Shown beside the puzzle, so it should not give the answer away.
editor-field-author-about = Shown beside the puzzle.
editor-field-hint-about = Given when the learner first asks for a hint.
editor-field-note-about = Shown once the puzzle is solved.
editor-about-its-place = This replaces the puzzle that you opened. To keep both, type a pack's name or choose one with ← and →.
    .browser = This replaces the puzzle that you opened. To keep both, type a pack's name.
editor-already-saved = That pack has this position already. To change its title or note, go back and open it with e.
editor-open = Open one of your puzzles
editor-nothing-to-open = You have not saved or imported a puzzle yet.

editor-title-with-puzzle = { editor-title } ({ $title })
editor-no-title = No title
editor-in-its-place = Its old place in { $pack }
editor-amended = Saved, in its old place in "{ $pack }".
editor-saved = Saved. The pack "{ $pack }" is under Puzzles.
# $side is to move.
editor-attacker = { $kind ->
    [brinkmate] Brinkmate: { SIDE($side) } attacks
    [defend] Defend: { SIDE($side) } defends
    [tactic] Tactic: { SIDE($side) } moves
    [mate-or-not] Mate or not: { SIDE($side) } attacks
   *[mate] { SIDE($side) } attacks
}
editor-first-to-move = { SIDE($side) } moves first
editor-tray = Pieces
editor-holding = Holding { SIDE($side) }'s { PIECE($piece) }
editor-step = move { $played } of { $plies }
editor-unread-word = "{ $word }" places no piece. Try G5b or +r1a for the board, G* for a hand, -5b or -G to remove.
editor-unread-line = Line { $line }: { $cause }

## Why a position is impossible

editor-too-many = There are { $count } { PIECE($piece, form: "plural") }, but a set has { $most }.
editor-two-kings = { SIDE($side) } has more than one king.
editor-two-pawns = One player has two pawns on a file, at { $first } and { $second }.
editor-dead-piece = The { PIECE($piece) } on { $square } could never move.
editor-opponent-in-check = The king on { $king } is in check from { $checker } although it is the other side's move.
