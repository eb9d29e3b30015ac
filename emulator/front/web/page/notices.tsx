// Telling the user things: in a bar that stays until it is dismissed, or only to a screen reader.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./widgets/icon";
import "./notices.css";

export interface NoticeAction {
  label: string;
  run: () => void;
}

interface Notice {
  text: string;
  action?: NoticeAction | undefined;
}

const MOST_NOTICES = 3;

const notices = signal<readonly Notice[]>([]);
const announcement = signal({ text: "", count: 0 });

/** Returns a function that takes the notice away. */
export function notify(text: string, action?: NoticeAction): () => void {
  const notice = { text, action };
  const others = notices.peek().filter((other) => other.text !== text);
  notices.value = [...others, notice].slice(-MOST_NOTICES);
  return () => dismiss(notice);
}

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function NoticeBar({ notice }: { notice: Notice }): JSX.Element {
  const act = (): void => {
    dismiss(notice);
    notice.action?.run();
  };

  return (
    <div class="notice">
      <p>{notice.text}</p>
      {notice.action && (
        <button type="button" onClick={act}>
          {notice.action.label}
        </button>
      )}
      <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <section aria-label="Notices">
      <div class="notices" role="alert">
        {notices.value.map((notice) => (
          <NoticeBar key={notice.text} notice={notice} />
        ))}
      </div>
      <div class="unseen" id="announcement" aria-live="polite">
        {/* The key makes a new element, so that the same words are read out again. */}
        <p key={announcement.value.count}>{announcement.value.text}</p>
      </div>
    </section>
  );
}
