### Elever, läxor och rapporten om en klass.

# en: 663b12
profile-who = Vem är du?
# en: 94249d
profile-switch = Byt elev
# en: 829609
profile-about = Varje elev har egna framsteg, inställningar och partier.
# en: 9d666c
profile-how-to-manage = Byta namn eller ta bort: se "komadai profiles --help".
# en: 69f7ef
profile-default = (utan namn)
# en: d28379
profile-someone-new = Någon ny
# en: 7da8d7
profile-name = Namn
# en: 6218c1
profile-bad-name = Skriv ett namn på högst 40 bokstäver eller siffror. Mellanslag, bindestreck och punkter går också bra.
# en: 298e89
profile-unknown = Ingen här heter { $name } än.
# en: e4d340
profile-meant = Jag är { $name }
# en: 248533
profile-begin = Jag är ny här och heter { $name }
# en: 4abc98
profile-show-all = Välj ett annat namn
# en: e32d05
profile-the-only = Hej, { $name }. Är du någon annan? Välj "Byt elev" under Du.

# en: e359cf
profile-new = { $is_made ->
    [yes] "{ $name }" är en ny profil.
   *[no] Det finns ingen profil "{ $name }".
}
# en: 089ce0
profile-did-you-mean = Menade du "{ $name }"?
# en: 0907a9
profile-none-named = siffrorna gäller profilen utan namn, som är oanvänd; välj en annan med --profile, eller se alla med "komadai profiles"
# en: 8e11aa
profile-none = Ingen har börjat här än. "komadai profiles add NAMN" skapar en profil.
# en: 503235
profile-rating = Rating
# en: a39384
profile-last-active = Senast aktiv
# en: 5ce9f6
profile-added = { $is_new ->
    [yes] Lade till { $name }.
   *[no] { $name } finns redan.
}
# en: 20d389
profile-renamed = { $old } heter nu { $name }.
# en: 60f652
profile-taken = det finns redan en profil { $name }. Är det samma elev, slå ihop dem och ta sedan bort den andra: komadai --profile "{ $name }" progress merge "{ $file }"
# en: 3b6898
profile-removed = Tog bort { $name }. Filerna finns kvar i { $path }. För att ångra: komadai profiles restore "{ $name }"
# en: a90733
profile-restorable = Borttagna, och sparade för "komadai profiles restore": { $names }.
# en: beb109
profile-restored = { $name } är tillbaka.
# en: da081d
profile-not-removed = ingen profil "{ $name }" har tagits bort; "komadai profiles" visar vilka som har det
# en: 2f30b8
profile-in-use = det finns en annan { $name } nu; byt namn på den först

# en: 8f139b
homework-entry = Läxa: { $title }
# en: e0ffe8
homework-about = Din lärare har gett dig de här problemen. De ligger kvar här tills du har löst alla.
# en: 5bd538
homework-begin = Börja med läxan
# en: dd172f
homework-kept = "{ $title }" ligger under I dag tills du har löst allt.
# en: f95a6f
homework-done = { $has_profile ->
    [yes] Läxan är klar! Om din lärare använder en annan dator, välj "Lämna in" under Du.
   *[no] Läxan är klar! Lämna in den nu.
}
# en: a3a49e
homework-hand-in = Lämna in
# en: eb917c
homework-hand-in-about = Sparar dina framsteg som en fil med ditt namn, som du skickar till din lärare.
# en: 643159
homework-what-it-holds = Den visar alla dina lektioner, problem och partiresultat härifrån, med tider. komadai skickar ingenting själv.
# en: c2fa8d
homework-handed-in = Sparat. Skicka den här filen till din lärare: { $file }
# en: a74579
homework-needs-name = ange vems den är, med --name
# en: 5fc6c8
homework-nothing-to-hand-in = det finns inga framsteg att lämna in; "komadai profiles" visar vem som har några

# en: 05d100
homework-set = "{ $title }", med { $count } problem, ligger under I dag för alla elever här.
    Den är sparad som { $path }
# en: 513b31
homework-file = Dela ut { $path }. Eleven öppnar den med "komadai puzzles FIL", eller släpper den på webbversionen.
# en: 9a947a
homework-next = {""}
    Som fil:    komadai assign "{ $title }" -o FILE
    Som länk:   komadai assign "{ $title }" --link SITE
    På papper:  komadai worksheet "{ $title }"
    Resultaten: komadai class "{ $title }"
# en: a91f11
homework-replaced = detta ersätter den tidigare "{ $title }", som är sparad som { $path }
# en: 0ba5e8
homework-not-set = ingen läxa gavs; rätta det först
# en: 1c37c2
homework-no-such-number = det finns inget problem { $number } att ge ett tips; det sista är nummer { $count }
# en: 2adb5c
homework-too-large = det är för mycket för en länk; välj färre problem, eller dela ut en fil med -o

# en: 29dbf4
class-nobody = { $has_folder ->
    [yes] i den mappen finns ingen läsbar logg; deras namn slutar på .jsonl
   *[no] det finns ingen elev i den här datamappen; ange --journals MAPP för inlämnade filer
}
# en: e9ed83
class-passed-over = { $file } är ingen logg och hoppades över
# en: 8a3141
class-unknown-events = { $count ->
    [one] { $file } har { $count } händelse av ett slag som denna komadai inte känner till; den räknas inte
   *[other] { $file } har { $count } händelser av slag som denna komadai inte känner till; de räknas inte
}
# en: 3abd14
class-copy = { $copy } innehåller inget som { $original } saknar, så de räknas som en
# en: 3375c7
class-same-name = { $file } är en annan logg med ett upptaget namn, så den visas som "{ $name }"; byt namn på filen för att ändra det
# en: 59e7c3
class-title = { $title }: { $count } problem, { $learners ->
    [one] { $learners } elev
   *[other] { $learners } elever
}
# en: 973227
class-no-homework = { $count ->
    [0] Ingen läxa är given, och ingen har provat något problem än.
   *[other] Ingen läxa är given, så här är de mest provade problemen: { $shown } av { $count }.
}
# en: 5aa117
class-solved = Lösta
# en: 943dd5
class-missed-by = Missat av
# en: 047280
class-key = ✓ löst direkt   ? efter ett tips   2 efter två missar   ! efter lösningen
    ✗ inte löst än   · inte provat
# en: 0d2348
class-most-missed = Oftast missade
# en: 1f2b95
class-missed = { $name }: missat av { $missed } av de { $tried } som provade.
# en: 6fe99d
class-commonest = Det vanligaste felsvaret, från { $count } av dem: { $answer }.
# en: 8f50a2
class-later-move = { $played }, efter { $before }
# en: 68ee5d
class-claim = { $mates ->
    [yes] att det finns en matt
   *[no] att det inte finns någon matt
}
# en: ea2652
class-solution = Lösning: { $line }
# en: 29b4dd
class-lessons-done = Klara lektioner
# en: d8c4b7
class-weak-themes = Svaga teman (rätt direkt, på sistone)
# en: 17ebec
class-weak-theme = { $name } ({ $right } av { $tried })
# en: 8f3f19
class-csv-separator = ;
