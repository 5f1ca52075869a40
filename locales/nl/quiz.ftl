### De quiz: oefeningen, regels, vragen en uitleg.

# en: 5ece45
quiz-needs-kanji = Voor deze oefening zijn kanji nodig, en Alleen ASCII staat aan.
# en: d979d0
quiz-title = Quiz
# en: 21c81e
quiz-dealing = De volgende vraag komt eraan…
# en: b8b15e
quiz-one-rule = Eén dropregel per keer
# en: ac3349
quiz-boards-grow = Het bord begint met een paar stukken, en wordt voller als je goed antwoordt.
# en: b2f960
quiz-missed-lately = laatst gemist
# en: e99337
quiz-marking-tip = Het snelst: markeer alles met i, en wis dan een rij met - en een lijn met |, of klik op het label.
    .browser = Het snelst: "keer om" markeert alles. Tik dan op het label van een rij of lijn om die te wissen.
# en: bd4794
quiz-moves-tip = Slaan telt ook.
# en: cc46c7
quiz-labels-hidden = Drie keer achter elkaar goed, dus de labels zijn weg tot je antwoordt.
# en: 932767
quiz-only-a-drop = Hier moet je droppen: pak een stuk uit je hand, of druk op d als geen drop het schaak opheft.
    .browser = Hier moet je droppen: pak een stuk uit je hand, of antwoord dat geen drop het schaak opheft.
# en: 1b790c
quiz-pick-a-piece = Dat veld is leeg. Kies een stuk.
# en: 6b6eff
quiz-kanji-only = Deze oefening toont alleen kanji.
# en: 825af5
quiz-too-many = Gemarkeerd, maar verboden
# en: 5f1a12
quiz-legal = Toegestaan
# en: 1807e9
quiz-left-out = Mag, maar vergeten
# en: ab201e
quiz-point-for-why = Wijs een veld aan voor uitleg.
    .browser = Tik op een veld voor uitleg.
# en: e64eca
quiz-you-chose = Je koos:
# en: 921701
quiz-remember = Onthoud
# en: 19be9f
quiz-answers = Antwoorden

# en: 4984c0
quiz-sheet-title = { quiz-drill-drops }, seed { $seed }
# en: 952d91
quiz-drill-drops = Dropquiz
# en: 8afa70
quiz-drill-drops-about = Een geslagen stuk mag je op elk leeg veld droppen, tenzij een van vier regels het verbiedt. Herken ze, en ook de drops die alleen fout lijken.
# en: f48108
quiz-drill-moves = Zetten
# en: 04e45e
quiz-drill-moves-about = Markeer waar een stuk tussen andere heen kan, vanaf beide kanten van het bord.
# en: 3255ae
quiz-drill-promotion = Promotie
# en: 3c5776
quiz-drill-promotion-about = Zet voor zet: mag het stuk promoveren, moet het, of kan het niet?
# en: 077b89
quiz-drill-kanji = Kanji
# en: b68c4e
quiz-drill-kanji-about = Herken de stukken alleen aan hun kanji, ook de gepromoveerde.
# en: 1a7e15
quiz-drill-coordinates = Coördinaten
# en: 65170e
quiz-drill-coordinates-about = Vind een veld bij een naam, en de naam bij een veld.

# en: 46ed15
quiz-dead-piece = dood stuk
# en: 026894
quiz-dead-piece-label = D
# en: 71c110
quiz-two-pawns = twee pionnen
# en: f2797b
quiz-two-pawns-label = 2
# en: f2a5b7
quiz-king-in-check = koning schaak
# en: 243a92
quiz-king-in-check-label = !
# en: d0a3ed
quiz-pawn-drop-mate = piondropmat
# en: 1a8042
quiz-pawn-drop-mate-label = M
# en: 1c52eb
quiz-may-promote = promotie mag
# en: 946174
quiz-must-promote = promotie moet
# en: 442b80
quiz-cannot-promote = geen promotie
# en: b586d7
quiz-find-square = veld vinden
# en: 31f4ce
quiz-name-square = veld benoemen

