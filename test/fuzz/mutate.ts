// Damage of the kinds that files and messages meet, and some that they should never.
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
  // What every object has, and an object that cannot be made a string.
  ...["__proto__", "constructor", { toString: 0 }],
];

/** `JSON.parse` takes it, but whatever recurs through it runs out of stack. */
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

/** One value somewhere inside is replaced, dropped, repeated or nudged. */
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
  // Most damage to JSON's text only makes it no JSON, which tries nothing behind the parser.
  if (/^[[{]/.test(text) && random.below(6)) {
    try {
      return JSON.stringify(editData(JSON.parse(text), random)).replace("[[]]", random.pick(["[[]]", DEEPLY_NESTED]));
    } catch {}
  }
  return random.pick(TEXT_EDITS)(text, random);
}

/** Text or bytes after one to three edits. */
export function mutate(content, random) {
  let text = typeof content === "string" ? content : Buffer.from(content).toString("latin1");
  for (let edits = random.pick([1, 1, 1, 2, 3]); edits > 0; edits--) text = editText(text, random);
  return typeof content === "string" ? text : Buffer.from(text, "latin1");
}

/** Data after one edit or two, as JSON would carry it. */
export function mutateData(data, random) {
  const edited = editData(data, random);
  return JSON.parse(JSON.stringify(random.below(4) ? edited : editData(edited, random)) ?? "null");
}
