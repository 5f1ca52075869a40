### Een partij: opzetten, spelen en terugblikken.

# en: 3ae54d
play-kept-apart = Deze partij is elders gewijzigd, dus de jouwe is nu apart bewaard.
# en: 0564cf
play-check = Schaak! Vlucht, blokkeer, of sla het stuk dat schaak geeft.
# en: bddf96
play-may-declare = Je kunt de winst claimen: druk op d.
    .browser = Je kunt de winst claimen.
# en: cb3752
play-looking = Een goede zet zoeken…
# en: 351a72
play-play-anyway = Toch spelen?
# en: ec921c
play-resign = De partij opgeven?
# en: 9bb94f
play-game-kept = De partij is bewaard. Probeer de engine weer, of laat de ingebouwde speler het overnemen.
# en: 32c216
play-review-it = Enter analyseert de partij: waar ze kantelde, en waarom.
    .browser = Analyseer de partij, en zie waar ze kantelde en waarom.
# en: 89b7e0
play-entry = Partij instellen
# en: e6e345
play-entry-about = Tegen de computer of een vriend, met een coach naast je. Je fouten worden puzzels.
# en: 79db93
play-new-game = Nieuwe partij
# en: ec1c8a
play-unfinished = Lopende partijen
# en: a49dca
play-finished = Afgelopen partijen
# en: a9a2b8
play-start = Start
# en: 0a2721
play-start-about = Begin de partij zoals hieronder ingesteld. Ze wordt na elke zet bewaard.
# en: d972bf
play-opponent = Tegen
# en: 75db3e
play-side = Jouw kant
# en: ce2bb1
play-side-about = Zonder handicap begint Zwart (sente). Met handicap levert Wit de stukken in, en begint Wit.
# en: ebd474
play-handicap = Handicap
# en: 73025f
play-handicap-about = Wit speelt zonder deze stukken. Bij tien stukken blijven alleen koning en pionnen over: een goede eerste partij.
# en: dc871a
play-set-up = Zet een stelling op
# en: ba235d
play-set-up-about = Zet de stukken zelf neer, of plak een SFEN, diagram of partij, en speel van daaruit verder.
# en: 517ced
play-given-position = jouw stelling
# en: 5afdf6
play-clock = Klok
# en: 7306e4
play-clock-about = Zijn je minuten op, dan heb je per zet de seconden van de byoyomi. Raken die op, dan verlies je.
# en: 21bb32
play-coaching = Coach
# en: 6a2b75
play-coaching-about = Meldt mat, dreigingen en hisshi voor beide kanten, en waarschuwt voordat je een stuk weggeeft of in een vork of penning loopt.
# en: cfc98c
play-resume = Ga verder waar je stopte. Wil je van een partij af, geef dan op.
# en: ad6100
play-review = Zie waar de partij kantelde en waarom, en verbeter je fouten.
# en: 700f87
play-needs-kings = voor een partij moeten beide koningen op het bord staan
# en: b81fcd
play-pack-title = Uit mijn partijen

# en: fcf2f1
play-two-players = twee spelers
# en: 2e176a
play-level = niveau { $level }
# en: dfdee5
play-about-person = Twee mensen spelen om de beurt aan dit toetsenbord.
    .browser = Twee mensen spelen om de beurt op dit apparaat.
# en: 5c6333
play-about-engine = Een USI-engine uit je settings.toml.
# en: 4d1367
play-about-level = { $level ->
    [1] Kent de zetten net. Pakt wat hij ziet, vergeet wat jij dreigt en ziet verre stukken over het hoofd. De niveaus gaan tot 6; daarna komt een partij met een vriend.
    [2] Kijkt meestal voordat hij zet en ziet mat in 1, maar geeft nog stukken weg.
    [3] Denkt aan jouw antwoord, met af en toe een foutje.
    [4] Maakt geen slordige fouten en ziet mat in 3.
    [5] Kijkt een paar zetten vooruit en ziet mat in 5.
   *[6] Op zijn sterkst, met twee seconden per zet en hulp van de oplosser.
}
# en: 57e8a5
play-side-choice = { $side ->
    [none] loten
   *[other] { SIDE($side) }
}
# en: 0e087e
handicap-none = geen
# en: ef8f6d
handicap-lance = lans
# en: c7c3dd
handicap-right-lance = rechterlans
# en: 3a43ce
handicap-bishop = loper
# en: 6ba77c
handicap-rook = toren
# en: 6ac9dd
handicap-rook-and-lance = toren en lans
# en: 4c272b
handicap-two-pieces = twee stukken
# en: fe27af
handicap-three-pieces = drie stukken
# en: 1a3c7a
handicap-four-pieces = vier stukken
# en: ecfe63
handicap-five-pieces = vijf stukken
# en: 346ffe
handicap-left-five-pieces = vijf stukken links
# en: b7a8b4
handicap-six-pieces = zes stukken
# en: b60673
handicap-left-seven-pieces = zeven stukken links
# en: 9029ef
handicap-right-seven-pieces = zeven stukken rechts
# en: 3739d9
handicap-eight-pieces = acht stukken
# en: a13353
handicap-ten-pieces = tien stukken
# en: d70e3e
play-no-clock = geen
# en: 8d6273
play-time-control = { $byoyomi ->
    [0] { $minutes } min
   *[other] { $minutes } min + { $byoyomi } s
}
# en: 5f1644
play-unfinished-game = { $day } { MONTH($month, form: "short") }, { $opponent }

