# Every text that the window shows. The syntax is Fluent's: https://projectfluent.org
#
# $cause, $failure and $standing hold words from the system, the engine, an outside program or a
# server. $shape is "line", "ell" or "other", and $length is the number of stones in its line.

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
action-read_row = Say the row
action-read_board = Say the board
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
swap-gives-way = These games begin from an opening, which takes the place of the swap rule.
play = Play
play-caption = With a friend, or against the computer
first-start = New here? Learn { $game } in two minutes
back-to-play = Play { $game } again
back-to-career = Continue your { $game } career
back-to-puzzles = Continue with puzzles
back-to-lessons = Continue the { $game } lessons
friend = Friend
name = Name
has-pad = { $name }: pad { $number }
take-pad = { $name }: press { $button } on a pad
one-game = One game
match-of = Match of { $games } games
start-from = Start from
empty-board = The empty board
fair-openings = Fair openings
starter-wins = { $moves ->
        [0] The starter can force a win from the empty board.
       *[other] The starter can force a win in { $moves } from the empty board.
    } { $advice }
openings-explained = Each opening is played twice, once from each side.
openings-advised = Fair openings even that out.
pairs-advised = In a match, you take turns to start.
openings-offered = If the starter has the edge, fair openings even that out.
seeking-openings = Looking for fair openings: { $count } so far
no-openings-found = No fair opening was found, so games start from the empty board.
starts-when-ready = Waiting for openings…
options = Options
options-for-friends = Clock, hints, undo, swap, handicap
options-against-computer = Clock, hints, undo, swap
no-hints = no hints
no-undo = no undo
handicap-time = Time for { $name }
handicap-hints = Hints for { $name }
handicap-start = Head start for { $name }
handicap-explained = For unequal friends: more time, hints, or a head start for one of you.
handicap-time-explained = { $name } starts with { $more } on the clock, and { $other } with { $less }.
handicap-hints-explained = Only { $name } may use hints, the analysis and the threats.
handicap-start-explained = Every game starts from a position that favours { $name }.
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
setting-language = Language
system-language = As the system
setting-match_length = Length
setting-allow_hints = Hints and overlays
setting-allow_undo = Undo
setting-handicap = Handicap
setting-show_analysis = Show the analysis
setting-show_threats = Show threats
setting-music_volume = Music
setting-who_starts = Who starts
setting-clock = Clock
setting-swap_rule = Swap rule
setting-confirm_moves = Confirm each move
setting-auto_next_game = Next game starts by itself
setting-learn_designs = Computer learns your games
setting-theme = Theme
setting-high_contrast = High contrast
setting-text_size = Text size
setting-full_screen = Full screen
setting-animation_speed = Animation speed
setting-reduced_motion = Reduced motion
setting-volume = Sounds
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
file-unreadable = { $cause }. The file is left as it is
more-unreadable = More saved games cannot be read: { $count }
games-not-saved = Games are not being saved in { $folder }: { $cause }
progress-not-saved = Progress is not being saved. { $problem }
unsaved = Not saved yet. Still trying
saved-now = Everything is saved now
unsaved-title = Quit without saving?
unsaved-consequence = Some of your play could not be saved, and is lost if you quit. Make room on the disk, and it is saved by itself.
progress-recovered = The file of everyone's progress was damaged or missing. It has been restored from its backup.
progress-damaged = The file of everyone's progress was damaged, and so was its backup. What could be read is restored. The damaged file is kept as { $file }
progress-mended = { $file } was damaged at line { $line }, and has been read all the same.
not-a-setting = { $key } is not a setting
not-an-action = { $key } is not an action
not-a-button = { $key }: `{ $value }` is not a key or button
write-one-of = write one of { $choices }
write-number = write a whole number from { $least } to { $most }
write-name = write 1 to { $most } characters
write-clock = write off, or MINUTES+SECONDS as in 5+3
write-levels = write each game and its level, as in pentago:5, connect-four:2
not-deleted = The game was not deleted: { $cause }
write-player = write human, or level:1 to level:8
gpu-restarted = The graphics device was lost, so inarow has started again. Your game is saved.
gpu-lost = The graphics device was lost. Your game is saved.
gpu-missing = No graphics card was found, so animations may be slow.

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
won-with-help = { $winner } won, with help
lost-with-help = { $loser } lost, with help
drawn-with-help = Draw, with help
results-key = Your wins – draws – losses against the computer{ $helped ->
        [0] { "" }
       *[other] . Left out for help: { $helped }
    }
no-results = Finish a game against a rival or the computer, and your results are kept here.
no-such-games = No saved game is of that sort.
filter = Showing: { $choice }
every-game = every game
every-kind = every kind
kind-friend = With a friend
kind-computer = Computer
kind-match = Match
kind-career = Career
kind-online = Online
kind-trial = Trial
move-count = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
delete = Delete
delete-game-title = Delete this game?
delete-game-consequence = Its record is gone for good. Medals and ratings stay.
stand-in = Level 8 stands in for { $program }

## Making a move

place = Place
quadrant = Quadrant
turn = Turn
turn-a-quadrant = Turn a quadrant
tile = Tile
turn-a-tile = Turn a tile
first-of-two = { $instruction } · 1 of 2
second-of-two = { $instruction } · 2 of 2
first-digit = Type the second digit, or confirm column { $column }
click-arrow-or-drag = Click an arrow, or drag
tap-arrow-or-drag = Tap an arrow, or drag
confirm-move = Choose it again to confirm
shapes-to-make = Make this
shapes-to-avoid = Avoid this
either-shape-wins = Either shape wins
any-shape-wins = Any of these wins
any-shape-loses = Any of these loses
turn-of = { $name }'s turn
take-back = Take back
swap-sides = Swap sides
may-swap = Or swap sides, and make that first move yours
has-swapped = { $name } swapped sides
look-back = Look back
look-forward = Forward
looking-back = Looking back
move-of = After move { $number } of { $count }. Nothing is undone.
back-to-game = Back to the game
thinking = { $name } is thinking
undo = Undo
redo = Redo
undo-edit = Undo
redo-edit = Redo
wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
draws = { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }

## For a screen reader

