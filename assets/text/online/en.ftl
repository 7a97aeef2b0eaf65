# What the server, its client and the coach say, for the window, the pages and the server's own English.
# crates/online/src/say/mod.rs declares each `server-*` message, with its arguments.

## The games' names

game-tic-tac-toe = Tic-tac-toe
game-three-in-a-row = Three in a Row
game-connect-four = Connect Four
game-pentago = Pentago
game-pentagole = Pentagole
game-gomoku = Gomoku
game-gomoku-exact = Exact Gomoku
game-connect-six = Connect Six
game-heptagole = Heptagole
game-octagole = Octagole
game-avoid-four = Avoid Four
game-avoid-three = Avoid Three
game-double-dodge = Double Dodge
game-elude = Elude
game-falling-ell = Falling L
game-four-8x7 = Four on 8x7
game-four-9x6 = Four on 9x6

## The client's own

server-no_network = Cannot use the network: { $cause }.
server-disconnected = Disconnected.
server-cannot_reach = Cannot reach { $address }: { $cause }.
server-redirected = { $address } redirects to { $target }. If that is the server, use that address.
server-server_full = { $address } is full or busy. Try again later.
server-only_proxy = A proxy answers at { $address }, but the server behind it does not.
server-no_websocket = { $address } is not an inarow server, or its proxy does not pass on WebSockets (HTTP { $status }).
server-not_a_server = { $address } is not an inarow server, or needs https://.
server-not_https = { $address } does not speak HTTPS: try it with http://.
server-certificate_untrusted = The certificate of { $address } is self-signed, or from an unknown authority. To trust it, name its file in SSL_CERT_FILE.
server-certificate_of_authority = The certificate of { $address } is self-signed as an authority. It must be made again with CA:FALSE, and its file named in SSL_CERT_FILE.
server-certificate_out_of_date = The certificate of { $address } is out of date, or this computer's clock is wrong.
server-certificate_for_other = The certificate of { $address } is for another address.
server-connection_lost = The connection was lost: { $cause }.
server-no_connection = There is no connection to the server just now.
server-no_home_folder = There is no home folder to keep this name's secret in.
server-secret_not_kept = { $cause }
server-bad_game = The server sent a bad game: { $cause }.
server-bad_update = The server may need a newer inarow: { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = This server takes no more new games until it is restarted.
server-too_many_new_designs = One address may bring { $most } new games a day.
server-too_many_opening_lists = This server makes openings for no more games until it is restarted.
server-finding_opening = Looking for a balanced opening, which takes a few seconds.
server-other_rules = { $name } (other rules)

## Connecting and signing in

server-other_version = This server speaks version { $server } of the protocol, and the client version { $client }: update the older one.
server-too_many_messages = Too many messages: the limit is { $most } a second.
server-message_too_long = A message has at most { $most } bytes.
server-not_a_request = That is not a request: { $cause }.
server-hello_first = Begin with hello.
server-hello_once = A connection says hello once.
server-sign_in_first = Sign in with a name first.
server-signed_in_elsewhere = You have signed in somewhere else.
server-link_cut_short = This personal link is cut short: copy all of it.
server-link_not_valid = This personal link is not valid: ask the organiser for a new one.
server-new_link = The organiser has issued a new personal link for this name.
server-link_taken_back = The organiser has taken back this personal link.
server-token_needed = A name needs a secret token of 32 to 128 characters.
server-token_of_another = That token belongs to another name.
server-name_unfit = That name will not do: { $cause }.
server-name_taken = The name { $name } is taken: choose another, or open your personal link if you have one.
server-name_invisible = A name needs a letter, a digit or a symbol.
server-name_look_alike = That looks too much like { $name }, which is taken: choose another.
server-too_many_names = This server has reached its limit of { $most } names.
server-too_many_new_names = One address may take { $most } new names a day.
server-renamed = The organiser has changed your name to { $name }.
server-name_erased = The organiser has erased your competition, and your name with it.
server-removed_player = Removed player
server-removed_entrant = Removed player { $number }
server-name_barred = The organiser has removed this name, so it cannot start a game. Ask for a new name, or to be brought back.

## Finding a game

server-not_connected = Nobody of that name is connected.
server-no_such_player = Nobody else has that name.
server-own_challenge = You cannot challenge yourself.
server-too_many_challenges = { $name } has { $count } challenges waiting.
server-challenge_closed = That challenge is no longer open.
server-challenge_declined = { $name } declined your challenge.
server-challenge_lapsed = { $name } has left, so your challenge has ended.
server-you_are_busy = You have a game to finish first.
server-player_busy = { $name } is playing just now.
server-blocked = { $name } does not take games from you.
server-own_code = That is your own code: give it to the other player.
server-no_such_code = No game or competition has that code.
server-no_such_game = There is no such game.
server-private_game = That game is private. To watch it, ask the organiser for the spectators' link.
server-game_unreadable = Cannot read that game: { $cause }.
server-history_unreadable = Cannot read your games: { $cause }.
server-finish_game_first = Finish or resign your game first.

## In a game

server-not_your_game = You are not playing in that game.
server-game_over = That game is over.
server-game_not_over = That game is not over.
server-ply_played = Ply { $ply } has been played already.
server-not_running = The game is not running just now.
server-not_your_turn = It is not your turn.
server-illegal_move = That move is not legal: { $cause }.
server-draw_declined = { $name } declined the draw.
server-takeback_declined = { $name } declined the takeback.
server-rematch_declined = { $name } declined the rematch.
server-taken_back = { $name } took a move back.
server-nothing_to_take_back = You have no move to take back.
server-competition_game = That is not allowed in a competition's game.
server-game_has_begun = The game has begun: play on, offer a draw or resign.
server-wait_for_move = You can leave in { $seconds } s, if there is still no move.
server-no_rematch = A competition's game has no rematch.
server-rematch_needs_both = A rematch needs both players at the board.

## Why a game is not running

server-paused = The organiser has paused play.
server-waiting_for_both = Waiting for both players.
server-waiting_for = Waiting for { $name }.
server-both_unready = Waiting for both players to be ready.
server-unready = Waiting for { $name }, who is reading the rules.
server-left_before_start = Called off: { $name } left before it began.
server-called_off = Called off by { $name } before it began.
server-no_move = Called off: { $name } waited too long for a move.
server-round_started = Called off, since a competition's round has started.
server-competition_ended = Called off, since the organiser ended the competition.
server-no_longer_tied = Called off, since the pairing is no longer tied.
server-both_away = { $first } and { $second } were both away too long.
server-one_away = { $winner } wins: { $loser } was away too long.
server-has_withdrawn = { $name } has withdrawn.
server-result_entered = The organiser entered the result: { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }, round { $round }
server-title_game = { $competition }, round { $round }, game { $game } of { $games }
server-title_tie_break = { $competition }, round { $round }, tie-break { $game } of 2

## Entering a competition

server-removed = The organiser has removed you from { $competition }.
server-signed_up = You have signed up for { $competition }.
server-withdrawn_earlier = You have withdrawn. The organiser can bring you back.
server-sign_up_closed = Sign-up for { $competition } is closed.
server-too_many_waiting = Too many sign-ups are waiting for the organiser. Try again later.
server-not_entered = You are not in that competition.
server-has_finished = { $competition } has finished.
server-competition_full = A competition has room for { $most } entrants.
server-bracket_full = { $competition } has no room in its bracket: a late entrant needs a bye in the first round to take up.
server-people_only = { $competition } is for people only.
server-programs_only = { $competition } is for programs only.

## What happens next for an entrant

server-awaiting_approval = You have signed up, and are waiting for the organiser's approval.
server-entered = You are entered. Your first game will open by itself.
server-finished = The competition has finished.
server-withdrawn = You have withdrawn.
server-knocked_out = You are out. You can still watch.
server-round_soon = Round { $round } starts in a moment.
server-awaiting_round = Waiting for the organiser to start round { $round }.
server-no_game = You have no game in round { $round }.
server-bye = You have a bye in round { $round }, which scores as a win.
server-awaiting_others = Waiting for round { $round }'s other games.
server-paired = In round { $round } you play { $name }. Each game opens by itself.

## What wins, and how a game ended

server-goal_line = { $length } in a line
server-goal_exact_line = exactly { $length } in a line
server-goal_ell = an L
server-goal_shape = a shape
server-win_avoided = { $winner } wins: { $loser } has a shape.
server-win_turned = { $winner } wins: { $loser }'s turn made the winning shape.
server-win_resignation = { $winner } wins: { $loser } resigned.
server-win_time = { $winner } wins on time.
server-win = { $winner } wins.
server-drawn_both_avoided = A draw: both have a shape.
server-drawn_both_shapes = A draw: both made a winning shape.
server-drawn_agreement = A draw by agreement.
server-drawn_on_time = A draw: time ran out, but the opponent had no way left to win.
server-drawn_full_board = A draw: the board is full.

## Refusals over HTTP

server-no_such_competition = There is no such competition.
server-private_competition = That competition is private. Ask the organiser for the spectators' link.
server-needs_organiser_link = This needs the organiser's link.
server-stopping = The server is stopping.
server-too_many_requests = Too many requests: the limit is { $most } a second.
server-too_large = The limit is { $most } MB.
server-rules_too_large = Rules have at most 64 KiB.
server-not_a_game = That is not a game: { $cause }.
server-cause_name_blank = a name cannot be blank
server-cause_name_long = a name has at most { $most } characters
server-cause_name_control = a name cannot hold control characters
server-cause_name_invisible = a name needs a letter, a digit or a symbol
server-cause_notation = that is not how a move is written
server-cause_game_over = the game is over
server-cause_off_board = that cell is not on the board
server-cause_taken = that cell is taken
server-cause_column_full = that column is full
server-cause_floating = a stone would float there
server-cause_turn_missing = a turn must follow the placement, as in e2/ne+
server-cause_turn_not_allowed = nothing turns in this game
server-cause_swap_not_allowed = a swap is allowed only straight after the first move, under the swap rule
server-cause_look = look must be 1 to 24 small letters, digits and -
server-cause_rows = rows must be from 3 to 20
server-cause_columns = columns must be from 3 to 20
server-cause_tiles = tiles must be 2 or 3
server-cause_stones_per_turn = stones must be 1 or 2
server-cause_neutral_floats = the neutral stone on { $cell } floats: it must rest on the floor or on another
server-cause_all_neutral = the neutral stones leave no cell to play
server-cause_exact_not_line = shape { $shape } can't be exact: that is only for an unbroken straight line, such as xxxxx
server-cause_turning_board = four tiles turn only on 4x4, 6x6, 8x8 or 10x10, and nine (tiles = 3) on 6x6, 9x9, 12x12 or 15x15
server-cause_shape_count = a game needs 1 to 8 shapes
server-cause_stones = shape { $shape } must have 2 to 8 stones, and has { $found }
server-cause_fits_nowhere = shape { $shape } fits nowhere on the board
server-cause_file_line = line { $line }: { $fault }
server-cause_not_a_code = a game's code begins with game1- or game2-
server-cause_damaged_code = the code is mistyped or cut short
server-cause_newer_rules = these rules are of a later version than 2: use a newer program
server-cause_too_many_designs = too many designs have been opened: start the program again
server-bad_name = { $name }: { $cause }.
server-bad_competition_name = The competition's name: { $cause }.
server-bad_points = Points are whole or half numbers from 0 to 100.
server-bad_order = A win must score more than a draw, and a draw no less than a loss.
server-bad_games = A pairing has 1 or 2 games.
server-bad_rounds = A Swiss has 1 to 100 rounds.
server-bad_away = The minutes away must be above zero, and at most a week.
server-bad_rest = A rest lasts at most 3,600 seconds.
server-bad_clock = A clock has minutes above zero and up to a week, and seconds from zero.
server-settings_fixed = The game, format, opening and games per pairing are fixed now.
server-shuts_out = That would shut out { $name }: withdraw them first.
server-deleted = This competition is deleted. Restore it first.
server-not_deleted = Delete the competition first.
server-no_such_entrant = No entrant has that name.
server-nobody_has_name = Nobody has that name.
server-not_removed = Nobody of that name was removed.
server-name_in_use = The name { $name } is taken.
server-next_round = The next round is round { $round }.
server-resume_first = Resume play first.
server-round_open = Round { $round } still has games with no result.
server-two_entrants = It takes two entrants.
server-bad_announcement = An announcement has 1 to { $most } characters.
server-past_round = Only a game of the current round can be played again.
server-through_fixed = That would change who went through, and the next round has started.
server-pairings_fixed = Only the current round of a Swiss or a knockout can be changed.
server-not_in_round = { $name } does not play in this round.
server-would_break_bracket = That would break the bracket: choose two who play for the same thing, and not two with byes.
server-pairing_has_result = Board { $board } has a result. Have that game played again first.
server-then_paired = { $first } then plays { $second }.
server-then_bye = { $name } then has the bye.
server-met_before = { $first } and { $second } have met before.
server-second_bye = { $name } has had a bye before.
server-game_called_off = The game under way on board { $board } is called off.
server-forfeit_void = The forfeit on board { $board } no longer counts.
server-pairing_changed = Called off, since the organiser changed the pairing.
server-log_paired = Paired by hand: round { $round }, { $first } v { $second }.
server-log_club = The club of { $name } is { $club }.
server-log_no_club = { $name } has no club.
server-bad_extra_time = Extra time is 0 to { $most } minutes.
server-not_playing = { $name } has no game in this competition just now.
server-time_added = The organiser has added { $seconds } s to the clock of { $name }.
server-log_extra_time = Extra time for { $name } in each game: { $seconds } s.
server-paired_for_third = You play { $name } for third place. Each game opens by itself.
server-tie_by_time = Round { $round }: { $winner } tied with { $loser }, and won with more time left, { $more } to { $less }.
server-tie_by_seed = Round { $round }: { $winner } tied with { $loser }, on time too, and won as the higher seed.
server-network_needs_approval = New sign-ups from the same network, which may be a whole school, then wait for your approval.

## The organiser's warnings and notes

server-no_balanced_opening = The server has no balanced opening for this game, so every game begins from the empty board. Moving first may be a large advantage.
server-too_many_rounds = With these { $players } players, there will be a rematch or a second bye after round { $most }, and { $rounds } rounds are planned.
server-ends_now = This ends the competition now, with the standings as they are.
server-reopens = This reopens the competition, which had finished.
server-rounds_change = This changes the number of rounds from { $before } to { $after }.
server-tie_break_set_aside = The pairing is then no longer tied, so its tie-break games are set aside. They count again if you change this back.
server-not_counted = This game no longer counts.
server-corrected = The organiser has corrected the result: { $first } { $result } { $second }.
server-listed_twice = { $name } is listed twice, and is entered once.
server-added = Added: { $count }. Send each entrant their own link: download them all, or copy one.
server-nobody_added = Nobody was added.
server-entered_already = { $name } had entered already.
server-name_taken_over = { $name } was in use here. Whoever chose that name is signed out, and only the personal link claims it.
server-name_taken_over_in_game = { $name } was in use here. Whoever chose that name is signed out, in the middle of a game, and only the personal link claims it.
server-link_shared = { $name } is on the list of { $competition } too, and is entered as the same player with the same link. If this is someone else, add an initial to the name.
server-link_shared_earlier = { $name } is on an earlier list too, and is entered as the same player with the same link. If this is someone else, add an initial to the name.
server-player_shared = { $name } signed up for { $competition } by code, and is entered as the same player, who stays signed in and gets no link. If this is someone else, add an initial to the name.

## Reading a list

server-list_empty = The list has no names.
server-list_too_long = A list has at most { $most } rows.
server-list_too_wide = Only the first { $most } columns are shown.
server-list_bad_workbook = That is no workbook that can be read, or it has a password. Save it as CSV, or paste the names.
server-list_not_text = That file is neither a workbook nor plain text. Save it as CSV in UTF-8.
server-encoding_guessed = The file was read as { $encoding }. If any letters look wrong, save it as UTF-8.
server-unclosed_quote = A quotation mark on line { $line } is never closed.
server-title_row = A title
server-heading_row = Headings
server-no_name = No name
server-several_lines = Several lines: check the quotation mark on line { $line }
server-unfit_row = This will not do: { $cause }
server-formula_error = A formula's error
server-total_row = A total
server-note_row = A note
server-stray_row = Far below the list
server-other_name_column = Column { $column } holds names too. Check which are the players'.
server-list_too_large = That workbook holds too much. Copy the names to a new one, or paste them.
server-other_sheets = The workbook has more sheets. If these are not the names, choose another.

## The organiser's log

server-log_created = Created.
server-log_changed = Changed { $setting } to { $after } (was { $before }).
server-log_new_code = Changed the sign-up code.
server-log_new_spectator_link = Changed the spectators' link.
server-log_added = Entrants added from a list: { $count }.
server-log_approved = Sign-ups approved: { $count }.
server-log_late = { $name } entered late.
server-log_new_link = New personal link for { $name }.
server-log_undid_link = Undid the new personal link for { $name }.
server-log_withdrew = Withdrawn: { $name }.
server-log_withdrawn = Withdrawn by the organiser: { $name }.
server-log_brought_back = Brought back by the organiser: { $name }.
server-log_removed = Removed by the organiser: { $name }.
server-log_renamed = Renamed by the organiser: { $before } to { $after }.
server-log_announced = Announced: { $text }
server-log_round = Round { $round } started.
server-log_paused = Paused.
server-log_resumed = Resumed.
server-log_all_away = Paused, since everyone is away.
server-log_one_back = Resumed, since a player is back.
server-log_forfeit = Forfeit in round { $round }, board { $board }. { $note }
server-log_by_hand = By hand: round { $round }, { $first } v { $second }, game { $game }: { $result } (was { $former_result }).
server-no_result = no result
server-log_ended = Ended by the organiser.
server-log_reopened = Reopened by the organiser.
server-log_deleted = Deleted by the organiser.
server-log_restored = Restored by the organiser.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] within { $moves }
       *[exact] in { $moves }
    }
