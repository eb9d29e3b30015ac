// The Hawk's display, scaled to fit its pane, and its keyboard.
import { computed, signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { project } from "../projects/project";
import { Drawing } from "../widgets/icon";
import { isMoving } from "./actions";
import { buildFailure } from "./building";
import { chosenHeight, Divider, fitsCloseUp, rowsInUse } from "./display_size";
import { RunMessages } from "./messages";
import { codesOfKey, codesOfText, screenLines } from "./screen_text";
import { activity, isSourceEdited, lastStop, machineStatus, runState, typeKeys } from "./session";
import "./display.css";

const MOST_PASTED_CHARACTERS = 10_000;

const isEnlarged = signal(false);
const hasFocus = signal(false);

const rows = computed(() => machineStatus.value?.display.rows ?? project.value.settings.rows);
const columns = computed(
  () => machineStatus.value?.display.columns ?? project.value.settings.columns,
);
const rowsInView = computed(() =>
  isEnlarged.value ? rows.value : Math.min(rows.value, rowsInUse.value),
);
const isCloseUp = computed(() => fitsCloseUp.value && !isEnlarged.value);
const cells = computed(() => machineStatus.value?.display.cells ?? "");

const caption = computed((): string => {
  if (machineStatus.value?.display.isCut) {
    return "Only its top left corner is shown.";
  }
  if (isMoving.value) {
    return hasFocus.value ? "Keys go to the program. Escape leaves." : "Click it to type.";
  }
  if (hasFocus.value) {
    return "It takes keys while the program runs.";
  }

  const isCropped = machineStatus.value !== undefined && rowsInView.value < rows.value;
  return isCropped ? `The rest of its ${rows.value} rows are empty.` : "";
});

// The source must be seen at such a stop.
lastStop.subscribe((stop) => {
  if (stop?.fault || stop?.reason === "breakpoint") {
    isEnlarged.value = false;
  }
});

buildFailure.subscribe((failure) => {
  if (failure) {
    isEnlarged.value = false;
  }
});

function takeKey(event: KeyboardEvent): void {
  if (event.key === "Escape") {
    document.querySelector<HTMLElement>(".main-button")?.focus();
    return;
  }

  const codes = codesOfKey(event);
  if (codes.length > 0 && typeKeys(codes)) {
    event.preventDefault();
  }
}

function takePaste(event: ClipboardEvent): void {
  if (hasFocus.peek()) {
    typeKeys(
      codesOfText(event.clipboardData?.getData("text").slice(0, MOST_PASTED_CHARACTERS) ?? ""),
    );
  }
}

/** Once in each motion, and never from someone who has gone back to editing. */
function useFocusForKeys(screen: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let hasOffered = false;
    return activity.subscribe((now) => {
      const wantsKey = now === "polling" || now === "idle";
      if (wantsKey && !hasOffered && !isSourceEdited.peek()) {
        screen.current?.focus();
      }
      hasOffered = now !== "done" && (hasOffered || wantsKey);
    });
  }, []);
}

/** A transform does this, since browsers have a smallest size of font. */
function useScaleToFit(
  screen: RefObject<HTMLElement | null>,
  text: RefObject<HTMLElement | null>,
): void {
  useLayoutEffect(() => {
    const [outer, inner] = [screen.current, text.current];
    if (!outer || !inner) {
      return;
    }

    const observer = new ResizeObserver(() => {
      const scale = Math.min(
        outer.clientWidth / inner.offsetWidth,
        outer.clientHeight / inner.offsetHeight,
      );
      inner.style.transform = `translate(-50%, -50%) scale(${scale})`;
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
}

function ScreenText(): JSX.Element {
  const lines = screenLines({ rows: rows.value, columns: columns.value, cells: cells.value });
  return (
    <>
      {lines.map((line, row) => (
        <div key={row}>{line}</div>
      ))}
    </>
  );
}

function ScreenPane({ screen }: { screen: RefObject<HTMLDivElement | null> }): JSX.Element {
  const height = chosenHeight.value;
  const text = useRef<HTMLDivElement>(null);
  useScaleToFit(screen, text);
  useFocusForKeys(screen);

  // A browser sends a paste to the document when the focus is on nothing that can be edited.
  useEffect(() => {
    document.addEventListener("paste", takePaste);
    return () => document.removeEventListener("paste", takePaste);
  }, []);

  // In a narrow window the display is under the source, and it grows downwards.
  const hasEnded = runState.value === "ended" && lastStop.value?.reason === "end";
  useLayoutEffect(() => {
    if (hasEnded || hasFocus.peek()) {
      screen.current?.scrollIntoView({ block: "nearest" });
    }
  }, [hasEnded, rowsInView.value]);

  const setFocus = (value: boolean): void => {
    hasFocus.value = value;
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: it takes keys as a text box does, but not as text
    <div
      class={height === undefined ? "screen" : "screen sized"}
      style={{ "--rows": rowsInView.value, "--columns": columns.value, "--pixels": height ?? 0 }}
      role="textbox"
      aria-label="Display"
      aria-describedby="display-caption"
      aria-multiline="true"
      aria-readonly={!isMoving.value}
      tabIndex={0}
      ref={screen}
      onKeyDown={takeKey}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
    >
      <div class={isCloseUp.value ? "screen-text close-up" : "screen-text"} ref={text}>
        <ScreenText />
      </div>
      {runState.value === "none" && <p class="screen-hint">Press Run to start the program.</p>}
    </div>
  );
}

function toggleSize(): void {
  isEnlarged.value = !isEnlarged.value;
  if (isMoving.peek()) {
    document.querySelector<HTMLElement>(".screen")?.focus();
  }
}

export function Display(): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  return (
    <>
      <RunMessages />
      <div class={isEnlarged.value ? "display enlarged" : "display"}>
        <div class="display-heading">
          <h2>Display</h2>
          <p id="display-caption">{caption}</p>
          <button
            type="button"
            class="quiet"
            title="Enlarge the display"
            aria-label="Enlarge the display"
            aria-pressed={isEnlarged.value}
            onClick={toggleSize}
          >
            <Drawing path="M9.5 2.5h4v4M13.5 2.5L9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4" />
          </button>
        </div>
        <ScreenPane screen={screen} />
        {!isEnlarged.value && <Divider pane={screen} />}
      </div>
    </>
  );
}
