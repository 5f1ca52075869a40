### Het beginscherm en de instellingen.

# en: a5d64b
home-today = Vandaag
# en: 3047b0
home-learn = Leren
# en: a62211
home-solve = Oplossen
# en: 35f916
home-play = Spelen
# en: 8f1cca
home-you = Jij
# en: 62a545
home-places-about = Naast Vandaag zijn er nog vier plekken: lessen en quizzen onder Leren, matpuzzels onder Oplossen, partijen onder Spelen, voortgang en instellingen onder Jij.

# en: 05801e
home-welcome = Welkom
# en: 0fb520
home-new = Ik ken shogi niet
# en: 25051b
home-new-about = Shogi is Japans schaak, waarin stukken die je slaat voor jou verder vechten. Begin met de eerste les: Japans of schaken hoef je niet te kennen.
# en: f85f6e
home-knows-rules = Ik ken de regels
# en: ecbf31
home-knows-rules-about = Ga meteen naar de matpuzzel van vandaag. De lessen blijven open.
# en: 3d2301
home-minutes-left = { $minutes ->
    [0] Klaar voor vandaag! Doorgaan mag
    [one] Nog ongeveer een minuut
   *[other] Nog ongeveer { $minutes } minuten
}
# en: e318ed
home-for-later = Als je eraan toe bent
# en: 34ba54
home-next-lesson = Volgende les
# en: ebe06e
home-next-lesson-about = De eerste les die nog nieuw voor je is.
# en: a330bc
home-daily = Dagpuzzel
# en: 87bc99
home-daily-about = Elke dag één puzzel, voor iedereen dezelfde. Los hem die dag op, op welk niveau ook, en je reeks loopt door.
# en: 9733b2
home-reviews = Herhalingen
# en: d2c9a4
home-reviews-about = Gemiste puzzels en quizregels komen terug, net voordat je ze zou vergeten.
# en: 3f422c
home-train = Trainen
# en: 2e91c2
home-train-about = Nieuwe puzzels die bij je rating passen: je lost er zo'n drie van de vier op. Zwakke thema's komen vaker, en andere soorten puzzels doen mee naarmate je ze leert.
# en: 0875a4
home-rating = { $provisional ->
    [yes] rating { $points }, voorlopig
   *[no] rating { $points }
}
# en: f6f864
home-run = Tijdrace
# en: 9ac413
home-run-about = Steeds moeilijkere puzzels tegen de klok. Breek jij je record?
# en: ef35eb
home-lessons = Lessen
# en: 466ca2
home-lessons-about = De hele cursus. Doe de lessen in welke volgorde je wilt.
# en: 2ba12b
home-puzzles = Puzzels
# en: c7ca02
home-puzzles-about = Matpuzzels (tsume) op lengte, op thema, uit partijen en van jezelf. Elke zet die tot mat leidt, telt.
# en: d91ac6
home-quiz = Quiz
# en: 2a2d40
home-quiz-about = Korte vragen over de regels, zoals waar je een stuk mag droppen.
# en: fb38bd
home-calendar = Kalender
# en: 19fdcc
home-calendar-about = De dagen die je hebt opgelost, en de dagpuzzels die je miste.
# en: 1dd039
home-resume = Hervat je partij
# en: dec06e
home-resume-about = De laatste partij die je niet hebt uitgespeeld.
# en: 81e7c1
home-computer = Tegen de computer
# en: 846c01
home-computer-about = Een partij zonder handicap of klok. Twee keer winst op rij verhoogt het niveau, drie keer verlies verlaagt het.
# en: 315d72
home-friend = Met z'n tweeën
# en: 312389
home-friend-about = Twee spelers aan één toetsenbord.
    .browser = Twee spelers aan één bord.
# en: 5b3234
home-games = Je partijen
# en: bc457e
home-games-about = Je uitslagen per niveau, en je laatste partijen om na te kijken.
# en: 37a55a
home-stats = Voortgang
# en: 93c261
home-stats-about = Je rating, je activiteit en de zwakke plekken om te oefenen.
# en: 865fe2
home-reference = Naslag
# en: f87fb5
home-reference-about = Elk stuk van voor en achter, en alle regels op één pagina.
# en: 691f62
home-settings = Instellingen
# en: 9ccacd
home-settings-about = Letters of kanji, notatie, coördinaten en kleuren.
# en: ea6195
home-faces = Stukken
# en: d714b9
home-faces-about = Wat erop staat. Zetplaatjes zie je in een venster vanaf 110 bij 35.
    .browser = Wat erop staat: letters, kanji, beide, of een plaatje van hun zetten.
# en: 15c4dc
home-language = Taal · Language
# en: aa91ee
home-language-about = De vertalingen zijn machinaal gemaakt en niet door moedertaalsprekers nagekeken.
# en: 3da9ea
home-language-not-fetched = Die taal kon niet worden geladen. Probeer het weer als je online bent.
# en: 9d7b72
home-notation = Notatie
# en: 03fadb
home-notation-about = Hoe zetten worden getoond. Typen kan altijd op beide manieren.
# en: 022454
home-coordinates = Velden
# en: b9a25f
home-coordinates-about = Standaard is zoals in shogiboeken. Schaak loopt van a1 tot i9, vanaf links bij Zwart.
# en: dd3263
home-flip = Draaien
# en: a0e0e7
home-flip-about = Bekijk elk bord van de andere kant.
# en: 62a21e
home-colours = Kleuren
# en: a4d7cb
home-colours-about = Kies 256 als de kleuren van het bord niet kloppen.
# en: bf13bd
home-ascii = Alleen ASCII
# en: 07fddb
home-ascii-about = Zet dit aan als het bord verspringt of kanji ontbreken.
# en: 7f465d
home-level = Dagpuzzel
# en: 75a9a6
home-level-about = De dagpuzzel is mat in 1, in 3 of langer; of om de beurt hisshi, een verdediging en mat of niet.

# en: 0de0ea
home-title = komadai · een shogitrainer
# en: a5e889
home-title-with-profile = komadai · { $profile }

# en: e9c366
settings-last-move = Laatste zet: { $played }
# en: 632ad3
settings-value = { $value ->
    [on] aan
   *[off] uit
    [letters] letters
    [both] beide
    [kanji] kanji
    [moves] zetten
    [western] westers
    [japanese] Japans
    [standard] standaard
    [chess] schaak
    [auto] auto
    [full] alle
    [indexed] 256
    [none] geen
    [light] licht
    [dark] donker
    [beginner] beginner
    [intermediate] gemiddeld
    [advanced] gevorderd
    [endgame] eindspel
}
