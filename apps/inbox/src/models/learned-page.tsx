import type { ModelJson } from '@countersign/contracts';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../kit/dialog';
import { Page } from '../kit/page';
import { Empty, Loaded, More, Notice } from '../kit/states';
import { counted, Name } from '../kit/text';
import { SearchFilter, useFilter } from '../kit/url-filter';
import { ExportDialog } from './export-dialog';
import { Forget } from './forget';
import { useModels } from './models';
import { OperationFacts } from './operation-facts';

export function LearnedPage(): ReactNode {
  const pages = useModels();
  const wanted = useFilter('q')[0].trim().toLowerCase();
  const matches = ({ api, operationId, toolName = '' }: ModelJson): boolean =>
    `${api}/${operationId} ${toolName}`.toLowerCase().includes(wanted);
  const apis = [...new Set(pages.data?.filter(matches).map(({ api }) => api))];
  return (
    <Page
      title="Learned"
      about="What writes have shown about how each API behaves. Later previews rely on it."
      action={<SearchFilter name="q" label="Search operations" />}
    >
      <Loaded query={pages}>
        {(models) => (
          <>
            {apis.map((api) => (
              <Api
                key={api}
                api={api}
                models={models.filter((model) => model.api === api)}
                matches={matches}
              />
            ))}
            {apis.length === 0 && (
              <div className="card">
                {models.length > 0 ? (
                  <Empty icon={Lightbulb} title="No operations match" />
                ) : (
                  <NothingLearned />
                )}
              </div>
            )}
            <More pages={pages} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface ApiProps {
  api: string;
  /** All of the API's, since Export and Forget all ignore the search. */
  models: ModelJson[];
  matches: (model: ModelJson) => boolean;
}

function Api({ api, models, matches }: ApiProps): ReactNode {
  const contradictions = models.flatMap(({ facts }) => facts.filter((it) => it.contradictsConfig));
  return (
    <section className="stack" aria-label={api}>
      <div className="spread wrap">
        <h2>
          <Name>{api}</Name>
        </h2>
        <div className="actions">
          <Forget api={api} models={models} />
          <DialogButton label="Export as config">
            {(close) => <ExportDialog api={api} onClose={close} />}
          </DialogButton>
        </div>
      </div>
      {contradictions.length > 0 && (
        <Notice
          tone="bad"
          title={`Writes and the config disagree on ${counted(contradictions.length, 'fact')}`}
        >
          <p>
            Previews trust neither. Correct the config or, if it is right, forget the operation.
          </p>
        </Notice>
      )}
      {models.filter(matches).map((model) => (
        <OperationFacts key={model.operationId} model={model} />
      ))}
    </section>
  );
}

function NothingLearned(): ReactNode {
  return (
    <Empty icon={Lightbulb} title="Nothing has been learned yet">
      <p>
        For a tool imported from OpenAPI, the gateway compares the record before and after each
        approved write. What that shows appears here, such as whether fields that are left out are
        kept.
      </p>
    </Empty>
  );
}
