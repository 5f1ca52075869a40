### クイズの種類、ルール、問いと解説。

# en: 5ece45
quiz-needs-kanji = 駒の文字のクイズは、「ASCIIのみ」がオンだと使えません。
# en: d979d0
quiz-title = クイズ
# en: 21c81e
quiz-dealing = 次の問題を準備中…
# en: b8b15e
quiz-one-rule = 駒打ちのルールを1つずつ
# en: ac3349
quiz-boards-grow = 初めは駒が少なく、正解するほど増えていきます。
# en: b2f960
quiz-missed-lately = 最近不正解
# en: e99337
quiz-marking-tip = 早い方法：iで全部選び、-で段、|で筋を解除します。盤のふちの数字のクリックも使えます。
    .browser = 早い方法：「反転」で全部選び、盤のふちの数字をタップして段や筋を解除します。
# en: bd4794
quiz-moves-tip = 取る手も含みます。
# en: cc46c7
quiz-labels-hidden = 3問連続正解！答えるまで、ふちの数字を隠します。
# en: 932767
quiz-only-a-drop = 持ち駒を打つ問題です。何を打っても王手を防げないときは、dを押します。
    .browser = 持ち駒を打つ問題です。何を打っても王手を防げないときは、そう答えます。
# en: 1b790c
quiz-pick-a-piece = 空いたマスです。駒を選びましょう。
# en: 6b6eff
quiz-kanji-only = このクイズは漢字だけで表示します。
# en: 825af5
quiz-too-many = 選んだが反則
# en: 5f1a12
quiz-legal = 指せる
# en: 1807e9
quiz-left-out = 指せるが選び忘れ
# en: ab201e
quiz-point-for-why = マスを選ぶと理由が出ます。
    .browser = マスを選ぶと理由が出ます。
# en: e64eca
quiz-you-chose = あなたの答え：
# en: 921701
quiz-remember = 覚えよう
# en: 19be9f
quiz-answers = 答え

# en: 4984c0
quiz-sheet-title = { quiz-drill-drops }（シード{ $seed }）
# en: 952d91
quiz-drill-drops = 駒打ちクイズ
# en: 8afa70
quiz-drill-drops-about = 持ち駒は空いたマスに打てますが、反則が4つあります。反則と、反則に見えるだけの手を見分けましょう。
# en: f48108
quiz-drill-moves = 駒の動き
# en: 04e45e
quiz-drill-moves-about = ほかの駒がある盤で、動けるマスを選びます。先手も後手も出ます。
# en: 3255ae
quiz-drill-promotion = 成り
# en: 3c5776
quiz-drill-promotion-about = その手は、成れる？必ず成る？成れない？
# en: 077b89
quiz-drill-kanji = 駒の文字
# en: b68c4e
quiz-drill-kanji-about = 文字を見て駒の名前を答えます。成った駒も出ます。
# en: 1a7e15
quiz-drill-coordinates = マスの名前
# en: 65170e
quiz-drill-coordinates-about = 名前からマスを探し、マスの名前を答えます。

# en: 46ed15
quiz-dead-piece = 行き所のない駒
# en: 026894
quiz-dead-piece-label = ｲ
# en: 71c110
quiz-two-pawns = 二歩
# en: f2797b
quiz-two-pawns-label = 2
# en: f2a5b7
quiz-king-in-check = 王手放置
# en: 243a92
quiz-king-in-check-label = ｵ
# en: d0a3ed
quiz-pawn-drop-mate = 打ち歩詰め
# en: 1a8042
quiz-pawn-drop-mate-label = ｳ
# en: 1c52eb
quiz-may-promote = 成れる
# en: 946174
quiz-must-promote = 必ず成る
# en: 442b80
quiz-cannot-promote = 成れない
# en: b586d7
quiz-find-square = マス探し
# en: 31f4ce
quiz-name-square = マスの名前当て

