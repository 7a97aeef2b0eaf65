# Spanish, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = Tres en raya
game-three-in-a-row = Tres en línea
game-connect-four = Cuatro en raya
game-pentago = Pentago
game-pentagole = Pentagole
game-gomoku = Gomoku
game-gomoku-exact = Gomoku exacto
game-connect-six = Conecta 6
game-heptagole = Heptagole
game-octagole = Octagole
game-avoid-four = Evita cuatro
game-avoid-three = Evita tres
game-double-dodge = Doble esquiva
game-elude = Elude
game-falling-ell = L que cae
game-four-8x7 = Cuatro en 8x7
game-four-9x6 = Cuatro en 9x6

## The client's own

server-no_network = No se puede usar la red: { $cause }.
server-disconnected = Desconectado.
server-cannot_reach = No se llega a { $address }: { $cause }.
server-redirected = { $address } redirige a { $target }. Si ese es el servidor, usa esa dirección.
server-server_full = { $address } está lleno u ocupado. Inténtalo más tarde.
server-only_proxy = En { $address } responde un proxy, pero no el servidor que hay detrás.
server-no_websocket = { $address } no es un servidor de inarow, o su proxy no deja pasar WebSockets (HTTP { $status }).
server-not_a_server = { $address } no es un servidor de inarow, o necesita https://.
server-not_https = { $address } no usa HTTPS: prueba con http://.
server-certificate_untrusted = El certificado de { $address } es autofirmado o de una autoridad desconocida. Para confiar en él, indica su archivo en SSL_CERT_FILE.
server-certificate_of_authority = El certificado de { $address } está autofirmado como autoridad. Hay que crearlo de nuevo con CA:FALSE e indicar su archivo en SSL_CERT_FILE.
server-certificate_out_of_date = El certificado de { $address } ha caducado, o el reloj de este equipo va mal.
server-certificate_for_other = El certificado de { $address } es para otra dirección.
server-connection_lost = Se perdió la conexión: { $cause }.
server-no_connection = Ahora no hay conexión con el servidor.
server-no_home_folder = No hay carpeta personal donde guardar el secreto de este nombre.
server-secret_not_kept = { $cause }
server-bad_game = El servidor envió una partida errónea: { $cause }.
server-bad_update = Puede que el servidor necesite un inarow más nuevo: { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = El servidor no acepta más juegos nuevos hasta que se reinicie.
server-too_many_new_designs = Una dirección puede traer { $most } juegos nuevos al día.
server-too_many_opening_lists = El servidor no prepara aperturas para más juegos hasta que se reinicie.
server-finding_opening = Buscando una apertura justa, lo que tarda unos segundos.
server-other_rules = { $name } (otras reglas)

## Connecting and signing in

server-other_version = El servidor usa la versión { $server } del protocolo y el cliente la { $client }: actualiza el más antiguo.
server-too_many_messages = Demasiados mensajes: el límite es { $most } por segundo.
server-message_too_long = Un mensaje tiene como mucho { $most } bytes.
server-not_a_request = Eso no es una petición: { $cause }.
server-hello_first = Empieza con hello.
server-hello_once = Una conexión dice hello una sola vez.
server-sign_in_first = Entra antes con un nombre.
server-signed_in_elsewhere = Has entrado desde otro sitio.
server-link_cut_short = Este enlace personal está incompleto: cópialo entero.
server-link_not_valid = Este enlace personal no vale: pide otro al organizador.
server-new_link = El organizador ha emitido un enlace nuevo para este nombre.
server-link_taken_back = El organizador ha retirado este enlace personal.
server-token_needed = Un nombre necesita una clave secreta de 32 a 128 caracteres.
server-token_of_another = Esa clave es de otro nombre.
server-name_unfit = Ese nombre no sirve: { $cause }.
server-name_taken = El nombre { $name } está ocupado: elige otro, o abre tu enlace personal si lo tienes.
server-name_invisible = Un nombre necesita una letra, una cifra o un símbolo.
server-name_look_alike = Se parece demasiado a { $name }, que está ocupado: elige otro.
server-too_many_names = El servidor llegó a su límite de { $most } nombres.
server-too_many_new_names = Una dirección puede tomar { $most } nombres nuevos al día.
server-renamed = El organizador ha cambiado tu nombre a { $name }.
server-name_erased = El organizador ha borrado tu torneo, y tu nombre con él.
server-removed_player = Jugador eliminado
server-removed_entrant = Jugador eliminado { $number }
server-name_barred = El organizador ha expulsado este nombre, así que no puede empezar partidas. Pide un nombre nuevo o que te readmitan.

## Finding a game

server-not_connected = No hay nadie conectado con ese nombre.
server-no_such_player = Nadie más tiene ese nombre.
server-own_challenge = No puedes retarte a ti.
server-too_many_challenges = { $name } tiene { $count } retos pendientes.
server-challenge_closed = Ese reto ya no está abierto.
server-challenge_declined = { $name } rechazó tu reto.
server-challenge_lapsed = { $name } se ha ido, así que tu reto ha terminado.
server-you_are_busy = Antes tienes que terminar una partida.
server-player_busy = { $name } está jugando ahora.
server-blocked = { $name } no acepta partidas tuyas.
server-own_code = Es tu propio código: dáselo al otro jugador.
server-no_such_code = Ninguna partida ni torneo tiene ese código.
server-no_such_game = Esa partida no existe.
server-private_game = Esa partida es privada. Para verla, pide al organizador el enlace para espectadores.
server-game_unreadable = No se puede leer esa partida: { $cause }.
server-history_unreadable = No se pueden leer tus partidas: { $cause }.
server-finish_game_first = Antes termina o abandona tu partida.

## In a game

server-not_your_game = No juegas en esa partida.
server-game_over = Esa partida ha terminado.
server-game_not_over = Esa partida no ha terminado.
server-ply_played = La jugada { $ply } ya se ha hecho.
server-not_running = La partida no está en marcha.
server-not_your_turn = No es tu turno.
server-illegal_move = Esa jugada no es legal: { $cause }.
server-draw_declined = { $name } rechazó las tablas.
server-takeback_declined = { $name } no permitió deshacer.
server-rematch_declined = { $name } rechazó la revancha.
server-taken_back = { $name } deshizo una jugada.
server-nothing_to_take_back = No tienes ninguna jugada que deshacer.
server-competition_game = Eso no se permite en un torneo.
server-game_has_begun = La partida ha empezado: sigue, ofrece tablas o abandona.
server-wait_for_move = Podrás salir en { $seconds } s si sigue sin haber jugada.
server-no_rematch = En un torneo no hay revancha.
server-rematch_needs_both = La revancha necesita a ambos en el tablero.

## Why a game is not running

server-paused = El organizador ha pausado el juego.
server-waiting_for_both = Esperando a ambos jugadores.
server-waiting_for = Esperando a { $name }.
server-both_unready = Esperando a que ambos estén a punto.
server-unready = Esperando a { $name }, que lee las reglas.
server-left_before_start = Anulada: { $name } se fue antes de empezar.
server-called_off = Anulada por { $name } antes de empezar.
server-no_move = Anulada: { $name } esperó demasiado una jugada.
server-round_started = Anulada: ha empezado una ronda de un torneo.
server-competition_ended = Anulada: el organizador terminó el torneo.
server-no_longer_tied = Anulada: el emparejamiento ya no está empatado.
server-both_away = { $first } y { $second } se ausentaron demasiado.
server-one_away = Gana { $winner }: { $loser } se ausentó demasiado.
server-has_withdrawn = { $name } se ha retirado.
server-result_entered = El organizador anotó el resultado: { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }, ronda { $round }
server-title_game = { $competition }, ronda { $round }, partida { $game } de { $games }
server-title_tie_break = { $competition }, ronda { $round }, desempate { $game } de 2

## Entering a competition

server-removed = El organizador te ha quitado de { $competition }.
server-signed_up = Te has inscrito en { $competition }.
server-withdrawn_earlier = Te has retirado. El organizador puede readmitirte.
server-sign_up_closed = La inscripción en { $competition } está cerrada.
server-too_many_waiting = Hay demasiadas inscripciones pendientes. Prueba más tarde.
server-not_entered = No estás en ese torneo.
server-has_finished = { $competition } ha terminado.
server-competition_full = Un torneo admite { $most } participantes.
server-bracket_full = No hay sitio en el cuadro de { $competition }: quien llega tarde necesita un descanso libre en la primera ronda.
server-people_only = { $competition } es solo para personas.
server-programs_only = { $competition } es solo para programas.

## What happens next for an entrant

server-awaiting_approval = Te has inscrito y esperas la aprobación del organizador.
server-entered = Estás dentro. Tu primera partida se abrirá sola.
server-finished = El torneo ha terminado.
server-withdrawn = Te has retirado.
server-knocked_out = Has quedado fuera. Aún puedes mirar.
server-round_soon = La ronda { $round } empieza enseguida.
server-awaiting_round = Esperando a que el organizador inicie la ronda { $round }.
server-no_game = No juegas en la ronda { $round }.
server-bye = Descansas en la ronda { $round }, y cuenta como victoria.
server-awaiting_others = Esperando las demás partidas de la ronda { $round }.
server-paired = En la ronda { $round } juegas con { $name }. Cada partida se abre sola.

## What wins, and how a game ended

server-goal_line = { $length } en raya
server-goal_exact_line = exactamente { $length } en raya
server-goal_ell = una L
server-goal_shape = una figura
server-win_avoided = Gana { $winner }: { $loser } tiene una figura.
server-win_turned = Gana { $winner }: el giro de { $loser } formó la figura ganadora.
server-win_resignation = Gana { $winner }: { $loser } abandonó.
server-win_time = { $winner } gana por tiempo.
server-win = Gana { $winner }.
server-drawn_both_avoided = Tablas: ambos tienen una figura.
server-drawn_both_shapes = Tablas: ambos hicieron una figura ganadora.
server-drawn_agreement = Tablas de mutuo acuerdo.
server-drawn_on_time = Tablas: se acabó el tiempo, pero el rival ya no podía ganar.
server-drawn_full_board = Tablas: el tablero está lleno.

## Refusals over HTTP

server-no_such_competition = No existe ese torneo.
server-private_competition = Ese torneo es privado. Pide al organizador el enlace para espectadores.
server-needs_organiser_link = Hace falta el enlace del organizador.
server-stopping = El servidor se está deteniendo.
server-too_many_requests = Demasiadas peticiones: el límite es { $most } por segundo.
server-too_large = El límite es { $most } MB.
server-rules_too_large = Las reglas ocupan como mucho 64 KiB.
server-not_a_game = Eso no es un juego: { $cause }.
server-cause_name_blank = un nombre no puede estar vacío
server-cause_name_long = un nombre tiene como mucho { $most } caracteres
server-cause_name_control = un nombre no admite caracteres de control
server-cause_name_invisible = un nombre necesita una letra, una cifra o un símbolo
server-cause_notation = así no se escribe una jugada
server-cause_game_over = la partida ha terminado
server-cause_off_board = esa casilla no está en el tablero
server-cause_taken = esa casilla está ocupada
server-cause_column_full = esa columna está llena
server-cause_floating = ahí la ficha quedaría flotando
server-cause_turn_missing = tras colocar hay que girar, como en e2/ne+
server-cause_turn_not_allowed = en este juego nada gira
server-cause_swap_not_allowed = solo se puede cambiar justo tras la primera jugada, con la regla del cambio
server-cause_look = look debe tener de 1 a 24 minúsculas, cifras y -
server-cause_rows = debe haber de 3 a 20 filas
server-cause_columns = debe haber de 3 a 20 columnas
server-cause_tiles = tiles debe ser 2 o 3
server-cause_stones_per_turn = stones debe ser 1 o 2
server-cause_neutral_floats = la piedra neutral de { $cell } flota: debe apoyarse en el suelo o en otra
server-cause_all_neutral = las piedras neutrales no dejan ninguna casilla libre
server-cause_exact_not_line = la figura { $shape } no puede ser exacta: solo vale para una línea recta sin huecos, como xxxxx
server-cause_turning_board = cuatro losetas solo giran en 4x4, 6x6, 8x8 o 10x10, y nueve (tiles = 3) en 6x6, 9x9, 12x12 o 15x15
server-cause_shape_count = un juego necesita de 1 a 8 figuras
server-cause_stones = la figura { $shape } debe tener de 2 a 8 fichas, y tiene { $found }
server-cause_fits_nowhere = la figura { $shape } no cabe en el tablero
server-cause_file_line = error en la línea { $line } del archivo: { $fault }
server-cause_not_a_code = el código de un juego empieza por game1- o game2-
server-cause_damaged_code = el código está mal escrito o incompleto
server-cause_newer_rules = estas reglas son de una versión posterior a la 2: usa un programa más nuevo
server-cause_too_many_designs = se han abierto demasiados diseños: reinicia el programa
server-bad_name = { $name }: { $cause }.
server-bad_competition_name = El nombre del torneo: { $cause }.
server-bad_points = Los puntos son enteros o medios, de 0 a 100.
server-bad_order = Una victoria debe valer más que las tablas, y las tablas no menos que una derrota.
server-bad_games = Un emparejamiento tiene 1 o 2 partidas.
server-bad_rounds = Un suizo tiene de 1 a 100 rondas.
server-bad_away = Los minutos de ausencia deben ser más de cero y como mucho una semana.
server-bad_rest = Una pausa dura como mucho 3600 segundos.
server-bad_clock = Los minutos del reloj deben ser más de cero y como mucho una semana, y los segundos, cero o más.
server-settings_fixed = El juego, el formato, la apertura y las partidas por emparejamiento ya no se pueden cambiar.
server-shuts_out = Eso dejaría fuera a { $name }: retira antes a ese participante.
server-deleted = Este torneo está eliminado. Restáuralo primero.
server-not_deleted = Elimina primero el torneo.
server-no_such_entrant = Ningún participante se llama así.
server-nobody_has_name = Nadie se llama así.
server-not_removed = No se expulsó a nadie con ese nombre.
server-name_in_use = El nombre { $name } está ocupado.
server-next_round = La siguiente es la ronda { $round }.
server-resume_first = Reanuda antes el juego.
server-round_open = La ronda { $round } aún tiene partidas sin resultado.
server-two_entrants = Hacen falta dos participantes.
server-bad_announcement = Un aviso tiene de 1 a { $most } caracteres.
server-past_round = Solo se puede repetir una partida de la ronda actual.
server-through_fixed = Eso cambiaría quién pasó, y la siguiente ronda ya ha empezado.
server-pairings_fixed = Solo se puede cambiar la ronda actual de un suizo o de una eliminatoria.
server-not_in_round = { $name } no juega en esta ronda.
server-would_break_bracket = Eso rompería el cuadro: elige a dos que se jueguen lo mismo, y no a dos que descansan.
server-pairing_has_result = El tablero { $board } ya tiene un resultado. Primero haz que esa partida se repita.
server-then_paired = { $first } jugará entonces contra { $second }.
server-then_bye = { $name } descansará entonces.
server-met_before = { $first } y { $second } ya se han enfrentado.
server-second_bye = { $name } ya ha descansado antes.
server-game_called_off = Se anula la partida en curso del tablero { $board }.
server-forfeit_void = La incomparecencia del tablero { $board } deja de contar.
server-pairing_changed = Anulada, porque el organizador cambió el emparejamiento.
server-log_paired = Emparejados a mano: ronda { $round }, { $first } contra { $second }.
server-log_club = El club de { $name } es { $club }.
server-log_no_club = { $name } no tiene club.
server-bad_extra_time = El tiempo extra va de 0 a { $most } minutos.
server-not_playing = { $name } no tiene ahora ninguna partida en esta competición.
server-time_added = El organizador ha añadido { $seconds } s al reloj de { $name }.
server-log_extra_time = Tiempo extra para { $name } en cada partida: { $seconds } s.
server-paired_for_third = Juegas contra { $name } por el tercer puesto. Cada partida se abre sola.
server-tie_by_time = Ronda { $round }: { $winner } empató con { $loser } y ganó por tener más tiempo, { $more } frente a { $less }.
server-tie_by_seed = Ronda { $round }: { $winner } empató con { $loser }, también en tiempo, y ganó por ser mejor cabeza de serie.
server-network_needs_approval = Las nuevas inscripciones desde la misma red, que puede ser todo un colegio, esperarán tu aprobación.

## The organiser's warnings and notes

server-no_balanced_opening = El servidor no tiene aperturas justas para este juego, así que todas las partidas empiezan con el tablero vacío. Mover primero puede ser una gran ventaja.
server-too_many_rounds = Con estos { $players } jugadores se repetirá un emparejamiento o un descanso tras la ronda { $most }, y hay { $rounds } rondas previstas.
server-ends_now = Esto termina ya el torneo, con la clasificación actual.
server-reopens = Esto reabre el torneo, que había terminado.
server-rounds_change = Esto cambia el número de rondas de { $before } a { $after }.
server-tie_break_set_aside = El emparejamiento deja de estar empatado, así que sus partidas de desempate se apartan. Vuelven a contar si deshaces el cambio.
server-not_counted = Esta partida ya no cuenta.
server-corrected = El organizador ha corregido el resultado: { $first } { $result } { $second }.
server-listed_twice = { $name } figura dos veces y se inscribe una.
server-added = Añadidos: { $count }. Envía a cada participante su enlace: descárgalos todos o copia uno.
server-nobody_added = No se añadió a nadie.
server-entered_already = { $name } ya se había inscrito.
server-name_taken_over = El nombre { $name } ya se usaba aquí. Se cierra la sesión de quien lo eligió, y solo el enlace personal da acceso a él.
server-name_taken_over_in_game = El nombre { $name } ya se usaba aquí. Se cierra la sesión de quien lo eligió, en plena partida, y solo el enlace personal da acceso a él.
server-link_shared = { $name } también está en la lista de { $competition }, y se inscribe como el mismo jugador con el mismo enlace. Si es otra persona, añade una inicial al nombre.
server-link_shared_earlier = { $name } también está en una lista anterior, y se inscribe como el mismo jugador con el mismo enlace. Si es otra persona, añade una inicial al nombre.
server-player_shared = { $name } se inscribió en { $competition } por código, y entra como el mismo jugador, que sigue conectado y no recibe enlace. Si es otra persona, añade una inicial al nombre.

## Reading a list

server-list_empty = La lista no tiene nombres.
server-list_too_long = Una lista tiene como mucho { $most } filas.
server-list_too_wide = Solo se muestran las primeras { $most } columnas.
server-list_bad_workbook = Ese libro no se puede leer, o tiene contraseña. Guárdalo como CSV o pega los nombres.
server-list_not_text = Ese archivo no es un libro ni texto plano. Guárdalo como CSV en UTF-8.
server-encoding_guessed = El archivo se leyó como { $encoding }. Si alguna letra se ve mal, guárdalo como UTF-8.
server-unclosed_quote = Unas comillas de la línea { $line } no se cierran.
server-title_row = Un título
server-heading_row = Encabezados
server-no_name = Sin nombre
server-several_lines = Varias líneas: revisa las comillas de la línea { $line }
server-unfit_row = No sirve: { $cause }
server-formula_error = Un error de fórmula
server-total_row = Un total
server-note_row = Una nota
server-stray_row = Muy por debajo de la lista
server-other_name_column = La columna { $column } también tiene nombres. Comprueba cuáles son los de los jugadores.
server-list_too_large = Ese libro contiene demasiado. Copia los nombres a uno nuevo, o pégalos.
server-other_sheets = El libro tiene más hojas. Si estos no son los nombres, elige otra.

## The organiser's log

server-log_created = Creado.
server-log_changed = Cambio en { $setting }: { $after } (antes { $before }).
server-log_new_code = Código de inscripción cambiado.
server-log_new_spectator_link = Se cambió el enlace para espectadores.
server-log_added = Participantes añadidos desde una lista: { $count }.
server-log_approved = Inscripciones aprobadas: { $count }.
server-log_late = { $name } se inscribió tarde.
server-log_new_link = Enlace personal nuevo para { $name }.
server-log_undid_link = Anulado el enlace personal nuevo de { $name }.
server-log_withdrew = Se retiró: { $name }.
server-log_withdrawn = El organizador retiró a { $name }.
server-log_brought_back = El organizador readmitió a { $name }.
server-log_removed = El organizador expulsó a { $name }.
server-log_renamed = El organizador cambió el nombre { $before } por { $after }.
server-log_announced = Aviso: { $text }
server-log_round = Empezó la ronda { $round }.
server-log_paused = En pausa.
server-log_resumed = Reanudado.
server-log_all_away = En pausa, porque todos están ausentes.
server-log_one_back = Reanudado, porque ha vuelto un jugador.
server-log_forfeit = Incomparecencia en la ronda { $round }, tablero { $board }. { $note }
server-log_by_hand = A mano: ronda { $round }, { $first } contra { $second }, partida { $game }: { $result } (antes { $former_result }).
server-no_result = sin resultado
server-log_ended = Terminado por el organizador.
server-log_reopened = Reabierto por el organizador.
server-log_deleted = Eliminado por el organizador.
server-log_restored = Restaurado por el organizador.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] en { $moves } o menos
       *[exact] en { $moves }
    }
