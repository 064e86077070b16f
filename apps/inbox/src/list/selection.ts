import type { ChangeJson } from '@countersign/contracts';
import { useState } from 'react';

export interface Selection {
  /** A change stays selected if it leaves the list, so that its result can be shown. */
  changes: ChangeJson[];
  has: (id: string) => boolean;
  add: (changes: ChangeJson[]) => void;
  remove: (ids: string[]) => void;
  clear: () => void;
}

/** The selection ends when the `view` changes, so that no key acts on changes that a filter hides. */
export function useSelection(view: string): Selection {
  const [chosen, setChosen] = useState<ReadonlyMap<string, ChangeJson>>(new Map());
  const [madeIn, setMadeIn] = useState(view);
  if (madeIn !== view) {
    setMadeIn(view);
    setChosen(new Map());
  }
  return {
    changes: [...chosen.values()],
    has: (id) => chosen.has(id),
    add: (changes) =>
      setChosen((before) => new Map([...before, ...changes.map((one) => [one.id, one] as const)])),
    remove: (ids) =>
      setChosen((before) => new Map([...before].filter(([id]) => !ids.includes(id)))),
    clear: () => setChosen(new Map()),
  };
}
