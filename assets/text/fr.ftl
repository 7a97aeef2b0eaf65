# French, translated from en.ftl by a language model.

## Common

back = Retour
cancel = Annuler
choose = Choisir
close = Fermer
done = Terminé
leave = Quitter
menu = Menu
move = Bouger
next = Suivant
previous = Précédent
on = Oui
off = Non
quit = Quitter
paste = Coller
list = { $first } · { $second }
comma-list = { $first }, { $second }
versus = { $first } – { $second }
percent = { $number } %
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = Page { $page } sur { $pages }
previous-page = Page précédente
next-page = Page suivante

## Keys and pads

key-enter = Entrée
key-escape = Échap
key-space = Espace
d-pad = Croix
shift = Maj
erase = Effacer
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-choose = Choisir
action-back = Retour
action-pause = Pause
action-anticlockwise = Antihoraire
action-clockwise = Horaire
action-undo = Reprendre
action-redo = Refaire
action-hint = Indice
action-analysis = Analyse
action-threats = Menaces
action-swap = Échanger
action-mute = Muet
action-full_screen = Plein écran
action-copy = Copier
action-paste = Coller
action-read_row = Lire la rangée
action-read_board = Lire le plateau
press-new-button = Appuyez
button-needed = Les menus ont besoin de ce bouton
reset-all = Réinitialiser
reset-bindings-title = Réinitialiser les boutons ?
reset-bindings-consequence = Les touches et les boutons de la manette redeviennent ceux d'origine.

## Title and set-up

motto = Alignez-les. Puis tournez le plateau.
continue-game = Continuer { $game }
past-games = Parties
settings = Réglages
start = Commencer
how-to-play = Règles
how-to-play-game = Comment jouer à { $game }
swap-rule-explained = Avec la règle de l'échange, le second joueur peut reprendre le premier coup au lieu d'y répondre.
swap-gives-way = Ces parties partent d'une ouverture, qui remplace la règle de l'échange.
play = Jouer
play-caption = Avec un ami ou contre l'ordinateur
first-start = Nouveau ? Apprenez { $game } en deux minutes
back-to-play = Rejouer à { $game }
back-to-career = Continuer la carrière de { $game }
back-to-puzzles = Continuer les problèmes
back-to-lessons = Continuer les leçons de { $game }
friend = Ami
name = Nom
has-pad = { $name } : manette { $number }
take-pad = { $name } : { $button } prend une manette
one-game = Une partie
match-of = Match en { $games } parties
start-from = Départ
empty-board = Plateau vide
fair-openings = Ouvertures équitables
starter-wins = { $moves ->
        [0] Sur plateau vide, le premier peut forcer le gain.
       *[other] Sur plateau vide, le premier gagne en { $moves }.
    } { $advice }
openings-explained = Chaque ouverture se joue une fois de chaque côté.
openings-advised = Les ouvertures équitables compensent cela.
pairs-advised = Dans un match, chacun commence à son tour.
openings-offered = Si commencer est un avantage, des ouvertures équitables le compensent.
seeking-openings = Recherche d'ouvertures équitables : { $count } pour l'instant
no-openings-found = Aucune ouverture équitable trouvée : on part du plateau vide.
starts-when-ready = En attente des ouvertures…
options = Options
options-for-friends = Pendule, indices, reprise, échange, handicap
options-against-computer = Pendule, indices, reprise, échange
no-hints = sans indice
no-undo = sans reprise
handicap-time = Temps pour { $name }
handicap-hints = Indices pour { $name }
handicap-start = Avance pour { $name }
handicap-explained = Entre amis inégaux : plus de temps, des indices ou de l'avance pour l'un.
handicap-time-explained = { $name } commence avec { $more } à la pendule, et { $other } avec { $less }.
handicap-hints-explained = Indices, analyse et menaces sont réservés à { $name }.
handicap-start-explained = Chaque partie part d'une position qui favorise { $name }.
person = Personne
computer = Ordinateur
crosses = Croix
rings = Ronds
level = Niveau { $level }
level-with-name = Niveau { $level } · { $level ->
        [1] Novice
        [2] Facile
        [3] Loisir
        [4] Solide
        [5] Vif
        [6] Fort
        [7] Expert
       *[8] Maître
    }

## Settings

tab-play = Jeu
tab-picture = Image
tab-sound = Son
tab-keys = Touches
tab-pad = Manette
next-tab = Onglet suivant
setting-language = Langue
system-language = Celle du système
setting-match_length = Durée
setting-allow_hints = Indices et repères
setting-allow_undo = Reprise
setting-handicap = Handicap
setting-show_analysis = Montrer l'analyse
setting-show_threats = Montrer les menaces
setting-music_volume = Musique
setting-who_starts = Qui commence
setting-clock = Pendule
setting-swap_rule = Règle de l'échange
setting-confirm_moves = Confirmer chaque coup
setting-auto_next_game = Enchaîner les parties
setting-learn_designs = L'ordinateur apprend vos jeux
setting-theme = Thème
setting-high_contrast = Contraste élevé
setting-text_size = Taille du texte
setting-full_screen = Plein écran
setting-animation_speed = Vitesse d'animation
setting-reduced_motion = Moins de mouvement
setting-volume = Bruitages
setting-mute = Muet
setting-online_name = Votre nom
setting-server = Adresse ou lien
setting-online_game = Jeu
setting-online_clock = Pendule
starter-alternate = À tour de rôle
starter-loser = Le perdant
theme-dark = Sombre
theme-light = Clair
time-control = { $minutes } min + { $seconds } s
sound-off = Son coupé
sound-on = Son activé

## Files and devices

problem-in = { $place } : { $problem }
file-damaged = ligne { $line } : { $cause }. Le fichier reste tel quel
file-newer = la version { $version } demande un inarow plus récent. Le fichier reste tel quel
file-bad-version = la version doit être { $version }. Le fichier reste tel quel
file-unreadable = { $cause }. Le fichier reste tel quel
more-unreadable = Autres parties illisibles : { $count }
games-not-saved = Les parties ne sont pas enregistrées dans { $folder } : { $cause }
progress-not-saved = La progression n’est pas enregistrée. { $problem }
unsaved = Non enregistré. Nouvel essai
saved-now = Tout est enregistré à présent
unsaved-title = Quitter sans enregistrer ?
unsaved-consequence = Une partie de votre jeu n’a pas pu être enregistrée et sera perdue si vous quittez. Libérez de la place sur le disque et elle s’enregistrera toute seule.
progress-recovered = Le fichier de la progression était abîmé ou absent. Il a été restauré depuis sa sauvegarde.
progress-damaged = Le fichier de la progression et sa sauvegarde étaient abîmés. Ce qui était lisible est restauré. Le fichier abîmé est conservé sous { $file }
progress-mended = { $file } était abîmé à la ligne { $line }, mais a pu être lu.
not-a-setting = { $key } n'est pas un réglage
not-an-action = { $key } n'est pas une action
not-a-button = { $key } : `{ $value }` n'est ni une touche ni un bouton
write-one-of = écrivez l'une des valeurs { $choices }
write-number = écrivez un entier de { $least } à { $most }
write-name = écrivez de 1 à { $most } caractères
write-clock = écrivez off, ou MINUTES+SECONDES comme 5+3
write-levels = écrivez chaque jeu et son niveau, comme pentago:5, connect-four:2
not-deleted = La partie n'a pas été supprimée : { $cause }
write-player = écrivez human, ou de level:1 à level:8
gpu-restarted = Le périphérique graphique a été perdu et inarow a redémarré. Votre partie est enregistrée.
gpu-lost = Le périphérique graphique a été perdu. Votre partie est enregistrée.
gpu-missing = Aucune carte graphique : les animations peuvent ralentir.

## The clipboard

copy-position = Copier la position
copy-record = Copier la partie
copied-position = Position copiée
copied-record = Partie copiée
copy-failed = Rien n'a été copié : { $cause }
paste-a-record = Coller une partie
paste-empty = Rien n'a été collé : le presse-papiers ne contient pas de texte
paste-too-large = Rien n'a été collé : le texte dépasse 1 Mio
paste-no-game = Rien n'a été collé : le texte ne contient aucune partie
paste-no-record = Rien n'a été collé : ce n'est pas une partie. Pour une position, choisissez d'abord son jeu
paste-unreadable = Rien n'a été collé : { $cause }

## Past games

tab-games = Jeux
tab-results = Résultats
no-saved-games = Toutes vos parties sont conservées ici.
choose-a-game = Choisissez un jeu
continue = Continuer
unfinished = Inachevée
drawn = Nulle
won-by = { $winner } a gagné
won-with-help = { $winner } a gagné, avec aide
lost-with-help = { $loser } a perdu, avec aide
drawn-with-help = Nulle, avec aide
results-key = Gains – nulles – défaites contre l'ordinateur{ $helped ->
        [0] { "" }
       *[other] . Omises pour aide : { $helped }
    }
