import type { ChannelJson, DeliveryJson } from '@countersign/contracts';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages, useWrite } from '../api/queries';
import { request, route } from '../api/request';
import { Badge, Button } from '../kit/controls';
import { Page, Rows } from '../kit/page';
import { Empty, Failure, Loaded, Notice } from '../kit/states';
import { counted } from '../kit/text';
import { Ago, Instant } from '../kit/time';

const POLL_MS = 3000;
const TYPES = { webhook: 'Webhook', slack: 'Slack', email: 'E-mail' };
const KINDS = {
  waiting: 'Waiting',
  expiring: 'About to expire',
  endedBadly: 'Ended badly',
  test: 'Test',
};
const TONES = {
  Pending: 'accent',
  Sent: 'good',
  PartlySent: 'bad',
  Failed: 'bad',
  Dropped: 'neutral',
} as const;
const TEST_RESULTS: Partial<Record<DeliveryJson['status'], string>> = {
  Sent: 'The test was sent',
  PartlySent: 'The test reached only some recipients',
};

const COLUMNS: Record<string, (delivery: DeliveryJson) => ReactNode> = {
  When: ({ createdAt }) => <Ago at={createdAt} />,
  Message: ({ kind, changes, changeIds }) => (
    <>
      {kind === 'test' ? KINDS.test : `${KINDS[kind]}: ${counted(changes, 'change')}`}
      {changeIds?.map((id, at) => (
        <Link key={id} className="sub" to={route`/changes/${id}`}>
          Open {changes === 1 ? 'the change' : `change ${at + 1}`}
        </Link>
      ))}
    </>
  ),
  Attempts: ({ attempts }) => attempts,
  Status: ({ status, problem, nextAttemptAt }) => (
    <>
      <Badge tone={TONES[status]}>{status === 'PartlySent' ? 'Partly sent' : status}</Badge>
      {problem && <span className="sub">{problem}</span>}
      {problem && nextAttemptAt && (
        <span className="sub">
          Next attempt: <Instant at={nextAttemptAt} />
        </span>
      )}
    </>
  ),
};

export function NotificationsPage(): ReactNode {
  return (
    <Page
      title="Notifications"
      about="Where people are told that a change waits, is about to expire, or ended badly."
    >
      <Loaded query={usePages<ChannelJson>('notifications', '/notifications', {}, POLL_MS)}>
        {(channels) =>
          channels.length > 0 ? (
            channels.map((channel) => <Channel key={channel.name} channel={channel} />)
          ) : (
            <div className="card">
              <Empty icon={Bell} title="No channels yet">
                <p>
                  Add a webhook, Slack or e-mail under <code>notifications</code> in the config.
                </p>
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Channel({ channel }: { channel: ChannelJson }): ReactNode {
  const { name, type, kinds, tools, failed, deliveries } = channel;
  const test = useWrite('notifications', () =>
    request<DeliveryJson>('POST', route`/notifications/${name}/test`),
  );
  const resend = useWrite('notifications', (id: string) =>
    request('POST', route`/notifications/${name}/deliveries/${id}/resend`),
  );
  const Actions = ({ id, changeIds }: DeliveryJson): ReactNode =>
    changeIds && (
      <Button look="quiet" onPress={() => resend.mutate(id)}>
        Send again
      </Button>
    );
  return (
    <section className="stack" aria-label={name}>
      <div className="spread wrap">
        <div>
          <h2>
            {name} {failed > 0 && <Badge tone="bad">{failed} given up</Badge>}
          </h2>
          <p className="muted">
            {TYPES[type]} · {kinds.map((kind) => KINDS[kind]).join(', ')} ·{' '}
            {tools?.join(', ') ?? 'All tools'}
          </p>
        </div>
        <Button isPending={test.isPending} onPress={() => test.mutate()}>
          Send a test
        </Button>
      </div>
      <Failure error={test.error ?? resend.error} />
      {test.data && (
        <Notice
          role="status"
          tone={test.data.status === 'Sent' ? 'good' : 'bad'}
          title={TEST_RESULTS[test.data.status] ?? 'The test failed'}
        >
          {test.data.problem}
        </Notice>
      )}
      <div className="card">
        {deliveries.length > 0 ? (
          <Rows items={deliveries} keyOf={({ id }) => id} columns={{ ...COLUMNS, Actions }} />
        ) : (
          <p className="inset muted">Nothing has been sent yet.</p>
        )}
      </div>
    </section>
  );
}
