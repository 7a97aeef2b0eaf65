# The pages in Russian: a model-made translation of en.ftl.

## Every page

language = Язык
offline = Нет связи. Пробуем снова…
no-answer = Сервер не ответил.
cancel = Отмена
name = Имя
game = Игра
qr-code = Ссылка в виде QR-кода
versus = —
clock-time = { $minutes } мин + { $seconds } с
comma-list = { $first }, { $second }
two-sentences = { $first } { $second }
tag-program = программа
tag-you = вы
tag-away = нет на месте
tag-elsewhere = в другом турнире
tag-playing = играет
tag-withdrawn = вне турнира
tag-through = проходит

## Games and their rules

unknown-design = Самодельная игра
design = Игра из Мастерской
design-code = Вставьте её код
design-file = Или откройте файл правил
design-chosen = Выбрана игра { $game }.
how-to-play = Правила
how-to-play-game = Как играть: { $game }
rules-of = Правила игры
start-again = Начать заново
moves-place = По очереди ставьте фишку на любую пустую клетку.
moves-drop = По очереди бросайте фишку в столбец.
moves-turn = По очереди ставьте шарик и поворачивайте один квадрант на четверть оборота. Фигура, собранная до поворота, засчитывается сразу. Собранная поворотом засчитывается её владельцу, а если фигуры у обоих — ничья.
rule-make = Побеждает тот, кто первым соберёт { $goal }, как на рисунках, в любом положении.
rule-avoid = Проигрывает тот, кто первым соберёт { $goal }, как на рисунках, в любом положении.
rule-nine-tiles = Здесь вместо четырёх квадрантов девять плиток, и повернуть можно любую.
rule-two-moves = После первого хода партии каждый делает по два хода подряд.
rule-exact = Ряд с крестиками на концах не считается, если он длиннее.
rule-neutral = Серые квадратные фишки ничьи и не входят ни в одну фигуру.
large-board-advice = На маленьком экране первое касание увеличивает доску. С клавишей ⇧ стрелка проходит пять клеток.
practice-to-move = Попробуйте: вы играете за обе стороны, ходит { $side }.
practice-avoided = Побеждает { $winner }: другая сторона собрала { $goal }.
practice-drawn = Ничья.
practice-no-answer = Сервер не ответил. Нажмите «Начать заново».

## The board, for a screen reader

board = Доска
cell-taken = Ряд { $row }, столбец { $column }: фишка { $side }
cell-empty = Ряд { $row }, столбец { $column }: пусто
cell-neutral = Ряд { $row }, столбец { $column }: нейтральная фишка
whole-board = Показать всю доску
play-move = Сыграть { $move }
quadrant-nw = верхний левый квадрант
quadrant-ne = верхний правый квадрант
quadrant-sw = нижний левый квадрант
quadrant-se = нижний правый квадрант
quadrant-n = верхний средний квадрант
quadrant-w = левый средний квадрант
quadrant-c = центральный квадрант
quadrant-e = правый средний квадрант
quadrant-s = нижний средний квадрант
turn-clockwise = Повернуть { $quadrant } по часовой
turn-anticlockwise = Повернуть { $quadrant } против часовой

## Signing in, and the lobby

play-online = Игра по сети
invited = Введите имя, чтобы принять приглашение. Правила — ниже.
your-name = Ваше имя
sign-in = Войти
sign-out = Выйти
name-kept = Браузер запомнит имя. Если вам прислали личную ссылку, откройте её.
have-code = Есть код?
code-field = Код партии или турнира
enter = Войти
play-a-game = Сыграть партию
clock = Часы
none = Нет
begin-from = Начало партии
start-empty = Пустая доска
start-fair = Равный дебют
start-swap = Пустая доска, правило обмена
with-no-clock = без часов
with-swap = правило обмена
with-opening = равный дебют
quick-match = Быстрая игра
quick-match-waiting = Ждём соперника…
quick-match-other-rules = Соперник ждал первым, поэтому играете по его выбору: { $rules }.
get-game-code = Получить код для друга
give-game-code = Передайте другу этот код или ссылку ({ $rules }). Партия откроется, когда код введут.
here-now = Сейчас здесь
nobody-here = Больше пока никого нет.
more-players = И ещё { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }. По коду партии можно позвать любого.
challenge = Вызвать
challenge-received = { $name } вызывает вас: { $rules }.
challenge-sent = Вызов отправлен: { $name }.
accept = Принять
rules = Правила
decline = Отказ
block = Блок
unblock = Снять блок
blocked = Заблокированы
your-games = Ваши партии
past-won = Победа: { $name }
past-lost = Поражение: { $name }
past-drawn = Ничья: { $name }
past-none = Без результата: { $name }
view = Открыть
live-games = Идущие партии
watch = Смотреть
competitions = Турниры
standings-and-boards = Таблица и доски
your-place = Ваше место: { $rank } из { $entrants }. Очки: { $points }.
withdraw = Сняться
withdraw-question = Сняться с турнира { $competition }?

