import { listIn, objectIn, type WriteRequest } from '@countersign/domain';
import type { Declared } from './document/declared';
import type { Operation } from './document/operations';
import { requestOf } from './requests/request';

export type TrialRead = Omit<WriteRequest, 'api'>;

const ABOUT_THE_CALLER = /\/(me|user|whoami|account|self)\/?$/i;
const OFTEN_PUBLIC = /health|ping|status|version|log-?(in|out)/i;

/** Chooses a GET that takes no arguments, and prefers one that is likely to need the credential. */
export function trialAmong(reads: readonly [Declared, Operation][]): TrialRead | undefined {
  const [best] = reads
    .filter(
      ([, { method, path, parameters, body }]) =>
        method === 'GET' && !body && !path.includes('{') && !parameters.some((it) => it.required),
    )
    .sort(([a], [b]) => rankOf(a) - rankOf(b) || a.path.length - b.path.length);
  return best && requestOf(best[1], {});
}

function rankOf({ node, document, path }: Declared): number {
  const security = node.security ?? document.root.security;
  const isOpen =
    security !== undefined &&
    listIn(security).every((it) => Object.keys(objectIn(it)).length === 0);
  if (isOpen || OFTEN_PUBLIC.test(path)) return 2;
  return ABOUT_THE_CALLER.test(path) ? 0 : 1;
}
