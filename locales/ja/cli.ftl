### コマンドが表示する言葉。

# en: 1c75fa
cli-note = 注：{ $text }
# en: 9672df
cli-setting-ignored = { $fault }。これを使わずに続けます
# en: c8a581
cli-no-json = このコマンドは画面を開くだけで、--jsonには対応していません
# en: 222dea
cli-not-one-position = { $argument }には、正しい局面がちょうど1つ必要です
# en: 45c912
cli-needs-quotes = { $fault }（全体を1組の引用符で囲みます）
# en: 5be3c5
cli-left-as-it-was = { $path }は変更していません
# en: e8c841
cli-cannot-write = { $path }に書き込めません

# en: 1da9e8
cli-legal-moves = 合法手は{ $count }通り
# en: ab1d88
cli-is-legal = { $played }は合法手です。
# en: e3cd69
cli-even-moves = 手数は奇数にしてください。最後は攻め方の手です
# en: 79d1d1
cli-unread-move = { $number }手目：{ $why }

# en: 61404d
cli-only-drops-print = --jsonと--countで出せるのは駒打ちの問題だけです。外すと画面で解けます。印刷には「komadai worksheet」を使ってください
# en: 049cb9
cli-oversight = { $number }手目：{ $oversight }
# en: 364dd5
cli-see-pack = { $path }を見てください
# en: ef1252
cli-plies-without-brinkmate = --pliesは必至の手数なので、--goal brinkmateが必要です
# en: ab5bac
cli-no-king-to-defend = 守る玉がありません。手番の側に玉が必要です
# en: a426c8
cli-solving = 探索中
# en: d52d1a
cli-worksheet-no-json = プリントはHTMLなので、--jsonには対応していません

# en: 0e7382
cli-composing = 作成中
# en: d562d6
cli-analysing = 解析中
# en: baecae
cli-no-moves-to-analyse = この棋譜には指し手がありません。--boardで局面を検討盤に開けます
# en: 898ad6
cli-tactics-are-mined = 次の一手は作るのではなく、対局から探します。`komadai mine --kind tactic`を使ってください
# en: 5fc8b9
cli-mining = 対局中
# en: c0169c
cli-theme-too-short = テーマ{ $id }には{ $plies }手以上が必要です
# en: bc79f5
cli-theme-of-another-kind = テーマ{ $id }は--kind { $kind }のものではありません
# en: 21297a
cli-mate-needs-length = 詰みの手数を--lengthで指定してください
# en: 51c2c8
cli-brinkmate-too-long = 必至の手数は1か3です
# en: 0ad473
cli-defence-has-no-length = 受けは1手なので、--lengthは指定できません
# en: 933c92
cli-seed = --seed { $seed }で同じ問題集を作れます
# en: c246d8
cli-too-easy = そこまでレートの低い{ $plies }手詰はありません
# en: c038f3
cli-composed-too-few = { $count ->
    [0] 条件に合う問題がありません。手数、テーマ、レートを変えてみてください
   *[other] 条件に合う問題は{ $count }問で、それ以上は見つかりませんでした
}

# en: 201073
cli-importing = 取り込み中
# en: 417989
cli-verifying = 検証中
# en: abb7fb
cli-solution = 正解：{ $line }
# en: 549822
cli-verified = { $count }件を検証：{ $counts }。
# en: 69630d
cli-count-sound = 完全{ $count }件
# en: 1000c9
cli-count-flawed = 欠陥あり{ $count }件
# en: 2819d9
cli-count-undecided = 未確定{ $count }件（--nodesを増やすと決まるかもしれません）