wins-by-completes = Esto completa { goal-shape }.
wins-by-completes-by-turn = El giro une { goal-shape }.
wins-by-two-ways = Crea dos maneras de completar { goal-shape }, y una jugada no tapa ambas.
wins-by-stacked = Deben bloquear, y su ficha abre la casilla ganadora justo encima.
wins-by-unstoppable = Amenaza { goal-shape } que ninguna canica ni giro puede parar.
wins-by-zugzwang = No amenaza nada, pero ahora cualquier jugada suya pierde.
wins-by-chain = Una amenaza tras otra, hasta que llegan dos a la vez. Gana { in-moves }.
wins-by-builds-fork = Prepara una doble amenaza inevitable. Gana { in-moves }.
wins-by-waits = Se quedarán sin jugadas seguras y jugarán bajo la casilla ganadora. Gana { in-moves }.
wins-by-forced = Gana { in-moves }, hagan lo que hagan.
wins-by-open-four = Hace un cuatro abierto: solo pueden tapar un extremo.
wins-by-double-four = Hace dos cuatros a la vez, y solo pueden tapar uno.
wins-by-four-three = Un cuatro-tres: deben tapar el cuatro, y el tres pasa a ser un cuatro abierto.
wins-by-double-three = Hace dos treses abiertos a la vez, y solo pueden tapar uno.
wins-by-fours = Un cuatro tras otro, sin dejarles una jugada libre. Gana { in-moves }.
wins-by-threes-and-fours = Treses abiertos y cuatros los obligan a tapar, hasta que llegan dos a la vez. Gana { in-moves }.
loses-to-completes = Les dejó completar { goal-shape }.
loses-to-completes-by-turn = Les dejó formar { goal-shape } con un giro.
loses-to-two-ways = Dejó dos maneras de completar { goal-shape }, y una jugada no tapa ambas.
loses-to-stacked = Permitió dos amenazas, una sobre otra: tapar la primera abre la segunda.
loses-to-unstoppable = Permitió una amenaza de { goal-shape } que ninguna canica ni giro para.
loses-to-zugzwang = Tras su respuesta tranquila, cualquier jugada pierde.
loses-to-chain = Permitió una amenaza tras otra, hasta dos a la vez. Pierde { in-moves }.
loses-to-builds-fork = Les dio tiempo de preparar una doble amenaza. Pierde { in-moves }.
loses-to-waits = Se agotan las jugadas seguras y hay que jugar bajo su casilla. Pierde { in-moves }.
loses-to-forced = Ahora pueden forzar la victoria { in-moves }.
loses-to-open-four = Dejó que su tres abierto pasara a ser un cuatro abierto.
loses-to-double-four = Permitió dos cuatros a la vez.
loses-to-four-three = Permitió un cuatro-tres: un cuatro y un tres abierto a la vez.
loses-to-double-three = Permitió dos treses abiertos a la vez.
loses-to-fours = Permitió un cuatro tras otro. Pierde { in-moves }.
loses-to-threes-and-fours = Permitió una serie de treses abiertos y cuatros. Pierde { in-moves }.
stops-open-four = Tapa su tres abierto antes de que sea un cuatro abierto.
stops-double-four = Impide que hagan dos cuatros a la vez.
stops-four-three = Impide el cuatro-tres que preparaban.
stops-double-three = Impide que hagan dos treses abiertos a la vez.
reason-blocks = Les impide completar { goal-shape } en su próxima jugada.
reason-prevents = Frena { $plan ->
        [two-ways] la doble amenaza
        [stacked] las amenazas apiladas
        [unstoppable] la amenaza imparable
        [chain] la serie de amenazas
        [builds-fork] la doble amenaza
       *[other] la victoria forzada
    } que preparaban.
