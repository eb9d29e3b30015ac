// The registers and the flags, as the machine has them now.
import type { JSX } from "preact";
import { reveal } from "../navigation";
import type { FpuRegister, Register, Value } from "./answers";
import { inHex } from "./formats";
import { goToLastWrite } from "./last_write";
import { showCode } from "./memory_places";
import { Roving } from "./roving";
import { Digits, ValueButton } from "./values";

/** Every instruction writes the PC, so choosing it shows where it points. */
function ProgramCounter({ value, pointee }: Register): JSX.Element {
  const text = inHex(value, 8);
  return (
    <button
      type="button"
      tabIndex={-1}
      class="value"
      aria-label={`PC ${text}`}
      title="The address of the next instruction"
      onClick={() => (pointee?.line ? reveal(pointee.line) : showCode())}
    >
      <Digits text={text} />
    </button>
  );
}

function RegisterValue({ register }: { register: Register }): JSX.Element {
  const { name, number, value, isChanged, pointee } = register;
  if (number === undefined) {
    return <ProgramCounter {...register} />;
  }

  return (
    <ValueButton
      name={name}
      value={value}
      home={{ register: number }}
      isChanged={isChanged}
      pointsTo={pointee?.text}
    />
  );
}

function Flag({ name, value, isChanged }: Value): JSX.Element {
  return (
    <span class="register">
      <span class="register-name" aria-hidden="true">
        {name}
      </span>
      <button
        type="button"
        tabIndex={-1}
        class={isChanged ? "value changed" : "value"}
        aria-label={`Flag ${name} ${value}${isChanged ? ", changed" : ""}`}
        onClick={() => goToLastWrite("the flags", { isFlags: true })}
      >
        <span class={value === 0 ? "zeros" : undefined}>{value}</span>
      </button>
    </span>
  );
}

interface RegistersProps {
  registers: readonly Register[];
  flags: readonly Value[];
}

export function Registers({ registers, flags }: RegistersProps): JSX.Element {
  return (
    <Roving label="Registers" class="registers">
      <div class="register-grid">
        {registers.map((register) => (
          <span class="register" key={register.name}>
            <span class="register-name" aria-hidden="true">
              {register.name}
            </span>
            <RegisterValue register={register} />
          </span>
        ))}
      </div>
      <div class="flags">
        {flags.map((flag) => (
          <Flag key={flag.name} {...flag} />
        ))}
      </div>
    </Roving>
  );
}

/** The debugger cannot search for their last writes, so these are no buttons. */
export function FpuRegisters({ registers }: { registers: readonly FpuRegister[] }): JSX.Element {
  return (
    <section class="fpu" aria-label="Floating-point unit">
      {registers.map(({ name, text, exactText, isChanged }) => (
        <span class="register" key={name} title={`${name} is ${exactText}`}>
          <span class="register-name">{name}</span>{" "}
          <span class={isChanged ? "value changed" : "value"}>{text}</span>
          {isChanged && <span class="unseen">, changed</span>}
        </span>
      ))}
    </section>
  );
}
