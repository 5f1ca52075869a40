### 対局の設定、対局、振り返り。

# en: 3ae54d
play-kept-apart = この対局は別の場所で変更されたので、別の対局として保存しました。
# en: 0564cf
play-check = 王手！逃げる、合駒する、王手の駒を取る、のどれかです。
# en: bddf96
play-may-declare = 宣言勝ちできます。dを押します。
    .browser = 宣言勝ちできます。
# en: cb3752
play-looking = 良い手を探しています…
# en: 351a72
play-play-anyway = それでも指しますか？
# en: ec921c
play-resign = 投了しますか？
# en: 9bb94f
play-game-kept = 対局は残っています。エンジンをもう一度試すか、内蔵エンジンに交代できます。
# en: 32c216
play-review-it = Enterで、勝負の分かれ目を解析します。
    .browser = 解析すると、勝負の分かれ目と理由がわかります。
# en: 89b7e0
play-entry = 対局の設定
# en: e6e345
play-entry-about = コーチと一緒に、コンピュータや友だちと指します。ミスは問題になります。
# en: 79db93
play-new-game = 新規対局
# en: ec1c8a
play-unfinished = 中断した対局
# en: a49dca
play-finished = 終わった対局
# en: a9a2b8
play-start = 開始
# en: 0a2721
play-start-about = 下の設定で対局を始めます。1手ごとに保存されます。
# en: d972bf
play-opponent = 相手
# en: 75db3e
play-side = 手番
# en: ce2bb1
play-side-about = 平手では先手から指します。駒落ちでは後手側が上手（うわて）で、駒を落として先に指します。
# en: ebd474
play-handicap = 手合割
# en: 73025f
play-handicap-about = 上手（後手側）が落とす駒です。十枚落ちは玉と歩だけで、初めての対局向きです。
# en: dc871a
play-set-up = 好きな局面から
# en: ba235d
play-set-up-about = 駒を並べるか、SFEN、盤面図、棋譜を貼り付けて、そこから指します。
# en: 517ced
play-given-position = 指定局面
# en: 5afdf6
play-clock = 時間
# en: 7306e4
play-clock-about = 持ち時間を使い切ると、1手ごとの秒読みになります。それも切れると負けです。
# en: 21bb32
play-coaching = コーチ
# en: 6a2b75
play-coaching-about = 両方の詰み、詰めろ、必至を知らせます。駒をタダで渡す手や、両取り・釘付けを許す手の前には確認します。
# en: cfc98c
play-resume = 中断した所から続けます。やめたい対局は投了してください。
# en: ad6100
play-review = 勝負の分かれ目と理由を見て、ミスした局面をやり直せます。
# en: 700f87
play-needs-kings = 対局には両方の玉が必要です
# en: b81fcd
play-pack-title = 自分の対局から

# en: fcf2f1
play-two-players = 2人で対局
# en: 2e176a
play-level = レベル{ $level }
# en: dfdee5
play-about-person = このキーボードで2人が交互に指します。
    .browser = この端末で2人が交互に指します。
# en: 5c6333
play-about-engine = settings.tomlに書いたUSIエンジンです。
# en: 4d1367
play-about-level = { $level ->
    [1] 動かし方を覚えたばかり。目についた駒を取り、相手の狙いを忘れ、遠くの駒を見落とします。レベルは6まであり、その次は友だちとの対局です。
    [2] たいていよく見て指し、1手詰もわかりますが、まだ駒をタダで渡します。
    [3] 相手の応手も考えますが、ときどきうっかりします。
    [4] うっかりはせず、3手詰がわかります。
    [5] 数手先まで読み、5手詰がわかります。
   *[6] 1手2秒の全力です。詰みにはソルバーも使います。
}
# en: 57e8a5
play-side-choice = { $side ->
    [none] 振り駒
   *[other] { SIDE($side) }
}
# en: 0e087e
handicap-none = 平手
# en: ef8f6d
handicap-lance = 香落ち
# en: c7c3dd
handicap-right-lance = 右香落ち
# en: 3a43ce
handicap-bishop = 角落ち
# en: 6ba77c
handicap-rook = 飛車落ち
# en: 6ac9dd
handicap-rook-and-lance = 飛香落ち
# en: 4c272b
handicap-two-pieces = 二枚落ち
# en: fe27af
handicap-three-pieces = 三枚落ち
# en: 1a3c7a
handicap-four-pieces = 四枚落ち
# en: ecfe63
handicap-five-pieces = 五枚落ち
# en: 346ffe
handicap-left-five-pieces = 左五枚落ち
# en: b7a8b4
handicap-six-pieces = 六枚落ち
# en: b60673
handicap-left-seven-pieces = 左七枚落ち
# en: 9029ef
handicap-right-seven-pieces = 右七枚落ち
# en: 3739d9
handicap-eight-pieces = 八枚落ち
# en: a13353
handicap-ten-pieces = 十枚落ち
# en: d70e3e
play-no-clock = なし
# en: 8d6273
play-time-control = { $byoyomi ->
    [0] { $minutes }分
   *[other] { $minutes }分+秒読み{ $byoyomi }秒
}
# en: 5f1644
play-unfinished-game = { MONTH($month, form: "short") }{ $day }日、{ $opponent }

