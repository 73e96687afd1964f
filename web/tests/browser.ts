// Opens the built page from disk in headless Chromium, and does what its users do.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PAGE = resolve("dist/scoresheet.html");

export interface Upload {
  name: string;
  content: string | Buffer;
}

export function launch(): Promise<Browser> {
  return chromium.launch({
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
  readonly troubles: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(45_000);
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

  async settle(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  /** Does something that the page takes up later, and waits for the check that follows. */
  async act(action: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate(() => document.querySelector("#findings")?.removeAttribute("aria-busy"));
    await action();
    await this.page.locator("#findings[aria-busy]").waitFor();
    await this.settle();
  }

  async paste(text: string): Promise<void> {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.act(() =>
      this.page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    );
  }

  async pick(...files: Upload[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.click("#open")]);
    await chooser.setFiles(files.map(({ name, content }) => ({ name, mimeType: "", buffer: Buffer.from(content) })));
  }

  open(...files: Upload[]): Promise<void> {
    return this.act(() => this.pick(...files));
  }

  press(name: string | RegExp): Promise<void> {
    return this.act(() => this.page.getByRole("button", { name }).first().click());
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.page.click(`#${menu} summary`);
    await this.page.locator(`#${menu} .item`, { hasText: item }).first().click();
  }

  example(title: string): Promise<void> {
    return this.act(() => this.choose("examples", title));
  }

  async download(item: string): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("downloads", item)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  /** The lines that the editor shows. */
  async text(): Promise<string> {
    return (await this.texts(".cm-line:not(:has(.cm-placeholder))")).join("\n");
  }

  texts(selector: string): Promise<string[]> {
    return this.page.locator(selector).allTextContents();
  }

  async says(selector: string, expected: RegExp): Promise<void> {
    await this.page.locator(selector).filter({ hasText: expected }).first().waitFor();
  }
}