wins-by-completes = This finishes { goal-shape }.
wins-by-completes-by-turn = The turn brings { goal-shape } together.
wins-by-two-ways = This makes two ways to finish { goal-shape }, and one move can't block both.
wins-by-stacked = They must block, and their disc opens the winning cell just above it.
wins-by-unstoppable = This threatens { goal-shape } that no marble and no turn can stop.
wins-by-zugzwang = This threatens nothing, but now every move of theirs gives the game away.
wins-by-chain = One threat follows another, until two come at once. It wins { in-moves }.
wins-by-builds-fork = This prepares a double threat that they can't prevent. It wins { in-moves }.
wins-by-waits = They will run out of safe moves, and must play under the winning cell. It wins { in-moves }.
wins-by-forced = This wins { in-moves }, whatever they try.
wins-by-open-four = This makes an open four: they can block only one end.
wins-by-double-four = This makes two fours at once, and they can block only one.
wins-by-four-three = A four-three: they must block the four, and the three becomes an open four.
wins-by-double-three = This makes two open threes at once, and they can block only one.
wins-by-fours = One four follows another, so they never get a free move. It wins { in-moves }.
wins-by-threes-and-fours = Open threes and fours keep them blocking until two come at once. It wins { in-moves }.
loses-to-completes = This let them finish { goal-shape }.
loses-to-completes-by-turn = This let them turn { goal-shape } into place.
loses-to-two-ways = This left two ways to finish { goal-shape }, and one move can't block both.
loses-to-stacked = This allowed two threats, one above the other: blocking the first opens the second.
loses-to-unstoppable = This allowed a threat of { goal-shape } that no marble and no turn can stop.
loses-to-zugzwang = After their quiet reply, every move gives the game away.
loses-to-chain = This allowed one threat after another, until two come at once. It loses { in-moves }.
loses-to-builds-fork = This gave them time to prepare a double threat. It loses { in-moves }.
loses-to-waits = The safe moves run out, and a disc must go under their winning cell. It loses { in-moves }.
loses-to-forced = They can now force a win { in-moves }.
loses-to-open-four = This let their open three become an open four.
loses-to-double-four = This allowed two fours at once.
loses-to-four-three = This allowed a four-three: a four and an open three at once.
loses-to-double-three = This allowed two open threes at once.
loses-to-fours = This allowed one four after another. It loses { in-moves }.
loses-to-threes-and-fours = This allowed a run of open threes and fours. It loses { in-moves }.
stops-open-four = This blocks their open three, before it becomes an open four.
stops-double-four = This stops them from making two fours at once.
stops-four-three = This stops the four-three that they were preparing.
stops-double-three = This stops them from making two open threes at once.
reason-blocks = This stops them from finishing { goal-shape } on their next move.
reason-prevents = This stops { $plan ->
        [two-ways] the double threat
        [stacked] the two stacked threats
        [unstoppable] the unstoppable threat
        [chain] the run of threats
        [builds-fork] the double threat
       *[other] the forced win
    } that they were preparing.
