# The pages in German: a model-made translation of en.ftl.

## Every page

language = Sprache
offline = Keine Verbindung. Neuer Versuch…
no-answer = Der Server hat nicht geantwortet.
cancel = Abbrechen
name = Name
game = Spiel
qr-code = Der Link als QR-Code
versus = gegen
clock-time = { $minutes } Min. + { $seconds } s
comma-list = { $first }, { $second }
two-sentences = { $first } { $second }
tag-program = Programm
tag-you = du
tag-away = abwesend
tag-playing = spielt
tag-withdrawn = ausgestiegen
tag-through = weiter

## Games and their rules

goal-line = eine { $length }er-Reihe
goal-ell = ein L
goal-shape = eine Form
unknown-design = Ein selbst entworfenes Spiel
design = Ein Spiel aus der Werkstatt
design-code = Füge seinen Code ein
design-file = Oder öffne die Regeldatei
design-chosen = Das Spiel ist jetzt { $game }.
how-to-play = Anleitung
how-to-play-game = So geht { $game }
rules-of = Regeln von
start-again = Von vorn
moves-place = Setzt abwechselnd einen Stein auf ein leeres Feld.
moves-drop = Werft abwechselnd einen Stein in eine Spalte.
moves-turn = Setzt abwechselnd eine Murmel und dreht dann einen Quadranten um ein Viertel. Eine Form, die beim Setzen entsteht, zählt sofort. Entsteht sie durch die Drehung, zählt sie für den, dem sie gehört. Haben beide eine, ist es remis.
rule-make = Wer zuerst { $goal } bildet, gewinnt: wie in diesen Bildern, in beliebiger Lage.
rule-avoid = Wer zuerst { $goal } bildet, verliert: wie in diesen Bildern, in beliebiger Lage.
practice-to-move = Probier es aus: du spielst beide Seiten, und { $side } ist am Zug.
practice-avoided = { $winner } gewinnt: die andere Seite hat { $goal }.
practice-drawn = Remis.
practice-no-answer = Der Server hat nicht geantwortet. Drück „Von vorn“.

## The board, for a screen reader

board = Brett
cell-taken = Reihe { $row }, Spalte { $column }: Stein { $side }
cell-empty = Reihe { $row }, Spalte { $column }: leer
play-move = { $move } spielen
quadrant-nw = Quadrant oben links
quadrant-ne = Quadrant oben rechts
quadrant-sw = Quadrant unten links
quadrant-se = Quadrant unten rechts
turn-clockwise = { $quadrant }: rechtsherum drehen
turn-anticlockwise = { $quadrant }: linksherum drehen

## Signing in, and the lobby

play-online = Online spielen
invited = Gib deinen Namen ein, um die Einladung anzunehmen. Die Regeln stehen unten.
your-name = Dein Name
sign-in = Anmelden
sign-out = Abmelden
name-kept = Dieser Browser merkt sich den Namen. Wenn du einen persönlichen Link bekommen hast, öffne stattdessen den.
have-code = Hast du einen Code?
code-field = Partie- oder Turniercode
enter = Los
play-a-game = Eine Partie spielen
clock = Uhr
none = Keine
begin-from = Beginn
start-empty = Leeres Brett
start-fair = Faire Eröffnung
start-swap = Leeres Brett mit Tauschregel
with-no-clock = ohne Uhr
with-swap = Tauschregel
with-opening = faire Eröffnung
quick-match = Schnelle Partie
quick-match-waiting = Warten auf einen Gegner…
get-game-code = Code für einen Freund anfordern
give-game-code = Gib diesen Code oder Link weiter ({ $rules }). Die Partie öffnet sich, sobald er eingegeben wird.
here-now = Gerade hier
nobody-here = Sonst ist noch niemand hier.
more-players = Und { $count ->
        [one] noch jemand
       *[other] { $count } weitere
    }. Ein Partiecode erreicht alle.
challenge = Fordern
challenge-received = { $name } fordert dich heraus: { $rules }.
challenge-sent = Du hast { $name } herausgefordert.
accept = Annehmen
rules = Regeln
decline = Ablehnen
block = Sperren
unblock = Entsperren
blocked = Gesperrt
your-games = Deine Partien
past-won = Sieg gegen { $name }
past-lost = Niederlage gegen { $name }
past-drawn = Remis gegen { $name }
past-none = Ohne Ergebnis gegen { $name }
view = Ansehen
live-games = Laufende Partien
watch = Zusehen
competitions = Turniere
standings-and-boards = Tabelle und Bretter
your-place = Dein Platz: { $rank } von { $entrants }. Punkte: { $points }.
withdraw = Aussteigen
withdraw-question = Aus { $competition } aussteigen?

