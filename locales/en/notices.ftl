### Trouble with files and terminals. A $fault is an English diagnostic.

# The name of a file, the same in every language.
notices-journal = progress.jsonl
notices-no-terminal = the trainer's screens need a terminal, and this is not one. Most commands need none (see komadai --help), and nor do daily, quiz and stats with --json

notices-not-saved = You can go on, but your progress is not being saved. { $fault }
notices-setting-not-saved = The change lasts only until you quit. { $fault }
notices-skipped-lines = { $count ->
    [1] Line { $first } of { $file } cannot be read, and was skipped.
   *[other] { $count } lines of { $file } cannot be read, from line { $first } on, and were skipped.
}
notices-merged = { $added ->
    [one] Added { $added } event, besides { $known } that you already had.
   *[other] Added { $added } events, besides { $known } that you already had.
}
notices-broken-files = { $more ->
    [0] { $fault }
    [one] { $fault }. Press ? for { $more } more fault.
   *[other] { $fault }. Press ? for { $more } more faults.
}
    .browser = { $more ->
        [0] { $fault }
        [one] { $fault }. Help lists { $more } more fault.
       *[other] { $fault }. Help lists { $more } more faults.
    }
notices-too-small = Please make the window at least { $width } by { $height }.
notices-backed-up = the file was in { $old } and is now in { $new }; the old one is kept as { $path }
notices-nowhere-to-paste = Nothing was pasted here. A position or a record can be pasted into the puzzle editor.
notices-dumb-terminal = this terminal cannot move its cursor (TERM=dumb), so it cannot show the trainer's screens. Use another terminal, or a command that only prints, such as solve or check
