// An example of each format, with a slip or two in it to be found.

import type { Text } from "@codemirror/state";
import card from "../examples/card.txt";
import gcg from "../examples/game.gcg";
import pad from "../examples/pad.txt";
import plays from "../examples/plays.txt";
import throws from "../examples/throws.txt";

export const EXAMPLES = [
  { format: "card", title: "Darts match card", glimpse: "140 361 | 60 441", name: "card.txt", text: card },
  { format: "throws", title: "Darts, throw by throw", glimpse: "D20, T20, S5", name: "throws.txt", text: throws },
  { format: "pad", title: "Scrabble score pad", glimpse: "QUIZ 44 44 | ZOO 12 12", name: "pad.txt", text: pad },
  { format: "gcg", title: "Scrabble game in GCG", glimpse: ">ann: DHO 9D OH +21 87", name: "game.gcg", text: gcg },
  { format: "plays", title: "List of Scrabble plays", glimpse: "15H BANQUET 57", name: "plays.txt", text: plays },
].map((example) => ({ ...example, name: `example-${example.name}` }));

/** A sheet stays an example while it has the example's name, and at least half of its lines are the example's. */
export function isExample(name: string, doc: Text): boolean {
  const text = EXAMPLES.find((example) => example.name === name)?.text;
  // The length is looked at first, so that a large sheet is not read at each keystroke.
  if (!text || doc.length > 2 * text.length) return false;
  const original = new Set(text.split("\n"));
  const lines = [...doc.iterLines()].filter((line) => line.trim() !== "");
  return 2 * lines.filter((line) => original.has(line)).length >= lines.length && lines.length > 0;
}

export function titleOf(format: string): string {
  return EXAMPLES.find((example) => example.format === format)?.title ?? format;
}
