### レッスンのまわりの言葉と、早見表。

# en: 1a39b2
lesson-course = コース
# en: 1e26ec
lesson-chess-path = チェス経験者のコース
# en: 1aec26
lesson-own-lessons = 自作のレッスン
# en: 995050
lesson-to-chess-path = チェス経験者の短縮コース
# en: 03f012
lesson-to-chess-path-about = チェスとの違いだけを学び、棋譜の読み方と詰将棋へ進みます。
# en: de1ede
lesson-to-whole-course = 全コースを表示
# en: 41533c
lesson-to-whole-course-about = 盤の見方から終盤まで。好きな順に受けられます。
# en: ad596f
lesson-needs-kanji = このレッスンは漢字を使います。設定の「ASCIIのみ」をオフにしてください。
# en: 053db8
lesson-next = 次へ
# en: d6a546
lesson-try-again = やり直す
# en: 8620f7
lesson-how-to-mark = マスをクリックして選びます。矢印キーとEnterも使えます。
    .browser = マスをタップして選びます。もう一度で解除。
# en: 91ab2c
lesson-how-to-move = 駒、行き先の順にクリック。矢印キーとEnterも使えます。
    .browser = 駒、行き先の順にタップ。ドラッグもできます。
# en: 64672c
lesson-how-to-drop = 打つときは持ち駒をクリックするか、Tabで選びます。
    .browser = 打つときは、盤のそばの持ち駒を選びます。
# en: 78edd8
lesson-right = 正解。
# en: 41bc67
lesson-white-to-move = 後手の手を指します。
# en: bed0c7
lesson-path-done = このコースのレッスンはすべて終わりました。今日の一問とクイズで、おさらいしましょう。
# en: 68a637
lesson-leave = ここで終わる
# en: f31981
lesson-no-flip = レッスンの盤は、いつも先手から見ます。
# en: ec7020
lesson-kanji-only = このレッスンでは、駒は漢字だけで表示します。
# en: 7cdf5d
lesson-pieces = 早見表：駒の動き
# en: da9a9d
lesson-rules-title = 早見表：ルール
# en: e94d0e
lesson-rule-turns = 手番
# en: 07c1f7
lesson-rule-turns-about = 先手から指します。駒を動かすか、打ちます。パスはできません。
# en: fcee08
lesson-rule-capture = 取る
# en: d8e173
lesson-rule-capture-about = 動ける所にある相手の駒を取れます。跳び越せるのは桂だけ。取った駒は表に戻り、持ち駒になります。
# en: 575b30
lesson-rule-promote = 成る
# en: 33b7b0
lesson-rule-promote-about = 動く前か後が敵陣（奥の3段）なら成れます。打つときは成れません。歩と香はいちばん奥の段、桂は奥の2段で、動けなくなるので必ず成ります。
# en: 3742a9
lesson-rule-drop = 打つ
# en: 92b895
lesson-rule-drop-about = 持ち駒を空いたマスに置きます。動けない所（行き所のない駒）、自分の歩がある筋への歩（二歩）、歩を打って詰ます手（打ち歩詰め）は反則です。
# en: ecfed0
lesson-rule-check = 王手
# en: 4a8bf2
lesson-rule-check-about = 王手は放置できません。逃げる、取る、合駒で防ぎます。
# en: a35cf0
lesson-rule-win = 勝ち
# en: 5e7e5b
lesson-rule-win-about = 詰ますか、相手に指せる手がないか、相手が投了すれば勝ち。宣言勝ちは、玉が敵陣にいて王手されておらず、敵陣にほかの駒が10枚以上あり、それと持ち駒で28点（後手は27点）以上のとき。飛車と角は5点、ほかは1点。
# en: f4cf08
lesson-rule-draw = 引分
# en: 3f6671
lesson-rule-draw-about = 同じ局面が4回現れると千日手で引き分け。ただし、その間ずっと王手を続けた側は負けです。

# en: fb2777
lesson-piece-moves = 動き：{ PIECE($piece, form: "moves") }。
# en: 269b2b
lesson-never-promotes = 成れません。

# en: 8d4c63
lesson-word-for-file = 筋
# en: 135130
lesson-word-for-rank = 段

# en: bd092e
lesson-step-of = ステップ{ $step }/{ $steps }
# en: 3339f0
lesson-lessons-done = { $known ->
    [0] { $done }/{ $lessons }レッスン完了
   *[other] { $lessons }レッスン中、完了{ $done }、習得{ $known }
}
# en: fff310
lesson-steps = { $steps }ステップ
# en: b58973
lesson-steps-done = { $done }/{ $steps }
# en: d3d67a
lesson-standing-next = 次  { $standing }
# en: 2433c3
lesson-starts = Enterで開始。
    .browser = 選ぶと始まります。
