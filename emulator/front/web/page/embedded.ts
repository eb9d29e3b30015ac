// What tools/assemble_page.ts puts in the page beside this script.
import { inflateSync } from "fflate";

export interface Embedded {
  /** The WebAssembly, deflated and in base64. */
  core: string;
  worker: string;
  /** The files under programs/, by path. */
  programs: Record<string, string>;
  notices: string;
}

export const embedded: Embedded = JSON.parse(
  document.getElementById("embedded")?.textContent ?? "",
);

export function unpackCore(): Uint8Array<ArrayBuffer> {
  const deflated = Uint8Array.from(atob(embedded.core), (character) => character.charCodeAt(0));
  return new Uint8Array(inflateSync(deflated));
}