# en: a71b57
play-title-two-players = Partij · twee spelers
# en: 3397c6
play-title = Partij · { SIDE($side) } tegen { $opponent }
# en: 3518db
play-to-move = { SIDE($side) } aan zet
# en: aad6d1
play-your-move = Jouw zet
# en: c46571
play-thinking = { CAPITAL($opponent) } denkt na…
# en: b55fdf
play-clock-byoyomi = { SIDE($side) }  byoyomi { $byoyomi } s
# en: fdb20c
play-clock-time = { $byoyomi ->
    [0] { SIDE($side) }  { $time }
   *[other] { SIDE($side) }  { $time } + { $byoyomi } s
}
# en: f580a0
play-moves-played = { $count ->
    [one] { $count } zet
   *[other] { $count } zetten
}
# en: af6486
play-saved = Bewaard in je gegevensmap als { $file }
    .browser = Bewaard in deze browser. Downloaden kan onder Jij, Je bestanden.
# en: 3fb71c
play-not-saved = De partij kon niet worden bewaard: { $fault }

# en: 2971d2
play-coaching-on = De coach staat aan: hij wijst op mat, dreigingen en stukken in gevaar.
# en: a21a84
play-coaching-off = De coach staat uit.
# en: 9bec02
play-have-mate = Je hebt mat in { $plies }.
# en: 2e6cd3
play-threatened = Tegen je koning dreigt mat in { $plies }.
# en: 6d351e
play-brinkmated = Je staat hisshi: na elke zet die geen schaak is, kan je koning mat gaan.
# en: c57640
play-have-brinkmate = Je hebt hisshi: een stille zet waarna je mat kunt zetten, tenzij het antwoord schaak is.
# en: 738725
play-threat-parried = Je laatste zet dreigde mat (tsumero), en het antwoord heeft dat afgeweerd.
# en: ef661e
play-allows-mate = Na { $played } zou { $mate } mat zijn.
# en: deca9f
play-hanging = Na { $played } hangt je { PIECE($piece, form: "inflected") } op { $piece-at }: { PIECE($capturer, form: "definite") } op { $capturer-at } kan { PIECE($piece, form: "object") } slaan, en dat kost je materiaal.
# en: ac259b
play-try = Probeer { $suggestion }.
# en: ce8d99
play-no-move-left = Er is geen zet meer.
# en: 6303cb
play-repeating = { $checker ->
    [none] Deze stelling is er nu drie keer geweest. Nog eens zo, en het is remise.
   *[other] Deze stelling is er nu drie keer geweest. Nog eens zo, en { SIDE($checker) } verliest door eeuwig schaak.
}
# en: 421247
play-short-of-declaring = Om de winst te claimen heb je nog nodig: { $needs }. Toren en loper tellen 5, de rest 1.
# en: 292088
play-need-king = je koning op de verste drie rijen
# en: 1ba457
play-need-no-check = een koning die niet schaak staat
# en: fc7046
play-need-pieces = { $needed } andere stukken in de zone (je hebt er { $count })
# en: 101549
play-need-points = { $needed } punten in de zone en de hand (je hebt er { $count })

# en: b000a0
play-level-follows = { $result ->
    [won] Je blijft winnen op dit niveau, dus de volgende partij staat op niveau { $level }.
   *[lost] Dit niveau is nu nog zwaar, dus de volgende partij staat op niveau { $level }.
}
# en: 351258
play-draw = Remise
# en: 343743
play-side-wins = { SIDE($side) } wint
# en: 8da436
play-you-win = Jij wint!
# en: 850a57
play-opponent-wins = { CAPITAL($opponent) } wint
# en: 217ba3
play-end-mated = Mat (tsumi): de koning van { SIDE($side) } staat schaak, en geen zet heft dat op.
# en: cbf0fe
play-end-no-move = { SIDE($side) } heeft geen toegestane zet. Bij shogi verlies je dan, ook zonder schaak.
# en: 756bbe
play-end-repetition = Dezelfde stelling, met dezelfde handen en speler aan zet, is er vier keer geweest (sennichite).
# en: 47e0ec
play-end-perpetual-check = Dezelfde stelling is er vier keer geweest, en { SIDE($side) } gaf elke zet schaak. Eeuwig schaak verliest.
# en: 73be6a
play-end-declared = { SIDE($side) } claimt de winst (nyūgyoku): de koning staat met { $pieces } andere stukken in de zone, met { $points } punten waar er { $needed } nodig zijn.
# en: 71b1bf
play-end-resigned = { SIDE($side) } gaf op (tōryō).
# en: b0b8fa
play-end-out-of-time = De tijd van { SIDE($side) } is op.

