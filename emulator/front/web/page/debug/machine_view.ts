// Keeps a view's picture of the machine up to date, for as long as the view is open.
//
//     const view = useMachineView<StackAnswer, StackQuestion>("viewStack", question);
//
// A view has at most one request in flight.  However often the machine moves meanwhile, it asks
// just once more, so it keeps up with a timeline that is being dragged.
import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { chosenFrame, machineCore, machineStatus, runState, viewVersion } from "../run/session";
import type { ViewAnswer } from "./answers";

export interface MachineView<Answer, Question> {
  answer: Answer;
  /** That it answers, which may not be the latest. */
  question: Question;
}

export const hasMachine = computed(() => machineStatus.value !== undefined);

/** While the core searches the past, most of its answers are not worth drawing. */
const MS_BETWEEN_DRAWINGS = 250;

class Asker<Answer extends ViewAnswer, Question> {
  private next: Question | undefined;
  private isAsking = false;
  private drawingTime = 0;

  constructor(
    private readonly request: string,
    private readonly show: (view: MachineView<Answer, Question>) => void,
  ) {}

  isClosed = false;

  ask(question: Question): void {
    this.next = question;
    if (!this.isAsking) {
      void this.askUntilCurrent();
    }
  }

  private async askUntilCurrent(): Promise<void> {
    this.isAsking = true;
    try {
      while (this.next !== undefined && !this.isClosed && runState.peek() !== "none") {
        const question = this.next;
        this.next = undefined;
        this.drawingTime = 0;
        await this.askUntilSettled(question);
      }
    } finally {
      this.isAsking = false;
    }
  }

  private async askUntilSettled(question: Question): Promise<void> {
    for (;;) {
      const request = { ...question, level: chosenFrame.peek() };
      const answer = await machineCore.ask<Answer>(this.request, request);

      // The machine is away in its past.  The view is told when it is back.
      if (Object.keys(answer).length === 0) {
        return;
      }

      if (!answer.isSearching || performance.now() >= this.drawingTime) {
        this.drawingTime = performance.now() + MS_BETWEEN_DRAWINGS;
        this.show({ answer, question });
      }

      const isOvertaken = this.next !== undefined || this.isClosed;
      if (!answer.isSearching || isOvertaken || runState.peek() === "running") {
        return;
      }
    }
  }
}

/** It asks again whenever `question` is a different object. */
export function useMachineView<Answer extends ViewAnswer, Question extends object>(
  request: string,
  question: Question,
): MachineView<Answer, Question> | undefined {
  const [view, setView] = useState<MachineView<Answer, Question> | undefined>(undefined);
  const asker = useMemo(() => new Asker<Answer, Question>(request, setView), [request]);

  useLayoutEffect(
    () => () => {
      asker.isClosed = true;
    },
    [asker],
  );

  useLayoutEffect(
    () =>
      effect(() => {
        void viewVersion.value;
        void chosenFrame.value;
        asker.ask(question);
      }),
    [asker, question],
  );
  return view;
}
