import type { AccountJson, Page, SessionJson, SignInBody } from '@countersign/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { apiBase } from '../api/addresses';
import { adoptSession } from '../api/query-client';
import { ApiError, request, withQuery } from '../api/request';
import { Button, Choice, Field } from '../kit/controls';
import { Form } from '../kit/form';
import { Failure } from '../kit/states';
import { Name } from '../kit/text';
import { signInOptions } from './session';
import { SignedOutPage } from './signed-out-page';

const SSO_ERRORS = new Map([
  ['sso_failed', "Single sign-on didn't finish. Try again, or ask an admin to look at the log."],
  ['sso_denied', 'Your account has no access to this inbox. Ask an admin for a role.'],
]);

/** Shown in place of the requested page until the person signs in. */
export function SignIn({ failure = null }: { failure?: Error | null }): ReactNode {
  const { pathname, search } = useLocation();
  const options = useQuery(signInOptions);
  const [accounts, setAccounts] = useState<AccountJson[]>([]);
  const signIn = useMutation({
    mutationFn: async (body: SignInBody) => {
      try {
        adoptSession(await request<SessionJson>('POST', '/session', body));
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 409)) throw error;
        setAccounts((await request<Page<AccountJson>>('POST', '/session/accounts', body)).items);
      }
    },
  });
  const ssoError = SSO_ERRORS.get(new URLSearchParams(search).get('error') ?? '');
  const next = pathname === '/signin' ? '/' : pathname + search;
  const sso = options.data?.sso;
  return (
    <SignedOutPage title="Sign in to Countersign">
      <Failure error={signIn.error ?? (ssoError ? new Error(ssoError) : failure)} />
      {sso && (
        <>
          <a className="button plain" href={withQuery(`${apiBase}/session/sso`, { next })}>
            <span>
              Continue with <Name>{sso.label}</Name>
            </span>
          </a>
          <p className="divider">or</p>
        </>
      )}
      <Form
        onSubmit={(field) =>
          signIn.mutate({
            email: field('email').trim(),
            password: field('password'),
            tenantId: field('tenantId') || undefined,
          })
        }
      >
        <Field
          label="Email"
          name="email"
          inputMode="email"
          autoComplete="username"
          onChange={() => setAccounts([])}
          isRequired
          autoFocus
        />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          isRequired
        />
        {accounts.length > 0 && (
          <Choice
            label="You have several accounts. Choose one"
            name="tenantId"
            options={accounts.map(({ tenantId }) => [tenantId, tenantId])}
            isRequired
          />
        )}
        <Button type="submit" look="primary" isPending={signIn.isPending}>
          Sign in
        </Button>
      </Form>
      <p className="muted small">
        Lost your password? An admin can make you a new link, on the People page or with{' '}
        <code>countersign users reset</code>. If you have no account, ask one to invite you.
      </p>
    </SignedOutPage>
  );
}
