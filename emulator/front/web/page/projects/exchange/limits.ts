// How much may come in at once, from files, a zip or a link.

export const MAX_FILES = 500;
export const MAX_FILE_BYTES = 1_000_000;
export const MAX_TOTAL_BYTES = 4_000_000;
export const MAX_ZIP_BYTES = 20_000_000;

/** Its message is a clause that gives the user the cause. */
export class Refusal extends Error {}

export function megabytes(bytes: number): string {
  return `${bytes / 1_000_000} MB`;
}

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) {
    throw new Refusal(`there are more than ${MAX_FILES} files`);
  }
}

export function checkTotalBytes(bytes: number): void {
  if (bytes > MAX_TOTAL_BYTES) {
    throw new Refusal(`the files come to more than ${megabytes(MAX_TOTAL_BYTES)}`);
  }
}

/** A long job awaits the result at each step, and so lets the page answer the user. */
export function pacer(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested > 15) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
  };
}
