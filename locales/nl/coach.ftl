### De coach: waarom een schaak mislukt, waar een goede zet voor dient, en hints.

# en: 05c6fd
coach-why-mate = Waarom dit mat is
# en: 213f39
coach-why-held = Rond de koning
# en: ebc6f4
coach-crosses = × is een veld dat jij bestrijkt.
# en: d21b63
coach-no-hint = De oplosser vond niet op tijd een vervolg.

# Beide vormen eindigen op een dubbele punt, zodat de zin erna steeds dezelfde woordvolgorde heeft.
# en: 02e351
coach-after = { $plies ->
    [none] { $check } mislukt:
   *[other] { $check } geeft geen mat in { $plies }:
}
# en: 87980e
coach-king-runs = { coach-after } de koning vlucht naar { $to }. { $why ->
   *[never] Niets bestrijkt dat veld.
    [promoted] Zonder promotie had jouw { PIECE($piece, form: "inflected") } dat veld bestreken.
    [unpromoted] Met promotie had jouw { PIECE($piece, form: "inflected") } dat veld bestreken.
    [left] Je { PIECE($piece, form: "inflected") } bestreek dat veld tot { PIECE($piece, form: "subject") } van { $piece-at } wegging.
    [blocked] Je { PIECE($piece, form: "inflected") } op { $piece-at } bestreek dat veld, maar deze zet blokkeert de baan.
}
# en: 7b9fa7
coach-king-takes = { coach-after } de koning slaat je { PIECE($taken, form: "inflected") } op { $taken-at }. { $why ->
   *[never] Niets dekt dat veld.
    [promoted] Zonder promotie had jouw { PIECE($piece, form: "inflected") } dat veld gedekt.
    [unpromoted] Met promotie had jouw { PIECE($piece, form: "inflected") } dat veld gedekt.
    [left] Je { PIECE($piece, form: "inflected") } dekte dat veld tot { PIECE($piece, form: "subject") } van { $piece-at } wegging.
    [blocked] Je { PIECE($piece, form: "inflected") } op { $piece-at } dekte dat veld, maar deze zet blokkeert de baan.
}
# en: 63f03f
coach-king-breaks-out = { coach-after } de koning slaat je { PIECE($taken, form: "inflected") } op { $taken-at } en ontsnapt.
# en: d11ca6
coach-king-takes-sacrifice = { $plies ->
    [none] { coach-after } de koning slaat je { PIECE($taken, form: "inflected") }, en met wat je overhoudt krijg je hem op { $taken-at } niet mat.
   *[other] { coach-after } de koning slaat je { PIECE($taken, form: "inflected") } op { $taken-at }.
}
# en: 192652
coach-counter-check = { $stops ->
    [yes] Op { $check } volgt { $reply }, en { PIECE($piece, form: "definite") } op { $piece-at } zet jouw koning schaak. Dat gaat voor, dus je serie schaakzetten stopt.
   *[no] Op { $check } volgt { $reply }, en { PIECE($piece, form: "definite") } op { $piece-at } zet jouw koning schaak. Je volgende schaak moet dan ook je koning redden.
}
# en: 14cc9b
coach-captures = { $unpinned ->
    [yes] { coach-after } { PIECE($piece, form: "definite") } op { $piece-at } slaat je { PIECE($taken, form: "inflected") } op { $taken-at }, want jouw zet heeft de penning opgeheven.
   *[no] { coach-after } { PIECE($piece, form: "definite") } op { $piece-at } slaat je { PIECE($taken, form: "inflected") } op { $taken-at }.
}
# en: c313a5
coach-blocks = { $dropped ->
    [yes] { coach-after } een { PIECE($piece) } uit de hand blokkeert op { $to }.
   *[no] { coach-after } { PIECE($piece, form: "definite") } blokkeert op { $to }.
}
# en: b2ccaf
coach-blocks-guarded = { $dropped ->
    [yes] { coach-after } een { PIECE($piece) } uit de hand blokkeert op { $to }, gedekt door { PIECE($guard, form: "definite") } op { $guard-at }.
   *[no] { coach-after } { PIECE($piece, form: "definite") } blokkeert op { $to }, gedekt door { PIECE($guard, form: "definite") } op { $guard-at }.
}

