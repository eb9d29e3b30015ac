import type { JSX } from "preact";
import { reveal } from "../navigation";
import { isAtRest } from "../run/session";
import {
  hideProfile,
  isProfiling,
  type Profile,
  profile,
  type RoutineCost,
  showProfile,
} from "./profile";
import "./specs.css";

const MOST_ROUTINES = 50;

function RoutineName({ routine }: { routine: RoutineCost }): JSX.Element {
  const { name, path, line } = routine;
  if (path === null) {
    return <code>{name}</code>;
  }
  return (
    <button type="button" class="place-link" onClick={() => reveal({ path, line })}>
      <code>{name}</code>
    </button>
  );
}

function Routines({ steps, routines }: Profile): JSX.Element {
  const hottest = routines.toSorted((one, other) => other.ownSteps - one.ownSteps);
  const percent = (part: number): string => `${((100 * part) / (steps || 1)).toFixed(1)}%`;

  return (
    <table class="routine-costs">
      <caption>Where {steps.toLocaleString("en")} steps went. The source is shaded too.</caption>
      <thead>
        <tr>
          <th scope="col">Routine</th>
          <th scope="col">Calls</th>
          <th scope="col">Its own steps</th>
          <th scope="col">Share</th>
          <th scope="col">With its calls</th>
        </tr>
      </thead>
      <tbody>
        {hottest.slice(0, MOST_ROUTINES).map((routine) => (
          <tr key={routine} class={routine.isSystem ? "of-monitor" : ""}>
            <th scope="row">
              <RoutineName routine={routine} />
              {routine.isSystem && " in the monitor"}
            </th>
            <td>{routine.calls.toLocaleString("en")}</td>
            <td>{routine.ownSteps.toLocaleString("en")}</td>
            <td class="share" style={{ "--share": percent(routine.ownSteps) }}>
              {percent(routine.ownSteps)}
            </td>
            <td>{percent(routine.allSteps)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProfilePanel(): JSX.Element {
  const isShown = profile.value !== undefined || isProfiling.value;
  return (
    <>
      <div class="panel-controls">
        <button type="button" disabled={!isAtRest.value} onClick={showProfile}>
          Profile this run
        </button>
        {isShown && (
          <button type="button" class="quiet" onClick={hideProfile}>
            Clear the profile
          </button>
        )}
        {isProfiling.value && <span class="hint">Counting…</span>}
      </div>
      {profile.value && <Routines {...profile.value} />}
      {!isShown && (
        <p class="hint">
          A profile counts the steps that each routine and each line has taken. Run the program to
          its end, or pause it, and then ask for one.
        </p>
      )}
    </>
  );
}
