### Training, reviews, reading mode, sparring and the timed run.

practice-review = Review
practice-returning = You missed this one before, or took a hint. Left and right are exchanged each time it comes back.
practice-from-a-game = You saved this position from a game.
practice-reviews-done = That was the last review for now.
practice-enough-for-today = That was today's training. Go on, or go back to see what is left.
practice-no-puzzles = There are no such puzzles any more.
practice-offer-reading = Press m to solve it in your head, as from a book.
    .browser = In reading mode you solve it in your head, as from a book.
practice-reading = Reading mode: the board stands still. Enter both sides' moves; they are judged at the end.
practice-better-defence = Yours was not the best defence. Read on from this one.
practice-play-on = Playing on
practice-play-on-about = Try any check, and the best defence answers. Nothing here counts as a miss.
practice-defend = Your turn to defend
practice-defend-about = Try any defence, and the solver shows how it is mated. Press u for an earlier turn.
    .browser = Try any defence, and the solver shows how it is mated. Undo goes to an earlier turn.
practice-themes = The ideas of this puzzle
practice-run = Timed run
practice-best-runs = Your best runs
practice-start = Start
practice-run-again = Run again
practice-missed-in-run = Missed in the run

practice-train = Train
practice-train-topic = Train · { $topic }
practice-rating = { $provisional ->
    [yes] Rating { $points } (provisional)
   *[no] Rating { $points }
}
practice-rating-change = { $provisional ->
    [yes] Your rating: { $points } ({ $change }), still provisional
   *[no] Your rating: { $points } ({ $change })
}
practice-comes-back-at = It is a hard one for now, and comes back once your rating reaches { $points }.
practice-comes-back = { $days ->
    [1] It comes back tomorrow.
   *[other] It comes back in { $days } days.
}
practice-left-to-review = { $count ->
    [0] The last one
   *[other] { $count } more
}
practice-due-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
practice-due-rules = { $count ->
    [one] { $count } rule
   *[other] { $count } rules
}
practice-reading-turn = { $attacks ->
    [yes] Next: your check.
   *[no] Next: the defence.
}
practice-no-lesson = No lesson teaches it.
practice-lesson-on = Lesson: { $title }

## The timed run

practice-run-rules = Solve as many puzzles as you can in { $minutes } minutes. They get harder as you go, and { $misses } misses end the run. A skip is a miss. There are no hints, and your rating does not move.
practice-time-left = { $time } left
practice-run-score = { $solved } solved · { $missed } of { $misses } misses
practice-run-result = { $timeout ->
    [yes] Time is up: you solved { $solved }.
   *[no] The run is over: you solved { $solved }.
}
practice-best-yet = That is your best yet!
practice-review-misses = { $count ->
    [one] Look again at { $count } miss
   *[other] Look again at { $count } misses
}
practice-best-run = { $solved } solved   { $date }

## The solver answers the learner's $defence with $check

practice-no-answer = The solver found no answer to { $defence } in time.
practice-mated = { $block ->
    [none] After { $defence }, { $check } is checkmate (tsumi).
   *[other] After { $defence }, { $check } is mate. A block on { $block } would just be captured, so it does not count (mudaai).
}
practice-mate-in = After { $defence } it is mate in { $plies }, starting with { $check }.
practice-still-mates = After { $defence }, { $check } still forces mate.
