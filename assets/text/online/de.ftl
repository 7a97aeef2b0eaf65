# German, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = Tic-Tac-Toe
game-three-in-a-row = Drei gewinnt
game-connect-four = Vier gewinnt
game-pentago = Pentago
game-pentagole = Pentagole
game-gomoku = Gomoku
game-gomoku-exact = Exaktes Gomoku
game-connect-six = Sechs gewinnt
game-heptagole = Heptagole
game-octagole = Octagole
game-avoid-four = Vier verliert
game-avoid-three = Drei verliert
game-double-dodge = Doppelt ausweichen
game-elude = Ausweichen
game-falling-ell = Fallendes L
game-four-8x7 = Vier auf 8x7
game-four-9x6 = Vier auf 9x6

## The client's own

server-no_network = Das Netz ist nicht nutzbar: { $cause }.
server-disconnected = Getrennt.
server-cannot_reach = { $address } ist nicht erreichbar: { $cause }.
server-redirected = { $address } leitet zu { $target } weiter. Wenn das der Server ist, nimm diese Adresse.
server-server_full = { $address } ist voll oder ausgelastet. Versuche es später.
server-only_proxy = Unter { $address } antwortet ein Proxy, aber nicht der Server dahinter.
server-no_websocket = { $address } ist kein inarow-Server, oder sein Proxy reicht keine WebSockets weiter (HTTP { $status }).
server-not_a_server = { $address } ist kein inarow-Server oder braucht https://.
server-not_https = { $address } spricht kein HTTPS: Versuche es mit http://.
server-certificate_untrusted = Das Zertifikat von { $address } ist selbstsigniert oder von einer unbekannten Stelle. Um ihm zu vertrauen, nenne seine Datei in SSL_CERT_FILE.
server-certificate_of_authority = Das Zertifikat von { $address } ist als Zertifizierungsstelle selbstsigniert. Es muss mit CA:FALSE neu erstellt und in SSL_CERT_FILE genannt werden.
server-certificate_out_of_date = Das Zertifikat von { $address } ist abgelaufen, oder die Uhr dieses Computers geht falsch.
server-certificate_for_other = Das Zertifikat von { $address } gilt für eine andere Adresse.
server-connection_lost = Die Verbindung ging verloren: { $cause }.
server-no_connection = Gerade besteht keine Verbindung zum Server.
server-no_home_folder = Es gibt keinen persönlichen Ordner für das Geheimnis dieses Namens.
server-secret_not_kept = { $cause }
server-bad_game = Der Server sandte eine fehlerhafte Partie: { $cause }.
server-bad_update = Der Server braucht vielleicht ein neueres inarow: { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = Dieser Server nimmt bis zu seinem Neustart keine neuen Spiele mehr an.
server-too_many_new_designs = Eine Adresse darf am Tag { $most } neue Spiele mitbringen.
server-too_many_opening_lists = Dieser Server erstellt bis zu seinem Neustart für keine weiteren Spiele Eröffnungen.
server-finding_opening = Eine faire Eröffnung wird gesucht. Das dauert ein paar Sekunden.
server-other_rules = { $name } (andere Regeln)

## Connecting and signing in

server-other_version = Der Server spricht Protokollversion { $server }, der Client { $client }: aktualisiere den älteren.
server-too_many_messages = Zu viele Nachrichten: erlaubt sind { $most } pro Sekunde.
server-message_too_long = Eine Nachricht hat höchstens { $most } Bytes.
server-not_a_request = Das ist keine Anfrage: { $cause }.
server-hello_first = Beginne mit hello.
server-hello_once = Eine Verbindung sagt nur einmal hello.
server-sign_in_first = Melde dich erst mit einem Namen an.
server-signed_in_elsewhere = Du hast dich woanders angemeldet.
server-link_cut_short = Dieser persönliche Link ist unvollständig: kopiere ihn ganz.
server-link_not_valid = Dieser persönliche Link gilt nicht: bitte die Turnierleitung um einen neuen.
server-new_link = Die Turnierleitung hat für diesen Namen einen neuen Link ausgegeben.
server-link_taken_back = Die Turnierleitung hat diesen Link zurückgezogen.
server-token_needed = Ein Name braucht einen geheimen Schlüssel aus 32 bis 128 Zeichen.
server-token_of_another = Dieser Schlüssel gehört zu einem anderen Namen.
server-name_unfit = Dieser Name geht nicht: { $cause }.
server-name_taken = Der Name { $name } ist vergeben: wähle einen anderen, oder öffne deinen persönlichen Link.
server-name_invisible = Ein Name braucht einen Buchstaben, eine Ziffer oder ein Symbol.
server-name_look_alike = Das ähnelt zu sehr dem vergebenen Namen { $name }: wähle einen anderen.
server-too_many_names = Dieser Server hat seine Grenze von { $most } Namen erreicht.
server-too_many_new_names = Eine Adresse darf am Tag { $most } neue Namen nehmen.
server-renamed = Die Turnierleitung hat dich in { $name } umbenannt.
server-name_erased = Die Turnierleitung hat dein Turnier vernichtet, und damit deinen Namen.
server-removed_player = Entfernte Person
server-removed_entrant = Entfernte Person { $number }
server-name_barred = Die Turnierleitung hat diesen Namen entfernt, daher kann er keine Partie beginnen. Bitte um einen neuen Namen oder um die Wiederaufnahme.

## Finding a game

server-not_connected = Niemand dieses Namens ist verbunden.
server-no_such_player = Niemand sonst heißt so.
server-own_challenge = Du kannst dich nicht selbst fordern.
server-too_many_challenges = Auf { $name } warten { $count } Forderungen.
server-challenge_closed = Diese Forderung ist nicht mehr offen.
server-challenge_declined = { $name } hat deine Forderung abgelehnt.
server-challenge_lapsed = { $name } ist gegangen, damit endet deine Forderung.
server-you_are_busy = Beende zuerst deine Partie.
server-player_busy = { $name } spielt gerade.
server-blocked = { $name } nimmt von dir keine Partien an.
server-own_code = Das ist dein eigener Code: gib ihn dem anderen.
server-no_such_code = Keine Partie und kein Turnier hat diesen Code.
server-no_such_game = Diese Partie gibt es nicht.
server-private_game = Diese Partie ist privat. Bitte die Turnierleitung um den Zuschauer-Link.
server-game_unreadable = Die Partie ist nicht lesbar: { $cause }.
server-history_unreadable = Deine Partien sind nicht lesbar: { $cause }.
server-finish_game_first = Beende erst deine Partie oder gib sie auf.

## In a game

server-not_your_game = Du spielst in dieser Partie nicht mit.
server-game_over = Diese Partie ist vorbei.
server-game_not_over = Diese Partie ist nicht vorbei.
server-ply_played = Halbzug { $ply } wurde schon gespielt.
server-not_running = Die Partie läuft gerade nicht.
server-not_your_turn = Du bist nicht am Zug.
server-illegal_move = Dieser Zug ist nicht erlaubt: { $cause }.
server-draw_declined = { $name } hat das Remis abgelehnt.
server-takeback_declined = { $name } hat die Rücknahme abgelehnt.
server-rematch_declined = { $name } hat die Revanche abgelehnt.
server-taken_back = { $name } hat einen Zug zurückgenommen.
server-nothing_to_take_back = Du hast keinen Zug zum Zurücknehmen.
server-competition_game = Das ist in einer Turnierpartie nicht erlaubt.
server-game_has_begun = Die Partie hat begonnen: spiel weiter, biete Remis oder gib auf.
server-wait_for_move = In { $seconds } s kannst du gehen, falls kein Zug kommt.
server-no_rematch = Im Turnier gibt es keine Revanche.
server-rematch_needs_both = Für eine Revanche müssen beide am Brett sein.

## Why a game is not running

server-paused = Die Turnierleitung hat das Spiel angehalten.
server-waiting_for_both = Warte auf beide Spieler.
server-waiting_for = Warte auf { $name }.
server-both_unready = Warte, bis beide bereit sind.
server-unready = { $name } liest noch die Regeln.
server-left_before_start = Abgebrochen: { $name } ging vor dem Beginn.
server-called_off = Von { $name } vor dem Beginn abgebrochen.
server-no_move = Abgebrochen: { $name } wartete zu lange auf einen Zug.
server-round_started = Abgebrochen, weil eine Turnierrunde begonnen hat.
server-competition_ended = Abgebrochen, weil die Turnierleitung das Turnier beendet hat.
server-no_longer_tied = Abgebrochen, weil die Paarung nicht mehr gleich steht.
server-both_away = { $first } und { $second } waren beide zu lange weg.
server-one_away = { $winner } gewinnt: { $loser } war zu lange weg.
server-has_withdrawn = { $name } ist ausgestiegen.
server-result_entered = Die Turnierleitung trug ein: { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }, Runde { $round }
server-title_game = { $competition }, Runde { $round }, Partie { $game } von { $games }
server-title_tie_break = { $competition }, Runde { $round }, Stechen { $game } von 2

## Entering a competition

server-removed = Die Turnierleitung hat dich aus { $competition } entfernt.
server-signed_up = Du hast dich für { $competition } angemeldet.
server-withdrawn_earlier = Du bist ausgestiegen. Die Turnierleitung kann dich zurückholen.
server-sign_up_closed = Die Anmeldung zu { $competition } ist geschlossen.
server-too_many_waiting = Zu viele Anmeldungen warten. Versuch es später.
server-not_entered = Du bist nicht in diesem Turnier.
server-has_finished = { $competition } ist beendet.
server-competition_full = Ein Turnier hat Platz für { $most } Teilnehmer.
server-bracket_full = Der Turnierbaum von { $competition } ist voll: Nachzügler brauchen ein Freilos der ersten Runde.
server-people_only = { $competition } ist nur für Menschen.
server-programs_only = { $competition } ist nur für Programme.

## What happens next for an entrant

server-awaiting_approval = Du bist angemeldet und wartest auf die Zulassung.
server-entered = Du bist dabei. Deine erste Partie öffnet sich von selbst.
server-finished = Das Turnier ist beendet.
server-withdrawn = Du bist ausgestiegen.
server-knocked_out = Du bist ausgeschieden. Zusehen kannst du weiter.
server-round_soon = Runde { $round } beginnt gleich.
server-awaiting_round = Warte, bis die Turnierleitung Runde { $round } startet.
server-no_game = In Runde { $round } hast du keine Partie.
server-bye = In Runde { $round } hast du ein Freilos, das als Sieg zählt.
server-awaiting_others = Warte auf die übrigen Partien der Runde { $round }.
server-paired = In Runde { $round } spielst du gegen { $name }. Jede Partie öffnet sich von selbst.

## What wins, and how a game ended

server-goal_line = eine { $length }er-Reihe
server-goal_exact_line = eine Reihe von genau { $length }
server-goal_ell = ein L
server-goal_shape = eine Form
server-win_avoided = { $winner } gewinnt: { $loser } hat eine Form.
server-win_turned = { $winner } gewinnt: die Drehung von { $loser } hat die Form vollendet.
server-win_resignation = { $winner } gewinnt: { $loser } hat aufgegeben.
server-win_time = { $winner } gewinnt auf Zeit.
server-win = { $winner } gewinnt.
server-drawn_both_avoided = Remis: beide haben eine Form.
server-drawn_both_shapes = Remis: beide haben eine Gewinnform.
server-drawn_agreement = Remis nach Vereinbarung.
server-drawn_on_time = Remis: die Zeit ist abgelaufen, aber die Gegenseite konnte nicht mehr gewinnen.
server-drawn_full_board = Remis: das Brett ist voll.

## Refusals over HTTP

server-no_such_competition = Dieses Turnier gibt es nicht.
server-private_competition = Dieses Turnier ist privat. Bitte die Turnierleitung um den Zuschauer-Link.
server-needs_organiser_link = Dafür ist der Link der Turnierleitung nötig.
server-stopping = Der Server wird beendet.
server-too_many_requests = Zu viele Anfragen: erlaubt sind { $most } pro Sekunde.
server-too_large = Erlaubt sind { $most } MB.
server-rules_too_large = Regeln haben höchstens 64 KiB.
server-not_a_game = Das ist kein Spiel: { $cause }.
server-cause_name_blank = ein Name darf nicht leer sein
server-cause_name_long = ein Name hat höchstens { $most } Zeichen
server-cause_name_control = ein Name darf keine Steuerzeichen enthalten
server-cause_name_invisible = ein Name braucht einen Buchstaben, eine Ziffer oder ein Symbol
server-cause_notation = so schreibt man keinen Zug
server-cause_game_over = die Partie ist vorbei
server-cause_off_board = dieses Feld liegt nicht auf dem Brett
server-cause_taken = dieses Feld ist besetzt
server-cause_column_full = diese Spalte ist voll
server-cause_floating = dort würde ein Stein schweben
server-cause_turn_missing = auf das Setzen muss eine Drehung folgen, wie in e2/ne+
server-cause_turn_not_allowed = in diesem Spiel dreht sich nichts
server-cause_swap_not_allowed = getauscht wird nur gleich nach dem ersten Zug, mit der Tauschregel
server-cause_look = look besteht aus 1 bis 24 Kleinbuchstaben, Ziffern und -
server-cause_rows = es müssen 3 bis 20 Reihen sein
server-cause_columns = es müssen 3 bis 20 Spalten sein
server-cause_tiles = tiles muss 2 oder 3 sein
server-cause_stones_per_turn = stones muss 1 oder 2 sein
server-cause_neutral_floats = der neutrale Stein auf { $cell } schwebt: er muss auf dem Boden oder einem anderen liegen
server-cause_all_neutral = die neutralen Steine lassen kein Feld frei
server-cause_exact_not_line = Form { $shape } kann nicht exakt sein: das geht nur bei einer lückenlosen geraden Linie wie xxxxx
server-cause_turning_board = vier Platten drehen sich nur auf 4x4, 6x6, 8x8 oder 10x10, neun (tiles = 3) auf 6x6, 9x9, 12x12 oder 15x15
server-cause_shape_count = ein Spiel braucht 1 bis 8 Formen
server-cause_stones = Form { $shape } braucht 2 bis 8 Steine und hat { $found }
server-cause_fits_nowhere = Form { $shape } passt nirgends auf das Brett
server-cause_file_line = Fehler in Zeile { $line } der Datei: { $fault }
server-cause_not_a_code = der Code eines Spiels beginnt mit game1- oder game2-
server-cause_damaged_code = der Code ist vertippt oder unvollständig
server-cause_newer_rules = diese Regeln sind neuer als Version 2: nimm ein neueres Programm
server-cause_too_many_designs = es wurden zu viele Entwürfe geöffnet: starte das Programm neu
server-bad_name = { $name }: { $cause }.
server-bad_competition_name = Der Name des Turniers: { $cause }.
server-bad_points = Punkte sind ganze oder halbe Zahlen von 0 bis 100.
server-bad_order = Ein Sieg muss mehr zählen als ein Remis, und ein Remis nicht weniger als eine Niederlage.
server-bad_games = Eine Paarung hat 1 oder 2 Partien.
server-bad_rounds = Ein Turnier im Schweizer System hat 1 bis 100 Runden.
server-bad_away = Die Abwesenheit muss über null liegen und darf höchstens eine Woche betragen.
server-bad_rest = Eine Pause dauert höchstens 3600 Sekunden.
server-bad_clock = Die Uhr braucht Minuten über null bis zu einer Woche, und Sekunden ab null.
server-settings_fixed = Spiel, Modus, Eröffnung und Partien pro Paarung stehen jetzt fest.
server-shuts_out = Das würde { $name } ausschließen: nimm die Person zuerst heraus.
server-deleted = Dieses Turnier ist gelöscht. Stell es zuerst wieder her.
server-not_deleted = Lösch zuerst das Turnier.
server-no_such_entrant = Kein Teilnehmer heißt so.
server-nobody_has_name = Niemand heißt so.
server-not_removed = Niemand mit diesem Namen wurde entfernt.
server-name_in_use = Der Name { $name } ist vergeben.
server-next_round = Als Nächstes kommt Runde { $round }.
server-resume_first = Setz das Spiel zuerst fort.
server-round_open = Runde { $round } hat noch Partien ohne Ergebnis.
server-two_entrants = Es braucht zwei Teilnehmer.
server-bad_announcement = Eine Durchsage hat 1 bis { $most } Zeichen.
server-past_round = Nur eine Partie der laufenden Runde lässt sich neu spielen.
server-through_fixed = Das würde ändern, wer weiterkam, und die nächste Runde hat schon begonnen.
server-pairings_fixed = Nur die laufende Runde eines Schweizer oder K.-o.-Turniers lässt sich ändern.
server-not_in_round = { $name } spielt in dieser Runde nicht.
server-would_break_bracket = Das bräche den Turnierbaum: Wähle zwei, die um dasselbe spielen, und nicht zwei mit Freilos.
server-pairing_has_result = Brett { $board } hat ein Ergebnis. Lass diese Partie zuerst wiederholen.
server-then_paired = { $first } spielt dann gegen { $second }.
server-then_bye = { $name } hat dann das Freilos.
server-met_before = { $first } und { $second } haben schon gegeneinander gespielt.
server-second_bye = { $name } hatte schon ein Freilos.
server-game_called_off = Die laufende Partie an Brett { $board } wird abgebrochen.
server-forfeit_void = Das kampflose Ergebnis an Brett { $board } zählt nicht mehr.
server-pairing_changed = Abgebrochen, da die Turnierleitung die Paarung geändert hat.
server-log_paired = Von Hand gepaart: Runde { $round }, { $first } gegen { $second }.
server-log_club = Der Verein von { $name } ist { $club }.
server-log_no_club = { $name } hat keinen Verein.
server-bad_extra_time = Die Zusatzzeit beträgt 0 bis { $most } Minuten.
server-not_playing = { $name } hat in diesem Turnier gerade keine Partie.
server-time_added = Die Turnierleitung hat { $name } { $seconds } s gutgeschrieben.
server-log_extra_time = Zusatzzeit für { $name } in jeder Partie: { $seconds } s.
server-paired_for_third = Du spielst gegen { $name } um Platz drei. Jede Partie öffnet sich von selbst.
server-tie_by_time = Runde { $round }: { $winner } lag mit { $loser } gleichauf und gewann mit mehr Restzeit, { $more } zu { $less }.
server-tie_by_seed = Runde { $round }: { $winner } lag mit { $loser } auch in der Zeit gleichauf und gewann dank höherer Setzung.
server-network_needs_approval = Neue Anmeldungen aus demselben Netz, vielleicht einer ganzen Schule, warten dann auf deine Freigabe.

## The organiser's warnings and notes

server-no_balanced_opening = Der Server hat für dieses Spiel keine faire Eröffnung, also beginnt jede Partie auf dem leeren Brett. Der erste Zug kann ein großer Vorteil sein.
server-too_many_rounds = Bei diesen { $players } Spielern wiederholt sich nach Runde { $most } eine Paarung oder ein Freilos, und geplant sind { $rounds } Runden.
server-ends_now = Das beendet das Turnier jetzt, mit der Tabelle, wie sie ist.
server-reopens = Das öffnet das schon beendete Turnier wieder.
server-rounds_change = Das ändert die Zahl der Runden von { $before } auf { $after }.
server-tie_break_set_aside = Die Paarung steht dann nicht mehr gleich, also wird ihr Stechen nicht gewertet. Es zählt wieder, wenn du das zurückänderst.
server-not_counted = Diese Partie zählt nicht mehr.
server-corrected = Die Turnierleitung hat das Ergebnis berichtigt: { $first } { $result } { $second }.
server-listed_twice = { $name } steht zweimal auf der Liste und wird einmal angemeldet.
server-added = Hinzugefügt: { $count }. Schick jedem seinen eigenen Link: lade alle herunter oder kopier einen.
server-nobody_added = Niemand wurde hinzugefügt.
server-entered_already = { $name } war schon angemeldet.
server-name_taken_over = Der Name { $name } war hier in Gebrauch. Wer ihn gewählt hat, wird abgemeldet, und nur der persönliche Link gilt für ihn.
server-name_taken_over_in_game = Der Name { $name } war hier in Gebrauch. Wer ihn gewählt hat, wird mitten in einer Partie abgemeldet, und nur der persönliche Link gilt für ihn.
server-link_shared = { $name } steht auch auf der Liste von { $competition } und wird als dieselbe Person mit demselben Link angemeldet. Ist es jemand anderes, ergänze den Namen um eine Initiale.
server-link_shared_earlier = { $name } steht auch auf einer früheren Liste und wird als dieselbe Person mit demselben Link angemeldet. Ist es jemand anderes, ergänze den Namen um eine Initiale.
server-player_shared = { $name } hat sich per Code zu { $competition } angemeldet und gilt als dieselbe Person, die angemeldet bleibt und keinen Link bekommt. Ist es jemand anderes, ergänze den Namen um eine Initiale.

## Reading a list

server-list_empty = Die Liste enthält keine Namen.
server-list_too_long = Eine Liste hat höchstens { $most } Zeilen.
server-list_too_wide = Nur die ersten { $most } Spalten werden gezeigt.
server-list_bad_workbook = Diese Arbeitsmappe ist nicht lesbar oder hat ein Passwort. Speichere sie als CSV oder füge die Namen ein.
server-list_not_text = Diese Datei ist weder Arbeitsmappe noch reiner Text. Speichere sie als CSV in UTF-8.
server-encoding_guessed = Die Datei wurde als { $encoding } gelesen. Sehen Buchstaben falsch aus, speichere sie als UTF-8.
server-unclosed_quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen.
server-title_row = Ein Titel
server-heading_row = Überschriften
server-no_name = Kein Name
server-several_lines = Mehrere Zeilen: prüf das Anführungszeichen in Zeile { $line }
server-unfit_row = Das geht nicht: { $cause }
server-formula_error = Ein Formelfehler
server-total_row = Eine Summe
server-note_row = Eine Anmerkung
server-stray_row = Weit unter der Liste
server-other_name_column = Auch Spalte { $column } enthält Namen. Prüfe, welche die der Spieler sind.
server-list_too_large = Diese Arbeitsmappe enthält zu viel. Kopiere die Namen in eine neue oder füge sie ein.
server-other_sheets = Die Arbeitsmappe hat weitere Blätter. Wenn das nicht die Namen sind, wähle ein anderes.

## The organiser's log

server-log_created = Angelegt.
server-log_changed = Geändert: { $setting }: { $after } (vorher { $before }).
server-log_new_code = Anmeldecode geändert.
server-log_new_spectator_link = Zuschauer-Link geändert.
server-log_added = Teilnehmer aus einer Liste hinzugefügt: { $count }.
server-log_approved = Anmeldungen zugelassen: { $count }.
server-log_late = { $name } kam verspätet dazu.
server-log_new_link = Neuer persönlicher Link für { $name }.
server-log_undid_link = Neuer persönlicher Link für { $name } widerrufen.
server-log_withdrew = Ausgestiegen: { $name }.
server-log_withdrawn = Von der Turnierleitung herausgenommen: { $name }.
server-log_brought_back = Von der Turnierleitung zurückgeholt: { $name }.
server-log_removed = Von der Turnierleitung entfernt: { $name }.
server-log_renamed = Von der Turnierleitung umbenannt: { $before } in { $after }.
server-log_announced = Durchsage: { $text }
server-log_round = Runde { $round } gestartet.
server-log_paused = Unterbrochen.
server-log_resumed = Fortgesetzt.
server-log_all_away = Unterbrochen, weil alle abwesend sind.
server-log_one_back = Fortgesetzt, weil jemand zurück ist.
server-log_forfeit = Kampflos in Runde { $round }, Brett { $board }. { $note }
server-log_by_hand = Von Hand: Runde { $round }, { $first } gegen { $second }, Partie { $game }: { $result } (vorher { $former_result }).
server-no_result = ohne Ergebnis
server-log_ended = Von der Turnierleitung beendet.
server-log_reopened = Von der Turnierleitung wieder geöffnet.
server-log_deleted = Von der Turnierleitung gelöscht.
server-log_restored = Von der Turnierleitung wiederhergestellt.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] in höchstens { $moves }
       *[exact] in { $moves }
    }
