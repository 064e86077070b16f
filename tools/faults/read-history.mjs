import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from './history.mjs';
import { isBadEnd, OPEN } from './rules-of-a-change.mjs';
import { stepId } from './rules-of-a-plan.mjs';

const STUCK_AFTER_MS = 60_000;
/** A notification whose sender died is retried after 33 seconds, and blocks later ones until then. */
const SILENT_AFTER_MS = 100_000;
const MOST_READINGS = 10;

/** Collects the externally visible state, once the faults have healed. */
export async function readHistory(cluster, { proposals }, receiver) {
  const { changes, entries, ledger } = await steadyState(cluster);
  const entriesOf = groupBy(entries, ({ subjectId }) => subjectId);
  const bad = changes.filter((change) => isBadEnd(change, entriesOf.get(change.id) ?? []));
  const deadline = Date.now() + SILENT_AFTER_MS;
  while (Date.now() < deadline && bad.some(({ id }) => !receiver.announced.has(id)))
    await sleep(50);
  const named = withChangeId(entries);
  const late = cluster.api.ledger.slice(ledger.length).map(named);
  return {
    ...{ proposals, changes, entries },
    // Include late writes for ended changes, but not for a late undo, whose change wasn't read.
    ledger: [...ledger.map(named), ...late.filter(isOf(changes))],
    announced: [...receiver.announced],
    chain: await cluster.replicas[0].rest('/audit/verify'),
    ownExits: cluster.replicas.flatMap(({ ownExits }) => ownExits),
  };
}

/** An imported tool's write has the correlation id of the request that created its change. */
function withChangeId(entries) {
  const created = entries.filter(({ type }) => type === 'change.created');
  const ids = new Map(created.map(({ correlationId, subjectId }) => [correlationId, subjectId]));
  return (write) => ({ changeId: ids.get(write.correlationId), ...write });
}

function isOf(changes) {
  const ended = new Set(
    changes
      .filter(({ status }) => !OPEN.includes(status))
      .flatMap(({ id, steps }) => steps?.map((_, position) => stepId(id, position)) ?? id),
  );
  return ({ changeId }) => ended.has(changeId);
}

/** A timed-out request can still create an undo, so read until two readings agree. */
async function steadyState(cluster) {
  const [gateway] = cluster.replicas;
  const standing = (changes) => changes.map(({ id, status }) => id + status).join();
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    const isStuck = !(await settle(cluster));
    const changes = await withSteps(await gateway.list('/changes'), gateway);
    const entries = await gateway.list('/audit');
    const ledger = [...cluster.api.ledger];
    const isSettled = isStuck || !changes.some(({ status }) => OPEN.includes(status));
    if (isSettled && standing(changes) === standing(await gateway.list('/changes')))
      return { changes, entries, ledger };
  }
  throw new Error('The changes kept moving after the work had ended.');
}

/** A list leaves out the steps of a plan. */
async function withSteps(listed, gateway) {
  const whole = (change) => (change.plan ? gateway.rest(`/changes/${change.id}`) : change);
  const changes = [];
  while (changes.length < listed.length)
    changes.push(
      ...(await Promise.all(listed.slice(changes.length, changes.length + 50).map(whole))),
    );
  return changes;
}

/** Waits until no write is outstanding (true), or until there is no progress (false). */
async function settle({ replicas: [gateway], api }) {
  for (let seen, since; ; await sleep(250)) {
    if (seen !== api.ledger.length) [seen, since] = [api.ledger.length, Date.now()];
    const { body } = await gateway.http(`/api/v1/changes?status=${OPEN}&limit=1`);
    const isIdle = body.items?.length === 0;
    // Wait one more second, in case a resumed worker still sends a write.
    if (Date.now() - since > (isIdle ? 1000 : STUCK_AFTER_MS)) return isIdle;
  }
}
