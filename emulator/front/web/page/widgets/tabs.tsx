// A row of tabs, and the panel of the one that is chosen.  The arrow keys move along the row.
import type { Signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useId } from "preact/hooks";
import "./tabs.css";

export interface Tab<Name> {
  name: Name;
  Panel: ComponentType;
}

interface TabsProps<Name> {
  label: string;
  tabs: readonly Tab<Name>[];
  chosen: Signal<Name>;
}

export function Tabs<Name extends string>({ label, tabs, chosen }: TabsProps<Name>): JSX.Element {
  const id = useId();
  const index = tabs.findIndex((tab) => tab.name === chosen.value);
  const Panel = tabs[index]?.Panel;

  const takeKey = (event: KeyboardEvent): void => {
    const last = tabs.length - 1;
    const targets: Record<string, number> = {
      ArrowLeft: index === 0 ? last : index - 1,
      ArrowRight: index === last ? 0 : index + 1,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target !== undefined) {
      event.preventDefault();
      const button = document.getElementById(`${id}-${target}`);
      button?.focus();
      button?.click();
    }
  };

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={takeKey}>
        {tabs.map((tab, each) => (
          <button
            type="button"
            role="tab"
            key={tab.name}
            id={`${id}-${each}`}
            aria-selected={each === index}
            tabIndex={each === index ? 0 : -1}
            onClick={() => {
              chosen.value = tab.name;
            }}
          >
            {tab.name}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div role="tabpanel" aria-labelledby={`${id}-${index}`} tabIndex={0}>
        {Panel && <Panel />}
      </div>
    </div>
  );
}