# en: 280c2d
coach-exit = Als je { PIECE($checker, form: "inflected") } dat stuk slaat, kan de koning naar { $exit }.
# en: de23b5
coach-spent = Een { PIECE($piece) } op { $square } zou nu mat zijn, maar { PIECE($piece, form: "that") } heb je al gebruikt.
# en: 53b085
coach-pawn-drop-mate = Een pion op { $square } zou nu mat zijn, maar met een drop mag dat niet.
# en: 10b4b3
coach-no-check = Je hebt geen schaak meer.
# en: ae308e
coach-no-mate = Daarna leidt geen serie schaakzetten tot mat.

# en: de5b7c
coach-dead-end = Ga je door met { $moves }, dan { $end ->
   *[no-check] heb je geen schaak meer.
    [counter-check] staat je eigen koning schaak en is de aanval voorbij.
    [repetition] is het bord weer hetzelfde en heb je niets bereikt.
    [empty-hand] is je hand leeg en kan de koning nog naar { $squares }.
    [open-king] heeft de koning de ruimte, met { $count ->
        [one] { $count } vrij veld
       *[other] { $count } vrije velden
    }.
}

# Met inversie: hier gaat altijd een bepaling of een bijzin aan vooraf.
# en: 507c7f
coach-would-mate = { $plies ->
    [none] zou { $check } tot mat leiden
    [1] zou { $check } mat zijn
   *[other] zou { $check } mat in { $plies } zijn
}
# en: f708f6
coach-missing-guard = { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } is het probleem: zonder dat stuk { coach-would-mate }.
# en: e8cbe7
coach-missing-own-piece = Je eigen { PIECE($piece, form: "inflected") } op { $piece-at } staat in de weg: zonder dat stuk { coach-would-mate }.
# en: 4e259a
coach-missing-blocked = De verdediger heeft { $square } nodig: stond daar een { PIECE($piece) } van hem, dan { coach-would-mate }.
# en: d551cd
coach-missing-covered = { $takes ->
    [yes] Je mist dekking op { $square }: met een { PIECE($piece) } van jou op { $from } { coach-would-mate }.
   *[no] De koning heeft { $square } nodig: als een { PIECE($piece) } van jou dat veld vanaf { $from } bestreek, { coach-would-mate }.
}
# en: 2d7eb6
coach-missing-in-hand = { $held ->
    [0] Je komt één stuk tekort: met ook een { PIECE($piece) } in de hand { coach-would-mate }.
   *[other] Je komt één stuk tekort: met nog een { PIECE($piece) } in de hand { coach-would-mate }.
}

