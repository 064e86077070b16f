import { type ReactNode, useMemo, useState } from 'react';
import { counted, LongText } from '../kit/text';
import { hunksOf, type Piece } from './hunks';
import { type Labels, Side } from './sides';

const CONTEXT = 2;

interface TextDiffProps {
  before: string;
  after: string;
  code: boolean;
  labels: Labels;
}

export function TextDiff({ before, after, code, labels }: TextDiffProps): ReactNode {
  const hunks = useMemo(() => hunksOf(before, after), [before, after]);
  return (
    <div className={code ? 'value code' : 'value'}>
      {hunks.map((hunk, at) =>
        'same' in hunk ? (
          <SameLines key={at} text={hunk.same} />
        ) : (
          <div key={at} className="sides">
            <Side side="before" labels={labels} vacant={!hunk.before.length}>
              <Pieces pieces={hunk.before} as="del" />
            </Side>
            <Side side="after" labels={labels} vacant={!hunk.after.length}>
              <Pieces pieces={hunk.after} as="ins" />
            </Side>
          </div>
        ),
      )}
    </div>
  );
}

function Pieces({ pieces, as: Mark }: { pieces: Piece[]; as: 'del' | 'ins' }): ReactNode {
  return pieces.map(({ text, changed }, at) =>
    changed ? (
      <Mark key={at}>
        <LongText>{/^\n+$/.test(text) ? text.replaceAll('\n', '↵\n') : text}</LongText>
      </Mark>
    ) : (
      <LongText key={at}>{text}</LongText>
    ),
  );
}

function SameLines({ text }: { text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const lines = text.split(/(?<=\n)/);
  const hidden = lines.length - 2 * CONTEXT;
  if (open || hidden < 3) return <Both text={text} />;
  return (
    <>
      <Both text={lines.slice(0, CONTEXT).join('')} />
      <button type="button" className="skipped" onClick={() => setOpen(true)}>
        Show {counted(hidden, 'unchanged line')}
      </button>
      <Both text={lines.slice(-CONTEXT).join('')} />
    </>
  );
}

function Both({ text }: { text: string }): ReactNode {
  return (
    <div className="sides same">
      <div className="side">
        <LongText>{text}</LongText>
      </div>
      <div className="side">
        <LongText>{text}</LongText>
      </div>
    </div>
  );
}
