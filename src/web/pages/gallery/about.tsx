// The About page, with the version, the licence, and the programs whose files and keys Fivefold keeps.
import { version } from "../../../../package.json";
import { formatList } from "../../../core/util/text.ts";
import { PUZZLES } from "../../../puzzles/index.ts";
import { GALLERY } from "../../app/routes.ts";
import { SiteHeader } from "../../ui/site-header.tsx";

export function About() {
  return (
    <div class="home narrow">
      <SiteHeader title="About Fivefold" />
      <main>
        <h2>About</h2>
        <p>
          Fivefold {version} is {formatList(PUZZLES.map(({ name }) => name))} on one engine. It is free software under
          the MIT licence. It has no adverts and no accounts, and sends nothing anywhere.
        </p>
        <p>
          Every move is saved in this browser, for this address. To take a game elsewhere, save it as a file or copy a
          link to it. After one visit it works without a network, and your browser can install it as an app.
        </p>
        <h2>In debt to</h2>
        <p>Fivefold keeps the files and keys of these programs, and none of their code.</p>
        <ul>
          {PUZZLES.filter(({ original }) => original).map(({ id, name, original }) => (
            <li key={id}>
              <b>{name}:</b> {original}
            </li>
          ))}
        </ul>
        <p>
          The type is Nunito, and the icons are Lucide's. <a href="licences.txt">The licences of the libraries</a>.
        </p>
        <a class="button primary" href={GALLERY}>
          Back to the puzzles
        </a>
      </main>
    </div>
  );
}
