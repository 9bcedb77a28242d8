// In orient mode all pieces differ, so a state is a permutation, and the moves that solve its inverse are those that
// make it. The two are equally far from home, but a beam's luck with one says nothing of its luck with the other.
import { range } from "../../../core/lists.ts";
import { after, type Path } from "../../../search/space.ts";
import type { Model } from "./model.ts";

export const inverseOf = (state: Int32Array): Int32Array => state.map((_, spot) => state.indexOf(spot));

/** A state's way home, from its inverse's. That may make the state as seen from another side, so it is followed back by likeness. */
export function retraced(model: Model, start: Int32Array, inversePath: Path): Path {
  const key = new Int32Array(2);
  const likenessAfter = (state: Int32Array, path: Path) => {
    model.likeness(after(model, state, path), 0, key);
    return key.join();
  };
  const [state, image] = [start.slice(), after(model, model.home, inversePath)];
  return inversePath.toReversed().map((made) => {
    model.make(image, 0, model.inverse(made));
    const wanted = likenessAfter(image, []);
    const move = range(model.moves).findIndex((one) => likenessAfter(state, [one]) === wanted);
    model.make(state, 0, move);
    return move;
  });
}
