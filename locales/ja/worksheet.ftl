### 印刷用の問題プリント。

# en: 12cae0
worksheet-title = { $kind ->
    [brinkmate] 必至
    [defend] 受け
    [mate-or-not] 詰み判定
    [tactic] 次の一手
   *[mate] 詰将棋
}
# en: 6b2805
worksheet-title-with-theme = { $title }：{ THEME($theme) }
# en: f8216d
worksheet-answers = 答え · { $title }
# en: 3cf847
worksheet-name = 名前
# en: a927f6
worksheet-task = { $kind ->
    [brinkmate] 必至：最後に、受けのない詰めろをかけましょう。
    [defend] 受け：どう王手されても詰まない手を探しましょう。
    [mate-or-not] 詰み判定：詰み手順か、最も有力な王手と応手を書きましょう。
    [tactic] 駒得する、または駒損を防ぐ最善手を探しましょう。答えはエンジンの推定です。
   *[mate] 王手の連続で詰ましましょう。玉方は最も長く逃げます。手数は両方の手を数えます。
}
# en: 319912
worksheet-task-quiz = 答えにチェックするか、盤に印をつけましょう。指定がなければ、あなたは上に進む先手です。
# en: d03c74
worksheet-ask-name-square = 色のついたマスはどこですか？
# en: f43d79
worksheet-no-mate = 詰みません。
# en: 315736
worksheet-hint = ヒント：{ $hint }
# en: 422d92
worksheet-goal = { $goal }{ $side ->
   *[black] {""}
    [white] 、後手番
}
# en: 0303c4
worksheet-empty-hand = 持ち駒：なし
# en: acbe67
worksheet-the-rest = 持ち駒：残り全部

# en: 600ac0
worksheet-none-fits = 条件に合う問題がありません。種類、手数、テーマ、レーティングを変えてみてください
# en: cd4271
worksheet-none-read = 使える問題が残っていません
# en: e9a120
worksheet-only = その種類の問題は{ $count }問だけです
# en: 2fc1b5
worksheet-written = { $count }問を{ $path }に書き出しました。ブラウザで開いて印刷してください。
# en: 0e56c0
worksheet-unsolved = 時間内に詰みが見つからず、未証明なので除外
