// Escapes text for the XML that Fivefold writes, such as SVG pictures and .slc collections.

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Escapes text for XML content or an attribute. A character that XML cannot hold at all becomes U+FFFD. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (mark) => ENTITIES[mark] ?? "\ufffd",
  );
}
