import type { ChangeJson, StepJson, ToolJson } from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { usePages } from '../api/queries';
import { Button } from '../kit/controls';
import { FormDialog } from '../kit/dialog';
import { Loaded, Notice } from '../kit/states';
import { ArgumentField } from './argument-field';
import { settle } from './draft';
import { useSuccessor } from '../change/successor';

interface EditDialogProps {
  change: ChangeJson;
  /** For a plan: the step to edit. */
  step?: StepJson;
  onClose: () => void;
}

/** Drafts outlive a form that was left by accident. They may hold secrets, so they stay in memory. */
const drafts = new Map<string, unknown>();

export function EditDialog({ change, step, onClose }: EditDialogProps): ReactNode {
  const call = step ?? change;
  const tools = usePages<ToolJson>('tools', '/tools', { name: call.toolName });
  const key = `${change.id} ${step?.name ?? ''}`;
  const [wasLeft, setWasLeft] = useState(drafts.has(key));
  const [draft, showDraft] = useState<unknown>(drafts.get(key) ?? call.arguments);
  function setDraft(next: unknown): void {
    drafts.set(key, next);
    showDraft(next);
  }
  function discard(): void {
    drafts.delete(key);
    showDraft(call.arguments);
    setWasLeft(false);
  }
  const [fault, setFault] = useState<Error>();
  const edit = useSuccessor(change, 'edit');
  function submit(): void {
    try {
      edit.mutate({ step: step?.name, arguments: settle(draft) });
      setFault(undefined);
    } catch (error) {
      setFault(error as Error);
    }
  }
  return (
    <FormDialog
      wide
      title="Edit the call to"
      subject={call.toolName}
      action="Propose the edit"
      state={{ isPending: edit.isPending, error: fault ?? edit.error }}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="muted">
        A new change takes this one's place, with a fresh diff and no approvals. It needs at least
        the same review.
      </p>
      {wasLeft && (
        <Notice tone="neutral" title="This is the draft that you left">
          <Button onPress={discard}>Discard it</Button>
        </Notice>
      )}
      {step?.references && (
        <p className="muted">
          A value with <code>$from</code> or <code>$text</code> refers to the result of an earlier
          step. It stays a reference unless you replace it.
        </p>
      )}
      <Loaded query={tools}>
        {([tool]) => (
          <ArgumentField
            root={tool?.inputSchema}
            schema={tool?.inputSchema}
            path={[]}
            draft={draft}
            onChange={setDraft}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
