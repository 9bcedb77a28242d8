// The lesson of one technique: its demonstrations, its text, and the links to its practice and to the next technique.
import { ArrowRight, Target } from "lucide-preact";
import type { Technique } from "../../../core/teaching/techniques.ts";
import { accentStyle } from "../../app/settings.ts";
import { type LearnContext, routeWithin } from "./context.ts";
import { Demonstrations } from "./demonstration.tsx";
import { describePractice, Introduction, LearnTopBar, TechniqueText } from "./parts.tsx";

export function TechniqueLesson({ context, technique }: { context: LearnContext; technique: Technique }) {
  const { listing, puzzle, guide, counts } = context;
  const place = guide.techniques.indexOf(technique);
  const next = guide.techniques.at(place + 1);
  return (
    <div class="learn" style={accentStyle(listing)}>
      <LearnTopBar
        context={context}
        title={technique.name}
        subtitle={`${listing.name} technique ${place + 1} of ${guide.techniques.length}`}
        up={{ route: routeWithin(context), label: "All techniques" }}
      />
      <main class="technique">
        <p class="summary">{technique.summary}</p>
        <Demonstrations puzzle={puzzle} cases={technique.demonstrations} />
        <TechniqueText puzzle={puzzle} technique={technique} />
        <Introduction context={context} isOpen={false} />
        <p class="secondary-text">{describePractice(counts.get(technique.id))}.</p>
        <nav class="learn-actions" aria-label="Onward">
          <a class="button primary" href={routeWithin(context, technique.id, true)}>
            <Target size={18} aria-hidden="true" /> Practise
          </a>
          <a class="button" href={routeWithin(context, next?.id)}>
            {next ? "Next technique" : "All techniques"} <ArrowRight size={18} aria-hidden="true" />
          </a>
        </nav>
      </main>
    </div>
  );
}