wins-by-completes = Das vollendet { goal-shape }.
wins-by-completes-by-turn = Die Drehung fügt { goal-shape } zusammen.
wins-by-two-ways = Jetzt lässt sich { goal-shape } auf zwei Arten vollenden, und ein Zug blockt nicht beide.
wins-by-stacked = Der Gegner muss blocken und öffnet damit das Gewinnfeld darüber.
wins-by-unstoppable = Das droht { goal-shape }, und keine Murmel und keine Drehung hilft dagegen.
wins-by-zugzwang = Das droht nichts, aber nun verliert jeder Zug des Gegners.
wins-by-chain = Eine Drohung folgt der anderen, bis zwei zugleich kommen. Das gewinnt { in-moves }.
wins-by-builds-fork = Das bereitet eine unabwendbare Doppeldrohung vor. Es gewinnt { in-moves }.
wins-by-waits = Dem Gegner gehen die sicheren Züge aus, er muss unter das Gewinnfeld. Das gewinnt { in-moves }.
wins-by-forced = Das gewinnt { in-moves }, was auch kommt.
wins-by-open-four = Das ist eine offene Vier: Nur ein Ende lässt sich blockieren.
wins-by-double-four = Das bildet zwei Vieren zugleich, und nur eine lässt sich blockieren.
wins-by-four-three = Vier-Drei: Die Vier muss blockiert werden, und die Drei wird zur offenen Vier.
wins-by-double-three = Das bildet zwei offene Dreien zugleich, und nur eine lässt sich blockieren.
wins-by-fours = Eine Vier folgt der anderen, der Gegner kommt nicht zum Zug. Das gewinnt { in-moves }.
wins-by-threes-and-fours = Offene Dreien und Vieren erzwingen Block um Block, bis zwei zugleich kommen. Das gewinnt { in-moves }.
loses-to-completes = So konnte der Gegner { goal-shape } vollenden.
loses-to-completes-by-turn = So konnte der Gegner { goal-shape } zusammendrehen.
loses-to-two-ways = So ließ sich { goal-shape } auf zwei Arten vollenden, und ein Zug blockt nicht beide.
loses-to-stacked = Das erlaubte zwei Drohungen übereinander: der Block der ersten öffnet die zweite.
loses-to-unstoppable = Nun droht { goal-shape }, und keine Murmel und keine Drehung hilft dagegen.
loses-to-zugzwang = Nach der stillen Antwort verliert jeder Zug.
loses-to-chain = Das erlaubte Drohung um Drohung, bis zwei zugleich kommen. Es verliert { in-moves }.
loses-to-builds-fork = Das gab dem Gegner Zeit für eine Doppeldrohung. Es verliert { in-moves }.
loses-to-waits = Die sicheren Züge gehen aus, ein Stein muss unter das Gewinnfeld. Das verliert { in-moves }.
loses-to-forced = Der Gegner gewinnt nun erzwungen { in-moves }.
loses-to-open-four = So wird die offene Drei des Gegners zur offenen Vier.
loses-to-double-four = Das erlaubte zwei Vieren zugleich.
loses-to-four-three = Das erlaubte Vier-Drei: eine Vier und eine offene Drei zugleich.
loses-to-double-three = Das erlaubte zwei offene Dreien zugleich.
loses-to-fours = Das erlaubte eine Vier nach der anderen. Es verliert { in-moves }.
loses-to-threes-and-fours = Das erlaubte eine Folge offener Dreien und Vieren. Es verliert { in-moves }.
stops-open-four = Das blockiert die offene Drei, bevor sie zur offenen Vier wird.
stops-double-four = Das verhindert zwei Vieren zugleich.
stops-four-three = Das verhindert die drohende Vier-Drei.
stops-double-three = Das verhindert zwei offene Dreien zugleich.
reason-blocks = Das hindert den Gegner, im nächsten Zug { goal-shape } zu vollenden.
reason-prevents = Das verhindert { $plan ->
        [two-ways] die Doppeldrohung
        [stacked] die zwei Drohungen übereinander
        [unstoppable] die unabwendbare Drohung
        [chain] die Folge von Drohungen
        [builds-fork] die Doppeldrohung
       *[other] den erzwungenen Sieg
    } des Gegners.
