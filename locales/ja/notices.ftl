### ファイルとターミナルについてのお知らせ。

# en: 860403
notices-journal = progress.jsonl
# en: 3d3a06
notices-no-terminal = 画面を開くにはターミナルが必要です。ほとんどのコマンド（komadai --helpを参照）と、--jsonを付けたdaily、quiz、statsは、ターミナルなしで使えます

# en: 954773
notices-not-saved = 続けられますが、記録は保存されません。{ $fault }
# en: 0bd519
notices-setting-not-saved = この変更は終了すると消えます。{ $fault }
# en: e4153b
notices-skipped-lines = { $count ->
    [1] { $file }の{ $first }行目が読めないので、飛ばしました。
   *[other] { $file }の{ $first }行目以降に読めない行が{ $count }行あり、飛ばしました。
}
# en: 757ab1
notices-merged = 記録を{ $added }件追加しました。ほかの{ $known }件は登録済みでした。
# en: 0edab7
notices-broken-files = { $more ->
    [0] { $fault }
   *[other] { $fault }。ほか{ $more }件のエラーは?で表示。
}
    .browser = { $more ->
        [0] { $fault }
       *[other] { $fault }。ほか{ $more }件のエラーはヘルプに。
    }
# en: 9d6394
notices-too-small = 画面を{ $width }×{ $height }以上に広げてください。
# en: 492133
notices-backed-up = ファイルを{ $old }から{ $new }に変換しました。元のファイルは{ $path }に残してあります
# en: 6d2f7c
notices-nowhere-to-paste = ここには貼り付けられません。局面や棋譜は「問題の編集」に貼り付けます。
# en: a720de
notices-dumb-terminal = このターミナルはカーソルを動かせない（TERM=dumb）ので、画面を表示できません。別のターミナルか、solveやcheckなど文字を出すだけのコマンドを使ってください