# en: f1d981
lesson-takes-again = 完了。Enterでもう一度。
    .browser = 完了。選ぶともう一度受けられます。
# en: 825b36
lesson-resumes = Enterでステップ{ $step }から再開。
    .browser = ステップ{ $step }から再開。
# en: 4be1cc
lesson-done = ✓ 完了：{ $title }
# en: 6a8121
lesson-skipped = レッスンの最後です。あと{ $steps }ステップ残っています。
# en: c72826
lesson-next-lesson = 次のレッスン：{ $title }
# en: 74a508
lesson-again = もう一度受ける
# en: 3a46a8
lesson-back-to-skipped = 飛ばした所へ戻る
# en: 9fa718
lesson-to-place = { $side ->
   *[black] 自分の{ PIECE($piece) }を置くマスを選びます。
    [white] 後手の{ PIECE($piece) }を置くマスを選びます。
}
# en: 041cfd
lesson-score = { $par ->
    [none] 手数 { $moves }
   *[other] 手数 { $moves } · 最短 { $par }
}
# en: f06007
lesson-collected = 全部集めました。
# en: a2e58f
lesson-collected-at-par = 全部集めました。最短の手数です。
# en: 5ffcf6
lesson-collected-over-par = 全部集めました。{ $par }手でもできます。rで再挑戦。
    .browser = 全部集めました。{ $par }手でもできます。よければもう一度どうぞ。

# en: 1972ee
lesson-hint-use = { $piece-at }の{ PIECE($piece) }を使いましょう。
# en: 6cd50d
lesson-hint-drop = { PIECE($piece) }を打ちましょう。
# en: 5d64be
lesson-hint-drop-on = { PIECE($piece) }を{ $to }に打ちましょう。
# en: e5f433
lesson-hint-move = { $promote ->
    [yes] { $piece-at }の{ PIECE($piece) }を{ $to }へ動かして成りましょう。
    [no] { $piece-at }の{ PIECE($piece) }を、成らずに{ $to }へ動かしましょう。
   *[none] { $piece-at }の{ PIECE($piece) }を{ $to }へ動かしましょう。
}
# en: ed861b
lesson-hint-count = 正解は{ $count }マスです。
# en: 1f7722
lesson-hint-ringed = 丸の付いたマスが正解です。

# en: f39ba1
plan-follows = { $played }、作戦どおりです。
# en: 4ae69d
plan-reply = { SIDE($side) }は{ $reply }。
# en: 94bae4
plan-move = { $why ->
    [none] { $played }
   *[other] { $played }：{ $why }
}
# en: ff4849
plan-as-good = エンジンの推定では、{ $played }も良い手です。
# en: 535f36
plan-other = { $is_sound ->
    [yes] エンジンの推定では{ $played }も悪くありませんが、今回の作戦とは違います。
   *[no] { $played }は今回の作戦と違い、エンジンの評価も下がります。
}
# en: 44b33f
plan-met = { $played }で成功です。
# en: fda800
plan-lost = 指せる手がありません。何手か戻して、別の手を試しましょう。
# en: 98738d
plan-idea = 作戦を読み直しましょう。まだ指していないのはどれですか？
# en: dffc16
plan-drill = レッスンで習った手順です。思い出して指しましょう。
# en: 95fa63
lesson-becomes-a-drill = この手順は明日の復習に出ます。その後は少しずつ間があきます。

# en: 483143
lesson-practice-tactics = 次の一手を解く
# en: a6c752
lesson-practice-game = レベル{ $level }と対局
# en: 943943
lesson-part-done = { $name }：{ $done }/{ $lessons }
# en: a90818
lesson-standing-known = 習得
# en: 664e9d
lesson-placed = { $count ->
    [0] 省けるレッスンはありません。
   *[other] わかっていそうな{ $count }レッスンを、「次のレッスン」では飛ばします。一覧には残ります。
}
# en: 9175f8
lesson-test-over = これで問題は終わりです。
# en: e7bde9
lesson-test-about = いくつかの問題で、コースのどこから始めるかを決めます。各問、最初の答えだけが数えられます。
# en: 8e6972
lesson-test-again = もう一度受けると、結果は新しいものに置き換わります。
