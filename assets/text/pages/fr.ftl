# The pages in French: a model-made translation of en.ftl.

## Every page

language = Langue
offline = Pas de connexion. Nouvel essai…
no-answer = Le serveur n'a pas répondu.
cancel = Annuler
name = Nom
game = Jeu
qr-code = Le lien en code QR
versus = contre
clock-time = { $minutes } min + { $seconds } s
comma-list = { $first }, { $second }
two-sentences = { $first } { $second }
tag-program = programme
tag-you = vous
tag-away = absent
tag-elsewhere = dans un autre tournoi
tag-playing = en partie
tag-withdrawn = retiré
tag-through = qualifié

## Games and their rules

unknown-design = Un jeu créé par un joueur
design = Un jeu de l'Atelier
design-code = Collez son code
design-file = Ou ouvrez ses règles
design-chosen = Le jeu est maintenant { $game }.
how-to-play = Règles
how-to-play-game = Comment jouer à { $game }
rules-of = Règles de
start-again = Recommencer
moves-place = Posez chacun à votre tour un pion sur une case vide.
moves-drop = Lâchez chacun à votre tour un jeton dans une colonne.
moves-turn = Posez chacun à votre tour une bille, puis tournez un quadrant d'un quart de tour. Une forme faite en posant compte aussitôt. Faite par une rotation, elle compte pour son propriétaire, et si chacun en a une, la partie est nulle.
rule-make = Le premier à faire { $goal } gagne, comme sur ces images, dans n'importe quel sens.
rule-avoid = Le premier à faire { $goal } perd, comme sur ces images, dans n'importe quel sens.
rule-nine-tiles = Ici, neuf plaques remplacent les quatre quadrants, et chacune peut tourner.
rule-two-moves = Après le premier coup de la partie, chacun joue deux coups de suite.
rule-exact = Une ligne aux bouts marqués d'une croix ne compte pas si elle est plus longue.
rule-neutral = Les pions gris carrés ne sont à personne et n'entrent dans aucune forme.
large-board-advice = Sur un petit écran, le premier toucher agrandit le plateau. Avec Maj, une flèche franchit cinq cases.
practice-to-move = Essayez : vous jouez les deux camps, et c'est à { $side }.
practice-avoided = { $winner } gagne : l'autre camp a { $goal }.
practice-drawn = Partie nulle.
practice-no-answer = Le serveur n'a pas répondu. Appuyez sur Recommencer.

## The board, for a screen reader

board = Plateau
cell-taken = Rangée { $row }, colonne { $column } : pion { $side }
cell-empty = Rangée { $row }, colonne { $column } : vide
cell-neutral = Rangée { $row }, colonne { $column } : pion neutre
whole-board = Voir tout le plateau
play-move = Jouer { $move }
quadrant-nw = quadrant en haut à gauche
quadrant-ne = quadrant en haut à droite
quadrant-sw = quadrant en bas à gauche
quadrant-se = quadrant en bas à droite
quadrant-n = quadrant en haut au milieu
quadrant-w = quadrant au milieu à gauche
quadrant-c = quadrant central
quadrant-e = quadrant au milieu à droite
quadrant-s = quadrant en bas au milieu
turn-clockwise = Tourner le { $quadrant } dans le sens horaire
turn-anticlockwise = Tourner le { $quadrant } dans le sens antihoraire

## Signing in, and the lobby

