### What the commands print, besides the sentences that they share with the screens.

cli-note = note: { $text }
cli-setting-ignored = { $fault }; going on without it
cli-no-json = this command only opens a screen, and has no --json form
cli-not-one-position = { $argument } must hold exactly one good position
cli-needs-quotes = { $fault }, all within one pair of quotes
cli-left-as-it-was = { $path } is left as it was
cli-cannot-write = cannot write { $path }

## moves and check

cli-legal-moves = { $count ->
    [one] { $count } legal move
   *[other] { $count } legal moves
}
cli-is-legal = { $played } is legal.
cli-even-moves = give an odd number of moves: the last must be the attacker's
cli-unread-move = move { $number }: { $why }

## quiz, review and worksheet

cli-only-drops-print = --json and --count give only questions on drops; leave them out to take this drill on screen, or print it with "komadai worksheet"
cli-oversight = Move { $number }: { $oversight }
cli-see-pack = See { $path }
cli-plies-without-brinkmate = --plies is the length of a brinkmate, so it needs --goal brinkmate
cli-no-king-to-defend = there is no king to defend: the side to move has none
cli-solving = Solving
cli-worksheet-no-json = a worksheet is HTML, and has no --json form

## compose and mine

cli-composing = Composing
cli-analysing = Analysing
cli-no-moves-to-analyse = this record has no moves; --board opens its position on the analysis board
cli-tactics-are-mined = tactics are not composed, but found in games: use `komadai mine --kind tactic`
cli-mining = Playing games
cli-theme-too-short = the theme { $id } needs a length of at least { $plies }
cli-theme-of-another-kind = the theme { $id } is not one of --kind { $kind }
cli-mate-needs-length = say how long the mates are to be, with --length
cli-brinkmate-too-long = a brinkmate has a length of 1 or 3
cli-defence-has-no-length = a defence is one move, so it takes no --length
cli-seed = --seed { $seed } makes this pack again
cli-too-easy = no mate in { $plies } is rated that low
cli-composed-too-few = { $count ->
    [0] found no such puzzle; try another length, theme or rating
    [one] found only { $count } such puzzle, and then no new ones
   *[other] found only { $count } such puzzles, and then no new ones
}

## import and verify. $counts is a list of the three messages after cli-verified.

cli-importing = Importing
cli-verifying = Verifying
cli-solution = solution: { $line }
cli-verified = { $count ->
    [one] { $count } item checked: { $counts }.
   *[other] { $count } items checked: { $counts }.
}
cli-count-sound = { $count } sound
cli-count-flawed = { $count } flawed
cli-count-undecided = { $count } undecided (a larger --nodes may decide)
