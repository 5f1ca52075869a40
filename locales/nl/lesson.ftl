### De woorden rond de tekst van een les, en de naslag.

# en: 1a39b2
lesson-course = De cursus
# en: 1e26ec
lesson-chess-path = De cursus voor schakers
# en: 1aec26
lesson-own-lessons = Eigen lessen
# en: 995050
lesson-to-chess-path = Ik schaak al: de korte route
# en: 03f012
lesson-to-chess-path-about = Alleen wat anders is dan bij schaken, dan kanji, notatie en matproblemen.
# en: de1ede
lesson-to-whole-course = Toon de hele cursus
# en: 41533c
lesson-to-whole-course-about = Alle lessen, van het bord tot het eindspel. De volgorde kies je zelf.
# en: ad596f
lesson-needs-kanji = Deze les gaat over kanji, en die ontbreken in ASCII. Zet ASCII uit om hem te doen.
# en: 053db8
lesson-next = Verder
# en: d6a546
lesson-try-again = Nog eens
# en: 8620f7
lesson-how-to-mark = Markeer een veld met een klik, of met pijltjes en Enter.
    .browser = Tik op een veld om het te markeren. Nog een tik wist het.
# en: 91ab2c
lesson-how-to-move = Klik op het stuk, dan op het veld. Of gebruik pijltjes en Enter.
    .browser = Tik op het stuk en dan op het veld, of sleep het.
# en: 64672c
lesson-how-to-drop = Droppen: klik op het stuk in je hand, of ga erheen met Tab.
    .browser = Droppen: pak het stuk uit je hand, naast het bord.
# en: 78edd8
lesson-right = Goed.
# en: 41bc67
lesson-white-to-move = Je speelt voor Wit.
# en: bed0c7
lesson-path-done = Op deze route is geen les meer over. Met de dagpuzzel en de quiz houd je ze bij.
# en: 68a637
lesson-leave = Stop hier
# en: f31981
lesson-no-flip = Lessen zie je altijd vanaf de kant van Zwart.
# en: ec7020
lesson-kanji-only = Deze les gaat over kanji, dus de stukken tonen niets anders.
# en: 7cdf5d
lesson-pieces = Naslag: de stukken
# en: da9a9d
lesson-rules-title = Naslag: de regels
# en: e94d0e
lesson-rule-turns = Beurt
# en: 07c1f7
lesson-rule-turns-about = Zwart (sente) begint. Verzet of drop een stuk: passen mag niet.
# en: fcee08
lesson-rule-capture = Slaan
# en: d8e173
lesson-rule-capture-about = Elk stuk slaat zoals het gaat; alleen het paard springt. Wat je slaat komt ongepromoveerd in je hand.
# en: 575b30
lesson-rule-promote = Promotie
# en: 33b7b0
lesson-rule-promote-about = Mag bij een zet die begint of eindigt op de verste drie rijen, nooit bij een drop. Moet als het stuk anders nooit meer kan zetten: pion of lans op de laatste rij, paard op de laatste twee.
# en: 3742a9
lesson-rule-drop = Drop
# en: 92b895
lesson-rule-drop-about = Zet een stuk uit je hand op een leeg veld. Niet waar het nooit kan zetten, geen tweede eigen ongepromoveerde pion op een lijn (nifu), en geen mat met een piondrop (uchifuzume).
# en: ecfed0
lesson-rule-check = Schaak
# en: 4a8bf2
lesson-rule-check-about = Laat je koning nooit schaak staan: vlucht, sla of blokkeer.
# en: a35cf0
lesson-rule-win = Winst
# en: 5e7e5b
lesson-rule-win-about = Door mat; als de ander geen zet heeft of opgeeft; of door te claimen: je koning in de zone en niet schaak, nog tien stukken daar, en 28 punten (Wit 27) uit die stukken en je hand. Toren en loper tellen 5, de rest 1.
# en: f4cf08
lesson-rule-draw = Remise
# en: 3f6671
lesson-rule-draw-about = Als een stelling voor de vierde keer ontstaat (sennichite). Maar wie daarbij elke zet schaak gaf, verliest.

# en: fb2777
lesson-piece-moves = Gaat { PIECE($piece, form: "moves") }.
# en: 269b2b
lesson-never-promotes = Promoveert nooit.

# en: 8d4c63
lesson-word-for-file = lijn
# en: 135130
lesson-word-for-rank = rij

# en: bd092e
lesson-step-of = Stap { $step } van { $steps }
# en: 3339f0
lesson-lessons-done = { $known ->
    [0] { $done } van { $lessons } { $lessons ->
        [one] les klaar
       *[other] lessen klaar
    }
   *[other] { $done } klaar en { $known } bekend, van { $lessons } lessen
}
# en: fff310
lesson-steps = { $steps ->
    [one] { $steps } stap
   *[other] { $steps } stappen
}
# en: b58973
lesson-steps-done = { $done } van { $steps }
# en: d3d67a
lesson-standing-next = nu  { $standing }
# en: 2433c3
lesson-starts = Enter start de les.
    .browser = Kies de les om te starten.
