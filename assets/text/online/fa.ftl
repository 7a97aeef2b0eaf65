# Persian, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = دوز
game-three-in-a-row = سه در ردیف
game-connect-four = چهار در ردیف
game-pentago = پنتاگو
game-pentagole = پنتاگول
game-gomoku = گوموکو
game-gomoku-exact = گوموکوی دقیق
game-connect-six = شش در یک ردیف
game-heptagole = هپتاگول
game-octagole = اکتاگول
game-avoid-four = پرهیز از چهار
game-avoid-three = پرهیز از سه
game-double-dodge = گریز دوگانه
game-elude = گریز
game-falling-ell = اِلِ افتان
game-four-8x7 = چهار در 8x7
game-four-9x6 = چهار در 9x6

## The client's own

server-no_network = شبکه کار نمی‌کند: { $cause }.
server-disconnected = اتصال قطع شد.
server-cannot_reach = { $address } در دسترس نیست: { $cause }.
server-redirected = { $address } به { $target } هدایت می‌کند. اگر سرور همان است، از آن نشانی استفاده کنید.
server-server_full = { $address } پر یا مشغول است. بعداً دوباره تلاش کنید.
server-only_proxy = در { $address } یک پراکسی پاسخ می‌دهد، اما سرور پشت آن نه.
server-no_websocket = { $address } سرور inarow نیست، یا پراکسی آن WebSocket را عبور نمی‌دهد (HTTP { $status }).
server-not_a_server = { $address } سرور inarow نیست، یا به https نیاز دارد.
server-not_https = { $address } از HTTPS پشتیبانی نمی‌کند: با http امتحان کنید.
server-certificate_untrusted = گواهی { $address } خودامضا یا از مرجعی ناشناس است. برای اعتماد به آن، فایلش را در SSL_CERT_FILE بنویسید.
server-certificate_of_authority = گواهی { $address } به‌عنوان مرجع صدور خودامضا شده است. باید با CA:FALSE دوباره ساخته و فایلش در SSL_CERT_FILE نوشته شود.
server-certificate_out_of_date = گواهی { $address } منقضی شده، یا ساعت این رایانه نادرست است.
server-certificate_for_other = گواهی { $address } برای نشانی دیگری است.
server-connection_lost = اتصال از دست رفت: { $cause }.
server-no_connection = اکنون اتصالی به کارساز نیست.
server-no_home_folder = پوشهٔ خانه‌ای برای نگهداری رمز این نام نیست.
server-secret_not_kept = { $cause }
server-bad_game = کارساز بازی نادرستی فرستاد: { $cause }.
server-bad_update = شاید کارساز inarow تازه‌تری بخواهد: { $cause }.
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = این کارساز تا راه‌اندازی دوباره بازی تازه‌ای نمی‌پذیرد.
server-too_many_new_designs = هر نشانی روزی { $most } بازی تازه می‌تواند بیاورد.
server-too_many_opening_lists = این کارساز تا راه‌اندازی دوباره برای بازی دیگری گشایش نمی‌سازد.
server-finding_opening = در جستجوی گشایشی منصفانه؛ چند ثانیه طول می‌کشد.
server-other_rules = { $name } (با قواعد دیگر)

## Connecting and signing in

server-other_version = کارساز نسخهٔ { $server } پروتکل را دارد و کارخواه نسخهٔ { $client } را: قدیمی‌تر را به‌روز کنید.
server-too_many_messages = پیام زیاد است: حداکثر { $most } در ثانیه.
server-message_too_long = هر پیام حداکثر { $most } بایت است.
server-not_a_request = این درخواست نیست: { $cause }.
server-hello_first = با hello شروع کنید.
server-hello_once = هر اتصال یک بار hello می‌گوید.
server-sign_in_first = اول با یک نام وارد شوید.
server-signed_in_elsewhere = از جای دیگری وارد شده‌اید.
server-link_cut_short = این پیوند شخصی ناقص است: همه‌اش را کپی کنید.
server-link_not_valid = این پیوند شخصی معتبر نیست: از برگزارکننده پیوند تازه بخواهید.
server-new_link = برگزارکننده برای این نام پیوند تازه‌ای داده است.
server-link_taken_back = برگزارکننده این پیوند را پس گرفته است.
server-token_needed = هر نام رمزی از 32 تا 128 نویسه می‌خواهد.
server-token_of_another = این رمز مال نام دیگری است.
server-name_unfit = این نام مناسب نیست: { $cause }.
server-name_taken = نام { $name } گرفته شده: نام دیگری برگزینید، یا اگر پیوند شخصی دارید آن را باز کنید.
server-name_invisible = نام باید حرف، رقم یا نماد داشته باشد.
server-name_look_alike = خیلی شبیه { $name } است که گرفته شده: نام دیگری برگزینید.
server-too_many_names = این کارساز به سقف { $most } نام رسیده است.
server-too_many_new_names = هر نشانی روزی { $most } نام تازه می‌تواند بگیرد.
server-renamed = برگزارکننده نام شما را به { $name } تغییر داد.
server-name_erased = برگزارکننده جام شما را همراه با نامتان پاک کرده است.
server-removed_player = بازیکن حذف‌شده
server-removed_entrant = بازیکن حذف‌شده { $number }
server-name_barred = برگزارکننده این نام را حذف کرده است و با آن نمی‌توان بازی‌ای را آغاز کرد. نام تازه یا بازگشت خود را درخواست کنید.

