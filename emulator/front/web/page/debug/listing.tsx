// A stretch of memory that scrolls without end in both directions.
//
// Only the rows around an *anchor* are drawn.  When the user scrolls near either end of them, the
// row at the top becomes the anchor, and the new rows are drawn so that this one does not move.
// The *target* is the address that the expression gives.  Whenever that changes, it is shown.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ListingAnswer } from "./answers";
import { useMachineView } from "./machine_view";
import { focusOnArrival, type ListingPlace } from "./memory_places";
import { Roving } from "./roving";

const NEAR_END_PIXELS = 200;

interface Scrolled {
  place: ListingPlace;
  anchor: number;
  /** The anchor holds only while this is still the target. */
  target: number;
}

interface Question extends Partial<Scrolled> {
  place: ListingPlace;
}

/** The first row in view, and how far it is below the top. */
function findTopRow(list: HTMLElement): { address: number; gap: number } | undefined {
  const rows = [...list.querySelectorAll<HTMLElement>("[data-address]")];
  const row = rows.find((each) => each.offsetTop >= list.scrollTop);
  return row && { address: Number(row.dataset.address), gap: row.offsetTop - list.scrollTop };
}

function bringIntoView(list: HTMLElement, row: HTMLElement, mustMove: boolean): void {
  const gap = row.offsetTop - list.scrollTop;
  if (mustMove || gap < 0 || gap + row.offsetHeight > list.clientHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 4;
  }
}

interface ListingProps<Row> {
  label: string;
  request: string;
  place: Signal<ListingPlace>;
  /** Its element must have the address as `data-address`, and mark the target `aria-current`. */
  drawRow: (row: Row, target: number) => JSX.Element;
}

export function Listing<Row>(props: ListingProps<Row>): JSX.Element {
  const place = props.place.value;
  const [scrolled, setScrolled] = useState<Scrolled | undefined>(undefined);
  const question = useMemo<Question>(
    () => (scrolled?.place === place ? scrolled : { place }),
    [place, scrolled],
  );
  const view = useMachineView<ListingAnswer<Row>, Question>(props.request, question);

  const listRef = useRef<HTMLDivElement>(null);
  const shown = useRef<{ place?: ListingPlace; target?: number }>({});
  const top = listRef.current && findTopRow(listRef.current);

  useLayoutEffect(() => {
    const list = listRef.current;
    if (!list || !view) {
      return;
    }

    const kept = list.querySelector<HTMLElement>(`[data-address="${top?.address}"]`);
    if (top && kept) {
      list.scrollTop = kept.offsetTop - top.gap;
    }

    const isNewPlace = shown.current.place !== view.question.place;
    const target = list.querySelector("[aria-current=true]");
    const targetRow = target?.closest<HTMLElement>("[data-address]");
    if (targetRow && (isNewPlace || shown.current.target !== view.answer.target)) {
      bringIntoView(list, targetRow, isNewPlace || !kept);
      focusOnArrival(target);
      setScrolled(undefined);
    }
    shown.current = { place: view.question.place, target: view.answer.target };
  }, [view]);

  const followScrolling = (): void => {
    const list = listRef.current;
    const row = list && findTopRow(list);
    if (!list || !row || !view || row.address === question.anchor) {
      return;
    }

    const below = list.scrollHeight - list.scrollTop - list.clientHeight;
    if (Math.min(list.scrollTop, below) < NEAR_END_PIXELS) {
      setScrolled({ place, anchor: row.address, target: view.answer.target });
    }
  };

  const answer = view?.answer;
  return (
    <>
      <p class="view-error" role="alert">
        {answer?.error && `Cannot go there: ${answer.error}.`}
      </p>
      {answer && !answer.error && (
        <Roving label={props.label} class="listing" groupRef={listRef} onScroll={followScrolling}>
          {answer.rows.map((row) => props.drawRow(row, answer.target))}
        </Roving>
      )}
    </>
  );
}
