# Russian, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = Крестики-нолики
game-three-in-a-row = Три в ряд
game-connect-four = Четыре в ряд
game-pentago = Пентаго
game-pentagole = Пентаголь
game-gomoku = Гомоку
game-gomoku-exact = Точное гомоку
game-connect-six = Шесть в ряд
game-heptagole = Гептаголь
game-octagole = Октаголь
game-avoid-four = Избегай четырёх
game-avoid-three = Избегай трёх
game-double-dodge = Двойной манёвр
game-elude = Уклонение
game-falling-ell = Падающая Г
game-four-8x7 = Четыре на 8×7
game-four-9x6 = Четыре на 9×6

## The client's own

server-no_network = Сеть недоступна: { $cause }.
server-disconnected = Отключено.
server-cannot_reach = Нет связи с { $address }: { $cause }.
server-redirected = { $address } перенаправляет на { $target }. Если это сервер, укажите этот адрес.
server-server_full = { $address } заполнен или занят. Попробуйте позже.
server-only_proxy = По адресу { $address } отвечает прокси, а сервер за ним — нет.
server-no_websocket = { $address } — не сервер inarow, или его прокси не пропускает WebSocket (HTTP { $status }).
server-not_a_server = { $address } — не сервер inarow, или ему нужен https://.
server-not_https = { $address } не поддерживает HTTPS: попробуйте http://.
server-certificate_untrusted = Сертификат { $address } самоподписан или выдан неизвестным центром. Чтобы доверять ему, укажите его файл в SSL_CERT_FILE.
server-certificate_of_authority = Сертификат { $address } самоподписан как центр сертификации. Его нужно создать заново с CA:FALSE и указать файл в SSL_CERT_FILE.
server-certificate_out_of_date = Сертификат { $address } просрочен, или часы этого компьютера идут неверно.
server-certificate_for_other = Сертификат { $address } выдан для другого адреса.
server-connection_lost = Связь потеряна: { $cause }.
server-no_connection = Сейчас нет связи с сервером.
server-no_home_folder = Нет домашней папки, чтобы хранить секрет этого имени.
server-secret_not_kept = { $cause }
server-bad_game = Сервер прислал неверную партию: { $cause }.
server-bad_update = Возможно, серверу нужен inarow новее: { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = Сервер не принимает новые игры до перезапуска.
server-too_many_new_designs = Новых игр с одного адреса в день: не больше { $most }.
server-too_many_opening_lists = Сервер не готовит дебюты для других игр до перезапуска.
server-finding_opening = Идёт поиск равного дебюта, это займёт несколько секунд.
server-other_rules = { $name } (другие правила)

## Connecting and signing in

server-other_version = У сервера протокол версии { $server }, у клиента — { $client }: обновите более старый.
server-too_many_messages = Слишком много сообщений: предел — { $most } в секунду.
server-message_too_long = В сообщении не больше { $most } байт.
server-not_a_request = Это не запрос: { $cause }.
server-hello_first = Начните с hello.
server-hello_once = Соединение говорит hello один раз.
server-sign_in_first = Сначала войдите под именем.
server-signed_in_elsewhere = Вы вошли в другом месте.
server-link_cut_short = Личная ссылка обрезана: скопируйте её целиком.
server-link_not_valid = Личная ссылка недействительна: попросите у организатора новую.
server-new_link = Организатор выдал для этого имени новую ссылку.
server-link_taken_back = Организатор отозвал эту личную ссылку.
server-token_needed = Имени нужен секретный ключ от 32 до 128 знаков.
server-token_of_another = Этот ключ принадлежит другому имени.
server-name_unfit = Такое имя не подходит: { $cause }.
server-name_taken = Имя { $name } занято: выберите другое или откройте свою личную ссылку.
server-name_invisible = В имени нужна буква, цифра или символ.
server-name_look_alike = Слишком похоже на занятое имя { $name }: выберите другое.
server-too_many_names = На сервере достигнут предел имён: { $most }.
server-too_many_new_names = Новых имён с одного адреса в день: не больше { $most }.
server-renamed = Организатор сменил ваше имя на { $name }.
server-name_erased = Организатор стёр ваш турнир, а с ним и ваше имя.
server-removed_player = Исключённый игрок
server-removed_entrant = Исключённый игрок { $number }
server-name_barred = Организатор исключил это имя, поэтому начать с ним партию нельзя. Попросите дать вам новое имя или вернуть вас.

## Finding a game

server-not_connected = Никто с таким именем не подключён.
server-no_such_player = Больше ни у кого нет такого имени.
server-own_challenge = Нельзя вызвать самого себя.
server-too_many_challenges = { $name }: ожидающих вызовов уже { $count }.
server-challenge_closed = Этот вызов уже закрыт.
server-challenge_declined = { $name } отклоняет ваш вызов.
server-challenge_lapsed = Игрока { $name } больше нет здесь, поэтому ваш вызов снят.
server-you_are_busy = Сначала доиграйте свою партию.
server-player_busy = { $name } сейчас играет.
server-blocked = { $name } не принимает от вас вызовов.
server-own_code = Это ваш собственный код: передайте его сопернику.
server-no_such_code = Нет партии или турнира с таким кодом.
server-no_such_game = Такой партии нет.
server-private_game = Эта партия закрытая. Чтобы смотреть, попросите у организатора ссылку для зрителей.
server-game_unreadable = Не удалось прочитать партию: { $cause }.
server-history_unreadable = Не удалось прочитать ваши партии: { $cause }.
server-finish_game_first = Сначала доиграйте или сдайте партию.

## In a game

server-not_your_game = Вы не играете в этой партии.
server-game_over = Эта партия окончена.
server-game_not_over = Эта партия не окончена.
server-ply_played = Полуход { $ply } уже сделан.
server-not_running = Партия сейчас не идёт.
server-not_your_turn = Сейчас не ваш ход.
server-illegal_move = Так ходить нельзя: { $cause }.
server-draw_declined = { $name } отклоняет ничью.
server-takeback_declined = { $name } не разрешает вернуть ход.
server-rematch_declined = { $name } отклоняет реванш.
server-taken_back = { $name } берёт ход назад.
server-nothing_to_take_back = Вам нечего брать назад.
server-competition_game = В турнирной партии это запрещено.
server-game_has_begun = Партия началась: играйте, предложите ничью или сдайтесь.
server-wait_for_move = Уйти можно через { $seconds } с, если хода так и не будет.
server-no_rematch = В турнирной партии нет реванша.
server-rematch_needs_both = Для реванша оба должны быть за доской.

## Why a game is not running

server-paused = Организатор приостановил игру.
server-waiting_for_both = Ждём обоих игроков.
server-waiting_for = Ждём игрока { $name }.
server-both_unready = Ждём готовности обоих игроков.
server-unready = { $name } читает правила.
server-left_before_start = Отменена: { $name } уходит до начала.
server-called_off = Партия отменена до начала игроком { $name }.
server-no_move = Отменена: { $name } слишком долго ждёт хода.
server-round_started = Отменена: начался тур турнира.
server-competition_ended = Отменена: организатор завершил турнир.
server-no_longer_tied = Отменена: счёт во встрече больше не равный.
server-both_away = { $first } и { $second } слишком долго отсутствовали.
server-one_away = Побеждает { $winner }: { $loser } слишком долго отсутствует.
server-has_withdrawn = { $name } снимается с турнира.
server-result_entered = Организатор внёс результат: { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }, тур { $round }
server-title_game = { $competition }, тур { $round }, партия { $game } из { $games }
server-title_tie_break = { $competition }, тур { $round }, тай-брейк { $game } из 2

## Entering a competition

server-removed = Организатор исключил вас из турнира { $competition }.
server-signed_up = Вы записались: { $competition }.
server-withdrawn_earlier = Вы снялись. Организатор может вас вернуть.
server-sign_up_closed = Запись на турнир { $competition } закрыта.
server-too_many_waiting = Слишком много заявок ждёт организатора. Попробуйте позже.
server-not_entered = Вы не участвуете в этом турнире.
server-has_finished = Турнир { $competition } завершён.
server-competition_full = Мест в турнире: { $most }.
server-bracket_full = В сетке турнира { $competition } нет места: опоздавшему нужен свободный номер в первом туре.
server-people_only = { $competition } — только для людей.
server-programs_only = { $competition } — только для программ.

## What happens next for an entrant

server-awaiting_approval = Заявка подана и ждёт одобрения организатора.
server-entered = Вы в турнире. Первая партия откроется сама.
server-finished = Турнир завершён.
server-withdrawn = Вы снялись с турнира.
server-knocked_out = Вы выбыли. Можно смотреть дальше.
server-round_soon = Тур { $round } скоро начнётся.
server-awaiting_round = Ждём, когда организатор начнёт тур { $round }.
server-no_game = В туре { $round } у вас нет партии.
server-bye = В туре { $round } вы отдыхаете, и это считается победой.
server-awaiting_others = Ждём остальных партий тура { $round }.
server-paired = В туре { $round } ваш соперник — { $name }. Партии открываются сами.

## What wins, and how a game ended

server-goal_line = { $length } в ряд
server-goal_exact_line = ровно { $length } в ряд
server-goal_ell = букву L
server-goal_shape = фигуру
server-win_avoided = Побеждает { $winner }: { $loser } собирает фигуру.
server-win_turned = Побеждает { $winner }: { $loser } своим поворотом собирает чужую фигуру.
server-win_resignation = Побеждает { $winner }: { $loser } сдаётся.
server-win_time = { $winner } побеждает по времени.
server-win = Побеждает { $winner }.
server-drawn_both_avoided = Ничья: фигура у обоих.
server-drawn_both_shapes = Ничья: выигрышная фигура у обоих.
server-drawn_agreement = Ничья по соглашению.
server-drawn_on_time = Ничья: время вышло, но соперник уже не мог выиграть.
server-drawn_full_board = Ничья: доска заполнена.

## Refusals over HTTP

server-no_such_competition = Такого турнира нет.
server-private_competition = Этот турнир закрытый. Попросите у организатора ссылку для зрителей.
server-needs_organiser_link = Нужна ссылка организатора.
server-stopping = Сервер останавливается.
server-too_many_requests = Слишком много запросов: предел — { $most } в секунду.
server-too_large = Предел — { $most } МБ.
server-rules_too_large = Правила занимают не больше 64 КиБ.
server-not_a_game = Это не игра: { $cause }.
server-cause_name_blank = имя не может быть пустым
server-cause_name_long = в имени не больше { $most } знаков
server-cause_name_control = в имени не может быть управляющих знаков
server-cause_name_invisible = в имени нужна буква, цифра или символ
server-cause_notation = ход так не записывается
server-cause_game_over = партия окончена
server-cause_off_board = такой клетки на доске нет
server-cause_taken = эта клетка занята
server-cause_column_full = этот столбец заполнен
server-cause_floating = камень повис бы в воздухе
server-cause_turn_missing = после хода нужен поворот, как в e2/ne+
server-cause_turn_not_allowed = в этой игре ничего не поворачивается
server-cause_swap_not_allowed = обмен возможен только сразу после первого хода, по правилу обмена
server-cause_look = в look должно быть от 1 до 24 строчных букв, цифр и -
server-cause_rows = рядов должно быть от 3 до 20
server-cause_columns = столбцов должно быть от 3 до 20
server-cause_tiles = tiles должно быть 2 или 3
server-cause_stones_per_turn = stones должно быть 1 или 2
server-cause_neutral_floats = нейтральный камень на { $cell } висит в воздухе: он должен лежать на дне или на другом
server-cause_all_neutral = нейтральные камни не оставляют ни одной свободной клетки
server-cause_exact_not_line = фигура { $shape } не может быть точной: это только для сплошной прямой линии, как xxxxx
server-cause_turning_board = четыре плитки поворачиваются только на 4×4, 6×6, 8×8 или 10×10, а девять (tiles = 3) на 6×6, 9×9, 12×12 или 15×15
server-cause_shape_count = в игре должно быть от 1 до 8 фигур
server-cause_stones = в фигуре { $shape } должно быть от 2 до 8 камней, а в ней { $found }
server-cause_fits_nowhere = фигура { $shape } не помещается на доске
server-cause_file_line = ошибка в строке { $line } файла: { $fault }
server-cause_not_a_code = код игры начинается с game1- или game2-
server-cause_damaged_code = код набран с ошибкой или обрезан
server-cause_newer_rules = эти правила новее версии 2: нужна более новая программа
server-cause_too_many_designs = открыто слишком много игр: перезапустите программу
server-bad_name = { $name }: { $cause }.
server-bad_competition_name = Название турнира: { $cause }.
server-bad_points = Очки — целые числа или половины, от 0 до 100.
server-bad_order = Победа должна стоить больше ничьей, а ничья — не меньше поражения.
server-bad_games = Во встрече 1 или 2 партии.
server-bad_rounds = В швейцарской системе от 1 до 100 туров.
server-bad_away = Время отсутствия должно быть больше нуля и не больше недели.
server-bad_rest = Отдых длится не больше 3600 секунд.
server-bad_clock = Минут на часах должно быть больше нуля и не больше недели, а секунд — от нуля.
server-settings_fixed = Игру, систему, дебют и число партий во встрече уже нельзя менять.
server-shuts_out = Тогда { $name } не сможет играть: сначала снимите этого участника.
server-deleted = Турнир удалён. Сначала восстановите его.
server-not_deleted = Сначала удалите турнир.
server-no_such_entrant = Участника с таким именем нет.
server-nobody_has_name = Такого имени ни у кого нет.
server-not_removed = Никого с таким именем не исключали.
server-name_in_use = Имя { $name } занято.
server-next_round = Следующий тур — { $round }.
server-resume_first = Сначала продолжите игру.
server-round_open = В туре { $round } ещё есть партии без результата.
server-two_entrants = Нужны хотя бы два участника.
server-bad_announcement = В объявлении от 1 до { $most } знаков.
server-past_round = Переиграть можно только партию текущего тура.
server-through_fixed = Это изменило бы, кто прошёл дальше, а следующий тур уже начался.
server-pairings_fixed = Менять можно только текущий тур швейцарской системы или игры на выбывание.
server-not_in_round = { $name } не играет в этом туре.
server-would_break_bracket = Это нарушит сетку: выберите двоих, кто играет за одно и то же, и не двоих свободных от игры.
server-pairing_has_result = На доске { $board } уже есть результат. Сначала назначьте переигровку этой партии.
server-then_paired = Тогда другая пара: { $first } и { $second }.
server-then_bye = Тогда { $name } пропускает тур.
server-met_before = { $first } и { $second } уже встречались.
server-second_bye = У игрока { $name } уже был свободный тур.
server-game_called_off = Идущая партия на доске { $board } отменяется.
server-forfeit_void = Неявка на доске { $board } больше не учитывается.
server-pairing_changed = Отменена: организатор изменил пару.
server-log_paired = Пара составлена вручную: тур { $round }, { $first } — { $second }.
server-log_club = Клуб игрока { $name }: { $club }.
server-log_no_club = { $name } — без клуба.
server-bad_extra_time = Добавочное время — от 0 до { $most } минут.
server-not_playing = { $name } сейчас не играет в этом турнире.
server-time_added = Организатор добавил игроку { $name } { $seconds } с.
server-log_extra_time = Добавочное время игрока { $name } в каждой партии: { $seconds } с.
server-paired_for_third = Ваш соперник в игре за третье место — { $name }. Каждая партия откроется сама.
server-tie_by_time = Тур { $round }: { $winner } и { $loser } сыграли вничью. Побеждает { $winner } по остатку времени: { $more } против { $less }.
server-tie_by_seed = Тур { $round }: { $winner } и { $loser } равны и по очкам, и по времени. Побеждает { $winner } по посеву.
server-network_needs_approval = Новые заявки из той же сети (а это может быть вся школа) будут ждать вашего одобрения.

## The organiser's warnings and notes

server-no_balanced_opening = У сервера нет равных дебютов для этой игры, поэтому все партии начинаются с пустой доски. Первый ход может давать большое преимущество.
server-too_many_rounds = При { $players ->
        [one] { $players } игроке
       *[other] { $players } игроках
    } после тура { $most } повторится встреча или отдых, а запланировано туров: { $rounds }.
server-ends_now = Турнир завершится сейчас, с нынешней таблицей.
server-reopens = Завершённый турнир возобновится.
server-rounds_change = Число туров изменится с { $before } на { $after }.
server-tie_break_set_aside = Счёт во встрече перестанет быть равным, и тай-брейк не будет учтён. Он снова зачтётся, если вернуть как было.
server-not_counted = Эта партия больше не учитывается.
server-corrected = Организатор исправил результат: { $first } { $result } { $second }.
server-listed_twice = { $name } в списке дважды и записывается один раз.
server-added = Добавлено: { $count }. Отправьте каждому его ссылку: скачайте все или скопируйте одну.
server-nobody_added = Никто не добавлен.
server-entered_already = { $name } уже в турнире.
server-name_taken_over = Имя { $name } здесь уже занято. Выбравший его будет отключён, и войти под ним можно будет только по личной ссылке.
server-name_taken_over_in_game = Имя { $name } здесь уже занято. Выбравший его будет отключён посреди партии, и войти под ним можно будет только по личной ссылке.
server-link_shared = { $name } есть и в списке турнира { $competition } и записывается как тот же игрок с той же ссылкой. Если это другой человек, добавьте к имени инициал.
server-link_shared_earlier = { $name } есть и в прежнем списке и записывается как тот же игрок с той же ссылкой. Если это другой человек, добавьте к имени инициал.
server-player_shared = { $name } участвует в турнире { $competition } по коду и записывается как тот же игрок: без отключения и без ссылки. Если это другой человек, добавьте к имени инициал.

## Reading a list

server-list_empty = В списке нет имён.
server-list_too_long = В списке не больше { $most } строк.
server-list_too_wide = Показаны только первые { $most } столбцов.
server-list_bad_workbook = Эта книга не читается или защищена паролем. Сохраните её в CSV или вставьте имена.
server-list_not_text = Это не книга и не простой текст. Сохраните файл как CSV в UTF-8.
server-encoding_guessed = Файл прочитан как { $encoding }. Если буквы искажены, сохраните его в UTF-8.
server-unclosed_quote = Кавычка в строке { $line } не закрыта.
server-title_row = Название
server-heading_row = Заголовки
server-no_name = Нет имени
server-several_lines = Несколько строк: проверьте кавычку в строке { $line }
server-unfit_row = Не подходит: { $cause }
server-formula_error = Ошибка в формуле
server-total_row = Итог
server-note_row = Примечание
server-stray_row = Далеко под списком
server-other_name_column = В столбце { $column } тоже есть имена. Проверьте, где имена игроков.
server-list_too_large = В этой книге слишком много данных. Скопируйте имена в новую или вставьте их.
server-other_sheets = В книге есть другие листы. Если это не те имена, выберите другой.

## The organiser's log

server-log_created = Создан.
server-log_changed = Изменено: { $setting }: { $after } (было: { $before }).
server-log_new_code = Код для записи изменён.
server-log_new_spectator_link = Ссылка для зрителей изменена.
server-log_added = Добавлено участников из списка: { $count }.
server-log_approved = Одобрено заявок: { $count }.
server-log_late = Поздняя запись: { $name }.
server-log_new_link = Новая личная ссылка: { $name }.
server-log_undid_link = Новая личная ссылка отменена: { $name }.
server-log_withdrew = Выход из турнира: { $name }.
server-log_withdrawn = Организатор снял с турнира: { $name }.
server-log_brought_back = Организатор вернул в турнир: { $name }.
server-log_removed = Организатор исключил: { $name }.
server-log_renamed = Организатор сменил имя { $before } на { $after }.
server-log_announced = Объявление: { $text }
server-log_round = Начался тур { $round }.
server-log_paused = Пауза.
server-log_resumed = Игра продолжена.
server-log_all_away = Пауза: никого нет на месте.
server-log_one_back = Игра продолжена: игрок вернулся.
server-log_forfeit = Техническое поражение в туре { $round }, доска { $board }. { $note }
server-log_by_hand = Вручную: тур { $round }, { $first } — { $second }, партия { $game }: { $result } (было: { $former_result }).
server-no_result = без результата
server-log_ended = Завершён организатором.
server-log_reopened = Возобновлён организатором.
server-log_deleted = Удалён организатором.
server-log_restored = Восстановлен организатором.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] не дольше чем за { $moves }
       *[exact] за { $moves }
    }
