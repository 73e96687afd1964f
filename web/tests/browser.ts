// Opens the built page from disk in a headless browser, and does what its users do.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Locator, type Page } from "playwright-core";

export const PAGE = resolve("dist/scoresheet.html");

/** The page drops a click that comes within this many milliseconds of one on a button such as a fix. */
const DOUBLE_CLICK = 500;

export interface Upload {
  name: string;
  content: string | Buffer;
}

/** Set to a Firefox's path to use that in place of Chromium. */
export const FIREFOX = process.env.FIREFOX;

/** In milliseconds. Only a test that fails waits this long, so it can allow for a very busy machine. */
const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

/** Playwright is not told of Firefox's downloads, so they are looked for in their folder. */
const downloadsPath = FIREFOX && mkdtempSync(join(tmpdir(), "scoresheet-"));
if (downloadsPath) process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

async function nextDownload(folder: string): Promise<{ name: string; text: string }> {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
    const names = readdirSync(folder);
    const [name] = names;
    if (!name || names.some((one) => one.endsWith(".part")) || statSync(join(folder, name)).size === 0) continue;
    return { name, text: readFileSync(join(folder, name), "utf8") };
  }
  assert.fail("nothing was downloaded");
}

/** A match of one leg, which `home` wins. It has a wrong subtraction unless `left` is 40. */
export function match(home: string, away: string, left = 40): string {
  return `players: ${home}, ${away}\nstart: 100\nleg 1\n60 ${left} | 45 55\n40 0 |\n`;
}

export function launch(): Promise<Browser> {
  // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright is pinned, since 1.66 sends a command
  // that Firefox ESR 153 does not have.
  if (FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, downloadsPath });
  return chromium.launch({
    timeout: PATIENCE,
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"],
  });
}

/** Runs the command that the page must agree with, and returns what it prints. */
export function command(words: string[], cwd?: string): string {
  const program = resolve(process.env.SCORESHEET ?? "../target/debug/scoresheet");
  const ran = spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(ran.error);
  return ran.stdout;
}

export class Visitor {
  readonly page: Page;
  /** Requests, script errors and breaches of the page's policy. There must be none. */
  readonly troubles: string[];
  #lastSingleUse = 0;

