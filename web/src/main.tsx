import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { holdSeat } from "./api/seats";
import { Home } from "./home/home";
import { Setup } from "./home/setup";
import { language } from "./language";
import { ReplayScreen } from "./replay/doors";
import { redirect, route } from "./route";
import { RulesSheet } from "./rules/rules";
import { panel } from "./table/panel";
import { Table } from "./table/table";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/toast";

const Editor = lazy(() => import("./editor/editor").then((module) => module.Editor));
const Guide = lazy(() => import("./guide/guide").then((module) => module.Guide));

function Screen() {
  const [name, code, detail] = route.value;
  if (name === "setup") return <Setup />;
  if (name === "editor") return <Editor />;
  if (name === "guide") return <Guide from={Number(code)} />;
  if (name === "replay") return <ReplayScreen path={route.value.slice(1)} />;
  if (name !== "t" || !code) return <Home />;
  if (!detail || detail === "watch" || detail === "tv") {
    return (
      <Table
        key={`${code}/${detail}`}
        code={code}
        mode={detail === "watch" || detail === "tv" ? detail : "play"}
      />
    );
  }
  // A device link: keep its token, and take it out of the address.
  queueMicrotask(() => {
    holdSeat(code, detail);
    redirect(`t/${code}`);
  });
  return null;
}

function App() {
  return (
    <>
      <Screen />
      {panel.value?.name === "rules" && <RulesSheet rule={panel.value.rule} />}
      <Toast />
    </>
  );
}

effect(() => {
  document.documentElement.lang = language.value;
});
render(<App />, document.getElementById("app") as HTMLElement);
