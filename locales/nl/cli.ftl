### Wat de opdrachten afdrukken.

# en: 1c75fa
cli-note = let op: { $text }
# en: 9672df
cli-setting-ignored = { $fault }; dit wordt genegeerd
# en: c8a581
cli-no-json = deze opdracht opent alleen een scherm en kent geen --json
# en: 222dea
cli-not-one-position = { $argument } moet precies één geldige stelling bevatten
# en: 45c912
cli-needs-quotes = { $fault }, alles binnen één paar aanhalingstekens
# en: 5be3c5
cli-left-as-it-was = { $path } is niet gewijzigd
# en: e8c841
cli-cannot-write = kan { $path } niet schrijven

# en: 1da9e8
cli-legal-moves = { $count ->
    [one] { $count } toegestane zet
   *[other] { $count } toegestane zetten
}
# en: ab1d88
cli-is-legal = { $played } is toegestaan.
# en: e3cd69
cli-even-moves = geef een oneven aantal zetten: de laatste is van de aanvaller
# en: 79d1d1
cli-unread-move = zet { $number }: { $why }

# en: 61404d
cli-only-drops-print = --json en --count geven alleen vragen over drops; laat ze weg om deze oefening op het scherm te doen, of druk haar af met "komadai worksheet"
# en: 049cb9
cli-oversight = Zet { $number }: { $oversight }
# en: 364dd5
cli-see-pack = Zie { $path }
# en: ef1252
cli-plies-without-brinkmate = --plies is de lengte van een hisshi, dus --goal brinkmate hoort erbij
# en: ab5bac
cli-no-king-to-defend = er is geen koning te verdedigen: wie aan zet is, heeft er geen
# en: a426c8
cli-solving = Oplossen
# en: d52d1a
cli-worksheet-no-json = een werkblad is HTML en kent geen --json

# en: 0e7382
cli-composing = Componeren
# en: d562d6
cli-analysing = Analyseren
# en: baecae
cli-no-moves-to-analyse = dit bestand bevat geen zetten; --board opent de stelling op het analysebord
# en: 898ad6
cli-tactics-are-mined = tactiek wordt niet gecomponeerd maar in partijen gevonden: gebruik `komadai mine --kind tactic`
# en: 5fc8b9
cli-mining = Partijen spelen
# en: c0169c
cli-theme-too-short = het thema { $id } vraagt een lengte van minstens { $plies }
# en: bc79f5
cli-theme-of-another-kind = het thema { $id } hoort niet bij --kind { $kind }
# en: 21297a
cli-mate-needs-length = geef met --length aan hoe lang het mat moet zijn
# en: 51c2c8
cli-brinkmate-too-long = een hisshi heeft lengte 1 of 3
# en: 0ad473
cli-defence-has-no-length = een verdediging is één zet, dus --length hoort er niet bij
# en: 933c92
cli-seed = --seed { $seed } maakt dit pakket opnieuw
# en: c246d8
cli-too-easy = geen mat in { $plies } heeft zo'n lage rating
# en: c038f3
cli-composed-too-few = { $count ->
    [0] zo'n puzzel is niet gevonden; probeer een andere lengte of rating, of een ander thema
    [one] maar { $count } zo'n puzzel gevonden, en daarna geen nieuwe
   *[other] maar { $count } van zulke puzzels gevonden, en daarna geen nieuwe
}

# en: 201073
cli-importing = Importeren
# en: 417989
cli-verifying = Controleren
# en: abb7fb
cli-solution = oplossing: { $line }
# en: 549822
cli-verified = { $count ->
    [one] { $count } item gecontroleerd: { $counts }.
   *[other] { $count } items gecontroleerd: { $counts }.
}
# en: 69630d
cli-count-sound = { $count } correct
# en: 1000c9
cli-count-flawed = { $count } met gebreken
# en: 2819d9
cli-count-undecided = { $count } onbeslist (een hogere --nodes kan helpen)
