import { visibleText } from '@countersign/domain/visible-text';
import { Fragment, type ReactNode, use, useState } from 'react';
import { segmentsOf } from './marks';
import { References, STAND_IN } from './stand-ins';

export { visibleText };

const MAX_SEGMENTS = 2000;
const FIRST_CHARACTERS = 20_000;

/** Untrusted text. Characters that could deceive are named, and a step's stand-ins are shown as what they mean. */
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
  const segments = segmentsOf(children);
  // Thousands of elements would stall the page, so such a text is one, in strictly stored order.
  if (segments.length > MAX_SEGMENTS)
    return <bdo dir="ltr">{segments.map(({ text }) => text).join('')}</bdo>;
  return segments.map(({ text, warning, isIsolated }, at) => {
    if (isIsolated) return <bdi key={at}>{text}</bdi>;
    if (!warning) return text;
    return (
      <span key={at} className="spelt-out" title={warning}>
        {text}
      </span>
    );
  });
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
