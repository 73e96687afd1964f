// Typing a sheet, and mending it.

import assert from "node:assert/strict";
import { visit } from "./visit.ts";

const SLIPS = "# Zoë 🎯🎯 café\n15H BANQUET 58\n01 JINX\nA1 B0X\n";

visit("a mistake is underlined as it is typed, and explained on hover", async (visitor) => {
  await visitor.page.keyboard.type("15H BANQUET 58");
  await visitor.settle();
  assert.deepEqual(await visitor.texts(".cm-lintRange-error"), ["58"]);
  assert.match((await visitor.texts("#games summary")).join(), /15H BANQUET: 57/);

  await visitor.page.hover(".cm-lintRange-error");
  await visitor.says(".cm-tooltip", /scores 57, not 58.*= 57/s);
  await visitor.page.click(".why summary");
  await visitor.says(".why[open]", /Wrong.*Right/s);

  await visitor.page.locator(".cm-content").focus();
  await visitor.page.keyboard.press("Backspace");
  await visitor.act(() => visitor.page.keyboard.type("7"));
  assert.deepEqual(await visitor.texts(".cm-lintRange, #tally"), ["Nothing is wrong"]);
});

visit("places stay right after accents, emoji and a byte order mark", async (visitor) => {
  for (const mark of ["", "\uFEFF"]) {
    await visitor.paste(mark + SLIPS);
    assert.deepEqual(await visitor.texts(".cm-lintRange-error"), ["58", "01", "0"]);
    await visitor.page.locator(".heading").nth(1).click();
    assert.equal(await visitor.page.evaluate(() => String(getSelection())), "01");
  }
});

visit("fixes say whether they are guesses, only the safe ones are made together, and all undo", async (visitor) => {
  await visitor.paste(SLIPS);
  assert.deepEqual(await visitor.texts("#finding-list .verdict"), ["a guess", "safe", "safe"]);
  await visitor.press("Fix all safe (2)");
  assert.equal(await visitor.text(), "# Zoë 🎯🎯 café\n15H BANQUET 58\nO1 JINX\nA1 BOX\n");
  await visitor.press("Change 58 to 57 a guess");
  assert.equal(await visitor.text(), "# Zoë 🎯🎯 café\n15H BANQUET 57\nO1 JINX\nA1 BOX\n");
  await visitor.press("Undo");
  await visitor.press("Undo");
  assert.equal(await visitor.text(), SLIPS);
  await visitor.press("Redo");
  assert.match(await visitor.text(), /58\nO1 JINX\nA1 BOX/);
});

visit("a fix for an earlier version of the text is not made", async (visitor) => {
  await visitor.paste("15H BANQUET 58");
  const stale = await visitor.page.locator("#finding-list .fix").elementHandle();
  await visitor.paste("# another\n15H BANQUET 57");
  await stale?.evaluate((button: HTMLElement) => button.click());
  assert.equal(await visitor.text(), "# another\n15H BANQUET 57");
});

visit("choosing a play's place writes it into the pad", async (visitor) => {
  await visitor.paste("# é🎯\nplayers: Zoë, Bob\nQUIZ 44 44 |\n");
  assert.deepEqual((await visitor.texts(".choice")).sort(), ["8E", "8F", "8G", "8H"]);
  await visitor.press("8G");
  assert.equal(await visitor.text(), "# é🎯\nplayers: Zoë, Bob\n8G QUIZ 44 44 |\n");
  assert.deepEqual(await visitor.texts(".choice"), []);
});

visit("settings change the findings, are kept, and are refused with a reason", async (visitor) => {
  const { page } = visitor;
  await visitor.paste("8H QUIZ 44\n");
  await page.click("#open-settings");
  const buffer = Buffer.from("JINX\nZOO\n");
  await visitor.act(() => page.setInputFiles("#wordList", { name: "words.txt", mimeType: "text/plain", buffer }));
  await visitor.says("#finding-list", /QUIZ.*word list/);
  await visitor.press("Remove");
  await visitor.act(() => page.selectOption("[name=tiles]", "french"));
  await visitor.says("#finding-list", /40/);

  await page.fill("[name=start]", "1");
  await page.keyboard.press("Tab");
  await visitor.says("#settings-error", /Not changed.*9999/);
  assert.equal(await page.inputValue("[name=start]"), "");
  await visitor.act(async () => {
    await page.fill("[name=start]", "40");
    await page.keyboard.press("Tab");
  });

  await visitor.load();
  await visitor.says("#finding-list", /40/);
  await visitor.paste("D20,#,\n#\n");
  assert.deepEqual(await visitor.texts("#games summary"), ["Game 1: player 1 wins"]);
});

visit("a sheet's text and name stay text", async (visitor) => {
  const markup = "<img src=x onerror=alert(1)>";
  const content = `players: ${markup}, Bob\nstart: 100\nleg 1\n60 40 | 45 55\n40 0 |\n${markup} 1 | 2\n`;
  await visitor.open({ name: `${markup}.txt`, content: content.replace(/\n<img.*\n$/, "\n") }, { name: "z", content });
  for (const place of ["#tabs", "#games summary", "#tables td"]) await visitor.says(place, /<img src=x/);
  await visitor.press(/ z$/);
  await visitor.says("#finding-list", /<img/);
  assert.equal(await visitor.page.locator("img[src]").count(), 0);
});
