# Simplified Chinese, translated from en.ftl by a language model.

## Common

back = 返回
cancel = 取消
choose = 选择
close = 关闭
done = 完成
leave = 离开
menu = 菜单
move = 移动
next = 下一个
previous = 上一个
on = 开
off = 关
quit = 退出
paste = 粘贴
list = { $first } · { $second }
comma-list = { $first }，{ $second }
versus = { $first } – { $second }
percent = { $number }%
tally = { $wins } – { $draws } – { $losses }
ticked = ✓ { $text }
page-number = 第 { $page } 页，共 { $pages } 页
previous-page = 上一页
next-page = 下一页

## Keys and pads

key-enter = Enter
key-escape = Esc
key-space = 空格
d-pad = 方向键
shift = 大写
erase = 删除
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-choose = 选择
action-back = 返回
action-pause = 暂停
action-anticlockwise = 逆时针
action-clockwise = 顺时针
action-undo = 悔棋
action-redo = 重做
action-hint = 提示
action-analysis = 分析
action-threats = 威胁
action-swap = 交换
action-mute = 静音
action-full_screen = 全屏
action-copy = 复制
action-paste = 粘贴
action-read_row = 朗读本行
action-read_board = 朗读棋盘
press-new-button = 请按新按键
button-needed = 菜单需要这个按键
reset-all = 全部重置
reset-bindings-title = 重置所有按键？
reset-bindings-consequence = 键盘和手柄的按键将恢复默认。

## Title and set-up

motto = 连成一线，再转动棋盘。
continue-game = 继续{ $game }
past-games = 历史对局
settings = 设置
start = 开始
how-to-play = 玩法
how-to-play-game = { $game }的玩法
swap-rule-explained = 启用交换规则后，后手可以不应对第一步，而是把它据为己有。
swap-gives-way = 这些对局从开局局面开始，以此代替交换规则。
play = 对弈
play-caption = 与朋友或电脑对弈
first-start = 第一次玩？两分钟学会{ $game }
back-to-play = 再玩{ $game }
back-to-career = 继续{ $game }生涯
back-to-puzzles = 继续解题
back-to-lessons = 继续{ $game }课程
friend = 朋友
name = 名字
has-pad = { $name }：手柄 { $number }
take-pad = { $name }：按 { $button } 选手柄
one-game = 单局
match-of = { $games } 局比赛
start-from = 开局
empty-board = 空棋盘
fair-openings = 公平开局
starter-wins = { $moves ->
        [0] 从空棋盘开始，先手必胜。
       *[other] 从空棋盘开始，先手 { $moves } 步必胜。
    }{ $advice }
openings-explained = 每个开局双方各执一次。
openings-advised = 公平开局可以消除这一优势。
pairs-advised = 比赛中双方轮流先手。
openings-offered = 如果先手占优，公平开局可以抵消。
seeking-openings = 正在寻找公平开局：已找到 { $count } 个
no-openings-found = 没有找到公平开局，对局将从空棋盘开始。
starts-when-ready = 正在等待开局…
options = 选项
options-for-friends = 棋钟、提示、悔棋、交换、让子
options-against-computer = 棋钟、提示、悔棋、交换
no-hints = 无提示
no-undo = 不可悔棋
handicap-time = 给{ $name }更多时间
handicap-hints = 给{ $name }提示
handicap-start = 让{ $name }占优
handicap-explained = 水平悬殊时，可给一方更多时间、提示或有利的开局。
handicap-time-explained = { $name } 的起始用时为 { $more }，{ $other } 为 { $less }。
handicap-hints-explained = 只有{ $name }可以使用提示、分析和威胁标记。
handicap-start-explained = 每局都从对{ $name }有利的局面开始。
person = 玩家
computer = 电脑
crosses = 叉方
rings = 圈方
level = { $level } 级
level-with-name = { $level } 级 · { $level ->
        [1] 新手
        [2] 简单
        [3] 休闲
        [4] 稳健
        [5] 敏锐
        [6] 强劲
        [7] 高手
       *[8] 大师
    }

## Settings

tab-play = 游戏
tab-picture = 画面
tab-sound = 声音
tab-keys = 键盘
tab-pad = 手柄
next-tab = 下一标签
setting-language = 语言
system-language = 跟随系统
setting-match_length = 赛制
setting-allow_hints = 提示与标记
setting-allow_undo = 悔棋
setting-handicap = 让子
setting-show_analysis = 显示分析
setting-show_threats = 显示威胁
setting-music_volume = 音乐
setting-who_starts = 谁先走
setting-clock = 棋钟
setting-swap_rule = 交换规则
setting-confirm_moves = 每步需确认
setting-auto_next_game = 自动开始下一局
setting-learn_designs = 电脑学习你的游戏
setting-theme = 主题
setting-high_contrast = 高对比度
setting-text_size = 文字大小
setting-full_screen = 全屏
setting-animation_speed = 动画速度
setting-reduced_motion = 减少动画
setting-volume = 音效
setting-mute = 静音
setting-online_name = 你的名字
setting-server = 地址或链接
setting-online_game = 游戏
setting-online_clock = 棋钟
starter-alternate = 轮流
starter-loser = 输家
theme-dark = 深色
theme-light = 浅色
time-control = { $minutes } 分 + { $seconds } 秒
sound-off = 声音已关
sound-on = 声音已开

## Files and devices

problem-in = { $place }: { $problem }
file-damaged = 第 { $line } 行：{ $cause }。文件保持原样
file-newer = 版本 { $version } 需要更新的 inarow。文件保持原样
file-bad-version = 版本必须是 { $version }。文件保持原样
file-unreadable = { $cause }。文件保持原样
more-unreadable = 另有 { $count } 局存档无法读取
games-not-saved = 对局无法保存到 { $folder }：{ $cause }
progress-not-saved = 进度未能保存。{ $problem }
unsaved = 尚未保存，正在重试
saved-now = 现已全部保存
unsaved-title = 不保存就退出？
unsaved-consequence = 部分进度未能保存，退出后将丢失。腾出磁盘空间后会自动保存。
progress-recovered = 进度文件已损坏或丢失，现已从备份恢复。
progress-damaged = 进度文件及其备份均已损坏。能读取的部分已恢复。损坏的文件保留为 { $file }
progress-mended = { $file } 第 { $line } 行已损坏，但仍已读取。
not-a-setting = { $key } 不是设置项
not-an-action = { $key } 不是操作
not-a-button = { $key }：`{ $value }` 不是按键
write-one-of = 请填写其中之一：{ $choices }
write-number = 请填写 { $least } 到 { $most } 的整数
write-name = 请填写 1 到 { $most } 个字符
write-clock = 请填写 off，或“分钟+秒”，如 5+3
write-levels = 请填写各游戏及其等级，如 pentago:5, connect-four:2
not-deleted = 对局未删除：{ $cause }
write-player = 请填写 human，或 level:1 到 level:8
gpu-restarted = 图形设备丢失，inarow 已重新启动。对局已保存。
gpu-lost = 图形设备丢失。对局已保存。
gpu-missing = 未找到显卡，动画可能较慢。

## The clipboard

copy-position = 复制局面
copy-record = 复制棋谱
copied-position = 已复制局面
copied-record = 已复制棋谱
copy-failed = 未能复制：{ $cause }
paste-a-record = 粘贴棋谱
paste-empty = 未能粘贴：剪贴板中没有文字
paste-too-large = 未能粘贴：文字超过 1 MiB
paste-no-game = 未能粘贴：文字中没有对局
paste-no-record = 未能粘贴：这不是棋谱。要粘贴局面，请先选择游戏
paste-unreadable = 未能粘贴：{ $cause }

## Past games

tab-games = 游戏
tab-results = 战绩
no-saved-games = 你的每一局都会保存在这里。
choose-a-game = 选择游戏
continue = 继续
unfinished = 未下完
drawn = 和棋
won-by = { $winner }胜
won-with-help = { $winner }借助帮助获胜
lost-with-help = { $loser } 负，用了帮助
drawn-with-help = 和棋，用了帮助
results-key = 对电脑的胜 – 和 – 负{ $helped ->
        [0] { "" }
       *[other] 。因使用帮助未计入：{ $helped }
    }
