import type { Connection } from "../api/connection";
import { bilingual } from "../language";
import { Chips } from "../ui/controls";
import { report } from "../ui/toast";

export const timerText = bilingual({
  title: ["Temps pour répondre", "Time to answer"],
  none: ["Illimité", "No limit"],
});

export function TimerChoice({ host, seconds }: { host: Connection; seconds: number }) {
  return (
    <Chips
      label={timerText.title}
      options={[0, 30, 60, 120].map((each) => [each, each ? `${each} s` : timerText.none])}
      value={seconds}
      onChange={(timer) => host.command("settings", { timer }).catch(report)}
    />
  );
}
