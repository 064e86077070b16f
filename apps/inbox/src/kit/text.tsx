import { visibleText } from '@countersign/domain/visible-text';
import { Fragment, type ReactNode, use, useState } from 'react';
import { References, STAND_IN } from './stand-ins';

export { visibleText };

const SPELT_OUT = /((?:⟨U\+[0-9A-F]{4,6}⟩)+)/;
const MAX_MARKS = 200;
const FIRST_CHARACTERS = 20_000;

/** Untrusted text. Invisible characters are shown as code points, and a step's stand-ins as what they mean. */
export function Text({ children = '' }: { children?: string }): ReactNode {
  const references = use(References);
  if (!references) return spelt(children);
  return children.split(STAND_IN).map((part, at) => {
    const reference = references.find(({ standIn }) => standIn === part);
    if (!reference) return <Fragment key={at}>{spelt(part)}</Fragment>;
    const value = reference.value as string | number | boolean | undefined;
    return (
      <span key={at} className="stand-in" title={visibleText(part)}>
        {value !== undefined && (
          <>
            <b>
              <bdi>{spelt(String(value))}</bdi>
            </b>
            ,{' '}
          </>
        )}
        {spelt(reference.meaning)}
      </span>
    );
  });
}

function spelt(children: string): ReactNode {
  const text = visibleText(children);
  const parts = text.split(SPELT_OUT);
  if (parts.length > MAX_MARKS) return text;
  return parts.map((part, at) =>
    at % 2 ? (
      <span key={at} className="spelt-out" title="An invisible character">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** `Text` in a `<bdi>`, so that right-to-left letters can't reorder the words around it. */
export function Name({ children }: { children?: string }): ReactNode {
  return (
    <bdi>
      <Text>{children}</Text>
    </bdi>
  );
}

/** The main line of a row or a heading. */
export function StrongName({ children }: { children: string }): ReactNode {
  return (
    <strong>
      <Name>{children}</Name>
    </strong>
  );
}

/** A smaller line under the main one. */
export function SubName({ children }: { children: string }): ReactNode {
  return (
    <span className="sub">
      <Name>{children}</Name>
    </span>
  );
}

/** Truncates very long text, with a button that shows the rest. */
export function LongText({ children }: { children: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const rest = children.length - FIRST_CHARACTERS;
  if (whole || rest <= 0) return <Text>{children}</Text>;
  return (
    <>
      <Text>{children.slice(0, FIRST_CHARACTERS)}</Text>{' '}
      <button type="button" className="link" onClick={() => setWhole(true)}>
        Show {rest.toLocaleString('en')} more characters
      </button>
    </>
  );
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