## A game

you-play = Du spielst gegen { $name }
clock-waits = Die Uhr läuft, sobald ihr beide bereit seid.
clock-waits-for = Die Uhr läuft, sobald ihr beide bereit seid, oder in { $seconds } s.
ready = Ich bin bereit
what-wins = Was gewinnt
from-opening = mit vorgegebener Eröffnung
your-turn = Du bist am Zug
prompt-place = Dein Zug: wähl ein Feld
prompt-drop = Dein Zug: wähl eine Spalte
prompt-turn = Dein Zug: setz eine Murmel
or-swap = { $prompt } oder tausche
pick-arrow = Zum Drehen: wähl einen Pfeil
sending-move = Dein Zug wird gesendet…
to-move = { $name } ist am Zug
swap = Tauschen: x übernehmen
ask-draw = Remis anbieten
ask-rematch = Revanche anbieten
ask-takeback = Um Rücknahme bitten
asks-draw = { $name } bietet Remis an.
asks-rematch = { $name } bietet Revanche an.
asks-takeback = { $name } möchte einen Zug zurücknehmen.
asked-draw = Du hast Remis angeboten.
asked-rematch = Du hast Revanche angeboten.
asked-takeback = Du hast um Rücknahme gebeten.
unask-draw = Angebot zurückziehen
unask-rematch = Angebot zurückziehen
unask-takeback = Zug stehen lassen
grant-draw = Remis annehmen
grant-rematch = Revanche annehmen
grant-takeback = Rücknahme erlauben
lost-connection = { $name } hat die Verbindung verloren.
left-board = { $name } hat das Brett verlassen.
series-score = Stand: { $first } { $first_points }, { $second } { $second_points }
call-off = Partie abbrechen
resign = Aufgeben
resign-question = Aufgeben?
resign-yes = Ja, aufgeben
play-on = Weiterspielen
back = Zurück
leave-board = Brett verlassen
win-shape = { $winner } bildet { $goal } und gewinnt.
win-avoided = { $winner } gewinnt: { $loser } hat eine Form.
win-turned = { $winner } gewinnt: die Drehung von { $loser } hat die Form vollendet.
win-resignation = { $winner } gewinnt: { $loser } hat aufgegeben.
win-time = { $winner } gewinnt auf Zeit.
drawn-both-avoided = Remis: beide haben eine Form.
drawn-both-shapes = Remis: beide haben eine Gewinnform.
drawn-agreement = Remis nach Vereinbarung.
drawn-full-board = Remis: das Brett ist voll.
first-position = Anfangsstellung
previous-move = Voriger Zug
next-move = Nächster Zug
latest-position = Letzte Stellung
move-of = Zug { $number } von { $count }
back-to-round = Zurück zu Runde { $round }
next-game = Nächste Partie

## A competition's tables

projector-view = Beamer-Ansicht
stage-sign_up = Nicht begonnen: { $entrants } angemeldet
stage-playing = Runde { $round } von { $rounds }
stage-between_rounds = Runde { $round } von { $rounds } ist beendet
stage-paused = Unterbrochen
stage-finished = Beendet
format-swiss = Schweizer System
format-round_robin = Rundenturnier
format-knockout = K.-o.-System
games-a-pairing = { $games ->
        [one] eine Partie
       *[other] zwei Partien
    } pro Paarung
ties-knockout = Bei Gleichstand folgen zwei weitere Partien. Steht es dann noch gleich, entscheidet die Restzeit, danach die Setzliste.
ties-points = Bei Punktgleichheit zählt Buchholz (die Punkte der Gegner), dann Sonneborn-Berger (die Punkte besiegter Gegner, bei Remis die Hälfte).
winners = { $count ->
        [1] { $names } gewinnt
       *[other] { $names } teilen sich den ersten Platz
    }
ended-no-winner = Vorzeitig beendet, ohne Sieger
finished-no-winner = Beendet, ohne Sieger
standings = Tabelle
final-standings = Endstand
nobody-entered = Noch hat sich niemand angemeldet.
head-points = Punkte
head-buchholz = Buch.
head-sonneborn-berger = S-B
head-record = S–R–N
standings-csv = Tabelle als CSV
games-records = Notation der Partien
round = Runde { $round }
earlier = ‹ Früher
later = Später ›
bye = Freilos
numbered-game = Partie { $game }
seat-won = Sieg
seat-drew = Remis

