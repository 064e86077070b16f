import type { ChangeJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { useFreshness } from '../change/change-queries';
import { FieldDiffs } from '../diff/field-diffs';
import { Button } from '../kit/controls';
import { Failure, Notice } from '../kit/states';
import { Text } from '../kit/text';
import { useSuccessor } from '../change/successor';
import { useMayDecide } from '../session/session';

/** Warns if the record has moved since the preview, and offers a new one unless `isBrief`. */
export function Freshness({
  change,
  isBrief,
}: {
  change: ChangeJson;
  isBrief?: boolean;
}): ReactNode {
  const { data, error } = useFreshness(change);
  const mayDecide = useMayDecide();
  const refresh = useSuccessor(change, 'refresh');
  if (error || data?.state === 'unknown') {
    return (
      <Notice tone="neutral" title="The record couldn't be checked just now">
        <p>
          <Text>{error?.message ?? data?.reason}</Text>
        </p>
      </Notice>
    );
  }
  if (data?.state !== 'moved') return null;
  const number = (change.steps?.findIndex(({ name }) => name === data.step) ?? -1) + 1;
  const record = number ? `The record of step ${number}` : 'The record';
  return (
    <Notice tone="warn" role="alert" title={`${record} has moved since this preview`}>
      <p>
        {!data.moved?.length && <Text>{data.reason}</Text>} If this is approved as it is, nothing
        will be written.
      </p>
      {!!data.moved?.length && (
        <FieldDiffs fields={data.moved} labels={{ before: 'Previewed', after: 'There now' }} />
      )}
      <Failure error={refresh.error} />
      {mayDecide && !isBrief && (
        <Button isPending={refresh.isPending} onPress={() => refresh.mutate(undefined)}>
          Make a fresh preview
        </Button>
      )}
    </Notice>
  );
}
