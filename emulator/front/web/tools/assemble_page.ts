// Prints the web page, with everything that it needs inside it.
//
//     node assemble_page.cjs STAGE PROGRAMS
//
// STAGE is the folder with the WebAssembly, the bundles and the licence notices.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import type { Embedded } from "../page/embedded";

const MAX_PAGE_BYTES = 2_000_000;

/** The core has the system's own files already.  The rest is left by someone's own work. */
const LEFT_OUT = /^system\/|\.(o|l|d|dbg)$|~$|(^|\/)\./;

const [stage, programsFolder] = process.argv.slice(2);
if (stage === undefined || programsFolder === undefined) {
  throw new Error("usage: node assemble_page.cjs STAGE PROGRAMS");
}

function readPrograms(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !LEFT_OUT.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

const staged = (name: string): string => readFileSync(join(stage, name), "utf8");

const embedded: Embedded = {
  core: deflateRawSync(readFileSync(join(stage, "core.wasm")), { level: 9 }).toString("base64"),
  worker: staged("worker.js"),
  programs: readPrograms(programsFolder),
  notices: staged("notices.txt"),
};

const script = staged("page.js");
if (/<\/script|<!--/i.test(script)) {
  throw new Error("the script has text that would end its element");
}

// Nothing may be fetched, and no script may run but ours.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>" +
  "<rect width='16' height='16' rx='3' fill='#1a5fb4'/>" +
  "<path d='M5 4v8M11 4v8M5 8h6' stroke='white' stroke-width='2'/></svg>";

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hawk</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${staged("page.css")}</style>
</head>
<body>
<div id="app"><noscript>This page needs JavaScript.</noscript></div>
<script type="application/json" id="embedded">${JSON.stringify(embedded).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;

if (Buffer.byteLength(page) >= MAX_PAGE_BYTES) {
  throw new Error(`the page has ${Buffer.byteLength(page)} bytes, and must be under 2 MB`);
}
process.stdout.write(page);