reason-only-move = Jeder andere Zug verliert.
reason-holds-out = Gegen bestes Spiel verliert alles, dieser Zug { in-moves }.
reason-keeps-draw = Bei bestem Spiel wird es remis.
reason-threatens = Das droht, im nächsten Zug { goal-shape } zu vollenden.
reason-develops = Noch ist nichts bewiesen. Offene Wege dieses Steins, { goal-shape } zu bilden: { $count }.
reason-estimate = Noch ist nichts bewiesen.
reason-turned-their-shape = Die Drehung bewegte auch die Murmeln des Gegners und gab ihm { goal-shape }.
reason-left-unblocked = Der Gegner drohte { goal-shape }, und das hat es nicht verhindert.
reason-played-under = Nun kann der Gegner auf das Feld darüber, das { goal-shape } vollendet.
reason-turned-into-threat = Nach dieser Drehung fehlt dem Gegner ein Zug für { goal-shape }.
reason-missed-win = Ein Zug hätte sofort { goal-shape } vollendet.
reason-slower = Das gewinnt auch, aber erst { in-moves }.
reason-draws = Das vergibt den Sieg: bei bestem Spiel ist es nun remis.
reason-threat-blocked = Das droht zwar, lässt sich aber abwehren, und der schnelle Sieg ist weg.
reason-no-threat = Das droht nichts, also hat der Gegner Zeit zur Abwehr.
reason-not-asked = Das mag spielbar sein, ist hier aber nicht gefragt.
reason-made-own-shape = Das bildet { goal-shape }, und das verliert hier.
reason-makes-open-three = Das bildet eine offene Drei, auf die der Gegner antworten muss.
reason-five-blocks = Das blockiert die Vier des Gegners.
reason-five-threatens = Das bildet eine Vier, die sofort blockiert werden muss.
reason-five-left-unblocked = Der Gegner hatte eine Vier, und das hat sie nicht aufgehalten.
reason-pair-completes = Diese Runde vollendet { goal-shape }.
reason-pair-begins-win = Das beginnt den Sieg: Der zweite Zug vollendet { goal-shape }.
reason-pair-makes-threats = Jetzt droht { goal-shape } öfter, als eine Runde blocken kann.
reason-pair-leaves-threats = So drohte { goal-shape } öfter, als eine Runde blocken kann.
reason-pair-blocks = Das hilft, den Gegner in seiner nächsten Runde nicht { goal-shape } vollenden zu lassen.
reason-pair-begins-block = Das beginnt die Abwehr: Nur beide Züge verhindern { goal-shape }.
reason-pair-threatens = Das droht, in einer Runde { goal-shape } zu vollenden.
reason-pair-left-unblocked = Dem Gegner fehlte eine Runde für { goal-shape }, und das hat es nicht verhindert.
reason-pair-turned-into-threat = Nach dieser Drehung fehlt dem Gegner eine Runde für { goal-shape }.
reason-pair-missed-win = Diese Runde hätte { goal-shape } vollenden können.
reason-pair-then = { $reason } Dann { $second }.
goal-shape = { $shape ->
        [ell] ein L
        [other] eine Form
       *[line] { $length ->
        [3] eine Dreierreihe
        [4] eine Viererreihe
        [5] eine Fünferreihe
       *[other] eine { $length }er-Reihe
    }
    }
