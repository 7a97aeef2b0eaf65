# The pages in Spanish: a model-made translation of en.ftl.

## Every page

language = Idioma
offline = Sin conexión. Reintentando…
no-answer = El servidor no respondió.
cancel = Cancelar
name = Nombre
game = Juego
qr-code = El enlace como código QR
versus = vs
clock-time = { $minutes } min + { $seconds } s
comma-list = { $first }, { $second }
two-sentences = { $first } { $second }
tag-program = programa
tag-you = tú
tag-away = ausente
tag-elsewhere = en otro torneo
tag-playing = jugando
tag-withdrawn = retirado
tag-through = pasa

## Games and their rules

unknown-design = Un juego de un jugador
design = Un juego del Taller
design-code = Pega su código
design-file = O abre su archivo de reglas
design-chosen = Ahora el juego es { $game }.
how-to-play = Cómo jugar
how-to-play-game = Cómo jugar a { $game }
rules-of = Reglas de
start-again = Empezar de nuevo
moves-place = Poned por turnos una ficha en una casilla vacía.
moves-drop = Soltad por turnos una ficha en una columna.
moves-turn = Colocad por turnos una canica y girad luego un cuadrante un cuarto de vuelta. Una figura hecha al colocar cuenta al instante. La que forma un giro cuenta para su dueño, y si hay una para cada uno son tablas.
rule-make = Gana quien haga primero { $goal }, como en estos dibujos, en cualquier orientación.
rule-avoid = Pierde quien haga primero { $goal }, como en estos dibujos, en cualquier orientación.
rule-nine-tiles = Aquí hay nueve placas en lugar de los cuatro cuadrantes, y cualquiera puede girar.
rule-two-moves = Tras la primera jugada de la partida, cada uno hace dos jugadas seguidas.
rule-exact = Una línea con cruces en los extremos no cuenta si es más larga.
rule-neutral = Las fichas grises cuadradas no son de nadie ni forman parte de ninguna figura.
large-board-advice = En una pantalla pequeña, el primer toque amplía el tablero. Con Mayús, una flecha avanza cinco casillas.
practice-to-move = Pruébalo: llevas los dos bandos, y juega { $side }.
practice-avoided = Gana { $winner }: el otro bando tiene { $goal }.
practice-drawn = Tablas.
practice-no-answer = El servidor no respondió. Pulsa Empezar de nuevo.

## The board, for a screen reader

board = Tablero
cell-taken = Fila { $row }, columna { $column }: ficha { $side }
cell-empty = Fila { $row }, columna { $column }: vacía
cell-neutral = Fila { $row }, columna { $column }: ficha neutral
whole-board = Ver todo el tablero
play-move = Jugar { $move }
quadrant-nw = cuadrante superior izquierdo
quadrant-ne = cuadrante superior derecho
quadrant-sw = cuadrante inferior izquierdo
quadrant-se = cuadrante inferior derecho
quadrant-n = cuadrante superior central
quadrant-w = cuadrante central izquierdo
quadrant-c = cuadrante del centro
quadrant-e = cuadrante central derecho
quadrant-s = cuadrante inferior central
turn-clockwise = Girar el { $quadrant } en sentido horario
turn-anticlockwise = Girar el { $quadrant } en sentido antihorario

## Signing in, and the lobby

