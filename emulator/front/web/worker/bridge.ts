// The C core, as WebAssembly.  This is the other half of core/bridge.h, which explains it.
import { ProjectFolder } from "./project_folder";

type Container = Record<string, unknown> | unknown[];

interface CoreExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  allocate: (size: number) => number;
  _initialize: () => void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The C library makes any other call of the system only to say that it is giving up. */
function giveUp(): never {
  throw new Error("it ran out of memory");
}

export class Core {
  readonly folder = new ProjectFolder();
  private exports!: CoreExports;
  private request: object = {};
  private open: Container[] = [];

  static async start(wasm: BufferSource): Promise<Core> {
    const core = new Core();
    const { instance } = await WebAssembly.instantiate(wasm, {
      worker: { ...core.argumentImports(), ...core.answerImports(), ...core.worldImports() },
      wasi_snapshot_preview1: new Proxy(core.systemImports(), {
        get: (imports, name: string) => imports[name] ?? giveUp,
      }),
    });
    core.exports = instance.exports as CoreExports;
    core.exports._initialize();
    return core;
  }

  ask(name: string, request: object): unknown {
    const handler = this.exports[name];
    if (typeof handler !== "function") {
      throw new Error(`there is no request called ${name}`);
    }

    const answer = {};
    this.request = request;
    this.open = [answer];
    handler();
    return answer;
  }

  // ---- Memory ----

  /** A pointer arrives with a sign, and the buffer is replaced whenever memory grows. */
  private bytesAt(pointer: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer >>> 0, size);
  }

  private textAt(pointer: number): string {
    const rest = this.bytesAt(pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Returns a copy for C to free, or null. */
  private handOver(value: unknown, sizePointer: number): number {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    if (!(bytes instanceof Uint8Array)) {
      return 0;
    }

    const pointer = this.exports.allocate(bytes.length + 1);
    this.bytesAt(pointer).set(bytes);
    new DataView(this.exports.memory.buffer).setUint32(sizePointer >>> 0, bytes.length, true);
    return pointer;
  }

  // ---- What C imports ----

  private argument(name: number): unknown {
    let value: unknown = this.request;
    for (const key of this.textAt(name).split(".")) {
      value = (value as Record<string, unknown> | null | undefined)?.[key];
    }
    return value ?? undefined;
  }

  private argumentImports(): WebAssembly.ModuleImports {
    return {
      argument_is_given: (name: number) => this.argument(name) !== undefined,
      argument_number: (name: number) => Number(this.argument(name)) || 0,
      argument_count: (name: number) => (this.argument(name) as unknown[] | undefined)?.length ?? 0,
      argument_bytes: (name: number, size: number) => this.handOver(this.argument(name), size),
    };
  }

  private put(key: number, value: unknown): void {
    const container = this.open.at(-1);
    if (Array.isArray(container)) {
      container.push(value);
    } else if (container) {
      container[this.textAt(key)] = value;
    }
  }

  private putOpen(key: number, container: Container): void {
    this.put(key, container);
    this.open.push(container);
  }

  private answerImports(): WebAssembly.ModuleImports {
    return {
      answer_number: (key: number, value: number) => this.put(key, value),
      answer_bool: (key: number, value: number) => this.put(key, value !== 0),
      answer_bytes: (key: number, bytes: number, size: number) =>
        this.put(key, this.bytesAt(bytes, size).slice()),
      answer_prefix: (key: number, text: number, size: number) =>
        this.put(key, text === 0 ? null : decoder.decode(this.bytesAt(text, size))),
      answer_open_object: (key: number) => this.putOpen(key, {}),
      answer_open_list: (key: number) => this.putOpen(key, []),
      answer_close: () => this.open.pop(),
    };
  }

  /** The C library looks at its environment, which is empty, before it measures a character. */
  private systemImports(): WebAssembly.ModuleImports {
    return {
      environ_sizes_get: (count: number, size: number) => {
        this.bytesAt(count, 4).fill(0);
        this.bytesAt(size, 4).fill(0);
        return 0;
      },
    };
  }

  private worldImports(): WebAssembly.ModuleImports {
    return {
      project_file: (path: number, size: number) =>
        this.handOver(this.folder.read(this.textAt(path)), size),
      project_folder: (path: number, size: number) => {
        const names = this.folder.list(this.textAt(path));
        return this.handOver(names?.map((name) => `${name}\0`).join(""), size);
      },
      project_path: (path: number, size: number) =>
        this.handOver(this.folder.realPath(this.textAt(path)), size),
      clock_milliseconds: () => performance.now(),
    };
  }
}
