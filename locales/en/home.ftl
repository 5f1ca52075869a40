### The home and settings screens. Each -about says what its line of the menu is for.

home-today = Today
home-learn = Learn
home-solve = Solve
home-play = Play
home-you = You
home-places-about = Beside Today there are four more places: lessons and quizzes under Learn, mate puzzles under Solve, games under Play, and your progress and settings under You.

home-welcome = Welcome
home-new = I am new to shogi
home-new-about = Shogi is Japan's chess, in which the pieces you capture fight on for you. Start with the first lesson: you need no Japanese and no chess.
home-knows-rules = I know the rules
home-knows-rules-about = Go straight to today's mate puzzle. The lessons stay open to you.
home-minutes-left = { $minutes ->
    [0] Done for today! Go on, if you like
    [one] About a minute to go
   *[other] About { $minutes } minutes to go
}
home-for-later = When you are ready
home-next-lesson = Next lesson
home-next-lesson-about = The first lesson that is still new to you.
home-daily = Daily puzzle
home-daily-about = One puzzle a day, the same for everyone. Solve it on its day, at any level, to keep your streak.
home-reviews = Reviews
home-reviews-about = Puzzles and quiz rules that you missed come back just before you would forget them.
home-train = Train
home-train-about = New puzzles chosen for your rating, so that you solve about three in four. Weak themes come more often, and other kinds of puzzle join the mates as you learn them.
home-rating = { $provisional ->
    [yes] rating { $points }, provisional
   *[no] rating { $points }
}
home-run = Timed run
home-run-about = Ever harder puzzles against the clock. Can you beat your best?
home-lessons = Lessons
home-lessons-about = The whole course. Take any lesson, in any order.
home-puzzles = Puzzles
home-puzzles-about = Mate puzzles (tsume) by length, by theme, from games, and your own. Every move that mates is accepted.
home-quiz = Quiz
home-quiz-about = Quick questions on the rules, such as where a piece may be dropped.
home-calendar = Calendar
home-calendar-about = The days you have solved, and the daily puzzles you missed.
home-resume = Go on with your game
home-resume-about = The latest game that you left unfinished.
home-computer = Play the computer
home-computer-about = An even game with no clock. Two wins in a row raise the level, and three losses lower it.
home-friend = Play a friend
home-friend-about = Two players at one keyboard.
    .browser = Two players at one board.
home-games = Your games
home-games-about = Your results against each level, and your latest games to look into.
home-stats = Progress
home-stats-about = Your rating, your activity, and the weak spots to practise.
home-reference = Reference
home-reference-about = Every piece with both its faces, and all the rules on one page.
home-settings = Settings
home-settings-about = Letters or kanji, notation, coordinates and colours.
home-faces = Pieces
home-faces-about = What is written on them. Pictures of their moves need a window of 110 by 35.
    .browser = What is written on them: letters, kanji, both, or a picture of their moves.
home-language = Language
home-language-about = Translations are machine-made, and have not been reviewed by native speakers.
home-language-not-fetched = That language could not be loaded. Try again when you are online.
home-notation = Notation
home-notation-about = How moves are shown. You can always type either kind.
home-coordinates = Squares
home-coordinates-about = Standard is what shogi books use. Chess runs a1 to i9 from Black's left.
home-flip = Flip
home-flip-about = See every board from the other side.
home-colours = Colours
home-colours-about = Choose 256 if the board's colours look wrong.
home-ascii = ASCII only
home-ascii-about = Turn this on if the board is ragged or kanji are missing.
home-level = Daily
home-level-about = The daily puzzle is a mate in 1, in 3, or longer; or a brinkmate, a defence and a mate-or-not in turn.

home-title = komadai · a shogi trainer
home-title-with-profile = komadai · { $profile }

settings-last-move = Last move: { $played }
settings-value = { $value ->
    [on] on
   *[off] off
    [letters] letters
    [both] both
    [kanji] kanji
    [moves] moves
    [western] Western
    [japanese] Japanese
    [standard] standard
    [chess] chess
    [auto] auto
    [full] full
    [indexed] 256
    [none] none
    [light] light
    [dark] dark
    [beginner] beginner
    [intermediate] intermediate
    [advanced] advanced
    [endgame] endgame
}
