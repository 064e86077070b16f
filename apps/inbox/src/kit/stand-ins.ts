import type { ReferenceJson } from '@countersign/contracts';
import { createContext } from 'react';

/** Text that has the form of a stand-in, such as `⟪issue.number⟫`. */
export const STAND_IN = /(⟪[^⟪⟫\n]{1,300}⟫)/;

/** The references of the step that is being shown. Any other text of that form is only text. */
export const References = createContext<readonly ReferenceJson[] | undefined>(undefined);