# en: 8d0687
quiz-rule-dead-piece = 動けない所には打てません。歩と香はいちばん奥の段、桂は奥の2段が反則です。
# en: 4c7d02
quiz-rule-two-pawns = 自分の歩がある筋に、歩は打てません。と金や相手の歩は数えません。
# en: ead3e6
quiz-rule-king-in-check = 王手されているときは、玉と王手の駒の間にしか打てません。
# en: 9a5cfd
quiz-rule-pawn-drop-mate = 歩を打つ王手はできますが、詰ますのは反則です。ほかの駒なら打って詰ましてもかまいません。
# en: 21e43d
quiz-rule-moves = { PIECE($piece) }の動きは「{ PIECE($piece, form: "moves") }」です。
# en: b578ee
quiz-rule-may-promote = 動く前か後が敵陣（奥の3段）なら成れます。
# en: 616bf6
quiz-rule-must-promote = 歩と香はいちばん奥の段で、桂は奥の2段で、必ず成ります。
# en: 952cb2
quiz-rule-cannot-promote = 金、玉、成った駒は成れません。敵陣の外だけで動くときは、どの駒も成れません。
# en: 80d1c2
quiz-rule-kanji = { named-with-kanji }：{ PIECE($piece, form: "clue") }
# en: 537f6a
quiz-rule-squares = 先に筋を言います。先手から見て左が{ $left }、右が{ $right }です。次に段で、後手側が{ $far }、先手側が{ $near }です。

# en: 0a7fc4
quiz-side-to-play = { $flipped ->
    [yes] あなたは{ SIDE($side) }、駒は下向きです。
   *[no] あなたは{ SIDE($side) }、駒は上向きです。
}
# en: 721fe0
quiz-progress = { $number }/{ $asked }問目 · 正解{ $right }
# en: 372154
quiz-record = { $right }/{ $asked }問正解
# en: f44f65
quiz-tally = { $right }/{ $asked }
# en: 804995
quiz-coming-more-often = 最近まちがえたので多めに出ます：{ $rules }。
# en: 7a6ef9
quiz-marked = { $count }マス選択中
# en: 5ef751
quiz-hand-in = { $ticked ->
    [0] どれも打てない
   *[other] 決定
}
# en: e7eb0b
quiz-piece-right = { PIECE($piece) }：{ $legal ->
    [yes] 打てる
   *[no] 打てない
}
# en: 2ac9f3
quiz-piece-wrong = { PIECE($piece) }：{ $legal ->
    [yes] 打てる ✗ 選び忘れ
   *[no] 打てない ✗ 選びまちがい
}
# en: 4b737d
quiz-verdict = { $correct ->
    [yes] 正解！
   *[no] 残念。
}
# en: a12814
quiz-extra = { $extra }マス多すぎます。
# en: 153b8d
quiz-missing = { $missing }マス足りません。
# en: ecbb5b
quiz-extra-and-missing = 余分が{ $extra }マス、選び忘れが{ $missing }マス。
# en: 5fc625
quiz-all-right = { $asked }問全問正解！
# en: 584519
quiz-round-result = { $asked }問中{ $right }問正解。

# en: 4d94ef
quiz-ask-drops = { PIECE($piece) }を打てるマスをすべて選びましょう。
# en: be6d6b
quiz-ask-drop = { $square }に{ PIECE($piece) }を打てますか？
# en: 217e42
quiz-ask-pieces = { $square }に打てる持ち駒はどれですか？
# en: bf4c04
quiz-ask-stop-check = 王手です。防げるなら、持ち駒を打ちましょう。
# en: b604e5
quiz-ask-moves = { $square }の{ PIECE($piece) }が動けるマスをすべて選びましょう。
# en: 768e53
quiz-ask-promote = { PIECE($piece) }が{ $square }から{ $to }へ動きます。成れますか？
# en: f2c11f
quiz-ask-name-piece = { $square }の駒は何ですか？
# en: e6747f
quiz-ask-find-piece = { PIECE($piece) }はどこですか？相手の駒でもかまいません。
# en: b6a2b7
quiz-ask-name-square = 光るマスの名前は？
# en: 26f809
quiz-ask-find-square = { $square }を探しましょう。
# en: 22cfe9
quiz-how-to-drop = マウスかTabで持ち駒を選ぶか、{ $example }のように入力します。
    .browser = 持ち駒を選んで打ちます。
# en: 1e4cf4
quiz-choice-legal = 打てる
# en: e7a4c7
quiz-choice-breaks = 反則：{ $rule }
# en: a07c61
quiz-choice-no-drop = 何を打っても防げない
# en: 8c23c8
quiz-choice-may = 成っても成らなくてもよい
# en: d26c0c
quiz-choice-must = 必ず成る
# en: 598929
quiz-choice-cannot = 成れない