review-move = { $name } spielt { $played }
review-decided-at = Zug { $number } entschied die Partie.
review-undecided = Kein einzelner Zug hat nachweislich entschieden.
verdict-best = Der beste Zug
verdict-good = Ein guter Zug
verdict-mistake = Ein Fehler
verdict-blunder = Ein Patzer
verdict-decisive = Das vergab die Partie
verdict-lost = Ab hier ist es verloren
verdict-unproved = Kein Urteil bewiesen
better-move = Besser: { $better }. { $reason }
played-line = Was auf { $played } folgt
better-line = Der bessere Weg: { $better }
line-explained = Beide Seiten spielen, so gut es geht.
column-number = Spalte { $column }

## Rivals

style-careless = Spielt zum Spaß und übersieht oft Drohungen.
style-blocks = Blockt, was du auch beginnst, und greift selten an.
style-attacks = Droht bei jeder Gelegenheit und lässt Lücken.
style-diagonals = Lebt auf den Diagonalen.
style-turns = Baut Formen, die erst eine Drehung zusammenfügt.
style-centre = Drängt in die Mitte.
style-patient = Ausgewogen und geduldig. Wartet auf deinen Fehler.
style-calculates = Rechnet weit und verzeiht wenig.
style-solver = Spielt den Zug des Lösers.
rival-pip = Pip
rival-bramble = Bramble
rival-rusty = Rusty
rival-scuttle = Scuttle
rival-whirl = Whirl
rival-hoot = Hoot
rival-cog = Cog
rival-oracle = Oracle

