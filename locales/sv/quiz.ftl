### The quiz: its drills and rules, what it asks, and why an answer is what it is.

# en: 5ece45
quiz-needs-kanji = Kanjiövningen kräver kanji, och Bara ASCII är på.
# en: d979d0
quiz-title = Quiz
# en: 21c81e
quiz-dealing = Ställer upp nästa fråga…
# en: b8b15e
quiz-one-rule = En droppregel i taget
# en: ac3349
quiz-boards-grow = Brädet börjar med få pjäser och fylls på när du svarar rätt.
# en: b2f960
quiz-missed-lately = nyss missad
# en: e99337
quiz-marking-tip = Snabbast: markera alla med i. Rensa sedan en rad med - och en linje med |, eller klicka på etiketten.
    .browser = Snabbast: ”invertera” markerar alla. Rensa sedan en rad eller linje genom att trycka på etiketten.
# en: bd4794
quiz-moves-tip = Slag räknas också.
# en: cc46c7
quiz-labels-hidden = Tre rätt i följd, så etiketterna döljs tills du svarar.
# en: 932767
quiz-only-a-drop = Frågan gäller ett dropp: ta en pjäs från handen, eller tryck på d om inget dropp stoppar schacken.
    .browser = Frågan gäller ett dropp: ta en pjäs från handen, eller svara att inget dropp stoppar schacken.
# en: 1b790c
quiz-pick-a-piece = Rutan är tom. Välj en pjäs.
# en: 6b6eff
quiz-kanji-only = Övningen visar bara kanji.
# en: 825af5
quiz-too-many = Markerat, men otillåtet
# en: 5f1a12
quiz-legal = Tillåtet
# en: 1807e9
quiz-left-out = Tillåtet, men missat
# en: ab201e
quiz-point-for-why = Peka på en ruta och se varför.
    .browser = Tryck på en ruta och se varför.
# en: e64eca
quiz-you-chose = Du valde:
# en: 921701
quiz-remember = Kom ihåg
# en: 19be9f
quiz-answers = Svar

# en: 4984c0
quiz-sheet-title = { quiz-drill-drops }, frö { $seed }
# en: 952d91
quiz-drill-drops = Droppquiz
# en: 8afa70
quiz-drill-drops-about = En slagen pjäs får droppas på varje tom ruta, om inte en av fyra regler förbjuder det. Hitta felen, och de dropp som bara ser fel ut.
# en: f48108
quiz-drill-moves = Pjäsdrag
# en: 04e45e
quiz-drill-moves-about = Markera vart en pjäs kan gå bland andra, från båda sidor av brädet.
# en: 3255ae
quiz-drill-promotion = Promovering
# en: 3c5776
quiz-drill-promotion-about = Ett drag i taget: får pjäsen promovera, måste den, eller får den inte?
# en: 077b89
quiz-drill-kanji = Kanji
# en: b68c4e
quiz-drill-kanji-about = Känn igen pjäserna på bara kanji, även de promoverade.
# en: 1a7e15
quiz-drill-coordinates = Koordinater
# en: 65170e
quiz-drill-coordinates-about = Hitta en ruta efter namn, och namnge en ruta.

# en: 46ed15
quiz-dead-piece = död pjäs
# en: 026894
quiz-dead-piece-label = D
# en: 71c110
quiz-two-pawns = två bönder
# en: f2797b
quiz-two-pawns-label = 2
# en: f2a5b7
quiz-king-in-check = kung i schack
# Not S or K, which are the letters of pieces.
# en: 243a92
quiz-king-in-check-label = !
# en: d0a3ed
quiz-pawn-drop-mate = bondedroppsmatt
# en: 1a8042
quiz-pawn-drop-mate-label = M
# en: 1c52eb
quiz-may-promote = får promovera
# en: 946174
quiz-must-promote = måste promovera
# en: 442b80
quiz-cannot-promote = får inte promovera
# en: b586d7
quiz-find-square = hitta en ruta
# en: 31f4ce
quiz-name-square = namnge en ruta

