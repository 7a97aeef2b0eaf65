# French, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = Morpion
game-three-in-a-row = Trois en ligne
game-connect-four = Quatre en ligne
game-pentago = Pentago
game-pentagole = Pentagole
game-gomoku = Gomoku
game-gomoku-exact = Gomoku exact
game-connect-six = Puissance 6
game-heptagole = Heptagole
game-octagole = Octagole
game-avoid-four = Évitez quatre
game-avoid-three = Évitez trois
game-double-dodge = Double esquive
game-elude = Esquive
game-falling-ell = L tombant
game-four-8x7 = Quatre sur 8x7
game-four-9x6 = Quatre sur 9x6

## The client's own

server-no_network = Réseau inutilisable : { $cause }.
server-disconnected = Déconnecté.
server-cannot_reach = { $address } est injoignable : { $cause }.
server-redirected = { $address } redirige vers { $target }. Si c’est le serveur, utilisez cette adresse.
server-server_full = { $address } est plein ou occupé. Réessayez plus tard.
server-only_proxy = Un proxy répond à { $address }, mais pas le serveur derrière lui.
server-no_websocket = { $address } n’est pas un serveur inarow, ou son proxy ne transmet pas les WebSockets (HTTP { $status }).
server-not_a_server = { $address } n’est pas un serveur inarow, ou demande https://.
server-not_https = { $address } n’utilise pas HTTPS. Essayez avec http://.
server-certificate_untrusted = Le certificat de { $address } est autosigné, ou vient d’une autorité inconnue. Pour lui faire confiance, indiquez son fichier dans SSL_CERT_FILE.
server-certificate_of_authority = Le certificat de { $address } est autosigné comme autorité. Il faut le refaire avec CA:FALSE et indiquer son fichier dans SSL_CERT_FILE.
server-certificate_out_of_date = Le certificat de { $address } est périmé, ou l’horloge de cet ordinateur est fausse.
server-certificate_for_other = Le certificat de { $address } est celui d’une autre adresse.
server-connection_lost = La connexion a été perdue : { $cause }.
server-no_connection = Aucune connexion au serveur pour l'instant.
server-no_home_folder = Aucun dossier personnel où garder le secret de ce nom.
server-secret_not_kept = { $cause }
server-bad_game = Le serveur a envoyé une partie incorrecte : { $cause }.
server-bad_update = Le serveur demande peut-être un inarow plus récent : { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = Ce serveur n’accepte plus de nouveaux jeux avant son redémarrage.
server-too_many_new_designs = Une adresse peut apporter { $most } nouveaux jeux par jour.
server-too_many_opening_lists = Ce serveur ne prépare plus d’ouvertures pour d’autres jeux avant son redémarrage.
server-finding_opening = Recherche d’une ouverture équitable, ce qui prend quelques secondes.
server-other_rules = { $name } (autres règles)

## Connecting and signing in

server-other_version = Le serveur parle la version { $server } du protocole et le client la version { $client } : mettez à jour le plus ancien.
server-too_many_messages = Trop de messages : la limite est de { $most } par seconde.
server-message_too_long = Un message fait au plus { $most } octets.
server-not_a_request = Ce n'est pas une requête : { $cause }.
server-hello_first = Commencez par hello.
server-hello_once = Une connexion ne dit hello qu'une fois.
server-sign_in_first = Identifiez-vous d'abord avec un nom.
server-signed_in_elsewhere = Vous vous êtes connecté ailleurs.
server-link_cut_short = Ce lien personnel est tronqué : copiez-le en entier.
server-link_not_valid = Ce lien personnel n'est pas valide : demandez-en un autre à l'organisateur.
server-new_link = L'organisateur a émis un nouveau lien pour ce nom.
server-link_taken_back = L'organisateur a retiré ce lien personnel.
server-token_needed = Un nom demande un jeton secret de 32 à 128 caractères.
server-token_of_another = Ce jeton appartient à un autre nom.
server-name_unfit = Ce nom ne convient pas : { $cause }.
server-name_taken = Le nom { $name } est pris : choisissez-en un autre, ou ouvrez votre lien personnel.
server-name_invisible = Un nom demande une lettre, un chiffre ou un symbole.
server-name_look_alike = Cela ressemble trop à { $name }, qui est pris : choisissez un autre nom.
server-too_many_names = Ce serveur a atteint sa limite de { $most } noms.
server-too_many_new_names = Une adresse peut prendre { $most } nouveaux noms par jour.
server-renamed = L'organisateur a changé votre nom en { $name }.
server-name_erased = L'organisateur a effacé votre tournoi, et votre nom avec lui.
server-removed_player = Joueur retiré
server-removed_entrant = Joueur retiré { $number }
server-name_barred = L'organisateur a exclu ce nom, qui ne peut donc pas commencer de partie. Demandez un nouveau nom ou votre réintégration.

## Finding a game

server-not_connected = Personne de ce nom n'est connecté.
server-no_such_player = Personne d'autre ne porte ce nom.
server-own_challenge = Vous ne pouvez pas vous défier.
server-too_many_challenges = { $name } a { $count } défis en attente.
server-challenge_closed = Ce défi n'est plus ouvert.
server-challenge_declined = { $name } a refusé votre défi.
server-challenge_lapsed = { $name } n'est plus là : votre défi prend fin.
server-you_are_busy = Vous avez d'abord une partie à finir.
server-player_busy = { $name } joue en ce moment.
server-blocked = { $name } n'accepte pas vos parties.
server-own_code = C'est votre propre code : donnez-le à l'autre joueur.
server-no_such_code = Aucune partie ni aucun tournoi n'a ce code.
server-no_such_game = Cette partie n'existe pas.
server-private_game = Cette partie est privée. Pour la suivre, demandez le lien des spectateurs à l'organisateur.
server-game_unreadable = Impossible de lire cette partie : { $cause }.
server-history_unreadable = Impossible de lire vos parties : { $cause }.
server-finish_game_first = Finissez ou abandonnez d'abord votre partie.

## In a game

server-not_your_game = Vous ne jouez pas dans cette partie.
server-game_over = Cette partie est finie.
server-game_not_over = Cette partie n'est pas finie.
server-ply_played = Le demi-coup { $ply } est déjà joué.
server-not_running = La partie est à l'arrêt.
server-not_your_turn = Ce n'est pas votre tour.
server-illegal_move = Ce coup est illégal : { $cause }.
server-draw_declined = { $name } a refusé la nulle.
server-takeback_declined = { $name } a refusé la reprise.
server-rematch_declined = { $name } a refusé la revanche.
server-taken_back = { $name } a repris un coup.
server-nothing_to_take_back = Vous n'avez aucun coup à reprendre.
server-competition_game = Ce n'est pas permis en tournoi.
server-game_has_begun = La partie a commencé : jouez, proposez la nulle ou abandonnez.
server-wait_for_move = Vous pourrez partir dans { $seconds } s, s'il n'y a toujours pas de coup.
server-no_rematch = Il n'y a pas de revanche en tournoi.
server-rematch_needs_both = Une revanche demande les deux joueurs au plateau.

## Why a game is not running

server-paused = L'organisateur a suspendu le jeu.
server-waiting_for_both = En attente des deux joueurs.
server-waiting_for = En attente de { $name }.
server-both_unready = En attente que les deux soient prêts.
server-unready = En attente de { $name }, qui lit les règles.
server-left_before_start = Annulée : { $name } a quitté avant le début.
server-called_off = Annulée par { $name } avant le début.
server-no_move = Annulée : { $name } a trop attendu un coup.
server-round_started = Annulée, car une ronde de tournoi a commencé.
server-competition_ended = Annulée, car l'organisateur a clos le tournoi.
server-no_longer_tied = Annulée, car l'appariement n'est plus à égalité.
server-both_away = { $first } et { $second } ont été absents trop longtemps.
server-one_away = { $winner } gagne : absence trop longue de { $loser }.
server-has_withdrawn = { $name } a quitté le tournoi.
server-result_entered = L'organisateur a saisi le résultat : { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }, ronde { $round }
server-title_game = { $competition }, ronde { $round }, partie { $game } sur { $games }
server-title_tie_break = { $competition }, ronde { $round }, départage { $game } sur 2

## Entering a competition

server-removed = L'organisateur vous a retiré de { $competition }.
server-signed_up = Votre inscription à { $competition } est enregistrée.
server-withdrawn_earlier = Vous vous êtes retiré. L'organisateur peut vous réinscrire.
server-sign_up_closed = Les inscriptions à { $competition } sont closes.
server-too_many_waiting = Trop d'inscriptions sont en attente. Réessayez plus tard.
server-not_entered = Vous n'êtes pas dans ce tournoi.
server-has_finished = { $competition } est terminé.
server-competition_full = Un tournoi accueille { $most } participants.
server-bracket_full = Le tableau de { $competition } est plein : un retardataire doit prendre une place exempte du premier tour.
server-people_only = { $competition } est réservé aux personnes.
server-programs_only = { $competition } est réservé aux programmes.

## What happens next for an entrant

server-awaiting_approval = Votre inscription attend l'accord de l'organisateur.
server-entered = Vous êtes inscrit. Votre première partie s'ouvrira seule.
server-finished = Le tournoi est terminé.
server-withdrawn = Vous vous êtes retiré.
server-knocked_out = Vous êtes éliminé. Vous pouvez encore regarder.
server-round_soon = La ronde { $round } commence dans un instant.
server-awaiting_round = L'organisateur doit lancer la ronde { $round }.
server-no_game = Vous ne jouez pas à la ronde { $round }.
server-bye = Vous êtes exempt à la ronde { $round }, ce qui vaut un gain.
server-awaiting_others = En attente des autres parties de la ronde { $round }.
server-paired = À la ronde { $round }, vous jouez contre { $name }. Chaque partie s'ouvre seule.

## What wins, and how a game ended

server-goal_line = une ligne de { $length }
server-goal_exact_line = une ligne d'exactement { $length }
server-goal_ell = un L
server-goal_shape = une forme
server-win_avoided = { $winner } gagne : { $loser } a une forme.
server-win_turned = { $winner } gagne : la rotation de { $loser } a fait la forme gagnante.
server-win_resignation = { $winner } gagne : { $loser } a abandonné.
server-win_time = { $winner } gagne au temps.
server-win = { $winner } gagne.
server-drawn_both_avoided = Partie nulle : chacun a une forme.
server-drawn_both_shapes = Partie nulle : chacun a une forme gagnante.
server-drawn_agreement = Partie nulle d'un commun accord.
server-drawn_on_time = Partie nulle : le temps est écoulé, mais l’adversaire ne pouvait plus gagner.
server-drawn_full_board = Partie nulle : le plateau est plein.

## Refusals over HTTP

server-no_such_competition = Ce tournoi n'existe pas.
server-private_competition = Ce tournoi est privé. Demandez le lien des spectateurs à l'organisateur.
server-needs_organiser_link = Il faut le lien de l'organisateur.
server-stopping = Le serveur s'arrête.
server-too_many_requests = Trop de requêtes : la limite est de { $most } par seconde.
server-too_large = La limite est de { $most } Mo.
server-rules_too_large = Les règles font au plus 64 Kio.
server-not_a_game = Ce n'est pas un jeu : { $cause }.
server-cause_name_blank = un nom ne peut pas être vide
server-cause_name_long = un nom a au plus { $most } caractères
server-cause_name_control = un nom ne peut pas contenir de caractères de contrôle
server-cause_name_invisible = un nom doit avoir une lettre, un chiffre ou un symbole
server-cause_notation = un coup ne s'écrit pas ainsi
server-cause_game_over = la partie est finie
server-cause_off_board = cette case n'est pas sur le plateau
server-cause_taken = cette case est occupée
server-cause_column_full = cette colonne est pleine
server-cause_floating = un pion y flotterait
server-cause_turn_missing = une rotation doit suivre la pose, comme dans e2/ne+
server-cause_turn_not_allowed = rien ne tourne dans ce jeu
server-cause_swap_not_allowed = l'échange n'est permis qu'après le premier coup, avec la règle d'échange
server-cause_look = look doit compter de 1 à 24 minuscules, chiffres et -
server-cause_rows = il faut de 3 à 20 rangées
server-cause_columns = il faut de 3 à 20 colonnes
server-cause_tiles = tiles doit valoir 2 ou 3
server-cause_stones_per_turn = stones doit valoir 1 ou 2
server-cause_neutral_floats = la pierre neutre en { $cell } flotte : elle doit reposer sur le fond ou sur une autre
server-cause_all_neutral = les pierres neutres ne laissent aucune case libre
server-cause_exact_not_line = la forme { $shape } ne peut pas être exacte : seule une ligne droite sans trou, comme xxxxx, le peut
server-cause_turning_board = quatre tuiles ne tournent que sur 4x4, 6x6, 8x8 ou 10x10, et neuf (tiles = 3) sur 6x6, 9x9, 12x12 ou 15x15
server-cause_shape_count = un jeu demande de 1 à 8 formes
server-cause_stones = la forme { $shape } doit avoir de 2 à 8 pions, et en a { $found }
server-cause_fits_nowhere = la forme { $shape } ne tient nulle part sur le plateau
server-cause_file_line = erreur à la ligne { $line } du fichier : { $fault }
server-cause_not_a_code = le code d'un jeu commence par game1- ou game2-
server-cause_damaged_code = le code est mal saisi ou incomplet
server-cause_newer_rules = ces règles sont d'une version postérieure à 2 : utilisez un programme plus récent
server-cause_too_many_designs = trop de jeux ont été ouverts : relancez le programme
server-bad_name = { $name } : { $cause }.
server-bad_competition_name = Le nom du tournoi : { $cause }.
server-bad_points = Les points sont des entiers ou des demis, de 0 à 100.
server-bad_order = Un gain doit valoir plus qu'une nulle, et une nulle au moins une défaite.
server-bad_games = Un appariement compte 1 ou 2 parties.
server-bad_rounds = Un système suisse compte de 1 à 100 rondes.
server-bad_away = L'absence doit dépasser zéro minute, et durer au plus une semaine.
server-bad_rest = Un repos dure au plus 3600 secondes.
server-bad_clock = La pendule demande des minutes au-dessus de zéro, une semaine au plus, et des secondes à partir de zéro.
server-settings_fixed = Le jeu, la formule, l'ouverture et le nombre de parties sont désormais fixés.
server-shuts_out = Cela exclurait { $name } : retirez d'abord ce participant.
server-deleted = Ce tournoi est supprimé. Restaurez-le d'abord.
server-not_deleted = Supprimez d'abord le tournoi.
server-no_such_entrant = Aucun participant ne porte ce nom.
server-nobody_has_name = Personne ne porte ce nom.
server-not_removed = Personne de ce nom n'a été exclu.
server-name_in_use = Le nom { $name } est pris.
server-next_round = La prochaine ronde est la ronde { $round }.
server-resume_first = Reprenez d'abord le jeu.
server-round_open = La ronde { $round } a encore des parties sans résultat.
server-two_entrants = Il faut deux participants.
server-bad_announcement = Une annonce compte de 1 à { $most } caractères.
server-past_round = Seule une partie de la ronde en cours peut être rejouée.
server-through_fixed = Cela changerait le qualifié, or la ronde suivante a commencé.
server-pairings_fixed = Seule la ronde en cours d’un système suisse ou d’une élimination directe peut être modifiée.
server-not_in_round = { $name } ne joue pas cette ronde.
server-would_break_bracket = Cela casserait le tableau. Choisissez deux joueurs qui ont le même enjeu, et pas deux exempts.
server-pairing_has_result = Le plateau { $board } a un résultat. Faites d’abord rejouer cette partie.
server-then_paired = { $first } jouera alors contre { $second }.
server-then_bye = { $name } aura alors l’exemption.
server-met_before = { $first } et { $second } se sont déjà rencontrés.
server-second_bye = { $name } a déjà eu une exemption.
server-game_called_off = La partie en cours au plateau { $board } est annulée.
server-forfeit_void = Le forfait au plateau { $board } ne compte plus.
server-pairing_changed = Annulée, car l’organisateur a modifié l’appariement.
server-log_paired = Appariement manuel à la ronde { $round }, { $first } contre { $second }.
server-log_club = Le club de { $name } est { $club }.
server-log_no_club = { $name } n’a pas de club.
server-bad_extra_time = Le temps supplémentaire va de 0 à { $most } minutes.
server-not_playing = { $name } n’a pas de partie en cours dans cette compétition.
server-time_added = L’organisateur a ajouté { $seconds } s à la pendule de { $name }.
server-log_extra_time = { $name } a { $seconds } s de plus à chaque partie.
server-paired_for_third = Vous jouez contre { $name } pour la troisième place. Chaque partie s’ouvre toute seule.
server-tie_by_time = Ronde { $round } : à égalité avec { $loser }, { $winner } l’emporte au temps restant, { $more } contre { $less }.
server-tie_by_seed = Ronde { $round } : à égalité avec { $loser }, même au temps, { $winner } l’emporte comme meilleure tête de série.
server-network_needs_approval = Les nouvelles inscriptions du même réseau, peut-être toute une école, attendront votre accord.

## The organiser's warnings and notes

server-no_balanced_opening = Le serveur n'a aucune ouverture équitable pour ce jeu : chaque partie commence donc sur le plateau vide. Jouer en premier peut être un gros avantage.
server-too_many_rounds = Avec ces { $players } joueurs, un appariement ou une exemption se répétera après la ronde { $most }, et { $rounds } rondes sont prévues.
server-ends_now = Cela termine le tournoi maintenant, sur le classement actuel.
server-reopens = Cela rouvre le tournoi, qui était terminé.
server-rounds_change = Cela fait passer le nombre de rondes de { $before } à { $after }.
server-tie_break_set_aside = L'appariement n'est alors plus à égalité : ses parties de départage sont écartées. Elles comptent de nouveau si vous revenez en arrière.
server-not_counted = Cette partie ne compte plus.
server-corrected = L'organisateur a corrigé le résultat : { $first } { $result } { $second }.
server-listed_twice = { $name } figure deux fois, et ne compte qu'une fois.
server-added = Ajoutés : { $count }. Envoyez à chacun son lien : téléchargez-les tous, ou copiez-en un.
server-nobody_added = Personne n'a été ajouté.
server-entered_already = { $name } participe déjà.
server-name_taken_over = Le nom { $name } servait déjà ici. La personne qui l'a choisi est déconnectée, et seul le lien personnel y donne droit.
server-name_taken_over_in_game = Le nom { $name } servait déjà ici. La personne qui l'a choisi est déconnectée en pleine partie, et seul le lien personnel y donne droit.
server-link_shared = { $name } figure aussi sur la liste de { $competition }, et compte comme le même joueur, avec le même lien. S'il s'agit de quelqu'un d'autre, ajoutez une initiale au nom.
server-link_shared_earlier = { $name } figure aussi sur une liste antérieure, et compte comme le même joueur, avec le même lien. S'il s'agit de quelqu'un d'autre, ajoutez une initiale au nom.
server-player_shared = { $name } a rejoint { $competition } par code, et compte comme le même joueur, qui reste connecté et ne reçoit pas de lien. S'il s'agit de quelqu'un d'autre, ajoutez une initiale au nom.

## Reading a list

server-list_empty = La liste ne contient aucun nom.
server-list_too_long = Une liste compte au plus { $most } lignes.
server-list_too_wide = Seules les { $most } premières colonnes sont affichées.
server-list_bad_workbook = Ce classeur est illisible, ou protégé par un mot de passe. Enregistrez-le en CSV, ou collez les noms.
server-list_not_text = Ce fichier n'est ni un classeur ni du texte brut. Enregistrez-le en CSV, en UTF-8.
server-encoding_guessed = Le fichier a été lu en { $encoding }. Si des lettres sont fausses, enregistrez-le en UTF-8.
server-unclosed_quote = Un guillemet de la ligne { $line } n'est jamais fermé.
server-title_row = Un titre
server-heading_row = En-têtes
server-no_name = Pas de nom
server-several_lines = Plusieurs lignes : vérifiez le guillemet de la ligne { $line }
server-unfit_row = Ne convient pas : { $cause }
server-formula_error = Une erreur de formule
server-total_row = Un total
server-note_row = Une remarque
server-stray_row = Loin sous la liste
server-other_name_column = La colonne { $column } contient aussi des noms. Vérifiez lesquels sont ceux des joueurs.
server-list_too_large = Ce classeur contient trop de données. Copiez les noms dans un nouveau, ou collez-les.
server-other_sheets = Le classeur a d'autres feuilles. Si ce ne sont pas les bons noms, choisissez-en une autre.

## The organiser's log

server-log_created = Créé.
server-log_changed = Modifié : { $setting } : { $after } (avant : { $before }).
server-log_new_code = Code d'inscription changé.
server-log_new_spectator_link = Lien des spectateurs changé.
server-log_added = Participants ajoutés depuis une liste : { $count }.
server-log_approved = Inscriptions acceptées : { $count }.
server-log_late = Inscription tardive de { $name }.
server-log_new_link = Nouveau lien personnel pour { $name }.
server-log_undid_link = Nouveau lien personnel de { $name } annulé.
server-log_withdrew = Retrait : { $name }.
server-log_withdrawn = Retrait par l'organisateur : { $name }.
server-log_brought_back = Réintégration par l'organisateur : { $name }.
server-log_removed = Exclusion par l'organisateur : { $name }.
server-log_renamed = Nom changé par l'organisateur : { $before } devient { $after }.
server-log_announced = Annonce : { $text }
server-log_round = Ronde { $round } lancée.
server-log_paused = Mis en pause.
server-log_resumed = Repris.
server-log_all_away = Mis en pause, car tout le monde est absent.
server-log_one_back = Repris, car un joueur est revenu.
server-log_forfeit = Forfait à la ronde { $round }, plateau { $board }. { $note }
server-log_by_hand = Saisie : ronde { $round }, { $first } contre { $second }, partie { $game } : { $result } (avant : { $former_result }).
server-no_result = sans résultat
server-log_ended = Arrêté par l'organisateur.
server-log_reopened = Rouvert par l'organisateur.
server-log_deleted = Supprimé par l'organisateur.
server-log_restored = Restauré par l'organisateur.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] en { $moves } au plus
       *[exact] en { $moves }
    }
