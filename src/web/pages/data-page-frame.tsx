import { Archive, LibraryBig, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { BACKUP, collectionsRoute, currentRoute, RECORDS } from "../app/routes.ts";
import { SiteHeader } from "../ui/site-header.tsx";

const PAGES = [
  { route: collectionsRoute(), label: "Collections", Icon: LibraryBig },
  { route: RECORDS, label: "Records", Icon: Trophy },
  { route: BACKUP, label: "Backup", Icon: Archive },
];

/** Links to the pages of what the app keeps for its user. */
export function DataPageLinks() {
  return (
    <nav class="data-page-links" aria-label="What is kept">
      {PAGES.map(({ route, label, Icon }) => (
        <a
          key={route}
          class="icon-button"
          href={route}
          aria-current={currentRoute.value.startsWith(route) ? "page" : undefined}
        >
          <Icon size={20} aria-hidden="true" /> {label}
        </a>
      ))}
    </nav>
  );
}

export function DataPageFrame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="home data-page">
      <SiteHeader title={`${title} · Fivefold`}>
        <DataPageLinks />
      </SiteHeader>
      <main>{children}</main>
    </div>
  );
}