## A game

you-play = Ваш соперник — { $name }
clock-waits = Часы пойдут, когда оба будут готовы.
clock-waits-for = Часы пойдут, когда оба будут готовы, или через { $seconds } с.
ready = Можно начинать
what-wins = Как победить
from-opening = с заданного дебюта
your-turn = Ваш ход
prompt-place = Ваш ход: выберите клетку
prompt-drop = Ваш ход: выберите столбец
prompt-turn = Ваш ход: поставьте шарик
or-swap = { $prompt } или поменяйтесь
pick-arrow = Поворот: выберите стрелку
pick-tile = Выберите плитку, затем стрелку
of-two-moves = { $prompt } (ход { $number } из 2)
sending-move = Отправляем ход…
to-move = Ходит { $name }
swap = Поменяться: играть за x
swap-black = Поменяться: играть чёрными
ask-draw = Предложить ничью
ask-rematch = Предложить реванш
ask-takeback = Просить ход назад
asks-draw = { $name } предлагает ничью.
asks-rematch = { $name } предлагает реванш.
asks-takeback = { $name } просит вернуть ход.
asked-draw = Вы предложили ничью.
asked-rematch = Вы предложили реванш.
asked-takeback = Вы попросили вернуть ход.
unask-draw = Отозвать предложение
unask-rematch = Отозвать предложение
unask-takeback = Оставить ход
grant-draw = Принять ничью
grant-rematch = Принять реванш
grant-takeback = Разрешить ход назад
lost-connection = { $name }: связь потеряна.
left-board = { $name } больше не за доской.
series-score = Счёт: { $first } { $first_points }, { $second } { $second_points }
call-off = Отменить партию
resign = Сдаться
resign-question = Сдаться?
resign-yes = Да, сдаться
play-on = Играть дальше
back = Назад
leave-board = Покинуть доску
win-shape = { $winner } собирает { $goal } и побеждает.
first-position = Начальная позиция
previous-move = Предыдущий ход
next-move = Следующий ход
latest-position = Последняя позиция
move-of = Ход { $number } из { $count }
next-game = Следующая партия

## A competition's tables

projector-view = Для проектора
stage-sign_up = Не начат: { $entrants ->
        [one] { $entrants } участник
        [few] { $entrants } участника
        [many] { $entrants } участников
       *[other] { $entrants } участника
    }
stage-playing = Тур { $round } из { $rounds }
stage-between_rounds = Тур { $round } из { $rounds } завершён
stage-paused = Пауза
stage-finished = Завершён
format-swiss = Швейцарская система
format-round_robin = Круговая система
format-knockout = На выбывание
games-a-pairing = { $games ->
        [1] одна партия
       *[other] две партии
    } во встрече
ties-knockout = При равном счёте играют ещё две партии. Если счёт снова равный, проходит тот, у кого осталось больше времени, затем — кто выше посеян.
ties-points = При равенстве очков решает коэффициент Бухгольца (очки соперников), затем Зоннеборна — Бергера (очки побеждённых соперников и половина при ничьей).
winners = { $count ->
        [1] Побеждает { $names }
       *[other] { $names } делят первое место
    }
ended-no-winner = Завершён досрочно, без победителя
finished-no-winner = Завершён, без победителя
standings = Таблица
final-standings = Итоговая таблица
nobody-entered = Участников пока нет.
head-points = Очки
head-buchholz = Бухг.
head-sonneborn-berger = З-Б
head-record = В–Н–П
standings-csv = Таблица в CSV
games-records = Записи партий
round = Тур { $round }
earlier = ‹ Раньше
later = Позже ›
bye = отдых
numbered-game = Партия { $game }
seat-won = победа
seat-drew = ничья

## The organiser: settings