wins-by-completes = Этот ход завершает { goal-shape }.
wins-by-completes-by-turn = Поворот собирает { goal-shape }.
wins-by-two-ways = Теперь { goal-shape } можно собрать двумя способами, и оба одним ходом не закрыть.
wins-by-stacked = Сопернику придётся закрыться и открыть выигрышную клетку выше.
wins-by-unstoppable = Грозит собрать { goal-shape }, и ни шарик, ни поворот не помогут.
wins-by-zugzwang = Угрозы нет, но теперь любой ход соперника проигрывает.
wins-by-chain = Угроза за угрозой, пока не выйдут две сразу. Выигрыш { in-moves }.
wins-by-builds-fork = Готовит неотразимую двойную угрозу. Выигрыш { in-moves }.
wins-by-waits = Безопасные ходы кончатся, и соперник сыграет под выигрышную клетку. Выигрыш { in-moves }.
wins-by-forced = Выигрывает { in-moves } при любой защите.
wins-by-open-four = Это открытая четвёрка: закрыть можно лишь один конец.
wins-by-double-four = Это две четвёрки сразу, а закрыть можно лишь одну.
wins-by-four-three = Вилка 4×3: четвёрку надо закрыть, а тройка станет открытой четвёркой.
wins-by-double-three = Это две открытые тройки сразу, а закрыть можно лишь одну.
wins-by-fours = Четвёрка за четвёркой, без свободного хода для соперника. Выигрыш { in-moves }.
wins-by-threes-and-fours = Открытые тройки и четвёрки вынуждают защищаться, пока не выйдут две сразу. Выигрыш { in-moves }.
loses-to-completes = Это позволило сопернику собрать { goal-shape }.
loses-to-completes-by-turn = Это позволило сопернику собрать { goal-shape } поворотом.
loses-to-two-ways = Осталось два способа собрать { goal-shape }, и оба одним ходом не закрыть.
loses-to-stacked = Это допустило две угрозы одну над другой: закрыв первую, открываешь вторую.
loses-to-unstoppable = Теперь соперник грозит собрать { goal-shape }, и ни шарик, ни поворот не помогут.
loses-to-zugzwang = После тихого ответа любой ход проигрывает.
loses-to-chain = Это допустило угрозу за угрозой, до двух сразу. Проигрыш { in-moves }.
loses-to-builds-fork = Соперник успевает подготовить двойную угрозу. Проигрыш { in-moves }.
loses-to-waits = Безопасные ходы кончатся, и придётся играть под клетку соперника. Проигрыш { in-moves }.
loses-to-forced = Теперь соперник форсирует выигрыш { in-moves }.
loses-to-open-four = Теперь открытая тройка соперника станет открытой четвёркой.
loses-to-double-four = Это допустило две четвёрки сразу.
loses-to-four-three = Это допустило вилку 4×3: четвёрку и открытую тройку сразу.
loses-to-double-three = Это допустило две открытые тройки сразу.
loses-to-fours = Это допустило четвёрку за четвёркой. Проигрыш { in-moves }.
loses-to-threes-and-fours = Это допустило серию открытых троек и четвёрок. Проигрыш { in-moves }.
stops-open-four = Закрывает открытую тройку, пока она не стала открытой четвёркой.
stops-double-four = Не даёт сопернику поставить две четвёрки сразу.
stops-four-three = Предотвращает вилку 4×3, которую готовил соперник.
stops-double-three = Не даёт сопернику поставить две открытые тройки сразу.
reason-blocks = Это не даёт сопернику собрать { goal-shape } следующим ходом.
reason-prevents = Это предотвращает { $plan ->
        [two-ways] двойную угрозу
        [stacked] две угрозы одну над другой
        [unstoppable] неотразимую угрозу
        [chain] серию угроз
        [builds-fork] двойную угрозу
       *[other] форсированный выигрыш
    } соперника.
