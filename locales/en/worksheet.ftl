### A sheet of puzzles to print.

worksheet-title = { $plies ->
    [none] Mate puzzles
   *[other] Mate in { $plies }
}
worksheet-title-with-theme = { worksheet-title }: { CAPITAL(THEME($theme)) }
worksheet-answers = Answers · { $title }
worksheet-name = Name
worksheet-task = Check on every move, and mate against the longest defence. Both sides' moves count in the length.
worksheet-goal = { $estimated ->
    [yes] Mate in about { $plies } (not proved)
   *[no] Mate in { $plies }
}{ $side ->
   *[black] {""}
    [white] , White to move
}
worksheet-empty-hand = In hand: nothing
worksheet-the-rest = In hand: all the other pieces

## Said by the command

worksheet-none-fits = there is no such puzzle to put on a sheet
worksheet-only = { $count ->
    [one] only { $count } puzzle of that kind
   *[other] only { $count } puzzles of that kind
}
worksheet-written = { $count ->
    [one] Wrote { $count } puzzle to { $path }. Open it in a browser to print it.
   *[other] Wrote { $count } puzzles to { $path }. Open it in a browser to print it.
}
worksheet-unsolved = left out, since it is unproved: no mate was found in time
