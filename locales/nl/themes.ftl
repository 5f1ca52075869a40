### De thema's van puzzels, voor THEME(). .about is hooguit 72 kolommen breed.

# en: 02ce3c
theme-head-gold = kopgoud
    .about = Een goud geeft mat van recht voor de koning.
# en: 5d28db
theme-shoulder-gold = schoudergoud
    .about = Een goud geeft mat van schuin voor de koning.
# en: beed13
theme-belly-gold = buikgoud
    .about = Een goud geeft mat van naast de koning.
# en: 56d632
theme-tail-gold = staartgoud
    .about = Een goud geeft mat van achter de koning.
# en: 2c16fa
theme-knight-mate = paardmat
    .about = Een paard geeft mat, en zijn sprong is niet te blokkeren.
# en: 69ba94
theme-gold-last = goud tot slot
    .about = Drop eerst het andere stuk, en bewaar het goud voor het mat.
# en: 5dd43b
theme-promotion = promotie
    .about = Een zet werkt alleen als het stuk promoveert.
# en: 80c615
theme-non-promotion = geen promotie
    .about = Een zet werkt alleen als het stuk niet promoveert.
# en: 13123a
theme-distant-mate = mat van ver
    .about = Het laatste schaak komt van ver, en blokkeren helpt niet.
# en: d0901f
theme-pin = penning
    .about = Een verdediger kan niet slaan of blokkeren: hij beschermt zijn koning.
# en: 4a8207
theme-discovered-check = aftrekschaak
    .about = Een stuk gaat opzij, en het stuk erachter geeft schaak.
# en: 21504d
theme-double-check = dubbelschaak
    .about = Twee stukken geven tegelijk schaak, dus de koning moet weg.
# en: ba773f
theme-luring-sacrifice = lokoffer
    .about = Offer een stuk om de koning naar een slechter veld te lokken.
# en: 130c27
theme-escape-block = versperring
    .about = Laat een verdediger slaan op een veld dat zijn koning nodig heeft.
# en: b6f743
theme-deflection = weglokken
    .about = Lok een verdediger weg die het matveld dekt.
# en: afca71
theme-focal-sacrifice = brandpuntoffer
    .about = Offer waar meerdere verdedigers kunnen slaan: niets helpt dan.
# en: 32e629
theme-clearance = ruiming
    .about = Een van je eigen stukken staat het mat in de weg.
# en: e63558
theme-exact-drop = precieze drop
    .about = Drop een toren, loper of lans op precies de goede afstand.
# en: bf708b
theme-pawn-drop-mate = piondropmat
    .about = Een piondrop zou mat zijn, en dat mag niet: vind een omweg.
# en: e3cced
theme-interposition = blokkade
    .about = De beste verdediging blokkeert een schaak, en toch volgt er mat.

# en: 98dceb
theme-check-first = eerst schaak
    .about = Begin met een schaak dat de verdedigers zet waar jij ze wilt.
# en: 5d98aa
theme-shut-exit = uitweg sluiten
    .about = Offer een stuk, zodat wat het slaat de uitweg van de koning verspert.
# en: b37d3c
theme-belly-silver = buikzilver
    .about = Zilver naast de koning geeft geen schaak, maar bestrijkt zijn uitwegen.
# en: f56c6e
theme-two-golds = twee keer goud
    .about = Twee stukken die als goud gaan, werken samen en dreigen meer dan één mat.
# en: a705e4
theme-pincer = tang
    .about = Nader de koning van de kant waar hij heen zou vluchten.
# en: c494db
theme-surround = omsingelen
    .about = Neem de koning eerst zijn uitweg af, en geef later schaak.
# en: c50a92
theme-distant-block = verre blokkade
    .about = Blokkeer ver van de koning, en lok zo het aanvallende stuk dichterbij.
# en: 44cab9
theme-choice-of-block = blokkade kiezen
    .about = Blokkeer, maar kies goed: de aanvaller kan je stuk slaan en gebruiken.
# en: 8445f0
theme-declined-gift = cadeau weigeren
    .about = De aanvaller wil juist dat je het stuk slaat dat schaak geeft.
# en: 216210
theme-right-capture = goed slaan
    .about = Meerdere stukken kunnen slaan. Bedenk wat elk openlaat.
# en: 3c097f
theme-king-run = welke kant op
    .about = De koning moet weg. Kijk bij elk veld of er mat volgt.
# en: 40ec32
theme-time-sacrifice = offer voor tijd
    .about = Zet een stuk waar het geslagen kan worden: slaan bederft het mat.
# en: 07f064
theme-early-escape = vroege vlucht
    .about = Zet de koning nu weg, voordat de schaakzetten beginnen.
# en: ff5d65
theme-make-room = ruimte maken
    .about = Verzet een eigen stuk om de koning een uitweg te geven.
# en: ef6150
theme-remove-attacker = aanvaller slaan
    .about = Sla een stuk dat nodig is voor het mat.
# en: 9b0c95
theme-guard = dekken
    .about = Dek of bezet het veld waar het mat zou beginnen.

# en: 77d8bd
theme-fork = vork
    .about = Val twee stukken tegelijk aan: er is er maar één te redden.
# en: 8beed3
theme-pinned-piece = gepend stuk
    .about = Val een stuk aan waar een waardevoller stuk achter staat.
# en: 9cd92f
theme-skewer = spies
    .about = Val een stuk aan dat weg moet, en sla het stuk erachter.
# en: 3e4a02
theme-discovered-attack = aftrekaanval
    .about = Een stuk gaat opzij, en het stuk erachter valt aan.
# en: a64130
theme-winning-drop = winnende drop
    .about = Val met een drop een stuk aan dat niet goed weg kan.
# en: 28f8c2
theme-trapped-piece = gevangen stuk
    .about = Val een stuk aan dat geen veilig veld heeft.
# en: dee74f
theme-breakthrough = doorbraak
    .about = Breng een stuk het vijandelijke kamp in, en promoveer het veilig.
# en: 8883a3
theme-saving-a-piece = stuk redden
    .about = Een stuk van jou staat aangevallen, en de meeste reddingen mislukken.