wins-by-completes = Cela achève { goal-shape }.
wins-by-completes-by-turn = La rotation réunit { goal-shape }.
wins-by-two-ways = Cela crée deux façons d'achever { goal-shape }, et un coup ne bloque pas les deux.
wins-by-stacked = L'adversaire doit bloquer, et ouvre la case gagnante juste au-dessus.
wins-by-unstoppable = Cela menace { goal-shape } qu'aucune bille ni rotation n'arrête.
wins-by-zugzwang = Cela ne menace rien, mais tout coup adverse perd désormais.
wins-by-chain = Les menaces se suivent, jusqu'à deux à la fois. Cela gagne { in-moves }.
wins-by-builds-fork = Cela prépare une double menace imparable. Gain { in-moves }.
wins-by-waits = À court de coups sûrs, l'adversaire jouera sous la case gagnante. Gain { in-moves }.
wins-by-forced = Cela gagne { in-moves }, quoi qu'il arrive.
wins-by-open-four = Cela fait un quatre ouvert : un seul bout peut être bloqué.
wins-by-double-four = Cela fait deux quatre à la fois, et un seul peut être bloqué.
wins-by-four-three = Un quatre-trois : il faut bloquer le quatre, et le trois devient un quatre ouvert.
wins-by-double-three = Cela fait deux trois ouverts à la fois, et un seul peut être bloqué.
wins-by-fours = Les quatre se suivent, sans laisser un coup libre. Cela gagne { in-moves }.
wins-by-threes-and-fours = Trois ouverts et quatre forcent à bloquer, jusqu'à deux à la fois. Cela gagne { in-moves }.
loses-to-completes = Cela a laissé l'adversaire achever { goal-shape }.
loses-to-completes-by-turn = Cela a laissé l'adversaire former { goal-shape } en tournant.
loses-to-two-ways = Cela a laissé deux façons d'achever { goal-shape }, et un coup ne bloque pas les deux.
loses-to-stacked = Cela a permis deux menaces superposées : bloquer la première ouvre la seconde.
loses-to-unstoppable = Cela a permis de menacer { goal-shape } qu'aucune bille ni rotation n'arrête.
loses-to-zugzwang = Après la réponse tranquille, tous les coups perdent.
loses-to-chain = Cela a permis menace sur menace, jusqu'à deux à la fois. Perte { in-moves }.
loses-to-builds-fork = Cela a laissé le temps de préparer une double menace. Perte { in-moves }.
loses-to-waits = Les coups sûrs s'épuisent et il faut jouer sous la case adverse. Perte { in-moves }.
loses-to-forced = L'adversaire peut forcer le gain { in-moves }.
loses-to-open-four = Cela laisse leur trois ouvert devenir un quatre ouvert.
loses-to-double-four = Cela a permis deux quatre à la fois.
loses-to-four-three = Cela a permis un quatre-trois : un quatre et un trois ouvert à la fois.
loses-to-double-three = Cela a permis deux trois ouverts à la fois.
loses-to-fours = Cela a permis une suite de quatre. Perte { in-moves }.
loses-to-threes-and-fours = Cela a permis une suite de trois ouverts et de quatre. Perte { in-moves }.
stops-open-four = Cela bloque leur trois ouvert avant qu'il ne devienne un quatre ouvert.
stops-double-four = Cela empêche deux quatre à la fois.
stops-four-three = Cela empêche le quatre-trois qui se préparait.
stops-double-three = Cela empêche deux trois ouverts à la fois.
reason-blocks = Cela empêche l'adversaire d'achever { goal-shape } au prochain coup.
reason-prevents = Cela arrête { $plan ->
        [two-ways] la double menace
        [stacked] les menaces superposées
        [unstoppable] la menace imparable
        [chain] la série de menaces
        [builds-fork] la double menace
       *[other] le gain forcé
    } en préparation.