# en: 8d0687
quiz-rule-dead-piece = En droppad pjäs måste kunna flytta: ingen bonde eller lans på sista raden, ingen springare på de två sista.
# en: 4c7d02
quiz-rule-two-pawns = Ingen bonde får droppas på en linje där du har en opromoverad bonde. Promoverade bönder och motståndarens räknas inte.
# en: ead3e6
quiz-rule-king-in-check = I schack får du bara droppa mellan din kung och pjäsen som schackar.
# en: 9a5cfd
quiz-rule-pawn-drop-mate = En droppad bonde får schacka, men inte ge matt. Alla andra pjäser får droppas med matt.
# en: 21e43d
quiz-rule-moves = { CAPITAL(PIECE($piece, form: "indefinite")) } går { PIECE($piece, form: "moves") }.
# en: b578ee
quiz-rule-may-promote = En pjäs får promovera när draget börjar eller slutar på de tre bortre raderna.
# en: 616bf6
quiz-rule-must-promote = Bonde och lans måste promovera på sista raden, springare på de två sista.
# en: 952cb2
quiz-rule-cannot-promote = Guld, kung och promoverade pjäser promoverar aldrig, och ingen pjäs gör det i ett drag helt utanför de tre bortre raderna.
# en: 80d1c2
quiz-rule-kanji = { CAPITAL(named-with-kanji) }: { PIECE($piece, form: "clue") }
# en: 537f6a
quiz-rule-squares = Först linjen: från { $left } på Svarts vänstra sida till { $right } på högra. Sedan raden: från { $far } hos Vit till { $near } hos Svart.

# en: 0a7fc4
quiz-side-to-play = { $flipped ->
    [yes] Du är { SIDE($side) } och spelar nedåt.
   *[no] Du är { SIDE($side) } och spelar uppåt.
}
# en: 721fe0
quiz-progress = Fråga { $number } av { $asked } · { $right } rätt
# en: 372154
quiz-record = { $right } av { $asked } rätt
# en: f44f65
quiz-tally = { $right } av { $asked }
# en: 804995
quiz-coming-more-often = Nyss missat, och kommer oftare: { $rules }.
# en: 7a6ef9
quiz-marked = { $count ->
    [one] { $count } ruta markerad
   *[other] { $count } rutor markerade
}
# en: 5ef751
quiz-hand-in = { $ticked ->
    [0] Ingen av dem
   *[other] Klar
}
# en: e7eb0b
quiz-piece-right = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: ja
   *[no] { CAPITAL(PIECE($piece)) }: nej
}
# en: 2ac9f3
quiz-piece-wrong = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: ja ✗ du sa nej
   *[no] { CAPITAL(PIECE($piece)) }: nej ✗ du sa ja
}
# en: 4b737d
quiz-verdict = { $correct ->
    [yes] Rätt!
   *[no] Inte riktigt.
}
# en: a12814
quiz-extra = { $extra ->
    [one] { $extra } ruta för mycket.
   *[other] { $extra } rutor för många.
}
# en: 153b8d
quiz-missing = { $missing ->
    [one] { $missing } ruta fattas.
   *[other] { $missing } rutor fattas.
}
# en: ecbb5b
quiz-extra-and-missing = { $extra ->
    [one] { $extra } ruta för mycket, { $missing } fattas.
   *[other] { $extra } rutor för många, { $missing } fattas.
}
# en: 5fc625
quiz-all-right = Alla { $asked } rätt!
# en: 584519
quiz-round-result = { $right } av { $asked } rätt.

# en: 4d94ef
quiz-ask-drops = Markera alla rutor där du får droppa { PIECE($piece, form: "indefinite") }.
# en: be6d6b
quiz-ask-drop = Får du droppa { PIECE($piece, form: "indefinite") } på { $square }?
# en: 217e42
quiz-ask-pieces = Vilka av dina pjäser på hand får droppas på { $square }?
# en: bf4c04
quiz-ask-stop-check = Din kung står i schack. Stoppa schacken med ett dropp, om det går.
# en: b604e5
quiz-ask-moves = Markera alla rutor som { PIECE($piece, form: "your") } på { $square } får gå till.
# en: 768e53
quiz-ask-promote = { CAPITAL(PIECE($piece, form: "your")) } går från { $square } till { $to }. Får { PIECE($piece, form: "pronoun") } promovera?
# en: f2c11f
quiz-ask-name-piece = Vilken pjäs står på { $square }?
# en: e6747f
quiz-ask-find-piece = Hitta { PIECE($piece, form: "indefinite") }, oavsett ägare.
# en: b6a2b7
quiz-ask-name-square = Vilken ruta är upplyst?
# en: 26f809
quiz-ask-find-square = Hitta rutan { $square }.
# en: 22cfe9
quiz-how-to-drop = Ta en pjäs från handen med musen eller Tab, eller skriv ett dropp som { $example }.
    .browser = Ta en pjäs från handen och droppa den.
# en: 1e4cf4
quiz-choice-legal = Ja, det är tillåtet
# en: e7a4c7
quiz-choice-breaks = Nej: { $rule }
# en: a07c61
quiz-choice-no-drop = Inget dropp hjälper
# en: 8c23c8
quiz-choice-may = Får, men måste inte
# en: d26c0c
quiz-choice-must = Måste
# en: 598929
quiz-choice-cannot = Får inte

