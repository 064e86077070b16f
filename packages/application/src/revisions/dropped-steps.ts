import { CountersignError, type Step } from '@countersign/domain';
import { referencesOf } from '../plans/outputs';

const MOST_NAMED = 20;

/** The steps that stay. It fails if one of them refers to a step that is dropped. */
export function withoutDropped(steps: readonly Step[], drop: readonly string[] = []): Step[] {
  const dropped = new Set(drop);
  const names = new Set(steps.map(({ name }) => name));
  const unknown = drop.find((name) => !names.has(name));
  if (unknown !== undefined) throw invalid(`There is no step ${unknown} to drop.`);
  const kept = steps.filter(({ name = '' }) => !dropped.has(name));
  if (kept.length === 0)
    throw invalid('That would leave no step. To have nothing written, reject the plan.');
  const needs = kept.flatMap((step) => {
    const source = referencesOf(step).find(({ from }) => dropped.has(from));
    return source ? `${step.name} refers to ${source.from}` : [];
  });
  if (needs.length === 0) return kept;
  const more = needs.length > MOST_NAMED ? `, and ${needs.length - MOST_NAMED} more` : '';
  throw invalid(
    `A step can't be dropped while another refers to it: ${needs.slice(0, MOST_NAMED).join(', ')}${more}. Drop those too, or edit them first.`,
  );
}

function invalid(message: string): CountersignError {
  return new CountersignError('invalid_input', message);
}
