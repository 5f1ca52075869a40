### The coach: why a check fails, what a right one is for, what holds the king in, and hints.

# en: 05c6fd
coach-why-mate = Därför är det matt
# en: 213f39
coach-why-held = Runt kungen
# en: ebc6f4
coach-crosses = × visar en ruta som du täcker.
# en: d21b63
coach-no-hint = Lösaren hann inte hitta någon väg vidare.

# Both variants end in a colon, so that the clause after them keeps its word order.
# en: 02e351
coach-after = { $plies ->
    [none] { $check } räcker inte:
   *[other] { $check } ger inte matt i { $plies }:
}
# en: 87980e
coach-king-runs = { coach-after } kungen flyr till { $to }, { $why ->
   *[never] som ingen pjäs täcker.
    [promoted] som { PIECE($piece, form: "your") } hade täckt utan promovering.
    [unpromoted] som { PIECE($piece, form: "your") } hade täckt efter promovering.
    [left] som { PIECE($piece, form: "your") } täckte innan { PIECE($piece, form: "pronoun") } lämnade { $piece-at }.
    [blocked] som { PIECE($piece, form: "your") } på { $piece-at } täckte innan draget stängde vägen.
}
# en: 7b9fa7
coach-king-takes = { coach-after } kungen slår { PIECE($taken, form: "your") } på { $taken-at }, { $why ->
   *[never] som saknar gardering.
    [promoted] som { PIECE($piece, form: "your") } hade garderat utan promovering.
    [unpromoted] som { PIECE($piece, form: "your") } hade garderat efter promovering.
    [left] som { PIECE($piece, form: "your") } garderade från { $piece-at } före draget.
    [blocked] som { PIECE($piece, form: "your") } på { $piece-at } garderade innan draget stängde vägen.
}
# en: 63f03f
coach-king-breaks-out = { coach-after } kungen tar sig ut genom att slå { PIECE($taken, form: "your") } på { $taken-at }.
# en: d11ca6
coach-king-takes-sacrifice = { $plies ->
    [none] { coach-after } kungen slår { PIECE($taken, form: "your") } på { $taken-at }, och sedan har du ingen matt.
   *[other] { coach-after } kungen slår { PIECE($taken, form: "your") } på { $taken-at }.
}
# en: 192652
coach-counter-check = { $stops ->
    [yes] På { $check } följer { $reply }, och { PIECE($piece, form: "definite") } på { $piece-at } schackar din egen kung. Det måste du svara på, så dina schackar tar slut.
   *[no] På { $check } följer { $reply }, och { PIECE($piece, form: "definite") } på { $piece-at } schackar din egen kung. Din nästa schack måste då också rädda kungen.
}
# en: 14cc9b
coach-captures = { $unpinned ->
    [yes] { coach-after } { PIECE($piece, form: "definite") } på { $piece-at } slår { PIECE($taken, form: "your") } på { $taken-at }, för ditt drag har löst bindningen.
   *[no] { coach-after } { PIECE($piece, form: "definite") } på { $piece-at } slår { PIECE($taken, form: "your") } på { $taken-at }.
}
# en: c313a5
coach-blocks = { $dropped ->
    [yes] { coach-after } { PIECE($piece, form: "indefinite") } droppas på { $to } och blockerar.
   *[no] { coach-after } { PIECE($piece, form: "definite") } blockerar på { $to }.
}
# en: b2ccaf
coach-blocks-guarded = { $dropped ->
    [yes] { coach-after } { PIECE($piece, form: "indefinite") } droppas emellan på { $to } och garderas av { PIECE($guard, form: "definite") } på { $guard-at }.
   *[no] { coach-after } { PIECE($piece, form: "definite") } blockerar på { $to } och garderas av { PIECE($guard, form: "definite") } på { $guard-at }.
}

# en: 280c2d
coach-exit = Om { PIECE($checker, form: "your") } slår pjäsen kan kungen gå till { $exit }.
# en: de23b5
coach-spent = { CAPITAL(PIECE($piece, form: "indefinite")) } på { $square } vore matt nu, men du har redan använt { PIECE($piece, form: "gender") ->
    [neuter] ditt
   *[common] din
}.
# en: 53b085
coach-pawn-drop-mate = En bonde på { $square } vore matt nu, men en droppad bonde får inte ge matt.
# en: 10b4b3
coach-no-check = Du har ingen schack kvar.
# en: ae308e
coach-no-mate = Sedan leder inga schackar till matt.

# en: de5b7c
coach-dead-end = Fortsätter du med { $moves } { $end ->
   *[no-check] har du ingen schack kvar.
    [counter-check] står din egen kung i schack, och angreppet är slut.
    [repetition] är ställningen som förut, och du har inte vunnit något.
    [empty-hand] är din hand tom, och kungen kan fly till { $squares }.
    [open-king] är kungen ute i det fria, med { $count } lediga rutor.
}

