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
