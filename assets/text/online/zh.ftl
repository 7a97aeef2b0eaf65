# Simplified Chinese, translated from en.ftl by a language model.

## The games' names

game-tic-tac-toe = 井字棋
game-three-in-a-row = 三子棋
game-connect-four = 四子棋
game-pentago = 旋转五子棋
game-pentagole = 旋转 L 棋
game-gomoku = 五子棋
game-gomoku-exact = 恰五子棋
game-connect-six = 六子棋
game-heptagole = 七格 L 棋
game-octagole = 八格 L 棋
game-avoid-four = 避四棋
game-avoid-three = 避三棋
game-double-dodge = 双步避三棋
game-elude = 闪避棋
game-falling-ell = 落子 L 棋
game-four-8x7 = 8×7 四子棋
game-four-9x6 = 9×6 四子棋

## The client's own

server-no_network = 无法使用网络：{ $cause }。
server-disconnected = 已断开。
server-cannot_reach = 无法连接 { $address }：{ $cause }。
server-redirected = { $address } 重定向到 { $target }。如果那就是服务器，请使用该地址。
server-server_full = { $address } 已满或正忙。请稍后再试。
server-only_proxy = { $address } 的代理有响应，但其后的服务器没有。
server-no_websocket = { $address } 不是 inarow 服务器，或其代理不转发 WebSocket（HTTP { $status }）。
server-not_a_server = { $address } 不是 inarow 服务器，或需要 https://。
server-not_https = { $address } 不支持 HTTPS：请改用 http://。
server-certificate_untrusted = { $address } 的证书是自签名的，或来自未知机构。要信任它，请在 SSL_CERT_FILE 中指定其文件。
server-certificate_of_authority = { $address } 的证书是以证书机构身份自签名的。须用 CA:FALSE 重新生成，并在 SSL_CERT_FILE 中指定其文件。
server-certificate_out_of_date = { $address } 的证书已过期，或这台电脑的时钟不准。
server-certificate_for_other = { $address } 的证书属于另一个地址。
server-connection_lost = 连接已断开：{ $cause }。
server-no_connection = 目前未连接到服务器。
server-no_home_folder = 没有可保存此名字密钥的主文件夹。
server-secret_not_kept = { $cause }
server-bad_game = 服务器发来的对局有误：{ $cause }。
server-bad_update = 服务器可能需要更新的 inarow：{ $cause }。
server-verbatim = { $text }

## Presets and players' own games

server-too_many_designs = 此服务器在重启前不再接受新游戏。
server-too_many_new_designs = 每个地址每天最多添加 { $most } 个新游戏。
server-too_many_opening_lists = 此服务器在重启前不再为更多游戏生成开局。
server-finding_opening = 正在寻找公平开局，需要几秒钟。
server-other_rules = { $name }（规则不同）

## Connecting and signing in

server-other_version = 服务器使用协议版本 { $server }，客户端使用版本 { $client }：请更新较旧的一方。
server-too_many_messages = 消息过多：每秒最多 { $most } 条。
server-message_too_long = 一条消息最多 { $most } 字节。
server-not_a_request = 这不是有效请求：{ $cause }。
server-hello_first = 请先发送 hello。
server-hello_once = 一个连接只能发送一次 hello。
server-sign_in_first = 请先用名字登录。
server-signed_in_elsewhere = 你已在别处登录。
server-link_cut_short = 个人链接不完整：请完整复制。
server-link_not_valid = 个人链接无效：请向主办方索取新的。
server-new_link = 主办方已为这个名字发放了新链接。
server-link_taken_back = 主办方已收回这个个人链接。
server-token_needed = 名字需要 32 到 128 个字符的密钥。
server-token_of_another = 该密钥属于另一个名字。
server-name_unfit = 这个名字不行：{ $cause }。
server-name_taken = 名字{ $name }已被占用：请换一个；如有个人链接，请打开它。
server-name_invisible = 名字需要包含文字、数字或符号。
server-name_look_alike = 与已被占用的{ $name }太相似：请换一个。
server-too_many_names = 此服务器已达 { $most } 个名字的上限。
server-too_many_new_names = 每个地址每天最多注册 { $most } 个新名字。
server-renamed = 主办方已把你的名字改为{ $name }。
server-name_erased = 主办方已彻底清除你的赛事，你的名字也一并清除。
server-removed_player = 已移除的棋手
server-removed_entrant = 已移除的棋手 { $number }
server-name_barred = 主办方已移除此名字，因此无法用它开始对局。请让主办方为你改名或恢复你的资格。

