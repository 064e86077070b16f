import { VERSION } from '@countersign/server/version';
import { Command } from 'commander';
import { addAgentCommands } from './agent/agent.command';
import { addAuditCommands } from './audit/audit.command';
import { addCallsCommands } from './calls/calls.command';
import { addChangesCommands } from './changes/changes.command';
import { addCheckCommand } from './check/check.command';
import { addContractsCommands } from './contracts/contracts.command';
import { addDemoCommand } from './demo/demo.command';
import { addGrantsCommands } from './grants/grants.command';
import { addInitCommand } from './init/init.command';
import { addKeysCommands } from './keys/keys.command';
import { addModelsCommands } from './models/models.command';
import { addServeCommand } from './serve/serve.command';
import { addNotificationsCommands } from './notifications/notifications.command';
import { addOperationsCommands } from './operations/operations.command';
import { addStorageCommands } from './operations/storage.command';
import { addUsersCommands } from './people/users.command';
import { addPoliciesCommands } from './policies/policies.command';
import { addProposersCommands } from './proposers/proposers.command';
import { addTenantsCommands } from './tenants/tenants.command';

const ENVIRONMENT = `
Environment:
  COUNTERSIGN_URL          the gateway that the other commands talk to
  COUNTERSIGN_API_KEY      for tools, call and stdio: an agent's key, sent only to that gateway
  COUNTERSIGN_TOKEN        your token for that gateway; keep it out of any agent's shell
  COUNTERSIGN_ADMIN_TOKEN  for demo and serve: sets the admin token
  COUNTERSIGN_SECRET       for demo and serve: seals secrets; 32 characters or more`;

export function buildProgram(): Command {
  const program = new Command('countersign')
    .description('An MCP gateway: agents read at once, and a person approves every write.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', ENVIRONMENT);
  addDemoCommand(program);
  addInitCommand(program);
  addCheckCommand(program);
  addServeCommand(program);
  addAgentCommands(program);
  addChangesCommands(program);
  addPoliciesCommands(program);
  addModelsCommands(program);
  addKeysCommands(program);
  addUsersCommands(program);
  addGrantsCommands(program);
  addProposersCommands(program);
  addTenantsCommands(program);
  addAuditCommands(program);
  addNotificationsCommands(program);
  addOperationsCommands(program);
  addStorageCommands(program);
  addCallsCommands(program);
  addContractsCommands(program);
  return program;
}