# Verb first, since it always follows an adverbial.
# en: 507c7f
coach-would-mate = { $plies ->
    [none] skulle { $check } leda till matt
    [1] skulle { $check } vara matt
   *[other] skulle { $check } ge matt i { $plies }
}
# en: f708f6
coach-missing-guard = { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } är haken: utan { PIECE($piece, form: "pronoun") } { coach-would-mate }.
# en: e8cbe7
coach-missing-own-piece = { PIECE($piece, form: "gender") ->
    [neuter] Ditt eget
   *[common] Din egen
} { PIECE($piece, form: "owned") } på { $piece-at } står i vägen: utan { PIECE($piece, form: "pronoun") } { coach-would-mate }.
# en: 4e259a
coach-missing-blocked = Försvaret behöver rutan { $square }: om försvararen hade { PIECE($piece, form: "indefinite") } där { coach-would-mate }.
# en: d551cd
coach-missing-covered = { $takes ->
    [yes] Du saknar gardering av { $square }: om du hade { PIECE($piece, form: "indefinite") } på { $from } { coach-would-mate }.
   *[no] Kungen behöver { $square }: om du täckte rutan med { PIECE($piece, form: "indefinite") } på { $from } { coach-would-mate }.
}
# en: 2d7eb6
coach-missing-in-hand = { $held ->
    [0] Det fattas en pjäs: om du också hade { PIECE($piece, form: "indefinite") } på hand { coach-would-mate }.
   *[other] Det fattas en pjäs: med { PIECE($piece, form: "indefinite") } till på hand { coach-would-mate }.
}

# en: a5c77d
coach-draws = { $offered ->
    [yes] { $check } offrar { PIECE($piece, form: "definite") } för att locka { PIECE($answerer, form: "definite") }
   *[no] { $check } { $answerer ->
        [king] driver kungen
       *[other] lockar { PIECE($answerer, form: "definite") }
    }
}
# en: 46093e
coach-aim-block-exit = { coach-draws } till { $to }, där { PIECE($answerer, form: "pronoun") } stänger kungens flyktväg.
# en: e83005
coach-aim-deflect = { coach-draws } bort från { $guard }.
# en: 79269c
coach-aim-cut-off = { coach-draws } till { $to }, i vägen för { PIECE($guard, form: "definite") } på { $guard-at }.
# en: 47c3c5
coach-aim-remove-guard = { $check } tar bort { PIECE($guard, form: "definite") } som försvarar { $square }.
# en: 85adde
coach-aim-support = Efter { $check } garderar { PIECE($piece, form: "definite") } { $square }, så att kungen inte kan slå efter { $later }.
# en: 0eb240
coach-aim-cover-exit = Efter { $check } täcker { PIECE($piece, form: "definite") } { $exit }, så att kungen inte kan fly dit efter { $later }.
# en: 9bd880
coach-aim-gain = { $check } slår { PIECE($taken, form: "definite") } som du behöver till { $later }. Utan { PIECE($taken, form: "pronoun") } på hand blir det ingen matt.
# en: d96dc5
coach-aim-clear-own = { $offered ->
    [yes] { $check } offrar { PIECE($piece, form: "definite") }, för på { $square } står { PIECE($piece, form: "pronoun") } i vägen för { $later }.
   *[no] { $check } får bort { PIECE($piece, form: "your") } från { $square }, där { PIECE($piece, form: "pronoun") } står i vägen för { $later }.
}
# en: d9926e
coach-aim-clear = { coach-draws } bort från { $square }, där { PIECE($answerer, form: "pronoun") } står i vägen för { $later }.
# en: 3d1279
coach-aim-target = { coach-draws } till { $to }, där { $later } slår { PIECE($answerer, form: "pronoun") } med schack.
# en: cb9acd
coach-aim-approach = { $promotes ->
    [now] { $check } promoverar { PIECE($piece, form: "definite") } med schack, och då blir { $later } möjligt.
    [later] { $check } för in { PIECE($piece, form: "definite") } i spelet med schack, så att { PIECE($piece, form: "pronoun") } sedan kan promovera med { $later }.
   *[none] { $check } för { PIECE($piece, form: "definite") } inom räckhåll för { $square }, redo för { $later }.
}
# en: 9ed7fd
coach-aim-move-defender = { coach-draws } från { $guard } till { $to }, och då fungerar { $later }.
# en: e27e81
coach-aim-move-king = { $now ->
    [mates] { coach-draws } till { $to }, där { $later } ger matt.
    [fails] { coach-draws } till { $to }, där { $later } fungerar.
   *[impossible] { coach-draws } till { $to }, vilket förbereder schacken { $later }.
}
# en: 421b13
coach-aim-unproved = På { $check } följer { $reply }. Tränaren hittade inget enkelt skäl till draget.

# en: 18bb1a
coach-too-early = { $count ->
    [one] Spelar du { $moves } först,
   *[other] Hoppar du över det och spelar { $moves },
} så { $defence ->
   *[runs] flyr kungen till { $to }.
    [takes] slår { PIECE($piece, form: "definite") } { PIECE($taken, form: "your") } på { $to }.
    [blocks] blockerar { PIECE($piece, form: "indefinite") } på { $to }.
}

