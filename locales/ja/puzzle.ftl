### 問題、問題の一覧、カレンダーの画面。

# en: 1558e5
puzzle-thinking = 考え中…
# en: 7043c6
puzzle-reading = 問題集を読み込み中…
# en: 34ba87
puzzle-solution = 正解手順
# en: ab8681
puzzle-step-through = 矢印で手順をたどってから、自分で解いてみましょう。
# en: 1b103f
puzzle-try-again = Enterで戻します。
    .browser = 別の手を試しましょう。
# en: 185501
puzzle-play-on = 続けるか、uで戻って短い手順を探しましょう。
    .browser = 続けるか、「元に戻す」で短い手順を探しましょう。
# en: 866732
puzzle-unsolvable = { $kind ->
    [brinkmate] この問題は、すでに詰みがあるか、3手以内の必至がありません。
    [tactic] この問題は終局しています。
    [plan] このステップは終局しています。
    [defend] この問題は、玉が安全か、受けがないかのどちらかです。
   *[mate] この問題は詰みません。どう王手しても逃れます。
}局面の修正が必要です。
# en: 62fa71
puzzle-endgame-doubt = 未証明：ソルバーが最後まで調べきれない問題です。登録された手順に沿い、わかる範囲で判定します。
# en: a1739a
puzzle-doubt = { $mates ->
    [yes] 詰みは証明済みですが、手数は未証明です。より短い詰みや長い受けがあるかもしれません。
   *[no] 未証明：ソルバーは詰みを見つけていません。
}{ $searching ->
    [yes] まだ探索中です。
   *[no] さらに読ませると、わかるかもしれません。
}
# en: 77e698
puzzle-game-rules = 実戦と同じく、合駒はすべて数えます。
# en: 701104
puzzle-solved-before = ✓ 解いたことのある問題です。
# en: d63d5a
puzzle-not-todays = 今日の問題ではないので、連続日数は変わりません。
# en: 15c39f
puzzle-not-yet = その日はまだ先です。
# en: 2f860d
puzzle-solved-on-its-day = 当日に正解
# en: 68c7dd
puzzle-solved-later = 後日に正解

# en: 40286e
puzzle-goal = { $kind ->
    [brinkmate] { $plies ->
        [none] 必至をかける
       *[other] { $plies }手必至
    }
    [defend] 受け
    [mate-or-not] 詰みはある？
    [tactic] 次の一手
    [plan] 手順練習
   *[mate] { puzzle-goal-mate }
}
# en: 9f5038
puzzle-goal-unproved = { $kind ->
    [brinkmate] { $plies }手必至（未証明）
   *[mate] 約{ $plies }手詰（未証明）
}
# en: 05979e
puzzle-task-brinkmate = まだ詰みはありません。{ $plies ->
    [1] 王手をせずに、受けのない詰めろをかけ、
    [3] 王手か詰めろで迫り、応手のあと受けのない詰めろをかけ、
   *[other] 王手か詰めろを続けて、受けのない詰めろをかけ、
}それから詰ましましょう。
# en: e5c07d
puzzle-task-defend = { $checked ->
    [yes] 王手されています。どう王手を続けられても詰まない応手を探しましょう。
   *[no] 詰めろがかかっています。どう王手されても詰まない手を探しましょう。
}
# en: 84b470
puzzle-task-mate-or-not = 王手の連続で詰むでしょうか？読み切って答え、盤で確かめましょう。
# en: 4dde7c
puzzle-in-set = { $set } · 第{ $number }問
# en: 7866e3
puzzle-with-hand = 持ち駒 { $hand }
# en: 80b4e8
puzzle-tried = 挑戦済 { $rating }
# en: 04c934
puzzle-goal-mate = { $plies ->
    [none] 詰みを探す
   *[other] { $plies }手詰
}
# en: 22a3eb
puzzle-task-mate = { $plies ->
    [none] 受けがなくなるまで、王手を続けましょう。
    [1] 受けのない王手を探しましょう。
    [3] 王手、最善の応手、そして詰みです。
   *[other] 王手の連続で詰まします。攻め方が{ $checks }手、玉方が{ $replies }手です。
}
# en: 98a2eb
puzzle-two-kings = 双玉問題です。ふつうの詰将棋と同じく、無駄合いは数えません。
# en: 0b1772
puzzle-composers-line = 作者の手順でも詰みますが、長くなります：{ $line }
# en: 9ac77c
puzzle-solved = 正解！
# en: f54ab4
puzzle-solved-after = 解けました（{ $helps }）。
# en: e4e58e
puzzle-misses = 不正解{ $count }回
# en: 0d87b7
puzzle-hints = ヒント{ $count }回
# en: adba28
puzzle-streak = { $days ->
    [0] 連続日数なし
   *[other] { $days }日連続
}
# en: d982fa
puzzle-level = { $level ->
   *[beginner] 初級
    [intermediate] 中級
    [advanced] 上級
    [endgame] 終盤
}
# en: 9f9268
puzzle-level-on-a-day = { $solved ->
    [yes] { puzzle-level }：正解
   *[no] { puzzle-level }
}
# en: dc4a32
puzzle-other-level = 自分のレベルは{ puzzle-level }のままです。設定で変えられます。
# en: f9447c
puzzle-level-length = { $level ->
   *[beginner] 1手詰
    [intermediate] 3手詰
    [advanced] 5手詰以上
    [endgame] 終盤
}
# en: a9252d
puzzle-daily-title = 今日の一問 · { $date } · { puzzle-level }
# en: 1e5ccc
puzzle-themes = テーマ：{ $themes }。
# en: 76a216
puzzle-rating = この問題のレートは約{ $rating }
# en: 819ded
puzzle-by = { $author }作
# en: 66b07f
puzzle-by-and-from = { $author }作、{ $source }

