### The words around a lesson's own text, and the reference. The lesson-rule texts together fit 80 by 24.

lesson-course = The course
lesson-chess-path = The course for chess players
lesson-own-lessons = Your lessons
lesson-to-chess-path = I play chess: the short path
lesson-to-chess-path-about = Only what differs from chess, then kanji, notation and mate problems.
lesson-to-whole-course = Show the whole course
lesson-to-whole-course-about = Every lesson, from the board to the endgame. Take them in any order.
lesson-needs-kanji = This lesson teaches kanji, which ASCII mode leaves out. Turn ASCII off to take it.
lesson-next = Next
lesson-try-again = Try again
lesson-how-to-mark = Click a square to mark it, or use the arrows and Enter.
    .browser = Tap a square to mark it, and again to clear it.
lesson-how-to-move = Click the piece, then its square. Or use the arrows and Enter.
    .browser = Tap the piece and then its square, or drag it.
lesson-how-to-drop = To drop, click the piece in your hand, or reach it with Tab.
    .browser = To drop, take the piece from your hand, beside the board.
lesson-right = Right.
lesson-white-to-move = You move for White.
lesson-path-done = No other lesson is left on this path. The daily puzzle and the quiz will keep them fresh.
lesson-leave = Stop here
lesson-no-flip = Lessons are always seen from Black's side.
lesson-kanji-only = This lesson teaches kanji, so the pieces show nothing else.
lesson-pieces = Reference: the pieces
lesson-rules-title = Reference: the rules
lesson-rule-turns = Turns
lesson-rule-turns-about = Black (sente) starts. Move a piece or drop one: you may not pass.
lesson-rule-capture = Capture
lesson-rule-capture-about = Every piece captures as it moves, and only the knight jumps. What you take goes to your hand, unpromoted.
lesson-rule-promote = Promote
lesson-rule-promote-about = You may promote on a move that starts or ends in the three far ranks, never on a drop. You must if the piece could never move again: pawn or lance on the last rank, knight on the last two.
lesson-rule-drop = Drop
lesson-rule-drop-about = Put a piece from your hand on an empty square. Not where it could never move, no second unpromoted pawn of yours on a file (nifu), and no mate by a dropped pawn (uchifuzume).
lesson-rule-check = Check
lesson-rule-check-about = Never leave your king attacked: move it, capture, or block.
lesson-rule-win = Win
lesson-rule-win-about = By mate, when the other side has no legal move or resigns, or by declaring: your king in the zone and not in check, ten more pieces there, and 28 points (White 27) from those and your hand. Rook and bishop count 5, the rest 1.
lesson-rule-draw = Draw
lesson-rule-draw-about = The fourth time that a position comes up (sennichite). But a side that checked on every move of the cycle loses.

lesson-piece-moves = Moves { PIECE($piece, form: "moves") }.
lesson-never-promotes = It never promotes.

# In a lesson's text, the label after one of these words is put into the learner's coordinates.
lesson-word-for-file = file
lesson-word-for-rank = rank

lesson-step-of = Step { $step } of { $steps }
lesson-lessons-done = { $known ->
    [0] { $done } of { $lessons } { $lessons ->
        [one] lesson done
       *[other] lessons done
    }
   *[other] { $done } done and { $known } known, of { $lessons } lessons
}
lesson-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
lesson-steps-done = { $done } of { $steps }
# Marks the next lesson on the map. $standing is one of the two messages above.
lesson-standing-next = next  { $standing }
lesson-starts = Enter starts it.
    .browser = Choose it to start.
lesson-takes-again = Done. Enter takes it again.
    .browser = Done. Choose it to take it again.
lesson-resumes = Enter resumes at step { $step }.
    .browser = It resumes at step { $step }.
lesson-done = ✓ Lesson done: { $title }
lesson-skipped = { $steps ->
    [one] End of the lesson, with { $steps } step still to do.
   *[other] End of the lesson, with { $steps } steps still to do.
}
lesson-next-lesson = Next lesson: { $title }
lesson-again = Take it again
lesson-back-to-skipped = Go back to what I skipped
lesson-to-place = { $side ->
   *[black] Pick a square for your { PIECE($piece) }.
    [white] Pick a square for White's { PIECE($piece) }.
}
lesson-score = { $par ->
    [none] Moves { $moves }
   *[other] Moves { $moves } · Par { $par }
}
lesson-collected = All collected.
lesson-collected-at-par = All collected, and it cannot be done faster.
lesson-collected-over-par = { $par ->
    [one] All collected. It can be done in { $par } move: press r to try.
   *[other] All collected. It can be done in { $par } moves: press r to try.
}
    .browser = { $par ->
        [one] All collected. It can be done in { $par } move: try again, if you like.
       *[other] All collected. It can be done in { $par } moves: try again, if you like.
    }

## Hints

lesson-hint-use = Use the { PIECE($piece) } on { $piece-at }.
lesson-hint-drop = Drop the { PIECE($piece) }.
lesson-hint-drop-on = Drop the { PIECE($piece) } on { $to }.
# $promote is none if the move gives no choice.
lesson-hint-move = { $promote ->
    [yes] Move the { PIECE($piece) } from { $piece-at } to { $to }, and promote.
    [no] Move the { PIECE($piece) } from { $piece-at } to { $to }, just as it is.
   *[none] Move the { PIECE($piece) } from { $piece-at } to { $to }.
}
lesson-hint-count = { $count ->
    [one] Look for { $count } square.
   *[other] Look for { $count } squares.
}
lesson-hint-ringed = { $count ->
    [one] The ringed square is right.
   *[other] The ringed squares are right.
}

## Steps that the engine judges

plan-follows = { $played } follows the plan.
plan-reply = { SIDE($side) } answers { $reply }.
plan-move = { $why ->
    [none] { $played }
   *[other] { $played }: { $why }
}
plan-as-good = { $played } works too, by the engine's estimate.
plan-other = { $is_sound ->
    [yes] { $played } is sound, by the engine's estimate, but it is not this lesson's plan.
   *[no] { $played } is not this lesson's plan, and the engine rates it lower.
}
plan-met = { $played } does it.
plan-lost = You have no move left. Take back a few, and try another way.
plan-idea = Read the plan again: which part of it is still to do?
plan-drill = You learned this in a lesson. Play it from memory.
lesson-becomes-a-drill = This comes back tomorrow as a review, and then less and less often.

## Practice, the road, and the placement test

lesson-practice-tactics = Start the tactics
lesson-practice-game = Play level { $level }
lesson-part-done = { $name }: { $done } of { $lessons }
lesson-standing-known = known
lesson-placed = { $count ->
    [0] The test leaves out no lesson.
    [one] "Next lesson" will pass over { $count } lesson that you seem to know. It stays on the map.
   *[other] "Next lesson" will pass over { $count } lessons that you seem to know. They stay on the map.
}
lesson-test-over = That was the last question.
lesson-test-about = A few questions that find your place in the course, so that you skip what you know. Only your first answer to each counts.
lesson-test-again = If you take it again, the new result replaces the old.
