### The editor of puzzles and positions.

# en: d80c69
editor-entry = Problemeditor
# en: 9e16bf
editor-entry-about = Ställ upp ett eget problem, eller klistra in ett. Lösaren kontrollerar det direkt, och du kan spara det i en samling.
# en: 2a2ff0
editor-title = Problemeditor
# en: 2aa848
editor-prompt = Skriv k5a P5c G* (stora för Svart), klistra in
    .browser = Skriv k5a P5c G*, klistra in
# en: db3594
editor-impossible = Omöjlig ställning
# en: 17ffaf
editor-no-king = Ingen kung att sätta matt
# en: f4564c
editor-how-to-start = Välj en pjäs nedan, med klick eller Tab, och lägg den på en ruta eller hand. Välj en pjäs på brädet två gånger för att vända den.
    .browser = Välj en pjäs ur lådan och lägg den på en ruta eller hand. Välj en pjäs på brädet två gånger för att vända den.
# en: e2205a
editor-game-title = Ställ upp ett parti
# en: 5c84a2
editor-not-both-kings = Båda kungarna behövs
# en: 975140
editor-no-move = Redan slut
# en: 739b8d
editor-no-move-about = Sidan vid draget har inget tillåtet drag.
# en: 9765d0
editor-playable = Klart att spela
# en: 44ff01
editor-playable-about = Flytta pjäser fritt, hämta fler nedan eller klistra in en ställning. Tryck på o när du är nöjd.
    .browser = Flytta pjäser fritt, hämta fler nedan eller klistra in en ställning. Spela sedan härifrån.
# en: 1bd35a
editor-not-playable = Inget parti kan börja från ställningen än.
# en: dee4b2
editor-unused = Tryck på o för att spela härifrån, eller samma tangent igen för att slänga ställningen.
    .browser = Välj ”spela härifrån” för att använda ställningen, eller gå tillbaka igen för att slänga den.
# en: d66b54
editor-solving = Löser…
# en: 47ebe8
editor-no-mate = Ingen matt
# en: 0e1796
editor-no-mate-about = Kungen undkommer varje serie schackar.
# en: 458c7a
editor-nothing-to-solve = Inget att lösa
# en: 4bf5df
editor-unknown = Inte löst i tid
# en: 674f96
editor-unknown-about = Det kan ändå finnas en matt. Kommandot komadai solve söker längre.
    .browser = Det kan ändå finnas en matt. Terminalprogrammet kan söka längre.
# en: b76d8c
editor-game-rules = Partiregler gäller, som i slutet av ett parti: händerna är som de visas, och varje blockering räknas.
# en: aa3984
editor-two-king-problem = Det tolkas som ett tvåkungsproblem, så tsumeregler gäller: lönlösa blockeringar räknas inte.
# en: cd334f
editor-needs-a-mate = Det kräver en ställning där lösaren har hittat en matt, eller det som problemet frågar efter.
# en: 74e3d5
editor-unsaved = Ställningen är inte sparad. Tryck igen för att lämna ändå.
    .browser = Ställningen är inte sparad. Gå tillbaka igen för att lämna ändå.
# en: 1f247b
editor-paste = Klistra in ställning
# en: 5809d3
editor-paste-about = SFEN, ett diagram eller ett helt protokoll i KIF, KI2 eller CSA. Skriver du själv, sluta med Tab.
    .browser = SFEN, ett diagram eller ett helt protokoll i KIF, KI2 eller CSA.
# en: 9875da
editor-answer = Svaret
# en: 5f7a5c
editor-save = Spara i samling
# en: 037e98
editor-default-pack = Mina problem
# en: 26f4cb
editor-field-pack = Samling
# en: 234360
editor-field-title = Titel
# en: 8ca47c
editor-field-author = Av
# en: ec07c6
editor-field-hint = Tips
# en: 2b23ed
editor-field-note = Notis
# en: c448de
editor-field-pack-about = Skriv namnet på en ny samling, eller välj en av dina med ← och →.
    .browser = Skriv namnet på en ny samling, eller välj en av dina med ”annan samling”.
# en: 116ebc
editor-field-title-about = Visas vid problemet och bör inte avslöja svaret.
# en: a18266
editor-field-author-about = Visas vid problemet.
# en: 75cd8d
editor-field-hint-about = Visas när eleven först ber om ett tips.
# en: b4b174
editor-field-note-about = Visas när problemet är löst.
# en: 439155
editor-about-its-place = Det här ersätter problemet du öppnade. Vill du ha båda, skriv en samlings namn eller välj med ← och →.
    .browser = Det här ersätter problemet du öppnade. Vill du ha båda, skriv en samlings namn.
# en: 5c1a22
editor-already-saved = Samlingen har redan ställningen. Vill du ändra titel eller not, gå tillbaka och öppna den med e.
# en: deec53
editor-open = Öppna ett eget problem
# en: 24a74c
editor-nothing-to-open = Du har inte sparat eller importerat något problem.

# en: 7e02b0
editor-title-with-puzzle = { editor-title } ({ $title })
# en: d07079
editor-no-title = Utan titel
# en: ef5d1e
editor-in-its-place = Samma plats i { $pack }
# en: e0cee7
editor-amended = Sparat på sin gamla plats i ”{ $pack }”.
# en: 4a1bc3
editor-saved = Sparat. Samlingen ”{ $pack }” finns under Problem.
# en: cde7c3
editor-attacker = { $kind ->
    [brinkmate] Hisshi: { SIDE($side) } angriper
    [defend] Försvar: { SIDE($side) } försvarar
    [tactic] Taktik: { SIDE($side) } drar
    [mate-or-not] Matt eller inte: { SIDE($side) } angriper
   *[mate] { SIDE($side) } angriper
}
# en: e2a8c9
editor-first-to-move = { SIDE($side) } börjar
# en: 1eba18
editor-tray = Pjäser
# en: 611d3b
editor-holding = Du håller { SIDE($side, form: "genitive") } { PIECE($piece, form: "owned") }
# en: 0b0396
editor-step = drag { $played } av { $plies }
# en: 14c567
editor-unread-word = ”{ $word }” placerar ingen pjäs. Prova G5b eller +r1a för brädet, G* för en hand, -5b eller -G för att ta bort.
# en: 5689a0
editor-unread-line = Rad { $line }: { $cause }

# en: ff7898
editor-too-many = Här finns { $count } { PIECE($piece, form: "plural") }, men ett spel har { $most }.
# en: 555d65
editor-two-kings = { SIDE($side) } har mer än en kung.
# en: ad8f0a
editor-two-pawns = En spelare har två bönder på en linje, på { $first } och { $second }.
# en: 11b6c8
editor-dead-piece = { CAPITAL(PIECE($piece, form: "definite")) } på { $square } skulle aldrig kunna flytta.
# en: 28520f
editor-opponent-in-check = Kungen på { $king } står i schack från { $checker }, fast den andra sidan är vid draget.