reason-only-move = Todas las demás jugadas pierden.
reason-holds-out = Todo pierde ante el mejor juego, y esta pierde { in-moves }.
reason-keeps-draw = Con el mejor juego, lleva a tablas.
reason-threatens = Amenaza completar { goal-shape } en la próxima jugada.
reason-develops = Aún no hay nada probado. Maneras de que esta ficha forme { goal-shape }: { $count }.
reason-estimate = Aún no hay nada probado.
reason-turned-their-shape = El giro movió también sus canicas y les completó { goal-shape }.
reason-left-unblocked = Estaban a una jugada de { goal-shape }, y esto no lo impidió.
reason-played-under = Les deja jugar en la casilla de encima, que completa { goal-shape }.
reason-turned-into-threat = Este giro los dejó a una jugada de { goal-shape }.
reason-missed-win = Una jugada habría completado { goal-shape } al instante.
reason-slower = Aún gana, pero solo { in-moves }.
reason-draws = Deja escapar la victoria: con el mejor juego son tablas.
reason-threat-blocked = Crea una amenaza, pero pueden pararla y se pierde la victoria rápida.
reason-no-threat = No amenaza nada, así que tienen tiempo de defenderse.
reason-not-asked = Quizá sea jugable, pero no es lo que pide la lección.
reason-made-own-shape = Formó { goal-shape }, y aquí eso pierde.
reason-makes-open-three = Hace un tres abierto, al que deben responder.
reason-five-blocks = Tapa su cuatro.
reason-five-threatens = Hace un cuatro, que deben tapar enseguida.
reason-five-left-unblocked = Tenían un cuatro, y esto no lo detuvo.
reason-pair-completes = Este turno completa { goal-shape }.
reason-pair-begins-win = Esto empieza la victoria: la segunda jugada completa { goal-shape }.
reason-pair-makes-threats = Crea más amenazas de { goal-shape } de las que tapa un turno.
reason-pair-leaves-threats = Permitió más amenazas de { goal-shape } de las que tapa un turno.
reason-pair-blocks = Ayuda a impedirles completar { goal-shape } en su próximo turno.
reason-pair-begins-block = Esto empieza el bloqueo: hacen falta ambas jugadas para impedir { goal-shape }.
reason-pair-threatens = Amenaza completar { goal-shape } en un turno.
reason-pair-left-unblocked = Estaban a un turno de { goal-shape }, y esto no lo impidió.
reason-pair-turned-into-threat = Este giro los dejó a un turno de { goal-shape }.
reason-pair-missed-win = Este turno podía haber completado { goal-shape }.
reason-pair-then = { $reason } Luego, { $second }.
goal-shape = { $shape ->
        [ell] una L
        [other] una figura
       *[line] { $length ->
        [3] tres en raya
        [4] cuatro en raya
        [5] cinco en raya
       *[other] { $length } en raya
    }
    }
