// Finds the draft that the editor starts with. The address may name a saved game, a level of a collection, a stored
// draft or a blank board. If it names nothing, the latest readable draft opens.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Editor } from "../../../core/editor/contract.ts";
import { Game } from "../../../core/game/game.ts";
import { creditsOf } from "../../../core/game/record.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { pushDraft, startHistory } from "../../../play/editing/history.ts";
import { type DraftDocument, readStoredDraft } from "../../../play/editing/stored.ts";
import { mergeBaseOf } from "../../../store/collections/credits.ts";
import type { DraftRow } from "../../../store/row-types.ts";
import { startGame } from "../../app/game-routes.ts";
import { collectionsRoute, designRoute } from "../../app/routes.ts";
import { savedDrafts, savedGames } from "../../app/storage.ts";
import type { OpenTarget } from "../../files/open-file.ts";
import { typingWrites } from "../collections/credit-saver.ts";
import { DraftSaver } from "./draft-saver.ts";

export interface OpenedDraft {
  readonly design: DraftDocument;
  /** The row of the draft, if it is already stored. */
  readonly stored?: DraftRow;
  /** A message to show above the board. */
  readonly say?: string;
}

/** Makes a draft of a game. An unfinished game opens at its current position, and one undo goes back to its start. */
function documentOf(editor: Editor, game: Game): DraftDocument {
  const start = startHistory(editor.draftOf({ level: game.level }));
  return { ...creditsOf(game.about), drafts: game.isOver ? start : pushDraft(start, editor.draftOf(game.record())) };
}

/** While the editor shows, a file or link that is opened becomes a draft instead of a game. */
export const OPEN_IN_EDITOR: OpenTarget = {
  async openGame(puzzle, data) {
    // A level of a puzzle without an editor can only be played.
    if (!puzzle.editor) return startGame(puzzle, data);
    const editor = await puzzle.editor();
    const design = documentOf(editor, unwrap(Game.from(puzzle, data)));
    const saver = new DraftSaver(puzzle.id, undefined, () => design);
    saver.save();
    await savedDrafts.writes.done;
    return designRoute(puzzle.id, { draft: saver.autosave.id });
  },
  /** The collection's page lets the designer pick among its levels. */
  openCollection: async (_, { id }) => collectionsRoute(id),
};

async function fromSave(puzzle: Puzzle, editor: Editor, id: string): Promise<OpenedDraft> {
  const save = (await savedGames.loadSave(id)) ?? throwInputError("that game is not saved in this browser");
  const design = documentOf(editor, unwrap(Game.from(puzzle, save.session.record)));
  const { place } = save.summary;
  // A save has the credits from when its game began, so the collection's current credits are preferred.
  const entry = place && (await savedGames.catalogue.load(puzzle, place.collection))?.entries[place.index];
  const credits = creditsOf(entry?.ok ? entry.value : design);
  return {
    design: {
      ...design,
      ...credits,
      base: place && mergeBaseOf(credits),
      baseLevel: entry?.ok ? entry.value.level : undefined,
      save: id,
      place: place && { collection: place.collection, index: place.index },
    },
    say: design.drafts.earlier.length === 0 ? undefined : "This is the game as it stands. Undo goes back to its start.",
  };
}

async function fromCollection(
  puzzle: Puzzle,
  editor: Editor,
  collection: string,
  index?: number,
): Promise<OpenedDraft> {
  if (index === undefined) return { design: { drafts: startHistory(editor.blank), place: { collection } } };
  const entry = (await savedGames.catalogue.load(puzzle, collection))?.entries[index];
  const game = unwrap(entry ?? throwInputError("that level is not stored in this browser"));
  return {
    design: {
      ...creditsOf(game),
      base: mergeBaseOf(game),
      baseLevel: game.level,
      drafts: startHistory(editor.draftOf({ level: game.level })),
      place: { collection, index },
    },
  };
}

/** Throws an input error if the address names something that is missing or cannot be read. */
export async function openDraft(puzzle: Puzzle, editor: Editor, query: URLSearchParams): Promise<OpenedDraft> {
  const [save, collection, index, id] = ["save", "collection", "index", "draft"].map((key) => query.get(key));
  await typingWrites.done;
  if (save) return fromSave(puzzle, editor, save);
  if (collection) return fromCollection(puzzle, editor, collection, index ? Number(index) : undefined);
  const drafts = query.has("blank") ? [] : await savedDrafts.list(puzzle.id);
  const stored = id
    ? (drafts.find((one) => one.id === id) ?? throwInputError("that draft is not saved in this browser"))
    : drafts.find((one) => readStoredDraft(editor, one).ok);
  return { design: stored ? unwrap(readStoredDraft(editor, stored)) : { drafts: startHistory(editor.blank) }, stored };
}