no-results = 与对手或电脑下完一局，战绩就会记录在这里。
no-such-games = 没有这类对局。
filter = 显示：{ $choice }
every-game = 所有游戏
every-kind = 所有类型
kind-friend = 与朋友
kind-computer = 电脑
kind-match = 比赛
kind-career = 生涯
kind-online = 联机
kind-trial = 试玩
move-count = { $count } 步
delete = 删除
delete-game-title = 删除这局棋？
delete-game-consequence = 棋谱将永久删除，奖牌和等级分保留。
stand-in = 由 8 级电脑代替 { $program }

## Making a move

place = 落子
quadrant = 象限
turn = 转动
turn-a-quadrant = 转动一个象限
tile = 方块
turn-a-tile = 转动一个方块
first-of-two = { $instruction } · 两步中的第一步
second-of-two = { $instruction } · 两步中的第二步
first-digit = 输入第二位数字，或确认第 { $column } 列
click-arrow-or-drag = 点击箭头或拖动
tap-arrow-or-drag = 轻点箭头或拖动
confirm-move = 再选一次以确认
shapes-to-make = 连成这个
shapes-to-avoid = 避开这个
either-shape-wins = 两种形状都能赢
any-shape-wins = 任一形状即胜
any-shape-loses = 任一形状即负
turn-of = 轮到{ $name }
take-back = 收回
swap-sides = 交换
may-swap = 也可以交换，把第一步据为己有
has-swapped = { $name }选择了交换
look-back = 回看
look-forward = 向前
looking-back = 回看中
move-of = 第 { $number } 步之后，共 { $count } 步。不会悔棋。
back-to-game = 回到对局
thinking = { $name }正在思考
undo = 悔棋
redo = 重做
undo-edit = 撤销
redo-edit = 重做
wins = { $count } 胜
draws = { $count } 和

## For a screen reader

spoken-column = 第 { $column } 列，第 { $row } 行
spoken-cross = 叉
spoken-ring = 圈
spoken-empty = 空
spoken-neutral = 中立棋子
spoken-stone-at = { $place } { $stone }
spoken-empty-board = 棋盘是空的。
spoken-quadrant-nw = 左上象限
spoken-quadrant-ne = 右上象限
spoken-quadrant-sw = 左下象限
spoken-quadrant-se = 右下象限
spoken-tile-nw = 左上方块
spoken-tile-n = 上方方块
spoken-tile-ne = 右上方块
spoken-tile-w = 左侧方块
spoken-tile-c = 中央方块
spoken-tile-e = 右侧方块
spoken-tile-sw = 左下方块
spoken-tile-s = 下方方块
spoken-tile-se = 右下方块
spoken-move = { $side }: { $played }.
spoken-row = 第 { $row } 行：{ $cells }。

## Results

result-win = { $winner }获胜
result-draw = 和棋
cause-shape = 连成了{ goal-shape }
cause-shape-by-turn = 转动连成了{ goal-shape }
cause-your-turn = 你的转动让{ $winner }连成了{ goal-shape }
cause-their-turn = { $loser }的转动让{ $winner }连成了{ goal-shape }
cause-both-shapes = 双方同时连成了{ goal-shape }
cause-full-board = 棋盘已满，无人连成{ goal-shape }
cause-made-shape = { $loser }连成了{ goal-shape }
cause-turned-into-shape = { $winner }的转动让{ $loser }连成了{ goal-shape }
cause-resignation = { $loser }认输
cause-time = { $loser }超时
cause-time-no-win = { $late } 超时，但 { $other } 已无法获胜
cause-forfeit = { $loser }被判负
cause-agreement = 双方同意
program-failed = { $program } { $failure }
play-again = 再来一局
review = 复盘

## Matches

game-of = 第 { $number } 局，共 { $games } 局
tie-break-game = 加赛第 { $number } 局，共 2 局
tie-break-follows = 比分持平，加赛两局定胜负
points = { $half_points ->
        [1] 半分
       *[other] { $points } 分
    }
all-time = 历史胜局：{ $count }
match-won = { $winner }以 { $most }:{ $least } 赢得比赛
won-by-speed = 得分相同，赢得更快的一方获胜
scorecard = 记分卡
game-number = 第 { $number } 局
total = 总分
match-shared = 比赛打平
new-match = 新比赛
who-resigns = 谁认输？
who-resigns-consequence = 本局立即结束，另一方获胜。
first-resigns = { $name }
second-resigns = { $name }
agree-draw = 协议和棋
agree-draw-title = 同意和棋？
both-agree = 双方同意
undo-result-title = 撤销结果？
undo-result-consequence = 对局将从结束前继续，因此需要双方同意。
trial-explained = 试玩：本局不计成绩
play-both-sides = 双方都由我下
play-computer = 与电脑对弈

## Players

players = 玩家
playing-as = 当前玩家
players-explained = 每位玩家都有自己的生涯、等级分和奖牌。
new-player = 新玩家
rename = 改名
name-taken = 已经有叫{ $name }的玩家
who-is-this-title = 新玩家，还是改名？
who-is-this-consequence = { $old } 已有进度。改名为 { $name } 可保留这些进度，新玩家则从头开始。
now-playing-as = 当前玩家：{ $name }
player-deleted = 玩家 { $name } 已被删除
delete-player-title = 删除{ $name }？
delete-player-consequence = 其生涯、等级分、交手记录和 { $medals } 枚奖牌将永久删除，历史对局保留。
head-to-head = 交手记录
tally-key = 胜 – 和 – 负
no-head-to-head = 与朋友对弈后，比分会记在这里。

## The collection

collection = 收藏
collection-explained = 战胜对手解锁场景，奖牌解锁棋子。{ $name }有 { $count } 枚奖牌。
tab-boards = 场景
tab-pieces = 棋子
in-use = ✓ 使用中
unlocked = 已解锁
medals = { $count } 枚奖牌
medals-to-go = 还差 { $count } 枚奖牌
beat-rival = 战胜{ $rival }
rival-unlocks = 在任一生涯中战胜{ $rival }即可解锁
new-place = 新场景
new-pieces = 新棋子
in-your-collection = 可在收藏中选用，适用于所有游戏。
use-it-now = 立即使用
your-medals = 奖牌
medals-of = { $name }的奖牌：{ $count }
so-many-of = { $done } / { $count }
nearest = 近在眼前
next-rival-in = 在{ $game }中战胜{ $rival }
next-rival-for = 在{ $game }中战胜{ $rival }，解锁{ $place }
feat-solved = 已解：{ $count }
feat-streak = 最佳连胜：{ $count }
feat-rush = 最佳冲刺：{ $count }
feat-days = 连续天数：{ $count }
feat-goal-solved = 一次独立解出 { $count } 道题
feat-goal-streak = 连续解出 { $count } 道题
feat-goal-rush = 一次冲刺解出 { $count } 道题
feat-goal-days = 连续 { $count } 天解出每日一题
board-own = 各自默认
board-birch = 桦木小屋
board-terracotta = 花砖庭院
board-moss = 苔藓庭园
board-driftwood = 浮木海滩
board-lagoon = 珊瑚礁湖
board-rosewood = 红木书房
board-sapphire = 观星台
board-ebony = 乌木沙龙
pieces-classic = 经典
pieces-pebbles = 卵石
pieces-swirls = 漩涡
pieces-gems = 宝石
pieces-coins = 钱币

## The career

career = 生涯
career-caption = 逐级挑战对手
career-of = { $name }的生涯
career-in = { $game }生涯
rivals = 对手
rivals-passed = 已过 { $passed }/{ $count } 位对手
rated = 等级分 { $rating }
provisional = { $rating }?
your-rating = 你的等级分
no-rating-yet = 有了第一个成绩后就会出现曲线。
rating-change = 等级分 { $rating }（{ $change }）
not-rated = 用了帮助：无奖牌，不计分
rival-locked = 先通过前一位对手。
adapts = 随你而变
quoted = “{ $text }”
goal-beat = 两局，双方各执一次。得 1½ 分即可晋级。
goal-hold = 两局，双方各执一次。守住即可：得{ $half_points ->
        [1] 半分
       *[2] 一分
    }。
