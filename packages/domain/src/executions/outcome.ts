import { type DiffFieldProps, namesOf } from '../diffs/diff-field';
import type { Json } from '../kernel/json';
import type { ReadBack } from '../writes/read-back';
import type { WriteReport } from './write-report';

/** How a change ended. */
export interface Outcome extends ReadBack {
  /** Names fields but holds no values, so that a caller without read permission may see it. */
  readonly summary: string;
  readonly accepted?: boolean;
  readonly httpStatus?: number;
  readonly result?: Json;
  readonly moved?: readonly DiffFieldProps[];
}

export const RESTORED: Outcome = {
  summary:
    "It is not known whether the write was carried out: the database was restored from a backup that was made before it ended. It won't be sent; a reviewer can check the record and settle it.",
  verified: false,
};

export function nothingWritten(reason: string, moved?: readonly DiffFieldProps[]): Outcome {
  return { summary: `${reason} Nothing was written.`, verified: false, moved };
}

/** Says plainly what a write and its read-back came to. */
export function outcomeOfWrite(
  status: 'Applied' | 'Failed' | 'Stale' | 'Unconfirmed',
  report: Pick<WriteReport, 'reason' | 'httpStatus' | 'result'> & { acknowledged: boolean },
  readBack: ReadBack,
): Outcome {
  const { reason, httpStatus, result, acknowledged } = report;
  const accepted = acknowledged && httpStatus === 202;
  const opening = {
    Applied: accepted
      ? 'Accepted by the API, which may not have carried it out yet.'
      : acknowledged
        ? 'Applied.'
        : `Applied: ${reason}, but the record shows every approved value.`,
    Failed: `Refused: ${reason}.`,
    Stale: 'The record moved just before the write, and the API turned it down.',
    Unconfirmed: `It is not known whether the write was carried out: ${reason}. It won't be sent again; a reviewer can check the record and settle it.`,
  }[status];

  const remarks: string[] = [];
  if (status === 'Applied' && readBack.differences?.length) {
    remarks.push(`The record differs from what was approved, in ${namesOf(readBack.differences)}.`);
  }
  if (status !== 'Applied' && readBack.changedFields) {
    const changed = namesOf(readBack.changedFields);
    remarks.push(
      changed ? `Yet the record has changed, in ${changed}.` : 'The record is unchanged.',
    );
  }
  if (readBack.readBackError)
    remarks.push(`Not verified by reading back: ${readBack.readBackError}.`);

  return {
    ...readBack,
    summary: [opening, ...remarks].join(' '),
    verified:
      readBack.verified && status === 'Applied' && !accepted && !readBack.differences?.length,
    accepted: accepted || undefined,
    httpStatus,
    result,
  };
}
