import type { ReactNode } from 'react';
import { Badge } from '../kit/controls';
import { Text } from '../kit/text';
import { isOpen } from './risk';
import type { Write } from './write';

const BASES = {
  declared: {
    name: 'Defined',
    meaning: 'The tool, the config or a standard defines what this write does.',
  },
  observed: { name: 'Observed', meaning: 'Based on what this API was seen to do.' },
  assumed: { name: 'Best guess', meaning: 'Based on what such a write usually does.' },
  unchecked: { name: 'As sent', meaning: 'No record was read, as is usual for a create.' },
};

/** How sure the diff is. */
export function Basis({ change }: { change: Write }): ReactNode {
  const { basis, assumption, operation } = change.diff;
  // Any other write whose record wasn't read has a warning that says so.
  if (!basis || (basis === 'unchecked' && operation !== 'CREATE')) return null;
  const { name, meaning } = BASES[basis];
  const isInDoubt = basis === 'assumed' && isOpen(change);
  return (
    <p className="basis muted">
      <Badge tone={isInDoubt ? 'warn' : 'neutral'}>{name}</Badge>
      <span>
        <Text>{(isInDoubt && assumption) || meaning}</Text>
      </span>
    </p>
  );
}
