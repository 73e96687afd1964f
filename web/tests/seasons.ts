// Several files at once, and workbooks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit.ts";

const match = (home: string, away: string, left = 40) =>
  `players: ${home}, ${away}\nstart: 100\nleg 1\n60 ${left} | 45 55\n40 0 |\n`;

visit("dropped files make a season, which follows each edit and each closing", async (visitor) => {
  const { page } = visitor;
  const files = { "week10.txt": match("Ann", "Cyrus", 41), "week2.txt": match("Ann", "Bob") };
  const dataTransfer = await page.evaluateHandle((named) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(named)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await visitor.act(() => page.dispatchEvent(".cm-content", "drop", { dataTransfer }));
  assert.deepEqual(await visitor.texts("#tabs bdi"), ["week2.txt", "week10.txt"]);
  assert.equal(await visitor.text(), files["week2.txt"]);
  await visitor.says("#statistics-title", /Season of 2 sheets/);

  await visitor.press("error week10.txt");
  await visitor.paste(match("Dolores", "Cyrus"));
  const players = async () => (await visitor.texts("#tables td:first-child")).sort();
  assert.deepEqual(await players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
  assert.match((await visitor.download("Report")).text, /Bob.*Dolores|Dolores.*Bob/s);

  await visitor.press("Close week10.txt");
  assert.deepEqual(await players(), ["Ann", "Bob"]);
  await visitor.press("Undo");
  await visitor.load();
  assert.deepEqual(await players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
  assert.equal(await visitor.text(), match("Dolores", "Cyrus"));
});

visit("a workbook is shown read-only with its cells marked, joins a season, and is kept", async (visitor) => {
  const { page } = visitor;
  const workbook = { name: "night.xlsx", content: readFileSync("tests/night.xlsx") };
  await visitor.open(workbook, { name: "typed.txt", content: match("Dolores", "Cyrus") });
  await visitor.load();
  assert.equal(await page.locator(".cm-content").isVisible(), false);
  assert.deepEqual(await visitor.texts("#cells h3"), ["Match 1", "Notes skipped: it does not look like a score sheet"]);
  assert.deepEqual(await visitor.texts("#cells td.error"), ["65"]);
  assert.deepEqual(await visitor.texts("#finding-list .place"), ["Match 1, E7"]);
  assert.match((await visitor.texts(".advice, .fix")).join(), /^probably, change E7 from 65 to 55$/);
  await page.click(".heading");
  assert.deepEqual(await visitor.texts("#cells :focus"), ["65"]);
  await visitor.says("#cell-note", /leaves 55, not 65/);
  await visitor.says("#games summary", /Zoë v Bob/);
  await visitor.says("#tables td", /Dolores/);

  await visitor.pick({ name: "cut.xlsx", content: workbook.content.subarray(0, 2000) });
  await visitor.says("#notice", /cut.xlsx was not opened: (?!the checker failed)/);
});

visit("a team night gives the league table, with the points that are set", async (visitor) => {
  await visitor.paste(`teams: Swan, Bell\n${match("Ann", "Bob")}`);
  const points = () => visitor.texts("#tables .league tbody td:last-child");
  assert.deepEqual(await points(), ["2", "0"]);
  await visitor.page.click("#open-settings");
  await visitor.page.fill("[name=points]", "5,2,1");
  await visitor.act(() => visitor.page.keyboard.press("Enter"));
  assert.deepEqual(await points(), ["5", "1"]);
  assert.match((await visitor.download("Statistics")).text, /^team,.*\nSwan,.*,5\n/);
});