reason-only-move = Every other move loses.
reason-holds-out = Every move loses to best play, and this one loses { in-moves }.
reason-keeps-draw = With best play, this leads to a draw.
reason-threatens = This threatens to finish { goal-shape } on the next move.
reason-develops = Nothing is proved yet. This piece has { $count ->
        [0] no way
        [one] one way
       *[other] { $count } ways
    } still open to be part of { goal-shape }.
reason-estimate = Nothing is proved yet.
reason-turned-their-shape = The turn moved their marbles too, and finished { goal-shape } for them.
reason-left-unblocked = They were one move from { goal-shape }, and this did not stop it.
reason-played-under = This lets them drop on the cell above, which finishes { goal-shape }.
reason-turned-into-threat = This turn left them one move from { goal-shape }.
reason-missed-win = One move would have finished { goal-shape } at once.
reason-slower = This still wins, but only { in-moves }.
reason-draws = This lets the win slip: with best play it is now a draw.
reason-threat-blocked = This makes a threat, but they can stop it, and the quick win is gone.
reason-no-threat = This threatens nothing, so they have time to defend.
reason-not-asked = That may be playable, but it is not what this lesson asks for.
reason-made-own-shape = This made { goal-shape }, which loses here.
reason-makes-open-three = This makes an open three, which they must answer.
reason-five-blocks = This blocks their four.
reason-five-threatens = This makes a four, which they must block at once.
reason-five-left-unblocked = They had a four, and this did not stop it.
reason-pair-completes = This turn finishes { goal-shape }.
reason-pair-begins-win = This begins the win: the second move finishes { goal-shape }.
reason-pair-makes-threats = This makes more threats of { goal-shape } than one turn can block.
reason-pair-leaves-threats = This allowed more threats of { goal-shape } than one turn can block.
reason-pair-blocks = This helps to stop them from finishing { goal-shape } on their next turn.
reason-pair-begins-block = This begins the block: it takes both moves to stop { goal-shape }.
reason-pair-threatens = This threatens to finish { goal-shape } within one turn.
reason-pair-left-unblocked = They were one turn from { goal-shape }, and this did not stop it.
reason-pair-turned-into-threat = Turning that tile left them one turn from { goal-shape }.
reason-pair-missed-win = This turn could have finished { goal-shape }.
reason-pair-then = { $reason } Then { $second }.
goal-shape = { $shape ->
        [ell] an L
        [other] a shape
       *[line] { $length ->
            [3] three in a row
            [4] four in a row
            [5] five in a row
            [6] six in a row
           *[other] { $length } in a row
        }
    }