no-results = Finissez une partie contre un rival ou l’ordinateur : vos résultats seront ici.
no-such-games = Aucune partie de ce genre.
filter = Voir : { $choice }
every-game = tous les jeux
every-kind = tous les genres
kind-friend = Avec un ami
kind-computer = Ordinateur
kind-match = Match
kind-career = Carrière
kind-online = En ligne
kind-trial = Essai
move-count = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
delete = Supprimer
delete-game-title = Supprimer cette partie ?
delete-game-consequence = Elle disparaît pour de bon. Les médailles et les classements restent.
stand-in = Le niveau 8 remplace { $program }

## Making a move

place = Poser
quadrant = Quadrant
turn = Tourner
turn-a-quadrant = Tournez un quadrant
tile = Plaque
turn-a-tile = Tournez une plaque
first-of-two = { $instruction } · 1 sur 2
second-of-two = { $instruction } · 2 sur 2
first-digit = Tapez le second chiffre, ou validez la colonne { $column }
click-arrow-or-drag = Cliquez une flèche ou glissez
tap-arrow-or-drag = Touchez une flèche ou glissez
confirm-move = Choisissez encore pour confirmer
shapes-to-make = À former
shapes-to-avoid = À éviter
either-shape-wins = Les deux gagnent
any-shape-wins = Chacune gagne
any-shape-loses = Chacune perd
turn-of = À { $name } de jouer
take-back = Retirer
swap-sides = Changer de camp
may-swap = Ou changez de camp et prenez ce premier coup
has-swapped = { $name } a changé de camp
look-back = Revoir
look-forward = Avancer
looking-back = Retour en arrière
move-of = Après le coup { $number } sur { $count }. Rien n'est annulé.
back-to-game = Retour à la partie
thinking = { $name } réfléchit
undo = Reprendre
redo = Refaire
undo-edit = Annuler
redo-edit = Rétablir
wins = { $count ->
        [one] { $count } gain
       *[other] { $count } gains
    }
draws = { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }

## For a screen reader

spoken-column = colonne { $column }, rangée { $row }
spoken-cross = croix
spoken-ring = rond
spoken-empty = vide
spoken-neutral = pierre neutre
spoken-stone-at = { $stone } en { $place }
spoken-empty-board = Le plateau est vide.
spoken-quadrant-nw = quadrant en haut à gauche
spoken-quadrant-ne = quadrant en haut à droite
spoken-quadrant-sw = quadrant en bas à gauche
spoken-quadrant-se = quadrant en bas à droite
spoken-tile-nw = plaque en haut à gauche
spoken-tile-n = plaque du haut
spoken-tile-ne = plaque en haut à droite
spoken-tile-w = plaque de gauche
spoken-tile-c = plaque du centre
spoken-tile-e = plaque de droite
spoken-tile-sw = plaque en bas à gauche
spoken-tile-s = plaque du bas
spoken-tile-se = plaque en bas à droite
spoken-move = { $side }: { $played }.
spoken-row = Rangée { $row } : { $cells }.

## Results

result-win = { $winner } gagne
result-draw = Partie nulle
cause-shape = A formé { goal-shape }
cause-shape-by-turn = La rotation a formé { goal-shape }
cause-your-turn = Votre rotation a donné { goal-shape } à { $winner }
cause-their-turn = La rotation de { $loser } a donné { goal-shape } à { $winner }
cause-both-shapes = Les deux ont formé { goal-shape } à la fois
cause-full-board = Le plateau est plein et personne n'a { goal-shape }
cause-made-shape = { $loser } a formé { goal-shape }
cause-turned-into-shape = La rotation de { $winner } a donné { goal-shape } à { $loser }
cause-resignation = { $loser } a abandonné
cause-time = { $loser } a dépassé son temps
cause-time-no-win = { $late } n’a plus de temps, mais { $other } ne pouvait plus gagner
cause-forfeit = { $loser } perd par forfait
cause-agreement = D'un commun accord
program-failed = { $program } { $failure }
play-again = Rejouer
review = Bilan

## Matches

game-of = Partie { $number } sur { $games }
tie-break-game = Départage, partie { $number } sur 2
tie-break-follows = Égalité : une paire de plus décidera
points = { $points } { $half_points ->
        [0] point
        [1] point
        [2] point
        [3] point
       *[other] points
    }
all-time = Victoires au total : { $count }
match-won = { $winner } gagne le match, { $most }–{ $least }
won-by-speed = À égalité de points, les gains les plus rapides décident
scorecard = Le tableau des scores
game-number = Partie { $number }
total = Total
match-shared = Match nul
new-match = Nouveau match
who-resigns = Qui abandonne ?
who-resigns-consequence = La partie s'arrête et l'autre joueur la gagne.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = Faire nulle
agree-draw-title = Convenir de la nulle ?
both-agree = D'accord
undo-result-title = Annuler le résultat ?
undo-result-consequence = La partie reprend avant sa fin : il faut l’accord des deux.
trial-explained = Un essai : cette partie ne compte pas
play-both-sides = Jouer les deux camps
play-computer = Contre l’ordinateur

## Players

players = Joueurs
playing-as = Vous êtes
players-explained = Chacun a ses carrières, ses classements et ses médailles.
new-player = Nouveau joueur
rename = Renommer
name-taken = Un joueur s'appelle déjà { $name }
who-is-this-title = Autre joueur ou autre nom ?
who-is-this-consequence = { $old } a déjà joué. Renommer garde cette progression pour { $name } ; un nouveau joueur repart de zéro.
now-playing-as = C’est maintenant { $name } qui joue
player-deleted = Le profil de { $name } a été supprimé
delete-player-title = Supprimer { $name } ?
delete-player-consequence = Ses carrières, classements, face-à-face et médailles ({ $medals }) disparaissent pour de bon. Les parties restent.
head-to-head = Face-à-face
tally-key = gains – nulles – défaites
no-head-to-head = Jouez avec un ami, et le score s'affichera ici.

## The collection

collection = Collection
collection-explained = Les rivaux ouvrent des lieux, les médailles des pièces. { $name } : { $count }.
tab-boards = Lieux
tab-pieces = Pions
in-use = ✓ Utilisé
unlocked = Débloqué
medals = { $count ->
        [one] { $count } médaille
       *[other] { $count } médailles
    }
medals-to-go = { $count ->
        [one] Il manque une médaille
       *[other] Il manque { $count } médailles
    }
beat-rival = Battez { $rival }
rival-unlocks = Passez { $rival } dans une carrière pour le débloquer
new-place = Un nouveau lieu
new-pieces = Nouvelles pièces
in-your-collection = À choisir dans la Collection, pour tous les jeux.
use-it-now = Utiliser maintenant
your-medals = Médailles
medals-of = Médailles de { $name } : { $count }
so-many-of = { $done } sur { $count }
nearest = À portée de main
next-rival-in = Battez { $rival } à { $game }
next-rival-for = Battez { $rival } à { $game } pour : { $place }
feat-solved = Résolus : { $count }
feat-streak = Meilleure série : { $count }
feat-rush = Meilleur sprint : { $count }
feat-days = Jours de suite : { $count }
feat-goal-solved = En résoudre { $count } du premier coup, sans aide
feat-goal-streak = En résoudre { $count } d’affilée
feat-goal-rush = En résoudre { $count } en un sprint
feat-goal-days = Résoudre celui du jour { $count } jours de suite
board-own = Selon le jeu
board-birch = Chalet de bouleau
board-terracotta = Patio de faïence
board-moss = Jardin de mousse
board-driftwood = Plage au bois flotté
board-lagoon = Lagon de corail
board-rosewood = Bibliothèque
board-sapphire = Observatoire
board-ebony = Salon d’ébène
pieces-classic = Classiques
pieces-pebbles = Galets
pieces-swirls = Spirales
pieces-gems = Gemmes
pieces-coins = Pièces

## The career

career = Carrière
career-caption = Battez vos rivaux un à un
career-of = Carrières de { $name }
career-in = Carrière de { $game }
rivals = Rivaux
rivals-passed = { $passed } rivaux sur { $count }
rated = Classé { $rating }
provisional = { $rating }?
your-rating = Votre classement
no-rating-yet = La courbe commence à votre premier résultat.
rating-change = Classement { $rating } ({ $change })
not-rated = Avec aide : ni médaille ni classement
rival-locked = Passez d'abord le rival précédent.
adapts = S'adapte à vous
quoted = « { $text } »
goal-beat = Deux parties, une par camp. Marquez 1½ point pour avancer.
goal-hold = Deux parties, une par camp. Il suffit de tenir : marquez { $half_points ->
        [1] un demi-point
       *[2] un point
    }.
goal-echo = Une partie classée à la fois, autant que vous voulez.
goal-missed = La paire vous échappe cette fois
for-a-win = Bronze : un gain sans aide
for-the-pair = Argent : la paire sans aide
for-both-wins = Or : deux gains sans aide
for-no-loss = Bronze : une partie non perdue
for-holding = Argent et or : tenir sans aide
medal-won = { $medals ->
        [1] Bronze
        [2] Argent
       *[3] Or
    }
