import { type ReactNode, useState } from 'react';
import { Blank, blankName, textOf } from '../diff/value';
import { LongText, visibleText } from '../kit/text';
import { editableJson, type Mode, Typed, withLineEndingsOf } from './draft';
import type { Shape } from './shape';

interface ScalarInputProps {
  label: string;
  mode: Mode;
  shape: Shape;
  draft: unknown;
  onChange: (draft: unknown) => void;
}

/** The control for one value that has no fields of its own. */
export function ScalarInput(props: ScalarInputProps): ReactNode {
  const { label, mode, shape, draft, onChange } = props;
  if (mode === 'text') return <TextOrDate {...props} text={draft as string} />;
  if (mode === 'boolean' || mode === 'choice') {
    const choices = mode === 'boolean' ? [true, false] : shape.choices;
    return (
      <select
        aria-label={label}
        value={choices.indexOf(draft)}
        onChange={(event) => onChange(choices[Number(event.target.value)])}
      >
        {choices.map((choice, at) => (
          <option key={at} value={at}>
            {blankName(choice) ?? visibleText(textOf(choice))}
          </option>
        ))}
      </select>
    );
  }
  if (mode !== 'number' && mode !== 'json')
    return <Blank>{mode === 'null' ? 'null' : 'not set'}</Blank>;
  const Control = mode === 'json' ? 'textarea' : 'input';
  const text = draft instanceof Typed ? draft.text : editableJson(draft);
  return (
    <>
      <Control
        className={mode === 'json' ? 'code' : 'react-aria-Input'}
        aria-label={label}
        spellCheck={false}
        value={text}
        onChange={(event) => onChange(new Typed(mode, event.target.value))}
      />
      <InvisibleCharacters text={text} />
    </>
  );
}

const DATE = /^(\d{4}-\d\d-\d\d)?(T[\d:.Z+-]*)?$/;

/** A time stays text beside its date, since a browser's own control would drop its offset. */
function TextOrDate(props: ScalarInputProps & { text: string }): ReactNode {
  const { label, shape, text, onChange } = props;
  const [isDate] = useState(() => shape.hasDate && !!text && DATE.test(text));
  if (!isDate) return <TextInput {...props} />;
  const [date = '', time] = text.split('T');
  const join = (...parts: (string | undefined)[]): void =>
    onChange(parts.filter((part) => part !== undefined).join('T'));
  return (
    <div className="toolbar">
      <input
        type="date"
        className="react-aria-Input"
        aria-label={label}
        required
        value={date}
        onChange={(event) => join(event.target.value, time)}
      />
      {time !== undefined && (
        <input
          className="react-aria-Input"
          aria-label={`The time of ${label}`}
          value={time}
          onChange={(event) => join(date, event.target.value)}
        />
      )}
    </div>
  );
}

function TextInput({
  label,
  shape,
  text,
  onChange,
}: ScalarInputProps & { text: string }): ReactNode {
  const [original] = useState(text);
  const [isLong, setLong] = useState(
    shape.isLong || original.length > 60 || /[\r\n]/.test(original),
  );
  const Control = isLong ? 'textarea' : 'input';
  const [grew, setGrew] = useState(false);
  return (
    <>
      <Control
        className={isLong ? undefined : 'react-aria-Input'}
        aria-label={label}
        placeholder="empty text"
        autoFocus={grew}
        value={text.replaceAll('\r\n', '\n')}
        onChange={(event) => onChange(withLineEndingsOf(original, event.target.value))}
        onPaste={(event) => {
          // A one-line field would drop the line breaks.
          const pasted = event.clipboardData.getData('text');
          if (isLong || !pasted.trim().includes('\n')) return;
          event.preventDefault();
          const { selectionStart, selectionEnd } = event.currentTarget;
          onChange(text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
          setLong(true);
          setGrew(true);
        }}
      />
      {text === '[secret]' && <p className="sub">Leave this as it is to keep the secret.</p>}
      <InvisibleCharacters text={text.replaceAll('\r\n', '\n')} />
    </>
  );
}

/** An input cannot show invisible characters, so this repeats its text with them marked. */
function InvisibleCharacters({ text }: { text: string }): ReactNode {
  return (
    visibleText(text) !== text && (
      <p className="sub value">
        With its invisible characters: <LongText>{text}</LongText>
      </p>
    )
  );
}