## Reviews, delays and play-offs

server-review_pending = Die Auswertung wird vorbereitet…
server-review_after_pairing = Die Auswertung öffnet sich, wenn alle Partien dieser Paarung beendet sind.
server-review_position_in_play = Eine Stellung dieser Partie wird anderswo noch gespielt. Danach öffnet sich die Auswertung.
server-no_review = Für diese Partie gibt es keine Auswertung.
server-rivals_busy = Die Rivalen sind beschäftigt. Versuch es gleich noch einmal.
server-title_delayed = { $title } (Züge im Rückstand: mindestens { $moves })
server-bad_delay = Die Verzögerung für Zuschauer beträgt 0 bis { $most } Züge.
server-new_opening = Die Spieler kennen vielleicht die Auswertungen dieser Paarung, daher erhält die Partie eine neue Eröffnung.
server-title_play_off = { $competition }, Stichkampf, Partie { $game }
server-called_to_play_off = Du hast einen beaufsichtigten Stichkampf gegen { $name }. Geh zur Turnierleitung, die ihn startet.
server-paired_in_play_off = Du spielst einen beaufsichtigten Stichkampf gegen { $name }.
server-awaiting_play_off = Ein Stichkampf zwischen zwei anderen Spielern steht noch aus.
server-play_off_won = { $winner } hat einen Stichkampf gegen { $loser } gewonnen und steht daher unabhängig von den Punkten höher.
server-play_off_overridden = { $winner } hat einen Stichkampf gegen { $loser } gewonnen, doch spätere Stichkämpfe heben ihn auf.
server-play_off_goes_on = Der Stichkampf gegen { $name } stand nach zwei Partien gleich, daher folgen zwei weitere.
server-you_won_play_off = Du hast den Stichkampf gegen { $name } gewonnen. Du stehst jetzt auf Platz { $rank }.
server-you_lost_play_off = { $name } hat den Stichkampf gewonnen. Du stehst jetzt auf Platz { $rank }.
server-after_play_off = { $result } { $status }
server-would_override = Gewinnt { $name }, hebt das den Stichkampf auf, den { $winner } gegen { $loser } gewonnen hat.
server-would_move = Gewinnt { $name }, kommt { $other } wegen eines früheren Stichkampfs auf Platz { $rank }.
server-forfeits_play_off = Damit geht der Rest des Stichkampfs zwischen { $first } und { $second } kampflos aus, was ihre Plätze entscheidet. Um das zu vermeiden, sag ihn zuerst ab.
server-first_place_changes = Der erste Platz geht dann an { $names }.
server-play_off_level = Der Stichkampf zwischen { $first } und { $second } endete unentschieden und ändert keinen Platz.
server-play_off_cancelled = Abgebrochen: Die Turnierleitung hat den Stichkampf abgesagt.
server-play_off_too_early = Ein Stichkampf ist erst möglich, wenn Runde 1 begonnen hat.
server-play_off_open = Ein Stichkampf ist noch offen. Beende ihn zuerst oder sag ihn ab.
server-in_play_off = { $name } hat schon einen Stichkampf zu spielen.
server-too_many_play_offs = Ein Turnier hat höchstens { $most } Stichkämpfe.
server-log_play_off = Stichkampf zwischen { $first } und { $second } angesetzt.
server-log_play_off_started = Stichkampf zwischen { $first } und { $second } gestartet.
server-log_play_off_cancelled = Stichkampf zwischen { $first } und { $second } abgesagt.
server-log_play_off_forfeit = Stichkampf: { $note }
server-log_play_off_by_hand = Stichkampf, { $first } gegen { $second }, Partie { $game }: { $result } statt { $former_result } eingetragen.
