// The profile of the run so far.  To count every step would slow each run down, so the run is
// repeated in a worker of its own, with the same keys at the same steps.
import { effect, signal } from "@preact/signals";
import { CoreWorker } from "../core_worker";
import { type LineCost, lineCosts } from "../marks";
import { announce, notify } from "../notices";
import { project } from "../projects/project";
import { lastBuild } from "../run/building";
import { presentMoment } from "../run/moment";
import type { Status } from "../run/status";

interface Place {
  path: string | null;
  line: number;
  isSystem: boolean;
}

export interface RoutineCost extends Place {
  name: string;
  calls: number;
  ownSteps: number;
  allSteps: number;
}

export interface Profile {
  steps: number;
  routines: RoutineCost[];
  lines: (Place & { steps: number })[];
}

export const profile = signal<Profile | undefined>(undefined);
export const isProfiling = signal(false);

const profilingCore = new CoreWorker("The profiler", () => {
  isProfiling.value = false;
});

let profiledFiles: ReadonlyMap<string, string> | undefined;

/** The user's lines are compared with one another, since the monitor's are often far hotter. */
function costsOfLines({ lines }: Profile): LineCost[] {
  const most = [0, 0];
  for (const { isSystem, steps } of lines) {
    most[Number(isSystem)] = Math.max(most[Number(isSystem)] ?? 0, steps);
  }

  return lines.flatMap(({ path, line, steps, isSystem }) =>
    path === null ? [] : [{ path, line, steps, share: steps / (most[Number(isSystem)] || 1) }],
  );
}

export function hideProfile(): void {
  profilingCore.replace();
  profiledFiles = undefined;
  profile.value = undefined;
  lineCosts.value = [];
}

export async function showProfile(): Promise<void> {
  const moment = await presentMoment(notify, "This run cannot be profiled");
  const build = lastBuild.peek();
  if (!moment || !build) {
    return;
  }

  hideProfile();
  isProfiling.value = true;
  profiledFiles = project.peek().files;
  profilingCore.setFiles(profiledFiles);

  const settings = { ...build.settings, isChecked: false, isProfiled: true };
  await profilingCore.ask("goToMoment", { ...build, ...moment, paths: [moment.path], settings });
  let status: Status;
  do {
    status = await profilingCore.ask<Status>("advance");
  } while (status.activity !== "done");

  const answer = await profilingCore.ask<Profile>("profile");
  profilingCore.replace();
  profile.value = answer;
  lineCosts.value = costsOfLines(answer);
  announce("The profile is shown.");
}

// After an edit, its lines would be the wrong ones.
effect(() => {
  const { files } = project.value;
  if (profiledFiles && files !== profiledFiles) {
    hideProfile();
  }
});
