// What the server sends, as docs/protocol.md describes it.

export type Person = { name: string; name_notice?: Notice; program: boolean };
export type Rules = { variant: string; clock: string | null; swap: boolean };
export type Legal = { cell: number; moves: string[] };
export type Choices = { cells: string; turns: string[] };
export type Notice = {
  code?: string;
  text: string;
  args?: Record<string, string>;
  phrases?: Record<string, Notice>;
};
export type Announcement = { at: number; text: string };
export type Stage = "sign_up" | "playing" | "between_rounds" | "paused" | "finished";
export type Phase = "waiting" | "running" | "paused" | "over";
export type Score = "1-0" | "0-1" | "1/2-1/2" | "0-0";

export type Game = {
  id: number;
  rules: Rules;
  moves: string[];
  swapped: boolean;
  clocks: number[] | null;
  ply: number;
  opening: number;
  players: Person[];
  present: boolean[];
  phase: Phase;
  ending: { winner: "x" | "o" | null; reason: string } | null;
  to_move: number;
  can_swap: boolean;
  both_moved: boolean;
  draw_offer: number | null;
  rematch_offer: number | null;
  takeback_offer?: number;
  series?: { wins: number[]; draws: number };
  competition: number | null;
  title: string;
  title_notice?: Notice;
  note: string | null;
  note_code?: string;
  note_args?: Notice["args"];
  note_phrases?: Notice["phrases"];
  unready?: boolean[];
  starts_within?: number;
  board: {
    rows: string;
    mechanic: "place" | "drop" | "turn";
    last: { cell: number; turn: string | null; first_cell?: number; answered_cells?: number[] } | null;
    winning: number[];
    numbered?: boolean;
    tiles?: number;
    move_of_turn?: number;
  };
};

export type Standing = Person & {
  rank: number;
  withdrawn: boolean;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  won_play_off?: boolean;
  lost_play_off?: boolean;
};

export type Entry = {
  id: number;
  name: string;
  stage: Stage;
  round: number;
  entrants: number;
  status_notice: Notice;
  variant: string;
  spectator_key?: string;
  me: Standing;
  announcements: Announcement[];
};

export type Lobby = {
  players: (Person & { playing: boolean })[];
  player_count: number;
  games: { id: number; variant: string; players: Person[] }[];
};

export type Challenges = {
  received: { name: string; rules: Rules; opening: boolean }[];
  quick_match: boolean;
  sent: { name: string; rules: Rules } | null;
  blocked: string[];
  invitation: { code: string; rules: Rules; opening: boolean } | null;
};

export type Update =
  | { type: "welcome"; name: string | null }
  | { type: "pong" | "entered" }
  | ({ type: "lobby" } & Lobby)
  | ({ type: "challenges" } & Challenges)
  | { type: "competition"; competition: Entry | null }
  | { type: "game"; game: Game | null; seat: number | null; choices?: Choices }
  | ({ type: "notice" } & Notice)
  | { type: "history"; games: PastGame[] }
  | ({ type: "refused"; cause: string; message: string } & Omit<Notice, "text">);

export type Send = (request: object) => void;
export type Identity = { name?: string; token?: string };

export type Settings = {
  name: string;
  variant: string;
  format: "swiss" | "round_robin" | "knockout";
  clock: string;
  games: number;
  win: number;
  draw: number;
  loss: number;
  away_minutes: number;
  automatic: boolean;
  sign_up: boolean;
  approve: boolean;
  delay_moves: number;
};

export type Variant = {
  id: string;
  name: string;
  retired: boolean;
  name_notice: Notice | null;
  goal_notice: Notice;
  moves_per_turn: number;
  has_neutral: boolean;
  avoids: boolean;
  shapes: string[];
  rivals: { id: string; style: string }[];
};
export type About = { url: string; variants: Variant[]; defaults: Settings };

export type Heading = {
  id: number;
  settings: Settings;
  stage: Stage;
  round: number;
  rounds: number;
  entrants: number;
  winners: string[];
  ended: boolean;
  awaits_play_off: boolean;
  deleted: boolean;
  key_version: string | null;
};