## Finding a game

server-not_connected = 没有叫这个名字的人在线。
server-no_such_player = 没有别人叫这个名字。
server-own_challenge = 不能挑战自己。
server-too_many_challenges = { $name }还有 { $count } 个挑战待处理。
server-challenge_closed = 该挑战已失效。
server-challenge_declined = { $name }拒绝了你的挑战。
server-challenge_lapsed = { $name }已离开，你的挑战已结束。
server-you_are_busy = 你还有一局没下完。
server-player_busy = { $name }正在对弈。
server-blocked = { $name }不接受你的对局。
server-own_code = 这是你自己的代码：请把它给对方。
server-no_such_code = 没有对局或赛事使用这个代码。
server-no_such_game = 没有这局棋。
server-private_game = 这局不公开。如需观战，请向主办方索取观众链接。
server-game_unreadable = 无法读取该对局：{ $cause }。
server-history_unreadable = 无法读取你的对局：{ $cause }。
server-finish_game_first = 请先下完或认输。

## In a game

server-not_your_game = 你没有参加该对局。
server-game_over = 该对局已结束。
server-game_not_over = 该对局尚未结束。
server-ply_played = 第 { $ply } 步已经走过了。
server-not_running = 对局目前没有进行。
server-not_your_turn = 还没轮到你。
server-illegal_move = 该着法不合规则：{ $cause }。
server-draw_declined = { $name }拒绝和棋。
server-takeback_declined = { $name }拒绝悔棋。
server-rematch_declined = { $name }拒绝再来一局。
server-taken_back = { $name }悔了一步棋。
server-nothing_to_take_back = 你没有可悔的棋。
server-competition_game = 赛事对局中不允许这样做。
server-game_has_begun = 对局已开始：请继续、提和或认输。
server-wait_for_move = 若仍无人走棋，{ $seconds } 秒后可以离开。
server-no_rematch = 赛事对局不能再来一局。
server-rematch_needs_both = 再来一局需要双方都在。

## Why a game is not running

server-paused = 主办方已暂停比赛。
server-waiting_for_both = 正在等待双方。
server-waiting_for = 正在等待{ $name }。
server-both_unready = 正在等待双方准备好。
server-unready = { $name }正在阅读规则。
server-left_before_start = 已取消：{ $name }在开始前离开。
server-called_off = { $name }在开始前取消了对局。
server-no_move = 已取消：{ $name }等待走棋太久。
server-round_started = 已取消：赛事新一轮已开始。
server-competition_ended = 已取消：主办方结束了赛事。
server-no_longer_tied = 已取消：该对阵不再是平局。
server-both_away = { $first }和{ $second }都离开太久。
server-one_away = { $winner }获胜：{ $loser }离开太久。
server-has_withdrawn = { $name }已退赛。
server-result_entered = 主办方录入了结果：{ $first } { $result } { $second }。

## A competition's game's title

server-title_round = { $competition }，第 { $round } 轮
server-title_game = { $competition }，第 { $round } 轮，第 { $game }/{ $games } 局
server-title_tie_break = { $competition }，第 { $round } 轮，加赛第 { $game }/2 局

## Entering a competition

server-removed = 主办方已将你移出{ $competition }。
server-signed_up = 你已报名参加{ $competition }。
server-withdrawn_earlier = 你已退赛。主办方可以让你重新加入。
server-sign_up_closed = { $competition }已截止报名。
server-too_many_waiting = 等待主办方处理的报名太多，请稍后再试。
server-not_entered = 你不在该赛事中。
server-has_finished = { $competition }已结束。
server-competition_full = 一项赛事最多 { $most } 人。
server-bracket_full = { $competition }的对阵表已满：迟到者需要第一轮有轮空名额。
server-people_only = { $competition }仅限真人参加。
server-programs_only = { $competition }仅限程序参加。

## What happens next for an entrant

server-awaiting_approval = 你已报名，正在等待主办方批准。
server-entered = 你已参赛。第一局会自动打开。
server-finished = 赛事已结束。
server-withdrawn = 你已退赛。
server-knocked_out = 你已出局，仍可观战。
server-round_soon = 第 { $round } 轮即将开始。
server-awaiting_round = 正在等待主办方开始第 { $round } 轮。
server-no_game = 第 { $round } 轮你没有对局。
server-bye = 第 { $round } 轮你轮空，按获胜计分。
server-awaiting_others = 正在等待第 { $round } 轮的其他对局。
server-paired = 第 { $round } 轮你的对手是{ $name }。每局都会自动打开。

