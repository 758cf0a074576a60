import { startSession } from '@kerbside/api';
import { useLocation, useNavigate } from 'react-router-dom';
import type { SignInReply } from '../generated/endpoints';
import { targetOf } from './target';

/** Goes on to the second factor, or to where the user was heading. */
export function useFinishSignIn(): (reply: SignInReply) => void {
  const navigate = useNavigate();
  const target = targetOf(useLocation());
  return ({ mfa, token }) => {
    if (mfa) return void navigate('/mfa', { replace: true, state: { target, mfaToken: token } });
    startSession(token);
    void navigate(target, { replace: true });
  };
}
