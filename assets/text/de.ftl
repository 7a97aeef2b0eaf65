# German, translated from en.ftl by a language model.

## Common

back = Zurück
cancel = Abbrechen
choose = Wählen
close = Schließen
done = Fertig
leave = Verlassen
menu = Menü
move = Bewegen
next = Weiter
previous = Zurück
on = An
off = Aus
quit = Beenden
paste = Einfügen
list = { $first } · { $second }
comma-list = { $first }, { $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = Seite { $page } von { $pages }
previous-page = Vorige Seite
next-page = Nächste Seite

## Keys and pads

key-enter = Enter
key-escape = Esc
key-space = Leertaste
d-pad = Steuerkreuz
shift = Umschalt
erase = Löschen
action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-choose = Wählen
action-back = Zurück
action-pause = Pause
action-anticlockwise = Linksherum
action-clockwise = Rechtsherum
action-undo = Zurücknehmen
action-redo = Wiederholen
action-hint = Tipp
action-analysis = Analyse
action-threats = Drohungen
action-swap = Tauschen
action-mute = Stumm
action-full_screen = Vollbild
action-copy = Kopieren
action-paste = Einfügen
action-read_row = Reihe vorlesen
action-read_board = Brett vorlesen
press-new-button = Neue drücken
button-needed = Die Menüs brauchen diese Taste
reset-all = Zurücksetzen
reset-bindings-title = Alle Tasten zurücksetzen?
reset-bindings-consequence = Tastatur und Controller erhalten wieder die übliche Belegung.

## Title and set-up

motto = Reih sie auf. Dann dreh das Brett.
continue-game = { $game } fortsetzen
past-games = Partien
settings = Einstellungen
start = Start
how-to-play = Anleitung
how-to-play-game = So geht { $game }
swap-rule-explained = Mit der Tauschregel darf der zweite Spieler den ersten Zug übernehmen, statt ihn zu beantworten.
swap-gives-way = Diese Partien beginnen mit einer Eröffnung, die an die Stelle der Tauschregel tritt.
play = Spielen
play-caption = Zu zweit oder gegen den Computer
first-start = Neu hier? Lerne { $game } in zwei Minuten
back-to-play = Wieder { $game } spielen
back-to-career = Karriere in { $game } fortsetzen
back-to-puzzles = Weiter mit Rätseln
back-to-lessons = Lektionen zu { $game } fortsetzen
friend = Freund
name = Name
has-pad = { $name }: Controller { $number }
take-pad = { $name }: { $button } wählt Controller
one-game = Eine Partie
match-of = Match über { $games } Partien
start-from = Beginn
empty-board = Leeres Brett
fair-openings = Faire Eröffnungen
starter-wins = { $moves ->
        [0] Auf leerem Brett kann der Anziehende den Sieg erzwingen.
       *[other] Auf leerem Brett gewinnt der Anziehende in { $moves }.
    } { $advice }
openings-explained = Jede Eröffnung wird von beiden Seiten gespielt.
openings-advised = Faire Eröffnungen gleichen das aus.
pairs-advised = Im Match beginnt ihr abwechselnd.
openings-offered = Ist der Anziehende im Vorteil, gleichen faire Eröffnungen das aus.
seeking-openings = Suche faire Eröffnungen: bisher { $count }
no-openings-found = Keine faire Eröffnung gefunden, also beginnt jede Partie auf leerem Brett.
starts-when-ready = Warte auf Eröffnungen…
options = Optionen
options-for-friends = Uhr, Tipps, Rücknahme, Tausch, Vorgabe
options-against-computer = Uhr, Tipps, Rücknahme, Tausch
no-hints = ohne Tipps
no-undo = ohne Rücknahme
handicap-time = Zeit für { $name }
handicap-hints = Tipps für { $name }
handicap-start = Vorsprung für { $name }
handicap-explained = Für ungleiche Freunde: mehr Zeit, Tipps oder ein Vorsprung für einen von euch.
handicap-time-explained = { $name } beginnt mit { $more } auf der Uhr, { $other } mit { $less }.
handicap-hints-explained = Nur { $name } darf Tipps, Analyse und Drohungen nutzen.
handicap-start-explained = Jede Partie beginnt in einer Stellung, die { $name } begünstigt.
person = Mensch
computer = Computer
crosses = Kreuze
rings = Ringe
level = Stufe { $level }
level-with-name = Stufe { $level } · { $level ->
        [1] Neuling
        [2] Leicht
        [3] Locker
        [4] Solide
        [5] Wach
        [6] Stark
        [7] Experte
       *[8] Meister
    }

## Settings

tab-play = Spiel
tab-picture = Bild
tab-sound = Ton
tab-keys = Tasten
tab-pad = Controller
next-tab = Nächster Reiter
setting-language = Sprache
system-language = Wie das System
setting-match_length = Länge
setting-allow_hints = Tipps und Marken
setting-allow_undo = Rücknahme
setting-handicap = Vorgabe
setting-show_analysis = Analyse zeigen
setting-show_threats = Drohungen zeigen
setting-music_volume = Musik
setting-who_starts = Wer beginnt
setting-clock = Uhr
setting-swap_rule = Tauschregel
setting-confirm_moves = Jeden Zug bestätigen
setting-auto_next_game = Nächste Partie startet von selbst
setting-learn_designs = Computer lernt deine Spiele
setting-theme = Design
setting-high_contrast = Hoher Kontrast
setting-text_size = Textgröße
setting-full_screen = Vollbild
setting-animation_speed = Animationstempo
setting-reduced_motion = Weniger Bewegung
setting-volume = Geräusche
setting-mute = Stumm
setting-online_name = Dein Name
setting-server = Adresse oder Link
setting-online_game = Spiel
setting-online_clock = Uhr
starter-alternate = Abwechselnd
starter-loser = Verlierer
theme-dark = Dunkel
theme-light = Hell
time-control = { $minutes } Min. + { $seconds } s
sound-off = Ton aus
sound-on = Ton an

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = Zeile { $line }: { $cause }. Die Datei bleibt unverändert
file-newer = Version { $version } braucht ein neueres inarow. Die Datei bleibt unverändert
file-bad-version = die Version muss { $version } sein. Die Datei bleibt unverändert
file-unreadable = { $cause }. Die Datei bleibt unverändert
more-unreadable = Weitere unlesbare Partien: { $count }
games-not-saved = In { $folder } werden keine Partien gespeichert: { $cause }
progress-not-saved = Der Fortschritt wird nicht gespeichert. { $problem }
unsaved = Nicht gespeichert. Neuer Versuch
saved-now = Jetzt ist alles gespeichert
unsaved-title = Ohne Speichern beenden?
unsaved-consequence = Ein Teil deines Spiels ließ sich nicht speichern und geht beim Beenden verloren. Schaffe Platz auf dem Datenträger, dann wird er von selbst gespeichert.
progress-recovered = Die Datei mit dem Fortschritt war beschädigt oder fehlte. Sie wurde aus der Sicherung wiederhergestellt.
progress-damaged = Die Datei mit dem Fortschritt und ihre Sicherung waren beschädigt. Was lesbar war, ist wiederhergestellt. Die beschädigte Datei bleibt als { $file } erhalten
progress-mended = { $file } war in Zeile { $line } beschädigt, ließ sich aber lesen.
not-a-setting = { $key } ist keine Einstellung
not-an-action = { $key } ist keine Aktion
not-a-button = { $key }: `{ $value }` ist keine Taste
write-one-of = schreib eines von { $choices }
write-number = schreib eine ganze Zahl von { $least } bis { $most }
write-name = schreib 1 bis { $most } Zeichen
write-clock = schreib off oder MINUTEN+SEKUNDEN wie 5+3
write-levels = schreib jedes Spiel mit seiner Stufe, wie pentago:5, connect-four:2
not-deleted = Die Partie wurde nicht gelöscht: { $cause }
write-player = schreib human oder level:1 bis level:8
gpu-restarted = Das Grafikgerät ging verloren, deshalb wurde inarow neu gestartet. Deine Partie ist gespeichert.
gpu-lost = Das Grafikgerät ging verloren. Deine Partie ist gespeichert.
gpu-missing = Keine Grafikkarte gefunden: Animationen können ruckeln.

## The clipboard

copy-position = Stellung kopieren
copy-record = Partie kopieren
copied-position = Stellung kopiert
copied-record = Partie kopiert
copy-failed = Nichts kopiert: { $cause }
paste-a-record = Partie einfügen
paste-empty = Nichts eingefügt: die Zwischenablage enthält keinen Text
paste-too-large = Nichts eingefügt: der Text ist größer als 1 MiB
paste-no-game = Nichts eingefügt: der Text enthält keine Partie
paste-no-record = Nichts eingefügt: das ist keine Partie. Wähle für eine Stellung zuerst ihr Spiel
paste-unreadable = Nichts eingefügt: { $cause }

## Past games

tab-games = Spiele
tab-results = Ergebnisse
no-saved-games = Hier wird jede deiner Partien aufbewahrt.
choose-a-game = Wähle ein Spiel
continue = Fortsetzen
unfinished = Unbeendet
drawn = Remis
won-by = { $winner } gewann
won-with-help = { $winner } gewann mit Hilfe
lost-with-help = { $loser } verlor, mit Hilfe
drawn-with-help = Remis, mit Hilfe
results-key = Siege – Remis – Niederlagen gegen den Computer{ $helped ->
        [0] { "" }
       *[other] . Wegen Hilfe ausgelassen: { $helped }
    }
no-results = Beende eine Partie gegen einen Rivalen oder den Computer, dann stehen deine Ergebnisse hier.
no-such-games = Keine gespeicherte Partie passt dazu.
filter = Zeige: { $choice }
every-game = alle Spiele
every-kind = alle Arten
kind-friend = Zu zweit
kind-computer = Computer
kind-match = Match
kind-career = Karriere
kind-online = Online
kind-trial = Probepartie
move-count = { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
delete = Löschen
delete-game-title = Diese Partie löschen?
delete-game-consequence = Sie ist dann für immer weg. Medaillen und Wertungen bleiben.
stand-in = Stufe 8 vertritt { $program }

## Making a move

place = Setzen
quadrant = Quadrant
turn = Drehen
turn-a-quadrant = Dreh einen Quadranten
tile = Platte
turn-a-tile = Dreh eine Platte
first-of-two = { $instruction } · 1 von 2
second-of-two = { $instruction } · 2 von 2
first-digit = Tipp die zweite Ziffer, oder bestätige Spalte { $column }
click-arrow-or-drag = Pfeil anklicken oder ziehen
tap-arrow-or-drag = Pfeil antippen oder ziehen
confirm-move = Zum Bestätigen noch einmal wählen
shapes-to-make = Bilde das
shapes-to-avoid = Meide das
either-shape-wins = Beide Formen gewinnen
any-shape-wins = Jede davon gewinnt
any-shape-loses = Jede davon verliert
turn-of = { $name } ist am Zug
take-back = Aufheben
swap-sides = Seiten tauschen
may-swap = Oder tausche die Seiten und übernimm den ersten Zug
has-swapped = { $name } hat die Seiten getauscht
look-back = Rückblick
look-forward = Vor
looking-back = Rückblick
move-of = Nach Zug { $number } von { $count }. Nichts wird zurückgenommen.
back-to-game = Zur Partie
thinking = { $name } denkt nach
undo = Zurück
redo = Vor
undo-edit = Rückgängig
redo-edit = Wiederholen
wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
draws = { $count } Remis

## For a screen reader

spoken-column = Spalte { $column }, Reihe { $row }
spoken-cross = Kreuz
spoken-ring = Ring
spoken-empty = leer
spoken-neutral = neutraler Stein
spoken-stone-at = { $stone } auf { $place }
spoken-empty-board = Das Brett ist leer.
spoken-quadrant-nw = Quadrant oben links
spoken-quadrant-ne = Quadrant oben rechts
spoken-quadrant-sw = Quadrant unten links
spoken-quadrant-se = Quadrant unten rechts
spoken-tile-nw = Platte oben links
spoken-tile-n = Platte oben
spoken-tile-ne = Platte oben rechts
spoken-tile-w = Platte links
spoken-tile-c = Platte in der Mitte
spoken-tile-e = Platte rechts
spoken-tile-sw = Platte unten links
spoken-tile-s = Platte unten
spoken-tile-se = Platte unten rechts
spoken-move = { $side }: { $played }.
spoken-row = Reihe { $row }: { $cells }.

## Results

result-win = { $winner } gewinnt
result-draw = Remis
cause-shape = Hat { goal-shape } vollendet
cause-shape-by-turn = Die Drehung hat { goal-shape } vollendet
cause-your-turn = Deine Drehung ergab { goal-shape } für { $winner }
cause-their-turn = Die Drehung von { $loser } ergab { goal-shape } für { $winner }
cause-both-shapes = Beide haben zugleich { goal-shape }
cause-full-board = Das Brett ist voll, und niemand hat { goal-shape }
cause-made-shape = { $loser } hat { goal-shape } gebildet
cause-turned-into-shape = Die Drehung von { $winner } ergab { goal-shape } für { $loser }
cause-resignation = { $loser } hat aufgegeben
cause-time = { $loser } hat die Zeit überschritten
cause-time-no-win = { $late } hatte keine Zeit mehr, aber { $other } konnte nicht mehr gewinnen
cause-forfeit = { $loser } verliert kampflos
cause-agreement = Nach Vereinbarung
program-failed = { $program } { $failure }
play-again = Noch einmal
review = Auswertung

## Matches

game-of = Partie { $number } von { $games }
tie-break-game = Stechen, Partie { $number } von 2
tie-break-follows = Gleichstand, also entscheidet ein weiteres Paar
points = { $points } { $half_points ->
        [1] Punkt
        [2] Punkt
       *[other] Punkte
    }
all-time = Siege insgesamt: { $count }
match-won = { $winner } gewinnt das Match { $most }:{ $least }
won-by-speed = Bei Punktgleichheit entscheiden die schnelleren Siege
scorecard = Der Endstand
game-number = Partie { $number }
total = Gesamt
match-shared = Das Match endet unentschieden
new-match = Neues Match
who-resigns = Wer gibt auf?
who-resigns-consequence = Die Partie endet, und der andere gewinnt sie.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = Remis vereinbaren
agree-draw-title = Remis vereinbaren?
both-agree = Einverstanden
undo-result-title = Ergebnis zurücknehmen?
undo-result-consequence = Die Partie geht vor ihrem Ende weiter, daher müssen beide zustimmen.
trial-explained = Probepartie: Sie zählt nicht
play-both-sides = Beide Seiten spielen
play-computer = Gegen den Computer

## Players

players = Spieler
playing-as = Du spielst als
players-explained = Jeder hat eigene Karrieren, Wertungen und Medaillen.
new-player = Neuer Spieler
rename = Umbenennen
name-taken = Es gibt schon jemanden namens { $name }
who-is-this-title = Neue Person oder neuer Name?
who-is-this-consequence = { $old } hat schon gespielt. Umbenennen behält diesen Fortschritt für { $name }; eine neue Person fängt von vorn an.
now-playing-as = Jetzt spielt { $name }
player-deleted = { $name } wurde gelöscht
delete-player-title = { $name } löschen?
delete-player-consequence = Karrieren, Wertungen, Bilanzen und Medaillen ({ $medals }) sind dann für immer weg. Die Partien bleiben.
head-to-head = Direkter Vergleich
tally-key = Siege – Remis – Niederlagen
no-head-to-head = Spiel zu zweit, dann steht hier die Bilanz.

## The collection

collection = Sammlung
collection-explained = Rivalen schalten Orte frei, Medaillen Steine. { $name }: { $count }.
tab-boards = Orte
tab-pieces = Steine
in-use = ✓ In Gebrauch
unlocked = Freigespielt
medals = { $count ->
        [one] { $count } Medaille
       *[other] { $count } Medaillen
    }
medals-to-go = { $count ->
        [one] Dafür fehlt noch eine Medaille
       *[other] Dafür fehlen noch { $count } Medaillen
    }
beat-rival = Schlage { $rival }
rival-unlocks = Komm in einer Karriere an { $rival } vorbei, um das freizuschalten
new-place = Ein neuer Ort
new-pieces = Neue Steine
in-your-collection = Wähle das in der Sammlung, für jedes Spiel.
use-it-now = Jetzt verwenden
your-medals = Medaillen
medals-of = Medaillen von { $name }: { $count }
so-many-of = { $done } von { $count }
nearest = In Reichweite
next-rival-in = Schlage { $rival } in { $game }
next-rival-for = Schlage { $rival } in { $game } für: { $place }
feat-solved = Gelöst: { $count }
feat-streak = Beste Serie: { $count }
feat-rush = Bester Sprint: { $count }
feat-days = Tage in Folge: { $count }
feat-goal-solved = Löse { $count } Rätsel auf Anhieb, ohne Hilfe
feat-goal-streak = Löse { $count } in einer Serie
feat-goal-rush = Löse { $count } in einem Sprint
feat-goal-days = Löse das Tagesrätsel { $count } Tage in Folge
board-own = Je nach Spiel
board-birch = Birkenhütte
board-terracotta = Fliesenhof
board-moss = Moosgarten
board-driftwood = Treibholzstrand
board-lagoon = Korallenlagune
board-rosewood = Palisander-Bibliothek
board-sapphire = Sternwarte
board-ebony = Ebenholzsalon
pieces-classic = Klassisch
pieces-pebbles = Kiesel
pieces-swirls = Wirbel
pieces-gems = Juwelen
pieces-coins = Münzen

## The career

career = Karriere
career-caption = Besiege Rivale um Rivale
career-of = Karrieren von { $name }
career-in = Karriere in { $game }
rivals = Rivalen
rivals-passed = { $passed } von { $count } Rivalen
rated = Wertung { $rating }
provisional = { $rating }?
your-rating = Deine Wertung
no-rating-yet = Die Kurve beginnt mit deinem ersten Ergebnis.
rating-change = Wertung { $rating } ({ $change })
not-rated = Mit Hilfe: keine Medaille, nicht gewertet
rival-locked = Komm erst am vorigen Rivalen vorbei.
adapts = Passt sich an
quoted = „{ $text }“
goal-beat = Zwei Partien, eine je Seite. Mit 1½ Punkten geht es weiter.
goal-hold = Zwei Partien, eine je Seite. Es genügt, standzuhalten: hol { $half_points ->
        [1] einen halben Punkt
       *[2] einen Punkt
    }.
goal-echo = Eine gewertete Partie nach der anderen, so lange du magst.
goal-missed = Das Paar ist diesmal verloren
for-a-win = Bronze: ein Sieg ohne Hilfe
for-the-pair = Silber: das Paar ohne Hilfe
for-both-wins = Gold: beide Siege ohne Hilfe
for-no-loss = Bronze: einmal nicht verlieren
for-holding = Silber, Gold: ohne Hilfe halten
medal-won = { $medals ->
        [1] Bronze
        [2] Silber
       *[3] Gold
    }
rival-beaten = Du hast { $rival } besiegt
rival-held = Du hast { $rival } standgehalten
next-rival = Nächster Rivale
meet = Das ist { $rival }
openings-begin = Ab jetzt zählt der erste Zug. Darum beginnen beide Partien in derselben ausgeglichenen Stellung, einmal je Seite.
goal-met = Du bist an { $rival } vorbei
first-blood = Die erste Medaille gegen { $rival }
ladder-finished = Ganz oben angekommen
another-ladder = Eine andere Leiter
ladder-finished-explained = Du bist in { $game } an allen Rivalen vorbei, mit { $won } von { $count } Medaillen.
play-the-pair = Zwei Partien
take-challenge = Prüfung
challenge-of = Die Prüfung von { $rival }
challenge-is = Spiele zwei Partien für eine bessere Medaille, oder nimm die Prüfung an. { $goal }
challenge-after-gold = Du hast Gold. Spiele zwei Partien noch einmal oder nimm die Herausforderung an. { $goal }
challenge-medal = Prüfungsmedaille
challenge-met = Prüfung bestanden
challenge-missed = Diesmal nicht. Eine Prüfung wird nicht gewertet.
for-the-challenge = Danach: bestehe die Prüfung
challenge-twist = Gewinne mit anderen Regeln: { $game }.
challenge-behind = Dein Rivale hat Vorsprung. Gewinne trotzdem.
challenge-ahead = Du hast Vorsprung. Mach einen Sieg daraus.
challenge-clock = Gewinne, bevor deine Uhr abläuft.
challenge-win = Diese Stellung ist für dich sicher gewonnen. Finde den Weg.
challenge-hold = Ein Fehler verliert diese Stellung. Halte das Remis.
twist-corners = Ecken
twist-last-three = Drei verliert
twist-four = Vier in einer Reihe
twist-boxes = Kästchen
twist-slants = Schrägen
twist-small-turns = Kleine Drehungen
twist-turning-slants = Drehschrägen
twist-crosses = Kreuze
twist-upright-ell = Gerades L
twist-slanted-ell = Schräges L
rules-of-twist-corners = Drei über Eck gewinnen, eine Linie nicht.
rules-of-twist-last-three = Wer drei in eine Reihe bringt, verliert.
rules-of-twist-four = Drei reichen nicht. Du brauchst vier.
rules-of-twist-boxes = Ein Quadrat aus vier gewinnt, gerade oder auf der Spitze. Eine Linie nicht.
rules-of-twist-slants = Nur vier auf einer Diagonale gewinnen.
rules-of-twist-small-turns = Vier in einer Reihe gewinnen, auf kleinen Platten.
rules-of-twist-turning-slants = Vier reichen, aber nur auf einer Diagonale.
rules-of-twist-crosses = Fünf als Plus oder Kreuz gewinnen, eine Linie nicht.
rules-of-twist-upright-ell = Ein diagonales L zählt nicht.
rules-of-twist-slanted-ell = Nur ein diagonales L zählt.
rules-of-twist-four-9x6 = Das Gestell hat neun Spalten.
rules-of-twist-heptagole = Das Brett ist größer, und das L braucht sieben.
rules-of-twist-gomoku-exact = Genau fünf gewinnen. Sechs zählen nicht.
rules-of-twist-connect-six = Das Brett ist größer, jeder Zug hat zwei Steine, und es braucht sechs.
use-help = Hilfe nutzen
use-help-title = In dieser Partie Hilfe nutzen?
use-help-consequence = Du kommst trotzdem weiter, aber die Partie bringt keine Medaille, und nur eine Niederlage wird gewertet.
use-help-once-past = Die Partie bringt keine Medaille, und nur eine Niederlage wird gewertet.
use-help-in-challenge = Die Herausforderung bringt dann diesmal keine Medaille.
use-help-with-echo = Dann wird nur eine Niederlage gewertet.
study-title = Das zählt noch
study-spoils-career = { $name } hat diese Karrierepartie noch nicht beendet. Studieren ist Hilfe: Es gibt dann keine Medaille und keine höhere Wertung.
study-spoils-puzzle = { $name } hat dieses Rätsel noch nicht beendet. Studieren ist Hilfe: Es gibt dann keine Medaille und keine höhere Wertung.
study-spoils-daily = { $name } hat dieses Tagesrätsel noch nicht gelöst. Nach dem Studieren gilt es nur als mit Hilfe gelöst.
game-waits-title = Eine Partie ist noch offen
game-waits-consequence = Zuerst muss die Partie gegen { $rival } enden. Aufgeben zählt als Niederlage.
went-on-elsewhere = Diese Partie ging in einem anderen Fenster weiter und zählt wie dort gespielt
ended-elsewhere = Diese Partie endete in einem anderen Fenster und zählt hier nicht mehr
no-longer-counts = Dieses Partienpaar ist vorbei, daher geht es als Probepartie weiter
echo-explained = Spielt so stark wie du und zieht mit dir mit.
says-pip-greets = Piep! Kommt einer hierhin? Oder hierhin?
says-pip-worried-1 = Piep! Das sind aber viele!
says-pip-worried-2 = Ist das das Schlimme?
says-pip-thwarted-1 = He, die brauchte ich noch!
says-pip-thwarted-2 = Mein schönes Muster!
says-pip-gloats-1 = Ich hab geblockt! Gesehen?
says-pip-gloats-2 = Hups. War das dein Platz?
says-pip-won = Gewonnen? Gewonnen! Womit denn?
says-pip-lost = Oh, war das hübsch. Noch mal!
says-pip-drew = Die Löcher sind alle!
says-pip-passed = So gut hat noch keiner gegen mich gespielt! Es war auch noch keiner da.
says-bramble-greets = Bau, was du willst. Ich stehe im Weg.
says-bramble-worried-1 = Meine Hecke hat ein Loch.
says-bramble-worried-2 = Ich roll mich mal kurz ein.
says-bramble-thwarted-1 = Im Weg stehen ist mein Job.
says-bramble-thwarted-2 = Finger weg vom Garten.
says-bramble-gloats-1 = Hier nicht.
says-bramble-gloats-2 = Stachlig, was?
says-bramble-won = Mitten in die Stacheln gelaufen.
says-bramble-lost = Hmpf. Zwei auf einmal schaffe ich nicht.
says-bramble-drew = Keiner kam voran. Herrlich.
says-bramble-passed = Dann geh halt durch. Achte auf die Hecke.
says-rusty-greets = Halt mit, wenn du kannst. Ich warte nicht.
says-rusty-worried-1 = Wer jagt hier wen?
says-rusty-worried-2 = Ich höre Hunde.
says-rusty-thwarted-1 = Halt. Nicht das.
says-rusty-thwarted-2 = Das war mein Abendessen!
says-rusty-gloats-1 = Einem Fuchs entkommt keiner.
says-rusty-gloats-2 = Das roch ich von Weitem.
says-rusty-won = Zu langsam! Immer einen Zug hinterher.
says-rusty-lost = Ich war so mit Jagen beschäftigt …
says-rusty-drew = So viel gerannt, und kein Abendessen.
says-rusty-passed = Ausgefuchst! Sag es keinem.
says-scuttle-greets = Gerade Linien? Bin nie eine gelaufen.
says-scuttle-worried-1 = So gerade! Wie frech.
says-scuttle-worried-2 = Die Flut kommt.
says-scuttle-thwarted-1 = Du stehst auf meiner Sandburg.
says-scuttle-thwarted-2 = Vorsicht, Scheren!
says-scuttle-gloats-1 = Schnipp!
says-scuttle-gloats-2 = Seitwärts ist schneller.
says-scuttle-won = Du hättest zur Seite schauen sollen.
says-scuttle-lost = Im eigenen Spiel gezwickt!
says-scuttle-drew = Ebbe für uns beide.
says-scuttle-passed = Geh nur. Ich bin unter diesem Stein.
says-whirl-greets = Acht Arme, und jeder hat einen Plan.
says-whirl-worried-1 = Ich brauche einen neunten Arm.
says-whirl-worried-2 = Wo ist meine Tinte?
says-whirl-thwarted-1 = Noch sieben Pläne.
says-whirl-thwarted-2 = Jetzt ist mir schwindlig.
says-whirl-gloats-1 = Ein Arm war noch frei.
says-whirl-gloats-2 = Glitschig, nicht wahr?
says-whirl-won = Rundherum, und da war es.
says-whirl-lost = Jetzt habe ich mich verknotet.
says-whirl-drew = Was für ein Knäuel.
says-whirl-passed = Ich würde klatschen, aber das dauert.
says-hoot-greets = Lass dir Zeit. Ich habe die ganze Nacht.
says-hoot-worried-1 = Hm. Jetzt bin ich hellwach.
says-hoot-worried-2 = Das stand in keinem Buch.
says-hoot-thwarted-1 = Du zerzaust mir die Federn.
says-hoot-thwarted-2 = Das merke ich mir.
says-hoot-gloats-1 = Ich sehe gut im Dunkeln.
says-hoot-gloats-2 = Kapitel eins, glaube ich.
says-hoot-won = Auf diesen einen Fehler habe ich gewartet.
says-hoot-lost = Gut gesehen. Ich muss geblinzelt haben.
says-hoot-drew = Ein weises Ergebnis.
says-hoot-passed = Ich kann dir nichts mehr beibringen.
says-cog-greets = Gegner erkannt. Zähle deine Möglichkeiten.
says-cog-worried-1 = Warnung: Temperatur steigt.
says-cog-worried-2 = Drohung erkannt. Lüfter an.
says-cog-thwarted-1 = Plan gelöscht. Zähle neu.
says-cog-thwarted-2 = Fremdkörper im Getriebe.
says-cog-gloats-1 = Anfrage abgelehnt.
says-cog-gloats-2 = Rechenzeit: null.
says-cog-won = Ergebnis wie berechnet.
says-cog-lost = Unerwartet. Prüfe meine Zahnräder.
says-cog-drew = Unterschied zwischen uns: null.
says-cog-passed = Dein Eintrag wechselt von „leicht“ zu „schwer“.
says-oracle-greets = Ich habe gesehen, wie es endet. Du auch?
says-oracle-worried-1 = Die Sterne regen sich.
says-oracle-worried-2 = So kommen wir zu dieser Seite.
says-oracle-thwarted-1 = Eine Zukunft weniger.
says-oracle-thwarted-2 = Du hast hingesehen. Selten.
says-oracle-gloats-1 = So stand es geschrieben.
says-oracle-gloats-2 = Diese Tür war immer zu.
says-oracle-won = Es war früher entschieden, als du denkst.
says-oracle-lost = Dann hast du es auch gesehen.
says-oracle-drew = Keiner von uns hat geirrt. Das ist selten.
says-oracle-passed = Über mir steht niemand. Nun steht jemand neben mir.
rival-echo = Echo
says-echo-greets = So gut du spielst, so gut spiele ich.
says-echo-worried-1 = Das wäre mir gern eingefallen.
says-echo-worried-2 = Oh. Oh. Oh.
says-echo-thwarted-1 = Hätte ich auch gemacht.
says-echo-thwarted-2 = Du kennst mich zu gut.
says-echo-gloats-1 = Das habe ich von dir.
says-echo-gloats-2 = Zwei Köpfe, ein Gedanke.
says-echo-won = Das warst du, an einem etwas besseren Tag.
says-echo-lost = Du wirst besser. Dann ich auch.
says-echo-drew = Wie ein Blick in den Spiegel.

## The pause menu

pause = Pause
paused = Pause
resume = Weiter
restart = Neustart
game-over = Partie beendet
back-to-board = Zurück zum Brett
next-game = Nächste Partie
main-menu = Hauptmenü
show-analysis = Analyse zeigen
hide-analysis = Analyse verbergen
show-threats = Drohungen zeigen
hide-threats = Drohungen verbergen
pad-unplugged = Ein Controller wurde getrennt
pad-unplugged-advice = Drück { $button } an einem Controller, um für { $name } weiterzuspielen.
take-this-side = Diese Seite nehmen
play-without-pad = Ohne Controller weiter

## Hints and overlays

hint = Tipp
more-help = Mehr Hilfe
hint-searching = Suche den besten Zug
hint-quadrant = Die Murmel gehört in diesen Quadranten
hint-tile = Die Murmel gehört auf diese Platte
hint-columns = Es ist eine dieser drei Spalten
hint-row = Sieh dir diese Reihe an
hint-cell = Die Murmel kommt hierhin. Und welche Drehung?
try-marked-move = Versuch den grün markierten Zug
analysis-legend = ▲3 gewinnt in drei Zügen, ▼3 verliert in drei, ■ ist remis, eine bloße Zahl ist geschätzt.
two-move-analysis-legend = ▲3 gewinnt in drei Runden, ▼3 verliert in drei, ■ ist remis, eine bloße Zahl ist geschätzt.
threats-legend = Ein Feld mit ! würde für diese Seite gewinnen.
two-move-threats-legend = Mit den Feldern mit ! gewinnt diese Seite in einer Runde.
turning-threats-legend = Ein ! gewinnt allein, ein Feld mit Buchstaben mit der Drehung desselben Buchstabens.
both-legends = ▲ gewinnt, ▼ verliert, ■ ist remis. Eine Marke mit Stein würde für diese Seite gewinnen.
losing-cells-legend = Ein Feld mit ! würde für diese Seite verlieren.
both-losing-legends = ▲ gewinnt, ▼ verliert, ■ ist remis. Eine Marke mit Stein würde für diese Seite verlieren.

## Reviews

review-judging = Züge geprüft: { $judged } von { $count }
move-number = Zug { $number }
verdict-pending = Noch kein Urteil
show-why = Warum?
stop = Stopp
step-back = Zurück
practice-explained = Übung: Diese Partie zählt nicht.
edit-board = Aufbauen
next-tool = Werkzeug
other-side = Seite
set-up-placing = Wähle ein Feld, um einen Stein zu setzen oder wegzunehmen.
set-up-erasing = Wähle einen Stein, um ihn wegzunehmen.
set-up-turning = Wähle eine Platte, um sie im Uhrzeigersinn zu drehen.
set-up-ready = Diese Stellung ist bereit.
set-up-irregular = Abwechselndes Ziehen ergibt diese Steinzahl und Seite nie, doch du kannst sie studieren.
set-up-floating = Unter einem Stein in Spalte { $column } liegt nichts.
set-up-full = Das Brett ist voll, niemand kann ziehen.
set-up-over = Die Partie ist schon aus: Die markierten Steine beenden sie.
set-up-both-won = Beide Seiten haben eine fertige Figur, doch die Partie endet mit der ersten.
set-up-counts = Mit zwei Steinen je Zug kommt es nie zu diesen Anzahlen.
set-up-wrong-side = Diese Anzahlen erlauben nur: { $due }.
discard-set-up-title = Diese Stellung verwerfen?
discard-set-up-consequence = Was du aufgebaut hast, bleibt nicht erhalten.
accuracy = Genauigkeit
review-deepening = Die Züge werden tiefer geprüft
decided-by = Die Entscheidung
found-by = Stark, { $name }
hard-move-found = Ein schwerer Zug, stark gefunden
off-the-game = Dieser Zug kam in der Partie nicht vor.
key-moves = Schlüsselzug
seconds = { $seconds } s
took-time = Bedenkzeit: { $time }
study = Studie
study-caption = Stellungen aufbauen und erkunden
study-of = Studie: { $game }
studies = Studien
new-study = Neue Studie
no-studies = Eine Studie wird ab der ersten Änderung hier gespeichert.
delete-study-title = Diese Studie löschen?
delete-study-consequence = Ihre Züge und Notizen sind dann endgültig weg.
delete-moves-title = Ab hier löschen?
delete-moves-consequence = Ab { $first }: { $moves }, samt Notizen. Rückgängig geht, bis die Studie geschlossen wird.
keep-text-title = Den Text behalten?
keep-text-consequence = Deine Änderungen sind noch nicht gespeichert.
keep-text = Behalten
discard-text = Verwerfen
study-advice = Zieh für beide Seiten. Jeder neue Zug ist eine Variante.
study-unchanged = Nichts wurde geändert: { $cause }
turn-of-crosses = Kreuze am Zug
turn-of-rings = Ringe am Zug
turn-of-black = Schwarz am Zug
turn-of-white = Weiß am Zug
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = Schwarz
stones-white = Weiß
tab-summary = Übersicht
tab-moves = Züge
to-start = Zum Anfang
to-end = Zum Ende
best-lines = Beste Züge
lines-searching = rechnet
lines-proved = bewiesen
show = Zeigen
hide = Aus
show-lines = Beste Züge zeigen
hide-lines = Beste Züge ausblenden
play-move = Ziehen
note = Notiz
mark = Marke
mark-cells = Felder markieren
marking-explained = Wähle ein Feld erneut für eine andere Farbe oder keine.
move-sign = Zeichen: { $sign }
promote = Aufwerten
fold = Einklappen
unfold = Ausklappen
delete-from-here = Ab hier löschen
review-main-line = Hauptlinie auswerten
save-record = Als Datei speichern
save-gif = Als GIF speichern
saved-as = Gespeichert als { $path }
not-exported = Das Speichern ist fehlgeschlagen: { $cause }
play-on = Ausspielen
play-as-crosses = Mit den Kreuzen
play-as-rings = Mit den Ringen
play-as-black = Mit Schwarz
play-as-white = Mit Weiß
back-to-study = Zurück zur Studie

## Lessons and puzzles

lessons = Lektionen { $done }/{ $count }
lessons-of-game = Lektionen zu { $game }
tab-rules = Die Regeln
tab-strategy = Strategie
lesson-progress = Lektion { $number } von { $count }
lesson-complete = Lektionen geschafft
show-answer = Lösung zeigen
lesson-right-so-far = Bisher richtig. Jetzt bring es zu Ende.
well-done = Gut gemacht
wrong-move = Das geht schief
try-again = Noch einmal
meet-a-rival = Zum ersten Rivalen
on-to-strategy = Zur Strategie
puzzles = Rätsel
puzzles-of-game = Rätsel zu { $game }
puzzle-number = Rätsel { $number }
daily-puzzle = Rätsel des Tages
daily-waiting = { $days ->
        [0] Das Rätsel des Tages wartet
       *[other] Löse es und halte deine { $days } Tage
    }
daily-solved = { $days ->
        [one] ✓ Heute gelöst
       *[other] ✓ { $days } Tage in Folge
    }
calendar = Kalender
weekday = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
calendar-key = ★ am Tag gelöst, ✓ später oder mit Hilfe, • an dem Tag hast du das Rätsel eines anderen Spiels gelöst
earlier-month = Voriger Monat
later-month = Nächster Monat
copy-result = Ergebnis kopieren
copied-result = Ergebnis zum Teilen kopiert
solved-first-try = Im ersten Versuch gelöst
days-running = { $days } Tage in Folge
daily-run = Tage in Folge: { $days }
new-best = Neue Bestleistung
puzzle-rating = Rätselwertung
rated-puzzles = Gewertete Rätsel
rated-explained = Passend zu deiner Stärke
streak = Serie
streak-explained = Immer schwerer, bis zum Fehler
streak-over = Die Serie ist vorbei
streak-so-far = Bisher { $count }
rush = Sprint
rush-explained = Drei Minuten. Fehler kosten 10 s
time-is-up = Die Zeit ist um
run-score = { $count } gelöst
best = Rekord: { $score }
your-mistakes = Deine Fehler
mistakes-explained = Deine Patzer mit kurzem Beweis
from-your-game = Aus einer deiner Partien
due = { $count } fällig
no-mistakes-due = Keiner ist fällig. Patzer aus Computerpartien und Auswertungen kommen hierher, wenn Sieg oder Verlust nah ist.
no-more-puzzles = Du hast alle Rätsel dieser Art gemacht.
your-misses = Deine Fehlversuche
so-many-of-misses = { $number } von { $count }
retry-misses = Nochmals ({ $count })
no-more-misses = Das war der letzte Fehlversuch
puzzle-waited = Dieses Rätsel blieb unbeantwortet und kommt daher zuerst
themes = Motive
themes-explained = Übe, was du übersiehst
themes-advice = Was du am häufigsten verfehlst, steht oben. Wähle ein Motiv zum Üben.
not-tried = Noch nicht versucht
missed-of = { $missed } von { $tried } verfehlt
all-puzzles = Alle Rätsel
all-explained = Nach Schwierigkeit geordnet
puzzle-theme-fork = Gabel
puzzle-theme-stacked = Drohungen übereinander
puzzle-theme-chain = Folge von Drohungen
puzzle-theme-quiet-move = Stiller Zug
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-diagonal = { $shape ->
        [ell] Diagonales L
       *[line] Diagonale
    }
puzzle-theme-winning-turn = Sieg durch Drehen
puzzle-theme-losing-turn = Die falsche Drehung meiden
puzzle-ideas = { $count ->
        [0] Gut gefunden.
       *[other] Die Ideen darin: { $ideas }
    }
puzzle-theme-defence = Verteidigung
puzzle-theme-block-and-win = Blocken und gewinnen
puzzle-theme-four-three = Vier-Drei
puzzle-theme-double-three = Doppel-Drei
puzzle-theme-double-four = Doppel-Vier
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-expert = Experte
win-in = Sieg in { $moves }
solved = Gelöst
solved-with-help = Mit Hilfe gelöst
find-defence = Finde die Abwehr
puzzle-right-so-far = { $moves ->
        [one] Bisher richtig. Noch { $moves } Zug.
       *[other] Bisher richtig. Noch { $moves } Züge.
    }
you-play-crosses = Du spielst die Kreuze.
you-play-rings = Du spielst die Ringe.
you-play-black = Du spielst Schwarz.
you-play-white = Du spielst Weiß.
about-a-win = { $side } Der Gegner wehrt sich, so gut es geht.
about-a-defence = { $side } Ein falscher Zug verliert in höchstens { $moves }.
next-puzzle = Nächstes Rätsel

## The Workshop

workshop = Werkstatt
workshop-caption = Erfinde ein Spiel und prüfe es
workshop-advice = Beginne mit einem Spiel oder füge einen Code ein.
open-in-workshop = In der Werkstatt öffnen
paste-a-code = Code einfügen
paste-design-elsewhere = Das sind Spielregeln. Füge sie im Hauptmenü oder in der Werkstatt ein
my-game = Mein { $game }
tab-variations = Varianten
tab-yours = Eigene
no-designs = Hier stehen die Spiele, die du in der Werkstatt behältst.
tab-shapes = Formen
tab-board = Brett
tab-neutral = Neutral
tab-share = Teilen
tiles = Platten
moves-per-turn = Züge pro Runde
part-of-board = Felder
exact-length = Genaue Länge
longer-counts = Länger zählt
only-lines-exact = Nur eine lückenlose gerade Reihe kann eine genaue Länge haben
drawing = Zeichnung
shape-of = Form { $number } von { $count }
shape-number = Form { $number }
grid-cell = Reihe { $row }, Spalte { $column }: { $stones ->
        [0] leer
       *[other] ein Stein
    }
most-stones = Eine Form hat höchstens { $most } Steine
diagonal-counts = ✓ Auch diagonal
upright-only = Nur gerade
clear = Leeren
add-shape = Neue Form
remove-shape = Form entfernen
a-move = Ein Zug
mechanic-place = Frei setzen
mechanic-drop = In Spalte werfen
mechanic-turn = Setzen und drehen
board-size = Größe
by = { $columns } × { $rows }
columns = Spalten
rows = Reihen
a-shape = Eine Form
shape-wins = Gewinnt
shape-loses = Verliert
position-of = { $count ->
        [0] Keine Lage zählt
       *[other] Lage { $number } von { $count }
    }
previous-position = Vorige Lage
next-position = Nächste Lage
look = Aussehen
play-it = Spielen
keep = Im Menü behalten
kept = ✓ Im Menü
design-kept = Es steht jetzt unter Spielen im Reiter Eigene
learning-design = Der Computer lernt dieses Spiel: { $percent } %
design-learnt = Stufe 8 und die Tipps haben { $game } gelernt
design-not-learnt = Der Computer konnte das Gelernte nicht speichern: { $cause }
design-not-kept = Das Spiel wurde nicht gespeichert: { $cause }
too-many-designs-kept = Nur { $most } deiner Spiele werden aufgeführt
no-room-for-design = Nicht behalten: Das Menü fasst { $most } eigene Spiele. Zuerst muss eines gelöscht werden
replace = Ersetzen
replace-design-title = Dein Spiel ersetzen?
replace-design-consequence = Du hast schon ein Spiel dieses Namens, und seine Regeln gehen verloren. Um beide zu behalten, nenne dieses anders.
delete-design-title = Dieses Spiel löschen?
delete-design-consequence = Es verschwindet aus dem Menü, und seine Datei wird gelöscht. Seine Partien bleiben.
leave-draft-title = Werkstatt verlassen?
leave-draft-consequence = Deine Änderungen gehen verloren.
copy-code = Code kopieren
copy-rules = Dateitext kopieren
copy-path = Pfad kopieren
copied-code = Kopiert. Dein Freund fügt ihn in der Werkstatt ein
copied-rules = Text der Regeldatei kopiert
copied-path = Pfad der Datei kopiert
keep-for-a-file = Behalte es im Menü, dann ist es auch eine Datei zum Verschicken.
file-is-at = Seine Datei ist { $path }
design-no-name = Das Spiel braucht einen Namen.
design-stones = Form { $number } braucht 2 bis 8 Steine.
design-fits-nowhere = Form { $number } passt nirgends auf dieses Brett.
design-exact-not-line = Form { $number } hat eine genaue Länge und muss daher eine lückenlose gerade Reihe sein.
design-all-neutral = Die neutralen Steine lassen kein Feld frei.
with-other-rules = Andere Regeln: { $name }
design-damaged-code = Der Code ist unvollständig oder vertippt.
design-refused = Diese Regeln sind unbrauchbar: { $cause }
assessing = Wird ausprobiert …
still-assessing = Suche läuft …
judged-forced-win = { $side ->
        [o] Der Zweite gewinnt { in-moves }
       *[x] Der Erste gewinnt { in-moves }
    }
judged-forced-draw = Remis bei bestem Spiel
judged-copying = { $side ->
        [o] Der Zweite verliert nie, wenn er jeden Zug spiegelt
       *[x] Der Startspieler verliert nie, wenn er jeden Zug spiegelt
    }
judged-following-up = { $side ->
        [o] Der Zweite verliert nie, wenn er stets obenauf spielt
       *[x] Der Startspieler verliert nie, wenn er stets obenauf spielt
    }
judged-differs = Anfänger: { $beginners }. Profis: { $experts }
balance-even = ausgeglichen
balance-favours = { $side ->
        [o] { $percent } % für den Zweiten
       *[x] { $percent } % für den Startspieler
    }
balance-drawn = { $percent } % remis
judged-nearly-always-drawn = Fast immer remis
judged-often-drawn = Oft remis
judged-favours = { $side ->
        [o] Begünstigt den Zweiten
       *[x] Begünstigt den Ersten
    }
judged-lucky = Fair, aber Können zählt wenig
judged-fair = Fair, und Können lohnt sich
judged-unclear = Noch nicht zu sagen
proved = Vom Löser bewiesen.
proved-by-pairing = Jeder Zug hat eine Antwort, die ihn entwertet.
make-it-fairer = Fairer machen
fairer-trying = Kleine Änderungen werden erprobt …
fairer-choose = Wähle eine Änderung, um sie zu übernehmen.
fairer-now = Bisher: { $verdict }
fairer-best = am fairsten
fairer-no-better = nicht erkennbar fairer
fairer-changed = Geändert: { $change }
change-neutral = Ein neutraler Stein auf { $cell }
change-moves = { $moves ->
        [1] Ein Zug pro Runde
       *[other] Zwei Züge pro Runde
    }
change-size = Ein Brett von { $columns } × { $rows }
swap-rule-on = Deine Partien nutzen jetzt die Tauschregel.
no-win-within = { $moves ->
        [0] Nicht gelöst.
       *[other] Niemand erzwingt den Sieg in { $moves }.
    }
starter-scores = Erster holt
drawn-games = Remis
stronger-scores = Stärkerer holt
share-with-range = { $value }% ({ $low }–{ $high })
game-length = { $moves } ±{ $error } Züge lang, in { $games } Partien
example-upright = Gerade
design-tagline-make = Bilde { goal-shape }, auf { $columns } × { $rows }
design-tagline-avoid = Meide { goal-shape }, auf { $columns } × { $rows }
design-rule-make = Wer wie abgebildet { goal-shape } bildet, gewinnt.
design-rule-avoid = Wer wie abgebildet { goal-shape } bildet, verliert.
design-two-moves = zwei Züge pro Runde
design-exact = genaue Länge
design-rule-nine-tiles = Setz eine Murmel in eine leere Mulde. Dreh dann eine der neun Platten um ein Viertel, in beliebiger Richtung.
design-rule-two-moves = Wer beginnt, macht einen Zug. Danach macht jeder zwei hintereinander.
design-rule-exact = Die Reihe muss genau so lang sein: Eine längere zählt nicht.
design-rule-longer = Eine längere Reihe zählt auch.
line-too-long = Diese Reihe ist zu lang: Es zählen nur genau { $length }.
design-rule-any-tiles = Setz einen Stein auf einen freien Platz. Dreh dann eine Platte um ein Viertel, in beliebiger Richtung.
design-rule-full-board = Ein volles Brett ohne Form ist remis.
design-rule-some-exact = Eine längere Reihe zählt nicht als: { $shapes }.
design-rule-neutral = Ein grauer Stein gehört keiner Seite und zu keiner Form.
example-too-long = Zu lang
design-rule-where = Das zählt überall, gedreht oder gespiegelt{ $slant ->
        [all] , und auch diagonal.
        [some] . Manche Formen zählen auch diagonal.
       *[none] , aber nicht diagonal.
    }
design-rule-turn-make = Die eigene Form zu setzen gewinnt sofort. Eine Drehung, die nur die des Gegners bildet, verliert.
design-rule-turn-avoid = Die eigene Form zu setzen verliert sofort. Eine Drehung, die nur die des Gegners bildet, gewinnt.
design-rule-draw = Ein volles Brett ohne Form oder eine Form für beide zugleich ist remis.

## Going online

online = Online
online-caption = Ferne Freunde und Turniere
play-online = Online spielen
host = Spiel eröffnen
host-explained = Spiel mit jemandem im selben Netz. Andere Computer dort können sich solange verbinden.
host-failed = Das Spiel lässt sich nicht eröffnen: { $cause }
host-unavailable = Diese Ausgabe hat keinen Server: sie kann beitreten, aber nichts eröffnen.
join = Beitreten
join-explained = Gib die Adresse eines Freundes oder der Turnierleitung ein, oder deinen persönlichen Link.
hosts = In diesem Netz:
no-hosts = Suche Gastgeber in diesem Netz …
name-blank = Ein Name darf nicht leer sein.
link-malformed = Schreib die Adresse des Servers, etwa http://192.168.1.20:{ $port }
link-scheme = Die Adresse muss mit http:// oder https:// beginnen
link-of-organiser = Das ist der Link der Turnierleitung: öffne ihn im Browser und gib ihn niemandem.

## The lobby

lobby = Lobby
connecting = Verbinde
trying-to-connect = Verbindungsversuch
hosting-advice = Dein Freund wählt Online und deinen Namen oder tippt diese Adresse
signed-in = Du bist { $name } auf { $address }
tab-watch = Zusehen
tab-competition = Turnier
name-of-program = { $name } (Programm)
with-swap = Tausch
rules = Regeln
no-swap-after-opening = kein Tausch nach Eröffnung
with-opening = faire Eröffnung
you-offer = Du bietest
tab-my-games = Meine Partien
no-online-games = Hier stehen deine beendeten Partien auf diesem Server.
past-result = { $result ->
        [won] Sieg gegen { $name }
        [lost] Niederlage gegen { $name }
        [drawn] Remis gegen { $name }
       *[none] Ohne Ergebnis gegen { $name }
    }
block = Sperren
unblock = Entsperren
block-title = { $name } sperren?
block-consequence = Die Person kann dich nicht mehr fordern und wird dir nicht zugelost. In der Lobby lässt sich das aufheben.
qr-code = QR-Code
scan-to-join = Scannen und im Browser spielen
accept-challenge = Gegen { $name }: { $rules }
decline = Ablehnen
challenge = Fordern
challenged = Gefordert. Warte …
playing = Spielt
nobody-here = Noch ist niemand sonst da.
no-live-games = Gerade läuft keine Partie.
quick-match = Schnelle Partie
quick-match-waiting = Warte auf einen Gegner. Zum Abbrechen erneut wählen
get-game-code = Code anfordern
your-game-code = Dein Code: { $code }
enter-code = Code eingeben
code-title = Code der Partie oder des Turniers
disconnect = Trennen
disconnect-title = Verbindung trennen?
disconnect-consequence = Dein Turnier läuft weiter. Eine Partie, die ohne dich beginnt, kannst du kampflos verlieren.
stop-hosting = Lobby schließen
stop-hosting-title = Lobby schließen?
stop-hosting-consequence = Alle hier werden getrennt, und ihre Partien enden.
round-of = Runde { $round } von { $rounds }
announcement = Die Turnierleitung: { $text }
read-announcement = Durchsage lesen
withdraw = Aussteigen
withdraw-title = Aussteigen?
withdraw-consequence = Du verlässt das Turnier und verlierst eine laufende Paarung.

## An online game

try-the-board = Probier das Brett: du ziehst für beide
clock-waits = Die Uhr wartet, bis du bereit bist.
clock-waits-for = Die Uhr wartet, bis du bereit bist, höchstens { $time }.
ready = Ich bin bereit
called-off = Abgebrochen
waiting-to-start = Warte auf den Start
to-move = { $name } ist am Zug
cause-and-standing = { $cause }. { $standing }
connection-lost = Die Verbindung ist weg. Neuer Versuch läuft …
you = Du
program = Programm
away = Abwesend
you-offer-rematch = Du hast Revanche angeboten
offers-rematch = { $name } bietet Revanche an
you-offer-draw = Du hast Remis angeboten
offers-draw = { $name } bietet Remis an
rematch = Revanche
no-rematch = Keine Revanche
game-goes-on = Die Partie läuft weiter
no-connection = Keine Verbindung
offer-draw = Remis anbieten
withdraw-offer = Angebot zurückziehen
accept-draw = Remis annehmen
accept-draw-title = Remis annehmen?
accept-draw-consequence = Die Partie endet ohne Sieger.
ask-takeback = Um Rücknahme bitten
withdraw-takeback = Zug behalten
you-ask-takeback = Du hast um Rücknahme gebeten
asks-takeback = { $name } bittet um Rücknahme
allow-takeback = Rücknahme erlauben
allow-takeback-title = Rücknahme erlauben?
allow-takeback-consequence = Die Partie geht vor den letzten Zug des Gegners zurück.
call-off = Partie abbrechen
call-off-title = Die Partie abbrechen?
call-off-consequence = Sie endet ohne Ergebnis. Das geht, bis beide gezogen haben, oder wenn eine Partie ohne Uhr stockt.
resign = Aufgeben
resign-title = Aufgeben?
resign-consequence = Die Partie endet, und du verlierst sie.
abandon-title = Diese Partie verlassen?
abandon-consequence = Der Server ist nicht erreichbar. Kommt er ohne dich zurück, kannst du auf Zeit verlieren.

## Tic-tac-toe

tic-tac-toe-tagline = Drei in einer Reihe, auf neun Feldern
choose-a-square = Wähle ein Feld
tic-tac-toe-rule-1 = Markiert abwechselnd ein leeres Feld.
tic-tac-toe-rule-2 = Drei deiner Zeichen in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
tic-tac-toe-rule-3 = Ein volles Brett ohne Reihe ist remis.
example-across = Waagerecht
example-down = Senkrecht
example-across-or-down = Waagerecht oder senkrecht
example-diagonally = Diagonal
lesson-tic-tac-toe-1-title = Drei in einer Reihe
lesson-tic-tac-toe-1-task = Du spielst die Kreuze. Markiere das Feld, das dir drei in einer Reihe gibt.
lesson-tic-tac-toe-1-praise = Gewonnen. Spalten und Diagonalen zählen auch.
lesson-tic-tac-toe-2-title = Blocken
lesson-tic-tac-toe-2-task = Die Ringe haben zwei in einer Reihe. Nimm das Feld, das sie brauchen.
lesson-tic-tac-toe-2-praise = Geblockt. Achte vor jedem Zug darauf.
lesson-tic-tac-toe-3-title = Zwei Drohungen zugleich
lesson-tic-tac-toe-3-task = Finde ein Feld, das dir zwei Wege zu einer Reihe gibt.
lesson-tic-tac-toe-3-praise = Nur einer lässt sich blocken, also gewinnst du.

## Three in a Row

three-in-a-row-tagline = Drei in einer Reihe, auf großem Brett
gomoku-tagline = Fünf in einer Reihe auf 15 × 15
place-a-stone = Setz einen Stein
gomoku-rule-1 = Setzt abwechselnd einen Stein auf einen freien Schnittpunkt, auch am Rand.
gomoku-rule-2 = Fünf oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
lesson-gomoku-1-title = Fünf in einer Reihe
lesson-gomoku-1-task = Steine kommen auf die Schnittpunkte. Du hast vier in einer Reihe: Setz den fünften.
lesson-gomoku-1-praise = Fünf gewinnen: waagerecht, senkrecht oder diagonal.
lesson-gomoku-2-title = Vier blockieren
lesson-gomoku-2-task = Dein Gegner hat vier auf einer Diagonale. Besetz den Punkt, der ihm fehlt.
lesson-gomoku-2-praise = Auf vier muss man sofort antworten.
lesson-gomoku-3-title = Auch sechs gewinnen
lesson-gomoku-3-task = Schließ die Lücke in deiner Reihe.
lesson-gomoku-3-praise = Auch eine längere Reihe gewinnt. Im Exakten Gomoku nicht.
lesson-gomoku-4-title = Die offene Vier
lesson-gomoku-4-task = Bilde vier in einer Reihe, mit Platz an beiden Enden.
lesson-gomoku-4-praise = Der Gegner kann nur ein Ende blockieren. Stopp also eine offene Drei, bevor sie wächst.
lesson-gomoku-open-three-title = Die offene Drei
lesson-gomoku-open-three-task = Die markierte Drei hat an beiden Enden Platz. Ein Stein mehr macht sie zur offenen Vier. Stopp sie jetzt.
lesson-gomoku-open-three-praise = Nur eine eigene Vier kann diesen Block aufschieben.
lesson-gomoku-double-four-title = Doppel-Vier
lesson-gomoku-double-four-task = Jede markierte Drei ist an einem Ende blockiert. Finde den Schnittpunkt ihrer Linien und gewinne in zwei.
lesson-gomoku-double-four-praise = Auch blockierte Dreien zählen, wo sie sich kreuzen.
lesson-gomoku-four-three-title = Vier-Drei
lesson-gomoku-four-three-task = Bilde mit einem Stein eine Vier und eine offene Drei. Die Vier muss blockiert werden. Gewinne in drei.
lesson-gomoku-four-three-praise = Die Vier ließ keine Zeit für die Drei.
lesson-gomoku-double-three-title = Doppel-Drei
lesson-gomoku-double-three-task = Du hast zwei offene Zweien. Mach mit einem Stein aus beiden offene Dreien und gewinne in drei.
lesson-gomoku-double-three-praise = Das ist langsamer als Vier-Drei. Prüf also erst, ob der Gegner Vieren hat.
lesson-gomoku-fours-title = Eine Folge von Vieren
lesson-gomoku-fours-task = Der Gegner hat eine offene Drei, nur Vieren sind schnell genug. Beginne mit der markierten Reihe und gewinne in vier.
lesson-gomoku-fours-praise = Such nach einer Folge von Vieren, bevor du verteidigst.
lesson-gomoku-crossing-title = Den Schnittpunkt decken
lesson-gomoku-crossing-task = Der Gegner hat keine offene Drei, doch seine markierten Linien kreuzen sich auf einem freien Punkt. Verhindere die Vier-Drei.
lesson-gomoku-crossing-praise = Achte auf Punkte, an denen sich zwei Linien des Gegners treffen.
place-a-counter = Setz einen Stein
three-in-a-row-rule-1 = Setzt abwechselnd einen Stein auf ein leeres Feld. Nichts fällt.
three-in-a-row-rule-2 = Drei deiner Steine in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
lesson-three-in-a-row-1-title = Drei in einer Reihe
lesson-three-in-a-row-1-task = Du spielst die Kreuze. Setz einen Stein so, dass drei in einer Reihe liegen.
lesson-three-in-a-row-1-praise = Gewonnen. Jede Richtung zählt.
lesson-three-in-a-row-2-title = Blocken
lesson-three-in-a-row-2-task = Die Ringe haben zwei am oberen Rand. Nimm das Feld, das sie brauchen.
lesson-three-in-a-row-2-praise = Geblockt. Reihen am Rand zählen auch.
lesson-three-in-a-row-3-title = An beiden Enden offen
lesson-three-in-a-row-3-task = Bilde zwei in einer Reihe mit Platz an beiden Enden.
lesson-three-in-a-row-3-praise = Nur einer lässt sich blocken, also gewinnst du.

## Connect Four

connect-four-tagline = Wirf Steine ein und reih vier auf
drop-a-disc = Wirf einen Stein ein
connect-four-rule-1 = Werft abwechselnd einen Stein in eine Spalte. Er fällt auf den untersten freien Platz.
connect-four-rule-2 = Vier deiner Steine in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
connect-four-rule-3 = Ein volles Brett ohne Reihe ist remis.
lesson-connect-four-1-title = Wirf einen Stein ein
lesson-connect-four-1-task = Du spielst die Kreuze. Wirf einen Stein in irgendeine Spalte.
lesson-connect-four-1-praise = Er fällt auf den untersten freien Platz.
lesson-connect-four-2-title = Vier in einer Reihe
lesson-connect-four-2-task = Wirf den Stein ein, der vier in einer Reihe ergibt.
lesson-connect-four-2-praise = Gewonnen.
lesson-connect-four-3-title = Blocken
lesson-connect-four-3-task = Die Ringe haben drei in einer Reihe. Halte sie auf.
lesson-connect-four-3-praise = Geblockt. Achte vor jedem Zug darauf.
lesson-connect-four-4-title = Diagonalen
lesson-connect-four-4-task = Diagonalen übersieht man leicht. Finde die, die gewinnt.
lesson-connect-four-4-praise = Gut gesehen.
lesson-connect-four-5-title = Zwei Drohungen zugleich
lesson-connect-four-5-task = Bilde drei in einer Reihe mit Platz an beiden Enden.
lesson-connect-four-5-praise = Nur einer lässt sich blocken, also gewinnst du.

## Pentago

pentago-tagline = Fünf in einer Reihe, auf einem Drehbrett
place-a-marble = Setz eine Murmel
pentago-rule-1 = Setz eine Murmel in eine leere Mulde. Dreh dann einen Quadranten um ein Viertel, in beliebiger Richtung.
pentago-rule-2 = Fünf deiner Murmeln in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
pentago-rule-3 = Eine Murmel, die deine Reihe vollendet, gewinnt sofort, ohne Drehung.
pentago-rule-4 = Eine Drehung, die nur die Reihe des Gegners bildet, verliert. Reihen für beide oder ein volles Brett ohne Reihe sind remis.
lesson-pentago-1-title = Setzen, dann drehen
lesson-pentago-1-task = Du spielst die Kreuze. Setz eine Murmel in eine Mulde. Dreh dann einen Quadranten, egal wie herum.
lesson-pentago-1-praise = Das ist ein ganzer Zug. Nur eine Kugel, die gewinnt, braucht keine Drehung.
lesson-pentago-2-title = Fünf in einer Reihe
lesson-pentago-2-task = Setz die Murmel, die fünf in einer Reihe ergibt.
lesson-pentago-2-praise = Eine Murmel, die deine Reihe vollendet, gewinnt sofort, ohne Drehung.
lesson-pentago-3-title = Durch Drehen gewinnen
lesson-pentago-3-task = Füll die Lücke neben deinen zwei Murmeln links. Dreh dann den Quadranten oben rechts, um die Reihe zu vollenden.
lesson-pentago-3-praise = So werden die meisten Partien gewonnen.
lesson-pentago-4-title = Vorsicht beim Drehen
lesson-pentago-4-task = Eine Drehung bewegt die Murmeln beider Seiten. Setz irgendwo, dreh den Quadranten oben rechts rechtsherum und sieh hin.
lesson-pentago-4-praise = Deine Drehung hat die Reihe des Gegners gebildet. Erst schauen, dann drehen.

## Pentagole

pentagole-tagline = Bilde ein L, auf einem Drehbrett
pentagole-rule-2 = Ein L gewinnt: vier Murmeln in einer Reihe und eine fünfte im rechten Winkel neben einem Ende. Die Reihe darf diagonal sein. Fünf in gerader Reihe gewinnen nicht.
pentagole-rule-3 = Eine Murmel, die dein L vollendet, gewinnt sofort, ohne Drehung.
pentagole-rule-4 = Eine Drehung, die nur das L des Gegners bildet, verliert. Ein L für beide oder ein volles Brett ohne L ist remis.
example-upright-l = Gerades L
example-diagonal-l = Diagonales L
example-five-no-win = Fünf: kein Sieg
lesson-pentagole-1-title = Setzen, dann drehen
lesson-pentagole-1-task = Du spielst die Kreuze. Setz eine Murmel in eine Mulde. Dreh dann einen Quadranten, egal wie herum.
lesson-pentagole-1-praise = Das ist ein ganzer Zug. Nur eine Kugel, die gewinnt, braucht keine Drehung.
lesson-pentagole-2-title = Das gerade L
lesson-pentagole-2-task = Ein L sind vier in einer Reihe und eine fünfte im rechten Winkel an einem Ende. Fünf gerade gewinnen nicht. Vollende dein L.
lesson-pentagole-2-praise = Eine Murmel, die dein L vollendet, gewinnt sofort, ohne Drehung.
lesson-pentagole-3-title = Das diagonale L
lesson-pentagole-3-task = Die Reihe darf diagonal sein. Ihr Fuß liegt dann auf der anderen Diagonale und berührt ein Ende über Eck. Vollende dieses L.
lesson-pentagole-3-praise = Dieses L wird gern übersehen.
lesson-pentagole-4-title = Durch Drehen gewinnen
lesson-pentagole-4-task = Setz einen Fuß über oder unter deine Murmel ganz links. Dreh dann den Quadranten oben rechts, um die Reihe zu schließen.
lesson-pentagole-4-praise = So werden die meisten Partien gewonnen.
lesson-pentagole-5-title = Vorsicht beim Drehen
lesson-pentagole-5-task = Eine Drehung bewegt die Murmeln beider Seiten. Setz irgendwo, dreh den Quadranten oben rechts rechtsherum und sieh hin.
lesson-pentagole-5-praise = Deine Drehung hat das L des Gegners gebildet. Erst schauen, dann drehen.
pentagole-straight-five = Fünf in gerader Reihe gewinnen hier nicht: es braucht ein L

## Strategy lessons

lesson-connect-four-centre-title = Nimm die Mitte
lesson-connect-four-centre-task = Ein Stein in der mittleren Spalte gehört zu mehr Reihen als jeder andere. Beginne dort: nur dieser erste Zug gewinnt gegen perfektes Spiel.
lesson-connect-four-centre-praise = Von der Mitte aus laufen deine Reihen in beide Richtungen.
lesson-connect-four-fork-title = Gabel
lesson-connect-four-fork-task = Eine Gabel sind zwei Drohungen durch einen Stein. Deine markierte Reihe und Diagonale sind nah an vier. Finde den Stein, der dir zwei Wege gibt, und gewinne.
lesson-connect-four-fork-praise = Nur einer ließ sich blocken.
lesson-connect-four-defence-title = Gabeln früh stoppen
lesson-connect-four-defence-task = Der Gegner hat unten zwei, mit Platz auf beiden Seiten. Ein dritter ergäbe zwei Drohungen, und dann ist es zu spät. Stopp das jetzt.
lesson-connect-four-defence-praise = Zwei in einer Reihe mit freien Enden sind schon gefährlich.
lesson-connect-four-stacked-title = Drohung über Drohung
lesson-connect-four-stacked-task = Ein Stein kann beide markierten Plätze zu Gewinnfeldern machen. Wird der untere geblockt, wirfst du deinen darauf. Finde den Stein und gewinne.
lesson-connect-four-stacked-praise = Der Block war die Stufe, die dir fehlte.
lesson-connect-four-chain-title = Züge erzwingen
lesson-connect-four-chain-task = Eine Drohung schreibt den Zug vor. Droh unten mit vier. Nach dem Block ist die Reihe darüber reif für eine Gabel. Gewinne in drei.
lesson-connect-four-chain-praise = Der Gegner hatte nie einen freien Zug.
lesson-connect-four-odd-title = Ungerade Drohungen
lesson-connect-four-odd-task = Füllt sich das Brett, bekommt der Erste meist die Reihen 1, 3 und 5 von unten. Droh also dort. Bilde eine Diagonale, der nur der markierte Platz in Reihe 3 fehlt.
lesson-connect-four-odd-praise = Das war der einzige Gewinnzug. Die Drohung kann warten, bis das Brett voll wird.
lesson-connect-four-waiting-title = Bis die Züge ausgehen
lesson-connect-four-waiting-task = Du gewinnst auf dem markierten Platz in Reihe 3, der Gegner auf dem ganz oben. Spiel unter keinen davon. Nutze die sicheren Züge und blocke, wenn nötig, bis er keine mehr hat.
lesson-connect-four-waiting-praise = Er musste unter deine ungerade Drohung spielen.
lesson-connect-four-even-title = Gerade Drohungen
lesson-connect-four-even-task = Jetzt spielst du die Ringe. Wer auf jeden Stein oben antwortet, bekommt als Zweiter meist die Reihen 2, 4 und 6. Bilde eine Diagonale, der nur der markierte Platz in Reihe 4 fehlt.
lesson-connect-four-even-praise = Das war der einzige Gewinnzug. Ungerade Reihen für den Ersten, gerade für den Zweiten.
lesson-pentago-centres-title = Die Zentren
lesson-pentago-centres-task = Ein Zentrum bleibt beim Drehen, wo es ist. Nimm das markierte, in einer Reihe mit deinen drei, und dreh die fremde Murmel aus der Lücke. Gewinne in drei.
lesson-pentago-centres-praise = Keine Drehung bewegt ein Zentrum, also sind Reihen dort schwer zu brechen.
lesson-pentago-fork-title = Der offene Vierer
lesson-pentago-fork-task = Vier in einer Reihe mit freien Enden sind eine Gabel. Eine Drehung bringt dein markiertes Paar an den linken Rand. Setz so, dass dort vier entstehen, und gewinne.
lesson-pentago-fork-praise = Wird ein Ende geblockt, nimmst du das andere, und wird gedreht, drehst du zurück.
lesson-pentago-diagonal-title = Die lange Diagonale
lesson-pentago-diagonal-task = Eine lange Diagonale läuft durch zwei Zentren. Eines hast du: nimm das andere, markierte. Dreh dann deine markierte Murmel auf die Diagonale und gewinne.
lesson-pentago-diagonal-praise = Mit beiden Zentren ist die halbe Reihe vor Drehungen sicher.
lesson-pentago-defence-title = Stopp drei, nicht vier
lesson-pentago-defence-task = Der Gegner hat drei auf der langen Diagonale, und eine vierte ließe beide Enden frei. Setz jetzt dorthin. Wähle eine Drehung, die ihm keine Gabel lässt.
lesson-pentago-defence-praise = Wehre den offenen Dreier ab. Beim offenen Vierer ist es oft zu spät.
lesson-pentago-block-and-turn-title = Blocken, dann drehen
lesson-pentago-block-and-turn-task = Dem Gegner fehlt nur die markierte Mulde zu fünf. Ein Block allein genügt nicht, denn er lässt sich wegdrehen. Blocke und finde die eine Drehung, die ihm keinen Sieg lässt.
lesson-pentago-block-and-turn-praise = Ein Zug verteidigt zweimal: mit der Murmel und mit der Drehung.
lesson-pentago-turns-title = Dreh mit Bedacht
lesson-pentago-turns-task = Das markierte Zentrum startet einen Gewinnangriff auf der Diagonale. Doch die Drehung bewegt auch fremde Murmeln, und eine falsche verliert. Finde die richtige und gewinne.
lesson-pentago-turns-praise = Schau vor jeder Drehung, wo die fremden Murmeln landen.
lesson-pentago-chain-title = Droh weiter
lesson-pentago-chain-task = Jede Drohung erzwingt die Antwort. Verlängere deine markierte Spalte und dreh die fremde Murmel heraus. Droh weiter, bis ein Zug nicht mehr genügt. Gewinne in drei.
lesson-pentago-chain-praise = Der Gegner hatte nie einen freien Zug.
lesson-pentagole-centres-title = Die Zentren
lesson-pentagole-centres-task = Ein Zentrum bleibt beim Drehen, wo es ist. Nimm das markierte: drei in einer Reihe, die keine Drehung bricht. Mach dann vier daraus und gewinne in drei.
lesson-pentagole-centres-praise = Drei durch ein Zentrum bleiben in einer Reihe, wie man sie auch dreht.
lesson-pentagole-fork-title = Vier sind eine Gabel
lesson-pentagole-fork-task = Vier in einer Reihe können an jedem Ende einen Fuß bekommen, ein Block ist also zu wenig. Setz in den Quadranten unten links und dreh ihn zu vier am unteren Rand. Gewinne dann.
lesson-pentagole-fork-praise = Ein Vierer mit Platz für die Füße gewinnt fast immer.
lesson-pentagole-diagonal-title = Die diagonale Gabel
lesson-pentagole-diagonal-task = Auch ein diagonaler Vierer hat Füße, auf der anderen Diagonale. Mach aus deinen markierten drei vier und zerbrich mit der Drehung die fremde Spalte. Vollende dann das L.
lesson-pentagole-diagonal-praise = Diagonale Füße übersehen beide Seiten leicht.
lesson-pentagole-defence-title = Stopp die vierte Murmel
lesson-pentagole-defence-task = Dem Gegner fehlt eine Murmel zu vier, und vier sind eine Gabel. Füll die Lücke in seiner markierten Reihe. Dreh dann den Rest aus der Linie, sonst gabelt er trotzdem.
lesson-pentagole-defence-praise = In Pentagole musst du drei abwehren. Vier sind zu spät.
lesson-pentagole-turns-title = Dreh mit Bedacht
lesson-pentagole-turns-task = Setz auf das markierte Zentrum. Eine Drehung gibt dir dann vier in einer Reihe und einen schnellen Sieg, manch andere verliert. Finde die richtige und gewinne.
lesson-pentagole-turns-praise = Die Drehung ist der halbe Zug.
lesson-pentagole-six-1-title = Sieg in sechs: die erste Murmel
lesson-pentagole-six-1-task = Der Erste kann immer in sechs Zügen gewinnen. Beginne auf einem Zentrum oder auf der Seitenmitte eines Quadranten. Von einer Ecke aus sind es sieben.
lesson-pentagole-six-1-praise = Ein Zentrum merkt man sich am leichtesten.
lesson-pentagole-six-2-title = Sieg in sechs: die zweite Murmel
lesson-pentagole-six-2-task = Der Gegner hat das Zentrum gegenüber. Nimm eines der markierten, in einer Reihe mit deinem. Eine zweite Murmel im eigenen Quadranten gewinnt ebenso schnell.
lesson-pentagole-six-2-praise = Vier weitere Züge genügen, was auch kommt.
lesson-pentagole-six-3-title = Sieg in sechs: vorn bleiben
lesson-pentagole-six-3-task = Auch der Gegner hat zwei Zentren, also musst du zuerst zuschlagen. Setz direkt neben eines deiner Zentren, in eine markierte Mulde. Alles andere verliert.
lesson-pentagole-six-3-praise = Diese Murmel lässt sich in die Reihe zwischen deinen Zentren drehen.
lesson-pentagole-six-4-title = Sieg in sechs: der Schluss
lesson-pentagole-six-4-task = Deine Reihe ist geblockt und deine Murmel weggedreht. Bilde drei durch dein Zentrum, in der markierten Mulde. Dreh sie dann zu vier und vollende das L.
lesson-pentagole-six-4-praise = Sechs Züge in allem: Zentren, drei, vier, L.
lesson-pentagole-six-5-title = Sieg in sechs: ganz allein
lesson-pentagole-six-5-task = Spiel es nun vom leeren Brett, gegen die beste Abwehr. Jeder Zug muss den Sieg in sechs halten. Beginne mit den Zentren.
lesson-pentagole-six-5-praise = Du hast Pentagole so schnell gewonnen, wie es sich erzwingen lässt.
