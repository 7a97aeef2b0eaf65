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
tag-playing = en partie
tag-withdrawn = retiré
tag-through = qualifié

## Games and their rules

goal-line = une ligne de { $length }
goal-ell = un L
goal-shape = une forme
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
practice-to-move = Essayez : vous jouez les deux camps, et c'est à { $side }.
practice-avoided = { $winner } gagne : l'autre camp a { $goal }.
practice-drawn = Partie nulle.
practice-no-answer = Le serveur n'a pas répondu. Appuyez sur Recommencer.

## The board, for a screen reader

board = Plateau
cell-taken = Rangée { $row }, colonne { $column } : pion { $side }
cell-empty = Rangée { $row }, colonne { $column } : vide
play-move = Jouer { $move }
quadrant-nw = quadrant en haut à gauche
quadrant-ne = quadrant en haut à droite
quadrant-sw = quadrant en bas à gauche
quadrant-se = quadrant en bas à droite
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
sending-move = Envoi de votre coup…
to-move = À { $name } de jouer
swap = Échanger : prendre x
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
win-avoided = { $winner } gagne : { $loser } a une forme.
win-turned = { $winner } gagne : la rotation de { $loser } a fait la forme gagnante.
win-resignation = { $winner } gagne : { $loser } a abandonné.
win-time = { $winner } gagne au temps.
drawn-both-avoided = Partie nulle : chacun a une forme.
drawn-both-shapes = Partie nulle : chacun a une forme gagnante.
drawn-agreement = Partie nulle d'un commun accord.
drawn-full-board = Partie nulle : le plateau est plein.
first-position = Position initiale
previous-move = Coup précédent
next-move = Coup suivant
latest-position = Dernière position
move-of = Coup { $number } sur { $count }
back-to-round = Retour à la ronde { $round }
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
end-question = Arrêter le tournoi maintenant ? Les parties en cours sont annulées, et une ronde inachevée ne désigne aucun vainqueur. Vous pourrez le rouvrir.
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
list-added = Ajoutés. Envoyez à chacun son lien : téléchargez-les tous, ou copiez-en un.
setting-changed = { $setting } : { $after } (avant : { $before })

## What the server writes in English: refusals

said-no_competition = Ce tournoi n'existe pas.
said-needs_link = Il faut le lien de l'organisateur.
said-stopping = Le serveur s'arrête.
said-too_many_requests = Trop de requêtes : la limite est de { $most } par seconde.
said-too_large = La limite est de { $most } Mo.
said-rules_too_large = Les règles font au plus 64 Kio.
said-not_a_game = Ce n'est pas un jeu : { $cause }.
said-name_blank = un nom ne peut pas être vide
said-name_long = un nom a au plus { $most } caractères
said-name_control = un nom ne peut pas contenir de caractères de contrôle
said-name_invisible = un nom doit avoir une lettre, un chiffre ou un symbole
said-bad_name = { $name } : { $cause }.
said-bad_title = Le nom du tournoi : { $cause }.
said-bad_points = Les points sont des entiers ou des demis, de 0 à 100.
said-bad_order = Un gain doit valoir plus qu'une nulle, et une nulle au moins une défaite.
said-bad_games = Un appariement compte 1 ou 2 parties.
said-bad_rounds = Un système suisse compte de 1 à 100 rondes.
said-bad_away = L'absence doit dépasser zéro minute, et durer au plus une semaine.
said-bad_rest = Un repos dure au plus 3600 secondes.
said-settings_fixed = Le jeu, la formule, l'ouverture et le nombre de parties sont désormais fixés.
said-shuts_out = Cela exclurait { $name } : retirez d'abord ce participant.
said-deleted = Ce tournoi est supprimé. Restaurez-le d'abord.
said-not_deleted = Supprimez d'abord le tournoi.
said-no_entrant = Aucun participant ne porte ce nom.
said-no_player = Personne ne porte ce nom.
said-not_removed = Personne de ce nom n'a été exclu.
said-name_taken = Le nom { $name } est pris.
said-next_round = La prochaine ronde est la ronde { $round }.
said-resume_first = Reprenez d'abord le jeu.
said-round_open = La ronde { $round } a encore des parties sans résultat.
said-two_entrants = Il faut deux participants.
said-bad_announcement = Une annonce compte de 1 à { $most } caractères.
said-past_round = Seule une partie de la ronde en cours peut être rejouée.
said-through_fixed = Cela changerait le qualifié, or la ronde suivante a commencé.

## What the server writes in English: warnings and notes

