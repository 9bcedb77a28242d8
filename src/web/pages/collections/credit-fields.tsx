import { useId, useState } from "preact/hooks";
import type { CreditKey, Credits } from "../../../core/game/record.ts";

interface TextFieldProps {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  /** Takes several lines. */
  readonly isLong?: boolean;
  /** Reports its text at every key instead. */
  readonly isLive?: boolean;
  readonly onChange: (text: string) => unknown;
  /** Is called when the field is left or entered. The field shows what was typed until that has finished. */
  readonly onLeave?: () => unknown;
}

/** Reports its text when it is left or entered, so that a whole edit is one undo step. */
export function TextField({ label, value = "", placeholder, isLong, isLive, onChange, onLeave }: TextFieldProps) {
  const id = useId();
  // What is being typed must outlast the renders that other changes cause meanwhile.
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

/** Reports each field's text at every key. */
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
