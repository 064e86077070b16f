import type { ForgetModelsBody, ModelJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Confirm } from '../kit/confirm';
import { counted } from '../kit/text';
import { usePerson } from '../session/session';
import { hasDryRunWritten, WHOLE_API } from './models';

interface ForgetProps extends ForgetModelsBody {
  /** The models that would be dropped. */
  models: ModelJson[];
}

export function Forget({ api, operationId, models }: ForgetProps): ReactNode {
  if (usePerson().role !== 'admin') return null;
  const count = models.flatMap(({ facts }) => facts).length;
  const operation = operationId === WHOLE_API ? 'the dry run' : operationId;
  return (
    <Confirm
      action={operation ? 'Forget' : 'Forget all'}
      name={operation ? `${operation} of ${api}` : `about ${api}`}
      topic="models"
      path="/models/forget"
      body={{ api, operationId }}
      danger
    >
      This drops {counted(count, 'fact')}. Previews go back to the config and to guesses, until
      writes show more.{' '}
      {models.some(hasDryRunWritten) && (
        <strong className="urgent">
          If the config still has this API's dryRun, dry runs start again and may write without
          approval.
        </strong>
      )}
    </Confirm>
  );
}
