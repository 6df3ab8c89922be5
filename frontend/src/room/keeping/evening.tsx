/** The whole evening as one HTML file that needs no server. React writes it, so people's text stays text. */
import i18next from "i18next";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

import { api } from "../../net/http";
import type { PlayedGame, Room } from "../../net/protocol";
import { isolated } from "../../ui/language/bidi";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import type { Report } from "../../ui/useAction";
import type { Exhibit } from "../gallery/exhibit";
import { exhibitsOf } from "../gallery/hanging";
import { imageOf } from "../gallery/images";
import { screensOf } from "../game/registry";
import { lowestShown } from "../people/leaders";
import style from "./evening.css?raw";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function dataAddress(image: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(image);
  });
}

/** Begins one of so many equal parts of the work. */
function partOf(report: Report, place: number, parts: number): Report {
  report(place / parts);
  return (share) => report((place + share) / parts);
}

async function figureOf(exhibit: Exhibit, kind: string, key: number, report: Report): Promise<ReactNode> {
  const said = exhibit.pieces.map(({ text, art, credits }) =>
    [credits.map(({ name }) => isolated(name)).join(", "), isolated(text ?? art?.label ?? "")].join(": "),
  );
  return (
    <figure key={key}>
      <img src={await dataAddress(await imageOf(exhibit, kind, report))} alt={exhibit.title} />
      <figcaption lang={useRoomLanguage.getState()}>
        {[...said, ...(exhibit.notes ?? [])].join(" · ")}
      </figcaption>
    </figure>
  );
}

function Scores({
  rows,
}: {
  rows: { id: number; place?: number | null; name: string; result: ReactNode }[];
}) {
  return (
    <table>
      <tbody>
        {rows.map(({ id, place, name, result }) => (
          <tr key={id}>
            <td>{place}</td>
            <th>
              <bdi>{name}</bdi>
            </th>
            <td>{result}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A game that makes no pictures is told by its own summary. */
async function sectionOf(
  { kind, summary: summaryKey, finished, winners }: PlayedGame,
  report: Report,
): Promise<ReactNode> {
  const [{ game, seats }, { annotate, leadersOnly, Summary }] = await Promise.all([
    api.summary(summaryKey),
    screensOf(kind).load(),
  ]);
  const summary = { game, seats, summaryKey };
  const figures: ReactNode[] = [];
  const exhibits = exhibitsOf(summary, annotate);
  for (const [place, exhibit] of exhibits.entries())
    figures.push(await figureOf(exhibit, kind, place, partOf(report, place, exhibits.length)));
  const lowest = lowestShown(seats, leadersOnly);
  const ranked = seats
    .filter(({ place }) => (place ?? 0) <= lowest)
    .sort((a, b) => (a.place ?? seats.length) - (b.place ?? seats.length));
  return (
    <article key={summaryKey}>
      <h2>{i18next.t("name", { ns: kind })}</h2>
      <p>
        {i18next.t("room:evening.at", { date: new Date(finished) })}
        {winners.length > 0 && ` · ${i18next.t("room:evening.wonBy", { names: winners })}`}
      </p>
      <Scores rows={ranked.map((seat) => ({ ...seat, result: seat.place && seat.score }))} />
      {figures.length > 0 ? <div className="gallery">{figures}</div> : <Summary {...summary} />}
    </article>
  );
}

export async function eveningFile({ history, seats }: Room, report: Report): Promise<Blob> {
  const sections: ReactNode[] = [];
  for (const [place, played] of history.entries())
    sections.push(await sectionOf(played, partOf(report, place, history.length)));
  const title = i18next.t("memory:evening.title", { date: new Date(history[0]!.finished) });
  const tally = seats
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .map(({ id, name, wins }) => ({ id, name, result: i18next.t("room:people.wins", { count: wins }) }));
  const page = renderToStaticMarkup(
    <html lang={i18next.language} dir={i18next.dir()}>
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{style}</style>
      </head>
      <body>
        <h1>{title}</h1>
        <Scores rows={tally} />
        {sections}
      </body>
    </html>,
  );
  return new Blob(["<!doctype html>", page], { type: "text/html" });
}
