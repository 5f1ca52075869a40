### The words on and around the board.

board-hand = { $owner ->
   *[you] Your hand
    [opponent] Opponent's hand
    [attacker] Attacker's hand
    [defender] Defender's hand
    [black] Black's hand
    [white] White's hand
}
# Where there is no room to say whose.
board-any-hand = Hand
board-the-rest = { $hand }: all the other pieces
board-empty-hand = { $hand }: empty
board-done-marking = Done marking

## A piece's name on its tile, and the card that tells of it

board-piece-name = { PIECE($piece) }
board-promoted-name = +{ PIECE($piece) }
board-card-name = { CAPITAL(PIECE($piece)) }
board-card-japanese = { PIECE($piece, form: "reading") } { PIECE($piece, form: "kanji") }
board-card-moves = { PIECE($piece, form: "moves") }
board-card-line = { CAPITAL(named-with-kanji) }
board-legend = How these pieces move

board-how-to-point = click, or use the arrows and Enter
    .browser = click on the board

board-how-to-move = click, use the arrows, or type a move like { $example }
    .browser = type a move like { $example }
board-how-to-pick = click, use the arrows, or type a square like { $example }
    .browser = type a square like { $example }
board-not-a-square = "{ $word }" is not a square: give its file, then its rank.
board-promotion-question = Promote the { PIECE($piece) }?

board-faces = { $faces ->
    [letters] letters
   *[both] letters with kanji
    [kanji] kanji
    [moves] how they move
}
board-faces-changed = Pieces show { board-faces }.
