### The coach: why a check fails, what holds the king in, and hints.

coach-why-mate = Why it is mate
coach-why-held = Around the king
coach-letters = A letter names the piece that covers its square.
coach-no-hint = The solver found no mate from here in time.

## Why a check fails. These all open with coach-after. $plies is none if no mate at all is left
## after $check, and otherwise the length that the check does not achieve.

coach-after = { $plies ->
    [none] After { $check }
   *[other] { $check } does not mate in { $plies }:
}
# $piece is the one that covered the square.
coach-king-runs = { coach-after } the king runs to { $to }, { $why ->
   *[never] which nothing covers.
    [promoted] which your { PIECE($piece) } would have covered had it not promoted.
    [unpromoted] which your { PIECE($piece) } would have covered had it promoted.
    [left] which your { PIECE($piece) } covered until it left { $piece-at }.
    [blocked] which your { PIECE($piece) } on { $piece-at } covered until this move blocked its line.
}
coach-king-takes = { coach-after } the king takes your { PIECE($taken) } on { $taken-at }, { $why ->
   *[never] which nothing guards.
    [promoted] which your { PIECE($piece) } would have guarded had it not promoted.
    [unpromoted] which your { PIECE($piece) } would have guarded had it promoted.
    [left] which your { PIECE($piece) } guarded until it left { $piece-at }.
    [blocked] which your { PIECE($piece) } on { $piece-at } guarded until this move blocked its line.
}
coach-captures = { $unpinned ->
    [yes] { coach-after } the { PIECE($piece) } on { $piece-at } takes your { PIECE($taken) } on { $taken-at }, for your move has freed it from its pin.
   *[no] { coach-after } the { PIECE($piece) } on { $piece-at } takes your { PIECE($taken) } on { $taken-at }.
}
coach-blocks = { $dropped ->
    [yes] { coach-after } a { PIECE($piece) } is dropped on { $to } to block.
   *[no] { coach-after } the { PIECE($piece) } blocks on { $to }.
}
coach-blocks-guarded = { $dropped ->
    [yes] { coach-after } a { PIECE($piece) } is dropped on { $to } to block, guarded by the { PIECE($guard) } on { $guard-at }.
   *[no] { coach-after } the { PIECE($piece) } blocks on { $to }, guarded by the { PIECE($guard) } on { $guard-at }.
}

## What may follow one of those

coach-exit = If your { PIECE($checker) } takes it, the king can go to { $exit }.
coach-spent = A { PIECE($piece) } on { $square } would now mate, but you have spent yours.
coach-pawn-drop-mate = A pawn on { $square } would now mate, but a dropped pawn may not.
coach-no-check = You have no check left.
coach-no-mate = From there no series of checks mates.

## What holds the king in. $guarded is a list of the-piece-on.

coach-covers = The { PIECE($piece) } on { $piece-at } covers { $squares }.
coach-guards = The { PIECE($piece) } on { $piece-at } guards { $guarded }.
coach-covers-and-guards = The { PIECE($piece) } on { $piece-at } covers { $squares } and guards { $guarded }.
coach-own-pieces = { $count ->
    [one] The king's own piece fills { $squares }.
   *[other] The king's own pieces fill { $squares }.
}
coach-free = ○ Nothing covers { $squares }.
coach-double-check = It is double check: no capture or block stops both.
coach-pinned = { $takes ->
    [yes] The { PIECE($piece) } on { $piece-at } cannot take on { $to }: the { PIECE($pinner) } on { $pinner-at } pins it.
   *[no] The { PIECE($piece) } on { $piece-at } cannot block on { $to }: the { PIECE($pinner) } on { $pinner-at } pins it.
}
coach-futile-blocks = A block on { $squares } is futile: it is taken, and the mate stands.
coach-no-block = The defender has no legal block.

## Hints

coach-hint-drop = Drop a { PIECE($piece) }.
coach-hint-piece = Move your { PIECE($piece) } on { $piece-at }.
coach-hint-square = It goes to { $to }.
coach-hint-move = Play { $check }.
coach-idea-double-check = Check with two pieces at once.
coach-idea-discovered-check = Move one piece so that another gives check.
coach-idea-keep-closed = The king cannot move. Find a check that keeps it so and cannot be taken.
coach-idea-close = Your check must also take { $squares } from the king.
coach-idea-lure = Give up a piece, to draw the king onto its square.
coach-idea-offer = Give up a piece, to make a defender move.
coach-idea-capture = Begin with a capture.
coach-idea-force-block = Check from afar, and be ready for a block.
coach-idea-drive = { $last ->
    [none] Drive the king to a square where you can mate it.
   *[other] Drive the king first, and keep a { PIECE($last) } for the end.
}