# en: a5c77d
coach-draws = { $offered ->
    [yes] { $check } offert { PIECE($piece, form: "definite") } en lokt { PIECE($answerer, form: "definite") }
   *[no] { $check } { $answerer ->
        [king] drijft de koning
       *[other] dwingt { PIECE($answerer, form: "definite") }
    }
}
# en: 46093e
coach-aim-block-exit = { coach-draws } naar { $to }, waar { PIECE($answerer, form: "subject") } de uitweg van de koning verspert.
# en: e83005
coach-aim-deflect = { coach-draws } weg van { $guard }.
# en: 79269c
coach-aim-cut-off = { coach-draws } naar { $to }, in de baan van { PIECE($guard, form: "definite") } op { $guard-at }.
# en: 47c3c5
coach-aim-remove-guard = { $check } slaat { PIECE($guard, form: "definite") } { PIECE($guard, form: "that") } { $square } verdedigt.
# en: 85adde
coach-aim-support = Met { $check } dekt { PIECE($piece, form: "definite") } { $square }, zodat de koning na { $later } niet kan slaan.
# en: 0eb240
coach-aim-cover-exit = Met { $check } bestrijkt { PIECE($piece, form: "definite") } { $exit }, zodat de koning daar na { $later } niet heen kan.
# en: 9bd880
coach-aim-gain = { $check } slaat { PIECE($taken, form: "definite") } { PIECE($taken, form: "that") } je voor { $later } nodig hebt. Zonder dat stuk in de hand is er geen mat.
# en: d96dc5
coach-aim-clear-own = { $offered ->
    [yes] { $check } offert { PIECE($piece, form: "definite") }, want op { $square } staat { PIECE($piece, form: "subject") } { $later } in de weg.
   *[no] { $check } haalt je { PIECE($piece, form: "inflected") } van { $square }, waar { PIECE($piece, form: "subject") } { $later } in de weg staat.
}
# en: d9926e
coach-aim-clear = { coach-draws } weg van { $square }, waar { PIECE($answerer, form: "subject") } { $later } in de weg staat.
# en: 3d1279
coach-aim-target = { coach-draws } naar { $to }, waar { $later } { PIECE($answerer, form: "object") } met schaak slaat.
# en: cb9acd
coach-aim-approach = { $promotes ->
    [now] { $check } promoveert { PIECE($piece, form: "definite") } met schaak, en dat maakt { $later } mogelijk.
    [later] { $check } brengt { PIECE($piece, form: "definite") } met schaak in het spel, zodat { PIECE($piece, form: "subject") } daarna met { $later } kan promoveren.
   *[none] { $check } brengt { PIECE($piece, form: "definite") } binnen bereik van { $square }, klaar voor { $later }.
}
# en: 9ed7fd
coach-aim-move-defender = { coach-draws } van { $guard } naar { $to }, en dan werkt { $later }.
# en: e27e81
coach-aim-move-king = { $now ->
    [mates] { coach-draws } naar { $to }, waar { $later } mat is.
    [fails] { coach-draws } naar { $to }, waar { $later } werkt.
   *[impossible] { coach-draws } naar { $to }, en dan kun je schaak geven met { $later }.
}
# en: 421b13
coach-aim-unproved = Op { $check } volgt { $reply }. De coach vond geen eenvoudige reden voor deze zet.

# en: 18bb1a
coach-too-early = { $count ->
    [one] Speel je eerst { $moves },
   *[other] Laat je dit weg en speel je { $moves },
} dan { $defence ->
   *[runs] vlucht de koning naar { $to }.
    [takes] slaat { PIECE($piece, form: "definite") } je { PIECE($taken, form: "inflected") } op { $to }.
    [blocks] blokkeert een { PIECE($piece) } op { $to }.
}

# en: cdea4a
coach-mate-guarded = { $check } is mat: je { PIECE($guard, form: "inflected") } op { $guard-at } dekt { $piece-at }, en de koning kan nergens heen.
# en: 21e0fe
coach-mate-double = { $check } is mat door dubbelschaak: de koning moet weg, en kan nergens heen.
# en: 03cd84
coach-mate-futile = { $check } is mat: de koning kan nergens heen, en een blokkade wordt gewoon geslagen.
# en: 217680
coach-mate = { $check } is mat: de koning kan nergens heen, en niets stopt { PIECE($piece, form: "definite") } op { $piece-at }.

# en: 1c2f1c
coach-tree = De oplossing uitgelegd
# en: 4ff141
coach-main-line = Hoofdvariant
# en: 6875cf
coach-variations = Andere verdedigingen
# en: 0aab47
coach-tries = Schaak dat mislukt
# en: bfc3ca
coach-tries-follow = De zetten die mislukken worden nog bekeken…
# en: d6871b
coach-numbered = { $number }. { $played }
# en: 92c632
coach-variation = Op { $defence } in plaats van { $usual } volgt mat met { $moves }.
# en: 9a502f
coach-undecided = Na { $moves } is geen mat bewezen, en ook geen ontsnapping.
# en: 5335ef
coach-step-through = → speelt het na op het bord.
    .browser = › speelt het na op het bord.