play-online = Jouer en ligne
invited = Donnez votre nom pour accepter l'invitation. Les règles sont plus bas.
your-name = Votre nom
sign-in = Se connecter
sign-out = Quitter
name-kept = Ce navigateur garde votre nom. Si vous avez reçu un lien personnel, ouvrez-le plutôt.
have-code = Vous avez un code ?
code-field = Code de partie ou tournoi
enter = Entrer
play-a-game = Jouer une partie
clock = Pendule
none = Aucune
begin-from = Position de départ
start-empty = Le plateau vide
start-fair = Une ouverture équitable
start-swap = Plateau vide, règle de l'échange
with-no-clock = sans pendule
with-swap = règle de l'échange
with-opening = ouverture équitable
quick-match = Partie rapide
quick-match-waiting = En attente d'un adversaire…
quick-match-other-rules = L'autre joueur attendait déjà, c'est donc son choix : { $rules }.
get-game-code = Obtenir un code pour un ami
give-game-code = Donnez ce code ou ce lien à votre ami ({ $rules }). La partie s'ouvre dès qu'il est saisi.
here-now = En ligne
nobody-here = Personne d'autre n'est encore là.
more-players = Et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }. Un code de partie permet d'inviter n'importe qui.
challenge = Défier
challenge-received = { $name } vous défie : { $rules }.
challenge-sent = Vous avez défié { $name }.
accept = Accepter
rules = Règles
decline = Refuser
block = Bloquer
unblock = Débloquer
blocked = Bloqués
your-games = Vos parties
past-won = Gain contre { $name }
past-lost = Défaite contre { $name }
past-drawn = Nulle contre { $name }
past-none = Sans résultat contre { $name }
view = Voir
live-games = Parties en cours
watch = Regarder
competitions = Tournois
standings-and-boards = Classement et plateaux
your-place = Votre place : { $rank } sur { $entrants }. Points : { $points }.
withdraw = Se retirer
withdraw-question = Vous retirer de { $competition } ?

## A game

you-play = Vous jouez contre { $name }
clock-waits = La pendule démarre quand vous êtes prêts tous les deux.
clock-waits-for = La pendule démarre quand vous êtes prêts tous les deux, ou dans { $seconds } s.
ready = Je suis prêt
what-wins = Comment gagner
from-opening = avec ouverture imposée
your-turn = À vous
prompt-place = À vous : choisissez une case
prompt-drop = À vous : choisissez une colonne
prompt-turn = À vous : posez une bille
or-swap = { $prompt }, ou échangez
pick-arrow = Tournez : choisissez une flèche
pick-tile = Choisissez une plaque, puis une flèche
of-two-moves = { $prompt } (coup { $number } sur 2)
sending-move = Envoi de votre coup…
to-move = À { $name } de jouer
swap = Échanger : prendre x
swap-black = Échanger : prendre les noirs
ask-draw = Proposer la nulle
ask-rematch = Proposer une revanche
ask-takeback = Demander à reprendre
asks-draw = { $name } propose la nulle.
asks-rematch = { $name } propose une revanche.
asks-takeback = { $name } demande à reprendre un coup.
asked-draw = Vous avez proposé la nulle.
asked-rematch = Vous avez proposé une revanche.
asked-takeback = Vous avez demandé à reprendre un coup.
unask-draw = Retirer la proposition
unask-rematch = Retirer la proposition
unask-takeback = Garder mon coup
grant-draw = Accepter la nulle
grant-rematch = Accepter la revanche
grant-takeback = Accepter la reprise
lost-connection = { $name } a perdu la connexion.
left-board = { $name } a quitté le plateau.
series-score = Score : { $first } { $first_points }, { $second } { $second_points }
call-off = Annuler la partie
resign = Abandonner
resign-question = Abandonner ?
resign-yes = Oui, abandonner
play-on = Continuer
back = Retour
leave-board = Quitter le plateau
win-shape = { $winner } gagne avec { $goal }.
first-position = Position initiale
previous-move = Coup précédent
next-move = Coup suivant
latest-position = Dernière position
move-of = Coup { $number } sur { $count }
next-game = Partie suivante

## A competition's tables

projector-view = Vue projecteur
stage-sign_up = Pas commencé : { $entrants ->
        [one] { $entrants } inscrit
       *[other] { $entrants } inscrits
    }
stage-playing = Ronde { $round } sur { $rounds }
stage-between_rounds = Ronde { $round } sur { $rounds } terminée
stage-paused = En pause
stage-finished = Terminé
format-swiss = Système suisse
format-round_robin = Toutes rondes
format-knockout = Élimination directe
games-a-pairing = { $games ->
        [one] une partie
       *[other] deux parties
    } par appariement