/** The key for the asker's links, in a report that is theirs alone. */
export type Keyed = { spectator_key: string | null };

export type Pairing = {
  board: number;
  first: Person & { connected: boolean; plays_elsewhere?: boolean };
  second: (Person & { connected: boolean; plays_elsewhere?: boolean }) | null;
  games: { id: number | null; score: Score | null; by_hand: boolean; phase: Phase | null }[];
  set_aside: number[];
  for_third: boolean;
  through: string | null;
};

export type PlayOff = Pairing & { started: boolean; note: Notice | null };

export type Report = Heading & {
  shown_round: number;
  is_final: boolean;
  pairings: Pairing[];
  play_offs: PlayOff[];
  standings: Standing[];
  tie_decisions: Notice[];
  announcements: Announcement[];
};

export type Entrant = Person & {
  withdrawn: boolean;
  connected: boolean;
  club: string;
  extra_seconds: number;
  listed: boolean;
  can_undo_link: boolean;
  key: string | null;
};

export interface OrganiserReport extends Report, Keyed {
  code: string;
  log: (Notice & { at: number })[];
  roll: Entrant[];
  waiting: Person[];
  removed: string[];
  paused_for_absence: boolean;
  warning: Notice | null;
  opening_warning: Notice | null;
}

export type ListRow = { line: number; cells: string[]; name: string; left_out: Notice | null };
export type List = {
  rows: ListRow[];
  sheets: string[];
  sheet: number;
  separator: string | null;
  heading: number;
  columns: number[];
  notes: Notice[];
};
export type ListChoices = Partial<Pick<List, "sheet" | "separator" | "heading" | "columns">>;
export type Boards = Heading & {
  shown_round: number;
  announcements: Announcement[];
  boards: Game[];
  tables: string;
};

export type BoardState = Pick<Game, "id" | "moves" | "board" | "to_move" | "swapped"> & {
  marks?: number[];
};
export type PastGame = {
  id: number;
  title: string;
  title_notice?: Notice;
  variant: string;
  opponent: Person;
  result: "won" | "lost" | "drawn" | "none";
};
export type GameReport = {
  boards: Game["board"][];
  next: number | null;
  pairing: { competition: number; spectator_key: string | null } | null;
};

/** Of a game that only the page keeps. */
export type KeptPosition = Pick<Game, "board" | "to_move" | "ending"> & { choices: Choices };
export type RivalAnswer = {
  game: { variant: string; rival: string; rival_begins: boolean; moves: string[] };
  seal: string;
  boards: Game["board"][];
  now: KeptPosition;
};

export type Line = {
  message: string;
  args: Record<string, string | number>;
  moves: string[];
  shown_after: number;
  marks: number[];
};
export type MoveReview = {
  number: number;
  seat: number;
  verdict: string;
  played: Line | null;
  better: Line | null;
};
export type ReviewAnswer =
  | { state: "pending" | "withheld" | "none"; why: Notice }
  | {
      state: "ready";
      times: (number | null)[];
      review: { accuracy: (number | null)[]; decided_by: number | null; moves: MoveReview[] };
    };

export type Figures = {
  count: number;
  found: number;
  timed: number;
  median_ms: number | null;
  recorded: number;
  left: number;
};
export type FairPlayRow = {
  entrant: number;
  who: Person;
  finding: "stands_out" | "ordinary" | "too_few_moves";
  expected: number;
  expected_of_field: number;
  chance: number;
  hard: Figures;
  other: Figures;
};
export type FairPlayReport = {
  games: number;
  pending: number;
  rows: FairPlayRow[];
  field_omits_programs: boolean;
  field: { hard: Figures; other: Figures };
};
export type EvidenceMove = {
  id: number;
  round: number;
  game: number;
  counts: boolean;
  opponent: Person | null;
  number: number;
  hard: { right: number; plausible: number; depth: number; was_found: boolean } | null;
  thought: { ms: number; left?: boolean } | null;
};
