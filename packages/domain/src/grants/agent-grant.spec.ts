import { DAY } from '../kernel/time';
import { Person } from '../people/person';
import { AgentGrant } from './agent-grant';

const now = new Date('2030-01-01');
const client = { id: 'app', name: 'Notes app', redirectUri: 'https://app.example/back' };
const identity = { tenantId: 'default', name: 'Holder', email: 'holder@example.com' };
const personWith = (role: any) => Person.create(identity, { role }, 'admin', now);
const happened = (grant: AgentGrant) => grant.pullEvents().map(({ type }) => type);

test.each([
  ['member', true, true],
  ['member', false, false],
  ['viewer', true, false],
])('a %s who agrees to proposals (%s) gives a grant that proposes: %s', (role, agrees, write) => {
  const grant = AgentGrant.give(personWith(role), client, agrees, now);
  expect(grant.permissions.toJSON()).toMatchObject({ read: true, write });
});

test('a grant narrows with its person, and never widens past what was agreed', () => {
  const [reviewer, viewer] = [personWith('reviewer'), personWith('viewer')];
  const [wide, narrow] = [reviewer, viewer].map((it) => AgentGrant.give(it, client, true, now));
  wide!.follow(reviewer, 'admin', now);
  reviewer.regrant({ role: 'viewer', tools: ['get_*'] }, 'admin', now);
  viewer.regrant({ role: 'admin' }, 'admin', now);
  wide!.follow(reviewer, 'admin', now);
  narrow!.follow(viewer, 'admin', now);
  expect(wide!.permissions.toJSON()).toMatchObject({ write: false, tools: ['get_*'] });
  expect(narrow!.permissions.toJSON().write).toBe(false);
  expect(happened(wide!)).toEqual(['grant.created', 'grant.updated']);
});

test('a grant ends after 90 days, or once with its account', () => {
  const person = personWith('member');
  const grant = AgentGrant.give(person, client, true, now);
  expect(grant.obstacle(now)).toBeUndefined();
  expect(grant.obstacle(new Date(+now + 91 * DAY))).toMatch('expired');
  person.setDisabled(true, 'admin', now);
  grant.follow(person, 'admin', now);
  grant.revoke('admin', undefined, now);
  expect(grant.obstacle(now)).toMatch('been revoked');
  expect(happened(grant)).toEqual(['grant.created', 'grant.revoked']);
  expect(() => AgentGrant.give(person, client, true, now)).toThrow('disabled');
});
