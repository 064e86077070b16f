import type { ModelJson } from '@countersign/contracts';
import { type Pages, usePages } from '../api/queries';

/** Stands for the operation in what was learned about a whole API. */
export const WHOLE_API = '*';

/** The banner and the page share this query, so forgetting a fact updates both. */
export const useModels = (): Pages<ModelJson> =>
  usePages<ModelJson>('models', '/models', {}, 15_000);

export const saysDryRunWrote = ({
  name,
  possible,
}: {
  name: string;
  possible: string[];
}): boolean => name === 'rehearsal' && possible.join() === 'writes';

export const hasDryRunWritten = ({ facts }: ModelJson): boolean => facts.some(saysDryRunWrote);
