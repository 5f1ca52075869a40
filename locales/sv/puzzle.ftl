### The puzzle, browse and calendar screens.

# en: 1558e5
puzzle-thinking = Tänker…
# en: 7043c6
puzzle-reading = Läser samlingarna…
# en: 34ba87
puzzle-solution = Lösningen
# en: ab8681
puzzle-step-through = Stega igenom den med pilarna och prova sedan själv.
# en: 1b103f
puzzle-try-again = Enter ångrar draget.
    .browser = Prova ett annat drag.
# en: 185501
puzzle-play-on = Spela på, eller tryck på u och sök den korta vägen.
    .browser = Spela på, eller ångra och sök den korta vägen.
# en: 866732
puzzle-unsolvable = { $kind ->
    [brinkmate] Problemet har redan en matt, eller ingen hisshi inom 3 drag.
    [tactic] I det här problemet är partiet slut.
    [plan] I det här steget är partiet slut.
    [defend] I det här problemet är kungen utom fara, eller går inte att rädda.
   *[mate] Problemet har ingen matt: försvararen klarar varje serie schackar.
} Ställningen behöver rättas.
# en: 62fa71
puzzle-endgame-doubt = Inte bevisat: lösaren kunde inte kontrollera hela problemet. Den följer den sparade varianten och bedömer vad den kan.
# en: a1739a
puzzle-doubt = { $mates ->
    [yes] Matten är bevisad, men inte längden: det kan finnas en snabbare väg eller ett längre försvar.
   *[no] Inte bevisat: lösaren har inte hittat någon matt här.
} { $searching ->
    [yes] Lösaren söker fortfarande.
   *[no] Låt den tänka längre, så kanske den avgör det.
}
# en: 77e698
puzzle-game-rules = Som i ett parti räknas varje blockering som ett drag.
# en: 701104
puzzle-solved-before = ✓ Du har löst det här.
# en: d63d5a
puzzle-not-todays = Det här är inte dagens problem, så din svit påverkas inte.
# en: 15c39f
puzzle-not-yet = Den dagen har inte kommit än.
# en: 2f860d
puzzle-solved-on-its-day = löst samma dag
# en: 68c7dd
puzzle-solved-later = löst senare

# en: 40286e
puzzle-goal = { $kind ->
    [brinkmate] { $plies ->
        [none] Hitta hisshi
       *[other] Hisshi i { $plies }
    }
    [defend] Försvara
    [mate-or-not] Matt eller inte?
    [tactic] Hitta bästa draget
    [plan] Övning
   *[mate] { puzzle-goal-mate }
}
# en: 9f5038
puzzle-goal-unproved = { $kind ->
    [brinkmate] Hisshi i { $plies } (obevisat)
   *[mate] Matt i cirka { $plies } (obevisat)
}
# en: 05979e
puzzle-task-brinkmate = { $plies ->
    [1] Ännu finns ingen matt. Hitta det tysta drag som hotar matt utan att försvar finns. Sätt sedan matt.
    [3] Ännu finns ingen matt. Schacka eller hota, möt svaret och skapa ett hot utan försvar. Sätt sedan matt.
   *[other] Ännu finns ingen matt. Schacka eller hota i varje drag, tills ett hot saknar försvar. Sätt sedan matt.
}
# en: e5c07d
puzzle-task-defend = { $checked ->
    [yes] Din kung står i schack. Hitta ett svar så att ingen serie schackar ger matt.
   *[no] Din kung hotas av matt. Hitta ett drag så att ingen serie schackar ger matt.
}
# en: 84b470
puzzle-task-mate-or-not = Kan du tvinga fram matt med schack i varje drag? Räkna, bestäm dig och visa det.
# en: 4dde7c
puzzle-in-set = { $set } · nr { $number }
# en: 7866e3
puzzle-with-hand = Med { $hand }
# en: 80b4e8
puzzle-tried = provat { $rating }
# en: 04c934
puzzle-goal-mate = { $plies ->
    [none] Hitta matten
   *[other] Matt i { $plies }
}
# en: 22a3eb
puzzle-task-mate = { $plies ->
    [none] Schacka i varje drag tills kungen saknar försvar.
    [1] Hitta draget som schackar kungen så att den saknar försvar.
    [3] Schacka, möt bästa svaret och sätt matt.
   *[other] Schacka i varje drag. Du har { $checks } drag och försvararen { $replies }.
}
# en: 98a2eb
puzzle-two-kings = Ett tvåkungsproblem: som i all tsume räknas lönlösa blockeringar inte som drag.
# en: 0b1772
puzzle-composers-line = Författarens svar ger också matt, men tar längre tid: { $line }
# en: 9ac77c
puzzle-solved = Löst!
# en: f54ab4
puzzle-solved-after = Löst, efter { $helps }.
# en: e4e58e
puzzle-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } missar
}
# en: 0d87b7
puzzle-hints = { $count } tips
# en: adba28
puzzle-streak = { $days ->
    [0] Ingen svit än
    [one] Svit: { $days } dag
   *[other] Svit: { $days } dagar
}
# en: d982fa
puzzle-level = { $level ->
   *[beginner] Nybörjare
    [intermediate] Medel
    [advanced] Avancerad
    [endgame] Slutspel
}
# en: 9f9268
puzzle-level-on-a-day = { $solved ->
    [yes] { puzzle-level }: löst
   *[no] { puzzle-level }
}
# en: dc4a32
puzzle-other-level = Din egen nivå är fortfarande { puzzle-level }. Ändra den i Inställningar.
# en: f9447c
puzzle-level-length = { $level ->
   *[beginner] matt i 1
    [intermediate] matt i 3
    [advanced] matt i 5 eller mer
    [endgame] slutspel
}
# en: a9252d
puzzle-daily-title = Dagens problem · { $date } · { puzzle-level }
# en: 1e5ccc
puzzle-themes = { $count ->
    [one] Tema: { $themes }.
   *[other] Teman: { $themes }.
}
# en: 76a216
puzzle-rating = Problemets rating är cirka { $rating }
# en: 819ded
puzzle-by = Av { $author }
# en: 66b07f
puzzle-by-and-from = Av { $author }, { $source }

