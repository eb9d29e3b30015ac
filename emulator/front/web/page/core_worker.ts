// A worker that runs the C core, as the page sees it.
//
//     const core = new CoreWorker("The assembler");
//     core.setFiles(files);
//     const status = await core.ask<Status>("advance");
//
// The requests are in core/.  If the worker dies, the user is told, and a new one takes its place.
import type { Files, FromWorker, ToWorker } from "../worker/messages";
import { embedded, unpackCore } from "./embedded";
import { notify } from "./notices";

/** What a request fails with if its worker was replaced.  It needs no report of its own. */
export class WorkerReplaced extends Error {}

interface Asker {
  resolve: (answer: never) => void;
  reject: (error: WorkerReplaced) => void;
}

const wasm = unpackCore();

// From a file, a worker must be a classic one that is made from a Blob.
const script = URL.createObjectURL(new Blob([embedded.worker], { type: "text/javascript" }));

export class CoreWorker {
  private worker: Worker | undefined;
  private waiting: Asker[] = [];
  private files: Files = new Map();

  /** The name starts a sentence.  `onLoss` is called when all that the worker knew has gone. */
  constructor(
    private readonly name: string,
    private readonly onLoss: () => void = () => {},
  ) {}

  /** For the requests that come after this.  They outlast the worker. */
  setFiles(files: Files): void {
    if (files !== this.files) {
      this.files = files;
      this.worker?.postMessage({ kind: "files", files } satisfies ToWorker);
    }
  }

  ask<Answer>(name: string, request: object = {}): Promise<Answer> {
    this.worker ??= this.start();
    this.worker.postMessage({ kind: "request", name, request } satisfies ToWorker);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Ends the worker at once, even in the middle of a request.  The next request starts another. */
  replace(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const asker of this.waiting.splice(0)) {
      asker.reject(new WorkerReplaced());
    }
    this.onLoss();
  }

  private start(): Worker {
    const worker = new Worker(script, { name: this.name });
    worker.onmessage = (event: MessageEvent<FromWorker>): void => this.take(worker, event.data);
    worker.onerror = (event): void => this.take(worker, { failure: event.message });
    worker.postMessage({ kind: "start", wasm } satisfies ToWorker);
    worker.postMessage({ kind: "files", files: this.files } satisfies ToWorker);
    return worker;
  }

  private take(sender: Worker, message: FromWorker): void {
    if (sender !== this.worker) {
      return;
    }

    if ("answer" in message) {
      this.waiting.shift()?.resolve(message.answer as never);
      return;
    }

    notify(
      `${this.name} stopped (${message.failure}), and has been replaced. Your files are safe.`,
    );
    this.replace();
  }
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof WorkerReplaced) {
    event.preventDefault();
  }
});