rival-beaten = Vous avez battu { $rival }
rival-held = Vous avez tenu tête à { $rival }
next-rival = Rival suivant
meet = Voici { $rival }
openings-begin = Commencer compte désormais : les deux parties partent de la même position égale, une de chaque côté.
goal-met = Vous avez passé { $rival }
first-blood = Première médaille contre { $rival }
ladder-finished = Le sommet de l’échelle
another-ladder = Une autre échelle
ladder-finished-explained = Vous avez passé tous les rivaux de { $game }, avec { $won } médailles sur { $count }.
play-the-pair = Deux parties
take-challenge = Défi
challenge-of = Le défi de { $rival }
challenge-is = Rejouez deux parties pour une meilleure médaille, ou relevez le défi. { $goal }
challenge-after-gold = Vous avez l’or. Rejouez deux parties ou relevez le défi. { $goal }
challenge-medal = Médaille du défi
challenge-met = Défi relevé
challenge-missed = Pas cette fois. Un défi n’est pas classé.
for-the-challenge = Ensuite : relevez son défi
challenge-twist = Gagnez avec d’autres règles : { $game }.
challenge-behind = Votre rival a de l’avance. Gagnez quand même.
challenge-ahead = Vous avez de l’avance. Faites-en une victoire.
challenge-clock = Gagnez avant la fin de votre temps.
challenge-win = Cette position est gagnante pour vous. Trouvez comment.
challenge-hold = Un faux pas perd cette position. Tenez la nulle.
twist-corners = Coins
twist-last-three = Trois perd
twist-four = Quatre à la suite
twist-boxes = Carrés
twist-slants = Obliques
twist-small-turns = Petits tours
twist-turning-slants = Obliques tournantes
twist-crosses = Croix
twist-upright-ell = L droit
twist-slanted-ell = L oblique
rules-of-twist-corners = Trois en équerre gagnent. Pas une ligne.
rules-of-twist-last-three = Qui en aligne trois perd.
rules-of-twist-four = Trois ne suffisent pas. Il en faut quatre.
rules-of-twist-boxes = Un carré de quatre gagne, droit ou sur la pointe. Pas une ligne.
rules-of-twist-slants = Seuls quatre en diagonale gagnent.
rules-of-twist-small-turns = Quatre alignés gagnent, sur un petit plateau.
rules-of-twist-turning-slants = Quatre suffisent, mais en diagonale seulement.
rules-of-twist-crosses = Cinq en plus ou en croix gagnent. Pas une ligne.
rules-of-twist-upright-ell = Un L en diagonale ne compte pas.
rules-of-twist-slanted-ell = Seul un L en diagonale compte.
rules-of-twist-four-9x6 = La grille a neuf colonnes.
rules-of-twist-heptagole = Le plateau est plus grand, et le L en compte sept.
rules-of-twist-gomoku-exact = Il en faut exactement cinq. Six ne gagnent pas.
rules-of-twist-connect-six = Plateau plus grand, deux pierres par tour, et il en faut six.
use-help = Prendre de l'aide
use-help-title = De l'aide dans cette partie ?
use-help-consequence = Vous pourrez passer ce rival, mais la partie ne donne pas de médaille, et seule une défaite est classée.
use-help-once-past = La partie ne donne pas de médaille, et seule une défaite est classée.
use-help-in-challenge = Le défi ne donnera pas de médaille cette fois.
use-help-with-echo = Seule une défaite sera alors classée.
study-title = Cela compte encore
study-spoils-career = { $name } n’a pas fini cette partie de carrière. L’étudier est une aide : pas de médaille ni de hausse du classement.
study-spoils-puzzle = { $name } n’a pas fini ce problème. L’étudier est une aide : pas de médaille ni de hausse du classement.
study-spoils-daily = { $name } n’a pas résolu ce problème du jour. Une fois étudié, il ne comptera que comme résolu avec aide.
game-waits-title = Une partie est inachevée
game-waits-consequence = La partie contre { $rival } doit d’abord se terminer. Abandonner compte comme une défaite.
went-on-elsewhere = Cette partie a continué dans une autre fenêtre et compte telle que jouée là-bas
ended-elsewhere = Cette partie s’est terminée dans une autre fenêtre : ici, ce n’est qu’un essai
no-longer-counts = Cette paire est terminée : la partie continue comme un essai
echo-explained = Joue à votre force, et la suit quand elle change.
says-pip-greets = Piou ! J'en mets une ici ? Ou là ?
says-pip-worried-1 = Piou ! Ça en fait, d’affilée !
says-pip-worried-2 = C’est ça, le danger ?
says-pip-thwarted-1 = Hé, je m’en servais !
says-pip-thwarted-2 = Mon joli dessin !
says-pip-gloats-1 = J’ai bloqué ! Tu as vu ?
says-pip-gloats-2 = Oups. C’était ta place ?
says-pip-won = J'ai gagné ? J'ai gagné ! Avec quoi ?
says-pip-lost = Oh, c'était joli. Encore !
says-pip-drew = Il n'y a plus de trous !
says-pip-passed = Jamais vu si fort ! Jamais vu personne, en fait.
says-bramble-greets = Bâtissez à votre guise. Je serai en travers.
says-bramble-worried-1 = Il y a un trou dans ma haie.
says-bramble-worried-2 = Je vais me mettre en boule.
says-bramble-thwarted-1 = Gêner, c’est mon métier.
says-bramble-thwarted-2 = Pas touche à mon jardin.
says-bramble-gloats-1 = Pas par ici.
says-bramble-gloats-2 = Ça pique, hein ?
says-bramble-won = Vous avez foncé dans les piquants.
says-bramble-lost = Pff. Je ne peux pas en bloquer deux.
says-bramble-drew = Personne n'a avancé. Parfait.
says-bramble-passed = Passez donc. Gare à la haie.
says-rusty-greets = Suivez si vous pouvez. Je n'attends pas.
says-rusty-worried-1 = Qui chasse qui, là ?
says-rusty-worried-2 = J’entends les chiens.
says-rusty-thwarted-1 = Attends. Pas celui-là.
says-rusty-thwarted-2 = C’était mon dîner !
says-rusty-gloats-1 = On ne sème pas un renard.
says-rusty-gloats-2 = Je l’ai flairé de loin.
says-rusty-won = Trop lent ! Toujours un coup de retard.
says-rusty-lost = J'étais si occupé à vous courir après…
says-rusty-drew = Tant de course, et pas de souper.
says-rusty-passed = Plus rusé que moi ! Ne le répétez pas.
says-scuttle-greets = Une ligne droite ? Jamais marché dessus.
says-scuttle-worried-1 = Tout droit ! Quel culot.
says-scuttle-worried-2 = La marée monte.
says-scuttle-thwarted-1 = Mon château de sable !
says-scuttle-thwarted-2 = Gare aux pinces !
says-scuttle-gloats-1 = Couic !
says-scuttle-gloats-2 = De côté, on arrive avant.
says-scuttle-won = Il fallait regarder de côté.
says-scuttle-lost = Pincé à mon propre jeu !
says-scuttle-drew = Marée basse pour nous deux.
says-scuttle-passed = Allez-y. Je serai sous ce rocher.
says-whirl-greets = Huit bras, et chacun a son plan.
says-whirl-worried-1 = Il me faut un neuvième bras.
says-whirl-worried-2 = Où est passée mon encre ?
says-whirl-thwarted-1 = Plus que sept plans.
says-whirl-thwarted-2 = J’ai le tournis.
says-whirl-gloats-1 = J’avais un bras de libre.
says-whirl-gloats-2 = Ça glisse, non ?
says-whirl-won = Ça tourne, ça tourne, et voilà.
says-whirl-lost = Me voilà tout emmêlé.
says-whirl-drew = Quel sac de nœuds.
says-whirl-passed = J'applaudirais, mais c'est long.
says-hoot-greets = Prenez votre temps. J'ai toute la nuit.
says-hoot-worried-1 = Hum. Me voilà bien réveillé.
says-hoot-worried-2 = Ce n’était pas dans mes livres.
says-hoot-thwarted-1 = Vous m’avez froissé une plume.
says-hoot-thwarted-2 = J’en prends note.
says-hoot-gloats-1 = J’y vois dans le noir.
says-hoot-gloats-2 = Chapitre un, je crois.
says-hoot-won = Je n'attendais qu'un faux pas.
says-hoot-lost = Bien vu. J'ai dû cligner des yeux.
says-hoot-drew = Un sage résultat.
says-hoot-passed = Je n'ai plus rien à vous apprendre.
says-cog-greets = Adversaire détecté. Décompte de vos options.
says-cog-worried-1 = Alerte : température en hausse.
says-cog-worried-2 = Menace détectée. Ventilation.
says-cog-thwarted-1 = Plan effacé. Je recompte.
says-cog-thwarted-2 = Corps étranger dans l’engrenage.
says-cog-gloats-1 = Demande refusée.
says-cog-gloats-2 = Temps de calcul : zéro.
says-cog-won = Résultat conforme au calcul.
says-cog-lost = Imprévu. Je vérifie mes rouages.
says-cog-drew = Écart entre nous : zéro.
says-cog-passed = Votre fiche passe de facile à difficile.
says-oracle-greets = J'ai vu comment cela finit. Et vous ?
says-oracle-worried-1 = Les étoiles frémissent.
says-oracle-worried-2 = Nous voici à cette page.
says-oracle-thwarted-1 = Un avenir de moins.
says-oracle-thwarted-2 = Vous avez regardé. C’est rare.
says-oracle-gloats-1 = C’était écrit.
says-oracle-gloats-2 = Cette porte a toujours été close.
says-oracle-won = C'était joué plus tôt que vous ne pensez.
says-oracle-lost = Vous l'avez donc vu aussi.
says-oracle-drew = Aucun de nous n'a failli. C'est rare.
says-oracle-passed = Nul n'est au-dessus de moi. Quelqu'un est désormais à mes côtés.
rival-echo = Echo
says-echo-greets = Si bien que vous jouiez, j'en fais autant.
says-echo-worried-1 = J’aurais aimé y penser.
says-echo-worried-2 = Oh. Oh. Oh.
says-echo-thwarted-1 = J’aurais fait pareil.
says-echo-thwarted-2 = Vous me connaissez trop.
says-echo-gloats-1 = Je tiens ça de vous.
says-echo-gloats-2 = Les grands esprits se rencontrent.
says-echo-won = C'était vous, dans un meilleur jour.
says-echo-lost = Vous progressez. Alors moi aussi.
says-echo-drew = Comme dans un miroir.

