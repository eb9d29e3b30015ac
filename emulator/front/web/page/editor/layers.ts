// A layer is a set of marks that is replaced as a whole, and until then moves with the text.  That is
// why nothing flickers between an edit and the core's next answer.
//
//     const colours = decorationLayer();             put colours.field among the extensions
//     view.dispatch({ effects: colours.set.of(Decoration.set(ranges)) });
import {
  type Extension,
  RangeSet,
  type RangeValue,
  StateEffect,
  type StateEffectType,
  StateField,
} from "@codemirror/state";
import { type Decoration, EditorView, type GutterMarker } from "@codemirror/view";

export interface Layer<Mark extends RangeValue> {
  field: StateField<RangeSet<Mark>>;
  set: StateEffectType<RangeSet<Mark>>;
}

function layer<Mark extends RangeValue>(
  provide: (field: StateField<RangeSet<Mark>>) => Extension,
): Layer<Mark> {
  const set = StateEffect.define<RangeSet<Mark>>();
  const field = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.empty,
    update(marks, { effects, changes }) {
      for (const effect of effects) {
        if (effect.is(set)) {
          return effect.value;
        }
      }
      return marks.map(changes);
    },
    provide,
  });
  return { field, set };
}

export function decorationLayer(): Layer<Decoration> {
  return layer((field) => EditorView.decorations.from(field));
}

export function markerLayer(): Layer<GutterMarker> {
  return layer(() => []);
}
