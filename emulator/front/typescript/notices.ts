// Prints the licence of each package that went into a bundle.
//
//     node notices.cjs METAFILE
//
// METAFILE is esbuild's account of the bundle.  A package with no licence file is an error.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function bundledPackages(metafile: Metafile): string[] {
  const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(PACKAGE_FOLDER) ?? []);
  return [...new Set(folders)].sort();
}

function noticeOf(folder: string): string {
  const manifest: { name: string; version: string } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|thirdpartynotices)/i.test(name));
  if (files.length === 0) {
    throw new Error(`${folder} has no licence file`);
  }

  const texts = files.sort().map((name) => readFileSync(join(folder, name), "utf8").trim());
  return [`======== ${manifest.name} ${manifest.version} ========`, ...texts].join("\n\n");
}

const path = process.argv[2];
if (path === undefined) {
  throw new Error("usage: node notices.cjs METAFILE");
}

console.log("This program contains the following packages, each under its own licence.");
for (const folder of bundledPackages(JSON.parse(readFileSync(path, "utf8")))) {
  console.log(`\n${noticeOf(folder)}`);
}
