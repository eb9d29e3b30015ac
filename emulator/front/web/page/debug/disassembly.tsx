// Memory as instructions, each beside the line that made it.
import type { JSX } from "preact";
import { reveal } from "../navigation";
import type { CodeRow } from "./answers";
import { inHex, nameLine } from "./formats";
import { Listing } from "./listing";
import { codePlace } from "./memory_places";

function drawRow(row: CodeRow, target: number): JSX.Element {
  const { address, line } = row;
  return (
    <div key={address} data-address={address} aria-current={address === target}>
      {row.label && (
        <div class="code-row-label">
          {row.label}: <span>{line?.path}</span>
        </div>
      )}
      <button
        type="button"
        tabIndex={-1}
        class={row.isNext ? "code-row next" : "code-row"}
        title={line && `Show ${nameLine(line)}`}
        onClick={() => line && reveal(line)}
      >
        {row.isNext && <span class="next-mark" role="img" aria-label="Runs next" />}
        <span class="row-address">{inHex(address, 6)}</span>
        <span class="code-row-bytes">{row.code}</span>
        <span class="code-row-text">{row.text}</span>
        {line && row.source && (
          <span class="code-row-source">
            <span class="code-row-number">{line.line}</span>{" "}
            {row.source.trim().replace(/\s+/g, " ")}
          </span>
        )}
      </button>
    </div>
  );
}

export function Disassembly(): JSX.Element {
  return <Listing label="Instructions" request="viewCode" place={codePlace} drawRow={drawRow} />;
}