tag-organiser = организатор
organiser-title = Организатор: { $competition }
locked = Для этой страницы нужна ссылка организатора
locked-advice = Сервер напечатал её при первом запуске. Если она потеряна, остановите сервер и запустите снова, добавив { $option }.
only-local = Сервер доступен только с этого компьютера, поэтому у других ссылки не откроются. Чтобы впустить остальных, остановите его и запустите снова, добавив { $option }.
competition = Турнир
new-competition = Новый турнир
deleted-competition = { $competition } (удалён)
name-is-enough = Достаточно названия: остальное подходит для большинства турниров и меняется до начала.
example-name = Кубок факультета
setting-name = Название
setting-variant = Игра
setting-format = Система
setting-field = Участники
setting-games = В каждой встрече
setting-opening = Начало партий
setting-rounds = Туры
setting-clock = Часы
setting-minutes = Минут каждому
setting-seconds = Секунд добавки за ход
setting-away_minutes = Минут отсутствия до поражения
setting-rest_seconds = Секунд отдыха между партиями
setting-win = Очков за победу
setting-draw = За ничью
setting-loss = За поражение
setting-automatic = После первого начинать туры автоматически
setting-sign_up = По коду может записаться любой, даже с опозданием
setting-approve = Каждая заявка по коду ждёт моего одобрения
setting-public = Открытый: турнир и имена участников видит любой, кто зайдёт на сервер
setting-per_address = Заявок с одного сетевого адреса, после которых нужно одобрение
choice-swiss = Швейцарская
choice-round_robin = Круговая
choice-knockout = На выбывание
choice-both = Люди и программы
choice-people = Люди
choice-programs = Программы
choice-balanced = Равный дебют
choice-empty = Пустая доска
choice-swap = Пустая доска, правило обмена
choice-true = да
choice-false = нет
choice-null = Пока не будет лидера
two-games = Две партии, меняясь
one-game = Одна партия
settings = Настройки
create = Создать турнир
save = Сохранить изменения
saved = Сохранено.

## The organiser: running a competition

desk-no-answer = Сервер не ответил. Проверьте страницу и повторите.
go-ahead = Продолжить?
more-effects = И ещё { $count } в том же роде.
change-rounds = Измените «Туры» в настройках.
change-opening = До начала первого тура в настройках можно выбрать правило обмена.
advice-deleted = Турнир удалён и виден только вам. Восстановите его или сотрите внизу страницы.
advice-all-away = Никого нет на месте, и часы остановлены. Игра продолжится, когда кто-нибудь вернётся.
advice-sign_up = Пригласите игроков ниже. Начинайте, когда они подключатся.
advice-playing = Партии открываются сами, а часы идут, когда оба игрока на месте. Отсутствие в течение { $minutes } мин — поражение во встрече.
advice-between_rounds = Проверьте результаты и начните следующий тур.
advice-automatic = Следующий тур скоро начнётся.
advice-paused = Все часы остановлены, и за отсутствие никто не проигрывает.
advice-finished = Таблицу и партии можно скачать ниже.
rounds-planned = Запланировано туров: { $rounds }.
start-round = Начать тур { $round }
pause = Пауза
resume = Продолжить
reopen = Возобновить
restore = Восстановить
open-public = Открыть страницу для зрителей
spectators = Зрители
spectators-private = Турнир закрытый. Его и имена из вашего списка видите только вы, участники и те, у кого есть эта ссылка.
spectators-public = Турнир открытый. Его и имена участников видит любой, кто зайдёт на сервер. Это меняется в настройках.
change-link = Сменить ссылку
change-link-question = Сменить ссылку для зрителей? Прежняя перестанет работать, в том числе на проекторе.
earlier-round = Это результаты тура { $shown }. Последний тур — { $latest }.
results-advice = Результаты появляются сами. Внести или исправить результат можно в меню партии.
set-aside = Партия тай-брейка, не учитывается
result-menu = Результат на доске { $board }, партия { $game }
result-option = Партия { $game }: { $result }
result-by-hand = { $result } (вручную)
result-win = побеждает { $name }
result-draw = ничья
result-neither = поражение обоим
result-again = переиграть
result-to-come = впереди
phase-waiting = ожидание
phase-running = идёт
phase-paused = пауза
phase-over = окончена
result-question = Тур { $round }, доска { $board }. { $result }?
result-ends-game = Идущая партия будет окончена.
announcement = Объявление
announcement-hint = Увидят все
send = Отправить
log = Журнал
downloads = Загрузки
get-standings = Таблица (CSV)
get-games = Партии (записи)
get-log = Журнал (CSV)
get-backup = Резервная копия сервера
end = Завершить турнир досрочно
end-question = Завершить турнир сейчас? Идущие партии отменятся, а при недоигранном туре победителя не будет, если только не сыгран финал. Турнир можно возобновить.
delete = Удалить турнир
delete-question = Удалить турнир? Идущие партии отменятся, и он будет виден только вам. Его можно восстановить.
erase = Стереть навсегда
erase-question = Стереть турнир навсегда вместе с партиями, журналом и именами, которые есть только в его списке? Вернуть его сможет лишь прежняя резервная копия.

