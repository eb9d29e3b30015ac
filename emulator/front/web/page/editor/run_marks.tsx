// What a run draws on the source: the present line, faults under their lines, and a profile's costs.
import { type Extension, RangeSet } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  gutterLineClass,
  WidgetType,
} from "@codemirror/view";
import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { type JSX, render } from "preact";
import { breakpoints, type Fault, faults, type LineCost, lineCosts, presentLine } from "../marks";
import { revealed } from "../navigation";
import { projectFiles } from "./assembler";
import { drawBreakpoints } from "./breakpoints";
import { showing, view } from "./documents";
import { decorationLayer, markerLayer } from "./layers";
import { startsOfLines } from "./places";
import { clipped } from "./words";

const MOST_FAULTS = 50;

// ---- The present line ----

const presentShade = decorationLayer();
const presentArrow = markerLayer();

class ClassMarker extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

function drawPresentLine(place: typeof presentLine.value): void {
  const starts = startsOfLines(view.state, place ? [place] : []);
  const name = place?.isCaller ? "present-line is-caller" : "present-line";
  const shade = Decoration.line({ class: name, attributes: { "aria-current": "step" } });
  const arrow = new ClassMarker(place?.isCaller ? "present-gutter is-caller" : "present-gutter");
  view.dispatch({
    effects: [
      presentShade.set.of(Decoration.set(starts.map(({ from }) => shade.range(from)))),
      presentArrow.set.of(RangeSet.of(starts.map(({ from }) => arrow.range(from)))),
    ],
  });
}

// ---- Faults ----

const faultCards = decorationLayer();
let lastFaults: readonly Fault[] = [];

function FaultCard({ fault }: { fault: Fault }): JSX.Element {
  return (
    <div class="fault-card" role="note" aria-label={`Fault at line ${fault.line}`}>
      <p>{clipped(fault.summary)}</p>
      {fault.report && (
        <details onToggle={() => view.requestMeasure()}>
          <summary>Explanation</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
          <pre tabIndex={0}>{clipped(fault.report, 20_000)}</pre>
        </details>
      )}
      {fault.actions.map((action) => (
        <button type="button" key={action.label} onClick={() => action.run()}>
          {action.label}
        </button>
      ))}
    </div>
  );
}

class FaultWidget extends WidgetType {
  constructor(private readonly fault: Fault) {
    super();
  }

  override get estimatedHeight(): number {
    return 100;
  }

  override eq(other: FaultWidget): boolean {
    return other.fault === this.fault;
  }

  override toDOM(): HTMLElement {
    const dom = document.createElement("div");
    dom.className = "fault";
    this.updateDOM(dom);
    return dom;
  }

  /** So a card keeps the focus, and stays open, when the list of faults is made again. */
  override updateDOM(dom: HTMLElement): boolean {
    render(<FaultCard fault={this.fault} />, dom);
    return true;
  }

  override destroy(dom: HTMLElement): void {
    render(null, dom);
  }
}

function drawFaults(all: readonly Fault[]): void {
  const { state } = view;
  const starts = startsOfLines(state, all).slice(-MOST_FAULTS);
  const ranges = starts.flatMap(({ place, from }) => [
    Decoration.line({ class: "faulty-line" }).range(from),
    Decoration.widget({ widget: new FaultWidget(place), block: true, side: 1 }).range(
      state.doc.lineAt(from).to,
    ),
  ]);

  const hasMore = ranges.length > state.field(faultCards.field).size;
  view.dispatch({ effects: faultCards.set.of(Decoration.set(ranges, true)) });

  // The line was brought into view before it had a card, which may now be below the edge.
  const wanted = revealed.peek();
  const start = starts.find(
    ({ place }) => place.path === wanted?.path && place.line === wanted.line,
  );
  if (start && hasMore && all !== lastFaults) {
    view.dispatch({ effects: EditorView.scrollIntoView(start.from, { y: "center" }) });
  }
  lastFaults = all;
}

/** A card is as wide as the view, however long the lines are. */
const measureGutters = EditorView.updateListener.of(({ geometryChanged }) => {
  if (geometryChanged) {
    view.requestMeasure({
      read: () => view.contentDOM.offsetLeft,
      write: (width) => view.scrollDOM.style.setProperty("--gutters", `${width}px`),
    });
  }
});

// ---- Costs ----

const costShades = decorationLayer();
const costCounts = markerLayer();

class CostMarker extends GutterMarker {
  constructor(private readonly steps: number) {
    super();
  }

  override eq(other: CostMarker): boolean {
    return other.steps === this.steps;
  }

  override toDOM(): Node {
    const count = document.createElement("span");
    count.textContent = this.steps.toLocaleString("en");
    count.title = `Steps spent on this line: ${count.textContent}`;
    return count;
  }
}

function drawCosts(costs: readonly LineCost[]): void {
  const starts = startsOfLines(view.state, costs);
  const shades = starts.map(({ place, from }) => {
    const attributes = { style: `--share: ${place.share.toFixed(2)}` };
    return Decoration.line({ class: "costly-line", attributes }).range(from);
  });
  const counts = starts.map(({ place, from }) => new CostMarker(place.steps).range(from));
  view.dispatch({
    effects: [
      costShades.set.of(Decoration.set(shades, true)),
      costCounts.set.of(RangeSet.of(counts, true)),
    ],
  });
}

// ---- All of them ----

export const runMarks: Extension = [
  presentShade.field,
  presentArrow.field,
  gutterLineClass.from(presentArrow.field),
  faultCards.field,
  measureGutters,
  costShades.field,
  costCounts.field,
  gutter({ class: "cost-gutter", markers: ({ state }) => state.field(costCounts.field) }),
];

/** A file that comes back on view keeps its marks if it can, since they have moved with its edits. */
function follow<Value>(source: ReadonlySignal<Value>, draw: (value: Value) => void): void {
  const drawn = new WeakMap<object, Value>();
  effect(() => {
    const { value } = source;
    const { file } = showing.value;
    if (file && drawn.get(file) !== value) {
      drawn.set(file, value);
      untracked(() => draw(value));
    }
  });
}

export function startRunMarks(): void {
  // An edit may take a marker away and yet leave its line.
  const edited = computed(() => ({ places: breakpoints.value, files: projectFiles.value }));
  follow(edited, ({ places }) => drawBreakpoints(view, places));
  follow(presentLine, drawPresentLine);
  follow(faults, drawFaults);
  follow(lineCosts, drawCosts);
}
