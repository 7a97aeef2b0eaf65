# Spanish, translated from en.ftl by a language model.

## Common

back = Atrás
cancel = Cancelar
choose = Elegir
close = Cerrar
done = Listo
leave = Salir
menu = Menú
move = Mover
next = Siguiente
previous = Anterior
on = Sí
off = No
quit = Salir
paste = Pegar
list = { $first } · { $second }
comma-list = { $first }, { $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = Página { $page } de { $pages }
previous-page = Página anterior
next-page = Página siguiente

## Keys and pads

key-enter = Intro
key-escape = Esc
key-space = Espacio
d-pad = Cruceta
shift = Mayús
erase = Borrar
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-choose = Elegir
action-back = Atrás
action-pause = Pausa
action-anticlockwise = Antihorario
action-clockwise = Horario
action-undo = Deshacer
action-redo = Rehacer
action-hint = Pista
action-analysis = Análisis
action-threats = Amenazas
action-swap = Cambiar
action-mute = Silencio
action-full_screen = Pantalla completa
action-copy = Copiar
action-paste = Pegar
action-read_row = Leer la fila
action-read_board = Leer el tablero
press-new-button = Pulsa el nuevo
button-needed = Los menús necesitan ese botón
reset-all = Restablecer
reset-bindings-title = ¿Restablecer los botones?
reset-bindings-consequence = Las teclas y los botones del mando vuelven a ser los habituales.

## Title and set-up

motto = Alinéalas. Luego gira el tablero.
continue-game = Continuar { $game }
past-games = Partidas
settings = Ajustes
start = Empezar
how-to-play = Cómo jugar
how-to-play-game = Cómo jugar a { $game }
swap-rule-explained = Con la regla del cambio, el segundo jugador puede quedarse con la primera jugada en vez de responderla.
swap-gives-way = Estas partidas empiezan desde una apertura, que sustituye a la regla del cambio.
play = Jugar
play-caption = Con un amigo o contra el ordenador
first-start = ¿Primera vez? Aprende { $game } en dos minutos
back-to-play = Jugar otra vez a { $game }
back-to-career = Continuar tu carrera de { $game }
back-to-puzzles = Seguir con los problemas
back-to-lessons = Seguir con las lecciones de { $game }
friend = Amigo
name = Nombre
has-pad = { $name }: mando { $number }
take-pad = { $name }: { $button } toma un mando
one-game = Una partida
match-of = Duelo a { $games } partidas
start-from = Inicio
empty-board = Tablero vacío
fair-openings = Aperturas justas
starter-wins = { $moves ->
        [0] Con el tablero vacío, quien empieza puede forzar la victoria.
       *[other] Con el tablero vacío, quien empieza gana en { $moves }.
    } { $advice }
openings-explained = Cada apertura se juega dos veces, una por bando.
openings-advised = Las aperturas justas lo igualan.
pairs-advised = En un duelo empezáis por turnos.
openings-offered = Si quien empieza tiene ventaja, las aperturas justas la compensan.
seeking-openings = Buscando aperturas justas: { $count } por ahora
no-openings-found = No se halló ninguna apertura justa: se empieza con el tablero vacío.
starts-when-ready = Esperando las aperturas…
options = Opciones
options-for-friends = Reloj, pistas, deshacer, cambio, ventaja
options-against-computer = Reloj, pistas, deshacer, cambio
no-hints = sin pistas
no-undo = sin deshacer
handicap-time = Tiempo para { $name }
handicap-hints = Pistas para { $name }
handicap-start = Ventaja para { $name }
handicap-explained = Para amigos desiguales: más tiempo, pistas o ventaja inicial para uno.
handicap-time-explained = { $name } empieza con { $more } en el reloj, y { $other } con { $less }.
handicap-hints-explained = Solo { $name } puede usar pistas, análisis y amenazas.
handicap-start-explained = Cada partida empieza en una posición favorable a { $name }.
person = Persona
computer = Ordenador
crosses = Cruces
rings = Aros
level = Nivel { $level }
level-with-name = Nivel { $level } · { $level ->
        [1] Novato
        [2] Fácil
        [3] Casual
        [4] Firme
        [5] Agudo
        [6] Fuerte
        [7] Experto
       *[8] Maestro
    }

## Settings

tab-play = Juego
tab-picture = Imagen
tab-sound = Sonido
tab-keys = Teclas
tab-pad = Mando
next-tab = Otra pestaña
setting-language = Idioma
system-language = El del sistema
setting-match_length = Duración
setting-allow_hints = Pistas y marcas
setting-allow_undo = Deshacer
setting-handicap = Ventaja
setting-show_analysis = Mostrar el análisis
setting-show_threats = Mostrar amenazas
setting-music_volume = Música
setting-who_starts = Quién empieza
setting-clock = Reloj
setting-swap_rule = Regla del cambio
setting-confirm_moves = Confirmar cada jugada
setting-auto_next_game = La siguiente empieza sola
setting-learn_designs = El ordenador aprende tus juegos
setting-theme = Tema
setting-high_contrast = Contraste alto
setting-text_size = Tamaño del texto
setting-full_screen = Pantalla completa
setting-animation_speed = Velocidad de animación
setting-reduced_motion = Menos movimiento
setting-volume = Efectos
setting-mute = Silencio
setting-online_name = Tu nombre
setting-server = Dirección o enlace
setting-online_game = Juego
setting-online_clock = Reloj
starter-alternate = Por turnos
starter-loser = Quien pierde
theme-dark = Oscuro
theme-light = Claro
time-control = { $minutes } min + { $seconds } s
sound-off = Sonido apagado
sound-on = Sonido encendido

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = línea { $line }: { $cause }. El archivo queda como está
file-newer = la versión { $version } necesita un inarow más nuevo. El archivo queda como está
file-bad-version = la versión debe ser { $version }. El archivo queda como está
file-unreadable = { $cause }. El archivo queda como está
more-unreadable = Otras partidas guardadas ilegibles: { $count }
games-not-saved = No se guardan partidas en { $folder }: { $cause }
progress-not-saved = El progreso no se está guardando. { $problem }
unsaved = Sin guardar. Reintentando
saved-now = Ya está todo guardado
unsaved-title = ¿Salir sin guardar?
unsaved-consequence = Parte de tu juego no se pudo guardar y se pierde si sales. Libera espacio en el disco y se guardará solo.
progress-recovered = El archivo del progreso estaba dañado o faltaba. Se ha restaurado desde su copia de seguridad.
progress-damaged = El archivo del progreso y su copia de seguridad estaban dañados. Se ha restaurado lo que se pudo leer. El archivo dañado se conserva como { $file }
progress-mended = { $file } estaba dañado en la línea { $line }, pero se ha podido leer.
not-a-setting = { $key } no es un ajuste
not-an-action = { $key } no es una acción
not-a-button = { $key }: `{ $value }` no es una tecla ni un botón
write-one-of = escribe uno de estos: { $choices }
write-number = escribe un entero de { $least } a { $most }
write-name = escribe de 1 a { $most } caracteres
write-clock = escribe off, o MINUTOS+SEGUNDOS, como 5+3
write-levels = escribe cada juego y su nivel, como pentago:5, connect-four:2
not-deleted = No se borró la partida: { $cause }
write-player = escribe human, o de level:1 a level:8
gpu-restarted = Se perdió el dispositivo gráfico e inarow se ha reiniciado. Tu partida está guardada.
gpu-lost = Se perdió el dispositivo gráfico. Tu partida está guardada.
gpu-missing = No hay tarjeta gráfica: las animaciones pueden ir lentas.

## The clipboard

copy-position = Copiar posición
copy-record = Copiar registro
copied-position = Posición copiada
copied-record = Registro copiado
copy-failed = No se copió nada: { $cause }
paste-a-record = Pegar un registro
paste-empty = No se pegó nada: el portapapeles no tiene texto
paste-too-large = No se pegó nada: el texto supera el límite de 1 MiB
paste-no-game = No se pegó nada: el texto no contiene ninguna partida
paste-no-record = No se pegó nada: no es un registro. Para pegar una posición, elige antes su juego
paste-unreadable = No se pegó nada: { $cause }

## Past games

tab-games = Juegos
tab-results = Resultados
no-saved-games = Aquí se guarda cada partida que juegas.
choose-a-game = Elige un juego
continue = Continuar
unfinished = Sin terminar
drawn = Tablas
won-by = Ganó { $winner }
won-with-help = Ganó { $winner }, con ayuda
lost-with-help = { $loser } perdió, con ayuda
drawn-with-help = Tablas, con ayuda
results-key = Victorias – tablas – derrotas contra el ordenador{ $helped ->
        [0] { "" }
       *[other] . Omitidas por ayuda: { $helped }
    }
no-results = Termina una partida contra un rival o el ordenador y verás aquí tus resultados.
no-such-games = No hay partidas de ese tipo.
filter = Ver: { $choice }
every-game = todos los juegos
every-kind = todos los tipos
kind-friend = Con un amigo
kind-computer = Ordenador
kind-match = Duelo
kind-career = Carrera
kind-online = En línea
kind-trial = Prueba
move-count = { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
delete = Borrar
delete-game-title = ¿Borrar esta partida?
delete-game-consequence = Su registro se pierde para siempre. Las medallas y la puntuación se conservan.
stand-in = El nivel 8 sustituye a { $program }

## Making a move

place = Colocar
quadrant = Cuadrante
turn = Girar
turn-a-quadrant = Gira un cuadrante
tile = Pieza
turn-a-tile = Gira una pieza del tablero
first-of-two = { $instruction } · 1 de 2
second-of-two = { $instruction } · 2 de 2
first-digit = Escribe la segunda cifra o confirma la columna { $column }
click-arrow-or-drag = Pulsa una flecha o arrastra
tap-arrow-or-drag = Toca una flecha o arrastra
confirm-move = Elígela otra vez para confirmar
shapes-to-make = Forma esto
shapes-to-avoid = Evita esto
either-shape-wins = Ambas formas ganan
any-shape-wins = Cualquiera gana
any-shape-loses = Cualquiera pierde
turn-of = Turno de { $name }
take-back = Retirar
swap-sides = Cambiar de bando
may-swap = O cambia de bando y quédate con esa jugada
has-swapped = { $name } cambió de bando
look-back = Repasar
look-forward = Avanzar
looking-back = Repasando
move-of = Tras la jugada { $number } de { $count }. No se deshace nada.
back-to-game = Volver a la partida
thinking = { $name } está pensando
undo = Deshacer
redo = Rehacer
undo-edit = Deshacer
redo-edit = Rehacer
wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
draws = { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }

## For a screen reader

spoken-column = columna { $column }, fila { $row }
spoken-cross = cruz
spoken-ring = aro
spoken-empty = vacía
spoken-neutral = piedra neutral
spoken-stone-at = { $stone } en { $place }
spoken-empty-board = El tablero está vacío.
spoken-quadrant-nw = cuadrante superior izquierdo
spoken-quadrant-ne = cuadrante superior derecho
spoken-quadrant-sw = cuadrante inferior izquierdo
spoken-quadrant-se = cuadrante inferior derecho
spoken-tile-nw = pieza superior izquierda
spoken-tile-n = pieza superior
spoken-tile-ne = pieza superior derecha
spoken-tile-w = pieza izquierda
spoken-tile-c = pieza central
spoken-tile-e = pieza derecha
spoken-tile-sw = pieza inferior izquierda
spoken-tile-s = pieza inferior
spoken-tile-se = pieza inferior derecha
spoken-move = { $side }: { $played }.
spoken-row = Fila { $row }: { $cells }.

## Results

result-win = Gana { $winner }
result-draw = Tablas
cause-shape = Completó { goal-shape }
cause-shape-by-turn = El giro completó { goal-shape }
cause-your-turn = Tu giro le dio { goal-shape } a { $winner }
cause-their-turn = El giro de { $loser } le dio { goal-shape } a { $winner }
cause-both-shapes = Ambos formaron { goal-shape } a la vez
cause-full-board = El tablero está lleno y nadie formó { goal-shape }
cause-made-shape = { $loser } formó { goal-shape }
cause-turned-into-shape = El giro de { $winner } le dio { goal-shape } a { $loser }
cause-resignation = { $loser } abandonó
cause-time = { $loser } agotó su tiempo
cause-time-no-win = A { $late } se le acabó el tiempo, pero { $other } ya no podía ganar
cause-forfeit = { $loser } perdió por incomparecencia o falta
cause-agreement = De mutuo acuerdo
program-failed = { $program } { $failure }
play-again = Otra vez
review = Revisar

## Matches

game-of = Partida { $number } de { $games }
tie-break-game = Desempate, partida { $number } de 2
tie-break-follows = Hay empate, así que decide un par más
points = { $points } { $half_points ->
        [1] punto
        [2] punto
       *[other] puntos
    }
all-time = Victorias en total: { $count }
match-won = { $winner } gana el duelo, { $most }–{ $least }
won-by-speed = Empate a puntos: deciden las victorias más rápidas
scorecard = El marcador
game-number = Partida { $number }
total = Total
match-shared = El duelo queda empatado
new-match = Nuevo duelo
who-resigns = ¿Quién abandona?
who-resigns-consequence = La partida termina y gana el otro jugador.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = Acordar tablas
agree-draw-title = ¿Acordar tablas?
both-agree = De acuerdo
undo-result-title = ¿Anular el resultado?
undo-result-consequence = La partida sigue desde antes del final, así que ambos deben estar de acuerdo.
trial-explained = Una prueba: esta partida no cuenta
play-both-sides = Jugar ambos lados
play-computer = Contra el ordenador

## Players

players = Jugadores
playing-as = Juegas como
players-explained = Cada jugador tiene sus carreras, puntuaciones y medallas.
new-player = Nuevo jugador
rename = Renombrar
name-taken = Ya hay un jugador llamado { $name }
who-is-this-title = ¿Otro jugador u otro nombre?
who-is-this-consequence = { $old } ya ha jugado. Cambia su nombre para conservar ese progreso como { $name }, o empieza de cero como jugador nuevo.
now-playing-as = Ahora juegas como { $name }
player-deleted = Se ha eliminado a { $name }
delete-player-title = ¿Borrar a { $name }?
delete-player-consequence = Se pierden para siempre sus carreras, puntuaciones, cara a cara y medallas ({ $medals }). Las partidas se conservan.
head-to-head = Cara a cara
tally-key = ganadas – tablas – perdidas
no-head-to-head = Juega con un amigo y aquí verás el marcador.

## The collection

collection = Colección
collection-explained = Los rivales dan lugares; las medallas, piezas. { $name }: { $count }.
tab-boards = Lugares
tab-pieces = Fichas
in-use = ✓ En uso
unlocked = Disponible
medals = { $count ->
        [one] { $count } medalla
       *[other] { $count } medallas
    }
medals-to-go = { $count ->
        [one] Te falta una medalla
       *[other] Te faltan { $count } medallas
    }
beat-rival = Vence a { $rival }
rival-unlocks = Supera a { $rival } en cualquier carrera para desbloquearlo
new-place = Un lugar nuevo
new-pieces = Piezas nuevas
in-your-collection = Elígelo en la Colección, para cualquier juego.
use-it-now = Usar ahora
your-medals = Medallas
medals-of = Medallas de { $name }: { $count }
so-many-of = { $done } de { $count }
nearest = Al alcance
next-rival-in = Vence a { $rival } en { $game }
next-rival-for = Vence a { $rival } en { $game } y gana: { $place }
feat-solved = Resueltos: { $count }
feat-streak = Mejor racha: { $count }
feat-rush = Mejor contrarreloj: { $count }
feat-days = Días seguidos: { $count }
feat-goal-solved = Resuelve { $count } a la primera y sin ayuda
feat-goal-streak = Resuelve { $count } en una racha
feat-goal-rush = Resuelve { $count } contra el reloj
feat-goal-days = Resuelve el del día { $count } días seguidos
board-own = El de cada juego
board-birch = Cabaña de abedul
board-terracotta = Patio de azulejos
board-moss = Jardín de musgo
board-driftwood = Playa al anochecer
board-lagoon = Laguna de coral
board-rosewood = Biblioteca
board-sapphire = Observatorio
board-ebony = Salón de ébano
pieces-classic = Clásicas
pieces-pebbles = Guijarros
pieces-swirls = Espirales
pieces-gems = Gemas
pieces-coins = Monedas

## The career

career = Carrera
career-caption = Sube una escalera de rivales
career-of = Carreras de { $name }
career-in = Carrera de { $game }
rivals = Rivales
rivals-passed = { $passed } de { $count } rivales
rated = Puntuación { $rating }
provisional = { $rating }?
your-rating = Tu puntuación
no-rating-yet = La gráfica empieza con tu primer resultado.
rating-change = Puntuación { $rating } ({ $change })
not-rated = Con ayuda: sin medalla ni puntuación
rival-locked = Supera al rival anterior para conocer a este.
adapts = Se adapta a ti
quoted = «{ $text }»
goal-beat = Dos partidas, una por bando. Suma 1½ puntos para avanzar.
goal-hold = Dos partidas, una por bando. Basta con resistir: suma { $half_points ->
        [1] medio punto
       *[2] un punto
    }.
goal-echo = Una partida puntuada tras otra, mientras quieras.
goal-missed = Esta vez el par se ha escapado
for-a-win = Bronce: gana una sin ayuda
for-the-pair = Plata: gana el par sin ayuda
for-both-wins = Oro: gana las dos sin ayuda
for-no-loss = Bronce: no pierdas una, sin ayuda
for-holding = Plata y oro: resiste sin ayuda
medal-won = { $medals ->
        [1] Bronce
        [2] Plata
       *[3] Oro
    }
rival-beaten = Has vencido a { $rival }
rival-held = Has resistido a { $rival }
next-rival = Siguiente rival
meet = Te presentamos a { $rival }
openings-begin = Ahora empezar importa, así que ambas partidas salen de la misma posición igualada. Juegas una con cada bando.
goal-met = Has superado a { $rival }
first-blood = Primera medalla contra { $rival }
ladder-finished = La cima de la escalera
another-ladder = Otra escalera
ladder-finished-explained = Has superado a todos los rivales de { $game }, con { $won } de sus { $count } medallas.
play-the-pair = Dos partidas
take-challenge = Desafío
challenge-of = El desafío de { $rival }
challenge-is = Juega otras dos partidas por una medalla mejor, o acepta el desafío. { $goal }
challenge-after-gold = Ya tienes el oro. Juega otras dos partidas o acepta el reto. { $goal }
challenge-medal = Medalla de desafío
challenge-met = Desafío superado
challenge-missed = Esta vez no. Los desafíos no puntúan.
for-the-challenge = Después: supera su desafío
challenge-twist = Gana con otras reglas: { $game }.
challenge-behind = Tu rival sale con ventaja. Gana de todos modos.
challenge-ahead = Sales con ventaja. Conviértela en victoria.
challenge-clock = Gana antes de que se acabe tu tiempo.
challenge-win = Esta posición está ganada para ti. Encuentra cómo.
challenge-hold = Un desliz pierde esta posición. Aguanta las tablas.
twist-corners = Esquinas
twist-last-three = Tres pierde
twist-four = Cuatro en línea
twist-boxes = Cajas
twist-slants = Diagonales
twist-small-turns = Giros pequeños
twist-turning-slants = Diagonales giratorias
twist-crosses = Cruces
twist-upright-ell = L recta
twist-slanted-ell = L inclinada
rules-of-twist-corners = Ganan tres en ángulo. Una línea, no.
rules-of-twist-last-three = Pierde quien haga tres en línea.
rules-of-twist-four = Tres no bastan. Hacen falta cuatro.
rules-of-twist-boxes = Gana un cuadrado de cuatro, recto o de punta. Una línea, no.
rules-of-twist-slants = Solo ganan cuatro en diagonal.
rules-of-twist-small-turns = Ganan cuatro en línea, en un tablero pequeño.
rules-of-twist-turning-slants = Bastan cuatro, pero solo en diagonal.
rules-of-twist-crosses = Ganan cinco en cruz o en aspa. Una línea, no.
rules-of-twist-upright-ell = Una L en diagonal no cuenta.
rules-of-twist-slanted-ell = Solo cuenta una L en diagonal.
rules-of-twist-four-9x6 = El tablero tiene nueve columnas.
rules-of-twist-heptagole = El tablero es mayor y la L lleva siete.
rules-of-twist-gomoku-exact = Ganan exactamente cinco. Seis no cuentan.
rules-of-twist-connect-six = El tablero es mayor, cada turno tiene dos piedras y hacen falta seis.
use-help = Usar ayuda
use-help-title = ¿Usar ayuda en esta partida?
use-help-consequence = Aún puedes superar a este rival, pero la partida no da medalla y solo puntúa si pierdes.
use-help-once-past = La partida no da medalla y solo puntúa si pierdes.
use-help-in-challenge = Esta vez el reto no dará medalla.
use-help-with-echo = Entonces solo puntúa si pierdes.
study-title = Esto todavía cuenta
study-spoils-career = { $name } aún no ha terminado esta partida de carrera. Estudiarla es ayuda: ya no dará medalla ni subirá la puntuación.
study-spoils-puzzle = { $name } aún no ha terminado este problema. Estudiarlo es ayuda: ya no dará medalla ni subirá la puntuación.
study-spoils-daily = { $name } aún no ha resuelto este problema del día. Una vez estudiado, solo contará como resuelto con ayuda.
game-waits-title = Hay una partida sin terminar
game-waits-consequence = Termina antes tu partida contra { $rival }, o abandónala, lo que cuenta como derrota.
went-on-elsewhere = Esta partida siguió en otra ventana y cuenta tal como se jugó allí
ended-elsewhere = Esta partida terminó en otra ventana, así que aquí es solo una prueba
no-longer-counts = Ese par de partidas terminó, así que esta sigue como prueba
echo-explained = Juega a tu nivel, y sube o baja contigo.
says-pip-greets = ¡Pío! ¿La pongo aquí? ¿O aquí?
says-pip-worried-1 = ¡Pío! ¡Cuántas seguidas!
says-pip-worried-2 = ¿Eso es lo malo?
says-pip-thwarted-1 = ¡Eh, que las estaba usando!
says-pip-thwarted-2 = ¡Mi dibujo bonito!
says-pip-gloats-1 = ¡He bloqueado! ¿Lo viste?
says-pip-gloats-2 = Uy. ¿Era tu sitio?
says-pip-won = ¿He ganado? ¡He ganado! ¿Con qué?
says-pip-lost = Uy, qué bonito. ¡Hazlo otra vez!
says-pip-drew = ¡Se acabaron los huecos!
says-pip-passed = ¡Nunca jugué con nadie mejor! Ni con nadie más.
says-bramble-greets = Construye lo que quieras. Estaré en medio.
says-bramble-worried-1 = Hay un hueco en mi seto.
says-bramble-worried-2 = Creo que me haré una bola.
says-bramble-thwarted-1 = Estorbar es cosa mía.
says-bramble-thwarted-2 = No toques mi jardín.
says-bramble-gloats-1 = Por aquí no.
says-bramble-gloats-2 = Pincha, ¿verdad?
says-bramble-won = Te has metido de lleno en las púas.
says-bramble-lost = Bah. No puedo tapar dos a la vez.
says-bramble-drew = Nadie llegó a nada. Qué gusto.
says-bramble-passed = Pasa, anda. Cuidado con el seto.
says-rusty-greets = Sígueme si puedes. Yo no espero.
says-rusty-worried-1 = ¿Quién persigue a quién?
says-rusty-worried-2 = Oigo sabuesos.
says-rusty-thwarted-1 = Espera. Esa no.
says-rusty-thwarted-2 = ¡Esa era mi cena!
says-rusty-gloats-1 = A un zorro no se le escapa nadie.
says-rusty-gloats-2 = Lo olí a una legua.
says-rusty-won = ¡Qué lentitud! Siempre un paso por detrás.
says-rusty-lost = De tanto perseguirte…
says-rusty-drew = Tanto correr, y sin cena.
says-rusty-passed = ¡Más zorro que yo! No se lo digas a nadie.
says-scuttle-greets = ¿Líneas rectas? Nunca anduve por una.
says-scuttle-worried-1 = ¡Qué recto! Qué descaro.
says-scuttle-worried-2 = Sube la marea.
says-scuttle-thwarted-1 = Pisaste mi castillo de arena.
says-scuttle-thwarted-2 = ¡Cuidado con las pinzas!
says-scuttle-gloats-1 = ¡Zas!
says-scuttle-gloats-2 = De lado se llega antes.
says-scuttle-won = Tenías que mirar de lado.
says-scuttle-lost = ¡Pinzado en mi propio juego!
says-scuttle-drew = Bajó la marea para los dos.
says-scuttle-passed = Adelante. Estaré bajo esta roca.
says-whirl-greets = Ocho brazos, y cada uno con un plan.
says-whirl-worried-1 = Necesito un noveno brazo.
says-whirl-worried-2 = ¿Dónde dejé la tinta?
says-whirl-thwarted-1 = Quedan siete planes.
says-whirl-thwarted-2 = Ahora me mareo.
says-whirl-gloats-1 = Tenía un brazo libre.
says-whirl-gloats-2 = Escurridizo, ¿no?
says-whirl-won = Vueltas y vueltas, y ahí estaba.
says-whirl-lost = Me he hecho un nudo.
says-whirl-drew = Menudo enredo hemos armado.
says-whirl-passed = Aplaudiría, pero me lleva un rato.
says-hoot-greets = Sin prisa. Tengo toda la noche.
says-hoot-worried-1 = Mm. Ya estoy bien despierto.
says-hoot-worried-2 = Eso no venía en mis libros.
says-hoot-thwarted-1 = Me has erizado una pluma.
says-hoot-thwarted-2 = Tomo nota.
says-hoot-gloats-1 = Veo bien a oscuras.
says-hoot-gloats-2 = Capítulo uno, creo.
says-hoot-won = Solo esperaba un desliz.
says-hoot-lost = Bien visto. Habré parpadeado.
says-hoot-drew = Un resultado sabio.
says-hoot-passed = No tengo más que enseñarte.
says-cog-greets = Rival detectado. Contando tus opciones.
says-cog-worried-1 = Aviso: sube la temperatura.
says-cog-worried-2 = Amenaza hallada. Ventilando.
says-cog-thwarted-1 = Plan borrado. Recontando.
says-cog-thwarted-2 = Objeto extraño en el engranaje.
says-cog-gloats-1 = Solicitud denegada.
says-cog-gloats-2 = Tiempo empleado: cero.
says-cog-won = Resultado según lo calculado.
says-cog-lost = Inesperado. Reviso mis engranajes.
says-cog-drew = Diferencia entre nosotros: cero.
says-cog-passed = Tu ficha pasa de «fácil» a «difícil».
says-oracle-greets = Ya he visto cómo acaba. ¿Y tú?
says-oracle-worried-1 = Las estrellas se agitan.
says-oracle-worried-2 = Así llegamos a esta página.
says-oracle-thwarted-1 = Un futuro menos.
says-oracle-thwarted-2 = Has mirado. Pocos lo hacen.
says-oracle-gloats-1 = Estaba escrito.
says-oracle-gloats-2 = Esa puerta siempre estuvo cerrada.
says-oracle-won = Se decidió antes de lo que crees.
says-oracle-lost = Así que tú también lo has visto.
says-oracle-drew = Ninguno erró. Eso es raro.
says-oracle-passed = No hay nadie por encima de mí. Ahora hay alguien a mi lado.
rival-echo = Echo
says-echo-greets = Juegues como juegues, yo igual.
says-echo-worried-1 = Ojalá se me hubiera ocurrido.
says-echo-worried-2 = Oh. Oh. Oh.
says-echo-thwarted-1 = Yo habría hecho lo mismo.
says-echo-thwarted-2 = Me conoces demasiado.
says-echo-gloats-1 = Lo aprendí de ti.
says-echo-gloats-2 = Pensamos igual.
says-echo-won = Eras tú, en un día algo mejor.
says-echo-lost = Estás mejorando. Pues yo también.
says-echo-drew = Como mirarse en un espejo.

## The pause menu

pause = Pausa
paused = En pausa
resume = Reanudar
restart = Reiniciar
game-over = Fin de la partida
back-to-board = Volver al tablero
next-game = Siguiente partida
main-menu = Menú principal
show-analysis = Mostrar análisis
hide-analysis = Ocultar análisis
show-threats = Mostrar amenazas
hide-threats = Ocultar amenazas
pad-unplugged = Se desconectó un mando
pad-unplugged-advice = Pulsa { $button } en cualquier mando para seguir por { $name }.
take-this-side = Tomar este bando
play-without-pad = Seguir sin mando

## Hints and overlays

hint = Pista
more-help = Más ayuda
hint-searching = Buscando la mejor jugada
hint-quadrant = La canica va en este cuadrante
hint-tile = La canica va en esta pieza
hint-columns = Es una de estas tres columnas
hint-row = Mira esta fila
hint-cell = La canica va aquí. ¿Y qué giro?
try-marked-move = Prueba la jugada marcada en verde
analysis-legend = ▲3 gana en tres, ▼3 pierde en tres, ■ empata, y un número solo es una estimación.
two-move-analysis-legend = ▲3 gana en tres turnos, ▼3 pierde en tres, ■ empata, y un número solo es una estimación.
threats-legend = Una casilla con ! ganaría para ese bando.
two-move-threats-legend = Ese bando ganaría en un turno con las casillas marcadas con !
turning-threats-legend = Un ! gana por sí solo, y una casilla con letra gana con el giro de esa letra.
both-legends = ▲ gana, ▼ pierde y ■ empata. Una marca con ficha ganaría para ese bando.
losing-cells-legend = Una casilla con ! perdería para ese bando.
both-losing-legends = ▲ gana, ▼ pierde y ■ empata. Una marca con ficha perdería para ese bando.

## Reviews

review-judging = Evaluando jugadas: { $judged } de { $count }
move-number = Jugada { $number }
verdict-pending = Aún sin veredicto
show-why = Por qué
stop = Parar
step-back = Atrás
practice-explained = Práctica: esta partida no cuenta.
edit-board = Editar
next-tool = Útil
other-side = Bando
set-up-placing = Elige una casilla para poner una ficha, y de nuevo para quitarla.
set-up-erasing = Elige una ficha para quitarla.
set-up-turning = Elige una pieza para girarla a la derecha.
set-up-ready = La posición está lista.
set-up-irregular = Jugando por turnos nunca se llega a estas fichas con este bando, pero puedes estudiarla.
set-up-floating = Una ficha de la columna { $column } no tiene nada debajo.
set-up-full = El tablero está lleno: nadie puede jugar.
set-up-over = La partida ya terminó: la acaban las fichas marcadas.
set-up-both-won = Ambos bandos tienen una figura completa, y la partida acaba con la primera.
set-up-counts = Con dos fichas por turno nunca se llega a estas cantidades.
set-up-wrong-side = Estas cantidades solo permiten: { $due }.
discard-set-up-title = ¿Descartar esta posición?
discard-set-up-consequence = Lo que has montado no se guarda.
accuracy = Precisión
review-deepening = Analizando las jugadas más a fondo
decided-by = La jugada decisiva
found-by = Bien visto, { $name }
hard-move-found = Una jugada difícil, bien vista
off-the-game = Esta jugada no se hizo en la partida.
key-moves = Jugada clave
seconds = { $seconds } s
took-time = Tardó { $time }
study = Estudio
study-caption = Monta una posición y explórala
study-of = Estudio: { $game }
studies = Estudios
new-study = Nuevo estudio
no-studies = Un estudio se guarda aquí desde su primer cambio.
delete-study-title = ¿Borrar este estudio?
delete-study-consequence = Sus jugadas y notas se pierden para siempre.
delete-moves-title = ¿Borrar desde aquí?
delete-moves-consequence = Desde { $first }: { $moves }, con sus notas. Se puede deshacer hasta cerrar el estudio.
keep-text-title = ¿Guardar lo escrito?
keep-text-consequence = Tus cambios aún no están guardados.
keep-text = Guardar
discard-text = Descartar
study-advice = Juega por ambos bandos. Cada jugada nueva es una variante.
study-unchanged = No se cambió nada: { $cause }
turn-of-crosses = Juegan cruces
turn-of-rings = Juegan aros
turn-of-black = Juegan negras
turn-of-white = Juegan blancas
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = Negras
stones-white = Blancas
tab-summary = Resumen
tab-moves = Jugadas
to-start = Al principio
to-end = Al final
best-lines = Mejores líneas
lines-searching = buscando
lines-proved = demostrado
show = Mostrar
hide = Ocultar
show-lines = Mostrar las líneas
hide-lines = Ocultar las líneas
play-move = Jugar
note = Nota
mark = Marcar
mark-cells = Marcar casillas
marking-explained = Elige de nuevo una casilla para otro color, o ninguno.
move-sign = Signo: { $sign }
promote = Promover
fold = Plegar
unfold = Desplegar
delete-from-here = Borrar desde aquí
review-main-line = Revisar la línea principal
save-record = Guardar como archivo
save-gif = Guardar como GIF
saved-as = Guardado como { $path }
not-exported = No se pudo guardar: { $cause }
play-on = Jugar
play-as-crosses = Con las cruces
play-as-rings = Con los aros
play-as-black = Con negras
play-as-white = Con blancas
back-to-study = Volver al estudio

## Lessons and puzzles

lessons = Lecciones { $done }/{ $count }
lessons-of-game = Lecciones de { $game }
tab-rules = Las reglas
tab-strategy = Estrategia
lesson-progress = Lección { $number } de { $count }
lesson-complete = Lecciones completadas
show-answer = Ver la solución
lesson-right-so-far = Vas bien. Ahora remata.
well-done = Muy bien
wrong-move = Esto es lo que falla
try-again = Reintentar
meet-a-rival = Conocer a un rival
on-to-strategy = A la estrategia
puzzles = Problemas
puzzles-of-game = Problemas de { $game }
puzzle-number = Problema { $number }
daily-puzzle = Problema de hoy
daily-waiting = { $days ->
        [0] Te espera el problema de hoy
       *[other] Resuelve el de hoy: llevas { $days } días
    }
daily-solved = { $days ->
        [one] ✓ El de hoy, resuelto
       *[other] ✓ { $days } días seguidos
    }
calendar = Calendario
weekday = { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } { $year }
calendar-key = ★ resuelto en su día, ✓ más tarde o con ayuda, • ese día resolviste el de otro juego
earlier-month = Mes anterior
later-month = Mes siguiente
copy-result = Copiar resultado
copied-result = Resultado copiado, listo para compartir
solved-first-try = Resuelto a la primera
days-running = { $days } días seguidos
daily-run = Días seguidos: { $days }
new-best = Nuevo récord
puzzle-rating = Tu puntuación
rated-puzzles = Problemas puntuados
rated-explained = Elegidos para tu nivel
streak = Racha
streak-explained = Más difícil hasta el primer fallo
streak-over = Se acabó la racha
streak-so-far = Llevas { $count }
rush = Contrarreloj
rush-explained = Tres minutos. Fallar cuesta 10 s
time-is-up = Se acabó el tiempo
run-score = Resueltos: { $count }
best = Récord: { $score }
your-mistakes = Tus errores
mistakes-explained = Tus errores de prueba corta
from-your-game = De una de tus partidas
due = Hoy: { $count }
no-mistakes-due = Hoy no toca ninguno. Llegan de partidas contra el ordenador o revisiones, si el desenlace está a pocas jugadas.
no-more-puzzles = Has hecho todos los problemas de ese tipo.
your-misses = Tus fallos
so-many-of-misses = { $number } de { $count }
retry-misses = Reintentar ({ $count })
no-more-misses = Ese era el último fallo
puzzle-waited = Dejaste este problema sin responder, así que va primero
themes = Temas
themes-explained = Mira qué fallas y practícalo
themes-advice = Lo que más fallas va primero. Elige un tema para practicarlo.
not-tried = Sin intentar
missed-of = Fallados { $missed } de { $tried }
all-puzzles = Todos los problemas
all-explained = Explóralos por dificultad
puzzle-theme-fork = Doble amenaza
puzzle-theme-stacked = Amenazas apiladas
puzzle-theme-chain = Serie de amenazas
puzzle-theme-quiet-move = Jugada tranquila
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-diagonal = { $shape ->
        [ell] L diagonal
       *[line] Diagonal
    }
puzzle-theme-winning-turn = Ganar con un giro
puzzle-theme-losing-turn = Evitar un giro fatal
puzzle-ideas = { $count ->
        [0] Bien visto.
       *[other] Sus ideas: { $ideas }
    }
puzzle-theme-defence = Defensa
puzzle-theme-block-and-win = Bloquear y ganar
puzzle-theme-four-three = Cuatro-tres
puzzle-theme-double-three = Doble tres
puzzle-theme-double-four = Doble cuatro
grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
grade-expert = Experto
win-in = Gana en { $moves }
solved = Resuelto
solved-with-help = Resuelto con ayuda
find-defence = Halla la defensa
puzzle-right-so-far = { $moves ->
        [one] Vas bien. Queda { $moves } jugada.
       *[other] Vas bien. Quedan { $moves } jugadas.
    }
you-play-crosses = Llevas las cruces.
you-play-rings = Llevas los aros.
you-play-black = Llevas las negras.
you-play-white = Llevas las blancas.
about-a-win = { $side } Se defenderán lo mejor posible.
about-a-defence = { $side } Una mala jugada pierde en { $moves } o menos.
next-puzzle = Otro problema

## The Workshop

workshop = Taller
workshop-caption = Inventa un juego y mira si es justo
workshop-advice = Parte de cualquier juego o pega el código de un amigo.
open-in-workshop = Abrir en el Taller
paste-a-code = Pegar un código
paste-design-elsewhere = Son las reglas de un juego. Pégalas en la pantalla de inicio o en el Taller
my-game = Mi { $game }
tab-variations = Variantes
tab-yours = Tuyos
no-designs = Aquí aparecen los juegos que guardas en el Taller.
tab-shapes = Figuras
tab-board = Tablero
tab-neutral = Neutras
tab-share = Compartir
tiles = Piezas
moves-per-turn = Jugadas por turno
part-of-board = Casillas
exact-length = Longitud exacta
longer-counts = Más larga vale
only-lines-exact = Solo una línea recta y continua puede tener longitud exacta
drawing = Dibujo
shape-of = Figura { $number } de { $count }
shape-number = Figura { $number }
grid-cell = Fila { $row }, columna { $column }: { $stones ->
        [0] vacía
       *[other] una ficha
    }
most-stones = Una figura tiene como mucho { $most } fichas
diagonal-counts = ✓ Y en diagonal
upright-only = Solo derecha
clear = Vaciar
add-shape = Añadir figura
remove-shape = Quitar figura
a-move = Jugada
mechanic-place = Colocar libremente
mechanic-drop = Soltar en columna
mechanic-turn = Colocar y girar
board-size = Tamaño
by = { $columns } × { $rows }
columns = Columnas
rows = Filas
a-shape = Formar una figura
shape-wins = Gana
shape-loses = Pierde
position-of = { $count ->
        [0] Ninguna posición vale
       *[other] Posición { $number } de { $count }
    }
previous-position = Posición anterior
next-position = Posición siguiente
look = Aspecto
play-it = Jugarlo
keep = Guardar en el menú
kept = ✓ En el menú
design-kept = Ya está en Jugar, en la pestaña Tuyos
learning-design = El ordenador está aprendiendo este juego: { $percent } %
design-learnt = El nivel 8 y las pistas han aprendido { $game }
design-not-learnt = El ordenador no pudo guardar lo aprendido: { $cause }
design-not-kept = No se guardó el juego: { $cause }
too-many-designs-kept = Solo se listan { $most } de tus juegos
no-room-for-design = No se guardó el juego: el menú admite { $most } juegos propios. Borra uno antes
replace = Sustituir
replace-design-title = ¿Sustituir tu juego?
replace-design-consequence = Ya guardaste un juego con este nombre y sus reglas se perderán. Para conservar ambos, ponle otro nombre.
delete-design-title = ¿Borrar este juego?
delete-design-consequence = Sale del menú y se borra su archivo. Sus partidas se conservan.
leave-draft-title = ¿Salir del Taller?
leave-draft-consequence = Tus cambios no se guardan.
copy-code = Copiar el código
copy-rules = Copiar el texto
copy-path = Copiar la ruta
copied-code = Copiado. Tu amigo lo pega en su Taller
copied-rules = Texto del archivo de reglas copiado
copied-path = Ruta del archivo copiada
keep-for-a-file = Guárdalo en el menú y será también un archivo que puedes enviar.
file-is-at = Su archivo es { $path }
design-no-name = El juego necesita un nombre.
design-stones = La figura { $number } necesita de 2 a 8 fichas.
design-fits-nowhere = La figura { $number } no cabe en este tablero.
design-exact-not-line = La figura { $number } tiene longitud exacta, así que debe ser una línea recta y continua.
design-all-neutral = Las piedras neutrales no dejan ninguna casilla libre.
with-other-rules = Otras reglas: { $name }
design-damaged-code = Ese código está incompleto o mal escrito.
design-refused = Esas reglas no se pueden usar: { $cause }
assessing = Probándolo…
still-assessing = Sigo buscando…
judged-forced-win = { $side ->
        [o] El segundo gana { in-moves }
       *[x] Quien empieza gana { in-moves }
    }
judged-forced-draw = Tablas con el mejor juego
judged-copying = { $side ->
        [o] El segundo jugador no pierde si copia cada jugada
       *[x] Quien empieza no pierde si copia cada jugada
    }
judged-following-up = { $side ->
        [o] El segundo jugador no pierde si juega encima de cada ficha
       *[x] Quien empieza no pierde si juega encima de cada ficha
    }
judged-differs = Novatos: { $beginners }. Expertos: { $experts }
balance-even = igualado
balance-favours = { $side ->
        [o] { $percent } % para el segundo
       *[x] { $percent } % para quien empieza
    }
balance-drawn = { $percent } % de tablas
judged-nearly-always-drawn = Casi siempre tablas
judged-often-drawn = A menudo tablas
judged-favours = { $side ->
        [o] Favorece al segundo
       *[x] Favorece a quien empieza
    }
judged-lucky = Justo, pero la destreza pesa poco
judged-fair = Justo, y premia la destreza
judged-unclear = Aún no está claro
proved = Probado por el solucionador.
proved-by-pairing = Cada jugada tiene una respuesta que la anula.
make-it-fairer = Equilibrarlo
fairer-trying = Probando pequeños cambios…
fairer-choose = Elige un cambio para aplicarlo.
fairer-now = Ahora: { $verdict }
fairer-best = el más justo
fairer-no-better = no parece más justo
fairer-changed = Cambiado: { $change }
change-neutral = Una piedra neutral en { $cell }
change-moves = { $moves ->
        [1] Una jugada por turno
       *[other] Dos jugadas por turno
    }
change-size = Un tablero de { $columns } × { $rows }
swap-rule-on = Tus partidas usan ahora la regla de intercambio.
no-win-within = { $moves ->
        [0] Sin resolver.
       *[other] Nadie puede forzar ganar en { $moves }.
    }
starter-scores = El primero suma
drawn-games = Tablas
stronger-scores = El mejor suma
share-with-range = { $value }% ({ $low }–{ $high })
game-length = { $moves } ±{ $error } jugadas, en { $games } partidas
example-upright = Derecha
design-tagline-make = Forma { goal-shape }, en { $columns } × { $rows }
design-tagline-avoid = Evita { goal-shape }, en { $columns } × { $rows }
design-rule-make = Gana quien forme { goal-shape }, como en la imagen.
design-rule-avoid = Pierde quien forme { goal-shape }, como en la imagen.
design-two-moves = dos jugadas por turno
design-exact = longitud exacta
design-rule-nine-tiles = Coloca una canica en un hueco libre. Luego gira una de las nueve piezas un cuarto de vuelta, en cualquier sentido.
design-rule-two-moves = Quien empieza hace una jugada. Después, cada cual hace dos seguidas.
design-rule-exact = La línea debe medir justo eso: una más larga no cuenta.
design-rule-longer = Una línea más larga también cuenta.
line-too-long = Esa línea es demasiado larga: solo cuentan { $length } justas.
design-rule-any-tiles = Pon una ficha en un sitio libre. Luego gira una de las piezas un cuarto de vuelta, en cualquier sentido.
design-rule-full-board = Un tablero lleno sin figura son tablas.
design-rule-some-exact = Una línea más larga no cuenta como: { $shapes }.
design-rule-neutral = Una piedra gris no es de ningún bando ni forma parte de ninguna figura.
example-too-long = Demasiado larga
design-rule-where = Vale en cualquier sitio, girada o reflejada{ $slant ->
        [all] , y en diagonal.
        [some] . Algunas valen también en diagonal.
       *[none] , pero no en diagonal.
    }
design-rule-turn-make = Colocar tu figura gana al instante. Un giro que solo forma la del rival pierde.
design-rule-turn-avoid = Colocar tu figura pierde al instante. Un giro que solo forma la del rival gana.
design-rule-draw = Un tablero lleno sin figura, o una figura para ambos a la vez, son tablas.

## Going online

online = En línea
online-caption = Amigos lejanos y torneos
play-online = Jugar en línea
host = Crear una partida
host-explained = Juega con un amigo de tu red. Sus ordenadores podrán conectarse mientras tanto.
host-failed = No se puede crear la partida: { $cause }
host-unavailable = Esta versión no tiene servidor: puede unirse a partidas, pero no crearlas.
join = Unirse
join-explained = Escribe la dirección de un amigo u organizador, o pega tu enlace personal.
hosts = En esta red:
no-hosts = Buscando anfitriones en esta red…
name-blank = El nombre no puede estar vacío.
link-malformed = Escribe la dirección del servidor, como http://192.168.1.20:{ $port }
link-scheme = La dirección debe empezar por http:// o https://
link-of-organiser = Es el enlace del organizador: ábrelo en un navegador y no se lo des a nadie.

## The lobby

lobby = Sala
connecting = Conectando
trying-to-connect = Intentando conectar
hosting-advice = Tu amigo elige En línea y tu nombre, o escribe esta dirección
signed-in = Eres { $name } en { $address }
tab-watch = Mirar
tab-competition = Torneo
name-of-program = { $name } (programa)
with-swap = cambio
rules = Reglas
no-swap-after-opening = sin cambio tras apertura
with-opening = apertura justa
you-offer = Ofreces
tab-my-games = Mis partidas
no-online-games = Aquí aparecen las partidas que terminas en este servidor.
past-result = { $result ->
        [won] Ganaste a { $name }
        [lost] Perdiste con { $name }
        [drawn] Tablas con { $name }
       *[none] Sin resultado con { $name }
    }
block = Bloquear
unblock = Desbloquear
block-title = ¿Bloquear a { $name }?
block-consequence = Ya no podrá retarte ni emparejarse contigo. Puedes deshacerlo en la sala.
qr-code = Código QR
scan-to-join = Escanéalo para jugar en un navegador
accept-challenge = Jugar con { $name }: { $rules }
decline = Rechazar
challenge = Retar
challenged = Retado. Esperando…
playing = Jugando
nobody-here = Aún no hay nadie más.
no-live-games = No se juega ninguna partida.
quick-match = Partida rápida
quick-match-waiting = Esperando rival. Elige otra vez para parar
get-game-code = Obtener un código
your-game-code = Tu código: { $code }
enter-code = Escribir un código
code-title = Código de partida o torneo
disconnect = Desconectar
disconnect-title = ¿Desconectar?
disconnect-consequence = Tu torneo sigue. Puedes perder una partida que empiece en tu ausencia.
stop-hosting = Cerrar la sala
stop-hosting-title = ¿Cerrar la sala?
stop-hosting-consequence = Todos se desconectan y sus partidas terminan.
round-of = Ronda { $round } de { $rounds }
announcement = El organizador: { $text }
read-announcement = Leer el aviso
withdraw = Retirarse
withdraw-title = ¿Retirarse?
withdraw-consequence = Dejas el torneo y pierdes el emparejamiento en curso.

## An online game

try-the-board = Prueba el tablero: mueves por ambos
clock-waits = El reloj espera a que estés a punto.
clock-waits-for = El reloj espera a que estés a punto, o { $time }.
ready = Estoy a punto
called-off = Anulada
waiting-to-start = Esperando para empezar
to-move = Juega { $name }
cause-and-standing = { $cause }. { $standing }
connection-lost = Se perdió la conexión. Reconectando…
you = Tú
program = Programa
away = Ausente
you-offer-rematch = Has ofrecido la revancha
offers-rematch = { $name } ofrece la revancha
you-offer-draw = Has ofrecido tablas
offers-draw = { $name } ofrece tablas
rematch = Revancha
no-rematch = Sin revancha
game-goes-on = La partida sigue
no-connection = Sin conexión
offer-draw = Ofrecer tablas
withdraw-offer = Retirar la oferta
accept-draw = Aceptar tablas
accept-draw-title = ¿Aceptar tablas?
accept-draw-consequence = La partida termina sin ganador.
ask-takeback = Pedir deshacer
withdraw-takeback = Mantener mi jugada
you-ask-takeback = Has pedido deshacer una jugada
asks-takeback = { $name } pide deshacer una jugada
allow-takeback = Permitirlo
allow-takeback-title = ¿Permitir deshacer?
allow-takeback-consequence = La partida vuelve a antes de su última jugada.
call-off = Anular
call-off-title = ¿Anular la partida?
call-off-consequence = Termina sin resultado. Puedes hacerlo hasta que ambos hayan jugado, o si una partida sin reloj se estanca.
resign = Abandonar
resign-title = ¿Abandonar?
resign-consequence = La partida termina y la pierdes.
abandon-title = ¿Salir de esta partida?
abandon-consequence = El servidor no responde. Si vuelve en tu ausencia, puedes perder por tiempo.

## Tic-tac-toe

tic-tac-toe-tagline = Tres en línea, en nueve casillas
choose-a-square = Elige una casilla
tic-tac-toe-rule-1 = Marcad por turnos una casilla vacía.
tic-tac-toe-rule-2 = Tres marcas tuyas en línea ganan: en horizontal, vertical o diagonal.
tic-tac-toe-rule-3 = Un tablero lleno sin línea son tablas.
example-across = Horizontal
example-down = Vertical
example-across-or-down = Horizontal o vertical
example-diagonally = En diagonal
lesson-tic-tac-toe-1-title = Tres en línea
lesson-tic-tac-toe-1-task = Llevas las cruces. Marca la casilla que te da tres en línea.
lesson-tic-tac-toe-1-praise = Has ganado. También valen columnas y diagonales.
lesson-tic-tac-toe-2-title = Bloquea
lesson-tic-tac-toe-2-task = Los aros tienen dos en línea. Ocupa la casilla que necesitan.
lesson-tic-tac-toe-2-praise = Bloqueado. Fíjate en esto antes de cada jugada.
lesson-tic-tac-toe-3-title = Dos amenazas a la vez
lesson-tic-tac-toe-3-task = Busca una casilla que te dé dos maneras de completar una línea.
lesson-tic-tac-toe-3-praise = Solo pueden tapar una, así que ganarás.

## Three in a Row

three-in-a-row-tagline = Tres en línea, en un tablero grande
gomoku-tagline = Cinco en línea, en 15 × 15
place-a-stone = Coloca una piedra
gomoku-rule-1 = Por turnos, poned una piedra en cualquier cruce libre, también en el borde.
gomoku-rule-2 = Cinco o más en línea ganan: en horizontal, vertical o diagonal.
lesson-gomoku-1-title = Cinco en línea
lesson-gomoku-1-task = Las piedras van en los cruces. Tienes cuatro en línea: añade la quinta.
lesson-gomoku-1-praise = Cinco ganan: en horizontal, vertical o diagonal.
lesson-gomoku-2-title = Bloquea un cuatro
lesson-gomoku-2-task = Tu rival tiene cuatro en diagonal. Ocupa el punto que le falta.
lesson-gomoku-2-praise = A un cuatro hay que responder enseguida.
lesson-gomoku-3-title = Seis también ganan
lesson-gomoku-3-task = Cierra el hueco de tu línea.
lesson-gomoku-3-praise = Una línea más larga también gana. En el Gomoku exacto, no.
lesson-gomoku-4-title = El cuatro abierto
lesson-gomoku-4-task = Haz cuatro en línea con sitio en ambos extremos.
lesson-gomoku-4-praise = Solo pueden tapar un extremo. Por eso, bloquea un tres abierto antes de que crezca.
lesson-gomoku-open-three-title = El tres abierto
lesson-gomoku-open-three-task = El tres marcado tiene sitio en ambos extremos. Una piedra más lo hace un cuatro abierto. Detenlo ya.
lesson-gomoku-open-three-praise = Solo un cuatro propio permite aplazar ese bloqueo.
lesson-gomoku-double-four-title = Doble cuatro
lesson-gomoku-double-four-task = Cada tres marcado está tapado en un extremo. Busca el cruce de sus líneas y gana en dos.
lesson-gomoku-double-four-praise = Los treses tapados aún cuentan donde se cruzan.
lesson-gomoku-four-three-title = Cuatro-tres
lesson-gomoku-four-three-task = Haz un cuatro y un tres abierto con una piedra. Deben tapar el cuatro. Gana en tres.
lesson-gomoku-four-three-praise = El cuatro no les dejó tiempo para el tres.
lesson-gomoku-double-three-title = Doble tres
lesson-gomoku-double-three-task = Tienes dos doses abiertos. Conviértelos en treses abiertos con una piedra y gana en tres.
lesson-gomoku-double-three-praise = Es más lento que un cuatro-tres: mira antes si ellos pueden hacer cuatros.
lesson-gomoku-fours-title = Una serie de cuatros
lesson-gomoku-fours-task = Tienen un tres abierto, así que solo los cuatros llegan a tiempo. Empieza por la fila marcada y gana en cuatro.
lesson-gomoku-fours-praise = Busca una serie de cuatros antes de defender.
lesson-gomoku-crossing-title = Vigila el cruce
lesson-gomoku-crossing-task = No tienen un tres abierto, pero sus líneas marcadas se cruzan en un punto libre. Impide el cuatro-tres.
lesson-gomoku-crossing-praise = Vigila los puntos donde se cruzan dos de sus líneas.
place-a-counter = Coloca una ficha
three-in-a-row-rule-1 = Poned por turnos una ficha en cualquier casilla vacía. Nada cae.
three-in-a-row-rule-2 = Tres fichas tuyas en línea ganan: en horizontal, vertical o diagonal.
lesson-three-in-a-row-1-title = Tres en línea
lesson-three-in-a-row-1-task = Llevas las cruces. Pon una ficha donde haga tres en línea.
lesson-three-in-a-row-1-praise = Has ganado. Vale cualquier dirección.
lesson-three-in-a-row-2-title = Bloquea
lesson-three-in-a-row-2-task = Los aros tienen dos en el borde superior. Ocupa la casilla que necesitan.
lesson-three-in-a-row-2-praise = Bloqueado. Las líneas del borde también valen.
lesson-three-in-a-row-3-title = Abierta por ambos lados
lesson-three-in-a-row-3-task = Haz dos en línea con sitio en ambos extremos.
lesson-three-in-a-row-3-praise = Solo pueden tapar una, así que ganarás.

## Connect Four

connect-four-tagline = Suelta fichas y alinea cuatro
drop-a-disc = Suelta una ficha
connect-four-rule-1 = Soltad por turnos una ficha en una columna. Cae al hueco libre más bajo.
connect-four-rule-2 = Cuatro fichas tuyas en línea ganan: en horizontal, vertical o diagonal.
connect-four-rule-3 = Un tablero lleno sin línea son tablas.
lesson-connect-four-1-title = Suelta una ficha
lesson-connect-four-1-task = Llevas las cruces. Suelta una ficha en cualquier columna.
lesson-connect-four-1-praise = Cae al hueco libre más bajo.
lesson-connect-four-2-title = Cuatro en línea
lesson-connect-four-2-task = Suelta la ficha que hace cuatro en línea.
lesson-connect-four-2-praise = Has ganado.
lesson-connect-four-3-title = Bloquea
lesson-connect-four-3-task = Los aros tienen tres en línea. Detenlos.
lesson-connect-four-3-praise = Bloqueado. Fíjate en esto antes de cada jugada.
lesson-connect-four-4-title = Diagonales
lesson-connect-four-4-task = Las diagonales pasan inadvertidas. Busca la que gana.
lesson-connect-four-4-praise = Bien visto.
lesson-connect-four-5-title = Dos amenazas a la vez
lesson-connect-four-5-task = Haz tres en línea con sitio en ambos extremos.
lesson-connect-four-5-praise = Solo pueden tapar una, así que ganarás.

## Pentago

pentago-tagline = Cinco en línea, en un tablero que gira
place-a-marble = Coloca una canica
pentago-rule-1 = Coloca una canica en un hueco libre. Luego gira un cuadrante un cuarto de vuelta, en cualquier sentido.
pentago-rule-2 = Cinco canicas tuyas en línea ganan: en horizontal, vertical o diagonal.
pentago-rule-3 = La canica que completa tu línea gana al instante, sin giro.
pentago-rule-4 = Un giro que solo forma la línea del rival pierde. Si la forma para ambos, o el tablero se llena sin ninguna, son tablas.
lesson-pentago-1-title = Coloca y gira
lesson-pentago-1-task = Llevas las cruces. Coloca una canica en un hueco. Luego gira un cuadrante, en cualquier sentido.
lesson-pentago-1-praise = Eso es una jugada entera. Solo una canica que gana no necesita giro.
lesson-pentago-2-title = Cinco en línea
lesson-pentago-2-task = Coloca la canica que hace cinco en línea.
lesson-pentago-2-praise = La canica que completa tu línea gana al instante, sin giro.
lesson-pentago-3-title = Gana girando
lesson-pentago-3-task = Llena el hueco junto a tus dos canicas de la izquierda. Luego gira el cuadrante superior derecho para completar la línea.
lesson-pentago-3-praise = Así se gana casi siempre.
lesson-pentago-4-title = Ojo con el giro
lesson-pentago-4-task = Un giro mueve las canicas de ambos. Coloca donde sea, gira el cuadrante superior derecho en sentido horario y observa.
lesson-pentago-4-praise = Tu giro formó su línea, así que ganan. Mira antes de girar.

## Pentagole

pentagole-tagline = Forma una L, en un tablero que gira
pentagole-rule-2 = Gana una L: cuatro canicas en línea y una quinta junto a un extremo, en ángulo recto. La línea puede ser diagonal. Cinco en línea recta no ganan.
pentagole-rule-3 = La canica que completa tu L gana al instante, sin giro.
pentagole-rule-4 = Un giro que solo forma la L del rival pierde. Si la forma para ambos, o el tablero se llena sin ninguna, son tablas.
example-upright-l = L derecha
example-diagonal-l = L diagonal
example-five-no-win = Cinco: no gana
lesson-pentagole-1-title = Coloca y gira
lesson-pentagole-1-task = Llevas las cruces. Coloca una canica en un hueco. Luego gira un cuadrante, en cualquier sentido.
lesson-pentagole-1-praise = Eso es una jugada entera. Solo una canica que gana no necesita giro.
lesson-pentagole-2-title = La L derecha
lesson-pentagole-2-task = Una L son cuatro en línea y una quinta en ángulo recto junto a un extremo. Cinco en recta no ganan. Completa tu L.
lesson-pentagole-2-praise = La canica que completa tu L gana al instante, sin giro.
lesson-pentagole-3-title = La L diagonal
lesson-pentagole-3-task = La línea puede ser diagonal. Su pie queda entonces en la otra diagonal y toca un extremo por la esquina. Completa esta L.
lesson-pentagole-3-praise = Esa es la L que nadie ve.
lesson-pentagole-4-title = Gana girando
lesson-pentagole-4-task = Coloca un pie encima o debajo de tu canica de más a la izquierda. Luego gira el cuadrante superior derecho para unir la línea.
lesson-pentagole-4-praise = Así se gana casi siempre.
lesson-pentagole-5-title = Ojo con el giro
lesson-pentagole-5-task = Un giro mueve las canicas de ambos. Coloca donde sea, gira el cuadrante superior derecho en sentido horario y observa.
lesson-pentagole-5-praise = Tu giro formó su L, así que ganan. Mira antes de girar.
pentagole-straight-five = Aquí cinco en línea recta no ganan: hace falta una L

## Strategy lessons

lesson-connect-four-centre-title = Toma el centro
lesson-connect-four-centre-task = Una ficha en la columna central entra en más líneas que ninguna. Empieza ahí: es la única primera jugada que gana al juego perfecto.
lesson-connect-four-centre-praise = Con el centro, tus líneas crecen hacia ambos lados.
lesson-connect-four-fork-title = Doble amenaza
lesson-connect-four-fork-task = Una sola ficha puede crear dos amenazas. Tu fila y tu diagonal marcadas están cerca de cuatro. Busca la ficha que te da dos maneras de terminar, y gana.
lesson-connect-four-fork-praise = Solo podían tapar una.
lesson-connect-four-defence-title = Frena a tiempo
lesson-connect-four-defence-task = Tienen dos en la fila inferior, con sitio a ambos lados. Una tercera crearía dos amenazas, y sería tarde. Frénalo ahora.
lesson-connect-four-defence-praise = Dos en línea con extremos libres ya son un peligro.
lesson-connect-four-stacked-title = Una amenaza sobre otra
lesson-connect-four-stacked-task = Una ficha puede hacer que ambos huecos marcados ganen. Cuando tapen el de abajo, sueltas la tuya encima. Búscala y gana.
lesson-connect-four-stacked-praise = Su bloqueo fue el escalón que necesitabas.
lesson-connect-four-chain-title = Fuerza sus jugadas
lesson-connect-four-chain-task = Una amenaza les dicta dónde jugar. Amenaza cuatro en la fila inferior. Cuando tapen, la fila de encima admite una doble amenaza. Gana en tres.
lesson-connect-four-chain-praise = Nunca tuvieron una jugada libre.
lesson-connect-four-odd-title = Amenazas impares
lesson-connect-four-odd-task = Al llenarse el tablero, al primero suelen tocarle las filas 1, 3 y 5 desde abajo. Amenaza ahí. Haz una diagonal a la que solo falte el hueco marcado, en la fila 3.
lesson-connect-four-odd-praise = Era la única jugada ganadora. La amenaza puede esperar a que se llene el tablero.
lesson-connect-four-waiting-title = Déjalos sin jugadas
lesson-connect-four-waiting-task = Tú ganas en el hueco marcado de la fila 3, y ellos en el de arriba. No juegues bajo ninguno. Usa las jugadas seguras y bloquea si hace falta, hasta que se les acaben.
lesson-connect-four-waiting-praise = Tuvieron que jugar bajo tu amenaza impar.
lesson-connect-four-even-title = Amenazas pares
lesson-connect-four-even-task = Ahora llevas los aros. Respondiendo encima de cada ficha, al segundo suelen tocarle las filas 2, 4 y 6. Haz una diagonal a la que solo falte el hueco marcado, en la fila 4.
lesson-connect-four-even-praise = Era la única jugada ganadora. Filas impares para quien empieza, pares para el otro.
lesson-pentago-centres-title = Los centros
lesson-pentago-centres-task = Un centro no se mueve al girar su cuadrante. Toma el marcado, en línea con tus tres, y saca su canica del hueco con el giro. Gana en tres.
lesson-pentago-centres-praise = Ningún giro mueve un centro, así que sus líneas son difíciles de romper.
lesson-pentago-fork-title = El cuatro abierto
lesson-pentago-fork-task = Cuatro en línea con ambos extremos libres son doble amenaza. Un giro lleva tu pareja marcada al borde izquierdo. Coloca una canica para hacer cuatro allí, y gana.
lesson-pentago-fork-praise = Si tapan un extremo tomas el otro, y si lo giran lo devuelves.
lesson-pentago-diagonal-title = La gran diagonal
lesson-pentago-diagonal-task = Una gran diagonal pasa por dos centros. Tienes uno: toma el otro, que está marcado. Luego gira tu canica marcada hasta la diagonal, y gana.
lesson-pentago-diagonal-praise = Con ambos centros, media línea está a salvo de los giros.
lesson-pentago-defence-title = Frena tres, no cuatro
lesson-pentago-defence-task = Tienen tres en la gran diagonal, y una cuarta dejaría libres ambos extremos. Pon ya una canica en ella. Elige un giro que no les deje doble amenaza.
lesson-pentago-defence-praise = Defiéndete del tres abierto. Con el cuatro abierto suele ser tarde.
lesson-pentago-block-and-turn-title = Bloquea y gira
lesson-pentago-block-and-turn-task = Solo les falta el hueco marcado para cinco. Bloquear no basta, porque un giro puede apartar el bloqueo. Bloquea y busca el único giro que no les deja ganar.
lesson-pentago-block-and-turn-praise = Una jugada defiende dos veces: con la canica y con el giro.
lesson-pentago-turns-title = Elige bien el giro
lesson-pentago-turns-task = El centro marcado inicia un ataque ganador en la diagonal. Pero el giro mueve también sus canicas, y uno malo les deja ganar. Busca el giro correcto y gana.
lesson-pentago-turns-praise = Antes de girar, mira dónde caerán sus canicas.
lesson-pentago-chain-title = Sigue amenazando
lesson-pentago-chain-task = Cada amenaza fuerza su respuesta. Alarga tu columna marcada y saca de ella su canica. Sigue amenazando hasta que una jugada no baste para pararte. Gana en tres.
lesson-pentago-chain-praise = Nunca tuvieron una jugada libre.
lesson-pentagole-centres-title = Los centros
lesson-pentagole-centres-task = Un centro no se mueve al girar su cuadrante. Toma el marcado: son tres en línea que ningún giro rompe. Luego haz cuatro, y gana en tres.
lesson-pentagole-centres-praise = Tres que pasan por un centro siguen en línea, giren como giren.
lesson-pentagole-fork-title = Cuatro es doble amenaza
lesson-pentagole-fork-task = Cuatro en línea admiten un pie en cada extremo, así que un bloqueo no basta. Coloca una canica en el cuadrante inferior izquierdo y gíralo para hacer cuatro abajo. Luego gana.
lesson-pentagole-fork-praise = Un cuatro con sitio para sus pies casi siempre gana.
lesson-pentagole-diagonal-title = El cuatro diagonal
lesson-pentagole-diagonal-task = Un cuatro diagonal también tiene pies, en la otra diagonal. Convierte tus tres marcadas en cuatro y rompe su columna con el giro. Luego completa la L.
lesson-pentagole-diagonal-praise = Los pies diagonales se les escapan a ambos bandos.
lesson-pentagole-defence-title = Frena la cuarta canica
lesson-pentagole-defence-task = Les falta una canica para cuatro en línea, y cuatro es doble amenaza. Llena el hueco de su fila marcada. Luego desalinea el resto con el giro, o aún lo lograrán.
lesson-pentagole-defence-praise = En Pentagole hay que defenderse del tres. Con cuatro es tarde.
lesson-pentagole-turns-title = Elige bien el giro
lesson-pentagole-turns-task = Coloca una canica en el centro marcado. Un giro te da cuatro en línea y una victoria rápida, y otros pierden a la fuerza. Busca el correcto y gana.
lesson-pentagole-turns-praise = El giro es media jugada.
lesson-pentagole-six-1-title = Gana en seis: la primera canica
lesson-pentagole-six-1-task = El primero siempre puede ganar en seis jugadas. Empieza en un centro o en el medio del lado de un cuadrante. Desde una esquina hacen falta siete.
lesson-pentagole-six-1-praise = Un centro es el inicio más fácil de recordar.
lesson-pentagole-six-2-title = Gana en seis: la segunda canica
lesson-pentagole-six-2-task = Han tomado el centro opuesto. Toma uno de los centros marcados, en línea con el tuyo. Una segunda canica en tu cuadrante gana igual de rápido.
lesson-pentagole-six-2-praise = Bastan cuatro jugadas más, hagan lo que hagan.
lesson-pentagole-six-3-title = Gana en seis: adelántate
lesson-pentagole-six-3-task = También tienen dos centros, así que debes golpear primero. Juega justo al lado de uno de tus centros, en un hueco marcado. Todo lo demás pierde.
lesson-pentagole-six-3-praise = Esa canica puede girarse a la fila entre tus centros.
lesson-pentagole-six-4-title = Gana en seis: el remate
lesson-pentagole-six-4-task = Han tapado tu fila y apartado tu canica. Haz tres por tu centro, en el hueco marcado. Luego gíralas para hacer cuatro y completa la L.
lesson-pentagole-six-4-praise = Seis jugadas en total: centros, tres, cuatro, L.
lesson-pentagole-six-5-title = Gana en seis: sin ayuda
lesson-pentagole-six-5-task = Ahora juégalo desde el tablero vacío, contra la mejor defensa. Cada jugada debe mantener la victoria en seis. Empieza por los centros.
lesson-pentagole-six-5-praise = Has ganado Pentagole tan rápido como puede forzarse.
