import type {
  InvitedPersonJson,
  InvitePersonBody,
  PersonJson,
  Role,
  UpdatePersonBody,
} from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { useWrite } from '../api/queries';
import { request, route } from '../api/request';
import { Choice, Copyable, Field } from '../kit/controls';
import { FormDialog, ShownOnce } from '../kit/dialog';
import { type Fields, listOf } from '../kit/form';

interface PersonProps {
  person: PersonJson;
  onClose: () => void;
}

/** A provider's groups can hold spaces and commas, so split only on line breaks. */
function groupsOf(text: string): string[] | undefined {
  const groups = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return groups.length ? groups : undefined;
}

function AccessFields({ person }: { person?: PersonJson }): ReactNode {
  const fromProvider = person?.signsInWith === 'sso';
  const overruled = fromProvider ? ' A claim of the provider may replace this at sign-in.' : '';
  return (
    <>
      <Choice
        label={fromProvider ? 'Role, which the sign-on provider sets' : 'Role'}
        name="role"
        defaultValue={person?.role ?? 'reviewer'}
        isDisabled={fromProvider}
        options={[
          ['member', 'Member', 'Connects agents, and sees no changes.'],
          ['viewer', 'Viewer', 'Sees changes. Their agents only read.'],
          ['reviewer', 'Reviewer', 'Approves and rejects changes, and connects agents.'],
          ['admin', 'Admin', 'Also manages keys and people.'],
        ]}
      />
      <Field
        label="Only these tools' changes"
        name="tools"
        placeholder="update_*, log_work"
        hint="Leave it empty for every tool."
        defaultValue={person?.tools?.join(', ')}
      />
      <Field
        label="Groups"
        name="groups"
        hint={`One to a line. Rules name them, to say whose approval counts.${overruled}`}
        defaultValue={person?.groups?.join('\n')}
        multiline
      />
      <Field
        label="User id"
        name="userId"
        hint={`The id under which agents act for them. A rule can bar them from approving what they asked for.${overruled}`}
        defaultValue={person?.userId}
      />
    </>
  );
}

function InviteLink({ person, onClose }: PersonProps & { person: InvitedPersonJson }): ReactNode {
  return (
    <ShownOnce title="Send this link to" subject={person.name} onClose={onClose}>
      <Copyable label="Invite link">{person.inviteUrl}</Copyable>
    </ShownOnce>
  );
}

export function Invite({ onClose }: { onClose: () => void }): ReactNode {
  const invite = useWrite('people', (body: InvitePersonBody) =>
    request<InvitedPersonJson>('POST', '/users', body),
  );
  if (invite.data) return <InviteLink person={invite.data} onClose={onClose} />;
  const submit = (field: Fields): void =>
    invite.mutate({
      name: field('name'),
      email: field('email').trim(),
      role: field('role') as Role,
      tools: listOf(field('tools')),
      groups: groupsOf(field('groups')),
      userId: field('userId').trim() || undefined,
    });
  return (
    <FormDialog
      title="Invite someone"
      action="Make the link"
      state={invite}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Name" name="name" isRequired autoFocus />
      <Field label="Email" name="email" inputMode="email" isRequired />
      <AccessFields />
    </FormDialog>
  );
}

export function InviteAgain({ person, onClose }: PersonProps): ReactNode {
  const invite = useWrite('people', () =>
    request<InvitedPersonJson>('POST', route`/users/${person.id}/invite`),
  );
  if (invite.data) return <InviteLink person={invite.data} onClose={onClose} />;
  return (
    <FormDialog
      title="A new link for"
      subject={person.name}
      action="Make the link"
      state={invite}
      onSubmit={() => invite.mutate()}
      onClose={onClose}
    >
      <p>Whoever opens it can choose this account's password.</p>
    </FormDialog>
  );
}

export function EditPerson({ person: current, onClose }: PersonProps): ReactNode {
  // The form shows the person as they were when it opened, whatever the list has fetched since.
  const [person] = useState(current);
  const update = useWrite('people', (body: UpdatePersonBody) =>
    request('PATCH', route`/users/${person.id}`, body),
  );
  const submit = (field: Fields): void =>
    update.mutate(
      {
        version: person.version,
        name: field('name') || undefined,
        role: (field('role') || undefined) as Role | undefined,
        tools: listOf(field('tools')) ?? null,
        groups: groupsOf(field('groups')) ?? null,
        userId: field('userId').trim() || null,
      },
      { onSuccess: onClose },
    );
  return (
    <FormDialog
      title="Edit"
      subject={person.name}
      action="Save"
      state={update}
      onSubmit={submit}
      onClose={onClose}
    >
      {person.signsInWith === 'password' && (
        <Field label="Name" name="name" defaultValue={person.name} isRequired />
      )}
      <AccessFields person={person} />
    </FormDialog>
  );
}
