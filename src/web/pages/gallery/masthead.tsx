import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { GALLERY } from "../../app/routes.ts";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class="masthead">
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
