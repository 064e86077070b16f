import type { LearnedFactJson, ModelJson } from '@countersign/contracts';
import type { Colors } from '../terminal/colors';
import { inline } from '../terminal/text';

/** Stands for the operation in what was learned about a whole API. */
export const WHOLE_API = '*';

function drawFact(fact: LearnedFactJson, colors: Colors): string[] {
  const { name, possible, description, contradictsConfig, changeId, learnedAt } = fact;
  const isSettled = possible.length === 1 && !contradictsConfig;
  const source = colors.dim(inline(`(${changeId ? `change ${changeId}` : learnedAt})`));
  const alarms = [
    contradictsConfig && 'This contradicts the config, so previews trust neither.',
    name === 'rehearsal' &&
      possible.join() === 'writes' &&
      "Nobody approved that write. Remove this API's dryRun from the config.",
  ];
  return [
    `  ${isSettled ? 'settled' : 'unsure '}  ${inline(description)}  ${source}`,
    ...alarms.flatMap((alarm) => (alarm ? colors.red(`           ! ${alarm}`) : [])),
  ];
}

export function drawModel(
  { api, operationId, toolName, facts }: ModelJson,
  colors: Colors,
): string {
  const about = operationId === WHOLE_API ? 'the whole API' : (toolName ?? 'no longer offered');
  return [
    `${colors.bold(inline(`${api} ${operationId}`))}  ${colors.dim(inline(`(${about})`))}`,
    ...facts.flatMap((fact) => drawFact(fact, colors)),
  ].join('\n');
}
