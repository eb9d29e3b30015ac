import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Moment, presentMoment } from "../../run/moment";
import { Dialog } from "../../widgets/dialog";
import { downloadProjects } from "../exchange/downloads";
import { Refusal } from "../exchange/limits";
import { makeLink } from "../exchange/links";
import { project } from "../library";
import { counted, quoted } from "../names";
import { closeDialog } from "./dialogs";
import { FolderWarning } from "./folder_warning";

/** Some programs for chat take no more. */
const SHORT_LINK_LENGTH = 2000;

/** A field with more than this is slow to draw. */
const MOST_SHOWN_CHARACTERS = 100_000;

function LinkField({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal({ link: "", text: "" });
  const isShown = link.length <= MOST_SHOWN_CHARACTERS;

  const copy = async (): Promise<void> => {
    if (link === "") {
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = { link, text: "Copied." };
    } catch {
      field.current?.select();
      const advice = isShown ? "The link is selected: copy it from there." : "Send a zip instead.";
      outcome.value = { link, text: `The browser would not copy it. ${advice}` };
    }
  };

  return (
    <>
      <div class="field-row">
        <input
          ref={field}
          aria-label="Link"
          readOnly
          value={isShown ? link : ""}
          placeholder={isShown ? "" : "It is too long to show, but it can be copied."}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
      </div>
      <p class="copy-outcome" role="status">
        {outcome.value.link === link && outcome.value.text}
      </p>
    </>
  );
}

function Cautions({ link }: { link: string }): JSX.Element {
  const hasSpec = [...project.value.files.keys()].some((path) => /\.spec$/i.test(path));

  return (
    <ul class="cautions">
      <li>It holds the files as they are now. After more edits, make a new link.</li>
      {hasSpec && <li>Anyone with the link can read the spec, and its hidden cases too.</li>}
      {location.protocol === "file:" && (
        <li>
          This page is a file on your computer, so the link works only where that file is. Others
          can paste it into their own copy of the page, under Projects, “Open a link”.
        </li>
      )}
      {link.length > SHORT_LINK_LENGTH && (
        <li>
          It has {link.length.toLocaleString("en")} characters, and some chat programs will cut it
          short. A zip is safer there.
        </li>
      )}
    </ul>
  );
}

function momentText({ step, keys }: Moment): string {
  const typed = keys.length > 0 ? `, and the ${counted(keys.length, "key")} typed so far` : "";
  return `step ${step.toLocaleString("en")}${typed}`;
}

export function ShareDialog(): JSX.Element {
  const moment = useSignal<Moment | undefined>(undefined);
  const momentHint = useSignal("Run the program first, and the link can open at the very step.");
  const wantsMoment = useSignal(false);
  const made = useSignal({ link: "", refusal: "", moment: moment.peek() });

  useEffect(() => {
    const tell = (sentence: string): void => {
      momentHint.value = sentence;
    };
    void presentMoment(tell).then((present) => {
      moment.value = present;
    });
  }, []);

  const included = wantsMoment.value ? moment.value : undefined;
  useEffect(() => {
    let isWanted = true;
    const finish = (link: string, refusal: string): void => {
      if (isWanted) {
        made.value = { link, refusal, moment: included };
      }
    };

    makeLink(included).then(
      (link) => finish(link, ""),
      (error: unknown) => finish("", error instanceof Refusal ? error.message : String(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [included, project.value]);

  const link = made.value.moment === included ? made.value.link : "";
  return (
    <Dialog title={`Share ${quoted(project.value.name)}`} onClose={closeDialog}>
      <p>
        The link itself holds your files, the settings and the breakpoints. Nothing is uploaded, and
        whoever opens it gets a copy of their own.
      </p>
      {moment.value ? (
        <label class="moment-choice">
          <input
            type="checkbox"
            checked={wantsMoment.value}
            onChange={(event) => {
              wantsMoment.value = event.currentTarget.checked;
            }}
          />
          Open at this moment: {momentText(moment.value)}
        </label>
      ) : (
        <p class="hint">{momentHint.value}</p>
      )}
      {made.value.refusal ? (
        <p class="refusal" role="alert">
          This cannot be a link: {made.value.refusal}. Send a zip instead.
        </p>
      ) : (
        <>
          <LinkField link={link} />
          <Cautions link={link} />
        </>
      )}
      <button type="button" onClick={() => void downloadProjects([project.peek()])}>
        Download as a zip
      </button>
      <FolderWarning />
    </Dialog>
  );
}
