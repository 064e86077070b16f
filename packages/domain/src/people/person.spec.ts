import { requireVersion } from '../kernel/version';
import { Access } from './access';
import { checkPassword, csrfTokenOf, issuePass } from './pass';
import { Person } from './person';

const now = new Date('2030-01-01');
const identity = { tenantId: 'default', name: 'Reviewer', email: ' Reviewer@Example.com ' };
const sso = { issuer: 'https://id.example', subject: 's' };
const local = () => Person.create(identity, { role: 'reviewer', tools: ['log_*'] }, 'admin', now);
const happened = (person: Person) =>
  person.pullEvents().map(({ type }) => type.slice('person.'.length));

test("a person is named with their address, and a name can't pose as one", () => {
  expect(local().signature).toBe('Reviewer <reviewer@example.com>');
  expect(
    Person.create({ ...identity, name: 'A <a@b.c>' }, { role: 'viewer' }, 'admin', now).signature,
  ).toBe('A a@b.c <reviewer@example.com>');
  expect(() =>
    Person.create({ ...identity, email: 'nobody' }, { role: 'viewer' }, 'admin', now),
  ).toThrow('name@example.com');
});

test('each rank may do what those below it may, and no more', () => {
  expect(() => new Access('admin').require('reviewer')).not.toThrow();
  expect(() => new Access('viewer').require('reviewer')).toThrow('the role reviewer');
  expect(() => new Access('admin').require('operator')).toThrow('the admin token');
});

test('a limited account sees only its tools, and is never an admin', () => {
  const { access } = local();
  expect([
    access.sees('log_work'),
    access.sees('delete_log'),
    new Access('viewer').sees('any'),
  ]).toEqual([true, false, true]);
  expect(() => access.requireAllTools()).toThrow('limited');
  expect(() => local().regrant({ role: 'admin' }, 'admin', now)).toThrow('lift the limit');
});

test('a disabled person can neither sign in, be invited nor set a password', () => {
  const person = Person.restore(local().snapshot);
  person.setDisabled(true, 'admin', now);
  person.setDisabled(true, 'admin', now);
  for (const act of [
    () => person.signIn(now),
    () => person.invite('admin', now),
    () => person.setPassword('hash', now),
  ])
    expect(act).toThrow('disabled');
  person.setDisabled(false, 'admin', now);
  person.invite('admin', now);
  person.setPassword('hash', now);
  person.signIn(now);
  person.noteToken('token_created', 't', now);
  expect(happened(person)).toEqual([
    'disabled',
    'enabled',
    'invited',
    'password_set',
    'signed_in',
    'token_created',
  ]);
});

test('the role of a person who signs on comes from the provider alone', () => {
  const person = Person.create({ ...identity, sso }, { role: 'viewer' }, 'sso', now);
  expect(() => person.regrant({ role: 'admin' }, 'admin', now)).toThrow('sign-on provider');
  expect(() => person.invite('admin', now)).toThrow('through the provider');
  person.regrant({ tools: ['a'] }, 'admin', now);
  person.followProvider(identity, { role: 'viewer' }, now);
  person.followProvider(identity, { role: 'admin' }, now);
  expect([person.access, happened(person)]).toEqual([
    new Access('admin'),
    ['created', 'updated', 'updated'],
  ]);
});

test('a pass keeps no trace of its secret', () => {
  const { pass, secret } = issuePass('session', now);
  expect(JSON.stringify(pass)).not.toContain(secret);
  expect(csrfTokenOf(secret)).not.toBe(pass.hash);
  expect(pass.expiresAt).toBe('2030-01-01T12:00:00.000Z');
});

test('a password has at least 12 characters', () => {
  expect(() => checkPassword('x'.repeat(11))).toThrow('12 to 200');
  expect(() => checkPassword('x'.repeat(12))).not.toThrow();
});

test('a local account can be renamed and removed, and one from the provider cannot', () => {
  const person = local();
  const { version } = person;
  person.rename('Reviewer', 'admin', now);
  expect(person.version).toBe(version);
  person.rename('Lead', 'admin', now);
  expect(() => requireVersion(person.version, version, 'person')).toThrow('Someone else');
  for (const edited of [person.version, undefined])
    expect(() => requireVersion(person.version, edited, 'person')).not.toThrow();
  person.remove('admin', now);
  expect([person.mayReview('log_work'), happened(person)]).toEqual([
    false,
    ['created', 'renamed', 'removed'],
  ]);
  const signedOn = Person.create({ ...identity, sso }, { role: 'viewer' }, 'sso', now);
  expect(() => signedOn.rename('Lead', 'admin', now)).toThrow('sign-on provider');
  expect(() => signedOn.remove('admin', now)).toThrow('Disable them instead');
});

test('an admin is active only between their first sign-in and being disabled', () => {
  const person = Person.create(identity, { role: 'admin' }, 'admin', now);
  const states = [person.isActiveAdmin];
  person.signIn(now);
  states.push(person.isActiveAdmin);
  person.setDisabled(true, 'admin', now);
  expect([...states, person.isActiveAdmin]).toEqual([false, true, false]);
});

test('APIs know a person by their user id, or else their subject, or else their address', () => {
  const idOf = (more: object, userId?: string) =>
    Person.create({ ...identity, ...more }, { role: 'member', userId }, 'admin', now).userId;
  expect([idOf({ sso }, 'u-1'), idOf({ sso }), idOf({})]).toEqual([
    'u-1',
    's',
    'reviewer@example.com',
  ]);
});
