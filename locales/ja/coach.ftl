### コーチの解説とヒント。

# en: 05c6fd
coach-why-mate = 詰みの理由
# en: 213f39
coach-why-held = 玉のまわり
# en: ebc6f4
coach-crosses = ×は自分の駒が利いているマスです。
# en: d21b63
coach-no-hint = ソルバーは時間内に続きを見つけられませんでした。

# en: 02e351
coach-after = { $plies ->
    [none] { $check }には、
   *[other] { $check }では{ $plies }手で詰みません。
}
# en: 87980e
coach-king-runs = { coach-after }玉が{ $to }へ逃げます。{ $why ->
   *[never] そこには利きがありません。
    [promoted] { PIECE($piece) }が成らなければ利いていたマスです。
    [unpromoted] { PIECE($piece) }が成っていれば利いていたマスです。
    [left] { PIECE($piece) }が{ $piece-at }を離れて、利きが消えたマスです。
    [blocked] この手で、{ $piece-at }の{ PIECE($piece) }の利きをさえぎってしまいました。
}
# en: 7b9fa7
coach-king-takes = { coach-after }玉が{ $taken-at }の{ PIECE($taken) }を取ります。{ $why ->
   *[never] 守る駒がありません。
    [promoted] { PIECE($piece) }が成らなければ守れていました。
    [unpromoted] { PIECE($piece) }が成っていれば守れていました。
    [left] 守っていた{ PIECE($piece) }が{ $piece-at }を離れたためです。
    [blocked] この手で、守っていた{ $piece-at }の{ PIECE($piece) }の利きをさえぎったためです。
}
# en: 63f03f
coach-king-breaks-out = { coach-after }玉が{ $taken-at }の{ PIECE($taken) }を取って逃げます。
# en: d11ca6
coach-king-takes-sacrifice = { $plies ->
    [none] { coach-after }玉が{ PIECE($taken) }を取ります。残りの駒では{ $taken-at }の玉は詰みません。
   *[other] { coach-after }玉が{ $taken-at }の{ PIECE($taken) }を取ります。
}
# en: 192652
coach-counter-check = { $check }には{ $reply }で、{ $piece-at }の{ PIECE($piece) }の逆王手がかかります。{ $stops ->
    [yes] これを受けるので、王手が続きません。
   *[no] 次の王手は、自玉の王手も防ぐ手でなければなりません。
}
# en: 14cc9b
coach-captures = { coach-after }{ $piece-at }の{ PIECE($piece) }が{ $taken-at }の{ PIECE($taken) }を取ります。{ $unpinned ->
    [yes] この手で釘付けが解けたためです。
   *[no] {""}
}
# en: c313a5
coach-blocks = { coach-after }{ $dropped ->
    [yes] { $to }に{ PIECE($piece) }を打つ合駒があります。
   *[no] { PIECE($piece) }を{ $to }へ動かす合駒があります。
}
# en: b2ccaf
coach-blocks-guarded = { coach-after }{ $dropped ->
    [yes] { $to }に{ PIECE($piece) }を打つ合駒があり、
   *[no] { PIECE($piece) }を{ $to }へ動かす合駒があり、
}{ $guard-at }の{ PIECE($guard) }が守っています。

# en: 280c2d
coach-exit = { PIECE($checker) }で取ると、玉は{ $exit }へ逃げられます。
# en: de23b5
coach-spent = ここで{ $square }に{ PIECE($piece) }を打てば詰みですが、もう使ってしまいました。
# en: 53b085
coach-pawn-drop-mate = ここで{ $square }に歩を打つと、打ち歩詰めの反則です。
# en: 10b4b3
coach-no-check = もう王手がありません。
# en: ae308e
coach-no-mate = そこからは、どう王手しても詰みません。

# en: de5b7c
coach-dead-end = { $moves }と続けても、{ $end ->
   *[no-check] もう王手がありません。
    [counter-check] 自玉に王手がかかり、攻めが切れます。
    [repetition] 盤が同じ形に戻るだけです。
    [empty-hand] 持ち駒がなくなり、玉はまだ{ $squares }へ逃げられます。
    [open-king] 玉は広い所に出て、逃げ場が{ $count }マスあります。
}

