### Leerlingen, huiswerk en het overzicht van een klas.

# en: 663b12
profile-who = Wie ben je?
# en: 94249d
profile-switch = Andere leerling
# en: 829609
profile-about = Elke leerling heeft eigen voortgang, instellingen en partijen.
# en: 9d666c
profile-how-to-manage = Hernoemen of verwijderen: zie "komadai profiles --help".
# en: 69f7ef
profile-default = (zonder naam)
# en: d28379
profile-someone-new = Iemand nieuw
# en: 7da8d7
profile-name = Naam
# en: 6218c1
profile-bad-name = Typ een naam van hoogstens 40 letters of cijfers. Spaties, streepjes en punten mogen ook.
# en: 298e89
profile-unknown = Hier heet nog niemand { $name }.
# en: e4d340
profile-meant = Ik ben { $name }
# en: 248533
profile-begin = Ik ben hier nieuw en heet { $name }
# en: 4abc98
profile-show-all = Kies een andere naam
# en: e32d05
profile-the-only = Hallo, { $name }. Ben je iemand anders? Kies "Andere leerling" onder Jij.

# en: e359cf
profile-new = { $is_made ->
    [yes] "{ $name }" is een nieuw profiel.
   *[no] Er is geen profiel "{ $name }".
}
# en: 089ce0
profile-did-you-mean = Bedoel je "{ $name }"?
# en: 0907a9
profile-none-named = dit zijn de cijfers van het profiel zonder naam, dat ongebruikt is; kies een ander met --profile, of zie ze allemaal met "komadai profiles"
# en: 8e11aa
profile-none = Hier is nog niemand begonnen. "komadai profiles add NAAM" maakt een profiel.
# en: 503235
profile-rating = Rating
# en: a39384
profile-last-active = Laatst actief
# en: 5ce9f6
profile-added = { $is_new ->
    [yes] { $name } is toegevoegd.
   *[no] { $name } is er al.
}
# en: 20d389
profile-renamed = { $old } heet nu { $name }.
# en: 60f652
profile-taken = er is al een profiel { $name }. Is het dezelfde leerling, voeg ze dan samen en verwijder het andere: komadai --profile "{ $name }" progress merge "{ $file }"
# en: 3b6898
profile-removed = { $name } is verwijderd. De bestanden staan nog in { $path }. Ongedaan maken: komadai profiles restore "{ $name }"
# en: a90733
profile-restorable = Verwijderd, en bewaard voor "komadai profiles restore": { $names }.
# en: beb109
profile-restored = { $name } is terug.
# en: da081d
profile-not-removed = er is geen profiel "{ $name }" verwijderd; "komadai profiles" toont welke wel
# en: 2f30b8
profile-in-use = er is nu een andere { $name }; hernoem die eerst

# en: 8f139b
homework-entry = Huiswerk: { $title }
# en: e0ffe8
homework-about = Je leraar heeft deze puzzels opgegeven. Ze blijven hier tot je ze allemaal hebt opgelost.
# en: 5bd538
homework-begin = Begin aan dit huiswerk
# en: dd172f
homework-kept = "{ $title }" staat onder Vandaag tot je het af hebt.
# en: f95a6f
homework-done = { $has_profile ->
    [yes] Je huiswerk is af! Gebruikt je leraar een andere computer, kies dan "Werk inleveren" onder Jij.
   *[no] Je huiswerk is af! Lever het nu in.
}
# en: a3a49e
homework-hand-in = Werk inleveren
# en: eb917c
homework-hand-in-about = Bewaart je voortgang als bestand met je naam, om naar je leraar te sturen.
# en: 643159
homework-what-it-holds = Het toont al je lessen, puzzels en uitslagen van hier, met hun tijden. komadai zelf verstuurt niets.
# en: c2fa8d
homework-handed-in = Bewaard. Stuur dit bestand naar je leraar: { $file }
# en: a74579
homework-needs-name = zeg van wie het is, met --name
# en: 5fc6c8
homework-nothing-to-hand-in = er is geen voortgang om in te leveren; "komadai profiles" toont wie die wel heeft