## The organiser: settings

tag-organiser = Turnierleitung
organiser-title = Turnierleitung: { $competition }
locked = Diese Seite braucht den Link der Turnierleitung
locked-advice = Der Server hat ihn beim ersten Start ausgegeben. Ist er verloren, stopp den Server und starte ihn zusätzlich mit { $option }.
only-local = Nur dieser Computer erreicht den Server, also gehen diese Links bei niemandem sonst. Um andere hereinzulassen, stopp ihn und starte ihn zusätzlich mit { $option }.
competition = Turnier
new-competition = Neues Turnier
deleted-competition = { $competition } (gelöscht)
name-is-enough = Ein Name genügt: der Rest passt meistens und lässt sich bis zum Start ändern.
example-name = Fakultätspokal
setting-name = Name
setting-variant = Spiel
setting-format = Modus
setting-field = Für
setting-games = Jede Paarung spielt
setting-opening = Beginn der Partien
setting-rounds = Runden
setting-clock = Uhr
setting-minutes = Minuten pro Uhr
setting-seconds = Sekunden Zuschlag pro Zug
setting-away_minutes = Minuten Abwesenheit bis zur Niederlage
setting-rest_seconds = Sekunden Pause zwischen Partien
setting-win = Punkte für einen Sieg
setting-draw = Für ein Remis
setting-loss = Für eine Niederlage
setting-automatic = Nach der ersten jede Runde automatisch starten
setting-sign_up = Wer den Code hat, darf teilnehmen, auch verspätet
setting-approve = Jede Anmeldung per Code wartet auf meine Zulassung
setting-per_address = Anmeldungen von einer Netzadresse, bevor weitere eine Zulassung brauchen
choice-swiss = Schweizer System
choice-round_robin = Jeder gegen jeden
choice-knockout = K.-o.-System
choice-both = Menschen und Programme
choice-people = Menschen
choice-programs = Programme
choice-balanced = Faire Eröffnung
choice-empty = Leeres Brett
choice-swap = Leeres Brett mit Tauschregel
choice-true = ja
choice-false = nein
choice-null = Genug für einen Sieger
two-games = Hin- und Rückpartie
one-game = Eine Partie
settings = Einstellungen
create = Turnier anlegen
save = Änderungen speichern
saved = Gespeichert.

## The organiser: running a competition

desk-no-answer = Der Server hat nicht geantwortet. Prüf die Seite und versuch es noch einmal.
go-ahead = Fortfahren?
more-effects = Und { $count } mehr von dieser Art.
change-rounds = Ändere „Runden“ in den Einstellungen.
change-opening = Bis Runde 1 beginnt, kannst du in den Einstellungen stattdessen die Tauschregel wählen.
advice-deleted = Es ist gelöscht: nur du siehst es. Stell es wieder her, oder vernichte es unten auf dieser Seite.
advice-all-away = Alle sind abwesend, darum stehen die Uhren. Es geht weiter, sobald jemand zurück ist.
advice-sign_up = Lade unten die Spieler ein. Starte, wenn sie verbunden sind.
advice-playing = Die Partien öffnen sich von selbst, und die Uhren laufen, sobald beide da sind. Wer { $minutes } Min. fehlt, verliert die Paarung kampflos.
advice-between_rounds = Prüf die Ergebnisse und starte dann die nächste Runde.
advice-automatic = Die nächste Runde beginnt gleich.
advice-paused = Alle Uhren stehen, und niemand verliert kampflos.
advice-finished = Lade unten die Tabelle und die Partien herunter.
rounds-planned = Geplante Runden: { $rounds }.
start-round = Runde { $round } starten
pause = Unterbrechen
resume = Fortsetzen
reopen = Wieder öffnen
restore = Wiederherstellen
open-public = Öffentliche Seite öffnen
earlier-round = Das sind die Ergebnisse von Runde { $shown }. Die neueste ist Runde { $latest }.
results-advice = Die Ergebnisse kommen von selbst. Im Menü einer Partie kannst du eines eintragen oder berichtigen.
set-aside = Eine Stichpartie, nicht gewertet
result-menu = Ergebnis an Brett { $board }, Partie { $game }
result-option = Partie { $game }: { $result }
result-by-hand = { $result } (von Hand)
result-win = { $name } gewinnt
result-draw = Remis
result-neither = beide verlieren
result-again = neu spielen
result-to-come = folgt
phase-waiting = wartet
phase-running = läuft
phase-paused = unterbrochen
phase-over = beendet
result-question = Runde { $round }, Brett { $board }. { $result }?
result-ends-game = Das beendet die laufende Partie.
announcement = Durchsage
announcement-hint = Für alle sichtbar
send = Senden
log = Protokoll
downloads = Herunterladen
get-standings = Tabelle (CSV)
get-games = Partien (Notation)
get-log = Protokoll (CSV)
get-backup = Sicherung des Servers
end = Turnier vorzeitig beenden
end-question = Das Turnier jetzt beenden? Laufende Partien werden abgebrochen, und bei unvollständiger Runde gibt es keinen Sieger. Du kannst es wieder öffnen.
delete = Turnier löschen
delete-question = Das Turnier löschen? Laufende Partien werden abgebrochen, und nur du siehst es noch. Du kannst es wiederherstellen.
erase = Endgültig vernichten
erase-question = Das Turnier endgültig vernichten, samt Partien, Protokoll und den Namen, die nur auf seiner Liste stehen? Nur eine frühere Sicherung bringt es zurück.

