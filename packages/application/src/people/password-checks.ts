import { CountersignError, digest, MINUTE, normalEmail, type Person } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { Clock } from '../ports/clock';
import { Passwords } from '../storage/person-repository';
import { Store } from '../storage/store';

const WINDOW = 15 * MINUTE;
const MOST_FAILURES = { account: 10, address: 100 };

/** The key under which the failures at one account are counted. */
export function attemptsAt({ id }: Person): string {
  return digest(`account ${id}`);
}

/** Checks passwords, and limits guessing. An attempt is counted first, so that parallel ones can't pass the limit. */
@Injectable()
export class PasswordChecks {
  constructor(
    private readonly store: Store,
    private readonly passwords: Passwords,
    private readonly clock: Clock,
  ) {}

  /** The accounts that this password opens, among the `candidates`. It fails if there is none. */
  async opened(
    ip: string,
    email: string,
    password: string,
    candidates: readonly Person[],
  ): Promise<Person[]> {
    const { people } = this.store.read;
    const address = digest(`address ${ip}`);
    if (!(await this.admits(address, MOST_FAILURES.address))) throw tooMany();
    // An address with no account is refused as slowly, and locked as soon, as one that has one.
    const targets = candidates.length > 0 ? candidates : [undefined];
    const keyOf = (person?: Person): string =>
      person ? attemptsAt(person) : digest(`nobody ${normalEmail(email)}`);
    const opened: Person[] = [];
    let tried = 0;
    for (const person of targets) {
      if (!(await this.admits(keyOf(person), MOST_FAILURES.account))) continue;
      tried++;
      if ((await this.passwords.matches(password, person?.snapshot.passwordHash)) && person)
        opened.push(person);
    }
    if (tried === 0) throw tooMany();
    if (opened.length === 0)
      throw new CountersignError('unauthenticated', 'The e-mail address or the password is wrong.');
    await people.uncountAttempt(address);
    // Knowing the password of one account must not reset the limit on guesses at the others.
    for (const person of candidates)
      await (opened.includes(person)
        ? people.forgetAttempts(keyOf(person))
        : people.uncountAttempt(keyOf(person)));
    return opened;
  }

  private async admits(key: string, most: number): Promise<boolean> {
    return (await this.store.read.people.countAttempt(key, this.clock.now(), WINDOW)) <= most;
  }
}

function tooMany(): CountersignError {
  return new CountersignError(
    'rate_limited',
    'Too many attempts to sign in. Try again in 15 minutes, or ask an admin for a new link.',
  );
}
