// The buttons that run and step, and under them the timeline.
import type { JSX } from "preact";
import { Drawing } from "../widgets/icon";
import {
  ACTIONS,
  attempt,
  canContinue,
  isMoving,
  isOutOfDate,
  type RunAction,
  stepsByInstruction,
} from "./actions";
import { SettingsButton } from "./settings";
import { Timeline } from "./timeline";
import "./run_bar.css";

const ICONS = {
  run: "M4.5 2.8v10.4L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  restart: "M3 8a5 5 0 1 0 1.6-3.7L3 5.8M3 2.5v3.3h3.3",
  stop: "M4 4h8v8H4z",
  into: "M3 2.5h2.5A3.5 3.5 0 0 1 9 6v4M6 7.5l3 3 3-3M7.5 14h3",
  over: "M2 9a6 6 0 0 1 11.5-1.5M14 4v4h-4M6.5 13h3",
  out: "M5 10.5V9a4 4 0 0 1 4-4h4M10.5 2l3 3-3 3M3.5 14h3",
  runBack: "M13 3.5v9L6 8zM3 3.5v9",
};

interface ActionButtonProps {
  action: RunAction;
  icon: string;
  /** Shown beside the icon. */
  text?: string;
  look?: string;
}

/** It is never truly disabled, so that it keeps the focus while the program runs. */
function ActionButton({ action, icon, text, look = "quiet" }: ActionButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      title={`${action.name} (${action.keys.join(" or ")})`}
      aria-label={action.name}
      aria-keyshortcuts={action.keys.join(" ")}
      aria-disabled={!action.isPossible()}
      onClick={() => attempt(action)}
    >
      <Drawing path={icon} />
      {text && <span>{text}</span>}
    </button>
  );
}

function MainButton(): JSX.Element {
  const look = "primary main-button";
  if (isMoving.value && !isOutOfDate.value) {
    return <ActionButton action={ACTIONS.pause} icon={ICONS.pause} text="Pause" look={look} />;
  }

  const name = canContinue.value ? "Continue" : "Run";
  return (
    <ActionButton action={{ ...ACTIONS.run, name }} icon={ICONS.run} text={name} look={look} />
  );
}

export function RunBar(): JSX.Element {
  const mirrored = "quiet mirrored";
  return (
    <>
      <div class="run-controls">
        <div class="run-group">
          <MainButton />
          {isMoving.value && isOutOfDate.value && (
            <ActionButton action={ACTIONS.pause} icon={ICONS.pause} />
          )}
          <ActionButton action={ACTIONS.restart} icon={ICONS.restart} text="Restart" />
          <ActionButton action={ACTIONS.stop} icon={ICONS.stop} text="Stop" />
        </div>
        <div class="run-group">
          <span class="group-name">Step</span>
          <ActionButton action={ACTIONS.into} icon={ICONS.into} text="Into" />
          <ActionButton action={ACTIONS.over} icon={ICONS.over} text="Over" />
          <ActionButton action={ACTIONS.out} icon={ICONS.out} text="Out" />
        </div>
        <div class="run-group">
          <span class="group-name">Back</span>
          <ActionButton action={ACTIONS.backInto} icon={ICONS.into} look={mirrored} />
          <ActionButton action={ACTIONS.backOver} icon={ICONS.over} look={mirrored} />
          <ActionButton action={ACTIONS.backOut} icon={ICONS.out} look={mirrored} />
          <ActionButton action={ACTIONS.runBack} icon={ICONS.runBack} />
        </div>
        <label class="by-instruction" title="Step one instruction at a time, even in the monitor">
          <input
            type="checkbox"
            checked={stepsByInstruction.value}
            onChange={(event) => {
              stepsByInstruction.value = event.currentTarget.checked;
            }}
          />
          By instruction
        </label>
        <SettingsButton />
      </div>
      <Timeline />
    </>
  );
}
