import type { GrantJson } from '@countersign/contracts';
import { useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { publicUrl } from '../api/addresses';
import { usePages } from '../api/queries';
import { route } from '../api/request';
import { Confirm } from '../kit/confirm';
import { Badge, Copyable } from '../kit/controls';
import { Page, Table } from '../kit/page';
import { Empty, Notice } from '../kit/states';
import { Name, StrongName } from '../kit/text';
import { Day } from '../kit/time';
import { signInOptions } from '../session/session';
import { Destination } from './client-identity';

export function ClientsPage(): ReactNode {
  const options = useQuery(signInOptions).data;
  return (
    <Page
      title="Clients"
      about="MCP clients that act in a person's name. They can read and propose, but never decide."
    >
      {options?.oauth && (
        <Copyable label="To connect one, give it this address">{`${publicUrl}/mcp`}</Copyable>
      )}
      {options && !options.oauth && (
        <Notice tone="neutral" title="Clients can't sign in here">
          <p>
            An admin can turn that on with <code>oauth: true</code> in the config.
          </p>
        </Notice>
      )}
      <Table
        pages={usePages<GrantJson>('grants', '/grants')}
        keyOf={({ id }) => id}
        empty={<Empty icon={Plug} title="No clients yet" />}
        columns={{
          Client: ({ client }) => <StrongName>{client.name}</StrongName>,
          At: ({ client }) => <Destination client={client} />,
          For: ({ person }) => <Name>{person.name}</Name>,
          May: ({ mayPropose }) => (mayPropose ? 'Read and propose' : 'Read'),
          Until: ({ status, expiresAt }) =>
            status === 'Active' ? <Day at={expiresAt} /> : <Badge>{status}</Badge>,
          Actions: ({ id, client, status }) =>
            status === 'Active' && (
              <Confirm
                action="Revoke"
                name={client.name}
                topic="grants"
                path={route`/grants/${id}/revoke`}
                danger
              >
                It stops working at once, and its open changes will not be written. It can ask to
                connect again.
              </Confirm>
            ),
        }}
      />
    </Page>
  );
}