spoken-column = column { $column }, row { $row }
spoken-cross = cross
spoken-ring = ring
spoken-empty = empty
spoken-neutral = neutral stone
spoken-stone-at = { $stone } on { $place }
spoken-empty-board = The board is empty.
spoken-quadrant-nw = top left quadrant
spoken-quadrant-ne = top right quadrant
spoken-quadrant-sw = bottom left quadrant
spoken-quadrant-se = bottom right quadrant
spoken-tile-nw = top left tile
spoken-tile-n = top tile
spoken-tile-ne = top right tile
spoken-tile-w = left tile
spoken-tile-c = middle tile
spoken-tile-e = right tile
spoken-tile-sw = bottom left tile
spoken-tile-s = bottom tile
spoken-tile-se = bottom right tile
spoken-move = { $side }: { $played }.
spoken-row = Row { $row }: { $cells }.

## Results

result-win = { $winner } wins
result-draw = A draw
cause-shape = { $shape ->
        [ell] Completed an L
        [other] Completed a shape
       *[line] Completed a line
    }
cause-shape-by-turn = { $shape ->
        [ell] The turn completed an L
        [other] The turn completed a shape
       *[line] The turn completed a line
    }
cause-your-turn = { $shape ->
        [ell] Your turn made { $winner }'s L
        [other] Your turn made { $winner }'s shape
       *[line] Your turn made { $winner }'s line
    }
cause-their-turn = { $shape ->
        [ell] { $loser }'s turn made { $winner }'s L
        [other] { $loser }'s turn made { $winner }'s shape
       *[line] { $loser }'s turn made { $winner }'s line
    }
cause-both-shapes = { $shape ->
        [ell] Both made an L at once
        [other] Both made a shape at once
       *[line] Both made a line at once
    }
cause-full-board = { $shape ->
        [ell] The board is full, with no L
        [other] The board is full, with no shape
       *[line] The board is full, with no line
    }
cause-made-shape = { $loser } made { goal-shape }
cause-turned-into-shape = { $winner }'s turn gave { $loser } { goal-shape }
cause-resignation = { $loser } resigned
cause-time = { $loser } ran out of time
cause-time-no-win = { $late } ran out of time, but { $other } could no longer win
cause-forfeit = { $loser } forfeited
cause-agreement = By agreement
program-failed = { $program } { $failure }
play-again = Play again
review = Review

## Matches

game-of = Game { $number } of { $games }
tie-break-game = Tie-break, game { $number } of 2
tie-break-follows = The match is level, so one more pair decides it
points = { $points } { $half_points ->
        [1] point
        [2] point
       *[other] points
    }
all-time = All-time wins: { $count }
match-won = { $winner } wins the match, { $most }–{ $least }
won-by-speed = The points are level, and the quicker wins decide
scorecard = The scorecard
game-number = Game { $number }
total = Total
match-shared = The match is shared
new-match = New match
who-resigns = Who resigns?
who-resigns-consequence = The game ends now, and the other player wins it.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = Agree a draw
agree-draw-title = Agree a draw?
both-agree = We both agree
undo-result-title = Take back the result?
undo-result-consequence = The game goes on from before its end, so you must both agree.
trial-explained = A trial: this game does not count
play-both-sides = Play both sides
play-computer = Play the computer

## Players

players = Players
playing-as = Playing as
players-explained = Each player has their own careers, ratings and medals.
new-player = New player
rename = Rename
name-taken = There is already a player called { $name }
who-is-this-title = A new player, or a new name?
who-is-this-consequence = { $old } has already played. Rename them to keep that progress as { $name }, or start afresh as a new player.
now-playing-as = You are now playing as { $name }
player-deleted = The player { $name } has been deleted
delete-player-title = Delete { $name }?
delete-player-consequence = Their careers, ratings and head-to-head record are gone for good, with { $medals ->
        [one] their one medal
       *[other] their { $medals } medals
    }. Past games stay.
head-to-head = Head to head
tally-key = won – drawn – lost
no-head-to-head = Play a friend, and the score is kept here.

## The collection

collection = Collection
collection-explained = Rivals unlock places, and medals unlock pieces. { $name } has { $count ->
        [one] one medal
       *[other] { $count } medals
    }.
tab-boards = Places
tab-pieces = Pieces
in-use = ✓ In use
unlocked = Unlocked
medals = { $count ->
        [one] { $count } medal
       *[other] { $count } medals
    }
medals-to-go = { $count ->
        [one] One more medal unlocks this
       *[other] { $count } more medals unlock this
    }
beat-rival = Beat { $rival }
rival-unlocks = Get past { $rival } in any career to unlock this
new-place = A new place
new-pieces = New pieces
in-your-collection = Choose it in the Collection, for any game.
use-it-now = Use it now
your-medals = Medals
medals-of = { $name }'s medals: { $count }
so-many-of = { $done } of { $count }
nearest = Within reach
next-rival-in = Beat { $rival } at { $game }
next-rival-for = Beat { $rival } at { $game }, and unlock { $place }
feat-solved = Solved: { $count }
feat-streak = Best streak: { $count }
feat-rush = Best rush: { $count }
feat-days = Days running: { $count }
feat-goal-solved = Solve { $count } puzzles first try, unaided
feat-goal-streak = Solve { $count } in one streak
feat-goal-rush = Solve { $count } in one rush
feat-goal-days = Solve the day's puzzle { $count } days running
board-own = Each its own
board-birch = Birch cabin
board-terracotta = Tiled courtyard
board-moss = Moss garden
board-driftwood = Driftwood beach
board-lagoon = Coral lagoon
board-rosewood = Rosewood library
board-sapphire = Observatory
board-ebony = Ebony salon
pieces-classic = Classic
pieces-pebbles = Pebbles
pieces-swirls = Swirls
pieces-gems = Gems
pieces-coins = Coins

## The career

career = Career
career-caption = Climb a ladder of rivals
career-of = { $name }'s careers
career-in = { $game } career
rivals = Rivals
rivals-passed = { $passed } of { $count } rivals
rated = Rated { $rating }
provisional = { $rating }?
your-rating = Your rating
no-rating-yet = Your graph begins with your first result.
rating-change = Rating { $rating } ({ $change })
not-rated = With help: no medal, and not rated
rival-locked = Get past the rival before to meet this one.
adapts = Adapts to you
quoted = “{ $text }”
goal-beat = Two games, one from each side. Score 1½ points to go on.
goal-hold = Two games, one from each side. It is enough to hold it: score { $half_points ->
        [1] half a point
       *[2] one point
    }.
