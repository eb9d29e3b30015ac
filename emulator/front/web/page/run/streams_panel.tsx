// The stream device: its input, and what has been written by the present step.
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../projects/exchange/downloads";
import { isMoving } from "./actions";
import { machineCore, machineStatus, viewVersion } from "./session";
import { StreamInput } from "./stream_input";
import { isWebPage, WebOutput } from "./web_output";
import "./streams_panel.css";

/** A longer web page is shown as text. */
const MOST_ASKED_BYTES = 1 << 16;
const MOST_DRAWN_CHARACTERS = 10_000;
const MOST_DRAWN_LINES = 500;

interface Channel {
  /** The end of what is kept, which is the start of what was written. */
  tail: Uint8Array<ArrayBuffer>;
  keptSize: number;
  size: number;
}

interface Written {
  output?: Channel;
  errors?: Channel;
}

const showsMarkup = signal(false);

const decoder = new TextDecoder();

function bytesInWords(count: number): string {
  return count === 1 ? "1 byte" : `${count.toLocaleString("en")} bytes`;
}

async function downloadChannel(channel: keyof Written, name: string): Promise<void> {
  const written = await machineCore.ask<Written>("written", { mostBytes: 2 ** 31 });
  const bytes = written[channel]?.tail;
  if (bytes) {
    download(name, new Blob([bytes], { type: "application/octet-stream" }));
  }
}

function ChannelText({ name, channel }: { name: string; channel: Channel }): JSX.Element {
  const text = decoder.decode(channel.tail);
  const drawn = text.slice(-MOST_DRAWN_CHARACTERS).split("\n").slice(-MOST_DRAWN_LINES).join("\n");
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [drawn]);

  const isPartial = drawn.length < text.length || channel.tail.length < channel.keptSize;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="stream-text" aria-label={`${name} text`} tabIndex={0} ref={box}>
        <pre>{drawn}</pre>
      </section>
      {channel.keptSize < channel.size && (
        <p class="hint">Only the first {bytesInWords(channel.keptSize)} are kept.</p>
      )}
      {isPartial && <p class="hint">This is the end of what is kept. Download has all of that.</p>}
    </>
  );
}

interface HeadingProps {
  name: string;
  size: number;
  onDownload: () => void;
  children?: ComponentChildren;
}

function ChannelHeading({ name, size, onDownload, children }: HeadingProps): JSX.Element {
  return (
    <div class="stream-heading">
      <h2>{name}</h2>
      <p>{bytesInWords(size)}</p>
      {children}
      <button type="button" aria-label={`Download the ${name.toLowerCase()}`} onClick={onDownload}>
        Download
      </button>
    </div>
  );
}

function Output({ channel }: { channel: Channel | undefined }): JSX.Element {
  if (!channel || channel.size === 0) {
    return (
      <section aria-label="Output">
        <div class="stream-heading">
          <h2>Output</h2>
        </div>
        <p class="hint">What the program writes to the stream device appears here.</p>
      </section>
    );
  }

  const text = decoder.decode(channel.tail);
  const isPage = channel.tail.length === channel.size && isWebPage(text);
  const save = (): void => void downloadChannel("output", isPage ? "output.html" : "output.txt");
  return (
    <section aria-label="Output">
      <ChannelHeading name="Output" size={channel.size} onDownload={save}>
        {isPage && (
          <button
            type="button"
            aria-pressed={showsMarkup.value}
            onClick={() => {
              showsMarkup.value = !showsMarkup.value;
            }}
          >
            As text
          </button>
        )}
      </ChannelHeading>
      {isPage && !showsMarkup.value && !isMoving.value ? (
        <WebOutput html={text} />
      ) : (
        <ChannelText name="Output" channel={channel} />
      )}
    </section>
  );
}

export function StreamsPanel(): JSX.Element {
  const written = useSignal<Written>({});
  useSignalEffect(() => {
    viewVersion.value;
    if (!machineStatus.peek()) {
      written.value = {};
      return;
    }

    void machineCore.ask<Written>("written", { mostBytes: MOST_ASKED_BYTES }).then((answer) => {
      if (answer.output) {
        written.value = answer;
      }
    });
  });

  const { output, errors } = written.value;
  return (
    <div class="streams">
      <StreamInput />
      {errors && errors.size > 0 && (
        <section aria-label="Errors">
          <ChannelHeading
            name="Errors"
            size={errors.size}
            onDownload={() => void downloadChannel("errors", "errors.txt")}
          />
          <ChannelText name="Errors" channel={errors} />
        </section>
      )}
      <Output channel={output} />
    </div>
  );
}
