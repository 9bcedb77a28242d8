// Builds a form from a list of declared settings, with one labelled field for each. Colours and rare settings are
// under folds.
import { useId, useState } from "preact/hooks";
import type { NumberSetting, Setting, SettingValue, Values } from "../../core/contract/settings.ts";

interface FieldProps {
  readonly id: string;
  readonly setting: Setting;
  readonly values: Values;
  readonly change: (value: SettingValue) => void;
}

function NumberField({ id, setting, values, change }: FieldProps & { setting: NumberSetting }) {
  // The typed text is kept in state, so that a render during play does not overwrite it.
  const [typed, setTyped] = useState<string>();
  const value = setting.of(values);
  const { least, most, step = 1 } = setting;
  // Touch screens show no arrows in a number field, so these buttons stand in. Keyboards and screen readers use the
  // field itself.
  const stepper = (sign: string, next: number) => (
    <button
      type="button"
      class="icon-button"
      tabIndex={-1}
      aria-hidden="true"
      disabled={next < least || next > most}
      onClick={() => change(next)}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper">
      {stepper("−", value - step)}
      <input
        id={id}
        type="number"
        required
        min={least}
        max={most}
        step={step}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          if (!currentTarget.reportValidity()) return;
          setTyped(undefined);
          change(currentTarget.valueAsNumber);
        }}
      />
      {stepper("+", value + step)}
    </span>
  );
}

function Field({ id, setting, values, change }: FieldProps) {
  switch (setting.kind) {
    case "toggle":
      return (
        <input
          id={id}
          type="checkbox"
          checked={setting.of(values)}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
      );
    case "colour":
      return (
        <input
          id={id}
          type="color"
          value={setting.of(values)}
          onInput={({ currentTarget }) => change(currentTarget.value)}
        />
      );
    case "choice":
      return (
        <select id={id} value={setting.of(values)} onChange={({ currentTarget }) => change(currentTarget.value)}>
          {Object.entries(setting.options).map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      );
    case "number":
      return <NumberField id={id} setting={setting} values={values} change={change} />;
  }
}

interface SettingsFormProps {
  readonly settings: readonly Setting[];
  readonly values: Values;
  readonly onChange: (changed: Values) => void;
}

function Fields({ settings, values, onChange }: SettingsFormProps) {
  const prefix = useId();
  return (
    <div class="fields">
      {settings.map((setting) => (
        <div key={setting.key} class={`field ${setting.kind}`}>
          <label for={prefix + setting.key}>{setting.label}</label>
          <Field
            id={prefix + setting.key}
            setting={setting}
            values={values}
            change={(value) => onChange({ [setting.key]: value })}
          />
        </div>
      ))}
    </div>
  );
}

export function SettingsForm({ settings, values, onChange }: SettingsFormProps) {
  const colours = settings.filter(({ kind }) => kind === "colour");
  const others = settings.filter(({ kind }) => kind !== "colour");
  const rare = others.filter(({ isRare }) => isRare);
  const fields = (some: readonly Setting[]) => <Fields settings={some} values={values} onChange={onChange} />;
  const resetColours = () => onChange(Object.fromEntries(colours.map(({ key, of }) => [key, of({})])));
  return (
    <div class="settings">
      {fields(others.filter(({ isRare }) => !isRare))}
      {colours.length > 0 && (
        <details>
          <summary>Colours</summary>
          {fields(colours)}
          <button
            type="button"
            class="button"
            disabled={colours.every(({ of }) => of(values) === of({}))}
            onClick={resetColours}
          >
            Reset the colours
          </button>
        </details>
      )}
      {rare.length > 0 && (
        <details>
          <summary>Advanced</summary>
          {fields(rare)}
        </details>
      )}
    </div>
  );
}