goal-echo = One rated game at a time, for as long as you like.
goal-missed = Not enough points this time
for-a-win = Bronze: win a game unaided
for-the-pair = Silver: win the pair unaided
for-both-wins = Gold: win both games unaided
for-no-loss = Bronze: one unaided game not lost
for-holding = Silver and gold: hold it unaided
medal-won = { $medals ->
        [1] Bronze medal
        [2] Silver medal
       *[3] Gold medal
    }
rival-beaten = You have beaten { $rival }
rival-held = You have held { $rival }
next-rival = Next rival
meet = Meet { $rival }
openings-begin = Moving first now matters, so both games start from the same even position. You play each side once.
goal-met = You are past { $rival }
first-blood = A first medal against { $rival }
ladder-finished = The top of the ladder
another-ladder = Another ladder
ladder-finished-explained = You have got past every rival in { $game }, and won { $won } of its { $count } medals.
play-the-pair = Two games
take-challenge = Challenge
challenge-of = { $rival }'s challenge
challenge-is = Play two games again for a better medal, or take the challenge. { $goal }
challenge-after-gold = You have the gold. Play two games again, or take the challenge. { $goal }
challenge-medal = Challenge medal
challenge-met = Challenge met
challenge-missed = Not this time. A challenge is not rated.
for-the-challenge = Afterwards: meet its challenge
challenge-twist = Win under other rules: { $game }.
challenge-behind = Your rival has a head start. Win all the same.
challenge-ahead = You have a head start. Turn it into a win.
challenge-clock = Win before your clock runs out.
challenge-win = This position is a proved win for you. Find it.
challenge-hold = One slip loses this position. Hold it to a draw.
twist-corners = Corners
twist-last-three = Three loses
twist-four = Four in a row
twist-boxes = Boxes
twist-slants = Slants
twist-small-turns = Small turns
twist-turning-slants = Turning slants
twist-crosses = Crosses
twist-upright-ell = Upright L
twist-slanted-ell = Slanted L
rules-of-twist-corners = Three that form a corner win. A line does not.
rules-of-twist-last-three = Whoever makes three in a row loses.
rules-of-twist-four = Three are not enough. You need four.
rules-of-twist-boxes = A square of four wins, upright or on its point. A line does not.
rules-of-twist-slants = Only four on a diagonal win.
rules-of-twist-small-turns = Four in a row win, on a board of small tiles.
rules-of-twist-turning-slants = Four are enough, but only on a diagonal.
rules-of-twist-crosses = Five in a plus or a cross win. A line does not.
rules-of-twist-upright-ell = A diagonal L does not count.
rules-of-twist-slanted-ell = Only a diagonal L counts.
rules-of-twist-four-9x6 = The rack has nine columns.
rules-of-twist-heptagole = The board is larger, and the L takes seven.
rules-of-twist-gomoku-exact = Exactly five win. Six in a row do not.
rules-of-twist-connect-six = The board is larger, each turn has two stones, and you need six.
use-help = Use help
use-help-title = Use help in this game?
use-help-consequence = You can still get past this rival, but the game earns no medal, and only a loss is rated.
use-help-once-past = The game earns no medal, and only a loss is rated.
use-help-in-challenge = The challenge then earns no medal this time.
use-help-with-echo = Only a loss is then rated.
study-title = This still counts
study-spoils-career = { $name } has yet to finish this career game. Studying it is help, so it can then earn no medal and raise no rating.
study-spoils-puzzle = { $name } has yet to finish this puzzle. Studying it is help, so it can then earn no medal and raise no rating.
study-spoils-daily = { $name } has yet to solve this daily puzzle. Once studied, it can only be solved with help.
game-waits-title = A game is unfinished
game-waits-consequence = Finish your game against { $rival } first, or resign it, which counts as a loss.
went-on-elsewhere = This game went on in another window, and counts as played there
ended-elsewhere = This game has ended in another window, so here it is only a trial
no-longer-counts = That pair is over, so this game goes on as a trial
echo-explained = Plays at your own strength, and follows it up or down.
says-pip-greets = Peep! Do I put one here? Or here?
says-pip-worried-1 = Peep! That's a lot in a row!
says-pip-worried-2 = Is that the bad thing?
says-pip-thwarted-1 = Hey, I was using those!
says-pip-thwarted-2 = My pretty pattern!
says-pip-gloats-1 = I did a block! Did you see?
says-pip-gloats-2 = Oops. Was that your spot?
says-pip-won = I won? I won! Which bit did it?
says-pip-lost = Ooh, that was pretty. Do it again!
says-pip-drew = We ran out of holes!
says-pip-passed = You're the best player I ever met! And the first.
says-bramble-greets = Build what you like. I shall be in the way.
says-bramble-worried-1 = There is a gap in my hedge.
says-bramble-worried-2 = I may curl up for a while.
says-bramble-thwarted-1 = Getting in the way is my job.
says-bramble-thwarted-2 = Hands off my garden.
says-bramble-gloats-1 = Not through here.
says-bramble-gloats-2 = Prickly, isn't it?
says-bramble-won = You walked right into the prickles.
says-bramble-lost = Hmph. I can't block two at once.
says-bramble-drew = Nobody got anywhere. Lovely.
says-bramble-passed = Go on through, then. Mind the hedge.
says-rusty-greets = Keep up, if you can. I don't wait.
says-rusty-worried-1 = Who is chasing whom here?
says-rusty-worried-2 = I hear hounds.
says-rusty-thwarted-1 = Wait. Not that one.
says-rusty-thwarted-2 = That was my supper!
says-rusty-gloats-1 = You can't outrun a fox.
says-rusty-gloats-2 = Smelt that a mile off.
says-rusty-won = Too slow! You were always one behind.
says-rusty-lost = I was so busy chasing you…
says-rusty-drew = All that running, and no supper.
says-rusty-passed = Outfoxed! Tell nobody.
says-scuttle-greets = Straight lines? Never walked one.
says-scuttle-worried-1 = So straight! How rude.
says-scuttle-worried-2 = The tide is coming in.
says-scuttle-thwarted-1 = You trod on my sandcastle.
says-scuttle-thwarted-2 = Mind the claws!
says-scuttle-gloats-1 = Snip!
says-scuttle-gloats-2 = Sideways gets there first.
says-scuttle-won = You should have looked sideways.
says-scuttle-lost = Pinched at my own game!
says-scuttle-drew = The tide is out for us both.
says-scuttle-passed = Off you go. I shall be under this rock.
says-whirl-greets = Eight arms, and each has a plan.
says-whirl-worried-1 = I need a ninth arm.
says-whirl-worried-2 = Where did I put my ink?
says-whirl-thwarted-1 = Seven plans left.
says-whirl-thwarted-2 = Now I am dizzy.
says-whirl-gloats-1 = I had an arm free.
says-whirl-gloats-2 = Slippery, am I not?
says-whirl-won = Round and round, and there it was.
says-whirl-lost = Now I have tied myself in a knot.
says-whirl-drew = What a tangle we made.
says-whirl-passed = I would clap, but it takes a while.
says-hoot-greets = Take your time. I have all night.
says-hoot-worried-1 = Hm. I am wide awake now.
says-hoot-worried-2 = That was not in my books.
says-hoot-thwarted-1 = You have ruffled a feather.
says-hoot-thwarted-2 = I shall make a note of that.
says-hoot-gloats-1 = I see well in the dark.
says-hoot-gloats-2 = Chapter one, I believe.
says-hoot-won = One slip was all that I was waiting for.
says-hoot-lost = Well seen. I must have blinked.
says-hoot-drew = A wise result.
says-hoot-passed = I have nothing more to teach you.
says-cog-greets = Opponent detected. Counting your options.
says-cog-worried-1 = Warning: temperature rising.
says-cog-worried-2 = Threat found. Fans on.
says-cog-thwarted-1 = Plan deleted. Recounting.
says-cog-thwarted-2 = Foreign object in gears.
says-cog-gloats-1 = Request denied.
says-cog-gloats-2 = That took no time at all.
says-cog-won = Result as calculated.
says-cog-lost = Unexpected. Checking my gears.
says-cog-drew = Difference between us: zero.
says-cog-passed = Your entry is changed from "easy" to "hard".
says-oracle-greets = I have seen how this ends. Have you?
says-oracle-worried-1 = The stars stir.
says-oracle-worried-2 = So we come to this page.
says-oracle-thwarted-1 = One future fewer.
says-oracle-thwarted-2 = You looked. Few do.
says-oracle-gloats-1 = It was written.
says-oracle-gloats-2 = That door was always shut.
says-oracle-won = It was decided earlier than you think.
says-oracle-lost = You have seen it too, then.
says-oracle-drew = Neither of us erred. That is rare.
says-oracle-passed = There is nobody above me. Now there is someone beside me.
rival-echo = Echo
says-echo-greets = However well you play, so do I.
says-echo-worried-1 = I wish I had thought of that.
says-echo-worried-2 = Oh. Oh. Oh.
says-echo-thwarted-1 = I would have done the same.
says-echo-thwarted-2 = You know me too well.
says-echo-gloats-1 = I learnt that from you.
says-echo-gloats-2 = Great minds think alike.
says-echo-won = That was you, on a slightly better day.
says-echo-lost = You are getting better. Then so am I.
says-echo-drew = Just like looking in a mirror.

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
more-help = More help
hint-searching = Looking for the best move
hint-quadrant = The marble belongs in this quadrant
hint-tile = The marble belongs on this tile
hint-columns = It is one of these three columns
hint-row = Look along this row
hint-cell = The marble goes here. Now, which turn?
try-marked-move = Try the move marked in green
analysis-legend = ▲3 wins in three moves, ▼3 loses in three, ■ draws, and a bare number is only an estimate.
two-move-analysis-legend = ▲3 wins in three turns, ▼3 loses in three, ■ draws, and a bare number is only an estimate.
threats-legend = A cell marked ! would win for that side.
two-move-threats-legend = That side could win in one turn with the cells marked !
turning-threats-legend = A mark of ! wins by itself, and a lettered cell wins with the turn that has its letter.
both-legends = ▲ wins, ▼ loses and ■ draws. A flag with a piece on it would win for that side.
losing-cells-legend = A cell marked ! would lose for that side.
both-losing-legends = ▲ wins, ▼ loses and ■ draws. A flag with a piece on it would lose for that side.

