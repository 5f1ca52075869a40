### Learners, homework, and the report on a class.

profile-who = Who is there?
profile-switch = Change learner
profile-about = Each learner has their own progress, settings and games.
profile-how-to-manage = To rename or remove one, run "komadai profiles --help".
profile-default = (default)
profile-someone-new = Someone new
profile-name = Name
profile-bad-name = Type a name of up to 40 letters or digits. It may have spaces, hyphens and full stops.
profile-unknown = Nobody here is called { $name } yet.
profile-meant = I am { $name }
profile-begin = I am new here, and my name is { $name }
profile-show-all = Choose another name
profile-the-only = Hello, { $name }. Someone else? Choose "Change learner" under You.

## Said by commands

profile-new = { $is_made ->
    [yes] "{ $name }" is a new profile.
   *[no] There is no profile "{ $name }".
}
profile-did-you-mean = Did you mean "{ $name }"?
profile-none-named = these figures are of the default profile, which is unused; name another with --profile, or see them all with "komadai profiles"
profile-none = Nobody has begun here yet. "komadai profiles add NAME" makes a profile.
profile-rating = Rating
profile-last-active = Last active
profile-added = { $is_new ->
    [yes] Added { $name }.
   *[no] { $name } is here already.
}
profile-renamed = { $old } is now { $name }.
profile-taken = there is a profile { $name } already. If they are one learner, join them, and then remove the other: komadai --profile "{ $name }" progress merge "{ $file }"
profile-removed = Removed { $name }. The files are kept in { $path }. To undo this: komadai profiles restore "{ $name }"
profile-restorable = Removed, and kept for "komadai profiles restore": { $names }.
profile-restored = { $name } is back.
profile-not-removed = no profile "{ $name }" has been removed; "komadai profiles" lists those that have
profile-in-use = there is another { $name } now; rename that one first

## Homework, for the learner

homework-entry = Homework: { $title }
homework-about = Your teacher has set these puzzles. They stay here until you have solved them all.
homework-begin = Start this homework
homework-kept = "{ $title }" is under Today until you have solved it.
homework-done = { $has_profile ->
    [yes] Your homework is done! If your teacher uses another computer, choose "Hand in your work" under You.
   *[no] Your homework is done! Now hand it in.
}
homework-hand-in = Hand in your work
homework-hand-in-about = Saves your progress as a file with your name, for you to send to your teacher.
homework-what-it-holds = It shows all the lessons, puzzles and game results that you have here, with their times. komadai itself sends nothing.
homework-handed-in = Saved. Send this file to your teacher: { $file }
homework-needs-name = say whose it is, with --name
homework-nothing-to-hand-in = there is no progress to hand in; "komadai profiles" shows who has any

## Homework, for the teacher

homework-set = { $count ->
    [one] "{ $title }", with { $count } puzzle, is under Today for every learner here.
   *[other] "{ $title }", with { $count } puzzles, is under Today for every learner here.
}
    It is kept as { $path }
homework-file = Hand out { $path }. A learner opens it with "komadai puzzles FILE", or drops it on the browser version.
homework-next = {""}
    As a file:   komadai assign "{ $title }" -o FILE
    As a link:   komadai assign "{ $title }" --link SITE
    On paper:    komadai worksheet "{ $title }"
    The results: komadai class "{ $title }"
homework-replaced = this replaces the earlier "{ $title }", which is kept as { $path }
homework-not-set = nothing was set; mend that first
homework-no-such-number = there is no puzzle { $number } to give a hint; the last is number { $count }
homework-too-large = that is too much for a link; choose fewer puzzles, or hand out a file with -o

## The report

class-nobody = { $has_folder ->
    [yes] there is no journal in that folder that can be read; their names end in .jsonl
   *[no] there is no learner in this data folder; for the files that learners handed in, give --journals FOLDER
}
class-passed-over = { $file } is not a journal, and was passed over
class-unknown-events = { $count ->
    [one] { $file } has { $count } event of a kind that this komadai does not know, which is not counted
   *[other] { $file } has { $count } events of kinds that this komadai does not know, which are not counted
}
class-copy = { $copy } holds nothing that { $original } lacks, so the two count once
class-same-name = { $file } is another journal with a name that is taken, so it is shown as "{ $name }"; rename the file to change that
class-title = { $title }: { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}, { $learners ->
    [one] { $learners } learner
   *[other] { $learners } learners
}
class-no-homework = { $count ->
    [0] No homework is set, and nobody has tried a puzzle yet.
   *[other] No homework is set, so these are the puzzles that were tried most: { $shown } of { $count }.
}
class-solved = Solved
class-missed-by = Missed by
class-key = ✓ solved at once   ? after a hint   2 after two misses   ! after the solution
    ✗ not solved yet   · not tried
class-most-missed = Missed most
class-missed = { $name }: missed by { $missed } of the { $tried } who tried it.
class-commonest = The commonest wrong answer, from { $count } of them: { $answer }.
class-later-move = { $played }, after { $before }
class-claim = { $mates ->
    [yes] that there is a mate
   *[no] that there is no mate
}
class-solution = Solution: { $line }
class-lessons-done = Lessons done
class-weak-themes = Weak themes (right at the first try, lately)
class-weak-theme = { $name } ({ $right } of { $tried })
# What a spreadsheet in this language expects between the cells of a CSV file.
class-csv-separator = ,