# en: a71b57
play-title-two-players = 対局 · 2人
# en: 3397c6
play-title = 対局 · { SIDE($side) } 対 { $opponent }
# en: 3518db
play-to-move = { SIDE($side) }の番
# en: aad6d1
play-your-move = あなたの番
# en: c46571
play-thinking = { $opponent }が考え中…
# en: b55fdf
play-clock-byoyomi = { SIDE($side) }  秒読み{ $byoyomi }秒
# en: fdb20c
play-clock-time = { $byoyomi ->
    [0] { SIDE($side) }  { $time }
   *[other] { SIDE($side) }  { $time } + { $byoyomi }秒
}
# en: f580a0
play-moves-played = { $count }手
# en: af6486
play-saved = データフォルダに保存しました：{ $file }
    .browser = このブラウザに保存しました。「自分」の「ファイル」からダウンロードできます。
# en: 3fb71c
play-not-saved = 対局を保存できませんでした：{ $fault }

# en: 2971d2
play-coaching-on = コーチを入れました。詰み、詰めろ、危ない駒を知らせます。
# en: a21a84
play-coaching-off = コーチを切りました。
# en: 9bec02
play-have-mate = 相手玉に{ $plies }手詰があります。
# en: 2e6cd3
play-threatened = 自玉に詰めろ（{ $plies }手詰）がかかっています。
# en: 6d351e
play-brinkmated = 自玉は必至です。王手以外の手を指すと詰まされます。
# en: c57640
play-have-brinkmate = 必至をかける手があります。その手のあとは、相手が王手以外の何を指しても詰みます。
# en: 738725
play-threat-parried = 今の手は詰めろでしたが、相手に受けられました。
# en: ef661e
play-allows-mate = { $played }は、{ $mate }で詰まされます。
# en: deca9f
play-hanging = { $played }だと、{ $piece-at }の{ PIECE($piece) }を{ $capturer-at }の{ PIECE($capturer) }で取られて駒損します。
# en: ac259b
play-try = 候補は{ $suggestion }です。
# en: ce8d99
play-no-move-left = 指せる手がありません。
# en: 6303cb
play-repeating = 同じ局面が3回目です。もう1回で、{ $checker ->
    [none] 千日手の引き分けです。
   *[other] 連続王手の千日手で{ SIDE($checker) }の負けです。
}
# en: 421247
play-short-of-declaring = 宣言勝ちに足りない条件：{ $needs }。飛車と角は5点、ほかは1点です。
# en: 292088
play-need-king = 玉が敵陣にいること
# en: 1ba457
play-need-no-check = 王手されていないこと
# en: fc7046
play-need-pieces = 敵陣に玉以外の駒{ $needed }枚（今は{ $count }枚）
# en: 101549
play-need-points = 敵陣の駒と持ち駒で{ $needed }点（今は{ $count }点）

# en: b000a0
play-level-follows = { $result ->
    [won] 勝ちが続いているので、次はレベル{ $level }をおすすめします。
   *[lost] 今は手ごわいようなので、次はレベル{ $level }をおすすめします。
}
# en: 351258
play-draw = 引き分け
# en: 343743
play-side-wins = { SIDE($side) }の勝ち
# en: 8da436
play-you-win = あなたの勝ち！
# en: 850a57
play-opponent-wins = { $opponent }の勝ち
# en: 217ba3
play-end-mated = 詰みです。{ SIDE($side) }の玉は王手を防げません。
# en: cbf0fe
play-end-no-move = { SIDE($side) }に指せる手がありません。王手でなくても負けです。
# en: 756bbe
play-end-repetition = 千日手です。持ち駒も手番も同じ局面が4回現れました。
# en: 47e0ec
play-end-perpetual-check = 同じ局面が4回現れ、その間{ SIDE($side) }は王手を続けました。連続王手の千日手は負けです。
# en: 73be6a
play-end-declared = { SIDE($side) }の入玉宣言です。敵陣に玉とほかの駒{ $pieces }枚があり、点数は{ $points }点（必要なのは{ $needed }点）です。
# en: 71b1bf
play-end-resigned = { SIDE($side) }が投了しました。
# en: b0b8fa
play-end-out-of-time = { SIDE($side) }の時間切れです。