ties-knockout = En cas d'égalité, on joue deux parties de plus. Si elle persiste, le temps restant départage, puis la tête de série.
ties-points = Le départage se fait au Buchholz (les points des adversaires), puis au Sonneborn-Berger (les points des adversaires battus, et la moitié en cas de nulle).
winners = { $count ->
        [1] { $names } gagne
       *[other] { $names } partagent la première place
    }
ended-no-winner = Arrêté avant la fin, sans vainqueur
finished-no-winner = Terminé, sans vainqueur
standings = Classement
final-standings = Classement final
nobody-entered = Personne n'est encore inscrit.
head-points = Points
head-buchholz = Buch.
head-sonneborn-berger = S-B
head-record = G–N–P
standings-csv = Classement en CSV
games-records = Notation des parties
round = Ronde { $round }
earlier = ‹ Avant
later = Après ›
bye = exempt
numbered-game = Partie { $game }
seat-won = gain
seat-drew = nulle

## The organiser: settings

tag-organiser = organisateur
organiser-title = Organisateur : { $competition }
locked = Cette page demande le lien de l'organisateur
locked-advice = Le serveur l'a affiché à son premier démarrage. S'il est perdu, arrêtez le serveur et relancez-le en ajoutant { $option }.
only-local = Seul cet ordinateur atteint le serveur : ces liens ne marchent donc pour personne d'autre. Pour l'ouvrir aux autres, arrêtez-le et relancez-le en ajoutant { $option }.
competition = Tournoi
new-competition = Nouveau tournoi
deleted-competition = { $competition } (supprimé)
name-is-enough = Un nom suffit : le reste convient à la plupart des tournois et se modifie jusqu'au début.
example-name = Coupe de la faculté
setting-name = Nom
setting-variant = Jeu
setting-format = Formule
setting-field = Pour
setting-games = Chaque appariement joue
setting-opening = Position de départ
setting-rounds = Rondes
setting-clock = Pendule
setting-minutes = Minutes par pendule
setting-seconds = Secondes ajoutées par coup
setting-away_minutes = Minutes d'absence avant forfait
setting-rest_seconds = Secondes de repos entre les parties
setting-win = Points pour un gain
setting-draw = Pour une nulle
setting-loss = Pour une défaite
setting-automatic = Après la première, lancer chaque ronde automatiquement
setting-sign_up = Le code permet à tous de s'inscrire, même en retard
setting-approve = Chaque inscription par code attend mon accord
setting-public = Public : quiconque atteint ce serveur le voit, avec les noms des inscrits
setting-per_address = Inscriptions depuis une même adresse réseau avant qu'un accord soit requis
choice-swiss = Suisse : sans élimination
choice-round_robin = Toutes rondes
choice-knockout = Élimination directe
choice-both = Personnes et programmes
choice-people = Personnes
choice-programs = Programmes
choice-balanced = Une ouverture équitable
choice-empty = Le plateau vide
choice-swap = Plateau vide, règle de l'échange
choice-true = oui
choice-false = non
choice-null = Assez pour un vainqueur
two-games = Deux parties, aller-retour
one-game = Une partie
settings = Réglages
create = Créer le tournoi
save = Enregistrer
saved = Enregistré.

## The organiser: running a competition

