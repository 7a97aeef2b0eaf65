# Russian, translated from en.ftl by a language model.

## Common

back = Назад
cancel = Отмена
choose = Выбрать
close = Закрыть
done = Готово
leave = Выйти
menu = Меню
move = Двигать
next = Далее
previous = Назад
on = Вкл.
off = Выкл.
quit = Выход
paste = Вставить
list = { $first } · { $second }
comma-list = { $first }, { $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = Страница { $page } из { $pages }
previous-page = Пред. страница
next-page = След. страница

## Keys and pads

key-enter = Enter
key-escape = Esc
key-space = Пробел
d-pad = Крестовина
shift = Регистр
erase = Стереть
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-choose = Выбрать
action-back = Назад
action-pause = Пауза
action-anticlockwise = Против часовой
action-clockwise = По часовой
action-undo = Отменить
action-redo = Вернуть
action-hint = Совет
action-analysis = Анализ
action-threats = Угрозы
action-swap = Обмен
action-mute = Без звука
action-full_screen = Полный экран
action-copy = Копировать
action-paste = Вставить
action-read_row = Прочитать ряд
action-read_board = Прочитать доску
press-new-button = Нажмите новую
button-needed = Эта кнопка нужна для меню
reset-all = Сбросить всё
reset-bindings-title = Сбросить все кнопки?
reset-bindings-consequence = Клавиши и кнопки геймпада снова станут обычными.

## Title and set-up

motto = Выстройте ряд. Поверните доску.
continue-game = Продолжить: { $game }
past-games = Партии
settings = Настройки
start = Начать
how-to-play = Правила
how-to-play-game = Как играть: { $game }
swap-rule-explained = По правилу обмена второй игрок может забрать первый ход себе, а не отвечать на него.
swap-gives-way = Эти партии начинаются с дебюта, который заменяет правило обмена.
play = Играть
play-caption = С другом или с компьютером
first-start = Впервые здесь? { $game } за две минуты
back-to-play = Сыграть снова: { $game }
back-to-career = Продолжить карьеру: { $game }
back-to-puzzles = Продолжить задачи
back-to-lessons = Продолжить уроки: { $game }
friend = Друг
name = Имя
has-pad = { $name }: геймпад { $number }
take-pad = { $name }: { $button } — взять геймпад
one-game = Одна партия
match-of = Матч из { $games } партий
start-from = Начало
empty-board = Пустая доска
fair-openings = Равные дебюты
starter-wins = { $moves ->
        [0] На пустой доске первый игрок может выиграть форсированно.
       *[other] На пустой доске первый игрок выигрывает за { $moves }.
    } { $advice }
openings-explained = Каждый дебют играют за обе стороны.
openings-advised = Равные дебюты это исправляют.
pairs-advised = В матче вы начинаете по очереди.
openings-offered = Если у начинающего перевес, равные дебюты его уберут.
seeking-openings = Поиск равных дебютов: пока { $count }
no-openings-found = Равных дебютов не нашлось, партии начнутся с пустой доски.
starts-when-ready = Ждём дебюты…
options = Условия
options-for-friends = Часы, советы, отмена, обмен, фора
options-against-computer = Часы, советы, отмена, обмен
no-hints = без советов
no-undo = без отмены
handicap-time = Время: { $name }
handicap-hints = Советы: { $name }
handicap-start = Фора: { $name }
handicap-explained = Для неравных соперников: больше времени, советы или фора одному из вас.
handicap-time-explained = { $name } начинает с { $more } на часах, а { $other } — с { $less }.
handicap-hints-explained = Советы, анализ и угрозы видит только { $name }.
handicap-start-explained = Каждую партию { $name } начинает с выгодной позиции.
person = Человек
computer = Компьютер
crosses = Крестики
rings = Нолики
level = Уровень { $level }
level-with-name = Уровень { $level } · { $level ->
        [1] Новичок
        [2] Лёгкий
        [3] Любитель
        [4] Крепкий
        [5] Острый
        [6] Сильный
        [7] Эксперт
       *[8] Мастер
    }

## Settings

tab-play = Игра
tab-picture = Экран
tab-sound = Звук
tab-keys = Клавиши
tab-pad = Геймпад
next-tab = След. вкладка
setting-language = Язык
system-language = Как в системе
setting-match_length = Длина
setting-allow_hints = Советы и метки
setting-allow_undo = Отмена хода
setting-handicap = Фора
setting-show_analysis = Показывать анализ
setting-show_threats = Показывать угрозы
setting-music_volume = Музыка
setting-who_starts = Кто начинает
setting-clock = Часы
setting-swap_rule = Правило обмена
setting-confirm_moves = Подтверждать ход
setting-auto_next_game = Новая партия сама
setting-learn_designs = Компьютер учит ваши игры
setting-theme = Тема
setting-high_contrast = Высокий контраст
setting-text_size = Размер текста
setting-full_screen = Полный экран
setting-animation_speed = Скорость анимации
setting-reduced_motion = Меньше движения
setting-volume = Звуки
setting-mute = Без звука
setting-online_name = Ваше имя
setting-server = Адрес или ссылка
setting-online_game = Игра
setting-online_clock = Часы
starter-alternate = По очереди
starter-loser = Проигравший
theme-dark = Тёмная
theme-light = Светлая
time-control = { $minutes } мин + { $seconds } с
sound-off = Звук выключен
sound-on = Звук включён

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = строка { $line }: { $cause }. Файл оставлен как есть
file-newer = для версии { $version } нужен inarow новее. Файл оставлен как есть
file-bad-version = версия должна быть { $version }. Файл оставлен как есть
file-unreadable = { $cause }. Файл оставлен как есть
more-unreadable = Ещё не читается партий: { $count }
games-not-saved = Партии не сохраняются в { $folder }: { $cause }
progress-not-saved = Прогресс не сохраняется. { $problem }
unsaved = Не сохранено. Повторяем
saved-now = Теперь всё сохранено
unsaved-title = Выйти без сохранения?
unsaved-consequence = Часть игры не удалось сохранить, и при выходе она пропадёт. Освободите место на диске, и она сохранится сама.
progress-recovered = Файл прогресса был повреждён или отсутствовал. Он восстановлен из резервной копии.
progress-damaged = Файл прогресса и его резервная копия повреждены. Всё, что удалось прочесть, восстановлено. Повреждённый файл сохранён как { $file }
progress-mended = Файл { $file } был повреждён в строке { $line }, но его удалось прочесть.
not-a-setting = { $key } — не настройка
not-an-action = { $key } — не действие
not-a-button = { $key }: `{ $value }` — не клавиша и не кнопка
write-one-of = напишите одно из: { $choices }
write-number = напишите целое число от { $least } до { $most }
write-name = напишите от 1 до { $most } знаков
write-clock = напишите off или МИНУТЫ+СЕКУНДЫ, например 5+3
write-levels = напишите игры и уровни, например pentago:5, connect-four:2
not-deleted = Партия не удалена: { $cause }
write-player = напишите human или от level:1 до level:8
gpu-restarted = Графическое устройство потеряно, и inarow перезапущен. Партия сохранена.
gpu-lost = Графическое устройство потеряно. Партия сохранена.
gpu-missing = Видеокарта не найдена: анимация может тормозить.

## The clipboard

copy-position = Копия позиции
copy-record = Копия партии
copied-position = Позиция скопирована
copied-record = Партия скопирована
copy-failed = Ничего не скопировано: { $cause }
paste-a-record = Вставить партию
paste-empty = Ничего не вставлено: в буфере нет текста
paste-too-large = Ничего не вставлено: текст больше 1 МиБ
paste-no-game = Ничего не вставлено: в тексте нет партии
paste-no-record = Ничего не вставлено: это не запись партии. Для позиции сначала выберите игру
paste-unreadable = Ничего не вставлено: { $cause }

## Past games

tab-games = Игры
tab-results = Итоги
no-saved-games = Здесь хранится каждая ваша партия.
choose-a-game = Выберите игру
continue = Продолжить
unfinished = Не окончена
drawn = Ничья
won-by = Победа: { $winner }
won-with-help = Победа с помощью: { $winner }
lost-with-help = { $loser }: поражение с помощью
drawn-with-help = Ничья, с помощью
results-key = Победы – ничьи – поражения с компьютером{ $helped ->
        [0] { "" }
       *[other] . Не учтено из-за помощи: { $helped }
    }
no-results = Доиграйте партию с соперником или компьютером, и здесь появятся результаты.
no-such-games = Таких партий нет.
filter = Показаны: { $choice }
every-game = все игры
every-kind = все виды
kind-friend = С другом
kind-computer = Компьютер
kind-match = Матч
kind-career = Карьера
kind-online = По сети
kind-trial = Проба
move-count = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
delete = Удалить
delete-game-title = Удалить эту партию?
delete-game-consequence = Запись исчезнет навсегда. Медали и рейтинг останутся.
stand-in = Вместо { $program } играет уровень 8

## Making a move

place = Поставить
quadrant = Квадрант
turn = Повернуть
turn-a-quadrant = Поверните квадрант
tile = Плитка
turn-a-tile = Поверните плитку
first-of-two = { $instruction } · 1 из 2
second-of-two = { $instruction } · 2 из 2
first-digit = Введите вторую цифру или подтвердите столбец { $column }
click-arrow-or-drag = Щёлкните стрелку или тяните
tap-arrow-or-drag = Коснитесь стрелки или тяните
confirm-move = Выберите ещё раз для подтверждения
shapes-to-make = Соберите это
shapes-to-avoid = Избегайте этого
either-shape-wins = Годятся обе фигуры
any-shape-wins = Побеждает любая
any-shape-loses = Любая — проигрыш
turn-of = Ходит { $name }
take-back = Убрать
swap-sides = Поменяться
may-swap = Или поменяйтесь сторонами и заберите первый ход
has-swapped = { $name } меняет сторону
look-back = Обзор
look-forward = Вперёд
looking-back = Обзор ходов
move-of = После хода { $number } из { $count }. Ничего не отменяется.
back-to-game = К партии
thinking = { $name } думает
undo = Отменить
redo = Вернуть
undo-edit = Отменить
redo-edit = Вернуть
wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
draws = { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[other] { $count } ничьих
    }

## For a screen reader

spoken-column = столбец { $column }, ряд { $row }
spoken-cross = крестик
spoken-ring = нолик
spoken-empty = пусто
spoken-neutral = нейтральный камень
spoken-stone-at = { $stone } на { $place }
spoken-empty-board = Доска пуста.
spoken-quadrant-nw = верхний левый квадрант
spoken-quadrant-ne = верхний правый квадрант
spoken-quadrant-sw = нижний левый квадрант
spoken-quadrant-se = нижний правый квадрант
spoken-tile-nw = верхняя левая плитка
spoken-tile-n = верхняя плитка
spoken-tile-ne = верхняя правая плитка
spoken-tile-w = левая плитка
spoken-tile-c = центральная плитка
spoken-tile-e = правая плитка
spoken-tile-sw = нижняя левая плитка
spoken-tile-s = нижняя плитка
spoken-tile-se = нижняя правая плитка
spoken-move = { $side }: { $played }.
spoken-row = Ряд { $row }: { $cells }.

## Results

result-win = Побеждает { $winner }
result-draw = Ничья
cause-shape = Удалось собрать { goal-shape }
cause-shape-by-turn = Поворот собрал { goal-shape }
cause-your-turn = После вашего поворота { $winner } получает { goal-shape }
cause-their-turn = { $loser } поворачивает, и { $winner } получает { goal-shape }
cause-both-shapes = Оба собрали { goal-shape } одновременно
cause-full-board = Доска полна, и никто не собрал { goal-shape }
cause-made-shape = { $loser } собирает { goal-shape }
cause-turned-into-shape = { $winner } поворачивает, и { $loser } получает { goal-shape }
cause-resignation = { $loser } сдаётся
cause-time = { $loser }: время вышло
cause-time-no-win = { $late }: время вышло, но победа для { $other } уже невозможна
cause-forfeit = { $loser }: техническое поражение
cause-agreement = По соглашению
program-failed = { $program } { $failure }
play-again = Ещё раз
review = Разбор

## Matches

game-of = Партия { $number } из { $games }
tie-break-game = Тай-брейк, партия { $number } из 2
tie-break-follows = Счёт равный, всё решит ещё одна пара
points = { $half_points ->
        [2] 1 очко
       *[other] Очки: { $points }
    }
all-time = Побед за всё время: { $count }
match-won = { $winner } выигрывает матч, { $most }:{ $least }
won-by-speed = Очков поровну, решают более быстрые победы
scorecard = Итоги матча
game-number = Игра { $number }
total = Всего
match-shared = Матч окончен вничью
new-match = Новый матч
who-resigns = Кто сдаётся?
who-resigns-consequence = Партия закончится победой другого игрока.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = Ничья
agree-draw-title = Согласиться на ничью?
both-agree = Мы согласны
undo-result-title = Отменить результат?
undo-result-consequence = Партия продолжится с позиции перед концом, поэтому нужно согласие обоих.
trial-explained = Проба: эта партия не в счёт
play-both-sides = Играть за обоих
play-computer = Против компьютера

## Players

players = Игроки
playing-as = Сейчас играет
players-explained = У каждого игрока свои карьеры, рейтинги и медали.
new-player = Новый игрок
rename = Переименовать
name-taken = Игрок { $name } уже есть
who-is-this-title = Новый игрок или новое имя?
who-is-this-consequence = У игрока { $old } уже есть прогресс. Переименуйте, чтобы сохранить его под именем { $name }, или начните заново новым игроком.
now-playing-as = Теперь играет { $name }
player-deleted = Игрок { $name } удалён
delete-player-title = Удалить игрока { $name }?
delete-player-consequence = Карьеры, рейтинги, личные встречи и медали ({ $medals }) исчезнут навсегда. Партии останутся.
head-to-head = Личные встречи
tally-key = победы – ничьи – поражения
no-head-to-head = Сыграйте с другом, и счёт появится здесь.

## The collection

collection = Коллекция
collection-explained = Соперники открывают места, медали — фишки. { $name }: { $count }.
tab-boards = Места
tab-pieces = Фишки
in-use = ✓ Выбрано
unlocked = Открыто
medals = { $count ->
        [one] { $count } медаль
        [few] { $count } медали
       *[other] { $count } медалей
    }
medals-to-go = Не хватает медалей: { $count }
beat-rival = Соперник: { $rival }
rival-unlocks = Откроется, когда { $rival } будет позади в любой карьере
new-place = Новое место
new-pieces = Новые фишки
in-your-collection = Выберите в коллекции — для любой игры.
use-it-now = Выбрать сейчас
your-medals = Медали
medals-of = { $name }, медали: { $count }
so-many-of = { $done } из { $count }
nearest = Совсем близко
next-rival-in = { $game }: следующий соперник — { $rival }
next-rival-for = { $game }: { $rival }. Награда: { $place }
feat-solved = Решено: { $count }
feat-streak = Лучшая серия: { $count }
feat-rush = Лучший штурм: { $count }
feat-days = Дней подряд: { $count }
feat-goal-solved = Решить { $count } задач сразу и без помощи
feat-goal-streak = Решить { $count } задач в одной серии
feat-goal-rush = Решить { $count } задач за один штурм
feat-goal-days = Решать задачу дня; дней подряд: { $count }
board-own = У каждой своя
board-birch = Берёзовая изба
board-terracotta = Изразцовый двор
board-moss = Сад мхов
board-driftwood = Вечерний пляж
board-lagoon = Коралловая лагуна
board-rosewood = Библиотека
board-sapphire = Обсерватория
board-ebony = Эбеновый салон
pieces-classic = Классика
pieces-pebbles = Галька
pieces-swirls = Вихри
pieces-gems = Самоцветы
pieces-coins = Монеты

## The career

career = Карьера
career-caption = Одолейте всех соперников
career-of = Карьеры: { $name }
career-in = Карьера: { $game }
rivals = Соперники
rivals-passed = Пройдено { $passed } из { $count }
rated = Рейтинг { $rating }
provisional = { $rating }?
your-rating = Ваш рейтинг
no-rating-yet = График начнётся с первого результата.
rating-change = Рейтинг { $rating } ({ $change })
not-rated = С помощью: без медали и рейтинга
rival-locked = Сначала пройдите предыдущего соперника.
adapts = Вам под стать
quoted = «{ $text }»
goal-beat = Две партии, по одной за сторону. Для прохода нужно 1½ очка.
goal-hold = Две партии, по одной за сторону. Достаточно устоять: наберите { $half_points ->
        [1] пол-очка
       *[2] одно очко
    }.
goal-echo = По одной рейтинговой партии, сколько захотите.
goal-missed = В этот раз пара упущена
for-a-win = Бронза: победа без помощи
for-the-pair = Серебро: пара без помощи
for-both-wins = Золото: две победы без помощи
for-no-loss = Бронза: не проиграть партию
for-holding = Серебро и золото: устоять
medal-won = { $medals ->
        [1] Бронза
        [2] Серебро
       *[3] Золото
    }
rival-beaten = { $rival }: вы победили
rival-held = { $rival }: вы устояли
next-rival = Следующий соперник
meet = Знакомьтесь: { $rival }
openings-begin = Теперь первый ход важен, поэтому обе партии начинаются с одной равной позиции, по разу за каждую сторону.
goal-met = { $rival } позади
first-blood = { $rival }: первая медаль
ladder-finished = Вершина лестницы
another-ladder = Другая лестница
ladder-finished-explained = { $game }: все соперники позади. Медали: { $won } из { $count }.
play-the-pair = Две партии
take-challenge = Испытание
challenge-of = { $rival }: испытание
challenge-is = Сыграйте ещё две партии ради медали получше или пройдите испытание. { $goal }
challenge-after-gold = Золото уже ваше. Сыграйте ещё две партии или примите вызов. { $goal }
challenge-medal = Медаль за испытание
challenge-met = Испытание пройдено
challenge-missed = Не в этот раз. На рейтинг это не влияет.
for-the-challenge = Затем: пройдите испытание
challenge-twist = Победите по другим правилам: { $game }.
challenge-behind = У соперника фора. Всё равно победите.
challenge-ahead = У вас фора. Доведите её до победы.
challenge-clock = Победите, пока не вышло время.
challenge-win = Эта позиция для вас выиграна. Найдите как.
challenge-hold = Одна ошибка — и поражение. Удержите ничью.
twist-corners = Уголки
twist-last-three = Тройка проигрывает
twist-four = Четыре в ряд
twist-boxes = Квадраты
twist-slants = Диагонали
twist-small-turns = Малые повороты
twist-turning-slants = Диагонали с поворотом
twist-crosses = Кресты
twist-upright-ell = Прямая L
twist-slanted-ell = Косая L
rules-of-twist-corners = Побеждают три уголком, а не в ряд.
rules-of-twist-last-three = Кто соберёт три в ряд, проигрывает.
rules-of-twist-four = Трёх мало: нужны четыре.
rules-of-twist-boxes = Побеждает квадрат или ромб из четырёх, а не ряд.
rules-of-twist-slants = Побеждают только четыре по диагонали.
rules-of-twist-small-turns = Четыре в ряд на маленькой доске.
rules-of-twist-turning-slants = Хватит четырёх, но только по диагонали.
rules-of-twist-crosses = Побеждают пять плюсом или крестом, а не в ряд.
rules-of-twist-upright-ell = Диагональная L не считается.
rules-of-twist-slanted-ell = Считается только диагональная L.
rules-of-twist-four-9x6 = В стойке девять столбцов.
rules-of-twist-heptagole = Доска больше, а в L семь шариков.
rules-of-twist-gomoku-exact = Побеждают ровно пять. Шесть в ряд не в счёт.
rules-of-twist-connect-six = Доска больше, за ход ставят два камня, а нужно шесть.
use-help = Взять помощь
use-help-title = Взять помощь в этой партии?
use-help-consequence = Соперника можно будет пройти, но медали не будет, а в рейтинг пойдёт только поражение.
use-help-once-past = Медали не будет, а в рейтинг пойдёт только поражение.
use-help-in-challenge = В этот раз испытание не принесёт медали.
use-help-with-echo = Тогда в рейтинг пойдёт только поражение.
study-title = Это ещё в зачёте
study-spoils-career = У игрока { $name } эта партия карьеры не закончена. Разбор считается помощью: медали и роста рейтинга не будет.
study-spoils-puzzle = У игрока { $name } эта задача не закончена. Разбор считается помощью: медали и роста рейтинга не будет.
study-spoils-daily = У игрока { $name } эта задача дня не решена. После разбора она зачтётся только как решённая с помощью.
game-waits-title = Партия не закончена
game-waits-consequence = Сначала закончите партию с соперником { $rival } или сдайтесь: это засчитается как поражение.
went-on-elsewhere = Эта партия продолжилась в другом окне и засчитана так, как сыграна там
ended-elsewhere = Эта партия закончилась в другом окне, здесь она лишь пробная
no-longer-counts = Эта пара партий окончена, поэтому игра продолжится как проба
echo-explained = Играет в вашу силу и меняется вместе с вами.
says-pip-greets = Пи! Сюда ставить? Или сюда?
says-pip-worried-1 = Пи! Как много подряд!
says-pip-worried-2 = Это и есть то самое плохое?
says-pip-thwarted-1 = Эй, они мне нужны!
says-pip-thwarted-2 = Мой красивый узор!
says-pip-gloats-1 = Я закрыл! Видали?
says-pip-gloats-2 = Ой. Это было ваше место?
says-pip-won = Я выиграл? Выиграл! А чем?
says-pip-lost = Ой, как красиво. Ещё раз!
says-pip-drew = Дырочки кончились!
says-pip-passed = Сильнее вас я никого не встречал! Я вообще никого не встречал.
says-bramble-greets = Стройте что хотите. Я встану на пути.
says-bramble-worried-1 = В моей изгороди дыра.
says-bramble-worried-2 = Пожалуй, свернусь клубком.
says-bramble-thwarted-1 = Мешать — моя работа.
says-bramble-thwarted-2 = Не троньте мой сад.
says-bramble-gloats-1 = Здесь хода нет.
says-bramble-gloats-2 = Колется, да?
says-bramble-won = Вы сами полезли на иголки.
says-bramble-lost = Фыр. Два сразу мне не закрыть.
says-bramble-drew = Никто никуда не продвинулся. Чудесно.
says-bramble-passed = Ну, проходите. Осторожно, изгородь.
says-rusty-greets = Догоняйте, если сможете. Я не жду.
says-rusty-worried-1 = Кто тут за кем гонится?
says-rusty-worried-2 = Слышу гончих.
says-rusty-thwarted-1 = Стоп. Только не это.
says-rusty-thwarted-2 = Это был мой ужин!
says-rusty-gloats-1 = От лиса не убежишь.
says-rusty-gloats-2 = Учуял за версту.
says-rusty-won = Медленно! Вы всё время отставали на ход.
says-rusty-lost = Я так увлёкся погоней…
says-rusty-drew = Столько бегал, а ужина нет.
says-rusty-passed = Перехитрили! Никому не говорите.
says-scuttle-greets = Прямые? Никогда по ним не ходил.
says-scuttle-worried-1 = Так прямо! Как грубо.
says-scuttle-worried-2 = Начинается прилив.
says-scuttle-thwarted-1 = Вы наступили на мой замок.
says-scuttle-thwarted-2 = Осторожно, клешни!
says-scuttle-gloats-1 = Чик!
says-scuttle-gloats-2 = Боком выходит быстрее.
says-scuttle-won = Надо было смотреть вбок.
says-scuttle-lost = Ущипнули в моей же игре!
says-scuttle-drew = Отлив для нас обоих.
says-scuttle-passed = Идите. Я буду под этим камнем.
says-whirl-greets = Восемь рук, и у каждой свой план.
says-whirl-worried-1 = Мне нужна девятая рука.
says-whirl-worried-2 = Где мои чернила?
says-whirl-thwarted-1 = Осталось семь планов.
says-whirl-thwarted-2 = Голова кругом.
says-whirl-gloats-1 = Одна рука была свободна.
says-whirl-gloats-2 = Скользко, правда?
says-whirl-won = Круть-верть, и готово.
says-whirl-lost = Ну вот, я завязался узлом.
says-whirl-drew = Ну и клубок у нас вышел.
says-whirl-passed = Я бы похлопал, но это надолго.
says-hoot-greets = Не спешите. У меня вся ночь впереди.
says-hoot-worried-1 = Хм. Теперь мне не до сна.
says-hoot-worried-2 = Этого не было в книгах.
says-hoot-thwarted-1 = Вы взъерошили мне перья.
says-hoot-thwarted-2 = Я это запишу.
says-hoot-gloats-1 = Я хорошо вижу в темноте.
says-hoot-gloats-2 = Глава первая, кажется.
says-hoot-won = Я ждал всего одной оплошности.
says-hoot-lost = Зорко. Должно быть, я моргнул.
says-hoot-drew = Мудрый исход.
says-hoot-passed = Мне больше нечему вас учить.
says-cog-greets = Соперник обнаружен. Считаю ваши варианты.
says-cog-worried-1 = Внимание: перегрев.
says-cog-worried-2 = Угроза. Включаю вентилятор.
says-cog-thwarted-1 = План удалён. Пересчёт.
says-cog-thwarted-2 = Посторонний предмет в механизме.
says-cog-gloats-1 = Запрос отклонён.
says-cog-gloats-2 = Затрачено времени: ноль.
says-cog-won = Результат совпал с расчётом.
says-cog-lost = Неожиданно. Проверяю шестерёнки.
says-cog-drew = Разница между нами: ноль.
says-cog-passed = Ваша запись изменена с «легко» на «трудно».
says-oracle-greets = Я видел, чем это кончится. А вы?
says-oracle-worried-1 = Звёзды дрогнули.
says-oracle-worried-2 = Вот мы и на этой странице.
says-oracle-thwarted-1 = Одним будущим меньше.
says-oracle-thwarted-2 = Вы посмотрели. Это редкость.
says-oracle-gloats-1 = Так было предначертано.
says-oracle-gloats-2 = Эта дверь всегда была закрыта.
says-oracle-won = Всё решилось раньше, чем вы думаете.
says-oracle-lost = Значит, вы тоже видели.
says-oracle-drew = Никто не ошибся. Это редкость.
says-oracle-passed = Выше меня никого. Теперь есть кто-то рядом.
rival-echo = Эхо
says-echo-greets = Как вы сыграете, так и я.
says-echo-worried-1 = Жаль, не я это придумал.
says-echo-worried-2 = Ой. Ой. Ой.
says-echo-thwarted-1 = Я бы сделал так же.
says-echo-thwarted-2 = Вы слишком хорошо меня знаете.
says-echo-gloats-1 = Этому я научился у вас.
says-echo-gloats-2 = Мы думаем одинаково.
says-echo-won = Это были вы, в день чуть получше.
says-echo-lost = Вы растёте. Значит, и я.
says-echo-drew = Как в зеркало смотреться.

## The pause menu

pause = Пауза
paused = Пауза
resume = Продолжить
restart = Заново
game-over = Партия окончена
back-to-board = К доске
next-game = Следующая партия
main-menu = Главное меню
show-analysis = Показать анализ
hide-analysis = Скрыть анализ
show-threats = Показать угрозы
hide-threats = Скрыть угрозы
pad-unplugged = Геймпад отключён
pad-unplugged-advice = Нажмите { $button } на любом геймпаде, чтобы продолжить за игрока { $name }.
take-this-side = Взять эту сторону
play-without-pad = Играть без геймпада

## Hints and overlays

hint = Совет
more-help = Ещё совет
hint-searching = Ищу лучший ход
hint-quadrant = Шарику место в этом квадранте
hint-tile = Шарику место на этой плитке
hint-columns = Это один из этих трёх столбцов
hint-row = Посмотрите на этот ряд
hint-cell = Шарик ставится сюда. А какой поворот?
try-marked-move = Попробуйте ход, отмеченный зелёным
analysis-legend = ▲3 — выигрыш в три хода, ▼3 — проигрыш в три, ■ — ничья, а просто число — лишь оценка.
two-move-analysis-legend = ▲3 — победа за три очереди, ▼3 — поражение за три, ■ — ничья, просто число — оценка.
threats-legend = Клетка с ! выиграла бы для этой стороны.
two-move-threats-legend = С клетками со знаком ! эта сторона выиграет за одну очередь.
turning-threats-legend = Знак ! выигрывает сам, а клетка с буквой — с поворотом под той же буквой.
both-legends = ▲ — выигрыш, ▼ — проигрыш, ■ — ничья. Метка с фишкой выиграла бы для этой стороны.
losing-cells-legend = Клетка с ! проиграла бы для этой стороны.
both-losing-legends = ▲ — выигрыш, ▼ — проигрыш, ■ — ничья. Метка с фишкой проиграла бы для этой стороны.

## Reviews

review-judging = Оценено ходов: { $judged } из { $count }
move-number = Ход { $number }
verdict-pending = Оценки пока нет
show-why = Почему
stop = Стоп
step-back = Назад
practice-explained = Тренировка: эта партия не засчитывается.
edit-board = Расставить
next-tool = Инструмент
other-side = Сторона
set-up-placing = Выберите клетку, чтобы поставить фишку или снять её.
set-up-erasing = Выберите фишку, чтобы снять её.
set-up-turning = Выберите плитку, чтобы повернуть её по часовой стрелке.
set-up-ready = Позиция готова к анализу.
set-up-irregular = При ходах по очереди такого числа фишек и хода не бывает, но изучать можно.
set-up-floating = Под фишкой в столбце { $column } пусто.
set-up-full = Доска заполнена, ходить некуда.
set-up-over = Партия уже окончена: её решают отмеченные фишки.
set-up-both-won = У обеих сторон готовая фигура, а партия кончается на первой.
set-up-counts = При двух фишках за ход такого их числа не бывает.
set-up-wrong-side = При таком числе фишек возможно только: { $due }.
discard-set-up-title = Бросить эту позицию?
discard-set-up-consequence = Ваша расстановка не сохранится.
accuracy = Точность
review-deepening = Ходы проверяются глубже
decided-by = Решающий ход
found-by = Браво, { $name }
hard-move-found = Найден трудный ход
off-the-game = В партии этого хода не было.
key-moves = Ключевой ход
seconds = { $seconds } с
took-time = Время хода: { $time }
study = Анализ
study-caption = Расставьте позицию и изучите её
study-of = Анализ: { $game }
studies = Анализы
new-study = Новый анализ
no-studies = Анализ сохраняется здесь с первого изменения.
delete-study-title = Удалить этот анализ?
delete-study-consequence = Его ходы и заметки пропадут навсегда.
delete-moves-title = Удалить отсюда?
delete-moves-consequence = Начиная с { $first }: { $moves }, вместе с заметками. Отменить можно, пока анализ открыт.
keep-text-title = Сохранить текст?
keep-text-consequence = Изменения ещё не сохранены.
keep-text = Сохранить
discard-text = Сбросить
study-advice = Ходите за обе стороны. Каждый новый ход — это вариант.
study-unchanged = Ничего не изменено: { $cause }
turn-of-crosses = Ход крестиков
turn-of-rings = Ход ноликов
turn-of-black = Ход чёрных
turn-of-white = Ход белых
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = Чёрные
stones-white = Белые
tab-summary = Итоги
tab-moves = Ходы
to-start = В начало
to-end = В конец
best-lines = Лучшие ходы
lines-searching = идёт поиск
lines-proved = доказано
show = Показать
hide = Скрыть
show-lines = Показать лучшие ходы
hide-lines = Скрыть лучшие ходы
play-move = Сходить
note = Заметка
mark = Метка
mark-cells = Отметить клетки
marking-explained = Выберите клетку ещё раз, чтобы сменить или убрать цвет.
move-sign = Знак: { $sign }
promote = Повысить
fold = Свернуть
unfold = Развернуть
delete-from-here = Удалить отсюда
review-main-line = Разобрать главную
save-record = Сохранить в файл
save-gif = Сохранить как GIF
saved-as = Сохранено: { $path }
not-exported = Не удалось сохранить: { $cause }
play-on = Доиграть
play-as-crosses = За крестики
play-as-rings = За нолики
play-as-black = За чёрных
play-as-white = За белых
back-to-study = К анализу

## Lessons and puzzles

lessons = Уроки { $done }/{ $count }
lessons-of-game = Уроки: { $game }
tab-rules = Правила
tab-strategy = Стратегия
lesson-progress = Урок { $number } из { $count }
lesson-complete = Уроки пройдены
show-answer = Показать ответ
lesson-right-so-far = Пока верно. Доведите до конца.
well-done = Отлично
wrong-move = Вот что не так
try-again = Ещё раз
meet-a-rival = К сопернику
on-to-strategy = К стратегии
puzzles = Задачи
puzzles-of-game = Задачи: { $game }
puzzle-number = Задача { $number }
daily-puzzle = Задача дня
daily-waiting = { $days ->
        [0] Вас ждёт задача дня
       *[other] Решите и сохраните серию: { $days }
    }
daily-solved = { $days ->
        [1] ✓ Сегодня решена
       *[other] ✓ Дней подряд: { $days }
    }
calendar = Календарь
weekday = { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
month = { $month ->
        [1] январь
        [2] февраль
        [3] март
        [4] апрель
        [5] май
        [6] июнь
        [7] июль
        [8] август
        [9] сентябрь
        [10] октябрь
        [11] ноябрь
       *[12] декабрь
    } { $year }
calendar-key = ★ решена в свой день, ✓ позже или с помощью, • в тот день вы решили задачу другой игры
earlier-month = Месяц назад
later-month = Месяц вперёд
copy-result = Копировать результат
copied-result = Результат скопирован, можно поделиться
solved-first-try = Решено с первой попытки
days-running = Дней подряд: { $days }
daily-run = Дней подряд: { $days }
new-best = Новый рекорд
puzzle-rating = Рейтинг в задачах
rated-puzzles = На рейтинг
rated-explained = Подобраны под ваш уровень
streak = Серия
streak-explained = Всё труднее, до первой ошибки
streak-over = Серия окончена
streak-so-far = Пока { $count }
rush = Спринт
rush-explained = Три минуты. Ошибка стоит 10 с
time-is-up = Время вышло
run-score = Решено: { $count }
best = Рекорд: { $score }
your-mistakes = Ваши ошибки
mistakes-explained = Ваши зевки с коротким решением
from-your-game = Из вашей партии
due = Ждут: { $count }
no-mistakes-due = Повторять нечего. Зевок из партии с компьютером или разбора попадает сюда, если до развязки несколько ходов.
no-more-puzzles = Вы решили все такие задачи.
your-misses = Ваши промахи
so-many-of-misses = { $number } из { $count }
retry-misses = Повторить ({ $count })
no-more-misses = Это был последний промах
puzzle-waited = Эта задача осталась без ответа, поэтому она первая
themes = Темы
themes-explained = Тренируйте слабые места
themes-advice = Сверху то, что вы чаще упускаете. Выберите тему для тренировки.
not-tried = Ещё не пробовали
missed-of = Ошибок: { $missed } из { $tried }
all-puzzles = Все задачи
all-explained = По уровню сложности
puzzle-theme-fork = Вилка
puzzle-theme-stacked = Угроза над угрозой
puzzle-theme-chain = Серия угроз
puzzle-theme-quiet-move = Тихий ход
puzzle-theme-zugzwang = Цугцванг
puzzle-theme-diagonal = { $shape ->
        [ell] Диагональная L
       *[line] Диагональ
    }
puzzle-theme-winning-turn = Победа поворотом
puzzle-theme-losing-turn = Избежать рокового поворота
puzzle-ideas = { $count ->
        [0] Отлично.
       *[other] Идеи задачи: { $ideas }
    }
puzzle-theme-defence = Защита
puzzle-theme-block-and-win = Закрыться и выиграть
puzzle-theme-four-three = Вилка 4×3
puzzle-theme-double-three = Вилка 3×3
puzzle-theme-double-four = Вилка 4×4
grade-easy = Легко
grade-medium = Средне
grade-hard = Трудно
grade-expert = Эксперт
win-in = Выигрыш за { $moves }
solved = Решено
solved-with-help = Решено с помощью
find-defence = Найдите защиту
puzzle-right-so-far = Пока верно. Осталось ходов: { $moves }.
you-play-crosses = Вы играете крестиками.
you-play-rings = Вы играете ноликами.
you-play-black = Вы играете чёрными.
you-play-white = Вы играете белыми.
about-a-win = { $side } Соперник защищается как можно лучше.
about-a-defence = { $side } Неверный ход проигрывает не дольше чем за { $moves }.
next-puzzle = Другая задача

## The Workshop

workshop = Мастерская
workshop-caption = Придумайте игру и проверьте её
workshop-advice = Начните с любой игры или вставьте код друга.
open-in-workshop = Открыть в Мастерской
paste-a-code = Вставить код
paste-design-elsewhere = Это правила игры. Вставьте их на главном экране или в Мастерской
my-game = Моя игра: { $game }
tab-variations = Варианты
tab-yours = Ваши
no-designs = Здесь появятся игры, сохранённые в Мастерской.
tab-shapes = Фигуры
tab-board = Доска
tab-neutral = Камни
tab-share = Поделиться
tiles = Плитки
moves-per-turn = Ходов подряд
part-of-board = Клетки
exact-length = Точная длина
longer-counts = Можно длиннее
only-lines-exact = Точная длина бывает только у сплошной прямой линии
drawing = Рисунок
shape-of = Фигура { $number } из { $count }
shape-number = Фигура { $number }
grid-cell = Ряд { $row }, столбец { $column }: { $stones ->
        [0] пусто
       *[other] фишка
    }
most-stones = В фигуре не больше { $most } фишек
diagonal-counts = ✓ И по диагонали
upright-only = Только прямо
clear = Очистить
add-shape = Новая фигура
remove-shape = Убрать фигуру
a-move = Ход
mechanic-place = Ставить куда угодно
mechanic-drop = Бросать в столбец
mechanic-turn = Ставить и вращать
board-size = Размер
by = { $columns } × { $rows }
columns = Столбцы
rows = Ряды
a-shape = Собранная фигура
shape-wins = Выигрывает
shape-loses = Проигрывает
position-of = { $count ->
        [0] Нет ни одного положения
       *[other] Положение { $number } из { $count }
    }
previous-position = Пред. положение
next-position = След. положение
look = Вид
play-it = Сыграть
keep = Сохранить в меню
kept = ✓ В меню
design-kept = Игра теперь в разделе «Играть», на вкладке «Ваши»
learning-design = Компьютер учит эту игру: { $percent }%
design-learnt = Уровень 8 и подсказки выучили игру «{ $game }»
design-not-learnt = Компьютер не смог сохранить выученное: { $cause }
design-not-kept = Игра не сохранена: { $cause }
too-many-designs-kept = Показаны только { $most } ваших игр
no-room-for-design = Игра не сохранена: в меню помещается своих игр: { $most }. Сначала удалите одну
replace = Заменить
replace-design-title = Заменить вашу игру?
replace-design-consequence = Игра с таким именем уже есть, и её правила пропадут. Чтобы оставить обе, назовите эту иначе.
delete-design-title = Удалить эту игру?
delete-design-consequence = Она исчезнет из меню, а её файл будет удалён. Сыгранные партии останутся.
leave-draft-title = Выйти из Мастерской?
leave-draft-consequence = Изменения не сохранятся.
copy-code = Копировать код
copy-rules = Копировать текст
copy-path = Копировать путь
copied-code = Скопировано. Друг вставит это в Мастерской
copied-rules = Текст файла правил скопирован
copied-path = Путь к файлу скопирован
keep-for-a-file = Сохраните игру в меню, и её можно будет отправить файлом.
file-is-at = Её файл: { $path }
design-no-name = Игре нужно имя.
design-stones = В фигуре { $number } нужно от 2 до 8 фишек.
design-fits-nowhere = Фигура { $number } не помещается на доске.
design-exact-not-line = У фигуры { $number } точная длина, поэтому она должна быть сплошной прямой линией.
design-all-neutral = Нейтральные камни заняли все клетки.
with-other-rules = Другие правила: { $name }
design-damaged-code = Код обрезан или набран с ошибкой.
design-refused = Эти правила не годятся: { $cause }
assessing = Пробую…
still-assessing = Ещё ищу…
judged-forced-win = { $side ->
        [o] Второй выигрывает { in-moves }
       *[x] Первый выигрывает { in-moves }
    }
judged-forced-draw = Ничья при лучшей игре
judged-copying = { $side ->
        [o] Второй игрок не проиграет, повторяя каждый ход
       *[x] Первый игрок не проиграет, повторяя каждый ход
    }
judged-following-up = { $side ->
        [o] Второй игрок не проиграет, ставя фишку поверх каждой
       *[x] Первый игрок не проиграет, ставя фишку поверх каждой
    }
judged-differs = Новички: { $beginners }. Мастера: { $experts }
balance-even = поровну
balance-favours = { $side ->
        [o] { $percent }% у второго
       *[x] { $percent }% у первого
    }
balance-drawn = { $percent }% ничьих
judged-nearly-always-drawn = Почти всегда ничья
judged-often-drawn = Часто ничья
judged-favours = { $side ->
        [o] Выгодна второму
       *[x] Выгодна первому
    }
judged-lucky = Честно, но умение мало значит
judged-fair = Честно, и умение решает
judged-unclear = Пока неясно
proved = Доказано решателем.
proved-by-pairing = На каждый ход есть ответ, который его гасит.
make-it-fairer = Уравнять
fairer-trying = Пробуем небольшие изменения…
fairer-choose = Выберите изменение, чтобы применить его.
fairer-now = Сейчас: { $verdict }
fairer-best = самое честное
fairer-no-better = не видно, что честнее
fairer-changed = Изменено: { $change }
change-neutral = Нейтральный камень на { $cell }
change-moves = { $moves ->
        [1] Один ход за очередь
       *[other] Два хода за очередь
    }
change-size = Доска { $columns } × { $rows }
swap-rule-on = В ваших матчах теперь действует правило обмена.
no-win-within = { $moves ->
        [0] Не решена.
       *[other] Форсированного выигрыша за { $moves } нет.
    }
starter-scores = Очки первого
drawn-games = Ничьи
stronger-scores = Очки сильного
share-with-range = { $value }% ({ $low }–{ $high })
game-length = Ходов: { $moves } ±{ $error }, партий: { $games }
example-upright = Прямо
design-tagline-make = Соберите { goal-shape }, { $columns } × { $rows }
design-tagline-avoid = Не соберите { goal-shape }, { $columns } × { $rows }
design-rule-make = Кто соберёт { goal-shape }, как на рисунке, выигрывает.
design-rule-avoid = Кто соберёт { goal-shape }, как на рисунке, проигрывает.
design-two-moves = по два хода
design-exact = точная длина
design-rule-nine-tiles = Поставьте шарик в пустую лунку. Затем поверните любую из девяти плиток на четверть оборота в любую сторону.
design-rule-two-moves = Начинающий делает один ход. Дальше каждый делает по два подряд.
design-rule-exact = Линия должна быть ровно такой длины: более длинная не считается.
design-rule-longer = Более длинная линия тоже считается.
line-too-long = Линия слишком длинная: нужно ровно { $length }.
design-rule-any-tiles = Поставьте фишку на свободное место. Затем поверните любую плитку на четверть оборота в любую сторону.
design-rule-full-board = Полная доска без фигуры — ничья.
design-rule-some-exact = Более длинная линия не засчитывается как: { $shapes }.
design-rule-neutral = Серый камень ничей и не входит ни в одну фигуру.
example-too-long = Слишком длинная
design-rule-where = Считается любое место, поворот и отражение{ $slant ->
        [all] , и диагональ тоже.
        [some] . Некоторые фигуры считаются и по диагонали.
       *[none] , но не диагональ.
    }
design-rule-turn-make = Поставить свою фигуру — сразу выиграть. Поворот, собравший только чужую, проигрывает.
design-rule-turn-avoid = Поставить свою фигуру — сразу проиграть. Поворот, собравший только чужую, выигрывает.
design-rule-draw = Полная доска без фигуры или фигуры у обоих сразу — ничья.

## Going online

online = По сети
online-caption = Далёкие друзья и турниры
play-online = Игра по сети
host = Создать игру
host-explained = Играйте с другом в одной сети. Пока игра открыта, другие компьютеры могут подключаться.
host-failed = Не удалось создать игру: { $cause }
host-unavailable = В этой сборке нет сервера: можно подключаться, но не создавать игры.
join = Подключиться
join-explained = Введите адрес от друга или организатора либо вставьте личную ссылку.
hosts = В этой сети:
no-hosts = Ищу игры в этой сети…
name-blank = Имя не может быть пустым.
link-malformed = Напишите адрес сервера, например http://192.168.1.20:{ $port }
link-scheme = Адрес должен начинаться с http:// или https://
link-of-organiser = Это ссылка организатора: откройте её в браузере и никому не давайте.

## The lobby

lobby = Лобби
connecting = Подключение
trying-to-connect = Пробую подключиться
hosting-advice = Друг выбирает «По сети» и ваше имя или вводит этот адрес
signed-in = Вы — { $name } на { $address }
tab-watch = Смотреть
tab-competition = Турнир
name-of-program = { $name } (программа)
with-swap = обмен
rules = Правила
no-swap-after-opening = после дебюта без обмена
with-opening = равный дебют
you-offer = Ваши условия
tab-my-games = Мои партии
no-online-games = Здесь будут партии, сыгранные на этом сервере.
past-result = { $result ->
        [won] Победа: { $name }
        [lost] Поражение: { $name }
        [drawn] Ничья: { $name }
       *[none] Без результата: { $name }
    }
block = Блок
unblock = Снять блок
block-title = Заблокировать: { $name }?
block-consequence = Этот игрок не сможет вас вызвать и не попадёт к вам в пару. Блок можно снять в лобби.
qr-code = QR-код
scan-to-join = Отсканируйте и играйте в браузере
accept-challenge = Играть: { $name }, { $rules }
decline = Отказ
challenge = Вызвать
challenged = Вызов отправлен…
playing = Играет
nobody-here = Пока больше никого нет.
no-live-games = Сейчас никто не играет.
quick-match = Быстрая игра
quick-match-waiting = Ждём соперника. Выберите снова для отмены
get-game-code = Получить код
your-game-code = Ваш код: { $code }
enter-code = Ввести код
code-title = Код партии или турнира
disconnect = Отключиться
disconnect-title = Отключиться?
disconnect-consequence = Турнир продолжается. Партию, начавшуюся без вас, могут засчитать как поражение.
stop-hosting = Закрыть игру
stop-hosting-title = Закрыть игру?
stop-hosting-consequence = Все будут отключены, а их партии закончатся.
round-of = Тур { $round } из { $rounds }
announcement = Организатор: { $text }
read-announcement = Прочитать объявление
withdraw = Сняться
withdraw-title = Сняться с турнира?
withdraw-consequence = Вы покинете турнир и проиграете текущую встречу.

## An online game

try-the-board = Попробуйте: вы ходите за обоих
clock-waits = Часы ждут вашей готовности.
clock-waits-for = Часы ждут вашей готовности, но не дольше { $time }.
ready = Можно начинать
called-off = Отменена
waiting-to-start = Ждём начала
to-move = Ходит { $name }
cause-and-standing = { $cause }. { $standing }
connection-lost = Связь потеряна. Восстанавливаю…
you = Вы
program = Программа
away = Нет на месте
you-offer-rematch = Вы предложили реванш
offers-rematch = { $name } предлагает реванш
you-offer-draw = Вы предложили ничью
offers-draw = { $name } предлагает ничью
rematch = Реванш
no-rematch = Без реванша
game-goes-on = Партия продолжается
no-connection = Нет связи
offer-draw = Предложить ничью
withdraw-offer = Отозвать
accept-draw = Принять ничью
accept-draw-title = Принять ничью?
accept-draw-consequence = Партия закончится без победителя.
ask-takeback = Просить ход назад
withdraw-takeback = Оставить ход
you-ask-takeback = Вы просите вернуть ход
asks-takeback = { $name } просит вернуть ход
allow-takeback = Разрешить
allow-takeback-title = Разрешить вернуть ход?
allow-takeback-consequence = Партия вернётся к позиции перед последним ходом соперника.
call-off = Отменить партию
call-off-title = Отменить партию?
call-off-consequence = Она закончится без результата. Это можно, пока оба не сделали ход или если партия без часов застряла.
resign = Сдаться
resign-title = Сдаться?
resign-consequence = Партия закончится вашим поражением.
abandon-title = Покинуть партию?
abandon-consequence = Сервер недоступен. Если он вернётся без вас, вы можете проиграть по времени.

## Tic-tac-toe

tic-tac-toe-tagline = Три в ряд на девяти клетках
choose-a-square = Выберите клетку
tic-tac-toe-rule-1 = По очереди отмечайте пустые клетки.
tic-tac-toe-rule-2 = Три ваших знака в ряд выигрывают: по горизонтали, вертикали или диагонали.
tic-tac-toe-rule-3 = Полная доска без ряда — ничья.
example-across = По горизонтали
example-down = По вертикали
example-across-or-down = По строке или столбцу
example-diagonally = По диагонали
lesson-tic-tac-toe-1-title = Три в ряд
lesson-tic-tac-toe-1-task = Вы играете крестиками. Отметьте клетку, которая даёт три в ряд.
lesson-tic-tac-toe-1-praise = Это победа. Столбцы и диагонали тоже считаются.
lesson-tic-tac-toe-2-title = Закройте
lesson-tic-tac-toe-2-task = У ноликов два в ряд. Займите нужную им клетку.
lesson-tic-tac-toe-2-praise = Закрыто. Проверяйте это перед каждым ходом.
lesson-tic-tac-toe-3-title = Две угрозы сразу
lesson-tic-tac-toe-3-task = Найдите клетку, которая даёт два способа закончить ряд.
lesson-tic-tac-toe-3-praise = Закрыть можно только один, так что вы выиграете.

## Three in a Row

three-in-a-row-tagline = Три в ряд на большой доске
gomoku-tagline = Пять в ряд на доске 15 × 15
place-a-stone = Поставьте камень
gomoku-rule-1 = По очереди ставьте камень на любое свободное пересечение линий, в том числе с краю.
gomoku-rule-2 = Пять и больше в ряд побеждают: по горизонтали, вертикали или диагонали.
lesson-gomoku-1-title = Пять в ряд
lesson-gomoku-1-task = Камни ставят на пересечения. У вас четыре в ряд: добавьте пятый.
lesson-gomoku-1-praise = Пять побеждают: по горизонтали, вертикали или диагонали.
lesson-gomoku-2-title = Закройте четвёрку
lesson-gomoku-2-task = У соперника четыре по диагонали. Займите нужную ему точку.
lesson-gomoku-2-praise = На четвёрку надо отвечать сразу.
lesson-gomoku-3-title = Шесть тоже побеждают
lesson-gomoku-3-task = Закройте просвет в своей линии.
lesson-gomoku-3-praise = Более длинная линия тоже побеждает. В точном гомоку — нет.
lesson-gomoku-4-title = Открытая четвёрка
lesson-gomoku-4-task = Постройте четыре в ряд так, чтобы оба конца были свободны.
lesson-gomoku-4-praise = Закрыть можно лишь один конец. Поэтому закрывайте открытую тройку заранее.
lesson-gomoku-open-three-title = Открытая тройка
lesson-gomoku-open-three-task = У отмеченной тройки свободны оба конца. Ещё один камень сделает её открытой четвёркой. Остановите её.
lesson-gomoku-open-three-praise = Отложить защиту можно только своей четвёркой.
lesson-gomoku-double-four-title = Вилка 4×4
lesson-gomoku-double-four-task = Каждая отмеченная тройка закрыта с одного конца. Найдите пересечение их линий и выиграйте в два хода.
lesson-gomoku-double-four-praise = Закрытые тройки сильны там, где пересекаются.
lesson-gomoku-four-three-title = Вилка 4×3
lesson-gomoku-four-three-task = Одним камнем поставьте четвёрку и открытую тройку. Четвёрку придётся закрыть. Выиграйте в три хода.
lesson-gomoku-four-three-praise = Из-за четвёрки на тройку не осталось времени.
lesson-gomoku-double-three-title = Вилка 3×3
lesson-gomoku-double-three-task = У вас две открытые двойки. Одним камнем превратите обе в тройки и выиграйте в три хода.
lesson-gomoku-double-three-praise = Это медленнее вилки 4×3: сначала проверьте, нет ли у соперника четвёрок.
lesson-gomoku-fours-title = Серия четвёрок
lesson-gomoku-fours-task = У соперника открытая тройка, успевают только четвёрки. Начните с отмеченного ряда и выиграйте в четыре хода.
lesson-gomoku-fours-praise = Прежде чем защищаться, поищите серию четвёрок.
lesson-gomoku-crossing-title = Защитите пересечение
lesson-gomoku-crossing-task = Открытой тройки нет, но отмеченные линии пересекаются в пустой точке. Не допустите вилки 4×3.
lesson-gomoku-crossing-praise = Следите за точками, где сходятся две линии соперника.
place-a-counter = Поставьте фишку
three-in-a-row-rule-1 = По очереди ставьте фишку на любую пустую клетку. Ничего не падает.
three-in-a-row-rule-2 = Три ваши фишки в ряд выигрывают: по горизонтали, вертикали или диагонали.
lesson-three-in-a-row-1-title = Три в ряд
lesson-three-in-a-row-1-task = Вы играете крестиками. Поставьте фишку так, чтобы вышло три в ряд.
lesson-three-in-a-row-1-praise = Это победа. Годится любое направление.
lesson-three-in-a-row-2-title = Закройте
lesson-three-in-a-row-2-task = У ноликов две фишки у верхнего края. Займите нужную им клетку.
lesson-three-in-a-row-2-praise = Закрыто. Ряды вдоль края тоже считаются.
lesson-three-in-a-row-3-title = Открыто с двух сторон
lesson-three-in-a-row-3-task = Поставьте две в ряд так, чтобы с обоих концов было место.
lesson-three-in-a-row-3-praise = Закрыть можно только один, так что вы выиграете.

## Connect Four

connect-four-tagline = Бросайте фишки и стройте ряд
drop-a-disc = Бросьте фишку
connect-four-rule-1 = По очереди бросайте фишку в столбец. Она падает на нижнее свободное место.
connect-four-rule-2 = Четыре ваши фишки в ряд выигрывают: по горизонтали, вертикали или диагонали.
connect-four-rule-3 = Полная доска без ряда — ничья.
lesson-connect-four-1-title = Бросьте фишку
lesson-connect-four-1-task = Вы играете крестиками. Бросьте фишку в любой столбец.
lesson-connect-four-1-praise = Она падает на нижнее свободное место.
lesson-connect-four-2-title = Четыре в ряд
lesson-connect-four-2-task = Бросьте фишку, которая даёт четыре в ряд.
lesson-connect-four-2-praise = Это победа.
lesson-connect-four-3-title = Закройте
lesson-connect-four-3-task = У ноликов три в ряд. Остановите их.
lesson-connect-four-3-praise = Закрыто. Проверяйте это перед каждым ходом.
lesson-connect-four-4-title = Диагонали
lesson-connect-four-4-task = Диагонали легко проглядеть. Найдите ту, что выигрывает.
lesson-connect-four-4-praise = Зорко.
lesson-connect-four-5-title = Две угрозы сразу
lesson-connect-four-5-task = Постройте три в ряд так, чтобы с обоих концов было место.
lesson-connect-four-5-praise = Закрыть можно только один, так что вы выиграете.

## Pentago

pentago-tagline = Пять в ряд на поворотной доске
place-a-marble = Поставьте шарик
pentago-rule-1 = Поставьте шарик в пустую лунку. Затем поверните любой квадрант на четверть оборота в любую сторону.
pentago-rule-2 = Пять ваших шариков в ряд выигрывают: по горизонтали, вертикали или диагонали.
pentago-rule-3 = Шарик, завершающий ваш ряд, выигрывает сразу, без поворота.
pentago-rule-4 = Поворот, собравший только ряд соперника, проигрывает. Ряды у обоих или полная доска без ряда — ничья.
lesson-pentago-1-title = Поставьте и поверните
lesson-pentago-1-task = Вы играете крестиками. Поставьте шарик в любую лунку. Затем поверните любой квадрант в любую сторону.
lesson-pentago-1-praise = Это целый ход. Без поворота обходится только победный шарик.
lesson-pentago-2-title = Пять в ряд
lesson-pentago-2-task = Поставьте шарик, который даёт пять в ряд.
lesson-pentago-2-praise = Шарик, завершающий ваш ряд, выигрывает сразу, без поворота.
lesson-pentago-3-title = Победа поворотом
lesson-pentago-3-task = Заполните промежуток рядом с двумя вашими шариками слева. Затем поверните верхний правый квадрант, чтобы завершить ряд.
lesson-pentago-3-praise = Так выигрывают чаще всего.
lesson-pentago-4-title = Осторожно, поворот
lesson-pentago-4-task = Поворот двигает шарики обеих сторон. Поставьте куда угодно, поверните верхний правый квадрант по часовой и смотрите.
lesson-pentago-4-praise = Ваш поворот собрал ряд соперника. Смотрите, прежде чем вращать.

## Pentagole

pentagole-tagline = Буква L на поворотной доске
pentagole-rule-2 = Выигрывает L: четыре шарика в ряд и пятый у любого конца под прямым углом. Ряд может быть диагональным. Пять по прямой не выигрывают.
pentagole-rule-3 = Шарик, завершающий вашу L, выигрывает сразу, без поворота.
pentagole-rule-4 = Поворот, собравший только L соперника, проигрывает. L у обоих или полная доска без L — ничья.
example-upright-l = Прямая L
example-diagonal-l = Диагональная L
example-five-no-win = Пять: не победа
lesson-pentagole-1-title = Поставьте и поверните
lesson-pentagole-1-task = Вы играете крестиками. Поставьте шарик в любую лунку. Затем поверните любой квадрант в любую сторону.
lesson-pentagole-1-praise = Это целый ход. Без поворота обходится только победный шарик.
lesson-pentagole-2-title = Прямая L
lesson-pentagole-2-task = L — это четыре в ряд и пятый под прямым углом у любого конца. Пять по прямой не выигрывают. Завершите свою L.
lesson-pentagole-2-praise = Шарик, завершающий вашу L, выигрывает сразу, без поворота.
lesson-pentagole-3-title = Диагональная L
lesson-pentagole-3-task = Ряд может быть диагональным. Тогда ножка лежит на другой диагонали и касается крайнего шарика углом. Завершите эту L.
lesson-pentagole-3-praise = Именно такую L обычно не замечают.
lesson-pentagole-4-title = Победа поворотом
lesson-pentagole-4-task = Поставьте ножку над самым левым своим шариком или под ним. Затем поверните верхний правый квадрант, чтобы соединить ряд.
lesson-pentagole-4-praise = Так выигрывают чаще всего.
lesson-pentagole-5-title = Осторожно, поворот
lesson-pentagole-5-task = Поворот двигает шарики обеих сторон. Поставьте куда угодно, поверните верхний правый квадрант по часовой и смотрите.
lesson-pentagole-5-praise = Ваш поворот собрал L соперника. Смотрите, прежде чем вращать.
pentagole-straight-five = Пять по прямой здесь не выигрывают: нужна L

## Strategy lessons

lesson-connect-four-centre-title = Займите середину
lesson-connect-four-centre-task = Фишка в среднем столбце входит в наибольшее число рядов. Начните там: это единственный первый ход, выигрывающий при идеальной игре.
lesson-connect-four-centre-praise = Из середины ряды идут в обе стороны.
lesson-connect-four-fork-title = Вилка
lesson-connect-four-fork-task = Вилка — две угрозы одной фишкой. Ваши отмеченные ряд и диагональ близки к четырём. Найдите ход, дающий два способа закончить, и выиграйте.
lesson-connect-four-fork-praise = Закрыть можно было только один.
lesson-connect-four-defence-title = Остановите вилку заранее
lesson-connect-four-defence-task = У соперника две фишки внизу, и по бокам свободно. Третья создаст две угрозы, и будет поздно. Помешайте сейчас.
lesson-connect-four-defence-praise = Две в ряд со свободными концами уже опасны.
lesson-connect-four-stacked-title = Угроза над угрозой
lesson-connect-four-stacked-task = Одна фишка делает выигрышными оба отмеченных места. Когда закроют нижнее, вы бросите свою сверху. Найдите этот ход и выиграйте.
lesson-connect-four-stacked-praise = Чужая защита стала вашей ступенькой.
lesson-connect-four-chain-title = Вынуждайте ходы
lesson-connect-four-chain-task = Угроза диктует ответ. Пригрозите четырьмя в нижнем ряду. После защиты ряд выше готов для вилки. Выиграйте за три.
lesson-connect-four-chain-praise = У соперника не было ни одного свободного хода.
lesson-connect-four-odd-title = Нечётные угрозы
lesson-connect-four-odd-task = Когда доска заполняется, первому обычно достаются ряды 1, 3 и 5 снизу. Туда и цельтесь. Постройте диагональ, где не хватает лишь отмеченного места в ряду 3.
lesson-connect-four-odd-praise = Это был единственный выигрывающий ход. Угроза подождёт, пока доска заполнится.
lesson-connect-four-waiting-title = Пусть кончатся ходы
lesson-connect-four-waiting-task = Вы выигрываете на отмеченном месте в ряду 3, соперник — на верхнем. Не играйте ни под одно. Делайте безопасные ходы и закрывайтесь, пока у него они не кончатся.
lesson-connect-four-waiting-praise = Ему пришлось сыграть под вашу нечётную угрозу.
lesson-connect-four-even-title = Чётные угрозы
lesson-connect-four-even-task = Теперь вы играете ноликами. Отвечая поверх каждой фишки, второй обычно получает ряды 2, 4 и 6. Постройте диагональ, где не хватает лишь отмеченного места в ряду 4.
lesson-connect-four-even-praise = Это был единственный выигрывающий ход. Нечётные ряды — первому, чётные — второму.
lesson-pentago-centres-title = Центры
lesson-pentago-centres-task = Центр при повороте остаётся на месте. Займите отмеченный, на одной линии с вашими тремя, и уберите поворотом чужой шарик из промежутка. Выиграйте за три.
lesson-pentago-centres-praise = Центр не сдвинуть, поэтому ряды через него трудно разбить.
lesson-pentago-fork-title = Открытая четвёрка
lesson-pentago-fork-task = Четыре в ряд со свободными концами — вилка. Поворот переносит вашу отмеченную пару к левому краю. Поставьте шарик, чтобы там вышло четыре, и выиграйте.
lesson-pentago-fork-praise = Закроют один конец — займёте другой, повернут — вернёте обратно.
lesson-pentago-diagonal-title = Большая диагональ
lesson-pentago-diagonal-task = Большая диагональ проходит через два центра. Один ваш: займите второй, отмеченный. Затем поверните отмеченный шарик на диагональ и выиграйте.
lesson-pentago-diagonal-praise = С двумя центрами половине ряда повороты не страшны.
lesson-pentago-defence-title = Останавливайте тройку
lesson-pentago-defence-task = У соперника три на большой диагонали, и четвёртый оставит оба конца свободными. Займите её сейчас. Выберите поворот, не дающий ему вилки.
lesson-pentago-defence-praise = Защищайтесь от открытой тройки. От четвёрки часто поздно.
lesson-pentago-block-and-turn-title = Закройте и поверните
lesson-pentago-block-and-turn-task = До пяти сопернику нужна лишь отмеченная лунка. Закрыть мало: поворот унесёт защиту. Закройте и найдите единственный поворот, не дающий ему выиграть.
lesson-pentago-block-and-turn-praise = Ход защищает дважды: шариком и поворотом.
lesson-pentago-turns-title = Выбирайте поворот
lesson-pentago-turns-task = Отмеченный центр начинает победную атаку по диагонали. Но поворот двигает и чужие шарики, и неверный проигрывает. Найдите верный и выиграйте.
lesson-pentago-turns-praise = Перед поворотом смотрите, куда попадут чужие шарики.
lesson-pentago-chain-title = Угрожайте снова
lesson-pentago-chain-task = Каждая угроза вынуждает ответ. Удлините отмеченный столбец и уберите из него чужой шарик. Угрожайте, пока одного хода для защиты не станет мало. Выиграйте за три.
lesson-pentago-chain-praise = У соперника не было ни одного свободного хода.
lesson-pentagole-centres-title = Центры
lesson-pentagole-centres-task = Центр при повороте остаётся на месте. Займите отмеченный: выйдет тройка, которую не разбить поворотом. Затем сделайте четыре и выиграйте за три.
lesson-pentagole-centres-praise = Тройка через центр остаётся рядом, как её ни поверни.
lesson-pentagole-fork-title = Четвёрка — это вилка
lesson-pentagole-fork-task = К четвёрке ножку можно приставить с любого конца, и одной защиты мало. Поставьте шарик в нижний левый квадрант и поверните его, чтобы внизу вышло четыре. Затем выиграйте.
lesson-pentagole-fork-praise = Четвёрка с местом для ножек почти всегда выигрывает.
lesson-pentagole-diagonal-title = Диагональная вилка
lesson-pentagole-diagonal-task = У диагональной четвёрки ножки лежат на другой диагонали. Доведите отмеченную тройку до четырёх и разбейте поворотом чужой столбец. Затем завершите L.
lesson-pentagole-diagonal-praise = Диагональные ножки легко проглядеть обеим сторонам.
lesson-pentagole-defence-title = Не пустите четвёртый
lesson-pentagole-defence-task = Сопернику не хватает шарика до четвёрки, а это вилка. Заполните промежуток в отмеченном ряду. Затем разверните остаток ряда, иначе вилка всё равно будет.
lesson-pentagole-defence-praise = В Пентаголе защищаются от тройки. От четвёрки поздно.
lesson-pentagole-turns-title = Выбирайте поворот
lesson-pentagole-turns-task = Поставьте шарик в отмеченный центр. Один поворот даёт четвёрку и быстрый выигрыш, а некоторые проигрывают. Найдите верный и выиграйте.
lesson-pentagole-turns-praise = Поворот — половина хода.
lesson-pentagole-six-1-title = За шесть: первый шарик
lesson-pentagole-six-1-task = Первый всегда может выиграть за шесть ходов. Начните с центра или с середины стороны квадранта. Из угла нужно семь.
lesson-pentagole-six-1-praise = Центр запомнить проще всего.
lesson-pentagole-six-2-title = За шесть: второй шарик
lesson-pentagole-six-2-task = Соперник занял противоположный центр. Займите один из отмеченных, на линии с вашим. Второй шарик в своём квадранте выигрывает так же быстро.
lesson-pentagole-six-2-praise = Хватит ещё четырёх ходов при любой защите.
lesson-pentagole-six-3-title = За шесть: не отставайте
lesson-pentagole-six-3-task = У соперника тоже два центра, так что бейте первым. Сыграйте вплотную к своему центру, в отмеченную лунку. Всё остальное проигрывает.
lesson-pentagole-six-3-praise = Этот шарик можно повернуть в ряд между вашими центрами.
lesson-pentagole-six-4-title = За шесть: концовка
lesson-pentagole-six-4-task = Ваш ряд закрыт, а шарик отвёрнут. Постройте тройку через свой центр, в отмеченной лунке. Затем поверните её в четвёрку и завершите L.
lesson-pentagole-six-4-praise = Всего шесть ходов: центры, тройка, четвёрка, L.
lesson-pentagole-six-5-title = За шесть: сами
lesson-pentagole-six-5-task = Теперь сыграйте с пустой доски против лучшей защиты. Каждый ход должен сохранять выигрыш за шесть. Начните с центров.
lesson-pentagole-six-5-praise = Вы выиграли в Пентаголь так быстро, как это возможно.