goal-echo = 每次一局计分对局，想下多久都行。
goal-missed = 这两局已无法达标
for-a-win = 铜牌：不用帮助赢一局
for-the-pair = 银牌：不用帮助赢下这一轮
for-both-wins = 金牌：不用帮助两局全胜
for-no-loss = 铜牌：不用帮助一局不败
for-holding = 银牌和金牌：不用帮助守住
medal-won = { $medals ->
        [1] 铜牌
        [2] 银牌
       *[3] 金牌
    }
rival-beaten = 你战胜了{ $rival }
rival-held = 你顶住了{ $rival }
next-rival = 下一位对手
meet = 来见见{ $rival }
openings-begin = 从现在起先手很重要，所以两局都从同一均势局面开始，双方各执一次。
goal-met = 你闯过了{ $rival }这一关
first-blood = 对{ $rival }的第一枚奖牌
ladder-finished = 登顶天梯
another-ladder = 另一座天梯
ladder-finished-explained = 你已战胜{ $game }的所有对手，获得 { $count } 枚奖牌中的 { $won } 枚。
play-the-pair = 两局对弈
take-challenge = 挑战
challenge-of = { $rival }的挑战
challenge-is = 再下两局争取更好的奖牌，或接受挑战：{ $goal }
challenge-after-gold = 你已获得金牌。可以再下两局，或接受挑战。{ $goal }
challenge-medal = 挑战奖牌
challenge-met = 挑战成功
challenge-missed = 这次没成功。挑战不计等级分。
for-the-challenge = 之后：完成它的挑战
challenge-twist = 在不同规则下取胜：{ $game }。
challenge-behind = 对手先占了便宜，照样赢下来。
challenge-ahead = 你先占了便宜，把它变成胜局。
challenge-clock = 在时间用完之前取胜。
challenge-win = 此局面你必胜，找出胜法。
challenge-hold = 此局面一步走错即输，请守和。
twist-corners = 拐角
twist-last-three = 三连即负
twist-four = 四子连线
twist-boxes = 方块
twist-slants = 斜线
twist-small-turns = 小转盘
twist-turning-slants = 旋转斜线
twist-crosses = 十字
twist-upright-ell = 正 L
twist-slanted-ell = 斜 L
rules-of-twist-corners = 三子成拐角即胜，连线不算。
rules-of-twist-last-three = 谁先连成三子谁输。
rules-of-twist-four = 三子不够，要连成四子。
rules-of-twist-boxes = 四子成方块或菱形即胜，连线不算。
rules-of-twist-slants = 只有斜线四子才算赢。
rules-of-twist-small-turns = 在小棋盘上连成四子即胜。
rules-of-twist-turning-slants = 四子即可，但必须成斜线。
rules-of-twist-crosses = 五子成十字或叉形即胜，连线不算。
rules-of-twist-upright-ell = 斜向的 L 不算。
rules-of-twist-slanted-ell = 只有斜向的 L 才算。
rules-of-twist-four-9x6 = 棋架有九列。
rules-of-twist-heptagole = 棋盘更大，L 需要七子。
rules-of-twist-gomoku-exact = 恰好五子才算赢，六子不算。
rules-of-twist-connect-six = 棋盘更大，每回合下两子，连成六子才赢。
use-help = 使用帮助
use-help-title = 本局使用帮助？
use-help-consequence = 仍可通过这位对手，但本局没有奖牌，且只有输棋才计分。
use-help-once-past = 本局没有奖牌，且只有输棋才计分。
use-help-in-challenge = 这次挑战将没有奖牌。
use-help-with-echo = 之后只有输棋才计分。
study-title = 这一局仍在计分
study-spoils-career = { $name } 尚未完成这局生涯对局。研究它算作帮助，之后不能获得奖牌，也不能提高等级分。
study-spoils-puzzle = { $name } 尚未完成这道棋题。研究它算作帮助，之后不能获得奖牌，也不能提高等级分。
study-spoils-daily = { $name } 尚未解出这道每日棋题。研究之后，只能算作借助帮助解出。
game-waits-title = 有一局尚未下完
game-waits-consequence = 请先下完与 { $rival } 的对局，或者认输，认输记为负。
went-on-elsewhere = 本局已在另一个窗口继续，以那边为准
ended-elsewhere = 本局已在另一个窗口结束，这里只算试玩
no-longer-counts = 那两局已结束，本局作为试玩继续
echo-explained = 与你水平相当，并随你升降。
says-pip-greets = 啾！放这儿？还是这儿？
says-pip-worried-1 = 叽！连了好多呀！
says-pip-worried-2 = 这就是那个坏事吗？
says-pip-thwarted-1 = 喂，我还要用呢！
says-pip-thwarted-2 = 我的漂亮图案！
says-pip-gloats-1 = 我挡住啦！看到没？
says-pip-gloats-2 = 哎呀，那是你的位置吗？
says-pip-won = 我赢了？我赢了！怎么赢的？
says-pip-lost = 哇，真好看。再来一次！
says-pip-drew = 洞洞用完啦！
says-pip-passed = 你是我见过最厉害的！也是第一个。
says-bramble-greets = 随你怎么摆，我都挡着。
says-bramble-worried-1 = 我的篱笆有个缺口。
says-bramble-worried-2 = 我想缩成一团了。
says-bramble-thwarted-1 = 挡路可是我的活儿。
says-bramble-thwarted-2 = 别碰我的园子。
says-bramble-gloats-1 = 此路不通。
says-bramble-gloats-2 = 扎手吧？
says-bramble-won = 你一头撞到刺上了。
says-bramble-lost = 哼，我可堵不了两头。
says-bramble-drew = 谁都没进展，真好。
says-bramble-passed = 那就过去吧，小心篱笆。
says-rusty-greets = 跟得上就来，我不等人。
says-rusty-worried-1 = 到底谁在追谁？
says-rusty-worried-2 = 我听见猎狗叫了。
says-rusty-thwarted-1 = 等等，别动那个。
says-rusty-thwarted-2 = 那是我的晚饭！
says-rusty-gloats-1 = 你跑不过狐狸的。
says-rusty-gloats-2 = 老远就闻到了。
says-rusty-won = 太慢！你总是差一步。
says-rusty-lost = 我光顾着追你了……
says-rusty-drew = 跑了半天，晚饭没着落。
says-rusty-passed = 比狐狸还精！别说出去。
says-scuttle-greets = 直线？我从没走过。
says-scuttle-worried-1 = 这么直！真没礼貌。
says-scuttle-worried-2 = 涨潮了。
says-scuttle-thwarted-1 = 你踩了我的沙堡。
says-scuttle-thwarted-2 = 当心我的钳子！
says-scuttle-gloats-1 = 咔嚓！
says-scuttle-gloats-2 = 横着走更快。
says-scuttle-won = 你该往斜里看看。
says-scuttle-lost = 在拿手好戏上被夹了！
says-scuttle-drew = 咱俩都退潮了。
says-scuttle-passed = 走吧，我躲石头底下去。
says-whirl-greets = 八条胳膊，各有打算。
says-whirl-worried-1 = 我需要第九只手。
says-whirl-worried-2 = 我的墨汁哪去了？
says-whirl-thwarted-1 = 还剩七个计划。
says-whirl-thwarted-2 = 这下我转晕了。
says-whirl-gloats-1 = 我正好空着一只手。
says-whirl-gloats-2 = 我很滑溜吧？
says-whirl-won = 转呀转，就成了。
says-whirl-lost = 我把自己打成结了。
says-whirl-drew = 咱们缠得可真乱。
says-whirl-passed = 想给你鼓掌，可得花点时间。
says-hoot-greets = 慢慢来，我有一整夜。
says-hoot-worried-1 = 嗯，这下我全醒了。
says-hoot-worried-2 = 书上可没写这个。
says-hoot-thwarted-1 = 你弄乱了我的羽毛。
says-hoot-thwarted-2 = 我记下了。
says-hoot-gloats-1 = 我在暗处看得很清。
says-hoot-gloats-2 = 这是第一章的内容吧。
says-hoot-won = 我等的就是这一次失手。
says-hoot-lost = 好眼力，我准是眨眼了。
says-hoot-drew = 明智的结果。
says-hoot-passed = 我没什么可教你的了。
says-cog-greets = 发现对手。正在清点你的选择。
says-cog-worried-1 = 警告：温度上升。
says-cog-worried-2 = 发现威胁，风扇启动。
says-cog-thwarted-1 = 计划已删除，重新计算。
says-cog-thwarted-2 = 齿轮里有异物。
says-cog-gloats-1 = 请求被拒绝。
says-cog-gloats-2 = 耗时：零。
says-cog-won = 结果与计算一致。
says-cog-lost = 意外。正在检查齿轮。
says-cog-drew = 你我之差：零。
says-cog-passed = 你的档案已由“简单”改为“困难”。
says-oracle-greets = 我已见过结局。你呢？
says-oracle-worried-1 = 群星在颤动。
says-oracle-worried-2 = 终于翻到这一页了。
says-oracle-thwarted-1 = 少了一种未来。
says-oracle-thwarted-2 = 你看见了，很少有人能。
says-oracle-gloats-1 = 早已注定。
says-oracle-gloats-2 = 那扇门一直关着。
says-oracle-won = 胜负比你想的更早就定了。
says-oracle-lost = 看来你也见过了。
says-oracle-drew = 你我都没有错着，难得。
says-oracle-passed = 我之上无人，如今身旁有人。
rival-echo = 回声
says-echo-greets = 你下多好，我就下多好。
says-echo-worried-1 = 真希望是我想到的。
says-echo-worried-2 = 哦。哦。哦。
says-echo-thwarted-1 = 换我也会这么下。
says-echo-thwarted-2 = 你太了解我了。
says-echo-gloats-1 = 这是跟你学的。
says-echo-gloats-2 = 英雄所见略同。
says-echo-won = 那就是状态稍好的你。
says-echo-lost = 你在进步，那我也是。
says-echo-drew = 就像照镜子。

