// From the files, folders and zips that the user chose, to the texts of a project.
import { CoreWorker } from "../../core_worker";
import type { FileTexts } from "../model";
import { clashFault, pathFault, quoted } from "../names";
import {
  checkFileCount,
  checkTotalBytes,
  MAX_FILE_BYTES,
  MAX_ZIP_BYTES,
  megabytes,
  Refusal,
} from "./limits";
import { listZip, unpackZip } from "./zips";

export interface ChosenFile {
  path: string;
  contents: Blob;
}

export interface Reading {
  files: FileTexts;
  /** The innermost folder that was around them all, or "". */
  folder: string;
  /** Each file that was left out, with the cause. */
  leftOut: string[];
}

interface Candidate {
  path: string;
  size: number;
}

/** What systems and tools leave in a folder, and the user never sees. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}

/** Drops what cannot be taken, before any of it is read. */
function sift<Item extends Candidate>(items: readonly Item[], leftOut: string[]): Item[] {
  const visible = items.filter(({ path }) => !isClutter(path));
  checkFileCount(visible.length);

  const taken = new Map<string, Item>();
  let total = 0;
  for (const item of visible) {
    let fault = pathFault(item.path) ?? clashFault(item.path, taken.keys());
    if (item.size > MAX_FILE_BYTES) {
      fault = `it is larger than ${megabytes(MAX_FILE_BYTES)}`;
    }

    if (fault) {
      leftOut.push(`${quoted(item.path)}: ${fault}`);
    } else {
      taken.set(item.path, item);
      total += item.size;
    }
  }

  checkTotalBytes(total);
  return [...taken.values()];
}

/** Gives undefined for what is not text.  What is not Unicode is taken for Windows's Latin-1. */
async function decode(core: CoreWorker, contents: Blob): Promise<string | undefined> {
  const saved = new Uint8Array(await contents.arrayBuffer());
  const { bytes } = await core.ask<{ bytes: Uint8Array }>("normalisedText", { bytes: saved });
  if (bytes.includes(0)) {
    return undefined;
  }

  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasControls = bytes.some((byte) => byte < 7 || (byte > 13 && byte < 26));
    return hasControls ? undefined : new TextDecoder("windows-1252").decode(bytes);
  }
}

function unwrap(wrapped: FileTexts): { files: FileTexts; folder: string } {
  let files = [...wrapped];
  let folder = "";
  for (;;) {
    const top = files[0]?.[0].split("/")[0];
    if (top === undefined || !files.every(([path]) => path.startsWith(`${top}/`))) {
      return { files: new Map(files), folder };
    }
    folder = top;
    files = files.map(([path, text]) => [path.slice(top.length + 1), text]);
  }
}

async function decodeAll(chosen: readonly ChosenFile[], leftOut: string[]): Promise<Reading> {
  const core = new CoreWorker("The reader of files");
  const files = new Map<string, string>();
  try {
    for (const { path, contents } of chosen) {
      const text = await decode(core, contents);
      if (text === undefined) {
        leftOut.push(`${quoted(path)}: it is not plain text`);
      } else {
        files.set(path, text);
      }
    }
  } finally {
    core.replace();
  }
  return { ...unwrap(files), leftOut };
}

export function readFiles(chosen: readonly ChosenFile[]): Promise<Reading> {
  const leftOut: string[] = [];
  const sized = chosen.map((file) => ({ ...file, size: file.contents.size }));
  return decodeAll(sift(sized, leftOut), leftOut);
}

export async function readZip(contents: Blob): Promise<Reading> {
  if (contents.size > MAX_ZIP_BYTES) {
    throw new Refusal(`the zip is larger than ${megabytes(MAX_ZIP_BYTES)}`);
  }

  // PowerShell writes backslashes, and some tools start each name with "./".
  const zip = new Uint8Array(await contents.arrayBuffer());
  const listed = listZip(zip)
    .map((entry) => ({ ...entry, path: entry.name.replaceAll("\\", "/") }))
    .filter(({ path }) => !path.endsWith("/"))
    .map((entry) => ({ ...entry, path: entry.path.replace(/^\.\//, "") }));

  const leftOut: string[] = [];
  const entries = sift(listed, leftOut);
  const unpacked = await unpackZip(zip, entries);
  const chosen = entries.map(({ path, name }) => ({ path, contents: unpacked.get(name) as Blob }));
  return decodeAll(chosen, leftOut);
}
