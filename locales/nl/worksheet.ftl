### Een blad met puzzels om af te drukken.

# en: 12cae0
worksheet-title = { $kind ->
    [brinkmate] Hisshi
    [defend] Verdedigingen
    [mate-or-not] Mat of niet?
    [tactic] Tactiek
   *[mate] Matpuzzels
}
# en: 6b2805
worksheet-title-with-theme = { $title }: { CAPITAL(THEME($theme)) }
# en: f8216d
worksheet-answers = Antwoorden · { $title }
# en: 3cf847
worksheet-name = Naam
# en: a927f6
worksheet-task = { $kind ->
    [brinkmate] Hisshi: eindig met een matdreiging zonder verdediging.
    [defend] Verdedig: vind een zet waarna schaakzetten je niet mat zetten.
    [mate-or-not] Mat of niet: geef een mat, of het beste schaak en het antwoord erop.
    [tactic] Vind de beste zet: die wint of redt materiaal. De antwoorden zijn schattingen van een engine.
   *[mate] Geef elke zet schaak, en zet mat tegen de langste verdediging. De zetten van beide kanten tellen mee.
}
# en: 319912
worksheet-task-quiz = Kruis de antwoorden aan, of markeer het bord. Je bent Zwart en speelt omhoog, tenzij er iets anders staat.
# en: d03c74
worksheet-ask-name-square = Welk veld is grijs?
# en: f43d79
worksheet-no-mate = Geen mat.
# en: 315736
worksheet-hint = Hint: { $hint }
# en: 422d92
worksheet-goal = { $goal }{ $side ->
   *[black] {""}
    [white] , Wit aan zet
}
# en: 0303c4
worksheet-empty-hand = In de hand: niets
# en: acbe67
worksheet-the-rest = In de hand: alle overige stukken

# en: 600ac0
worksheet-none-fits = geen puzzel past; probeer een andere soort, lengte of rating, of een ander thema
# en: cd4271
worksheet-none-read = er is geen bruikbare puzzel over
# en: e9a120
worksheet-only = { $count ->
    [one] maar { $count } puzzel van die soort
   *[other] maar { $count } puzzels van die soort
}
# en: 2fc1b5
worksheet-written = { $count ->
    [one] { $count } puzzel geschreven naar { $path }. Open dat in een browser om af te drukken.
   *[other] { $count } puzzels geschreven naar { $path }. Open dat in een browser om af te drukken.
}
# en: 0e56c0
worksheet-unsolved = weggelaten, want onbewezen: er is niet op tijd een mat gevonden
