# The pages' own words. What the server says is in ../online.

## Every page

language = Language
offline = No connection. Trying again…
no-answer = The server did not answer.
cancel = Cancel
name = Name
game = Game
qr-code = The link as a QR code
versus = v
clock-time = { $minutes } min + { $seconds } s
comma-list = { $first }, { $second }
two-sentences = { $first } { $second }
tag-program = program
tag-you = you
tag-away = away
tag-elsewhere = in another competition
tag-playing = playing
tag-withdrawn = withdrawn
tag-through = through

## Games and their rules

unknown-design = A player's own game
design = A game from the Workshop
design-code = Paste its code
design-file = Or open its rules file
design-chosen = The game is now { $game }.
how-to-play = How to play
how-to-play-game = How to play { $game }
rules-of = Rules of
start-again = Start again
moves-place = Take turns to put a stone on any empty cell.
moves-drop = Take turns to drop a stone into a column.
moves-turn = Take turns to place a stone, and then turn one quadrant a quarter turn. A shape made by placing counts at once. One made by a turn counts for its owner, and one for each player is a draw.
rule-make = The first to make { $goal } wins, as in these pictures, any way round.
rule-avoid = The first to make { $goal } loses, as in these pictures, any way round.
rule-nine-tiles = Here nine tiles take the place of the four quadrants, and any of them may turn.
rule-two-moves = After the game's first move, each player makes two moves in a row.
rule-exact = A line with crosses at its ends does not count if it is any longer.
rule-neutral = The square grey stones are nobody's, and are part of no shape.
large-board-advice = On a small screen, the first touch enlarges the board. With Shift, an arrow key crosses five cells.
practice-to-move = Try it: you play both sides, and { $side } is to move.
practice-avoided = { $winner } wins: the other side has { $goal }.
practice-drawn = A draw.
practice-no-answer = The server did not answer. Press Start again.

## The board, for a screen reader

board = Board
cell-taken = Row { $row }, column { $column }: { $side } stone
cell-empty = Row { $row }, column { $column }: empty
cell-neutral = Row { $row }, column { $column }: neutral stone
whole-board = Show the whole board
play-move = Play { $move }
quadrant-nw = top left quadrant
quadrant-ne = top right quadrant
quadrant-sw = bottom left quadrant
quadrant-se = bottom right quadrant
quadrant-n = top middle quadrant
quadrant-w = middle left quadrant
quadrant-c = centre quadrant
quadrant-e = middle right quadrant
quadrant-s = bottom middle quadrant
turn-clockwise = Turn the { $quadrant } clockwise
turn-anticlockwise = Turn the { $quadrant } anticlockwise

## Signing in, and the lobby

play-online = Play online
invited = Give your name to take up the invitation. The rules are below.
your-name = Your name
sign-in = Sign in
sign-out = Sign out
name-kept = This browser keeps the name for you. If you were sent a personal link, open that instead.
have-code = Have a code?
code-field = Game or competition code
enter = Enter
play-a-game = Play a game
clock = Clock
none = None
begin-from = Begin from
start-empty = The empty board
start-fair = A fair opening
start-swap = Empty board, with the swap rule
with-no-clock = no clock
with-swap = swap rule
with-opening = fair opening
quick-match = Quick match
quick-match-waiting = Waiting for another player…
quick-match-other-rules = The other player waited first, so the game is theirs: { $rules }.
get-game-code = Get a game code for a friend
give-game-code = Give your friend this code or link ({ $rules }). The game opens when they enter it.
here-now = Here now
nobody-here = Nobody else is here yet.
more-players = And { $count } more. A game code reaches anyone.
challenge = Challenge
challenge-received = { $name } challenges you: { $rules }.
challenge-sent = You have challenged { $name }.
accept = Accept
rules = Rules
decline = Decline
block = Block
unblock = Unblock
blocked = Blocked
your-games = Your games
past-won = Won v { $name }
past-lost = Lost v { $name }
past-drawn = Drawn v { $name }
past-none = No result v { $name }
view = View
live-games = Live games
watch = Watch
competitions = Competitions
standings-and-boards = Standings and boards
your-place = Your place: { $rank } of { $entrants }. Points: { $points }.
withdraw = Withdraw
withdraw-question = Withdraw from { $competition }?

## A game