## The pause menu

pause = 暂停
paused = 已暂停
resume = 继续
restart = 重新开始
game-over = 对局结束
back-to-board = 回到棋盘
next-game = 下一局
main-menu = 主菜单
show-analysis = 显示分析
hide-analysis = 隐藏分析
show-threats = 显示威胁
hide-threats = 隐藏威胁
pad-unplugged = 有手柄断开
pad-unplugged-advice = 在任一手柄上按 { $button }，替{ $name }继续。
take-this-side = 接手这一方
play-without-pad = 不用手柄继续

## Hints and overlays

hint = 提示
more-help = 更多提示
hint-searching = 正在寻找最佳着法
hint-quadrant = 棋子应落在这个象限
hint-tile = 棋子应落在这个方块
hint-columns = 就在这三列之中
hint-row = 看看这一行
hint-cell = 棋子落在这里。那么转哪里？
try-marked-move = 试试绿色标出的着法
analysis-legend = ▲3 表示三步胜，▼3 表示三步负，■ 表示和，单独的数字只是估计。
two-move-analysis-legend = ▲3 表示三回合内获胜，▼3 表示三回合内落败，■ 为和棋，单独的数字只是估计。
threats-legend = 标有 ! 的格子能让该方获胜。
two-move-threats-legend = 该方可用标有 ! 的位置在一个回合内获胜。
turning-threats-legend = 标 ! 的可直接获胜，标字母的格子配合同字母的转动获胜。
both-legends = ▲ 胜，▼ 负，■ 和。带棋子的标记能让该方获胜。
losing-cells-legend = 标有 ! 的格子会让该方落败。
both-losing-legends = ▲ 胜，▼ 负，■ 和。带棋子的标记会让该方落败。

## Reviews

review-judging = 正在评判：{ $judged }/{ $count }
move-number = 第 { $number } 步
verdict-pending = 暂无结论
show-why = 演示原因
stop = 停止
step-back = 上一步
practice-explained = 练习：本局不计成绩。
edit-board = 摆棋
next-tool = 工具
other-side = 先后
set-up-placing = 选择格子放上棋子，再选一次取走。
set-up-erasing = 选择棋子将其取走。
set-up-turning = 选择方块，使其顺时针旋转。
set-up-ready = 局面已摆好，可以研究。
set-up-irregular = 轮流落子不会出现这样的子数和轮次，但仍可研究。
set-up-floating = 第 { $column } 列有棋子悬空。
set-up-full = 棋盘已满，无法落子。
set-up-over = 对局已经结束：标出的棋子已成形。
set-up-both-won = 双方都已成形，而对局在第一个成形时就会结束。
set-up-counts = 每回合两子时不会出现这样的子数。
set-up-wrong-side = 这样的子数只能是：{ $due }。
discard-set-up-title = 放弃这个局面？
discard-set-up-consequence = 你摆的局面不会保留。
accuracy = 准确度
review-deepening = 正在深入分析着法
decided-by = 决定胜负的一步
found-by = 好棋，{ $name }
hard-move-found = 找到了难得的好棋
off-the-game = 对局中没有走这一步。
key-moves = 关键步
seconds = { $seconds } 秒
took-time = 用时 { $time }
study = 研究
study-caption = 摆出任意局面，自由推演
study-of = 研究：{ $game }
studies = 我的研究
new-study = 新建研究
no-studies = 研究一经改动就会保存在这里。
delete-study-title = 删除这份研究？
delete-study-consequence = 其中的着法和笔记将永久删除。
delete-moves-title = 从这里删除？
delete-moves-consequence = 从 { $first } 起：{ $moves }，连同笔记。关闭研究前可以撤销。
keep-text-title = 保留所写内容？
keep-text-consequence = 你的修改尚未保存。
keep-text = 保留
discard-text = 放弃
study-advice = 双方都可以走。每一步新着都是一个分支。
study-unchanged = 未作更改：{ $cause }
turn-of-crosses = 叉方走
turn-of-rings = 圈方走
turn-of-black = 黑方走
turn-of-white = 白方走
stones-crosses = { crosses }
stones-rings = { rings }
stones-black = 黑子
stones-white = 白子
tab-summary = 概要
tab-moves = 着法
to-start = 回到开头
to-end = 跳到结尾
best-lines = 最佳变化
lines-searching = 搜索中
lines-proved = 已证明
show = 显示
hide = 隐藏
show-lines = 显示最佳变化
hide-lines = 隐藏最佳变化
play-move = 走这步
note = 笔记
mark = 标记
mark-cells = 标记格子
marking-explained = 再次选择同一格可换颜色或取消。
move-sign = 评注：{ $sign }
promote = 提升
fold = 折叠
unfold = 展开
delete-from-here = 从此处删除
review-main-line = 复盘主线
save-record = 保存为棋谱文件
save-gif = 保存为 GIF
saved-as = 已保存为 { $path }
not-exported = 无法保存：{ $cause }
play-on = 从此对弈
play-as-crosses = 执叉
play-as-rings = 执圈
play-as-black = 执黑
play-as-white = 执白
back-to-study = 返回研究

## Lessons and puzzles

lessons = 课程 { $done }/{ $count }
lessons-of-game = { $game }课程
tab-rules = 规则
tab-strategy = 策略
lesson-progress = 第 { $number } 课，共 { $count } 课
lesson-complete = 课程已完成
show-answer = 显示答案
lesson-right-so-far = 目前正确，继续下完。
well-done = 做得好
wrong-move = 问题出在这里
try-again = 再试一次
meet-a-rival = 会会对手
on-to-strategy = 学习策略
puzzles = 棋题
puzzles-of-game = { $game }棋题
puzzle-number = 第 { $number } 题
daily-puzzle = 每日一题
daily-waiting = { $days ->
        [0] 今天的题在等你
       *[other] 解出今天的题，保住连续 { $days } 天
    }
daily-solved = { $days ->
        [1] ✓ 今日已解
       *[other] ✓ 已连续 { $days } 天
    }
