import type { ChangeJson } from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { isPending } from '../change/wording';
import { useShortcuts } from '../kit/shortcuts';
import { EditDialog } from '../revise/edit-dialog';
import { useMayDecide } from '../session/session';
import { DropDialog } from './drop-dialog';
import { PlanSteps } from './plan-steps';
import type { Revision } from './step-card';

/** Moves the focus to the next or the previous heading of a step or a group. */
function move(by: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const own = document.activeElement?.closest('.step')?.querySelector<HTMLElement>('[data-stop]');
  const next = own ? stops[stops.indexOf(own) + by] : stops.at(by > 0 ? 0 : -1);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'center' });
}

/** A plan's steps on its own page, where they can be stepped through, edited and dropped. */
export function PlanReview({ change }: { change: ChangeJson }): ReactNode {
  const [revision, setRevision] = useState<Revision>();
  const mayRevise = useMayDecide() && isPending(change) && !change.review?.editObstacle;
  const close = (): void => setRevision(undefined);
  useShortcuts({ n: () => move(1), p: () => move(-1) });
  return (
    <>
      <PlanSteps change={change} onRevise={mayRevise ? setRevision : undefined} />
      {revision &&
        ('edit' in revision ? (
          <EditDialog change={change} step={revision.edit} onClose={close} />
        ) : (
          <DropDialog change={change} verb="edit" picked={revision.drop} onClose={close} />
        ))}
    </>
  );
}
