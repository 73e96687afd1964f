// A place for the report's own HTML, which the library has escaped.

import { byId } from "../dom.ts";

/** `styles/rendered.css`, which `bundle.js` puts here. */
declare const RENDERED_CSS: string;

const styles = new CSSStyleSheet();

export function styleRendered(reportCss: string): void {
  styles.replaceSync(reportCss + RENDERED_CSS);
}

/** The shadow root keeps the report's styles and the page's apart. */
export class Rendered {
  readonly #root: ShadowRoot;
  #html = "";

  constructor(id: string) {
    this.#root = byId(id).attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [styles];
  }

  show(html: string): void {
    if (html === this.#html) return;
    const games = () => [...this.#root.querySelectorAll("details")];
    const wasOpen = games().map((game) => game.open);
    this.#root.innerHTML = html;
    this.#html = html;
    if (games().length !== wasOpen.length) return;
    for (const [index, game] of games().entries()) game.open = wasOpen[index] ?? true;
  }
}
