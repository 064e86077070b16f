import type { ChangePasswordBody, SessionJson } from '@countersign/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adoptSession } from '../api/query-client';
import { request } from '../api/request';
import { Field } from '../kit/controls';
import { FormDialog } from '../kit/dialog';
import { NewPassword } from './new-password';

export function ChangePassword({
  session,
  onClose,
}: {
  session: SessionJson;
  onClose: () => void;
}): ReactNode {
  const change = useMutation({
    mutationFn: (body: ChangePasswordBody) =>
      request<SessionJson>('POST', '/session/password', body),
    onSuccess: (renewed) => (adoptSession(renewed), onClose()),
  });
  return (
    <FormDialog
      title="Change your password"
      action="Change it"
      state={change}
      onSubmit={(field) =>
        change.mutate({ currentPassword: field('current'), password: field('password') })
      }
      onClose={onClose}
    >
      {session.hasPassword && (
        <Field
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
          isRequired
          autoFocus
        />
      )}
      <NewPassword label="New password" autoFocus={!session.hasPassword} />
      <p className="muted small">
        This ends your other sessions, your personal tokens and the clients that you have connected.
      </p>
    </FormDialog>
  );
}