calendar = 日历
weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month = { $year }年{ $month ->
        [1] 一月
        [2] 二月
        [3] 三月
        [4] 四月
        [5] 五月
        [6] 六月
        [7] 七月
        [8] 八月
        [9] 九月
        [10] 十月
        [11] 十一月
       *[12] 十二月
    }
calendar-key = ★ 当天解出，✓ 之后补解或借助提示，• 当天你解出了另一种游戏的题
earlier-month = 上个月
later-month = 下个月
copy-result = 复制成绩
copied-result = 成绩已复制，可以分享了
solved-first-try = 一次解出
days-running = 连续 { $days } 天
daily-run = 连续天数：{ $days }
new-best = 新纪录
puzzle-rating = 解题等级分
rated-puzzles = 计分棋题
rated-explained = 按你的水平选题
streak = 连胜
streak-explained = 越来越难，答错即止
streak-over = 连胜结束
streak-so-far = 已连对 { $count }
rush = 限时赛
rush-explained = 三分钟，答错扣 10 秒
time-is-up = 时间到
run-score = 已解 { $count } 题
best = 最佳：{ $score }
your-mistakes = 你的失误
mistakes-explained = 几步内见分晓的败着
from-your-game = 出自你的对局
due = { $count } 题待复习
no-mistakes-due = 暂无待复习的题。与电脑对弈或复盘后，几步内见胜负的败着会收进这里。
no-more-puzzles = 这类题你都做过了。
your-misses = 答错的题
so-many-of-misses = { $number } / { $count }
retry-misses = 重做（{ $count }）
no-more-misses = 错题已全部重做
puzzle-waited = 这道棋题上次没有作答，先做它
themes = 主题
themes-explained = 找出弱点并练习
themes-advice = 最常错的排在最前。选一个主题来练习。
not-tried = 还没做过
missed-of = { $tried } 题错 { $missed } 题
all-puzzles = 全部棋题
all-explained = 按难度浏览
puzzle-theme-fork = 双重威胁
puzzle-theme-stacked = 相叠威胁
puzzle-theme-chain = 连续威胁
puzzle-theme-quiet-move = 静着
puzzle-theme-zugzwang = 迫移
puzzle-theme-diagonal = { $shape ->
        [ell] 斜 L
       *[line] 斜线
    }
puzzle-theme-winning-turn = 靠旋转取胜
puzzle-theme-losing-turn = 避开致败的旋转
puzzle-ideas = { $count ->
        [0] 解得好。
       *[other] 本题要点: { $ideas }
    }
puzzle-theme-defence = 防守
puzzle-theme-block-and-win = 连堵带胜
puzzle-theme-four-three = 四三
puzzle-theme-double-three = 双活三
puzzle-theme-double-four = 四四
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-expert = 专家
win-in = { $moves } 步胜
solved = 已解出
solved-with-help = 借助帮助解出
find-defence = 找出防守着法
puzzle-right-so-far = 目前正确，还剩 { $moves } 步。
you-play-crosses = 你执叉。
you-play-rings = 你执圈。
you-play-black = 你执黑。
you-play-white = 你执白。
about-a-win = { $side }对方会尽力防守。
about-a-defence = { $side }走错会在 { $moves } 步之内输棋。
next-puzzle = 下一题

## The Workshop

workshop = 工坊
workshop-caption = 发明游戏，看看是否公平
workshop-advice = 从任一游戏开始，或粘贴朋友的代码。
open-in-workshop = 在工坊中打开
paste-a-code = 粘贴代码
paste-design-elsewhere = 这是游戏规则，请在主菜单或工坊中粘贴
my-game = 我的 { $game }
tab-variations = 变体
tab-yours = 我的
no-designs = 在工坊中保存的游戏会出现在这里。
tab-shapes = 图形
tab-board = 棋盘
tab-neutral = 中立棋子
tab-share = 命名与分享
tiles = 方块数
moves-per-turn = 每回合步数
part-of-board = 区域
exact-length = 长度须恰好
longer-counts = 更长也算
only-lines-exact = 只有连续的直线才能要求恰好的长度
drawing = 正在绘制
shape-of = 图形 { $number }/{ $count }
shape-number = 图形 { $number }
grid-cell = 第 { $row } 行，第 { $column } 列：{ $stones ->
        [0] 空
       *[other] 有棋子
    }
most-stones = 一个图形最多 { $most } 枚棋子
diagonal-counts = ✓ 斜向也算
upright-only = 仅限正向
clear = 清空
add-shape = 添加图形
remove-shape = 删除图形
a-move = 走法
mechanic-place = 任意落子
mechanic-drop = 投入一列
mechanic-turn = 落子后转动
board-size = 大小
by = { $columns } × { $rows }
columns = 列数
rows = 行数
a-shape = 连成图形
shape-wins = 获胜
shape-loses = 告负
position-of = { $count ->
        [0] 没有有效位置
       *[other] 位置 { $number }/{ $count }
    }
previous-position = 上一位置
next-position = 下一位置
look = 外观
play-it = 试玩
keep = 保存到菜单
kept = ✓ 已在菜单中
design-kept = 已加入“对弈”的“我的”标签
learning-design = 电脑正在学习这个游戏：{ $percent }%
design-learnt = 8 级和提示已学会“{ $game }”
design-not-learnt = 电脑无法保存学到的内容：{ $cause }
design-not-kept = 游戏未保存：{ $cause }
too-many-designs-kept = 只列出你的 { $most } 个游戏
no-room-for-design = 未能保留：菜单最多容纳 { $most } 个自创游戏。请先删除一个
replace = 替换
replace-design-title = 替换你的游戏？
replace-design-consequence = 已有同名游戏，其规则将丢失。要两个都保留，请另起名字。
delete-design-title = 删除这个游戏？
delete-design-consequence = 它将从菜单移除，文件也会删除。历史对局保留。
leave-draft-title = 离开工坊？
leave-draft-consequence = 你的修改不会保存。
copy-code = 复制代码
copy-rules = 复制文件内容
copy-path = 复制文件路径
copied-code = 已复制。朋友可在工坊中粘贴
copied-rules = 已复制规则文件的内容
copied-path = 已复制文件路径
keep-for-a-file = 保存到菜单后，它也是一个可发送的文件。
file-is-at = 文件位于 { $path }
design-no-name = 游戏需要一个名字。
design-stones = 图形 { $number } 需要 2 到 8 枚棋子。
design-fits-nowhere = 图形 { $number } 在这个棋盘上放不下。
design-exact-not-line = 图形 { $number } 要求恰好的长度，因此必须是连续的直线。
design-all-neutral = 中立棋子占满了所有位置。
with-other-rules = 规则不同：{ $name }
design-damaged-code = 代码不完整或有误。
design-refused = 这些规则无法使用：{ $cause }
assessing = 正在试下……
still-assessing = 仍在分析……
judged-forced-win = { $side ->
        [o] 后手{ in-moves }必胜
       *[x] 先手{ in-moves }必胜
    }
judged-forced-draw = 双方不出错则和棋
judged-copying = { $side ->
        [o] 后手只要对称模仿每一步就不会输
       *[x] 先手只要对称模仿每一步就不会输
    }
judged-following-up = { $side ->
        [o] 后手只要每步都叠在对方之上就不会输
       *[x] 先手只要每步都叠在对方之上就不会输
    }
judged-differs = 新手之间：{ $beginners }。高手之间：{ $experts }
balance-even = 势均力敌
balance-favours = { $side ->
        [o] 后手得分 { $percent }%
       *[x] 先手得分 { $percent }%
    }
balance-drawn = { $percent }% 为和局
judged-nearly-always-drawn = 几乎总是和棋
judged-often-drawn = 常常和棋
judged-favours = { $side ->
        [o] 后手有利
       *[x] 先手有利
    }