desk-no-answer = Le serveur n'a pas répondu. Vérifiez la page, puis réessayez.
go-ahead = Continuer ?
more-effects = Et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    } du même genre.
change-rounds = Modifiez Rondes dans Réglages.
change-opening = Jusqu'au début de la ronde 1, vous pouvez choisir la règle de l'échange dans Réglages.
advice-deleted = Il est supprimé : personne d'autre ne le voit. Restaurez-le, ou effacez-le en bas de cette page.
advice-all-away = Tout le monde est absent : les pendules sont arrêtées. Le jeu reprend dès qu'un joueur revient.
advice-sign_up = Invitez les joueurs ci-dessous. Commencez quand ils sont connectés.
advice-playing = Les parties s'ouvrent seules, et les pendules démarrent quand les deux joueurs sont là. Une absence de { $minutes } min fait perdre l'appariement par forfait.
advice-between_rounds = Vérifiez les résultats, puis lancez la ronde suivante.
advice-automatic = La ronde suivante commence dans un instant.
advice-paused = Toutes les pendules sont arrêtées, et personne n'est forfait.
advice-finished = Téléchargez le classement et les parties ci-dessous.
rounds-planned = Rondes prévues : { $rounds }.
start-round = Lancer la ronde { $round }
pause = Mettre en pause
resume = Reprendre
reopen = Rouvrir
restore = Restaurer
open-public = Ouvrir la page publique
spectators = Spectateurs
spectators-private = Il est privé. Seuls vous, les inscrits et ceux qui ont ce lien le voient, ainsi que les noms de votre liste.
spectators-public = Il est public. Quiconque atteint ce serveur le voit, avec les noms. Cela se change dans Réglages.
change-link = Changer le lien
change-link-question = Changer le lien des spectateurs ? L'ancien cesse de fonctionner, sur un projecteur aussi.
earlier-round = Ce sont les résultats de la ronde { $shown }. La dernière est la ronde { $latest }.
results-advice = Les résultats arrivent seuls. Le menu d'une partie permet d'en saisir ou d'en corriger un.
set-aside = Une partie de départage, écartée
result-menu = Résultat du plateau { $board }, partie { $game }
result-option = Partie { $game } : { $result }
result-by-hand = { $result } (saisi)
result-win = { $name } gagne
result-draw = nulle
result-neither = double défaite
result-again = la rejouer
result-to-come = à venir
phase-waiting = en attente
phase-running = en cours
phase-paused = en pause
phase-over = finie
result-question = Ronde { $round }, plateau { $board }. { $result } ?
result-ends-game = Cela met fin à la partie en cours.
announcement = Annonce
announcement-hint = Visible par tous
send = Envoyer
log = Journal
downloads = Téléchargements
get-standings = Classement (CSV)
get-games = Parties (notation)
get-log = Journal (CSV)
get-backup = Sauvegarde du serveur
end = Arrêter le tournoi
end-question = Arrêter le tournoi maintenant ? Les parties en cours sont annulées, et une ronde inachevée ne désigne aucun vainqueur, sauf si une finale est jouée. Vous pourrez le rouvrir.
delete = Supprimer le tournoi
delete-question = Supprimer le tournoi ? Les parties en cours sont annulées, et personne d'autre ne le verra. Vous pourrez le restaurer.
erase = L'effacer définitivement
erase-question = Effacer définitivement le tournoi, avec ses parties, son journal et les noms qui ne figurent que sur sa liste ? Seule une sauvegarde antérieure pourra le rétablir.

## The organiser: entrants

sign-up-by-code = Inscription par code
sign-up-closed = L'inscription par code est close. Ouvrez-la dans Réglages.
sign-up-open = Montrez cette image à tous, ou envoyez-leur le lien. Ils donnent un nom et sont inscrits.
sign-up-approved = Montrez cette image à tous, ou envoyez-leur le lien. Ils donnent un nom et attendent votre accord.
code-in-window = Dans la fenêtre d'inarow, le code est
change-code = Changer le code
change-code-question = Changer le code ? L'ancien code et l'ancien lien cessent de marcher. Les inscrits le restent.
copy = Copier
copy-link = Copier le lien
copied = Copié.
copy-this = Copiez ce lien :
entrant-count = Participants : { $count }, dont { $connected ->
        [one] { $connected } connecté
       *[other] { $connected } connectés
    }
connected = Connecté
not-connected = Non connecté
get-links = Télécharger les liens personnels
unlinked = Hors de ce fichier : { $count ->
        [one] { $count } inscrit par code, qui n'a
       *[other] { $count } inscrits par code, qui n'ont
    } pas besoin de lien.
tick-all = Tout cocher
tick-none = Tout décocher
remove-ticked = Exclure { $count ->
        [one] { $count } coché
       *[other] { $count } cochés
    }