## What wins, and how a game ended

server-goal_line = { $length } 连
server-goal_exact_line = 恰好 { $length } 连
server-goal_ell = L 形
server-goal_shape = 图形
server-win_avoided = { $winner }获胜：{ $loser }形成了图形。
server-win_turned = { $winner }获胜：{ $loser }的转动形成了获胜图形。
server-win_resignation = { $winner }获胜：{ $loser }认输。
server-win_time = 对方超时，{ $winner }获胜。
server-win = { $winner }获胜。
server-drawn_both_avoided = 和棋：双方都形成了图形。
server-drawn_both_shapes = 和棋：双方都形成了获胜图形。
server-drawn_agreement = 双方同意和棋。
server-drawn_on_time = 和棋：时间已到，但对手已无法获胜。
server-drawn_full_board = 和棋：棋盘已满。

## Refusals over HTTP

server-no_such_competition = 没有这项赛事。
server-private_competition = 该赛事不公开。请向主办方索取观众链接。
server-needs_organiser_link = 需要主办方链接。
server-stopping = 服务器正在停止。
server-too_many_requests = 请求过多：每秒最多 { $most } 次。
server-too_large = 上限为 { $most } MB。
server-rules_too_large = 规则最大为 64 KiB。
server-not_a_game = 这不是一个游戏：{ $cause }。
server-cause_name_blank = 名字不能为空
server-cause_name_long = 名字最多 { $most } 个字符
server-cause_name_control = 名字不能含控制字符
server-cause_name_invisible = 名字须含字母、数字或符号
server-cause_notation = 着法的写法不对
server-cause_game_over = 对局已结束
server-cause_off_board = 该格不在棋盘上
server-cause_taken = 该格已有棋子
server-cause_column_full = 该列已满
server-cause_floating = 棋子会悬空
server-cause_turn_missing = 落子后必须旋转，如 e2/ne+
server-cause_turn_not_allowed = 此游戏没有旋转
server-cause_swap_not_allowed = 只有采用交换规则时，才能在第一手之后立即交换
server-cause_look = look 须由 1 至 24 个小写字母、数字和 - 组成
server-cause_rows = 行数须为 3 至 20
server-cause_columns = 列数须为 3 至 20
server-cause_tiles = tiles 须为 2 或 3
server-cause_stones_per_turn = stones 须为 1 或 2
server-cause_neutral_floats = { $cell } 上的中立棋子悬空：它须落在底部或另一枚棋子上
server-cause_all_neutral = 中立棋子占满了所有格子
server-cause_exact_not_line = 形状 { $shape } 不能设为“恰好”：只有连续的直线才可以，如 xxxxx
server-cause_turning_board = 四块转盘只适用于 4×4、6×6、8×8 或 10×10，九块（tiles = 3）适用于 6×6、9×9、12×12 或 15×15
server-cause_shape_count = 游戏须有 1 至 8 个图形
server-cause_stones = 图形 { $shape } 须有 2 至 8 子，现有 { $found } 子
server-cause_fits_nowhere = 图形 { $shape } 在棋盘上放不下
server-cause_file_line = 文件第 { $line } 行有误：{ $fault }
server-cause_not_a_code = 游戏代码以 game1- 或 game2- 开头
server-cause_damaged_code = 代码有误或不完整
server-cause_newer_rules = 这些规则的版本高于 2：请使用更新的程序
server-cause_too_many_designs = 打开的设计过多：请重启程序
server-bad_name = { $name }：{ $cause }。
server-bad_competition_name = 赛事名称：{ $cause }。
server-bad_points = 积分须为 0 到 100 之间的整数或半数。
server-bad_order = 胜局积分须高于和局，和局不得低于负局。
server-bad_games = 每组对阵为 1 或 2 局。
server-bad_rounds = 瑞士制为 1 到 100 轮。
server-bad_away = 离开时限须大于零，且不超过一周。
server-bad_rest = 休息最长 3600 秒。
server-bad_clock = 棋钟的分钟数须大于零且不超过一周，秒数不得小于零。
server-settings_fixed = 游戏、赛制、开局和每组局数已不能更改。
server-shuts_out = 这会把{ $name }排除在外：请先令其退赛。
server-deleted = 此赛事已删除，请先恢复。
server-not_deleted = 请先删除赛事。
server-no_such_entrant = 没有叫这个名字的参赛者。
server-nobody_has_name = 没有人叫这个名字。
server-not_removed = 没有移除过叫这个名字的人。
server-name_in_use = 名字{ $name }已被占用。
server-next_round = 下一轮是第 { $round } 轮。
server-resume_first = 请先继续比赛。
server-round_open = 第 { $round } 轮还有对局没有结果。
server-two_entrants = 至少需要两名参赛者。
server-bad_announcement = 公告须为 1 到 { $most } 个字符。
server-past_round = 只有本轮的对局可以重赛。
server-through_fixed = 这会改变晋级者，而下一轮已经开始。
server-pairings_fixed = 只能更改瑞士制或淘汰赛的当前轮次。
server-not_in_round = { $name } 不参加本轮。
server-would_break_bracket = 这会破坏对阵表：请选择争夺同一名次的两人，且不能都是轮空者。
server-pairing_has_result = 第 { $board } 台已有结果。请先将该局设为重赛。
server-then_paired = { $first } 将对阵 { $second }。
server-then_bye = { $name } 将轮空。
server-met_before = { $first } 和 { $second } 已经交过手。
server-second_bye = { $name } 已经轮空过。
server-game_called_off = 第 { $board } 台正在进行的对局将被取消。
server-forfeit_void = 第 { $board } 台的弃权不再计入。
server-pairing_changed = 已取消，因为主办方更改了对阵。
server-log_paired = 手动配对：第 { $round } 轮，{ $first } 对 { $second }。
server-log_club = { $name } 的俱乐部是 { $club }。
server-log_no_club = { $name } 没有俱乐部。
server-bad_extra_time = 加时为 0 到 { $most } 分钟。
server-not_playing = { $name } 目前在本比赛中没有对局。
server-time_added = 主办方为 { $name } 加时 { $seconds } 秒。
server-log_extra_time = { $name } 每局加时 { $seconds } 秒。
server-paired_for_third = 你将与 { $name } 争夺第三名。每局会自动打开。
server-tie_by_time = 第 { $round } 轮：{ $winner } 与 { $loser } 战平，凭剩余时间较多获胜（{ $more } 比 { $less }）。
server-tie_by_seed = 第 { $round } 轮：{ $winner } 与 { $loser } 战平且剩余时间相同，凭种子排位较高获胜。
server-network_needs_approval = 之后来自同一网络（可能是整所学校）的新报名都需要你批准。

