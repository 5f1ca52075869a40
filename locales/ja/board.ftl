### 盤と、そのまわりの言葉。

# en: 2432f2
board-hand = { $owner ->
   *[you] 自分の持ち駒
    [opponent] 相手の持ち駒
    [attacker] 攻め方の持ち駒
    [defender] 玉方の持ち駒
    [black] 先手の持ち駒
    [white] 後手の持ち駒
}
# en: 6a3ca6
board-any-hand = 持ち駒
# en: d8b687
board-the-rest = { $hand }：残り全部
# en: e55cb6
board-empty-hand = { $hand }：なし
# en: b9b6a1
board-done-marking = これで決定

# en: 38daa6
board-piece-name = { PIECE($piece) }
# en: d1b56d
board-promoted-name = 成{ PIECE($piece) }
# en: ddeea0
board-card-name = { PIECE($piece) }
# en: 08f49d
board-card-japanese = { PIECE($piece, form: "reading") }
# en: 37b863
board-card-moves = { PIECE($piece, form: "moves") }
# en: 08ac4f
board-card-line = { named-with-kanji }
# en: f13663
board-legend = 駒の動き方

# en: 2ee626
board-how-to-point = クリックか、矢印キーとEnter
    .browser = 盤をクリック

# en: ee999b
board-how-to-move = クリック、矢印キー、または{ $example }のように入力
    .browser = { $example }のように入力
# en: 6e5881
board-how-to-pick = クリック、矢印キー、または{ $example }のように入力
    .browser = { $example }のようにマスを入力
# en: e55b8a
board-not-a-square = 「{ $word }」というマスはありません。筋、段の順に入力します。
# en: c51cb2
board-promotion-question = { PIECE($piece) }を成りますか？

# en: d04cb9
board-faces = { $faces ->
    [letters] 英字
   *[both] 英字と漢字
    [kanji] 漢字
    [moves] 動きの図
}
# en: 7f85f6
board-faces-changed = 駒表示：{ board-faces }