## Finding a game

server-not_connected = کسی با این نام وصل نیست.
server-no_such_player = کس دیگری این نام را ندارد.
server-own_challenge = نمی‌توانید خودتان را دعوت کنید.
server-too_many_challenges = { $name } { $count } دعوت در انتظار دارد.
server-challenge_closed = این دعوت دیگر باز نیست.
server-challenge_declined = { $name } دعوت شما را رد کرد.
server-challenge_lapsed = { $name } رفته است، پس دعوت شما پایان یافت.
server-you_are_busy = اول بازی‌تان را تمام کنید.
server-player_busy = { $name } در حال بازی است.
server-blocked = { $name } از شما بازی نمی‌پذیرد.
server-own_code = این کد خودتان است: به بازیکن دیگر بدهید.
server-no_such_code = هیچ بازی یا جامی این کد را ندارد.
server-no_such_game = چنین بازی‌ای نیست.
server-private_game = این دست خصوصی است. برای تماشا، پیوند تماشاگران را از برگزارکننده بخواهید.
server-game_unreadable = این بازی خوانده نمی‌شود: { $cause }.
server-history_unreadable = بازی‌های شما خوانده نمی‌شود: { $cause }.
server-finish_game_first = اول بازی را تمام کنید یا تسلیم شوید.

## In a game

server-not_your_game = شما در این بازی نیستید.
server-game_over = این بازی تمام شده است.
server-game_not_over = این بازی تمام نشده است.
server-ply_played = حرکت { $ply } انجام شده است.
server-not_running = بازی اکنون در جریان نیست.
server-not_your_turn = نوبت شما نیست.
server-illegal_move = این حرکت مجاز نیست: { $cause }.
server-draw_declined = { $name } تساوی را رد کرد.
server-takeback_declined = { $name } واگرد را رد کرد.
server-rematch_declined = { $name } بازی دوباره را رد کرد.
server-taken_back = { $name } یک حرکت را پس گرفت.
server-nothing_to_take_back = حرکتی برای پس گرفتن ندارید.
server-competition_game = این کار در جام مجاز نیست.
server-game_has_begun = بازی آغاز شده: ادامه دهید، تساوی پیشنهاد کنید یا تسلیم شوید.
server-wait_for_move = اگر حرکتی نشود، { $seconds } ثانیهٔ دیگر می‌توانید بروید.
server-no_rematch = در جام بازی دوباره نیست.
server-rematch_needs_both = برای بازی دوباره هر دو باید حاضر باشند.

## Why a game is not running

server-paused = برگزارکننده بازی را متوقف کرده است.
server-waiting_for_both = در انتظار هر دو بازیکن.
server-waiting_for = در انتظار { $name }.
server-both_unready = در انتظار آمادگی هر دو بازیکن.
server-unready = { $name } دارد قوانین را می‌خواند.
server-left_before_start = لغو شد: { $name } پیش از شروع رفت.
server-called_off = { $name } بازی را پیش از آغاز لغو کرد.
server-no_move = لغو شد: { $name } زیاد منتظر حرکت ماند.
server-round_started = لغو شد، چون دوری از جام آغاز شده است.
server-competition_ended = لغو شد، چون برگزارکننده جام را پایان داد.
server-no_longer_tied = لغو شد، چون دیدار دیگر برابر نیست.
server-both_away = { $first } و { $second } هر دو زیاد غایب بودند.
server-one_away = { $winner } برد: { $loser } زیاد غایب بود.
server-has_withdrawn = { $name } انصراف داده است.
server-result_entered = برگزارکننده نتیجه را ثبت کرد: { $first } { $result } { $second }.

## A competition's game's title

server-title_round = { $competition }، دور { $round }
server-title_game = { $competition }، دور { $round }، دست { $game } از { $games }
server-title_tie_break = { $competition }، دور { $round }، دست اضافهٔ { $game } از 2

## Entering a competition

server-removed = برگزارکننده شما را از { $competition } حذف کرد.
server-signed_up = شما در { $competition } ثبت‌نام کردید.
server-withdrawn_earlier = انصراف داده‌اید. برگزارکننده می‌تواند برتان گرداند.
server-sign_up_closed = نام‌نویسی { $competition } بسته است.
server-too_many_waiting = نام‌نویسی‌های در انتظار زیاد است. بعداً امتحان کنید.
server-not_entered = شما در این جام نیستید.
server-has_finished = { $competition } تمام شده است.
server-competition_full = هر جام برای { $most } نفر جا دارد.
server-bracket_full = جدول { $competition } جا ندارد: دیرآمده به استراحتی در دور اول نیاز دارد.
server-people_only = { $competition } فقط برای انسان‌هاست.
server-programs_only = { $competition } فقط برای برنامه‌هاست.

