import type {
  CreatedKeyJson,
  CreateKeyBody,
  KeyJson,
  PermissionsJson,
} from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { publicUrl } from '../api/addresses';
import { useWrite } from '../api/queries';
import { request, route } from '../api/request';
import { Checkbox, Copyable, Field } from '../kit/controls';
import { FormDialog, ShownOnce } from '../kit/dialog';
import { type Fields, listOf } from '../kit/form';

const permissionsOf = (field: Fields): PermissionsJson => ({
  read: !!field('read'),
  write: !!field('write'),
  tools: listOf(field('tools')),
});

function PermissionFields({ read, write, tools }: PermissionsJson): ReactNode {
  return (
    <>
      <Checkbox name="read" value="yes" defaultSelected={read}>
        May read
      </Checkbox>
      <Checkbox name="write" value="yes" defaultSelected={write}>
        May propose changes
      </Checkbox>
      <Field
        label="Only these tools"
        name="tools"
        placeholder="get_*, log_work"
        hint="Leave it empty for every tool."
        defaultValue={tools?.join(', ')}
      />
    </>
  );
}

function clientSettings(key: string): string {
  const headers = { Authorization: `Bearer ${key}` };
  const countersign = { type: 'http', url: `${publicUrl}/mcp`, headers };
  return JSON.stringify({ mcpServers: { countersign } }, null, 2);
}

export function NewKey({ onClose }: { onClose: () => void }): ReactNode {
  const create = useWrite('keys', (body: CreateKeyBody) =>
    request<CreatedKeyJson>('POST', '/keys', body),
  );
  if (create.data) {
    return (
      <ShownOnce title="Your new key" onClose={onClose}>
        <Copyable label="API key">{create.data.key}</Copyable>
        <Copyable label="For an MCP client's settings">{clientSettings(create.data.key)}</Copyable>
      </ShownOnce>
    );
  }
  const submit = (field: Fields): void =>
    create.mutate({
      name: field('name'),
      permissions: permissionsOf(field),
      userId: field('userId').trim() || undefined,
      allowedIps: listOf(field('allowedIps')),
      expiresAt: field('expires')
        ? (new Date(`${field('expires')}T23:59:59`).toJSON() ?? field('expires'))
        : undefined,
    });
  return (
    <FormDialog
      title="New key"
      action="Make the key"
      state={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        label="Name"
        name="name"
        hint="Reviewers see it beside each change."
        isRequired
        autoFocus
      />
      <Field label="Acts for user" name="userId" hint="The user's id in your APIs. Optional." />
      <PermissionFields read write />
      <Field label="Only from these addresses" name="allowedIps" placeholder="10.0.0.0/8" />
      <Field
        label="Last day"
        name="expires"
        type="date"
        hint="Leave it empty for the usual lifetime."
      />
    </FormDialog>
  );
}

export function EditKey({ apiKey, onClose }: { apiKey: KeyJson; onClose: () => void }): ReactNode {
  // The form shows the key as it was when it opened, whatever the list has fetched since.
  const [{ version }] = useState(apiKey);
  const update = useWrite('keys', (permissions: PermissionsJson) =>
    request('PATCH', route`/keys/${apiKey.id}`, { permissions, version }),
  );
  return (
    <FormDialog
      title="Edit"
      subject={apiKey.name}
      action="Save"
      state={update}
      onSubmit={(field) => update.mutate(permissionsOf(field), { onSuccess: onClose })}
      onClose={onClose}
    >
      <PermissionFields {...apiKey.permissions} />
    </FormDialog>
  );
}
