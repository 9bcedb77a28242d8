// The header of the pages that have no board. It shows the app's name as a link to the gallery, and sets the tab's
// title.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { GALLERY } from "../app/routes.ts";

export function SiteHeader({ title, children }: { title: string; children?: ComponentChildren }) {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class="site-header">
      <h1>
        <a href={GALLERY}>
          <img src="icon.svg" alt="" width={44} height={44} />
          Fivefold
        </a>
      </h1>
      {children}
    </header>
  );
}