reason-only-move = Tous les autres coups perdent.
reason-holds-out = Tout perd contre le meilleur jeu, et ce coup perd { in-moves }.
reason-keeps-draw = Au meilleur jeu, cela mène à la nulle.
reason-threatens = Cela menace d'achever { goal-shape } au prochain coup.
reason-develops = Rien n'est encore prouvé. Façons pour ce pion de former { goal-shape } : { $count }.
reason-estimate = Rien n'est encore prouvé.
reason-turned-their-shape = La rotation a aussi bougé les billes adverses et leur a donné { goal-shape }.
reason-left-unblocked = L'adversaire menaçait { goal-shape }, et cela ne l'arrête pas.
reason-played-under = Cela lui ouvre la case du dessus, qui achève { goal-shape }.
reason-turned-into-threat = Après cette rotation, un coup lui suffit pour { goal-shape }.
reason-missed-win = Un coup achevait aussitôt { goal-shape }.
reason-slower = Cela gagne encore, mais seulement { in-moves }.
reason-draws = Cela laisse filer le gain : au meilleur jeu, c'est nulle.
reason-threat-blocked = Cela menace, mais il y a une parade, et le gain rapide s'envole.
reason-no-threat = Cela ne menace rien, et l'adversaire a le temps de défendre.
reason-not-asked = C'est peut-être jouable, mais la leçon demande autre chose.
reason-made-own-shape = Cela forme { goal-shape }, ce qui perd ici.
reason-makes-open-three = Cela fait un trois ouvert, auquel il faut répondre.
reason-five-blocks = Cela bloque leur quatre.
reason-five-threatens = Cela fait un quatre, qu'il faut bloquer tout de suite.
reason-five-left-unblocked = L'adversaire avait un quatre, et cela ne l'arrête pas.
reason-pair-completes = Ce tour achève { goal-shape }.
reason-pair-begins-win = Cela entame la victoire : le second coup achève { goal-shape }.
reason-pair-makes-threats = Cela menace { goal-shape } de plus de façons qu'un tour n'en bloque.
reason-pair-leaves-threats = Cela a permis plus de menaces d'achever { goal-shape } qu'un tour n'en bloque.
reason-pair-blocks = Cela aide à empêcher l'adversaire d'achever { goal-shape } au prochain tour.
reason-pair-begins-block = Cela entame la parade : il faut les deux coups pour empêcher { goal-shape }.
reason-pair-threatens = Cela menace d'achever { goal-shape } en un tour.
reason-pair-left-unblocked = Un tour suffisait à l'adversaire pour { goal-shape }, et cela ne l'arrête pas.
reason-pair-turned-into-threat = Après cette rotation, un tour lui suffit pour { goal-shape }.
reason-pair-missed-win = Ce tour pouvait achever { goal-shape }.
reason-pair-then = { $reason } Puis { $second }.
goal-shape = { $shape ->
        [ell] un L
        [other] une forme
       *[line] { $length ->
        [3] une ligne de trois
        [4] une ligne de quatre
        [5] une ligne de cinq
       *[other] une ligne de { $length }
    }
    }