# en: 05d100
homework-set = { $count ->
    [one] "{ $title }", met { $count } puzzel, staat hier bij elke leerling onder Vandaag.
   *[other] "{ $title }", met { $count } puzzels, staat hier bij elke leerling onder Vandaag.
}
    Het is bewaard als { $path }
# en: 513b31
homework-file = Deel { $path } uit. Een leerling opent het met "komadai puzzles BESTAND", of sleept het naar de browserversie.
# en: 9a947a
homework-next = {""}
    Als bestand: komadai assign "{ $title }" -o FILE
    Als link:    komadai assign "{ $title }" --link SITE
    Op papier:   komadai worksheet "{ $title }"
    De uitslag:  komadai class "{ $title }"
# en: a91f11
homework-replaced = dit vervangt het eerdere "{ $title }", dat bewaard is als { $path }
# en: 0ba5e8
homework-not-set = er is niets opgegeven; herstel dat eerst
# en: 1c37c2
homework-no-such-number = er is geen puzzel { $number } om een hint te geven; de laatste is nummer { $count }
# en: 2adb5c
homework-too-large = dat is te veel voor een link; kies minder puzzels, of deel met -o een bestand uit

# en: 29dbf4
class-nobody = { $has_folder ->
    [yes] in die map staat geen leesbaar logboek; hun namen eindigen op .jsonl
   *[no] deze gegevensmap heeft geen leerlingen; geef voor ingeleverde bestanden --journals MAP
}
# en: e9ed83
class-passed-over = { $file } is geen logboek en is overgeslagen
# en: 8a3141
class-unknown-events = { $count ->
    [one] { $file } heeft { $count } gebeurtenis van een soort die deze komadai niet kent; die telt niet mee
   *[other] { $file } heeft { $count } gebeurtenissen van soorten die deze komadai niet kent; die tellen niet mee
}
# en: 3abd14
class-copy = { $copy } bevat niets wat { $original } mist, dus ze tellen als één
# en: 3375c7
class-same-name = { $file } is een ander logboek met een naam die al bezet is, en heet daarom "{ $name }"; hernoem het bestand om dat te veranderen
# en: 59e7c3
class-title = { $title }: { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
}, { $learners ->
    [one] { $learners } leerling
   *[other] { $learners } leerlingen
}
# en: 973227
class-no-homework = { $count ->
    [0] Er is geen huiswerk, en nog niemand heeft een puzzel geprobeerd.
   *[other] Er is geen huiswerk, dus dit zijn de meest geprobeerde puzzels: { $shown } van de { $count }.
}
# en: 5aa117
class-solved = Opgelost
# en: 943dd5
class-missed-by = Gemist door
# en: 047280
class-key = ✓ meteen opgelost   ? na een hint   2 na twee missers   ! na de oplossing
    ✗ nog niet opgelost   · niet geprobeerd
# en: 0d2348
class-most-missed = Het vaakst gemist
# en: 1f2b95
class-missed = { $name }: gemist door { $missed } van de { $tried } die hem probeerden.
# en: 6fe99d
class-commonest = Het meest gegeven foute antwoord, van { $count } van hen: { $answer }.
# en: 8f50a2
class-later-move = { $played }, na { $before }
# en: 68ee5d
class-claim = { $mates ->
    [yes] dat er mat is
   *[no] dat er geen mat is
}
# en: ea2652
class-solution = Oplossing: { $line }
# en: 29b4dd
class-lessons-done = Lessen af
# en: d8c4b7
class-weak-themes = Zwakke thema's (laatst in één keer goed)
# en: 17ebec
class-weak-theme = { $name } ({ $right } van { $tried })
# en: 8f3f19
class-csv-separator = ;
