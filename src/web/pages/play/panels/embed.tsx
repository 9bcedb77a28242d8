// The Embed section of the File panel. It gives the HTML that shows this level, or replays this game, in another page.
import { Code, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../../core/contract/puzzle.ts";
import { escapeXml } from "../../../../core/files/xml.ts";
import { type GameData, toRecord } from "../../../../core/game/record.ts";
import { copyText } from "../../../files/share.ts";
import type { PlayModel } from "../model.ts";

const OPTIONS = { hints: "Offer hints", solver: "Offer the solver", replay: "Replay my moves" };

type EmbedOption = keyof typeof OPTIONS;

function snippetFor(puzzle: Puzzle, game: GameData, script: string, options: readonly EmbedOption[]): string {
  const { title, author, level, moves, steps, redo } = game;
  const isReplay = options.includes("replay");
  const record = toRecord(puzzle, { title, author, level, ...(isReplay && { moves, redo, steps }) });
  // As escapes of JSON, these characters cannot end the element or begin an entity. A run of spaces is escaped too,
  // because a page's tools may collapse it.
  const text = JSON.stringify(record).replace(/[<>&]|(?<= ) /g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
  const tag = ["fivefold-board", ...(isReplay ? ["replay"] : options)].join(" ");
  return `<script type="module" src="${escapeXml(script)}"></script>\n<${tag}>${text}</fivefold-board>`;
}

function EmbedForm({ model }: { model: PlayModel }) {
  const { puzzle, game } = model.play.session;
  const [script, setScript] = useState(() => new URL("element/index.js", location.href).href);
  const [chosen, setChosen] = useState<readonly EmbedOption[]>(["hints"]);
  const offered = (Object.keys(OPTIONS) as EmbedOption[]).filter((one) => one !== "replay" || game.stepCount > 0);
  const options = offered.filter((one) => chosen.includes(one));
  const toggle = (one: EmbedOption) =>
    setChosen(chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one]);
  const snippet = snippetFor(puzzle, game.record(), script, options);
  return (
    <>
      {offered.map((one) => (
        <label key={one} class="field">
          {OPTIONS[one]}
          <input
            type="checkbox"
            checked={options.includes(one)}
            disabled={one !== "replay" && options.includes("replay")}
            onChange={() => toggle(one)}
          />
        </label>
      ))}
      <label>
        The address of the script
        <textarea
          rows={2}
          spellcheck={false}
          value={script}
          onInput={({ currentTarget }) => setScript(currentTarget.value.trim())}
        />
      </label>
      <p class="secondary-text">
        Your readers must be able to reach it. To serve it from your own site, copy the package's folder
        dist/web/element there.
      </p>
      <label>
        HTML for your page
        <textarea readOnly rows={5} value={snippet} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" class="button" onClick={() => copyText(snippet, "The HTML")}>
        <Copy size={18} aria-hidden="true" /> Copy the HTML
      </button>
    </>
  );
}

export function Embed({ model }: { model: PlayModel }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <section>
      <h3>Show it in a web page</h3>
      <div class="row">
        <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Code size={18} aria-hidden="true" /> Embed
        </button>
      </div>
      {isOpen && <EmbedForm model={model} />}
    </section>
  );
}
