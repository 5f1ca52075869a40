### A sheet of puzzles to print.

worksheet-title = { $kind ->
    [brinkmate] Brinkmates
    [defend] Defences
    [mate-or-not] Mate or not?
    [tactic] Tactics
   *[mate] Mate puzzles
}
worksheet-title-with-theme = { $title }: { CAPITAL(THEME($theme)) }
worksheet-answers = Answers · { $title }
worksheet-name = Name
worksheet-task = { $kind ->
    [brinkmate] Brinkmate: end on a threat of mate that has no defence.
    [defend] Defend: find a move after which no checks mate you.
    [mate-or-not] Mate or not: give a mate, or the best check and its answer.
    [tactic] Find the best move: it wins material, or saves it. The answers are an engine's estimates.
   *[mate] Check on every move, and mate against the longest defence. Both sides' moves count in the length.
}
worksheet-task-quiz = Tick the answers, or mark the board. You are Black, moving up, unless it says otherwise.
worksheet-ask-name-square = Which square is shaded?
worksheet-no-mate = No mate.
worksheet-hint = Hint: { $hint }
worksheet-goal = { $goal }{ $side ->
   *[black] {""}
    [white] , White to move
}
worksheet-empty-hand = In hand: nothing
worksheet-the-rest = In hand: all the other pieces

## Said by the command

worksheet-none-fits = no puzzle fits; try another kind, length, theme or rating
worksheet-none-read = no puzzle is left to use
worksheet-only = { $count ->
    [one] only { $count } puzzle of that kind
   *[other] only { $count } puzzles of that kind
}
worksheet-written = { $count ->
    [one] Wrote { $count } puzzle to { $path }. Open it in a browser to print it.
   *[other] Wrote { $count } puzzles to { $path }. Open it in a browser to print it.
}
worksheet-unsolved = left out, since it is unproved: no mate was found in time
