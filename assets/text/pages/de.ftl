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
tag-elsewhere = in anderem Turnier
tag-playing = spielt
tag-withdrawn = ausgestiegen
tag-through = weiter

## Games and their rules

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
rule-nine-tiles = Hier gibt es neun Platten statt der vier Quadranten, und jede lässt sich drehen.
rule-two-moves = Nach dem ersten Zug der Partie macht jeder zwei Züge hintereinander.
rule-exact = Eine Reihe mit Kreuzen an den Enden zählt nicht, wenn sie länger ist.
rule-neutral = Die eckigen grauen Steine gehören niemandem und zählen zu keiner Form.
large-board-advice = Auf einem kleinen Bildschirm vergrößert die erste Berührung das Brett. Mit Umschalt springt eine Pfeiltaste fünf Felder.
practice-to-move = Probier es aus: du spielst beide Seiten, und { $side } ist am Zug.
practice-avoided = { $winner } gewinnt: die andere Seite hat { $goal }.
practice-drawn = Remis.
practice-no-answer = Der Server hat nicht geantwortet. Drück „Von vorn“.

## The board, for a screen reader

board = Brett
cell-taken = Reihe { $row }, Spalte { $column }: Stein { $side }
cell-empty = Reihe { $row }, Spalte { $column }: leer
cell-neutral = Reihe { $row }, Spalte { $column }: neutraler Stein
whole-board = Ganzes Brett zeigen
play-move = { $move } spielen
quadrant-nw = Quadrant oben links
quadrant-ne = Quadrant oben rechts
quadrant-sw = Quadrant unten links
quadrant-se = Quadrant unten rechts
quadrant-n = Quadrant oben Mitte
quadrant-w = Quadrant Mitte links
quadrant-c = Quadrant in der Mitte
quadrant-e = Quadrant Mitte rechts
quadrant-s = Quadrant unten Mitte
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
quick-match-other-rules = Dein Gegner wartete zuerst, also gilt seine Wahl: { $rules }.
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
pick-tile = Wähl eine Platte, dann einen Pfeil
of-two-moves = { $prompt } (Zug { $number } von 2)
sending-move = Dein Zug wird gesendet…
to-move = { $name } ist am Zug
swap = Tauschen: x übernehmen
swap-black = Tauschen: Schwarz übernehmen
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
first-position = Anfangsstellung
previous-move = Voriger Zug
next-move = Nächster Zug
latest-position = Letzte Stellung
move-of = Zug { $number } von { $count }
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
setting-public = Öffentlich: wer diesen Server erreicht, sieht das Turnier und die Namen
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
spectators = Zuschauer
spectators-private = Es ist privat. Nur du, die Teilnehmer und wer diesen Link hat, sehen es und die Namen auf deiner Liste.
spectators-public = Es ist öffentlich. Wer diesen Server erreicht, sieht es und die Namen. Ändere das in den Einstellungen.
change-link = Link ändern
change-link-question = Den Zuschauer-Link ändern? Der alte gilt dann nicht mehr, auch am Beamer nicht.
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
end-question = Das Turnier jetzt beenden? Laufende Partien werden abgebrochen, und bei unvollständiger Runde gibt es keinen Sieger, außer ein Finale ist entschieden. Du kannst es wieder öffnen.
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
setting-third_place = Um Platz drei spielen
for-third = Um Platz drei
tag-third = Platz drei
tag-byes = Freilose: { $count }
check-pairings = Erst die Paarungen prüfen
change-pairing = Eine Paarung ändern
change-pairing-advice = Diese beiden spielen gegeneinander, ihre bisherigen Gegner ebenso.
pair-first = Hat zuerst x
pair-second = Gegner
pair = Paaren
club-column = Vereinskollegen trennen, nach Spalte
set-club = Verein
club-question = Verein, Schule oder Klasse von { $name }. Vereinskollegen werden möglichst getrennt.
add-time = Mehr Zeit in dieser Partie
add-time-question = Zusätzliche Minuten für { $name }:
allow-time = Mehr Zeit in jeder Partie
allow-time-question = Zusätzliche Minuten für { $name } in jeder Partie, ab der nächsten:
tag-extra-time = +{ $minutes } Min.
not-minutes = Gib die Minuten als Zahl an.
field-invalid = Prüfe dieses Feld: { $field }

## Reviews and rivals

