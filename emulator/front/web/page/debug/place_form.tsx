// A box that sends a listing to any expression, and a button that sends it `home`.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Drawing } from "../widgets/icon";
import type { ListingPlace } from "./memory_places";

const TARGET_ICON = "M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9";

export function PlaceForm({
  place,
  home,
}: {
  place: Signal<ListingPlace>;
  home: string;
}): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const boxId = useId();
  const { expression } = place.value;
  useLayoutEffect(() => {
    if (box.current) {
      box.current.value = expression;
    }
  }, [place.value]);

  const go = (event: Event): void => {
    event.preventDefault();
    place.value = { expression: box.current?.value.trim() || home };
  };

  const goHome = (): void => {
    place.value = { expression: home };
  };

  return (
    <form class="view-bar place-form" onSubmit={go}>
      <label for={boxId}>Go to</label>
      <input
        id={boxId}
        aria-label="Go to"
        ref={box}
        title="A label, an address or any expression"
        maxLength={200}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
      />
      <button
        type="button"
        class="quiet"
        title={`Go back to following ${home}`}
        aria-label={`Follow ${home}`}
        onClick={goHome}
      >
        <Drawing path={TARGET_ICON} />
      </button>
    </form>
  );
}