## The organiser: entrants

sign-up-by-code = Anmeldung per Code
sign-up-closed = Die Anmeldung per Code ist geschlossen. Öffne sie in den Einstellungen.
sign-up-open = Zeig allen dieses Bild oder schick ihnen den Link. Sie geben einen Namen ein und sind angemeldet.
sign-up-approved = Zeig allen dieses Bild oder schick ihnen den Link. Sie geben einen Namen ein und warten auf deine Zulassung.
code-in-window = Im inarow-Fenster lautet der Code
change-code = Code ändern
change-code-question = Den Code ändern? Der alte Code und Link gelten dann nicht mehr. Wer angemeldet ist, bleibt dabei.
copy = Kopieren
copy-link = Link kopieren
copied = Kopiert.
copy-this = Kopier diesen Link:
entrant-count = Teilnehmer: { $count }, davon { $connected } verbunden
connected = Verbunden
not-connected = Nicht verbunden
get-links = Persönliche Links herunterladen
unlinked = Nicht in der Datei: { $count ->
        [one] { $count } Anmeldung per Code, die keinen Link braucht
       *[other] { $count } Anmeldungen per Code, die keinen Link brauchen
    }.
tick-all = Alle markieren
tick-none = Keinen markieren
remove-ticked = { $count ->
        [one] { $count } Markierten
       *[other] { $count } Markierte
    } entfernen
awaiting-approval = Warten auf deine Zulassung
approve = Zulassen
approve-all = Alle { $count } zulassen
turn-away = Abweisen
turn-away-all = Alle { $count } abweisen
change = Ändern…
change-entrant = { $name } ändern
rename = Umbenennen
rename-question = Ein neuer Name für { $name }, hier und in jedem anderen Turnier:
rename-anyone = Beliebigen Spieler umbenennen
rename-advice = Für einen Namen in der Lobby oder in freien Partien. Er ändert sich auch in früheren Partien.
present-name = Jetziger Name
new-name = Neuer Name
renamed = Umbenannt.
new-link = Neuer Link
new-link-question = Einen neuen persönlichen Link für { $name } erstellen? Die Person wird abgemeldet, auch aus einer Partie, bis sie ihn öffnet.
undo-link = Neuen Link widerrufen
undo-link-question = Soll sich { $name } wie zuvor anmelden können? Der neue Link gilt dann nicht mehr.
withdraw-entrant = Herausnehmen
withdraw-entrant-question = { $name } herausnehmen? Die restlichen Partien dieser Runde gehen kampflos verloren.
bring-back = Zurückholen
remove = Entfernen
removed = Entfernt
remove-named = { $names } entfernen? Der Code gilt für sie nicht mehr.
remove-many = Diese { $count } Personen entfernen? Der Code gilt für sie nicht mehr.
remove-forfeits = Der Rest dieser Runde geht kampflos verloren, und die Ergebnisse bleiben ohne Namen stehen.
remove-undoable = Du kannst sie zurückholen.

## The organiser: a list of entrants

