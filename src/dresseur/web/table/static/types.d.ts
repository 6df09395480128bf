// The messages of docs/protocol.md, for the type checker.

export type Card = import("/static/cards/face.js").Card;

export interface Effect {
  card: string;
  text?: string;
}

export interface Pokemon {
  id: number;
  slot: number;
  card: string;
  under: string[];
  attached: string[];
  energy: string[];
  hp: number;
  damage: number;
  types: string;
  weakness: string;
  retreat_cost: number;
  conditions: string[];
  severity?: Record<string, number>;
  abilities: { name: string; working: boolean; used: boolean }[];
  attacks: { name: string; card: string; cost: string; damage: number }[];
  effects: Effect[];
}

export interface Side {
  active: Pokemon | null;
  bench: Pokemon[];
  bench_size: number;
  face_down: (string | null)[];
  hand: string[];
  hand_count: number;
  deck: string[];
  deck_count: number;
  deck_top: string[];
  deck_bottom: string[];
  prizes: (string | null)[];
  discard: string[];
  aside: string[];
  lost_zone?: string[];
  vstar_used?: boolean;
  effects: Effect[];
}

export interface View {
  seat: number | null;
  turn: number;
  turn_of: number | null;
  checkup: boolean;
  spent: string[];
  stadium: { card: string; owner: number } | null;
  players: Side[];
  decision: { seat: number } | null;
  result: { winner: number | null; reason: string } | null;
}

export interface Action {
  verb: string;
  card: string | null;
  seat: number | null;
  slot: number | null;
  name: string;
  number: number | null;
}

export interface Option extends Action {
  label: string;
}

export interface Refusal extends Action {
  reason: string;
  text: string | null;
}

export interface Decision {
  seat: number;
  kind: string;
  purpose: string;
  prompt: string;
  source: string | null;
  minimum: number;
  maximum: number;
  picked: Option[];
  shown: string[];
  placing: string | null;
  at_once: number;
  options: Option[];
  refused?: Refusal[];
}

export interface Line {
  step: number;
  turn: number;
  seat: number | null;
  kind: string;
  text: string;
}

export interface GameEvent extends Line {
  cards?: string[];
  pokemon?: { id: number; card: string; seat: number; slot: number };
  source?: string;
  from?: string;
  amount?: number;
  detail?: string;
}

export interface Frame {
  step: number;
  seat: number | null;
  view: View;
  events: GameEvent[];
}

export type Change = [path: string, ...edit: unknown[]];

export interface Match {
  game: number;
  wins: number[];
  over: boolean;
  continued: boolean;
  winner: number | null;
  seconds: number | null;
  last_turn: number;
}

export interface Inventory {
  type: "inventory";
  seat: number;
  list: string[];
  deck: string[];
  prizes: string[];
  either: string[];
  cards: Record<string, Card>;
}

export interface Company {
  mode: string;
  role: "seat" | "both" | "spectator";
  seat: number | null;
  players: { name: string; bot: string | null; present: boolean }[];
  spectators: number;
  undo_asked_by: number | null;
  undo_takes_back: string[];
  rematch_asked_by: number | null;
  match: Match | null;
  links: { replay: string; download: string; watch: string };
}

export type Can = Partial<
  Record<"back" | "cancel" | "undo" | "hint" | "concede" | "rematch", boolean>
>;

export interface Guide {
  kind: "lesson" | "puzzle";
  title: string;
  status: "playing" | "done" | "failed";
  pages: { text: string; spot: string | null }[];
  move: number | null;
  hint: string | null;
  steps: [number, number] | null;
  rank: [number, number] | null;
  shown: boolean;
  next: string | null;
  next_title: string | null;
}

export interface Coaching {
  happened: string[];
  possible: string[];
  hasty: number[];
  seasoned: boolean;
  next: string | null;
}

export interface State {
  step: number;
  guide?: Guide;
  coach?: Coaching;
  type: "state";
  seq: number;
  lang: string;
  reset: boolean;
  log?: Line[];
  frames?: (Omit<Frame, "view"> & { changes?: Change[] })[];
  view: View;
  decision: Decision | null;
  can: Can;
  table: Company;
  cards: Record<string, Card>;
}

export type Message =
  | State
  | Inventory
  | { type: "why"; seq: number; texts: string[] }
  | { type: "table"; table: Company }
  | { type: "notice" | "error"; code: string; text: string }
  | ({ type: "hint"; seq: number; index: number } & Advice)
  | { type: "goto"; url: string };

/** The options of a decision, the best first. */
export interface Advice {
  seat: number;
  prompt: string;
  options: { index: number; label: string; chance: number; percent: string; played: boolean }[];
  line: string[];
  why: string;
}

export interface Replay {
  lang: string;
  table: Company;
  cards: Record<string, Card>;
  seat: number | null;
  seats: (number | null)[];
  frames: Frame[];
  playable_until: number | null;
  notice: string;
  opponents: { id: string; name: string }[];
}

/** All that is drawn. `playing` is set while past moves are being played out. */
export interface Scene {
  view: View;
  decision: Decision | null;
  can: Can;
  table: Company;
  playing?: boolean;
}

/** What the player asks of the game: a message of the protocol, less its `seq`. */
export interface Intent {
  type: string;
  index?: number;
  times?: number;
  agree?: boolean;
  first?: boolean;
  seat?: number;
  zone?: "deck" | "prizes" | "list";
  lang?: string;
}
