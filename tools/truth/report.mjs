import { passesOf, scoreOf } from './score.mjs';
import { inBrief } from './values.mjs';

const share = (part, whole) => (whole ? `${part} (${Math.round((100 * part) / whole)}%)` : '0');

const COLUMNS = {
  Writes: (it) => it.writes,
  Previewable: (it) => it.previewable,
  True: (it) => share(it.true, it.previewable),
  Right: (it) => share(it.right, it.previewable),
  Lost: (it) => it.lost,
  'Silently wrong': (it) => it.silentlyWrong,
  'Refused though valid': (it) => it.refused,
  'Undos: worked / refused / wrong': (it) =>
    `${share(it.undosWorked, it.undos)} / ${it.undosRefused} / ${it.undosWrong}`,
};

/** A Markdown table for each pass. */
export function tables(results) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const row = (name, some) =>
    line([name, ...Object.values(COLUMNS).map((cell) => cell(scoreOf(some)))]);
  const table = ([pass, ofPass]) => [
    line([`Pass ${pass}`, ...Object.keys(COLUMNS)]),
    line(['---', ...Object.keys(COLUMNS).map(() => '---:')]),
    ...ofPass.map((result) => row(result.service, [result])),
    ...(ofPass.length > 1 ? [row('all', ofPass)] : []),
  ];
  return passesOf(results)
    .map((each) => table(each).join('\n'))
    .join('\n\n');
}

function changeInLines({ toolName, status, diff, outcome, warnings = [] }) {
  const field = ({ path, oldValue, newValue, oldValueUnknown }) =>
    `~ ${path.join('.')}: ${oldValueUnknown ? 'unknown' : inBrief(oldValue)} → ${inBrief(newValue)}`;
  return [
    `${toolName}, ${diff.operation}, ${status}: ${outcome?.summary ?? 'no outcome'}`,
    ...(status !== 'Applied' && outcome?.result ? [`reply: ${inBrief(outcome.result, 400)}`] : []),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...diff.changedFields.map(field),
    ...(diff.atRisk ?? []).map((it) => `? ${it.path.join('.')}: ${inBrief(it.oldValue)} at risk`),
  ];
}

/** Each case that isn't right, with the gateway's words, its diff and the judge's reasons. */
export function casesNotRight({ service, pass, writes, undos }) {
  const describe = ({ label, verdict, isAction, change, refusal, notes }) =>
    [
      `${service}, pass ${pass}, ${label}: ${verdict}${isAction ? ' (not previewable)' : ''}`,
      ...(change ? changeInLines(change) : [refusal]),
      ...notes.map((note) => `! ${note}`),
    ].join('\n    ');
  return [...writes, ...undos.map((undo) => ({ ...undo, label: `undo of "${undo.label}"` }))]
    .filter(({ verdict }) => verdict !== 'right')
    .map(describe);
}