## The pause menu

pause = Pause
paused = En pause
resume = Reprendre
restart = Recommencer
game-over = Partie terminée
back-to-board = Retour au plateau
next-game = Partie suivante
main-menu = Menu principal
show-analysis = Montrer l'analyse
hide-analysis = Cacher l'analyse
show-threats = Montrer les menaces
hide-threats = Cacher les menaces
pad-unplugged = Une manette est débranchée
pad-unplugged-advice = Appuyez sur { $button } sur une manette pour jouer pour { $name }.
take-this-side = Prendre ce camp
play-without-pad = Continuer sans manette

## Hints and overlays

hint = Indice
more-help = Plus d'aide
hint-searching = Recherche du meilleur coup
hint-quadrant = La bille va dans ce quadrant
hint-tile = La bille va sur cette plaque
hint-columns = C'est l'une de ces trois colonnes
hint-row = Regardez cette rangée
hint-cell = La bille va ici. Et quelle rotation ?
try-marked-move = Essayez le coup marqué en vert
analysis-legend = ▲3 gagne en trois, ▼3 perd en trois, ■ fait nulle, et un nombre seul est une estimation.
two-move-analysis-legend = ▲3 gagne en trois tours, ▼3 perd en trois, ■ fait nul, un simple nombre est une estimation.
threats-legend = Une case marquée ! gagnerait pour ce camp.
two-move-threats-legend = Ce camp gagnerait en un tour avec les cases marquées !
turning-threats-legend = Un ! gagne seul, et une case à lettre gagne avec la rotation de même lettre.
both-legends = ▲ gagne, ▼ perd, ■ fait nulle. Un repère à pion gagnerait pour ce camp.
losing-cells-legend = Une case marquée ! ferait perdre ce camp.
both-losing-legends = ▲ gagne, ▼ perd, ■ fait nulle. Un repère à pion ferait perdre ce camp.

## Reviews

review-judging = Coups jugés : { $judged } sur { $count }
move-number = Coup { $number }
verdict-pending = Pas encore de verdict
show-why = Pourquoi
stop = Arrêter
step-back = Retour
practice-explained = Entraînement : cette partie ne compte pas.
edit-board = Modifier
next-tool = Outil
other-side = Trait
set-up-placing = Choisissez une case pour y poser un pion, ou l’en retirer.
set-up-erasing = Choisissez un pion pour le retirer.
set-up-turning = Choisissez une plaque pour la tourner dans le sens horaire.
set-up-ready = Cette position est prête.
set-up-irregular = En jouant à tour de rôle, ce compte et ce trait sont impossibles, mais l’étude reste permise.
set-up-floating = Un pion de la colonne { $column } n’a rien sous lui.
set-up-full = Le plateau est plein : personne ne peut jouer.
set-up-over = La partie est déjà finie : les pions marqués y mettent fin.
set-up-both-won = Les deux camps ont une figure complète, or la partie finit à la première.
set-up-counts = Avec deux pions par tour, ces nombres sont impossibles.
set-up-wrong-side = Ces nombres ne permettent que : { $due }.
discard-set-up-title = Abandonner cette position ?
discard-set-up-consequence = Ce que vous avez placé ne sera pas gardé.
accuracy = Précision
review-deepening = Examen plus profond des coups
decided-by = Le coup décisif
found-by = Bien vu, { $name }
hard-move-found = Un coup difficile, bien vu
off-the-game = Ce coup n’a pas été joué dans la partie.
key-moves = Coup clé
seconds = { $seconds } s
took-time = Joué en { $time }
study = Étude
study-caption = Placer une position et l’explorer
study-of = Étude : { $game }
studies = Études
new-study = Nouvelle étude
no-studies = Une étude est gardée ici dès sa première modification.
delete-study-title = Supprimer cette étude ?
delete-study-consequence = Ses coups et ses notes seront perdus pour de bon.
delete-moves-title = Supprimer à partir d’ici ?
delete-moves-consequence = À partir de { $first } : { $moves }, notes comprises. On peut annuler tant que l’étude est ouverte.
keep-text-title = Garder ce texte ?
keep-text-consequence = Vos modifications ne sont pas encore enregistrées.
keep-text = Garder
discard-text = Abandonner
study-advice = Jouez pour les deux camps. Chaque nouveau coup est une variante.
study-unchanged = Rien n’a été modifié : { $cause }
turn-of-crosses = Trait aux croix
turn-of-rings = Trait aux ronds
turn-of-black = Trait aux noirs
turn-of-white = Trait aux blancs
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = Noirs
stones-white = Blancs
tab-summary = Résumé
tab-moves = Coups
to-start = Au début
to-end = À la fin
best-lines = Meilleures suites
lines-searching = en cours
lines-proved = prouvé
show = Montrer
hide = Masquer
show-lines = Montrer les suites
hide-lines = Masquer les suites
play-move = Jouer
note = Note
mark = Marquer
mark-cells = Marquer des cases
marking-explained = Rechoisissez une case pour une autre couleur, ou aucune.
move-sign = Signe : { $sign }
promote = Promouvoir
fold = Replier
unfold = Déplier
delete-from-here = Supprimer d’ici
review-main-line = Bilan de la ligne
save-record = Enregistrer le fichier
save-gif = Enregistrer en GIF
saved-as = Enregistré sous { $path }
not-exported = Enregistrement impossible : { $cause }
play-on = Jouer d’ici
play-as-crosses = Avec les croix
play-as-rings = Avec les ronds
play-as-black = Avec les noirs
play-as-white = Avec les blancs
back-to-study = Retour à l’étude

## Lessons and puzzles

lessons = Leçons { $done }/{ $count }
lessons-of-game = Leçons de { $game }
tab-rules = Les règles
tab-strategy = Stratégie
lesson-progress = Leçon { $number } sur { $count }
lesson-complete = Leçons terminées
show-answer = Voir la solution
lesson-right-so-far = Juste jusqu'ici. Allez au bout.
well-done = Bravo
wrong-move = Voici ce qui ne va pas
try-again = Réessayer
meet-a-rival = Rencontrer un rival
on-to-strategy = Vers la stratégie
puzzles = Problèmes
puzzles-of-game = Problèmes de { $game }
puzzle-number = Problème { $number }
daily-puzzle = Problème du jour
daily-waiting = { $days ->
        [0] Le problème du jour attend
       *[other] Prolongez votre série de { $days } jours
    }
daily-solved = { $days ->
        [one] ✓ Résolu aujourd'hui
       *[other] ✓ { $days } jours de suite
    }
