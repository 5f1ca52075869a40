### A game: setting it up, playing it and reviewing it.

play-kept-apart = This game was changed elsewhere, so yours is now saved as a separate game.
play-check = Check! Move the king, block, or take the checking piece.
play-may-declare = You can win by declaration: press d.
    .browser = You can win by declaration.
play-looking = Looking for a good move…
play-play-anyway = Play it anyway?
play-resign = Resign this game?
play-game-kept = The game is kept. Try the engine again, or let the built-in player take over.
play-review-it = Enter analyses the game: where it turned, and why.
    .browser = Analyse the game, to see where it turned and why.
play-entry = Set up a game
play-entry-about = Against the computer or a friend, with a coach at your side. Your mistakes become puzzles.
play-new-game = New game
play-unfinished = Unfinished games
play-finished = Finished games
play-start = Start
play-start-about = Begin the game as it is set up below. It is saved after every move.
play-opponent = Opponent
play-side = Your side
play-side-about = Black (sente) moves first in an even game. In a handicap game White gives up the pieces and moves first.
play-handicap = Handicap
play-handicap-about = White plays without these pieces. Ten pieces leaves only the king and pawns: a good first game.
play-set-up = Set up any position
play-set-up-about = Place the pieces yourself, or paste a SFEN, a diagram or a game record, and play on from there.
play-given-position = your position
play-clock = Clock
play-clock-about = When your minutes are used up you have the byoyomi seconds for each move. Run out of those and you lose.
play-coaching = Coaching
play-coaching-about = Names mates, threats and brinkmates for both sides, and asks before you give a piece away or walk into a fork or a pin.
play-resume = Go on from where you stopped. To be rid of a game, resign it.
play-review = See where it turned and why, and try your mistakes again.
play-needs-kings = a game needs both kings on the board
play-pack-title = From my games

## Setting up

play-two-players = two players
play-level = level { $level }
play-about-person = Two people take turns at this keyboard.
    .browser = Two people take turns on this device.
play-about-engine = A USI engine from your settings.toml.
play-about-level = { $level ->
    [1] Has just learnt the moves. It grabs what it sees, forgets what you threaten, and overlooks pieces far away. Levels go up to 6; after them comes a game with a friend.
    [2] Usually looks before it moves and sees a mate in 1, but still gives pieces away.
    [3] Thinks about your reply, with a slip now and then.
    [4] Makes no careless slips, and sees mates in 3.
    [5] Looks a few moves ahead, and sees mates in 5.
   *[6] The best it can play, at two seconds a move, with the mate solver on its side.
}
play-side-choice = { $side ->
    [none] by lot
   *[other] { SIDE($side) }
}
handicap-none = none
handicap-lance = lance
handicap-right-lance = right lance
handicap-bishop = bishop
handicap-rook = rook
handicap-rook-and-lance = rook and lance
handicap-two-pieces = two pieces
handicap-three-pieces = three pieces
handicap-four-pieces = four pieces
handicap-five-pieces = five pieces
handicap-left-five-pieces = left five pieces
handicap-six-pieces = six pieces
handicap-left-seven-pieces = left seven pieces
handicap-right-seven-pieces = right seven pieces
handicap-eight-pieces = eight pieces
handicap-ten-pieces = ten pieces
play-no-clock = none
play-time-control = { $byoyomi ->
    [0] { $minutes } min
   *[other] { $minutes } min + { $byoyomi } s
}
play-unfinished-game = { $day } { MONTH($month, form: "short") }, { $opponent }

## Playing. $opponent is play-level, or an engine's name.

play-title-two-players = Game · two players
play-title = Game · { SIDE($side) } against { $opponent }
play-to-move = { SIDE($side) } to move
play-your-move = Your move
play-thinking = { CAPITAL($opponent) } is thinking…
play-clock-byoyomi = { SIDE($side) }  byoyomi { $byoyomi } s
play-clock-time = { $byoyomi ->
    [0] { SIDE($side) }  { $time }
   *[other] { SIDE($side) }  { $time } + { $byoyomi } s
}
play-moves-played = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
play-saved = Saved in your data folder as { $file }
    .browser = Saved in this browser. You can download it under You, Your files.
play-not-saved = The game could not be saved: { $fault }

## The coach

play-coaching-on = Coaching is on: mates, threats and pieces in danger are pointed out.
play-coaching-off = Coaching is off.
play-have-mate = You have a mate in { $plies }.
play-threatened = Your king is threatened with mate in { $plies }.
play-brinkmated = You are in brinkmate (hisshi): any move but a check lets your king be mated.
play-have-brinkmate = You have a brinkmate (hisshi): a quiet move after which any reply but a check lets you mate.
play-threat-parried = Your last move threatened mate (tsumero), and the reply has met that threat.
play-allows-mate = After { $played }, { $mate } would be mate.
play-hanging = After { $played } your { PIECE($piece) } on { $piece-at } is hanging: the { PIECE($capturer) } on { $capturer-at } can take it, and you lose material.
play-try = Try { $suggestion }.
play-no-move-left = There is no move left.
play-repeating = { $checker ->
    [none] This position has come three times. Once more like this, and the game is drawn.
   *[other] This position has come three times. Once more like this, and { SIDE($checker) } loses by perpetual check.
}
# $needs is a list of the four messages after it.
play-short-of-declaring = To win by declaration you still need { $needs }. A rook or bishop counts 5, the rest 1.
play-need-king = your king in the far three ranks
play-need-no-check = to be out of check
play-need-pieces = { $needed } other pieces in the far camp (you have { $count })
play-need-points = { $needed } points there and in hand (you have { $count })

