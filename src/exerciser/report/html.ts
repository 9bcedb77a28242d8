// A template tag for HTML that escapes every inserted value, so that bots' names and logs always stay text.
import { escapeXml } from "../../core/files/xml.ts";

/** Trusted HTML, which the `html` tag inserts without escaping. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type TemplateValue = Markup | string | number | false | undefined | readonly TemplateValue[];

function toSource(value: TemplateValue): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === "object") return value.map(toSource).join("");
  return value === false || value === undefined ? "" : escapeXml(String(value));
}

/** Builds HTML. Lists are joined, and `false` and `undefined` give nothing. */
export const html = (parts: TemplateStringsArray, ...values: TemplateValue[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...values.map(toSource)));
