import type { PolicyConfig, PolicyTestJson } from '@countersign/contracts';
import { useMutation } from '@tanstack/react-query';
import { dump } from 'js-yaml';
import { type ReactNode, useState } from 'react';
import { request } from '../api/request';
import { Button, Field, Key } from '../kit/controls';
import { Form } from '../kit/form';
import { Failure } from '../kit/states';
import { Replay } from './replay';

const EXAMPLE = `policies:
  - name: deletes
    when: diff.operation == "DELETE"
    then: { approvals: 2 }`;

interface Run {
  text: string;
  report: PolicyTestJson;
}

/** Replays the newest changes, or adds the next page to an earlier report. */
async function replay(text: string, earlier?: PolicyTestJson): Promise<Run> {
  const body = { policies: text, cursor: earlier?.nextCursor ?? undefined };
  const page = await request<PolicyTestJson>('POST', '/policies/test', body);
  if (!earlier) return { text, report: page };
  const rules = page.rules.map(({ name, decided, failed, failure }, at) => ({
    name,
    decided: decided + (earlier.rules[at]?.decided ?? 0),
    failed: failed + (earlier.rules[at]?.failed ?? 0),
    failure: earlier.rules[at]?.failure ?? failure,
  }));
  const items = [...earlier.items, ...page.items];
  return { text, report: { ...page, rules, items, replayed: earlier.replayed + page.replayed } };
}

export function DraftEditor({ rules }: { rules: PolicyConfig[] }): ReactNode {
  const [text, setText] = useState(() =>
    rules.length ? dump({ policies: rules }, { lineWidth: -1 }).replaceAll('${', () => '$${') : '',
  );
  const [run, setRun] = useState<Run>();
  const test = useMutation({
    mutationFn: (earlier?: PolicyTestJson) => replay(text, earlier),
    onSuccess: setRun,
  });
  const isCurrent = run?.text === text;
  return (
    <section className="stack draft">
      <h2>Try a draft</h2>
      <Form onSubmit={() => !test.isPending && test.mutate(undefined)}>
        <Field
          label="Rules, as YAML"
          hint="Nothing is saved. To put a draft in force, copy it to the config and run countersign reload."
          placeholder={EXAMPLE}
          value={text}
          onChange={setText}
          spellCheck="false"
          multiline
          isRequired
        />
        <Failure error={test.error} />
        <div className="actions">
          <p className="urgent" role="status">
            {run && !isCurrent && 'The results below are for an earlier draft.'}
          </p>
          <Button type="submit" look="primary" isPending={test.isPending}>
            Replay past changes <Key>Ctrl ↵</Key>
          </Button>
        </div>
      </Form>
      {run && <Replay report={run.report} />}
      {isCurrent && run.report.nextCursor && (
        <div className="more">
          <Button isPending={test.isPending} onPress={() => test.mutate(run.report)}>
            Replay older changes too
          </Button>
        </div>
      )}
    </section>
  );
}