# en: 507c7f
coach-would-mate = { $plies ->
    [none] { $check }から詰みます
    [1] { $check }で詰みです
   *[other] { $check }から{ $plies }手で詰みます
}
# en: f708f6
coach-missing-guard = { $piece-at }の{ PIECE($piece) }がやっかいです。これがなければ{ coach-would-mate }。
# en: e8cbe7
coach-missing-own-piece = { $piece-at }にある自分の{ PIECE($piece) }が邪魔です。これがなければ{ coach-would-mate }。
# en: 4e259a
coach-missing-blocked = { $square }が空いているので受かります。そこに玉方の{ PIECE($piece) }があれば{ coach-would-mate }。
# en: d551cd
coach-missing-covered = { $takes ->
    [yes] { $square }を守る駒が足りません。{ $from }に自分の{ PIECE($piece) }があれば{ coach-would-mate }。
   *[no] { $square }が逃げ道です。{ $from }から自分の{ PIECE($piece) }が利いていれば、{ coach-would-mate }。
}
# en: 2d7eb6
coach-missing-in-hand = 駒が1枚足りません。{ $held ->
    [0] 持ち駒に{ PIECE($piece) }もあれば
   *[other] 持ち駒に{ PIECE($piece) }がもう1枚あれば
}{ coach-would-mate }。

# en: a5c77d
coach-draws = { $offered ->
    [yes] { $check }で{ PIECE($piece) }を捨てて、{ PIECE($answerer) }を
   *[no] { $check }で{ $answerer ->
        [king] 玉を追って
       *[other] { PIECE($answerer) }を
    }
}
# en: 46093e
coach-aim-block-exit = { coach-draws }{ $to }へ動かし、玉の逃げ道をふさぎます。
# en: e83005
coach-aim-deflect = { coach-draws }{ $guard }から引き離します。
# en: 79269c
coach-aim-cut-off = { coach-draws }{ $to }へ動かし、{ $guard-at }の{ PIECE($guard) }の利きをさえぎります。
# en: 47c3c5
coach-aim-remove-guard = { $check }で、{ $square }を守る{ PIECE($guard) }を取り除きます。
# en: 85adde
coach-aim-support = { $check }で{ PIECE($piece) }を{ $square }に利かせ、{ $later }を玉で取れないようにします。
# en: 0eb240
coach-aim-cover-exit = { $check }で{ PIECE($piece) }を{ $exit }に利かせ、{ $later }のときの逃げ道を消します。
# en: 9bd880
coach-aim-gain = { $check }で、{ $later }に必要な{ PIECE($taken) }を取ります。これが持ち駒にないと詰みません。
# en: d96dc5
coach-aim-clear-own = { $square }の{ PIECE($piece) }は{ $later }の邪魔なので、{ $offered ->
    [yes] { $check }と捨てます。
   *[no] { $check }とどかします。
}
# en: d9926e
coach-aim-clear = { coach-draws }、{ $later }の邪魔になる{ $square }からどかします。
# en: 3d1279
coach-aim-target = { coach-draws }{ $to }へ動かし、{ $later }で取りながら王手します。
# en: cb9acd
coach-aim-approach = { $promotes ->
    [now] { $check }と王手で{ PIECE($piece) }を成れば、{ $later }が指せます。
    [later] { $check }と王手で{ PIECE($piece) }を働かせ、次に{ $later }と成ります。
   *[none] { $check }で{ PIECE($piece) }を{ $square }に届く所へ運び、{ $later }に備えます。
}
# en: 9ed7fd
coach-aim-move-defender = { coach-draws }{ $guard }から{ $to }へ動かすと、{ $later }が成立します。
# en: e27e81
coach-aim-move-king = { coach-draws }{ $to }へ動かすと、{ $now ->
    [mates] { $later }で詰みです。
    [fails] { $later }が成立します。
   *[impossible] { $later }と王手できます。
}
# en: 421b13
coach-aim-unproved = { $check }には{ $reply }と応じます。この手の単純な理由は見つかりませんでした。

# en: 18bb1a
coach-too-early = { $count ->
    [1] 先に{ $moves }とすると、
   *[other] この手を省いて{ $moves }と進めると、
}{ $defence ->
   *[runs] 玉が{ $to }へ逃げます。
    [takes] { $to }の{ PIECE($taken) }を{ PIECE($piece) }で取られます。
    [blocks] { $to }に{ PIECE($piece) }の合駒をされます。
}

# en: cdea4a
coach-mate-guarded = { $check }で詰みです。{ $guard-at }の{ PIECE($guard) }が{ $piece-at }を守っていて、玉に逃げ場がありません。
# en: 21e0fe
coach-mate-double = { $check }の両王手で詰みです。玉が逃げるしかないのに、逃げ場がありません。
# en: 03cd84
coach-mate-futile = { $check }で詰みです。玉に逃げ場がなく、合駒も取られるだけです。
# en: 217680
coach-mate = { $check }で詰みです。玉に逃げ場がなく、{ $piece-at }の{ PIECE($piece) }の王手を防げません。