said-no_opening = Le serveur n'a aucune ouverture équitable pour ce jeu : chaque partie commence donc sur le plateau vide. Jouer en premier peut être un gros avantage.
said-too_many_rounds = Avec ces { $players } joueurs, un appariement ou une exemption se répétera après la ronde { $most }, et { $rounds } rondes sont prévues.
said-ends_now = Cela termine le tournoi maintenant, sur le classement actuel.
said-reopens = Cela rouvre le tournoi, qui était terminé.
said-rounds_change = Cela fait passer le nombre de rondes de { $before } à { $after }.
said-set_aside = L'appariement n'est alors plus à égalité : ses parties de départage sont écartées. Elles comptent de nouveau si vous revenez en arrière.
said-not_counted = Cette partie ne compte plus.
said-corrected = L'organisateur a corrigé le résultat : { $first } { $result } { $second }.
said-listed_twice = { $name } figure deux fois, et ne compte qu'une fois.
said-entered_already = { $name } participe déjà.
said-taken_over = Le nom { $name } servait déjà ici. La personne qui l'a choisi est déconnectée, et seul le lien personnel y donne droit.
said-taken_over_in_game = Le nom { $name } servait déjà ici. La personne qui l'a choisi est déconnectée en pleine partie, et seul le lien personnel y donne droit.
said-link_shared = { $name } figure aussi sur la liste de { $competition }, et compte comme le même joueur, avec le même lien. { $note }
said-link_shared_earlier = { $name } figure aussi sur une liste antérieure, et compte comme le même joueur, avec le même lien. { $note }
said-player_shared = { $name } a rejoint { $competition } par code, et compte comme le même joueur, qui reste connecté et ne reçoit pas de lien. { $note }
said-if_another = S'il s'agit de quelqu'un d'autre, ajoutez une initiale au nom.

## What the server writes in English: reading a list

said-list_empty = La liste ne contient aucun nom.
said-list_too_long = Une liste compte au plus { $most } lignes.
said-list_too_wide = Seules les { $most } premières colonnes sont affichées.
said-bad_workbook = Ce classeur est illisible, ou protégé par un mot de passe. Enregistrez-le en CSV, ou collez les noms.
said-not_text = Ce fichier n'est ni un classeur ni du texte brut. Enregistrez-le en CSV, en UTF-8.
said-encoding = Le fichier a été lu en { $encoding }. Si des lettres sont fausses, enregistrez-le en UTF-8.
said-unclosed_quote = Un guillemet de la ligne { $line } n'est jamais fermé.
said-title_row = Un titre
said-heading_row = En-têtes
said-no_name = Pas de nom
said-formula_error = Une erreur de formule
said-total_row = Un total
said-note_row = Une remarque
said-stray_row = Loin sous la liste
said-other_name_column = La colonne { $column } contient aussi des noms. Vérifiez lesquels sont ceux des joueurs.
said-list_too_large = Ce classeur contient trop de données. Copiez les noms dans un nouveau, ou collez-les.
said-several_lines = Plusieurs lignes : vérifiez le guillemet de la ligne { $line }
said-unfit_row = Ne convient pas : { $cause }

## What the server writes in English: the log

said-log_created = Créé.
said-log_changed = Modifié : { $changes }.
said-log_new_code = Code d'inscription changé.
said-log_added = Participants ajoutés depuis une liste : { $count }.
said-log_approved = Inscriptions acceptées : { $count }.
said-log_late = Inscription tardive de { $name }.
said-log_new_link = Nouveau lien personnel pour { $name }.
said-log_undid_link = Nouveau lien personnel de { $name } annulé.
said-log_withdrew = Retrait : { $name }.
said-log_withdrawn = Retrait par l'organisateur : { $name }.
said-log_brought_back = Réintégration par l'organisateur : { $name }.
said-log_removed = Exclusion par l'organisateur : { $name }.
said-log_renamed = Nom changé par l'organisateur : { $before } devient { $after }.
said-log_announced = Annonce : { $text }
said-log_round = Ronde { $round } lancée.
said-log_paused = Mis en pause.
said-log_resumed = Repris.
said-log_all_away = Mis en pause, car tout le monde est absent.
said-log_one_back = Repris, car un joueur est revenu.
said-log_forfeit = Forfait à la ronde { $round }, plateau { $board }. { $note }
said-log_by_hand = Saisie : ronde { $round }, { $first } contre { $second }, partie { $game } : { $result } (avant : { $former_result }).
said-no_result = sans résultat
said-log_ended = Arrêté par l'organisateur.
said-log_reopened = Rouvert par l'organisateur.
said-log_deleted = Supprimé par l'organisateur.
said-log_restored = Restauré par l'organisateur.