awaiting-approval = En attente de votre accord
approve = Accepter
approve-all = Accepter les { $count }
turn-away = Refuser
turn-away-all = Refuser les { $count }
change = Modifier…
change-entrant = Modifier { $name }
rename = Renommer
rename-question = Un nouveau nom pour { $name }, ici et dans tout autre tournoi :
rename-anyone = Renommer un joueur
rename-advice = Pour un nom du salon ou des parties amicales. Il change aussi dans ses parties passées.
present-name = Nom actuel
new-name = Nouveau nom
renamed = Nom changé.
new-link = Nouveau lien
new-link-question = Créer un nouveau lien personnel pour { $name } ? Cette personne est déconnectée, même en pleine partie, jusqu'à ce qu'elle l'ouvre.
undo-link = Annuler le nouveau lien
undo-link-question = Laisser { $name } se connecter comme avant ? Le nouveau lien cesse de marcher.
withdraw-entrant = Retirer
withdraw-entrant-question = Retirer { $name } ? Ses parties restantes de cette ronde sont perdues par forfait.
bring-back = Réintégrer
remove = Exclure
removed = Exclus
remove-named = Exclure { $names } ? Le code ne leur donnera plus accès.
remove-many = Exclure ces { $count } personnes ? Le code ne leur donnera plus accès.
remove-forfeits = Le reste de cette ronde est perdu par forfait, et les résultats demeurent sans leur nom.
remove-undoable = Vous pourrez les réintégrer.

## The organiser: a list of entrants

own-list = Ou depuis votre liste
paste-list = Tapez ou collez les noms, ou des lignes d'un tableur
read-list = Lire la liste
open-list = Ou ouvrir un tableur ou un CSV
check-list = Vérifiez la liste
check-list-advice = Les cellules surlignées sont une supposition. Choisissez d'autres colonnes, corrigez les noms et cochez les lignes à ajouter.
sheet = Feuille
layout = Disposition
separator-none = Un nom par ligne
separator-comma = Colonnes, avec virgules
separator-semicolon = Colonnes, avec points-virgules
separator-tab = Colonnes, avec tabulations
separator-between_names = Plusieurs noms par ligne
headings-row = Ligne des en-têtes
no-headings = Pas d'en-têtes
name-column = Colonne du nom
second-column = Suivie de la colonne
column = Colonne { $column }
add = Ajouter
add-row = Ajouter la ligne { $row }
name-in-row = Nom de la ligne { $row }
list-count = À ajouter : { $chosen }. De côté : { $others }.
add-entrants = Ajouter ces participants
setting-third_place = Jouer la troisième place
for-third = Pour la troisième place
tag-third = troisième
tag-byes = exemptions : { $count }
check-pairings = Vérifier d’abord les appariements
change-pairing = Modifier un appariement
change-pairing-advice = Ces deux joueurs se rencontrent, et leurs adversaires actuels aussi.
pair-first = A x en premier
pair-second = Adversaire
pair = Les apparier
club-column = Séparer les membres d’un club, selon la colonne
set-club = Club
club-question = Le club, l’école ou la classe de { $name }. Les membres d’un club sont séparés si possible.
add-time = Plus de temps pour cette partie
add-time-question = Minutes à ajouter à la pendule de { $name } :
allow-time = Plus de temps à chaque partie
allow-time-question = Minutes en plus pour { $name } à chaque partie, dès la prochaine :
tag-extra-time = +{ $minutes } min
not-minutes = Indiquez les minutes par un nombre.
field-invalid = Vérifiez ce champ : { $field }

## Reviews and rivals

accuracy-of = Précision { $percent } %
accuracy-none = Aucun coup jugé
open-review = Ouvrir le bilan
close-review = Fermer le bilan
to-decisive = Voir ce coup
back-to-game = Retour au coup joué
review-opening = Ce coup fait partie de l'ouverture imposée.
move-verdict = Coup { $number } : { $verdict }
play-rival = Affrontez un rival en attendant
play-rival-advice = Ces parties ne comptent pas. Votre prochaine vraie partie s'ouvre seule.
opposing-rival = Rival
i-begin = Nouvelle partie : je commence
they-begin = Nouvelle partie : le rival commence
won-over = Vous avez battu { $name }.
lost-to = { $name } gagne.

