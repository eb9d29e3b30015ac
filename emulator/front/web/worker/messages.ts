// What passes between the page and a worker.

/** By path, such as "main.a" or "steps/start.spec". */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export type ToWorker =
  | { kind: "start"; wasm: Uint8Array<ArrayBuffer> }
  | { kind: "files"; files: Files }
  | { kind: "request"; name: string; request: object };

/** Each request gets one, in order.  After a failure the worker is of no more use. */
export type FromWorker = { answer: unknown } | { failure: string };