## The organiser's warnings and notes

server-no_balanced_opening = 服务器没有此游戏的公平开局，因此每局都从空棋盘开始。先手可能有很大优势。
server-too_many_rounds = 以这 { $players } 名棋手，第 { $most } 轮之后会出现重复对阵或二次轮空，而计划轮数为 { $rounds }。
server-ends_now = 这会按当前排名立即结束赛事。
server-reopens = 这会重新开启已结束的赛事。
server-rounds_change = 这会把轮数从 { $before } 改为 { $after }。
server-tie_break_set_aside = 该对阵将不再是平局，其加赛会被搁置。改回后加赛重新计入。
server-not_counted = 这局已不再计入。
server-corrected = 主办方更正了结果：{ $first } { $result } { $second }。
server-listed_twice = { $name }在名单中出现两次，只报名一次。
server-added = 已添加 { $count } 人。请把个人链接发给每位参赛者：可全部下载，或逐个复制。
server-nobody_added = 没有添加任何人。
server-entered_already = { $name }已经报名。
server-name_taken_over = { $name }已有人使用。原使用者会被登出，此后只有个人链接能使用该名字。
server-name_taken_over_in_game = { $name }已有人使用。原使用者会在对局中途被登出，此后只有个人链接能使用该名字。
server-link_shared = { $name }也在{ $competition }的名单中，将作为同一棋手报名，链接不变。如果是另一个人，请在名字上加个标记以示区别。
server-link_shared_earlier = { $name }也在之前的名单中，将作为同一棋手报名，链接不变。如果是另一个人，请在名字上加个标记以示区别。
server-player_shared = { $name }已凭码报名{ $competition }，将作为同一棋手报名，保持登录且不发链接。如果是另一个人，请在名字上加个标记以示区别。

## Reading a list

