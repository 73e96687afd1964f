// The plays of a pad that fit in several places, with a button for each place.

import type { OpenPlay } from "../checker/protocol.ts";
import { button, byId, element, fill } from "../dom.ts";
import type { Subject } from "./finding.ts";

export function showOpenPlays(plays: OpenPlay[], apply: Subject["apply"]): void {
  const [section, list] = [byId("places"), byId("place-list")];
  const hadFocus = section.contains(document.activeElement);
  const row = ({ word, line, places }: OpenPlay) =>
    element(
      "li",
      { role: "group", ariaLabel: word, tabIndex: -1 },
      element("span", { className: "play" }, element("code", {}, word), element("small", {}, ` line ${line}`)),
      element(
        "span",
        { className: "choices" },
        ...places.map(({ position, change }) => button("choice once", () => apply(change), position)),
      ),
    );
  fill(list, ...plays.map(row));
  section.hidden = plays.length === 0;
  // The row takes the focus and not its first button, which a second Enter would press.
  if (hadFocus) (list.querySelector("li") ?? byId("result")).focus({ preventScroll: true });
}
