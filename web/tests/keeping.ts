// Nothing that is typed is lost.

import assert from "node:assert/strict";
import { command } from "./browser.ts";
import { visit } from "./visit.ts";

visit("the draft survives a reload straight after a keystroke", async (visitor) => {
  await visitor.page.keyboard.type("8H QUIZ 45");
  await visitor.page.reload();
  await visitor.settle();
  assert.equal(await visitor.text(), "8H QUIZ 45");
  assert.deepEqual(await visitor.texts(".cm-lintRange"), ["45"]);
});

visit("what a busy disk has not yet written survives a reload", async (visitor) => {
  await visitor.paste("8H");
  // A transaction that never ends holds up all the writes behind it.
  await visitor.page.evaluate(async () => {
    const opening = indexedDB.open("scoresheet");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const sheets = opening.result.transaction("sheets", "readwrite").objectStore("sheets");
    const spin = () => sheets.count().addEventListener("success", spin);
    spin();
  });
  await visitor.page.keyboard.type(" QUIZ 45");
  await visitor.reload();
  assert.deepEqual([await visitor.text(), await visitor.drafts()], ["8H QUIZ 45", []]);
  assert.equal(await visitor.page.evaluate(() => localStorage.length), 0);
});

visit("a reload keeps the sheet that was in front, and the cursor's place in it", async (visitor) => {
  const lines = Array.from({ length: 200 }, (_, line) => `# line ${line}`);
  await visitor.open({ name: "a.txt", content: "A1 JINX" }, { name: "b.txt", content: `8H QUIZ\n${lines.join("\n")}` });
  await visitor.turnTo("b.txt");
  await visitor.page.locator(".cm-content").press("ControlOrMeta+End");
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.reload();
  await visitor.says(".cm-line", /line 199/);
  await visitor.page.locator(".cm-content").focus();
  await visitor.type("x");
  await visitor.says(".cm-line", /line 19x9/);
});

visit("a closed draft shows its date, comes back after a reload, and can be deleted", async (visitor) => {
  await visitor.paste("8H QUIZ");
  await visitor.press("Close sheet.txt");
  await visitor.reload();
  assert.match((await visitor.drafts()).join(), /^sheet.txt8H QUIZ.*\b20\d\d\b/);
  await visitor.act(() => visitor.choose("sheets", "8H QUIZ"));
  assert.equal(await visitor.text(), "8H QUIZ");

  await visitor.press("Close sheet.txt");
  await visitor.click("#sheets summary");
  await visitor.press("Delete sheet.txt");
  assert.deepEqual(await visitor.drafts(), []);
  await visitor.press("Undo");
  assert.equal((await visitor.drafts()).length, 1);
  await visitor.press("Redo");
  await visitor.reload();
  assert.deepEqual([await visitor.text(), await visitor.drafts()], ["", []]);
});

visit("when the checker fails, the page says so, keeps the text and its settings, and carries on", async (visitor) => {
  await visitor.page.click("#open-settings");
  await visitor.act(() => visitor.page.check("[name=strict]"));
  await visitor.page.keyboard.press("Escape");
  await visitor.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { call?: string }) {
      if (message.call !== "check") return post.call(this, message);
      // A call that the worker does not have makes it throw, as a panic does.
      post.call(this, { call: "panic", parameters: [] });
      Worker.prototype.postMessage = post;
    };
  });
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
