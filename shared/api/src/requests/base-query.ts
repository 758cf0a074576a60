import {
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryError,
  fetchBaseQuery,
} from '@reduxjs/toolkit/query';
import { COOKIE_SESSION_HEADER, getAccessToken, renewRefusedToken } from '../session/session';
import { type ApiError, toApiError } from './api-error';
import { API_PREFIX, apiUrl } from './api-origin';
import { noteServerTime } from './server-clock';

const TIMEOUT_MS = 60_000;

const send = fetchBaseQuery({ timeout: TIMEOUT_MS });

/** Sends the access token if there is one, and tries once more with a new token when it is refused. */
export const baseQuery: BaseQueryFn<FetchArgs, unknown, ApiError> = async (request, context) => {
  const attempt = (token: string | null) => {
    const url = apiUrl(API_PREFIX + request.url);
    const headers = {
      ...request.headers,
      // On another origin a custom header would cost a preflight, and there is no cookie to ask for.
      ...(url.startsWith(`${location.origin}/`) && COOKIE_SESSION_HEADER),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    return send({ ...request, url, headers }, context, {});
  };

  const token = await getAccessToken();
  let result = await attempt(token);
  if (token && result.error?.status === 401) {
    const renewed = await renewRefusedToken(token);
    if (renewed) result = await attempt(renewed);
  }
  noteServerTime(result.meta?.response?.headers.get('date'));
  return result.error ? { error: describeFailure(result.error) } : { data: result.data };
};

function describeFailure(failure: FetchBaseQueryError): ApiError {
  if (failure.status === 'FETCH_ERROR' || failure.status === 'TIMEOUT_ERROR') {
    return { status: 0, code: 'unreachable', errors: [] };
  }
  const status = failure.status === 'PARSING_ERROR' ? failure.originalStatus : Number(failure.status);
  return { ...toApiError({ ...Object(failure.data), status }), status };
}