# en: 062a1f
quiz-drop-heading = { $to }に{ PIECE($piece) }：{ $legal ->
    [yes] 打てる
   *[no] 反則
}
# en: ae95ea
quiz-pinned-capturer = 打ち歩詰めです。{ $capturer-at }の{ PIECE($capturer) }は{ $pinner-at }の{ PIECE($pinner) }に釘付けにされていて、歩を取れません。
# en: 1372e3
quiz-double-check = 両王手です。片方は防げますが、{ $checker-at }の{ PIECE($checker) }の王手が残ります。
# en: c58047
quiz-plain-drop = { $to }に{ PIECE($piece) }を打っても反則ではありません。
# en: f6ecfa
quiz-drop-blocks = { $to }に{ PIECE($piece) }を打てば、{ $checker-at }の{ PIECE($checker) }の王手を防げます。
# en: 2ce6c5
quiz-pawn-can-be-taken = 歩を打つ王手はできます。{ $capturer-at }の{ PIECE($capturer) }で取れるので、詰みではありません。
# en: 15e7ae
quiz-king-can-flee = 歩を打つ王手はできます。玉は{ $exit }へ逃げられるので、詰みではありません。
# en: 4da014
quiz-drop-mates = { $to }に{ PIECE($piece) }を打つと詰みですが、反則ではありません。打って詰ますと反則になるのは歩だけです。
# en: 3efcd5
quiz-promoted-pawn = { $square }はと金なので、二歩になりません。{ $file }筋に歩を打てます。
# en: ed8f25
quiz-their-pawn = { $square }は相手の歩です。数えるのは自分の歩だけなので、{ $file }筋に歩を打てます。
# en: e55476
quiz-one-move-left = { $piece ->
    [knight] { $to }の桂はまだ動けます。打てないのは奥の2段だけです。
   *[other] { $to }の{ PIECE($piece) }はまだ動けます。打てないのはいちばん奥の段だけです。
}
# en: 9d6d1b
quiz-can-turn-back = { PIECE($piece) }は後ろへ動けるので、いちばん奥の段にも打てます。

# en: ea8b76
quiz-check-double = { $checker-at }の{ PIECE($checker) }と{ $other-at }の{ PIECE($other) }の両王手です。合駒では防げず、玉が動くしかありません。
# en: dd988f
quiz-check-jumps = { $checker-at }の{ PIECE($checker) }は駒を跳び越すので、合駒できません。
# en: 94bc2a
quiz-check-touches = { $checker-at }の{ PIECE($checker) }は玉の隣なので、間にマスがありません。
# en: adb9ae
quiz-check-no-drop = 間に打てる持ち駒がありません。

# en: 463872
quiz-can-go = { $taken ->
    [none] { $taken-at }へ動けます。
   *[other] { $taken-at }の{ PIECE($taken) }を取れます。
}
# en: 7e7155
quiz-enters-zone = 敵陣（奥の3段）に入る手です。{ quiz-may-choose }
# en: 8e4a29
quiz-inside-zone = 敵陣の中では、動くたびに成れます。{ quiz-may-choose }
# en: 35f224
quiz-may-choose = { PIECE($piece) }は成らなくてもまだ動けるので、どちらでも選べます。
# en: 6a96af
quiz-leaves-zone = 敵陣（奥の3段）から動く手です。外へ出るときも成れます。
# en: 89fe39
quiz-dead-end = { $to }の{ PIECE($piece) }は、成らないと二度と動けません。
# en: 3ca11e
quiz-square = { $square }は{ $file }筋の{ $rank }段目です。
# en: 947df2
quiz-picked = 選んだのは{ $square }です。

# en: fc285c
quiz-key-none = 打てるマスなし。
# en: 46944d
quiz-key-all = 空いたマスすべて。
# en: 3e01a0
quiz-key-only = { $squares }だけ。
# en: e907e3
quiz-key-except = { $exceptions }を除く、空いたマスすべて。
# en: 39e80d
quiz-key-ranks = { $places }段目（{ $rule }）
# en: b26cef
quiz-key-files = { $places }筋（{ $rule }）
# en: 9dad8b
quiz-key-squares = { $places }（{ $rule }）
# en: 8b3727
quiz-key-look = { $square }に注目。