## What happens next for an entrant

server-awaiting_approval = نام نوشته‌اید و منتظر تأیید برگزارکننده‌اید.
server-entered = پذیرفته شدید. نخستین دست خودش باز می‌شود.
server-finished = جام تمام شده است.
server-withdrawn = انصراف داده‌اید.
server-knocked_out = حذف شدید. هنوز می‌توانید تماشا کنید.
server-round_soon = دور { $round } به‌زودی آغاز می‌شود.
server-awaiting_round = در انتظار برگزارکننده برای آغاز دور { $round }.
server-no_game = در دور { $round } بازی ندارید.
server-bye = در دور { $round } استراحت دارید که برد حساب می‌شود.
server-awaiting_others = در انتظار دیگر بازی‌های دور { $round }.
server-paired = در دور { $round } با { $name } بازی می‌کنید. هر دست خودش باز می‌شود.

## What wins, and how a game ended

server-goal_line = ردیف { $length } تایی
server-goal_exact_line = ردیف دقیقاً { $length } تایی
server-goal_ell = شکل L
server-goal_shape = یک شکل
server-win_avoided = { $winner } برد: { $loser } شکل ساخت.
server-win_turned = { $winner } برد: چرخش { $loser } شکل برنده را ساخت.
server-win_resignation = { $winner } برد: { $loser } تسلیم شد.
server-win_time = { $winner } با پایان وقت حریف برد.
server-win = { $winner } برنده شد.
server-drawn_both_avoided = مساوی: هر دو شکل ساختند.
server-drawn_both_shapes = مساوی: هر دو شکل برنده ساختند.
server-drawn_agreement = مساوی با توافق.
server-drawn_on_time = مساوی: وقت تمام شد، اما حریف دیگر راهی برای برد نداشت.
server-drawn_full_board = مساوی: صفحه پر شد.

## Refusals over HTTP

