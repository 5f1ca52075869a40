### De schermen voor puzzels, bladeren en de kalender.

# en: 1558e5
puzzle-thinking = Nadenken…
# en: 7043c6
puzzle-reading = Pakketten lezen…
# en: 34ba87
puzzle-solution = De oplossing
# en: ab8681
puzzle-step-through = Speel na met de pijltjes, en probeer het dan zelf.
# en: 1b103f
puzzle-try-again = Enter neemt de zet terug.
    .browser = Probeer een andere zet.
# en: 185501
puzzle-play-on = Speel door, of druk op u en zoek de korte weg.
    .browser = Speel door, of herstel en zoek de korte weg.
# en: 866732
puzzle-unsolvable = { $kind ->
    [brinkmate] Deze puzzel heeft al een mat, of geen hisshi binnen 3 zetten.
    [tactic] In deze puzzel is de partij afgelopen.
    [plan] In deze stap is de partij afgelopen.
    [defend] In deze puzzel loopt de koning geen gevaar, of redt niets hem.
   *[mate] Deze puzzel heeft geen mat: de verdediger overleeft elke serie schaakzetten.
} De stelling moet verbeterd worden.
# en: 62fa71
puzzle-endgame-doubt = Niet bewezen: de oplosser kon deze puzzel niet helemaal nagaan. Hij volgt de bewaarde zetten en beoordeelt wat hij kan.
# en: a1739a
puzzle-doubt = { $mates ->
    [yes] Het mat is bewezen, de lengte niet: misschien kan het sneller, of is er een langere verdediging.
   *[no] Niet bewezen: de oplosser heeft hier geen mat gevonden.
} { $searching ->
    [yes] De oplosser zoekt nog.
   *[no] Met langer denken komt hij er misschien uit.
}
# en: 77e698
puzzle-game-rules = Net als in een partij telt elke blokkade als zet.
# en: 701104
puzzle-solved-before = ✓ Deze heb je al opgelost.
# en: d63d5a
puzzle-not-todays = Dit is niet de puzzel van vandaag, dus je reeks verandert niet.
# en: 15c39f
puzzle-not-yet = Die dag moet nog komen.
# en: 2f860d
puzzle-solved-on-its-day = die dag opgelost
# en: 68c7dd
puzzle-solved-later = later opgelost

# en: 40286e
puzzle-goal = { $kind ->
    [brinkmate] { $plies ->
        [none] Vind de hisshi
       *[other] Hisshi in { $plies }
    }
    [defend] Verdedig
    [mate-or-not] Mat of niet?
    [tactic] Vind de beste zet
    [plan] Oefening
   *[mate] { puzzle-goal-mate }
}
# en: 9f5038
puzzle-goal-unproved = { $kind ->
    [brinkmate] Hisshi in { $plies } (onbewezen)
   *[mate] Mat in zo'n { $plies } (onbewezen)
}
# en: 05979e
puzzle-task-brinkmate = { $plies ->
    [1] Er is nog geen mat. Vind de stille zet die mat dreigt en geen verdediging toelaat. Zet dan mat.
    [3] Er is nog geen mat. Geef schaak of dreig mat, en maak na het antwoord een dreiging waar niets tegen helpt. Zet dan mat.
   *[other] Er is nog geen mat. Geef elke zet schaak of dreig mat, tot er geen verdediging meer is. Zet dan mat.
}
# en: e5c07d
puzzle-task-defend = { $checked ->
    [yes] Je koning staat schaak. Vind een antwoord waarna geen serie schaakzetten mat geeft.
   *[no] Je koning dreigt mat te gaan. Vind een zet waarna geen serie schaakzetten mat geeft.
}
# en: 84b470
puzzle-task-mate-or-not = Kun je mat afdwingen, met elke zet schaak? Reken het uit, beslis en laat het zien.
# en: 4dde7c
puzzle-in-set = { $set } · nr. { $number }
# en: 7866e3
puzzle-with-hand = Met { $hand }
# en: 80b4e8
puzzle-tried = poging { $rating }
# en: 04c934
puzzle-goal-mate = { $plies ->
    [none] Vind het mat
   *[other] Mat in { $plies }
}
# en: 22a3eb
puzzle-task-mate = { $plies ->
    [none] Geef elke zet schaak, tot de koning geen verdediging heeft.
    [1] Vind het schaak waartegen de koning geen verdediging heeft.
    [3] Geef schaak, en zet na het beste antwoord mat.
   *[other] Geef elke zet schaak. Jij hebt { $checks } zetten, de verdediger { $replies }.
}
# en: 98a2eb
puzzle-two-kings = Een probleem met twee koningen: zoals in elke tsume tellen zinloze blokkades niet mee.
# en: 0b1772
puzzle-composers-line = Het antwoord van de auteur geeft ook mat, maar duurt langer: { $line }
# en: 9ac77c
puzzle-solved = Opgelost!
# en: f54ab4
puzzle-solved-after = Opgelost, na { $helps }.
# en: e4e58e
puzzle-misses = { $count ->
    [one] { $count } misser
   *[other] { $count } missers
}
# en: 0d87b7
puzzle-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
# en: adba28
puzzle-streak = { $days ->
    [0] Nog geen reeks
    [one] Reeks: { $days } dag
   *[other] Reeks: { $days } dagen
}
# en: d982fa
puzzle-level = { $level ->
   *[beginner] Beginner
    [intermediate] Gemiddeld
    [advanced] Gevorderd
    [endgame] Eindspel
}
# en: 9f9268
puzzle-level-on-a-day = { $solved ->
    [yes] { puzzle-level }: opgelost
   *[no] { puzzle-level }
}
# en: dc4a32
puzzle-other-level = Je eigen niveau blijft { puzzle-level }. Dat wijzig je bij Instellingen.
# en: f9447c
puzzle-level-length = { $level ->
   *[beginner] mat in 1
    [intermediate] mat in 3
    [advanced] mat in 5 of meer
    [endgame] eindspel
}
# en: a9252d
puzzle-daily-title = Dagpuzzel · { $date } · { puzzle-level }
# en: 1e5ccc
puzzle-themes = { $count ->
    [one] Thema: { $themes }.
   *[other] Thema's: { $themes }.
}
# en: 76a216
puzzle-rating = Rating puzzel: zo'n { $rating }
# en: 819ded
puzzle-by = Door { $author }
# en: 66b07f
puzzle-by-and-from = Door { $author }, { $source }