# en: 74741a
coach-checks = { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } geeft schaak.
# en: c9e206
coach-out-of-reach = { $count ->
    [one] { CAPITAL($pieces) } kan niet slaan: zo gaat dat stuk niet.
   *[other] { CAPITAL($pieces) } kunnen niet slaan: zo gaan ze niet.
}
# en: a7f0e5
coach-covers = { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } bestrijkt { $squares }.
# en: d6a232
coach-guards = { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } dekt { $guarded }.
# en: 10ec85
coach-covers-and-guards = { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } bestrijkt { $squares } en dekt { $guarded }.
# en: a8d582
coach-own-pieces = { $count ->
    [one] Op { $squares } staat een eigen stuk van de koning.
   *[other] Op { $squares } staan eigen stukken van de koning.
}
# en: 908033
coach-free = ○ Niets bestrijkt { $squares }.
# en: 126820
coach-double-check = Het is dubbelschaak: slaan of blokkeren stopt ze niet allebei.
# en: 387ce9
coach-pinned = { $takes ->
    [yes] { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } kan niet slaan op { $to }: { PIECE($pinner, form: "definite") } op { $pinner-at } pent { PIECE($piece, form: "object") }.
   *[no] { CAPITAL(PIECE($piece, form: "definite")) } op { $piece-at } kan niet blokkeren op { $to }: { PIECE($pinner, form: "definite") } op { $pinner-at } pent { PIECE($piece, form: "object") }.
}
# en: 4cc773
coach-futile-blocks = Een blokkade op { $squares } is zinloos: die wordt geslagen, en het blijft mat.
# en: 4ca4dd
coach-no-block = De verdediger kan niet blokkeren.

# en: 13033a
coach-hint-drop = Drop een { PIECE($piece) }.
# en: eba0b2
coach-hint-piece = Speel met je { PIECE($piece, form: "inflected") } op { $piece-at }.
# en: 8cfa3e
coach-hint-square = Het stuk gaat naar { $to }.
# en: 633743
coach-hint-move = Speel { $check }.
# en: da77a7
coach-idea-block-exit = De koning ontsnapt via { $exit }. Kun je daar een verdediger heen lokken?
# en: 89641a
coach-idea-cover-exit = De koning zou straks via { $exit } ontsnappen. Kun je dat veld eerst bestrijken?
# en: a347ba
coach-idea-guard = { CAPITAL(PIECE($piece, form: "definite")) } op { $square } verhindert het schaak dat je nodig hebt. Kun je { PIECE($piece, form: "object") } uitschakelen?
# en: 20c366
coach-idea-support = Straks wil je schaak geven op { $square }. Kun je dat veld eerst dekken?
# en: 0e1dd4
coach-idea-gain = Voor het mat kom je een { PIECE($piece) } tekort. Waar haal je { PIECE($piece, form: "that") }?
# en: 3449e6
coach-idea-clear = { $own ->
    [yes] Een eigen stuk staat je schaak in de weg. Kun je het met schaak wegzetten?
   *[no] Een verdediger staat je schaak in de weg. Kun je hem weg krijgen?
}
# en: 220382
coach-idea-double-check = Geef schaak met twee stukken tegelijk.
# en: 6fed57
coach-idea-discovered-check = Zet een stuk weg, zodat een ander schaak geeft.
# en: 23d37c
coach-idea-keep-closed = De koning kan niet weg. Houd dat zo, en geef schaak waar je niet geslagen wordt.
# en: acaf97
coach-idea-close = Je schaak moet de koning ook { $squares } afnemen.
# en: 43ac5a
coach-idea-lure = Lok de koning met een offer: laat hem een stuk slaan.
# en: 84cfae
coach-idea-offer = Offer een stuk om een verdediger van zijn plek te halen.
# en: 96839e
coach-idea-capture = Begin met slaan.
# en: 851680
coach-idea-force-block = Geef schaak van ver, en reken op een blokkade.
# en: 20b9f1
coach-idea-drive = { $last ->
    [none] Drijf de koning naar een veld waar je hem mat kunt zetten.
   *[other] Drijf eerst de koning op, en bewaar een { PIECE($last) } voor het slot.
}
