### A game: setting it up, playing it and reviewing it.

# en: 3ae54d
play-kept-apart = Partiet har ändrats någon annanstans, så ditt sparas nu som ett eget parti.
# en: 0564cf
play-check = Schack! Flytta kungen, blockera eller slå pjäsen.
# en: bddf96
play-may-declare = Du kan deklarera vinst: tryck på d.
    .browser = Du kan deklarera vinst.
# en: cb3752
play-looking = Letar efter ett bra drag…
# en: 351a72
play-play-anyway = Spela det ändå?
# en: ec921c
play-resign = Ge upp partiet?
# en: 9bb94f
play-game-kept = Partiet är sparat. Prova motorn igen, eller låt den inbyggda spelaren ta över.
# en: 32c216
play-review-it = Enter analyserar partiet: var det vände, och varför.
    .browser = Analysera partiet och se var det vände, och varför.
# en: 89b7e0
play-entry = Eget parti
# en: e6e345
play-entry-about = Mot datorn eller en vän, med en tränare vid din sida. Dina misstag blir problem att lösa.
# en: 79db93
play-new-game = Nytt parti
# en: ec1c8a
play-unfinished = Pågående partier
# en: a49dca
play-finished = Avslutade partier
# en: a9a2b8
play-start = Starta
# en: 0a2721
play-start-about = Börja partiet med valen nedan. Det sparas efter varje drag.
# en: d972bf
play-opponent = Motståndare
# en: 75db3e
play-side = Din sida
# en: ce2bb1
play-side-about = Svart (sente) börjar i ett vanligt parti. Med handikapp avstår Vit från pjäser och börjar.
# en: ebd474
play-handicap = Handikapp
# en: 73025f
play-handicap-about = Vit spelar utan de här pjäserna. Tio pjäser lämnar bara kung och bönder: ett bra första parti.
# en: dc871a
play-set-up = Valfri ställning
# en: ba235d
play-set-up-about = Ställ upp pjäserna själv, eller klistra in SFEN, diagram eller protokoll, och spela därifrån.
# en: 517ced
play-given-position = din ställning
# en: 5afdf6
play-clock = Klocka
# en: 7306e4
play-clock-about = När dina minuter är slut har du några sekunder per drag (byoyomi). Tar de slut förlorar du.
# en: 21bb32
play-coaching = Tränare
# en: 6a2b75
play-coaching-about = Visar matt, hot och hisshi för båda sidor, och frågar innan du ger bort en pjäs eller går in i en gaffel eller bindning.
# en: cfc98c
play-resume = Fortsätt där du slutade. Ge upp för att bli av med ett parti.
# en: ad6100
play-review = Se var det vände och varför, och försök rätta dina misstag.
# en: 700f87
play-needs-kings = ett parti kräver båda kungarna på brädet
# en: b81fcd
play-pack-title = Ur mina partier

# en: fcf2f1
play-two-players = två spelare
# en: 2e176a
play-level = nivå { $level }
# en: dfdee5
play-about-person = Två personer turas om vid tangentbordet.
    .browser = Två personer turas om på samma enhet.
# en: 5c6333
play-about-engine = En USI-motor från din settings.toml.
# en: 4d1367
play-about-level = { $level ->
    [1] Har just lärt sig dragen. Tar det den ser, glömmer dina hot och missar pjäser långt bort. Nivåerna går till 6; efter dem kommer parti mot en vän.
    [2] Ser sig oftast för och hittar matt i 1, men ger ibland bort pjäser.
    [3] Tänker på ditt svar, men slarvar ibland.
    [4] Slarvar inte, och ser matt i 3.
    [5] Räknar några drag framåt, och ser matt i 5.
   *[6] Spelar sitt bästa, med två sekunder per drag och hjälp av lösaren.
}
# en: 57e8a5
play-side-choice = { $side ->
    [none] lottas
   *[other] { SIDE($side) }
}
# en: 0e087e
handicap-none = inget
# en: ef8f6d
handicap-lance = lans
# en: c7c3dd
handicap-right-lance = höger lans
# en: 3a43ce
handicap-bishop = löpare
# en: 6ba77c
handicap-rook = torn
# en: 6ac9dd
handicap-rook-and-lance = torn och lans
# en: 4c272b
handicap-two-pieces = två pjäser
# en: fe27af
handicap-three-pieces = tre pjäser
# en: 1a3c7a
handicap-four-pieces = fyra pjäser
# en: ecfe63
handicap-five-pieces = fem pjäser
# en: 346ffe
handicap-left-five-pieces = fem pjäser, vänster
# en: b7a8b4
handicap-six-pieces = sex pjäser
# en: b60673
handicap-left-seven-pieces = sju pjäser, vänster
# en: 9029ef
handicap-right-seven-pieces = sju pjäser, höger
# en: 3739d9
handicap-eight-pieces = åtta pjäser
# en: a13353
handicap-ten-pieces = tio pjäser
# en: d70e3e
play-no-clock = ingen
# en: 8d6273
play-time-control = { $byoyomi ->
    [0] { $minutes } min
   *[other] { $minutes } min + { $byoyomi } s
}
# en: 5f1644
play-unfinished-game = { $day } { MONTH($month, form: "short") }, { $opponent }

