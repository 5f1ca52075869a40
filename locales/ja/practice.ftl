### 特訓、復習、読みモード、早解き。

# en: e33307
practice-review = 復習
# en: bfd305
practice-returning = 前にまちがえたか、ヒントを使った問題です。出るたびに左右が入れ替わります。
# en: 7dc22b
practice-from-a-game = 対局から保存した局面です。
# en: f9b288
practice-reviews-done = 今回の復習はこれで終わりです。
# en: 029108
practice-enough-for-today = 今日の練習はここまでです。続けても、戻って残りを見てもかまいません。
# en: e98e84
practice-no-puzzles = この条件の問題はもうありません。
# en: 14c90a
practice-offer-reading = mを押すと、本のように頭の中で解けます。
    .browser = 読みモードでは、本のように頭の中で解きます。
# en: 8e1dcc
practice-reading = 読みモード：盤は動きません。両方の手を入力すると、最後に判定します。
# en: 0b28c5
practice-better-defence = それは最善の受けではありません。この受けから先を読みましょう。
# en: 7c35ab
practice-play-on = 指し継ぎ
# en: a24372
practice-play-on-about = 好きな王手を試せます。玉方は最善の受けで応じます。不正解にはなりません。
# en: 6c7ed2
practice-defend = 受ける番です
# en: 109c88
practice-defend-about = 好きな受けを試すと、ソルバーが詰まし方を示します。uで前の手番に戻ります。
    .browser = 好きな受けを試すと、ソルバーが詰まし方を示します。「元に戻す」で前の手番に戻ります。
# en: 834ea5
practice-themes = この問題の狙い
# en: 31810e
practice-run = 早解き
# en: f6a6ad
practice-best-runs = 自己ベスト
# en: 1695fe
practice-start = 開始
# en: 37a6e2
practice-run-again = もう一度
# en: 391851
practice-missed-in-run = まちがえた問題

# en: ab4641
practice-train = 特訓
# en: 798035
practice-train-topic = 特訓 · { $topic }
# en: ce6578
practice-rating = { $provisional ->
    [yes] レート{ $points }（暫定）
   *[no] レート{ $points }
}
# en: 84f314
practice-rating-change = { $provisional ->
    [yes] レート：{ $points }（{ $change }）、まだ暫定
   *[no] レート：{ $points }（{ $change }）
}
# en: c18d07
practice-comes-back-at = 今はまだ難しい問題です。レートが{ $points }になったらまた出ます。
# en: 5ef9ee
practice-comes-back = { $days ->
    [1] 明日また出ます。
   *[other] { $days }日後にまた出ます。
}
# en: b542db
practice-left-to-review = { $count ->
    [0] 最後の1問
   *[other] あと{ $count }問
}
# en: 4f6795
practice-due-puzzles = 問題{ $count }問
# en: 7dfdf0
practice-due-rules = ルール{ $count }個
# en: 7bed8c
practice-reading-turn = { $attacks ->
    [yes] 次は攻め方の王手。
   *[no] 次は玉方の受け。
}
# en: 4c2a57
practice-no-lesson = レッスンはありません。
# en: abda16
practice-lesson-on = レッスン：{ $title }

# en: 423b39
practice-run-rules = { $minutes }分で何問解けるかに挑戦します。だんだん難しくなり、不正解{ $misses }回で終了です。飛ばしても不正解になります。ヒントはなく、レートは変わりません。
# en: 3c789a
practice-time-left = 残り{ $time }
# en: e6bada
practice-run-score = 正解{ $solved } · 不正解{ $missed }/{ $misses }
# en: 47f277
practice-run-result = { $timeout ->
    [yes] 時間切れ。{ $solved }問解けました。
   *[no] 終了。{ $solved }問解けました。
}
# en: 5f24ea
practice-best-yet = 自己ベストです！
# en: ae783a
practice-review-misses = 不正解の{ $count }問を見直す
# en: 755afb
practice-best-run = { $solved }問正解   { $date }

# en: 5b2353
practice-no-answer = ソルバーは{ $defence }への応手を時間内に見つけられませんでした。
# en: 82d379
practice-mated = { $defence }には{ $check }で詰みです。{ $block ->
    [none] {""}
   *[other] { $block }への合駒は、取られるだけの無駄合いです。
}
# en: e6c77c
practice-mate-in = { $defence }には、{ $check }から{ $plies }手詰です。
# en: 7f446e
practice-still-mates = { $defence }にも、{ $check }から詰みます。
