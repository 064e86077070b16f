import type { ReactNode } from 'react';
import { LongText, Name } from '../kit/text';
import { isNumber, isRecord, jsonText } from './json-text';
import type { NamedValue } from './unchanged-fields';

const BRIEF_CHARACTERS = 300;

/** A label for a value that would look empty, such as `null` or `''`. */
export function blankName(value: unknown): string | undefined {
  if (value === undefined) return 'not set';
  if (value === null) return 'null';
  if (value === '') return 'empty text';
  if (typeof value === 'string' && /^[ \t\n]{1,40}$/.test(value))
    return `white space: ${JSON.stringify(value)}`;
  if (Array.isArray(value) && value.length === 0) return 'empty list';
  if (isRecord(value) && Object.keys(value).length === 0) return 'empty object';
  return undefined;
}

export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  if (typeof value === 'string') return 'text';
  return isNumber(value) ? 'number' : typeof value;
}

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : jsonText(value);

export function Blank({ children }: { children: string }): ReactNode {
  return <span className="blank">{children}</span>;
}

/** A `brief` value is only its beginning, for a row that opens to the whole. */
export function Value({ of, brief }: { of: unknown; brief?: boolean }): ReactNode {
  const blank = blankName(of);
  if (blank) return <Blank>{blank}</Blank>;
  return (
    <span className={typeof of === 'string' ? 'value' : 'value code'}>
      <LongText>{brief ? textOf(of).slice(0, BRIEF_CHARACTERS) : textOf(of)}</LongText>
    </span>
  );
}

export function Values({ fields }: { fields: NamedValue[] }): ReactNode {
  return (
    <dl className="values">
      {fields.map(({ fieldName, value }, at) => (
        <div key={at}>
          <dt>
            <Name>{fieldName}</Name>
          </dt>
          <dd>
            <Value of={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Json({ of }: { of: unknown }): ReactNode {
  return (
    <pre className="json">
      <LongText>{textOf(of)}</LongText>
    </pre>
  );
}
