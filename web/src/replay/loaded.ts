import { useEffect, useState } from "preact/hooks";
import { explain } from "../api/refusals";
import { language } from "../language";

/** Loads again in each language, and the last answer stands meanwhile. A refusal is final. */
export function useLoaded<T>(load: (lang: string) => Promise<T>): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load(language.value).then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState((before) => ({ ...before, error })),
    );
    return () => {
      wanted = false;
    };
  }, [language.value]);
  return state.value ? state : state.error ? { problem: explain(state.error) } : {};
}