## Reviews

review-judging = Judging the moves: { $judged } of { $count }
move-number = Move { $number }
verdict-pending = No verdict yet
show-why = Show why
stop = Stop
step-back = Back
practice-explained = Practice: this game does not count.
edit-board = Edit board
next-tool = Tool
other-side = Side
set-up-placing = Choose a cell to put a stone there, and again to take it away.
set-up-erasing = Choose a stone to take it away.
set-up-turning = Choose a tile to turn it clockwise.
set-up-ready = This position is ready to study.
set-up-irregular = Taking turns never gives these counts with this side to move, but you can study it.
set-up-floating = A stone in column { $column } has nothing under it.
set-up-full = The board is full, so nobody can move.
set-up-over = The game is already over: the marked stones end it.
set-up-both-won = Both sides have a finished shape, and the game ends at the first.
set-up-counts = Play in turns of two stones never gives these counts.
set-up-wrong-side = These counts allow only this: { $due }.
discard-set-up-title = Leave this position?
discard-set-up-consequence = What you have set up is not kept.
accuracy = Accuracy
review-deepening = Looking deeper into the moves
decided-by = The deciding move
found-by = Well found, { $name }
hard-move-found = A hard move, well found
off-the-game = This move was not played in the game.
key-moves = Key move
seconds = { $seconds } s
took-time = It took { $time }
study = Study
study-caption = Set up any position, and explore it
study-of = Study: { $game }
studies = Studies
new-study = New study
no-studies = A study is saved here from its first change.
delete-study-title = Delete this study?
delete-study-consequence = Its moves and notes are gone for good.
delete-moves-title = Delete from here?
delete-moves-consequence = From { $first } on: { $moves }, with any notes. Undo works until the study is closed.
keep-text-title = Keep what you wrote?
keep-text-consequence = Your changes are not saved yet.
keep-text = Keep
discard-text = Discard
study-advice = Move for either side. Each new move is a branch.
study-unchanged = Nothing was changed: { $cause }
turn-of-crosses = Crosses to move
turn-of-rings = Rings to move
turn-of-black = Black to move
turn-of-white = White to move
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = Black
stones-white = White
tab-summary = Summary
tab-moves = Moves
to-start = To the start
to-end = To the end
best-lines = Best lines
lines-searching = searching
lines-proved = proved
show = Show
hide = Hide
show-lines = Show the best lines
hide-lines = Hide the best lines
play-move = Play
note = Note
mark = Mark
mark-cells = Mark cells
marking-explained = Choose a cell again for another colour, or none.
move-sign = Sign: { $sign }
promote = Promote
fold = Fold
unfold = Unfold
delete-from-here = Delete from here
review-main-line = Review the main line
save-record = Save as a record file
save-gif = Save as a GIF
saved-as = Saved as { $path }
not-exported = It could not be saved: { $cause }
play-on = Play on
play-as-crosses = With the crosses
play-as-rings = With the rings
play-as-black = With black
play-as-white = With white
back-to-study = Back to the study

