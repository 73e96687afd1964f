// Keeping the season's tables and warnings in step with the sheets.

import type { ChangeDesc } from "@codemirror/state";
import { type Checker, reason } from "../checker/client.ts";
import type { Explanation, Finding, Join, Place, SeasonWarning, Statistics } from "../checker/protocol.ts";
import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { button, byId, count, fill, isSameList } from "../dom.ts";
import { Job, pauseFor } from "../job.ts";
import { listed, placeOf } from "../views/finding.ts";
import { FindingList } from "../views/findings.ts";
import { Rendered } from "../views/rendered.ts";

/** In milliseconds. A season reads every sheet, so it waits for a break in the typing. */
const PAUSE = 200;

const EMPTY: Statistics = {
  html: "",
  tallies: [],
  warnings: [],
  warningCount: 0,
  hasUnknownSides: false,
  explanations: {},
};

export class LiveSeason {
  /** Of every kind of warning that the sheets or the season have. */
  explanations: Record<string, Explanation> = {};
  /** The sheets have new tallies. It is told whether the current one has other warnings than before. */
  onPooled = (_: boolean) => {};
  onReveal = (_sheet: Sheet, _place: Place) => {};
  onJoin = (_: Join) => {};
  onSides = (_areTeams: boolean) => {};
  readonly #desk: Desk;
  readonly #checker: Checker;
  readonly #job = new Job((isStale) => this.#pool(isStale));
  readonly #tables = new Rendered("tables");
  readonly #warnings = new FindingList("season-warnings");
  /** All that the last request depends on. */
  #asked: unknown[] = [];

  constructor(desk: Desk, checker: Checker) {
    this.#desk = desk;
    this.#checker = checker;
  }

  /** Turning to another sheet changes nothing here, so a long count is not started again for that. */
  refresh(): void {
    const { season, sheets, current } = this.#desk;
    const examples = sheets.filter((sheet) => sheet.isCheckable && !season.includes(sheet)).map(({ name }) => name);
    const remark = `Examples are not counted: ${examples.join(", ")}. To count one, rename it.`;
    byId("uncounted").textContent = examples.length > 0 ? remark : "";
    const wanted = [this.#checker.settings, ...season.flatMap(({ name, state }) => [name, state.doc])];
    if (isSameList(wanted, this.#asked)) return;
    this.#asked = wanted;
    this.#showTitle(season);
    byId("statistics").ariaBusy = "true";
    if (season.length > 1) byId("statistics").hidden = false;
    this.#checker.abandon();
    this.#job.request(PAUSE + pauseFor(current.size));
  }

  /** Until the season is counted again, the current sheet's warnings move with its text. */
  follow(changes: ChangeDesc): void {
    const moved = (offset: number) => changes.mapPos(Math.min(offset, changes.length));
    const { current } = this.#desk;
    current.seasonWarnings = current.seasonWarnings.map((one) => ({
      ...one,
      from: moved(one.from),
      to: moved(one.to),
    }));
  }

  async #pool(isStale: () => boolean): Promise<void> {
    const { season } = this.#desk;
    let [statistics, failure] = [EMPTY, ""];
    try {
      const inputs = season.map((sheet) => sheet.input);
      if (inputs.length > 0) statistics = await this.#checker.ask("statistics", inputs);
    } catch (error) {
      failure = `The statistics cannot be shown: ${reason(error)}.`;
    }
    if (isStale()) return;
    this.#show(statistics, season, failure);
    this.#askAboutSides(statistics);
    this.#markSheets(statistics, season);
    byId("statistics").ariaBusy = "false";
  }

  #showTitle({ length }: Sheet[]): void {
    byId("statistics").classList.toggle("season", length > 1);
    byId("statistics-title").textContent = length > 1 ? `Season of ${count(length, "sheet")}` : "Statistics";
  }

  #show({ html, warnings, warningCount, explanations }: Statistics, season: Sheet[], failure: string): void {
    this.explanations = explanations;
    this.#tables.show(html);
    this.#warnings.show(warnings, warningCount, (warning) => {
      const sheet = season.find(({ name }) => name === warning.file);
      const reveal = (place: Place) => sheet?.status === "open" && this.onReveal(sheet, place);
      return listed(warning, explanations[warning.code], {
        file: warning.file,
        doc: undefined,
        reveal,
        apply() {},
        join: this.onJoin,
      });
    });
    byId("no-statistics").textContent = failure;
    byId("statistics").hidden = !html && !failure && warningCount === 0;
  }

  #askAboutSides({ hasUnknownSides }: Statistics): void {
    const [remark, areTeams] = [byId("sides"), Boolean(this.#checker.settings.teams)];
    const hadFocus = remark.contains(document.activeElement);
    const swap = button("plain once", () => this.onSides(!areTeams), `Count them as ${areTeams ? "players" : "teams"}`);
    const doubt = `No sheet says what the sides of some results are, so they count as ${areTeams ? "teams" : "players"}.`;
    fill(remark, ...(hasUnknownSides ? [doubt, swap] : []));
    if (hadFocus) swap.focus({ preventScroll: true });
  }

  #markSheets({ tallies, warnings }: Statistics, season: Sheet[]): void {
    const { current, sheets } = this.#desk;
    const before = JSON.stringify(current.seasonWarnings);
    for (const sheet of sheets) sheet.seasonWarnings = [];
    for (const [index, sheet] of season.entries()) {
      if (sheet !== current) sheet.tally = tallies[index];
      // A lone sheet has the findings that `check` gives, and no more.
      if (season.length > 1) sheet.seasonWarnings = warnings.flatMap((warning) => asSeenOn(sheet, warning) ?? []);
    }
    this.onPooled(JSON.stringify(current.seasonWarnings) !== before);
  }
}

/** A warning points into one sheet. If it is about two, only its message names the other, as `in a.txt, line 3`. */
function asSeenOn({ name, state: { doc } }: Sheet, warning: SeasonWarning): Finding | undefined {
  if (warning.file === name) return warning;
  const after = [" in ", " of "].map((word) => warning.message.split(word + name)[1]);
  const rest = after.find((text) => text !== undefined && /^([,;:]|$)/.test(text));
  if (rest === undefined) return undefined;
  const { number: line, from, to } = doc.line(Math.min(Number(/^, line ([1-9]\d*)/.exec(rest)?.[1] ?? 1), doc.lines));
  const message = `${warning.file}, ${placeOf(warning)}: ${warning.message}`;
  return { ...warning, message, line, from, to, cell: null, label: null, related: [], fix: null, advice: null };
}