server-list_empty = 名单中没有名字。
server-list_too_long = 名单最多 { $most } 行。
server-list_too_wide = 只显示前 { $most } 列。
server-list_bad_workbook = 无法读取该工作簿，或它设有密码。请另存为 CSV，或粘贴名字。
server-list_not_text = 该文件既不是工作簿也不是纯文本。请另存为 UTF-8 编码的 CSV。
server-encoding_guessed = 文件按 { $encoding } 读取。如有乱码，请另存为 UTF-8。
server-unclosed_quote = 第 { $line } 行的引号没有闭合。
server-title_row = 标题
server-heading_row = 表头
server-no_name = 没有名字
server-several_lines = 含多行：请检查第 { $line } 行的引号
server-unfit_row = 不可用：{ $cause }
server-formula_error = 公式错误
server-total_row = 合计行
server-note_row = 备注
server-stray_row = 远在名单下方
server-other_name_column = 第 { $column } 列也有姓名。请确认哪一列是选手的。
server-list_too_large = 该工作簿内容过多。请把姓名复制到新工作簿，或直接粘贴。
server-other_sheets = 该工作簿还有其他工作表。如果这些不是所需的姓名，请另选一张。

## The organiser's log

server-log_created = 已创建。
server-log_changed = 已更改{ $setting }：{ $after }（原为 { $before }）。
server-log_new_code = 已更换赛事码。
server-log_new_spectator_link = 已更换观众链接。
server-log_added = 从名单添加了 { $count } 名参赛者。
server-log_approved = 批准了 { $count } 份报名。
server-log_late = { $name }在开赛后报名。
server-log_new_link = 为{ $name }生成了新的个人链接。
server-log_undid_link = 撤销了{ $name }的新个人链接。
server-log_withdrew = 已退赛：{ $name }。
server-log_withdrawn = 主办方令其退赛：{ $name }。
server-log_brought_back = 主办方恢复其参赛：{ $name }。
server-log_removed = 主办方已移除：{ $name }。
server-log_renamed = 主办方把{ $before }改名为{ $after }。
server-log_announced = 公告：{ $text }
server-log_round = 第 { $round } 轮已开始。
server-log_paused = 已暂停。
server-log_resumed = 已继续。
server-log_all_away = 所有人都已离开，已暂停。
server-log_one_back = 有棋手回来，已继续。
server-log_forfeit = 第 { $round } 轮第 { $board } 台判负。{ $note }
server-log_by_hand = 手动录入：第 { $round } 轮，{ $first }对{ $second }，第 { $game } 局：{ $result }（原为 { $former_result }）。
server-no_result = 无结果
server-log_ended = 主办方已结束赛事。
server-log_reopened = 主办方已重新开启赛事。
server-log_deleted = 主办方已删除赛事。
server-log_restored = 主办方已恢复赛事。

## The coach. $bound is "exact", or "most" where a quicker way is not ruled out.

in-moves = { $bound ->
        [most] { $moves } 步之内
       *[exact] { $moves } 步
    }