play-online = Jugar en línea
invited = Escribe tu nombre para aceptar la invitación. Las reglas están abajo.
your-name = Tu nombre
sign-in = Entrar
sign-out = Salir
name-kept = Este navegador te guarda el nombre. Si te enviaron un enlace personal, abre ese enlace.
have-code = ¿Tienes un código?
code-field = Código de partida o torneo
enter = Entrar
play-a-game = Jugar una partida
clock = Reloj
none = Ninguno
begin-from = Empezar con
start-empty = El tablero vacío
start-fair = Una apertura justa
start-swap = Tablero vacío y regla del cambio
with-no-clock = sin reloj
with-swap = regla del cambio
with-opening = apertura justa
quick-match = Partida rápida
quick-match-waiting = Esperando a otro jugador…
quick-match-other-rules = El otro jugador esperaba antes, así que se juega lo suyo: { $rules }.
get-game-code = Obtener un código para un amigo
give-game-code = Dale a tu amigo este código o enlace ({ $rules }). La partida se abre cuando lo use.
here-now = Conectados
nobody-here = Aún no hay nadie más.
more-players = Y { $count } más. Un código de partida sirve con cualquiera.
challenge = Retar
challenge-received = { $name } te reta: { $rules }.
challenge-sent = Has retado a { $name }.
accept = Aceptar
rules = Reglas
decline = Rechazar
block = Bloquear
unblock = Desbloquear
blocked = Bloqueados
your-games = Tus partidas
past-won = Ganaste a { $name }
past-lost = Perdiste con { $name }
past-drawn = Tablas con { $name }
past-none = Sin resultado con { $name }
view = Ver
live-games = Partidas en curso
watch = Mirar
competitions = Torneos
standings-and-boards = Clasificación y tableros
your-place = Tu puesto: { $rank } de { $entrants }. Puntos: { $points }.
withdraw = Retirarse
withdraw-question = ¿Retirarte de { $competition }?

## A game

you-play = Juegas contra { $name }
clock-waits = El reloj arranca cuando ambos estéis a punto.
clock-waits-for = El reloj arranca cuando ambos estéis a punto, o en { $seconds } s.
ready = Estoy a punto
what-wins = Cómo se gana
from-opening = con apertura fijada
your-turn = Te toca
prompt-place = Te toca: elige una casilla
prompt-drop = Te toca: elige una columna
prompt-turn = Te toca: coloca una canica
or-swap = { $prompt } o cambia de bando
pick-arrow = Gira un cuadrante: elige flecha
pick-tile = Elige una placa y luego una flecha
of-two-moves = { $prompt } (jugada { $number } de 2)
sending-move = Enviando tu jugada…
to-move = Juega { $name }
swap = Cambiar: llevar x
swap-black = Cambiar: llevar negras
ask-draw = Ofrecer tablas
ask-rematch = Ofrecer la revancha
ask-takeback = Pedir deshacer
asks-draw = { $name } ofrece tablas.
asks-rematch = { $name } ofrece la revancha.
asks-takeback = { $name } pide deshacer una jugada.
asked-draw = Has ofrecido tablas.
asked-rematch = Has ofrecido la revancha.
asked-takeback = Has pedido deshacer una jugada.
unask-draw = Retirar la oferta
unask-rematch = Retirar la oferta
unask-takeback = Mantener mi jugada
grant-draw = Aceptar tablas
grant-rematch = Aceptar la revancha
grant-takeback = Permitir deshacer
lost-connection = { $name } ha perdido la conexión.
left-board = { $name } ha dejado el tablero.
series-score = Marcador: { $first } { $first_points }, { $second } { $second_points }
call-off = Anular la partida
resign = Abandonar
resign-question = ¿Abandonar?
resign-yes = Sí, abandonar
play-on = Seguir
back = Volver
leave-board = Dejar el tablero
win-shape = { $winner } gana con { $goal }.
first-position = Posición inicial
previous-move = Jugada anterior
next-move = Jugada siguiente
latest-position = Última posición
move-of = Jugada { $number } de { $count }
next-game = Partida siguiente

## A competition's tables

projector-view = Vista para proyector
stage-sign_up = Sin empezar: { $entrants ->
        [one] { $entrants } inscrito
       *[other] { $entrants } inscritos
    }
stage-playing = Ronda { $round } de { $rounds }
stage-between_rounds = Ronda { $round } de { $rounds } terminada
stage-paused = En pausa
stage-finished = Terminado
format-swiss = Suizo
format-round_robin = Liga
format-knockout = Eliminatoria
games-a-pairing = { $games ->
        [one] una partida
       *[other] dos partidas
    } por emparejamiento
