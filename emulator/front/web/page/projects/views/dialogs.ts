// Which of the dialogs about projects is open.
import { signal } from "@preact/signals";

export type DialogName = "Projects" | "Examples" | "Share" | "Files";

export const openDialog = signal<DialogName | undefined>(undefined);

export function showDialog(name: DialogName): void {
  openDialog.value = name;
}

export function closeDialog(): void {
  openDialog.value = undefined;
}
