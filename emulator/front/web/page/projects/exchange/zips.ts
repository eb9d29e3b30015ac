// Reading and writing zips, a slice at a time.  The sizes that a zip claims are not trusted.
import {
  strToU8,
  Unzip,
  type UnzipFileInfo,
  UnzipInflate,
  unzipSync,
  Zip,
  ZipDeflate,
  ZipPassThrough,
} from "fflate";
import type { FileTexts } from "../model";
import { pacer, Refusal } from "./limits";

const MAX_ENTRIES = 10_000;
const USUAL_METHODS = [0, 8];

/** A slice of this size unpacks to 2 MB at the most. */
const PACKED_SLICE = 2048;
const PLAIN_SLICE = 65_536;

const LONGEST_COMMENT = 65_535;
const ENTRY_MARK = 0x02014b50;
const END_MARK = 0x06054b50;
const ZIP64_LOCATOR_MARK = 0x07064b50;

const DAMAGED = "the zip is damaged, is cut short or needs a password";

export interface ZipEntry {
  name: string;
  size: number;
  crc: number | undefined;
  /** It is stored or deflated, and not packed in some rarer way. */
  isUsual: boolean;
}

export function listZip(zip: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let crcs: number[] = [];
  const note = ({ name, originalSize, compression }: UnzipFileInfo): boolean => {
    const isUsual = USUAL_METHODS.includes(compression);
    entries.push({ name, size: originalSize, crc: crcs[entries.length], isUsual });
    if (entries.length > MAX_ENTRIES) {
      throw new Refusal(`the zip has more than ${MAX_ENTRIES} entries`);
    }
    return false;
  };

  try {
    crcs = recordedCrcs(zip);
    unzipSync(zip, { filter: note });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
  return entries;
}

/** The CRCs in the zip's directory, in the order of its entries.  fflate does not read them. */
function recordedCrcs(zip: Uint8Array): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const word = (offset: number): number => view.getUint32(offset, true);
  const half = (offset: number): number => view.getUint16(offset, true);

  let end = zip.length - 22;
  while (word(end) !== END_MARK) {
    end--;
    if (end < zip.length - 22 - LONGEST_COMMENT) {
      throw new Refusal(DAMAGED);
    }
  }

  const isZip64 = end >= 20 && word(end - 20) === ZIP64_LOCATOR_MARK;
  let entry = word(isZip64 ? word(end - 12) + 48 : end + 16);
  const crcs: number[] = [];
  while (word(entry) === ENTRY_MARK) {
    crcs.push(word(entry + 16));
    entry += 46 + half(entry + 28) + half(entry + 30) + half(entry + 32);
  }
  return crcs;
}

/** Gives the bytes of each of the entries, by name. */
export async function unpackZip(
  zip: Uint8Array,
  entries: readonly ZipEntry[],
): Promise<Map<string, Blob>> {
  if (!entries.every(({ isUsual }) => isUsual)) {
    throw new Refusal("the zip needs a password or a rare method. Unpack it, and open its files");
  }

  const awaited = new Map(entries.map((entry) => [entry.name, entry]));
  const unpacked = new Map<string, Blob>();

  const reader = new Unzip((file) => {
    const entry = awaited.get(file.name);
    if (!entry) {
      return;
    }

    // This stream is used only for the CRC that it works out.
    const summer = new ZipPassThrough(file.name);
    summer.ondata = (): void => {};

    const { size, crc } = entry;
    awaited.delete(file.name);
    const parts: BlobPart[] = [];
    let received = 0;
    file.ondata = (error, part, isLast): void => {
      if (error || received + part.length > size) {
        throw new Refusal(DAMAGED);
      }
      received += part.length;
      parts.push(part.slice());
      summer.push(part, isLast);
      if (isLast && received === size && summer.crc >>> 0 === crc) {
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