# en: 062a1f
quiz-drop-heading = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) } på { $to }: tillåtet
   *[no] { CAPITAL(PIECE($piece)) } på { $to }: otillåtet
}
# en: ae95ea
quiz-pinned-capturer = En droppad bonde får inte ge matt, och det här är matt: { PIECE($capturer, form: "definite") } på { $capturer-at } binds av { PIECE($pinner, form: "your") } på { $pinner-at } och kan inte slå.
# en: 1372e3
quiz-double-check = Det är dubbelschack. Du blockerar den ena, men { PIECE($checker, form: "definite") } på { $checker-at } schackar ändå.
# en: c58047
quiz-plain-drop = Ingen regel förbjuder { PIECE($piece, form: "indefinite") } på { $to }.
# en: f6ecfa
quiz-drop-blocks = { CAPITAL(PIECE($piece, form: "indefinite")) } på { $to } blockerar schacken från { PIECE($checker, form: "definite") } på { $checker-at }.
# en: 2ce6c5
quiz-pawn-can-be-taken = En droppad bonde får schacka. Det är inte matt: { PIECE($capturer, form: "definite") } på { $capturer-at } kan slå den.
# en: 15e7ae
quiz-king-can-flee = En droppad bonde får schacka. Det är inte matt: kungen kan gå till { $exit }.
# en: 4da014
quiz-drop-mates = { CAPITAL(PIECE($piece, form: "indefinite")) } på { $to } är matt, och det är tillåtet: förbudet gäller bara bönder.
# en: 3efcd5
quiz-promoted-pawn = Din bonde på { $square } är promoverad och räknas inte: linje { $file } är fri för en bonde.
# en: ed8f25
quiz-their-pawn = Bonden på { $square } är motståndarens. Bara dina egna räknas, så linje { $file } är fri för en bonde.
# en: e55476
quiz-one-move-left = { $piece ->
    [knight] En springare på { $to } kan flytta vidare. Bara de två sista raderna är förbjudna.
   *[other] { CAPITAL(PIECE($piece, form: "indefinite")) } på { $to } kan flytta vidare. Bara sista raden är förbjuden.
}
# en: 9d6d1b
quiz-can-turn-back = { CAPITAL(PIECE($piece, form: "indefinite")) } kan gå bakåt och får därför droppas även på sista raden.

# en: ea8b76
quiz-check-double = Både { PIECE($checker, form: "definite") } på { $checker-at } och { PIECE($other, form: "definite") } på { $other-at } schackar. Inget dropp stoppar två schackar: kungen måste flytta.
# en: dd988f
quiz-check-jumps = { CAPITAL(PIECE($checker, form: "definite")) } på { $checker-at } hoppar, så schacken kan inte blockeras.
# en: 94bc2a
quiz-check-touches = { CAPITAL(PIECE($checker, form: "definite")) } på { $checker-at } står intill din kung, så det finns ingen ruta emellan.
# en: adb9ae
quiz-check-no-drop = Inget du har på hand får droppas emellan.

# en: 463872
quiz-can-go = { $taken ->
    [none] Pjäsen kan gå till { $taken-at }.
   *[other] Pjäsen kan slå { PIECE($taken, form: "definite") } på { $taken-at }.
}
# en: 7e7155
quiz-enters-zone = Draget slutar i din zon, de tre bortre raderna. { quiz-may-choose }
# en: 8e4a29
quiz-inside-zone = Varje drag inom din zon är en ny chans att promovera. { quiz-may-choose }
# en: 35f224
quiz-may-choose = { CAPITAL(PIECE($piece, form: "definite")) } kan flytta vidare även utan promovering, så du får välja.
# en: 6a96af
quiz-leaves-zone = Draget börjar i din zon, de tre bortre raderna. Det räcker, även på väg ut.
# en: 89fe39
quiz-dead-end = { CAPITAL(PIECE($piece, form: "indefinite")) } på { $to } kan aldrig flytta igen, så { PIECE($piece, form: "pronoun") } måste promovera.
# en: 3ca11e
quiz-square = { $square } ligger på linje { $file }, rad { $rank }.
# en: 947df2
quiz-picked = Du valde { $square }.

# en: fc285c
quiz-key-none = Ingen ruta.
# en: 46944d
quiz-key-all = Alla tomma rutor.
# en: 3e01a0
quiz-key-only = Bara { $squares }.
# en: e907e3
quiz-key-except = Alla tomma rutor, utom { $exceptions }.
# en: 39e80d
quiz-key-ranks = { $count ->
    [one] på rad { $places } ({ $rule })
   *[other] på raderna { $places } ({ $rule })
}
# en: b26cef
quiz-key-files = { $count ->
    [one] på linje { $places } ({ $rule })
   *[other] på linjerna { $places } ({ $rule })
}
# en: 9dad8b
quiz-key-squares = { $places } ({ $rule })
# en: 8b3727
quiz-key-look = Titta på { $square }.