## Lessons and puzzles

lessons = Lessons { $done }/{ $count }
lessons-of-game = { $game } lessons
tab-rules = The rules
tab-strategy = Strategy
lesson-progress = Lesson { $number } of { $count }
lesson-complete = Lessons complete
show-answer = Show the answer
lesson-right-so-far = Right so far. Now see it through.
well-done = Well done
wrong-move = Here is what goes wrong
try-again = Try again
meet-a-rival = Meet a rival
on-to-strategy = On to strategy
puzzles = Puzzles
puzzles-of-game = { $game } puzzles
puzzle-number = Puzzle { $number }
daily-puzzle = Today's puzzle
daily-waiting = { $days ->
        [0] Today's puzzle is waiting
       *[other] Solve today's to keep your { $days }-day run
    }
daily-solved = { $days ->
        [one] ✓ Today's is solved
       *[other] ✓ Solved { $days } days running
    }
calendar = Calendar
weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-key = ★ solved on its day, ✓ solved later or with help, • that day you solved the puzzle of a different game
earlier-month = Month before
later-month = Month after
copy-result = Copy result
copied-result = Copied your result, ready to share
solved-first-try = Solved at the first try
days-running = { $days } days running
daily-run = Days running: { $days }
new-best = A new best
puzzle-rating = Puzzle rating
rated-puzzles = Rated puzzles
rated-explained = Each is chosen for your strength
streak = Streak
streak-explained = Ever harder, until your first miss
streak-over = The streak is over
streak-so-far = { $count } so far
rush = Rush
rush-explained = Three minutes. A miss costs 10 s
time-is-up = Time is up
run-score = { $count } solved
best = Best: { $score }
your-mistakes = Your mistakes
mistakes-explained = Your blunders with a short proof
from-your-game = From one of your games
due = { $count } due
no-mistakes-due = None is due. A blunder comes here from a computer game or a review, if its win or loss is a few moves away.
no-more-puzzles = You have done every puzzle of that kind.
your-misses = Your misses
so-many-of-misses = { $number } of { $count }
retry-misses = Try again ({ $count })
no-more-misses = That was the last miss
puzzle-waited = You left this puzzle unanswered, so it comes first
themes = Themes
themes-explained = See what you miss, and practise it
themes-advice = What you miss most comes first. Choose a theme to practise it.
not-tried = Not tried yet
missed-of = Missed { $missed } of { $tried }
all-puzzles = All puzzles
all-explained = Browse them by difficulty
puzzle-theme-fork = Fork
puzzle-theme-stacked = Stacked threats
puzzle-theme-chain = A run of threats
puzzle-theme-quiet-move = Quiet move
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-diagonal = { $shape ->
        [ell] Diagonal L
       *[line] Diagonal
    }
puzzle-theme-winning-turn = Winning with a turn
puzzle-theme-losing-turn = Avoiding a fatal turn
puzzle-ideas = { $count ->
        [0] Well found.
       *[other] The ideas in it: { $ideas }
    }
puzzle-theme-defence = Defence
puzzle-theme-block-and-win = Block and win
puzzle-theme-four-three = Four-three
puzzle-theme-double-three = Double three
puzzle-theme-double-four = Double four
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert
win-in = Win in { $moves }
solved = Solved
solved-with-help = Solved with help
find-defence = Find the defence
puzzle-right-so-far = { $moves ->
        [one] Right so far. { $moves } move to go.
       *[other] Right so far. { $moves } moves to go.
    }
you-play-crosses = You play the crosses.
you-play-rings = You play the rings.
you-play-black = You play black.
you-play-white = You play white.
about-a-win = { $side } They will defend as well as they can.
about-a-defence = { $side } A wrong move loses within { $moves }.
next-puzzle = Next puzzle

## The Workshop

workshop = Workshop
workshop-caption = Invent a game, and see if it is fair
workshop-advice = Start from any game, or paste a friend's code.
open-in-workshop = Open in the Workshop
paste-a-code = Paste a code
paste-design-elsewhere = That is a game's rules. Paste them on the title screen, or in the Workshop
my-game = My { $game }
tab-variations = Variations
tab-yours = Yours
no-designs = The games that you keep in the Workshop appear here.
tab-shapes = Shapes
tab-board = Board
tab-neutral = Neutral
tab-share = Share
tiles = Tiles
moves-per-turn = Moves a turn
part-of-board = Cells
exact-length = Exact length
longer-counts = Longer counts
only-lines-exact = Only an unbroken straight line can have an exact length
drawing = Drawing
shape-of = Shape { $number } of { $count }
shape-number = Shape { $number }
grid-cell = Row { $row }, column { $column }: { $stones ->
        [0] empty
       *[other] a stone
    }
most-stones = A shape has at most { $most } stones
diagonal-counts = ✓ Diagonal too
upright-only = Upright only
clear = Clear
add-shape = Add a shape
remove-shape = Remove shape
a-move = A move
mechanic-place = Place anywhere
mechanic-drop = Drop in a column
mechanic-turn = Place, then turn
board-size = Size
by = { $columns } × { $rows }
columns = Columns
rows = Rows
a-shape = Making a shape
shape-wins = Wins
shape-loses = Loses
position-of = { $count ->
        [0] No position counts
       *[other] Position { $number } of { $count }
    }