ties-knockout = Un emparejamiento empatado juega dos partidas más. Si sigue el empate, pasa quien conservó más tiempo y, después, el mejor cabeza de serie.
ties-points = Desempata el Buchholz (los puntos de los rivales) y luego el Sonneborn-Berger (los puntos de los rivales vencidos y la mitad de los de aquellos con quienes hubo tablas).
winners = { $count ->
        [1] Gana { $names }
       *[other] { $names } comparten el primer puesto
    }
ended-no-winner = Terminado antes de tiempo, sin ganador
finished-no-winner = Terminado, sin ganador
standings = Clasificación
final-standings = Clasificación final
nobody-entered = Aún no se ha inscrito nadie.
head-points = Puntos
head-buchholz = Buch.
head-sonneborn-berger = S-B
head-record = G–T–P
standings-csv = Clasificación en CSV
games-records = Registro de las partidas
round = Ronda { $round }
earlier = ‹ Anterior
later = Siguiente ›
bye = descansa
numbered-game = Partida { $game }
seat-won = gana
seat-drew = tablas

## The organiser: settings

tag-organiser = organizador
organiser-title = Organizador: { $competition }
locked = Esta página necesita el enlace del organizador
locked-advice = El servidor lo mostró al arrancar por primera vez. Si se ha perdido, detén el servidor y arráncalo de nuevo añadiendo { $option }.
only-local = Solo este ordenador llega al servidor, así que estos enlaces no sirven a nadie más. Para que entren otros, detenlo y arráncalo de nuevo añadiendo { $option }.
competition = Torneo
new-competition = Nuevo torneo
deleted-competition = { $competition } (eliminado)
name-is-enough = Basta con un nombre: lo demás sirve para casi cualquier torneo y se puede cambiar hasta el inicio.
example-name = Copa de la Facultad
setting-name = Nombre
setting-variant = Juego
setting-format = Formato
setting-field = Para
setting-games = Cada emparejamiento es
setting-opening = Las partidas empiezan con
setting-rounds = Rondas
setting-clock = Reloj
setting-minutes = Minutos en cada reloj
setting-seconds = Segundos añadidos por jugada
setting-away_minutes = Minutos de ausencia para perder
setting-rest_seconds = Segundos de pausa entre partidas
setting-win = Puntos por victoria
setting-draw = Por tablas
setting-loss = Por derrota
setting-automatic = Tras la primera, empezar cada ronda automáticamente
setting-sign_up = Cualquiera con el código puede inscribirse, incluso tarde
setting-approve = Cada inscripción por código espera mi aprobación
setting-public = Público: cualquiera que llegue a este servidor lo ve, con los nombres
setting-per_address = Inscripciones desde una dirección de red antes de exigir aprobación
choice-swiss = Suizo: nadie cae
choice-round_robin = Liga: todos contra todos
choice-knockout = Eliminatoria
choice-both = Personas y programas
choice-people = Personas
choice-programs = Programas
choice-balanced = Una apertura justa
choice-empty = El tablero vacío
choice-swap = Tablero vacío y regla del cambio
choice-true = sí
choice-false = no
choice-null = Hasta tener ganador
two-games = Dos partidas, ida y vuelta
one-game = Una partida
settings = Ajustes
create = Crear el torneo
save = Guardar los cambios
saved = Guardado.

## The organiser: running a competition

