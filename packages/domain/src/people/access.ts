import { CountersignError } from '../kernel/errors';
import { matchesGlob } from '../kernel/glob';

/** A member connects agents, and sees no changes. */
export const ROLES = ['member', 'viewer', 'reviewer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** An operator holds the admin token, and alone reaches across tenants. */
export type Rank = Role | 'operator';

const RANKS: readonly Rank[] = [...ROLES, 'operator'];

/** What a person may see and do. Each rank may do all that those below it may. */
export class Access {
  constructor(
    readonly rank: Rank,
    /** Globs on the tools whose changes the person sees. Absent means all. */
    readonly tools?: readonly string[],
  ) {}

  /** A viewer is there only to look, so their agents only read. */
  get letsAgentsPropose(): boolean {
    return this.rank !== 'viewer';
  }

  has(rank: Rank): boolean {
    return RANKS.indexOf(this.rank) >= RANKS.indexOf(rank);
  }

  require(rank: Rank): void {
    if (this.has(rank)) return;
    const needed = rank === 'operator' ? 'the admin token' : `the role ${rank}`;
    throw new CountersignError(
      'forbidden',
      `This needs ${needed}, and you have the role ${this.rank}.`,
    );
  }

  /** For what tells of every change, such as the audit trail. */
  requireAllTools(): void {
    if (this.tools)
      throw new CountersignError(
        'forbidden',
        'This is not for an account that is limited to certain tools.',
      );
  }

  sees(toolName: string): boolean {
    return this.tools?.some((glob) => matchesGlob(glob, toolName)) ?? true;
  }
}
