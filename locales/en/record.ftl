### What is said while records are read and converted.

# $rule is the rule's id, as in JSON, and $why the rule in words.
record-illegal-move = move { $number }, { $played }, is illegal ({ $rule }). { $why }
record-cut-short = The moves before it are kept.
record-last-position-taken = taking the position after move { $plies }; { $file }@N is the one after move N
record-too-short = { $count ->
    [one] the record has only { $count } move
   *[other] the record has only { $count } moves
}

## What a reader had to assume

record-unknown-lines = { $count ->
    [1] "{ $first }" is no part of the format, and is kept as a comment
   *[other] { $count } lines are no part of the format, and are kept as comments; the first is "{ $first }"
}
record-title = "{ $title }" is no part of the format, and is kept as the title
record-ending-word = { $winner ->
    [none] "{ $word }" is no standard ending; it is kept, and nobody is taken to have won
   *[other] "{ $word }" is no standard ending; it is kept, and taken as a win for { SIDE($winner) }
}
record-white-moves-first = this handicap diagram does not say who moves, so White (上手) does; a line 下手番 would give Black the move
record-numbered-from = the moves are numbered from { $number }; they are counted from 1 here
record-removed = programs differ on which { PIECE($piece) } { $name } removes; the one on { $square } is assumed, and a board diagram would settle it

## What a format cannot hold. $losses is a list of the messages after it.

record-lost = left out, since { $format } cannot hold them: { $losses }
record-lost-variations = variations
record-lost-comments = comments
record-lost-bookmarks = bookmarks
record-lost-times = thinking times
record-lost-ending = how the game ended
record-lost-players = the players' names
record-lost-headers = { $count ->
    [one] the header { $headers }
   *[other] the headers { $headers }
}

## Encodings

record-escaped = Shift_JIS has no { $first }, so it is written as { $escaped }, and likewise any other that it lacks. komadai reads these back; for other programs write UTF-8, as in a .kifu or .ki2u file
record-not-in-shift-jis = Shift_JIS has no { $first }; leave out --encoding to write UTF-8
record-shift-jis-expected = other programs expect Shift_JIS in a .kif or .ki2 file; UTF-8 belongs in .kifu or .ki2u
record-utf8-expected = other programs expect UTF-8 in a .kifu or .ki2u file; Shift_JIS belongs in .kif or .ki2
