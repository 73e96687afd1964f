// Every test, in one process so that they share a browser.

import "./agreement.ts";
import "./editing.ts";
import "./history.ts";
import "./keeping.ts";
import "./looks.ts";
import "./readings.ts";
import "./seasons.ts";
import "./storage.ts";
import "./tabs.ts";
