import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { embedded } from "./embedded";
import { Dialog } from "./widgets/dialog";

export function HelpButton(): JSX.Element {
  const isOpen = useSignal(false);
  const setOpen = (value: boolean): void => {
    isOpen.value = value;
  };

  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Help
      </button>
      {isOpen.value && (
        <Dialog title="Help" onClose={() => setOpen(false)}>
          <p>
            The Hawk is a 32-bit teaching computer. Douglas W. Jones of the University of Iowa
            designed it and its assembly language, SMAL. This is an independent implementation.
          </p>
          <details>
            <summary>Licences of the libraries in this page</summary>
            <pre style="white-space: pre-wrap">{embedded.notices}</pre>
          </details>
        </Dialog>
      )}
    </>
  );
}
