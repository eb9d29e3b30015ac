// When a job gets its next turn: at once, when its speed allows, or when there is a key.
import type { Status } from "./status";

/** As on a terminal, where it sets the pace of games. */
const KEY_POLL_MS = 50;

const TURNS_PER_SECOND = 50;
const MS_PER_TURN = 1000 / TURNS_PER_SECOND;

export class Pace {
  /** By the clock, when the steps so far should have been done. */
  private pacedUntil = 0;
  private endWait: (() => void) | undefined;

  /** The speed is in steps a second.  Both use 0 for no limit. */
  stepsPerTurn(speed: number): number {
    return speed === 0 ? 0 : Math.max(1, Math.floor(speed / TURNS_PER_SECOND));
  }

  /** At full speed this sets no timer, since a tab in the background gets few of those. */
  async waitAfter(status: Status, speed: number, hasKeys: boolean): Promise<void> {
    let delay = this.delayAfter(status.stepsRun ?? 0, speed);
    if (status.activity === "polling" && !hasKeys) {
      delay = Math.max(delay, KEY_POLL_MS);
    } else if (status.activity === "idle" && !hasKeys) {
      delay = Number.POSITIVE_INFINITY;
    }

    if (delay >= 1) {
      await new Promise<void>((resolve) => {
        this.endWait = resolve;
        if (Number.isFinite(delay)) {
          setTimeout(resolve, delay);
        }
      });
    }
  }

  wake(): void {
    this.endWait?.();
  }

  private delayAfter(steps: number, speed: number): number {
    const now = performance.now();
    if (speed === 0) {
      this.pacedUntil = now;
      return 0;
    }

    // Time spent waiting for a key earns no burst of speed afterwards.
    this.pacedUntil = Math.max(this.pacedUntil, now - 2 * MS_PER_TURN) + (steps * 1000) / speed;
    return this.pacedUntil - now;
  }
}
