import type { ModelExportJson } from '@countersign/contracts';
import { useQuery } from '@tanstack/react-query';
import { dump } from 'js-yaml';
import type { ReactNode } from 'react';
import { request, withQuery } from '../api/request';
import { Copyable } from '../kit/controls';
import { Dialog } from '../kit/dialog';
import { Loaded } from '../kit/states';

export function ExportDialog({ api, onClose }: { api: string; onClose: () => void }): ReactNode {
  const query = useQuery({
    queryKey: ['models', 'export', api],
    queryFn: () => request<ModelExportJson>('GET', withQuery('/models/export', { api })),
    gcTime: 0,
  });
  return (
    <Dialog wide title="Config for" subject={api} onClose={onClose}>
      <Loaded query={query}>
        {(config) =>
          Object.keys(config.apis).length > 0 ? (
            <>
              <p className="muted">
                These are the settled facts. Merge them into the config, and they hold for every
                tenant from the first write.
              </p>
              <Copyable label="YAML">{dump(config, { lineWidth: -1 })}</Copyable>
            </>
          ) : (
            <p className="muted">None of this API's settled facts has a setting in the config.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
