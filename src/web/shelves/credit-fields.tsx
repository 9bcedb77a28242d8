import { useId, useState } from "preact/hooks";
import type { CreditKey, Credits } from "../../core/record.ts";

interface TextFieldProps {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  /** Takes several lines. */
  readonly isLong?: boolean;
  /** Reports its text at every key too. */
  readonly isLive?: boolean;
  readonly onChange: (text: string) => unknown;
}

/** Reports its text when it is left or entered, so that a whole edit is one undo step. */
export function TextField({ label, value = "", placeholder, isLong, isLive, onChange }: TextFieldProps) {
  const id = useId();
  // What is being typed must outlast the renders that other changes cause meanwhile.
  const [typed, setTyped] = useState<string>();
  const shared = {
    id,
    placeholder,
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped(currentTarget.value);
      if (isLive) onChange(currentTarget.value.trim());
    },
    onChange: async ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) => {
      if (text.trim() !== value) await onChange(text.trim());
      setTyped((now) => (now === text ? undefined : now));
    },
  };
  return (
    <div class={isLong ? "text-field long" : "text-field"}>
      <label for={id}>{label}</label>
      {isLong ? <textarea rows={2} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

interface CreditFieldsProps extends Pick<TextFieldProps, "isLive"> {
  readonly credits: Credits;
  readonly onChange: (key: CreditKey, text: string) => unknown;
}

export function CreditFields({ credits, isLive, onChange }: CreditFieldsProps) {
  const bind = (key: CreditKey) => ({
    isLive,
    value: credits[key],
    onChange: (text: string) => onChange(key, text),
  });
  return (
    <div class="credit-fields">
      <TextField label="Title" {...bind("title")} />
      <TextField label="Author" {...bind("author")} />
      <TextField isLong label="Notes" {...bind("notes")} />
    </div>
  );
}