server-no_such_competition = چنین جامی نیست.
server-private_competition = این جام خصوصی است. پیوند تماشاگران را از برگزارکننده بخواهید.
server-needs_organiser_link = این کار پیوند برگزارکننده را می‌خواهد.
server-stopping = سرور در حال توقف است.
server-too_many_requests = درخواست زیاد است: حداکثر { $most } در ثانیه.
server-too_large = حداکثر { $most } مگابایت.
server-rules_too_large = قوانین حداکثر 64 کیلوبایت است.
server-not_a_game = این یک بازی نیست: { $cause }.
server-cause_name_blank = نام نمی‌تواند خالی باشد
server-cause_name_long = نام حداکثر { $most } نویسه دارد
server-cause_name_control = نام نمی‌تواند نویسهٔ کنترلی داشته باشد
server-cause_name_invisible = نام باید حرف، رقم یا نماد داشته باشد
server-cause_notation = حرکت این‌گونه نوشته نمی‌شود
server-cause_game_over = دست تمام شده است
server-cause_off_board = آن خانه روی صفحه نیست
server-cause_taken = آن خانه پر است
server-cause_column_full = آن ستون پر است
server-cause_floating = مهره آنجا معلق می‌ماند
server-cause_turn_missing = پس از گذاشتن مهره باید چرخاند، مانند e2/ne+
server-cause_turn_not_allowed = در این بازی چیزی نمی‌چرخد
server-cause_swap_not_allowed = جابه‌جایی تنها درست پس از حرکت نخست و با قانون جابه‌جایی مجاز است
server-cause_look = look باید 1 تا 24 حرف کوچک، رقم و - باشد
server-cause_rows = سطرها باید از 3 تا 20 باشد
server-cause_columns = ستون‌ها باید از 3 تا 20 باشد
server-cause_tiles = tiles باید 2 یا 3 باشد
server-cause_stones_per_turn = stones باید 1 یا 2 باشد
server-cause_neutral_floats = مهرهٔ خنثی در { $cell } معلق است: باید روی کف یا مهرهٔ دیگری باشد
server-cause_all_neutral = مهره‌های خنثی هیچ خانه‌ای را خالی نگذاشته‌اند
server-cause_exact_not_line = شکل { $shape } نمی‌تواند دقیق باشد: این تنها برای خط راست پیوسته است، مانند xxxxx
server-cause_turning_board = چهار کاشی تنها در 4x4، 6x6، 8x8 یا 10x10 می‌چرخند، و نه کاشی (tiles = 3) در 6x6، 9x9، 12x12 یا 15x15
server-cause_shape_count = هر بازی 1 تا 8 شکل می‌خواهد
server-cause_stones = شکل { $shape } باید 2 تا 8 مهره داشته باشد و { $found } مهره دارد
server-cause_fits_nowhere = شکل { $shape } در صفحه جا نمی‌شود
server-cause_file_line = خطا در سطر { $line } پرونده: { $fault }
server-cause_not_a_code = کد بازی با game1- یا game2- آغاز می‌شود
server-cause_damaged_code = کد اشتباه یا ناقص است
server-cause_newer_rules = این قوانین از نسخهٔ 2 تازه‌تر است: برنامهٔ تازه‌تری به کار ببرید
server-cause_too_many_designs = طرح‌های زیادی باز شده است: برنامه را دوباره اجرا کنید
server-bad_name = { $name }: { $cause }.
server-bad_competition_name = نام جام: { $cause }.
server-bad_points = امتیازها عدد درست یا نیم، از 0 تا 100 است.
server-bad_order = امتیاز برد باید بیش از تساوی باشد و تساوی کمتر از باخت نباشد.
server-bad_games = هر دیدار 1 یا 2 دست دارد.
server-bad_rounds = جام سوئیسی 1 تا 100 دور دارد.
server-bad_away = مدت غیبت باید بیش از صفر و حداکثر یک هفته باشد.
server-bad_rest = استراحت حداکثر 3600 ثانیه است.
server-bad_clock = دقیقه‌های ساعت باید بیش از صفر و حداکثر یک هفته باشد، و ثانیه‌ها از صفر به بالا.
server-settings_fixed = بازی، شیوه، گشایش و شمار دست‌ها دیگر تغییر نمی‌کند.
server-shuts_out = با این کار { $name } بیرون می‌ماند: نخست او را کنار بگذارید.
server-deleted = این جام حذف شده است. نخست بازیابی‌اش کنید.
server-not_deleted = نخست جام را حذف کنید.
server-no_such_entrant = شرکت‌کننده‌ای با این نام نیست.
server-nobody_has_name = کسی با این نام نیست.
server-not_removed = کسی با این نام اخراج نشده است.
server-name_in_use = نام { $name } گرفته شده است.
server-next_round = دور بعد، دور { $round } است.
server-resume_first = نخست بازی را ادامه دهید.
server-round_open = دور { $round } هنوز بازی بی‌نتیجه دارد.
server-two_entrants = دست‌کم دو شرکت‌کننده لازم است.
server-bad_announcement = اطلاعیه 1 تا { $most } نویسه دارد.
server-past_round = فقط بازی‌های دور کنونی را می‌توان تکرار کرد.
server-through_fixed = این کار صعودکننده را عوض می‌کند و دور بعد شروع شده است.
server-pairings_fixed = فقط دور جاری مسابقهٔ سوئیسی یا حذفی را می‌توان تغییر داد.
server-not_in_round = { $name } در این دور بازی نمی‌کند.
server-would_break_bracket = این کار جدول را به هم می‌زند: دو نفر را برگزینید که برای یک جایگاه بازی می‌کنند و هر دو استراحت ندارند.
server-pairing_has_result = میز { $board } نتیجه دارد. نخست آن بازی را برای تکرار بگذارید.
server-then_paired = آنگاه { $first } با { $second } بازی می‌کند.
server-then_bye = آنگاه { $name } استراحت دارد.
server-met_before = { $first } و { $second } پیش‌تر با هم بازی کرده‌اند.
server-second_bye = { $name } پیش‌تر استراحت داشته است.
server-game_called_off = بازی در جریان میز { $board } لغو می‌شود.
server-forfeit_void = باخت فنی میز { $board } دیگر حساب نمی‌شود.
server-pairing_changed = لغو شد، چون برگزارکننده حریف‌ها را تغییر داد.
server-log_paired = تعیین دستی حریف: دور { $round }، { $first } در برابر { $second }.
server-log_club = باشگاه { $name } { $club } است.
server-log_no_club = { $name } باشگاهی ندارد.
server-bad_extra_time = وقت اضافه از 0 تا { $most } دقیقه است.
server-not_playing = { $name } اکنون در این مسابقه بازی ندارد.
server-time_added = برگزارکننده { $seconds } ثانیه به ساعت { $name } افزود.
server-log_extra_time = وقت اضافهٔ { $name } در هر بازی: { $seconds } ثانیه.
server-paired_for_third = برای مقام سوم با { $name } بازی می‌کنید. هر بازی خودش باز می‌شود.
server-tie_by_time = دور { $round }: { $winner } با { $loser } برابر شد و با وقت باقی‌ماندهٔ بیشتر برد، { $more } به { $less }.
server-tie_by_seed = دور { $round }: { $winner } با { $loser } در وقت هم برابر شد و با سید بالاتر برد.
server-network_needs_approval = از این پس ثبت‌نام‌های تازه از همان شبکه، که شاید کل یک مدرسه باشد، منتظر تأیید شما می‌مانند.

## The organiser's warnings and notes