review-move = { $name } plays { $played }
review-decided-at = Move { $number } decided the game.
review-undecided = No single move is proved to have decided the game.
verdict-best = The best move
verdict-good = A good move
verdict-mistake = A mistake
verdict-blunder = A blunder
verdict-decisive = This threw the game away
verdict-lost = From here the loss is forced
verdict-unproved = No verdict is proved
better-move = Better: { $better }. { $reason }
played-line = What follows { $played }
better-line = The better way: { $better }
line-explained = Both sides play as well as they can.
column-number = column { $column }

## Rivals

style-careless = Plays for fun, and often misses a threat.
style-blocks = Blocks whatever you begin, and seldom attacks.
style-attacks = Threatens at every chance, and leaves gaps behind.
style-diagonals = Lives on the diagonals.
style-turns = Builds shapes that only a turn brings together.
style-centre = Piles into the centre.
style-patient = Balanced and patient. Waits for your mistake.
style-calculates = Looks far ahead, and forgives little.
style-solver = Plays the solver's move.
rival-pip = Pip
rival-bramble = Bramble
rival-rusty = Rusty
rival-scuttle = Scuttle
rival-whirl = Whirl
rival-hoot = Hoot
rival-cog = Cog
rival-oracle = Oracle

## Reviews, delays and play-offs

