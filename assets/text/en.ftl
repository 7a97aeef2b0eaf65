# Every text that the window shows. The syntax is Fluent's: https://projectfluent.org
#
# $cause, $failure and $standing hold words from the system, the engine, an outside program or a
# server. $shape is "line" or "ell", and $length is the number of stones in its line.

## Common

back = Back
cancel = Cancel
choose = Choose
close = Close
done = Done
leave = Leave
menu = Menu
move = Move
next = Next
previous = Previous
on = On
off = Off
quit = Quit
paste = Paste
list = { $first } · { $second }
comma-list = { $first }, { $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = Page { $page } of { $pages }
previous-page = Previous page
next-page = Next page

## Keys and pads

key-enter = Enter
key-escape = Esc
key-space = Space
d-pad = D-pad
shift = Shift
erase = Erase
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-choose = Choose
action-back = Back
action-pause = Pause
action-anticlockwise = Anticlockwise
action-clockwise = Clockwise
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-analysis = Analysis
action-threats = Threats
action-swap = Swap
action-mute = Mute
action-full_screen = Full screen
action-copy = Copy
action-paste = Paste
press-new-button = Press the new one
button-needed = The menus need that button
reset-all = Reset all
reset-bindings-title = Reset every button?
reset-bindings-consequence = The keys and the pad's buttons go back to the usual ones.

## Title and set-up

motto = Line them up. Then turn the board.
continue-game = Continue { $game }
past-games = Past games
settings = Settings
start = Start
how-to-play = How to play
how-to-play-game = How to play { $game }
swap-rule-explained = With the swap rule on, the second player may take over the first move instead of answering it.
own-pad = Own pad
pad-number = Pad { $number }
press-to-take-side = Press { $button } here to take this side
person = Person
computer = Computer
crosses = Crosses
rings = Rings
level = Level { $level }
level-with-name = Level { $level } · { $level ->
        [1] Novice
        [2] Easy
        [3] Casual
        [4] Steady
        [5] Sharp
        [6] Strong
        [7] Expert
       *[8] Master
    }

## Settings

tab-play = Play
tab-picture = Picture
tab-sound = Sound
tab-keys = Keys
tab-pad = Pad
next-tab = Next tab
setting-first_name = First player's name
setting-second_name = Second player's name
setting-who_starts = Who starts
setting-clock = Clock
setting-swap_rule = Swap rule
setting-confirm_moves = Confirm each move
setting-auto_next_game = Next game starts by itself
setting-theme = Theme
setting-high_contrast = High contrast
setting-text_size = Text size
setting-full_screen = Full screen
setting-animation_speed = Animation speed
setting-reduced_motion = Reduced motion
setting-volume = Volume
setting-mute = Mute
setting-online_name = Your name
setting-server = Address or link
setting-online_game = Game
setting-online_clock = Clock
starter-alternate = Take turns
starter-loser = Loser
theme-dark = Dark
theme-light = Light
time-control = { $minutes } min + { $seconds } s
sound-off = Sound off
sound-on = Sound on

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = line { $line }: { $cause }. The file is left as it is
file-newer = version { $version } needs a newer inarow. The file is left as it is
file-bad-version = version must be { $version }. The file is left as it is
file-not-a-list = { $key } must be a list, and is left as it is
file-unreadable = { $cause }. The file is left as it is
more-unreadable = More saved games cannot be read: { $count }
games-not-saved = Games are not being saved in { $folder }: { $cause }
not-a-setting = { $key } is not a setting
not-an-action = { $key } is not an action
not-a-button = { $key }: `{ $value }` is not a key or button
write-one-of = write one of { $choices }
write-number = write a whole number from { $least } to { $most }
write-name = write 1 to { $most } characters
write-clock = write off, or MINUTES+SECONDS as in 5+3
write-player = write human, or level:1 to level:8
gpu-restarted = The graphics device was lost, so inarow has started again. Your game is saved.
gpu-lost = The graphics device was lost. Your game is saved.

## The clipboard

copy-position = Copy position
copy-record = Copy record
copied-position = Copied the position
copied-record = Copied the record
copy-failed = Nothing was copied: { $cause }
paste-a-record = Paste a record
paste-empty = Nothing was pasted: the clipboard holds no text
paste-too-large = Nothing was pasted: the text is larger than the limit of 1 MiB
paste-no-game = Nothing was pasted: the text holds no game
paste-no-record = Nothing was pasted: this is not a record. To paste a position, choose its game first
paste-unreadable = Nothing was pasted: { $cause }

## Past games

tab-games = Games
tab-results = Results
no-saved-games = Every game that you play is kept here.
choose-a-game = Choose a game
continue = Continue
unfinished = Unfinished
drawn = Draw
won-by = { $winner } won
results-key = Your wins – draws – losses against the computer
stand-in = Level 8 stands in for { $program }

## Making a move

place = Place
quadrant = Quadrant
turn = Turn
turn-a-quadrant = Turn a quadrant
click-arrow-or-drag = Click an arrow, or drag
tap-arrow-or-drag = Tap an arrow, or drag
confirm-move = Choose it again to confirm
either-shape-wins = Either shape wins
turn-of = { $name }'s turn
take-back = Take back
swap-sides = Swap sides
may-swap = Or swap sides, and make that first move yours
has-swapped = { $name } swapped sides
thinking = { $name } is thinking
undo = Undo
redo = Redo
wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
draws = { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }

## Results

result-win = { $winner } wins
result-draw = A draw
cause-shape = { $shape ->
        [ell] Completed an L
       *[line] Completed a line
    }
cause-shape-by-turn = { $shape ->
        [ell] The turn completed an L
       *[line] The turn completed a line
    }
cause-your-turn = { $shape ->
        [ell] Your turn made { $winner }'s L
       *[line] Your turn made { $winner }'s line
    }
cause-their-turn = { $shape ->
        [ell] { $loser }'s turn made { $winner }'s L
       *[line] { $loser }'s turn made { $winner }'s line
    }
cause-both-shapes = { $shape ->
        [ell] Both made an L at once
       *[line] Both made a line at once
    }
cause-full-board = { $shape ->
        [ell] The board is full, with no L
       *[line] The board is full, with no line
    }
cause-resignation = { $loser } resigned
cause-time = { $loser } ran out of time
cause-forfeit = { $loser } forfeited
cause-agreement = By agreement
program-failed = { $program } { $failure }
play-again = Play again
review = Review

## The pause menu

pause = Pause
paused = Paused
resume = Resume
restart = Restart
game-over = Game over
back-to-board = Back to the board
next-game = Next game
main-menu = Main menu
show-analysis = Show analysis
hide-analysis = Hide analysis
show-threats = Show threats
hide-threats = Hide threats
pad-unplugged = A pad was unplugged
pad-unplugged-advice = Press { $button } on any pad to play on for { $name }.
take-this-side = Take this side
play-without-pad = Play on without a pad

## Hints and overlays

hint = Hint
hint-searching = Looking for the best move
hint-given = Hint: { $reason }
try-marked-move = Try the move marked in green
analysis = Analysis
# A panel breaks the line, and a headline shows a space there.
analysis-legend =
    ▲ wins in   ▼ loses in   ■ draws{ "  " }
    +2 an estimate
threats-legend = ! marks a move that would win for that side
why-wins-now = wins now
why-wins-in = wins in { $moves }
why-wins-within = wins within { $moves }
why-blocks = blocks { goal-shape }
why-unstoppable = nothing can stop { goal-shape }
why-threatens = threatens { goal-shape }
why-loses-in = holds out longest, but loses in { $moves }
why-all-lose = plays on, though every move loses to best play
why-keeps-draw = keeps the draw
why-looks-best = looks strongest
goal-shape = { $shape ->
        [ell] an L
       *[line] { $length ->
            [3] three in a row
            [4] four in a row
            [5] five in a row
           *[other] { $length } in a row
        }
    }

## Reviews

review-move = { $name } plays { $played }
review-unfinished = The game is unfinished
review-decided-at = Move { $number } threw the game away.
review-undecided = No single move threw the game away.
review-judging = Judging the moves: { $judged } of { $count }
move-number = Move { $number }
verdict-best = The best move: { $reason }
verdict-good = A good move
verdict-unproved = Nothing is proved against this move
verdict-mistake = A mistake.
verdict-blunder = A blunder.
verdict-decisive = This threw the game away.
verdict-with-better = { $verdict } Better is { $better }: { $reason }
key-move = Key move
try-from-here = Try from here

## Lessons and puzzles

lesson = Lesson
lesson-done = Lesson ✓
lesson-progress = Lesson, { $number } of { $count }
lesson-complete = Lesson complete
well-done = Well done
not-quite = Not quite
try-again = Try again
show-me = Show me
play-a-game = Play a game
puzzles = Puzzles
puzzles-of-game = { $game } puzzles
puzzles-solved = { $solved } of { $count } solved
puzzle-number = Puzzle { $number }
puzzle-length = in { $moves }
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert
win-in = Win in { $moves }
solved = Solved
puzzle-solved = ✓ Solved.
puzzle-wrong = ✗ That move does not win in time.
puzzle-right-so-far = { $moves ->
        [one] Right so far. { $moves } move to go.
       *[other] Right so far. { $moves } moves to go.
    }
puzzle-as-crosses = You play the crosses. The rings will defend as well as they can.
puzzle-as-rings = You play the rings. The crosses will defend as well as they can.
next-puzzle = Next puzzle

## Going online

online = Online
play-online = Play online
host = Host a game
host-explained = Play a friend on the same network. Other computers there can connect while you host.
host-failed = The game cannot be hosted: { $cause }
host-unavailable = This build has no server, so it can join games and not host them.
join = Join
join-explained = Type the address from a friend or an organiser, or paste your personal link.
name-blank = A name cannot be blank.
link-malformed = Write the server's address, as in http://192.168.1.20:{ $port }
link-scheme = The address must begin with http:// or https://
link-of-organiser = That is the organiser's link: open it in a browser, and give it to nobody.

## The lobby

lobby = Lobby
connecting = Connecting
trying-to-connect = Trying to connect
hosting-advice = Your friend chooses Online, then Join, and types this address
signed-in = You are { $name } at { $address }
tab-watch = Watch
tab-competition = Competition
name-of-program = { $name } (program)
with-swap = swap
accept-challenge = Play { $name }: { $rules }
decline = Decline
challenge = Challenge
challenged = Challenged. Waiting…
playing = Playing
nobody-here = Nobody else is here yet.
no-live-games = No game is being played.
quick-match = Quick match
quick-match-waiting = Waiting for an opponent. Choose again to stop
get-game-code = Get a game code
your-game-code = Your game code: { $code }
enter-code = Enter a code
code-title = Game or competition code
disconnect = Disconnect
disconnect-title = Disconnect?
disconnect-consequence = Your competition goes on. You may forfeit a game that starts while you are away.
stop-hosting = Stop hosting
stop-hosting-title = Stop hosting?
stop-hosting-consequence = Everyone here is disconnected, and their games end.
round-of = Round { $round } of { $rounds }
announcement = The organiser: { $text }
read-announcement = Read the announcement
withdraw = Withdraw
withdraw-title = Withdraw?
withdraw-consequence = You leave the competition, and forfeit any pairing in progress.

## An online game

called-off = Called off
waiting-to-start = Waiting to start
to-move = { $name } to move
cause-and-standing = { $cause }. { $standing }
connection-lost = The connection is lost. Coming back by itself…
you = You
program = Program
away = Away
you-offer-rematch = You have offered a rematch
offers-rematch = { $name } offers a rematch
you-offer-draw = You have offered a draw
offers-draw = { $name } offers a draw
rematch = Rematch
no-rematch = No rematch
game-goes-on = The game goes on
no-connection = No connection
offer-draw = Offer a draw
withdraw-offer = Withdraw the offer
accept-draw = Accept the draw
accept-draw-title = Accept the draw?
accept-draw-consequence = The game ends now, with no winner.
ask-takeback = Ask to take back
withdraw-takeback = Keep my move
you-ask-takeback = You have asked to take a move back
asks-takeback = { $name } asks to take a move back
allow-takeback = Allow the takeback
allow-takeback-title = Allow the takeback?
allow-takeback-consequence = The game goes back to before their last move.
call-off = Call off
call-off-title = Call the game off?
call-off-consequence = It ends with no result. You can do this until both have moved, or if a game with no clock has stalled.
resign = Resign
resign-title = Resign?
resign-consequence = The game ends now, and you lose it.
abandon-title = Leave this game?
abandon-consequence = The server cannot be reached. If it comes back while you are away, you may lose on time.

## Tic-tac-toe

game-tic-tac-toe = Tic-tac-toe
tic-tac-toe-tagline = Three in a line, on nine squares
choose-a-square = Choose a square
tic-tac-toe-rule-1 = Take turns to mark an empty square.
tic-tac-toe-rule-2 = Three of your marks in a line win: across, down or diagonally.
tic-tac-toe-rule-3 = A full board with no line is a draw.
example-across = Across
example-down = Down
example-diagonally = Diagonally
lesson-tic-tac-toe-1-title = Three in a line
lesson-tic-tac-toe-1-task = You play the crosses. Mark the square that gives you three in a line.
lesson-tic-tac-toe-1-praise = That is a win. Columns and diagonals count too.
lesson-tic-tac-toe-2-title = Block
lesson-tic-tac-toe-2-task = The rings have two in a line. Take the square that they need.
lesson-tic-tac-toe-2-praise = Blocked. Look for this before every move.
lesson-tic-tac-toe-3-title = Two threats at once
lesson-tic-tac-toe-3-task = Find a square that gives you two ways to finish a line.
lesson-tic-tac-toe-3-praise = They can block only one, so you will win.

## Three in a Row

game-three-in-a-row = Three in a Row
three-in-a-row-tagline = Three in a line, on a big board
place-a-counter = Place a counter
three-in-a-row-rule-1 = Take turns to put a counter on any empty cell. Nothing falls.
three-in-a-row-rule-2 = Three of your counters in a line win: across, down or diagonally.
lesson-three-in-a-row-1-title = Three in a line
lesson-three-in-a-row-1-task = You play the crosses. Put a counter where it makes three in a line.
lesson-three-in-a-row-1-praise = That is a win. Any direction counts.
lesson-three-in-a-row-2-title = Block
lesson-three-in-a-row-2-task = The rings have two along the top edge. Take the cell that they need.
lesson-three-in-a-row-2-praise = Blocked. Lines along an edge count too.
lesson-three-in-a-row-3-title = Open at both ends
lesson-three-in-a-row-3-task = Make two in a line with room at both ends.
lesson-three-in-a-row-3-praise = They can block only one end, so you will win.

## Connect Four

game-connect-four = Connect Four
connect-four-tagline = Drop discs, and line up four
drop-a-disc = Drop a disc
connect-four-rule-1 = Take turns to drop a disc into a column. It falls to the lowest empty place.
connect-four-rule-2 = Four of your discs in a line win: across, down or diagonally.
connect-four-rule-3 = A full rack with no line is a draw.
lesson-connect-four-1-title = Drop a disc
lesson-connect-four-1-task = You play the crosses. Drop a disc into any column.
lesson-connect-four-1-praise = It falls to the lowest empty place.
lesson-connect-four-2-title = Four in a line
lesson-connect-four-2-task = Drop the disc that makes four in a line.
lesson-connect-four-2-praise = That is a win.
lesson-connect-four-3-title = Block
lesson-connect-four-3-task = The rings have three in a line. Stop them.
lesson-connect-four-3-praise = Blocked. Look for this before every move.
lesson-connect-four-4-title = Diagonals
lesson-connect-four-4-task = Diagonals are easy to miss. Find the one that wins.
lesson-connect-four-4-praise = Well spotted.
lesson-connect-four-5-title = Two threats at once
lesson-connect-four-5-task = Make three in a line with room at both ends.
lesson-connect-four-5-praise = They can block only one end, so you will win.

## Pentago

game-pentago = Pentago
pentago-tagline = Five in a line, on a board that turns
place-a-marble = Place a marble
pentago-rule-1 = Place a marble in any empty hollow. Then turn any one quadrant a quarter turn, either way.
pentago-rule-2 = Five of your marbles in a line win: across, down or diagonally.
pentago-rule-3 = A marble that completes your line wins at once, with no turn.
pentago-rule-4 = A turn that makes only your opponent's line loses. If it makes a line for both, or the board is full with none, the game is a draw.
lesson-pentago-1-title = Place, then turn
lesson-pentago-1-task = You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.
lesson-pentago-1-praise = That is a whole move. The turn is never optional.
lesson-pentago-2-title = Five in a line
lesson-pentago-2-task = Place the marble that makes five in a line.
lesson-pentago-2-praise = A marble that completes a line wins at once, with no turn.
lesson-pentago-3-title = Win by turning
lesson-pentago-3-task = Fill the gap beside your two marbles on the left. Then turn the top right quadrant to finish the line.
lesson-pentago-3-praise = Most games are won this way.
lesson-pentago-4-title = Mind your turn
lesson-pentago-4-task = A turn moves both sides' marbles. Place anywhere, turn the top right quadrant clockwise, and watch.
lesson-pentago-4-praise = Your own turn made their line, so they win. Look before you turn.

## Pentagole

game-pentagole = Pentagole
pentagole-tagline = Make an L, on a board that turns
pentagole-rule-2 = An L wins: four marbles in a line, and a fifth beside either end, at a right angle. The line may be diagonal. Five in a straight line do not win.
pentagole-rule-3 = A marble that completes your L wins at once, with no turn.
pentagole-rule-4 = A turn that makes only your opponent's L loses. If it makes an L for both, or the board is full with none, the game is a draw.
example-upright-l = Upright L
example-diagonal-l = Diagonal L
example-five-no-win = Five: no win
lesson-pentagole-1-title = Place, then turn
lesson-pentagole-1-task = You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.
lesson-pentagole-1-praise = That is a whole move. The turn is never optional.
lesson-pentagole-2-title = The upright L
lesson-pentagole-2-task = An L is four in a line, and a fifth at a right angle beside either end. A straight five does not win. Finish your L.
lesson-pentagole-2-praise = A marble that completes an L wins at once, with no turn.
lesson-pentagole-3-title = The diagonal L
lesson-pentagole-3-task = The line may be diagonal. Its foot then lies on the other diagonal, touching an end marble by a corner. Finish this L.
lesson-pentagole-3-praise = That is the L that people miss.
lesson-pentagole-4-title = Win by turning
lesson-pentagole-4-task = Place a foot above or below your leftmost marble. Then turn the top right quadrant to join up the line.
lesson-pentagole-4-praise = Most games are won this way.
lesson-pentagole-5-title = Mind your turn
lesson-pentagole-5-task = A turn moves both sides' marbles. Place anywhere, turn the top right quadrant clockwise, and watch.
lesson-pentagole-5-praise = Your own turn made their L, so they win. Look before you turn.
pentagole-straight-five = Five in a straight line don't win here: it takes an L
