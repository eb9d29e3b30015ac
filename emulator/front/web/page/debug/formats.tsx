// Numbers and places as text, and the user's choice of how values are shown.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SourceLine } from "../navigation";

const FORMATS = ["Hex", "Decimal", "Characters"] as const;

export const chosenFormat = signal<(typeof FORMATS)[number]>("Hex");

export function FormatChoice(): JSX.Element {
  return (
    <select
      aria-label="Show values as"
      value={chosenFormat.value}
      onChange={(event) => {
        chosenFormat.value = FORMATS[event.currentTarget.selectedIndex] ?? "Hex";
      }}
    >
      {FORMATS.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function inHex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

export function nameAddress(address: number): string {
  return `#${inHex(address, 6)}`;
}

export function nameLine({ path, line }: SourceLine): string {
  return `${path.split("/").at(-1)}:${line}`;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function isPrintable(code: number): boolean {
  return code >= 0x20 && code <= 0x7e;
}

/** In the order of memory, which has the low byte first. */
export function inCharacters(value: number, size = 4): string {
  const bytes = Array.from({ length: size }, (_, index) => (value >>> (8 * index)) & 0xff);
  return bytes.map((byte) => (isPrintable(byte) ? String.fromCharCode(byte) : "·")).join("");
}

export function inChosenFormat(value: number, size = 4): string {
  if (chosenFormat.value === "Decimal") {
    return String(value | 0);
  }
  return chosenFormat.value === "Hex" ? inHex(value, 2 * size) : inCharacters(value, size);
}
