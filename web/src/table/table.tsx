import { useEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../api/connection";
import { tablePath, useFetched } from "../api/http";
import { explain } from "../api/refusals";
import { dropSeat } from "../api/seats";
import type { Legend } from "../api/types";
import { bilingual, language } from "../language";
import { Lobby } from "../lobby/lobby";
import { redirect } from "../route";
import { common, DeadEnd, Page } from "../ui/page";
import { report } from "../ui/toast";
import { useCurtain } from "./curtain";
import { type Mode, useDevice } from "./device";
import { LiveGame } from "./live";

const text = bilingual({
  offline: ["Connexion perdue. On réessaie…", "Connection lost. Trying again…"],
});

/** A table, from its lobby to the end of its last game. */
export function Table({ code, mode }: { code: string; mode: Mode }) {
  const device = useDevice(code, mode);
  const curtain = useCurtain(device);
  const { shown } = curtain;
  const refusal = device.main.refusal.value;
  // A lobby stays up while a new seat's line opens. A hand never outlasts its line.
  const lobby = useRef<TableState | null>(null);
  const state = shown.state.value ?? lobby.current;
  lobby.current = state?.doc.phase === "lobby" ? state : null;
  const doc = state?.doc;
  const legend = useFetched<Legend>(doc ? tablePath(code, `legend?lang=${language.value}`) : null);
  const lost = useDelayed(!shown.online.value);

  const unseated = device.seats.find((line) => line.refusal.value?.code === "bad_token");
  useEffect(() => {
    if (!unseated?.token) return;
    report(unseated.refusal.value);
    dropSeat(unseated.token);
  }, [unseated]);
  useEffect(() => {
    if (doc && doc.code !== code) redirect(`t/${doc.code}${mode === "play" ? "" : `/${mode}`}`);
  }, [doc?.code]);

  if (refusal && !unseated) return <DeadEnd message={explain(refusal)} />;
  return (
    <>
      {doc?.phase === "lobby" ? (
        <Lobby device={device} doc={doc} />
      ) : state && doc?.view && legend ? (
        <LiveGame
          key={doc.game}
          device={device}
          curtain={curtain}
          state={state}
          view={doc.view}
          legend={legend}
        />
      ) : (
        <Page title={common.loading} />
      )}
      {lost && (
        <p class="toast" role="alert">
          {text.offline}
        </p>
      )}
    </>
  );
}

/** True once `value` has been for a second, since most drops mend sooner. */
function useDelayed(value: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(value), value ? 1000 : 0);
    return () => clearTimeout(timer);
  }, [value]);
  return value && lasting;
}