# en: a71b57
play-title-two-players = Parti · två spelare
# en: 3397c6
play-title = Parti · { SIDE($side) } mot { $opponent }
# en: 3518db
play-to-move = { SIDE($side, form: "genitive") } drag
# en: aad6d1
play-your-move = Ditt drag
# en: c46571
play-thinking = { CAPITAL($opponent) } tänker…
# en: b55fdf
play-clock-byoyomi = { SIDE($side) }  byoyomi { $byoyomi } s
# en: fdb20c
play-clock-time = { $byoyomi ->
    [0] { SIDE($side) }  { $time }
   *[other] { SIDE($side) }  { $time } + { $byoyomi } s
}
# en: f580a0
play-moves-played = { $count } drag
# en: af6486
play-saved = Sparat i din datamapp som { $file }
    .browser = Sparat i webbläsaren. Du kan ladda ner det under Du, Dina filer.
# en: 3fb71c
play-not-saved = Partiet kunde inte sparas: { $fault }

# en: 2971d2
play-coaching-on = Tränaren är på: den visar matt, hot och pjäser i fara.
# en: a21a84
play-coaching-off = Tränaren är av.
# en: 9bec02
play-have-mate = Du har matt i { $plies }.
# en: 2e6cd3
play-threatened = Din kung hotas av matt i { $plies }.
# en: 6d351e
play-brinkmated = Du står i hisshi: efter alla drag utom en schack kan din kung sättas matt.
# en: c57640
play-have-brinkmate = Du har hisshi: ett tyst drag som låter dig sätta matt efter alla svar utom en schack.
# en: 738725
play-threat-parried = Ditt förra drag hotade matt (tsumero), och svaret har avvärjt hotet.
# en: ef661e
play-allows-mate = Efter { $played } vore { $mate } matt.
# en: deca9f
play-hanging = Efter { $played } hänger { PIECE($piece, form: "your") } på { $piece-at }: { PIECE($capturer, form: "definite") } på { $capturer-at } kan slå { PIECE($piece, form: "pronoun") }, och du förlorar material.
# en: ac259b
play-try = Prova { $suggestion }.
# en: ce8d99
play-no-move-left = Det finns inget drag kvar.
# en: 6303cb
play-repeating = { $checker ->
    [none] Ställningen har uppstått tre gånger. En gång till, så är partiet remi.
   *[other] Ställningen har uppstått tre gånger. En gång till, så förlorar { SIDE($checker) } på evig schack.
}
# en: 421247
play-short-of-declaring = För att deklarera vinst behöver du först { $needs }. Torn och löpare ger 5, övriga 1.
# en: 292088
play-need-king = ha kungen på de tre bortre raderna
# en: 1ba457
play-need-no-check = komma ur schack
# en: fc7046
play-need-pieces = ha { $needed } andra pjäser i zonen (du har { $count })
# en: 101549
play-need-points = ha { $needed } poäng i zonen och på hand (du har { $count })

# en: b000a0
play-level-follows = { $result ->
    [won] Du vinner gång på gång på den här nivån, så nästa parti föreslås på nivå { $level }.
   *[lost] Den här nivån är svår än så länge, så nästa parti föreslås på nivå { $level }.
}
# en: 351258
play-draw = Remi
# en: 343743
play-side-wins = { SIDE($side) } vinner
# en: 8da436
play-you-win = Du vinner!
# en: 850a57
play-opponent-wins = { CAPITAL($opponent) } vinner
# en: 217ba3
play-end-mated = Schackmatt (tsumi): { SIDE($side, form: "genitive") } kung står i schack, och inget drag räddar den.
# en: cbf0fe
play-end-no-move = { SIDE($side) } har inget tillåtet drag. I shogi är det förlust, även utan schack.
# en: 756bbe
play-end-repetition = Samma ställning, med samma händer och sida vid draget, har uppstått fyra gånger (sennichite).
# en: 47e0ec
play-end-perpetual-check = Samma ställning har uppstått fyra gånger, och { SIDE($side) } schackade i varje drag. Evig schack förlorar.
# en: 73be6a
play-end-declared = { SIDE($side) } deklarerar (nyūgyoku): kungen står i zonen med { $pieces } andra pjäser. Det ger { $points } poäng, och { $needed } krävs.
# en: 71b1bf
play-end-resigned = { SIDE($side) } gav upp (tōryō).
# en: b0b8fa
play-end-out-of-time = { SIDE($side, form: "genitive") } tid tog slut.

