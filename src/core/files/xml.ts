const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text as XML content or attribute. Characters that XML cannot hold at all become U+FFFD. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (mark) => ENTITIES[mark] ?? "\ufffd",
  );
}
