### 生徒、宿題、クラスの成績。

# en: 663b12
profile-who = だれが使いますか？
# en: 94249d
profile-switch = 使う人を変える
# en: 829609
profile-about = 記録、設定、対局は、一人ずつ別に保存されます。
# en: 9d666c
profile-how-to-manage = 名前の変更と削除は「komadai profiles --help」を見てください。
# en: 69f7ef
profile-default = （名前なし）
# en: d28379
profile-someone-new = 新しく始める
# en: 7da8d7
profile-name = 名前
# en: 6218c1
profile-bad-name = 名前を40字以内の文字や数字で入力してください。空白、ハイフン、ピリオドも使えます。
# en: 298e89
profile-unknown = 「{ $name }」という名前の人はまだいません。
# en: e4d340
profile-meant = { $name }です
# en: 248533
profile-begin = { $name }として新しく始める
# en: 4abc98
profile-show-all = ほかの名前を選ぶ
# en: e32d05
profile-the-only = { $name }さん、こんにちは。別の人は「自分」の「使う人を変える」を選んでください。

# en: e359cf
profile-new = { $is_made ->
    [yes] 「{ $name }」を新しいプロフィールとして作りました。
   *[no] 「{ $name }」というプロフィールはありません。
}
# en: 089ce0
profile-did-you-mean = 「{ $name }」のことですか？
# en: 0907a9
profile-none-named = これは名前なしのプロフィールの数字で、まだ使われていません。--profileで名前を指定するか、「komadai profiles」で全員を見てください
# en: 8e11aa
profile-none = まだだれも使っていません。「komadai profiles add 名前」でプロフィールを作れます。
# en: 503235
profile-rating = レーティング
# en: a39384
profile-last-active = 最後に使った日
# en: 5ce9f6
profile-added = { $is_new ->
    [yes] { $name }を追加しました。
   *[no] { $name }はすでにあります。
}
# en: 20d389
profile-renamed = { $old }を{ $name }に変更しました。
# en: 60f652
profile-taken = { $name }というプロフィールはすでにあります。同じ人なら、次のコマンドで統合してから片方を削除してください：komadai --profile "{ $name }" progress merge "{ $file }"
# en: 3b6898
profile-removed = { $name }を削除しました。ファイルは{ $path }に残っています。元に戻すには：komadai profiles restore "{ $name }"
# en: a90733
profile-restorable = 削除済み（「komadai profiles restore」で戻せます）：{ $names }。
# en: beb109
profile-restored = { $name }を元に戻しました。
# en: da081d
profile-not-removed = 「{ $name }」は削除されていません。削除済みのものは「komadai profiles」で見られます
# en: 2f30b8
profile-in-use = 今は別の{ $name }がいます。先にそちらの名前を変えてください

# en: 8f139b
homework-entry = 宿題：{ $title }
# en: e0ffe8
homework-about = 先生が出した問題です。全部解くまでここに残ります。
# en: 5bd538
homework-begin = この宿題を始める
# en: dd172f
homework-kept = 「{ $title }」は、解き終わるまで「今日」に出ます。
# en: f95a6f
homework-done = { $has_profile ->
    [yes] 宿題が終わりました！先生が別のパソコンを使うなら、「自分」の「提出する」を選んでください。
   *[no] 宿題が終わりました！提出しましょう。
}
# en: a3a49e
homework-hand-in = 提出する
# en: eb917c
homework-hand-in-about = 記録を名前つきのファイルに保存します。そのファイルを先生に送ってください。
# en: 643159
homework-what-it-holds = ここでのレッスン、問題、対局の結果が、日時とともにすべて入ります。komadaiが自分で送ることはありません。
# en: c2fa8d
homework-handed-in = 保存しました。このファイルを先生に送ってください：{ $file }
# en: a74579
homework-needs-name = --nameで名前を指定してください
# en: 5fc6c8
homework-nothing-to-hand-in = 提出できる記録がありません。記録のある人は「komadai profiles」で見られます

# en: 05d100
homework-set = 「{ $title }」（{ $count }問）を、ここの全員の「今日」に出しました。
    保存先：{ $path }
# en: 513b31
homework-file = { $path }を配ってください。「komadai puzzles ファイル」で開くか、ブラウザ版にドロップします。
# en: 9a947a
homework-next = {""}
    ファイル： komadai assign "{ $title }" -o FILE
    リンク　： komadai assign "{ $title }" --link SITE
    プリント： komadai worksheet "{ $title }"
    成績　　： komadai class "{ $title }"
# en: a91f11
homework-replaced = 前の「{ $title }」を置き換えました。前のものは{ $path }に残っています
# en: 0ba5e8
homework-not-set = 宿題は出していません。先に直してください
# en: 1c37c2
homework-no-such-number = ヒントをつける第{ $number }問はありません。最後は第{ $count }問です
# en: 2adb5c
homework-too-large = リンクには多すぎます。問題を減らすか、-oでファイルにして配ってください

# en: 29dbf4
class-nobody = { $has_folder ->
    [yes] そのフォルダに読める記録がありません。記録の名前は.jsonlで終わります
   *[no] このデータフォルダには生徒がいません。提出されたファイルは--journals フォルダで指定してください
}
# en: e9ed83
class-passed-over = { $file }は記録ではないので飛ばしました
# en: 8a3141
class-unknown-events = { $file }には、このkomadaiの知らない種類の記録が{ $count }件あり、数えていません
# en: 3abd14
class-copy = { $copy }の内容はすべて{ $original }にあるので、一人として数えます
# en: 3375c7
class-same-name = { $file }は同じ名前の別の記録なので、「{ $name }」と表示します。ファイル名を変えるとその名前になります
# en: 59e7c3
class-title = { $title }：{ $count }問、{ $learners }人
# en: 973227
class-no-homework = { $count ->
    [0] 宿題はなく、まだだれも問題を解いていません。
   *[other] 宿題がないので、挑戦した人の多い問題を示します（{ $count }問中{ $shown }問）。
}
# en: 5aa117
class-solved = 正解数
# en: 943dd5
class-missed-by = つまずいた人
# en: 047280
class-key = ✓ 一度で正解   ? ヒントの後   2 不正解2回の後   ! 答えを見た後
    ✗ まだ解けていない   · 未挑戦
# en: 0d2348
class-most-missed = つまずいた人の多い問題
# en: 1f2b95
class-missed = { $name }：挑戦した{ $tried }人のうち{ $missed }人がつまずきました。
# en: 6fe99d
class-commonest = いちばん多い不正解（{ $count }人）：{ $answer }。
# en: 8f50a2
class-later-move = { $before }の後の{ $played }
# en: 68ee5d
class-claim = { $mates ->
    [yes] 「詰む」
   *[no] 「詰まない」
}
# en: ea2652
class-solution = 正解：{ $line }
# en: 29b4dd
class-lessons-done = 終えたレッスン
# en: d8c4b7
class-weak-themes = 苦手なテーマ（最近の初回正解数）
# en: 17ebec
class-weak-theme = { $name }（{ $right }/{ $tried }）
# en: 8f3f19
class-csv-separator = ,
