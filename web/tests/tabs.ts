// The page in two tabs of one browser.

import assert from "node:assert/strict";
import { match } from "./browser.ts";
import { visit } from "./visit.ts";

const [FIRST, SECOND] = [match("Ann", "Bob"), match("Cyrus", "Dolores")];

for (const typist of ["second", "first"]) {
  visit(`a card that the ${typist} tab types over is still there when the other reloads`, async (first) => {
    await first.paste(FIRST);
    const second = await first.anotherTab();
    const [writer, reader] = typist === "second" ? [second, first] : [first, second];
    await writer.paste(SECOND);
    await writer.reload();
    await reader.reload();
    await reader.says("#notice", /sheet.txt was changed in another tab/);
    await reader.press("Open it too");
    await reader.reload();
    assert.deepEqual(await reader.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
    assert.deepEqual(await reader.texts("#notice p"), []);
  });
}

visit("a sheet that is edited in two tabs counts once, with a word about the other version", async (first) => {
  await first.paste(FIRST);
  const second = await first.anotherTab();
  await first.paste(`# one\n${FIRST}`);
  await second.paste(`# two\n${FIRST}`);
  await second.reload();
  assert.deepEqual([await second.names(), await second.text()], [["sheet.txt"], `# two\n${FIRST}`]);
  await second.says("#notice", /second version/);
  assert.match((await second.drafts()).join("\n"), /^sheet.txt# oneOther version/);
});

visit("a sheet that is only added to, or reloaded and edited, leaves no other version", async (first) => {
  await first.paste(SECOND);
  await first.reload();
  await first.paste(FIRST);
  const second = await first.anotherTab();
  await second.paste(`${FIRST}# more`);
  await first.reload();
  assert.deepEqual([await first.text(), await first.drafts()], [`${FIRST}# more`, []]);

  await first.press("Close sheet.txt");
  await first.click("#sheets summary");
  await first.press("Delete sheet.txt");
  await first.reload();
  assert.deepEqual([await first.text(), await first.drafts()], ["", []]);
});

visit("closing a file in one tab does not lose what another typed into it", async (first) => {
  await first.open({ name: "a.txt", content: FIRST });
  const second = await first.anotherTab();
  await first.paste(SECOND);
  await second.page.bringToFront();
  await second.press("Close a.txt");
  await second.reload();
  assert.equal(await second.text(), SECOND);
});

visit("sheets that two tabs start are both kept, under distinct names", async (first) => {
  const second = await first.anotherTab();
  await first.paste(FIRST);
  await second.paste(SECOND);
  await first.reload();
  assert.deepEqual([await first.names(), await first.text()], [["sheet.txt", "sheet (2).txt"], FIRST]);
  assert.deepEqual(await first.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
});

visit("each tab's change of a setting is kept", async (first) => {
  const second = await first.anotherTab();
  await first.set("start", "301");
  await second.set("points", "3,1,0");
  await first.reload();
  const values = ["start", "points"].map((name) => first.page.inputValue(`[name=${name}]`));
  assert.deepEqual(await Promise.all(values), ["301", "3,1,0"]);
});