wins-by-completes = 这步连成{ goal-shape }。
wins-by-completes-by-turn = 转动后连成{ goal-shape }。
wins-by-two-ways = 这步造成两种连成{ goal-shape }的办法，一步堵不住两处。
wins-by-stacked = 对方必须堵，而那枚棋子正好垫起了上方的制胜点。
wins-by-unstoppable = 这步威胁连成{ goal-shape }，落子和转动都挡不住。
wins-by-zugzwang = 这步没有威胁，但对方怎么走都会输。
wins-by-chain = 威胁一个接一个，直到同时出现两个。{ in-moves }获胜。
wins-by-builds-fork = 这步准备了无法阻止的双重威胁。{ in-moves }获胜。
wins-by-waits = 对方将无安全着法，只能下在制胜点下方。{ in-moves }获胜。
wins-by-forced = 无论对方怎么走，{ in-moves }获胜。
wins-by-open-four = 这步形成活四，对方只能挡住一端。
wins-by-double-four = 这步形成四四，对方只能挡住一个。
wins-by-four-three = 四三：对方必须挡冲四，活三随即成为活四。
wins-by-double-three = 这步形成双活三，对方只能挡住一个。
wins-by-fours = 连续冲四，对方没有喘息之机。{ in-moves }获胜。
wins-by-threes-and-fours = 连续活三和冲四，直到同时出现两个。{ in-moves }获胜。
loses-to-completes = 这步让对方连成了{ goal-shape }。
loses-to-completes-by-turn = 这步让对方靠转动连成了{ goal-shape }。
loses-to-two-ways = 这步留下两种连成{ goal-shape }的办法，一步堵不住两处。
loses-to-stacked = 这步放任了上下相叠的两个威胁：堵住下面就垫起上面。
loses-to-unstoppable = 这步让对方威胁连成{ goal-shape }，落子和转动都挡不住。
loses-to-zugzwang = 对方平静地应一步后，怎么走都会输。
loses-to-chain = 这步招来连续的威胁，直到同时出现两个。{ in-moves }告负。
loses-to-builds-fork = 这步让对方有时间准备双重威胁。{ in-moves }告负。
loses-to-waits = 安全着法会用尽，只能下在对方制胜点下方。{ in-moves }告负。
loses-to-forced = 对方现在{ in-moves }必胜。
loses-to-open-four = 这步让对方的活三成为活四。
loses-to-double-four = 这步让对方形成四四。
loses-to-four-three = 这步让对方形成四三：冲四加活三。
loses-to-double-three = 这步让对方形成双活三。
loses-to-fours = 这步招来连续冲四。{ in-moves }告负。
loses-to-threes-and-fours = 这步招来连续的活三和冲四。{ in-moves }告负。
stops-open-four = 这步挡住对方的活三，不让它成为活四。
stops-double-four = 这步阻止对方形成四四。
stops-four-three = 这步阻止对方形成四三。
stops-double-three = 这步阻止对方形成双活三。
reason-blocks = 这步阻止对方下一步连成{ goal-shape }。
reason-prevents = 这步化解了对方准备的{ $plan ->
        [two-ways] 双重威胁
        [stacked] 相叠威胁
        [unstoppable] 无解威胁
        [chain] 连续威胁
        [builds-fork] 双重威胁
       *[other] 必胜走法
    }。
reason-only-move = 其他着法都会输。
reason-holds-out = 对方不出错时怎么走都输，这步{ in-moves }告负。
reason-keeps-draw = 双方都不出错时是和棋。
reason-threatens = 这步威胁下一步连成{ goal-shape }。
reason-develops = 尚无定论。这枚棋子还有 { $count } 种办法连成{ goal-shape }。
reason-estimate = 尚无定论。
reason-turned-their-shape = 转动也带动了对方的棋子，替对方连成了{ goal-shape }。
reason-left-unblocked = 对方只差一步连成{ goal-shape }，这步没能阻止。
reason-played-under = 这步让对方能落在上一格，连成{ goal-shape }。
reason-turned-into-threat = 这次转动让对方只差一步连成{ goal-shape }。
reason-missed-win = 本来一步就能连成{ goal-shape }。
reason-slower = 这步也能赢，但要到{ in-moves }。
reason-draws = 这步放走了胜利：双方不出错就是和棋。
reason-threat-blocked = 这步有威胁，但对方能挡住，速胜就没了。
reason-no-threat = 这步没有威胁，对方有时间防守。
reason-not-asked = 这步也许可行，但不是本课要求的。
reason-made-own-shape = 这步连成了{ goal-shape }，在这里算输。
reason-makes-open-three = 这步形成活三，对方必须应对。
reason-five-blocks = 这步挡住对方的冲四。
reason-five-threatens = 这步冲四，对方必须立即挡住。
reason-five-left-unblocked = 对方已有四子，这步没能挡住。
reason-pair-completes = 这个回合连成{ goal-shape }。
reason-pair-begins-win = 这是取胜的第一步，第二步连成{ goal-shape }。
reason-pair-makes-threats = 连成{ goal-shape }的威胁太多，一个回合堵不完。
reason-pair-leaves-threats = 这步让对方连成{ goal-shape }的威胁多到一个回合堵不完。
reason-pair-blocks = 这步有助于阻止对方下个回合连成{ goal-shape }。
reason-pair-begins-block = 这是防守的第一步，两步都用上才能挡住{ goal-shape }。
reason-pair-threatens = 这步威胁在一个回合内连成{ goal-shape }。
reason-pair-left-unblocked = 对方只差一个回合连成{ goal-shape }，这步没能阻止。
reason-pair-turned-into-threat = 这次转动让对方只差一个回合连成{ goal-shape }。
reason-pair-missed-win = 这个回合本来就能连成{ goal-shape }。
reason-pair-then = { $reason }然后走{ $second }。
goal-shape = { $shape ->
        [ell] L 形
        [other] 图形
       *[line] { $length ->
        [3] 三连
        [4] 四连
        [5] 五连
       *[other] { $length } 连
    }
    }