# en: 2f7a1a
puzzle-long = Mat in { $plies } of meer
# en: 883417
puzzle-by-length = Op lengte
# en: f9c7ce
puzzle-by-theme = Op thema
# en: a8bbb9
puzzle-own-packs = Je pakketten
# en: 065802
puzzle-in-order = Stap voor stap
# en: 756ef4
puzzle-for-games = Zoals in een partij
# en: c817c5
puzzle-endgames = Eindspelschool
# en: 5e3e2b
puzzle-kind = { $kind ->
    [brinkmate] Hisshi
    [defend] Verdedigen
    [mate-or-not] Mat of niet
    [tactic] Tactiek
   *[mate] Mat
}
# en: 6f3a20
puzzle-about-kind = { $kind ->
    [brinkmate] Nog geen mat? Maak een matdreiging zonder verdediging (hisshi). Door de computer gemaakt, met een eigen rating.
    [defend] Je koning staat schaak of wordt bedreigd: vind de zet die hem redt. Door de computer gemaakt, met een eigen rating.
    [tactic] Win een stuk met een vork, penning of val, breek door, of red wat aangevallen staat. Uit computerpartijen, beoordeeld naar schatting van de engine, met een eigen rating.
   *[mate-or-not] In een partij zegt niemand dat er een mat is. Beslis, en laat het zien. Door de computer gemaakt, met een eigen rating.
}
# en: 01fde0
puzzle-path = Het pad
# en: af7ef9
puzzle-game-like = Partijachtig
# en: 9ef8f6
puzzle-from-games = Uit partijen
# en: 5b586a
puzzle-about-path = Computerpuzzels in vaste volgorde, van je eerste mat in 1 tot lange en moeilijke. Elke puzzel is anders dan de vorige.
# en: e6a747
puzzle-about-game-like = De koning staat in de resten van zijn kasteel, met nog een lans, paard of pionnen thuis. Zo'n mat kom je echt tegen. De ingebouwde zijn door de computer gemaakt.
# en: 2c14ba
puzzle-about-from-games = Hele borden uit partijen van de computer tegen zichzelf. Slechts één eerste zet leidt tot mat, en vaak niet de mooiste. Je mag stukken in de hand overhouden.
# en: 995605
puzzle-about-own-theme = Een thema uit je eigen pakketten.
# en: 05691d
puzzle-about-own-pack = Uit de map puzzles in je gegevensmap.
    .browser = Een van je eigen pakketten.
# en: 2e141c
puzzle-about-training = Je krijgt de puzzels die bij je rating passen. In de lijst staan ze allemaal.
# en: 11e970
puzzle-tally = { $solved } van { $total } opgelost
