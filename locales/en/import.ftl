### What the command import says of each problem, after its name, and of them all.
### $theirs and $wanted are the rules: tsume or game.

import-default-pack = Imported
import-name = { $file } ({ $title })
import-known = skipped, since you have it already
import-repeated = skipped, since the same position came earlier, in { $first }
import-known-under = skipped, since you have it already under { $theirs } rules; to change that, write rules = "{ $wanted }" for it in your pack
import-no-mate = left out, since it has no mate by checks
import-unproved = imported as unproved, since no mate was found in time; import it again with a longer --time-limit to settle it
import-still-unproved = you have it already, and it is still unproved
import-no-mate-after-all = you have it as unproved, and it has no mate by checks; remove it from your pack
import-marked-unproved = it is marked as unproved in its pack
import-two-kings = this is taken for a two-king problem, so tsume rules count its length; solve, check, verify and import take --rules game
import-as-tsume = game rules count its length, since the attacker has a king; as a two-king problem it is a mate in { $plies } (--rules tsume, or rules = "tsume" in a pack)

import-length-unproved = a mate of unproved length; the answer shows { $plies } plies
import-sound = mate in { $plies }, sound
import-soundness-unproved = mate in { $plies }; no flaw found, but not proved sound
import-flawed = { $flaws ->
    [one] mate in { $plies }, with { $flaws } flaw
   *[other] mate in { $plies }, with { $flaws } flaws
}
import-refuted = the solver's answer replaces the file's, which does not mate ({ $flaw })
import-files-line = the file's answer: { $line }
import-solvers-line = the solver's answer: { $line }
import-played-out = the file's answer stops after move { $number }, and the solver has added the rest
import-remark = remark: { $remark }

## The summary

import-got-the-rest = { $count ->
    [one] in { $count } problem, { defender-got-the-rest }
   *[other] in { $count } problems, { defender-got-the-rest }
}
import-imported = { $count ->
    [0] Nothing was imported.
    [one] Imported { $count } puzzle into { $pack }
   *[other] Imported { $count } puzzles into { $pack }
}
import-imported-with-flaws = { $count ->
    [one] Imported { $count } puzzle, { $flawed } with flaws, into { $pack }
   *[other] Imported { $count } puzzles, { $flawed } with flaws, into { $pack }
}
import-count-unproved = Unproved among them: { $count }.
import-count-settled = Unproved before, and now proved: { $count }.
# $counts is a list of the next three.
import-left-out = Left out: { $counts }.
import-count-known = { $count } already there or repeated
import-count-no-mate = { $count } with no mate
import-count-unreadable = { $count } unreadable
import-interrupted = { $count ->
    [one] Interrupted, with { $count } problem to go. All that is reported above is saved, and the same command goes on from there.
   *[other] Interrupted, with { $count } problems to go. All that is reported above is saved, and the same command goes on from there.
}
import-to-train = To train on them: komadai puzzles
