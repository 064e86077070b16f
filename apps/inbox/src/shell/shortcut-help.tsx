import type { ReactNode } from 'react';
import { Dialog } from '../kit/dialog';

const SHORTCUTS = {
  j: 'Next change',
  k: 'Previous change',
  n: 'Next step of a plan',
  p: 'Previous step of a plan',
  ']': 'Next difference in a text',
  '[': 'Previous difference in a text',
  Enter: 'Open the focused row or step, or confirm',
  x: 'Select the open change',
  a: 'Approve the selection, or the open change',
  r: 'Reject the selection, or the open change',
  e: 'Edit the open change, or drop steps of a plan',
  'Ctrl Enter': 'Send a reason',
  '/': 'Search',
  Esc: 'Close a dialog, or clear the selection',
  '?': 'This help',
};

export function ShortcutHelp({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="stack tight">
        {Object.entries(SHORTCUTS).map(([key, does]) => (
          <div key={key} className="spread">
            <dt>{does}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
