// The Sokoban levels that come with the program: the ten of "First steps", the generated pack "A hundred rooms", and
// the sample level for previews.
import type { Pack } from "../../../core/contract/puzzle.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { SokobanLevel } from "../level.ts";
import { HUNDRED_ROOMS } from "./hundred-rooms.ts";

const FIRST_STEPS = {
  "First push": `
#######
#     #
# @$ .#
#     #
#######`,
  "Round the corner": `
######
#@   #
# $  #
## # #
 #  .#
 #####`,
  "Two at the door": `
######
#.   #
# # $#
#  $+#
##  ##
 ####`,
  "Make way": `
 #####
##   #
# $# ##
#   *.#
#  # @#
#######`,
  Partition: `
#######
#  #..#
#  $  #
#.$#$ #
##  @##
 #####`,
  "Two pillars": `
 #####
##.@ ##
# *#$ #
#$    #
#.$# .#
##   ##
 #####`,
  "The long way": `
#####
#  .####
#.  # .#
## $   #
 #$##$ #
 #@   ##
 ######`,
  "Back room": `
########
#   # .#
#   $  #
## ##. #
#*$$  ##
#@.#  #
#######`,
  Crossroads: `
  ####
###  ###
# .    #
# #@ # #
# $.$$.#
###  ###
  ####`,
  "Loading bay": `
 #######
 #  #@ #
##   $$#
#..# # ##
#    $  #
# . #   #
#########`,
};

const levelOf = (board: string): SokobanLevel => ({ rows: board.split("\n").slice(1) });

export const firstSteps: Pack<SokobanLevel> = {
  id: "first-steps",
  load: () => ({
    title: "First steps",
    games: Object.entries(FIRST_STEPS).map(([title, board]) => ({ title, level: levelOf(board) })),
  }),
};

export const hundredRooms: Pack<SokobanLevel> = {
  id: "hundred-rooms",
  load: () => ({
    title: "A hundred rooms",
    games: HUNDRED_ROOMS.split("\n")
      .slice(1)
      .map((line, index) => ({ title: `Level ${index + 1}`, level: { rows: line.split("|") } })),
  }),
};

export const sample = (): GameData<SokobanLevel> => ({ level: levelOf(FIRST_STEPS["Two pillars"]) });
