// The colours of the text and the bytes beside it.  They are asked for only for the lines near the
// view, so a long file costs the page no more than a short one.
import { type Extension, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { computed, effect, signal } from "@preact/signals";
import { askAssembler, attempt, projectFiles } from "./assembler";
import { showing, view } from "./documents";
import { decorationLayer, markerLayer } from "./layers";
import { offsetOf } from "./places";
import { counted } from "./words";

interface Token {
  line: number;
  from: number;
  to: number;
  colour: string;
}

interface LineBytes {
  line: number;
  size: number;
  address: string;
  summary: string;
}

const LINES_IN_BLOCK = 200;

export const showsBytes = signal(false);

const colours = decorationLayer();
const bytes = markerLayer();

/** They change only when the view has moved a long way. */
const firstBlock = signal(0);
const lastBlock = signal(0);

const nearLines = computed(() => ({
  path: showing.value.path,
  first: Math.max(0, firstBlock.value - 1) * LINES_IN_BLOCK,
  last: (lastBlock.value + 2) * LINES_IN_BLOCK,
}));

const followViewport = EditorView.updateListener.of(({ state, view: { viewport } }) => {
  firstBlock.value = Math.floor(state.doc.lineAt(viewport.from).number / LINES_IN_BLOCK);
  lastBlock.value = Math.floor(state.doc.lineAt(viewport.to).number / LINES_IN_BLOCK);
});

async function askAboutNearLines<Answer>(name: string): Promise<Answer | undefined> {
  const wanted = nearLines.peek();
  return await askAssembler<Answer>(name, wanted, () => wanted === nearLines.peek());
}

// ---- Colours ----

async function drawColours(): Promise<void> {
  const answer = await askAboutNearLines<{ tokens: Token[] }>("sourceColours");
  if (!answer) {
    return;
  }

  const { doc } = view.state;
  const ranges = answer.tokens.flatMap(({ line, from, to, colour }) => {
    const start = offsetOf(doc, { line, column: from });
    const end = offsetOf(doc, { line, column: to });
    // What is typed at a token's end has its colour until the core says otherwise.
    const mark = Decoration.mark({ class: `code-${colour}`, inclusiveEnd: true });
    return start < end ? [mark.range(start, end)] : [];
  });
  view.dispatch({ effects: colours.set.of(Decoration.set(ranges, true)) });
}

// ---- Bytes ----

class BytesMarker extends GutterMarker {
  constructor(private readonly bytes: LineBytes) {
    super();
  }

  override eq({ bytes }: BytesMarker): boolean {
    const own = this.bytes;
    return (
      own.address === bytes.address && own.summary === bytes.summary && own.size === bytes.size
    );
  }

  override toDOM(): Node {
    const address = document.createElement("span");
    address.className = "address";
    address.textContent = `${this.bytes.address} `;

    const row = document.createElement("span");
    row.title = `${counted(this.bytes.size, "byte")} at ${this.bytes.address}: ${this.bytes.summary}`;
    row.append(address, this.bytes.summary);
    return row;
  }
}

async function drawBytes(): Promise<void> {
  const answer = await askAboutNearLines<{ lines: LineBytes[] }>("sourceBytes");
  if (answer) {
    const ranges = answer.lines.map((each) =>
      new BytesMarker(each).range(offsetOf(view.state.doc, { line: each.line, column: 0 })),
    );
    view.dispatch({ effects: bytes.set.of(RangeSet.of(ranges, true)) });
  }
}

export const coloursAndBytes: Extension = [
  colours.field,
  bytes.field,
  gutter({ class: "bytes-gutter", markers: ({ state }) => state.field(bytes.field) }),
  followViewport,
];

export function startColours(): void {
  const question = computed(() => [projectFiles.value, nearLines.value, attempt.value]);
  question.subscribe(() => void drawColours());

  effect(() => {
    if (showsBytes.value && question.value) {
      void drawBytes();
    }
  });
}
