### The home and settings screens.

# en: a5d64b
home-today = I dag
# en: 3047b0
home-learn = Lär
# en: a62211
home-solve = Lös
# en: 35f916
home-play = Spela
# en: 8f1cca
home-you = Du
# en: 62a545
home-places-about = Förutom I dag finns fyra sidor: lektioner och quiz under Lär, mattproblem under Lös, partier under Spela, och dina framsteg och inställningar under Du.

# en: 05801e
home-welcome = Välkommen
# en: 0fb520
home-new = Shogi är nytt för mig
# en: 25051b
home-new-about = Shogi är Japans schack, där pjäserna du slår kämpar vidare för dig. Börja med första lektionen: du behöver inte kunna japanska eller schack.
# en: f85f6e
home-knows-rules = Jag kan reglerna
# en: ecbf31
home-knows-rules-about = Gå direkt till dagens mattproblem. Lektionerna finns kvar.
# en: 3d2301
home-minutes-left = { $minutes ->
    [0] Klart för i dag! Fortsätt om du vill
    [one] Ungefär en minut kvar
   *[other] Ungefär { $minutes } minuter kvar
}
# en: e318ed
home-for-later = När du är redo
# en: 34ba54
home-next-lesson = Nästa lektion
# en: ebe06e
home-next-lesson-about = Den första lektion som fortfarande är ny för dig.
# en: a330bc
home-daily = Dagens problem
# en: 87bc99
home-daily-about = Ett problem om dagen, samma för alla. Lös det samma dag, på valfri nivå, så håller din svit.
# en: 9733b2
home-reviews = Repetition
# en: d2c9a4
home-reviews-about = Problem och quizregler som du missat kommer tillbaka strax innan du glömmer dem.
# en: 3f422c
home-train = Träna
# en: 2e91c2
home-train-about = Nya problem valda efter din rating, så att du löser ungefär tre av fyra. Svaga teman kommer oftare, och andra slags problem tillkommer när du lär dig dem.
# en: 0875a4
home-rating = { $provisional ->
    [yes] rating { $points }, preliminär
   *[no] rating { $points }
}
# en: f6f864
home-run = Tidslopp
# en: 9ac413
home-run-about = Allt svårare problem mot klockan. Kan du slå ditt rekord?
# en: ef35eb
home-lessons = Lektioner
# en: 466ca2
home-lessons-about = Hela kursen. Ta lektionerna i valfri ordning.
# en: 2ba12b
home-puzzles = Problem
# en: c7ca02
home-puzzles-about = Mattproblem (tsume) efter längd och tema, ur partier och dina egna. Varje drag som ger matt godtas.
# en: d91ac6
home-quiz = Quiz
# en: 2a2d40
home-quiz-about = Snabba frågor om reglerna, som var en pjäs får droppas.
# en: fb38bd
home-calendar = Kalender
# en: 19fdcc
home-calendar-about = Dagarna du har löst, och problemen du har missat.
# en: 1dd039
home-resume = Fortsätt ditt parti
# en: dec06e
home-resume-about = Det senaste parti som du inte spelat klart.
# en: 81e7c1
home-computer = Spela mot datorn
# en: 846c01
home-computer-about = Ett parti utan handikapp och klocka. Två vinster i rad höjer nivån, tre förluster sänker den.
# en: 315d72
home-friend = Spela mot en vän
# en: 312389
home-friend-about = Två spelare vid ett tangentbord.
    .browser = Två spelare vid ett bräde.
# en: 5b3234
home-games = Dina partier
# en: bc457e
home-games-about = Dina resultat mot varje nivå, och dina senaste partier att gå igenom.
# en: 37a55a
home-stats = Framsteg
# en: 93c261
home-stats-about = Din rating, din aktivitet och svagheter att öva på.
# en: 865fe2
home-reference = Lathund
# en: f87fb5
home-reference-about = Varje pjäs med båda sidor, och alla regler på en sida.
# en: 691f62
home-settings = Inställningar
# en: 9ccacd
home-settings-about = Bokstäver eller kanji, notation, koordinater, färger.
# en: ea6195
home-faces = Pjäser
# en: d714b9
home-faces-about = Vad pjäserna visar. Bilder av hur de går kräver ett fönster på 110 × 35.
    .browser = Vad pjäserna visar: bokstäver, kanji, båda eller en bild av hur de går.
# en: 15c4dc
home-language = Språk · Language
# en: aa91ee
home-language-about = Översättningarna är maskingjorda och inte granskade av modersmålstalare.
# en: 3da9ea
home-language-not-fetched = Språket kunde inte hämtas. Prova igen när du är uppkopplad.
# en: 9d7b72
home-notation = Notation
# en: 03fadb
home-notation-about = Hur drag visas. Du kan alltid skriva på båda sätten.
# en: 022454
home-coordinates = Rutor
# en: b9a25f
home-coordinates-about = Standard är som i shogiböcker. Schack går från a1 till i9, från Svarts vänster.
# en: dd3263
home-flip = Vänd
# en: a0e0e7
home-flip-about = Se alla bräden från andra sidan.
# en: 62a21e
home-colours = Färger
# en: a4d7cb
home-colours-about = Välj 256 om brädets färger ser fel ut.
# en: bf13bd
home-ascii = Bara ASCII
# en: 07fddb
home-ascii-about = Slå på om brädet är ojämnt eller kanji saknas.
# en: 7f465d
home-level = Dagens
# en: 75a9a6
home-level-about = Dagens problem är matt i 1, i 3 eller längre; eller växelvis hisshi, försvar och ”matt eller inte”.

# en: 0de0ea
home-title = komadai · träna shogi
# en: a5e889
home-title-with-profile = komadai · { $profile }

# en: e9c366
settings-last-move = Senaste drag: { $played }
# en: 632ad3
settings-value = { $value ->
    [on] på
   *[off] av
    [letters] bokstäver
    [both] båda
    [kanji] kanji
    [moves] drag
    [western] västlig
    [japanese] japansk
    [standard] standard
    [chess] schack
    [auto] auto
    [full] alla
    [indexed] 256
    [none] inga
    [light] ljust
    [dark] mörkt
    [beginner] nybörjare
    [intermediate] medel
    [advanced] avancerad
    [endgame] slutspel
}
