/** Room for the paths of several frames of the largest board. */
const MOST_CHARACTERS = 2_000_000;

/** `make`, done once for each path's data. Most paths of a frame are those of the frame before. */
export function remembered<Value>(make: (data: string) => Value): (data: string) => Value {
  const made = new Map<string, Value>();
  let characters = 0;
  return (data) => {
    const known = made.get(data);
    if (known !== undefined) return known;
    characters += data.length;
    if (characters > MOST_CHARACTERS) {
      made.clear();
      characters = data.length;
    }
    const value = make(data);
    made.set(data, value);
    return value;
  };
}