calendar = Calendrier
weekday = { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
month = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
calendar-key = ★ résolu le jour même, ✓ plus tard ou avec aide, • ce jour-là, vous avez résolu celui d’un autre jeu
earlier-month = Mois précédent
later-month = Mois suivant
copy-result = Copier le résultat
copied-result = Résultat copié, prêt à partager
solved-first-try = Résolu du premier coup
days-running = { $days } jours de suite
daily-run = Jours de suite : { $days }
new-best = Nouveau record
puzzle-rating = Votre classement
rated-puzzles = Problèmes classés
rated-explained = Choisis selon votre force
streak = Série
streak-explained = Plus dur, jusqu'au premier échec
streak-over = La série est finie
streak-so-far = Déjà { $count }
rush = Sprint
rush-explained = Trois minutes. Un échec coûte 10 s
time-is-up = Temps écoulé
run-score = Résolus : { $count }
best = Record : { $score }
your-mistakes = Vos erreurs
mistakes-explained = Vos gaffes à preuve courte
from-your-game = Tiré d'une de vos parties
due = À revoir : { $count }
no-mistakes-due = Rien à revoir. Une gaffe vient d'une partie contre l'ordinateur ou d'un bilan, si l'issue est à quelques coups.
no-more-puzzles = Vous avez fait tous les problèmes de ce genre.
your-misses = Vos ratés
so-many-of-misses = { $number } sur { $count }
retry-misses = Réessayer ({ $count })
no-more-misses = C’était le dernier raté
puzzle-waited = Ce problème est resté sans réponse : il passe en premier
themes = Thèmes
themes-explained = Travaillez ce que vous ratez
themes-advice = Ce que vous ratez le plus vient en tête. Choisissez un thème à travailler.
not-tried = Pas encore essayé
missed-of = Raté { $missed } sur { $tried }
all-puzzles = Tous les problèmes
all-explained = Classés par difficulté
puzzle-theme-fork = Fourchette
puzzle-theme-stacked = Menaces superposées
puzzle-theme-chain = Série de menaces
puzzle-theme-quiet-move = Coup tranquille
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-diagonal = { $shape ->
        [ell] L en diagonale
       *[line] Diagonale
    }
puzzle-theme-winning-turn = Gagner en tournant
puzzle-theme-losing-turn = Éviter la rotation fatale
puzzle-ideas = { $count ->
        [0] Bien trouvé.
       *[other] Les idées : { $ideas }
    }
puzzle-theme-defence = Défense
puzzle-theme-block-and-win = Bloquer et gagner
puzzle-theme-four-three = Quatre-trois
puzzle-theme-double-three = Double trois
puzzle-theme-double-four = Double quatre
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
grade-expert = Expert
win-in = Gain en { $moves }
solved = Résolu
solved-with-help = Résolu avec aide
find-defence = Trouvez la défense
puzzle-right-so-far = { $moves ->
        [one] Juste jusqu'ici. Encore { $moves } coup.
       *[other] Juste jusqu'ici. Encore { $moves } coups.
    }
you-play-crosses = Vous avez les croix.
you-play-rings = Vous avez les ronds.
you-play-black = Vous avez les noirs.
you-play-white = Vous avez les blancs.
about-a-win = { $side } L'adversaire défendra de son mieux.
about-a-defence = { $side } Un mauvais coup perd en { $moves } au plus.
next-puzzle = Problème suivant

## The Workshop

workshop = Atelier
workshop-caption = Inventez un jeu et testez-le
workshop-advice = Partez d'un jeu, ou collez le code d'un ami.
open-in-workshop = Ouvrir dans l'Atelier
paste-a-code = Coller un code
paste-design-elsewhere = Ce sont les règles d'un jeu. Collez-les sur l'écran titre ou dans l'Atelier
my-game = Mon { $game }
tab-variations = Variantes
tab-yours = Les vôtres
no-designs = Les jeux que vous gardez dans l'Atelier apparaissent ici.
tab-shapes = Formes
tab-board = Plateau
tab-neutral = Neutres
tab-share = Partager
tiles = Plaques
moves-per-turn = Coups par tour
part-of-board = Cases
exact-length = Longueur exacte
longer-counts = Plus long compte
only-lines-exact = Seule une ligne droite sans trou peut avoir une longueur exacte
drawing = Dessin
shape-of = Forme { $number } sur { $count }
shape-number = Forme { $number }
grid-cell = Rangée { $row }, colonne { $column } : { $stones ->
        [0] vide
       *[other] un pion
    }
most-stones = Une forme a au plus { $most } pions
diagonal-counts = ✓ Et en diagonale
upright-only = Droite seulement
clear = Vider
add-shape = Ajouter une forme
remove-shape = Retirer la forme
a-move = Un coup
mechanic-place = Poser librement
mechanic-drop = Lâcher en colonne
mechanic-turn = Poser puis tourner
board-size = Taille
by = { $columns } × { $rows }
columns = Colonnes
rows = Rangées
a-shape = Faire une forme
shape-wins = Gagne
shape-loses = Perd
position-of = { $count ->
        [0] Aucune position ne compte
       *[other] Position { $number } sur { $count }
    }
previous-position = Position précédente
next-position = Position suivante
look = Aspect
play-it = Y jouer
keep = Garder dans le menu
kept = ✓ Dans le menu
design-kept = Il est sous Jouer, dans l'onglet Les vôtres
learning-design = L'ordinateur apprend ce jeu : { $percent } %
design-learnt = Le niveau 8 et les conseils ont appris { $game }
design-not-learnt = L'ordinateur n'a pas pu garder ce qu'il apprend : { $cause }
design-not-kept = Le jeu n'a pas été gardé : { $cause }
too-many-designs-kept = Seuls { $most } de vos jeux sont listés
no-room-for-design = Le jeu n’est pas gardé : le menu contient au plus { $most } jeux personnels. Il faut d’abord en supprimer un
replace = Remplacer
replace-design-title = Remplacer votre jeu ?
replace-design-consequence = Vous avez déjà un jeu de ce nom, et ses règles seront perdues. Pour garder les deux, renommez celui-ci.
delete-design-title = Supprimer ce jeu ?
delete-design-consequence = Il quitte le menu et son fichier est supprimé. Ses parties restent.
leave-draft-title = Quitter l'Atelier ?
leave-draft-consequence = Vos changements ne sont pas gardés.
copy-code = Copier le code
copy-rules = Copier le texte
copy-path = Copier le chemin
copied-code = Copié. Votre ami le colle dans son Atelier
copied-rules = Texte du fichier de règles copié
copied-path = Chemin du fichier copié
keep-for-a-file = Gardez-le dans le menu, et ce sera aussi un fichier à envoyer.
file-is-at = Son fichier est { $path }
design-no-name = Il faut un nom au jeu.
design-stones = La forme { $number } demande de 2 à 8 pions.
design-fits-nowhere = La forme { $number } ne tient pas sur ce plateau.
design-exact-not-line = La forme { $number } a une longueur exacte : ce doit être une ligne droite sans trou.
design-all-neutral = Les pierres neutres ne laissent aucune case libre.
with-other-rules = Autres règles : { $name }
design-damaged-code = Ce code est tronqué ou mal saisi.
design-refused = Ces règles sont inutilisables : { $cause }
assessing = Essai en cours…
still-assessing = Recherche en cours…
judged-forced-win = { $side ->
        [o] Le second gagne { in-moves }
       *[x] Le premier gagne { in-moves }
    }
judged-forced-draw = Nulle au meilleur jeu
judged-copying = { $side ->
        [o] Le second joueur ne perd jamais en copiant chaque coup
       *[x] Le premier joueur ne perd jamais en copiant chaque coup
    }
judged-following-up = { $side ->
        [o] Le second joueur ne perd jamais en jouant sur chaque pion
       *[x] Le premier joueur ne perd jamais en jouant sur chaque pion
    }
judged-differs = Débutants : { $beginners }. Experts : { $experts }
balance-even = équilibré
balance-favours = { $side ->
        [o] { $percent } % au second
       *[x] { $percent } % au premier
    }
balance-drawn = { $percent } % de nulles
judged-nearly-always-drawn = Presque toujours nulle
judged-often-drawn = Souvent nulle
judged-favours = { $side ->
        [o] Favorise le second
       *[x] Favorise le premier
    }
judged-lucky = Équitable, le talent compte peu
judged-fair = Équitable, et le talent paie
judged-unclear = Trop tôt pour le dire
proved = Prouvé par le solveur.
proved-by-pairing = Chaque coup a une réponse qui l'annule.
make-it-fairer = Équilibrer
fairer-trying = Essai de petits changements…
fairer-choose = Choisissez un changement pour l'appliquer.
fairer-now = Actuellement : { $verdict }
fairer-best = le plus équitable
fairer-no-better = pas visiblement plus équitable
fairer-changed = Modifié : { $change }
change-neutral = Une pierre neutre en { $cell }
change-moves = { $moves ->
        [1] Un coup par tour
       *[other] Deux coups par tour
    }
change-size = Un plateau de { $columns } × { $rows }
swap-rule-on = Vos matchs utilisent désormais la règle d'échange.
no-win-within = { $moves ->
        [0] Non résolu.
       *[other] Nul ne force le gain en { $moves }.
    }
starter-scores = Score du premier
drawn-games = Nulles
stronger-scores = Score du plus fort
share-with-range = { $value }% ({ $low }–{ $high })
game-length = { $moves } ±{ $error } coups, sur { $games } parties
example-upright = Droite
design-tagline-make = Formez { goal-shape }, en { $columns } × { $rows }
design-tagline-avoid = Évitez { goal-shape }, en { $columns } × { $rows }
design-rule-make = Qui fait { goal-shape }, comme sur l'image, gagne.
design-rule-avoid = Qui fait { goal-shape }, comme sur l'image, perd.
design-two-moves = deux coups par tour
design-exact = longueur exacte
design-rule-nine-tiles = Posez une bille dans un creux vide. Puis tournez l'une des neuf plaques d'un quart de tour, dans un sens ou l'autre.
design-rule-two-moves = Qui commence joue un coup. Ensuite, chacun en joue deux de suite.
design-rule-exact = La ligne doit avoir exactement cette longueur : plus longue, elle ne compte pas.
design-rule-longer = Une ligne plus longue compte aussi.
line-too-long = Cette ligne est trop longue : il en faut exactement { $length }.
design-rule-any-tiles = Posez un pion sur une place libre. Puis tournez une plaque d'un quart de tour, dans un sens ou l'autre.
design-rule-full-board = Un plateau plein sans forme fait nulle.
design-rule-some-exact = Une ligne plus longue ne compte pas comme : { $shapes }.
design-rule-neutral = Une pierre grise n'est à personne, et ne fait partie d'aucune forme.
example-too-long = Trop longue
design-rule-where = Cela compte partout, tourné ou en miroir{ $slant ->
        [all] , et en diagonale.
        [some] . Certaines formes comptent aussi en diagonale.
       *[none] , mais pas en diagonale.
    }
design-rule-turn-make = Poser sa propre forme gagne aussitôt. Une rotation qui ne fait que celle de l'adversaire perd.
design-rule-turn-avoid = Poser sa propre forme perd aussitôt. Une rotation qui ne fait que celle de l'adversaire gagne.
design-rule-draw = Un plateau plein sans forme, ou une forme pour les deux à la fois, fait nulle.

## Going online

online = En ligne
online-caption = Amis lointains et tournois
play-online = Jouer en ligne
host = Héberger une partie
host-explained = Jouez avec un ami du même réseau. Ses ordinateurs peuvent se connecter pendant ce temps.
host-failed = Impossible d'héberger la partie : { $cause }
host-unavailable = Cette version n'a pas de serveur : elle peut rejoindre, pas héberger.
join = Rejoindre
join-explained = Saisissez l'adresse d'un ami ou d'un organisateur, ou collez votre lien personnel.
hosts = Sur ce réseau :
no-hosts = Recherche d'hôtes sur ce réseau…
name-blank = Un nom ne peut pas être vide.
link-malformed = Écrivez l'adresse du serveur, comme http://192.168.1.20:{ $port }
link-scheme = L'adresse doit commencer par http:// ou https://
link-of-organiser = C'est le lien de l'organisateur : ouvrez-le dans un navigateur et ne le donnez à personne.

## The lobby

lobby = Salon
connecting = Connexion
trying-to-connect = Tentative de connexion
hosting-advice = Votre ami choisit En ligne puis votre nom, ou saisit cette adresse
signed-in = Vous êtes { $name } sur { $address }
tab-watch = Regarder
tab-competition = Tournoi
name-of-program = { $name } (programme)
with-swap = échange
rules = Règles
no-swap-after-opening = pas d'échange après ouverture
with-opening = ouverture équitable
you-offer = Vous proposez
tab-my-games = Mes parties
no-online-games = Vos parties terminées sur ce serveur sont listées ici.
past-result = { $result ->
        [won] Gain contre { $name }
        [lost] Défaite contre { $name }
        [drawn] Nulle contre { $name }
       *[none] Sans résultat contre { $name }
    }
block = Bloquer
unblock = Débloquer
block-title = Bloquer { $name } ?
block-consequence = Cette personne ne pourra plus vous défier ni vous être opposée. C'est réversible dans le salon.
qr-code = Code QR
scan-to-join = Scannez pour jouer dans un navigateur
accept-challenge = Contre { $name } : { $rules }
decline = Refuser
challenge = Défier
challenged = Défi lancé…
playing = En partie
nobody-here = Personne d'autre pour l'instant.
no-live-games = Aucune partie en cours.
quick-match = Partie rapide
quick-match-waiting = En attente d'un adversaire. Rechoisir pour arrêter
get-game-code = Obtenir un code
your-game-code = Votre code : { $code }
enter-code = Saisir un code
code-title = Code de partie ou de tournoi
disconnect = Déconnexion
disconnect-title = Se déconnecter ?
disconnect-consequence = Votre tournoi continue. Une partie commencée en votre absence peut être perdue par forfait.
stop-hosting = Fermer le salon
stop-hosting-title = Fermer le salon ?
stop-hosting-consequence = Tout le monde est déconnecté et les parties s'arrêtent.
round-of = Ronde { $round } sur { $rounds }
announcement = L'organisateur : { $text }
read-announcement = Lire l'annonce
withdraw = Se retirer
withdraw-title = Se retirer ?
withdraw-consequence = Vous quittez le tournoi et perdez l'appariement en cours.

## An online game

try-the-board = Essayez : vous jouez les deux camps
clock-waits = La pendule attend que vous soyez prêt.
clock-waits-for = La pendule attend que vous soyez prêt, ou { $time }.
ready = Je suis prêt
called-off = Annulée
waiting-to-start = En attente du départ
to-move = À { $name } de jouer
cause-and-standing = { $cause }. { $standing }
connection-lost = Connexion perdue. Nouvel essai en cours…
you = Vous
program = Programme
away = Absent
you-offer-rematch = Vous avez proposé une revanche
offers-rematch = { $name } propose une revanche
you-offer-draw = Vous avez proposé la nulle
offers-draw = { $name } propose la nulle
rematch = Revanche
no-rematch = Pas de revanche
game-goes-on = La partie continue
no-connection = Pas de connexion
offer-draw = Proposer la nulle
withdraw-offer = Retirer l'offre
accept-draw = Accepter la nulle
accept-draw-title = Accepter la nulle ?
accept-draw-consequence = La partie s'arrête sans vainqueur.
ask-takeback = Demander à reprendre
withdraw-takeback = Garder mon coup
you-ask-takeback = Vous avez demandé à reprendre un coup
asks-takeback = { $name } demande à reprendre un coup
allow-takeback = Autoriser la reprise
allow-takeback-title = Autoriser la reprise ?
allow-takeback-consequence = La partie revient avant son dernier coup.
call-off = Annuler la partie
call-off-title = Annuler la partie ?
call-off-consequence = Elle s'arrête sans résultat. C'est possible tant que les deux n'ont pas joué, ou si une partie sans pendule s'enlise.
resign = Abandonner
resign-title = Abandonner ?
resign-consequence = La partie s'arrête et vous la perdez.
abandon-title = Quitter cette partie ?
abandon-consequence = Le serveur est injoignable. S'il revient en votre absence, vous pouvez perdre au temps.

## Tic-tac-toe

tic-tac-toe-tagline = Trois en ligne, sur neuf cases
choose-a-square = Choisissez une case
tic-tac-toe-rule-1 = Marquez chacun à votre tour une case vide.
tic-tac-toe-rule-2 = Trois de vos marques en ligne gagnent : en travers, en hauteur ou en diagonale.
tic-tac-toe-rule-3 = Un plateau plein sans ligne fait nulle.
example-across = En travers
example-down = En hauteur
example-across-or-down = En travers ou en hauteur
example-diagonally = En diagonale
lesson-tic-tac-toe-1-title = Trois en ligne
lesson-tic-tac-toe-1-task = Vous avez les croix. Marquez la case qui vous donne trois en ligne.
lesson-tic-tac-toe-1-praise = C'est gagné. Les colonnes et les diagonales comptent aussi.
lesson-tic-tac-toe-2-title = Bloquer
lesson-tic-tac-toe-2-task = Les ronds en ont deux en ligne. Prenez la case qu'il leur faut.
lesson-tic-tac-toe-2-praise = Bloqué. Vérifiez cela avant chaque coup.
lesson-tic-tac-toe-3-title = Deux menaces à la fois
lesson-tic-tac-toe-3-task = Trouvez une case qui vous donne deux façons de finir une ligne.
lesson-tic-tac-toe-3-praise = Une seule peut être bloquée, donc vous gagnerez.

## Three in a Row

three-in-a-row-tagline = Trois en ligne, sur un grand plateau
gomoku-tagline = Cinq en ligne, sur 15 × 15
place-a-stone = Posez une pierre
gomoku-rule-1 = Posez à tour de rôle une pierre sur une intersection libre, même au bord.
gomoku-rule-2 = Cinq ou plus en ligne gagnent : en largeur, en hauteur ou en diagonale.
lesson-gomoku-1-title = Cinq en ligne
lesson-gomoku-1-task = Les pierres se posent aux intersections. Vous en avez quatre en ligne : ajoutez la cinquième.
lesson-gomoku-1-praise = Cinq gagnent : en largeur, en hauteur ou en diagonale.
lesson-gomoku-2-title = Bloquer un quatre
lesson-gomoku-2-task = Votre adversaire en a quatre en diagonale. Prenez le point qui lui manque.
lesson-gomoku-2-praise = Il faut répondre tout de suite à un quatre.
lesson-gomoku-3-title = Six gagnent aussi
lesson-gomoku-3-task = Comblez le trou de votre ligne.
lesson-gomoku-3-praise = Une ligne plus longue gagne aussi. Pas au Gomoku exact.
lesson-gomoku-4-title = Le quatre ouvert
lesson-gomoku-4-task = Alignez-en quatre, avec de la place aux deux bouts.
lesson-gomoku-4-praise = Un seul bout peut être bloqué. Bloquez donc un trois ouvert avant qu'il ne grandisse.
lesson-gomoku-open-three-title = Le trois ouvert
lesson-gomoku-open-three-task = Le trois marqué a de la place aux deux bouts. Une pierre de plus en fait un quatre ouvert. Arrêtez-le.
lesson-gomoku-open-three-praise = Seul un quatre à vous permet de différer ce blocage.
lesson-gomoku-double-four-title = Double quatre
lesson-gomoku-double-four-task = Chaque trois marqué est bloqué à un bout. Trouvez où leurs lignes se croisent, et gagnez en deux.
lesson-gomoku-double-four-praise = Les trois bloqués comptent encore là où ils se croisent.
lesson-gomoku-four-three-title = Quatre-trois
lesson-gomoku-four-three-task = Faites un quatre et un trois ouvert d'une seule pierre. Il faut bloquer le quatre. Gagnez en trois.
lesson-gomoku-four-three-praise = Le quatre n'a pas laissé de temps pour le trois.
lesson-gomoku-double-three-title = Double trois
lesson-gomoku-double-three-task = Vous avez deux paires ouvertes. Faites-en deux trois ouverts d'une seule pierre, et gagnez en trois.
lesson-gomoku-double-three-praise = C'est plus lent qu'un quatre-trois : vérifiez d'abord que l'adversaire n'a pas de quatre à jouer.
lesson-gomoku-fours-title = Une suite de quatre
lesson-gomoku-fours-task = L'adversaire a un trois ouvert : seuls les quatre vont assez vite. Partez de la rangée marquée, et gagnez en quatre.
lesson-gomoku-fours-praise = Cherchez une suite de quatre avant de défendre.
lesson-gomoku-crossing-title = Garder le croisement
lesson-gomoku-crossing-task = Il n'y a pas de trois ouvert, mais les lignes marquées se croisent sur un point libre. Empêchez le quatre-trois.
lesson-gomoku-crossing-praise = Surveillez les points où deux de leurs lignes se croisent.
place-a-counter = Posez un pion
three-in-a-row-rule-1 = Posez chacun à votre tour un pion sur une case vide. Rien ne tombe.
three-in-a-row-rule-2 = Trois de vos pions en ligne gagnent : en travers, en hauteur ou en diagonale.
lesson-three-in-a-row-1-title = Trois en ligne
lesson-three-in-a-row-1-task = Vous avez les croix. Posez un pion là où il en aligne trois.
lesson-three-in-a-row-1-praise = C'est gagné. Toutes les directions comptent.
lesson-three-in-a-row-2-title = Bloquer
lesson-three-in-a-row-2-task = Les ronds en ont deux le long du bord supérieur. Prenez la case qu'il leur faut.
lesson-three-in-a-row-2-praise = Bloqué. Les lignes du bord comptent aussi.
lesson-three-in-a-row-3-title = Ouvert aux deux bouts
lesson-three-in-a-row-3-task = Alignez-en deux, avec de la place aux deux bouts.
lesson-three-in-a-row-3-praise = Une seule peut être bloquée, donc vous gagnerez.

## Connect Four

connect-four-tagline = Lâchez des jetons, alignez-en quatre
drop-a-disc = Lâchez un jeton
connect-four-rule-1 = Lâchez chacun à votre tour un jeton dans une colonne. Il tombe à la place libre la plus basse.
connect-four-rule-2 = Quatre de vos jetons en ligne gagnent : en travers, en hauteur ou en diagonale.
connect-four-rule-3 = Une grille pleine sans ligne fait nulle.
lesson-connect-four-1-title = Lâchez un jeton
lesson-connect-four-1-task = Vous avez les croix. Lâchez un jeton dans une colonne.
lesson-connect-four-1-praise = Il tombe à la place libre la plus basse.
lesson-connect-four-2-title = Quatre en ligne
lesson-connect-four-2-task = Lâchez le jeton qui en aligne quatre.
lesson-connect-four-2-praise = C'est gagné.
lesson-connect-four-3-title = Bloquer
lesson-connect-four-3-task = Les ronds en ont trois en ligne. Arrêtez-les.
lesson-connect-four-3-praise = Bloqué. Vérifiez cela avant chaque coup.
lesson-connect-four-4-title = Diagonales
lesson-connect-four-4-task = On rate facilement les diagonales. Trouvez celle qui gagne.
lesson-connect-four-4-praise = Bien vu.
lesson-connect-four-5-title = Deux menaces à la fois
lesson-connect-four-5-task = Alignez-en trois, avec de la place aux deux bouts.
lesson-connect-four-5-praise = Une seule peut être bloquée, donc vous gagnerez.

## Pentago

pentago-tagline = Cinq en ligne, sur un plateau tournant
place-a-marble = Posez une bille
pentago-rule-1 = Posez une bille dans un creux vide. Puis tournez un quadrant d'un quart de tour, dans un sens ou l'autre.
pentago-rule-2 = Cinq de vos billes en ligne gagnent : en travers, en hauteur ou en diagonale.
pentago-rule-3 = Une bille qui achève votre ligne gagne aussitôt, sans rotation.
pentago-rule-4 = Une rotation qui ne fait que la ligne adverse perd. Une ligne pour les deux, ou un plateau plein sans ligne, fait nulle.
lesson-pentago-1-title = Poser, puis tourner
lesson-pentago-1-task = Vous avez les croix. Posez une bille dans un creux. Puis tournez un quadrant, dans un sens ou l'autre.
lesson-pentago-1-praise = Voilà un coup entier. Seule une bille gagnante se passe de rotation.
lesson-pentago-2-title = Cinq en ligne
lesson-pentago-2-task = Posez la bille qui en aligne cinq.
lesson-pentago-2-praise = Une bille qui achève votre ligne gagne aussitôt, sans rotation.
lesson-pentago-3-title = Gagner en tournant
lesson-pentago-3-task = Comblez le vide à côté de vos deux billes de gauche. Puis tournez le quadrant en haut à droite pour finir la ligne.
lesson-pentago-3-praise = La plupart des parties se gagnent ainsi.
lesson-pentago-4-title = Gare à la rotation
lesson-pentago-4-task = Une rotation bouge les billes des deux camps. Posez n'importe où, tournez le quadrant en haut à droite dans le sens horaire, et regardez.
lesson-pentago-4-praise = Votre rotation a fait la ligne adverse. Regardez avant de tourner.

## Pentagole

pentagole-tagline = Formez un L, sur un plateau tournant
pentagole-rule-2 = Un L gagne : quatre billes en ligne et une cinquième à angle droit, à un bout. La ligne peut être diagonale. Cinq en ligne droite ne gagnent pas.
pentagole-rule-3 = Une bille qui achève votre L gagne aussitôt, sans rotation.
pentagole-rule-4 = Une rotation qui ne fait que le L adverse perd. Un L pour les deux, ou un plateau plein sans L, fait nulle.
example-upright-l = L droit
example-diagonal-l = L en diagonale
example-five-no-win = Cinq : pas de gain
lesson-pentagole-1-title = Poser, puis tourner
lesson-pentagole-1-task = Vous avez les croix. Posez une bille dans un creux. Puis tournez un quadrant, dans un sens ou l'autre.
lesson-pentagole-1-praise = Voilà un coup entier. Seule une bille gagnante se passe de rotation.
lesson-pentagole-2-title = Le L droit
lesson-pentagole-2-task = Un L, c'est quatre en ligne et une cinquième à angle droit, à un bout. Cinq tout droit ne gagnent pas. Finissez votre L.
lesson-pentagole-2-praise = Une bille qui achève votre L gagne aussitôt, sans rotation.
lesson-pentagole-3-title = Le L en diagonale
lesson-pentagole-3-task = La ligne peut être diagonale. Son pied est alors sur l'autre diagonale et touche un bout par le coin. Finissez ce L.
lesson-pentagole-3-praise = C'est le L que l'on rate.
lesson-pentagole-4-title = Gagner en tournant
lesson-pentagole-4-task = Posez un pied au-dessus ou au-dessous de votre bille la plus à gauche. Puis tournez le quadrant en haut à droite pour joindre la ligne.
lesson-pentagole-4-praise = La plupart des parties se gagnent ainsi.
lesson-pentagole-5-title = Gare à la rotation
lesson-pentagole-5-task = Une rotation bouge les billes des deux camps. Posez n'importe où, tournez le quadrant en haut à droite dans le sens horaire, et regardez.
lesson-pentagole-5-praise = Votre rotation a fait le L adverse. Regardez avant de tourner.
pentagole-straight-five = Cinq en ligne droite ne gagnent pas ici : il faut un L

## Strategy lessons

lesson-connect-four-centre-title = Prenez le milieu
lesson-connect-four-centre-task = Un jeton de la colonne du milieu entre dans plus de lignes que tout autre. Commencez là : c'est le seul premier coup qui gagne contre un jeu parfait.
lesson-connect-four-centre-praise = Tenez le milieu, et vos lignes iront des deux côtés.
lesson-connect-four-fork-title = Fourchette
lesson-connect-four-fork-task = Une fourchette, ce sont deux menaces d'un seul jeton. Votre rangée et votre diagonale marquées sont proches de quatre. Trouvez le jeton qui donne deux façons de finir, puis gagnez.
lesson-connect-four-fork-praise = Une seule pouvait être bloquée.
lesson-connect-four-defence-title = Parer tôt la fourchette
lesson-connect-four-defence-task = L'adversaire en a deux en bas, avec de la place des deux côtés. Un troisième ferait deux menaces, et il serait trop tard. Arrêtez cela maintenant.
lesson-connect-four-defence-praise = Deux en ligne aux bouts libres sont déjà un danger.
lesson-connect-four-stacked-title = Menace sur menace
lesson-connect-four-stacked-task = Un jeton peut rendre gagnantes les deux places marquées. Quand celle du bas est bloquée, vous lâchez le vôtre dessus. Trouvez ce jeton, puis gagnez.
lesson-connect-four-stacked-praise = Son blocage était la marche qu'il vous fallait.
lesson-connect-four-chain-title = Forcez ses coups
lesson-connect-four-chain-task = Une menace dicte la réponse. Menacez quatre sur la rangée du bas. Après le blocage, la rangée du dessus permet une fourchette. Gagnez en trois.
lesson-connect-four-chain-praise = L'adversaire n'a jamais eu de coup libre.
lesson-connect-four-odd-title = Menaces impaires
lesson-connect-four-odd-task = Quand la grille se remplit, le premier obtient souvent les rangées 1, 3 et 5 depuis le bas. Menacez donc là. Faites une diagonale où ne manque que la place marquée, en rangée 3.
lesson-connect-four-odd-praise = C'était le seul coup gagnant. La menace peut attendre que la grille se remplisse.
lesson-connect-four-waiting-title = Épuisez ses coups
lesson-connect-four-waiting-task = Vous gagnez sur la place marquée en rangée 3, l'adversaire sur celle du haut. Ne jouez sous aucune. Usez des coups sûrs, bloquez au besoin, jusqu'à ce qu'il n'en ait plus.
lesson-connect-four-waiting-praise = Il a dû jouer sous votre menace impaire.
lesson-connect-four-even-title = Menaces paires
lesson-connect-four-even-task = Vous avez maintenant les ronds. En répondant sur chaque jeton, le second obtient souvent les rangées 2, 4 et 6. Faites une diagonale où ne manque que la place marquée, en rangée 4.
lesson-connect-four-even-praise = C'était le seul coup gagnant. Rangées impaires au premier, paires au second.
lesson-pentago-centres-title = Les centres
lesson-pentago-centres-task = Un centre reste en place quand son quadrant tourne. Prenez celui qui est marqué, aligné avec vos trois, et sortez la bille adverse du vide. Gagnez en trois.
lesson-pentago-centres-praise = Aucune rotation ne bouge un centre : ses lignes sont dures à briser.
lesson-pentago-fork-title = Le quatre ouvert
lesson-pentago-fork-task = Quatre en ligne aux bouts libres font une fourchette. Une rotation amène votre paire marquée au bord gauche. Posez une bille pour y faire quatre, puis gagnez.
lesson-pentago-fork-praise = Un bout bloqué, vous prenez l'autre ; une rotation, vous la défaites.
lesson-pentago-diagonal-title = La grande diagonale
lesson-pentago-diagonal-task = Une grande diagonale passe par deux centres. Vous en avez un : prenez l'autre, marqué. Puis amenez votre bille marquée sur la diagonale, et gagnez.
lesson-pentago-diagonal-praise = Avec les deux centres, la moitié de la ligne est à l'abri.
lesson-pentago-defence-title = Arrêtez trois, pas quatre
lesson-pentago-defence-task = L'adversaire en a trois sur la grande diagonale, et une quatrième laisserait les deux bouts libres. Posez-y une bille maintenant. Tournez sans lui laisser de fourchette.
lesson-pentago-defence-praise = Défendez contre un trois ouvert. À quatre, il est souvent trop tard.
lesson-pentago-block-and-turn-title = Bloquer, puis tourner
lesson-pentago-block-and-turn-task = Il ne lui manque que le creux marqué pour cinq. Bloquer ne suffit pas, car une rotation emporte le blocage. Bloquez, et trouvez la seule rotation qui ne le laisse pas gagner.
lesson-pentago-block-and-turn-praise = Un coup défend deux fois : par la bille et par la rotation.
lesson-pentago-turns-title = Tournez avec soin
lesson-pentago-turns-task = Le centre marqué lance une attaque gagnante sur la diagonale. Mais la rotation bouge aussi les billes adverses, et une mauvaise perd. Trouvez la bonne, puis gagnez.
lesson-pentago-turns-praise = Avant de tourner, regardez où iront les billes adverses.
lesson-pentago-chain-title = Menacez sans cesse
lesson-pentago-chain-task = Chaque menace force la réponse. Allongez votre colonne marquée et sortez-en la bille adverse. Menacez jusqu'à ce qu'un coup ne suffise plus. Gagnez en trois.
lesson-pentago-chain-praise = L'adversaire n'a jamais eu de coup libre.
lesson-pentagole-centres-title = Les centres
lesson-pentagole-centres-task = Un centre reste en place quand son quadrant tourne. Prenez celui qui est marqué : trois en ligne qu'aucune rotation ne brise. Faites ensuite quatre, et gagnez en trois.
lesson-pentagole-centres-praise = Trois billes par un centre restent alignées, de quelque côté qu’on les tourne.
lesson-pentagole-fork-title = Quatre, c'est une fourchette
lesson-pentagole-fork-task = Quatre en ligne acceptent un pied à chaque bout, donc un blocage ne suffit pas. Posez dans le quadrant en bas à gauche et tournez-le pour faire quatre en bas. Puis gagnez.
lesson-pentagole-fork-praise = Un quatre qui a la place pour ses pieds gagne presque toujours.
lesson-pentagole-diagonal-title = La fourchette diagonale
lesson-pentagole-diagonal-task = Un quatre diagonal a aussi des pieds, sur l'autre diagonale. Portez vos trois billes marquées à quatre, et brisez la colonne adverse en tournant. Puis finissez le L.
lesson-pentagole-diagonal-praise = Les pieds en diagonale échappent vite aux deux camps.
lesson-pentagole-defence-title = Arrêtez la quatrième
lesson-pentagole-defence-task = Il lui manque une bille pour quatre, et quatre font une fourchette. Comblez le vide de sa rangée marquée. Puis désalignez le reste en tournant, sinon il y arrivera quand même.
lesson-pentagole-defence-praise = À Pentagole, il faut défendre contre trois. À quatre, il est trop tard.
lesson-pentagole-turns-title = Tournez avec soin
lesson-pentagole-turns-task = Posez une bille sur le centre marqué. Une rotation vous donne quatre en ligne et un gain rapide, d'autres perdent de force. Trouvez la bonne, puis gagnez.
lesson-pentagole-turns-praise = La rotation est la moitié du coup.
lesson-pentagole-six-1-title = Gain en six : la première bille
lesson-pentagole-six-1-task = Le premier peut toujours gagner en six coups. Commencez sur un centre, ou au milieu du côté d'un quadrant. Depuis un coin, il en faut sept.
lesson-pentagole-six-1-praise = Un centre est le départ le plus simple à retenir.
lesson-pentagole-six-2-title = Gain en six : la deuxième bille
lesson-pentagole-six-2-task = L'adversaire a pris le centre opposé. Prenez un des centres marqués, aligné avec le vôtre. Une deuxième bille dans votre quadrant gagne aussi vite.
lesson-pentagole-six-2-praise = Quatre coups de plus suffiront, quoi qu'il tente.
lesson-pentagole-six-3-title = Gain en six : garder l'avance
lesson-pentagole-six-3-task = Il a aussi deux centres, donc frappez le premier. Jouez juste à côté d'un de vos centres, sur un creux marqué. Tout autre coup perd.
lesson-pentagole-six-3-praise = Cette bille peut tourner vers la rangée entre vos centres.
lesson-pentagole-six-4-title = Gain en six : la finale
lesson-pentagole-six-4-task = Il a bloqué votre rangée et écarté votre bille. Faites trois par votre centre, sur le creux marqué. Puis tournez-les en un quatre, et finissez le L.
lesson-pentagole-six-4-praise = Six coups en tout : centres, trois, quatre, L.
lesson-pentagole-six-5-title = Gain en six : sans aide
lesson-pentagole-six-5-task = Jouez-le maintenant depuis le plateau vide, contre la meilleure défense. Chaque coup doit garder le gain en six. Commencez par les centres.
lesson-pentagole-six-5-praise = Vous avez gagné Pentagole aussi vite qu'on peut le forcer.
