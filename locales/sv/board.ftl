### The words on and around the board.

# en: 2432f2
board-hand = { $owner ->
   *[you] Din hand
    [opponent] Motståndarens hand
    [attacker] Angriparens hand
    [defender] Försvararens hand
    [black] Svarts hand
    [white] Vits hand
}
# en: 6a3ca6
board-any-hand = Hand
# en: d8b687
board-the-rest = { $hand }: alla övriga pjäser
# en: e55cb6
board-empty-hand = { $hand }: tom
# en: b9b6a1
board-done-marking = Klar

# A tile has seven columns, and springare has nine letters.
# en: 38daa6
board-piece-name = { $piece ->
    [knight] spring.
   *[other] { PIECE($piece) }
}
# en: d1b56d
board-promoted-name = +{ $piece ->
    [knight] spring
   *[other] { PIECE($piece) }
}
# en: ddeea0
board-card-name = { CAPITAL(PIECE($piece)) }
# en: 08f49d
board-card-japanese = { PIECE($piece, form: "reading") } { PIECE($piece, form: "kanji") }
# en: 37b863
board-card-moves = { PIECE($piece, form: "moves") }
# en: 08ac4f
board-card-line = { CAPITAL(named-with-kanji) }
# en: f13663
board-legend = Så går pjäserna

# en: 2ee626
board-how-to-point = klicka, eller använd pilar och Enter
    .browser = klicka på brädet
# en: ee999b
board-how-to-move = klicka, använd pilar eller skriv ett drag: { $example }
    .browser = skriv drag, som { $example }
# en: 6e5881
board-how-to-pick = klicka, använd pilar eller skriv en ruta: { $example }
    .browser = skriv en ruta, som { $example }
# en: e55b8a
board-not-a-square = ”{ $word }” är ingen ruta: ange linjen och sedan raden.
# en: c51cb2
board-promotion-question = Promovera { PIECE($piece, form: "definite") }?

# en: d04cb9
board-faces = { $faces ->
    [letters] bokstäver
   *[both] bokstäver och kanji
    [kanji] kanji
    [moves] hur de går
}
# en: 7f85f6
board-faces-changed = Pjäserna visar { board-faces }.
