### The coach: why a check fails, what a right one is for, what holds the king in, and hints.

coach-why-mate = Why it is mate
coach-why-held = Around the king
coach-crosses = × marks a square that you cover.
coach-no-hint = The solver found no way on from here in time.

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
coach-king-breaks-out = { coach-after } the king gets out by taking your { PIECE($taken) } on { $taken-at }.
coach-king-takes-sacrifice = { $plies ->
    [none] { coach-after } the king takes your { PIECE($taken) }, and what you have left cannot mate it on { $taken-at }.
   *[other] { coach-after } the king takes your { PIECE($taken) } on { $taken-at }.
}
# $piece is the one that gives the check, which need not be the one that moves.
coach-counter-check = { $stops ->
    [yes] { $check } is answered by { $reply }, and the { PIECE($piece) } on { $piece-at } checks your own king. You must see to that, so your run of checks is broken.
   *[no] { $check } is answered by { $reply }, and the { PIECE($piece) } on { $piece-at } checks your own king. Your next check would have to save your king as well.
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

## The failed check played out. $moves are both sides'. The king is free to go to $squares, which are $count.

coach-dead-end = If you go on with { $moves }, { $end ->
   *[no-check] you have no check left.
    [counter-check] your own king is in check, and the attack is over.
    [repetition] the board is as it was before, and you have gained nothing.
    [empty-hand] your hand is empty, and the king can still run to { $squares }.
    [open-king] the king is out in the open, with { $count } free squares.
}

## What was missing. $plies is the length of the mate that $check would then begin, or none if it is long.

coach-would-mate = { $plies ->
    [none] { $check } would lead to mate
    [1] { $check } would be mate
   *[other] { $check } would mate in { $plies }
}
coach-missing-guard = The { PIECE($piece) } on { $piece-at } is the trouble: without it, { coach-would-mate }.
coach-missing-own-piece = Your own { PIECE($piece) } on { $piece-at } is in the way: without it, { coach-would-mate }.
coach-missing-blocked = The defence needs { $square } free: if a defending { PIECE($piece) } stood there, { coach-would-mate }.
coach-missing-covered = { $takes ->
    [yes] You lack a guard for { $square }: with a { PIECE($piece) } of yours on { $from }, { coach-would-mate }.
   *[no] The king needs { $square }: with a { PIECE($piece) } of yours on { $from } to cover that square, { coach-would-mate }.
}
coach-missing-in-hand = { $held ->
    [0] You are one piece short: with a { PIECE($piece) } in hand as well, { coach-would-mate }.
   *[other] You are one piece short: with one more { PIECE($piece) } in hand, { coach-would-mate }.
}

## What the right move $check is for. $piece makes it, $answerer makes the reply, which arrives on $to, and $later is
## the check that it prepares. $offered says whether the reply takes the piece.

coach-draws = { $offered ->
    [yes] { $check } gives up the { PIECE($piece) } to draw the { PIECE($answerer) }
   *[no] { $check } { $answerer ->
        [king] drives the king
       *[other] brings the { PIECE($answerer) }
    }
}
coach-aim-block-exit = { coach-draws } to { $to }, where it blocks the king's way out.
coach-aim-deflect = { coach-draws } away from { $guard }.
coach-aim-cut-off = { coach-draws } to { $to }, into the line of the { PIECE($guard) } on { $guard-at }.
coach-aim-remove-guard = { $check } removes the { PIECE($guard) } that defends { $square }.
coach-aim-support = { $check } puts the { PIECE($piece) } where it guards { $square }, so that the king cannot answer { $later } by taking.
coach-aim-cover-exit = { $check } puts the { PIECE($piece) } where it covers { $exit }, so that the king cannot run there after { $later }.
coach-aim-gain = { $check } takes the { PIECE($taken) } that you need for { $later }. Without it in hand there is no mate.
coach-aim-clear-own = { $offered ->
    [yes] { $check } gives up the { PIECE($piece) }, because on { $square } it is in the way of { $later }.
   *[no] { $check } gets your { PIECE($piece) } off { $square }, where it is in the way of { $later }.
}
coach-aim-clear = { coach-draws } off { $square }, where it is in the way of { $later }.
coach-aim-target = { coach-draws } to { $to }, where { $later } takes it with check.
# $promotes says which of the two checks promotes the piece. The later one is on $square.
coach-aim-approach = { $promotes ->
    [now] { $check } promotes the { PIECE($piece) } with check, and that makes { $later } possible.
    [later] { $check } brings the { PIECE($piece) } into play with check, so that it can promote next with { $later }.
   *[none] { $check } brings the { PIECE($piece) } within reach of { $square }, ready for { $later }.
}
coach-aim-move-defender = { coach-draws } from { $guard } to { $to }, and then { $later } works.
coach-aim-move-king = { $now ->
    [mates] { coach-draws } to { $to }, where { $later } mates.
    [fails] { coach-draws } to { $to }, where { $later } works.
   *[impossible] { coach-draws } to { $to }, which sets up the check { $later }.
}
coach-aim-unproved = { $check } is answered by { $reply }. The coach found no simple reason for this move.

# What goes wrong without the move. $count is how many $moves there are.
coach-too-early = { $count ->
    [one] Play { $moves } first,
   *[other] Leave it out and play { $moves },
} and { $defence ->
   *[runs] the king runs to { $to }.
    [takes] the { PIECE($piece) } takes your { PIECE($taken) } on { $to }.
    [blocks] a { PIECE($piece) } blocks on { $to }.
}

coach-mate-guarded = { $check } is mate: your { PIECE($guard) } on { $guard-at } guards { $piece-at }, and the king has nowhere to go.
coach-mate-double = { $check } is mate by double check: the king must move, and has nowhere to go.
coach-mate-futile = { $check } is mate: the king has nowhere to go, and a block would just be taken.
coach-mate = { $check } is mate: the king has nowhere to go, and nothing can stop the { PIECE($piece) } on { $piece-at }.

## The tree of a solution. $number counts both sides' moves.

coach-tree = The solution explained
coach-main-line = Main line
coach-variations = Other defences
coach-tries = Checks that fail
coach-tries-follow = Still looking at the moves that fail…
coach-numbered = { $number }. { $played }
coach-variation = If { $defence } in place of { $usual }, then { $moves } mates.
coach-undecided = Neither a mate nor an escape was proved after { $moves }.
coach-step-through = → plays it out on the board.
    .browser = › plays it out on the board.

## What holds the king in. $guarded is a list of the-piece-on.

coach-checks = The { PIECE($piece) } on { $piece-at } gives check.
coach-out-of-reach = { $count ->
    [one] { CAPITAL($pieces) } cannot take it: it does not move that way.
   *[other] { CAPITAL($pieces) } cannot take it: they do not move that way.
}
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
coach-idea-block-exit = The king escapes at { $exit }. Can you make a defender stand there?
coach-idea-cover-exit = The king would escape at { $exit } later on. Can you cover that square first?
coach-idea-guard = The { PIECE($piece) } on { $square } stops the check that you need. Can you put it out of action?
coach-idea-support = You will want to check on { $square } later on. Can you guard that square first?
coach-idea-gain = The mate needs a { PIECE($piece) } more than you hold. Where can you get one?
coach-idea-clear = { $own ->
    [yes] One of your own pieces is in the way of the check that you need. Can you move it with check?
   *[no] A defender is in the way of the check that you need. Can you make it move?
}
coach-idea-double-check = Check with two pieces at once.
coach-idea-discovered-check = Move one piece so that another gives check.
coach-idea-keep-closed = The king cannot move. Find a check that keeps it so and cannot be taken.
coach-idea-close = Your check must also cover { $squares }.
coach-idea-lure = Give up a piece, to draw the king onto its square.
coach-idea-offer = Give up a piece, to make a defender move.
coach-idea-capture = Begin with a capture.
coach-idea-force-block = Check from afar, and be ready for a block.
coach-idea-drive = { $last ->
    [none] Drive the king to a square where you can mate it.
   *[other] Drive the king first, and keep a { PIECE($last) } for the end.
}