previous-position = Previous position
next-position = Next position
look = Look
play-it = Play it
keep = Keep in the menu
kept = ✓ In the menu
design-kept = It is now under Play, on the tab Yours
learning-design = The computer is learning this game: { $percent }%
design-learnt = Level 8 and hints have learnt { $game }
design-not-learnt = The computer could not keep what it learns: { $cause }
design-not-kept = The game was not kept: { $cause }
too-many-designs-kept = Only { $most } of your own games are listed
no-room-for-design = The game was not kept: the menu holds { $most } of your own. Delete one first
replace = Replace
replace-design-title = Replace your game?
replace-design-consequence = You have kept a game of this name, and its rules will be lost. To keep both, give this one another name.
delete-design-title = Delete this game?
delete-design-consequence = It leaves the menu, and its file is deleted. Past games of it stay.
leave-draft-title = Leave the Workshop?
leave-draft-consequence = Your changes are not kept.
copy-code = Copy the code
copy-rules = Copy the file's text
copy-path = Copy the file's path
copied-code = Copied. A friend pastes it in their Workshop
copied-rules = Copied the rules file's text
copied-path = Copied the file's path
keep-for-a-file = Keep it in the menu, and it is also a file that you can send.
file-is-at = Its file is { $path }
design-no-name = The game needs a name.
design-stones = Shape { $number } needs 2 to 8 stones.
design-fits-nowhere = Shape { $number } fits nowhere on this board.
design-exact-not-line = Shape { $number } has an exact length, so it must be an unbroken straight line.
design-all-neutral = The neutral stones leave no cell to play.
with-other-rules = Other rules: { $name }
design-damaged-code = That code is cut short, or mistyped.
design-refused = Those rules cannot be used: { $cause }
assessing = Trying it out…
still-assessing = Still looking…
judged-forced-win = { $side ->
        [o] The second player wins { in-moves }
       *[x] The starter wins { in-moves }
    }
judged-forced-draw = A draw with best play
judged-copying = { $side ->
        [o] The second player can't lose, by copying each move
       *[x] The starter can't lose, by copying each move
    }
judged-following-up = { $side ->
        [o] The second player can't lose, by playing on top of each move
       *[x] The starter can't lose, by playing on top of each move
    }
judged-differs = Beginners: { $beginners }. Experts: { $experts }
balance-even = even
balance-favours = { $side ->
        [o] the second player scores { $percent }%
       *[x] the starter scores { $percent }%
    }
balance-drawn = { $percent }% are draws
judged-nearly-always-drawn = Nearly always drawn
judged-often-drawn = Often drawn
judged-favours = { $side ->
        [o] Favours the second player
       *[x] Favours the starter
    }
judged-lucky = Fair, but skill counts for little
judged-fair = Fair, and rewards skill
judged-unclear = Too close to call yet
proved = Proved by the solver.
proved-by-pairing = Each move has an answer that spoils its shapes.
make-it-fairer = Make it fairer
fairer-trying = Trying small changes…
fairer-choose = Choose a change to make it.
fairer-now = As it is: { $verdict }
fairer-best = the fairest of these
fairer-no-better = not shown to be fairer
fairer-changed = Changed: { $change }
change-neutral = A neutral stone on { $cell }
change-moves = { $moves ->
        [1] One move a turn
       *[other] Two moves a turn
    }
change-size = A board of { $columns } × { $rows }
swap-rule-on = Your matches now use the swap rule.
no-win-within = { $moves ->
        [0] Not solved.
       *[other] Nobody can force a win in { $moves }.
    }
starter-scores = Starter scores
drawn-games = Draws
stronger-scores = Stronger scores
share-with-range = { $value }% ({ $low }–{ $high })
game-length = { $moves } ±{ $error } moves long, over { $games } games
example-upright = Upright
design-tagline-make = Make { goal-shape }, on { $columns } × { $rows }
design-tagline-avoid = Avoid { goal-shape }, on { $columns } × { $rows }
design-rule-make = Whoever makes { goal-shape }, as pictured, wins.
design-rule-avoid = Whoever makes { goal-shape }, as pictured, loses.
design-two-moves = two moves a turn
design-exact = exact length
design-rule-nine-tiles = Place a marble in any empty hollow. Then turn any one of the nine tiles a quarter turn, either way.
design-rule-two-moves = The starter makes one move. After that, each player makes two moves a turn.
design-rule-exact = The line must be exactly that long: a longer one does not count.
design-rule-longer = A longer line counts too.
line-too-long = That line is too long: only exactly { $length } count.
design-rule-any-tiles = Put a piece on any empty spot. Then turn any one tile a quarter turn, either way.
design-rule-full-board = A full board with no shape is a draw.
design-rule-some-exact = A longer line does not count as: { $shapes }.
design-rule-neutral = A grey stone belongs to neither side, and is part of no shape.
example-too-long = Too long
design-rule-where = It counts anywhere, in any quarter turn or mirror image{ $slant ->
        [all] , and on the diagonal.
        [some] . Some shapes count on the diagonal too.
       *[none] , but not on the diagonal.
    }
design-rule-turn-make = Placing your own shape wins at once. A turn that makes only your opponent's loses.
design-rule-turn-avoid = Placing your own shape loses at once. A turn that makes only your opponent's wins.
design-rule-draw = A full board with no shape, or a shape for both at once, is a draw.

## Going online

online = Online
online-caption = Friends far away, and competitions
play-online = Play online
host = Host a game
host-explained = Play a friend on the same network. Other computers there can connect while you host.
host-failed = The game cannot be hosted: { $cause }
host-unavailable = This build has no server, so it can join games and not host them.
join = Join
join-explained = Type the address from a friend or an organiser, or paste your personal link.
hosts = On this network:
no-hosts = Looking for hosts on this network…
name-blank = A name cannot be blank.
link-malformed = Write the server's address, as in http://192.168.1.20:{ $port }
link-scheme = The address must begin with http:// or https://
link-of-organiser = That is the organiser's link: open it in a browser, and give it to nobody.

## The lobby