reason-only-move = Все остальные ходы проигрывают.
reason-holds-out = При лучшей игре проигрывает всё, а этот ход — { in-moves }.
reason-keeps-draw = При лучшей игре это ведёт к ничьей.
reason-threatens = Грозит собрать { goal-shape } следующим ходом.
reason-develops = Пока ничего не доказано. Способов собрать { goal-shape } с этой фишкой: { $count }.
reason-estimate = Пока ничего не доказано.
reason-turned-their-shape = Поворот сдвинул и шарики соперника и собрал ему { goal-shape }.
reason-left-unblocked = Соперник грозил собрать { goal-shape }, и этот ход не помешал.
reason-played-under = Соперник займёт клетку выше и соберёт { goal-shape }.
reason-turned-into-threat = После этого поворота соперник одним ходом собирает { goal-shape }.
reason-missed-win = Можно было сразу собрать { goal-shape }.
reason-slower = Это тоже выигрывает, но лишь { in-moves }.
reason-draws = Выигрыш упущен: при лучшей игре теперь ничья.
reason-threat-blocked = Угроза есть, но её отражают, и быстрого выигрыша нет.
reason-no-threat = Угрозы нет, и соперник успевает защититься.
reason-not-asked = Возможно, так играть можно, но урок просит другого.
reason-made-own-shape = Ход собрал { goal-shape }, а здесь это проигрыш.
reason-makes-open-three = Это открытая тройка, на которую надо отвечать.
reason-five-blocks = Закрывает четвёрку соперника.
reason-five-threatens = Это четвёрка, которую надо закрыть сразу.
reason-five-left-unblocked = У соперника была четвёрка, и этот ход её не остановил.
reason-pair-completes = Эта очередь завершает { goal-shape }.
reason-pair-begins-win = Это начало победы: второй ход завершит { goal-shape }.
reason-pair-makes-threats = Угроз собрать { goal-shape } больше, чем можно закрыть за одну очередь.
reason-pair-leaves-threats = Это дало сопернику больше угроз собрать { goal-shape }, чем можно закрыть за одну очередь.
reason-pair-blocks = Это помогает не дать сопернику собрать { goal-shape } в его очередь.
reason-pair-begins-block = Это начало защиты: чтобы не дать собрать { goal-shape }, нужны оба хода.
reason-pair-threatens = Грозит собрать { goal-shape } за одну очередь.
reason-pair-left-unblocked = Соперник грозил собрать { goal-shape } за одну очередь, и этот ход не помешал.
reason-pair-turned-into-threat = После этого поворота соперник собирает { goal-shape } за одну очередь.
reason-pair-missed-win = В эту очередь можно было собрать { goal-shape }.
reason-pair-then = { $reason } Затем { $second }.
goal-shape = { $shape ->
        [ell] букву L
        [other] фигуру
       *[line] { $length ->
        [3] три в ряд
        [4] четыре в ряд
        [5] пять в ряд
       *[other] { $length } в ряд
    }
    }
