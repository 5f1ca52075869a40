### Problemen met bestanden en terminals.

# en: 860403
notices-journal = progress.jsonl
# en: 3d3a06
notices-no-terminal = de schermen van de trainer hebben een terminal nodig, en dit is er geen. De meeste opdrachten kunnen zonder (zie komadai --help), net als daily, quiz en stats met --json

# en: 954773
notices-not-saved = Je kunt doorgaan, maar je voortgang wordt niet bewaard. { $fault }
# en: 0bd519
notices-setting-not-saved = De wijziging geldt alleen tot je afsluit. { $fault }
# en: e4153b
notices-skipped-lines = { $count ->
    [1] Regel { $first } van { $file } is onleesbaar en is overgeslagen.
   *[other] { $count } regels van { $file }, vanaf regel { $first }, zijn onleesbaar en zijn overgeslagen.
}
# en: 757ab1
notices-merged = { $added ->
    [one] { $added } gebeurtenis toegevoegd, naast { $known } die je al had.
   *[other] { $added } gebeurtenissen toegevoegd, naast { $known } die je al had.
}
# en: 0edab7
notices-broken-files = { $more ->
    [0] { $fault }
    [one] { $fault }. Druk op ? voor nog { $more } fout.
   *[other] { $fault }. Druk op ? voor nog { $more } fouten.
}
    .browser = { $more ->
        [0] { $fault }
        [one] { $fault }. Onder Hulp staat nog { $more } fout.
       *[other] { $fault }. Onder Hulp staan nog { $more } fouten.
    }
# en: 9d6394
notices-too-small = Maak het venster minstens { $width } bij { $height }.
# en: 492133
notices-backed-up = het bestand was in { $old } en is nu in { $new }; het oude is bewaard als { $path }
# en: 6d2f7c
notices-nowhere-to-paste = Hier is niets geplakt. Een stelling of partij kun je in de puzzeleditor plakken.
# en: a720de
notices-dumb-terminal = deze terminal kan de cursor niet verplaatsen (TERM=dumb) en dus de schermen van de trainer niet tonen. Gebruik een andere terminal, of een opdracht die alleen afdrukt, zoals solve of check
