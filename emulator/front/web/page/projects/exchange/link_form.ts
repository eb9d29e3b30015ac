// A link's fragment: "#v1." and then JSON, deflated with zlib's checksum, in base64url.  Every
// version of this form must open for ever.  The browser's own inflater is used because it checks
// that sum, so a link that has been cut or mangled never opens as something else.
import type { SourceLine } from "../../navigation";
import { asFiles, asInteger, asList, asObject, asSettings, asText, BadField } from "../fields";
import type { FileTexts, RunSettings } from "../model";
import { clashFault, pathFault, quoted, tidyProjectName } from "../names";
import { checkFileCount, megabytes, pacer, Refusal } from "./limits";

const LINK_VERSION = 1;
const MAX_LINK_LENGTH = 1_000_000;
const MAX_LINK_BYTES = 2_000_000;
const MAX_BREAKPOINTS = 1000;

const PACKED_SLICE = 1024;
const PLAIN_SLICE = 65_536;

const TOO_LARGE = `it holds more than ${megabytes(MAX_LINK_BYTES)}`;
const TOO_LONG = `it has more than ${MAX_LINK_LENGTH.toLocaleString("en")} characters`;
const CUT_SHORT = "it is cut short or damaged. Ask for it again, and copy all of it";

export interface Shared {
  name: string;
  files: FileTexts;
  settings: RunSettings;
  shownPath: string;
  breakpoints: readonly SourceLine[];
  /** `goToMoment` checks it. */
  moment?: unknown;
}

function inSlices(bytes: Uint8Array, size: number): ReadableStream<BufferSource> {
  const pace = pacer();
  let start = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      await pace();
      controller.enqueue(bytes.slice(start, start + size));
      start += size;
      if (start >= bytes.length) {
        controller.close();
      }
    },
  });
}

/** It stops as soon as there is too much. */
async function gather(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_LINK_BYTES);
  const reader = stream.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length > bytes.length) {
      await reader.cancel();
      throw new Refusal(TOO_LARGE);
    }
    bytes.set(part.value, size);
    size += part.value.length;
  }
  return bytes.subarray(0, size);
}

// ---- Writing ----

function toBase64Url(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += PACKED_SLICE) {
    binary += String.fromCharCode(...bytes.subarray(start, start + PACKED_SLICE));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It refuses to make a link that would not open. */
export async function toFragment(shared: Shared): Promise<string> {
  checkFileCount(shared.files.size);
  const breakpoints = shared.breakpoints.slice(0, MAX_BREAKPOINTS);
  const json = JSON.stringify({
    ...shared,
    files: [...shared.files],
    breakpoints: breakpoints.map(({ path, line }) => [path, line]),
  });
  const plain = new TextEncoder().encode(json);
  if (plain.length > MAX_LINK_BYTES) {
    throw new Refusal(TOO_LARGE);
  }

  const packed = inSlices(plain, PLAIN_SLICE).pipeThrough(new CompressionStream("deflate"));
  const fragment = `#v${LINK_VERSION}.${toBase64Url(await gather(packed))}`;
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Refusal(TOO_LONG);
  }
  return fragment;
}

// ---- Reading ----

export function isLinkFragment(fragment: string): boolean {
  return /^#v\d/.test(fragment);
}

async function unpack(data: string): Promise<unknown> {
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const plain = inSlices(packed, PACKED_SLICE).pipeThrough(new DecompressionStream("deflate"));
    return JSON.parse(new TextDecoder().decode(await gather(plain)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(CUT_SHORT);
  }
}

function asSafeFiles(value: unknown): FileTexts {
  checkFileCount(asList(value, "files").length);
  const files = asFiles(value);
  const earlier: string[] = [];
  for (const path of files.keys()) {
    const fault = pathFault(path) ?? clashFault(path, earlier);
    if (fault) {
      throw new Refusal(`it has a file called ${quoted(path)}, and ${fault}`);
    }
    earlier.push(path);
  }
  return files;
}

function asShared(value: unknown): Shared {
  const link = asObject(value, "contents");
  const files = asSafeFiles(link.files);
  const isKnown = (path: string): boolean => files.has(path) || /^<hawk>\/[\w.-]{1,40}$/.test(path);

  const places = asList(link.breakpoints, "breakpoints");
  asInteger(places.length, "breakpoints", 0, MAX_BREAKPOINTS);
  const breakpoints = places.map((place) => {
    const [path, line] = asList(place, "breakpoints");
    return {
      path: asText(path, "breakpoints"),
      line: asInteger(line, "breakpoints", 1, MAX_LINK_BYTES),
    };
  });

  const shownPath = asText(link.shownPath, "shownPath");
  return {
    name: tidyProjectName(asText(link.name, "name")),
    files,
    settings: asSettings(link.settings),
    shownPath: isKnown(shownPath) ? shownPath : "",
    breakpoints: breakpoints.filter(({ path }) => isKnown(path)),
    moment: link.moment,
  };
}

export async function fromFragment(fragment: string): Promise<Shared> {
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Refusal(TOO_LONG);
  }

  // Mail breaks long lines, and a sentence may put its punctuation straight after a link.
  const joined = fragment.replace(/\s|%20|%0[AD]/gi, "");
  const [, version, data = ""] = /^#v(\d+)\.?([\w-]*)/.exec(joined) ?? [];
  if (Number(version) > LINK_VERSION) {
    throw new Refusal("it was made by a newer version of this page");
  }
  if (Number(version) !== LINK_VERSION) {
    throw new Refusal(CUT_SHORT);
  }

  try {
    return asShared(await unpack(data));
  } catch (error) {
    if (error instanceof BadField) {
      throw new Refusal(`it is damaged, in its field “${error.message}”`);
    }
    throw error;
  }
}