# en: 2f7a1a
puzzle-long = { $plies }手詰以上
# en: 883417
puzzle-by-length = 手数別
# en: f9c7ce
puzzle-by-theme = テーマ別
# en: a8bbb9
puzzle-own-packs = 自分の問題集
# en: 065802
puzzle-in-order = 順番に
# en: 756ef4
puzzle-for-games = 実戦向け
# en: c817c5
puzzle-endgames = 終盤道場
# en: 5e3e2b
puzzle-kind = { $kind ->
    [brinkmate] 必至
    [defend] 受け
    [mate-or-not] 詰み判定
    [tactic] 次の一手
   *[mate] 詰み
}
# en: 6f3a20
puzzle-about-kind = { $kind ->
    [brinkmate] まだ詰まないときは、受けのない詰めろをかけます。コンピュータ作で、レートは別です。
    [defend] 王手や詰めろをしのぐ手を探します。コンピュータ作で、レートは別です。
    [tactic] 両取り、釘付け、捕獲で駒得する手、敵陣を破る手、駒を助ける手。コンピュータの対局から出題し、エンジンの推定で判定します。レートは別です。
   *[mate-or-not] 実戦では、詰みがあるとは誰も教えてくれません。判断して、盤で確かめます。コンピュータ作で、レートは別です。
}
# en: 01fde0
puzzle-path = 上達の道
# en: af7ef9
puzzle-game-like = 実戦型
# en: 9ef8f6
puzzle-from-games = 対局から
# en: 5b586a
puzzle-about-path = 初めての1手詰から長い難問まで、コンピュータ作の問題を決まった順に解きます。似た問題は続きません。
# en: e6a747
puzzle-about-game-like = 香、桂、歩などが元の位置に残る、崩れた囲いの玉を詰まします。実戦に出る詰み筋です。内蔵の問題はコンピュータ作。
# en: 2c14ba
puzzle-about-from-games = コンピュータ同士の対局の、盤全体の局面です。詰む初手は1つだけで、意外な手のことも。持ち駒は余ることがあります。
# en: 995605
puzzle-about-own-theme = 自分の問題集にあるテーマです。
# en: 05691d
puzzle-about-own-pack = データフォルダのpuzzlesフォルダにあります。
    .browser = 自分の問題集です。
# en: 2e141c
puzzle-about-training = レートに合う問題が出ます。一覧には全問あります。
# en: 11e970
puzzle-tally = { $solved }/{ $total }問正解
