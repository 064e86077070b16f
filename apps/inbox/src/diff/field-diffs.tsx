import type { DiffFieldJson } from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { counted, Name } from '../kit/text';
import { type Labels, Side } from './sides';
import { TextDiff } from './text-diff';
import { Blank, blankName, kindOf, textOf, Value } from './value';

const FIRST_FIELDS = 200;

interface FieldDiffsProps {
  fields: DiffFieldJson[];
  labels: Labels;
  /** Rendered at the bottom of the card. */
  children?: ReactNode;
}

/** One row for each field, with old and new values side by side. */
export function FieldDiffs({ fields, labels, children }: FieldDiffsProps): ReactNode {
  const [shown, setShown] = useState(FIRST_FIELDS);
  return (
    <div className="card diff">
      <div className="diff-row diff-head">
        <span>Field</span>
        <div className="sides">
          {labels.before && <span className="side before">{labels.before}</span>}
          {labels.after && <span className="side after">{labels.after}</span>}
        </div>
      </div>
      {fields.slice(0, shown).map((field, at) => (
        <div key={at} className="diff-row">
          <div className="diff-name">
            <Name>{field.displayName}</Name>
            {!sameWords(field.displayName, field.fieldName) && (
              <code>
                <Name>{field.fieldName}</Name>
              </code>
            )}
          </div>
          <FieldValues field={field} labels={labels} />
        </div>
      ))}
      {fields.length > shown && (
        <button type="button" className="skipped" onClick={() => setShown(shown * 2)}>
          {counted(fields.length - shown, 'more field')} will change. Show more
        </button>
      )}
      {children}
    </div>
  );
}

const sameWords = (label: string, name: string): boolean =>
  label.replaceAll(' ', '').toLowerCase() === name.toLowerCase();

function FieldValues({ field, labels }: { field: DiffFieldJson; labels: Labels }): ReactNode {
  const { oldValue, newValue, secret, oldValueUnknown } = field;
  const [oldKind, newKind] = [kindOf(oldValue), kindOf(newValue)];
  const both = !secret && !blankName(oldValue) && !blankName(newValue);
  if (both && oldKind === newKind && ['text', 'list', 'object'].includes(oldKind)) {
    const [before, after] = [textOf(oldValue), textOf(newValue)];
    if (before !== after)
      return <TextDiff before={before} after={after} code={oldKind !== 'text'} labels={labels} />;
  }
  const shown = (value: unknown): ReactNode =>
    secret && value !== undefined ? (
      <Blank>secret, not shown</Blank>
    ) : (
      <>
        <Value of={value} /> {both && oldKind !== newKind && <Blank>{kindOf(value)}</Blank>}
      </>
    );
  return (
    <div className="sides">
      <Side side="before" labels={labels} vacant={oldValue === undefined}>
        {oldValueUnknown ? <Blank>couldn't be read</Blank> : shown(oldValue)}
      </Side>
      <Side side="after" labels={labels} vacant={newValue === undefined}>
        {shown(newValue)}
      </Side>
    </div>
  );
}
