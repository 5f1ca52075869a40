### The help screen.

# en: b2c692
help-title = Hjälp
# en: 4868c0
help-here = På skärmen du kom från (ett klick trycker tangenten)
    .browser = På skärmen du kom från
# en: c1411f
help-faults = Fel i dina filer

# en: 837398
help-moving = Göra ett drag
# en: 2ee567
help-mouse = mus
    .browser = finger, mus
# en: 3128db
help-mouse-about = Klicka på en pjäs och sedan på rutan, eller dra den.
    .browser = Tryck på en pjäs och sedan på rutan, eller dra den.
# en: 8d85df
help-arrows = pilar
# en: 2dac07
help-arrows-about = Enter lyfter pjäsen och ställer ner den. Tab når din hand.
    .browser = Enter lyfter pjäsen och ställer ner den. Din hand finns bortom brädets kant.
# en: 31dc10
help-typing = skriva
# en: 2948f4
help-typing-about = 7g7f eller P-7f flyttar en bonde, och G*5b droppar ett guld. Sluta med + för att promovera. Siffra, stor bokstav, + eller kanji inleder ett drag, och : alla andra.
# en: 28858e
help-small-letters-about = Små bokstäver går också bra. När du är vid draget väntar därför b, g, l, n, p, r och s på Enter eller samma tangent igen.

# en: 5a398d
help-board = Läsa brädet
# en: 372221
help-sides = sidor
# en: 53b0d8
help-sides-about = En pjäs pekar mot motståndaren. I färg är dina de ljusa.
# en: 4b1782
help-squares = rutor
# en: 2bdb9a
help-squares-about = Linje och sedan rad, som kanterna visar.
# en: 6e8a38
help-hand = hand
# en: 499608
help-hand-about = Slagna pjäser. I stället för att flytta får du droppa en på en tom ruta.
# en: 6c5644
help-promoted-about = En promoverad pjäs.
# en: 1e5740
help-dots = prickar
# en: 8e351f
help-dots-about = Dit får pjäsen du håller gå.
# en: 276970
help-cursor = blå, [ ]
    .browser = blå ram
# en: cb6f80
help-cursor-about = Markören.
# en: 3f59f1
help-last-move = grå, ~
    .browser = gul
# en: ee18a0
help-last-move-about = Senaste draget: var det började och slutade.
# en: d1e007
help-lit = lila, ◆
    .browser = lila ram
# en: 01b08c
help-lit-about = Upplyst: det som texten handlar om.
# en: 293bf0
help-check-about = En kung i schack.

# en: 878988
help-tsume = Mattproblem (tsume)
# en: cb63da
help-goal = mål
# en: 95160c
help-goal-about = Schacka i varje drag tills det är matt.
# en: 9de1a3
help-length = matt i 3
# en: f78cc2
help-length-about = Båda sidors drag räknas: schack, svar, matt.
# en: 0bba5d
help-defender = försvarare
# en: 8c90ae
help-defender-about = Har alla övriga pjäser och får droppa dem emellan. En blockering som bara slås och inte ändrar något räknas inte.
# en: 1339ee
help-rating = rating
# en: 2919c8
help-rating-about = Missar, tips och lösningen sänker den. Före din första schack kan du hoppa över gratis.

# en: da2986
help-keys = Alla tangenter
# en: 0e30e0
help-key-help = Den här hjälpen.
# en: 59298a
help-key-back = Avbryt det påbörjade, eller gå tillbaka; ett parti sparas. På startskärmen: avsluta. Även q går tillbaka.
    .browser = Avbryt det påbörjade, eller gå tillbaka; ett parti sparas. Även q går tillbaka.
# en: ab263a
help-key-reference = Lathunden: pjäserna och reglerna.
# en: 538d5a
help-key-faces = Ändra vad som står på pjäserna.
# en: 59d9e1
help-key-flip = Vänd brädet.
# en: 679638
help-key-next = Nästa, förra.
# en: 795977
help-key-done = Klar: lämna in svaret, eller deklarera vinst i ett parti.
# en: 0731cc
help-key-undo = Ångra.
# en: d5793b
help-key-again = Prova igen.
# en: e4a403
help-key-hint = Ett tips. Tryck igen för ett tydligare.
# en: 1ac0bd
help-key-solution = Visa lösningen.
# en: 39351b
help-key-why = Varför: vad som stänger in kungen, eller gör den matt.
# en: a0cd47
help-key-play-on = Spela vidare från ställningen.
# en: 0d033f
help-key-block = Prova en blockering som mattproblem inte räknar.
# en: aa9012
help-key-think = Tänk längre när något inte är bevisat.
# en: c49cdc
help-key-examine = Granska: ett problems teman, analysen av ett parti eller analysbrädet.
# en: bcebf9
help-key-mode = Byt läge: lösa i huvudet, tränaren i ett parti, vems drag i editorn.
# en: 36ce70
help-key-save = Lägg till bland dina problem.
# en: caa448
help-key-give-up = Ge upp ett parti, eller rensa editorn.
# en: ce85a6
help-key-level = Nivån för dagens problem, eller slaget av problem i editorn.
# en: 0cf24b
help-key-browse = Välj ett problem: ur kalendern, eller ett sparat i editorn.
# en: bc2580
help-key-invert = Vänd på alla markeringar, eller på en pjäs i editorn.
# en: f890d0
help-key-rank = Markera eller rensa markörens hela rad eller linje.
# en: 00f30b
help-key-editor = I editorn: lägg en pjäs på hand, klistra in en ställning.
# en: df07e0
help-key-share = Dela en länk till problemet, lektionen eller ställningen.
# en: 1dc4df
help-key-yes = Ja, nej, när du får en fråga.
# en: bfeaca
help-key-down = Ner, upp, i en lista eller text.
# en: 65ac73
help-key-scroll = Rulla en lång text. Mushjulet går också.
# en: efb0c4
help-key-suspend = Pausa och återgå till skalet.
# en: 6bbe69
help-key-quit = Avsluta. Framstegen sparas hela tiden.
