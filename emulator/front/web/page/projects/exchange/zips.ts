// Reading and writing zips, a slice at a time.  The sizes that a zip claims are not trusted.
import {
  strToU8,
  Unzip,
  type UnzipFileInfo,
  UnzipInflate,
  unzipSync,
  Zip,
  ZipDeflate,
} from "fflate";
import type { FileTexts } from "../model";
import { pacer, Refusal } from "./limits";

const MAX_ENTRIES = 10_000;
const USUAL_METHODS = [0, 8];

/** A slice of this size unpacks to 2 MB at the most. */
const PACKED_SLICE = 2048;
const PLAIN_SLICE = 65_536;

const DAMAGED = "the zip is damaged, is cut short or needs a password";

export interface ZipEntry {
  name: string;
  size: number;
  /** It is stored or deflated, and not packed in some rarer way. */
  isUsual: boolean;
}

export function listZip(zip: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  const note = ({ name, originalSize, compression }: UnzipFileInfo): boolean => {
    entries.push({ name, size: originalSize, isUsual: USUAL_METHODS.includes(compression) });
    if (entries.length > MAX_ENTRIES) {
      throw new Refusal(`the zip has more than ${MAX_ENTRIES} entries`);
    }
    return false;
  };

  try {
    unzipSync(zip, { filter: note });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
  return entries;
}

/** Gives the bytes of each of the entries, by name. */
export async function unpackZip(
  zip: Uint8Array,
  entries: readonly ZipEntry[],
): Promise<Map<string, Blob>> {
  if (!entries.every(({ isUsual }) => isUsual)) {
    throw new Refusal("the zip needs a password or a rare method. Unpack it, and open its files");
  }

  const awaited = new Map(entries.map(({ name, size }) => [name, size]));
  const unpacked = new Map<string, Blob>();

  const reader = new Unzip((file) => {
    const size = awaited.get(file.name);
    if (size === undefined) {
      return;
    }

    awaited.delete(file.name);
    const parts: BlobPart[] = [];
    let received = 0;
    file.ondata = (error, part, isLast): void => {
      if (error || received + part.length > size) {
        throw new Refusal(DAMAGED);
      }
      received += part.length;
      parts.push(part.slice());
      if (isLast && received === size) {
        unpacked.set(file.name, new Blob(parts));
      }
    };
    file.start();
  });
  reader.register(UnzipInflate);

  const pace = pacer();
  try {
    for (let start = 0; start < zip.length; start += PACKED_SLICE) {
      reader.push(zip.subarray(start, start + PACKED_SLICE), start + PACKED_SLICE >= zip.length);
      await pace();
    }
  } catch {
    throw new Refusal(DAMAGED);
  }

  if (entries.some(({ name }) => !unpacked.has(name))) {
    throw new Refusal(DAMAGED);
  }
  return unpacked;
}

export async function packZip(files: FileTexts): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) {
      throw error;
    }
    parts.push(part.slice());
  });

  const pace = pacer();
  for (const [path, text] of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    const bytes = strToU8(text);
    for (let start = 0; start <= bytes.length; start += PLAIN_SLICE) {
      entry.push(bytes.slice(start, start + PLAIN_SLICE), start + PLAIN_SLICE > bytes.length);
      await pace();
    }
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}
