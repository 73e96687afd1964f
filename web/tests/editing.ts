// Typing a sheet, and mending it.

import assert from "node:assert/strict";
import { match } from "./browser.ts";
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

  await visitor.fill("[name=start]", "1");
  await page.keyboard.press("Tab");
  await visitor.says("#settings-error", /Not changed.*9999/);
  await visitor.act(async () => {
    await visitor.fill("[name=start]", "40");
    await page.keyboard.press("Tab");
  });

  await visitor.load();
  await visitor.says("#finding-list", /40/);
  await visitor.paste("D20,#,\n#\n");
  assert.deepEqual(await visitor.texts("#games summary"), ["Game 1: player 1 wins"]);
});

visit("a sheet's text and name stay text", async (visitor) => {
  const markup = "<img src=x onerror=alert(1)>";
  await visitor.open(
    { name: `${markup}.txt`, content: match(markup, "Bob") },
    { name: "z", content: match(markup, "Bob").replace("40 0 |\n", "") },
  );
  for (const place of ["#tabs", "#games summary", "#tables td"]) await visitor.says(place, /<img src=x/);
  await visitor.turnTo("z");
  await visitor.says("#finding-list", /<img/);
  assert.equal(await visitor.page.locator("img[src]").count(), 0);
});

visit("a double click on a fix, or on a play's position, makes one change", async (visitor) => {
  const { mouse } = visitor.page;
  // The second click waits until the next button has taken the first one's place.
  const clickTwice = async (selector: string) => {
    await visitor.page
      .locator(selector)
      .first()
      .hover({ position: { x: 12, y: 12 } });
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await visitor.settle();
    }
  };
  await visitor.paste("15H BANQUET 58\n15H BANQUET 59\n");
  await clickTwice("#finding-list .fix");
  assert.equal(await visitor.text(), "15H BANQUET 57\n15H BANQUET 59\n");

  await visitor.paste("players: Ann, Bob\nQUIZ 44 44 |\n\nplayers: Cat, Dan\nQUIZ 44 44 |\n");
  await clickTwice(".choice");
  assert.equal((await visitor.text()).match(/8. QUIZ/g)?.length, 1);
  assert.equal(await visitor.page.locator("#place-list li").count(), 1);
});

visit("a fix scrolls to its line, and leaves the list as it was", async (visitor) => {
  const { page } = visitor;
  await visitor.paste("15H BANQUET 58\n# a\n# b\n# c\n".repeat(40));
  await page.keyboard.press("ControlOrMeta+Home");
  await visitor.click(page.getByRole("button", { name: "Show more" }));
  const fix = page.locator("#finding-list .fix").nth(30);
  await fix.evaluate((button) => button.scrollIntoView({ block: "center" }));
  const scrolled = () => page.locator("#finding-list").evaluate((list) => Math.round(list.scrollTop));
  const before = await scrolled();
  await visitor.act(() => visitor.click(fix));
  assert.deepEqual([await page.locator(".finding").count(), await scrolled()], [39, before]);
  await page.waitForFunction(() => {
    const line = [...document.querySelectorAll(".cm-line")].find((one) => one.textContent.endsWith("57"));
    const [box, editor] = [line, document.querySelector("#editor")].map((one) => one?.getBoundingClientRect());
    return box && editor && box.top >= editor.top && box.bottom <= editor.bottom;
  });
});

visit("Tab parts the cells of a row, and leaves the sheet after Escape or with Shift", async (visitor) => {
  const { keyboard } = visitor.page;
  const isInSheet = () => visitor.page.evaluate(() => document.activeElement?.matches(".cm-content"));
  await keyboard.type("100");
  await keyboard.press("Tab");
  await visitor.type("401 60");
  for (const keys of [["Escape", "Tab"], ["Shift+Tab"]]) {
    await visitor.page.locator(".cm-content").focus();
    for (const key of keys) await keyboard.press(key);
    assert.equal(await isInSheet(), false);
  }
  assert.equal(await visitor.text(), "100\t401 60");
});

visit("Done leaves the settings open, with the reason, until a refused value is corrected", async (visitor) => {
  const { page } = visitor;
  await page.click("#open-settings");
  await visitor.fill("[name=points]", "3-1-x");
  await page.getByRole("button", { name: "Done" }).click();
  await visitor.says("#settings[open] #settings-error", /Not changed/);
  await page.getByRole("button", { name: "Done" }).click();
  await page.locator("#settings[open] [name=points]:focus").waitFor();
  assert.equal(await page.inputValue("[name=points]"), "3-1-x");
  await visitor.fill("[name=points]", "3,1,0");
  await visitor.press("Done");
  await page.locator("#settings").waitFor({ state: "hidden" });
  assert.deepEqual(await visitor.texts("#settings-count"), ["1"]);
});

visit("an unfinished leg is quiet while its last line is typed, and an error once it is left", async (visitor) => {
  await visitor.paste("players: Ann, Bob\nleg 1\n100 401 | 60 441\n");
  await visitor.says("#tally", /1 error/);
  await visitor.type("100 301 | 60 381");
  assert.deepEqual(await visitor.texts("#tally, .cm-lintRange, .sign.error"), ["In progress"]);
  await visitor.page.keyboard.press("ControlOrMeta+Home");
  await visitor.says("#tally", /1 error/);

  await visitor.page.keyboard.press("ControlOrMeta+End");
  await visitor.type("\n100 202 | 60 321");
  await visitor.says("#tally", /1 error In progress/);
  await visitor.click("#result-title");
  await visitor.says("#tally", /2 errors/);

  // Leaving the sheet changes its tab's sign, which must not lose the click that left it.
  await visitor.paste("players: Ann, Bob\nleg 1\n");
  await visitor.type("100 401 | 60 441");
  await visitor.press("Close sheet.txt");
  assert.equal(await visitor.text(), "");
});

visit("advice names the page's settings and buttons, and not the command's flags", async (visitor) => {
  await visitor.paste("8H NIÑO\nA1 B0X\n8H QUIZ 45\n");
  const advice = (await visitor.texts("#finding-list")).join();
  assert.match(advice, /“Tiles[^”]*” in Settings.*“Fix all safe”/s);
  assert.doesNotMatch(advice, /--[a-z]/);
});

visit("a slow sheet says that it is being checked, and holds up no other", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ name: "a.txt", content: "8H QUIZ 44" }, { name: "b.txt", content: "8H QUIZ 45" });
  // No worker ever answers about the large sheet, so nothing here depends on how fast the machine is.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { call?: string }) {
      if (JSON.stringify(message).length < 100_000) post.call(this, message);
      else document.body.classList.add(`asked-${message.call}`);
    };
  });
  assert.equal(await visitor.startPasting("8H QUIZ 44\n".repeat(20_000)), "Checking…");
  await page.locator(".asked-check.asked-statistics").waitFor();
  assert.deepEqual(await visitor.texts("#tally, #tabs .current .sign"), ["Checking…"]);

  await visitor.click("#tabs li:not(.current) .name");
  await visitor.says("#tally", /1 error/);
  await visitor.says("#games summary", /QUIZ: 44/);
  assert.equal(await page.getAttribute("#statistics", "aria-busy"), "true");
});