lobby = Lobby
connecting = Connecting
trying-to-connect = Trying to connect
hosting-advice = Your friend chooses Online and your name, or types this address
signed-in = You are { $name } at { $address }
tab-watch = Watch
tab-competition = Competition
name-of-program = { $name } (program)
with-swap = swap
rules = Rules
no-swap-after-opening = no swap after an opening
with-opening = fair opening
you-offer = You offer
tab-my-games = My games
no-online-games = The games that you finish at this server are listed here.
past-result = { $result ->
        [won] Won against { $name }
        [lost] Lost to { $name }
        [drawn] Drew with { $name }
       *[none] No result with { $name }
    }
block = Block
unblock = Unblock
block-title = Block { $name }?
block-consequence = They can no longer challenge you, or be matched with you. You can undo this in the lobby.
qr-code = QR code
scan-to-join = Scan this to play in a browser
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

try-the-board = Try the board: you move for both sides
clock-waits = The clock waits until you are ready.
clock-waits-for = The clock waits until you are ready, or for { $time }.
ready = I am ready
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

tic-tac-toe-tagline = Three in a line, on nine squares
choose-a-square = Choose a square
tic-tac-toe-rule-1 = Take turns to mark an empty square.
tic-tac-toe-rule-2 = Three of your marks in a line win: across, down or diagonally.
tic-tac-toe-rule-3 = A full board with no line is a draw.
example-across = Across
example-down = Down
example-across-or-down = Across or down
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

three-in-a-row-tagline = Three in a line, on a big board
gomoku-tagline = Five in a line, on 15 × 15
place-a-stone = Place a stone
gomoku-rule-1 = Take turns to put a stone on any empty crossing of the lines, those at the edge too.
gomoku-rule-2 = Five or more in a line win: across, down or diagonally.
lesson-gomoku-1-title = Five in a line
lesson-gomoku-1-task = Stones go where the lines cross. You have four in a line: add the fifth.
lesson-gomoku-1-praise = Five win: across, down or diagonally.
lesson-gomoku-2-title = Block a four
lesson-gomoku-2-task = Your opponent has four on a diagonal. Take the point that they need.
lesson-gomoku-2-praise = A four must be answered at once.
lesson-gomoku-3-title = Six win too
lesson-gomoku-3-task = Close the gap in your line.
lesson-gomoku-3-praise = A longer line wins as well. In Exact Gomoku it would not.
lesson-gomoku-4-title = The open four
lesson-gomoku-4-task = Make four in a line with room at both ends.
lesson-gomoku-4-praise = They can block only one end. So block an open three before it grows.
lesson-gomoku-open-three-title = The open three
lesson-gomoku-open-three-task = The marked three has room at both ends. One more stone makes it an open four. Stop it now.
lesson-gomoku-open-three-praise = Block an open three at once, unless you can make a four first.
lesson-gomoku-double-four-title = Double four
lesson-gomoku-double-four-task = Each marked three is blocked at one end. Find the point where their lines cross, and win in two.
lesson-gomoku-double-four-praise = Blocked threes still count where they cross.
lesson-gomoku-four-three-title = Four-three
lesson-gomoku-four-three-task = Make a four and an open three with one stone. They must block the four. Win in three.
lesson-gomoku-four-three-praise = The four gave them no time for the three.
lesson-gomoku-double-three-title = Double three
lesson-gomoku-double-three-task = You have two open twos. Make both into open threes with one stone, and win in three.
lesson-gomoku-double-three-praise = It is slower than a four-three, so first check that they have no fours to play.
lesson-gomoku-fours-title = A run of fours
lesson-gomoku-fours-task = They have an open three, so only fours are fast enough. Begin with the marked row, and win in four.
lesson-gomoku-fours-praise = Look for a run of fours before you defend.
lesson-gomoku-crossing-title = Guard the crossing
lesson-gomoku-crossing-task = They have no open three, but their marked lines cross at an empty point. Stop the four-three.
lesson-gomoku-crossing-praise = Watch the points where two of their lines meet.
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

pentago-tagline = Five in a line, on a board that turns
place-a-marble = Place a marble
pentago-rule-1 = Place a marble in any empty hollow. Then turn any one quadrant a quarter turn, either way.
pentago-rule-2 = Five of your marbles in a line win: across, down or diagonally.
pentago-rule-3 = A marble that completes your line wins at once, with no turn.
pentago-rule-4 = A turn that makes only your opponent's line loses. If it makes a line for both, or the board is full with none, the game is a draw.
lesson-pentago-1-title = Place, then turn
lesson-pentago-1-task = You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.
lesson-pentago-1-praise = That is a whole move. Only a marble that wins needs no turn.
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

pentagole-tagline = Make an L, on a board that turns
pentagole-rule-2 = An L wins: four marbles in a line, and a fifth beside either end, at a right angle. The line may be diagonal. Five in a straight line do not win.
pentagole-rule-3 = A marble that completes your L wins at once, with no turn.
pentagole-rule-4 = A turn that makes only your opponent's L loses. If it makes an L for both, or the board is full with none, the game is a draw.
example-upright-l = Upright L
example-diagonal-l = Diagonal L
example-five-no-win = Five: no win
lesson-pentagole-1-title = Place, then turn
lesson-pentagole-1-task = You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.
lesson-pentagole-1-praise = That is a whole move. Only a marble that wins needs no turn.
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

## Strategy lessons

