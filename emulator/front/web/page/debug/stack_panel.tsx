// The Stack tab: the registers, beside the activation records.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActivationRecords } from "./activation_records";
import type { StackAnswer } from "./answers";
import { hasMachine, useMachineView } from "./machine_view";
import { FpuRegisters, Registers } from "./registers";
import { SearchNote, ViewFoot } from "./view_foot";
import "./debug.css";
import "./stack.css";

function StackView(): JSX.Element | null {
  const [question, setQuestion] = useState({ firstLevel: 0 });
  const view = useMachineView<StackAnswer, typeof question>("viewStack", question);
  if (!view) {
    return null;
  }

  const stack = view.answer;
  return (
    <div class="view">
      <div class="stack-view">
        <Registers registers={stack.registers} flags={stack.flags} />
        {stack.hasEnded ? (
          <p class="hint">
            The program has ended, so its stack is empty. Drag the timeline back to watch its calls
            come and go.
          </p>
        ) : (
          <ActivationRecords
            stack={stack}
            firstLevel={view.question.firstLevel}
            showLevels={(firstLevel) => setQuestion({ firstLevel })}
          />
        )}
      </div>
      {stack.fpu.length > 0 && <FpuRegisters registers={stack.fpu} />}
      <SearchNote answer={stack} />
      <ViewFoot />
    </div>
  );
}

export function StackPanel(): JSX.Element {
  if (hasMachine.value) {
    return <StackView />;
  }
  return (
    <p class="hint">
      Run or step the program to see its registers here, and a box for each call that is under way.
    </p>
  );
}
