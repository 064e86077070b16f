import type { PruneJson, ReloadJson, ResealJson } from '@countersign/contracts';
import type { Command } from 'commander';
import { restCommand, type RestOptions, sendAndPrint } from '../rest/rest-command';
import { inline } from '../terminal/text';

/** For a running gateway, with the admin token. */
export function addOperationsCommands(program: Command): void {
  restCommand(program, 'pause', 'stop all applies; proposals and decisions go on')
    .option('--reason <text>', 'for the audit trail')
    .action(async (options: RestOptions & { reason?: string }) => {
      await sendAndPrint(
        options,
        { path: '/operations/pause', body: { reason: options.reason } },
        () => 'Applies are paused. A write that was already on its way may still land.',
      );
    });

  restCommand(program, 'resume', 'let applies go on').action(async (options: RestOptions) => {
    await sendAndPrint(options, { path: '/operations/resume' }, () => 'Applies go on.');
  });

  restCommand(program, 'reload', 'load the config and the OpenAPI documents again').action(
    async (options: RestOptions) => {
      await sendAndPrint<ReloadJson>(
        options,
        { path: '/operations/reload' },
        ({ needsRestart, warnings }) =>
          [
            ...warnings.map((warning) => `warning: ${inline(warning)}`),
            'The config was reloaded.',
            ...(needsRestart.length > 0
              ? [`These keep their old values until a restart: ${needsRestart.join(', ')}.`]
              : []),
          ].join('\n'),
      );
    },
  );

  restCommand(program, 'prune', 'remove old changes, and the contents of their audit entries')
    .requiredOption('--older-than <time>', 'such as 365d')
    .action(async (options: RestOptions & { olderThan: string }) => {
      await sendAndPrint<PruneJson>(
        options,
        { path: '/operations/prune', body: { olderThan: options.olderThan } },
        ({ changes, auditEntries }) =>
          `Removed ${changes} changes, and emptied ${auditEntries} audit entries.`,
      );
    });

  restCommand(program, 'reseal', 'seal stored secrets again under the current secret').action(
    async (options: RestOptions) => {
      const result = await sendAndPrint<ResealJson>(
        options,
        { path: '/operations/reseal' },
        ({ resealed }) => `Sealed ${resealed} values again.`,
      );
      if (result.unreadable > 0)
        throw new Error(
          `${result.unreadable} values are under a secret that is not in COUNTERSIGN_OTHER_SECRETS.`,
        );
    },
  );
}