desk-no-answer = El servidor no respondió. Revisa la página y prueba de nuevo.
go-ahead = ¿Continuar?
more-effects = Y { $count } más por el estilo.
change-rounds = Cambia Rondas en Ajustes.
change-opening = Hasta que empiece la ronda 1, puedes elegir la regla del cambio en Ajustes.
advice-deleted = Está eliminado: solo tú lo ves. Restáuralo, o bórralo al pie de esta página.
advice-all-away = Todos están ausentes, así que los relojes están parados. Se sigue cuando vuelva alguien.
advice-sign_up = Invita abajo a los jugadores. Empieza cuando estén conectados.
advice-playing = Las partidas se abren solas y los relojes arrancan cuando están los dos. Quien falte { $minutes } min pierde el emparejamiento.
advice-between_rounds = Revisa los resultados y empieza la siguiente ronda.
advice-automatic = La siguiente ronda empieza en un momento.
advice-paused = Todos los relojes están parados y nadie pierde por ausencia.
advice-finished = Descarga abajo la clasificación y las partidas.
rounds-planned = Rondas previstas: { $rounds }.
start-round = Empezar la ronda { $round }
pause = Pausar
resume = Reanudar
reopen = Reabrir
restore = Restaurar
open-public = Abrir la página pública
spectators = Espectadores
spectators-private = Es privado. Solo tú, los participantes y quien tenga este enlace veis el torneo y los nombres de tu lista.
spectators-public = Es público. Cualquiera que llegue a este servidor ve el torneo y los nombres. Cámbialo en Ajustes.
change-link = Cambiar el enlace
change-link-question = ¿Cambiar el enlace para espectadores? El anterior deja de funcionar, también en un proyector.
earlier-round = Estos son los resultados de la ronda { $shown }. La última es la { $latest }.
results-advice = Los resultados llegan solos. Usa el menú de una partida para anotar o corregir uno.
set-aside = Una partida de desempate, apartada
result-menu = Resultado del tablero { $board }, partida { $game }
result-option = Partida { $game }: { $result }
result-by-hand = { $result } (a mano)
result-win = gana { $name }
result-draw = tablas
result-neither = pierden ambos
result-again = repetirla
result-to-come = pendiente
phase-waiting = en espera
phase-running = en juego
phase-paused = en pausa
phase-over = terminada
result-question = Ronda { $round }, tablero { $board }. ¿{ $result }?
result-ends-game = Esto termina la partida en curso.
announcement = Aviso
announcement-hint = Lo verá todo el mundo
send = Enviar
log = Historial
downloads = Descargas
get-standings = Clasificación (CSV)
get-games = Partidas (registros)
get-log = Historial (CSV)
get-backup = Copia del servidor
end = Terminar el torneo antes
end-question = ¿Terminar ya el torneo? Las partidas en curso se anulan, y con una ronda sin acabar no hay ganador, salvo que haya una final decidida. Puedes reabrirlo.
delete = Eliminar el torneo
delete-question = ¿Eliminar el torneo? Las partidas en curso se anulan y solo tú podrás verlo. Puedes restaurarlo.
erase = Borrarlo para siempre
erase-question = ¿Borrar el torneo para siempre, con sus partidas, su historial y los nombres que solo están en su lista? Solo una copia anterior podrá recuperarlo.

## The organiser: entrants

sign-up-by-code = Inscripción por código
sign-up-closed = La inscripción por código está cerrada. Ábrela en Ajustes.
sign-up-open = Enseña a todos esta imagen o envíales el enlace. Dan un nombre y quedan inscritos.
sign-up-approved = Enseña a todos esta imagen o envíales el enlace. Dan un nombre y esperan tu aprobación.
code-in-window = En la ventana de inarow, el código es
change-code = Cambiar el código
change-code-question = ¿Cambiar el código? El código y el enlace anteriores dejan de valer. Los inscritos siguen dentro.
copy = Copiar
copy-link = Copiar enlace
copied = Copiado.
copy-this = Copia este enlace:
entrant-count = Participantes: { $count }, con { $connected ->
        [one] { $connected } conectado
       *[other] { $connected } conectados
    }
connected = Conectado
not-connected = Sin conectar
get-links = Descargar los enlaces personales
unlinked = Fuera de ese archivo: { $count } que { $count ->
        [one] se inscribió por código y no necesita
       *[other] se inscribieron por código y no necesitan
    } enlace.
tick-all = Marcar todos
tick-none = Desmarcar todos
remove-ticked = Expulsar a { $count ->
        [one] { $count } marcado
       *[other] { $count } marcados
    }