judged-lucky = 公平，但技术作用不大
judged-fair = 公平，且技术见高下
judged-unclear = 还难下结论
proved = 已由求解器证明。
proved-by-pairing = 每一步都有一个能破坏其形状的应手。
make-it-fairer = 使之更公平
fairer-trying = 正在尝试小改动……
fairer-choose = 选择一项改动即可应用。
fairer-now = 目前：{ $verdict }
fairer-best = 其中最公平
fairer-no-better = 未见更公平
fairer-changed = 已更改：{ $change }
change-neutral = 在 { $cell } 放一枚中立棋子
change-moves = { $moves ->
        [1] 每回合一步
       *[other] 每回合两步
    }
change-size = { $columns } × { $rows } 的棋盘
swap-rule-on = 你的对局现在使用交换规则。
no-win-within = { $moves ->
        [0] 尚未解出。
       *[other] 双方都无法 { $moves } 步必胜。
    }
starter-scores = 先手得分
drawn-games = 和棋
stronger-scores = 强方得分
share-with-range = { $value }% ({ $low }–{ $high })
game-length = 每局 { $moves } ±{ $error } 步，共 { $games } 局
example-upright = 正向
design-tagline-make = 连成{ goal-shape }，{ $columns } × { $rows }
design-tagline-avoid = 避开{ goal-shape }，{ $columns } × { $rows }
design-rule-make = 如图连成{ goal-shape }的一方获胜。
design-rule-avoid = 如图连成{ goal-shape }的一方告负。
design-two-moves = 每回合两步
design-exact = 不能更长
design-rule-nine-tiles = 在任意空位落子，然后把九个方块中的任一个向任一方向转四分之一圈。
design-rule-two-moves = 先手第一回合只走一步，此后双方每回合连走两步。
design-rule-exact = 连线必须恰好是这个长度，更长的不算。
design-rule-longer = 更长的连线也算。
line-too-long = 这条线太长了，恰好 { $length } 子才算。
design-rule-any-tiles = 在任意空位落子，然后把任一方块向任一方向转四分之一圈。
design-rule-full-board = 棋盘下满而无图形则为和棋。
design-rule-some-exact = 更长的连线不算作：{ $shapes }。
design-rule-neutral = 灰色棋子不属于任何一方，也不构成任何图形。
example-too-long = 太长
design-rule-where = 任何位置、旋转或镜像都算{ $slant ->
        [all] ，斜向也算。
        [some] 。有些图形斜向也算。
       *[none] ，但斜向不算。
    }
design-rule-turn-make = 落子连成自己的图形立即获胜。转动只连成对方的图形则告负。
design-rule-turn-avoid = 落子连成自己的图形立即告负。转动只连成对方的图形则获胜。
design-rule-draw = 棋盘下满而无图形，或双方同时连成，则为和棋。

## Going online

online = 联机
online-caption = 远方的朋友与赛事
play-online = 联机对弈
host = 创建房间
host-explained = 与同一网络中的朋友对弈。期间该网络中的其他电脑可以连接。
host-failed = 无法创建房间：{ $cause }
host-unavailable = 此版本不含服务器，只能加入，不能创建。
join = 加入
join-explained = 输入朋友或主办方给的地址，或粘贴你的个人链接。
hosts = 本网络中：
no-hosts = 正在本网络中寻找房间……
name-blank = 名字不能为空。
link-malformed = 请填写服务器地址，如 http://192.168.1.20:{ $port }
link-scheme = 地址必须以 http:// 或 https:// 开头
link-of-organiser = 这是主办方的链接：请在浏览器中打开，不要给任何人。

## The lobby

lobby = 大厅
connecting = 正在连接
trying-to-connect = 正在尝试连接
hosting-advice = 朋友选择“联机”再选你的名字，或输入这个地址
signed-in = 你是 { $address } 上的{ $name }
tab-watch = 观战
tab-competition = 赛事
name-of-program = { $name }（程序）
with-swap = 交换
rules = 规则
no-swap-after-opening = 有开局则不交换
with-opening = 公平开局
you-offer = 你的条件
tab-my-games = 我的对局
no-online-games = 你在此服务器下完的对局会列在这里。
past-result = { $result ->
        [won] 胜{ $name }
        [lost] 负于{ $name }
        [drawn] 与{ $name }战和
       *[none] 与{ $name }无结果
    }
block = 屏蔽
unblock = 取消屏蔽
block-title = 屏蔽{ $name }？
block-consequence = 对方将无法挑战你或与你配对。可在大厅中取消。
qr-code = 二维码
scan-to-join = 扫码在浏览器中对弈
accept-challenge = 与{ $name }对弈：{ $rules }
decline = 拒绝
challenge = 挑战
challenged = 已挑战，等待中……
playing = 对弈中
nobody-here = 还没有其他人。
no-live-games = 目前没有对局。
quick-match = 快速匹配
quick-match-waiting = 正在等待对手，再选一次可停止
get-game-code = 获取对局码
your-game-code = 你的对局码：{ $code }
enter-code = 输入代码
code-title = 对局码或赛事码
disconnect = 断开
disconnect-title = 断开连接？
disconnect-consequence = 赛事仍会继续。你不在时开始的对局可能被判负。
stop-hosting = 关闭房间
stop-hosting-title = 关闭房间？
stop-hosting-consequence = 所有人都会断开，对局随之结束。
round-of = 第 { $round } 轮，共 { $rounds } 轮
announcement = 主办方：{ $text }
read-announcement = 阅读公告
withdraw = 退赛
withdraw-title = 退赛？
withdraw-consequence = 你将退出赛事，正在进行的对阵判负。

## An online game

try-the-board = 试试棋盘：双方都由你走
clock-waits = 棋钟会等你准备好。
clock-waits-for = 棋钟会等你准备好，最多再等 { $time }。
ready = 我准备好了
called-off = 已取消
waiting-to-start = 等待开始
to-move = 轮到{ $name }
cause-and-standing = { $cause }. { $standing }
connection-lost = 连接已断开，正在自动重连……
you = 你
program = 程序
away = 离开
you-offer-rematch = 你已提议再来一局
offers-rematch = { $name }提议再来一局
you-offer-draw = 你已提和
offers-draw = { $name }提和
rematch = 再来一局
no-rematch = 不再下了
game-goes-on = 对局仍在继续
no-connection = 没有连接
offer-draw = 提和
withdraw-offer = 撤回提议
accept-draw = 接受和棋
accept-draw-title = 接受和棋？
accept-draw-consequence = 本局立即结束，不分胜负。
ask-takeback = 请求悔棋
withdraw-takeback = 不悔棋了
you-ask-takeback = 你已请求悔棋
asks-takeback = { $name }请求悔棋
allow-takeback = 同意悔棋
allow-takeback-title = 同意悔棋？
allow-takeback-consequence = 对局将退回到对方上一步之前。
call-off = 取消对局
call-off-title = 取消这局棋？
call-off-consequence = 本局不计结果。双方都走棋之前，或无棋钟的对局停滞时，可以取消。
resign = 认输
resign-title = 认输？
resign-consequence = 本局立即结束，你将告负。
abandon-title = 离开这局棋？
abandon-consequence = 无法连接服务器。若它在你离开期间恢复，你可能超时告负。

## Tic-tac-toe

tic-tac-toe-tagline = 九个格子，三子连线
choose-a-square = 选择一格
tic-tac-toe-rule-1 = 双方轮流在空格中做记号。
tic-tac-toe-rule-2 = 三个记号横、竖或斜连成一线即获胜。
tic-tac-toe-rule-3 = 棋盘下满而无连线则为和棋。
example-across = 横向
example-down = 竖向
example-across-or-down = 横向或竖向
example-diagonally = 斜向
lesson-tic-tac-toe-1-title = 三子连线
lesson-tic-tac-toe-1-task = 你执叉。选出能让你三子连线的格子。
lesson-tic-tac-toe-1-praise = 赢了。竖线和斜线也算。
lesson-tic-tac-toe-2-title = 堵截
lesson-tic-tac-toe-2-task = 圈方已有两子连线。占住对方需要的格子。
lesson-tic-tac-toe-2-praise = 堵住了。每步之前都要这样检查。
lesson-tic-tac-toe-3-title = 双重威胁
lesson-tic-tac-toe-3-task = 找一个能让你有两种连线办法的格子。
lesson-tic-tac-toe-3-praise = 对方只能堵一处，所以你会赢。

