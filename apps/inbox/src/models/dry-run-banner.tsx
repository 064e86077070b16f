import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/request';
import { Name } from '../kit/text';
import { hasDryRunWritten, useModels } from './models';

export function DryRunBanner(): ReactNode {
  return useModels()
    .data?.filter(hasDryRunWritten)
    .map(({ api }) => (
      <p key={api} className="banner bad" role="alert">
        <CircleAlert />
        <span>
          <strong>
            A dry run on <Name>{api}</Name> really wrote, without approval.
          </strong>{' '}
          Dry runs there have stopped. Check its records, and remove its <code>dryRun</code> from
          the config. <Link to={withQuery('/learned', { q: api })}>See when</Link>
        </span>
      </p>
    ));
}
