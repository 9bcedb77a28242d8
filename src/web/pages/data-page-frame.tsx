import { Archive, LibraryBig, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { BACKUP, collectionsRoute, fragment, RECORDS } from "../app/routes.ts";
import { Masthead } from "./gallery/masthead.tsx";

const PAGES = [
  { route: collectionsRoute(), label: "Collections", Icon: LibraryBig },
  { route: RECORDS, label: "Records", Icon: Trophy },
  { route: BACKUP, label: "Backup", Icon: Archive },
];

/** Links to the pages of what the app keeps for its user. */
export function KeepingLinks() {
  return (
    <nav class="keeping-links" aria-label="What is kept">
      {PAGES.map(({ route, label, Icon }) => (
        <a
          key={route}
          class="icon-button"
          href={route}
          aria-current={fragment.value.startsWith(route) ? "page" : undefined}
        >
          <Icon size={20} aria-hidden="true" /> {label}
        </a>
      ))}
    </nav>
  );
}

export function KeepingFrame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="home keeping">
      <Masthead title={`${title} · Fivefold`}>
        <KeepingLinks />
      </Masthead>
      <main>{children}</main>
    </div>
  );
}
