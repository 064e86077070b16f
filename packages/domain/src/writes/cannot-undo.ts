import { CountersignError } from '../kernel/errors';

export function cannotUndo(reason: string): CountersignError {
  return new CountersignError('cannot_undo', `This change can't be undone. ${reason}`);
}
