/** The two answers that a player may leave to the page. Only public facts decide them (rule B1). */
import { useEffect } from "preact/hooks";
import type { Connection } from "../api/connection";
import type { Action, Legend, TableDocument } from "../api/types";
import { stored } from "../stored";
import { report } from "../ui/toast";

/** Long enough to see the pawn arrive, in milliseconds. */
const PAUSE = 1200;

export const shortcuts = {
  gifts: stored("executeGifts", false),
  entree: stored("rollInEntree", false),
};

function shortcut({ view, prompt, paused_by }: TableDocument, legend: Legend): Action | undefined {
  const me = view?.seats[view.seat ?? -1];
  if (!prompt || !me || paused_by !== null || view?.question?.kind !== "turn") return undefined;
  const find = (kind: Action["kind"]) => prompt.actions.find((action) => action.kind === kind);
  if (me.status === "entree") return shortcuts.entree.value ? find("roll") : undefined;
  const gift = me.duty === "due" && legend.squares[me.position]?.mood === "gift";
  return gift && shortcuts.gifts.value ? find("execute") : undefined;
}

export function useShortcuts(seats: Connection[], legend: Legend): void {
  const [due] = seats.flatMap((line) => {
    const doc = line.state.value?.doc;
    const action = doc && shortcut(doc, legend);
    return action && doc.prompt ? [{ line, action, prompt: doc.prompt.id }] : [];
  });
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => due.line.answer(due.prompt, [due.action]).catch(report), PAUSE);
    return () => clearTimeout(timer);
  }, [due?.prompt]);
}
