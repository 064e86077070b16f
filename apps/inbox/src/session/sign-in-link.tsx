import type { SessionJson } from '@countersign/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { adoptSession } from '../api/query-client';
import { request } from '../api/request';
import { Loading } from '../kit/states';
import { landingPage } from './landing-page';
import { SignIn } from './sign-in';

/** The `/signin` page. Redeems the one-time token in the URL's fragment, if any. */
export function SignInLink({ signedIn }: { signedIn: boolean }): ReactNode {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const { mutate, error } = useMutation({
    mutationFn: (token: string) => request<SessionJson>('POST', '/session/link', { token }),
    onSuccess: async (session) => {
      const landing = await landingPage();
      adoptSession(session);
      await navigate(landing, { replace: true });
    },
    onError: () => navigate('/signin', { replace: true }),
  });
  useEffect(() => {
    if (token) mutate(token);
  }, [token, mutate]);
  if (token) return <Loading />;
  return signedIn ? <Navigate to="/" replace /> : <SignIn failure={error} />;
}
