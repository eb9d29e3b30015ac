// The COMMON blocks and the heap's blocks, a page at a time.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../navigation";
import type { Block, BlocksAnswer } from "./answers";
import { countOf, nameAddress, nameLine } from "./formats";
import { useMachineView } from "./machine_view";
import {
  type BlocksPlace,
  commonPlace,
  focusOnArrival,
  heapPlace,
  showWords,
} from "./memory_places";
import { Roving } from "./roving";
import { Fields } from "./values";
import { SearchNote } from "./view_foot";

function BlockBox({ block, isChosen }: { block: Block; isChosen: boolean }): JSX.Element {
  const { base, line, isFree } = block;
  const name = block.name || nameAddress(base);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div
      role="group"
      aria-label={name}
      aria-current={isChosen}
      class={isFree ? "record faint" : "record"}
    >
      <div class="record-heading">
        <button
          type="button"
          tabIndex={-1}
          class="record-name view-link"
          title={`Show the words at ${nameAddress(base)}`}
          onClick={() => showWords(base)}
        >
          {name}
        </button>
        <span class="record-place">
          {countOf(block.size, "byte")}
          {block.name && ` at ${nameAddress(base)}`}
          {isFree && ", free"}
        </span>
        {line && (
          <button type="button" tabIndex={-1} class="view-link" onClick={() => reveal(line)}>
            allocated at {nameLine(line)}
          </button>
        )}
      </div>
      {block.rows.length > 0 && <Fields rows={block.rows} />}
    </div>
  );
}

function Pager({
  answer,
  place,
}: {
  answer: BlocksAnswer;
  place: Signal<BlocksPlace>;
}): JSX.Element {
  const { first, count, pageSize, blocks } = answer;
  const turnButton = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < count;
    const turn = (): void => {
      place.value = { first: exists ? to : first };
    };
    return (
      <button type="button" class="quiet" aria-disabled={!exists} onClick={turn}>
        {label}
      </button>
    );
  };

  return (
    <div class="view-bar">
      <span class="hint">
        {first + 1} to {first + blocks.length} of {countOf(count, "block")}
      </span>
      {turnButton("Previous", first - pageSize)}
      {turnButton("Next", first + pageSize)}
    </div>
  );
}

interface BlocksProps {
  label: string;
  request: string;
  place: Signal<BlocksPlace>;
  ifEmpty: string;
}

function Blocks({ label, request, place, ifEmpty }: BlocksProps): JSX.Element | null {
  const view = useMachineView<BlocksAnswer, BlocksPlace>(request, place.value);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const chosen = list.current?.querySelector("[aria-current=true]");
    if (chosen) {
      chosen.scrollIntoView({ block: "nearest" });
      focusOnArrival(chosen);
    } else {
      list.current?.scrollTo(0, 0);
    }
  }, [view?.question]);

  if (!view) {
    return null;
  }

  const { answer, question } = view;
  return (
    <>
      <SearchNote answer={answer} />
      {answer.problem && <p class="hint">Some blocks may be missing: {answer.problem}.</p>}
      {answer.count === 0 && !answer.problem && <p class="hint">{ifEmpty}</p>}
      {answer.count > answer.pageSize && <Pager answer={answer} place={place} />}
      {answer.count > 0 && (
        <Roving label={label} class="blocks" groupRef={list}>
          {answer.blocks.map((block) => (
            <BlockBox
              key={block.name || block.base}
              block={block}
              isChosen={block.base === question.base}
            />
          ))}
        </Roving>
      )}
    </>
  );
}

export function CommonBlocks(): JSX.Element {
  const ifEmpty = "This program has no COMMON blocks.";
  return (
    <Blocks label="COMMON blocks" request="viewCommon" place={commonPlace} ifEmpty={ifEmpty} />
  );
}

export function HeapBlocks(): JSX.Element {
  const ifEmpty = "The heap is empty. Each call of MALLOC adds a block to it.";
  return <Blocks label="Heap blocks" request="viewHeap" place={heapPlace} ifEmpty={ifEmpty} />;
}
