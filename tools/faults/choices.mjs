// What is proposed, and the review requests for each change, which go concurrently to different replicas.
import { pick } from './chance.mjs';
import { FIELDS } from './ledger-api.mjs';
import { planOf } from './plan-choices.mjs';
import { PROFILE_WRITES } from './profiles.mjs';
import { LEADS } from './team.mjs';

const times = (count, choice) => Array(count).fill(choice);

const LANES = [...times(8, 'single'), ...times(7, 'quorum'), ...times(4, 'auto'), 'denied'];
const OPERATIONS = ['create', 'create', 'update', 'update', 'update', 'delete'];
const APIS = ['plain', 'keyed'];
const SHARED_RECORDS = ['tagged', 'bare'].flatMap((kind) =>
  [1, 2, 3, 4].map((n) => `${kind}-${n}`),
);
const IS_IMPORTED = [true, ...times(5, false)];
const IS_PLAN = [true, ...times(4, false)];
/** By the field of a profile, the body that gives it a new value. */
const BODIES = {
  title: (title) => ({ title }),
  note: (note) => ({ note }),
  colour: (colour) => ({ settings: { colour } }),
  size: (size) => ({ settings: { size } }),
  tags: (tag) => ({ tags: ['first', tag] }),
};

// A, B and C are the leads, in an order that varies.
const BY_ONE = [
  ...times(8, 'approve A'),
  ...times(3, 'approve outsider'),
  'approve requester, approve B',
  'approve A, reject B',
  'reject A, approve B',
  'reject A',
];
const BY_QUORUM = [
  ...times(3, 'approve A, approve B'),
  ...times(3, 'approve A, approve B, approve C'),
  ...times(2, 'approve A, approve A, approve B, approve B'),
  'approve requester, approve outsider, approve A, approve B, approve C',
  'approve A, approve A',
  'approve A, approve requester, approve outsider',
  'approve A, approve B, reject C',
  'reject outsider, approve A, approve B',
];
const EDITS_BY_ONE = ['edit A, approve B', 'edit A, edit B, approve C', 'edit A, edit outsider'];
const EDITS_BY_QUORUM = [
  'edit outsider, approve A, approve B',
  'edit A, edit B, approve C',
  'edit A, approve B, approve C',
  'edit outsider, edit A, approve B, approve C',
];
const UNDOS = [...times(7, ''), 'undo A', 'undo outsider', 'undo A, undo B'];

export function proposalOf(seed, number) {
  const choose = (what, choices) => pick(choices, seed, number, what);
  const [lane, operation] = [choose('lane', LANES), choose('operation', OPERATIONS)];
  const mark = `m${number}-${lane}`;
  const api = choose('api', APIS);
  if (choose('imported', IS_IMPORTED)) return { mark, lane, api, ...profileCall(mark, choose) };
  if (choose('is a plan', IS_PLAN)) return planOf({ mark, lane }, choose, SHARED_RECORDS);
  const id = operation === 'update' ? choose('record', SHARED_RECORDS) : mark;
  const field = choose('field', FIELDS);
  const args = { mark, id, field, [field]: mark };
  return { mark, lane, api, operation, args };
}

function profileCall(mark, choose) {
  const field = choose('field', Object.keys(BODIES));
  // Changes meet on the shared profile. One of its own still has every value to lose.
  const id = `${choose('etag', ['tagged', 'bare'])}-${choose('record', ['shared', mark])}`;
  return {
    operation: choose('method', PROFILE_WRITES),
    args: { mark, id, body: BODIES[field](mark) },
    field,
    // Time for another write, or an admin, to change the model.
    waitMs: choose('wait', [0, 200, 400, 800]),
  };
}

/** What an admin has the gateways forget next: an operation, or now and then a whole API. */
export function forgettingOf(seed, number) {
  const operations = [...PROFILE_WRITES, ...PROFILE_WRITES, undefined];
  return {
    api: pick(APIS, seed, number, 'forgotten api'),
    operationId: pick(operations, seed, number, 'forgotten operation'),
  };
}

/** The requests, as `{ verdict, by, delayMs }`, at a stage such as `proposal`, `successor` or `undo`. */
export function requestsOf(seed, { mark, lane }, stage) {
  const choose = (what, choices) => pick(choices, seed, mark, stage, what);
  const [votes, edits] = lane === 'quorum' ? [BY_QUORUM, EDITS_BY_QUORUM] : [BY_ONE, EDITS_BY_ONE];
  const stages = {
    proposal: [...votes, ...edits, ''],
    // The editor may not approve, so most pairs of leads would miss the quorum.
    successor: [...votes, ...times(votes.length, 'approve A, approve B, approve C')],
    regret: UNDOS,
  };
  const script = choose('plan', stages[stage] ?? votes);
  const first = choose('lead', [0, 1, 2]);
  return (script ? script.split(', ') : []).map((words, n) => {
    const [verdict, who] = words.split(' ');
    const by = who.length === 1 ? LEADS[(first + 'ABC'.indexOf(who)) % LEADS.length] : who;
    // Delay approvals, or they would always beat an edit, which reads the record first.
    const isHeldBack = verdict === 'approve' && script.includes('edit');
    return { verdict, by, delayMs: isHeldBack ? choose(n, [0, 20, 60, 180]) : 0 };
  });
}

/** Each editor's arguments differ, and differ in what is written. */
export function editOf({ mark, operation, args, field }, by) {
  if (args.body) return { ...args, body: BODIES[field](`${mark}-by-${by}`) };
  return { ...args, [operation === 'delete' ? 'id' : args.field]: `${mark}-by-${by}` };
}
