// The first screen of a Learn page. It has the introduction, the list of techniques, and the stages of the method.
import { ChevronRight, Footprints, Play } from "lucide-preact";
import { finalObservation } from "../../../core/files/format.ts";
import type { MethodStage } from "../../../core/teaching/techniques.ts";
import { count } from "../../../core/util/lists.ts";
import { GALLERY, learnRoute, playRoute, previousRoute, techniquesRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { Preview } from "../../ui/canvas.tsx";
import { isLearnt, type LearnContext, routeWithin } from "./context.ts";
import { Introduction, LearnTopBar, PracticeDots } from "./parts.tsx";

function Stage({ context, stage }: { context: LearnContext; stage: MethodStage }) {
  const { puzzle, guide } = context;
  return (
    <li>
      {stage.result && (
        <div class="stage-picture" role="img" aria-label="The puzzle after this stage">
          <Preview puzzle={puzzle} seen={finalObservation(puzzle.rules, stage.result)} />
        </div>
      )}
      <h3>{stage.name}</h3>
      <p>{stage.text}</p>
      <div class="row">
        {stage.techniques
          .flatMap((used) => guide.techniques.filter(({ id }) => id === used))
          .map(({ id, name }) => (
            <a key={id} class="button" href={routeWithin(context, id)}>
              {name}
            </a>
          ))}
      </div>
    </li>
  );
}

function TechniqueList({ context }: { context: LearnContext }) {
  const { guide, counts } = context;
  const next = guide.techniques.find(({ id }) => !isLearnt(counts.get(id)));
  return (
    <ol class="technique-list">
      {guide.techniques.map(({ id, name, summary }, place) => (
        <li key={id}>
          <a href={routeWithin(context, id)} class={id === next?.id ? "next" : undefined}>
            <span class="technique-number" aria-hidden="true">
              {place + 1}
            </span>
            <span>
              <b>{name}</b>
              <small>{summary}</small>
            </span>
            <PracticeDots count={counts.get(id)} />
            <ChevronRight size={18} aria-hidden="true" />
          </a>
        </li>
      ))}
    </ol>
  );
}

export function Overview({ context }: { context: LearnContext }) {
  const { listing, puzzle, guide, counts, game } = context;
  const isFirstVisit = counts.size === 0 && !previousRoute().startsWith(techniquesRoute(listing.id));
  const learnt = count(guide.techniques, ({ id }) => isLearnt(counts.get(id)));
  return (
    <div class="learn" style={accentStyle(listing)}>
      <LearnTopBar
        context={context}
        title={`Learn ${listing.name}`}
        subtitle={`${learnt} of ${guide.techniques.length} techniques learnt`}
        up={{ route: GALLERY, label: "Gallery" }}
      />
      <main class="overview">
        <Introduction context={context} isOpen={isFirstVisit} />
        <section>
          <h2>Techniques</h2>
          <TechniqueList context={context} />
        </section>
        {guide.stages && (
          <section>
            <h2>The method, stage by stage</h2>
            <ol class="stages">
              {guide.stages.map((stage) => (
                <Stage key={stage.name} context={context} stage={stage} />
              ))}
            </ol>
          </section>
        )}
        <nav class="learn-actions" aria-label="Onward">
          {puzzle.lesson && (
            <a class="button" href={learnRoute(location.hash)}>
              <Footprints size={18} aria-hidden="true" /> Tutorial
            </a>
          )}
          <a class="button primary" href={game ?? playRoute(listing.id)}>
            <Play size={18} aria-hidden="true" /> Play {listing.name}
          </a>
        </nav>
      </main>
    </div>
  );
}
