import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../api/types";
import type { News } from "./game";

/** Reads out what happens, and what is asked, to a screen reader. */
export function Announcer({
  news,
  question,
  id,
}: {
  news: News;
  question: Scene | null;
  id: string;
}) {
  const [said, setSaid] = useState<{ key: number; text: string }[]>([]);
  const next = useRef(0);
  const say = (parts: (string | null | undefined)[]) => {
    const text = parts.filter(Boolean).join(" ");
    if (text) setSaid((before) => [...before.slice(-5), { key: next.current++, text }]);
  };
  useEffect(() => say(news.lines.map((line) => line?.text)), [news]);
  useEffect(() => say([question && `${question.title}.`, question?.detail, question?.alert]), [id]);
  return (
    <div class="unseen" role="log" data-announcer="">
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