review-move = { $name } joue { $played }
review-decided-at = Le coup { $number } a décidé de la partie.
review-undecided = Aucun coup décisif n'est prouvé.
verdict-best = Le meilleur coup
verdict-good = Un bon coup
verdict-mistake = Une erreur
verdict-blunder = Une gaffe
verdict-decisive = Cela a gâché la partie
verdict-lost = D'ici, la perte est forcée
verdict-unproved = Aucun verdict prouvé
better-move = Mieux : { $better }. { $reason }
played-line = Ce qui suit { $played }
better-line = La meilleure voie : { $better }
line-explained = Les deux camps jouent de leur mieux.
column-number = colonne { $column }

## Rivals

style-careless = Joue pour s'amuser et rate souvent une menace.
style-blocks = Bloque tout ce que vous tentez et attaque peu.
style-attacks = Menace dès que possible et laisse des trous.
style-diagonals = Vit sur les diagonales.
style-turns = Bâtit des formes que seule une rotation réunit.
style-centre = S'entasse au centre.
style-patient = Équilibre et patience. Attend votre erreur.
style-calculates = Voit loin et pardonne peu.
style-solver = Joue le coup du solveur.
rival-pip = Pip
rival-bramble = Bramble
rival-rusty = Rusty
rival-scuttle = Scuttle
rival-whirl = Whirl
rival-hoot = Hoot
rival-cog = Cog
rival-oracle = Oracle

