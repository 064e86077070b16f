import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import { visibleText } from './text';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface ButtonProps extends Aria.ButtonProps {
  look?: 'plain' | 'primary' | 'approve' | 'danger' | 'quiet';
}

/** Avoids React Aria's `isPending`, whose announcement outlives the button that it names. */
export function Button({ look = 'plain', isPending, ...props }: ButtonProps): ReactNode {
  const inert = isPending && { type: 'button' as const, onPress: undefined, 'aria-disabled': true };
  return <Aria.Button {...props} {...inert} className={`button ${look}`} />;
}

/** The second click of a double click would press whichever button the first has put there. */
export function ignoreDoubleClicks(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest('.button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', ignore, true);
}

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** A shortcut hint, left out of the button's accessible name. */
export function Key({ children }: { children: string }): ReactNode {
  return <kbd aria-hidden>{children}</kbd>;
}

interface FieldProps extends Aria.TextFieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  multiline?: boolean;
}

export function Field({ label, hint, placeholder, multiline, ...props }: FieldProps): ReactNode {
  return (
    <Aria.TextField {...props} className="field" onInput={checkAgain}>
      <Aria.Label>{label}</Aria.Label>
      {multiline ? (
        <Aria.TextArea rows={3} placeholder={placeholder} onKeyDown={submitOnControlEnter} />
      ) : (
        <Aria.Input placeholder={placeholder} />
      )}
      {hint && <Aria.Text slot="description">{hint}</Aria.Text>}
      <Aria.FieldError className="field-error" />
    </Aria.TextField>
  );
}

/** An error that went only with the focus would move a button from under the pointer, so it goes as it is mended. */
function checkAgain({ currentTarget: input }: React.FormEvent<HTMLInputElement>): void {
  if (input.hasAttribute('aria-invalid')) input.dispatchEvent(new Event('change'));
}

function submitOnControlEnter(event: React.KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
    event.currentTarget.form?.requestSubmit();
}

export function Checkbox({
  children,
  ...props
}: Omit<Aria.CheckboxProps, 'children'> & { children?: ReactNode }): ReactNode {
  return (
    <Aria.Checkbox {...props} className="checkbox">
      <span className="box">
        <Check />
      </span>
      {children}
    </Aria.Checkbox>
  );
}

interface ChoiceProps extends Omit<Aria.RadioGroupProps, 'children'> {
  label: string;
  options: [value: string, label: string, hint?: string][];
}

export function Choice({ label, options, ...props }: ChoiceProps): ReactNode {
  return (
    <Aria.RadioGroup {...props} className="field">
      <Aria.Label>{label}</Aria.Label>
      {options.map(([value, name, hint]) => (
        <Aria.Radio key={value} value={value} className="radio">
          <span>
            {name} <span className="sub">{hint}</span>
          </span>
        </Aria.Radio>
      ))}
      <Aria.FieldError className="field-error" />
    </Aria.RadioGroup>
  );
}

/** Text with a Copy button. A click selects it all, as plain HTTP has no clipboard API. */
export function Copyable({ label, children }: { label: string; children: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = (): void => void navigator.clipboard.writeText(children).then(() => setCopied(true));
  return (
    <figure className="copyable" aria-label={label}>
      <figcaption>
        {label}
        {window.isSecureContext && (
          <Button look="quiet" onPress={copy}>
            {copied ? <Check /> : <Copy />} {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </figcaption>
      <pre>{visibleText(children)}</pre>
    </figure>
  );
}
