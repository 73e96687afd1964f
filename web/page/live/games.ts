// Keeping the pictures of the current sheet's games in step with it.

import { type Checker, reason } from "../checker/client.ts";
import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { byId } from "../dom.ts";
import { Job } from "../job.ts";
import { Rendered } from "../views/rendered.ts";

/** In milliseconds. It lets the findings be painted first. */
const PAUSE = 50;

export class LiveGames {
  readonly #desk: Desk;
  readonly #checker: Checker;
  readonly #job = new Job((isStale) => this.#draw(isStale));
  readonly #games = new Rendered("games");
  #sheet: Sheet | undefined;

  constructor(desk: Desk, checker: Checker) {
    this.#desk = desk;
    this.#checker = checker;
  }

  /** What is shown is out of date. It is drawn again only after the check, so that the two do not compete. */
  invalidate(): void {
    if (this.#sheet !== this.#desk.current) this.#show("", "Checking…");
    this.#sheet = this.#desk.current;
    byId("result").ariaBusy = "true";
    this.#checker.abandon();
    this.#job.cancel();
  }

  refresh(): void {
    this.#job.request(PAUSE);
  }

  async #draw(isStale: () => boolean): Promise<void> {
    const { current } = this.#desk;
    try {
      const html = current.isCheckable ? await this.#checker.ask("games", current.input) : "";
      if (isStale()) return;
      this.#show(html, "No game on this sheet has a result yet.");
    } catch (error) {
      if (isStale()) return;
      this.#show("", `The results cannot be shown: ${reason(error)}.`);
    }
    byId("result").ariaBusy = "false";
  }

  #show(html: string, ifNone: string): void {
    this.#games.show(html);
    byId("result").hidden = this.#desk.current.size === 0;
    byId("no-result").textContent = html ? "" : ifNone;
  }
}
