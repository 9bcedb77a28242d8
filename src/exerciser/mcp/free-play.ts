// The MCP tools of free play, in which an AI agent plays any level that it likes, with undo, hints and the solver. The
// server holds one game at a time, and stores nothing.

import { randomBytes } from "node:crypto";
import { hasCommand } from "../../core/contract/features.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { describeFigures, figuresToJson } from "../../core/contract/report.ts";
import { describeInvalidValue, type Values } from "../../core/contract/settings.ts";
import { openAnyFile } from "../../core/files/open.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { describeProof, solverMeasureOf } from "../../core/solutions/measure.ts";
import { describeTechnique } from "../../core/teaching/explanation.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise, formatList, plural, quote } from "../../core/util/text.ts";
import type { JobInput, JobOutput, Task } from "../../jobs/job.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { briefingLines } from "../protocol/briefing.ts";
import { describeIllegalMove, snapshotOf } from "../protocol/protocol.ts";
import { seededGames } from "../run/games.ts";
import type { CallContext, McpTool, ToolReply } from "./server.ts";
import {
  type CurrentGame,
  illegalMoveReply,
  listTool,
  lookTool,
  moveTool,
  OPTIONAL_TOOLS,
  positionReply,
  type ToPng,
} from "./shared-tools.ts";

export const FREE_PLAY_INSTRUCTIONS =
  "Five classic puzzles. Call list_puzzles for the rules and notation, new_game to start one, and move to play it.";

interface NewGameInput {
  readonly puzzle?: string;
  readonly settings?: Values;
  readonly seed?: string;
  readonly level?: string;
  readonly number?: number;
}

class FreePlay {
  readonly #puzzles: readonly Puzzle[];
  readonly #jobs: JobRunner;
  #state: { readonly puzzle: Puzzle; readonly game: Game; plan?: unknown } | undefined;
  #gameCount = 0;

  constructor(puzzles: readonly Puzzle[], jobs: JobRunner) {
    this.#puzzles = puzzles;
    this.#jobs = jobs;
  }

