// Tests reading a board that is typed or pasted into the Sokoban editor.
import { expect, test } from "vitest";
import { attempt } from "../../../core/util/result.ts";
import { draftOfText } from "./draft.ts";

test.each([
  " ####\n##  #\n#@$.#",
  "```\r\n-####\r\n##__#\r\n#@$.#\r\n```\r\n",
  "\t#\t#\t#\t#\n#\t#\t\t\t#\n#\t'@\t$\t.\t#\n",
  'sep=;\n"";"#";"#";"#";"#";\n#;#;;;#;\n#;@;$;.;#;\n;;;;;',
  ", #, #, #, #\n#, #, , , #\n#, @, $, ., #",
])("%j gives the same board", (text) => {
  expect(draftOfText(text).rows).toEqual([" ####", "##  #", "#@$.#"]);
});

test.each([
  ["#####|#@$.#|#####", 1, /several squares/],
  ["#,#,#\n#@,#", 2, /several squares/],
  ["###\n#q#", 2, /is not a square/],
])("%j is refused", (text, line, cause) => {
  expect(attempt(() => draftOfText(text)).problem).toMatchObject({ line, cause: expect.stringMatching(cause) });
});