  constructor(page: Page, troubles: string[] = []) {
    this.troubles = troubles;
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    // With no listener between two uses, a chooser can open before the browser is told to hold it again.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.troubles.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.troubles.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.url() === pathToFileURL(PAGE).href || /^(blob|data):/.test(request.url());
      if (!isOwn) this.troubles.push(`asked for ${request.url()}`);
    });
  }

  static async arrive(browser: Browser, options: BrowserContextOptions = {}): Promise<Visitor> {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
    return new Visitor(await context.newPage()).load();
  }

  async load(): Promise<this> {
    await this.page.goto(pathToFileURL(PAGE).href);
    await this.settle();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** The page in a second tab of the same browser. */
  async anotherTab(): Promise<Visitor> {
    const other = new Visitor(await this.page.context().newPage(), this.troubles);
    // The other tabs are told when one arrives. This waits until this tab has heard.
    const heard = await this.page.evaluateHandle(() => ({
      message: new Promise((resolve) => new BroadcastChannel("scoresheet").addEventListener("message", resolve)),
    }));
    await other.load();
    await heard.evaluate(({ message }) => message.then(() => {}));
    return other;
  }

  /** Waits until everything is checked, drawn and saved. */
  async settle(pending = "[aria-busy=true], #kept.waiting"): Promise<void> {
    await this.page.waitForFunction((selector) => !document.querySelector(selector), pending, { polling: 20 });
  }

  /** Does something that the page takes up later, and waits for the check that follows. */
  async act(action: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate(() => document.querySelector("#findings")?.removeAttribute("aria-busy"));
    await action();
    await this.page.locator("#findings[aria-busy]").waitFor();
    await this.settle();
  }

  paste(text: string): Promise<void> {
    return this.act(() => this.startPasting(text));
  }

  /** Returns the findings' heading as it stands straight afterwards. */
  async startPasting(text: string): Promise<string | undefined> {
    await this.page.bringToFront();
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const event = Object.assign(new Event("paste", { bubbles: true }), { clipboardData });
      document.activeElement?.dispatchEvent(event);
      return document.querySelector("#tally")?.textContent;
    }, text);
  }

  async type(text: string): Promise<void> {
    await this.page.bringToFront();
    await this.act(() => this.page.keyboard.type(text));
  }

  async drop(files: Record<string, string>): Promise<void> {
    await this.page.locator(".cm-content").evaluate((target, named) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(named)) dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
    }, files);
  }

  async pick(...files: Upload[]): Promise<void> {
    // Firefox's driver leaves an input's first chooser open, so that input would open no other.
    if (FIREFOX) await this.page.locator("#picker").evaluate((input) => input.replaceWith(input.cloneNode()));
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("#open")]);
    await chooser.setFiles(files.map(({ name, content }) => ({ name, mimeType: "", buffer: Buffer.from(content) })));
  }

  open(...files: Upload[]): Promise<void> {
    return this.act(() => this.pick(...files));
  }

  /** Opens files in place of whatever is open. */
  async openAlone(...files: Upload[]): Promise<void> {
    const isSeason = (await this.names()).length > 1;
    await this.act(() => (isSeason ? this.choose("sheets", "Close all") : this.click("#tabs .close")));
    await this.open(...files);
  }

  press(name: string | RegExp): Promise<void> {
    return this.act(() => this.click(this.page.getByRole("button", { name }).first()));
  }

  turnTo(sheet: string): Promise<void> {
    return this.act(() => this.click(`#tabs .name[title="${sheet}"]`));
  }

  /** A click that the page cannot take for the second half of a double click. */
  async click(target: string | Locator): Promise<void> {
    await this.page.waitForTimeout(Math.max(0, this.#lastSingleUse + DOUBLE_CLICK + 50 - Date.now()));
    const locator = typeof target === "string" ? this.page.locator(target).first() : target;
    const isSingleUse = await locator.evaluate((element) => element.matches(".once"));
    await locator.click();
    if (isSingleUse) this.#lastSingleUse = Date.now();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.click(`#${menu} summary`);
    await this.page.locator(`#${menu} .item`, { hasText: item }).first().click();
  }

  example(title: string): Promise<void> {
    return this.act(() => this.choose("examples", title));
  }

  async download(item: string): Promise<{ name: string; text: string }> {
    if (downloadsPath) {
      for (const name of readdirSync(downloadsPath)) rmSync(join(downloadsPath, name));
      await this.choose("downloads", item);
      return nextDownload(downloadsPath);
    }
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("downloads", item)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  /** The lines that the editor shows. */
  async text(): Promise<string> {
    return (await this.texts(".cm-line:not(:has(.cm-placeholder))")).join("\n");
  }

  names(): Promise<string[]> {
    return this.texts("#tabs bdi");
  }

  async players(): Promise<string[]> {
    return (await this.texts("#tables td:first-child")).sort();
  }

  /** The text of each closed draft's entry in the menu. */
  async drafts(): Promise<string[]> {
    await this.click("#sheets summary");
    const drafts = await this.texts("#sheets .draft .item");
    await this.click("#sheets summary");
    return drafts;
  }

  /** With real keys, since Firefox sends no `change` for a value that a script has set. */
  async fill(selector: string, value: string): Promise<void> {
    await this.page.locator(selector).press("ControlOrMeta+a");
    await this.page.keyboard.type(value);
  }

  /** Types a setting, and presses Done. */
  async set(name: string, value: string): Promise<void> {
    await this.page.bringToFront();
    await this.click("#open-settings");
    await this.fill(`[name=${name}]`, value);
    await this.press("Done");
    await this.page.locator("#settings").waitFor({ state: "hidden" });
  }

  texts(selector: string): Promise<string[]> {
    return this.page.locator(selector).allTextContents();
  }

  async says(selector: string, expected: RegExp): Promise<void> {
    await this.page.locator(selector).filter({ hasText: expected }).first().waitFor();
  }
}
