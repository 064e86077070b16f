import { CountersignError } from '../kernel/errors';

const OPENING = "This change can't be undone. ";

export function cannotUndo(reason: string): CountersignError {
  return new CountersignError('cannot_undo', OPENING + reason);
}

/** The reason that was given to `cannotUndo`. */
export function reasonNotToUndo({ message }: CountersignError): string {
  return message.slice(OPENING.length);
}