  get current(): CurrentGame {
    const { puzzle, game } = this.#requireState();
    return { puzzle, game, snapshot: snapshotOf(puzzle, game, this.#gameCount, game.status) };
  }

  async start(request: NewGameInput, { signal, commit }: CallContext): Promise<ToolReply> {
    const [puzzle, data] =
      request.level === undefined ? await this.#generate(request, signal) : await this.#read(request.level, request);
    commit();
    this.#state = { puzzle, game: unwrap(Game.from(puzzle, data)) };
    this.#gameCount++;
    const warnings = (puzzle.rules.warnings?.(data.level) ?? []).map((warning) => `Mind that ${warning}.`);
    return positionReply(this.current, [...briefingLines(puzzle), ...warnings]);
  }

  move(moves: readonly string[]): ToolReply {
    const { game } = this.#requireState();
    if (game.isOver) throwInputError(`the game is ${game.status}; call undo or new_game`);
    for (const [index, move] of moves.entries()) {
      const played = game.play([move]);
      if (game.isOver) break;
      if (played.ok) continue;
      const made = index === 0 ? "Nothing was changed." : `Only the ${plural(index, "move")} before it took effect.`;
      return illegalMoveReply(this.current, describeIllegalMove(move, played.problem.cause), made);
    }
    return positionReply(this.current);
  }

  undo(count = 1): ToolReply {
    const { game } = this.#requireState();
    return game.seek(game.step - count) ? positionReply(this.current) : throwInputError("there is no move to undo");
  }

  async hint(signal: AbortSignal): Promise<ToolReply> {
    const state = this.#requireState();
    const input = { game: state.game.record(), plan: state.plan, keepsPlan: true };
    const { moves, reason, certain, plan, explanation } = await this.#runJob("hint", input, signal);
    state.plan = plan;
    const lines = [reason, describeTechnique(explanation), `Moves: ${JSON.stringify(moves)}`].filter(Boolean);
    return { lines, fields: { moves, reason, certain } };
  }

  async analyse(signal: AbortSignal): Promise<ToolReply> {
    const input = { game: this.#requireState().game.record() };
    const { figures, overlay, summary, fields, fault } = await this.#runJob("analyse", input, signal);
    if (fault) throwInputError(fault);
    const { lines } = positionReply(this.current, [summary, describeFigures(figures)], overlay);
    return { lines, fields: { ...figuresToJson(figures), ...fields, summary } };
  }

  async solve(optimal: boolean | undefined, signal: AbortSignal): Promise<ToolReply> {
    const input = { game: this.#requireState().game.record(), wishes: { optimal, quick: !optimal } };
    const verdict = await this.#runJob("solve", input, signal);
    const { status, moves, reason } = verdict;
    const outcome = [
      status === "lost" ? "The solver has to guess, and its last move would lose" : capitalise(status),
      verdict.optimal && `, ${describeProof(solverMeasureOf(this.#requireState().puzzle))}`,
      reason && `: ${reason}`,
    ];
    return {
      lines: [`${outcome.filter(Boolean).join("")}.`, `Moves, which have not been made: ${JSON.stringify(moves)}`],
      fields: { status, moves, reason, optimal: verdict.optimal ?? false },
    };
  }

  #requireState() {
    return this.#state ?? throwInputError("there is no game yet; call new_game");
  }

  async #runJob<Name extends Task>(task: Name, input: JobInput<Name>, signal: AbortSignal): Promise<JobOutput<Name>> {
    const done = await this.#jobs.run({ task, puzzle: this.#requireState().puzzle.id, input }, { signal });
    return unwrap(done ?? throwInputError("the server is stopping"));
  }

  async #generate(request: NewGameInput, signal: AbortSignal): Promise<[Puzzle, GameData]> {
    const { settings = {}, seed = randomBytes(8).toString("hex"), number = 1 } = request;
    const puzzle =
      this.#puzzles.find(({ id }) => id === request.puzzle) ?? throwInputError("give a puzzle, or a level's text");
    const keys = puzzle.menu.settings.map(({ key }) => key);
    const unknown = Object.keys(settings).find((key) => !keys.includes(key));
    if (unknown !== undefined)
      throwInputError(
        `${puzzle.id} has no setting ${quote(unknown)}; it has ${keys.length > 0 ? formatList(keys) : "none"}`,
      );
    const fault = describeInvalidValue(puzzle.menu.settings, settings);
    if (fault) throwInputError(fault);
    const cancellable: JobRunner = { run: (job) => this.#jobs.run(job, { signal }) };
    const start = await seededGames(puzzle, settings, seed, number, cancellable).startAt(number - 1);
    return [puzzle, start ?? throwInputError("the server is stopping")];
  }

  async #read(text: string, { puzzle: id, settings, seed, number = 1 }: NewGameInput): Promise<[Puzzle, GameData]> {
    if (settings || seed) throwInputError("a level's text takes no settings or seed");
    const candidates = this.#puzzles.filter((puzzle) => puzzle.id === (id ?? puzzle.id));
    const { puzzle, entries } = unwrap(await openAnyFile(candidates, text, "the level"));
    const entry = entries[number - 1] ?? throwInputError(`the text has only ${plural(entries.length, "level")}`);
    return [puzzle, unwrap(entry)];
  }
}

export function freePlayTools(puzzles: readonly Puzzle[], jobs: JobRunner, toPng: ToPng): McpTool[] {
  const play = new FreePlay(puzzles, jobs);
  const newGame: McpTool<NewGameInput> = {
    name: "new_game",
    description:
      "Starts a game in place of the present one: of a puzzle, from settings and a seed, or from a level's text.",
    input: {
      puzzle: { type: "string", enum: puzzles.map(({ id }) => id) },
      settings: {
        type: "object",
        description: 'As list_puzzles names them, such as {"width": 9}. Each has a default.',
      },
      seed: { type: "string", description: "The same seed and settings give the same game." },
      level: { type: "string", description: "The text of a level, a collection, a saved game or a link. Not a path." },
      number: {
        type: "integer",
        minimum: 1,
        description: "Which game of the seed, or level of the text; 1 by default.",
      },
    },
    run: (request, context) => play.start(request, context),
  };
  const undo: McpTool<{ count?: number }> = {
    name: "undo",
    description: "Takes back moves, even a losing one.",
    input: { count: { type: "integer", minimum: 1, description: "How many; 1 by default." } },
    run({ count }, { commit }) {
      commit();
      return play.undo(count);
    },
  };
  const solve: McpTool<{ optimal?: boolean }> = {
    name: "solve",
    description:
      "The solver's moves from the present position, which it does not make, or the proof that there are none. Where things are hidden it may have to guess, and can lose.",
    input: { optimal: { type: "boolean", description: "Search on for the shortest solution." } },
    isReadOnly: true,
    run: ({ optimal }, { signal }) => play.solve(optimal, signal),
  };
  const tools: McpTool[] = [
    listTool(puzzles),
    newGame,
    lookTool(() => play.current, toPng),
    moveTool("An illegal one is explained, and costs nothing.", (moves) => play.move(moves)),
    undo,
    {
      name: "hint",
      description: "The next step, and why. It is not made.",
      isReadOnly: true,
      run: (_, { signal }) => play.hint(signal),
    },
    {
      name: "analyse",
      description: "What the engine knows of the position, such as odds, dead ends or whether it can be solved.",
      isReadOnly: true,
      run: (_, { signal }) => play.analyse(signal),
    },
    solve,
  ];
  const missing: string[] = OPTIONAL_TOOLS.filter((name) => !puzzles.some((puzzle) => hasCommand(puzzle, name)));
  return tools.filter(({ name }) => !missing.includes(name));
}