own-list = Oder aus deiner eigenen Liste
paste-list = Namen oder Zeilen einer Tabelle eintippen oder einfügen
read-list = Liste einlesen
open-list = Oder Tabelle oder CSV öffnen
check-list = Liste prüfen
check-list-advice = Die hervorgehobenen Zellen sind geraten. Wähl andere Spalten, berichtige Namen und markiere die gewünschten Zeilen.
sheet = Blatt
layout = Aufbau
separator-none = Ein Name pro Zeile
separator-comma = Spalten mit Kommas
separator-semicolon = Spalten mit Semikolons
separator-tab = Spalten mit Tabulatoren
separator-between_names = Mehrere Namen pro Zeile
headings-row = Überschriften in Zeile
no-headings = Keine Überschriften
name-column = Name aus Spalte
second-column = Gefolgt von Spalte
column = Spalte { $column }
add = Dazu
add-row = Zeile { $row } hinzufügen
name-in-row = Name in Zeile { $row }
list-count = Dazu: { $chosen }. Ausgelassen: { $others }.
add-entrants = Teilnehmer hinzufügen
list-added = Hinzugefügt. Schick jedem seinen eigenen Link: lade alle herunter oder kopier einen.
setting-changed = { $setting }: { $after } (vorher { $before })

## What the server writes in English: refusals

said-no_competition = Dieses Turnier gibt es nicht.
said-needs_link = Dafür ist der Link der Turnierleitung nötig.
said-stopping = Der Server wird beendet.
said-too_many_requests = Zu viele Anfragen: erlaubt sind { $most } pro Sekunde.
said-too_large = Erlaubt sind { $most } MB.
said-rules_too_large = Regeln haben höchstens 64 KiB.
said-not_a_game = Das ist kein Spiel: { $cause }.
said-name_blank = ein Name darf nicht leer sein
said-name_long = ein Name hat höchstens { $most } Zeichen
said-name_control = ein Name darf keine Steuerzeichen enthalten
said-name_invisible = ein Name braucht einen Buchstaben, eine Ziffer oder ein Symbol
said-bad_name = { $name }: { $cause }.
said-bad_title = Der Name des Turniers: { $cause }.
said-bad_points = Punkte sind ganze oder halbe Zahlen von 0 bis 100.
said-bad_order = Ein Sieg muss mehr zählen als ein Remis, und ein Remis nicht weniger als eine Niederlage.
said-bad_games = Eine Paarung hat 1 oder 2 Partien.
said-bad_rounds = Ein Turnier im Schweizer System hat 1 bis 100 Runden.
said-bad_away = Die Abwesenheit muss über null liegen und darf höchstens eine Woche betragen.
said-bad_rest = Eine Pause dauert höchstens 3600 Sekunden.
said-settings_fixed = Spiel, Modus, Eröffnung und Partien pro Paarung stehen jetzt fest.
said-shuts_out = Das würde { $name } ausschließen: nimm die Person zuerst heraus.
said-deleted = Dieses Turnier ist gelöscht. Stell es zuerst wieder her.
said-not_deleted = Lösch zuerst das Turnier.
said-no_entrant = Kein Teilnehmer heißt so.
said-no_player = Niemand heißt so.
said-not_removed = Niemand mit diesem Namen wurde entfernt.
said-name_taken = Der Name { $name } ist vergeben.
said-next_round = Als Nächstes kommt Runde { $round }.
said-resume_first = Setz das Spiel zuerst fort.
said-round_open = Runde { $round } hat noch Partien ohne Ergebnis.
said-two_entrants = Es braucht zwei Teilnehmer.
said-bad_announcement = Eine Durchsage hat 1 bis { $most } Zeichen.
said-past_round = Nur eine Partie der laufenden Runde lässt sich neu spielen.
said-through_fixed = Das würde ändern, wer weiterkam, und die nächste Runde hat schon begonnen.

## What the server writes in English: warnings and notes

