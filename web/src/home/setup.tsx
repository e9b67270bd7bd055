import { openTable, playerName } from "../api/seats";
import type { HouseRule } from "../api/types";
import { bilingual } from "../language";
import { usePhase } from "../route";
import { stored } from "../stored";
import { Button, Chips } from "../ui/controls";
import { common, Page } from "../ui/page";
import { useTask } from "../ui/toast";
import { HouseRules, levelName, NameField, useAbout } from "./choices";

const text = bilingual({
  title: ["Contre des robots", "Against bots"],
  bots: ["Nombre de robots", "Number of bots"],
  level: ["Leur niveau", "Their level"],
  deal: ["Commencer la partie", "Start the game"],
});

const bots = stored("bots", 3);
const level = stored("level", "standard");
const houseRules = stored<HouseRule[]>("houseRules", []);

export function Setup() {
  usePhase("home");
  const [run, busy] = useTask();
  const { levels } = useAbout();
  const start = (event: Event) => {
    event.preventDefault();
    const table = { bots: Array(bots.value).fill(level.value), house_rules: houseRules.value };
    run(() => openTable(table, "deal"));
  };
  return (
    <Page title={text.title}>
      <form class="paper block stack-of" onSubmit={start}>
        <NameField
          label={common.name}
          value={playerName.value}
          onInput={(name) => (playerName.value = name)}
        />
        <Chips
          label={text.bots}
          options={[0, 1, 2, 3, 4, 5].map((number) => [number, number])}
          value={bots.value}
          onChange={(number) => (bots.value = number)}
        />
        <Chips<string>
          label={text.level}
          options={levels.map((each) => [each, levelName(each)])}
          value={level.value}
          onChange={(chosen) => (level.value = chosen)}
        />
        <HouseRules
          seats={bots.value + 1}
          value={houseRules.value}
          onChange={(rules) => (houseRules.value = rules)}
        />
        <Button type="submit" look="primary" icon="dice" disabled={busy}>
          {text.deal}
        </Button>
      </form>
    </Page>
  );
}
