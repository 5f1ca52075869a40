### The quiz: its drills and rules, what it asks, and why an answer is what it is.

quiz-needs-kanji = The kanji drill needs kanji, and ASCII only is switched on.
quiz-title = Quiz
quiz-dealing = Setting up the next question…
quiz-one-rule = One drop rule at a time
quiz-boards-grow = Boards start with a few pieces, and fill up as you answer right.
quiz-missed-lately = missed lately
quiz-marking-tip = Quickest: press i to mark them all, then clear a rank with - and a file with |, or click its label.
    .browser = Quickest: "invert" marks them all. Then tap a rank's or a file's label to clear it.
quiz-moves-tip = Captures count too.
quiz-labels-hidden = Three right in a row, so the labels are off until you answer.
quiz-only-a-drop = This question asks for a drop: take a piece from your hand, or press d if no drop can stop the check.
    .browser = This question asks for a drop: take a piece from your hand, or answer that no drop can stop the check.
quiz-pick-a-piece = That square is empty. Pick a piece.
quiz-kanji-only = This drill shows the kanji alone.
quiz-too-many = Marked, but illegal
quiz-legal = Legal
quiz-left-out = Legal, but left out
quiz-point-for-why = Point anywhere to see why.
    .browser = Tap any square to see why.
quiz-you-chose = You chose:
quiz-remember = To remember
quiz-answers = Answers

quiz-sheet-title = { quiz-drill-drops }, seed { $seed }
quiz-drill-drops = Drop quiz
quiz-drill-drops-about = A captured piece may be dropped on any empty square, unless one of four rules forbids it. Spot them, and the drops that only look wrong.
quiz-drill-moves = Piece moves
quiz-drill-moves-about = Mark where a piece can go among others, from either side of the board.
quiz-drill-promotion = Promotion
quiz-drill-promotion-about = One move at a time: may the piece promote, must it, or can it not?
quiz-drill-kanji = Kanji
quiz-drill-kanji-about = Name the pieces by their kanji alone, the promoted faces too.
quiz-drill-coordinates = Coordinates
quiz-drill-coordinates-about = Find a square by its name, and name a square.

## The rules' names, as in the middle of a sentence. A label is one narrow character, painted on
## the squares that the rule forbids.

quiz-dead-piece = dead piece
quiz-dead-piece-label = D
quiz-two-pawns = two pawns
quiz-two-pawns-label = 2
quiz-king-in-check = king in check
quiz-king-in-check-label = C
quiz-pawn-drop-mate = pawn-drop mate
quiz-pawn-drop-mate-label = M
quiz-may-promote = may promote
quiz-must-promote = must promote
quiz-cannot-promote = cannot promote
quiz-find-square = finding a square
quiz-name-square = naming a square

## The rules

quiz-rule-dead-piece = A dropped piece must be able to move: no pawn or lance on the last rank, no knight on the last two.
quiz-rule-two-pawns = No pawn may be dropped on a file where you have an unpromoted pawn. A promoted pawn does not count, nor does the other side's.
quiz-rule-king-in-check = In check, a drop is legal only between your king and the checking piece.
quiz-rule-pawn-drop-mate = A dropped pawn may give check, but not mate. Any other piece may be dropped to mate.
quiz-rule-moves = A { PIECE($piece) } moves { PIECE($piece, form: "moves") }.
quiz-rule-may-promote = A piece may promote on a move that starts or ends in the three far ranks.
quiz-rule-must-promote = A pawn or lance must promote on the last rank, and a knight on the last two.
quiz-rule-cannot-promote = A gold, a king and a promoted piece never promote, and no piece does on a move that stays outside the three far ranks.
quiz-rule-kanji = { CAPITAL(named-with-kanji) }: { PIECE($piece, form: "clue") }
quiz-rule-squares = The file comes first: { $left } at Black's left to { $right } at the right. Then the rank: { $far } on White's side to { $near } on Black's.

## A round

quiz-side-to-play = { $flipped ->
    [yes] You are { SIDE($side) }, moving down.
   *[no] You are { SIDE($side) }, moving up.
}
quiz-progress = Question { $number } of { $asked } · { $right } right
quiz-record = { $right } of { $asked } right
quiz-tally = { $right } of { $asked }
quiz-coming-more-often = Missed lately, so asked more often: { $rules }.
quiz-marked = { $count ->
    [one] { $count } square marked
   *[other] { $count } squares marked
}
quiz-hand-in = { $ticked ->
    [0] None of them
   *[other] Done
}
quiz-piece-right = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: yes
   *[no] { CAPITAL(PIECE($piece)) }: no
}
quiz-piece-wrong = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) }: yes ✗ you said no
   *[no] { CAPITAL(PIECE($piece)) }: no ✗ you said yes
}
quiz-verdict = { $correct ->
    [yes] Right!
   *[no] Not quite.
}
quiz-extra = { $extra ->
    [one] { $extra } square too many.
   *[other] { $extra } squares too many.
}
quiz-missing = { $missing ->
    [one] { $missing } square left out.
   *[other] { $missing } squares left out.
}
quiz-extra-and-missing = { $extra ->
    [one] { $extra } square too many, and { $missing } left out.
   *[other] { $extra } squares too many, and { $missing } left out.
}
quiz-all-right = All { $asked } right!
quiz-round-result = { $right } of { $asked } right.

