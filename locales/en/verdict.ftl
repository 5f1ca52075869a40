### What the judge found of the move $check. Lengths count both sides' moves.

verdict-not-check = { $check } is legal, but it is not check. In a mate puzzle, every move of yours must attack the king.
verdict-mate = { $check } is checkmate (tsumi).
verdict-mate-but-for-futile = { $check } is mate. A block on { $block } would just be captured, so it does not count (mudaai).
verdict-right = { $check } is right.
verdict-now-mate-in = Now mate in { $plies }.
verdict-forces-mate = { $check } forces mate.
verdict-length-unproved = The length is not proved: there may be a quicker way, or a longer defence.
verdict-later = { $check } still mates, but { $later } moves later: in { $plies }, and there is a mate in { $shortest }.
verdict-slower = { $shortest ->
    [none] { $check } still mates, but there is a quicker way.
   *[other] { $check } still mates, but there is a quicker mate, in { $shortest }.
}
verdict-not-shortest = { $check } does not mate in { $plies }.
verdict-unknown = There was not enough time to judge { $check }.

verdict-reply-takes = In reply, the { PIECE($piece) } takes your { PIECE($taken) } on { $to }.
verdict-reply-runs = In reply, the king runs to { $to }.
verdict-reply-drops = In reply, a { PIECE($piece) } is dropped on { $to } to block.
verdict-reply-blocks = In reply, the { PIECE($piece) } blocks on { $to }.
