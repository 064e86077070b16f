// The plans that agents propose, and what befalls them. Each step has a mark of its own.
import { pick } from './chance.mjs';
import { FIELDS } from './ledger-api.mjs';

const KINDS = ['create', 'create', 'own', 'own', 'own', 'created', 'created', 'shared', 'delete'];
const MISHAPS = ['refusal', 'refusal', 'outside edit', 'cancellation', ...Array(5).fill('none')];
const AFTER_A_STOP = [
  'continue',
  'continue, continue',
  'continue, continue',
  'continue, undo',
  'undo, continue',
  'undo',
];

export const isReference = (value) => value?.$from !== undefined;

/** Two to six steps in one lane. `choose` and `sharedRecords` are those of any proposal. */
export function planOf({ mark, lane }, choose, sharedRecords) {
  const steps = [];
  for (const size = choose('size', [2, 2, 3, 3, 4, 5, 6]); steps.length < size;) {
    const name = `s${steps.length + 1}`;
    const chooseHere = (what, choices) => choose(`${name} ${what}`, choices);
    const own = { name, mark: `${name}-${mark}`, ownRecord: `tagged-${mark}`, sharedRecords };
    steps.push(stepOf(own, steps, chooseHere));
  }
  const mishap = { kind: choose('mishap', MISHAPS), step: choose('victim', steps) };
  return { mark, lane, operation: 'plan', steps, mishap, cancelMs: choose('cancel', [0, 40, 120]) };
}

function stepOf({ name, mark, ownRecord, sharedRecords }, earlier, choose) {
  const creates = earlier.filter(({ tool }) => tool.endsWith('_create'));
  const wanted = choose('kind', KINDS);
  const kind = wanted === 'created' && creates.length === 0 ? 'create' : wanted;
  const creator = kind === 'created' ? choose('creator', creates) : undefined;
  const api = creator?.tool.split('_')[0] ?? choose('api', ['plain', 'keyed']);
  const id = {
    own: ownRecord,
    shared: choose('record', sharedRecords),
    created: { $from: creator?.name, path: 'id' },
  }[kind];
  // With two fields, steps on one record often build on each other's values.
  const field = choose('field', kind === 'shared' ? FIELDS : FIELDS.slice(0, 2));
  const source = choose('source', [undefined, ...earlier.flatMap(referenceTo)]);
  // An update's value holds its mark, so that it always alters something.
  const values = [{ $text: [`${mark} after `, source] }, ...(id ? [] : [source])];
  const value = source && kind !== 'delete' ? choose('value', values) : mark;
  return {
    name,
    tool: `${api}_${id ? 'update' : kind}`,
    arguments: { mark, id: id ?? mark, field, [field]: value },
  };
}

function referenceTo({ name, tool, arguments: { field } }) {
  if (tool.endsWith('_delete')) return [];
  return { $from: name, path: tool.endsWith('_create') ? 'id' : field };
}

/** One editor drops the last step, to which nothing refers. The others give a step a value of their own. */
export function planEditOf({ steps }, by) {
  if (by === 'lead-1') return { drop: [steps.at(-1).name] };
  const { name, arguments: args } = steps[by === 'lead-2' ? 0 : steps.length - 1];
  return { step: name, arguments: { ...args, [args.field]: `${args.mark}-by-${by}` } };
}

/** What people ask for at once, when a plan has ended. Nobody undoes an undo. */
export function sequelsOf(seed, { mark }, { status, plan }, depth) {
  const choices = status === 'Applied' ? ['', '', 'undo', 'undo, undo'] : AFTER_A_STOP;
  const verbs = pick(choices, seed, mark, 'sequel', depth).split(', ');
  return verbs
    .filter((verb) => verb === 'continue' || (verb === 'undo' && plan.title === mark))
    .map((verb, n) => ({ verb, by: ['outsider', 'lead-1'][n] }));
}

/** Has the API refuse a step once, or edit a step's record as the first step is written. */
export function arrangeMishap({ mark, steps, mishap: { kind, step } }, api) {
  if (kind === 'refusal') api.refuseOnce(step.arguments.mark);
  if (kind !== 'outside edit') return;
  // Only a record with an ETag is safe from an edit between the gateway's read and its write.
  const isOnOwnRecord = (it) => it.arguments.id === `tagged-${mark}`;
  const target = steps.findLast(isOnOwnRecord);
  if (!target || isOnOwnRecord(steps[0])) return;
  const path = `/${target.tool.split('_')[0]}/records/${target.arguments.id}`;
  api.editAfter(steps[0].arguments.mark, path, target.arguments.field);
}
