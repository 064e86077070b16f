import type { Page } from '@countersign/contracts';
import type { AgentGrant, Person } from '@countersign/domain';
import type { PageRequest } from './pages';

export interface GrantRepository {
  save(grant: AgentGrant): Promise<void>;
  /** Fails with `not_found`. */
  get(tenantId: string, id: string): Promise<AgentGrant>;
  lock(tenantId: string, id: string): Promise<AgentGrant>;
  /** Crosses tenants, for the look-up of a token. */
  find(id: string): Promise<AgentGrant | undefined>;
  /** Newest first. */
  list(tenantId: string, filter: PageRequest & { personId?: string }): Promise<Page<AgentGrant>>;
  /** Locks the person's grants that have not been revoked. */
  lockOf(person: Person): Promise<AgentGrant[]>;
}