## Three in a Row

three-in-a-row-tagline = 大棋盘上三子连线
gomoku-tagline = 15 × 15 棋盘上五子连珠
place-a-stone = 落一枚棋子
gomoku-rule-1 = 双方轮流在任意空的交叉点落子，边线上也可以。
gomoku-rule-2 = 横、竖或斜向连成五子或更多即获胜。
lesson-gomoku-1-title = 五子连珠
lesson-gomoku-1-task = 棋子落在交叉点上。你已有四子相连，补上第五子。
lesson-gomoku-1-praise = 横、竖或斜向连成五子即获胜。
lesson-gomoku-2-title = 挡住冲四
lesson-gomoku-2-task = 对手在斜线上有四子。占住对方需要的那个点。
lesson-gomoku-2-praise = 对方有四子时必须立即应对。
lesson-gomoku-3-title = 六子也算赢
lesson-gomoku-3-task = 补上你连线中的空位。
lesson-gomoku-3-praise = 更长的连线同样获胜。在恰五子棋中则不算。
lesson-gomoku-4-title = 活四
lesson-gomoku-4-task = 连成四子，并让两端都留有空位。
lesson-gomoku-4-praise = 对手只能挡住一端。所以要趁早挡住活三。
lesson-gomoku-open-three-title = 活三
lesson-gomoku-open-three-task = 标出的三子两端都是空位，再加一子就是活四。现在就挡住它。
lesson-gomoku-open-three-praise = 只有自己冲四，才能暂缓防守。
lesson-gomoku-double-four-title = 四四
lesson-gomoku-double-four-task = 标出的两个三都被挡住了一端。找到两条线的交点，两步获胜。
lesson-gomoku-double-four-praise = 眠三在交叉处依然有力。
lesson-gomoku-four-three-title = 四三
lesson-gomoku-four-three-task = 一子同时形成冲四和活三，对方必须挡冲四。三步获胜。
lesson-gomoku-four-three-praise = 冲四让对方来不及挡活三。
lesson-gomoku-double-three-title = 双活三
lesson-gomoku-double-three-task = 你有两个活二。用一子把它们都变成活三，三步获胜。
lesson-gomoku-double-three-praise = 双活三比四三慢，所以先看看对方能否冲四。
lesson-gomoku-fours-title = 连续冲四
lesson-gomoku-fours-task = 对方已有活三，只有冲四才够快。从标出的一行开始，四步获胜。
lesson-gomoku-fours-praise = 防守之前，先找找有没有连续冲四。
lesson-gomoku-crossing-title = 守住交点
lesson-gomoku-crossing-task = 对方没有活三，但标出的两条线交于一个空位。阻止四三。
lesson-gomoku-crossing-praise = 留意对方两条线相交的点。
place-a-counter = 落一枚棋子
three-in-a-row-rule-1 = 双方轮流在任意空格落子，棋子不会下落。
three-in-a-row-rule-2 = 三枚棋子横、竖或斜连成一线即获胜。
lesson-three-in-a-row-1-title = 三子连线
lesson-three-in-a-row-1-task = 你执叉。把棋子落在能三子连线的地方。
lesson-three-in-a-row-1-praise = 赢了。任何方向都算。
lesson-three-in-a-row-2-title = 堵截
lesson-three-in-a-row-2-task = 圈方在上边已有两子。占住对方需要的格子。
lesson-three-in-a-row-2-praise = 堵住了。沿边的连线也算。
lesson-three-in-a-row-3-title = 两头都空
lesson-three-in-a-row-3-task = 连成两子，并让两头都有空位。
lesson-three-in-a-row-3-praise = 对方只能堵一处，所以你会赢。

## Connect Four

connect-four-tagline = 投下棋子，四子连线
drop-a-disc = 投一枚棋子
connect-four-rule-1 = 双方轮流把棋子投入一列，它会落到最低的空位。
connect-four-rule-2 = 四枚棋子横、竖或斜连成一线即获胜。
connect-four-rule-3 = 棋盘下满而无连线则为和棋。
lesson-connect-four-1-title = 投一枚棋子
lesson-connect-four-1-task = 你执叉。把棋子投入任意一列。
lesson-connect-four-1-praise = 它落到了最低的空位。
lesson-connect-four-2-title = 四子连线
lesson-connect-four-2-task = 投下能四子连线的那枚棋子。
lesson-connect-four-2-praise = 赢了。
lesson-connect-four-3-title = 堵截
lesson-connect-four-3-task = 圈方已有三子连线。拦住对方。
lesson-connect-four-3-praise = 堵住了。每步之前都要这样检查。
lesson-connect-four-4-title = 斜线
lesson-connect-four-4-task = 斜线容易看漏。找出能赢的那条。
lesson-connect-four-4-praise = 好眼力。
lesson-connect-four-5-title = 双重威胁
lesson-connect-four-5-task = 连成三子，并让两头都有空位。
lesson-connect-four-5-praise = 对方只能堵一处，所以你会赢。

## Pentago

pentago-tagline = 会转的棋盘上五子连线
place-a-marble = 落一枚棋子
pentago-rule-1 = 在任意空位落子，然后把任一象限向任一方向转四分之一圈。
pentago-rule-2 = 五枚棋子横、竖或斜连成一线即获胜。
pentago-rule-3 = 落子即连成线时立即获胜，无需转动。
pentago-rule-4 = 转动只让对方连成线则告负。双方同时连成，或棋盘下满而无连线，则为和棋。
lesson-pentago-1-title = 先落子，再转动
lesson-pentago-1-task = 你执叉。在任意空位落子，然后向任一方向转动任一象限。
lesson-pentago-1-praise = 这才是完整的一步。只有直接获胜的一子不用转动。
lesson-pentago-2-title = 五子连线
lesson-pentago-2-task = 落下能五子连线的那枚棋子。
lesson-pentago-2-praise = 落子即连成线时立即获胜，无需转动。
lesson-pentago-3-title = 靠转动获胜
lesson-pentago-3-task = 填上左边两枚己方棋子旁的空位，再转动右上象限，连成一线。
lesson-pentago-3-praise = 多数对局都是这样赢的。
lesson-pentago-4-title = 小心转动
lesson-pentago-4-task = 转动会带动双方的棋子。随便落一子，把右上象限顺时针转动，看看会怎样。
lesson-pentago-4-praise = 你的转动让对方连成了线。转之前先看清楚。

## Pentagole

pentagole-tagline = 会转的棋盘上连成 L 形
pentagole-rule-2 = L 形获胜：四子连线，第五子在任一端成直角。连线可以是斜的。五子直线不算赢。
pentagole-rule-3 = 落子即连成 L 形时立即获胜，无需转动。
pentagole-rule-4 = 转动只让对方连成 L 形则告负。双方同时连成，或棋盘下满而无 L 形，则为和棋。
example-upright-l = 正 L
example-diagonal-l = 斜 L
example-five-no-win = 五连不算赢
lesson-pentagole-1-title = 先落子，再转动
lesson-pentagole-1-task = 你执叉。在任意空位落子，然后向任一方向转动任一象限。
lesson-pentagole-1-praise = 这才是完整的一步。只有直接获胜的一子不用转动。
lesson-pentagole-2-title = 正 L
lesson-pentagole-2-task = L 形是四子连线，再在任一端成直角加一子。五子直线不算赢。完成你的 L 形。
lesson-pentagole-2-praise = 落子即连成 L 形时立即获胜，无需转动。
lesson-pentagole-3-title = 斜 L
lesson-pentagole-3-task = 连线可以是斜的。这时拐脚在另一条斜线上，与末端棋子角对角相接。完成这个 L 形。
lesson-pentagole-3-praise = 这就是人们常看漏的 L 形。
lesson-pentagole-4-title = 靠转动获胜
lesson-pentagole-4-task = 在最左边的己方棋子上方或下方放一个拐脚，再转动右上象限，把线接上。
lesson-pentagole-4-praise = 多数对局都是这样赢的。
lesson-pentagole-5-title = 小心转动
lesson-pentagole-5-task = 转动会带动双方的棋子。随便落一子，把右上象限顺时针转动，看看会怎样。
lesson-pentagole-5-praise = 你的转动让对方连成了 L 形。转之前先看清楚。
pentagole-straight-five = 这里五子直线不算赢：要连成 L 形

