### Trainen, herhalingen, oplossen uit het hoofd, doorspelen en de tijdrace.

# en: e33307
practice-review = Herhaling
# en: bfd305
practice-returning = Deze miste je eerder, of je nam een hint. Elke keer dat hij terugkomt, zijn links en rechts verwisseld.
# en: 7dc22b
practice-from-a-game = Deze stelling heb je uit een partij bewaard.
# en: f9b288
practice-reviews-done = Dat was voorlopig de laatste herhaling.
# en: 029108
practice-enough-for-today = Dat was de training van vandaag. Ga door, of ga terug om te zien wat er nog over is.
# en: e98e84
practice-no-puzzles = Zulke puzzels zijn er niet meer.
# en: 14c90a
practice-offer-reading = Druk op m om uit het hoofd op te lossen, als bij een boek.
    .browser = Met "uit het hoofd" los je hem op als bij een boek.
# en: 8e1dcc
practice-reading = Uit het hoofd: het bord staat stil. Voer de zetten van beide kanten in; het oordeel volgt aan het eind.
# en: 0b28c5
practice-better-defence = Dat was niet de beste verdediging. Reken verder vanaf deze.
# en: 7c35ab
practice-play-on = Doorspelen
# en: a24372
practice-play-on-about = Probeer een schaak, en de beste verdediging volgt. Niets telt hier als misser.
# en: 6c7ed2
practice-defend = Nu verdedig jij
# en: 109c88
practice-defend-about = Probeer een verdediging, en de oplosser toont het mat. Druk op u voor een eerdere beurt.
    .browser = Probeer een verdediging, en de oplosser toont het mat. Met "herstel" ga je een beurt terug.
# en: 834ea5
practice-themes = De ideeën in deze puzzel
# en: 31810e
practice-run = Tijdrace
# en: f6a6ad
practice-best-runs = Je beste races
# en: 1695fe
practice-start = Start
# en: 37a6e2
practice-run-again = Nog een race
# en: 391851
practice-missed-in-run = Gemist in de race

# en: ab4641
practice-train = Trainen
# en: 798035
practice-train-topic = Trainen · { $topic }
# en: ce6578
practice-rating = { $provisional ->
    [yes] Rating { $points } (voorlopig)
   *[no] Rating { $points }
}
# en: 84f314
practice-rating-change = { $provisional ->
    [yes] Je rating: { $points } ({ $change }), nog voorlopig
   *[no] Je rating: { $points } ({ $change })
}
# en: c18d07
practice-comes-back-at = Deze is nu nog moeilijk, en komt terug als je rating { $points } is.
# en: 5ef9ee
practice-comes-back = { $days ->
    [1] Deze komt morgen terug.
   *[other] Deze komt over { $days } dagen terug.
}
# en: b542db
practice-left-to-review = { $count ->
    [0] De laatste
   *[other] Nog { $count }
}
# en: 4f6795
practice-due-puzzles = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
}
# en: 7dfdf0
practice-due-rules = { $count ->
    [one] { $count } regel
   *[other] { $count } regels
}
# en: 7bed8c
practice-reading-turn = { $attacks ->
    [yes] Nu: jouw schaak.
   *[no] Nu: de verdediging.
}
# en: 4c2a57
practice-no-lesson = Hier is geen les over.
# en: abda16
practice-lesson-on = Les: { $title }

# en: 423b39
practice-run-rules = Los in { $minutes } minuten zo veel mogelijk puzzels op. Ze worden steeds moeilijker, en na { $misses } missers stopt de race. Overslaan is een misser. Er zijn geen hints, en je rating blijft gelijk.
# en: 3c789a
practice-time-left = nog { $time }
# en: e6bada
practice-run-score = { $solved } opgelost · { $missed } van { $misses } mis
# en: 47f277
practice-run-result = { $timeout ->
    [yes] De tijd is om: { $solved } opgelost.
   *[no] De race is voorbij: { $solved } opgelost.
}
# en: 5f24ea
practice-best-yet = Dat is je record!
# en: ae783a
practice-review-misses = { $count ->
    [one] Bekijk { $count } misser
   *[other] Bekijk { $count } missers
}
# en: 755afb
practice-best-run = { $solved } opgelost   { $date }

# en: 5b2353
practice-no-answer = De oplosser vond niet op tijd een antwoord op { $defence }.
# en: 82d379
practice-mated = { $block ->
    [none] Na { $defence } is { $check } mat (tsumi).
   *[other] Na { $defence } is { $check } mat. Een blokkade op { $block } wordt gewoon geslagen en telt dus niet (mudaai).
}
# en: e6c77c
practice-mate-in = Na { $defence } is het mat in { $plies }, te beginnen met { $check }.
# en: 7f446e
practice-still-mates = Ook na { $defence } dwingt { $check } mat af.
