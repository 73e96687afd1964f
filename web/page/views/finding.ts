// One finding in full, as the list and the tooltips show it.

import type { Text } from "@codemirror/state";
import type { Change, Explanation, Finding, Join, Place } from "../checker/protocol.ts";
import { button, type Child, count, element, prose, sign } from "../dom.ts";
import { forThePage } from "./advice.ts";

const LONGEST_QUOTE = 32;

/** The version of the sheet that the findings are about, and what can be done to it. */
export interface Subject {
  /** Its name, in a list that is about several sheets. */
  file?: string;
  /** A workbook has none, and cannot be changed. */
  doc: Text | undefined;
  reveal(place: Place): void;
  apply(change: Change): void;
  join(spellings: Join): void;
}

export function listed(finding: Finding, explanation: Explanation | undefined, subject: Subject): HTMLElement {
  const heading = button(
    "heading",
    () => subject.reveal(finding),
    sign(finding.severity),
    element("span", { className: "message" }, ...prose(finding.message)),
    element("span", { className: "place" }, subject.file && `${subject.file}, `, placeOf(finding)),
  );
  const related = (place: Finding["related"][number]) =>
    button("related", () => subject.reveal(place), element("u", {}, placeOf(place)), " ", ...prose(place.label));
  return element(
    "li",
    { className: `finding ${finding.severity}` },
    heading,
    element(
      "div",
      { className: "body" },
      ...reasons(finding),
      ...finding.related.map(related),
      element(
        "div",
        { className: "actions" },
        fix(finding, subject),
        ...joins(finding, subject),
        explanation && why(finding, explanation),
      ),
    ),
  );
}

export function tooltip(finding: Finding, subject: Subject): HTMLElement {
  return element(
    "div",
    { className: "tip" },
    element("p", { className: "message" }, sign(finding.severity), element("span", {}, ...prose(finding.message))),
    ...reasons(finding),
    fix(finding, subject),
    ...joins(finding, subject),
  );
}

export function placeOf({ line, cell }: Place): string {
  return cell ? `${cell.tab}, ${cell.name}` : `line ${line}`;
}

function reasons(finding: Finding): Child[] {
  const [label, help] = [finding.label, finding.help].map((text) => text && forThePage(text));
  // Help of several lines holds sums or a picture of the board, which must keep its columns.
  const helpTag = help?.includes("\n") ? "pre" : "p";
  return [
    label && element("p", { className: "label" }, ...prose(label)),
    help && element(helpTag, { className: "help" }, ...(helpTag === "p" ? prose(help) : [help])),
  ];
}

function fix({ fix: change, advice }: Finding, { doc, apply }: Subject): Child {
  if (advice) return element("p", { className: "advice" }, ...prose(advice));
  if (!change || !doc) return undefined;
  const verdict = element("span", { className: "verdict" }, change.safe ? "safe" : "a guess");
  const kind = change.safe ? "fix once safe" : "fix once guess";
  return button(kind, () => apply(change), element("span", {}, ...describe(change, doc)), " ", verdict);
}

function joins({ joins = [] }: Finding, { join }: Subject): Child[] {
  const words = ({ name, other }: Join) => element("span", {}, "Count ", quote(other), " as ", quote(name));
  return joins.map((spellings) => button("fix once guess join", () => join(spellings), words(spellings)));
}

function describe({ edits }: Change, doc: Text): Child[] {
  const [first, ...others] = edits;
  if (!first) return [];
  const [old, fresh] = [doc.sliceString(first.from, first.to).trim(), first.insert.trim()];
  const more = others.length > 0 && `, and ${count(others.length, "more change")}`;
  if (old === fresh) return ["Change the spacing", more];
  if (!fresh) return ["Remove ", quote(old), more];
  if (!old) return ["Insert ", quote(fresh), more];
  return ["Change ", quote(old), " to ", quote(fresh), more];
}

function quote(text: string): HTMLElement {
  const characters = [...text.slice(0, 4 * LONGEST_QUOTE).replaceAll(/\s+/g, " ")];
  const shown = characters.length > LONGEST_QUOTE ? [...characters.slice(0, LONGEST_QUOTE), "…"] : characters;
  return element("code", {}, shown.join(""));
}

function why({ code, message }: Finding, { summary, text, bad, good }: Explanation): HTMLElement {
  const example = (caption: string, sheet: string | null) =>
    sheet && element("figure", {}, element("figcaption", {}, caption), element("pre", {}, sheet));
  const details = element(
    "details",
    { className: "why" },
    element("summary", {}, "Explain ", element("span", { className: "code" }, code)),
    element("p", { className: "summary" }, ...prose(forThePage(summary))),
    text && element("p", {}, ...prose(forThePage(text))),
    element("div", { className: "pair" }, example("Wrong", bad), example("Right", good)),
  );
  details.dataset.of = `${code} ${message}`;
  return details;
}
