import type { SessionJson } from '@countersign/contracts';
import {
  Bell,
  Inbox,
  KeyRound,
  Lightbulb,
  Plug,
  Scale,
  ScrollText,
  SquareTerminal,
  Users,
  Wrench,
} from 'lucide-react';

export const SECTIONS = [
  { path: '/', name: 'Inbox', icon: Inbox },
  { path: '/audit', name: 'Audit', icon: ScrollText },
  { path: '/tools', name: 'Tools', icon: Wrench },
  { path: '/learned', name: 'Learned', icon: Lightbulb },
  { path: '/rules', name: 'Rules', icon: Scale },
  { path: '/keys', name: 'Keys', icon: KeyRound },
  { path: '/people', name: 'People', icon: Users },
  { path: '/notifications', name: 'Notifications', icon: Bell },
  { path: '/clients', name: 'Clients', icon: Plug },
  { path: '/tokens', name: 'Tokens', icon: SquareTerminal },
];

/** Hides pages that would only show an error. The server enforces access. */
export function mayOpen({ person, tenantId }: SessionJson, path: string): boolean {
  if (person.role === 'member') return path === '/clients';
  if (path === '/rules') return person.role === 'admin' && tenantId === 'default';
  if (['/keys', '/people', '/notifications'].includes(path)) return person.role === 'admin';
  return path !== '/audit' || !person.tools;
}
