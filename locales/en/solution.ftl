### The solver's answer. $nodes is $count with its digits grouped, and $rules is tsume or game.

solution-progress = Solving: { $nodes } positions in { $seconds } s
solution-no-mate = No mate: the defender escapes every run of checks.
solution-unknown = Unknown: the time ran out. A longer --time-limit may settle it.
solution-mate = { $shortest ->
    [yes] Mate in { $plies }, the shortest there is.
   *[no] Mate, by a line of { $plies } plies that is not proved to be the shortest.
}
solution-futile-blocks = The blocks that remain are futile: each is captured, and it is mate again.
solution-effort = { $count ->
    [one] ({ $rules } rules; { $nodes } position in { $seconds } s)
   *[other] ({ $rules } rules; { $nodes } positions in { $seconds } s)
}

## Brinkmates and defences. $moves are the $count moves that work.

solution-brinkmate = { $count ->
    [one] Brinkmate (hisshi): after { $moves } no defence stops mate. No other move does it.
   *[other] Brinkmate (hisshi): no defence stops mate after any of these { $count } moves: { $moves }.
}
solution-no-brinkmate = { $has_king ->
    [yes] No brinkmate of this length: every move either threatens nothing or has a defence. A check on your king counts as a defence here; books are more lenient.
   *[no] No brinkmate of this length: every move either threatens nothing or has a defence.
}
solution-mate-already = There is a mate already, so no brinkmate is needed. Solve without --goal to see it.
solution-defence = { $count ->
    [one] { $moves } is the only move after which there is no mate.
   *[other] There is no mate after any of these { $count } moves: { $moves }.
}
solution-lost = Lost: after every move there is a mate.
solution-safe = Safe: there is no check, and no mate is threatened.
solution-some-moves = Proved to work: { $moves }. The time ran out on other moves; a longer --time-limit may settle them.
