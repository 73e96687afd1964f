// A test that is one visit to the page, in a browser profile of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { FIREFOX, launch, Visitor } from "./browser.ts";

let browser: Promise<Browser> | undefined;

after(async () => (await browser)?.close());

/** For what Firefox's driver cannot do: tapping, and turning on dark mode. */
export const visitInChromium: typeof visit = (name, ...rest) => (FIREFOX ? void test.skip(name) : visit(name, ...rest));

export function visit(name: string, steps: (visitor: Visitor) => Promise<void>, options?: BrowserContextOptions) {
  test(name, async () => {
    browser ??= launch();
    const visitor = await Visitor.arrive(await browser, options);
    try {
      await steps(visitor);
      assert.deepEqual(visitor.troubles, []);
    } finally {
      await visitor.page.context().close();
    }
  });
}
