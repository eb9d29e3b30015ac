// A worker has one core, and answers the page's requests in order.  It starts nothing by itself.
import { Core } from "./bridge";
import type { FromWorker, ToWorker } from "./messages";

let starting: Promise<Core> | undefined;

async function take(message: ToWorker): Promise<void> {
  if (message.kind === "start") {
    starting = Core.start(message.wasm);
  }

  const core = await starting;
  if (core && message.kind === "files") {
    core.folder.files = message.files;
  } else if (core && message.kind === "request") {
    postMessage({ answer: core.ask(message.name, message.request) } satisfies FromWorker);
  }
}

self.onmessage = (event: MessageEvent<ToWorker>): void => {
  take(event.data).catch((error: unknown) => {
    const failure = error instanceof Error ? error.message : String(error);
    postMessage({ failure } satisfies FromWorker);
  });
};
