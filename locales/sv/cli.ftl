### What the commands print.

# en: 1c75fa
cli-note = obs: { $text }
# en: 9672df
cli-setting-ignored = { $fault }; fortsätter utan den
# en: c8a581
cli-no-json = kommandot öppnar bara en skärm och har ingen --json-form
# en: 222dea
cli-not-one-position = { $argument } måste innehålla exakt en giltig ställning
# en: 45c912
cli-needs-quotes = { $fault }, allt inom samma citattecken
# en: 5be3c5
cli-left-as-it-was = { $path } lämnas som den var
# en: e8c841
cli-cannot-write = kan inte skriva { $path }

# en: 1da9e8
cli-legal-moves = { $count ->
    [one] { $count } tillåtet drag
   *[other] { $count } tillåtna drag
}
# en: ab1d88
cli-is-legal = { $played } är tillåtet.
# en: e3cd69
cli-even-moves = ange ett udda antal drag: det sista måste vara angriparens
# en: 79d1d1
cli-unread-move = drag { $number }: { $why }

# en: 61404d
cli-only-drops-print = --json och --count ger bara frågor om dropp; utelämna dem för att göra övningen på skärmen, eller skriv ut den med "komadai worksheet"
# en: 049cb9
cli-oversight = Drag { $number }: { $oversight }
# en: 364dd5
cli-see-pack = Se { $path }
# en: ef1252
cli-plies-without-brinkmate = --plies är längden på en hisshi och kräver därför --goal brinkmate
# en: ab5bac
cli-no-king-to-defend = det finns ingen kung att försvara: sidan vid draget saknar kung
# en: a426c8
cli-solving = Löser
# en: d52d1a
cli-worksheet-no-json = ett arbetsblad är HTML och har ingen --json-form

# en: 0e7382
cli-composing = Komponerar
# en: d562d6
cli-analysing = Analyserar
# en: baecae
cli-no-moves-to-analyse = protokollet har inga drag; --board öppnar ställningen på analysbrädet
# en: 898ad6
cli-tactics-are-mined = taktikproblem komponeras inte, utan hämtas ur partier: använd `komadai mine --kind tactic`
# en: 5fc8b9
cli-mining = Spelar partier
# en: c0169c
cli-theme-too-short = temat { $id } kräver en längd på minst { $plies }
# en: bc79f5
cli-theme-of-another-kind = temat { $id } hör inte till --kind { $kind }
# en: 21297a
cli-mate-needs-length = ange med --length hur långa mattarna ska vara
# en: 51c2c8
cli-brinkmate-too-long = en hisshi har längden 1 eller 3
# en: 0ad473
cli-defence-has-no-length = ett försvar är ett enda drag och tar ingen --length
# en: 933c92
cli-seed = --seed { $seed } skapar samma samling igen
# en: c246d8
cli-too-easy = ingen matt i { $plies } har så låg rating
# en: c038f3
cli-composed-too-few = { $count ->
    [0] hittade inget sådant problem; prova en annan längd, rating eller ett annat tema
    [one] hittade bara { $count } sådant problem, och sedan inga nya
   *[other] hittade bara { $count } sådana problem, och sedan inga nya
}

# en: 201073
cli-importing = Importerar
# en: 417989
cli-verifying = Kontrollerar
# en: abb7fb
cli-solution = lösning: { $line }
# en: 549822
cli-verified = { $count ->
    [one] { $count } post kontrollerad: { $counts }.
   *[other] { $count } poster kontrollerade: { $counts }.
}
# en: 69630d
cli-count-sound = { $count ->
    [one] { $count } korrekt
   *[other] { $count } korrekta
}
# en: 1000c9
cli-count-flawed = { $count } med brister
# en: 2819d9
cli-count-undecided = { $count ->
    [one] { $count } oavgjord
   *[other] { $count } oavgjorda
} (större --nodes kan avgöra)
