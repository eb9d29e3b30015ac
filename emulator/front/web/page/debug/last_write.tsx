// Going to the line that last wrote a value, the sentence that says what happened, and the way back.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { announce } from "../notices";
import {
  chosenFrame,
  goToStep,
  machineCore,
  machineStatus,
  presentStep,
  runJob,
} from "../run/session";
import { Icon } from "../widgets/icon";
import type { Home } from "./answers";
import { chosenFormat, countOf, inHex } from "./formats";

/** What core/views/last_write.c answers.  It has moved the machine only for the first three. */
interface LastWrite {
  outcome:
    | "line"
    | "call"
    | "trap"
    | "monitor"
    | "kept"
    | "command"
    | "loaded"
    | "device"
    | "never";
  step: number;
  place: string;
  routine: string;
  oldValue: number;
  newValue: number;
}

interface Departure {
  step: number;
  level: number;
}

/** It is shown while the machine stays at that step. */
const told = signal<{ sentence: string; step: number } | undefined>(undefined);

/** Where each trip set out from, so that a chain of them can be retraced. */
const departures = signal<readonly Departure[]>([]);

const course = computed(() => machineStatus.value?.futures);

function forgetTrips(): void {
  told.value = undefined;
  departures.value = [];
}

// In another run, or another future, the same steps are other moments.
course.subscribe(forgetTrips);
machineStatus.subscribe((status) => status?.isNew && forgetTrips());

function nameValue(value: number): string {
  const isPlain = chosenFormat.peek() === "Decimal" || value < 10;
  return isPlain ? String(value | 0) : `#${inHex(value, 1)}`;
}

function describeChange(home: Home, name: string, { oldValue, newValue }: LastWrite): string {
  if ("isFlags" in home) {
    return "set the flags";
  }
  if (oldValue === newValue) {
    return `wrote ${nameValue(newValue)} in ${name}, which held that already`;
  }
  return `changed ${name} from ${nameValue(oldValue)} to ${nameValue(newValue)}`;
}

function describe(home: Home, name: string, write: LastWrite, startStep: number): string {
  const change = describeChange(home, name, write);
  const distance = countOf(startStep - write.step, "step");
  switch (write.outcome) {
    case "line":
      return `${write.place} ${change}. You are now just before that, ${distance} back.`;
    case "call":
      return `The monitor's ${write.routine} ${change}. You are now at its call, ${write.place}, ${distance} back.`;
    case "trap":
      return `The monitor ${change}, after a trap. You are now just before the trap, at ${write.place}, ${distance} back.`;
    case "monitor":
      return `The monitor last wrote ${name}, while none of your routines was running.`;
    case "kept":
      return `No line of yours has written ${name}. The monitor has only put it back as it was.`;
    case "command":
      return `A command of yours last changed ${name}, and no line has written there since.`;
    case "loaded":
      return `No instruction has written ${name}. It is as the program was loaded.`;
    case "device":
      return `No instruction has written ${name}. Its value comes from a device.`;
    case "never":
      return `Nothing has written ${name} since power-on.`;
  }
}

export async function goToLastWrite(name: string, home: Home): Promise<void> {
  const level = chosenFrame.peek();
  const start = await runJob<{ startStep?: number }>("goToLastWrite", home, { ignoresKeys: true });
  if (start?.startStep === undefined) {
    return;
  }

  const step = start.startStep;
  const write = await machineCore.ask<LastWrite | { outcome?: undefined }>("lastWrite");
  if (presentStep.peek() === step) {
    chosenFrame.value = level;
  } else {
    departures.value = [...departures.peek(), { step, level }];
  }

  if (write.outcome) {
    const sentence = describe(home, name, write, step);
    told.value = { sentence, step: write.step };
    announce(sentence);
  }
}

/** The button that is used may go, and then the focus goes to the values. */
function focusValues(button: EventTarget | null): void {
  const view = (button as Element).closest(".view");
  view?.querySelector<HTMLElement>('[role=toolbar] [tabindex="0"]')?.focus({ preventScroll: true });
}

async function goBack(event: Event): Promise<void> {
  const departure = departures.peek().at(-1);
  if (departures.peek().length === 1) {
    focusValues(event.currentTarget);
  }

  told.value = undefined;
  departures.value = departures.peek().slice(0, -1);
  if (departure) {
    await goToStep(departure.step);
    chosenFrame.value =
      presentStep.peek() === departure.step ? departure.level : chosenFrame.peek();
  }
}

function dismiss(event: Event): void {
  focusValues(event.currentTarget);
  forgetTrips();
}

export function LastWriteNote(): JSX.Element {
  const sentence = told.value?.step === presentStep.value ? told.value.sentence : undefined;
  const departure = departures.value.at(-1);
  return (
    <div class={sentence ? "last-write told" : "last-write"}>
      <p class={sentence ? undefined : "hint"}>
        {sentence ?? "Choose a value to go to the line that wrote it."}
      </p>
      {departure && (
        <button
          type="button"
          title={`To step ${departure.step.toLocaleString("en")}`}
          onClick={goBack}
        >
          Return
        </button>
      )}
      {(sentence || departure) && (
        <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
