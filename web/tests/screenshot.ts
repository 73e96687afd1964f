// Takes the README's picture of the page.

import { launch, Visitor } from "./browser.ts";

const browser = await launch();
const visitor = await Visitor.arrive(browser, { viewport: { width: 1200, height: 720 } });
await visitor.example("Scrabble score pad");
await visitor.page.screenshot({ path: "../docs/images/page.png" });
await browser.close();
