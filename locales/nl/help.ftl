### Het hulpscherm.

# en: b2c692
help-title = Hulp
# en: 4868c0
help-here = Op het vorige scherm (een klik drukt de toets in)
    .browser = Op het vorige scherm
# en: c1411f
help-faults = Fouten in je bestanden

# en: 837398
help-moving = Een zet doen
# en: 2ee567
help-mouse = muis
    .browser = vinger, muis
# en: 3128db
help-mouse-about = Klik op een stuk en dan op het veld, of sleep het.
    .browser = Tik op een stuk en dan op het veld, of sleep het.
# en: 8d85df
help-arrows = pijltjes
# en: 2dac07
help-arrows-about = Enter pakt het stuk en zet het neer. Tab gaat naar je hand.
    .browser = Enter pakt het stuk en zet het neer. Je hand ligt voorbij de rand van het bord.
# en: 31dc10
help-typing = typen
# en: 2948f4
help-typing-about = 7g7f of P-7f verzet een pion, G*5b dropt een goud. Een + erachter promoveert. Een zet begint met een cijfer, hoofdletter, + of kanji, elke andere met een dubbele punt.
# en: 28858e
help-small-letters-about = Kleine letters werken ook. Ben je aan zet, dan wachten b, g, l, n, p, r en s dus op Enter, of op nog eens dezelfde toets.

# en: 5a398d
help-board = Het bord lezen
# en: 372221
help-sides = kanten
# en: 53b0d8
help-sides-about = Een stuk wijst naar de tegenstander. In kleur zijn de lichte van jou.
# en: 4b1782
help-squares = velden
# en: 2bdb9a
help-squares-about = Eerst de lijn, dan de rij, zoals langs de rand.
# en: 6e8a38
help-hand = hand
# en: 499608
help-hand-about = Geslagen stukken. In plaats van een zet mag je er een op een leeg veld droppen.
# en: 6c5644
help-promoted-about = Een gepromoveerd stuk.
# en: 1e5740
help-dots = stippen
# en: 8e351f
help-dots-about = Waar het gepakte stuk heen mag.
# en: 276970
help-cursor = blauw, [ ]
    .browser = blauw kader
# en: cb6f80
help-cursor-about = De cursor.
# en: 3f59f1
help-last-move = grijs, ~
    .browser = geel
# en: ee18a0
help-last-move-about = De laatste zet: begin en eind.
# en: d1e007
help-lit = paars, ◆
    .browser = paars kader
# en: 01b08c
help-lit-about = Verlicht: waar de tekst over gaat.
# en: 293bf0
help-check-about = Een koning die schaak staat.

# en: 878988
help-tsume = Matpuzzels (tsume)
# en: cb63da
help-goal = doel
# en: 95160c
help-goal-about = Geef elke zet schaak, tot het mat is.
# en: 9de1a3
help-length = mat in 3
# en: f78cc2
help-length-about = De zetten van beide kanten tellen: schaak, antwoord, mat.
# en: 0bba5d
help-defender = verdediger
# en: 8c90ae
help-defender-about = Heeft alle overige stukken en mag ze droppen om te blokkeren. Een blokkade die gewoon geslagen wordt en niets verandert, telt niet.
# en: 1339ee
help-rating = rating
# en: 2919c8
help-rating-about = Een misser, een hint en de oplossing kosten punten. Overslaan is gratis vóór je eerste schaak.

# en: da2986
help-keys = Alle toetsen
# en: 0e30e0
help-key-help = Deze hulp.
# en: 59298a
help-key-back = Annuleer wat half af is, of ga terug; een partij blijft bewaard. Op het beginscherm: afsluiten. Ook q gaat terug.
    .browser = Annuleer wat half af is, of ga terug; een partij blijft bewaard. Ook q gaat terug.
# en: ab263a
help-key-reference = De naslag: een gids voor de stukken en de regels.
# en: 538d5a
help-key-faces = Wijzig wat er op de stukken staat.
# en: 59d9e1
help-key-flip = Draai het bord.
# en: 679638
help-key-next = Volgende, vorige.
# en: 795977
help-key-done = Klaar: lever je antwoord in, of claim de winst in een partij.
# en: 0731cc
help-key-undo = Herstel: neem terug.
# en: d5793b
help-key-again = Probeer het opnieuw.
# en: e4a403
help-key-hint = Een hint. Druk nog eens voor een sterkere.
# en: 1ac0bd
help-key-solution = Toon de oplossing.
# en: 39351b
help-key-why = Waarom: wat de koning insluit, of hoe hij mat gaat.
# en: a0cd47
help-key-play-on = Speel door vanuit deze stelling.
# en: 0d033f
help-key-block = Probeer een blokkade die in een matpuzzel niet telt.
# en: aa9012
help-key-think = Denk langer na als iets niet bewezen is.
# en: c49cdc
help-key-examine = Bekijk: de thema's van een puzzel, de analyse van een partij of het analysebord.
# en: bcebf9
help-key-mode = Schakel om: uit het hoofd in een puzzel, de coach in een partij, wie aan zet is in de editor.
# en: 36ce70
help-key-save = Bewaar bij je eigen puzzels.
# en: caa448
help-key-give-up = Geef de partij op, of wis de editor.
# en: ce85a6
help-key-level = Het niveau van de dagpuzzel, of de soort puzzel in de editor.
# en: 0cf24b
help-key-browse = Kies een puzzel: uit de kalender, of een bewaarde in de editor.
# en: bc2580
help-key-invert = Keer om: al je markeringen, of een stuk in de editor.
# en: f890d0
help-key-rank = Markeer of wis de hele rij, of lijn, van de cursor.
# en: 00f30b
help-key-editor = In de editor: stuk in de hand, stelling plakken.
# en: df07e0
help-key-share = Deel een link naar deze puzzel, les of stelling.
# en: 1dc4df
help-key-yes = Ja, nee, bij een vraag.
# en: bfeaca
help-key-down = Omlaag, omhoog, in een lijst of tekst.
# en: 65ac73
help-key-scroll = Scrol door een lange tekst, net als het muiswiel.
# en: efb0c4
help-key-suspend = Onderbreek, en ga terug naar je shell.
# en: 6bbe69
help-key-quit = Sluit af. Je voortgang wordt steeds bewaard.
