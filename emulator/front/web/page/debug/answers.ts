// What the requests of core/views/ answer.
import type { SourceLine } from "../navigation";

/** Where a value is kept, and so what can be asked about its past. */
export type Home = { register: number } | { address: number } | { isFlags: true };

/** What a value would point to, if it is a pointer. */
export interface Pointee {
  text: string;
  /** The start of the heap's block that holds it. */
  block?: number;
  /** If it is code. */
  line?: SourceLine;
}

export interface Value {
  name: string;
  value: number;
  isChanged: boolean;
  pointee?: Pointee;
}

export interface Register extends Value {
  /** Absent for the PC. */
  number?: number;
}

export interface FpuRegister {
  name: string;
  text: string;
  /** With every digit. */
  exactText: string;
  isChanged: boolean;
}

/** A word of a field.  It has no value if it is outside memory. */
export interface FieldRow extends Partial<Value> {
  name: string;
  address: number;
  offset: number;
  /** In bytes, from 1 to 4. */
  size: number;
  isUnwritten?: boolean;
  /** Why the value is not what the routine would expect. */
  warning?: string;
  /** The string that starts in this word. */
  text?: string;
  /** The row stands for that many words, which are not shown. */
  hiddenCount?: number;
}

export interface CallRecord {
  level: number;
  name: string;
  line?: SourceLine;
  isSystem: boolean;
  rows: FieldRow[];
}

export interface Block {
  /** Empty for a block of the heap. */
  name: string;
  base: number;
  size: number;
  isFree: boolean;
  /** The call that allocated it. */
  line?: SourceLine;
  rows: FieldRow[];
}

export interface ViewAnswer {
  /** The core is still finding out what has been written, and should be asked again. */
  isSearching?: boolean;
}

export interface StackAnswer extends ViewAnswer {
  registers: Register[];
  flags: Value[];
  /** Empty until the program has used the floating-point unit. */
  fpu: FpuRegister[];
  /** Outermost first.  In a deep recursion, some levels are left out. */
  records: CallRecord[];
  /** Outer calls that were too many for the machine to keep. */
  forgottenCount: number;
  /** How many levels are shown from the first that was asked for. */
  runLength: number;
  selectedLevel: number;
  stackPointer: number;
  hasEnded: boolean;
}

export interface BlocksAnswer extends ViewAnswer {
  blocks: Block[];
  /** The index of the first of them, among `count`. */
  first: number;
  count: number;
  pageSize: number;
  problem: string;
}

/** A stretch of memory around the place that an expression names. */
export interface ListingAnswer<Row> extends ViewAnswer {
  target: number;
  rows: Row[];
  error?: string;
}

export interface MemoryRow {
  address: number;
  /** One that is outside memory has no value. */
  words: (Partial<Value> & { name: string })[];
}

export interface CodeRow {
  address: number;
  code: string;
  text: string;
  label: string | null;
  line?: SourceLine;
  /** The text of the line, on its first row. */
  source?: string;
  isNext: boolean;
}