lesson-connect-four-centre-title = Take the middle
lesson-connect-four-centre-task = A disc in the middle column can be part of more lines than any other. Start there: it is the only first move that wins against perfect play.
lesson-connect-four-centre-praise = Hold the middle, and your lines can run both ways.
lesson-connect-four-fork-title = Fork
lesson-connect-four-fork-task = A fork is two threats made by one disc. Your marked row and diagonal are both close to four. Find a disc that gives you two ways to finish, then win.
lesson-connect-four-fork-praise = They could block only one.
lesson-connect-four-defence-title = Stop a fork early
lesson-connect-four-defence-task = They have two on the bottom row, with room on both sides. A third would make two threats at once, and then it is too late. Stop it now.
lesson-connect-four-defence-praise = Two in a line with free ends is already a danger.
lesson-connect-four-stacked-title = One threat above another
lesson-connect-four-stacked-task = One disc can make both marked places win for you. When they block the lower one, you drop yours on top. Find that disc, then win.
lesson-connect-four-stacked-praise = Their block was the step that you needed.
lesson-connect-four-chain-title = Force their moves
lesson-connect-four-chain-task = A threat tells them where to play. Threaten four on the bottom row. Once they block, the row above is ready for a fork. Win in three.
lesson-connect-four-chain-praise = They never had a free move.
lesson-connect-four-odd-title = Odd threats
lesson-connect-four-odd-task = As the board fills, the first player tends to get rows 1, 3 and 5 from the bottom. So aim your threats there. Make a diagonal that lacks only the marked place, in row 3.
lesson-connect-four-odd-praise = That was the only winning move. The threat can wait until the board fills.
lesson-connect-four-waiting-title = Let them run out of moves
lesson-connect-four-waiting-task = You win on the marked place in row 3, and they win on the one at the top. Do not play under either. Use the safe moves, and block when you must, until they have none left.
lesson-connect-four-waiting-praise = They had to play under your odd threat.
lesson-connect-four-even-title = Even threats
lesson-connect-four-even-task = Now you play the rings. By answering on top of each disc, the second player tends to get rows 2, 4 and 6. Make a diagonal that lacks only the marked place, in row 4.
lesson-connect-four-even-praise = That was the only winning move. Odd rows for the starter, even rows for the other.
lesson-pentago-centres-title = The centres
lesson-pentago-centres-task = A centre stays where it is when its quadrant turns. Take the marked one, in line with your three, and turn their marble out of the gap. Win in three.
lesson-pentago-centres-praise = No turn can move a centre, so lines through them are hard to break.
lesson-pentago-fork-title = The open four
lesson-pentago-fork-task = Four in a line with both ends free is a fork. A turn can swing your marked pair to the left edge. Place a marble so that this makes four there, then win.
lesson-pentago-fork-praise = If they block one end you take the other, and if they turn it you turn it back.
lesson-pentago-diagonal-title = The long diagonal
lesson-pentago-diagonal-task = A long diagonal runs through two centres. You hold one: take the other, which is marked. Then turn your marked marble onto the diagonal, and win.
lesson-pentago-diagonal-praise = With both centres, half of the line is safe from any turn.
lesson-pentago-defence-title = Stop three, not four
lesson-pentago-defence-task = They have three on the long diagonal, and a fourth would leave both ends free. Put a marble on that diagonal now. Choose a turn that leaves them no fork.
lesson-pentago-defence-praise = Defend against an open three. An open four is often too late.
lesson-pentago-block-and-turn-title = Block, then turn
lesson-pentago-block-and-turn-task = They need only the marked hollow for five. A block alone will not do, because a turn can carry it away. Block, and find the one turn that leaves them no win.
lesson-pentago-block-and-turn-praise = A move defends twice: once with the marble, and once with the turn.
lesson-pentago-turns-title = Choose the turn with care
lesson-pentago-turns-task = The marked centre starts a winning attack on the diagonal. But a turn moves their marbles too, and a wrong one lets them win. Find the right turn, then win.
lesson-pentago-turns-praise = Before each turn, look at where their marbles will land.
lesson-pentago-chain-title = Keep threatening
lesson-pentago-chain-task = Each threat forces their reply. Add to your marked column, and turn their marble out of it. Then keep threatening until one move cannot stop you. Win in three.
lesson-pentago-chain-praise = They never had a free move.
lesson-pentagole-centres-title = The centres
lesson-pentagole-centres-task = A centre stays where it is when its quadrant turns. Take the marked one, for three in a line that no turn can break. Then make it four, and win in three.
lesson-pentagole-centres-praise = Three through a centre stay in line, whichever way they are turned.
lesson-pentagole-fork-title = Four is a fork
lesson-pentagole-fork-task = Four in a line can take a foot at either end, so one block is too few. Place a marble in the bottom left quadrant, and turn it to make four along the bottom. Then win.
lesson-pentagole-fork-praise = A line of four with room for its feet is nearly always a win.
lesson-pentagole-diagonal-title = The diagonal fork
lesson-pentagole-diagonal-task = A diagonal four has feet too, on the other diagonal. Make your marked three into four, and use the turn to break up their column. Then finish the L.
lesson-pentagole-diagonal-praise = Diagonal feet are easy to overlook, for both sides.
lesson-pentagole-defence-title = Stop the fourth marble
lesson-pentagole-defence-task = They are one marble short of four in a line, and four is a fork. Fill the gap in their marked row. Then turn the rest of that row out of line, or they will still fork.
lesson-pentagole-defence-praise = In Pentagole you must defend against three. Four is too late.
lesson-pentagole-turns-title = Choose the turn with care
lesson-pentagole-turns-task = Place a marble on the marked centre. One turn then gives you four in a line and a quick win, while some others lose by force. Find the right turn, then win.
lesson-pentagole-turns-praise = The turn is half of the move.
lesson-pentagole-six-1-title = Win in six: the first marble
lesson-pentagole-six-1-task = The first player can always win in six moves. Start on a centre, or on the middle of a quadrant's side. From a quadrant's corner it takes seven.
lesson-pentagole-six-1-praise = A centre is the easiest start to remember.
lesson-pentagole-six-2-title = Win in six: the second marble
lesson-pentagole-six-2-task = They have taken the opposite centre. Take one of the marked centres, in line with yours. A second marble in your own quadrant wins just as fast.
lesson-pentagole-six-2-praise = Four more moves will do it, whatever they try.
lesson-pentagole-six-3-title = Win in six: stay ahead
lesson-pentagole-six-3-task = They have two centres as well, so you must strike first. Play straight beside one of your centres, on a marked hollow. Any other move loses.
lesson-pentagole-six-3-praise = That marble can be turned into the row between your centres.
lesson-pentagole-six-4-title = Win in six: the finish
lesson-pentagole-six-4-task = They have blocked your row and turned your marble aside. Make three through your centre, on the marked hollow. Then turn them into a four, and finish the L.
lesson-pentagole-six-4-praise = Six moves in all: centres, three, four, L.
lesson-pentagole-six-5-title = Win in six: on your own
lesson-pentagole-six-5-task = Now play it from the empty board, against the best defence. Every move must keep the win within six. Begin with the centres.
lesson-pentagole-six-5-praise = You have won Pentagole as fast as it can be forced.