said-no_opening = Der Server hat für dieses Spiel keine faire Eröffnung, also beginnt jede Partie auf dem leeren Brett. Der erste Zug kann ein großer Vorteil sein.
said-too_many_rounds = Bei diesen { $players } Spielern wiederholt sich nach Runde { $most } eine Paarung oder ein Freilos, und geplant sind { $rounds } Runden.
said-ends_now = Das beendet das Turnier jetzt, mit der Tabelle, wie sie ist.
said-reopens = Das öffnet das schon beendete Turnier wieder.
said-rounds_change = Das ändert die Zahl der Runden von { $before } auf { $after }.
said-set_aside = Die Paarung steht dann nicht mehr gleich, also wird ihr Stechen nicht gewertet. Es zählt wieder, wenn du das zurückänderst.
said-not_counted = Diese Partie zählt nicht mehr.
said-corrected = Die Turnierleitung hat das Ergebnis berichtigt: { $first } { $result } { $second }.
said-listed_twice = { $name } steht zweimal auf der Liste und wird einmal angemeldet.
said-entered_already = { $name } war schon angemeldet.
said-taken_over = Der Name { $name } war hier in Gebrauch. Wer ihn gewählt hat, wird abgemeldet, und nur der persönliche Link gilt für ihn.
said-taken_over_in_game = Der Name { $name } war hier in Gebrauch. Wer ihn gewählt hat, wird mitten in einer Partie abgemeldet, und nur der persönliche Link gilt für ihn.
said-link_shared = { $name } steht auch auf der Liste von { $competition } und wird als dieselbe Person mit demselben Link angemeldet. { $note }
said-link_shared_earlier = { $name } steht auch auf einer früheren Liste und wird als dieselbe Person mit demselben Link angemeldet. { $note }
said-player_shared = { $name } hat sich per Code zu { $competition } angemeldet und gilt als dieselbe Person, die angemeldet bleibt und keinen Link bekommt. { $note }
said-if_another = Ist es jemand anderes, ergänze den Namen um eine Initiale.

## What the server writes in English: reading a list

said-list_empty = Die Liste enthält keine Namen.
said-list_too_long = Eine Liste hat höchstens { $most } Zeilen.
said-list_too_wide = Nur die ersten { $most } Spalten werden gezeigt.
said-bad_workbook = Diese Arbeitsmappe ist nicht lesbar oder hat ein Passwort. Speichere sie als CSV oder füge die Namen ein.
said-not_text = Diese Datei ist weder Arbeitsmappe noch reiner Text. Speichere sie als CSV in UTF-8.
said-encoding = Die Datei wurde als { $encoding } gelesen. Sehen Buchstaben falsch aus, speichere sie als UTF-8.
said-unclosed_quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen.
said-title_row = Ein Titel
said-heading_row = Überschriften
said-no_name = Kein Name
said-formula_error = Ein Formelfehler
said-total_row = Eine Summe
said-note_row = Eine Anmerkung
said-stray_row = Weit unter der Liste
said-other_name_column = Auch Spalte { $column } enthält Namen. Prüfe, welche die der Spieler sind.
said-list_too_large = Diese Arbeitsmappe enthält zu viel. Kopiere die Namen in eine neue oder füge sie ein.
said-several_lines = Mehrere Zeilen: prüf das Anführungszeichen in Zeile { $line }
said-unfit_row = Das geht nicht: { $cause }

## What the server writes in English: the log

said-log_created = Angelegt.
said-log_changed = Geändert: { $changes }.
said-log_new_code = Anmeldecode geändert.
said-log_added = Teilnehmer aus einer Liste hinzugefügt: { $count }.
said-log_approved = Anmeldungen zugelassen: { $count }.
said-log_late = { $name } kam verspätet dazu.
said-log_new_link = Neuer persönlicher Link für { $name }.
said-log_undid_link = Neuer persönlicher Link für { $name } widerrufen.
said-log_withdrew = Ausgestiegen: { $name }.
said-log_withdrawn = Von der Turnierleitung herausgenommen: { $name }.
said-log_brought_back = Von der Turnierleitung zurückgeholt: { $name }.
said-log_removed = Von der Turnierleitung entfernt: { $name }.
said-log_renamed = Von der Turnierleitung umbenannt: { $before } in { $after }.
said-log_announced = Durchsage: { $text }
said-log_round = Runde { $round } gestartet.
said-log_paused = Unterbrochen.
said-log_resumed = Fortgesetzt.
said-log_all_away = Unterbrochen, weil alle abwesend sind.
said-log_one_back = Fortgesetzt, weil jemand zurück ist.
said-log_forfeit = Kampflos in Runde { $round }, Brett { $board }. { $note }
said-log_by_hand = Von Hand: Runde { $round }, { $first } gegen { $second }, Partie { $game }: { $result } (vorher { $former_result }).
said-no_result = ohne Ergebnis
said-log_ended = Von der Turnierleitung beendet.
said-log_reopened = Von der Turnierleitung wieder geöffnet.
said-log_deleted = Von der Turnierleitung gelöscht.
said-log_restored = Von der Turnierleitung wiederhergestellt.
