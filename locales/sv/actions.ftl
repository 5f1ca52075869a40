### The labels of actions.

# en: a35bdf
action-another-pack = annan samling
# en: 86d765
action-analyse = analysera
# en: 5c9e44
action-analysis-board = analysbräde
# en: 8801e7
action-answer = svara
# en: b21ac5
action-back = tillbaka
# en: c60bbe
action-better-move = bättre drag
# en: 79d73f
action-built-in-player = inbyggd spelare
# en: eabe0d
action-calendar = kalender
# en: a25b79
action-cancel = avbryt
# en: ca355c
action-change = ändra
# en: fc59b4
action-clear = rensa
# en: faed9d
action-coach-off = tränare av
# en: ec75b9
action-coach-on = tränare på
# en: 1df843
action-comment = kommentar
# en: 50cc09
action-cover = täckning
# en: 9dd521
action-cover-hint = täckningstips
# en: 45301e
action-declare = deklarera
# en: 47b393
action-defend = försvara
# en: 4f1fd2
action-done = klar
# en: 96f255
action-download = ladda ner
# en: c7f879
action-earlier = tidigare
# en: 69dc43
action-end-run = bryt loppet
# en: 5f866d
action-engine = motor
# en: 436a2f
action-faces = pjäser
# en: 271e6a
action-file = linje
# en: 9a85d5
action-first = till början
# en: 9c663b
action-flip = vänd
# en: 64d507
action-go = välj
# en: 89095b
action-hand = hand
# en: 916fea
action-help = hjälp
# en: 3c2c8d
action-explain = varianter
# en: 3858ee
action-hide = dölj
# en: b3d331
action-hint = tips
# en: dcf7c0
action-into-hand = på hand
# en: a0b6d5
action-invert = invertera
# en: bccea2
action-kind = typ
# en: 31fd8c
action-last = till slutet
# en: a4b133
action-later = senare
# en: 3d22d3
action-leave-variation = lämna varianten
# en: db259a
action-level = nivå
# en: 353bca
action-list = visa lista
# en: d4f64c
action-mark = markera
# en: 5262f2
action-move = flytta
# en: 60f80e
action-new-game = nytt parti
# en: 92c098
action-new-piece = ny pjäs
# en: 89dfa8
action-next = nästa
# en: a28748
action-next-mistake = nästa misstag
# en: 1307fe
action-next-round = ny omgång
# en: b5a0e9
action-no-drop = inget dropp
# en: 2c67c5
action-open = öppna
# en: cb011c
action-open-lesson = till lektionen
# en: 502375
action-paste = klistra in
# en: 0ef65a
action-pick = välj
# en: 00ed6e
action-pick-square = välj
# en: 814dc8
action-play-from-here = spela härifrån
# en: a14c3d
action-play-it = spela det
# en: f7d2e5
action-play-on = spela på
# en: 3a0b5a
action-previous = förra
# en: 060773
action-promote = promovera
# en: ac7234
action-put-down = ställ ner
# en: 6c7635
action-quit = avsluta
# en: b431de
action-rank = rad
# en: fd2ea6
action-reading-mode = i huvudet
# en: 810956
action-reference = lathund
# en: 6f1fbc
action-remove = ta bort
# en: 4a20cc
action-resign = ge upp
# en: 59fcbd
action-resume = fortsätt
# en: 5a94e1
action-retry-missed = gör om missarna
# en: e242b4
action-save = spara
# en: 1d7eff
action-save-all = spara alla
# en: 1ab8d5
action-set-up = ställ upp
# en: b60192
action-show-line = visa variant
# en: dd824b
action-share = dela
# en: 4d0cf6
action-skip = hoppa över
# en: 382ed9
action-solution = lösning
# en: feb214
action-solve = lös
# en: 6c53ef
action-solve-next = lös nästa
# en: 74f32e
action-train-on = träna på dem
# en: 55c5b9
action-start = starta
# en: 25d490
action-start-again = börja om
# en: 5d0168
action-stay = låt bli
# en: 8dcad9
action-step-back = stega bakåt
# en: 58037c
action-step-on = stega fram
# en: bb72c6
action-stop = stopp
# en: 0c8d67
action-summary = översikt
# en: b4588f
action-the-pieces = pjäserna
# en: 2eb98a
action-the-rules = reglerna
# en: eeefd6
action-themes = teman
# en: 399b2c
action-think-again = tänk om
# en: 975805
action-tick = kryssa
# en: ffef2b
action-to-the-game = till partiet
# en: e6d8ac
action-today = i dag
# en: ef49cb
action-try-again = prova igen
# en: 99a4af
action-try-block = blockera
# en: a8d79a
action-think-longer = tänk längre
# en: 14ab97
action-try-it = prova
# en: cf089f
action-turn-over = vänd pjäs
# en: 499de2
action-undo = ångra
# en: a8251c
action-who-moves = vems drag
# en: 0e9482
action-whose-mistakes = vems misstag
# en: dcd234
action-why = varför

# en: cd22ca
warning-give-up = Ge upp och se lösningen? Det räknas som en miss.
# en: 77ffcb
warning-solution = Visa lösningen?
# en: c0dd9d
warning-leave = Lämna problemet? Det räknas som en miss.
# en: cbb6f9
warning-clear = Rensa brädet och båda händerna?

# en: 2fdb05
key-choose = välj
# en: 02ad4d
key-page = sida
# en: 0a44e8
key-step = stega
# en: 28ef67
key-day = dag
# en: f788b7
key-more = mer
# en: b5cc11
key-enter = bekräfta
# en: a1ca03
key-yes = ja
# en: 4e145f
key-no = nej
# en: 1bffd0
key-warned-or-move = { $warning } Enter betyder ja. Skriv vidare om { $letter } är en pjäs.
# en: 8e8868
key-action-or-move = Enter ger ”{ $action }”. Skriv vidare om { $letter } är en pjäs.
