// `make test-web LAG=...` makes the waits of a busy machine long and sure, so that a race shows itself.
//
// With LAG=page, the page is slower than the test.  With LAG=test, the test is the slower.  With
// LAG=clock, each turn of a worker does as much as it would on a far faster machine.
import type { BrowserContext } from "playwright-core";

const LAG = process.env.LAG ?? "";

/** Before each action.  It is longer than any pause that the page waits for in typing. */
export const TEST_LAG_MS = LAG === "test" ? 700 : 0;

/** Its answers come late, but in order.  Early in a job its clock races, so each turn does little. */
function slowWorker(): void {
  const post = self.postMessage.bind(self);
  let lastPost = Promise.resolve();
  self.postMessage = (message: unknown): void => {
    const delay = Math.random() < 0.2 ? 300 * Math.random() : 0;
    lastPost = lastPost.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      post(message);
    });
  };

  // Each job starts with the breakpoints.
  let turnCount = 0;
  self.addEventListener("message", ({ data }) => {
    turnCount = data.name === "setBreakpoints" ? 0 : turnCount + 1;
  });

  const now = performance.now.bind(performance);
  let gain = 0;
  performance.now = (): number => {
    gain += turnCount < 30 && Math.random() < 0.8 ? 50 : 0;
    return now() + gain;
  };
}

function slowClock(): void {
  const now = performance.now.bind(performance);
  performance.now = (): number => now() / 20;
}

function startWorkersWith(prelude: string): void {
  const createUrl = URL.createObjectURL;
  URL.createObjectURL = (blob: Blob): string => {
    const { type } = blob;
    return createUrl(type === "text/javascript" ? new Blob([prelude, blob], { type }) : blob);
  };
}

function slowFrames(): void {
  // Work that holds up a frame holds up all that waits for it, such as a ResizeObserver.
  const Real = ResizeObserver;
  const request = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let isFrameComing = false;

  const drawFrame = (time: number): void => {
    isFrameComing = false;
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      waiting.delete(id);
      callback?.(time);
    }
  };

  window.cancelAnimationFrame = (id): void => void waiting.delete(id);
  window.requestAnimationFrame = (callback): number => {
    if (!isFrameComing) {
      isFrameComing = true;
      setTimeout(() => request(drawFrame), 200 * Math.random());
    }
    lastId++;
    waiting.set(lastId, callback);
    return lastId;
  };

  window.ResizeObserver = class extends Real {
    constructor(callback: ResizeObserverCallback) {
      super((entries, observer) => requestAnimationFrame(() => callback(entries, observer)));
    }
  };
}

export async function addPageLag(context: BrowserContext): Promise<void> {
  if (LAG === "page") {
    await context.addInitScript(slowFrames);
    await context.addInitScript(startWorkersWith, `(${slowWorker})();\n`);
  } else if (LAG === "clock") {
    await context.addInitScript(startWorkersWith, `(${slowClock})();\n`);
  }
}
