import type { KeyJson } from '@countersign/contracts';
import { type McpApiKey, versionOf } from '@countersign/domain';

export function keyView(key: McpApiKey): KeyJson {
  const { hash, tenantId, permissions, allowedIps, ...shown } = key.snapshot;
  const tools = permissions.tools && [...permissions.tools];
  return {
    ...shown,
    permissions: { ...permissions, tools },
    allowedIps: [...allowedIps],
    version: versionOf(permissions),
  };
}
