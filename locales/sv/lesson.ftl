### The words around a lesson's own text, and the reference.

# en: 1a39b2
lesson-course = Kursen
# en: 1e26ec
lesson-chess-path = Kursen för schackspelare
# en: 1aec26
lesson-own-lessons = Dina lektioner
# en: 995050
lesson-to-chess-path = Jag kan schack: korta vägen
# en: 03f012
lesson-to-chess-path-about = Bara det som skiljer sig från schack, sedan kanji, notation och mattproblem.
# en: de1ede
lesson-to-whole-course = Visa hela kursen
# en: 41533c
lesson-to-whole-course-about = Alla lektioner, från brädet till slutspelet. Ta dem i valfri ordning.
# en: ad596f
lesson-needs-kanji = Lektionen lär ut kanji, som inte visas i ASCII-läge. Stäng av ASCII för att ta den.
# en: 053db8
lesson-next = Nästa
# en: d6a546
lesson-try-again = Prova igen
# en: 8620f7
lesson-how-to-mark = Markera en ruta med ett klick, eller med pilar och Enter.
    .browser = Tryck på en ruta för att markera, och igen för att rensa.
# en: 91ab2c
lesson-how-to-move = Klicka på pjäsen, sedan på rutan. Eller använd pilar och Enter.
    .browser = Tryck på pjäsen och sedan på rutan, eller dra den.
# en: 64672c
lesson-how-to-drop = Droppa: klicka på pjäsen i din hand, eller nå den med Tab.
    .browser = Droppa: ta pjäsen från din hand, vid brädet.
# en: 78edd8
lesson-right = Rätt.
# en: 41bc67
lesson-white-to-move = Du drar för Vit.
# en: bed0c7
lesson-path-done = Inga fler lektioner återstår på den här vägen. Dagens problem och quizet håller dem färska.
# en: 68a637
lesson-leave = Sluta här
# en: f31981
lesson-no-flip = Lektioner ses alltid från Svarts sida.
# en: ec7020
lesson-kanji-only = Lektionen lär ut kanji, så pjäserna visar inget annat.
# en: 7cdf5d
lesson-pieces = Lathund: pjäserna
# en: da9a9d
lesson-rules-title = Lathund: reglerna
# en: e94d0e
lesson-rule-turns = Drag
# en: 07c1f7
lesson-rule-turns-about = Svart (sente) börjar. Flytta eller droppa: du får inte passa.
# en: fcee08
lesson-rule-capture = Slå
# en: d8e173
lesson-rule-capture-about = Alla pjäser slår som de går, och bara springaren hoppar. Det du slår får du på hand, opromoverat.
# en: 575b30
lesson-rule-promote = Promovera
# en: 33b7b0
lesson-rule-promote-about = Du får promovera när draget börjar eller slutar på de tre bortre raderna, aldrig vid dropp. Du måste om pjäsen annars fastnar: bonde och lans på sista raden, springare på de två sista.
# en: 3742a9
lesson-rule-drop = Droppa
# en: 92b895
lesson-rule-drop-about = Ställ en pjäs från handen på en tom ruta. Inte där den aldrig kan flytta, inte två egna opromoverade bönder på en linje (nifu), och ingen matt med droppad bonde (uchifuzume).
# en: ecfed0
lesson-rule-check = Schack
# en: 4a8bf2
lesson-rule-check-about = Lämna aldrig kungen angripen: fly, slå eller blockera.
# en: a35cf0
lesson-rule-win = Vinst
# en: 5e7e5b
lesson-rule-win-about = Vid matt, när motståndaren saknar tillåtet drag eller ger upp, eller genom deklaration: kungen i zonen och inte i schack, tio pjäser till där, och 28 poäng (Vit 27) för dem och handen. Torn och löpare ger 5, övriga 1.
# en: f4cf08
lesson-rule-draw = Remi
# en: 3f6671
lesson-rule-draw-about = När en ställning uppstår för fjärde gången (sennichite). Men den som schackat i varje drag förlorar.

# en: fb2777
lesson-piece-moves = Går { PIECE($piece, form: "moves") }.
# en: 269b2b
lesson-never-promotes = Promoverar aldrig.

# en: 8d4c63
lesson-word-for-file = linje
# en: 135130
lesson-word-for-rank = rad

# en: bd092e
lesson-step-of = Steg { $step } av { $steps }
# en: 3339f0
lesson-lessons-done = { $known ->
    [0] { $done } av { $lessons } { $lessons ->
        [one] lektion klar
       *[other] lektioner klara
    }
   *[other] { $done } klara och { $known } du kan, av { $lessons } lektioner
}
# en: fff310
lesson-steps = { $steps } steg
# en: b58973
lesson-steps-done = { $done } av { $steps }
# en: d3d67a
lesson-standing-next = nästa  { $standing }
# en: 2433c3
lesson-starts = Enter startar den.
    .browser = Välj den för att börja.