# en: 2f7a1a
puzzle-long = Matt i { $plies } eller mer
# en: 883417
puzzle-by-length = Efter längd
# en: f9c7ce
puzzle-by-theme = Efter tema
# en: a8bbb9
puzzle-own-packs = Dina samlingar
# en: 065802
puzzle-in-order = Steg för steg
# en: 756ef4
puzzle-for-games = Som i dina partier
# en: c817c5
puzzle-endgames = Slutspelsskolan
# en: 5e3e2b
puzzle-kind = { $kind ->
    [brinkmate] Hisshi
    [defend] Försvar
    [mate-or-not] Matt eller inte
    [tactic] Taktik
   *[mate] Matt
}
# en: 6f3a20
puzzle-about-kind = { $kind ->
    [brinkmate] Ingen matt än? Skapa ett matthot utan försvar: hisshi. Datorkomponerade, med egen rating.
    [defend] Din kung står i schack eller hotas: hitta draget som räddar den. Datorgjorda, med egen rating.
    [tactic] Vinn en pjäs med gaffel, bindning eller fälla, bryt igenom eller rädda det som angrips. Ur datorpartier, bedömda av motorn, med egen rating.
   *[mate-or-not] I ett parti säger ingen att det finns en matt. Bestäm dig och visa det. Datorkomponerade, med egen rating.
}
# en: 01fde0
puzzle-path = Stigen
# en: af7ef9
puzzle-game-like = Partilika
# en: 9ef8f6
puzzle-from-games = Ur partier
# en: 5b586a
puzzle-about-path = Datorgjorda problem i fast ordning, från din första matt i 1 till långa och svåra. Inget är likt det förra.
# en: e6a747
puzzle-about-game-like = Kungen står i resterna av sin borg, med lans, springare eller bönder kvar hemma. Sådana mattar uppstår i riktiga partier. De inbyggda är datorkomponerade.
# en: 2c14ba
puzzle-about-from-games = Hela bräden ur datorns partier mot sig själv. Bara ett första drag ger matt, och ofta inte det som ser bäst ut. Pjäser kan bli över på hand.
# en: 995605
puzzle-about-own-theme = Ett tema ur dina egna samlingar.
# en: 05691d
puzzle-about-own-pack = Från mappen puzzles i din datamapp.
    .browser = En av dina egna samlingar.
# en: 2e141c
puzzle-about-training = Du får dem som passar din rating. I listan finns alla.
# en: 11e970
puzzle-tally = { $solved } av { $total } lösta
