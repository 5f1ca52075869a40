### Training, reviews, reading mode, sparring and the timed run.

# en: e33307
practice-review = Repetition
# en: bfd305
practice-returning = Det här har du missat förut, eller löst med tips. Höger och vänster byter plats varje gång.
# en: 7dc22b
practice-from-a-game = Du sparade ställningen från ett parti.
# en: f9b288
practice-reviews-done = Det var sista repetitionen just nu.
# en: 029108
practice-enough-for-today = Det var dagens träning. Fortsätt, eller gå tillbaka och se vad som är kvar.
# en: e98e84
practice-no-puzzles = Det finns inga sådana problem längre.
# en: 14c90a
practice-offer-reading = Tryck på m för att lösa i huvudet, som ur en bok.
    .browser = Med ”i huvudet” löser du utan att flytta, som ur en bok.
# en: 8e1dcc
practice-reading = I huvudet: brädet står stilla. Ange båda sidors drag; de bedöms på slutet.
# en: 0b28c5
practice-better-defence = Ditt försvar var inte det bästa. Räkna vidare från det här.
# en: 7c35ab
practice-play-on = Spela vidare
# en: a24372
practice-play-on-about = Prova valfri schack, så svarar bästa försvar. Inget här räknas som miss.
# en: 6c7ed2
practice-defend = Din tur att försvara
# en: 109c88
practice-defend-about = Prova valfritt försvar, så visar lösaren matten. Tryck på u för ett tidigare drag.
    .browser = Prova valfritt försvar, så visar lösaren matten. Ångra går till ett tidigare drag.
# en: 834ea5
practice-themes = Problemets idéer
# en: 31810e
practice-run = Tidslopp
# en: f6a6ad
practice-best-runs = Dina bästa lopp
# en: 1695fe
practice-start = Starta
# en: 37a6e2
practice-run-again = Nytt lopp
# en: 391851
practice-missed-in-run = Missat i loppet

# en: ab4641
practice-train = Träna
# en: 798035
practice-train-topic = Träna · { $topic }
# en: ce6578
practice-rating = { $provisional ->
    [yes] Rating { $points } (preliminär)
   *[no] Rating { $points }
}
# en: 84f314
practice-rating-change = { $provisional ->
    [yes] Din rating: { $points } ({ $change }), preliminär
   *[no] Din rating: { $points } ({ $change })
}
# en: c18d07
practice-comes-back-at = Det är svårt än så länge, och kommer tillbaka när din rating når { $points }.
# en: 5ef9ee
practice-comes-back = { $days ->
    [1] Det återkommer i morgon.
   *[other] Det återkommer om { $days } dagar.
}
# en: b542db
practice-left-to-review = { $count ->
    [0] Sista problemet
   *[other] { $count } till
}
# en: 4f6795
practice-due-puzzles = { $count } problem
# en: 7dfdf0
practice-due-rules = { $count ->
    [one] { $count } regel
   *[other] { $count } regler
}
# en: 7bed8c
practice-reading-turn = { $attacks ->
    [yes] Nu: din schack.
   *[no] Nu: försvaret.
}
# en: 4c2a57
practice-no-lesson = Ingen lektion tar upp det.
# en: abda16
practice-lesson-on = Lektion: { $title }

# en: 423b39
practice-run-rules = Lös så många problem du kan på { $minutes } minuter. De blir allt svårare, och efter { $misses } missar är loppet slut. Att hoppa över är en miss. Du får inga tips, och din rating ändras inte.
# en: 3c789a
practice-time-left = { $time } kvar
# en: e6bada
practice-run-score = { $solved } { $solved ->
    [one] löst
   *[other] lösta
} · { $missed } av { $misses } missar
# en: 47f277
practice-run-result = { $timeout ->
    [yes] Tiden är ute: du löste { $solved }.
   *[no] Loppet är slut: du löste { $solved }.
}
# en: 5f24ea
practice-best-yet = Nytt rekord!
# en: ae783a
practice-review-misses = { $count ->
    [one] Se på { $count } miss igen
   *[other] Se på { $count } missar igen
}
# en: 755afb
practice-best-run = { $solved } rätt   { $date }

# en: 5b2353
practice-no-answer = Lösaren hann inte hitta något svar på { $defence }.
# en: 82d379
practice-mated = { $block ->
    [none] Efter { $defence } är { $check } schackmatt (tsumi).
   *[other] Efter { $defence } är { $check } matt. En blockering på { $block } blir bara slagen och räknas inte (mudaai).
}
# en: e6c77c
practice-mate-in = Efter { $defence } är det matt i { $plies }, med { $check } först.
# en: 7f446e
practice-still-mates = Efter { $defence } leder { $check } ändå till matt.
