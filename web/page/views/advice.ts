// The library's advice names the command's flags. This rewords it to name the page's own controls.

import { byId } from "../dom.ts";

/** What stands for a whole command, or for a flag that is no setting. */
const CONTROLS: [RegExp, string][] = [
  [/--unsafe-fixes$/, "the fix that is marked as a guess"],
  [/--fix$/, "“Fix all safe”"],
  [/^scoresheet score$/, "“Results as CSV”, under Download,"],
];

/** The page keeps the lines of a names file in its settings, and has no such file. */
const NAMES_FILE = /(?:a|the) file(?: for|, and pass that with) (?=`--names`)/g;

/** Only for the library's own words, since a message may quote a sheet that holds anything. */
export function forThePage(advice: string): string {
  return advice
    .replaceAll(NAMES_FILE, "")
    .replaceAll(/`([^`]*)`/g, (quoted, words: string, at: number, whole: string) => {
      if (!/(^| )--[a-z]|^scoresheet /.test(words)) return quoted;
      const control = CONTROLS.find(([pattern]) => pattern.test(words))?.[1];
      const text = control ?? asSettings(words) ?? `the command’s ${quoted}`;
      return whole.slice(0, at).endsWith(". ") ? text.charAt(0).toUpperCase() + text.slice(1) : text;
    });
}

/** `--start 301 --in double` is two settings with their values. Each label in the dialog says which flag it is. */
function asSettings(words: string): string | undefined {
  if (!words.startsWith("--")) return undefined;
  const labels = [...byId("settings").querySelectorAll<HTMLElement>("[data-flag]")];
  const named = words.split(/ (?=--)/).map((part) => {
    const [flag, ...value] = part.split(" ");
    const label = labels.find(({ dataset }) => dataset.flag === flag)?.textContent;
    return label && `“${label}${value.length > 0 ? `: ${value.join(" ")}` : ""}”`;
  });
  return named.every(Boolean) ? `${named.join(" and ")} in Settings` : undefined;
}
