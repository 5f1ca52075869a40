### ホームと設定の画面。

# en: a5d64b
home-today = 今日
# en: 3047b0
home-learn = 学ぶ
# en: a62211
home-solve = 解く
# en: 35f916
home-play = 指す
# en: 8f1cca
home-you = 自分
# en: 62a545
home-places-about = 「今日」のほかに4つのページがあります。レッスンとクイズは「学ぶ」、詰将棋は「解く」、対局は「指す」、記録と設定は「自分」です。

# en: 05801e
home-welcome = ようこそ
# en: 0fb520
home-new = 将棋は初めて
# en: 25051b
home-new-about = 将棋は、取った駒を味方にして戦うゲームです。最初のレッスンから始めましょう。何も知らなくても大丈夫です。
# en: f85f6e
home-knows-rules = ルールはわかる
# en: ecbf31
home-knows-rules-about = さっそく今日の詰将棋へ。レッスンもいつでも受けられます。
# en: 3d2301
home-minutes-left = { $minutes ->
    [0] 今日の分は終わり！続けてもかまいません
   *[other] あと{ $minutes }分ほど
}
# en: e318ed
home-for-later = 準備ができたら
# en: 34ba54
home-next-lesson = 次のレッスン
# en: ebe06e
home-next-lesson-about = まだ学んでいない最初のレッスンです。
# en: a330bc
home-daily = 今日の一問
# en: 87bc99
home-daily-about = 1日1問、みんな同じ問題です。どのレベルでも、その日のうちに解けば連続日数が伸びます。
# en: 9733b2
home-reviews = 復習
# en: d2c9a4
home-reviews-about = まちがえた問題やクイズのルールが、忘れかけたころにまた出ます。
# en: 3f422c
home-train = 特訓
# en: 2e91c2
home-train-about = レートに合わせて、4問中3問ほど解ける新しい問題が出ます。苦手なテーマは多めです。学ぶにつれて、詰将棋以外の問題も加わります。
# en: 0875a4
home-rating = { $provisional ->
    [yes] レート{ $points }（暫定）
   *[no] レート{ $points }
}
# en: f6f864
home-run = 早解き
# en: 9ac413
home-run-about = だんだん難しくなる問題を時間内に。自己ベストに挑戦！
# en: ef35eb
home-lessons = レッスン
# en: 466ca2
home-lessons-about = 全コースの一覧です。好きな順に受けられます。
# en: 2ba12b
home-puzzles = 問題
# en: c7ca02
home-puzzles-about = 手数別、テーマ別、実戦、自作の詰将棋。詰む手ならどれでも正解です。
# en: d91ac6
home-quiz = クイズ
# en: 2a2d40
home-quiz-about = 駒を打てる場所など、ルールの一問一答です。
# en: fb38bd
home-calendar = カレンダー
# en: 19fdcc
home-calendar-about = 解いた日と、解いていない日の問題を見られます。
# en: 1dd039
home-resume = 対局の続き
# en: dec06e
home-resume-about = 最後に中断した対局です。
# en: 81e7c1
home-computer = コンピュータ戦
# en: 846c01
home-computer-about = 平手、時間無制限。2連勝でレベルが上がり、3連敗で下がります。
# en: 315d72
home-friend = 友だちと対局
# en: 312389
home-friend-about = 1つのキーボードで2人で指します。
    .browser = 1つの盤で2人で指します。
# en: 5b3234
home-games = 対局の記録
# en: bc457e
home-games-about = レベル別の成績と、振り返れる最近の対局です。
# en: 37a55a
home-stats = 記録
# en: 93c261
home-stats-about = レート、日々の学習量、練習したい苦手分野。
# en: 865fe2
home-reference = 早見表
# en: f87fb5
home-reference-about = すべての駒の表と裏、1ページにまとめたルール。
# en: 691f62
home-settings = 設定
# en: 9ccacd
home-settings-about = 駒表示、棋譜の表記、マスの名前、色。
# en: ea6195
home-faces = 駒表示
# en: d714b9
home-faces-about = 駒に書く文字です。動きの図には110×35の画面が必要です。
    .browser = 駒の表示を、英字、漢字、両方、動きの図から選びます。
# en: 15c4dc
home-language = 言語 · Language
# en: aa91ee
home-language-about = 翻訳は機械によるもので、母語話者の確認は受けていません。
# en: 3da9ea
home-language-not-fetched = その言語を読み込めません。オンラインのときにお試しください。
# en: 9d7b72
home-notation = 棋譜表記
# en: 03fadb
home-notation-about = 指し手の表し方です。入力はどちらでもできます。
# en: 022454
home-coordinates = マス
# en: b9a25f
home-coordinates-about = 「標準」は将棋の本と同じ。「チェス」は先手の左からa1〜i9です。
# en: dd3263
home-flip = 盤反転
# en: a0e0e7
home-flip-about = すべての盤を反対側から見ます。
# en: 62a21e
home-colours = 色
# en: a4d7cb
home-colours-about = 盤の色がおかしいときは256を選びます。
# en: bf13bd
home-ascii = ASCIIのみ
# en: 07fddb
home-ascii-about = 盤がずれたり、漢字が出なかったりするときに使います。
# en: 7f465d
home-level = 今日の一問
# en: 75a9a6
home-level-about = 1手詰、3手詰、それ以上から選びます。「終盤」は必至、受け、詰み判定が順に出ます。

# en: 0de0ea
home-title = komadai · 将棋トレーナー
# en: a5e889
home-title-with-profile = komadai · { $profile }

# en: e9c366
settings-last-move = 直前の手：{ $played }
# en: 632ad3
settings-value = { $value ->
    [on] オン
   *[off] オフ
    [letters] 英字
    [both] 両方
    [kanji] 漢字
    [moves] 動き
    [western] 欧米式
    [japanese] 日本式
    [standard] 標準
    [chess] チェス
    [auto] 自動
    [full] フル
    [indexed] 256
    [none] なし
    [light] ライト
    [dark] ダーク
    [beginner] 初級
    [intermediate] 中級
    [advanced] 上級
    [endgame] 終盤
}