server-review_pending = The review is being prepared…
server-review_after_pairing = The review opens when all the games of this pairing are over.
server-review_position_in_play = A position of this game is still being played elsewhere. The review opens after that.
server-no_review = This game has no review.
server-rivals_busy = The rivals are busy. Try again in a moment.
server-title_delayed = { $title } (moves behind: at least { $moves })
server-bad_delay = The spectators' delay is 0 to { $most } moves.
server-new_opening = The players may have seen this pairing's reviews, so the game gets a new opening.
server-title_play_off = { $competition }, play-off, game { $game }
server-called_to_play_off = You have a supervised play-off against { $name }. Go to the organiser, who starts it.
server-paired_in_play_off = You play { $name } in a supervised play-off.
server-awaiting_play_off = Waiting for a play-off between two other players.
server-play_off_won = { $winner } won a play-off against { $loser }, and so is placed higher, whatever the points.
server-play_off_overridden = { $winner } won a play-off against { $loser }, but later play-offs have overridden it.
server-play_off_goes_on = The play-off against { $name } was level after two games, so it has two more.
server-you_won_play_off = You won the play-off against { $name }. Your place is now { $rank }.
server-you_lost_play_off = { $name } won the play-off. Your place is now { $rank }.
server-after_play_off = { $result } { $status }
server-would_override = If { $name } wins, that overrides the play-off that { $winner } won against { $loser }.
server-would_move = If { $name } wins, { $other } moves to place { $rank }, because of an earlier play-off.
server-forfeits_play_off = This forfeits the rest of the play-off between { $first } and { $second }, which decides their places. To avoid that, cancel the play-off first.
server-first_place_changes = First place then goes to { $names }.
server-play_off_level = The play-off between { $first } and { $second } ended level, and changed no place.
server-play_off_cancelled = Called off: the organiser cancelled the play-off.
server-play_off_too_early = A play-off can be ordered once round 1 has started.
server-play_off_open = A play-off is still open. Finish it or cancel it first.
server-in_play_off = { $name } already has a play-off to play.
server-too_many_play_offs = A competition has at most { $most } play-offs.
server-log_play_off = Ordered a play-off between { $first } and { $second }.
server-log_play_off_started = Started the play-off between { $first } and { $second }.
server-log_play_off_cancelled = Cancelled the play-off between { $first } and { $second }.
server-log_play_off_forfeit = Play-off: { $note }
server-log_play_off_by_hand = Play-off, { $first } v { $second }, game { $game }: entered { $result } in place of { $former_result }.