# en: 25880c
play-no-such-engine = settings.tomlに{ $name }というエンジンはありません。
# en: 677d5a
play-engine-missing = { $name }を起動できません：{ $cause }。settings.tomlのprogramを確かめてください。
# en: fdc68b
play-engine-gone = { $name }が停止しました。
# en: 02286a
play-engine-silent = { $name }が時間内に応答しないので、停止しました。
# en: d05e38
play-engine-unreadable = { $name }の応答「{ $word }」は指し手ではありません。
# en: 44fad1
play-engine-illegal = { $name }の{ $played }は反則です。指した側から見た理由：「{ $why }」
# en: f2d9d3
play-engine-false-claim = { $name }は条件を満たさずに勝ちを宣言しました。
# en: 72e9d8
play-engine-stderr = { $failed }エンジンの出力：{ $stderr }

# en: 2f9bde
play-players = { $black } 対 { $white }
# en: 13d631
play-review-title = 解析
# en: da078f
play-review-title-with-players = 解析 · { $players }
# en: 4b98b1
play-at-start = 開始局面、全{ play-moves-played }
# en: 94b8c1
play-after-move = { $ply }/{ $count }手目まで
# en: 9d7fe7
play-found-nothing = 詰み逃しも頓死も見つかりませんでした。
# en: 43f145
play-found = 詰み逃し{ $missed }回、頓死{ $allowed }回。
# en: 9c9098
play-too-hard = 難しくて判定できない局面：{ $count }。
# en: c51a68
play-mate-at-the-end = { $shortest ->
    [yes] 終局時、{ SIDE($side) }には相手玉を{ $plies }手で詰ます手がありました。
   *[no] 終局時、{ SIDE($side) }には相手玉を{ $plies }手以内で詰ます手がありました。
}
# en: 31de6a
play-mate-missed = { $shortest ->
    [yes] { SIDE($side) }は{ $plies }手詰を逃し、{ $played }と指しました。
   *[no] { SIDE($side) }は{ $plies }手以内の詰みを逃し、{ $played }と指しました。
}
# en: 84106e
play-mate-allowed = { $shortest ->
    [yes] { SIDE($side) }の{ $played }で、自玉に{ $plies }手詰が生じました。
   *[no] { SIDE($side) }の{ $played }で、自玉に{ $plies }手以内の詰みが生じました。
}
# en: 5b0dbc
play-escape = { $escape }なら詰みませんでした。
# en: 8bc6cb
play-no-escape = もう、どう指しても詰みでした。
# en: c5364e
play-record-stops = 棋譜はここまでです。
# en: 419831
play-won = { $how ->
    [resignation] 投了で{ SIDE($side) }の勝ち。
    [mate] 詰みで{ SIDE($side) }の勝ち。
    [time] 時間切れで{ SIDE($side) }の勝ち。
    [declaration] { SIDE($side) }の宣言勝ち。
    [perpetual-check] 相手の連続王手の千日手で{ SIDE($side) }の勝ち。
    [foul] 相手の反則で{ SIDE($side) }の勝ち。
    [default] { SIDE($side) }の不戦勝。
   *[other] { SIDE($side) }の勝ち。
}
# en: 55b1e4
play-drawn = { $how ->
    [repetition] 千日手で引き分け。
    [impasse] 持将棋で引き分け。
   *[other] 引き分け。
}
# en: db8266
play-puzzle-source = { $players }、{ $ply }手目
# en: 688ce2
play-puzzle-source-with-date = { $players }、{ $date }、{ $ply }手目
# en: f307c5
play-puzzles-saved = { $count ->
    [0] すでに「{ play-pack-title }」にあります。
   *[other] { $count }問を「{ play-pack-title }」に保存しました。レートに合うようになると復習に出ます。
}

# en: 186390
play-formation = { $id ->
    [mino] 美濃囲い
    [high-mino] 高美濃囲い
    [half-mino] 片美濃囲い
    [left-mino] 左美濃
    [silver-crown] 銀冠
    [yagura] 矢倉
    [anaguma] 穴熊
    [boat] 舟囲い
    [central-rook] 中飛車
    [fourth-file-rook] 四間飛車
    [third-file-rook] 三間飛車
    [opposing-rook] 向かい飛車
    [climbing-silver] 棒銀
   *[static-rook] 居飛車
}
# en: a655fe
play-formations = { SIDE($side) }：{ $names }