review-move = { $name } juega { $played }
review-decided-at = La jugada { $number } decidió la partida.
review-undecided = No se ha probado que una sola jugada la decidiera.
verdict-best = La mejor jugada
verdict-good = Una buena jugada
verdict-mistake = Un error
verdict-blunder = Un error grave
verdict-decisive = Esto tiró la partida
verdict-lost = Desde aquí se pierde a la fuerza
verdict-unproved = Sin veredicto probado
better-move = Mejor: { $better }. { $reason }
played-line = Lo que sigue a { $played }
better-line = El camino mejor: { $better }
line-explained = Ambos bandos juegan lo mejor posible.
column-number = columna { $column }

## Rivals

style-careless = Juega por diversión y no suele ver las amenazas.
style-blocks = Bloquea todo lo que empiezas y rara vez ataca.
style-attacks = Amenaza siempre que puede y deja huecos.
style-diagonals = Vive en las diagonales.
style-turns = Construye formas que solo un giro une.
style-centre = Se amontona en el centro.
style-patient = Equilibrio y paciencia. Espera tu error.
style-calculates = Calcula lejos y perdona poco.
style-solver = Juega la jugada del solucionador.
rival-pip = Pip
rival-bramble = Bramble
rival-rusty = Rusty
rival-scuttle = Scuttle
rival-whirl = Whirl
rival-hoot = Hoot
rival-cog = Cog
rival-oracle = Oracle

