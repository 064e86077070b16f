import type {
  AnswerGrantRequestBody,
  GrantAnswerJson,
  GrantRequestJson,
} from '@countersign/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { request, route } from '../api/request';
import { Button, Choice } from '../kit/controls';
import { Form } from '../kit/form';
import { Failure, Loading, Notice } from '../kit/states';
import { Name } from '../kit/text';
import { usePerson } from '../session/session';
import { SignedOutPage } from '../session/signed-out-page';
import { Destination, isOnThisComputer } from './client-identity';

/** Asks the person what an MCP client may do in their name. */
export function ConnectPage(): ReactNode {
  const path = route`/grants/requests/${useParams().id ?? ''}`;
  const { data, error } = useQuery({
    queryKey: ['grant request', path],
    queryFn: () => request<GrantRequestJson>('GET', path),
    staleTime: Infinity,
  });
  return (
    <SignedOutPage title="Connect a client">
      {data ? <Question path={path} {...data} /> : error ? <Failure error={error} /> : <Loading />}
    </SignedOutPage>
  );
}

function Question({
  path,
  client,
  asksToPropose,
  mayPropose,
}: GrantRequestJson & { path: string }): ReactNode {
  const { email } = usePerson();
  const answer = useMutation({
    mutationFn: (access: string) =>
      request<GrantAnswerJson>('POST', path, { access } as AnswerGrantRequestBody),
    onSuccess: ({ continueAt }) => window.location.assign(continueAt),
  });
  const isBusy = answer.isPending || answer.isSuccess;
  const canPropose = asksToPropose && mayPropose;
  return (
    <>
      <p>
        <strong>
          <Name>{client.name}</Name>
        </strong>{' '}
        asks to use this gateway as <Name>{email}</Name>.
      </p>
      <Notice
        tone={isOnThisComputer(client) ? 'warn' : 'neutral'}
        title={
          <>
            Access goes to <Destination client={client} />
          </>
        }
      >
        <p>
          {isOnThisComputer(client) && 'That is a program on this computer. '}
          {client.documentUrl ? (
            <>
              Its name comes from <Name>{new URL(client.documentUrl).host}</Name>.
            </>
          ) : (
            'The client chose its own name.'
          )}{' '}
          Go on only if you began this yourself, and expect that address.
        </p>
      </Notice>
      <Failure error={answer.error} />
      <Form onSubmit={(field) => answer.mutate(field('access'))}>
        <Choice
          label="What it may do"
          name="access"
          defaultValue="read"
          options={[
            [
              'read',
              'Read',
              asksToPropose && !mayPropose
                ? "A viewer's clients only read."
                : 'It can look things up.',
            ],
            ...(canPropose ? [PROPOSING] : []),
          ]}
        />
        <Button type="submit" look="primary" isPending={isBusy}>
          Connect
        </Button>
        <Button isPending={isBusy} onPress={() => answer.mutate('none')}>
          Decline
        </Button>
      </Form>
      <p className="muted small">
        It can never approve a change. You can revoke its access under Clients.
      </p>
    </>
  );
}

const PROPOSING: [string, string, string] = [
  'propose',
  'Read and propose',
  'It can also propose changes, which are reviewed as usual.',
];
