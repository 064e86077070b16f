import type { AccountJson, SessionJson } from '@countersign/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { adoptSession } from '../api/query-client';
import { request } from '../api/request';
import { Button } from '../kit/controls';
import { Form } from '../kit/form';
import { Failure, Loading, Notice } from '../kit/states';
import { Name } from '../kit/text';
import { landingPage } from './landing-page';
import { NewPassword } from './new-password';
import { SignedOutPage } from './signed-out-page';

export function AcceptInvite(): ReactNode {
  const token = useLocation().hash.slice(1);
  return (
    <SignedOutPage title="Welcome to Countersign">
      {token ? (
        <Invitation token={token} />
      ) : (
        <Notice tone="bad" title="This link is cut short">
          Open the whole invite link, with the part after the #.
        </Notice>
      )}
    </SignedOutPage>
  );
}

function Invitation({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const { data: account, error } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => request<AccountJson>('POST', '/session/invite/account', { token }),
    staleTime: Infinity,
  });
  const accept = useMutation({
    mutationFn: (password: string) =>
      request<SessionJson>('POST', '/session/invite', { token, password }),
    onSuccess: async (session) => {
      const landing = await landingPage();
      adoptSession(session);
      await navigate(landing, { replace: true });
    },
  });
  if (error)
    return (
      <>
        <Failure error={error} />
        <Link to="/">Go to the sign-in page</Link>
      </>
    );
  if (!account) return <Loading />;
  return (
    <Form onSubmit={(field) => accept.mutate(field('password'))}>
      <p>
        This sets the password of <Name>{account.name}</Name>, who signs in as{' '}
        <strong>
          <Name>{account.email}</Name>
        </strong>
        {account.tenantId !== 'default' && (
          <>
            {' '}
            in <Name>{account.tenantId}</Name>
          </>
        )}
        .
      </p>
      {/* A password manager stores the address with the password. */}
      <input hidden readOnly autoComplete="username" value={account.email} />
      <Failure error={accept.error} />
      <NewPassword label="Choose a password" autoFocus />
      <Button type="submit" look="primary" isPending={accept.isPending}>
        Set password and sign in
      </Button>
    </Form>
  );
}