## Strategy lessons

lesson-connect-four-centre-title = 占据中路
lesson-connect-four-centre-task = 中间一列的棋子能参与的连线最多。从那里开始：对手不出错时，这是唯一能赢的第一步。
lesson-connect-four-centre-praise = 占住中路，连线就能向两边延伸。
lesson-connect-four-fork-title = 双重威胁
lesson-connect-four-fork-task = 一枚棋子造成两个威胁，就是双重威胁。你被标出的横线和斜线都接近四连。找出能带来两种连法的一步，然后获胜。
lesson-connect-four-fork-praise = 对方只能堵一处。
lesson-connect-four-defence-title = 及早防范
lesson-connect-four-defence-task = 对方在底行有两子，两边都有空位。再来一子就是双重威胁，那就晚了。现在就阻止。
lesson-connect-four-defence-praise = 两头都空的两连已经很危险。
lesson-connect-four-stacked-title = 威胁叠威胁
lesson-connect-four-stacked-task = 有一步能让两个标记位置都成为你的制胜点。对方堵住下面的，你就落在上面。找出这步，然后获胜。
lesson-connect-four-stacked-praise = 对方的堵截正是你需要的台阶。
lesson-connect-four-chain-title = 逼对方走棋
lesson-connect-four-chain-task = 威胁能决定对方下在哪里。在底行威胁四连，对方堵住后，上一行就能做出双重威胁。三步获胜。
lesson-connect-four-chain-praise = 对方始终没有一步自由的棋。
lesson-connect-four-odd-title = 奇数行威胁
lesson-connect-four-odd-task = 棋盘渐满时，先手往往得到自下而上第 1、3、5 行，所以要在那里做威胁。做一条斜线，只缺第 3 行的标记位置。
lesson-connect-four-odd-praise = 这是唯一能赢的一步。这个威胁可以等到棋盘下满。
lesson-connect-four-waiting-title = 让对方无棋可走
lesson-connect-four-waiting-task = 你的制胜点是第 3 行的标记位置，对方的在顶上。不要下在任何一个的下方。走安全的棋，必要时堵截，直到对方无棋可走。
lesson-connect-four-waiting-praise = 对方只好下在你的奇数行威胁下方。
lesson-connect-four-even-title = 偶数行威胁
lesson-connect-four-even-task = 现在你执圈。每次都跟在对方棋子上面，后手往往得到第 2、4、6 行。做一条斜线，只缺第 4 行的标记位置。
lesson-connect-four-even-praise = 这是唯一能赢的一步。先手靠奇数行，后手靠偶数行。
lesson-pentago-centres-title = 中心点
lesson-pentago-centres-task = 象限转动时中心点不动。占住与你的三子同线的标记中心点，再把对方的棋子转出空当。三步获胜。
lesson-pentago-centres-praise = 转动挪不走中心点，所以经过它的连线很难破坏。
lesson-pentago-fork-title = 活四
lesson-pentago-fork-task = 两头都空的四连就是双重威胁。转动能把标出的两子转到左边。落一子让那里形成四连，然后获胜。
lesson-pentago-fork-praise = 对方堵一头你就走另一头，对方转开你就转回来。
lesson-pentago-diagonal-title = 大斜线
lesson-pentago-diagonal-task = 大斜线经过两个中心点。你已占一个：占住标出的另一个，再把标出的棋子转到斜线上，然后获胜。
lesson-pentago-diagonal-praise = 占住两个中心点，半条线就不怕转动。
lesson-pentago-defence-title = 拦三不拦四
lesson-pentago-defence-task = 对方在大斜线上有三子，再来一子两头都空。现在就在这条斜线上落子，并选一个不给对方双重威胁的转动。
lesson-pentago-defence-praise = 要防活三，等到活四往往就晚了。
lesson-pentago-block-and-turn-title = 先堵再转
lesson-pentago-block-and-turn-task = 对方只差标出的空位就是五连。光堵不够，因为转动能把它挪开。堵住，再找出唯一不让对方获胜的转动。
lesson-pentago-block-and-turn-praise = 一步棋可以防两次：一次靠落子，一次靠转动。
lesson-pentago-turns-title = 慎选转动
lesson-pentago-turns-task = 标出的中心点能在斜线上发动必胜的进攻。但转动也带动对方的棋子，转错就会输。找出正确的转动，然后获胜。
lesson-pentago-turns-praise = 每次转动前，先看对方的棋子会落到哪里。
lesson-pentago-chain-title = 不断威胁
lesson-pentago-chain-task = 每个威胁都迫使对方应对。加长标出的竖线，并把对方的棋子转出去。不断威胁，直到一步挡不住你。三步获胜。
lesson-pentago-chain-praise = 对方始终没有一步自由的棋。
lesson-pentagole-centres-title = 中心点
lesson-pentagole-centres-task = 象限转动时中心点不动。占住标出的中心点，得到转不散的三连。再做成四连，三步获胜。
lesson-pentagole-centres-praise = 经过中心点的三子，怎么转都在一条线上。
lesson-pentagole-fork-title = 四连即双重威胁
lesson-pentagole-fork-task = 四连的两头都能加拐脚，所以堵一处不够。在左下象限落子并转动它，在底边形成四连，然后获胜。
lesson-pentagole-fork-praise = 有地方放拐脚的四连几乎必胜。
lesson-pentagole-diagonal-title = 斜线上的双重威胁
lesson-pentagole-diagonal-task = 斜的四连也有拐脚，在另一条斜线上。把标出的三子做成四连，并用转动拆散对方的竖线，然后完成 L 形。
lesson-pentagole-diagonal-praise = 斜向的拐脚双方都容易看漏。
lesson-pentagole-defence-title = 拦住第四子
lesson-pentagole-defence-task = 对方只差一子就是四连，而四连就是双重威胁。填上对方被标出的那一行的空当，再把该行其余棋子转开，否则对方仍能得逞。
lesson-pentagole-defence-praise = 在这种棋里必须防三，到四就晚了。
lesson-pentagole-turns-title = 慎选转动
lesson-pentagole-turns-task = 在标出的中心点落子。有一种转动能让你四连并速胜，另一些则必败。找出正确的转动，然后获胜。
lesson-pentagole-turns-praise = 转动是一步棋的一半。
lesson-pentagole-six-1-title = 六步胜：第一子
lesson-pentagole-six-1-task = 先手总能六步获胜。从中心点或象限一边的中点开始。从象限的角开始则要七步。
lesson-pentagole-six-1-praise = 中心点是最好记的起手。
lesson-pentagole-six-2-title = 六步胜：第二子
lesson-pentagole-six-2-task = 对方占了对角的中心点。占一个与你同线的标记中心点。在自己的象限再落一子也同样快。
lesson-pentagole-six-2-praise = 无论对方怎么走，再有四步就够了。
lesson-pentagole-six-3-title = 六步胜：保持先手
lesson-pentagole-six-3-task = 对方也有两个中心点，所以你必须先动手。紧挨你的中心点，下在标出的空位。其他着法都会输。
lesson-pentagole-six-3-praise = 这枚棋子可以转到你两个中心点之间的那一行。
lesson-pentagole-six-4-title = 六步胜：收官
lesson-pentagole-six-4-task = 对方堵住了你的横线，还转开了你的棋子。在标出的空位做出经过中心点的三连，再转成四连，完成 L 形。
lesson-pentagole-six-4-praise = 一共六步：中心点、三连、四连、L 形。
lesson-pentagole-six-5-title = 六步胜：独立完成
lesson-pentagole-six-5-task = 现在从空棋盘开始，对抗最强的防守。每一步都要保住六步胜。从中心点开始。
lesson-pentagole-six-5-praise = 你以最快的必胜走法赢下了这盘棋。
