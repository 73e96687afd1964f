// Storage that is missing, full or slow, and what the first release left in it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { match } from "./browser.ts";
import { visit } from "./visit.ts";

const NOT_KEPT = /not keeping your drafts/;

visit("a browser that keeps nothing is said to, and the page still checks", async (visitor) => {
  await visitor.page.addInitScript(() => Reflect.deleteProperty(IDBFactory.prototype, "open"));
  await visitor.reload();
  await visitor.paste("8H QUIZ 45");
  await visitor.says("#notice", NOT_KEPT);
  assert.deepEqual(await visitor.texts(".cm-lintRange, #kept"), ["45", "Not kept: download it"]);
  await visitor.set("start", "301");
  await visitor.says("#notice", /did not keep the settings/);
});

visit("full storage is said to be, keeps what it had and what fits, and is tried again", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    const { commit } = IDBTransaction.prototype;
    const overfull = new WeakSet<IDBTransaction>();
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, row, key) {
      if (row.content?.length > 100 && !document.body.dataset.roomy) overfull.add(this.transaction);
      return put.call(this, row, key);
    };
    // A browser finds that there is no room as it commits, and aborts.
    IDBTransaction.prototype.commit = function (this: IDBTransaction) {
      if (overfull.has(this)) this.abort();
      else commit.call(this);
    };
  });
  const long = `8H QUIZ\n# ${"long ".repeat(20)}`;
  await visitor.reload();
  await visitor.paste("8H QUIZ");
  await visitor.paste(long);
  await visitor.says("#notice", NOT_KEPT);
  await visitor.open({ name: "b.txt", content: "A1 ZOO" });
  assert.deepEqual(await visitor.texts("#kept"), ["Not kept: download it"]);

  const other = await visitor.anotherTab();
  assert.deepEqual(await other.names(), ["sheet.txt", "b.txt"]);
  await other.turnTo("sheet.txt");
  assert.equal(await other.text(), "8H QUIZ");

  await visitor.page.evaluate(() => Object.assign(document.body.dataset, { roomy: "yes" }));
  await visitor.paste("A1 JINX");
  assert.deepEqual(await visitor.texts("#kept, #notice p"), ["Kept in this browser"]);
  await other.reload();
  assert.equal(await other.text(), long);
});

visit("while storage does not answer the page works and says so, and a late answer loses nothing", async (visitor) => {
  const { page } = visitor;
  await visitor.paste("A1 JINX");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (this: IDBFactory, name, version) {
      const held: { result?: IDBDatabase; onsuccess?: () => void } = {};
      addEventListener("answer", () => {
        const request = open.call(this, name, version);
        request.onsuccess = () => Object.assign(held, { result: request.result }).onsuccess?.();
      });
      return held as unknown as IDBOpenDBRequest;
    };
  });
  await page.reload();
  await visitor.says("#notice", NOT_KEPT);
  await visitor.startPasting("8H QUIZ 45");
  await visitor.says("#tally", /1 error/);
  assert.deepEqual(await visitor.texts("#kept"), ["Not kept: download it"]);

  await visitor.act(() => page.evaluate(() => dispatchEvent(new Event("answer"))));
  assert.deepEqual([await visitor.names(), await visitor.text()], [["sheet (2).txt", "sheet.txt"], "8H QUIZ 45"]);
  assert.deepEqual(await visitor.texts("#kept, #notice p"), ["Kept in this browser"]);
});

visit("the drafts and settings of the first release open whole", async (visitor) => {
  const row = (since: number, name: string, content: string | number[], more = {}) => {
    const style = { mark: "", lineEnd: "\n" };
    return { key: `k${since}`, name, content, since, isEdited: true, style, isOpen: true, savedAt: since, ...more };
  };
  const rows = [
    row(1, "night.xlsx", [...readFileSync("tests/night.xlsx")], { isEdited: false }),
    row(2, "plays.txt", "# é\n8H QUIZ 40\n", { style: { mark: "\uFEFF", lineEnd: "\r\n" } }),
    row(3, "closed.txt", "A1 JINX", { isOpen: false }),
    // It kept both versions of a sheet that was edited in two tabs, as two open sheets.
    row(4, "sheet.txt", match("Cyrus", "Dolores")),
    row(4, "sheet.txt", match("Cyrus", "Ingrid"), { key: "later", savedAt: 5 }),
  ];
  const settings = { tiles: "french", points: "3,1,0", wordList: { name: "words.txt", text: "JINX\n" } };
  await visitor.page.evaluate(
    async (stored) => {
      const request = indexedDB.open("scoresheet", 1);
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction(["sheets", "choices"], "readwrite");
      for (const { content, ...rest } of stored.rows) {
        transaction
          .objectStore("sheets")
          .put({ ...rest, content: Array.isArray(content) ? new Uint8Array(content) : content });
      }
      transaction.objectStore("choices").put(stored.settings, "settings");
      transaction.objectStore("choices").put(2, "current");
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    { rows, settings },
  );

  const next = await visitor.anotherTab();
  await next.says("#notice", /sheet.txt .* second version/);
  for (const _ of ["as it was stored", "after this page has saved"]) {
    assert.deepEqual(await next.names(), ["night.xlsx", "plays.txt", "sheet.txt"]);
    assert.deepEqual(await next.texts("#finding-list .code, #settings-count"), ["3", "scrabble::unknown-word"]);
    assert.equal((await next.download("The sheet")).text, "\uFEFF# é\r\n8H QUIZ 40\r\n");
    assert.deepEqual(await next.players(), ["Bob", "Cyrus", "Ingrid", "Zoë"]);
    assert.match((await next.drafts()).join("\n"), /^sheet.txtplayers: Cyrus, Dolores.*\nclosed.txtA1 JINX/);
    await next.paste("# é\n8H QUIZ 40\n");
    await next.reload();
  }
});
