// The stack, drawn as a box for each call.  It is in the order of memory, so it grows downwards.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../navigation";
import { chosenFrame } from "../run/session";
import type { CallRecord, FieldRow, StackAnswer } from "./answers";
import { countOf, nameAddress, nameLine } from "./formats";
import { Roving } from "./roving";
import { Fields, StackPointer } from "./values";

interface CallProps {
  record: CallRecord;
  isSelected: boolean;
  pointedRow: FieldRow | undefined;
}

function describePlace({ line, isSystem }: CallRecord): string {
  if (isSystem) {
    return "in the monitor";
  }
  if (!line) {
    return "";
  }
  return `at ${nameLine(line)}`;
}

function choose({ level, line }: CallRecord): void {
  // The page shows the line of a frame that is newly chosen.
  if (line && level === chosenFrame.peek()) {
    reveal(line);
  }
  chosenFrame.value = level;
}

function Call({ record, isSelected, pointedRow }: CallProps): JSX.Element {
  const isWaiting = record.level > 0 && !record.isSystem && record.line !== undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div
      role="group"
      aria-label={`Call of ${record.name}`}
      aria-current={isSelected}
      class={record.isSystem ? "record faint" : "record"}
    >
      <button
        type="button"
        tabIndex={-1}
        class="record-heading"
        title="Show this call's line"
        onClick={() => choose(record)}
      >
        <span class="record-name">{record.name}</span>{" "}
        <span class="record-place">
          {isWaiting && <span class="waiting">waiting </span>}
          {describePlace(record)}
        </span>
      </button>
      {record.rows.length > 0 && <Fields rows={record.rows} pointedRow={pointedRow} />}
    </div>
  );
}

/** R2 is at a word of the innermost record until that is pushed, and then beyond them all. */
function findPointedRow({ records, stackPointer }: StackAnswer): FieldRow | undefined {
  const rows = records.flatMap((record) => record.rows);
  return rows.filter((row) => row.address === stackPointer).at(-1);
}

function StackEnd({ records, stackPointer }: StackAnswer): JSX.Element {
  const rows = records.flatMap((record) => record.rows);
  const isFree = rows.length > 0 && rows.every((row) => row.address + row.size <= stackPointer);
  return (
    <div class="stack-end">
      <StackPointer />
      <code>{nameAddress(stackPointer)}</code>
      {isFree && !records.at(-1)?.isSystem && " free for the next call"}
    </div>
  );
}

interface RecordsProps {
  stack: StackAnswer;
  firstLevel: number;
  showLevels: (first: number) => void;
}

export function ActivationRecords({ stack, firstLevel, showLevels }: RecordsProps): JSX.Element {
  const { records, selectedLevel, forgottenCount, runLength } = stack;
  const pointedRow = findPointedRow(stack);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (selectedLevel > 0) {
      list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    } else {
      list.current?.scrollTo(0, 0);
    }
  }, [selectedLevel, records.at(-1)?.name, records[0]?.level]);

  /** The levels that are left out between two records.  It shows those nearest to the run. */
  const drawGap = (outer: number, inner: number): JSX.Element => {
    const first = inner < firstLevel ? Math.max(outer - runLength, 0) : inner + 1;
    return (
      <div key={`gap ${inner}`} class="stack-gap">
        <button type="button" tabIndex={-1} class="view-link" onClick={() => showLevels(first)}>
          ⋮ {countOf(outer - inner - 1, "more call")}
        </button>
      </div>
    );
  };

  // A call keeps its depth, and so its element, as others come and go.
  const outermost = records[0]?.level ?? 0;
  const parts = records.flatMap((record, index) => {
    const isSelected = record.level === selectedLevel;
    const depth = outermost - record.level;
    const call = (
      <Call key={depth} record={record} isSelected={isSelected} pointedRow={pointedRow} />
    );
    const inner = records[index + 1]?.level ?? -1;
    return inner === record.level - 1 ? [call] : [call, drawGap(record.level, inner)];
  });

  return (
    <Roving label="Activation records" class="stack" groupRef={list}>
      <div class="calls">
        {forgottenCount > 0 && (
          <div class="stack-gap">{countOf(forgottenCount, "outer call")}, too many to keep</div>
        )}
        {parts}
        {!pointedRow && <StackEnd {...stack} />}
      </div>
    </Roving>
  );
}