server-no_balanced_opening = سرور برای این بازی گشایش منصفانه‌ای ندارد، پس همهٔ دست‌ها از صفحهٔ خالی شروع می‌شود. حرکت اول شاید برتری بزرگی باشد.
server-too_many_rounds = با این { $players } بازیکن، پس از دور { $most } دیدار یا استراحتی تکرار می‌شود، و { $rounds } دور پیش‌بینی شده است.
server-ends_now = با این کار جام همین حالا با جدول کنونی تمام می‌شود.
server-reopens = با این کار جامِ پایان‌یافته دوباره باز می‌شود.
server-rounds_change = با این کار شمار دورها از { $before } به { $after } تغییر می‌کند.
server-tie_break_set_aside = دیدار دیگر برابر نخواهد بود، پس دست‌های اضافه‌اش کنار می‌رود. اگر تغییر را برگردانید دوباره حساب می‌شوند.
server-not_counted = این بازی دیگر حساب نمی‌شود.
server-corrected = برگزارکننده نتیجه را اصلاح کرد: { $first } { $result } { $second }.
server-listed_twice = { $name } دو بار در فهرست آمده و یک بار ثبت می‌شود.
server-added = افزوده شد: { $count }. پیوند هر شرکت‌کننده را برایش بفرستید: همه را دریافت یا یکی را کپی کنید.
server-nobody_added = کسی افزوده نشد.
server-entered_already = { $name } پیش‌تر نام نوشته بود.
server-name_taken_over = نام { $name } اینجا به کار می‌رفت. صاحب قبلی‌اش خارج می‌شود و فقط پیوند شخصی به آن راه دارد.
server-name_taken_over_in_game = نام { $name } اینجا به کار می‌رفت. صاحب قبلی‌اش در میانهٔ بازی خارج می‌شود و فقط پیوند شخصی به آن راه دارد.
server-link_shared = { $name } در فهرست { $competition } هم هست و به‌عنوان همان بازیکن با همان پیوند ثبت می‌شود. اگر کس دیگری است، حرفی به نامش بیفزایید.
server-link_shared_earlier = { $name } در فهرستی قدیمی‌تر هم هست و به‌عنوان همان بازیکن با همان پیوند ثبت می‌شود. اگر کس دیگری است، حرفی به نامش بیفزایید.
server-player_shared = { $name } با کد در { $competition } نام نوشته و به‌عنوان همان بازیکن ثبت می‌شود؛ خارج نمی‌شود و پیوندی نمی‌گیرد. اگر کس دیگری است، حرفی به نامش بیفزایید.

## Reading a list

server-list_empty = فهرست نامی ندارد.
server-list_too_long = فهرست حداکثر { $most } ردیف دارد.
server-list_too_wide = فقط { $most } ستون نخست نشان داده می‌شود.
server-list_bad_workbook = این صفحه‌گسترده خوانده نمی‌شود یا گذرواژه دارد. آن را CSV ذخیره کنید یا نام‌ها را بچسبانید.
server-list_not_text = این پرونده نه صفحه‌گسترده است نه متن ساده. آن را CSV با UTF-8 ذخیره کنید.
server-encoding_guessed = پرونده با { $encoding } خوانده شد. اگر حرفی نادرست است، آن را با UTF-8 ذخیره کنید.
server-unclosed_quote = نشانهٔ نقل‌قول در سطر { $line } بسته نشده است.
server-title_row = عنوان
server-heading_row = سرستون‌ها
server-no_name = بدون نام
server-several_lines = چند سطر: نقل‌قول سطر { $line } را بررسی کنید
server-unfit_row = مناسب نیست: { $cause }
server-formula_error = خطای فرمول
server-total_row = جمع کل
server-note_row = یادداشت
server-stray_row = بسیار پایین‌تر از فهرست
server-other_name_column = ستون { $column } هم نام دارد. بررسی کنید کدام نام بازیکنان است.
server-list_too_large = این کارپوشه بیش از حد داده دارد. نام‌ها را در کارپوشه‌ای تازه کپی کنید یا بچسبانید.
server-other_sheets = این کارپوشه برگه‌های دیگری هم دارد. اگر این‌ها نام‌ها نیستند، برگهٔ دیگری را برگزینید.

## The organiser's log

