// Undo and redo follow the order in which things were done, on whichever sheet.

import assert from "node:assert/strict";
import { match } from "./browser.ts";
import { visit } from "./visit.ts";

visit("undo after closing a new sheet brings it back, and leaves the other's typing", async (visitor) => {
  await visitor.type(match("Ann", "Bob"));
  await visitor.act(() => visitor.choose("sheets", "New sheet"));
  // The new sheet has the focus.
  await visitor.type("8H QUIZ");
  await visitor.press("Close sheet-2.txt");
  await visitor.act(() => visitor.page.keyboard.press("ControlOrMeta+z"));
  assert.deepEqual([await visitor.names(), await visitor.text()], [["sheet.txt", "sheet-2.txt"], "8H QUIZ"]);
  await visitor.turnTo("sheet.txt");
  assert.equal(await visitor.text(), match("Ann", "Bob"));
});

visit("every kind of step is undone and redone in order, and shows its sheet", async (visitor) => {
  const { page } = visitor;
  const steps = [
    () => visitor.paste("8H QUIZ 45"),
    () => visitor.open({ name: "b.txt", content: "A1 JINX" }),
    () => visitor.paste("A1 ZOO"),
    async () => {
      await visitor.choose("sheets", "Rename");
      await visitor.fill("#new-name", "c.txt");
      await visitor.act(() => page.keyboard.press("Enter"));
    },
    () => visitor.press("Close c.txt"),
    () => visitor.press(/Change 45 to 44/),
    () => visitor.example("List of Scrabble plays"),
  ];
  const look = async () => ({ names: await visitor.names(), text: await visitor.text() });
  const looks = [await look()];
  for (const step of steps) {
    await step();
    looks.push(await look());
  }
  for (const expected of looks.toReversed().slice(1)) {
    await visitor.press("Undo");
    assert.deepEqual(await look(), expected);
  }
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  for (const expected of looks.slice(1)) {
    await visitor.press("Redo");
    assert.deepEqual(await look(), expected);
  }
});

visit("undo goes to the sheet that was last edited, and takes back a run of keys at once", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ name: "a.txt", content: "A1 JINX\n" }, { name: "b.txt", content: "A1 ZOO\n" });
  await page.locator(".cm-content").press("ControlOrMeta+End");
  // With the clock stopped, the keys are one run however slowly they come.
  await page.evaluate(() => {
    const now = Date.now();
    Date.now = () => now;
  });
  await visitor.type("8H QUIZ");
  await visitor.turnTo("b.txt");
  await visitor.press("Undo");
  assert.equal(await visitor.text(), "A1 JINX\n");
});
