// The settings dialog. Each control is named after the setting that it holds.

import { reason } from "../checker/client.ts";
import type { Catalogue, Settings, TextFile } from "../checker/protocol.ts";
import { button, byId, element, fill, prose } from "../dom.ts";
import { titleOf } from "../examples.ts";

const TEXTS = ["format", "start", "opening", "finish", "points", "tiles"] as const;
const FILES = ["wordList", "tileFile", "boardFile"] as const;

export interface Services {
  /** Rejects settings that the checker refuses. */
  apply(settings: Settings): Promise<void>;
  readText(file: File): Promise<TextFile>;
}

export class SettingsDialog {
  readonly #form = byId<HTMLFormElement>("settings-form");
  readonly #services: Services;
  #settings: Settings = {};
  #changing = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
    byId("open-settings").onclick = () => byId<HTMLDialogElement>("settings").showModal();
    byId("reset-settings").onclick = () => this.change(() => ({}));
    for (const name of TEXTS) this.#on(name, ({ value }) => ({ [name]: value.trim() || undefined }));
    this.#on("strict", ({ checked }) => ({ strict: checked || undefined }));
    for (const name of FILES) {
      this.#on(name, async ({ files }) => (files?.[0] ? { [name]: await services.readText(files[0]) } : {}));
    }
  }

  offer({ formats, rules, tiles }: Catalogue): void {
    const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
    const add = (name: string, values: string[], title: (value: string) => string) =>
      this.#control(name).append(...values.map((value) => new Option(title(value), value)));
    add("format", formats, titleOf);
    add("opening", rules, capitalised);
    add("finish", rules, capitalised);
    add("tiles", tiles, capitalised);
    this.#show();
  }

  /** The controls always end up showing the settings that are in force. */
  change(next: (old: Settings) => Settings | Promise<Settings>): Promise<void> {
    this.#changing = this.#changing.then(async () => {
      try {
        const settings = await next(this.#settings);
        await this.#services.apply(settings);
        this.#settings = settings;
        fill(byId("settings-error"));
      } catch (error) {
        fill(byId("settings-error"), ...prose(`Not changed: ${reason(error)}`));
      }
      this.#show();
    });
    return this.#changing;
  }

  #on(name: keyof Settings, read: (control: HTMLInputElement) => Settings | Promise<Settings>): void {
    this.#control(name).onchange = () => {
      const changed = read(this.#control(name));
      void this.change(async (old) => ({ ...old, ...(await changed) }));
    };
  }

  #control(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  #show(): void {
    for (const name of TEXTS) this.#control(name).value = this.#settings[name] ?? "";
    this.#control("strict").checked = this.#settings.strict ?? false;
    for (const name of FILES) {
      const file = this.#settings[name];
      const remove = button("plain", () => this.change((old) => ({ ...old, [name]: undefined })), "Remove");
      this.#control(name).value = "";
      this.#control(name).hidden = Boolean(file);
      fill(byId(`${name}-chosen`), file && element("bdi", {}, file.name), file && remove);
    }
    const changed = Object.values(this.#settings).filter(Boolean).length;
    fill(byId("settings-count"), changed > 0 && String(changed));
  }
}
