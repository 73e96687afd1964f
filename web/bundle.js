// Puts the page, its styles, its scripts and the library into dist/scoresheet.html.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST = 5_000_000;

/** The folder of each package that has code in the page. */
const packages = new Set();

function bundle(entry, options = {}) {
  const common = { bundle: true, minify: true, write: false, target: ["chrome111", "firefox115", "safari16.4"] };
  const { outputFiles, metafile } = buildSync({ entryPoints: [entry], metafile: true, ...common, ...options });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (folder) packages.add(folder[0]);
  }
  return outputFiles[0].text;
}

/** The notices that the licences of everything in the page ask for. Call it after the last `bundle`. */
function notices() {
  const ofPackage = (folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} is in the page, and has no licence file`);
    return `The script ${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
  };
  const files = ["../LICENSE-MIT", "../data/words/NOTICE", "../notices/page.txt"];
  const texts = [...files.map((file) => readFileSync(file, "utf8")), ...[...packages].sort().map(ofPackage)];
  return `<!--\n${texts.join("\n").replaceAll(/--(!?>)/g, "- -$1")}-->`;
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