server-log_created = ساخته شد.
server-log_changed = تغییر کرد: { $setting }: { $after } (پیش‌تر { $before }).
server-log_new_code = کد نام‌نویسی عوض شد.
server-log_new_spectator_link = پیوند تماشاگران عوض شد.
server-log_added = شرکت‌کنندگان افزوده از فهرست: { $count }.
server-log_approved = نام‌نویسی‌های تأییدشده: { $count }.
server-log_late = { $name } دیر نام نوشت.
server-log_new_link = پیوند شخصی تازه برای { $name }.
server-log_undid_link = پیوند شخصی تازهٔ { $name } لغو شد.
server-log_withdrew = انصراف: { $name }.
server-log_withdrawn = برگزارکننده کنار گذاشت: { $name }.
server-log_brought_back = برگزارکننده بازگرداند: { $name }.
server-log_removed = برگزارکننده اخراج کرد: { $name }.
server-log_renamed = برگزارکننده نام { $before } را به { $after } تغییر داد.
server-log_announced = اطلاعیه: { $text }
server-log_round = دور { $round } شروع شد.
server-log_paused = متوقف شد.
server-log_resumed = ادامه یافت.
server-log_all_away = متوقف شد، چون همه غایب‌اند.
server-log_one_back = ادامه یافت، چون بازیکنی برگشت.
server-log_forfeit = باخت فنی در دور { $round }، میز { $board }. { $note }
server-log_by_hand = دستی: دور { $round }، { $first } با { $second }، دست { $game }: { $result } (پیش‌تر { $former_result }).
server-no_result = بی‌نتیجه
server-log_ended = برگزارکننده جام را پایان داد.
server-log_reopened = برگزارکننده جام را دوباره باز کرد.
server-log_deleted = برگزارکننده جام را حذف کرد.
server-log_restored = برگزارکننده جام را بازیابی کرد.

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] حداکثر در { $moves } حرکت
       *[exact] در { $moves } حرکت
    }
wins-by-completes = این حرکت { goal-shape } را کامل می‌کند.
wins-by-completes-by-turn = چرخش { goal-shape } می‌سازد.
wins-by-two-ways = دو راه برای ساختن { goal-shape } باز می‌شود و یک حرکت هر دو را نمی‌بندد.
wins-by-stacked = حریف باید ببندد و مهره‌اش خانهٔ برندهٔ بالایی را باز می‌کند.
wins-by-unstoppable = تهدید { goal-shape } است و هیچ مهره و چرخشی جلویش را نمی‌گیرد.
wins-by-zugzwang = تهدیدی ندارد، اما حالا هر حرکت حریف بازنده است.
wins-by-chain = تهدید پشت تهدید، تا دو تا با هم برسند. { in-moves } می‌برد.
wins-by-builds-fork = تهدید دوگانه‌ای آماده می‌کند که چاره ندارد. { in-moves } می‌برد.
wins-by-waits = حرکت‌های امن حریف تمام می‌شود و باید زیر خانهٔ برنده بازی کند. { in-moves } می‌برد.
wins-by-forced = حریف هر چه بکند، { in-moves } می‌برد.
wins-by-open-four = این یک چهارتایی باز است: حریف فقط یک سر را می‌بندد.
wins-by-double-four = دو چهارتایی با هم می‌سازد و حریف فقط یکی را می‌بندد.
wins-by-four-three = چهار-سه: حریف باید چهارتایی را ببندد و سه‌تایی، چهارتایی باز می‌شود.
wins-by-double-three = دو سه‌تایی باز با هم می‌سازد و حریف فقط یکی را می‌بندد.
wins-by-fours = چهارتایی پشت چهارتایی، بی آن‌که حریف حرکت آزادی بیابد. { in-moves } می‌برد.
wins-by-threes-and-fours = سه‌تایی‌های باز و چهارتایی‌ها حریف را به بستن وامی‌دارند تا دو تا با هم برسند. { in-moves } می‌برد.
loses-to-completes = این گذاشت حریف { goal-shape } بسازد.
loses-to-completes-by-turn = این گذاشت حریف با چرخش { goal-shape } بسازد.
loses-to-two-ways = دو راه برای ساختن { goal-shape } ماند و یک حرکت هر دو را نمی‌بندد.
loses-to-stacked = دو تهدید روی هم ممکن شد: بستن اولی دومی را باز می‌کند.
loses-to-unstoppable = تهدید { goal-shape } ممکن شد و هیچ مهره و چرخشی جلویش را نمی‌گیرد.
loses-to-zugzwang = پس از پاسخ آرام حریف، هر حرکتی بازنده است.
loses-to-chain = تهدید پشت تهدید ممکن شد، تا دو تا با هم برسند. { in-moves } می‌بازد.
loses-to-builds-fork = حریف فرصت یافت تهدید دوگانه آماده کند. { in-moves } می‌بازد.
loses-to-waits = حرکت‌های امن تمام می‌شود و باید زیر خانهٔ حریف بازی کرد. { in-moves } می‌بازد.
loses-to-forced = حریف حالا { in-moves } برد قطعی دارد.
loses-to-open-four = این گذاشت سه‌تایی باز حریف، چهارتایی باز شود.
loses-to-double-four = دو چهارتایی با هم ممکن شد.
loses-to-four-three = چهار-سه ممکن شد: یک چهارتایی و یک سه‌تایی باز با هم.
loses-to-double-three = دو سه‌تایی باز با هم ممکن شد.
loses-to-fours = چهارتایی پشت چهارتایی ممکن شد. { in-moves } می‌بازد.
loses-to-threes-and-fours = رشته‌ای از سه‌تایی‌های باز و چهارتایی‌ها ممکن شد. { in-moves } می‌بازد.
stops-open-four = سه‌تایی باز حریف را پیش از آن‌که چهارتایی باز شود می‌بندد.
stops-double-four = نمی‌گذارد حریف دو چهارتایی با هم بسازد.
stops-four-three = جلوی چهار-سه‌ای را که حریف آماده می‌کرد می‌گیرد.
stops-double-three = نمی‌گذارد حریف دو سه‌تایی باز با هم بسازد.
reason-blocks = نمی‌گذارد حریف در حرکت بعد { goal-shape } بسازد.
reason-prevents = جلوی { $plan ->
        [two-ways] تهدید دوگانهٔ
        [stacked] دو تهدید روی همِ
        [unstoppable] تهدید دفع‌ناپذیر
        [chain] رشته‌تهدید
        [builds-fork] تهدید دوگانهٔ
       *[other] برد قطعی
    } حریف را می‌گیرد.
