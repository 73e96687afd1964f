// On a phone, in the dark, and by keyboard alone.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PAGE, type Visitor } from "./browser.ts";
import { visit, visitInChromium } from "./visit.ts";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function assertFits({ page }: Visitor, selector: string): Promise<void> {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box && box.x >= 0 && box.x + box.width <= 360, `${selector} is at ${JSON.stringify(box)}`);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
}

async function tabTo({ page }: Visitor, text: RegExp, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    const name = await page.evaluate(() => document.querySelector(":is(button, summary):focus")?.textContent);
    if (text.test(name ?? "")) return;
  }
  assert.fail(`Tab never reaches ${text}`);
}

function styleOf({ page }: Visitor, selector: string, property: string): Promise<string> {
  const read = (element: Element, name: string) => getComputedStyle(element).getPropertyValue(name);
  return page.locator(selector).first().evaluate(read, property);
}

test("the page is one file of at most 5 MB", () => assert.ok(statSync(PAGE).size <= 5e6));

visitInChromium(
  "everything fits a phone, where a tap explains a mistake and the keyboard corrects nothing",
  async (visitor) => {
    const { page } = visitor;
    for (const title of await visitor.texts("#starters bdi")) {
      await visitor.example(title);
      await assertFits(visitor, "#result");
    }
    for (const menu of ["#examples", "#downloads", "#sheets"]) {
      await page.tap(`${menu} summary`);
      await assertFits(visitor, `${menu} .items`);
      await page.keyboard.press("Escape");
    }
    await visitor.paste("# one\n# two\n15H BANQUET 58");
    await page.tap(".cm-lintRange");
    await visitor.says(".cm-tooltip", /scores 57, not 58/);
    await assertFits(visitor, ".cm-tooltip");
    await visitor.act(() => page.tap(".cm-tooltip .fix"));
    assert.match(await visitor.text(), /BANQUET 57/);
    await visitor.click("#open-settings");
    await assertFits(visitor, "#settings");

    const names = ["autocorrect", "autocapitalize", "spellcheck"];
    const values = await Promise.all(names.map((name) => page.getAttribute(".cm-content", name)));
    assert.deepEqual(values, ["off", "off", "false"]);
  },
  PHONE,
);

visit("a sheet is opened, read and mended by keyboard alone", async (visitor) => {
  const { keyboard } = visitor.page;
  await tabTo(visitor, /^Examples/, "Shift+Tab");
  await keyboard.press("Enter");
  await keyboard.press("ArrowUp");
  await visitor.act(() => keyboard.press("Enter"));
  await keyboard.press("F8");
  await visitor.says(".cm-tooltip", /QUIXOTIC/);
  await keyboard.press("Escape");
  await tabTo(visitor, /a guess$/);
  await visitor.act(() => keyboard.press("Enter"));
  await visitor.says("#finding-list :focus", /J0KER/);
  await tabTo(visitor, /safe$/);
  await visitor.act(() => keyboard.press("Space"));
  await visitor.says("#tally", /Nothing is wrong/);
});

visit("errors and warnings differ in shape", async (visitor) => {
  await visitor.paste("8H QUIZ 45\nA1 JiNx\n");
  const both = (prefix: string, property: string) =>
    Promise.all(["error", "warning"].map((severity) => styleOf(visitor, prefix + severity, property)));
  assert.deepEqual(await both(".cm-lintRange-", "text-decoration-style"), ["wavy", "dotted"]);
  assert.equal(new Set(await both("#finding-list .sign.", "mask-image")).size, 2);
});

visitInChromium("the page and its results follow dark mode", async (visitor) => {
  await visitor.example("Scrabble game in GCG");
  const isLight = async (selector: string, property: string) =>
    Number(/\d+/.exec(await styleOf(visitor, selector, property))?.[0]) > 127;
  const lights = () =>
    Promise.all([
      isLight("#sheet", "background-color"),
      isLight("#games .board rect:not([class])", "fill"),
      isLight(".cm-line", "color"),
      isLight("#tables td", "color"),
    ]);
  assert.deepEqual(await lights(), [true, true, false, false]);
  await visitor.page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await lights(), [false, false, true, true]);

  await visitor.paste("8H QUIZ 45");
  await visitor.page.hover(".cm-lint-marker");
  await visitor.says(".cm-tooltip", /scores 44/);
  assert.deepEqual([await isLight(".cm-tooltip", "background-color"), await isLight(".tip", "color")], [false, true]);
});
