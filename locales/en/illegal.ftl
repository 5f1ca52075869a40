### Why a move is against the rules.

illegal-promoted-drop = A piece is always dropped unpromoted.
illegal-not-in-hand = You have no { PIECE($piece) } in hand.
illegal-occupied = A drop needs an empty square, and there is a { PIECE($piece) } on { $piece-at }.
illegal-dead-piece = { $piece ->
    [knight] A knight on { $to } could never move again, so it may not be dropped on the last two ranks.
   *[other] A { PIECE($piece) } on { $to } could never move again, so it may not be dropped on the last rank.
}
illegal-two-pawns = You already have a pawn on file { $file }, at { $other }. Two unpromoted pawns may not share a file (nifu).
illegal-into-check = On { $to } your king would be in check from the { PIECE($checker) } on { $checker-at }.
illegal-still-in-check = Your king is in check from the { PIECE($checker) } on { $checker-at }, and that move does not stop it.
illegal-pinned = Your { PIECE($piece) } on { $from } is pinned: it shields your king from the { PIECE($checker) } on { $checker-at }.
illegal-pawn-drop-mate = That would mate the king on { $king }. A dropped pawn may give check, but not mate (uchifuzume).
illegal-no-piece = { $piece ->
    [none] There is no piece on { $from }.
   *[other] The { PIECE($piece) } on { $from } is not yours.
}
illegal-cannot-reach = The { PIECE($piece) } on { $from } cannot reach { $to }: it moves { PIECE($piece, form: "moves") }.
illegal-blocked = The { PIECE($blocker) } on { $blocker-at } is in the way, and a { PIECE($piece) } cannot jump.
illegal-own-piece = Your own { PIECE($piece) } on { $piece-at } is in the way.
illegal-promoted-already = A { PIECE($piece) } is promoted already.
illegal-never-promotes = A { PIECE($piece) } never promotes.
illegal-outside-zone = To promote, a move must start or end in the three far ranks, and neither { $from } nor { $to } is there.
illegal-must-promote = A { PIECE($piece) } on { $to } could never move again, so it must promote: end the move with +.
