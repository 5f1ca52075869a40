### The puzzle, browse and calendar screens. $plies counts both sides' moves.

puzzle-thinking = Thinking…
puzzle-reading = Reading the packs…
puzzle-solution = The solution
puzzle-step-through = Step through it with the arrows, then try it yourself.
puzzle-try-again = Enter takes it back.
    .browser = Try another move.
puzzle-play-on = Play on, or press u to look for the short way.
    .browser = Play on, or undo to look for the short way.
puzzle-unsolvable = { $kind ->
    [brinkmate] This puzzle has a mate already, or no brinkmate within 3 moves.
    [tactic] In this puzzle the game is over.
    [plan] In this step the game is over.
    [defend] In this puzzle the king is in no danger, or nothing saves it.
   *[mate] This puzzle has no mate: the defender survives every series of checks.
} Its position needs mending.
puzzle-endgame-doubt = Not proved: the solver could not check this puzzle to the end. It follows the stored line, and judges what it can.
puzzle-doubt = { $mates ->
    [yes] The mate is proved, but not its length: there may be a quicker way, or a longer defence.
   *[no] Not proved: the solver has not found a mate here.
} { $searching ->
    [yes] The solver is still searching.
   *[no] Let it think longer, and it may settle that.
}
puzzle-game-rules = As in a game, every block counts as a move.
puzzle-solved-before = ✓ You have solved this one.
puzzle-not-todays = This is not today's puzzle, so it leaves your streak as it is.
puzzle-not-yet = That day has not come yet.
puzzle-solved-on-its-day = solved on its day
puzzle-solved-later = solved later

# What is asked, for each kind of puzzle.
puzzle-goal = { $kind ->
    [brinkmate] { $plies ->
        [none] Find the brinkmate
       *[other] Brinkmate in { $plies }
    }
    [defend] Defend
    [mate-or-not] Mate or not?
    [tactic] Find the best move
    [plan] Drill
   *[mate] { puzzle-goal-mate }
}
puzzle-goal-unproved = { $kind ->
    [brinkmate] Brinkmate in { $plies } (not proved)
   *[mate] Mate in about { $plies } (not proved)
}
puzzle-task-brinkmate = { $plies ->
    [1] There is no mate yet. Find the quiet move that threatens mate and leaves no defence. Then mate.
    [3] There is no mate yet. Check or threaten, meet the reply, and make a threat that has no defence. Then mate.
   *[other] There is no mate yet. Check or threaten on every move, until a threat has no defence. Then mate.
}
puzzle-task-defend = { $checked ->
    [yes] Your king is in check. Find an answer after which no run of checks mates it.
   *[no] Your king is threatened with mate. Find a move after which no run of checks mates it.
}
puzzle-task-mate-or-not = Can you force mate, with a check on every move? Read it out, decide, and then show it.
puzzle-in-set = { $set } · No. { $number }
puzzle-with-hand = With { $hand }
puzzle-tried = tried { $rating }
puzzle-goal-mate = { $plies ->
    [none] Find the mate
   *[other] Mate in { $plies }
}
puzzle-task-mate = { $plies ->
    [none] Check on every move, until the king has no defence.
    [1] Find the move that checks the king and leaves it no defence.
    [3] Check, meet the best reply, and mate.
   *[other] Check on every move. You have { $checks }, and the defender { $replies }.
}
puzzle-two-kings = A two-king problem: it counts as any tsume does, so futile blocks add no moves.
puzzle-composers-line = The composer's answer mates too, by a longer way: { $line }
puzzle-solved = Solved!
# $helps is one or both of the next two.
puzzle-solved-after = Solved, after { $helps }.
puzzle-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
puzzle-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
puzzle-streak = { $days ->
    [0] No streak yet
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
puzzle-level = { $level ->
   *[beginner] Beginner
    [intermediate] Intermediate
    [advanced] Advanced
    [endgame] Endgame
}
puzzle-level-on-a-day = { $solved ->
    [yes] { puzzle-level }: solved
   *[no] { puzzle-level }
}
puzzle-other-level = Your own level stays { puzzle-level }. Settings can change it.
puzzle-level-length = { $level ->
   *[beginner] mate in 1
    [intermediate] mate in 3
    [advanced] mate in 5 or more
    [endgame] endgame
}
puzzle-daily-title = Daily puzzle · { $date } · { puzzle-level }
puzzle-themes = { $count ->
    [one] Theme: { $themes }.
   *[other] Themes: { $themes }.
}
puzzle-rating = The puzzle is rated about { $rating }
puzzle-by = By { $author }
puzzle-by-and-from = By { $author }, { $source }

## Browsing

puzzle-long = Mate in { $plies } or more
puzzle-by-length = By length
puzzle-by-theme = By theme
puzzle-own-packs = Your packs
puzzle-in-order = Step by step
puzzle-for-games = As in your games
puzzle-endgames = Endgame school
puzzle-kind = { $kind ->
    [brinkmate] Brinkmate
    [defend] Defend
    [mate-or-not] Mate or not
    [tactic] Tactics
   *[mate] Mate
}
puzzle-about-kind = { $kind ->
    [brinkmate] No mate yet? Make a threat that has no defence (hisshi). Composed by computer, with a rating of its own.
    [defend] Your king is in check or threatened: find the move that survives. Computer-made, with a rating of its own.
    [tactic] Win a piece by a fork, a pin or a trap, break through, or save what is attacked. From computer games, judged by the engine's estimate, with a rating of its own.
   *[mate-or-not] In a game nobody tells you that there is a mate. Decide, then show it. Composed by computer, with a rating of its own.
}
puzzle-path = The path
puzzle-game-like = Game-like
puzzle-from-games = From games
puzzle-about-path = Computer-made puzzles in a fixed order, from your first mate in 1 to long and hard ones. Each differs from the one before.
puzzle-about-game-like = The king stands in what is left of its castle, with a lance, a knight or pawns at home. These mates come up in real play. The built-in ones are composed by computer.
puzzle-about-from-games = Whole boards from games of the computer against itself. Only one first move mates, and often not the one that looks best. Pieces may be left in your hand.
puzzle-about-own-theme = A theme from your own packs.
puzzle-about-own-pack = From the puzzles folder in your data folder.
    .browser = One of your own packs.
puzzle-about-training = You get the ones that suit your rating. The list has them all.
puzzle-tally = { $solved } of { $total } solved
