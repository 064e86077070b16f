import type { ChangeJson, ResolveChangeBody } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { useWrite } from '../api/queries';
import { request, route } from '../api/request';
import { Choice, Field } from '../kit/controls';
import { DialogButton, FormDialog } from '../kit/dialog';
import { useMayDecide } from '../session/session';

/** Explains an Unconfirmed change, and lets a reviewer record whether it was written. */
export function Settle({ change }: { change: ChangeJson }): ReactNode {
  const mayDecide = useMayDecide();
  const settle = useWrite('changes', (body: ResolveChangeBody) =>
    request('POST', route`/changes/${change.id}/resolve`, body),
  );
  const number = (change.steps?.findIndex(({ status }) => status === 'Unconfirmed') ?? -1) + 1;
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={number ? `Settle step ${number}` : 'Settle this change'}
      action="Settle"
      state={settle}
      onClose={close}
      onSubmit={(field) =>
        settle.mutate(
          { applied: field('applied') === 'yes', note: field('note') },
          { onSuccess: close },
        )
      }
    >
      <Choice
        label="What did you find?"
        name="applied"
        isRequired
        options={[
          [
            'yes',
            'It was written',
            number
              ? 'The step becomes Applied. No further step is sent.'
              : 'The change becomes Applied.',
          ],
          [
            'no',
            'It was not written',
            number
              ? 'The step becomes Failed, and the plan can be continued.'
              : 'It becomes Failed, and can be proposed again.',
          ],
        ]}
      />
      <Field
        label="How you know"
        name="note"
        hint="This goes in the audit trail."
        multiline
        isRequired
      />
    </FormDialog>
  );
  return (
    <>
      <p>Sending it again could do it twice, so someone has to look in the system itself.</p>
      {mayDecide && <DialogButton label="Settle…">{dialog}</DialogButton>}
    </>
  );
}
