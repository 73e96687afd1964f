// What the page asks of the checker, and what it gets back. The Rust side is in `web/src`.

/** A stretch of a sheet, in UTF-16 units. */
export interface Range {
  from: number;
  to: number;
}

export interface Change {
  safe: boolean;
  edits: (Range & { insert: string })[];
}

export interface Place extends Range {
  line: number;
  /** In a workbook, where the range means nothing. */
  cell: CellAt | null;
}

export interface Finding extends Place {
  /** The checker gives the first two. The third is the page's, for a leg that is still being typed. */
  severity: "error" | "warning" | "unfinished";
  code: string;
  message: string;
  label: string | null;
  help: string | null;
  related: (Place & { label: string })[];
  fix: Change | null;
  /** The fix in words, for a workbook. */
  advice: string | null;
  /** Only in a season's warning. */
  joins?: Join[];
}

/** Two spellings of a name, and the line of `Settings.names` that counts the other under the name. */
export interface Join {
  name: string;
  other: string;
  line: string;
}

export interface CellAt {
  tab: string;
  /** Such as `C7`. */
  name: string;
}

export interface Explanation {
  summary: string;
  text: string | null;
  bad: string | null;
  good: string | null;
}

/** A play on a pad that fits in more than one place. */
export interface OpenPlay {
  word: string;
  line: number;
  places: { position: string; change: Change }[];
}

/** A game that is not read until a line says how. The range is on its first line. */
export interface Doubt extends Range {
  choices: { readAs: string; line: string }[];
}

/** How the cards or pads of a sheet were read. */
export interface Reading {
  readAs: string[];
  doubts: Doubt[];
  /** Whether any game has no canonical form. */
  isPartial: boolean;
}

export interface Tally {
  errors: number;
  warnings: number;
  /** Whether its last leg is still being typed. That is not among the errors. */
  isUnfinished?: boolean;
}

export interface Checked extends Tally {
  format: string | null;
  findings: Finding[];
  safeFixes: number;
  explanations: Record<string, Explanation>;
  openPlays: OpenPlay[];
  reading: Reading;
  /** Only in a workbook. */
  tabs: Tab[];
}

/** What only comparing sheets or games shows. */
export interface SeasonWarning extends Finding {
  file: string;
}

export interface Statistics {
  html: string;
  /** One for each sheet, without the season's warnings. */
  tallies: Tally[];
  warnings: SeasonWarning[];
  /** It also counts those that are not listed. */
  warningCount: number;
  /** Whether some results may be between teams or between players. */
  hasUnknownSides: boolean;
  /** Of every kind of warning that the sheets or the season have. */
  explanations: Record<string, Explanation>;
}

export interface Tab {
  name: string;
  /** Why it was not read, if it was not. */
  skipped: string | null;
  columns: string[];
  rows: { number: number; cells: string[] }[];
  isCutShort: boolean;
}

export interface TextFile {
  name: string;
  text: string;
}

export interface Settings {
  format?: string;
  strict?: boolean;
  start?: string;
  opening?: string;
  finish?: string;
  points?: string;
  /** The text of a names file. */
  names?: string;
  teams?: boolean;
  asRecorded?: boolean;
  tiles?: string;
  tileFile?: TextFile;
  boardFile?: TextFile;
  wordList?: TextFile;
  /** The report's title, and the codes of the warnings that it leaves out. */
  title?: string;
  hidden?: string[];
}

export interface Catalogue {
  formats: string[];
  rules: string[];
  tiles: string[];
  css: string;
}

export interface Input {
  name: string;
  content: string | Uint8Array;
}

export type DownloadKind = "report" | "results" | "statistics" | "gcg";

export interface Calls {
  catalogue(): Catalogue;
  configure(settings: Settings): void;
  isWorkbook(bytes: Uint8Array): boolean;
  looksLikeASheet(bytes: Uint8Array): boolean;
  decode(bytes: Uint8Array): string;
  check(content: Input["content"]): Checked;
  fix(text: string): string;
  rewrite(text: string): string;
  games(sheet: Input): string;
  statistics(sheets: Input[]): Statistics;
  download(kind: DownloadKind, sheets: Input[]): { suffix: string; text: string }[];
}

/** A worker gets the compiled module first, and then one request at a time. */
export type Message = WebAssembly.Module | { call: keyof Calls; parameters: unknown[] };

/** After a refusal the worker carries on. After a failure its memory cannot be trusted. */
export type Reply = { answer: unknown } | { refusal: string } | { failure: string };
