import { type ReactNode, useMemo, useState } from 'react';
import { counted, LongText, visibleText } from '../kit/text';
import { hunksOf, type Piece } from './hunks';
import { type Labels, Side } from './sides';

const CONTEXT = 2;
const CONTEXT_CHARACTERS = 160;

interface TextDiffProps {
  before: string;
  after: string;
  code: boolean;
  labels: Labels;
}

export function TextDiff({ before, after, code, labels }: TextDiffProps): ReactNode {
  const hunks = useMemo(() => hunksOf(before, after), [before, after]);
  const mixesLineEnds = /(?<!\r)\n/.test(`${before} ${after}`);
  return (
    <div className={code ? 'value code' : 'value'}>
      {hunks.map((hunk, at) =>
        'same' in hunk ? (
          <SameLines key={at} text={hunk.same} />
        ) : (
          <div key={at} className="sides">
            <Side side="before" labels={labels} vacant={!hunk.before.length}>
              <Pieces pieces={hunk.before} as="del" mixesLineEnds={mixesLineEnds} />
            </Side>
            <Side side="after" labels={labels} vacant={!hunk.after.length}>
              <Pieces pieces={hunk.after} as="ins" mixesLineEnds={mixesLineEnds} />
            </Side>
          </div>
        ),
      )}
    </div>
  );
}

interface PiecesProps {
  pieces: Piece[];
  as: 'del' | 'ins';
  /** Only then can a Windows line end be what differs. */
  mixesLineEnds: boolean;
}

function Pieces({ pieces, as: Mark, mixesLineEnds }: PiecesProps): ReactNode {
  function shown(text: string): string {
    const ends = /^(\r?\n)+$/.test(text) ? text.replace(/\r?\n/g, '↵$&') : text;
    return mixesLineEnds ? ends.replaceAll('\r', visibleText('\r')) : ends;
  }
  return pieces.map(({ text, changed }, at) =>
    changed ? (
      <Mark key={at} tabIndex={-1}>
        <LongText>{shown(text)}</LongText>
      </Mark>
    ) : (
      <SameWords key={at} text={text} />
    ),
  );
}

/** Folds the middle of a long stretch that doesn't change. */
function SameWords({ text }: { text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  if (open || text.length < 5 * CONTEXT_CHARACTERS) return <LongText>{text}</LongText>;
  const characters = [...text];
  return (
    <>
      <LongText>{characters.slice(0, CONTEXT_CHARACTERS).join('')}</LongText>
      <button type="button" className="skipped" onClick={() => setOpen(true)}>
        Show {counted(characters.length - 2 * CONTEXT_CHARACTERS, 'unchanged character')}
      </button>
      <LongText>{characters.slice(-CONTEXT_CHARACTERS).join('')}</LongText>
    </>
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
        <SameWords text={text} />
      </div>
      <div className="side">
        <SameWords text={text} />
      </div>
    </div>
  );
}
