// A few choices side by side, of which one is on.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<Name> {
  label: string;
  names: readonly Name[];
  chosen: Signal<Name>;
}

export function Choices<Name extends string>(props: ChoicesProps<Name>): JSX.Element {
  const { label, names, chosen } = props;
  const group = useId();
  return (
    <div class="view-choices" role="radiogroup" aria-label={label}>
      {names.map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={name === chosen.value}
            onChange={() => {
              chosen.value = name;
            }}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
