import type { SessionJson } from '@countersign/contracts';
import { useMutation } from '@tanstack/react-query';
import { Keyboard, LockKeyhole, LogOut, SunMoon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { useLiveChanges } from '../api/live';
import { adoptSession } from '../api/query-client';
import { request } from '../api/request';
import { Button } from '../kit/controls';
import logo from '../kit/logo.svg';
import { useShortcuts } from '../kit/shortcuts';
import { Failure } from '../kit/states';
import { Name } from '../kit/text';
import { DryRunBanner } from '../models/dry-run-banner';
import { ChangePassword } from '../session/change-password';
import { PauseBanner } from './pause-banner';
import { mayOpen, SECTIONS } from './sections';
import { ShortcutHelp } from './shortcut-help';
import { switchTheme } from './theme';

/** On a phone the sections scroll sideways, and the open one must be in view. */
const reveal = (link: HTMLElement | null): void =>
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.parentElement.offsetLeft });

export function Shell({ session }: { session: SessionJson }): ReactNode {
  const { person } = session;
  const connected = useLiveChanges(mayOpen(session, '/'));
  const here = useLocation().pathname.replace(/^\/changes\/.*/, '/');
  const [helping, setHelping] = useState(false);
  const [changingPassword, setChangingPassword] = useState(false);
  const signOut = useMutation({
    mutationFn: () => request('DELETE', '/session'),
    onSuccess: () => adoptSession(null),
  });
  useShortcuts({ '?': () => setHelping(true) });
  return (
    <div className="shell">
      <header className="sidebar">
        <div className="brand">
          <img src={logo} alt="" width={22} height={22} /> Countersign
        </div>
        <nav aria-label="Sections">
          {SECTIONS.filter(({ path }) => mayOpen(session, path)).map(
            ({ path, name, icon: Icon }) => (
              <Link
                key={path}
                to={path}
                aria-current={path === here ? 'page' : undefined}
                ref={path === here ? reveal : undefined}
              >
                <Icon /> {name}
              </Link>
            ),
          )}
        </nav>
        <div className="account">
          <div className="who">
            <strong className="clip">
              <Name>{person.name}</Name>
            </strong>
            <span className="muted small">{person.role}</span>
          </div>
          <Button look="quiet" aria-label="Keyboard shortcuts" onPress={() => setHelping(true)}>
            <Keyboard />
          </Button>
          <Button look="quiet" aria-label="Switch between light and dark" onPress={switchTheme}>
            <SunMoon />
          </Button>
          {person.signsInWith === 'password' && (
            <Button
              look="quiet"
              aria-label="Change your password"
              onPress={() => setChangingPassword(true)}
            >
              <LockKeyhole />
            </Button>
          )}
          <Button look="quiet" aria-label="Sign out" onPress={() => signOut.mutate()}>
            <LogOut />
          </Button>
        </div>
      </header>
      <main>
        {person.role === 'admin' && <DryRunBanner />}
        {person.role === 'admin' && <PauseBanner />}
        <div className="outlet">
          <Outlet />
        </div>
        <div className="toasts" role="status">
          {!connected && <p className="badge warn">Live updates are paused. Reconnecting…</p>}
          <Failure error={signOut.error} />
        </div>
      </main>
      {changingPassword && (
        <ChangePassword session={session} onClose={() => setChangingPassword(false)} />
      )}
      {helping && <ShortcutHelp onClose={() => setHelping(false)} />}
    </div>
  );
}