# en: cdea4a
coach-mate-guarded = { $check } är matt: { PIECE($guard, form: "your") } på { $guard-at } garderar { $piece-at }, och kungen kommer ingenstans.
# en: 21e0fe
coach-mate-double = { $check } är matt med dubbelschack: kungen måste flytta men kommer ingenstans.
# en: 03cd84
coach-mate-futile = { $check } är matt: kungen kommer ingenstans, och en blockering blir bara slagen.
# en: 217680
coach-mate = { $check } är matt: kungen kommer ingenstans, och inget stoppar { PIECE($piece, form: "definite") } på { $piece-at }.

# en: 1c2f1c
coach-tree = Lösningen förklarad
# en: 4ff141
coach-main-line = Huvudvariant
# en: 6875cf
coach-variations = Andra försvar
# en: 0aab47
coach-tries = Schackar som inte räcker
# en: bfc3ca
coach-tries-follow = Undersöker dragen som inte räcker…
# en: d6871b
coach-numbered = { $number }. { $played }
# en: 92c632
coach-variation = På { $defence } i stället för { $usual } ger { $moves } matt.
# en: 9a502f
coach-undecided = Varken matt eller räddning är bevisad efter { $moves }.
# en: 5335ef
coach-step-through = → visar dragen på brädet.
    .browser = › visar dragen på brädet.

# en: 74741a
coach-checks = { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } schackar.
# en: c9e206
coach-out-of-reach = { CAPITAL($pieces) } når inte pjäsen som schackar.
# en: a7f0e5
coach-covers = { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } täcker { $squares }.
# en: d6a232
coach-guards = { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } garderar { $guarded }.
# en: 10ec85
coach-covers-and-guards = { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } täcker { $squares } och garderar { $guarded }.
# en: a8d582
coach-own-pieces = { $count ->
    [one] Kungens egen pjäs står på { $squares }.
   *[other] Kungens egna pjäser står på { $squares }.
}
# en: 908033
coach-free = ○ Inget täcker { $squares }.
# en: 126820
coach-double-check = Dubbelschack: varken slag eller blockering stoppar båda.
# en: 387ce9
coach-pinned = { $takes ->
    [yes] { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } kan inte slå på { $to }: { PIECE($pinner, form: "definite") } på { $pinner-at } binder { PIECE($piece, form: "pronoun") }.
   *[no] { CAPITAL(PIECE($piece, form: "definite")) } på { $piece-at } kan inte blockera på { $to }: { PIECE($pinner, form: "definite") } på { $pinner-at } binder { PIECE($piece, form: "pronoun") }.
}
# en: 4cc773
coach-futile-blocks = Att blockera på { $squares } är lönlöst: pjäsen slås, och matten står kvar.
# en: 4ca4dd
coach-no-block = Försvararen kan inte blockera.

# en: 13033a
coach-hint-drop = Droppa { PIECE($piece, form: "indefinite") }.
# en: eba0b2
coach-hint-piece = Flytta { PIECE($piece, form: "your") } på { $piece-at }.
# en: 8cfa3e
coach-hint-square = Pjäsen ska till { $to }.
# en: 633743
coach-hint-move = Spela { $check }.
# en: da77a7
coach-idea-block-exit = Kungen flyr via { $exit }. Kan du få en försvarare att stå där?
# en: 89641a
coach-idea-cover-exit = Kungen skulle senare fly via { $exit }. Kan du täcka rutan först?
# en: a347ba
coach-idea-guard = { CAPITAL(PIECE($piece, form: "definite")) } på { $square } stoppar schacken du behöver. Kan du sätta { PIECE($piece, form: "pronoun") } ur spel?
# en: 20c366
coach-idea-support = Du vill schacka på { $square } senare. Kan du gardera rutan först?
# en: 0e1dd4
coach-idea-gain = Matten kräver { PIECE($piece, form: "indefinite") } mer än du har. Var kan du få { PIECE($piece, form: "gender") ->
    [neuter] ett
   *[common] en
}?
# en: 3449e6
coach-idea-clear = { $own ->
    [yes] En av dina egna pjäser står i vägen för schacken du behöver. Kan du flytta den med schack?
   *[no] En försvarare står i vägen för schacken du behöver. Kan du få den att flytta?
}
# en: 220382
coach-idea-double-check = Schacka med två pjäser samtidigt.
# en: 6fed57
coach-idea-discovered-check = Flytta en pjäs så att en annan schackar.
# en: 23d37c
coach-idea-keep-closed = Kungen är instängd. Schacka utan att släppa ut den, med en pjäs som inte kan slås.
# en: acaf97
coach-idea-close = Din schack måste också ta { $squares } från kungen.
# en: 43ac5a
coach-idea-lure = Offra en pjäs för att locka kungen till offerrutan.
# en: 84cfae
coach-idea-offer = Offra en pjäs för att få en försvarare att flytta.
# en: 96839e
coach-idea-capture = Börja med ett slag.
# en: 851680
coach-idea-force-block = Schacka på avstånd, och räkna med en blockering.
# en: 20b9f1
coach-idea-drive = { $last ->
    [none] Driv kungen till en ruta där du kan sätta matt.
   *[other] Driv kungen först, och spara { PIECE($last, form: "indefinite") } till sist.
}
