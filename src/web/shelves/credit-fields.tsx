import { useId, useState } from "preact/hooks";
import type { Credits } from "../../core/record.ts";

interface TextFieldProps {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  /** Takes several lines. */
  readonly isLong?: boolean;
  readonly onChange: (text: string) => unknown;
}

/** Reports its text when it is left or entered, so that a whole edit is one undo step. */
export function TextField({ label, value = "", placeholder, isLong, onChange }: TextFieldProps) {
  const id = useId();
  // What is being typed must outlast the renders that other changes cause meanwhile.
  const [typed, setTyped] = useState<string>();
  const shared = {
    id,
    placeholder,
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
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

export function CreditFields({
  credits,
  onChange,
}: {
  credits: Credits;
  onChange: (key: keyof Credits, text: string) => unknown;
}) {
  return (
    <div class="credit-fields">
      <TextField label="Title" value={credits.title} onChange={(text) => onChange("title", text)} />
      <TextField label="Author" value={credits.author} onChange={(text) => onChange("author", text)} />
      <TextField isLong label="Notes" value={credits.notes} onChange={(text) => onChange("notes", text)} />
    </div>
  );
}
