// The Settings panel of the play page. It has the size and mode of new games, the puzzle's preferences and the app's
// settings.
import { useState } from "preact/hooks";
import { matchesPreset } from "../../../../core/contract/menu.ts";
import type { Values } from "../../../../core/contract/settings.ts";
import { APP_SCOPE, APP_SETTINGS, changeSettings, largeScreen, settingsOf } from "../../../app/settings.ts";
import { SettingsForm } from "../../../ui/settings-form.tsx";
import { DailyLink } from "../../daily/link.tsx";
import type { PlayModel } from "../model.ts";

function SizeAndMode({ model }: { model: PlayModel }) {
  const { menu } = model.puzzle;
  // This holds choices from which no game can be made yet, such as one of two settings that must change together.
  const [pending, setPending] = useState<Values>({});
  const values = { ...model.play.session.dealerValues, ...pending };
  const change = async (changed: Values) => {
    const wanted = { ...pending, ...changed };
    setPending(wanted);
    if (await model.play.deal(wanted)) setPending({});
  };
  // On a phone the panel takes half of the board's room, and a preset leaves nothing more to choose.
  const choose = (preset: Values) => {
    change(preset);
    if (!largeScreen.value) model.togglePanel("settings");
  };
  return (
    <section>
      <h3>Size and mode</h3>
      <div class="row">
        {Object.entries(menu.presets).map(([name, preset]) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={matchesPreset(values, preset)}
            onClick={() => choose(preset)}
          >
            {name}
          </button>
        ))}
        <DailyLink puzzle={model.puzzle.id} />
      </div>
      <SettingsForm settings={menu.settings} values={values} onChange={change} />
      <p class="secondary-text">A change starts a new game. The old one is kept among your games.</p>
    </section>
  );
}

export function SettingsPanel({ model }: { model: PlayModel }) {
  const { id, menu, preferences } = model.puzzle;
  return (
    <>
      {menu.settings.length > 0 && <SizeAndMode model={model} />}
      {preferences.length > 0 && (
        <section>
          <h3>This puzzle</h3>
          <SettingsForm
            settings={preferences}
            values={settingsOf(id)}
            onChange={(values) => {
              changeSettings(id, values);
              model.play.assistant.analysis.restart();
              model.play.refresh();
            }}
          />
        </section>
      )}
      <section>
        <h3>All puzzles</h3>
        <SettingsForm
          settings={APP_SETTINGS}
          values={settingsOf(APP_SCOPE)}
          onChange={(values) => changeSettings(APP_SCOPE, values)}
        />
      </section>
    </>
  );
}