## Reviews, delays and play-offs

server-review_pending = Se está preparando el análisis…
server-review_after_pairing = El análisis se abrirá cuando terminen todas las partidas de este emparejamiento.
server-review_position_in_play = Una posición de esta partida aún se juega en otro tablero. El análisis se abrirá después.
server-no_review = Esta partida no tiene análisis.
server-rivals_busy = Los rivales están ocupados. Vuelve a intentarlo en un momento.
server-title_delayed = { $title } (jugadas de retraso: al menos { $moves })
server-bad_delay = El retraso para los espectadores es de 0 a { $most } jugadas.
server-new_opening = Los jugadores pueden haber visto los análisis de este emparejamiento, así que la partida tendrá otra apertura.
server-title_play_off = { $competition }, duelo supervisado, partida { $game }
server-called_to_play_off = Tienes un duelo supervisado contra { $name }. Acude al organizador, que lo iniciará.
server-paired_in_play_off = Juegas un duelo supervisado contra { $name }.
server-awaiting_play_off = Falta un duelo supervisado entre otros dos jugadores.
server-play_off_won = { $winner } ganó un duelo supervisado contra { $loser } y por eso queda por delante, sean cuales sean los puntos.
server-play_off_overridden = { $winner } ganó un duelo supervisado contra { $loser }, pero duelos posteriores lo han anulado.
server-play_off_goes_on = El duelo contra { $name } iba empatado tras dos partidas, así que tiene dos más.
server-you_won_play_off = Has ganado el duelo contra { $name }. Tu puesto es ahora el { $rank }.
server-you_lost_play_off = { $name } ha ganado el duelo. Tu puesto es ahora el { $rank }.
server-after_play_off = { $result } { $status }
server-would_override = Si gana { $name }, se anula el duelo que { $winner } ganó contra { $loser }.
server-would_move = Si gana { $name }, { $other } pasa al puesto { $rank } por un duelo anterior.
server-forfeits_play_off = El resto del duelo entre { $first } y { $second } se pierde por incomparecencia, lo que decide sus puestos. Para evitarlo, cancela antes el duelo.
server-first_place_changes = El primer puesto pasa entonces a { $names }.
server-play_off_level = El duelo supervisado entre { $first } y { $second } acabó en empate y no cambió ningún puesto.
server-play_off_cancelled = Anulada: el organizador canceló el duelo supervisado.
server-play_off_too_early = Solo se puede convocar un duelo supervisado una vez iniciada la ronda 1.
server-play_off_open = Aún hay un duelo supervisado pendiente. Termínalo o cancélalo primero.
server-in_play_off = { $name } ya tiene un duelo supervisado pendiente.
server-too_many_play_offs = Un torneo tiene como máximo { $most } duelos supervisados.
server-log_play_off = Se convocó un duelo supervisado entre { $first } y { $second }.
server-log_play_off_started = Se inició el duelo supervisado entre { $first } y { $second }.
server-log_play_off_cancelled = Se canceló el duelo supervisado entre { $first } y { $second }.
server-log_play_off_forfeit = Duelo supervisado: { $note }
server-log_play_off_by_hand = Duelo supervisado, { $first } contra { $second }, partida { $game }: se anotó { $result } en lugar de { $former_result }.