review-move = { $name } играет { $played }
review-decided-at = Партию решил ход { $number }.
review-undecided = Не доказано, что партию решил один ход.
verdict-best = Лучший ход
verdict-good = Хороший ход
verdict-mistake = Ошибка
verdict-blunder = Зевок
verdict-decisive = Здесь партия упущена
verdict-lost = Дальше проигрыш неизбежен
verdict-unproved = Оценка не доказана
better-move = Лучше: { $better }. { $reason }
played-line = Что следует за { $played }
better-line = Лучший путь: { $better }
line-explained = Обе стороны играют как можно лучше.
column-number = столбец { $column }

## Rivals

style-careless = Играет для веселья и часто не видит угроз.
style-blocks = Закрывает всё, что вы начали, и редко нападает.
style-attacks = Угрожает при любой возможности и оставляет дыры.
style-diagonals = Живёт на диагоналях.
style-turns = Строит фигуры, которые соединяет только поворот.
style-centre = Толпится в центре.
style-patient = Ровно и терпеливо ждёт вашей ошибки.
style-calculates = Считает далеко и мало прощает.
style-solver = Делает ход решателя.
rival-pip = Пип
rival-bramble = Колючка
rival-rusty = Рыжик
rival-scuttle = Бочок
rival-whirl = Вихрь
rival-hoot = Ух
rival-cog = Винтик
rival-oracle = Оракул