# en: 25880c
play-no-such-engine = In settings.toml heet geen engine { $name }.
# en: 677d5a
play-engine-missing = { $name } kon niet starten: { $cause }. Controleer het programma in settings.toml.
# en: fdc68b
play-engine-gone = { $name } is gestopt.
# en: 02286a
play-engine-silent = { $name } antwoordde niet op tijd en is gestopt.
# en: d05e38
play-engine-unreadable = { $name } antwoordde "{ $word }", en dat is geen shogizet.
# en: 44fad1
play-engine-illegal = { $name } speelde { $played }, en dat mag niet. Een speler zou horen: "{ $why }"
# en: f2d9d3
play-engine-false-claim = { $name } claimde de winst, maar ten onrechte.
# en: 72e9d8
play-engine-stderr = { $failed } De engine schreef: { $stderr }

# en: 2f9bde
play-players = { $black } tegen { $white }
# en: 13d631
play-review-title = Analyse
# en: da078f
play-review-title-with-players = Analyse · { $players }
# en: 4b98b1
play-at-start = begin, { play-moves-played }
# en: 94b8c1
play-after-move = na zet { $ply } van { $count }
# en: 9d7fe7
play-found-nothing = Geen gemist mat gevonden, en geen zet die mat toeliet.
# en: 43f145
play-found = { $missed } keer mat gemist, { $allowed } keer toegelaten.
# en: 9c9098
play-too-hard = { $count ->
    [one] Te moeilijk om te beslissen: { $count } stelling.
   *[other] Te moeilijk om te beslissen: { $count } stellingen.
}
# en: c51a68
play-mate-at-the-end = { $shortest ->
    [yes] { SIDE($side) } had mat in { $plies } toen de partij eindigde.
   *[no] { SIDE($side) } had mat in { $plies } of minder toen de partij eindigde.
}
# en: 31de6a
play-mate-missed = { $shortest ->
    [yes] { SIDE($side) } had mat in { $plies }, en speelde { $played }.
   *[no] { SIDE($side) } had mat in { $plies } of minder, en speelde { $played }.
}
# en: 84106e
play-mate-allowed = { $shortest ->
    [yes] { SIDE($side) } liet met { $played } mat in { $plies } toe.
   *[no] { SIDE($side) } liet met { $played } mat in { $plies } of minder toe.
}
# en: 5b0dbc
play-escape = Na { $escape } was er geen mat geweest.
# en: 8bc6cb
play-no-escape = Dat gold toen al voor elke zet.
# en: c5364e
play-record-stops = Hier stoppen de zetten.
# en: 419831
play-won = { $how ->
    [resignation] { SIDE($side) } won door opgave.
    [mate] { SIDE($side) } won door mat.
    [time] { SIDE($side) } won op tijd.
    [declaration] { SIDE($side) } won door te claimen.
    [perpetual-check] { SIDE($side) } won: de ander gaf eeuwig schaak.
    [foul] { SIDE($side) } won: de ander overtrad een regel.
    [default] { SIDE($side) } won reglementair.
   *[other] { SIDE($side) } won.
}
# en: 55b1e4
play-drawn = { $how ->
    [repetition] Remise door zetherhaling.
    [impasse] Remise door impasse.
   *[other] Remise.
}
# en: db8266
play-puzzle-source = { $players }, zet { $ply }
# en: 688ce2
play-puzzle-source-with-date = { $players }, { $date }, zet { $ply }
# en: f307c5
play-puzzles-saved = { $count ->
    [0] Deze staan al in "{ play-pack-title }".
    [one] { $count } puzzel bewaard in "{ play-pack-title }". Die wordt een herhaling zodra hij bij je rating past.
   *[other] { $count } puzzels bewaard in "{ play-pack-title }". Ze worden herhalingen zodra ze bij je rating passen.
}

# en: 186390
play-formation = { $id ->
    [mino] Mino-kasteel
    [high-mino] hoge Mino
    [half-mino] halve Mino
    [left-mino] linker Mino
    [silver-crown] zilveren kroon
    [yagura] Yagura-kasteel
    [anaguma] Anaguma-kasteel
    [boat] bootkasteel
    [central-rook] centrale toren
    [fourth-file-rook] vierdelijnstoren
    [third-file-rook] derdelijnstoren
    [opposing-rook] oppositietoren
    [climbing-silver] klimmend zilver
   *[static-rook] vaste toren
}
# en: a655fe
play-formations = { SIDE($side) }: { $names }
