# Persian, translated from en.ftl by a language model.

## Common

back = بازگشت
cancel = لغو
choose = انتخاب
close = بستن
done = تمام
leave = خروج
menu = منو
move = حرکت
next = بعدی
previous = قبلی
on = روشن
off = خاموش
quit = خروج
paste = چسباندن
list = { $first } · { $second }
comma-list = { $first }، { $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = صفحهٔ { $page } از { $pages }
previous-page = صفحهٔ قبل
next-page = صفحهٔ بعد

## Keys and pads

key-enter = Enter
key-escape = Esc
key-space = فاصله
d-pad = جهت‌ها
shift = تبدیل
erase = پاک
action-up = بالا
action-down = پایین
action-left = چپ
action-right = راست
action-choose = انتخاب
action-back = بازگشت
action-pause = مکث
action-anticlockwise = پادساعتگرد
action-clockwise = ساعتگرد
action-undo = واگرد
action-redo = ازنو
action-hint = راهنمایی
action-analysis = تحلیل
action-threats = تهدیدها
action-swap = تعویض
action-mute = بی‌صدا
action-full_screen = تمام‌صفحه
action-copy = کپی
action-paste = چسباندن
action-read_row = خواندن ردیف
action-read_board = خواندن صفحه
press-new-button = دکمهٔ تازه را بزنید
button-needed = منوها به این دکمه نیاز دارند
reset-all = بازنشانی
reset-bindings-title = همهٔ دکمه‌ها بازنشانی شود؟
reset-bindings-consequence = کلیدها و دکمه‌های دسته به حالت معمول برمی‌گردند.

## Title and set-up

motto = ردیفشان کن، بعد صفحه را بچرخان.
continue-game = ادامهٔ { $game }
past-games = بازی‌های قبل
settings = تنظیمات
start = شروع
how-to-play = روش بازی
how-to-play-game = روش بازی { $game }
swap-rule-explained = با قانون تعویض، نفر دوم می‌تواند به‌جای پاسخ، حرکت اول را از آنِ خود کند.
swap-gives-way = این بازی‌ها از یک گشایش آغاز می‌شوند که جای قانون تعویض را می‌گیرد.
play = بازی
play-caption = با دوست یا با رایانه
first-start = تازه‌واردید؟ { $game } را در دو دقیقه یاد بگیرید
back-to-play = دوباره { $game }
back-to-career = ادامهٔ کارنامهٔ { $game }
back-to-puzzles = ادامهٔ معماها
back-to-lessons = ادامهٔ درس‌های { $game }
friend = دوست
name = نام
has-pad = { $name }: دستهٔ { $number }
take-pad = { $name }: { $button } برای دسته
one-game = یک دست
match-of = مسابقهٔ { $games } دستی
start-from = آغاز از
empty-board = صفحهٔ خالی
fair-openings = گشایش‌های منصفانه
starter-wins = { $moves ->
        [0] از صفحهٔ خالی، نفر اول برد قطعی دارد.
       *[other] از صفحهٔ خالی، نفر اول در { $moves } حرکت می‌برد.
    } { $advice }
openings-explained = هر گشایش از هر دو طرف بازی می‌شود.
openings-advised = گشایش‌های منصفانه این را جبران می‌کند.
pairs-advised = در مسابقه به‌نوبت شروع می‌کنید.
openings-offered = اگر آغازگر برتری دارد، گشایش‌های منصفانه آن را جبران می‌کند.
seeking-openings = در جست‌وجوی گشایش‌های منصفانه: تاکنون { $count }
no-openings-found = گشایش منصفانه‌ای پیدا نشد؛ بازی از صفحهٔ خالی آغاز می‌شود.
starts-when-ready = در انتظار گشایش‌ها…
options = گزینه‌ها
options-for-friends = ساعت، راهنمایی، واگرد، تعویض، آوانس
options-against-computer = ساعت، راهنمایی، واگرد، تعویض
no-hints = بی راهنمایی
no-undo = بی واگرد
handicap-time = وقت برای { $name }
handicap-hints = راهنمایی برای { $name }
handicap-start = آوانس برای { $name }
handicap-explained = برای دوستان ناهم‌تراز: وقت بیشتر، راهنمایی یا شروع بهتر برای یکی.
handicap-time-explained = { $name } با { $more } روی ساعت آغاز می‌کند و { $other } با { $less }.
handicap-hints-explained = فقط { $name } راهنمایی، تحلیل و تهدیدها را دارد.
handicap-start-explained = هر دست از وضعیتی به سود { $name } آغاز می‌شود.
person = انسان
computer = رایانه
crosses = ضربدرها
rings = حلقه‌ها
level = سطح { $level }
level-with-name = سطح { $level } · { $level ->
        [1] نوآموز
        [2] آسان
        [3] تفننی
        [4] استوار
        [5] تیز
        [6] قوی
        [7] خبره
       *[8] استاد
    }

## Settings

tab-play = بازی
tab-picture = تصویر
tab-sound = صدا
tab-keys = کلیدها
tab-pad = دسته
next-tab = زبانهٔ بعد
setting-language = زبان
system-language = مانند سیستم
setting-match_length = طول
setting-allow_hints = راهنمایی و نشانه‌ها
setting-allow_undo = واگرد
setting-handicap = آوانس
setting-show_analysis = نمایش تحلیل
setting-show_threats = نمایش تهدیدها
setting-music_volume = موسیقی
setting-who_starts = شروع‌کننده
setting-clock = ساعت
setting-swap_rule = قانون تعویض
setting-confirm_moves = تأیید هر حرکت
setting-auto_next_game = شروع خودکار دست بعد
setting-learn_designs = رایانه بازی‌های شما را بیاموزد
setting-theme = پوسته
setting-high_contrast = تضاد زیاد
setting-text_size = اندازهٔ متن
setting-full_screen = تمام‌صفحه
setting-animation_speed = سرعت پویانمایی
setting-reduced_motion = حرکت کمتر
setting-volume = صداها
setting-mute = بی‌صدا
setting-online_name = نام شما
setting-server = نشانی یا پیوند
setting-online_game = بازی
setting-online_clock = ساعت
starter-alternate = به‌نوبت
starter-loser = بازنده
theme-dark = تیره
theme-light = روشن
time-control = { $minutes } دقیقه + { $seconds } ثانیه
sound-off = صدا خاموش
sound-on = صدا روشن

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = خط { $line }: { $cause }. پرونده دست‌نخورده می‌ماند
file-newer = نسخهٔ { $version } به inarow تازه‌تری نیاز دارد. پرونده دست‌نخورده می‌ماند
file-bad-version = نسخه باید { $version } باشد. پرونده دست‌نخورده می‌ماند
file-unreadable = { $cause }. پرونده دست‌نخورده می‌ماند
more-unreadable = بازی‌های ناخوانای دیگر: { $count }
games-not-saved = بازی‌ها در { $folder } ذخیره نمی‌شوند: { $cause }
progress-not-saved = پیشرفت ذخیره نمی‌شود. { $problem }
unsaved = ذخیره نشده؛ تلاش دوباره
saved-now = اکنون همه‌چیز ذخیره شد
unsaved-title = بدون ذخیره خارج می‌شوید؟
unsaved-consequence = بخشی از بازی شما ذخیره نشد و با خروج از دست می‌رود. روی دیسک جا باز کنید تا خودبه‌خود ذخیره شود.
progress-recovered = پروندهٔ پیشرفت آسیب دیده یا گم شده بود و از نسخهٔ پشتیبان بازیابی شد.
progress-damaged = پروندهٔ پیشرفت و نسخهٔ پشتیبانش آسیب دیده بودند. آنچه خواندنی بود بازیابی شد. پروندهٔ آسیب‌دیده با نام { $file } نگه داشته شد
progress-mended = { $file } در سطر { $line } آسیب دیده بود، اما خوانده شد.
not-a-setting = { $key } تنظیم نیست
not-an-action = { $key } فرمان نیست
not-a-button = { $key }: `{ $value }` کلید یا دکمه نیست
write-one-of = یکی از این‌ها را بنویسید: { $choices }
write-number = عددی صحیح از { $least } تا { $most } بنویسید
write-name = از 1 تا { $most } نویسه بنویسید
write-clock = بنویسید off یا دقیقه+ثانیه، مانند 5+3
write-levels = هر بازی و سطحش را بنویسید، مانند pentago:5, connect-four:2
not-deleted = بازی حذف نشد: { $cause }
write-player = بنویسید human یا level:1 تا level:8
gpu-restarted = دستگاه گرافیکی از دست رفت و inarow دوباره آغاز شد. بازی شما ذخیره شده است.
gpu-lost = دستگاه گرافیکی از دست رفت. بازی شما ذخیره شده است.
gpu-missing = کارت گرافیک پیدا نشد؛ پویانمایی‌ها ممکن است کند باشند.

## The clipboard

copy-position = کپی وضعیت
copy-record = کپی بازی
copied-position = وضعیت کپی شد
copied-record = بازی کپی شد
copy-failed = چیزی کپی نشد: { $cause }
paste-a-record = چسباندن بازی
paste-empty = چیزی چسبانده نشد: بریده‌دان متنی ندارد
paste-too-large = چیزی چسبانده نشد: متن از 1 مگابایت بزرگ‌تر است
paste-no-game = چیزی چسبانده نشد: در متن بازی‌ای نیست
paste-no-record = چیزی چسبانده نشد: این شرح بازی نیست. برای وضعیت، اول بازی‌اش را انتخاب کنید
paste-unreadable = چیزی چسبانده نشد: { $cause }

## Past games

tab-games = بازی‌ها
tab-results = نتایج
no-saved-games = همهٔ بازی‌های شما اینجا می‌ماند.
choose-a-game = یک بازی انتخاب کنید
continue = ادامه
unfinished = ناتمام
drawn = مساوی
won-by = { $winner } برد
won-with-help = { $winner } با کمک برد
lost-with-help = { $loser } با کمک باخت
drawn-with-help = مساوی، با کمک
results-key = برد – مساوی – باخت در برابر رایانه{ $helped ->
        [0] { "" }
       *[other] . حساب‌نشده به‌خاطر کمک: { $helped }
    }
no-results = یک بازی را با حریف یا رایانه تمام کن تا نتیجه‌هایت اینجا بماند.
no-such-games = چنین بازی‌ای ذخیره نشده است.
filter = نمایش: { $choice }
every-game = همهٔ بازی‌ها
every-kind = همهٔ انواع
kind-friend = با دوست
kind-computer = رایانه
kind-match = مسابقه
kind-career = کارنامه
kind-online = برخط
kind-trial = آزمایشی
move-count = { $count } حرکت
delete = حذف
delete-game-title = این بازی حذف شود؟
delete-game-consequence = شرح آن برای همیشه پاک می‌شود. مدال‌ها و امتیازها می‌مانند.
stand-in = سطح 8 به‌جای { $program } بازی می‌کند

## Making a move

place = گذاشتن
quadrant = ربع
turn = چرخاندن
turn-a-quadrant = یک ربع را بچرخانید
tile = کاشی
turn-a-tile = یک کاشی را بچرخانید
first-of-two = { $instruction } · 1 از 2
second-of-two = { $instruction } · 2 از 2
first-digit = رقم دوم را بزنید یا ستون { $column } را تأیید کنید
click-arrow-or-drag = روی پیکان بزنید یا بکشید
tap-arrow-or-drag = پیکان را لمس کنید یا بکشید
confirm-move = برای تأیید دوباره انتخاب کنید
shapes-to-make = این را بسازید
shapes-to-avoid = این را نسازید
either-shape-wins = هر دو شکل می‌برد
any-shape-wins = هر کدام می‌برد
any-shape-loses = هر کدام می‌بازد
turn-of = نوبت { $name }
take-back = برداشتن
swap-sides = تعویض طرف
may-swap = یا طرف را عوض کنید و حرکت اول را بردارید
has-swapped = { $name } طرف را عوض کرد
look-back = مرور
look-forward = جلو
looking-back = مرور حرکت‌ها
move-of = پس از حرکت { $number } از { $count }. چیزی واگرد نمی‌شود.
back-to-game = بازگشت به بازی
thinking = { $name } فکر می‌کند
undo = واگرد
redo = ازنو
undo-edit = واگرد
redo-edit = ازنو
wins = { $count } برد
draws = { $count } مساوی

## For a screen reader

spoken-column = ستون { $column }، ردیف { $row }
spoken-cross = ضربدر
spoken-ring = حلقه
spoken-empty = خالی
spoken-neutral = سنگ خنثی
spoken-stone-at = { $stone } در { $place }
spoken-empty-board = صفحه خالی است.
spoken-quadrant-nw = ربع بالا چپ
spoken-quadrant-ne = ربع بالا راست
spoken-quadrant-sw = ربع پایین چپ
spoken-quadrant-se = ربع پایین راست
spoken-tile-nw = کاشی بالا چپ
spoken-tile-n = کاشی بالا
spoken-tile-ne = کاشی بالا راست
spoken-tile-w = کاشی چپ
spoken-tile-c = کاشی وسط
spoken-tile-e = کاشی راست
spoken-tile-sw = کاشی پایین چپ
spoken-tile-s = کاشی پایین
spoken-tile-se = کاشی پایین راست
spoken-move = { $side }: { $played }.
spoken-row = ردیف { $row }: { $cells }.

## Results

result-win = { $winner } برد
result-draw = مساوی
cause-shape = { goal-shape } کامل شد
cause-shape-by-turn = با چرخش { goal-shape } کامل شد
cause-your-turn = چرخش شما برای { $winner } { goal-shape } ساخت
cause-their-turn = چرخش { $loser } برای { $winner } { goal-shape } ساخت
cause-both-shapes = هر دو هم‌زمان { goal-shape } ساختند
cause-full-board = صفحه پر شد و کسی { goal-shape } نساخت
cause-made-shape = { $loser } { goal-shape } ساخت
cause-turned-into-shape = چرخش { $winner } برای { $loser } { goal-shape } ساخت
cause-resignation = { $loser } تسلیم شد
cause-time = وقت { $loser } تمام شد
cause-time-no-win = وقت { $late } تمام شد، اما { $other } دیگر نمی‌توانست ببرد
cause-forfeit = { $loser } بازندهٔ فنی شد
cause-agreement = با توافق
program-failed = { $program } { $failure }
play-again = دوباره
review = بررسی

## Matches

game-of = دست { $number } از { $games }
tie-break-game = دست اضافهٔ { $number } از 2
tie-break-follows = برابرید، پس یک جفت دیگر تعیین‌کننده است
points = { $half_points ->
        [1] نیم امتیاز
       *[other] { $points } امتیاز
    }
all-time = همهٔ بردها: { $count }
match-won = { $winner } مسابقه را { $most } بر { $least } برد
won-by-speed = امتیازها برابر است و بردهای سریع‌تر تعیین‌کننده‌اند
scorecard = برگهٔ امتیاز
game-number = بازی { $number }
total = جمع
match-shared = مسابقه مساوی شد
new-match = مسابقهٔ تازه
who-resigns = چه کسی تسلیم می‌شود؟
who-resigns-consequence = بازی تمام می‌شود و دیگری می‌برد.
first-resigns = { $name }
second-resigns = { $name }
agree-draw = توافق بر تساوی
agree-draw-title = بر تساوی توافق می‌کنید؟
both-agree = هر دو موافقیم
undo-result-title = نتیجه پس گرفته شود؟
undo-result-consequence = بازی از پیش از پایانش ادامه می‌یابد، پس هر دو باید موافق باشید.
trial-explained = آزمایشی: این بازی حساب نمی‌شود
play-both-sides = بازی با هر دو طرف
play-computer = بازی با رایانه

## Players

players = بازیکنان
playing-as = بازیکن فعلی
players-explained = هر بازیکن کارنامه، امتیاز و مدال خودش را دارد.
new-player = بازیکن تازه
rename = تغییر نام
name-taken = بازیکنی به نام { $name } هست
who-is-this-title = بازیکن تازه یا نام تازه؟
who-is-this-consequence = { $old } پیش‌تر بازی کرده است. با تغییر نام، آن پیشرفت برای { $name } می‌ماند؛ بازیکن تازه از نو آغاز می‌کند.
now-playing-as = اکنون { $name } بازی می‌کند
player-deleted = بازیکن { $name } حذف شده است
delete-player-title = { $name } حذف شود؟
delete-player-consequence = کارنامه‌ها، امتیازها، رودرروها و { $medals } مدالش برای همیشه پاک می‌شود. بازی‌های قبل می‌مانند.
head-to-head = رودررو
tally-key = برد – مساوی – باخت
no-head-to-head = با دوستی بازی کنید تا نتیجه اینجا بیاید.

## The collection

collection = مجموعه
collection-explained = حریفان مکان باز می‌کنند و مدال‌ها مهره. { $name }: { $count } مدال.
tab-boards = مکان‌ها
tab-pieces = مهره‌ها
in-use = ✓ در استفاده
unlocked = باز شده
medals = { $count } مدال
medals-to-go = { $count } مدال دیگر لازم است
beat-rival = { $rival } را ببر
rival-unlocks = در هر مسیری از { $rival } بگذر تا باز شود
new-place = مکانی تازه
new-pieces = مهره‌های تازه
in-your-collection = در مجموعه برای هر بازی انتخابش کن.
use-it-now = همین حالا به کار ببر
your-medals = مدال‌ها
medals-of = مدال‌های { $name }: { $count }
so-many-of = { $done } از { $count }
nearest = در دسترس
next-rival-in = { $rival } را در { $game } ببر
next-rival-for = { $rival } را در { $game } ببر تا { $place } باز شود
feat-solved = حل‌شده: { $count }
feat-streak = بهترین زنجیره: { $count }
feat-rush = بهترین سرعتی: { $count }
feat-days = روزهای پیاپی: { $count }
feat-goal-solved = { $count } معما را بار اول و بی‌کمک حل کن
feat-goal-streak = { $count } معما در یک زنجیره حل کن
feat-goal-rush = { $count } معما در یک دور سرعتی حل کن
feat-goal-days = معمای روز را { $count } روز پیاپی حل کن
board-own = مال هر بازی
board-birch = کلبهٔ توس
board-terracotta = حیاط کاشی
board-moss = باغ خزه
board-driftwood = ساحل غروب
board-lagoon = تالاب مرجان
board-rosewood = کتابخانه
board-sapphire = رصدخانه
board-ebony = تالار آبنوس
pieces-classic = کلاسیک
pieces-pebbles = سنگریزه
pieces-swirls = مارپیچ
pieces-gems = گوهر
pieces-coins = سکه

## The career

career = کارنامه
career-caption = از نردبان حریفان بالا بروید
career-of = کارنامه‌های { $name }
career-in = کارنامهٔ { $game }
rivals = حریفان
rivals-passed = { $passed } از { $count } حریف
rated = امتیاز { $rating }
provisional = { $rating }?
your-rating = امتیاز شما
no-rating-yet = نمودار با نخستین نتیجه آغاز می‌شود.
rating-change = امتیاز { $rating } ({ $change })
not-rated = با کمک: بی مدال و بی امتیاز
rival-locked = اول از حریف قبلی بگذرید.
adapts = هم‌پای شما
quoted = «{ $text }»
goal-beat = دو دست، یکی از هر طرف. با یک و نیم امتیاز جلو می‌روید.
goal-hold = دو دست، یکی از هر طرف. کافی است دوام بیاورید: { $half_points ->
        [1] نیم امتیاز
       *[2] یک امتیاز
    } بگیرید.
goal-echo = هر بار یک دست امتیازی، تا هر وقت بخواهید.
goal-missed = این جفت از دست رفت
for-a-win = برنز: یک برد بی‌کمک
for-the-pair = نقره: بردن جفت بی‌کمک
for-both-wins = طلا: دو برد بی‌کمک
for-no-loss = برنز: یک دست نباختن، بی‌کمک
for-holding = نقره و طلا: دوام بی‌کمک
medal-won = { $medals ->
        [1] مدال برنز
        [2] مدال نقره
       *[3] مدال طلا
    }
rival-beaten = { $rival } را شکست دادید
rival-held = برابر { $rival } دوام آوردید
next-rival = حریف بعد
meet = با { $rival } آشنا شو
openings-begin = از اینجا حرکت اول مهم است؛ پس هر دو بازی از یک وضعیت برابر آغاز می‌شود و یک بار با هر طرف بازی می‌کنی.
goal-met = از { $rival } گذشتی
first-blood = نخستین مدال برابر { $rival }
ladder-finished = بالای نردبان
another-ladder = نردبانی دیگر
ladder-finished-explained = از همهٔ حریفان { $game } گذشتی و { $won } مدال از { $count } را بردی.
play-the-pair = دو بازی
take-challenge = چالش
challenge-of = چالش { $rival }
challenge-is = برای مدال بهتر دو بازی دیگر بکن، یا چالش را بپذیر. { $goal }
challenge-after-gold = طلا را گرفته‌اید. دو بازی دیگر بکنید یا چالش را بپذیرید. { $goal }
challenge-medal = مدال چالش
challenge-met = از پس چالش برآمدی
challenge-missed = این بار نشد. چالش در درجه اثر ندارد.
for-the-challenge = سپس: از پس چالشش برآی
challenge-twist = با قانون‌های دیگر ببر: { $game }.
challenge-behind = حریف آوانس دارد. با این حال ببر.
challenge-ahead = تو آوانس داری. آن را به برد برسان.
challenge-clock = پیش از پایان وقتت ببر.
challenge-win = این وضعیت برای تو برنده است. راهش را پیدا کن.
challenge-hold = یک لغزش این وضعیت را می‌بازد. مساوی را نگه دار.
twist-corners = گوشه‌ها
twist-last-three = سه‌تایی می‌بازد
twist-four = چهار در یک ردیف
twist-boxes = جعبه‌ها
twist-slants = اریب‌ها
twist-small-turns = چرخش‌های کوچک
twist-turning-slants = اریب‌های چرخان
twist-crosses = صلیب‌ها
twist-upright-ell = L ایستاده
twist-slanted-ell = L اریب
rules-of-twist-corners = سه مهرهٔ گوشه‌ای می‌برد، نه خط.
rules-of-twist-last-three = هر که سه‌تایی بسازد می‌بازد.
rules-of-twist-four = سه‌تا کافی نیست؛ چهارتا لازم است.
rules-of-twist-boxes = مربع یا لوزی چهارتایی می‌برد، نه خط.
rules-of-twist-slants = فقط چهارتای اریب می‌برد.
rules-of-twist-small-turns = چهارتایی روی صفحهٔ کوچک می‌برد.
rules-of-twist-turning-slants = چهارتا کافی است، ولی فقط اریب.
rules-of-twist-crosses = پنج‌تا به شکل به‌علاوه یا ضربدر می‌برد، نه خط.
rules-of-twist-upright-ell = L اریب حساب نمی‌شود.
rules-of-twist-slanted-ell = فقط L اریب حساب می‌شود.
rules-of-twist-four-9x6 = صفحه نه ستون دارد.
rules-of-twist-heptagole = صفحه بزرگ‌تر است و L هفت مهره می‌خواهد.
rules-of-twist-gomoku-exact = فقط پنج‌تای دقیق می‌برد، نه شش‌تا.
rules-of-twist-connect-six = صفحه بزرگ‌تر است، هر نوبت دو مهره دارد و شش‌تا لازم است.
use-help = گرفتن کمک
use-help-title = در این دست کمک می‌گیرید؟
use-help-consequence = باز هم می‌توانید از این حریف بگذرید، اما مدالی نمی‌گیرید و فقط باخت حساب می‌شود.
use-help-once-past = مدالی نمی‌گیرید و فقط باخت حساب می‌شود.
use-help-in-challenge = این بار چالش مدالی نخواهد داشت.
use-help-with-echo = در این صورت فقط باخت حساب می‌شود.
study-title = این هنوز حساب می‌شود
study-spoils-career = { $name } هنوز این بازی کارنامه را تمام نکرده است. بررسی آن کمک است، پس دیگر مدال و افزایش امتیاز ندارد.
study-spoils-puzzle = { $name } هنوز این معما را تمام نکرده است. بررسی آن کمک است، پس دیگر مدال و افزایش امتیاز ندارد.
study-spoils-daily = { $name } هنوز این معمای روز را حل نکرده است. پس از بررسی، فقط حل‌شده با کمک حساب می‌شود.
game-waits-title = یک بازی ناتمام است
game-waits-consequence = نخست بازی با { $rival } را تمام کنید، یا تسلیم شوید که باخت حساب می‌شود.
went-on-elsewhere = این بازی در پنجره‌ای دیگر ادامه یافت و همان حساب می‌شود
ended-elsewhere = این بازی در پنجرهٔ دیگری تمام شده و اینجا فقط آزمایشی است
no-longer-counts = آن جفت بازی تمام شده، پس این بازی آزمایشی ادامه می‌یابد
echo-explained = هم‌سطح شما بازی می‌کند و با شما بالا و پایین می‌رود.
says-pip-greets = جیک! اینجا بگذارم؟ یا اینجا؟
says-pip-worried-1 = جیک! چقدر پشت سر هم!
says-pip-worried-2 = این همان چیز بد است؟
says-pip-thwarted-1 = هی، لازمشان داشتم!
says-pip-thwarted-2 = نقش قشنگم!
says-pip-gloats-1 = بستمش! دیدی؟
says-pip-gloats-2 = اوخ. جای تو بود؟
says-pip-won = من بردم؟ بردم! با کدامش؟
says-pip-lost = وای، چه قشنگ. دوباره!
says-pip-drew = سوراخ‌ها تمام شد!
says-pip-passed = بهترین بازیکنی هستی که دیده‌ام! و اولین.
says-bramble-greets = هر چه می‌خواهی بساز. من سر راهم.
says-bramble-worried-1 = پرچینم سوراخ شده.
says-bramble-worried-2 = شاید کمی گوله شوم.
says-bramble-thwarted-1 = سد راه شدن کار من است.
says-bramble-thwarted-2 = به باغم دست نزن.
says-bramble-gloats-1 = از اینجا نه.
says-bramble-gloats-2 = تیغ دارد، نه؟
says-bramble-won = صاف رفتی توی تیغ‌ها.
says-bramble-lost = هوم. دو تا را با هم نمی‌توانم ببندم.
says-bramble-drew = هیچ‌کس به جایی نرسید. عالی.
says-bramble-passed = باشد، رد شو. مواظب پرچین باش.
says-rusty-greets = اگر می‌توانی برس. من منتظر نمی‌مانم.
says-rusty-worried-1 = اینجا کی دنبال کیست؟
says-rusty-worried-2 = صدای سگ‌ها می‌آید.
says-rusty-thwarted-1 = صبر کن. آن یکی نه.
says-rusty-thwarted-2 = آن شام من بود!
says-rusty-gloats-1 = از روباه جلو نمی‌زنی.
says-rusty-gloats-2 = از دور بویش را شنیدم.
says-rusty-won = خیلی کندی! همیشه یک قدم عقب بودی.
says-rusty-lost = آن‌قدر سرگرم تعقیبت بودم که…
says-rusty-drew = این‌همه دویدن و بی شام.
says-rusty-passed = از روباه هم زرنگ‌تر! به کسی نگو.
says-scuttle-greets = خط راست؟ هرگز رویش راه نرفته‌ام.
says-scuttle-worried-1 = چه مستقیم! چه بی‌ادب.
says-scuttle-worried-2 = آب دارد بالا می‌آید.
says-scuttle-thwarted-1 = قلعهٔ شنی‌ام را لگد کردی.
says-scuttle-thwarted-2 = مواظب چنگک‌ها باش!
says-scuttle-gloats-1 = قرچ!
says-scuttle-gloats-2 = از پهلو زودتر می‌رسی.
says-scuttle-won = باید کج نگاه می‌کردی.
says-scuttle-lost = در بازی خودم گیر افتادم!
says-scuttle-drew = آب برای هر دومان پایین رفت.
says-scuttle-passed = برو. من زیر این سنگم.
says-whirl-greets = هشت بازو، هر کدام با یک نقشه.
says-whirl-worried-1 = بازوی نهم لازم دارم.
says-whirl-worried-2 = جوهرم کجاست؟
says-whirl-thwarted-1 = هفت نقشه مانده.
says-whirl-thwarted-2 = سرم گیج رفت.
says-whirl-gloats-1 = یک بازویم آزاد بود.
says-whirl-gloats-2 = لیزم، نه؟
says-whirl-won = چرخید و چرخید و شد.
says-whirl-lost = خودم را گره زدم.
says-whirl-drew = عجب کلافی ساختیم.
says-whirl-passed = دست می‌زدم، ولی طول می‌کشد.
says-hoot-greets = عجله نکن. تمام شب وقت دارم.
says-hoot-worried-1 = هوم. حالا کاملاً بیدارم.
says-hoot-worried-2 = این در کتاب‌هایم نبود.
says-hoot-thwarted-1 = پرم را ژولیده کردی.
says-hoot-thwarted-2 = یادداشتش می‌کنم.
says-hoot-gloats-1 = در تاریکی خوب می‌بینم.
says-hoot-gloats-2 = گمانم فصل اول بود.
says-hoot-won = فقط منتظر یک لغزش بودم.
says-hoot-lost = خوب دیدی. لابد پلک زدم.
says-hoot-drew = نتیجه‌ای خردمندانه.
says-hoot-passed = دیگر چیزی ندارم یادت بدهم.
says-cog-greets = حریف شناسایی شد. شمارش گزینه‌ها.
says-cog-worried-1 = هشدار: دما بالا می‌رود.
says-cog-worried-2 = تهدید یافت شد. پنکه روشن.
says-cog-thwarted-1 = نقشه پاک شد. شمارش دوباره.
says-cog-thwarted-2 = جسم خارجی لای چرخ‌دنده.
says-cog-gloats-1 = درخواست رد شد.
says-cog-gloats-2 = زمان صرف‌شده: صفر.
says-cog-won = نتیجه مطابق محاسبه.
says-cog-lost = نامنتظره. بررسی چرخ‌دنده‌ها.
says-cog-drew = تفاوت ما: صفر.
says-cog-passed = پرونده‌ات از «آسان» به «سخت» تغییر کرد.
says-oracle-greets = پایانش را دیده‌ام. تو چطور؟
says-oracle-worried-1 = ستاره‌ها می‌جنبند.
says-oracle-worried-2 = پس به این برگ رسیدیم.
says-oracle-thwarted-1 = یک آینده کمتر.
says-oracle-thwarted-2 = نگاه کردی. کم‌اند آنان.
says-oracle-gloats-1 = نوشته شده بود.
says-oracle-gloats-2 = آن در همیشه بسته بود.
says-oracle-won = زودتر از آنچه فکر می‌کنی معلوم شده بود.
says-oracle-lost = پس تو هم دیده‌ای.
says-oracle-drew = هیچ‌کدام خطا نکردیم. کمیاب است.
says-oracle-passed = بالاتر از من کسی نیست. حالا کسی کنارم هست.
rival-echo = پژواک
says-echo-greets = هر قدر خوب بازی کنی، من هم.
says-echo-worried-1 = کاش به فکر من رسیده بود.
says-echo-worried-2 = اوه. اوه. اوه.
says-echo-thwarted-1 = من هم همین کار را می‌کردم.
says-echo-thwarted-2 = زیادی مرا می‌شناسی.
says-echo-gloats-1 = این را از تو آموختم.
says-echo-gloats-2 = دل به دل راه دارد.
says-echo-won = خودت بودی، در روزی کمی بهتر.
says-echo-lost = داری بهتر می‌شوی. پس من هم.
says-echo-drew = مثل نگاه در آینه.

## The pause menu

pause = مکث
paused = مکث
resume = ادامه
restart = از اول
game-over = پایان بازی
back-to-board = بازگشت به صفحه
next-game = دست بعد
main-menu = منوی اصلی
show-analysis = نمایش تحلیل
hide-analysis = پنهان کردن تحلیل
show-threats = نمایش تهدیدها
hide-threats = پنهان کردن تهدیدها
pad-unplugged = یک دسته جدا شد
pad-unplugged-advice = روی هر دسته‌ای { $button } را بزنید تا برای { $name } ادامه دهید.
take-this-side = گرفتن این طرف
play-without-pad = ادامه بدون دسته

## Hints and overlays

hint = راهنمایی
more-help = کمک بیشتر
hint-searching = در جست‌وجوی بهترین حرکت
hint-quadrant = جای مهره در این ربع است
hint-tile = جای مهره در این کاشی است
hint-columns = یکی از این سه ستون است
hint-row = به این ردیف نگاه کنید
hint-cell = مهره اینجا می‌رود. حالا کدام چرخش؟
try-marked-move = حرکت سبز را امتحان کنید
analysis-legend = ▲3 برد در سه حرکت، ▼3 باخت در سه حرکت و ■ تساوی است. عدد تنها فقط تخمین است.
two-move-analysis-legend = ▲3 برد در سه نوبت، ▼3 باخت در سه نوبت، ■ تساوی، و عدد تنها فقط برآورد است.
threats-legend = خانهٔ دارای ! برای آن طرف برنده است.
two-move-threats-legend = آن طرف با خانه‌های دارای ! در یک نوبت می‌برد.
turning-threats-legend = نشان ! به‌تنهایی می‌برد و خانهٔ حرف‌دار با چرخشِ همان حرف.
both-legends = ▲ برد، ▼ باخت و ■ تساوی است. نشانِ مهره‌دار برای آن طرف برنده است.
losing-cells-legend = خانهٔ دارای ! برای آن طرف بازنده است.
both-losing-legends = ▲ برد، ▼ باخت و ■ تساوی است. نشانِ مهره‌دار برای آن طرف بازنده است.

## Reviews

review-judging = بررسی حرکت‌ها: { $judged } از { $count }
move-number = حرکت { $number }
verdict-pending = هنوز حکمی نیست
show-why = چرا؟
stop = توقف
step-back = قبلی
practice-explained = تمرین: این بازی حساب نمی‌شود.
edit-board = چیدن صفحه
next-tool = ابزار
other-side = نوبت
set-up-placing = خانه‌ای را برگزینید تا مهره بگذارید یا بردارید.
set-up-erasing = مهره‌ای را برگزینید تا برداشته شود.
set-up-turning = کاشی‌ای را برگزینید تا ساعت‌گرد بچرخد.
set-up-ready = این وضعیت آمادهٔ مطالعه است.
set-up-irregular = با بازی نوبتی این شمار مهره و نوبت پیش نمی‌آید، ولی می‌توان آن را مطالعه کرد.
set-up-floating = زیر مهره‌ای در ستون { $column } خالی است.
set-up-full = صفحه پر است و کسی نمی‌تواند بازی کند.
set-up-over = بازی تمام شده است: مهره‌های نشان‌دار آن را پایان می‌دهند.
set-up-both-won = هر دو طرف شکل کامل دارند، ولی بازی با نخستین شکل تمام می‌شود.
set-up-counts = با دو مهره در هر نوبت، این شمار مهره پیش نمی‌آید.
set-up-wrong-side = این شمار مهره فقط این را می‌پذیرد: { $due }.
discard-set-up-title = این وضعیت رها شود؟
discard-set-up-consequence = آنچه چیده‌اید نگه داشته نمی‌شود.
accuracy = دقت
review-deepening = بررسی ژرف‌تر حرکت‌ها
decided-by = حرکت سرنوشت‌ساز
found-by = آفرین، { $name }
hard-move-found = حرکتی دشوار که پیدا شد
off-the-game = این حرکت در بازی انجام نشد.
key-moves = حرکت کلیدی
seconds = { $seconds } ث
took-time = زمان: { $time }
study = مطالعه
study-caption = هر وضعیتی را بچینید و بکاوید
study-of = مطالعه: { $game }
studies = مطالعه‌ها
new-study = مطالعهٔ تازه
no-studies = هر مطالعه از نخستین تغییر اینجا ذخیره می‌شود.
delete-study-title = این مطالعه حذف شود؟
delete-study-consequence = حرکت‌ها و یادداشت‌هایش برای همیشه از بین می‌رود.
delete-moves-title = از اینجا حذف شود؟
delete-moves-consequence = از { $first } به بعد: { $moves }، با یادداشت‌ها. تا بستن مطالعه می‌توان آن را برگرداند.
keep-text-title = نوشته نگه داشته شود؟
keep-text-consequence = تغییرهایتان هنوز ذخیره نشده است.
keep-text = نگه‌داشتن
discard-text = دور انداختن
study-advice = برای هر دو طرف بازی کنید. هر حرکت تازه یک شاخه است.
study-unchanged = چیزی تغییر نکرد: { $cause }
turn-of-crosses = نوبت ضربدرها
turn-of-rings = نوبت حلقه‌ها
turn-of-black = نوبت سیاه
turn-of-white = نوبت سفید
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = سیاه
stones-white = سفید
tab-summary = خلاصه
tab-moves = حرکت‌ها
to-start = به آغاز
to-end = به پایان
best-lines = بهترین ادامه‌ها
lines-searching = در حال جست‌وجو
lines-proved = اثبات‌شده
show = نمایش
hide = پنهان
show-lines = نمایش ادامه‌ها
hide-lines = پنهان کردن ادامه‌ها
play-move = بازی
note = یادداشت
mark = نشان
mark-cells = نشان‌گذاری خانه‌ها
marking-explained = برای رنگ دیگر یا برداشتن، خانه را دوباره برگزینید.
move-sign = علامت: { $sign }
promote = ارتقا
fold = جمع کردن
unfold = باز کردن
delete-from-here = حذف از اینجا
review-main-line = بررسی شاخهٔ اصلی
save-record = ذخیره در پرونده
save-gif = ذخیره به شکل GIF
saved-as = ذخیره شد: { $path }
not-exported = ذخیره نشد: { $cause }
play-on = ادامهٔ بازی
play-as-crosses = با ضربدرها
play-as-rings = با حلقه‌ها
play-as-black = با سیاه
play-as-white = با سفید
back-to-study = بازگشت به مطالعه

## Lessons and puzzles

lessons = درس‌ها { $done }/{ $count }
lessons-of-game = درس‌های { $game }
tab-rules = قوانین
tab-strategy = راهبرد
lesson-progress = درس { $number } از { $count }
lesson-complete = درس‌ها تمام شد
show-answer = نمایش پاسخ
lesson-right-so-far = تا اینجا درست. تمامش کنید.
well-done = آفرین
wrong-move = اشکال اینجاست
try-again = دوباره
meet-a-rival = دیدار با حریف
on-to-strategy = به‌سوی راهبرد
puzzles = معماها
puzzles-of-game = معماهای { $game }
puzzle-number = معمای { $number }
daily-puzzle = معمای امروز
daily-waiting = { $days ->
        [0] معمای امروز منتظر است
       *[other] حلش کنید تا { $days } روز پیاپی بماند
    }
daily-solved = { $days ->
        [1] ✓ امروز حل شد
       *[other] ✓ { $days } روز پیاپی
    }
calendar = تقویم
weekday = { $day ->
        [1] دوشنبه
        [2] سه‌شنبه
        [3] چهارشنبه
        [4] پنجشنبه
        [5] جمعه
        [6] شنبه
       *[7] یکشنبه
    }
month = { $month ->
        [1] ژانویه
        [2] فوریه
        [3] مارس
        [4] آوریل
        [5] مه
        [6] ژوئن
        [7] ژوئیه
        [8] اوت
        [9] سپتامبر
        [10] اکتبر
        [11] نوامبر
       *[12] دسامبر
    } { $year }
calendar-key = ★ در روز خودش، ✓ بعدتر یا با کمک، • آن روز معمای بازی دیگری را حل کردید
earlier-month = ماه قبل
later-month = ماه بعد
copy-result = رونوشت نتیجه
copied-result = نتیجه برای هم‌رسانی رونوشت شد
solved-first-try = با نخستین تلاش حل شد
days-running = { $days } روز پیاپی
daily-run = روزهای پیاپی: { $days }
new-best = رکورد تازه
puzzle-rating = امتیاز معما
rated-puzzles = معماهای امتیازی
rated-explained = به اندازهٔ توان شما
streak = زنجیره
streak-explained = سخت‌تر تا نخستین خطا
streak-over = زنجیره تمام شد
streak-so-far = تا اینجا { $count }
rush = سرعتی
rush-explained = سه دقیقه. هر خطا 10 ثانیه
time-is-up = وقت تمام شد
run-score = { $count } حل‌شده
best = بهترین: { $score }
your-mistakes = اشتباه‌های شما
mistakes-explained = اشتباه‌های شما با اثبات کوتاه
from-your-game = از یکی از بازی‌های شما
due = { $count } در نوبت
no-mistakes-due = چیزی در نوبت نیست. اشتباه بازی با رایانه یا بررسی، اگر برد یا باختش نزدیک باشد، به اینجا می‌آید.
no-more-puzzles = همهٔ معماهای این نوع را انجام داده‌اید.
your-misses = خطاهای شما
so-many-of-misses = { $number } از { $count }
retry-misses = دوباره ({ $count })
no-more-misses = این آخرین خطا بود
puzzle-waited = این معما بی‌پاسخ مانده بود، پس نخست همین می‌آید
themes = موضوع‌ها
themes-explained = ضعف‌ها را ببینید و تمرین کنید
themes-advice = پرخطاترین‌ها اول آمده‌اند. موضوعی را برای تمرین انتخاب کنید.
not-tried = امتحان نشده
missed-of = { $missed } خطا از { $tried }
all-puzzles = همهٔ معماها
all-explained = به ترتیب سختی
puzzle-theme-fork = چنگال
puzzle-theme-stacked = تهدیدهای روی هم
puzzle-theme-chain = رشته‌تهدید
puzzle-theme-quiet-move = حرکت آرام
puzzle-theme-zugzwang = اجبار حرکت
puzzle-theme-diagonal = { $shape ->
        [ell] L قطری
       *[line] قطر
    }
puzzle-theme-winning-turn = برد با چرخش
puzzle-theme-losing-turn = پرهیز از چرخش بازنده
puzzle-ideas = { $count ->
        [0] آفرین.
       *[other] ایده‌هایش: { $ideas }
    }
puzzle-theme-defence = دفاع
puzzle-theme-block-and-win = بستن و بردن
puzzle-theme-four-three = چهار-سه
puzzle-theme-double-three = سه‌تایی دوگانه
puzzle-theme-double-four = چهارتایی دوگانه
grade-easy = آسان
grade-medium = متوسط
grade-hard = سخت
grade-expert = خبره
win-in = برد در { $moves } حرکت
solved = حل شد
solved-with-help = با کمک حل شد
find-defence = دفاع را بیابید
puzzle-right-so-far = تا اینجا درست. { $moves } حرکت مانده.
you-play-crosses = ضربدرها با شماست.
you-play-rings = حلقه‌ها با شماست.
you-play-black = سیاه با شماست.
you-play-white = سفید با شماست.
about-a-win = { $side } حریف بهترین دفاع را می‌کند.
about-a-defence = { $side } حرکت نادرست حداکثر در { $moves } حرکت می‌بازد.
next-puzzle = معمای بعد

## The Workshop

workshop = کارگاه
workshop-caption = بازی بسازید و بیازمایید
workshop-advice = از هر بازی شروع کنید یا کد دوستتان را بچسبانید.
open-in-workshop = باز کردن در کارگاه
paste-a-code = چسباندن کد
paste-design-elsewhere = این قوانین یک بازی است. آن را در منوی اصلی یا کارگاه بچسبانید
my-game = { $game } من
tab-variations = گونه‌ها
tab-yours = مال شما
no-designs = بازی‌هایی که در کارگاه نگه دارید اینجا می‌آید.
tab-shapes = شکل‌ها
tab-board = صفحه
tab-neutral = خنثی
tab-share = هم‌رسانی
tiles = کاشی‌ها
moves-per-turn = حرکت در هر نوبت
part-of-board = خانه‌ها
exact-length = طول دقیق
longer-counts = بلندتر هم قبول
only-lines-exact = فقط خط راست و پیوسته می‌تواند طول دقیق داشته باشد
drawing = طراحی
shape-of = شکل { $number } از { $count }
shape-number = شکل { $number }
grid-cell = ردیف { $row }، ستون { $column }: { $stones ->
        [0] خالی
       *[other] مهره
    }
most-stones = هر شکل حداکثر { $most } مهره دارد
diagonal-counts = ✓ قطری هم
upright-only = فقط راست
clear = پاک کردن
add-shape = افزودن شکل
remove-shape = حذف شکل
a-move = حرکت
mechanic-place = گذاشتن در هر جا
mechanic-drop = انداختن در ستون
mechanic-turn = گذاشتن و چرخاندن
board-size = اندازه
by = { $columns } × { $rows }
columns = ستون‌ها
rows = ردیف‌ها
a-shape = ساختن شکل
shape-wins = می‌برد
shape-loses = می‌بازد
position-of = { $count ->
        [0] هیچ جایی حساب نیست
       *[other] جای { $number } از { $count }
    }
previous-position = جای قبل
next-position = جای بعد
look = ظاهر
play-it = بازی‌اش کن
keep = نگه داشتن در منو
kept = ✓ در منو
design-kept = حالا در «بازی»، زبانهٔ «مال شما» است
learning-design = رایانه این بازی را می‌آموزد: { $percent }٪
design-learnt = سطح ۸ و راهنماها «{ $game }» را آموختند
design-not-learnt = رایانه نتوانست آموخته‌هایش را نگه دارد: { $cause }
design-not-kept = بازی نگه داشته نشد: { $cause }
too-many-designs-kept = فقط { $most } بازی شما فهرست می‌شود
no-room-for-design = بازی نگه داشته نشد: فهرست تنها { $most } بازی شما را جا می‌دهد. نخست یکی را حذف کنید
replace = جایگزینی
replace-design-title = بازی‌تان جایگزین شود؟
replace-design-consequence = بازی‌ای با این نام دارید و قوانینش از دست می‌رود. برای نگه داشتن هر دو، نام دیگری بگذارید.
delete-design-title = این بازی حذف شود؟
delete-design-consequence = از منو می‌رود و پرونده‌اش پاک می‌شود. دست‌های قبلی‌اش می‌مانند.
leave-draft-title = از کارگاه خارج می‌شوید؟
leave-draft-consequence = تغییرهایتان نگه داشته نمی‌شود.
copy-code = کپی کد
copy-rules = کپی متن پرونده
copy-path = کپی مسیر پرونده
copied-code = کپی شد. دوستتان آن را در کارگاه می‌چسباند
copied-rules = متن پروندهٔ قوانین کپی شد
copied-path = مسیر پرونده کپی شد
keep-for-a-file = در منو نگهش دارید تا پرونده‌ای برای فرستادن هم باشد.
file-is-at = پرونده‌اش: { $path }
design-no-name = بازی نام می‌خواهد.
design-stones = شکل { $number } از 2 تا 8 مهره می‌خواهد.
design-fits-nowhere = شکل { $number } در این صفحه جا نمی‌شود.
design-exact-not-line = شکل { $number } طول دقیق دارد، پس باید خطی راست و پیوسته باشد.
design-all-neutral = سنگ‌های خنثی خانه‌ای برای بازی نگذاشته‌اند.
with-other-rules = با قواعد دیگر: { $name }
design-damaged-code = این کد ناقص یا نادرست است.
design-refused = این قوانین به کار نمی‌آید: { $cause }
assessing = در حال آزمایش…
still-assessing = هنوز در جست‌وجو…
judged-forced-win = { $side ->
        [o] نفر دوم { in-moves } می‌برد
       *[x] نفر اول { in-moves } می‌برد
    }
judged-forced-draw = با بهترین بازی مساوی
judged-copying = { $side ->
        [o] بازیکن دوم با تقلید هر حرکت نمی‌بازد
       *[x] آغازگر با تقلید هر حرکت نمی‌بازد
    }
judged-following-up = { $side ->
        [o] بازیکن دوم با بازی روی هر مهرهٔ حریف نمی‌بازد
       *[x] آغازگر با بازی روی هر مهرهٔ حریف نمی‌بازد
    }
judged-differs = تازه‌کارها: { $beginners }. خبره‌ها: { $experts }
balance-even = برابر
balance-favours = { $side ->
        [o] { $percent }٪ برای بازیکن دوم
       *[x] { $percent }٪ برای آغازگر
    }
balance-drawn = { $percent }٪ تساوی
judged-nearly-always-drawn = تقریباً همیشه مساوی
judged-often-drawn = اغلب مساوی
judged-favours = { $side ->
        [o] به سود نفر دوم
       *[x] به سود نفر اول
    }
judged-lucky = منصفانه، اما مهارت کم‌اثر است
judged-fair = منصفانه و مهارت‌پسند
judged-unclear = هنوز نمی‌شود گفت
proved = حل‌کننده ثابت کرده است.
proved-by-pairing = هر حرکت پاسخی دارد که آن را خنثی می‌کند.
make-it-fairer = منصفانه‌تر کن
fairer-trying = آزمودن تغییرهای کوچک…
fairer-choose = تغییری را برگزینید تا اعمال شود.
fairer-now = اکنون: { $verdict }
fairer-best = منصفانه‌ترین
fairer-no-better = منصفانه‌تر به نظر نمی‌رسد
fairer-changed = تغییر کرد: { $change }
change-neutral = یک مهرهٔ خنثی در { $cell }
change-moves = { $moves ->
        [1] یک حرکت در هر نوبت
       *[other] دو حرکت در هر نوبت
    }
change-size = صفحهٔ { $columns } × { $rows }
swap-rule-on = مسابقه‌های شما اکنون از قانون تعویض استفاده می‌کنند.
no-win-within = { $moves ->
        [0] حل نشده.
       *[other] کسی در { $moves } حرکت برد قطعی ندارد.
    }
starter-scores = امتیاز نفر اول
drawn-games = تساوی‌ها
stronger-scores = امتیاز قوی‌تر
share-with-range = { $value }% ({ $low }–{ $high })
game-length = { $moves } ±{ $error } حرکت، در { $games } دست
example-upright = راست
design-tagline-make = { goal-shape } بسازید، در { $columns } × { $rows }
design-tagline-avoid = { goal-shape } نسازید، در { $columns } × { $rows }
design-rule-make = هر که مانند تصویر { goal-shape } بسازد می‌برد.
design-rule-avoid = هر که مانند تصویر { goal-shape } بسازد می‌بازد.
design-two-moves = دو حرکت در هر نوبت
design-exact = طول دقیق
design-rule-nine-tiles = در هر گودی خالی مهره بگذارید. سپس یکی از نه کاشی را یک‌چهارم دور به هر سو بچرخانید.
design-rule-two-moves = آغازگر یک حرکت می‌کند. پس از آن هر بازیکن دو حرکت پیاپی دارد.
design-rule-exact = خط باید دقیقاً همین طول را داشته باشد؛ بلندتر حساب نمی‌شود.
design-rule-longer = خط بلندتر هم حساب می‌شود.
line-too-long = این خط بیش از حد بلند است: فقط دقیقاً { $length } مهره حساب می‌شود.
design-rule-any-tiles = در هر جای خالی مهره بگذارید. سپس یک کاشی را یک‌چهارم دور به هر سو بچرخانید.
design-rule-full-board = صفحهٔ پر بدون شکل مساوی است.
design-rule-some-exact = خط بلندتر به جای این‌ها حساب نمی‌شود: { $shapes }.
design-rule-neutral = سنگ خاکستری از آنِ هیچ طرفی نیست و جزو هیچ شکلی نمی‌شود.
example-too-long = بیش از حد بلند
design-rule-where = همه‌جا، چرخیده یا قرینه حساب است{ $slant ->
        [all] ، قطری هم.
        [some] . بعضی شکل‌ها قطری هم حساب است.
       *[none] ، اما قطری نه.
    }
design-rule-turn-make = گذاشتن شکل خودتان فوراً می‌برد. چرخشی که فقط شکل حریف را بسازد می‌بازد.
design-rule-turn-avoid = گذاشتن شکل خودتان فوراً می‌بازد. چرخشی که فقط شکل حریف را بسازد می‌برد.
design-rule-draw = صفحهٔ پر بدون شکل، یا شکل هم‌زمان برای هر دو، مساوی است.

## Going online

online = برخط
online-caption = دوستان دور و جام‌ها
play-online = بازی برخط
host = میزبانی بازی
host-explained = با دوستی در همین شبکه بازی کنید. تا میزبانید، رایانه‌های دیگر می‌توانند وصل شوند.
host-failed = میزبانی ممکن نیست: { $cause }
host-unavailable = این نسخه کارساز ندارد: می‌پیوندد اما میزبان نمی‌شود.
join = پیوستن
join-explained = نشانی دوست یا برگزارکننده را بنویسید یا پیوند شخصی‌تان را بچسبانید.
hosts = در این شبکه:
no-hosts = در جست‌وجوی میزبان در این شبکه…
name-blank = نام نمی‌تواند خالی باشد.
link-malformed = نشانی کارساز را بنویسید، مانند http://192.168.1.20:{ $port }
link-scheme = نشانی باید با http:// یا https:// آغاز شود
link-of-organiser = این پیوند برگزارکننده است: در مرورگر بازش کنید و به کسی ندهید.

## The lobby

lobby = تالار
connecting = در حال اتصال
trying-to-connect = تلاش برای اتصال
hosting-advice = دوستتان «برخط» و نام شما را انتخاب می‌کند یا این نشانی را می‌نویسد
signed-in = شما { $name } در { $address } هستید
tab-watch = تماشا
tab-competition = جام
name-of-program = { $name } (برنامه)
with-swap = تعویض
rules = قوانین
no-swap-after-opening = با گشایش، بدون تعویض
with-opening = گشایش منصفانه
you-offer = پیشنهاد شما
tab-my-games = بازی‌های من
no-online-games = بازی‌هایی که در این کارساز تمام کنید اینجا می‌آید.
past-result = { $result ->
        [won] برد برابر { $name }
        [lost] باخت به { $name }
        [drawn] مساوی با { $name }
       *[none] بی‌نتیجه با { $name }
    }
block = مسدود
unblock = رفع مسدودی
block-title = { $name } مسدود شود؟
block-consequence = دیگر نمی‌تواند دعوتتان کند یا حریفتان شود. در تالار می‌توانید برش دارید.
qr-code = کد QR
scan-to-join = برای بازی در مرورگر اسکن کنید
accept-challenge = بازی با { $name }: { $rules }
decline = رد
challenge = دعوت
challenged = دعوت شد. منتظر…
playing = در حال بازی
nobody-here = هنوز کس دیگری اینجا نیست.
no-live-games = بازی‌ای در جریان نیست.
quick-match = بازی سریع
quick-match-waiting = منتظر حریف. برای توقف دوباره انتخاب کنید
get-game-code = گرفتن کد بازی
your-game-code = کد بازی شما: { $code }
enter-code = وارد کردن کد
code-title = کد بازی یا جام
disconnect = قطع اتصال
disconnect-title = اتصال قطع شود؟
disconnect-consequence = جام ادامه دارد. دستی که در نبودتان شروع شود ممکن است باخت حساب شود.
stop-hosting = پایان میزبانی
stop-hosting-title = میزبانی پایان یابد؟
stop-hosting-consequence = اتصال همه قطع و بازی‌هایشان تمام می‌شود.
round-of = دور { $round } از { $rounds }
announcement = برگزارکننده: { $text }
read-announcement = خواندن اطلاعیه
withdraw = انصراف
withdraw-title = انصراف می‌دهید؟
withdraw-consequence = از جام خارج می‌شوید و دیدار جاری را می‌بازید.

## An online game

try-the-board = صفحه را بیازمایید: هر دو طرف با شماست
clock-waits = ساعت تا آماده شدن شما صبر می‌کند.
clock-waits-for = ساعت تا آماده شدن شما یا تا { $time } صبر می‌کند.
ready = آماده‌ام
called-off = لغو شد
waiting-to-start = در انتظار شروع
to-move = نوبت { $name }
cause-and-standing = { $cause }. { $standing }
connection-lost = اتصال قطع شد. در حال اتصال دوباره…
you = شما
program = برنامه
away = غایب
you-offer-rematch = بازی دوباره پیشنهاد داده‌اید
offers-rematch = { $name } بازی دوباره پیشنهاد می‌دهد
you-offer-draw = تساوی پیشنهاد داده‌اید
offers-draw = { $name } تساوی پیشنهاد می‌دهد
rematch = بازی دوباره
no-rematch = بازی دوباره نه
game-goes-on = بازی ادامه دارد
no-connection = اتصال نیست
offer-draw = پیشنهاد تساوی
withdraw-offer = پس گرفتن پیشنهاد
accept-draw = پذیرش تساوی
accept-draw-title = تساوی را می‌پذیرید؟
accept-draw-consequence = بازی بی‌برنده تمام می‌شود.
ask-takeback = درخواست واگرد
withdraw-takeback = حرکتم بماند
you-ask-takeback = درخواست واگرد داده‌اید
asks-takeback = { $name } درخواست واگرد دارد
allow-takeback = اجازهٔ واگرد
allow-takeback-title = اجازهٔ واگرد می‌دهید؟
allow-takeback-consequence = بازی به پیش از آخرین حرکت او برمی‌گردد.
call-off = لغو بازی
call-off-title = بازی لغو شود؟
call-off-consequence = بی‌نتیجه تمام می‌شود. تا هر دو حرکت نکرده‌اند، یا اگر بازی بی‌ساعت متوقف مانده، می‌توانید.
resign = تسلیم
resign-title = تسلیم می‌شوید؟
resign-consequence = بازی تمام می‌شود و شما می‌بازید.
abandon-title = این بازی را ترک می‌کنید؟
abandon-consequence = کارساز در دسترس نیست. اگر در نبودتان برگردد، ممکن است با وقت ببازید.

## Tic-tac-toe

tic-tac-toe-tagline = سه‌تایی در نُه خانه
choose-a-square = خانه‌ای انتخاب کنید
tic-tac-toe-rule-1 = به‌نوبت یک خانهٔ خالی را علامت بزنید.
tic-tac-toe-rule-2 = سه علامت شما در یک خط می‌برد: افقی، عمودی یا قطری.
tic-tac-toe-rule-3 = صفحهٔ پر بدون خط مساوی است.
example-across = افقی
example-down = عمودی
example-across-or-down = افقی یا عمودی
example-diagonally = قطری
lesson-tic-tac-toe-1-title = سه‌تا در یک خط
lesson-tic-tac-toe-1-task = ضربدرها با شماست. خانه‌ای را بزنید که سه‌تایی‌تان را کامل کند.
lesson-tic-tac-toe-1-praise = بردید. ستون و قطر هم حساب است.
lesson-tic-tac-toe-2-title = ببندید
lesson-tic-tac-toe-2-task = حلقه‌ها دو تا در یک خط دارند. خانه‌ای را که لازم دارند بگیرید.
lesson-tic-tac-toe-2-praise = بسته شد. پیش از هر حرکت این را بررسی کنید.
lesson-tic-tac-toe-3-title = دو تهدید با هم
lesson-tic-tac-toe-3-task = خانه‌ای بیابید که دو راه برای تکمیل خط به شما بدهد.
lesson-tic-tac-toe-3-praise = فقط یکی بسته می‌شود، پس می‌برید.

## Three in a Row

three-in-a-row-tagline = سه‌تایی در صفحه‌ای بزرگ
gomoku-tagline = پنج در یک خط، در 15 × 15
place-a-stone = سنگی بگذارید
gomoku-rule-1 = به نوبت روی هر تقاطع خالی، حتی در لبه، سنگی بگذارید.
gomoku-rule-2 = پنج مهره یا بیشتر در یک خط برنده است: افقی، عمودی یا قطری.
lesson-gomoku-1-title = پنج در یک خط
lesson-gomoku-1-task = سنگ‌ها روی تقاطع‌ها می‌نشینند. چهار تا در یک خط دارید: پنجمی را بگذارید.
lesson-gomoku-1-praise = پنج تا برنده است: افقی، عمودی یا قطری.
lesson-gomoku-2-title = راه چهارتایی را ببندید
lesson-gomoku-2-task = حریف چهار سنگ در یک قطر دارد. نقطه‌ای را که لازم دارد بگیرید.
lesson-gomoku-2-praise = به چهارتایی باید فوراً پاسخ داد.
lesson-gomoku-3-title = شش تا هم می‌برد
lesson-gomoku-3-task = جای خالی خطتان را پر کنید.
lesson-gomoku-3-praise = خط بلندتر هم می‌برد. در گوموکوی دقیق چنین نیست.
lesson-gomoku-4-title = چهارتایی باز
lesson-gomoku-4-task = چهار تا در یک خط بسازید که هر دو سرش باز باشد.
lesson-gomoku-4-praise = حریف فقط یک سر را می‌تواند ببندد. پس سه‌تایی باز را پیش از رشد ببندید.
lesson-gomoku-open-three-title = سه‌تایی باز
lesson-gomoku-open-three-task = دو سر سه‌تایی نشان‌دار باز است. یک سنگ دیگر آن را چهارتایی باز می‌کند. همین حالا جلویش را بگیرید.
lesson-gomoku-open-three-praise = فقط چهارتایی خودتان می‌تواند این دفاع را عقب بیندازد.
lesson-gomoku-double-four-title = چهارتایی دوگانه
lesson-gomoku-double-four-task = هر سه‌تایی نشان‌دار از یک سر بسته است. نقطهٔ برخورد خط‌هایشان را بیابید و در دو حرکت ببرید.
lesson-gomoku-double-four-praise = سه‌تایی‌های بسته در نقطهٔ برخوردشان هنوز کارآمدند.
lesson-gomoku-four-three-title = چهار-سه
lesson-gomoku-four-three-task = با یک سنگ یک چهارتایی و یک سه‌تایی باز بسازید. حریف باید چهارتایی را ببندد. در سه حرکت ببرید.
lesson-gomoku-four-three-praise = چهارتایی فرصتی برای بستن سه‌تایی نگذاشت.
lesson-gomoku-double-three-title = سه‌تایی دوگانه
lesson-gomoku-double-three-task = دو دوتایی باز دارید. با یک سنگ هر دو را سه‌تایی باز کنید و در سه حرکت ببرید.
lesson-gomoku-double-three-praise = از چهار-سه کندتر است؛ پس اول ببینید حریف چهارتایی‌ای برای بازی نداشته باشد.
lesson-gomoku-fours-title = چهارتایی‌های پیاپی
lesson-gomoku-fours-task = حریف سه‌تایی باز دارد، پس فقط چهارتایی‌ها به‌موقع می‌رسند. از ردیف نشان‌دار شروع کنید و در چهار حرکت ببرید.
lesson-gomoku-fours-praise = پیش از دفاع، دنبال چهارتایی‌های پیاپی بگردید.
lesson-gomoku-crossing-title = مراقب نقطهٔ برخورد باشید
lesson-gomoku-crossing-task = حریف سه‌تایی باز ندارد، اما خط‌های نشان‌دارش در نقطه‌ای خالی به هم می‌رسند. جلوی چهار-سه را بگیرید.
lesson-gomoku-crossing-praise = مراقب نقطه‌هایی باشید که دو خط حریف به هم می‌رسند.
place-a-counter = مهره‌ای بگذارید
three-in-a-row-rule-1 = به‌نوبت در هر خانهٔ خالی مهره بگذارید. چیزی نمی‌افتد.
three-in-a-row-rule-2 = سه مهرهٔ شما در یک خط می‌برد: افقی، عمودی یا قطری.
lesson-three-in-a-row-1-title = سه‌تا در یک خط
lesson-three-in-a-row-1-task = ضربدرها با شماست. مهره را جایی بگذارید که سه‌تایی شود.
lesson-three-in-a-row-1-praise = بردید. هر جهتی حساب است.
lesson-three-in-a-row-2-title = ببندید
lesson-three-in-a-row-2-task = حلقه‌ها در لبهٔ بالا دو تا دارند. خانه‌ای را که لازم دارند بگیرید.
lesson-three-in-a-row-2-praise = بسته شد. خط‌های لبه هم حساب است.
lesson-three-in-a-row-3-title = از دو سر باز
lesson-three-in-a-row-3-task = دو تا در یک خط بگذارید که هر دو سرش جا داشته باشد.
lesson-three-in-a-row-3-praise = فقط یکی بسته می‌شود، پس می‌برید.

## Connect Four

connect-four-tagline = مهره بیندازید و چهارتایی بسازید
drop-a-disc = مهره‌ای بیندازید
connect-four-rule-1 = به‌نوبت در ستونی مهره بیندازید. به پایین‌ترین جای خالی می‌افتد.
connect-four-rule-2 = چهار مهرهٔ شما در یک خط می‌برد: افقی، عمودی یا قطری.
connect-four-rule-3 = صفحهٔ پر بدون خط مساوی است.
lesson-connect-four-1-title = مهره‌ای بیندازید
lesson-connect-four-1-task = ضربدرها با شماست. در هر ستونی مهره بیندازید.
lesson-connect-four-1-praise = به پایین‌ترین جای خالی می‌افتد.
lesson-connect-four-2-title = چهارتا در یک خط
lesson-connect-four-2-task = مهره‌ای را بیندازید که چهارتایی بسازد.
lesson-connect-four-2-praise = بردید.
lesson-connect-four-3-title = ببندید
lesson-connect-four-3-task = حلقه‌ها سه تا در یک خط دارند. جلویشان را بگیرید.
lesson-connect-four-3-praise = بسته شد. پیش از هر حرکت این را بررسی کنید.
lesson-connect-four-4-title = قطرها
lesson-connect-four-4-task = قطرها راحت از چشم می‌افتند. قطر برنده را بیابید.
lesson-connect-four-4-praise = خوب دیدید.
lesson-connect-four-5-title = دو تهدید با هم
lesson-connect-four-5-task = سه تا در یک خط بگذارید که هر دو سرش جا داشته باشد.
lesson-connect-four-5-praise = فقط یکی بسته می‌شود، پس می‌برید.

## Pentago

pentago-tagline = پنج‌تایی در صفحهٔ چرخان
place-a-marble = مهره‌ای بگذارید
pentago-rule-1 = در هر گودی خالی مهره بگذارید. سپس یک ربع را یک‌چهارم دور به هر سو بچرخانید.
pentago-rule-2 = پنج مهرهٔ شما در یک خط می‌برد: افقی، عمودی یا قطری.
pentago-rule-3 = مهره‌ای که خطتان را کامل کند فوراً و بی‌چرخش می‌برد.
pentago-rule-4 = چرخشی که فقط خط حریف را بسازد می‌بازد. خط برای هر دو، یا صفحهٔ پر بدون خط، مساوی است.
lesson-pentago-1-title = بگذارید و بچرخانید
lesson-pentago-1-task = ضربدرها با شماست. در هر گودی مهره بگذارید. سپس هر ربعی را به هر سو بچرخانید.
lesson-pentago-1-praise = این یک حرکت کامل است. فقط تیلهٔ برنده به چرخش نیاز ندارد.
lesson-pentago-2-title = پنج‌تا در یک خط
lesson-pentago-2-task = مهره‌ای را بگذارید که پنج‌تایی بسازد.
lesson-pentago-2-praise = مهره‌ای که خطتان را کامل کند فوراً و بی‌چرخش می‌برد.
lesson-pentago-3-title = برد با چرخش
lesson-pentago-3-task = جای خالی کنار دو مهرهٔ سمت چپتان را پر کنید. سپس ربع بالا راست را بچرخانید تا خط کامل شود.
lesson-pentago-3-praise = بیشتر بازی‌ها این‌طور برده می‌شود.
lesson-pentago-4-title = مراقب چرخش باشید
lesson-pentago-4-task = چرخش مهره‌های هر دو طرف را می‌برد. هر جا بگذارید، ربع بالا راست را ساعتگرد بچرخانید و ببینید.
lesson-pentago-4-praise = چرخش خودتان خط حریف را ساخت. پیش از چرخاندن نگاه کنید.

## Pentagole

pentagole-tagline = شکل L در صفحهٔ چرخان
pentagole-rule-2 = شکل L می‌برد: چهار مهره در یک خط و پنجمی با زاویهٔ قائمه کنار یک سر آن. خط می‌تواند قطری باشد. پنج‌تایی راست نمی‌برد.
pentagole-rule-3 = مهره‌ای که L شما را کامل کند فوراً و بی‌چرخش می‌برد.
pentagole-rule-4 = چرخشی که فقط L حریف را بسازد می‌بازد. L برای هر دو، یا صفحهٔ پر بدون L، مساوی است.
example-upright-l = L راست
example-diagonal-l = L قطری
example-five-no-win = پنج‌تایی: برد نیست
lesson-pentagole-1-title = بگذارید و بچرخانید
lesson-pentagole-1-task = ضربدرها با شماست. در هر گودی مهره بگذارید. سپس هر ربعی را به هر سو بچرخانید.
lesson-pentagole-1-praise = این یک حرکت کامل است. فقط تیلهٔ برنده به چرخش نیاز ندارد.
lesson-pentagole-2-title = L راست
lesson-pentagole-2-task = شکل L چهار مهره در یک خط است و پنجمی با زاویهٔ قائمه کنار یک سر. پنج‌تایی راست نمی‌برد. L خود را کامل کنید.
lesson-pentagole-2-praise = مهره‌ای که L شما را کامل کند فوراً و بی‌چرخش می‌برد.
lesson-pentagole-3-title = L قطری
lesson-pentagole-3-task = خط می‌تواند قطری باشد. آن‌وقت پایه روی قطر دیگر است و از گوشه به مهرهٔ آخر می‌رسد. این L را کامل کنید.
lesson-pentagole-3-praise = همین L است که نمی‌بینندش.
lesson-pentagole-4-title = برد با چرخش
lesson-pentagole-4-task = بالا یا پایین چپ‌ترین مهره‌تان پایه بگذارید. سپس ربع بالا راست را بچرخانید تا خط وصل شود.
lesson-pentagole-4-praise = بیشتر بازی‌ها این‌طور برده می‌شود.
lesson-pentagole-5-title = مراقب چرخش باشید
lesson-pentagole-5-task = چرخش مهره‌های هر دو طرف را می‌برد. هر جا بگذارید، ربع بالا راست را ساعتگرد بچرخانید و ببینید.
lesson-pentagole-5-praise = چرخش خودتان L حریف را ساخت. پیش از چرخاندن نگاه کنید.
pentagole-straight-five = اینجا پنج‌تایی راست نمی‌برد: L لازم است

## Strategy lessons

lesson-connect-four-centre-title = وسط را بگیرید
lesson-connect-four-centre-task = مهرهٔ ستون وسط در بیشترین خط‌ها سهم دارد. از آنجا شروع کنید: تنها حرکت اولی است که بازی بی‌نقص را می‌برد.
lesson-connect-four-centre-praise = وسط را داشته باشید تا خط‌هایتان به هر دو سو برود.
lesson-connect-four-fork-title = چنگال
lesson-connect-four-fork-task = چنگال یعنی دو تهدید با یک مهره. ردیف و قطر نشان‌دارتان به چهار نزدیک‌اند. مهره‌ای بیابید که دو راه بدهد، و ببرید.
lesson-connect-four-fork-praise = فقط یکی را می‌شد بست.
lesson-connect-four-defence-title = چنگال را زود ببندید
lesson-connect-four-defence-task = حریف در ردیف پایین دو تا دارد و دو طرفش باز است. سومی دو تهدید می‌سازد و دیر می‌شود. حالا جلویش را بگیرید.
lesson-connect-four-defence-praise = دوتایی با دو سر باز هم خطر است.
lesson-connect-four-stacked-title = تهدید روی تهدید
lesson-connect-four-stacked-task = یک مهره هر دو جای نشان‌دار را برای شما برنده می‌کند. پایینی را که ببندند، شما رویش می‌اندازید. آن را بیابید و ببرید.
lesson-connect-four-stacked-praise = مهرهٔ حریف همان پله‌ای بود که لازم داشتید.
lesson-connect-four-chain-title = حرکت‌ها را تحمیل کنید
lesson-connect-four-chain-task = تهدید جای حرکت حریف را تعیین می‌کند. در ردیف پایین تهدید کنید. پس از بستن، ردیف بالا آمادهٔ چنگال است. در سه حرکت ببرید.
lesson-connect-four-chain-praise = حریف هرگز حرکت آزاد نداشت.
lesson-connect-four-odd-title = تهدیدهای فرد
lesson-connect-four-odd-task = با پر شدن صفحه، ردیف‌های 1، 3 و 5 از پایین معمولاً به نفر اول می‌رسد. همان‌جا تهدید کنید. قطری بسازید که فقط جای نشان‌دار ردیف 3 را کم داشته باشد.
lesson-connect-four-odd-praise = تنها حرکت برنده همین بود. تهدید تا پر شدن صفحه صبر می‌کند.
lesson-connect-four-waiting-title = بگذارید حرکتش تمام شود
lesson-connect-four-waiting-task = شما در جای نشان‌دار ردیف 3 می‌برید و حریف در جای بالایی. زیر هیچ‌کدام بازی نکنید. حرکت‌های امن را بروید و هر جا لازم شد ببندید تا حرکتش تمام شود.
lesson-connect-four-waiting-praise = ناچار شد زیر تهدید فرد شما بازی کند.
lesson-connect-four-even-title = تهدیدهای زوج
lesson-connect-four-even-task = حالا حلقه‌ها با شماست. با پاسخ روی هر مهره، ردیف‌های 2، 4 و 6 معمولاً به نفر دوم می‌رسد. قطری بسازید که فقط جای نشان‌دار ردیف 4 را کم داشته باشد.
lesson-connect-four-even-praise = تنها حرکت برنده همین بود. ردیف فرد برای اولی، زوج برای دومی.
lesson-pentago-centres-title = مرکزها
lesson-pentago-centres-task = مرکز با چرخش ربع جابه‌جا نمی‌شود. مرکز نشان‌دار را که هم‌خط سه مهرهٔ شماست بگیرید و مهرهٔ حریف را از شکاف بیرون بچرخانید. در سه حرکت ببرید.
lesson-pentago-centres-praise = مرکز با چرخش نمی‌رود، پس خط‌هایش سخت می‌شکند.
lesson-pentago-fork-title = چهارتایی باز
lesson-pentago-fork-task = چهارتایی با دو سر باز چنگال است. چرخش، جفت نشان‌دارتان را به لبهٔ چپ می‌برد. مهره‌ای بگذارید که آنجا چهارتایی شود، و ببرید.
lesson-pentago-fork-praise = یک سر را ببندند سر دیگر را می‌گیرید، و بچرخانند برش می‌گردانید.
lesson-pentago-diagonal-title = قطر بلند
lesson-pentago-diagonal-task = قطر بلند از دو مرکز می‌گذرد. یکی را دارید: دیگری را که نشان دارد بگیرید. سپس مهرهٔ نشان‌دار را روی قطر بچرخانید و ببرید.
lesson-pentago-diagonal-praise = با دو مرکز، نیمی از خط از چرخش در امان است.
lesson-pentago-defence-title = سه را ببندید، نه چهار
lesson-pentago-defence-task = حریف روی قطر بلند سه تا دارد و چهارمی دو سر را باز می‌گذارد. حالا روی آن مهره بگذارید. چرخشی برگزینید که چنگالی به او ندهد.
lesson-pentago-defence-praise = برابر سه‌تایی باز دفاع کنید. در چهارتایی باز اغلب دیر است.
lesson-pentago-block-and-turn-title = ببندید و بچرخانید
lesson-pentago-block-and-turn-task = حریف تا پنج فقط گودی نشان‌دار را کم دارد. بستن کافی نیست، چون چرخش آن را می‌برد. ببندید و تنها چرخشی را بیابید که بردی برایش نگذارد.
lesson-pentago-block-and-turn-praise = هر حرکت دو بار دفاع می‌کند: با مهره و با چرخش.
lesson-pentago-turns-title = چرخش را با دقت برگزینید
lesson-pentago-turns-task = مرکز نشان‌دار حمله‌ای برنده روی قطر آغاز می‌کند. اما چرخش مهره‌های حریف را هم می‌برد و چرخش نادرست می‌بازد. درستش را بیابید و ببرید.
lesson-pentago-turns-praise = پیش از هر چرخش ببینید مهره‌های حریف کجا می‌روند.
lesson-pentago-chain-title = پیاپی تهدید کنید
lesson-pentago-chain-task = هر تهدید پاسخ را تحمیل می‌کند. به ستون نشان‌دار بیفزایید و مهرهٔ حریف را از آن بیرون بچرخانید. تهدید کنید تا یک حرکت برای دفاع کم باشد. در سه حرکت ببرید.
lesson-pentago-chain-praise = حریف هرگز حرکت آزاد نداشت.
lesson-pentagole-centres-title = مرکزها
lesson-pentagole-centres-task = مرکز با چرخش ربع جابه‌جا نمی‌شود. مرکز نشان‌دار را بگیرید تا سه‌تایی‌ای نشکن داشته باشید. سپس چهارش کنید و در سه حرکت ببرید.
lesson-pentagole-centres-praise = سه مهره‌ای که از مرکز بگذرد، هر طور بچرخد در یک خط می‌ماند.
lesson-pentagole-fork-title = چهارتایی چنگال است
lesson-pentagole-fork-task = چهارتایی از هر دو سر پایه می‌گیرد، پس یک بستن کم است. در ربع پایین چپ مهره بگذارید و بچرخانیدش تا در پایین چهارتایی شود. سپس ببرید.
lesson-pentagole-fork-praise = چهارتایی‌ای که جای پایه دارد تقریباً همیشه می‌برد.
lesson-pentagole-diagonal-title = چنگال قطری
lesson-pentagole-diagonal-task = چهارتایی قطری هم روی قطر دیگر پایه دارد. سه مهرهٔ نشان‌دار را چهار کنید و با چرخش ستون حریف را بشکنید. سپس L را کامل کنید.
lesson-pentagole-diagonal-praise = پایه‌های قطری از چشم هر دو طرف می‌افتد.
lesson-pentagole-defence-title = جلوی مهرهٔ چهارم را بگیرید
lesson-pentagole-defence-task = حریف تا چهارتایی یک مهره کم دارد و چهارتایی چنگال است. شکاف ردیف نشان‌دارش را پر کنید. سپس بقیهٔ ردیف را از خط بیرون بچرخانید، وگرنه باز چنگال می‌زند.
lesson-pentagole-defence-praise = در پنتاگول باید برابر سه دفاع کرد. چهار دیر است.
lesson-pentagole-turns-title = چرخش را با دقت برگزینید
lesson-pentagole-turns-task = در مرکز نشان‌دار مهره بگذارید. یک چرخش چهارتایی و بردی سریع می‌دهد و بعضی دیگر قطعاً می‌بازند. درستش را بیابید و ببرید.
lesson-pentagole-turns-praise = چرخش نیمی از حرکت است.
lesson-pentagole-six-1-title = برد در شش: مهرهٔ اول
lesson-pentagole-six-1-task = نفر اول همیشه می‌تواند در شش حرکت ببرد. از یک مرکز یا وسط ضلع یک ربع شروع کنید. از گوشهٔ ربع هفت حرکت لازم است.
lesson-pentagole-six-1-praise = مرکز آسان‌ترین شروع برای به خاطر سپردن است.
lesson-pentagole-six-2-title = برد در شش: مهرهٔ دوم
lesson-pentagole-six-2-task = حریف مرکز روبه‌رو را گرفته. یکی از مرکزهای نشان‌دار هم‌خط خودتان را بگیرید. مهرهٔ دوم در ربع خودتان هم به همان سرعت می‌برد.
lesson-pentagole-six-2-praise = حریف هر چه بکند، چهار حرکت دیگر بس است.
lesson-pentagole-six-3-title = برد در شش: جلو بمانید
lesson-pentagole-six-3-task = حریف هم دو مرکز دارد، پس باید اول بزنید. درست کنار یکی از مرکزهایتان، در گودی نشان‌دار بازی کنید. هر حرکت دیگری می‌بازد.
lesson-pentagole-six-3-praise = این مهره را می‌شود به ردیف میان مرکزهایتان چرخاند.
lesson-pentagole-six-4-title = برد در شش: پایان
lesson-pentagole-six-4-task = حریف ردیفتان را بسته و مهره‌تان را کنار زده. در گودی نشان‌دار، سه‌تایی‌ای از مرکزتان بسازید. سپس با چرخش چهارش کنید و L را کامل کنید.
lesson-pentagole-six-4-praise = روی هم شش حرکت: مرکزها، سه، چهار، L.
lesson-pentagole-six-5-title = برد در شش: به‌تنهایی
lesson-pentagole-six-5-task = حالا از صفحهٔ خالی و برابر بهترین دفاع بازی کنید. هر حرکت باید برد در شش را حفظ کند. از مرکزها شروع کنید.
lesson-pentagole-six-5-praise = پنتاگول را به سریع‌ترین شکل ممکن بردید.