## The organiser: entrants

sign-up-by-code = Запись по коду
sign-up-closed = Запись по коду закрыта. Откройте её в настройках.
sign-up-open = Покажите всем эту картинку или отправьте ссылку. Игроки вводят имя и попадают в турнир.
sign-up-approved = Покажите всем эту картинку или отправьте ссылку. Игроки вводят имя и ждут вашего одобрения.
code-in-window = Код для окна inarow:
change-code = Сменить код
change-code-question = Сменить код? Старые код и ссылка перестанут работать. Записавшиеся останутся.
copy = Копировать
copy-link = Копировать ссылку
copied = Скопировано.
copy-this = Скопируйте ссылку:
entrant-count = Участников: { $count }, на связи: { $connected }
connected = На связи
not-connected = Не на связи
get-links = Скачать личные ссылки
unlinked = В файл не входят записавшиеся по коду ({ $count }): им ссылка не нужна.
tick-all = Отметить всех
tick-none = Снять отметки
remove-ticked = Исключить отмеченных: { $count }
awaiting-approval = Ждут вашего одобрения
approve = Одобрить
approve-all = Одобрить всех: { $count }
turn-away = Отклонить
turn-away-all = Отклонить всех: { $count }
change = Изменить…
change-entrant = Изменить: { $name }
rename = Переименовать
rename-question = Новое имя вместо { $name }, здесь и в других турнирах:
rename-anyone = Переименовать любого игрока
rename-advice = Для имени в лобби или в товарищеских партиях. В прошлых партиях оно тоже изменится.
present-name = Прежнее имя
new-name = Новое имя
renamed = Имя изменено.
new-link = Новая ссылка
new-link-question = Создать новую личную ссылку для игрока { $name }? Он будет отключён, даже от партии, пока не откроет её.
undo-link = Отменить новую ссылку
undo-link-question = Разрешить игроку { $name } входить как раньше? Новая ссылка перестанет работать.
withdraw-entrant = Снять с турнира
withdraw-entrant-question = Снять игрока { $name } с турнира? В оставшихся партиях тура засчитаются поражения.
bring-back = Вернуть
remove = Исключить
removed = Исключённые
remove-named = Исключить: { $names }? По коду им больше не войти.
remove-many = Исключить { $count ->
        [one] { $count } участника
       *[other] { $count } участников
    }? По коду им больше не войти.
remove-forfeits = В оставшихся партиях тура засчитаются поражения, а результаты останутся без имени.
remove-undoable = Их можно будет вернуть.

## The organiser: a list of entrants

own-list = Или из вашего списка
paste-list = Введите или вставьте имена либо строки из таблицы
read-list = Прочитать список
open-list = Или открыть таблицу или CSV
check-list = Проверьте список
check-list-advice = Выделенные ячейки — догадка. Выберите другие столбцы, исправьте имена и отметьте нужные строки.
sheet = Лист
layout = Формат
separator-none = По имени в строке
separator-comma = Столбцы через запятую
separator-semicolon = Столбцы через «;»
separator-tab = Столбцы через табуляцию
separator-between_names = Несколько имён в строке
headings-row = Строка заголовков
no-headings = Без заголовков
name-column = Имя из столбца
second-column = Затем из столбца
column = Столбец { $column }
add = Взять
add-row = Добавить строку { $row }
name-in-row = Имя в строке { $row }
list-count = Добавить: { $chosen }. Пропустить: { $others }.
add-entrants = Добавить участников
setting-third_place = Играть за третье место
for-third = За третье место
tag-third = третье место
tag-byes = отдых: { $count }
check-pairings = Сначала проверить пары
change-pairing = Изменить пару
change-pairing-advice = Эти двое сыграют друг с другом, как и их нынешние соперники.
pair-first = Начинает за x
pair-second = Соперник
pair = Составить пару
club-column = Разводить одноклубников по столбцу
set-club = Клуб
club-question = Клуб, школа или класс игрока { $name }. Одноклубников по возможности разводят.
add-time = Добавить время в этой партии
add-time-question = Сколько минут добавить игроку { $name }:
allow-time = Добавить время в каждой партии
allow-time-question = Добавочные минуты игрока { $name } в каждой партии, начиная со следующей:
tag-extra-time = +{ $minutes } мин
not-minutes = Укажите минуты числом.
field-invalid = Проверьте это поле: { $field }

