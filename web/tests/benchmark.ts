// How soon the page is ready, and how soon it answers a keystroke. Exits with 1 if a target is missed.

import type { Browser } from "playwright-core";
import { command, launch, Visitor } from "./browser.ts";

const [STARTS, KEYSTROKES, PADS] = [5, 20, 10];

/** From the start of loading to the end of the first check, in a new profile. */
async function ready(browser: Browser): Promise<number> {
  const page = await (await browser.newContext({ offline: true })).newPage();
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector("#findings[aria-busy=false]")) performance.mark("ready");
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
  await new Visitor(page).load();
  const time = await page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime ?? Number.NaN);
  await page.context().close();
  return time;
}

/** From a key going down to the frame that shows its findings, or just its character. */
async function keystroke({ page }: Visitor, key: string, until: "findings" | "character"): Promise<number> {
  const timing = await page.evaluateHandle((awaited) => {
    const pressed = new Promise<number>((resolve) => {
      addEventListener("keydown", (event) => resolve(event.timeStamp), { once: true, capture: true });
    });
    const shown = new Promise<number>((resolve) => {
      const findings = document.querySelector("#findings") as HTMLElement;
      const watcher = new MutationObserver(() => {
        if (awaited === "findings" && findings.ariaBusy === "true") return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      watcher.observe(findings, { attributeFilter: ["aria-busy"] });
    });
    return { pressed, shown };
  }, until);
  await page.keyboard.press(key);
  return timing.evaluate(async ({ pressed, shown }) => (await shown) - (await pressed));
}

/** Types a wrong digit into a figure near the end, and takes it out again. */
async function typing(visitor: Visitor, content: string, until: "findings" | "character", count: number) {
  await visitor.openAlone({ name: "sheet.txt", content });
  await visitor.page.locator(".cm-content").focus();
  for (const key of ["ControlOrMeta+End", ...Array(5).fill("ArrowUp"), "End"]) await visitor.page.keyboard.press(key);
  const times = [];
  for (let index = 0; index < count; index++) {
    times.push(await keystroke(visitor, index % 2 === 0 ? "7" : "Backspace", until));
    // Some pauses are long enough for a large sheet to be copied, saved and checked meanwhile.
    await visitor.page.waitForTimeout(until === "character" ? 50 * index : 150);
  }
  await visitor.settle();
  return times;
}

function report(what: string, times: number[], target: number): void {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  const isMet = at(0.95) <= target;
  console.log(`| ${what} | ${at(0.5)} | ${at(0.95)} | ${at(1)} | ${target}${isMet ? "" : ", missed"} |`);
  if (!isMet) process.exitCode = 1;
}

const generated = (format: string, count: number, seed = 1) =>
  command(["generate", format, "--count", String(count), "--seed", String(seed)]);

const browser = await launch();
console.log("| Milliseconds | Median | 95th percentile | Slowest | Target |\n|---|--:|--:|--:|--:|");
const starts = [];
for (let run = 0; run < STARTS; run++) starts.push(await ready(browser));
report("Ready", starts, 1000);

const visitor = await Visitor.arrive(browser);
report(
  "Keystroke to findings, card of 9 legs",
  await typing(visitor, generated("card", 9), "findings", KEYSTROKES),
  100,
);
const onPads = [];
for (let seed = 1; seed <= PADS; seed++)
  onPads.push(...(await typing(visitor, generated("pad", 1, seed), "findings", 4)));
report("Keystroke to findings, pad of a whole game", onPads, 100);
const games = generated("throws", 1000).replace(/#\n$/, "");
const large = games.repeat(Math.ceil(5e6 / games.length));
report("Keystroke to character, sheet of 5 MB", await typing(visitor, large, "character", KEYSTROKES), 100);
await browser.close();