## Fair play and play-offs

recorded = L'organisateur voit la durée de vos coups, et si vous quittez cette page quand c'est à vous de jouer.
setting-delay_moves = Coups de retard des spectateurs sur une partie en cours (0 : pas de différé)
with-delay = plateaux en différé { $moves ->
        [one] d'un coup
       *[other] de { $moves } coups
    }
fair-play = Rapport de fair-play (visible de vous seul)
fair-play-caution = Ce sont des indices à examiner, jamais un verdict, et rien n'en découle automatiquement. Un joueur fort ou chanceux peut ressembler à un joueur aidé, et avec beaucoup d'inscrits cela arrivera à quelqu'un d'honnête. Dans le doute, ordonnez un barrage surveillé.
fair-play-method = Un coup est difficile si peu de coups étaient justes, que le coup naturel n'en était pas et que la raison se trouvait au moins trois coups plus loin. Quelqu'un se détache si un joueur honnête, aux autres coups aussi bons, en trouverait autant moins d'une fois sur 100 tournois. Appuyez sur un chiffre pour voir ses coups.
fair-play-games = Parties à ce jour : { $games }. Un appariement compte une fois terminé.
fair-play-empty = Trop peu de coups pour se prononcer : aucun appariement terminé n'a encore de bilan.
fair-play-pending = Bilans encore à faire : { $pending }.
figure-finding = Constat
figure-found = Coups difficiles trouvés
figure-time = Temps de réflexion (médiane)
figure-left = Page quittée à son tour
finding-stands_out = Se détache : à regarder
finding-ordinary = Rien d'inhabituel
finding-too_few_moves = Trop peu de coups pour dire
finding-odds = Par hasard : environ 1 sur { $odds }
expected = Coups trouvés attendus : { $own } d'après le reste de son jeu, et { $field } pour un inscrit typique.
share-of = { $part } sur { $whole }
hard-and-other = Difficiles : { $hard } · Autres : { $other }
seconds = { $seconds } s
not-recorded = Non relevé : seul un navigateur le signale
whole-field = Tous les inscrits
field-of-people = Tous, sans les programmes
evidence-title = { $name } · { $figure }
evidence-place = Ronde { $round }, partie { $game }, coup { $number }
evidence-found = Trouvé
evidence-missed = Manqué
evidence-hard = coups justes : { $right } sur { $plausible }, à prévoir : { $depth }
evidence-other = Pas difficile
evidence-left = page quittée
play-offs = Barrages surveillés
new-play-off = Ordonner un barrage
play-off-advice = Les deux sont appelés auprès de vous et jouent deux parties à votre signal, puis deux autres en cas d'égalité. Le vainqueur prend la meilleure de leurs deux places. Les points ne changent pas.
play-off-first = Un joueur
play-off-second = L'autre
call-players = Les appeler
play-off-question = Appeler { $first } et { $second } à un barrage ? Tous ceux qui voient le tournoi le verront.
start-play-off = Lancer le barrage
cancel-play-off = Annuler le barrage
cancel-play-off-question = Annuler définitivement ce barrage ? Ses parties ne décideront de rien.
play-off-result-menu = Résultat du barrage { $board }, partie { $game }
play-off-result-question = Barrage { $board }. { $result } ?
advice-play-off = Un barrage est ouvert. Lancez-le ci-dessous quand les deux joueurs sont sous vos yeux. Aucune ronde ne commence avant sa fin ou son annulation.
advice-play-off-started = Un barrage est en cours. Aucune ronde ne commence avant sa fin ou son annulation.
play-off-game = Barrage, partie { $game }
with-play-off = Ronde { $round } sur { $rounds }, et un barrage
tag-won-play-off = barrage gagné
tag-lost-play-off = barrage perdu
