// The settings dialog. Each control is named after the setting that it holds.

import { reason } from "../checker/client.ts";
import type { Catalogue, Explanation, Join, Settings, TextFile } from "../checker/protocol.ts";
import { button, byId, element, fill, prose } from "../dom.ts";
import { titleOf } from "../examples.ts";
import { forThePage } from "./advice.ts";
import { inform, warn } from "./notices.ts";

const TEXTS = ["format", "start", "opening", "finish", "points", "names", "tiles", "title"] as const;
const SWITCHES = ["strict", "teams", "asRecorded"] as const;
const FILES = ["wordList", "tileFile", "boardFile"] as const;
const ALL = [...TEXTS, ...SWITCHES, ...FILES, "hidden"] as const;

type Name = (typeof ALL)[number];

export interface Services {
  /** Rejects settings that the checker refuses. */
  apply(settings: Settings): Promise<void>;
  keep(changes: Settings): void;
  readText(file: File): Promise<TextFile>;
  /** The kinds of warning that the open sheets have, by code. */
  warnings(): Record<string, Explanation>;
}

export class SettingsDialog {
  readonly #dialog = byId<HTMLDialogElement>("settings");
  readonly #form = byId<HTMLFormElement>("settings-form");
  readonly #services: Services;
  /** Those in force. */
  #settings: Settings = {};
  /** Why each control's value was not taken. It keeps that value, to be corrected. */
  readonly #refusals = new Map<Name, string>();
  #changing: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
    byId("open-settings").onclick = () => this.#open();
    byId("reset-settings").onclick = () => this.#reset();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      void this.#finish();
    };
    for (const name of TEXTS) this.#on(name, ({ value }) => value.trim() || undefined);
    for (const name of SWITCHES) this.#on(name, ({ checked }) => checked || undefined);
    for (const name of FILES) this.#on(name, ({ files }) => files?.[0] && services.readText(files[0]));
    byId("hidden-warnings").onchange = () => {
      const codes = new FormData(this.#form).getAll("hidden").map(String);
      this.set("hidden", codes.length > 0 ? codes : undefined);
    };
  }

  offer({ formats, rules, tiles }: Catalogue): void {
    const add = (name: string, values: string[], title: (value: string) => string) =>
      this.#control(name).append(...values.map((value) => new Option(title(value), value)));
    add("format", formats, titleOf);
    add("opening", rules, capitalised);
    add("finish", rules, capitalised);
    add("tiles", tiles, capitalised);
    this.#show(TEXTS);
  }

  /** Any that were changed while storage was slow to answer stay as they are. */
  async restore(stored: Settings): Promise<void> {
    await this.#inTurn(async () => {
      try {
        await this.#use({ ...stored, ...this.#settings });
        this.#show(ALL.filter((name) => stored[name] !== undefined));
      } catch (error) {
        warn("settings", `The stored settings are not in use: ${forThePage(reason(error))}`);
      }
    });
  }

  /** Counts two spellings as one name from now on. */
  join({ name, other, line }: Join): void {
    const without = () => this.#settings.names?.split("\n").filter((one) => one !== line) ?? [];
    const undo = () => this.set("names", without().join("\n").trim() || undefined);
    void this.#inTurn(async () => {
      const isJoined = await this.#change("names", [...without(), line].join("\n"));
      if (isJoined) inform(`${other} now counts as ${name}.`, undo);
    });
  }

  set(name: Name, value: unknown): void {
    void this.#inTurn(() => this.#change(name, value));
  }

  #open(): void {
    this.#refusals.clear();
    this.#show(ALL);
    this.#dialog.showModal();
  }

  /** The dialog stays until every value in it has been taken. */
  async #finish(): Promise<void> {
    // A file that was refused has left its control, and the reason has been seen.
    for (const name of FILES) this.#refusals.delete(name);
    await this.#changing;
    // A browser may send no `change` for the last field that was typed in.
    for (const name of TEXTS) {
      const value = this.#control(name).value.trim() || undefined;
      if (value !== this.#settings[name] && !this.#refusals.has(name)) this.set(name, value);
    }
    await this.#changing;
    const [refused] = this.#refusals.keys();
    if (refused) this.#control(refused).focus();
    else this.#dialog.close();
  }

  #on(name: Name, read: (control: HTMLInputElement) => unknown): void {
    const control = this.#control(name);
    control.onchange = () => this.set(name, read(control));
    control.oninput = () => this.#refusals.delete(name) && this.#show([]);
  }

  /** Returns whether the value was taken. */
  async #change(name: Name, value: unknown): Promise<boolean> {
    try {
      const changes = { [name]: await value };
      await this.#use({ ...this.#settings, ...changes });
      this.#services.keep(changes);
      this.#refusals.delete(name);
      return true;
    } catch (error) {
      const message = `Not changed: ${forThePage(reason(error))}`;
      if (this.#dialog.open) this.#refusals.set(name, message);
      else warn("settings", message);
      return false;
    } finally {
      this.#show(FILES.filter((file) => file === name));
    }
  }

  #reset(): void {
    void this.#inTurn(async () => {
      await this.#use({});
      this.#services.keep(Object.fromEntries(ALL.map((name) => [name, undefined])));
      this.#refusals.clear();
      this.#show(ALL);
    });
  }

  async #use(settings: Settings): Promise<void> {
    await this.#services.apply(settings);
    this.#settings = settings;
  }

  #inTurn(change: () => Promise<unknown>): Promise<unknown> {
    this.#changing = this.#changing.then(change).catch(reportError);
    return this.#changing;
  }

  #control(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  /** Only the controls that are named are set, since another may be being typed in. */
  #show(names: readonly Name[]): void {
    const among = <Kind extends Name>(kind: readonly Kind[]) => kind.filter((name) => names.includes(name));
    for (const name of among(TEXTS)) this.#control(name).value = this.#settings[name] ?? "";
    for (const name of among(SWITCHES)) this.#control(name).checked = this.#settings[name] ?? false;
    for (const name of among(FILES)) this.#showFile(name);
    if (names.includes("hidden")) this.#showWarnings();
    for (const name of TEXTS) this.#control(name).ariaInvalid = String(this.#refusals.has(name));
    fill(byId("settings-error"), ...prose([...this.#refusals.values()].join("\n")));
    const changed = Object.values(this.#settings).filter(Boolean).length;
    fill(byId("settings-count"), changed > 0 && String(changed));
  }

  #showFile(name: (typeof FILES)[number]): void {
    const file = this.#settings[name];
    const remove = button("plain", () => this.set(name, undefined), "Remove");
    this.#control(name).value = "";
    this.#control(name).hidden = Boolean(file);
    fill(byId(`${name}-chosen`), file && element("bdi", {}, file.name), file && remove);
  }

  #showWarnings(): void {
    const [found, hidden] = [this.#services.warnings(), this.#settings.hidden ?? []];
    const choice = (code: string) => {
      const box = element("input", { type: "checkbox", name: "hidden", value: code, checked: hidden.includes(code) });
      const summary = found[code]?.summary;
      return element(
        "label",
        {},
        box,
        element("span", {}, ...prose(summary ? capitalised(forThePage(summary)) : code)),
      );
    };
    const codes = [...new Set([...Object.keys(found), ...hidden])];
    fill(
      byId("hidden-warnings"),
      ...codes.map(choice),
      codes.length === 0 && element("small", {}, "The open sheets have none."),
    );
  }
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