awaiting-approval = Esperan tu aprobación
approve = Aprobar
approve-all = Aprobar a los { $count }
turn-away = Rechazar
turn-away-all = Rechazar a los { $count }
change = Cambiar…
change-entrant = Cambiar a { $name }
rename = Renombrar
rename-question = Un nombre nuevo para { $name }, aquí y en cualquier otro torneo:
rename-anyone = Renombrar a cualquier jugador
rename-advice = Para un nombre de la sala o de partidas amistosas. También cambia en sus partidas pasadas.
present-name = Nombre actual
new-name = Nombre nuevo
renamed = Nombre cambiado.
new-link = Enlace nuevo
new-link-question = ¿Crear un enlace personal nuevo para { $name }? Se cierra su sesión, incluso en plena partida, hasta que lo abra.
undo-link = Anular el enlace nuevo
undo-link-question = ¿Dejar que { $name } entre como antes? El enlace nuevo deja de valer.
withdraw-entrant = Retirar
withdraw-entrant-question = ¿Retirar a { $name }? Pierde las partidas que le queden en esta ronda.
bring-back = Readmitir
remove = Expulsar
removed = Expulsados
remove-named = ¿Expulsar a { $names }? El código ya no les servirá.
remove-many = ¿Expulsar a estas { $count } personas? El código ya no les servirá.
remove-forfeits = Pierden lo que queda de esta ronda, y sus resultados se conservan sin su nombre.
remove-undoable = Puedes readmitirlos.

## The organiser: a list of entrants

own-list = O desde tu propia lista
paste-list = Escribe o pega los nombres, o filas de una hoja de cálculo
read-list = Leer la lista
open-list = O abre una hoja de cálculo o un CSV
check-list = Revisa la lista
check-list-advice = Las celdas resaltadas son una suposición. Elige otras columnas, corrige nombres y marca las filas que añadir.
sheet = Hoja
layout = Disposición
separator-none = Un nombre por línea
separator-comma = Columnas, con comas
separator-semicolon = Columnas, con punto y coma
separator-tab = Columnas, con tabuladores
separator-between_names = Varios nombres por línea
headings-row = Fila de encabezados
no-headings = Sin encabezados
name-column = Columna del nombre
second-column = Seguida de la columna
column = Columna { $column }
add = Añadir
add-row = Añadir la fila { $row }
name-in-row = Nombre de la fila { $row }
list-count = Por añadir: { $chosen }. Fuera: { $others }.
add-entrants = Añadir estos participantes
setting-third_place = Jugar por el tercer puesto
for-third = Por el tercer puesto
tag-third = tercer puesto
tag-byes = descansos: { $count }
check-pairings = Revisar antes los emparejamientos
change-pairing = Cambiar un emparejamiento
change-pairing-advice = Estos dos juegan entre sí, y sus rivales actuales también.
pair-first = Empieza con x
pair-second = Rival
pair = Emparejarlos
club-column = Separar a los del mismo club, según la columna
set-club = Club
club-question = El club, colegio o clase de { $name }. Los del mismo club se separan si es posible.
add-time = Más tiempo en esta partida
add-time-question = Minutos que añadir al reloj de { $name }:
allow-time = Más tiempo en cada partida
allow-time-question = Minutos extra para { $name } en cada partida, desde la próxima:
tag-extra-time = +{ $minutes } min
not-minutes = Indica los minutos con un número.
field-invalid = Revisa este campo: { $field }

## Reviews and rivals

accuracy-of = Precisión { $percent } %
accuracy-none = Sin jugadas valoradas
open-review = Abrir el análisis
close-review = Cerrar el análisis
to-decisive = Ver esa jugada
back-to-game = Volver a la jugada real
review-opening = Esta jugada es parte de la apertura fijada.
move-verdict = Jugada { $number }: { $verdict }
play-rival = Juega con un rival mientras esperas
play-rival-advice = Estas partidas no cuentan. Tu próxima partida real se abre sola.
opposing-rival = Rival
i-begin = Nueva partida: empiezo yo
they-begin = Nueva partida: empieza el rival
won-over = Has ganado a { $name }.
lost-to = Gana { $name }.