review-move = { $name }走 { $played }
review-decided-at = 第 { $number } 步决定了胜负。
review-undecided = 无法证明是哪一步决定了胜负。
verdict-best = 最佳着法
verdict-good = 好棋
verdict-mistake = 失误
verdict-blunder = 败着
verdict-decisive = 这步葬送了全局
verdict-lost = 从这里起已是必败
verdict-unproved = 没有可证明的结论
better-move = 更好的是 { $better }。{ $reason }
played-line = { $played } 之后的变化
better-line = 更好的走法：{ $better }
line-explained = 双方都尽力走最佳着法。
column-number = 第 { $column } 列

## Rivals

style-careless = 下着玩，常常漏看威胁。
style-blocks = 你下哪儿就堵哪儿，很少进攻。
style-attacks = 一有机会就威胁，身后却留空当。
style-diagonals = 专走斜线。
style-turns = 布下要靠转动才连成的形状。
style-centre = 全往中间挤。
style-patient = 均衡而耐心，等你出错。
style-calculates = 算得很远，很少留情。
style-solver = 走求解器的着法。
rival-pip = 啾啾
rival-bramble = 刺刺
rival-rusty = 阿赤
rival-scuttle = 横横
rival-whirl = 旋旋
rival-hoot = 咕咕
rival-cog = 齿轮
rival-oracle = 先知

## Reviews, delays and play-offs

server-review_pending = 正在准备复盘…
server-review_after_pairing = 这组对阵的所有对局结束后才会开放复盘。
server-review_position_in_play = 本局的某个局面仍在别处进行，结束后才会开放复盘。
server-no_review = 本局没有复盘。
server-rivals_busy = 对手们正忙，请稍后再试。
server-title_delayed = { $title }（至少延迟 { $moves } 步）
server-bad_delay = 观众的延迟须为 0 至 { $most } 步。
server-new_opening = 选手可能已看过这组对阵的复盘，因此本局将使用新的开局。
server-title_play_off = { $competition }，决胜赛，第 { $game } 局
server-called_to_play_off = 你将与{ $name }进行有监督的决胜赛。请到主办方处，由其宣布开始。
server-paired_in_play_off = 你正与{ $name }进行有监督的决胜赛。
server-awaiting_play_off = 正在等待另外两位选手的决胜赛。
server-play_off_won = { $winner }在决胜赛中战胜{ $loser }，因此不论积分都排在对方之前。
server-play_off_overridden = { $winner }曾在决胜赛中战胜{ $loser }，但该结果已被之后的决胜赛推翻。
server-play_off_goes_on = 与{ $name }的决胜赛两局打平，因此再下两局。
server-you_won_play_off = 你在决胜赛中战胜了{ $name }。你现在排第 { $rank } 名。
server-you_lost_play_off = { $name }赢得了决胜赛。你现在排第 { $rank } 名。
server-after_play_off = { $result }{ $status }
server-would_override = 若{ $name }获胜，{ $winner }战胜{ $loser }的那场决胜赛将被推翻。
server-would_move = 若{ $name }获胜，{ $other }将因之前的决胜赛变为第 { $rank } 名。
server-forfeits_play_off = { $first }与{ $second }的决胜赛余下对局将按弃权处理，并由此决定两人名次。若要避免，请先取消决胜赛。
server-first_place_changes = 第一名将变为{ $names }。
server-play_off_level = { $first }与{ $second }的决胜赛打平，名次不变。
server-play_off_cancelled = 对局取消：主办方取消了决胜赛。
server-play_off_too_early = 第 1 轮开始后才能安排决胜赛。
server-play_off_open = 还有决胜赛未结束，请先完成或取消。
server-in_play_off = { $name }已有一场决胜赛要进行。
server-too_many_play_offs = 一项赛事最多有 { $most } 场决胜赛。
server-log_play_off = 已安排{ $first }与{ $second }的决胜赛。
server-log_play_off_started = { $first }与{ $second }的决胜赛已开始。
server-log_play_off_cancelled = 已取消{ $first }与{ $second }的决胜赛。
server-log_play_off_forfeit = 决胜赛：{ $note }
server-log_play_off_by_hand = 决胜赛，{ $first }对{ $second }，第 { $game } 局：录入 { $result }，原为 { $former_result }。
