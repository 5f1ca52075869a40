### De namen van acties, op een knop of naast een toets.

# en: a35bdf
action-another-pack = ander pakket
# en: 86d765
action-analyse = analyse
# en: 5c9e44
action-analysis-board = analysebord
# en: 8801e7
action-answer = antwoord
# en: b21ac5
action-back = terug
# en: c60bbe
action-better-move = betere zet
# en: 79d73f
action-built-in-player = ingebouwde speler
# en: eabe0d
action-calendar = kalender
# en: a25b79
action-cancel = annuleer
# en: ca355c
action-change = wijzig
# en: fc59b4
action-clear = wis
# en: faed9d
action-coach-off = coach uit
# en: ec75b9
action-coach-on = coach aan
# en: 1df843
action-comment = notitie
# en: 50cc09
action-cover = velden
# en: 9dd521
action-cover-hint = veldenhint
# en: 45301e
action-declare = claim
# en: 47b393
action-defend = verdedig
# en: 4f1fd2
action-done = klaar
# en: 96f255
action-download = download
# en: c7f879
action-earlier = eerder
# en: 69dc43
action-end-run = stop de race
# en: 5f866d
action-engine = engine
# en: 436a2f
action-faces = stukken
# en: 271e6a
action-file = lijn
# en: 9a85d5
action-first = naar begin
# en: 9c663b
action-flip = draai
# en: 64d507
action-go = kies
# en: 89095b
action-hand = hand
# en: 916fea
action-help = hulp
# en: 3c2c8d
action-explain = varianten
# en: 3858ee
action-hide = verberg
# en: b3d331
action-hint = hint
# en: dcf7c0
action-into-hand = in de hand
# en: a0b6d5
action-invert = keer om
# en: bccea2
action-kind = soort
# en: 31fd8c
action-last = naar eind
# en: a4b133
action-later = later
# en: 3d22d3
action-leave-variation = uit de variant
# en: db259a
action-level = niveau
# en: 353bca
action-list = lijst
# en: d4f64c
action-mark = markeer
# en: 5262f2
action-move = zet
# en: 60f80e
action-new-game = nieuwe partij
# en: 92c098
action-new-piece = nieuw stuk
# en: 89dfa8
action-next = volgende
# en: a28748
action-next-mistake = volgende fout
# en: 1307fe
action-next-round = nieuwe ronde
# en: b5a0e9
action-no-drop = geen drop
# en: 2c67c5
action-open = open
# en: cb011c
action-open-lesson = open de les
# en: 502375
action-paste = plak
# en: 0ef65a
action-pick = pak
# en: 00ed6e
action-pick-square = kies
# en: 814dc8
action-play-from-here = speel dit
# en: a14c3d
action-play-it = speel
# en: f7d2e5
action-play-on = speel door
# en: 3a0b5a
action-previous = vorige
# en: 060773
action-promote = promoveer
# en: ac7234
action-put-down = zet neer
# en: 6c7635
action-quit = sluit
# en: b431de
action-rank = rij
# en: fd2ea6
action-reading-mode = uit het hoofd
# en: 810956
action-reference = naslag
# en: 6f1fbc
action-remove = verwijder
# en: 4a20cc
action-resign = geef op
# en: 59fcbd
action-resume = hervat
# en: 5a94e1
action-retry-missed = herhaal missers
# en: e242b4
action-save = bewaar
# en: 1d7eff
action-save-all = bewaar alle
# en: 1ab8d5
action-set-up = zet op
# en: b60192
action-show-line = toon vervolg
# en: dd824b
action-share = deel
# en: 4d0cf6
action-skip = sla over
# en: 382ed9
action-solution = oplossing
# en: feb214
action-solve = los op
# en: 6c53ef
action-solve-next = volgende
# en: 74f32e
action-train-on = train hierop
# en: 55c5b9
action-start = start
# en: 25d490
action-start-again = van voren
# en: 5d0168
action-stay = laat zo
# en: 8dcad9
action-step-back = stap terug
# en: 58037c
action-step-on = stap verder
# en: bb72c6
action-stop = stop
# en: 0c8d67
action-summary = overzicht
# en: b4588f
action-the-pieces = de stukken
# en: 2eb98a
action-the-rules = de regels
# en: eeefd6
action-themes = thema's
# en: 399b2c
action-think-again = denk nog na
# en: 975805
action-tick = vink aan
# en: ffef2b
action-to-the-game = naar partij
# en: e6d8ac
action-today = vandaag
# en: ef49cb
action-try-again = nog eens
# en: 99a4af
action-try-block = blokkeer toch
# en: a8d79a
action-think-longer = denk langer
# en: 14ab97
action-try-it = probeer
# en: cf089f
action-turn-over = keer om
# en: 499de2
action-undo = herstel
# en: a8251c
action-who-moves = wie aan zet
# en: 0e9482
action-whose-mistakes = wiens fouten
# en: dcd234
action-why = waarom

# en: cd22ca
warning-give-up = Opgeven en de oplossing zien? Dat telt als misser.
# en: 77ffcb
warning-solution = De oplossing tonen?
# en: c0dd9d
warning-leave = Deze puzzel verlaten? Dat telt als misser.
# en: cbb6f9
warning-clear = Het bord en beide handen wissen?

# en: 2fdb05
key-choose = kies
# en: 02ad4d
key-page = tabblad
# en: 0a44e8
key-step = stap
# en: 28ef67
key-day = dag
# en: f788b7
key-more = meer
# en: b5cc11
key-enter = voer in
# en: a1ca03
key-yes = ja
# en: 4e145f
key-no = nee
# en: 1bffd0
key-warned-or-move = { $warning } Enter is ja. Typ door als { $letter } een stuk is.
# en: 8e8868
key-action-or-move = Enter is "{ $action }". Typ door als { $letter } een stuk is.