accuracy-of = Genauigkeit { $percent } %
accuracy-none = Kein Zug bewertet
open-review = Auswertung öffnen
close-review = Auswertung schließen
to-decisive = Diesen Zug zeigen
back-to-game = Zurück zum Partiezug
review-opening = Dieser Zug gehört zur vorgegebenen Eröffnung.
move-verdict = Zug { $number }: { $verdict }
play-rival = Spiel beim Warten gegen einen Rivalen
play-rival-advice = Diese Partien zählen nicht. Deine nächste echte Partie öffnet sich von selbst.
opposing-rival = Rivale
i-begin = Neue Partie: Ich beginne
they-begin = Neue Partie: Der Rivale beginnt
won-over = Du hast { $name } geschlagen.
lost-to = { $name } gewinnt.

## Fair play and play-offs

recorded = Die Turnierleitung sieht, wie lange deine Züge dauern und ob du diese Seite verlässt, während du am Zug bist.
setting-delay_moves = Züge, um die Zuschauer einer laufenden Partie hinterher sind (0: keine Verzögerung)
with-delay = Bretter { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } verzögert
fair-play = Fair-Play-Bericht (nur für dich sichtbar)
fair-play-caution = Das sind Hinweise zum Ansehen, nie ein Urteil, und nichts folgt daraus von selbst. Wer stark spielt oder Glück hat, kann genauso aussehen wie jemand mit Hilfe, und in einem großen Feld trifft das auch Ehrliche. Setz im Zweifel einen beaufsichtigten Stichkampf an.
fair-play-method = Ein Zug ist schwer, wenn nur wenige Züge richtig waren, der naheliegende nicht dazugehörte und der Grund mindestens drei Züge voraus lag. Auffällig ist, wer so viele findet, wie es ehrlich und bei gleich guten übrigen Zügen seltener als in einem von 100 Turnieren gelänge. Drück auf eine Zahl, um ihre Züge zu sehen.
fair-play-games = Bisherige Partien: { $games }. Eine Paarung zählt, sobald sie beendet ist.
fair-play-empty = Zu wenige Züge für eine Aussage: Noch keine beendete Paarung ist ausgewertet.
fair-play-pending = Noch auszuwerten: { $pending }.
figure-finding = Befund
figure-found = Schwere Züge gefunden
figure-time = Bedenkzeit (Median)
figure-left = Seite am Zug verlassen
finding-stands_out = Auffällig: einen Blick wert
finding-ordinary = Nichts Auffälliges
finding-too_few_moves = Zu wenige Züge für eine Aussage
finding-odds = Durch Zufall: etwa 1 von { $odds }
expected = Erwartete Treffer: { $own } nach dem übrigen Spiel, { $field } bei typischen Teilnehmenden.
share-of = { $part } von { $whole }
hard-and-other = Schwer: { $hard } · Übrige: { $other }
seconds = { $seconds } s
not-recorded = Nicht erfasst: Das meldet nur ein Browser
whole-field = Das ganze Feld
field-of-people = Das Feld ohne Programme
evidence-title = { $name } · { $figure }
evidence-place = Runde { $round }, Partie { $game }, Zug { $number }
evidence-found = Gefunden
evidence-missed = Verpasst
evidence-hard = richtige Züge: { $right } von { $plausible }, vorauszusehen: { $depth }
evidence-other = Nicht schwer
evidence-left = Seite verlassen
play-offs = Beaufsichtigte Stichkämpfe
new-play-off = Stichkampf ansetzen
play-off-advice = Die beiden werden zu dir gerufen und spielen nach deinem Start zwei Partien, bei Gleichstand zwei weitere. Wer gewinnt, erhält den besseren der beiden Plätze. Die Punkte ändern sich nicht.
play-off-first = Ein Spieler
play-off-second = Der andere
call-players = Spieler rufen
play-off-question = { $first } und { $second } zum Stichkampf rufen? Alle, die das Turnier sehen können, sehen ihn.
start-play-off = Stichkampf starten
cancel-play-off = Stichkampf absagen
cancel-play-off-question = Diesen Stichkampf endgültig absagen? Seine Partien entscheiden dann nichts.
play-off-result-menu = Ergebnis von Stichkampf { $board }, Partie { $game }
play-off-result-question = Stichkampf { $board }. { $result }?
advice-play-off = Ein Stichkampf ist offen. Starte ihn unten, sobald du beide Spieler im Blick hast. Keine Runde beginnt, bis er beendet oder abgesagt ist.
advice-play-off-started = Ein Stichkampf läuft. Keine Runde beginnt, bis er beendet oder abgesagt ist.
play-off-game = Stichkampf, Partie { $game }
with-play-off = Runde { $round } von { $rounds } und ein Stichkampf
tag-won-play-off = Stichkampf gewonnen
tag-lost-play-off = Stichkampf verloren