## Reviews and rivals

accuracy-of = Точность { $percent } %
accuracy-none = Нет оценённых ходов
open-review = Открыть разбор
close-review = Закрыть разбор
to-decisive = Показать этот ход
back-to-game = Назад к ходу партии
review-opening = Этот ход входит в заданный дебют.
move-verdict = Ход { $number }: { $verdict }
play-rival = Сыграйте с соперником, пока ждёте
play-rival-advice = Эти партии не идут в зачёт. Следующая настоящая партия откроется сама.
opposing-rival = Соперник
i-begin = Новая партия: начинаю я
they-begin = Новая партия: начинает соперник
won-over = Вы победили. { $name } проигрывает.
lost-to = Побеждает { $name }.

## Fair play and play-offs

recorded = Организатор видит, сколько вы думаете над ходами и уходите ли с этой страницы во время своего хода.
setting-delay_moves = На сколько ходов зрители отстают от идущей партии (0 — без задержки)
with-delay = доски отстают на { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
fair-play = Отчёт о честной игре (виден только вам)
fair-play-caution = Это сведения для размышления, а не приговор, и сами по себе они ничего не влекут. Сильный или удачливый игрок может выглядеть так же, как игрок с подсказками, и в большом турнире так будет с кем-то честным. Если сомневаетесь, назначьте переигровку под наблюдением.
fair-play-method = Ход трудный, если верных ходов было мало, естественного среди них не было, а причина лежала не ближе чем в трёх ходах. Игрок выделяется, если честный игрок с такими же остальными ходами нашёл бы столько реже чем в одном турнире из 100. Нажмите на число, чтобы увидеть ходы.
fair-play-games = Партий учтено: { $games }. Партии пары учитываются, когда она доиграет.
fair-play-empty = Слишком мало ходов для вывода: ещё не разобрана ни одна доигравшая пара.
fair-play-pending = Ещё не разобрано: { $pending }.
figure-finding = Вывод
figure-found = Найдено трудных ходов
figure-time = Время на ход (медиана)
figure-left = Уход со страницы при своём ходе
finding-stands_out = Выделяется: стоит взглянуть
finding-ordinary = Ничего необычного
finding-too_few_moves = Слишком мало ходов для вывода
finding-odds = Случайно: примерно 1 из { $odds }
expected = Ожидается найденных: { $own } по уровню остальной игры и { $field } у типичного участника.
share-of = { $part } из { $whole }
hard-and-other = Трудные: { $hard } · Прочие: { $other }
seconds = { $seconds } с
not-recorded = Нет данных: это сообщает только браузер
whole-field = Все участники
field-of-people = Все, кроме программ
evidence-title = { $name } · { $figure }
evidence-place = Тур { $round }, партия { $game }, ход { $number }
evidence-found = Найден
evidence-missed = Не найден
evidence-hard = верных ходов: { $right } из { $plausible }, глубина расчёта: { $depth }
evidence-other = Не трудный
evidence-left = уход со страницы
play-offs = Переигровки под наблюдением
new-play-off = Назначить переигровку
play-off-advice = Обоих вызовут к вам. По вашей команде они сыграют две партии, при равенстве — ещё две. Победитель займёт лучшее из двух мест. Очки не меняются.
play-off-first = Один игрок
play-off-second = Другой игрок
call-players = Вызвать
play-off-question = Назначить переигровку { $first } — { $second }? Её увидят все, кому виден турнир.
start-play-off = Начать переигровку
cancel-play-off = Отменить переигровку
cancel-play-off-question = Отменить эту переигровку насовсем? Её партии ничего не решат.
play-off-result-menu = Результат переигровки { $board }, партия { $game }
play-off-result-question = Переигровка { $board }. { $result }?
advice-play-off = Назначена переигровка. Начните её ниже, когда оба игрока будут у вас на виду. Пока она не закончена и не отменена, новый тур не начнётся.
advice-play-off-started = Идёт переигровка. Пока она не закончена и не отменена, новый тур не начнётся.
play-off-game = Переигровка, партия { $game }
with-play-off = Тур { $round } из { $rounds } и переигровка
tag-won-play-off = переигровка: победа
tag-lost-play-off = переигровка: поражение
