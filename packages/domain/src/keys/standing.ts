import { type ChangeState, toolNamesOf } from '../changes/change-state';
import { Permissions } from './permissions';

/** An API key, a signed-in agent or a person's grant. */
export interface Credential {
  readonly permissions: Permissions;
  obstacle(now: Date): string | undefined;
}

/** Why a credential can't propose with these tools now, if it can't. */
export function whyCannotPropose(
  credential: Credential,
  toolNames: readonly string[],
  now: Date,
): string | undefined {
  const isAllowed = toolNames.every((name) => credential.permissions.allows('write', name));
  return (
    credential.obstacle(now) ??
    (isAllowed ? undefined : 'The proposer may no longer call this tool.')
  );
}

export type Standing =
  | { readonly kind: 'allowed'; readonly permissions: Permissions }
  | { readonly kind: 'forbidden'; readonly reason: string };

/** The permissions with which an open change goes on, or why it can't. */
export function standingOf(
  credential: Credential,
  { revision, steps }: Pick<ChangeState, 'revision' | 'steps'>,
  now: Date,
): Standing {
  const toolNames = toolNamesOf(steps);
  // An undo is a reviewer's act, so it doesn't depend on what becomes of the original proposer.
  if (revision?.undoes !== undefined) return standingToUndo(credential, toolNames);
  const reason = whyCannotPropose(credential, toolNames, now);
  return reason === undefined
    ? { kind: 'allowed', permissions: credential.permissions }
    : { kind: 'forbidden', reason };
}

/**
 * A reviewer may undo a change with the tool that made it, or with any other on the credential's
 * list, even if the credential has been revoked or may no longer write.
 */
export function standingToUndo(credential: Credential, toolNames: readonly string[]): Standing {
  const { tools, ...rest } = credential.permissions.toJSON();
  const permissions = Permissions.of({
    ...rest,
    write: true,
    tools: tools && [...tools, ...toolNames],
  });
  return { kind: 'allowed', permissions };
}