reason-only-move = هر حرکت دیگری بازنده است.
reason-holds-out = برابر بهترین بازی همه می‌بازند و این یکی { in-moves }.
reason-keeps-draw = با بهترین بازی به تساوی می‌رسد.
reason-threatens = تهدید می‌کند در حرکت بعد { goal-shape } بسازد.
reason-develops = هنوز چیزی ثابت نشده. این مهره { $count } راه برای ساختن { goal-shape } دارد.
reason-estimate = هنوز چیزی ثابت نشده.
reason-turned-their-shape = چرخش مهره‌های حریف را هم برد و برایش { goal-shape } ساخت.
reason-left-unblocked = حریف یک حرکت تا { goal-shape } فاصله داشت و این جلویش را نگرفت.
reason-played-under = حریف می‌تواند خانهٔ بالایی را بگیرد و { goal-shape } بسازد.
reason-turned-into-threat = با این چرخش حریف یک حرکت تا { goal-shape } فاصله دارد.
reason-missed-win = با یک حرکت می‌شد فوراً { goal-shape } ساخت.
reason-slower = این هم می‌برد، اما تازه { in-moves }.
reason-draws = برد از دست می‌رود: با بهترین بازی حالا مساوی است.
reason-threat-blocked = تهدید می‌کند، اما دفع می‌شود و برد سریع از دست می‌رود.
reason-no-threat = تهدیدی ندارد و حریف فرصت دفاع دارد.
reason-not-asked = شاید بشود بازی‌اش کرد، اما خواستهٔ این درس نیست.
reason-made-own-shape = این { goal-shape } ساخت که اینجا باخت است.
reason-makes-open-three = یک سه‌تایی باز می‌سازد که حریف باید پاسخش را بدهد.
reason-five-blocks = چهارتایی حریف را می‌بندد.
reason-five-threatens = یک چهارتایی می‌سازد که حریف باید فوراً ببندد.
reason-five-left-unblocked = حریف چهارتایی داشت و این جلویش را نگرفت.
reason-pair-completes = این نوبت { goal-shape } را کامل می‌کند.
reason-pair-begins-win = این آغاز برد است: حرکت دوم { goal-shape } را کامل می‌کند.
reason-pair-makes-threats = تهدیدهای { goal-shape } بیش از آن است که یک نوبت ببندد.
reason-pair-leaves-threats = این به حریف بیش از آن تهدید { goal-shape } داد که یک نوبت ببندد.
reason-pair-blocks = کمک می‌کند حریف در نوبت بعد { goal-shape } نسازد.
reason-pair-begins-block = این آغاز دفاع است: برای بستن { goal-shape } هر دو حرکت لازم است.
reason-pair-threatens = تهدید می‌کند در یک نوبت { goal-shape } بسازد.
reason-pair-left-unblocked = حریف یک نوبت تا { goal-shape } فاصله داشت و این جلویش را نگرفت.
reason-pair-turned-into-threat = با این چرخش حریف یک نوبت تا { goal-shape } فاصله دارد.
reason-pair-missed-win = در همین نوبت می‌شد { goal-shape } ساخت.
reason-pair-then = { $reason } سپس { $second }.
goal-shape = { $shape ->
        [ell] شکل L
        [other] یک شکل
       *[line] { $length ->
        [3] ردیف سه‌تایی
        [4] ردیف چهارتایی
        [5] ردیف پنج‌تایی
       *[other] ردیف { $length } تایی
    }
    }
review-move = حرکت { $name }: { $played }
review-decided-at = حرکت { $number } سرنوشت بازی را رقم زد.
review-undecided = ثابت نشده که یک حرکت سرنوشت‌ساز بوده باشد.
verdict-best = بهترین حرکت
verdict-good = حرکت خوب
verdict-mistake = اشتباه
verdict-blunder = اشتباه بزرگ
verdict-decisive = این بازی را به باد داد
verdict-lost = از اینجا باخت قطعی است
verdict-unproved = حکمی ثابت نشده
better-move = بهتر: { $better }. { $reason }
played-line = آنچه پس از { $played } می‌آید
better-line = راه بهتر: { $better }
line-explained = هر دو طرف بهترین بازی را می‌کنند.
column-number = ستون { $column }