# en: f1d981
lesson-takes-again = Klar. Enter tar om den.
    .browser = Klar. Välj den för att ta om den.
# en: 825b36
lesson-resumes = Enter fortsätter vid steg { $step }.
    .browser = Den fortsätter vid steg { $step }.
# en: 4be1cc
lesson-done = ✓ Lektion klar: { $title }
# en: 6a8121
lesson-skipped = Lektionen är slut, med { $steps } steg kvar att göra.
# en: c72826
lesson-next-lesson = Nästa lektion: { $title }
# en: 74a508
lesson-again = Ta om
# en: 3a46a8
lesson-back-to-skipped = Gör det jag hoppade över
# en: 9fa718
lesson-to-place = { $side ->
   *[black] Välj en ruta för { PIECE($piece, form: "your") }.
    [white] Välj en ruta för Vits { PIECE($piece, form: "owned") }.
}
# en: 041cfd
lesson-score = { $par ->
    [none] Drag { $moves }
   *[other] Drag { $moves } · Par { $par }
}
# en: f06007
lesson-collected = Du tog alla.
# en: a2e58f
lesson-collected-at-par = Du tog alla, och snabbare går det inte.
# en: 5ffcf6
lesson-collected-over-par = Du tog alla. Det går på { $par } drag: tryck på r och prova.
    .browser = Du tog alla. Det går på { $par } drag: prova igen om du vill.

# en: 1972ee
lesson-hint-use = Använd { PIECE($piece, form: "definite") } på { $piece-at }.
# en: 6cd50d
lesson-hint-drop = Droppa { PIECE($piece, form: "definite") }.
# en: 5d64be
lesson-hint-drop-on = Droppa { PIECE($piece, form: "definite") } på { $to }.
# en: e5f433
lesson-hint-move = { $promote ->
    [yes] Flytta { PIECE($piece, form: "definite") } från { $piece-at } till { $to } och promovera.
    [no] Flytta { PIECE($piece, form: "definite") } från { $piece-at } till { $to } utan att promovera.
   *[none] Flytta { PIECE($piece, form: "definite") } från { $piece-at } till { $to }.
}
# en: ed861b
lesson-hint-count = { $count ->
    [one] Leta efter { $count } ruta.
   *[other] Leta efter { $count } rutor.
}
# en: 1f7722
lesson-hint-ringed = { $count ->
    [one] Den inringade rutan är rätt.
   *[other] De inringade rutorna är rätt.
}

# en: f39ba1
plan-follows = { $played } följer planen.
# en: 4ae69d
plan-reply = { SIDE($side) } svarar { $reply }.
# en: 94bae4
plan-move = { $why ->
    [none] { $played }
   *[other] { $played }: { $why }
}
# en: ff4849
plan-as-good = { $played } fungerar också, enligt motorn.
# en: 535f36
plan-other = { $is_sound ->
    [yes] { $played } är bra enligt motorn, men det är inte lektionens plan.
   *[no] { $played } är inte lektionens plan, och motorn tycker att det är sämre.
}
# en: 44b33f
plan-met = { $played } klarar det.
# en: fda800
plan-lost = Du har inget drag kvar. Ångra några och prova en annan väg.
# en: 98738d
plan-idea = Läs planen igen: vilken del återstår?
# en: dffc16
plan-drill = Det här lärde du dig i en lektion. Spela det ur minnet.
# en: 95fa63
lesson-becomes-a-drill = Det här kommer tillbaka i morgon som repetition, sedan allt mer sällan.

# en: 483143
lesson-practice-tactics = Börja med taktiken
# en: a6c752
lesson-practice-game = Spela mot nivå { $level }
# en: 943943
lesson-part-done = { $name }: { $done } av { $lessons }
# en: a90818
lesson-standing-known = kan du
# en: 664e9d
lesson-placed = { $count ->
    [0] Testet stryker ingen lektion.
    [one] ”Nästa lektion” hoppar över { $count } lektion som du verkar kunna. Den finns kvar i listan.
   *[other] ”Nästa lektion” hoppar över { $count } lektioner som du verkar kunna. De finns kvar i listan.
}
# en: 9175f8
lesson-test-over = Det var sista frågan.
# en: e7bde9
lesson-test-about = Några frågor som hittar din plats i kursen, så att du hoppar över det du kan. Bara ditt första svar räknas.
# en: 8e6972
lesson-test-again = Tar du om det ersätter det nya resultatet det gamla.
