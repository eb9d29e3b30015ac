// A value that can be chosen, and a record's fields as rows of such values.
import type { JSX } from "preact";
import type { FieldRow, Home } from "./answers";
import { chosenFormat, countOf, inChosenFormat, inHex, isPrintable, nameAddress } from "./formats";
import { goToLastWrite } from "./last_write";
import { followPointer, showWords } from "./memory_places";

const LONGEST_SHORT_MEANING = 16;

/** Zeros in front are drawn faintly, so that the eye finds the number. */
export function Digits({ text }: { text: string }): JSX.Element {
  const zeros = chosenFormat.value === "Hex" ? (/^0+(?=.)/.exec(text)?.[0] ?? "") : "";
  return (
    <span class="digits">
      <span class="zeros">{zeros}</span>
      {text.slice(zeros.length)}
    </span>
  );
}

interface ValueButtonProps {
  name: string;
  value: number;
  home: Home;
  size?: number;
  isChanged?: boolean | undefined;
  isUnwritten?: boolean | undefined;
  pointsTo?: string | undefined;
}

export function ValueButton(props: ValueButtonProps): JSX.Element {
  const { name, value, home, size = 4, isUnwritten, pointsTo } = props;
  const isChanged = props.isChanged && !isUnwritten;
  const remark = isUnwritten ? ", not written yet" : "";
  const text = inChosenFormat(value, size);
  const meaning = `${name} is ${value | 0} (#${inHex(value, 2 * size)})`;
  const wordName = size < 4 ? `the word that holds ${name}` : name;
  return (
    <button
      type="button"
      tabIndex={-1}
      class={isChanged ? "value changed" : "value"}
      aria-label={`${name} ${text}${remark}${isChanged ? ", changed" : ""}`}
      title={pointsTo ? `${meaning}, the address of ${pointsTo}` : meaning}
      onClick={() => goToLastWrite(wordName, home)}
    >
      <Digits text={text} /> {isUnwritten && <span class="value-remark">not written yet</span>}
    </button>
  );
}

/** The value in the ways that the chosen format does not show. */
function otherReadings(value: number): string {
  const readings = [];
  if (chosenFormat.value !== "Decimal") {
    readings.push(String(value | 0));
  }
  if (chosenFormat.value !== "Characters" && isPrintable(value)) {
    readings.push(`'${String.fromCharCode(value)}'`);
  }
  return readings.join(" ");
}

function Meaning({ row, value }: { row: FieldRow; value: number }): JSX.Element {
  const { pointee } = row;
  if (row.warning) {
    return <span class="meaning spoilt long">{row.warning}</span>;
  }
  if (!pointee) {
    return (
      <span class="meaning reading">
        {row.text ? JSON.stringify(row.text) : otherReadings(value)}
      </span>
    );
  }

  return (
    <button
      type="button"
      tabIndex={-1}
      class={
        pointee.text.length > LONGEST_SHORT_MEANING ? "meaning view-link long" : "meaning view-link"
      }
      aria-label={`${row.name} points to ${pointee.text}`}
      onClick={() => followPointer(value, pointee)}
    >
      → {pointee.text}
    </button>
  );
}

function FieldCells({ row }: { row: FieldRow }): JSX.Element {
  if (row.hiddenCount) {
    return (
      <button
        type="button"
        tabIndex={-1}
        class="more view-link"
        onClick={() => showWords(row.address)}
      >
        {countOf(row.hiddenCount, "more word")}
      </button>
    );
  }

  return (
    <>
      <span class="field-name">{row.name}</span>
      {row.value === undefined ? (
        <span class="more value-remark">outside memory</span>
      ) : (
        <>
          <ValueButton
            name={row.name}
            value={row.value}
            size={row.size}
            home={{ address: row.address }}
            isChanged={row.isChanged}
            isUnwritten={row.isUnwritten}
          />
          {!row.isUnwritten && <Meaning row={row} value={row.value} />}
        </>
      )}
    </>
  );
}

export function StackPointer(): JSX.Element {
  return (
    <span class="stack-pointer" role="img" aria-label="R2 points here">
      R2
    </span>
  );
}

interface FieldsProps {
  rows: readonly FieldRow[];
  /** The row that R2 points to. */
  pointedRow?: FieldRow | undefined;
}

export function Fields({ rows, pointedRow }: FieldsProps): JSX.Element {
  return (
    <div class="fields">
      {rows.map((row) => (
        <div key={row.offset} class={row.isUnwritten ? "field unwritten" : "field"}>
          {row === pointedRow && <StackPointer />}
          <span class="offset" title={`At ${nameAddress(row.address)}`}>
            {row.offset < 0 ? row.offset : `+${row.offset}`}
          </span>
          <FieldCells row={row} />
        </div>
      ))}
    </div>
  );
}
