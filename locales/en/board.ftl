### The words on and around the board.

board-your-hand = Your hand
board-their-hand = Opponent's hand
board-attackers-hand = Attacker's hand
board-defenders-hand = Defender's hand
board-the-rest = all the other pieces
board-empty-hand = empty
board-done-marking = Done marking (d)
board-more-below = ↓ more (PgDn)
board-more-above = ↑ more (PgUp)
board-how-to-point = click, or use the arrows and Enter

board-how-to-move = click, use the arrows, or type a move like { $example }
board-how-to-pick = click, use the arrows, or type a square like { $example }
board-not-a-square = "{ $word }" is not a square: give its file, then its rank.
board-promotion-question = Promote the { PIECE($piece) }?

board-faces = { $faces ->
    [letters] letters
   *[both] letters with kanji
    [kanji] kanji
    [moves] how they move
}
board-faces-changed = Pieces show { board-faces }.
