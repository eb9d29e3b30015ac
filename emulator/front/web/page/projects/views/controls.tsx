// Small controls that the dialogs about projects share.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../widgets/dialog";
import { Drawing } from "../../widgets/icon";
import { quoted } from "../names";

export const ICONS = {
  add: "M8 3v10M3 8h10",
  choose: "M4.5 6.5L8 10l3.5-3.5",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  delete: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  download: "M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
  folder: "M2 3.5h4l1.5 2H14v7H2z",
  rename: "M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8z",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet" title={label} aria-label={label} onClick={onClick}>
      <Drawing path={ICONS[icon]} />
    </button>
  );
}

interface NameDialogProps {
  title: string;
  label?: string;
  verb: string;
  name: string;
  hint?: string;
  /** Gives the reason, as a clause, why a name will not do. */
  faultOf?: (name: string) => string | undefined;
  onName: (name: string) => void;
  onClose: () => void;
}

export function NameDialog(props: NameDialogProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const fault = useSignal<string | undefined>(undefined);
  const id = useId();

  useLayoutEffect(() => {
    input.current?.setSelectionRange(0, props.name.replace(/\.\w+$/, "").length);
  }, [props.name]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const name = input.current?.value.trim() ?? "";
    fault.value = props.faultOf?.(name);
    if (fault.value === undefined) {
      props.onClose();
      props.onName(name);
    }
  };

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="field-row" onSubmit={submit}>
        <input
          ref={input}
          aria-label={props.label ?? "Name"}
          aria-describedby={id}
          aria-invalid={fault.value !== undefined}
          defaultValue={props.name}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
        />
        <button type="submit" class="primary">
          {props.verb}
        </button>
      </form>
      <p id={id} class={fault.value ? "refusal" : "hint"} aria-live="polite">
        {fault.value ? `That will not do: ${fault.value}.` : props.hint}
      </p>
    </Dialog>
  );
}

const ROWS_AT_A_TIME = 50;

/** When the button that had the focus is removed, its dialog takes the focus. */
function useFocusKeeper(): void {
  useEffect(() => {
    if (document.activeElement === document.body) {
      [...document.querySelectorAll("dialog")].at(-1)?.querySelector("button")?.focus();
    }
  });
}

interface RowsProps<Item> {
  label: string;
  items: readonly Item[];
  row: (item: Item) => ComponentChildren;
}

/** Rows are keyed by position, so that the focus passes to the next when one is removed. */
export function Rows<Item>({ label, items, row }: RowsProps<Item>): JSX.Element {
  const shown = useSignal(ROWS_AT_A_TIME);
  useFocusKeeper();
  const showMore = (): void => {
    shown.value += ROWS_AT_A_TIME;
  };

  return (
    <>
      <ul class="item-rows" aria-label={label}>
        {items.slice(0, shown.value).map((item, index) => (
          <li key={index}>{row(item)}</li>
        ))}
      </ul>
      {items.length > shown.value && (
        <button type="button" class="quiet" onClick={showMore}>
          Show more of the {items.length}
        </button>
      )}
    </>
  );
}

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function timeText(time: number): string {
  return TIME_FORMAT.format(time);
}

interface DeletedRowProps {
  name: string;
  deletedAt: number;
  onRestore: () => void;
  onErase: () => void;
}

export function DeletedRow({ name, deletedAt, onRestore, onErase }: DeletedRowProps): JSX.Element {
  const isAsking = useSignal(false);
  const setAsking = (value: boolean): void => {
    isAsking.value = value;
  };
  const erase = (): void => {
    setAsking(false);
    onErase();
  };

  return (
    <>
      <span class="item">
        <span class="item-name">{name}</span>
        <span class="item-note">{timeText(deletedAt)}</span>
      </span>
      <button type="button" aria-label={`Restore ${name}`} onClick={onRestore}>
        Restore
      </button>
      <IconButton icon="delete" label={`Erase ${name}`} onClick={() => setAsking(true)} />
      {isAsking.value && (
        <Dialog title={`Erase ${name}?`} onClose={() => setAsking(false)}>
          <p>This frees the space that it takes, and cannot be undone.</p>
          <div class="button-row">
            <button type="button" onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" onClick={erase}>
              Erase for ever
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface UndoBarProps {
  /** Of what has just been deleted. */
  name: string | undefined;
  onUndo: () => void;
}

/** The page's own notices are out of reach while a dialog is open. */
export function UndoBar({ name, onUndo }: UndoBarProps): JSX.Element {
  return (
    <div class="undo-bar" role="status">
      {name !== undefined && (
        <>
          <span>Deleted {quoted(name)}.</span>
          <button type="button" onClick={onUndo}>
            Undo
          </button>
        </>
      )}
    </div>
  );
}
