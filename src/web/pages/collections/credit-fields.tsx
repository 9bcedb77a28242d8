// Text fields, and the group of fields for the title, author and notes of a level or a collection.
import { useId, useState } from "preact/hooks";
import type { CreditKey, Credits } from "../../../core/game/record.ts";

interface TextFieldProps {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  /** Shows a text area with several lines. */
  readonly isLong?: boolean;
  /** Calls `onChange` after every key, not only when the field is left. */
  readonly isLive?: boolean;
  readonly onChange: (text: string) => unknown;
  /** Is called on blur or Enter. The field shows the typed text until the returned promise has resolved. */
  readonly onLeave?: () => unknown;
}

/** A labelled text field. It calls `onChange` on blur or Enter, so that a whole edit is one undo step. */
export function TextField({ label, value = "", placeholder, isLong, isLive, onChange, onLeave }: TextFieldProps) {
  const id = useId();
  // The typed text is kept in state, so that a render for another change does not overwrite it.
  const [typed, setTyped] = useState<string>();
  const finish = async ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) => {
    if (!isLive && text.trim() !== value) await onChange(text.trim());
    await onLeave?.();
    setTyped((now) => (now === text ? undefined : now));
  };
  const shared = {
    id,
    placeholder,
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped(currentTarget.value);
      if (isLive) onChange(currentTarget.value.trim());
    },
    onChange: finish,
    // A browser reports no change if the text ends as it began.
    onBlur: isLive ? finish : undefined,
  };
  return (
    <div class={isLong ? "text-field long" : "text-field"}>
      <label for={id}>{label}</label>
      {isLong ? <textarea rows={2} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

interface CreditFieldsProps extends Pick<TextFieldProps, "onLeave"> {
  readonly credits: Credits;
  readonly onChange: (key: CreditKey, text: string) => unknown;
}

/** The fields for title, author and notes. They call `onChange` after every key. */
export function CreditFields({ credits, onChange, onLeave }: CreditFieldsProps) {
  const bind = (key: CreditKey) => ({
    isLive: true,
    onLeave,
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
