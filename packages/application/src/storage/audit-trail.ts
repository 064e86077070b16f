import type { AuditEntryJson, AuditFilter, AuditPeriod, Page } from '@countersign/contracts';
import type { ChainHead, StoredLink } from '@countersign/domain';

/** Entries are added only by `Store.transaction`, from events. */
export interface AuditTrail {
  /** A page of large entries has fewer than `limit`. */
  list(tenantId: string, filter: AuditFilter): Promise<Page<AuditEntryJson>>;
  /** Where the chain has got to, as noted apart from its entries. */
  head(tenantId: string): Promise<ChainHead>;
  /** The numbers of a period's first and last entries, if it has any. */
  span(tenantId: string, period: AuditPeriod): Promise<[first: number, last: number] | undefined>;
  /** The chain in order from the entry `first`, a page in memory at a time. */
  links(tenantId: string, first?: number): AsyncIterable<StoredLink>;
}