# en: 25880c
play-no-such-engine = Ingen motor i settings.toml heter { $name }.
# en: 677d5a
play-engine-missing = { $name } kunde inte startas: { $cause }. Kontrollera dess program i settings.toml.
# en: fdc68b
play-engine-gone = { $name } körs inte längre.
# en: 02286a
play-engine-silent = { $name } svarade inte i tid och stoppades.
# en: d05e38
play-engine-unreadable = { $name } svarade ”{ $word }”, som inte är ett shogidrag.
# en: 44fad1
play-engine-illegal = { $name } spelade { $played }, som är otillåtet. Beskedet till den vore: ”{ $why }”
# en: f2d9d3
play-engine-false-claim = { $name } deklarerade vinst utan att ha rätt till det.
# en: 72e9d8
play-engine-stderr = { $failed } Den skrev: { $stderr }

# en: 2f9bde
play-players = { $black } mot { $white }
# en: 13d631
play-review-title = Analys
# en: da078f
play-review-title-with-players = Analys · { $players }
# en: 4b98b1
play-at-start = start, { play-moves-played }
# en: 94b8c1
play-after-move = efter drag { $ply } av { $count }
# en: 9d7fe7
play-found-nothing = Hittade ingen missad matt, och inget drag som tillät matt.
# en: 43f145
play-found = { $missed ->
    [one] { $missed } missad matt
   *[other] { $missed } missade mattar
}, { $allowed } drag som tillät matt.
# en: 9c9098
play-too-hard = { $count ->
    [one] För svårt att avgöra: { $count } ställning.
   *[other] För svårt att avgöra: { $count } ställningar.
}
# en: c51a68
play-mate-at-the-end = { $shortest ->
    [yes] { SIDE($side) } hade matt i { $plies } när partiet tog slut.
   *[no] { SIDE($side) } hade matt i högst { $plies } när partiet tog slut.
}
# en: 31de6a
play-mate-missed = { $shortest ->
    [yes] { SIDE($side) } hade matt i { $plies }, men spelade { $played }.
   *[no] { SIDE($side) } hade matt i högst { $plies }, men spelade { $played }.
}
# en: 84106e
play-mate-allowed = { $shortest ->
    [yes] { SIDE($side, form: "genitive") } { $played } tillät matt i { $plies }.
   *[no] { SIDE($side, form: "genitive") } { $played } tillät matt i högst { $plies }.
}
# en: 5b0dbc
play-escape = Efter { $escape } hade ingen matt funnits.
# en: 8bc6cb
play-no-escape = Då gjorde alla drag det.
# en: c5364e
play-record-stops = Protokollet slutar här.
# en: 419831
play-won = { $how ->
    [resignation] { SIDE($side) } vann: motståndaren gav upp.
    [mate] { SIDE($side) } vann genom matt.
    [time] { SIDE($side) } vann på tid.
    [declaration] { SIDE($side) } vann genom deklaration.
    [perpetual-check] { SIDE($side) } vann: motståndaren gav evig schack.
    [foul] { SIDE($side) } vann: motståndaren bröt mot en regel.
    [default] { SIDE($side) } vann på walkover.
   *[other] { SIDE($side) } vann.
}
# en: 55b1e4
play-drawn = { $how ->
    [repetition] Remi genom upprepning.
    [impasse] Remi genom dödläge.
   *[other] Remi.
}
# en: db8266
play-puzzle-source = { $players }, drag { $ply }
# en: 688ce2
play-puzzle-source-with-date = { $players }, { $date }, drag { $ply }
# en: f307c5
play-puzzles-saved = { $count ->
    [0] De finns redan i ”{ play-pack-title }”.
    [one] Sparade { $count } problem i ”{ play-pack-title }”. Det blir en repetition när det passar din rating.
   *[other] Sparade { $count } problem i ”{ play-pack-title }”. De blir repetitioner när de passar din rating.
}

# en: 186390
play-formation = { $id ->
    [mino] Minoborg
    [high-mino] hög Minoborg
    [half-mino] halv Minoborg
    [left-mino] vänster Minoborg
    [silver-crown] silverkrona
    [yagura] Yaguraborg
    [anaguma] Anagumaborg
    [boat] båtborg
    [central-rook] centraltorn
    [fourth-file-rook] fjärdelinjetorn
    [third-file-rook] tredjelinjetorn
    [opposing-rook] motstående torn
    [climbing-silver] klättrande silver
   *[static-rook] fast torn
}
# en: a655fe
play-formations = { SIDE($side) }: { $names }
