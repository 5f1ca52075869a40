### De editor voor puzzels en stellingen.

# en: d80c69
editor-entry = Puzzeleditor
# en: 9e16bf
editor-entry-about = Zet een eigen probleem op, of plak er een. De oplosser kijkt mee, en je kunt het in een pakket bewaren.
# en: 2a2ff0
editor-title = Puzzeleditor
# en: 2aa848
editor-prompt = Typ k5a P5c G* (hoofdletters: Zwart), of plak
    .browser = Typ k5a P5c G*, of plak
# en: db3594
editor-impossible = Onmogelijke stelling
# en: 17ffaf
editor-no-king = De koning ontbreekt nog
# en: f4564c
editor-how-to-start = Kies hieronder een stuk, met een klik of Tab, en zet het op een veld of in een hand. Kies een stuk op het bord twee keer om het om te keren.
    .browser = Kies een stuk uit de doos en zet het op een veld of in een hand. Kies een stuk op het bord twee keer om het om te keren.
# en: e2205a
editor-game-title = Partij opzetten
# en: 5c84a2
editor-not-both-kings = Er moeten twee koningen zijn
# en: 975140
editor-no-move = Al afgelopen
# en: 739b8d
editor-no-move-about = Wie aan zet is, heeft geen toegestane zet.
# en: 9765d0
editor-playable = Speelklaar
# en: 44ff01
editor-playable-about = Verzet stukken, voeg er hieronder toe of plak een stelling. Druk op o als alles goed staat.
    .browser = Verzet stukken, voeg er hieronder toe of plak een stelling. Kies dan "speel dit".
# en: 1bd35a
editor-not-playable = Vanuit deze stelling kan nog geen partij beginnen.
# en: dee4b2
editor-unused = Druk op o om vanuit deze stelling te spelen, of op dezelfde toets om haar weg te gooien.
    .browser = Kies "speel dit" om deze stelling te gebruiken, of ga nog eens terug om haar weg te gooien.
# en: d66b54
editor-solving = Oplossen…
# en: 47ebe8
editor-no-mate = Geen mat
# en: 0e1796
editor-no-mate-about = De koning ontsnapt aan elke serie schaakzetten.
# en: 458c7a
editor-nothing-to-solve = Niets op te lossen
# en: 4bf5df
editor-unknown = Niet op tijd opgelost
# en: 674f96
editor-unknown-about = Misschien is er toch een mat. De opdracht komadai solve zoekt langer.
    .browser = Misschien is er toch een mat. De terminalversie kan langer zoeken.
# en: b76d8c
editor-game-rules = De partijregels gelden, als aan het eind van een partij: de handen zijn zoals je ze ziet, en elke blokkade telt.
# en: aa3984
editor-two-king-problem = Dit geldt als probleem met twee koningen, dus met tsumeregels: zinloze blokkades tellen niet.
# en: cd334f
editor-needs-a-mate = Daarvoor moet de oplosser in de stelling een mat vinden, of wat de puzzel anders vraagt.
# en: 74e3d5
editor-unsaved = Deze stelling is niet bewaard. Druk nog eens op de toets om toch weg te gaan.
    .browser = Deze stelling is niet bewaard. Ga nog eens terug om toch weg te gaan.
# en: 1f247b
editor-paste = Plak een stelling
# en: 5809d3
editor-paste-about = Een SFEN, een diagram of een heel KIF-, KI2- of CSA-bestand. Typ je het zelf, sluit dan af met Tab.
    .browser = Een SFEN, een diagram of een heel KIF-, KI2- of CSA-bestand.
# en: 9875da
editor-answer = Het antwoord
# en: 5f7a5c
editor-save = Naar pakket
# en: 037e98
editor-default-pack = Mijn puzzels
# en: 26f4cb
editor-field-pack = Pakket
# en: 234360
editor-field-title = Titel
# en: 8ca47c
editor-field-author = Auteur
# en: ec07c6
editor-field-hint = Hint
# en: 2b23ed
editor-field-note = Notitie
# en: c448de
editor-field-pack-about = Typ een naam voor een nieuw pakket, of kies een eigen pakket met ← en →.
    .browser = Typ een naam voor een nieuw pakket, of kies een eigen met "ander pakket".
# en: 116ebc
editor-field-title-about = Staat naast de puzzel, dus verklap het antwoord niet.
# en: a18266
editor-field-author-about = Staat naast de puzzel.
# en: 75cd8d
editor-field-hint-about = Verschijnt als de leerling voor het eerst een hint vraagt.
# en: b4b174
editor-field-note-about = Verschijnt als de puzzel is opgelost.
# en: 439155
editor-about-its-place = Dit vervangt de puzzel die je opende. Wil je beide houden, typ dan een pakketnaam of kies er een met ← en →.
    .browser = Dit vervangt de puzzel die je opende. Wil je beide houden, typ dan een pakketnaam.
# en: 5c1a22
editor-already-saved = Deze stelling zit al in dat pakket. Voor een andere titel of notitie: ga terug en open haar met e.
# en: deec53
editor-open = Open een eigen puzzel
# en: 24a74c
editor-nothing-to-open = Je hebt nog geen puzzel bewaard of geïmporteerd.

# en: 7e02b0
editor-title-with-puzzle = { editor-title } ({ $title })
# en: d07079
editor-no-title = Geen titel
# en: ef5d1e
editor-in-its-place = De oude plek in { $pack }
# en: e0cee7
editor-amended = Bewaard, op de oude plek in "{ $pack }".
# en: 4a1bc3
editor-saved = Bewaard. Het pakket "{ $pack }" staat onder Puzzels.
# en: cde7c3
editor-attacker = { $kind ->
    [brinkmate] Hisshi: { SIDE($side) } valt aan
    [defend] Verdedig: { SIDE($side) } verdedigt
    [tactic] Tactiek: { SIDE($side) } aan zet
    [mate-or-not] Mat of niet: { SIDE($side) } valt aan
   *[mate] { SIDE($side) } valt aan
}
# en: e2a8c9
editor-first-to-move = { SIDE($side) } begint
# en: 1eba18
editor-tray = Stukken
# en: 611d3b
editor-holding = Gepakt: { PIECE($piece) } van { SIDE($side) }
# en: 0b0396
editor-step = zet { $played } van { $plies }
# en: 14c567
editor-unread-word = "{ $word }" plaatst geen stuk. Probeer G5b of +r1a voor het bord, G* voor een hand, -5b of -G om weg te halen.
# en: 5689a0
editor-unread-line = Regel { $line }: { $cause }

# en: ff7898
editor-too-many = Er zijn { $count } { PIECE($piece, form: "plural") }, maar een spel heeft er { $most }.
# en: 555d65
editor-two-kings = { SIDE($side) } heeft meer dan één koning.
# en: ad8f0a
editor-two-pawns = Eén speler heeft twee pionnen op een lijn, op { $first } en { $second }.
# en: 11b6c8
editor-dead-piece = { CAPITAL(PIECE($piece, form: "definite")) } op { $square } kan nooit meer zetten.
# en: 28520f
editor-opponent-in-check = De koning op { $king } staat schaak vanaf { $checker }, terwijl de andere kant aan zet is.
