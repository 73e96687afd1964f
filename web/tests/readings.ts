// How a sheet was read, choosing between readings, and the canonical form.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command, match } from "./browser.ts";
import { visit } from "./visit.ts";

const AMBIGUOUS = "Ann  Bob\n12   20\n30   34\n51   48\n";

visit("each reading of an ambiguous sheet is a button that writes its line, once", async (visitor) => {
  const { page } = visitor;
  await visitor.paste(`# é🎯\n${AMBIGUOUS}`);
  assert.deepEqual(await visitor.texts(".doubt code"), ["figures: totals", "figures: scores"]);
  assert.equal(await page.locator("#rewrite").isVisible(), false);

  await visitor.act(() => page.locator(".doubt button").first().dblclick());
  assert.equal(await visitor.text(), `# é🎯\nfigures: totals\n${AMBIGUOUS}`);
  await visitor.says("#reading", /^Read as: Scrabble;.*running totals$/);
  await visitor.says("#games summary", /51.*48/);

  await visitor.press("Undo");
  await visitor.press(/figures: scores/);
  assert.equal(await visitor.text(), `# é🎯\nfigures: scores\n${AMBIGUOUS}`);
  await visitor.says("#games summary", /93.*102/);
  assert.deepEqual(await visitor.texts(".doubt"), []);
});

visit("a card and a pad are rewritten as the command converts them, and undo takes that back", async (visitor) => {
  const folder = mkdtempSync(join(tmpdir(), "scoresheet-"));
  const sheets = { card: "Ann beat Bob 2-1, Cyrus 0 Dolores 2\n", pad: readFileSync("examples/pad.txt", "utf8") };
  for (const [format, sheet] of Object.entries(sheets)) {
    writeFileSync(join(folder, "sheet.txt"), sheet);
    await visitor.paste(sheet);
    await visitor.says("#reading", /^Read as: /);
    await visitor.press("Rewrite in the tidy form");
    assert.equal(await visitor.text(), command(["convert", "--to", format, "sheet.txt"], folder));
    await visitor.act(() => visitor.click("#undo"));
    assert.equal(await visitor.text(), sheet);
  }
  rmSync(folder, { recursive: true });
});

visit("a sheet is not offered a rewriting that would leave out a game", async (visitor) => {
  const isOffered = () => visitor.page.locator("#rewrite").isVisible();
  await visitor.paste(match("Ann", "Bob"));
  assert.equal(await isOffered(), true);
  await visitor.paste(`${match("Ann", "Bob")}\nplayers: Cyrus, Dolores\nstart: 100\nleg 1\n60 40 | 45 55\n`);
  assert.equal(await isOffered(), false);
  await visitor.paste("H8 JINX\n");
  assert.deepEqual([await isOffered(), await visitor.texts("#reading p")], [false, []]);
});