## Rivals

style-careless = برای تفریح بازی می‌کند و اغلب تهدید را نمی‌بیند.
style-blocks = هر چه شروع کنید می‌بندد و کم حمله می‌کند.
style-attacks = در هر فرصتی تهدید می‌کند و جای خالی می‌گذارد.
style-diagonals = روی قطرها زندگی می‌کند.
style-turns = شکل‌هایی می‌سازد که فقط چرخش به هم می‌رساند.
style-centre = وسط را پر می‌کند.
style-patient = متعادل و صبور. منتظر اشتباه شماست.
style-calculates = دور را می‌بیند و کم می‌بخشد.
style-solver = حرکت حل‌کننده را بازی می‌کند.
rival-pip = جیک
rival-bramble = تیغی
rival-rusty = حنایی
rival-scuttle = کج‌رو
rival-whirl = گرداب
rival-hoot = هوهو
rival-cog = دنده
rival-oracle = پیشگو

## Reviews, delays and play-offs

server-review_pending = بررسی بازی در حال آماده شدن است…
server-review_after_pairing = بررسی بازی پس از پایان همهٔ دست‌های این دو بازیکن باز می‌شود.
server-review_position_in_play = یکی از وضعیت‌های این بازی هنوز جای دیگری در جریان است. بررسی پس از آن باز می‌شود.
server-no_review = این بازی بررسی‌ای ندارد.
server-rivals_busy = حریف‌ها مشغول‌اند. کمی بعد دوباره تلاش کنید.
server-title_delayed = { $title } (دست‌کم { $moves } حرکت عقب‌تر)
server-bad_delay = تأخیر تماشاگران از 0 تا { $most } حرکت است.
server-new_opening = شاید بازیکنان بررسی این بازی‌ها را دیده باشند، پس بازی با گشایش تازه‌ای آغاز می‌شود.
server-title_play_off = { $competition }، پلی‌آف، دست { $game }
server-called_to_play_off = شما یک پلی‌آف زیر نظارت با { $name } دارید. نزد برگزارکننده بروید تا آن را آغاز کند.
server-paired_in_play_off = شما در پلی‌آف زیر نظارت با { $name } بازی می‌کنید.
server-awaiting_play_off = در انتظار پلی‌آف دو بازیکن دیگر.
server-play_off_won = { $winner } در پلی‌آف { $loser } را برد و از این رو، با هر امتیازی، بالاتر است.
server-play_off_overridden = { $winner } در پلی‌آف { $loser } را برد، اما پلی‌آف‌های بعدی آن را بی‌اثر کرده‌اند.
server-play_off_goes_on = پلی‌آف با { $name } پس از دو دست برابر بود، پس دو دست دیگر دارد.
server-you_won_play_off = شما پلی‌آف با { $name } را بردید. جایگاه شما اکنون { $rank } است.
server-you_lost_play_off = { $name } پلی‌آف را برد. جایگاه شما اکنون { $rank } است.
server-after_play_off = { $result } { $status }
server-would_override = اگر { $name } ببرد، پلی‌آفی که { $winner } از { $loser } برد بی‌اثر می‌شود.
server-would_move = اگر { $name } ببرد، { $other } به سبب پلی‌آفی پیشین به جایگاه { $rank } می‌رود.
server-forfeits_play_off = با این کار باقی پلی‌آف { $first } و { $second } واگذار می‌شود و جایگاه آن دو را تعیین می‌کند. برای پرهیز از آن، نخست پلی‌آف را لغو کنید.
server-first_place_changes = آنگاه جایگاه نخست به { $names } می‌رسد.
server-play_off_level = پلی‌آف { $first } و { $second } برابر تمام شد و جایگاهی را تغییر نداد.
server-play_off_cancelled = لغو شد: برگزارکننده پلی‌آف را لغو کرد.
server-play_off_too_early = پلی‌آف را پس از آغاز دور 1 می‌توان ترتیب داد.
server-play_off_open = یک پلی‌آف هنوز باز است. نخست آن را تمام یا لغو کنید.
server-in_play_off = { $name } از پیش یک پلی‌آف در پیش دارد.
server-too_many_play_offs = هر جام حداکثر { $most } پلی‌آف دارد.
server-log_play_off = پلی‌آف { $first } و { $second } ترتیب داده شد.
server-log_play_off_started = پلی‌آف { $first } و { $second } آغاز شد.
server-log_play_off_cancelled = پلی‌آف { $first } و { $second } لغو شد.
server-log_play_off_forfeit = پلی‌آف: { $note }
server-log_play_off_by_hand = پلی‌آف، { $first } با { $second }، دست { $game }: { $result } به جای { $former_result } ثبت شد.