# en: 1c2f1c
coach-tree = 正解の解説
# en: 4ff141
coach-main-line = 正解手順
# en: 6875cf
coach-variations = ほかの受け方
# en: 0aab47
coach-tries = 詰まない王手
# en: bfc3ca
coach-tries-follow = 失敗する手を調べています…
# en: d6871b
coach-numbered = { $number }. { $played }
# en: 92c632
coach-variation = { $usual }の代わりに{ $defence }なら、{ $moves }で詰みます。
# en: 9a502f
coach-undecided = { $moves }のあとは、詰みも逃れも証明できていません。
# en: 5335ef
coach-step-through = →で盤に再現します。
    .browser = ›で盤に再現します。

# en: 74741a
coach-checks = { $piece-at }の{ PIECE($piece) }が王手をかけています。
# en: c9e206
coach-out-of-reach = { $pieces }は、王手の駒に届きません。
# en: a7f0e5
coach-covers = { $piece-at }の{ PIECE($piece) }が{ $squares }に利いています。
# en: d6a232
coach-guards = { $piece-at }の{ PIECE($piece) }が{ $guarded }を守っています。
# en: 10ec85
coach-covers-and-guards = { $piece-at }の{ PIECE($piece) }が{ $squares }に利き、{ $guarded }を守っています。
# en: a8d582
coach-own-pieces = { $squares }は玉の味方の駒がふさいでいます。
# en: 908033
coach-free = ○ { $squares }には利きがありません。
# en: 126820
coach-double-check = 両王手です。取っても合駒しても、両方は防げません。
# en: 387ce9
coach-pinned = { $piece-at }の{ PIECE($piece) }は{ $pinner-at }の{ PIECE($pinner) }に釘付けにされていて、{ $takes ->
    [yes] { $to }の駒を取れません。
   *[no] { $to }に合駒できません。
}
# en: 4cc773
coach-futile-blocks = { $squares }への合駒は無駄合いです。取られて、やはり詰みます。
# en: 4ca4dd
coach-no-block = 玉方にできる合駒はありません。

# en: 13033a
coach-hint-drop = { PIECE($piece) }を打ちましょう。
# en: eba0b2
coach-hint-piece = { $piece-at }の{ PIECE($piece) }を動かしましょう。
# en: 8cfa3e
coach-hint-square = 場所は{ $to }です。
# en: 633743
coach-hint-move = { $check }と指しましょう。
# en: da77a7
coach-idea-block-exit = 玉は{ $exit }へ逃げます。玉方の駒でそこをふさげませんか？
# en: 89641a
coach-idea-cover-exit = あとで{ $exit }へ逃げられます。先にそこへ利かせられませんか？
# en: a347ba
coach-idea-guard = { $square }の{ PIECE($piece) }が大事な王手を防いでいます。働けないようにできませんか？
# en: 20c366
coach-idea-support = あとで{ $square }から王手をします。先にそこへ利かせられませんか？
# en: 0e1dd4
coach-idea-gain = 詰ますには{ PIECE($piece) }が1枚足りません。どこで手に入りますか？
# en: 3449e6
coach-idea-clear = { $own ->
    [yes] 自分の駒が大事な王手の邪魔をしています。王手でどかせませんか？
   *[no] 玉方の駒が大事な王手の邪魔をしています。動かせませんか？
}
# en: 220382
coach-idea-double-check = 2枚の駒で同時に王手しましょう。
# en: 6fed57
coach-idea-discovered-check = 駒を動かして、別の駒で王手しましょう。
# en: 23d37c
coach-idea-keep-closed = 玉は動けません。逃げ道を作らず、取られもしない王手を探しましょう。
# en: acaf97
coach-idea-close = 王手と同時に、{ $squares }への逃げ道も消しましょう。
# en: 43ac5a
coach-idea-lure = 駒を捨てて、玉をおびき寄せましょう。
# en: 84cfae
coach-idea-offer = 駒を捨てて、守りの駒を動かしましょう。
# en: 96839e
coach-idea-capture = 駒を取る手から始めます。
# en: 851680
coach-idea-force-block = 離れて王手し、合駒に備えましょう。
# en: 20b9f1
coach-idea-drive = { $last ->
    [none] 詰ませられるマスへ玉を追いましょう。
   *[other] まず玉を追い、{ PIECE($last) }は最後まで残しましょう。
}
