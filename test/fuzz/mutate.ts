// Damages text, bytes and JSON data at random for the fuzzer. Some edits are typical accidents, such as a cut or a
// wrong digit. Others insert extreme values.
const FRAGMENTS = [
  "",
  "0",
  "1",
  "9",
  "-1",
  "255",
  "99999999999",
  "1e9",
  "\n",
  "\n\n",
  " ",
  "\t",
  "\0",
  "é",
  "\u{1f600}",
  ...'#(*@$.+:;,x=F<>/"[]{}%?&\\',
];
const VALUES = [
  ...[null, true, false, 0, 1, 2, -1, 0.5, 256, 1e9, 1e300, "", "x", "0,0", "../x", [], [[]], [0], [""], {}],
  // These are the names of inherited properties, and an object that cannot be converted to a string.
  ...["__proto__", "constructor", { toString: 0 }],
];

/** `JSON.parse` accepts this, but code that walks it recursively overflows the stack. */
const DEEPLY_NESTED = "[".repeat(20_000) + "]".repeat(20_000);

const lineOf = (lines, random) => random.below(lines.length);

const TEXT_EDITS = [
  (text, random) => splice(text, random.below(text.length + 1), random.below(3), random.pick(FRAGMENTS)),
  (text, random) => splice(text, random.below(text.length + 1), 1, random.pick([...text, " "])),
  (text, random) => splice(text, random.below(text.length + 1), 0, text.substr(random.below(text.length + 1), 20)),
  (text, random) => text.slice(0, random.below(text.length + 1)),
  (text, random) => {
    const number = random.pick([...text.matchAll(/\d+/g), { index: 0, 0: "" }]);
    const near = Number(number[0]) + random.pick([-1, 1, 2, 10, 1000]);
    return splice(text, number.index, number[0].length, String(near));
  },
  (text, random) => {
    const lines = text.split("\n");
    return lines
      .toSpliced(lineOf(lines, random), random.below(2), ...(random.below(2) ? [random.pick(lines)] : []))
      .join("\n");
  },
];

const splice = (text, at, cut, insert) => text.slice(0, at) + insert + text.slice(at + cut);

/** Replaces, removes, repeats or slightly changes one value somewhere in the data. */
function editData(data, random) {
  const keys = typeof data === "object" && data !== null ? Object.keys(data) : [];
  if (keys.length === 0 || random.below(12) === 0) {
    if (typeof data === "string" && random.below(4)) return random.pick(TEXT_EDITS)(data, random);
    return typeof data === "number" && random.below(2) ? data + random.pick([-1, 1]) : random.pick(VALUES);
  }
  const key = random.pick(keys);
  const isList = Array.isArray(data);
  if (random.below(8)) return Object.assign(isList ? [...data] : { ...data }, { [key]: editData(data[key], random) });
  return isList
    ? data.toSpliced(key, random.below(2), ...(random.below(2) ? [random.pick(data)] : []))
    : { ...data, [key]: undefined };
}

function editText(text, random) {
  // Most edits to JSON text only make it invalid, which tests nothing but the parser. So usually the data is edited.
  if (/^[[{]/.test(text) && random.below(6)) {
    try {
      return JSON.stringify(editData(JSON.parse(text), random)).replace("[[]]", random.pick(["[[]]", DEEPLY_NESTED]));
    } catch {}
  }
  return random.pick(TEXT_EDITS)(text, random);
}

/** Returns the text or bytes after one to three random edits. */
export function mutate(content, random) {
  let text = typeof content === "string" ? content : Buffer.from(content).toString("latin1");
  for (let edits = random.pick([1, 1, 1, 2, 3]); edits > 0; edits--) text = editText(text, random);
  return typeof content === "string" ? text : Buffer.from(text, "latin1");
}

/** Returns the data after one or two random edits and a round trip through JSON. */
export function mutateData(data, random) {
  const edited = editData(data, random);
  return JSON.parse(JSON.stringify(random.below(4) ? edited : editData(edited, random)) ?? "null");
}
