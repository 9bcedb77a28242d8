import { escapeXml } from "../../core/files/xml.ts";

/** Markup that is known to be ours. Anything else that is put into a page is text. */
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

export const html = (parts: TemplateStringsArray, ...values: TemplateValue[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...values.map(toSource)));
