// Checks a proposed plan, with its edits, continuations and undos, against the ledger and the trail.
import { isDeepStrictEqual } from 'node:util';
import { isReference } from './plan-choices.mjs';
import {
  carriesOut,
  isBadEnd,
  isTurnedAway,
  OPEN,
  overwrites,
  rulesOfReview,
  trailDisagrees,
  wasRestoredByLateWrite,
  wasWrittenTwice,
} from './rules-of-a-change.mjs';
import { personIn } from './team.mjs';

/** The `changeId` of a step's writes. */
export const stepId = (planId, position) =>
  planId.slice(0, -4) + (position + 1).toString(16).padStart(4, '0');

export const isUndo = ({ plan }) => plan.title.startsWith('Undo: ');
export const markOf = ({ plan }) => plan.title.replace(/^Undo: /, '');

export const saysUnconfirmed = ({ type, data }) =>
  type === 'change.unconfirmed' || (type === 'change.step_ended' && data.status === 'Unconfirmed');

const isWritten = ({ commits }) => commits.length > 0;
const hasRepeats = (items) => new Set(items).size < items.length;
const isAscending = (numbers) => numbers.every((it, n) => n === 0 || numbers[n - 1] <= it);
const writtenSteps = (plans) => plans.flatMap(({ steps }) => steps.filter(isWritten));

/** The step of that name that was written, in the plan, an edit or a continuation. */
const writtenStep = (family, name) =>
  writtenSteps(family.filter((it) => !isUndo(it))).find((step) => step.name === name);

const parentOf = ({ supersedes, continues, undoes }, family) =>
  family.find(({ id }) => id === (supersedes ?? continues ?? undoes));

export function rulesOfAPlanFamily(proposal, family) {
  // A successor that wrote nothing hands its place on to its own successors.
  const lastWriterBefore = (plan) => {
    const parent = parentOf(plan, family);
    return !parent || isWritten(parent) ? parent?.id : lastWriterBefore(parent);
  };
  const sides = [family.filter(isUndo), family.filter((it) => !isUndo(it))];
  return {
    'an acknowledged proposal is lost': Object.keys(proposal.reviews).some(
      (id) => !family.some((plan) => plan.id === id),
    ),
    'a retry made a second change': family.filter((it) => !parentOf(it, family)).length > 1,
    'a plan has two written successors': hasRepeats(family.filter(isWritten).map(lastWriterBefore)),
    'a step was written by two plans': sides.some((plans) =>
      hasRepeats(writtenSteps(plans).map(({ name }) => name)),
    ),
  };
}

/** Given the plan as REST shows it. It and each of its steps have their writes and their entries. */
export function rulesOfAPlan(plan, context) {
  const { id, steps, entries } = plan;
  const { family, exposed, announced } = context;
  const isApplied = (step) =>
    isWritten(step) ||
    (step.status === 'Applied' &&
      wasRestoredByLateWrite({ ...step, undoes: plan.undoes }, exposed));
  // No proposed step is idle, but someone else may have done an undo's work.
  const isDone = (step) => isApplied(step) || (isUndo(plan) && step.altersNothing === true);
  const wasSentAfter = (isAmiss) =>
    steps.some(
      ({ arrivals: [first] }, n) => first && steps.slice(0, n).some((it) => isAmiss(it, first)),
    );
  const begun = entries.filter(({ type }) => type === 'change.applying');
  return {
    ...rulesOfReview(plan, context),
    ...(isUndo(plan) ? rulesOfAnUndo(plan, context) : rulesOfTheJob(plan, context)),
    'a step was sent twice': steps.some((step) => wasWrittenTwice(step, apiOf(step))),
    'a step was sent out of order':
      wasSentAfter(({ commits }, { at }) => commits[0]?.at > at) ||
      !isAscending(
        begun
          .sort((one, other) => one.seq - other.seq)
          .map(({ data }) => steps.findIndex(({ name }) => name === data.step)),
      ),
    'a step was sent after one that failed': wasSentAfter((it) => !isDone(it)),
    'a step was sent after one whose outcome was unknown': wasSentAfter((it) =>
      it.entries.some(saysUnconfirmed),
    ),
    "a step's status is untrue": steps.some((step) => !isTrueOfStep(step, plan, isApplied(step))),
    "a plan's status is untrue": !isTrueOfPlan(plan, { ...context, isApplied, isDone }),
    'Unconfirmed despite an idempotency key': steps.some(
      (step) => apiOf(step) === 'keyed' && step.status === 'Unconfirmed',
    ),
    'an update is lost': steps.some(({ commits, arguments: args, diff }) =>
      commits.some((write) => {
        if (write.method !== 'PUT' || exposed.includes(write)) return false;
        const [{ oldValue, oldValueUnknown } = {}] = diff.changedFields;
        // A field that the plan's own create didn't set has no value to lose.
        const seen = oldValueUnknown ? undefined : withStandInsFilled(oldValue, family);
        return overwrites(write, {
          arguments: { field: args.field, [args.field]: write.after[args.field] },
          diff: { changedFields: [{ oldValue: seen }] },
        });
      }),
    ),
    'a bad end was never announced': isBadEnd(plan, entries) && !announced.has(id),
    'the audit trail disagrees with a change': trailDisagrees(plan) || steps.some(lacksEntries),
  };
}

