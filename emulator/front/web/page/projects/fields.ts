// Checking data from storage or a link.  Each function gives a value of its type, or throws.
import type { RunSettings } from "./model";

const MAX_DISPLAY_SIDE = 65_535;
const MAX_TIME = 8.64e15;

/** Its message names the field. */
export class BadField extends Error {}

export function asObject(value: unknown, field: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new BadField(field);
  }
  return value as Record<string, unknown>;
}

export function asList(value: unknown, field: string): unknown[] {
  if (!Array.isArray(value)) {
    throw new BadField(field);
  }
  return value;
}

export function asText(value: unknown, field: string): string {
  if (typeof value !== "string") {
    throw new BadField(field);
  }
  return value;
}

export function asInteger(value: unknown, field: string, least: number, most: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new BadField(field);
  }
  return value;
}

export function asTime(value: unknown, field: string): number {
  return asInteger(value, field, 0, MAX_TIME);
}

/** Files are a list of pairs, so that no name is ever an object's property. */
export function asFiles(value: unknown): Map<string, string> {
  const files = new Map<string, string>();
  for (const pair of asList(value, "files")) {
    const [first, text] = asList(pair, "files");
    const path = asText(first, "files");
    if (files.has(path)) {
      throw new BadField("files");
    }
    files.set(path, asText(text, "files"));
  }
  return files;
}

export function asSettings(value: unknown): RunSettings {
  const { rows, columns, speed, isChecked, inputPath, inputText } = asObject(value, "settings");
  if (typeof isChecked !== "boolean") {
    throw new BadField("settings");
  }

  return {
    rows: asInteger(rows, "settings", 1, MAX_DISPLAY_SIDE),
    columns: asInteger(columns, "settings", 1, MAX_DISPLAY_SIDE),
    speed: asInteger(speed, "settings", 0, Number.MAX_SAFE_INTEGER),
    isChecked,
    inputPath: asText(inputPath, "settings"),
    inputText: asText(inputText, "settings"),
  };
}
