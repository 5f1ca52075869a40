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
