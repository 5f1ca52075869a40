### 問題と局面の編集。

# en: d80c69
editor-entry = 問題の編集
# en: 9e16bf
editor-entry-about = 自分の問題を並べたり、貼り付けたりできます。ソルバーがその場で調べ、問題集に保存できます。
# en: 2a2ff0
editor-title = 問題の編集
# en: 2aa848
editor-prompt = k5a P5c G*と入力（大文字は先手）か、貼り付け
    .browser = k5a P5c G*と入力、貼り付け
# en: db3594
editor-impossible = ありえない局面
# en: 17ffaf
editor-no-king = 詰ます玉がありません
# en: f4564c
editor-how-to-start = 下の駒をクリックかTabで選び、マスか駒台に置きます。盤上の駒は2回選ぶと裏返ります。
    .browser = 駒箱の駒を選び、マスか駒台に置きます。盤上の駒は2回選ぶと裏返ります。
# en: e2205a
editor-game-title = 対局の局面作り
# en: 5c84a2
editor-not-both-kings = 両方の玉が必要です
# en: 975140
editor-no-move = 終局しています
# en: 739b8d
editor-no-move-about = 手番の側に指せる手がありません。
# en: 9765d0
editor-playable = 対局できます
# en: 44ff01
editor-playable-about = 駒を動かすか、駒箱から足すか、局面を貼り付けます。できたらoを押します。
    .browser = 駒を動かすか、駒箱から足すか、局面を貼り付けて、「ここから対局」を選びます。
# en: 1bd35a
editor-not-playable = この局面からは、まだ対局できません。
# en: dee4b2
editor-unused = oでこの局面から対局します。同じキーをもう一度押すと破棄します。
    .browser = この局面を使うなら「ここから対局」を選びます。もう一度戻ると破棄します。
# en: d66b54
editor-solving = 探索中…
# en: 47ebe8
editor-no-mate = 不詰
# en: 0e1796
editor-no-mate-about = どう王手を続けても逃れます。
# en: 458c7a
editor-nothing-to-solve = 解くものがありません
# en: 4bf5df
editor-unknown = 時間内に解けません
# en: 674f96
editor-unknown-about = 詰みがあるかもしれません。コマンドkomadai solveなら長く探せます。
    .browser = 詰みがあるかもしれません。ターミナル版なら長く探せます。
# en: b76d8c
editor-game-rules = 実戦のルールです。持ち駒は表示どおりで、合駒はすべて手数に数えます。
# en: aa3984
editor-two-king-problem = 双玉問題とみなし、詰将棋のルールを使います。無駄合いは数えません。
# en: cd334f
editor-needs-a-mate = 詰みなど、問題の答えをソルバーが見つけた局面でだけ使えます。
# en: 74e3d5
editor-unsaved = この局面は未保存です。もう一度押すと、保存せずに終了します。
    .browser = この局面は未保存です。もう一度戻ると、保存せずに終了します。
# en: 1f247b
editor-paste = 局面の貼り付け
# en: 5809d3
editor-paste-about = SFEN、盤面図、またはKIF・KI2・CSAの棋譜全体。手で入力したら、最後にTabを押します。
    .browser = SFEN、盤面図、またはKIF・KI2・CSAの棋譜全体。
# en: 9875da
editor-answer = 正解
# en: 5f7a5c
editor-save = 問題集に保存
# en: 037e98
editor-default-pack = 自作の問題
# en: 26f4cb
editor-field-pack = 問題集
# en: 234360
editor-field-title = 題名
# en: 8ca47c
editor-field-author = 作者
# en: ec07c6
editor-field-hint = ヒント
# en: 2b23ed
editor-field-note = メモ
# en: c448de
editor-field-pack-about = 新しい問題集の名前を入力するか、←と→で自分の問題集を選びます。
    .browser = 新しい問題集の名前を入力するか、「別の問題集」で選びます。
# en: 116ebc
editor-field-title-about = 問題の横に出ます。答えがわからない題名にしましょう。
# en: a18266
editor-field-author-about = 問題の横に出ます。
# en: 75cd8d
editor-field-hint-about = 最初のヒントとして出ます。
# en: b4b174
editor-field-note-about = 解いたあとに出ます。
# en: 439155
editor-about-its-place = 開いた問題を上書きします。両方残すには、問題集の名前を入力するか←と→で選びます。
    .browser = 開いた問題を上書きします。両方残すには、問題集の名前を入力します。
# en: 5c1a22
editor-already-saved = その問題集には同じ局面があります。題名やメモを直すには、戻ってeで開きます。
# en: deec53
editor-open = 自分の問題を開く
# en: 24a74c
editor-nothing-to-open = 保存した問題も、取り込んだ問題もまだありません。

# en: 7e02b0
editor-title-with-puzzle = { editor-title }（{ $title }）
# en: d07079
editor-no-title = 無題
# en: ef5d1e
editor-in-its-place = { $pack }の元の場所
# en: e0cee7
editor-amended = 「{ $pack }」の元の場所に保存しました。
# en: 4a1bc3
editor-saved = 保存しました。「{ $pack }」は「問題」にあります。
# en: cde7c3
editor-attacker = { $kind ->
    [brinkmate] 必至：{ SIDE($side) }が攻め方
    [defend] 受け：{ SIDE($side) }が受ける
    [tactic] 次の一手：{ SIDE($side) }番
    [mate-or-not] 詰み判定：{ SIDE($side) }が攻め方
   *[mate] { SIDE($side) }が攻め方
}
# en: e2a8c9
editor-first-to-move = { SIDE($side) }から指す
# en: 1eba18
editor-tray = 駒箱
# en: 611d3b
editor-holding = { SIDE($side) }の{ PIECE($piece) }を選択中
# en: 0b0396
editor-step = { $played }/{ $plies }手目
# en: 14c567
editor-unread-word = 「{ $word }」では駒を置けません。盤にはG5bや+r1a、持ち駒はG*、削除は-5bや-Gと入力します。
# en: 5689a0
editor-unread-line = { $line }行目：{ $cause }

# en: ff7898
editor-too-many = { PIECE($piece) }が{ $count }枚あります。1組には{ $most }枚しかありません。
# en: 555d65
editor-two-kings = { SIDE($side) }の玉が2枚以上あります。
# en: ad8f0a
editor-two-pawns = { $first }と{ $second }の歩が二歩です。
# en: 11b6c8
editor-dead-piece = { $square }の{ PIECE($piece) }は行き所のない駒です。
# en: 28520f
editor-opponent-in-check = 相手の手番なのに、{ $king }の玉に{ $checker }から王手がかかっています。
