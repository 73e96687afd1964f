// Puts the page, its styles, its scripts and the library into dist/scoresheet.html.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST = 5_000_000;

function bundle(entry, options = {}) {
  const common = { bundle: true, minify: true, write: false, target: ["chrome111", "firefox115", "safari16.4"] };
  return buildSync({ entryPoints: [entry], ...common, ...options }).outputFiles[0].text;
}

/** The licences of the editor and of the word list ask that copies carry their notices. */
function notices() {
  const scoped = readdirSync("node_modules/@codemirror").map((name) => `@codemirror/${name}`);
  const packages = [...scoped, "crelt", "style-mod", "w3c-keyname"];
  const texts = packages.map((name) => readFileSync(`node_modules/${name}/LICENSE`, "utf8"));
  const words = readFileSync("../data/words/NOTICE", "utf8");
  return `<!--\n${words}\nThe editor is CodeMirror.\n\n${[...new Set(texts)].join("\n")}-->`;
}

const script = bundle("page/main.ts", {
  format: "esm",
  loader: { ".gcg": "text" },
  define: {
    WORKER: JSON.stringify(bundle("page/checker/worker.ts")),
    RENDERED_CSS: JSON.stringify(bundle("page/styles/rendered.css")),
  },
});
const library = gzipSync(readFileSync("generated/checker_bg.wasm"), { level: 9 }).toString("base64");

// The browser itself then refuses any request, and any script but this one.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
  style: `<style>${bundle("page/styles/page.css")}</style>`,
  scripts: `<script type="text/plain" id="library">${library}</script>
<script type="module">${script}</script>
${notices()}`,
};
const page = readFileSync("page/index.html", "utf8").replaceAll(/<!-- (\w+) -->/g, (_, name) => parts[name]);

const size = Buffer.byteLength(page);
if (size > LARGEST) throw new Error(`the page has ${size} bytes, and may have ${LARGEST}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/scoresheet.html", page);
console.log(`wrote web/dist/scoresheet.html: ${(size / 1e6).toFixed(2)} MB`);
