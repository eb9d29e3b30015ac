// The page's workers, and making one late at a chosen point.
//
//     const worker = await workerNamed(page, "The machine");
//     await holdAnswers(worker, "advance");
//     ... the user does something ...
//     await untilHolding(worker);
//     ... and something more ...
//     await releaseAnswers(worker);
import type { Page, Worker } from "playwright-core";
import { untilMatch } from "../editors/support";

/** The latest of that name, since one that has been ended may still be listed. */
export async function workerNamed(page: Page, name: string): Promise<Worker> {
  for (const worker of page.workers().toReversed()) {
    if ((await worker.evaluate("self.name").catch(() => "")) === name) {
      return worker;
    }
  }
  throw new Error(`no worker is called ${name}`);
}

/** From the next request of that name on, the worker does its work and keeps the answers. */
export function holdAnswers(worker: Worker, request: string): Promise<void> {
  return worker.evaluate((name) => {
    const [post, take] = [self.postMessage, self.onmessage];
    const held: unknown[] = [];
    self.onmessage = (event): void => {
      if (event.data.name === name) {
        self.postMessage = (answer: unknown): void => void held.push(answer);
      }
      take?.call(self, event);
    };

    const release = (): void => {
      [self.postMessage, self.onmessage] = [post, take];
      for (const answer of held) {
        self.postMessage(answer);
      }
    };
    Object.assign(self, { held, release });
  }, request);
}

export async function untilHolding(worker: Worker): Promise<void> {
  await untilMatch(() => worker.evaluate("String(held.length > 0)"), /true/);
}

export function releaseAnswers(worker: Worker): Promise<void> {
  return worker.evaluate("release()");
}
