import { useEffect, useState } from "preact/hooks";
import { Refused } from "./refusals";
import type { Schemas } from "./types";

const PATIENCE = 15_000;

/** Relative to the page, so that it works under any path. */
export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

export function tablePath(code: string, rest = ""): string {
  return `tables/${encodeURIComponent(code)}${rest && `/${rest}`}`;
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(apiUrl(path), {
    ...init,
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  const body: unknown = await response?.json().catch(() => null);
  if (response?.ok && body) return body as T;
  throw new Refused((body as Schemas["Problem"] | null)?.code ?? "offline");
}

export function get<T>(path: string, token?: string): Promise<T> {
  return request(path, { headers: authorization(token) });
}

export function post<T = Schemas["Done"]>(
  path: string,
  body: object = {},
  token?: string,
): Promise<T> {
  const headers = { "Content-Type": "application/json", ...authorization(token) };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

function authorization(token?: string): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Fetches until it succeeds. When the path changes, the last answer stands until the next comes. */
export function useFetched<T>(path: string | null): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let wanted = true;
    const attempt = () => {
      if (!wanted || path === null) return;
      get<T>(path).then(
        (fetched) => wanted && setValue(fetched),
        () => setTimeout(attempt, 2000),
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [path]);
  return value;
}