## Reviews, delays and play-offs

server-review_pending = Le bilan est en préparation…
server-review_after_pairing = Le bilan s'ouvrira quand toutes les parties de cet appariement seront finies.
server-review_position_in_play = Une position de cette partie se joue encore ailleurs. Le bilan s'ouvrira ensuite.
server-no_review = Cette partie n'a pas de bilan.
server-rivals_busy = Les rivaux sont occupés. Réessayez dans un instant.
server-title_delayed = { $title } (coups de retard : au moins { $moves })
server-bad_delay = Le différé des spectateurs va de 0 à { $most } coups.
server-new_opening = Les joueurs ont pu voir les bilans de cet appariement : la partie aura donc une nouvelle ouverture.
server-title_play_off = { $competition }, barrage, partie { $game }
server-called_to_play_off = Vous avez un barrage surveillé contre { $name }. Allez voir l'organisateur, qui le lancera.
server-paired_in_play_off = Vous jouez un barrage surveillé contre { $name }.
server-awaiting_play_off = En attente d'un barrage entre deux autres joueurs.
server-play_off_won = { $winner } a gagné un barrage contre { $loser } et passe donc devant, quels que soient les points.
server-play_off_overridden = { $winner } a gagné un barrage contre { $loser }, mais des barrages ultérieurs l'ont annulé.
server-play_off_goes_on = Le barrage contre { $name } était à égalité après deux parties : il en compte deux de plus.
server-you_won_play_off = Vous avez gagné le barrage contre { $name }. Votre place est maintenant : { $rank }.
server-you_lost_play_off = { $name } a gagné le barrage. Votre place est maintenant : { $rank }.
server-after_play_off = { $result } { $status }
server-would_override = Si { $name } gagne, cela annule le barrage que { $winner } a gagné contre { $loser }.
server-would_move = Si { $name } gagne, { $other } passe à la place { $rank }, en raison d'un barrage antérieur.
server-forfeits_play_off = Le reste du barrage entre { $first } et { $second } est alors perdu par forfait, ce qui décide de leurs places. Pour l'éviter, annulez d'abord le barrage.
server-first_place_changes = La première place revient alors à { $names }.
server-play_off_level = Le barrage entre { $first } et { $second } s'est fini à égalité et n'a changé aucune place.
server-play_off_cancelled = Annulée : l'organisateur a annulé le barrage.
server-play_off_too_early = Un barrage n'est possible qu'une fois la ronde 1 lancée.
server-play_off_open = Un barrage est encore en cours. Terminez-le ou annulez-le d'abord.
server-in_play_off = { $name } a déjà un barrage à jouer.
server-too_many_play_offs = Un tournoi compte au plus { $most } barrages.
server-log_play_off = Barrage ordonné entre { $first } et { $second }.
server-log_play_off_started = Barrage lancé entre { $first } et { $second }.
server-log_play_off_cancelled = Barrage annulé entre { $first } et { $second }.
server-log_play_off_forfeit = Barrage : { $note }
server-log_play_off_by_hand = Barrage, { $first } contre { $second }, partie { $game } : { $result } saisi à la place de { $former_result }.
