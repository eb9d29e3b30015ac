// Memory as rows of words, with the same bytes as characters.
import type { JSX } from "preact";
import type { MemoryRow } from "./answers";
import { chosenFormat, inCharacters, inHex, nameAddress } from "./formats";
import { Listing } from "./listing";
import { wordsPlace } from "./memory_places";
import { ValueButton } from "./values";

function drawWord(word: MemoryRow["words"][number], address: number, target: number): JSX.Element {
  return (
    <span key={address} class="word" aria-current={address === target - (target % 4)}>
      {word.value === undefined ? (
        <button
          type="button"
          tabIndex={-1}
          class="value"
          aria-label={`Nothing at ${nameAddress(address)}`}
          aria-disabled="true"
        >
          –
        </button>
      ) : (
        <ValueButton
          name={word.name}
          value={word.value}
          home={{ address }}
          isChanged={word.isChanged}
        />
      )}
    </span>
  );
}

function drawRow({ address, words }: MemoryRow, target: number): JSX.Element {
  const characters = words.map(({ value }) => (value === undefined ? "    " : inCharacters(value)));
  return (
    <div
      key={address}
      class={chosenFormat.value === "Decimal" ? "memory-row decimal" : "memory-row"}
      data-address={address}
    >
      <span class="row-address">{inHex(address, 6)}</span>
      <span class="words">
        {words.map((word, index) => drawWord(word, address + 4 * index, target))}
      </span>
      <span class="characters">{characters.join("")}</span>
    </div>
  );
}

export function Words(): JSX.Element {
  return (
    <Listing label="Words of memory" request="viewWords" place={wordsPlace} drawRow={drawRow} />
  );
}