## Reviews, delays and play-offs

server-review_pending = Разбор готовится…
server-review_after_pairing = Разбор откроется, когда закончатся все партии этой пары.
server-review_position_in_play = Позицию из этой партии ещё играют за другой доской. Разбор откроется после этого.
server-no_review = У этой партии нет разбора.
server-rivals_busy = Соперники заняты. Попробуйте чуть позже.
server-title_delayed = { $title } (задержка в ходах: не менее { $moves })
server-bad_delay = Задержка для зрителей: от 0 до { $most } ходов.
server-new_opening = Игроки могли видеть разборы партий этой пары, поэтому партия получит новый дебют.
server-title_play_off = { $competition }, переигровка, партия { $game }
server-called_to_play_off = У вас переигровка под наблюдением, соперник — { $name }. Подойдите к организатору: он её начнёт.
server-paired_in_play_off = Вы играете переигровку под наблюдением, соперник — { $name }.
server-awaiting_play_off = Ждём переигровки между двумя другими игроками.
server-play_off_won = { $winner } побеждает в переигровке (соперник — { $loser }) и потому стоит выше независимо от очков.
server-play_off_overridden = { $winner } побеждает в переигровке (соперник — { $loser }), но более поздние переигровки отменили этот итог.
server-play_off_goes_on = После двух партий переигровки счёт равный (соперник — { $name }), поэтому играются ещё две.
server-you_won_play_off = Вы выиграли переигровку (соперник — { $name }). Ваше место теперь: { $rank }.
server-you_lost_play_off = В переигровке побеждает { $name }. Ваше место теперь: { $rank }.
server-after_play_off = { $result } { $status }
server-would_override = Если победит { $name }, отменится итог переигровки { $winner } — { $loser }.
server-would_move = Если победит { $name }, { $other } перейдёт на место { $rank } из-за прежней переигровки.
server-forfeits_play_off = В оставшихся партиях переигровки { $first } — { $second } будет засчитано поражение, и это решит их места. Чтобы этого избежать, сначала отмените переигровку.
server-first_place_changes = Первое место тогда займёт: { $names }.
server-play_off_level = Переигровка { $first } — { $second } закончилась вничью и не изменила мест.
server-play_off_cancelled = Партия отменена: организатор отменил переигровку.
server-play_off_too_early = Переигровку можно назначить после начала первого тура.
server-play_off_open = Переигровка ещё не закончена. Сначала завершите или отмените её.
server-in_play_off = У игрока { $name } уже есть несыгранная переигровка.
server-too_many_play_offs = В турнире может быть не больше { $most } переигровок.
server-log_play_off = Назначена переигровка: { $first } — { $second }.
server-log_play_off_started = Начата переигровка: { $first } — { $second }.
server-log_play_off_cancelled = Отменена переигровка: { $first } — { $second }.
server-log_play_off_forfeit = Переигровка: { $note }
server-log_play_off_by_hand = Переигровка, { $first } — { $second }, партия { $game }: внесено { $result }, было { $former_result }.
