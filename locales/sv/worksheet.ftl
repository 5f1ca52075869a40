### A sheet of puzzles to print.

# en: 12cae0
worksheet-title = { $kind ->
    [brinkmate] Hisshi
    [defend] Försvar
    [mate-or-not] Matt eller inte?
    [tactic] Taktik
   *[mate] Mattproblem
}
# en: 6b2805
worksheet-title-with-theme = { $title }: { CAPITAL(THEME($theme)) }
# en: f8216d
worksheet-answers = Svar · { $title }
# en: 3cf847
worksheet-name = Namn
# en: a927f6
worksheet-task = { $kind ->
    [brinkmate] Hisshi: sluta med ett matthot utan försvar.
    [defend] Försvara: hitta ett drag så att inga schackar sätter dig matt.
    [mate-or-not] Matt eller inte: ange en matt, eller bästa schacken och svaret på den.
    [tactic] Hitta bästa draget: det vinner eller räddar material. Svaren är en motors bedömningar.
   *[mate] Schacka i varje drag, och sätt matt mot det längsta försvaret. Båda sidors drag räknas i längden.
}
# en: 319912
worksheet-task-quiz = Kryssa för svaren, eller markera på brädet. Du är Svart och spelar uppåt, om inget annat sägs.
# en: d03c74
worksheet-ask-name-square = Vilken ruta är grå?
# en: f43d79
worksheet-no-mate = Ingen matt.
# en: 315736
worksheet-hint = Tips: { $hint }
# en: 422d92
worksheet-goal = { $goal }{ $side ->
   *[black] {""}
    [white] , Vits drag
}
# en: 0303c4
worksheet-empty-hand = På hand: ingenting
# en: acbe67
worksheet-the-rest = På hand: alla övriga pjäser

# en: 600ac0
worksheet-none-fits = inget problem passar; prova en annan typ, längd eller rating, eller ett annat tema
# en: cd4271
worksheet-none-read = inget användbart problem återstår
# en: e9a120
worksheet-only = bara { $count } problem av den typen
# en: 2fc1b5
worksheet-written = Skrev { $count } problem till { $path }. Öppna filen i en webbläsare för att skriva ut.
# en: 0e56c0
worksheet-unsolved = utelämnat, eftersom det är obevisat: ingen matt hittades i tid