## Fair play and play-offs

recorded = El organizador ve cuánto tardas en cada jugada y si sales de esta página durante tu turno.
setting-delay_moves = Jugadas de retraso de los espectadores en una partida en curso (0: sin retraso)
with-delay = tableros con { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    } de retraso
fair-play = Informe de juego limpio (solo tú lo ves)
fair-play-caution = Son indicios para examinar, nunca un veredicto, y de ellos no se sigue nada automáticamente. Un jugador fuerte o afortunado puede parecerse a uno con ayuda, y con muchos participantes le pasará a alguien honrado. Si dudas, convoca un duelo supervisado.
fair-play-method = Una jugada es difícil si pocas eran correctas, la natural no estaba entre ellas y el motivo quedaba al menos a tres jugadas. Alguien destaca si un jugador honrado, con las demás jugadas igual de buenas, encontraría tantas en menos de uno de cada 100 torneos. Pulsa una cifra para ver sus jugadas.
fair-play-games = Partidas hasta ahora: { $games }. Un emparejamiento cuenta cuando termina.
fair-play-empty = Hay muy pocas jugadas para saberlo: aún no se ha analizado ningún emparejamiento terminado.
fair-play-pending = Pendientes de analizar: { $pending }.
figure-finding = Conclusión
figure-found = Jugadas difíciles halladas
figure-time = Tiempo de reflexión (mediana)
figure-left = Salió de la página en su turno
finding-stands_out = Destaca: conviene mirarlo
finding-ordinary = Nada fuera de lo común
finding-too_few_moves = Muy pocas jugadas para saberlo
finding-odds = Por azar: alrededor de 1 entre { $odds }
expected = Aciertos esperados: { $own } según el resto de su juego, y { $field } para un participante típico.
share-of = { $part } de { $whole }
hard-and-other = Difíciles: { $hard } · Otras: { $other }
seconds = { $seconds } s
not-recorded = Sin registro: solo lo indica un navegador
whole-field = Todos los participantes
field-of-people = Todos, sin los programas
evidence-title = { $name } · { $figure }
evidence-place = Ronda { $round }, partida { $game }, jugada { $number }
evidence-found = Hallada
evidence-missed = No hallada
evidence-hard = jugadas correctas: { $right } de { $plausible }, por prever: { $depth }
evidence-other = No difícil
evidence-left = salió de la página
play-offs = Duelos supervisados
new-play-off = Convocar un duelo
play-off-advice = Se llama a los dos ante ti; cuando lo inicies juegan dos partidas, y dos más si empatan. Quien gana ocupa el mejor de sus dos puestos. Los puntos no cambian.
play-off-first = Un jugador
play-off-second = El otro
call-players = Llamarlos
play-off-question = ¿Llamar a { $first } y a { $second } a un duelo? Lo verá todo el que pueda ver el torneo.
start-play-off = Iniciar el duelo
cancel-play-off = Cancelar el duelo
cancel-play-off-question = ¿Cancelar este duelo definitivamente? Sus partidas no decidirán nada.
play-off-result-menu = Resultado del duelo { $board }, partida { $game }
play-off-result-question = Duelo { $board }. ¿{ $result }?
advice-play-off = Hay un duelo pendiente. Inícialo abajo cuando tengas a ambos a la vista. No empieza ninguna ronda hasta que acabe o se cancele.
advice-play-off-started = Hay un duelo en curso. No empieza ninguna ronda hasta que acabe o se cancele.
play-off-game = Duelo, partida { $game }
with-play-off = Ronda { $round } de { $rounds }, y un duelo
tag-won-play-off = ganó un duelo
tag-lost-play-off = perdió un duelo