# en: f1d981
lesson-takes-again = Klaar. Met Enter doe je hem weer.
    .browser = Klaar. Kies de les om hem weer te doen.
# en: 825b36
lesson-resumes = Enter gaat verder bij stap { $step }.
    .browser = Je gaat verder bij stap { $step }.
# en: 4be1cc
lesson-done = ✓ Les klaar: { $title }
# en: 6a8121
lesson-skipped = { $steps ->
    [one] Einde van de les, met nog { $steps } stap te doen.
   *[other] Einde van de les, met nog { $steps } stappen te doen.
}
# en: c72826
lesson-next-lesson = Volgende les: { $title }
# en: 74a508
lesson-again = Doe het opnieuw
# en: 3a46a8
lesson-back-to-skipped = Naar wat ik oversloeg
# en: 9fa718
lesson-to-place = { $side ->
   *[black] Kies een veld voor je { PIECE($piece, form: "inflected") }.
    [white] Kies een veld voor { PIECE($piece, form: "definite") } van Wit.
}
# en: 041cfd
lesson-score = { $par ->
    [none] Zetten { $moves }
   *[other] Zetten { $moves } · Par { $par }
}
# en: f06007
lesson-collected = Gelukt.
# en: a2e58f
lesson-collected-at-par = Gelukt, en sneller kan niet.
# en: 5ffcf6
lesson-collected-over-par = { $par ->
    [one] Gelukt. Het kan in { $par } zet: probeer het met r.
   *[other] Gelukt. Het kan in { $par } zetten: probeer het met r.
}
    .browser = { $par ->
        [one] Gelukt. Het kan in { $par } zet: probeer het gerust weer.
       *[other] Gelukt. Het kan in { $par } zetten: probeer het gerust weer.
    }

# en: 1972ee
lesson-hint-use = Gebruik { PIECE($piece, form: "definite") } op { $piece-at }.
# en: 6cd50d
lesson-hint-drop = Drop { PIECE($piece, form: "definite") }.
# en: 5d64be
lesson-hint-drop-on = Drop { PIECE($piece, form: "definite") } op { $to }.
# en: e5f433
lesson-hint-move = { $promote ->
    [yes] Speel { PIECE($piece, form: "definite") } van { $piece-at } naar { $to }, en promoveer.
    [no] Speel { PIECE($piece, form: "definite") } van { $piece-at } naar { $to }, zonder promotie.
   *[none] Speel { PIECE($piece, form: "definite") } van { $piece-at } naar { $to }.
}
# en: ed861b
lesson-hint-count = { $count ->
    [one] Zoek { $count } veld.
   *[other] Zoek { $count } velden.
}
# en: 1f7722
lesson-hint-ringed = { $count ->
    [one] Het omcirkelde veld is goed.
   *[other] De omcirkelde velden zijn goed.
}

# en: f39ba1
plan-follows = { $played } volgt het plan.
# en: 4ae69d
plan-reply = { SIDE($side) } antwoordt { $reply }.
# en: 94bae4
plan-move = { $why ->
    [none] { $played }
   *[other] { $played }: { $why }
}
# en: ff4849
plan-as-good = { $played } werkt volgens de engine ook.
# en: 535f36
plan-other = { $is_sound ->
    [yes] { $played } is volgens de engine goed, maar niet het plan van deze les.
   *[no] { $played } is niet het plan van deze les, en de engine vindt het minder.
}
# en: 44b33f
plan-met = Met { $played } lukt het.
# en: fda800
plan-lost = Je hebt geen zet meer. Neem er een paar terug en probeer iets anders.
# en: 98738d
plan-idea = Lees het plan nog eens: welk deel moet je nog doen?
# en: dffc16
plan-drill = Dit heb je in een les geleerd. Speel het zonder spieken.
# en: 95fa63
lesson-becomes-a-drill = Dit komt morgen terug als herhaling, en daarna steeds minder vaak.

# en: 483143
lesson-practice-tactics = Start de tactiek
# en: a6c752
lesson-practice-game = Speel niveau { $level }
# en: 943943
lesson-part-done = { $name }: { $done } van { $lessons }
# en: a90818
lesson-standing-known = bekend
# en: 664e9d
lesson-placed = { $count ->
    [0] Na deze toets sla je geen les over.
    [one] "Volgende les" slaat { $count } les over die je al lijkt te kennen. Die blijft in de lijst.
   *[other] "Volgende les" slaat { $count } lessen over die je al lijkt te kennen. Die blijven in de lijst.
}
# en: 9175f8
lesson-test-over = Dat was de laatste vraag.
# en: e7bde9
lesson-test-about = Een paar vragen die je plek in de cursus vinden, zodat je overslaat wat je al kent. Alleen je eerste antwoord telt.
# en: 8e6972
lesson-test-again = Doe je hem opnieuw, dan vervangt de nieuwe uitslag de oude.
