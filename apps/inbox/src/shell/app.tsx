import { Lock, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router';
import { AuditPage } from '../audit/audit-page';
import { ClientsPage } from '../clients/clients-page';
import { ConnectPage } from '../clients/connect-page';
import { KeysPage } from '../keys/keys-page';
import { Empty, Loaded } from '../kit/states';
import { InboxPage } from '../list/inbox-page';
import { LearnedPage } from '../models/learned-page';
import { NotificationsPage } from '../notifications/notifications-page';
import { PeoplePage } from '../people/people-page';
import { RulesPage } from '../rules/rules-page';
import { AcceptInvite } from '../session/accept-invite';
import { PersonContext, useSession } from '../session/session';
import { SignIn } from '../session/sign-in';
import { SignInLink } from '../session/sign-in-link';
import { TokensPage } from '../tokens/tokens-page';
import { ToolsPage } from '../tools/tools-page';
import { mayOpen } from './sections';
import { Shell } from './shell';

const PAGES = {
  '/audit': <AuditPage />,
  '/tools': <ToolsPage />,
  '/learned': <LearnedPage />,
  '/rules': <RulesPage />,
  '/keys': <KeysPage />,
  '/people': <PeoplePage />,
  '/notifications': <NotificationsPage />,
  '/clients': <ClientsPage />,
  '/tokens': <TokensPage />,
};

const NO_PAGE = (
  <Empty isPage icon={SearchX} title="There is no page at this address">
    <Link to="/">Back to the inbox</Link>
  </Empty>
);

function Closed({ path }: { path: string }): ReactNode {
  return (
    <Empty isPage icon={Lock} title="Your account can't open this page">
      <p>
        {path === '/rules'
          ? 'One list of rules serves every tenant, so only admins of the default tenant see it.'
          : 'An admin can change what you may see.'}
      </p>
    </Empty>
  );
}

/** A member sees no changes, and may have followed an agent's link to one. */
function ForMember(): ReactNode {
  if (useLocation().pathname === '/') return <Navigate to="/clients" replace />;
  return (
    <Empty isPage icon={Lock} title="A reviewer has to look at this change">
      <p>Your account connects agents, but doesn't review. Send this link to someone who does.</p>
    </Empty>
  );
}

export function App(): ReactNode {
  const query = useSession();
  if (query.data === undefined) return <Loaded query={query}>{() => null}</Loaded>;
  const session = query.data;
  const person = session?.person;
  return (
    <PersonContext value={person}>
      <Routes>
        <Route path="/invite" element={<AcceptInvite />} />
        <Route path="/signin" element={<SignInLink signedIn={!!person} />} />
        <Route path="/connect/:id" element={person ? <ConnectPage /> : <SignIn />} />
        <Route element={session ? <Shell key={session.person.id} session={session} /> : <SignIn />}>
          <Route element={person?.role === 'member' ? <ForMember /> : <InboxPage />}>
            <Route index element={null} />
            <Route path="/changes/:id" element={null} />
          </Route>
          {Object.entries(PAGES).map(([path, page]) => (
            <Route
              key={path}
              path={path}
              element={session && mayOpen(session, path) ? page : <Closed path={path} />}
            />
          ))}
          <Route path="*" element={NO_PAGE} />
        </Route>
      </Routes>
    </PersonContext>
  );
}
