import { CountersignError, type PendingChange } from '@countersign/domain';
import type { Actor, AgentCaller } from './caller';

export function noSuchChange(): CountersignError {
  return new CountersignError('not_found', 'There is no change with that id.');
}

/** To an agent, another proposer's change doesn't exist. */
export function requireOwn(change: PendingChange, caller: AgentCaller): PendingChange {
  if (change.snapshot.proposer.id !== caller.id) throw noSuchChange();
  return change;
}

/** To an account that is limited to certain tools, a change that uses any other doesn't exist. */
export function requireVisible(change: PendingChange, { access }: Actor): PendingChange {
  if (!change.toolNames.every((name) => access.sees(name))) throw noSuchChange();
  return change;
}
