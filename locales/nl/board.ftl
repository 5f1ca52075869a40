### De woorden op en rond het bord.

# en: 2432f2
board-hand = { $owner ->
   *[you] Jouw hand
    [opponent] Hand tegenstander
    [attacker] Hand aanvaller
    [defender] Hand verdediger
    [black] Hand Zwart
    [white] Hand Wit
}
# en: 6a3ca6
board-any-hand = Hand
# en: d8b687
board-the-rest = { $hand }: alle overige stukken
# en: e55cb6
board-empty-hand = { $hand }: leeg
# en: b9b6a1
board-done-marking = Klaar

# en: 38daa6
board-piece-name = { PIECE($piece) }
# en: d1b56d
board-promoted-name = +{ PIECE($piece) }
# en: ddeea0
board-card-name = { CAPITAL(PIECE($piece)) }
# en: 08f49d
board-card-japanese = { PIECE($piece, form: "reading") } { PIECE($piece, form: "kanji") }
# en: 37b863
board-card-moves = { PIECE($piece, form: "moves") }
# en: 08ac4f
board-card-line = { CAPITAL(named-with-kanji) }
# en: f13663
board-legend = Zo gaan deze stukken

# en: 2ee626
board-how-to-point = klik, of gebruik pijltjes en Enter
    .browser = klik op het bord
# en: ee999b
board-how-to-move = klik, gebruik pijltjes of typ een zet: { $example }
    .browser = typ een zet, zoals { $example }
# en: 6e5881
board-how-to-pick = klik, gebruik pijltjes of typ een veld: { $example }
    .browser = typ een veld, zoals { $example }
# en: e55b8a
board-not-a-square = "{ $word }" is geen veld: geef eerst de lijn, dan de rij.
# en: c51cb2
board-promotion-question = { CAPITAL(PIECE($piece, form: "definite")) } promoveren?

# en: d04cb9
board-faces = { $faces ->
    [letters] letters
   *[both] letters met kanji
    [kanji] kanji
    [moves] hoe ze gaan
}
# en: 7f85f6
board-faces-changed = De stukken tonen { board-faces }.