you-play = You play { $name }
clock-waits = The clock starts when you are both ready.
clock-waits-for = The clock starts when you are both ready, or in { $seconds } s.
ready = I am ready
what-wins = What wins
from-opening = from a set opening
your-turn = Your turn
prompt-place = Your turn: pick a cell
prompt-drop = Your turn: pick a column
prompt-turn = Your turn: place a marble
or-swap = { $prompt }, or swap
pick-arrow = Turn a quadrant: pick an arrow
pick-tile = Pick a tile, then an arrow
of-two-moves = { $prompt } (move { $number } of 2)
sending-move = Sending your move…
to-move = { $name } is to move
swap = Swap: take over x
swap-black = Swap: take over black
ask-draw = Offer a draw
ask-rematch = Offer a rematch
ask-takeback = Ask to take back
asks-draw = { $name } offers a draw.
asks-rematch = { $name } offers a rematch.
asks-takeback = { $name } asks to take a move back.
asked-draw = Waiting for an answer about the draw.
asked-rematch = Waiting for an answer about the rematch.
asked-takeback = Waiting for an answer about the takeback.
unask-draw = Cancel the draw
unask-rematch = Cancel the rematch
unask-takeback = Cancel the takeback
grant-draw = Accept a draw
grant-rematch = Accept a rematch
grant-takeback = Accept a takeback
lost-connection = { $name } has lost the connection.
left-board = { $name } has left the board.
series-score = Score: { $first } { $first_points }, { $second } { $second_points }
call-off = Call off the game
resign = Resign
resign-question = Resign?
resign-yes = Yes, resign
play-on = Play on
back = Back
leave-board = Leave the board
win-shape = { $winner } wins with { $goal }.
first-position = First position
previous-move = Previous move
next-move = Next move
latest-position = Latest position
move-of = Move { $number } of { $count }
next-game = Next game

## A competition's tables

projector-view = Projector view
stage-sign_up = Not started: { $entrants } entered
stage-playing = Round { $round } of { $rounds }
stage-between_rounds = Round { $round } of { $rounds } is complete
stage-paused = Paused
stage-finished = Finished
format-swiss = Swiss
format-round_robin = Round robin
format-knockout = Knockout
games-a-pairing = { $games ->
        [one] one game
       *[other] two games
    } a pairing
