// The frame of the data pages, which are Collections, Records and Backup, and the links to them. The gallery shows the
// links too.
import { Archive, LibraryBig, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { BACKUP, collectionsRoute, currentRoute, RECORDS } from "../app/routes.ts";
import { SiteHeader } from "../ui/site-header.tsx";

const PAGES = [
  { route: collectionsRoute(), label: "Collections", Icon: LibraryBig },
  { route: RECORDS, label: "Records", Icon: Trophy },
  { route: BACKUP, label: "Backup", Icon: Archive },
];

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