# en: 8d0687
quiz-rule-dead-piece = Een gedropt stuk moet kunnen zetten: geen pion of lans op de laatste rij, geen paard op de laatste twee.
# en: 4c7d02
quiz-rule-two-pawns = Je mag geen pion droppen op een lijn waar je een ongepromoveerde pion hebt. Een gepromoveerde pion telt niet, en die van de ander ook niet.
# en: ead3e6
quiz-rule-king-in-check = Sta je schaak, dan mag een drop alleen tussen je koning en het stuk dat schaak geeft.
# en: 9a5cfd
quiz-rule-pawn-drop-mate = Een gedropte pion mag schaak geven, maar geen mat. Elk ander stuk mag je wel met mat droppen.
# en: 21e43d
quiz-rule-moves = Een { PIECE($piece) } gaat { PIECE($piece, form: "moves") }.
# en: b578ee
quiz-rule-may-promote = Een stuk mag promoveren bij een zet die begint of eindigt op de verste drie rijen.
# en: 616bf6
quiz-rule-must-promote = Een pion of lans moet promoveren op de laatste rij, een paard op de laatste twee.
# en: 952cb2
quiz-rule-cannot-promote = Goud, koning en gepromoveerde stukken promoveren nooit, en geen enkel stuk bij een zet die buiten de verste drie rijen blijft.
# en: 80d1c2
quiz-rule-kanji = { CAPITAL(named-with-kanji) }: { PIECE($piece, form: "clue") }
# en: 537f6a
quiz-rule-squares = Eerst de lijn: vanuit Zwart gezien van { $left } links tot { $right } rechts. Dan de rij: van { $far } bij Wit tot { $near } bij Zwart.

# en: 0a7fc4
quiz-side-to-play = { $flipped ->
    [yes] Je bent { SIDE($side) } en speelt omlaag.
   *[no] Je bent { SIDE($side) } en speelt omhoog.
}
# en: 721fe0
quiz-progress = Vraag { $number } van { $asked } · { $right } goed
# en: 372154
quiz-record = { $right } van { $asked } goed
# en: f44f65
quiz-tally = { $right } van { $asked }
# en: 804995
quiz-coming-more-often = Laatst gemist, dus vaker gevraagd: { $rules }.
# en: 7a6ef9
quiz-marked = { $count ->
    [one] { $count } veld gemarkeerd
   *[other] { $count } velden gemarkeerd
}
# en: 5ef751
quiz-hand-in = { $ticked ->
    [0] Geen enkel
   *[other] Klaar
}
# en: e7eb0b
quiz-piece-right = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: ja
   *[no] { CAPITAL(PIECE($piece)) }: nee
}
# en: 2ac9f3
quiz-piece-wrong = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: ja ✗ jij zei nee
   *[no] { CAPITAL(PIECE($piece)) }: nee ✗ jij zei ja
}
# en: 4b737d
quiz-verdict = { $correct ->
    [yes] Goed!
   *[no] Niet helemaal.
}
# en: a12814
quiz-extra = { $extra ->
    [one] { $extra } veld te veel.
   *[other] { $extra } velden te veel.
}
# en: 153b8d
quiz-missing = { $missing ->
    [one] { $missing } veld vergeten.
   *[other] { $missing } velden vergeten.
}
# en: ecbb5b
quiz-extra-and-missing = { $extra ->
    [one] { $extra } veld te veel, en { $missing } vergeten.
   *[other] { $extra } velden te veel, en { $missing } vergeten.
}
# en: 5fc625
quiz-all-right = Alle { $asked } goed!
# en: 584519
quiz-round-result = { $right } van { $asked } goed.

# en: 4d94ef
quiz-ask-drops = Markeer elk veld waar je een { PIECE($piece) } mag droppen.
# en: be6d6b
quiz-ask-drop = Mag je een { PIECE($piece) } op { $square } droppen?
# en: 217e42
quiz-ask-pieces = Welke stukken uit je hand mag je op { $square } droppen?
# en: bf4c04
quiz-ask-stop-check = Je koning staat schaak. Hef het op met een drop, als dat kan.
# en: b604e5
quiz-ask-moves = Markeer elk veld waar je { PIECE($piece, form: "inflected") } op { $square } heen mag.
# en: 768e53
quiz-ask-promote = Je { PIECE($piece, form: "inflected") } gaat van { $square } naar { $to }. Kan { PIECE($piece, form: "subject") } promoveren?
# en: f2c11f
quiz-ask-name-piece = Welk stuk staat op { $square }?
# en: e6747f
quiz-ask-find-piece = Vind een { PIECE($piece) }, van wie dan ook.
# en: b6a2b7
quiz-ask-name-square = Welk veld is verlicht?
# en: 26f809
quiz-ask-find-square = Vind het veld { $square }.
# en: 22cfe9
quiz-how-to-drop = Pak een stuk uit je hand met de muis of Tab, of typ een drop zoals { $example }.
    .browser = Pak een stuk uit je hand en drop het.
# en: 1e4cf4
quiz-choice-legal = Ja, dat mag
# en: e7a4c7
quiz-choice-breaks = Nee: { $rule }
# en: a07c61
quiz-choice-no-drop = Geen drop helpt
# en: 8c23c8
quiz-choice-may = Dat mag, maar hoeft niet
# en: d26c0c
quiz-choice-must = Dat moet
# en: 598929
quiz-choice-cannot = Dat kan niet

