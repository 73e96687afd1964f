// Nothing that is typed is lost.

import assert from "node:assert/strict";
import { command, Visitor } from "./browser.ts";
import { visit } from "./visit.ts";

visit("the draft survives a reload straight after a keystroke", async (visitor) => {
  await visitor.page.keyboard.type("8H QUIZ 45");
  await visitor.page.reload();
  await visitor.settle();
  assert.equal(await visitor.text(), "8H QUIZ 45");
  assert.deepEqual(await visitor.texts(".cm-lintRange"), ["45"]);
});

visit("an example or a file over the draft can be undone, even after a reload", async (visitor) => {
  await visitor.paste("8H QUIZ");
  await visitor.example("Darts match card");
  await visitor.act(() => visitor.page.keyboard.press("ControlOrMeta+z"));
  assert.equal(await visitor.text(), "8H QUIZ");

  await visitor.open({ name: "other.txt", content: "A1 JINX" });
  await visitor.act(() => visitor.page.click("#notice >> text=Undo"));
  assert.equal(await visitor.text(), "8H QUIZ");

  await visitor.open({ name: "a.txt", content: "A1 JINX" }, { name: "b.txt", content: "A1 ZOO" });
  await visitor.load();
  await visitor.act(() => visitor.choose("sheets", "8H QUIZ"));
  assert.equal(await visitor.text(), "8H QUIZ");
});

visit("two windows that edit one draft lose neither version", async (visitor) => {
  await visitor.paste("8H QUIZ");
  const other = await new Visitor(await visitor.page.context().newPage()).load();
  await visitor.paste("8H QUIZ 44");
  await other.paste("8H QUIZZES");
  await visitor.load();
  const first = await visitor.text();
  await visitor.act(() => visitor.page.click("#tabs li:not(.current) .name"));
  assert.deepEqual([first, await visitor.text()].sort(), ["8H QUIZ 44", "8H QUIZZES"]);
});

visit("a browser that keeps nothing is said to, and the page still checks", async (visitor) => {
  await visitor.page.addInitScript(() => Reflect.deleteProperty(IDBFactory.prototype, "open"));
  await visitor.load();
  await visitor.paste("8H QUIZ 45");
  await visitor.says("#notice", /not keeping your draft/);
  assert.deepEqual(await visitor.texts(".cm-lintRange"), ["45"]);
});

visit("when the checker fails, the page says so, keeps the text and its settings, and carries on", async (visitor) => {
  await visitor.page.click("#open-settings");
  await visitor.act(() => visitor.page.check("[name=strict]"));
  await visitor.page.keyboard.press("Escape");
  for (const worker of visitor.page.workers()) {
    await worker.evaluate(() => {
      JSON.parse = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  }
  await visitor.paste("8h QUIZ");
  await visitor.says("#findings", /Not checked.*the checker failed/s);
  assert.equal(await visitor.text(), "8h QUIZ");
  await visitor.act(() => visitor.page.keyboard.press("Enter"));
  await visitor.says("#finding-list .code", /canonical/);
  await visitor.says("#games summary", /QUIZ: 44/);
});

visit("a file that is too large, or no text, is refused and the draft stays", async (visitor) => {
  await visitor.paste("8H QUIZ");
  await visitor.pick({ name: "huge.txt", content: "T20,".repeat(5_000_001) }, { name: "scan", content: "%PDF-1.7" });
  await visitor.says("#notice", /huge.txt was not opened: it is too large.*scan was not opened.*PDF/s);
  assert.equal(await visitor.text(), "8H QUIZ");
});

visit("a sheet of 5 MB is checked to its end, and kept", async (visitor) => {
  const plays = command(["generate", "plays", "--count", "1000"]).replace(/#\n$/, "");
  const content = plays.repeat(Math.ceil(5e6 / plays.length));
  await visitor.open({ name: "long.txt", content });
  await visitor.page.locator(".cm-content").press("ControlOrMeta+End");
  await visitor.act(() => visitor.page.keyboard.type("8H QUIZ 45"));
  await visitor.says("#kept", /Kept/);
  await visitor.load();
  assert.deepEqual(await visitor.texts("#finding-list .place"), [`line ${content.split("\n").length}`]);
});