## Questions

quiz-ask-drops = Mark every square where you may drop a { PIECE($piece) }.
quiz-ask-drop = May you drop a { PIECE($piece) } on { $square }?
quiz-ask-pieces = Which of your pieces in hand may be dropped on { $square }?
quiz-ask-stop-check = Your king is in check. Stop the check with a drop, if you can.
quiz-ask-moves = Mark every square that your { PIECE($piece) } on { $square } may move to.
quiz-ask-promote = Your { PIECE($piece) } moves from { $square } to { $to }. Can it promote?
quiz-ask-name-piece = What is the piece on { $square }?
quiz-ask-find-piece = Find a { PIECE($piece) }, of either side.
quiz-ask-name-square = Which square is lit?
quiz-ask-find-square = Find the square { $square }.
quiz-how-to-drop = Take a piece from your hand with the mouse or Tab, or type a drop like { $example }.
    .browser = Take a piece from your hand, and drop it.
quiz-choice-legal = Yes, it is legal
quiz-choice-breaks = No: { $rule }
quiz-choice-no-drop = No drop can stop it
quiz-choice-may = It may, or may decline
quiz-choice-must = It must
quiz-choice-cannot = It cannot

## Why a drop is legal or not

quiz-drop-heading = { $legal ->
    [yes] { CAPITAL(PIECE($piece)) } on { $to }: legal
   *[no] { CAPITAL(PIECE($piece)) } on { $to }: illegal
}
quiz-pinned-capturer = A dropped pawn may not mate, and this is mate: the { PIECE($capturer) } on { $capturer-at } cannot take it, being pinned by your { PIECE($pinner) } on { $pinner-at }.
quiz-double-check = It is a double check. That blocks one, but the { PIECE($checker) } on { $checker-at } still checks.
quiz-plain-drop = No rule forbids a { PIECE($piece) } on { $to }.
quiz-drop-blocks = A { PIECE($piece) } on { $to } blocks the check from the { PIECE($checker) } on { $checker-at }.
quiz-pawn-can-be-taken = A dropped pawn may give check. This is not mate: the { PIECE($capturer) } on { $capturer-at } can take it.
quiz-king-can-flee = A dropped pawn may give check. This is not mate: the king can go to { $exit }.
quiz-drop-mates = A { PIECE($piece) } on { $to } is mate, and that is allowed: only a pawn may not be dropped to mate.
quiz-promoted-pawn = Your pawn on { $square } is promoted, so it does not count: file { $file } is free for a pawn.
quiz-their-pawn = The pawn on { $square } is the other side's. Only your own counts, so file { $file } is free for a pawn.
quiz-one-move-left = { $piece ->
    [knight] A knight on { $to } still has room to move. It is barred from the last two ranks only.
   *[other] A { PIECE($piece) } on { $to } still has room to move. It is barred from the last rank only.
}
quiz-can-turn-back = A { PIECE($piece) } can move backward, so it may be dropped even on the last rank.

## Why no drop stops a check

quiz-check-double = Both the { PIECE($checker) } on { $checker-at } and the { PIECE($other) } on { $other-at } check. No drop blocks two checks: the king must move.
quiz-check-jumps = The { PIECE($checker) } on { $checker-at } jumps, so its check cannot be blocked.
quiz-check-touches = The { PIECE($checker) } on { $checker-at } touches your king, so there is no square between them.
quiz-check-no-drop = Nothing in your hand may be dropped in between.

## Moves, promotion and squares

quiz-can-go = { $taken ->
    [none] It can go to { $taken-at }.
   *[other] It can capture the { PIECE($taken) } on { $taken-at }.
}
quiz-enters-zone = The move ends in your zone, the three far ranks. { quiz-may-choose }
quiz-inside-zone = Each move inside your zone is a new chance to promote. { quiz-may-choose }
quiz-may-choose = Unpromoted, the { PIECE($piece) } could still move, so you may choose.
quiz-leaves-zone = The move starts in your zone, the three far ranks. That is enough, even on the way out.
quiz-dead-end = A { PIECE($piece) } on { $to } could never move again, so it must promote.
quiz-square = { $square } is on file { $file } and rank { $rank }.
quiz-picked = You picked { $square }.

## The answers of a printed quiz. $exceptions is a list of the three messages after it.

quiz-key-none = No square.
quiz-key-all = Every empty square.
quiz-key-only = Only { $squares }.
quiz-key-except = Every empty square, except { $exceptions }.
quiz-key-ranks = { $count ->
    [one] on rank { $places } ({ $rule })
   *[other] on ranks { $places } ({ $rule })
}
quiz-key-files = { $count ->
    [one] on file { $places } ({ $rule })
   *[other] on files { $places } ({ $rule })
}
quiz-key-squares = { $places } ({ $rule })
quiz-key-look = Look at { $square }.