# en: 062a1f
quiz-drop-heading = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) } op { $to }: toegestaan
   *[no] { CAPITAL(PIECE($piece)) } op { $to }: verboden
}
# en: ae95ea
quiz-pinned-capturer = Een gedropte pion mag geen mat geven, en dit is mat: { PIECE($capturer, form: "definite") } op { $capturer-at } kan niet slaan, want je { PIECE($pinner, form: "inflected") } op { $pinner-at } pent { PIECE($capturer, form: "object") }.
# en: 1372e3
quiz-double-check = Het is dubbelschaak. Dat blokkeert er één, maar { PIECE($checker, form: "definite") } op { $checker-at } geeft nog schaak.
# en: c58047
quiz-plain-drop = Geen regel verbiedt een { PIECE($piece) } op { $to }.
# en: f6ecfa
quiz-drop-blocks = Een { PIECE($piece) } op { $to } blokkeert het schaak van { PIECE($checker, form: "definite") } op { $checker-at }.
# en: 2ce6c5
quiz-pawn-can-be-taken = Een gedropte pion mag schaak geven. Dit is geen mat: { PIECE($capturer, form: "definite") } op { $capturer-at } kan hem slaan.
# en: 15e7ae
quiz-king-can-flee = Een gedropte pion mag schaak geven. Dit is geen mat: de koning kan naar { $exit }.
# en: 4da014
quiz-drop-mates = Een { PIECE($piece) } op { $to } is mat, en dat mag: alleen een pion mag je niet met mat droppen.
# en: 3efcd5
quiz-promoted-pawn = Je pion op { $square } is gepromoveerd en telt dus niet: lijn { $file } is vrij voor een pion.
# en: ed8f25
quiz-their-pawn = De pion op { $square } is van de ander. Alleen die van jou telt, dus lijn { $file } is vrij voor een pion.
# en: e55476
quiz-one-move-left = { $piece ->
    [knight] Een paard op { $to } kan nog zetten. Alleen de laatste twee rijen zijn verboden.
   *[other] Een { PIECE($piece) } op { $to } kan nog zetten. Alleen de laatste rij is verboden.
}
# en: 9d6d1b
quiz-can-turn-back = Een { PIECE($piece) } kan achteruit, dus je mag { PIECE($piece, form: "object") } zelfs op de laatste rij droppen.

# en: ea8b76
quiz-check-double = { CAPITAL(PIECE($checker, form: "definite")) } op { $checker-at } en { PIECE($other, form: "definite") } op { $other-at } geven allebei schaak. Geen drop blokkeert ze beide: de koning moet weg.
# en: dd988f
quiz-check-jumps = { CAPITAL(PIECE($checker, form: "definite")) } op { $checker-at } springt, dus dat schaak kun je niet blokkeren.
# en: 94bc2a
quiz-check-touches = { CAPITAL(PIECE($checker, form: "definite")) } op { $checker-at } staat vlak bij je koning: er zit geen veld tussen.
# en: adb9ae
quiz-check-no-drop = Niets uit je hand mag je ertussen droppen.

# en: 463872
quiz-can-go = { $taken ->
    [none] Het stuk kan naar { $taken-at }.
   *[other] Het stuk kan { PIECE($taken, form: "definite") } op { $taken-at } slaan.
}
# en: 7e7155
quiz-enters-zone = De zet eindigt in je zone, de verste drie rijen. { quiz-may-choose }
# en: 8e4a29
quiz-inside-zone = Elke zet binnen je zone is een nieuwe kans op promotie. { quiz-may-choose }
# en: 35f224
quiz-may-choose = Ook zonder promotie kan { PIECE($piece, form: "definite") } nog zetten, dus je mag kiezen.
# en: 6a96af
quiz-leaves-zone = De zet begint in je zone, de verste drie rijen. Dat is genoeg, ook op weg naar buiten.
# en: 89fe39
quiz-dead-end = Een { PIECE($piece) } op { $to } kan nooit meer zetten, dus { PIECE($piece, form: "subject") } moet promoveren.
# en: 3ca11e
quiz-square = { $square } ligt op lijn { $file } en rij { $rank }.
# en: 947df2
quiz-picked = Je koos { $square }.

# en: fc285c
quiz-key-none = Geen enkel veld.
# en: 46944d
quiz-key-all = Elk leeg veld.
# en: 3e01a0
quiz-key-only = Alleen { $squares }.
# en: e907e3
quiz-key-except = Elk leeg veld, behalve { $exceptions }.
# en: 39e80d
quiz-key-ranks = { $count ->
    [one] op rij { $places } ({ $rule })
   *[other] op de rijen { $places } ({ $rule })
}
# en: b26cef
quiz-key-files = { $count ->
    [one] op lijn { $places } ({ $rule })
   *[other] op de lijnen { $places } ({ $rule })
}
# en: 9dad8b
quiz-key-squares = { $places } ({ $rule })
# en: 8b3727
quiz-key-look = Kijk naar { $square }.