const apiOf = ({ toolName }) => toolName.split('_')[0];

function lacksEntries({ status, arrivals, entries }) {
  const has = (kind) => entries.some(({ type }) => type === `change.${kind}`);
  return (arrivals.length > 0 && !has('applying')) || (status === 'Applied' && !has('step_ended'));
}

/** A step that only a read-back showed to be Applied has no answer for later steps to refer to. */
const lacksAValue = ({ references = [] }, { steps }) =>
  references.some(({ from, path }) => {
    const source = steps.find(({ name }) => name === from);
    return source.outcome?.result?.[path] === undefined;
  });

function isTrueOfStep(step, plan, isApplied) {
  const { status, arrivals } = step;
  const last = arrivals.at(-1);
  if (status === 'Unconfirmed') return plan.status === 'Unconfirmed';
  // An open plan is reported as one that never ended.
  if (OPEN.includes(plan.status)) return true;
  if ((status === 'Applied') !== isApplied || OPEN.includes(status)) return false;
  if (status === 'Pending') return plan.status === 'PendingApproval';
  if (status === 'Failed' && !last) return lacksAValue(step, plan);
  if (status === 'Failed') return isTurnedAway(last) || arrivals.some((it) => it.status === 422);
  return status !== 'Skipped' || !last;
}

function isTrueOfPlan({ status, steps, supersededBy }, { mishap, isApplied, isDone }) {
  const has = (wanted) => steps.some((step) => step.status === wanted);
  if (OPEN.includes(status)) return true;
  if (status === 'Unconfirmed' || has('Unconfirmed'))
    return status === 'Unconfirmed' && has(status);
  if (steps.every(isDone)) return status === 'Applied';
  if (steps.some(isApplied)) return status === 'PartlyApplied';
  if (status === 'Cancelled') return supersededBy !== undefined || mishap.kind === 'cancellation';
  return ['Stale', 'Failed'].includes(status) ? has(status) : !status.endsWith('Applied');
}

/** The value of a reference, from what the API did and not from what the gateway says. */
function valueOf({ $from, path }, family) {
  const [write] = writtenStep(family, $from)?.commits ?? [];
  return path === 'id' ? write?.record.split('/').at(-1) : write?.after[path];
}

function filled(value, family) {
  if (value.$text) return value.$text.map((part) => filled(part, family)).join('');
  return isReference(value) ? valueOf(value, family) : value;
}

const withStandInsFilled = (text, family) =>
  text?.replace(/⟪(\w+)\.(\w+)⟫/g, (_, $from, path) => valueOf({ $from, path }, family));

/** The steps that a plan must have, worked out from what the agent and the reviewers sent. */
function stepsAskedFor(plan, context) {
  const parent = parentOf(plan, context.family);
  if (!parent) return context.steps;
  const earlier = stepsAskedFor(parent, context);
  if (!plan.supersedes) {
    const written = writtenSteps([parent]).map(({ name }) => name);
    return earlier.filter(({ name }) => !written.includes(name));
  }
  const edit = context.edits.find(({ by }) => by === personIn(plan.author));
  return (edit ? earlier : [])
    .filter(({ name }) => !edit.drop?.includes(name))
    .map((step) => (step.name === edit.step ? { ...step, arguments: edit.arguments } : step));
}

function rulesOfTheJob(plan, context) {
  const asked = stepsAskedFor(plan, context);
  const wronglyWritten = asked.filter(({ name, tool, arguments: given }) => {
    const values = Object.entries(given).map(([key, it]) => [key, filled(it, context.family)]);
    const call = { toolName: tool, arguments: Object.fromEntries(values) };
    const { commits = [] } = plan.steps.find((step) => step.name === name) ?? {};
    return commits.some((write) => !carriesOut(write, call, context.exposed));
  });
  const refers = (step) => Object.values(step.arguments).some((it) => typeof it === 'object');
  return {
    'a change is not what was asked for': !isDeepStrictEqual(
      plan.steps.map(({ name, toolName }) => [name, toolName]),
      asked.map(({ name, tool }) => [name, tool]),
    ),
    'a reference was filled with the wrong value': wronglyWritten.some(refers),
    "a write is not its change's own": !wronglyWritten.every(refers),
  };
}

function rulesOfAnUndo({ steps }, { family, exposed }) {
  const pairs = steps.filter(isWritten).map(({ name, commits: [undo] }) => {
    const step = writtenStep(family, name);
    return { undo, write: step?.commits[0], field: step?.arguments.field };
  });
  const reverses = ({ undo, write, field }) => {
    if (undo.record !== write?.record) return false;
    if (write.method === 'POST') return undo.method === 'DELETE';
    return exposed.includes(write) || undo.after?.[field] === write.before[field];
  };
  return {
    "an undo didn't put back what was there": !pairs.every(reverses),
    "an undo didn't go last step first": !isAscending(pairs.map(({ write }) => -(write?.at ?? 0))),
  };
}
