import { useEffect, useState } from 'react';
import type { Api } from '../protocol.ts';

export type RequestOf<Name extends keyof Api> = Parameters<Api[Name]>[0];

export type AnswerOf<Name extends keyof Api> = ReturnType<Api[Name]>;

/** The request did not reach the server, so it can be sent again later. */
export class OfflineError extends Error {}

export async function call<Name extends keyof Api>(
  name: Name,
  request: RequestOf<Name>,
): Promise<AnswerOf<Name>> {
  const response = await fetch(`api/${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  }).catch((cause: unknown) => {
    throw new OfflineError('The editor is not running.', { cause });
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Fetches again whenever the request or `revision` changes. Returns the previous response until the new one arrives.
 */
export function useAnswer<Name extends keyof Api>(
  name: Name,
  request: RequestOf<Name>,
  revision?: string,
): AnswerOf<Name> | undefined {
  const [answer, setAnswer] = useState<AnswerOf<Name>>();
  const question = JSON.stringify(request);
  useEffect(() => {
    let isWanted = true;
    // Errors are ignored here: the session's polling reports a stopped server or a deleted table.
    call(name, JSON.parse(question)).then(
      (next) => isWanted && setAnswer(next),
      () => {},
    );
    return () => void (isWanted = false);
  }, [name, question, revision]);
  return answer;
}

export const iconAddress = (name: string): string => `icon?${new URLSearchParams({ name }).toString()}`;
