// The page gives what the command gives.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { command, type Visitor } from "./browser.ts";
import { visit } from "./visit.ts";

const uploadOf = (path: string) => ({ name: basename(path), content: readFileSync(path) });

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

/** Returns how many findings there are. */
async function compare(visitor: Visitor, path: string): Promise<number> {
  const printed = command(["check", "--output-format", "json", "--max-diagnostics", "0", path]);
  const objects = printed.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  const expected = objects
    .filter((object) => object.code)
    .map(({ severity, code, line, tab, cell, message, fix }) => ({
      severity,
      code,
      place: cell ? `${tab}, ${cell}` : `line ${line}`,
      message: message.replaceAll("`", ""),
      verdict: fix && !tab ? (fix.safe ? "safe" : "a guess") : undefined,
    }));

  await visitor.openAlone(uploadOf(path));
  const more = visitor.page.getByRole("button", { name: "Show more" });
  while (await more.isVisible()) await visitor.click(more);
  const shown = await visitor.page.locator("#finding-list .finding").evaluateAll((items) =>
    items.map((item) => ({
      severity: item.querySelector(".sign")?.ariaLabel,
      code: item.querySelector(".code")?.textContent,
      place: item.querySelector(".place")?.textContent,
      message: item.querySelector(".message")?.textContent.replaceAll("`", ""),
      verdict: item.querySelector(".verdict")?.textContent,
    })),
  );
  assert.deepEqual(shown, expected, path);
  return shown.length;
}

visit("every sample and example has the command's findings", async (visitor) => {
  let findings = 0;
  for (const path of [...["../samples", "examples"].flatMap(filesIn), "tests/night.xlsx"])
    findings += await compare(visitor, path);
  assert.ok(findings > 5);
});

visit("each format has an example, and agrees with the command on a sheet with slips", async (visitor) => {
  const folder = mkdtempSync(join(tmpdir(), "scoresheet-"));
  const formats = await visitor.page
    .locator("[name=format] option:not([value=''])")
    .evaluateAll((options: HTMLOptionElement[]) => options.map(({ value, text }) => ({ value, text })));
  assert.ok(formats.length >= 5);
  for (const { value: format, text: title } of formats) {
    await visitor.example(title);
    assert.deepEqual(await visitor.texts("#format"), [title]);
    assert.ok((await visitor.page.locator("#games .game").count()) > 0, title);

    const path = join(folder, `${format}.txt`);
    writeFileSync(path, command(["generate", format, "--seed", "7", "--count", "4", "--slips", "2"]));
    assert.ok((await compare(visitor, path)) > 0, format);
  }
  rmSync(folder, { recursive: true });
});

visit("the downloads are what the command writes", async (visitor) => {
  const written = (...words: string[]) => command(words, "examples");
  await visitor.open(uploadOf("examples/card.txt"));
  assert.deepEqual(await visitor.download("Report"), {
    name: "card-report.html",
    text: written("report", "card.txt", "-o", "-"),
  });
  // Excel needs the mark.
  const csv = (verb: string) => written(verb, "--output-format", "csv", "card.txt").replace(/^\uFEFF?/, "\uFEFF");
  assert.equal((await visitor.download("Results")).text, csv("score"));
  assert.equal((await visitor.download("Statistics")).text, csv("stats"));

  await visitor.openAlone(uploadOf("examples/pad.txt"));
  assert.deepEqual(await visitor.download("GCG"), {
    name: "pad.gcg",
    text: written("convert", "--to", "gcg", "pad.txt"),
  });
});

visit("a sheet is downloaded with its line ends, and its accents in a form that spreadsheets read", async (visitor) => {
  await visitor.open({ name: "old.csv", content: Buffer.from("# Zoë\r\n01 JINX\r\n", "latin1") });
  await visitor.press(/Fix all safe/);
  assert.deepEqual(await visitor.download("The sheet"), { name: "old.csv", text: "\uFEFF# Zoë\r\nO1 JINX\r\n" });
});
