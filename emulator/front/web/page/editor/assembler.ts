// The editor's own worker.  It has one question at a time, so that typing builds up no queue.
//
//     const answer = await askAssembler<{ text: string }>("sourceText", { path });
//
// A question is about the files as they are when it is asked.  If they change before its turn it is
// never sent, and if they change before its answer that is dropped.  Either way it gives undefined.
import { computed, signal } from "@preact/signals";
import type { Files } from "../../worker/messages";
import { CoreWorker, WorkerReplaced } from "../core_worker";
import { notify } from "../notices";
import { project } from "../projects/project";

const PATIENCE_SECONDS = 30;

/** The files on which the worker was lost.  What is shown about them may be out of date. */
export const uncheckedFiles = signal<Files | undefined>(undefined);

/** To add one to this asks again about everything that is shown. */
export const attempt = signal(0);

export const projectFiles = computed(() => project.value.files);

let openedFiles: Files | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

const core = new CoreWorker("The editor's assembler", () => {
  openedFiles = undefined;
});

function replaceStuckWorker(): void {
  notify(
    `The editor's assembler gave no answer in ${PATIENCE_SECONDS} seconds, and has been replaced. ` +
      "Your files are safe.",
  );
  core.replace();
}

async function send<Answer>(
  name: string,
  request: object,
  files: Files,
): Promise<Answer | undefined> {
  const watchdog = setTimeout(replaceStuckWorker, PATIENCE_SECONDS * 1000);
  try {
    if (files !== openedFiles) {
      core.setFiles(files);
      await core.ask("openSources", { paths: [...files.keys()] });
      openedFiles = files;
    }
    return await core.ask<Answer>(name, request);
  } catch (error) {
    if (!(error instanceof WorkerReplaced)) {
      throw error;
    }
    // Try once more, but not for ever: the files themselves may be the cause.
    if (uncheckedFiles.peek() !== files) {
      uncheckedFiles.value = files;
      attempt.value++;
    }
    return undefined;
  } finally {
    clearTimeout(watchdog);
  }
}

function inTurn<Answer>(job: () => Promise<Answer>): Promise<Answer> {
  const turn = lastTurn.then(job, job);
  lastTurn = turn;
  return turn;
}

/** `isWanted` gives one more reason to drop the question, such as that the cursor has moved. */
export function askAssembler<Answer>(
  name: string,
  request: object,
  isWanted: () => boolean = () => true,
): Promise<Answer | undefined> {
  const { files } = project.peek();
  const isFresh = (): boolean => files === project.peek().files && isWanted();

  return inTurn(async () => {
    if (!isFresh()) {
      return undefined;
    }
    const answer = await send<Answer>(name, request, files);
    return isFresh() ? answer : undefined;
  });
}

/** For a question whose answer no edit can put out of date. */
export function askWhateverChanges<Answer>(
  name: string,
  request: object,
): Promise<Answer | undefined> {
  return inTurn(() => send<Answer>(name, request, project.peek().files));
}

export async function builtInText(path: string): Promise<string | undefined> {
  const answer = await askWhateverChanges<{ text: string | null }>("sourceText", { path });
  return answer?.text ?? undefined;
}
