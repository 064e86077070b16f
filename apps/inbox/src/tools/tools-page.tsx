import type { ToolJson } from '@countersign/contracts';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../api/queries';
import { Json } from '../diff/value';
import { Badge } from '../kit/controls';
import { Fold } from '../kit/fold';
import { Page } from '../kit/page';
import { Empty, Loaded, More } from '../kit/states';
import { LongText, Name } from '../kit/text';
import { SearchFilter, useFilter } from '../kit/url-filter';

const PREVIEWS = {
  'live diff': 'Reviewers see a diff of the live record',
  create: 'Reviewers see the new record',
  unchecked: 'Reviewers see only the arguments',
};

const KINDS: ToolJson['kind'][] = ['plan', 'write', 'read'];

export function ToolsPage(): ReactNode {
  const pages = usePages<ToolJson>('tools', '/tools');
  const wanted = useFilter('q')[0].trim().toLowerCase();
  const found = pages.data
    ?.filter((tool) => `${tool.name} ${tool.description}`.toLowerCase().includes(wanted))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return (
    <Page
      title="Tools"
      about="What agents are offered. A read is answered at once; a write waits for approval."
      action={<SearchFilter name="q" label="Search tools" />}
    >
      <Loaded query={pages}>
        {() => (
          <div className="card">
            {found?.map((tool) => (
              <Tool key={tool.name} tool={tool} />
            ))}
            {!found?.length && (
              <Empty icon={Wrench} title={wanted ? 'No tools match' : 'No tools are on offer'} />
            )}
            <More pages={pages} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Tool({ tool }: { tool: ToolJson }): ReactNode {
  return (
    <div className="tool stack tight">
      <p className="byline">
        <strong className="code">
          <Name>{tool.name}</Name>
        </strong>
        {tool.kind === 'read' ? <Badge>Read</Badge> : <Badge tone="accent">Needs approval</Badge>}
        {tool.kind === 'plan' && (
          <span className="small">Proposes a plan. Reviewers see each of its steps</span>
        )}
        {tool.preview && <span className="small">{PREVIEWS[tool.preview]}</span>}
      </p>
      <p className="value">
        <LongText>{tool.description}</LongText>
      </p>
      {!!(tool.known?.length || tool.unknown?.length) && (
        <dl className="small">
          <Phrases label="Known" phrases={tool.known} />
          <Phrases label="Not known" phrases={tool.unknown} />
        </dl>
      )}
      <Fold title="Arguments and APIs">
        <Json of={{ apis: tool.apis, inputSchema: tool.inputSchema }} />
      </Fold>
    </div>
  );
}

function Phrases({ label, phrases = [] }: { label: string; phrases?: string[] }): ReactNode {
  return (
    phrases.length > 0 && (
      <div>
        <dt className="muted">{label}</dt>
        <dd>
          <ul>
            {phrases.map((phrase) => (
              <li key={phrase}>
                <Name>{phrase}</Name>
              </li>
            ))}
          </ul>
        </dd>
      </div>
    )
  );
}