ties-knockout = A tied pairing plays two more games. If still tied, whoever had more time left goes through, then the higher seed.
ties-points = Ties are broken by Buchholz (the opponents' points), then by Sonneborn-Berger (the points of opponents beaten, and half of those drawn with).
winners = { $count ->
        [1] { $names } wins
       *[other] { $names } share first place
    }
ended-no-winner = Ended early, with no winner
finished-no-winner = Finished, with no winner
standings = Standings
final-standings = Final standings
nobody-entered = Nobody has entered yet.
head-points = Points
head-buchholz = Buch.
head-sonneborn-berger = S-B
head-record = W–D–L
standings-csv = Standings as CSV
games-records = Games as records
round = Round { $round }
earlier = ‹ Earlier
later = Later ›
bye = bye
numbered-game = Game { $game }
seat-won = won
seat-drew = draw

## The organiser: settings

tag-organiser = organiser
organiser-title = Organiser: { $competition }
locked = This page needs the organiser's link
locked-advice = The server printed it when it first started. If it is lost, stop the server, and start it again with { $option } added.
only-local = Only this computer can reach the server, so these links work for nobody else. To let others in, stop it and start it again with { $option } added.
competition = Competition
new-competition = New competition
deleted-competition = { $competition } (deleted)
name-is-enough = A name is enough: the rest suits most events, and can be changed until the start.
example-name = Faculty Cup
setting-name = Name
setting-variant = Game
setting-format = Format
setting-field = For
setting-games = Each pairing is
setting-opening = Games begin from
setting-rounds = Rounds
setting-clock = Clock
setting-minutes = Minutes on each clock
setting-seconds = Seconds added each move
setting-away_minutes = Minutes away before a forfeit
setting-rest_seconds = Seconds of rest between games
setting-win = Points for a win
setting-draw = For a draw
setting-loss = For a loss
setting-automatic = After the first, start each round automatically
setting-sign_up = Anyone with the code may enter, late too
setting-approve = Each sign-up by code waits for my approval
setting-public = Public: anyone who reaches this server sees it, with the entrants' names
setting-per_address = Sign-ups from one network address before the rest need approval
choice-swiss = Swiss: nobody drops out
choice-round_robin = Round robin: all play all
choice-knockout = Knockout
choice-both = People and programs
choice-people = People
choice-programs = Programs
choice-balanced = A balanced opening
choice-empty = The empty board
choice-swap = Empty board, with the swap rule
choice-true = yes
choice-false = no
choice-null = Enough for a winner
two-games = Two games, sides swapped
one-game = One game
settings = Settings
create = Create the competition
save = Save the changes
saved = Saved.

## The organiser: running a competition

desk-no-answer = The server did not answer. Check the page, then try again.
go-ahead = Go ahead?
more-effects = And { $count } more like these.
change-rounds = Change Rounds under Settings.
change-opening = Until round 1 starts, you can choose the swap rule under Settings instead.
advice-deleted = It is deleted: only you can see it. Restore it, or erase it at the foot of this page.
advice-all-away = Everyone is away, so the clocks are stopped. Play goes on when a player is back.
advice-sign_up = Invite the players below. Start when they are connected.
advice-playing = Games open by themselves, and clocks start once both players are there. A player who is away for { $minutes } min forfeits the pairing.
advice-between_rounds = Check the results, then start the next round.
advice-automatic = The next round starts in a moment.
advice-paused = All clocks are stopped, and nobody forfeits.
advice-finished = Download the standings and the games below.
rounds-planned = Rounds planned: { $rounds }.
start-round = Start round { $round }
pause = Pause
resume = Resume
reopen = Reopen
restore = Restore
open-public = Open the public page
spectators = Spectators
spectators-private = It is private. Only you, the entrants and whoever has this link see it, and the names on your list.
spectators-public = It is public. Anyone who reaches this server sees it, and the entrants' names. Change that under Settings.
change-link = Change the link
change-link-question = Change the spectators' link? The old one stops working, on a projector too.
earlier-round = These are the results of round { $shown }. Round { $latest } is the latest.
results-advice = Results come in by themselves. Use a game's menu to enter or correct one.
set-aside = A tie-break game, set aside
result-menu = Result of board { $board }, game { $game }
result-option = Game { $game }: { $result }
result-by-hand = { $result } (by hand)
result-win = { $name } wins
result-draw = a draw
result-neither = both lose
result-again = play it again
result-to-come = to come
phase-waiting = waiting
phase-running = in play
phase-paused = paused
phase-over = over
result-question = Round { $round }, board { $board }. { $result }?
result-ends-game = This ends the game in progress.
announcement = Announcement
announcement-hint = For everyone to see
send = Send
log = Log
downloads = Downloads
get-standings = Standings (CSV)
get-games = Games (records)
get-log = Log (CSV)
get-backup = Backup of the server
end = End the competition early
end-question = End the competition now? Games in progress are called off, and an unfinished round names no winner unless a final is decided. You can reopen it.
delete = Delete the competition
delete-question = Delete the competition? Games in progress are called off, and nobody but you can see it. You can restore it.
erase = Erase it for good
erase-question = Erase the competition for good, with its games, its log and the names that only its list has? Only an earlier backup can bring it back.

## The organiser: entrants

sign-up-by-code = Sign-up by code
sign-up-closed = Sign-up by code is closed. Open it under Settings.
sign-up-open = Show everyone this picture, or send them the link. They give a name, and are entered.
sign-up-approved = Show everyone this picture, or send them the link. They give a name, and wait for your approval.
code-in-window = In the inarow window, the code is
change-code = Change the code
change-code-question = Change the code? The old code and link stop working. Everyone who has entered stays in.
copy = Copy
copy-link = Copy link
copied = Copied.
copy-this = Copy this link:
entrant-count = Entrants: { $count }, of whom { $connected } connected
connected = Connected
not-connected = Not connected
get-links = Download the personal links
unlinked = Not in that file: { $count } who signed up by code and { $count ->
        [one] needs
       *[other] need
    } no link.
tick-all = Tick all
tick-none = Tick none
remove-ticked = Remove { $count } ticked
awaiting-approval = Waiting for your approval
approve = Approve
approve-all = Approve all { $count }
turn-away = Turn away
turn-away-all = Turn away all { $count }
change = Change…
change-entrant = Change { $name }
rename = Rename
rename-question = A new name for { $name }, here and in any other competition:
rename-anyone = Rename any player
rename-advice = For a name in the lobby or in friendly games. It changes in their past games too.
present-name = Present name
new-name = New name
renamed = Renamed.
new-link = New link
new-link-question = Make a new personal link for { $name }? They are signed out, of any game too, until they open it.
undo-link = Undo the new link
undo-link-question = Let { $name } sign in as before? The new link stops working.
withdraw-entrant = Withdraw
withdraw-entrant-question = Withdraw { $name }? Any games left in this round are forfeited.
bring-back = Bring back
remove = Remove
removed = Removed
remove-named = Remove { $names }? The code no longer lets them in.
remove-many = Remove these { $count } people? The code no longer lets them in.
remove-forfeits = They forfeit what is left of this round, and their results stay without their name.
remove-undoable = You can bring them back.

## The organiser: a list of entrants

own-list = Or from your own list
paste-list = Type or paste the names, or rows from a spreadsheet
read-list = Read the list
open-list = Or open a spreadsheet or CSV file
check-list = Check the list
check-list-advice = The highlighted cells are a guess. Choose other columns, correct any name, and tick the rows to add.
sheet = Sheet
layout = Layout
separator-none = One name on each line
separator-comma = Columns, with commas
separator-semicolon = Columns, with semicolons
separator-tab = Columns, with tabs
separator-between_names = Several names on a line
headings-row = Headings are in row
no-headings = No headings
name-column = Name from column
second-column = Followed by column
column = Column { $column }
add = Add
add-row = Add row { $row }
name-in-row = Name in row { $row }
list-count = To add: { $chosen }. Left out: { $others }.
add-entrants = Add these entrants
setting-third_place = Play for third place
for-third = For third place
tag-third = third
tag-byes = byes: { $count }
check-pairings = Check the pairings first
change-pairing = Change a pairing
change-pairing-advice = These two play each other, and so do their present opponents.
pair-first = Has x first
pair-second = Opponent
pair = Pair them
club-column = Keep clubmates apart, by column
set-club = Club
club-question = The club, school or class of { $name }. Clubmates are kept apart where possible.
add-time = More time in this game
add-time-question = Minutes to add to the clock of { $name }:
allow-time = More time in every game
allow-time-question = Extra minutes for { $name } in each game, from the next on:
tag-extra-time = +{ $minutes } min
not-minutes = Give the minutes as a number.
field-invalid = Check this field: { $field }

## Reviews and rivals

accuracy-of = Accuracy { $percent }%
accuracy-none = No move is judged
open-review = Open the review
close-review = Close the review
to-decisive = Show that move
back-to-game = Back to the game's move
review-opening = This move belongs to the set opening.
move-verdict = Move { $number }: { $verdict }
play-rival = Play a rival while you wait
play-rival-advice = These games count for nothing. Your next real game opens by itself.
opposing-rival = Rival
i-begin = New game: I begin
they-begin = New game: the rival begins
won-over = You have beaten { $name }.
lost-to = { $name } wins.

## Fair play and play-offs

recorded = The organiser sees how long your moves take, and whether you leave this page while it is your move.
setting-delay_moves = Moves by which spectators are behind a live game (0 for no delay)
with-delay = boards { $moves ->
        [one] a move
       *[other] { $moves } moves
    } behind
fair-play = Fair-play report (only you see it)
fair-play-caution = This is evidence to look at, never a verdict, and nothing follows from it by itself. A strong or lucky player can look the same as one who has help, and in a large field someone honest will. If in doubt, order a supervised play-off.
fair-play-method = A move is hard if few moves were right, the natural one was not among them, and the reason lay at least three moves ahead. Someone stands out if an honest player whose other moves are as good would find as many less than once in 100 events. Press a figure to see its moves.
fair-play-games = Games so far: { $games }. A pairing counts once it is over.
fair-play-empty = There are too few moves to tell: no finished pairing has been reviewed yet.
fair-play-pending = Still to be reviewed: { $pending }.
figure-finding = Finding
figure-found = Hard moves found
figure-time = Thinking time (median)
figure-left = Left the page on their move
finding-stands_out = Stands out: worth a look
finding-ordinary = Nothing unusual
finding-too_few_moves = Too few moves to tell
finding-odds = By chance: about 1 in { $odds }
expected = Expected finds: { $own } from how well they play otherwise, and { $field } for a typical entrant.
share-of = { $part } of { $whole }
hard-and-other = Hard: { $hard } · Other: { $other }
seconds = { $seconds } s
not-recorded = Not recorded: only a browser tells
whole-field = The whole field
field-of-people = The field, without programs
evidence-title = { $name } · { $figure }
evidence-place = Round { $round }, game { $game }, move { $number }
evidence-found = Found
evidence-missed = Missed
evidence-hard = right moves: { $right } of { $plausible }, moves to foresee: { $depth }
evidence-other = Not hard
evidence-left = left the page
play-offs = Supervised play-offs
new-play-off = Order a play-off
play-off-advice = The two are called to you, and play two games once you start it, and two more if level. The winner takes the better of their two places. Nobody's points change.
play-off-first = One player
play-off-second = The other
call-players = Call the players
play-off-question = Call { $first } and { $second } to a play-off? Everyone who can see the competition sees it.
start-play-off = Start the play-off
cancel-play-off = Cancel the play-off
cancel-play-off-question = Cancel this play-off for good? Its games then decide nothing.
play-off-result-menu = Result of play-off { $board }, game { $game }
play-off-result-question = Play-off { $board }. { $result }?
advice-play-off = A play-off is open. Start it below once both players are in your sight. No round starts until it is over or cancelled.
advice-play-off-started = A play-off is under way. No round starts until it is over or cancelled.
play-off-game = Play-off, game { $game }
with-play-off = Round { $round } of { $rounds }, and a play-off
tag-won-play-off = won a play-off
tag-lost-play-off = lost a play-off
