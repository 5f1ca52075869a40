### Trouble with files and terminals.

# en: 860403
notices-journal = progress.jsonl
# en: 3d3a06
notices-no-terminal = programmets skärmar kräver en terminal, och det här är ingen. De flesta kommandon klarar sig utan (se komadai --help), liksom daily, quiz och stats med --json

# en: 954773
notices-not-saved = Du kan fortsätta, men dina framsteg sparas inte. { $fault }
# en: 0bd519
notices-setting-not-saved = Ändringen gäller bara tills du avslutar. { $fault }
# en: e4153b
notices-skipped-lines = { $count ->
    [1] Rad { $first } i { $file } kan inte läsas och hoppades över.
   *[other] { $count } rader i { $file }, från rad { $first }, kan inte läsas och hoppades över.
}
# en: 757ab1
notices-merged = { $added ->
    [one] Lade till { $added } händelse, utöver { $known } som du redan hade.
   *[other] Lade till { $added } händelser, utöver { $known } som du redan hade.
}
# en: 0edab7
notices-broken-files = { $more ->
    [0] { $fault }
   *[other] { $fault }. Tryck på ? för { $more } fel till.
}
    .browser = { $more ->
        [0] { $fault }
       *[other] { $fault }. Hjälpen visar { $more } fel till.
    }
# en: 9d6394
notices-too-small = Gör fönstret minst { $width } gånger { $height }.
# en: 492133
notices-backed-up = filen var i { $old } och är nu i { $new }; den gamla finns kvar som { $path }
# en: 6d2f7c
notices-nowhere-to-paste = Inget klistrades in här. Ställningar och protokoll kan klistras in i problemeditorn.
# en: a720de
notices-dumb-terminal = terminalen kan inte flytta markören (TERM=dumb) och kan därför inte visa programmets skärmar. Använd en annan terminal, eller ett kommando som bara skriver ut, som solve eller check