## The end

play-level-follows = { $result ->
    [won] You keep winning at this level, so the next game is offered at level { $level }.
   *[lost] This level is hard going for now, so the next game is offered at level { $level }.
}
play-draw = A draw
play-side-wins = { SIDE($side) } wins
play-you-win = You win!
play-opponent-wins = { CAPITAL($opponent) } wins
play-end-mated = Checkmate (tsumi): { SIDE($side) }'s king is in check, and no move gets it out.
play-end-no-move = { SIDE($side) } has no legal move. In shogi that loses, even without a check.
play-end-repetition = The same position, with the same hands and player to move, has come four times (sennichite).
play-end-perpetual-check = The same position has come four times, and { SIDE($side) } gave check on every move. Perpetual check loses.
play-end-declared = { SIDE($side) } declares (nyūgyoku): the king is in the far camp with { $pieces } other pieces, and has { $points } points where { $needed } are needed.
play-end-resigned = { SIDE($side) } resigned (tōryō).
play-end-out-of-time = { SIDE($side) } ran out of time.

## An engine that fails

play-no-such-engine = No engine in settings.toml is named { $name }.
play-engine-missing = { $name } could not be started: { $cause }. Check its program in settings.toml.
play-engine-gone = { $name } has stopped running.
play-engine-silent = { $name } did not answer in time, and was stopped.
play-engine-unreadable = { $name } answered "{ $word }", which is not a shogi move.
play-engine-illegal = { $name } played { $played }, which is illegal. As it would be told: "{ $why }"
play-engine-false-claim = { $name } claimed a win by declaration, which it does not have.
# $failed is one of the sentences above, and $stderr the end of the engine's standard error.
play-engine-stderr = { $failed } It wrote: { $stderr }

## The review. $shortest is no if there may be a shorter mate.

play-players = { $black } against { $white }
play-review-title = Analysis
play-review-title-with-players = Analysis · { $players }
play-at-start = start, { play-moves-played }
play-after-move = after move { $ply } of { $count }
play-found-nothing = Found no missed mate, and no move that walked into one.
play-found = { $missed ->
    [one] { $missed } mate missed, { $allowed } walked into.
   *[other] { $missed } mates missed, { $allowed } walked into.
}
play-too-hard = { $count ->
    [one] Too hard to settle: { $count } position.
   *[other] Too hard to settle: { $count } positions.
}
play-mate-at-the-end = { $shortest ->
    [yes] { SIDE($side) } had a mate in { $plies } when the game ended.
   *[no] { SIDE($side) } had a mate in { $plies } or less when the game ended.
}
play-mate-missed = { $shortest ->
    [yes] { SIDE($side) } had a mate in { $plies }, and played { $played }.
   *[no] { SIDE($side) } had a mate in { $plies } or less, and played { $played }.
}
play-mate-allowed = { $shortest ->
    [yes] { SIDE($side) }'s { $played } walked into a mate in { $plies }.
   *[no] { SIDE($side) }'s { $played } walked into a mate in { $plies } or less.
}
play-escape = After { $escape } there would have been none.
play-no-escape = By then every move did.
play-record-stops = The record stops here.
play-won = { $how ->
    [resignation] { SIDE($side) } won by resignation.
    [mate] { SIDE($side) } won by mate.
    [time] { SIDE($side) } won on time.
    [declaration] { SIDE($side) } won by declaration.
    [perpetual-check] { SIDE($side) } won: the other side gave perpetual check.
    [foul] { SIDE($side) } won: the other side broke a rule.
    [default] { SIDE($side) } won by default.
   *[other] { SIDE($side) } won.
}
play-drawn = { $how ->
    [repetition] Drawn by repetition.
    [impasse] Drawn by impasse.
   *[other] Drawn.
}
play-puzzle-source = { $players }, move { $ply }
play-puzzle-source-with-date = { $players }, { $date }, move { $ply }
play-puzzles-saved = { $count ->
    [0] These are already in "{ play-pack-title }".
    [one] Saved { $count } puzzle in "{ play-pack-title }". It becomes a review once it suits your rating.
   *[other] Saved { $count } puzzles in "{ play-pack-title }". Each becomes a review once it suits your rating.
}

## Openings and castles

play-formation = { $id ->
    [mino] Mino castle
    [high-mino] high Mino castle
    [half-mino] half Mino castle
    [left-mino] left Mino castle
    [silver-crown] silver crown castle
    [yagura] Yagura castle
    [anaguma] Anaguma castle
    [boat] boat castle
    [central-rook] central rook
    [fourth-file-rook] fourth-file rook
    [third-file-rook] third-file rook
    [opposing-rook] opposing rook
    [climbing-silver] climbing silver
   *[static-rook] static rook
}
# $names is a list of one or two of those.
play-formations = { SIDE($side) }: { $names }
