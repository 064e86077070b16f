import type { PersonJson } from '@countersign/contracts';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../api/queries';
import { route } from '../api/request';
import { Confirm } from '../kit/confirm';
import { Badge } from '../kit/controls';
import { DialogButton } from '../kit/dialog';
import { Page, Table } from '../kit/page';
import { Empty } from '../kit/states';
import { Name, StrongName, SubName } from '../kit/text';
import { usePerson } from '../session/session';
import { EditPerson, Invite, InviteAgain } from './person-dialogs';

const TONES = { Active: 'good', Invited: 'accent', Disabled: 'neutral' } as const;

export function PeoplePage(): ReactNode {
  return (
    <Page
      title="People"
      about="Who can see changes, and who can decide them."
      action={
        <DialogButton label="Invite someone" look="primary">
          {(close) => <Invite onClose={close} />}
        </DialogButton>
      }
    >
      <Table
        pages={usePages<PersonJson>('people', '/users')}
        keyOf={({ id }) => id}
        empty={<Empty icon={Users} title="Nobody yet" />}
        columns={{
          Name: ({ name, email }) => (
            <>
              <StrongName>{name}</StrongName>
              <SubName>{email}</SubName>
            </>
          ),
          Role: ({ role, tools }) => (
            <>
              <span className="role">{role}</span>
              <SubName>{tools?.join(', ') ?? 'Every tool'}</SubName>
            </>
          ),
          Groups: ({ groups }) =>
            groups?.map((group) => (
              <span key={group} className="chip group">
                <Name>{group}</Name>
              </span>
            )) ?? <span className="muted">None</span>,
          'User id': ({ userId }) =>
            userId ? <Name>{userId}</Name> : <span className="muted">Not linked</span>,
          'Signs in with': ({ signsInWith }) =>
            signsInWith === 'sso' ? 'Single sign-on' : 'Password',
          Status: ({ status }) => <Badge tone={TONES[status]}>{status}</Badge>,
          Actions: (person) => <Actions person={person} />,
        }}
      />
    </Page>
  );
}

function Actions({ person }: { person: PersonJson }): ReactNode {
  const { id, name } = person;
  const isSelf = usePerson().id === id;
  if (person.status === 'Disabled') {
    return (
      <>
        <Confirm action="Enable" name={name} topic="people" path={route`/users/${id}/enable`}>
          They can sign in again.
        </Confirm>
        {person.signsInWith === 'password' && (
          <Confirm
            action="Remove"
            name={name}
            topic="people"
            method="DELETE"
            path={route`/users/${id}`}
            danger
          >
            The account is deleted, and its address is free again. The audit trail keeps the name.
          </Confirm>
        )}
      </>
    );
  }
  return (
    <>
      <DialogButton label="Edit" look="quiet">
        {(close) => <EditPerson person={person} onClose={close} />}
      </DialogButton>
      {person.signsInWith === 'password' && (
        <DialogButton label="New link" look="quiet">
          {(close) => <InviteAgain person={person} onClose={close} />}
        </DialogButton>
      )}
      {!isSelf && (
        <Confirm
          action="Disable"
          name={name}
          topic="people"
          path={route`/users/${id}/disable`}
          danger
        >
          Their sessions, personal tokens and clients end at once. You can then enable or remove the
          account.
        </Confirm>
      )}
    </>
  );
}
