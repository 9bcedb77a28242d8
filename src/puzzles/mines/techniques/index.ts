// The content of the Mines Learn page: twelve techniques, each with its text, its demonstrations and its practice.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Technique, TechniqueGuide } from "../../../core/teaching/techniques.ts";
import type { MinesLevel } from "../level.ts";
import type { MinesView } from "../rules.ts";
import { demonstrate, type MinesExample } from "./demonstration.ts";
import * as names from "./names.ts";
import { practiceOf } from "./practice.ts";

interface TechniqueContent extends Pick<Technique, "summary" | "text"> {
  readonly examples: readonly MinesExample[];
  /** Tells the learner how to start on a practice position. */
  readonly advice: string;
}

const technique = (
  name: TechniqueName,
  { examples, advice, ...words }: TechniqueContent,
): Technique<MinesLevel, MinesView> => ({
  ...name,
  ...words,
  demonstrations: examples.map((example) => demonstrate(name, example)),
  practice: practiceOf(name, advice),
});

export const guide: TechniqueGuide<MinesLevel, MinesView> = {
  introduction: [
    "A number tells how many mines are in the eight cells that it touches, including those at its corners. What it still needs is that number minus the certain flags around it. A number that needs no more is satisfied.",
    "First use each number by itself. When none of them decides a cell, compare two that touch the same hidden cells. Guess only when nothing else is left.",
    "Click or tap a cell to open it. Hold it, or click it with the right button, to place a flag or to take one away. Every pattern also works mirrored, and turned on its side.",
  ],
  techniques: [
    technique(names.ALL_MINES, {
      summary: "Flag the cells of a number that has no room to spare.",
      text: [
        "Count the cells around a number that are not open, with or without flags. If there are only as many as the number shows, all of them are mines.",
        "Look first where the hidden area has a corner that sticks out. A 1 that touches only that corner makes it a mine. Along a straight edge, a 3 has just three hidden cells, so all three are mines.",
      ],
      examples: [
        {
          title: "A 1 at a corner",
          rows: "====== =*=*== 1122*= ...111",
          conclusion: "A number with no cell to spare has a mine in each of them.",
        },
        {
          title: "A 3 along an edge",
          rows: "====== =***=* 123221 ......",
          conclusion: "These flags satisfy the numbers on either side, which leads to the next technique.",
        },
      ],
      advice: "Start with a number that has no cell to spare.",
    }),
    technique(names.ALL_SAFE, {
      summary: "Open the rest around a number that has all its mines.",
      text: [
        "Once a number touches as many certain mines as it shows, every other cell around it is safe. After each new flag, check all the numbers that touch it.",
        "A click on a satisfied number opens all those cells at once, which is called a chord. Together with the first technique, this one makes most of the moves in any game.",
      ],
      examples: [
        {
          title: "A satisfied 1",
          rows: "=*===* ==F111 *211.. =1....",
          conclusion: "One flag can satisfy several numbers, and each opened cell brings a new one.",
        },
      ],
      advice: "Start with a number that has all its flags.",
    }),
    technique(names.CHECK_FLAGS, {
      summary: "Find a wrong flag before it costs the game.",
      text: [
        "A flag is only your own note, and the game does not check it. A chord trusts it, so a wrong flag makes the chord open a mine. Flag only what you have proved, and never a guess.",
        "If a number touches too many flags, one of them is wrong. For each, ask which other number proves it. Take away the flag that has no proof.",
      ],
      examples: [
        {
          title: "One flag too many",
          rows: "=*===* =WF111 *211.. =1....",
          conclusion: "The flag that stayed is certain, because the 1 at its corner touches no other hidden cell.",
        },
      ],
      advice: "First find the flag that is wrong.",
    }),
    technique(names.ONE_ONE, {
      summary: "When one 1 lies within the reach of another, the rest is safe.",
      text: [
        "Find a 1 whose hidden cells all touch a second 1 as well. The mine of the first is in one of those cells, so it satisfies the second too. Every other cell around the second 1 is safe.",
        "The usual place is where a row of numbers starts at the board's edge, or at an open cell. If it starts with 1-1, the third hidden cell is safe.",
      ],
      examples: [
        {
          title: "From the edge",
          rows: "====== *==*=* 111121 ......",
          conclusion: "After 1-1 from an edge, the third cell is safe. You need not know which cell has the mine.",
        },
        {
          title: "In a gap",
          rows: "====== *=1=*= 111*== ..1=*=",
          conclusion: "The 1s can also lie one behind the other. Then the cells beyond the second are safe.",
        },
      ],
      advice: "Start with a 1-1.",
    }),
    technique(names.ONE_TWO, {
      summary: "Along a straight edge, a 2 next to a 1 has a mine on its far side.",
      text: [
        "A 1 and a 2 share some hidden cells, and the 1 allows only one mine in them. If the 2 has just one other hidden cell, that cell must be its second mine.",
        "The first mine is then in the shared cells, where it satisfies the 1. So any cell that touches only the 1 is safe. Along a straight edge, the mine is diagonally beyond the 2, and the safe cell is diagonally beyond the 1.",
      ],
      examples: [
        {
          title: "A mine and a safe cell",
          rows: "====== =*=*== =2212= *1..1*",
          conclusion: "Beyond the 2 is a mine, and beyond the 1 it is safe.",
        },
        {
          title: "At the edge",
          rows: "====== =*=**= =22221 *1....",
          conclusion: "Here the 1 has no other cell, but the new flag helps the numbers next to it.",
        },
      ],
      advice: "Start with a 1-2.",
    }),
    technique(names.ONE_TWO_ONE, {
      summary: "The mines lie opposite the two 1s.",
      text: [
        "The numbers 1, 2 and 1 lie in a line, and the 2 has hidden cells on only one side of it. This is a 1-2 from each end, so both outer cells of the 2 are mines.",
        "Flag the cell opposite each 1. The cell opposite the 2 is safe, and so is every other cell around the 1s.",
      ],
      examples: [
        {
          title: "Along an edge",
          rows: "=*==== *=*=== 1212== ...1*=",
          conclusion: "Opposite 1-2-1 lie a mine, a safe cell and a mine.",
        },
      ],
      advice: "Start with a 1-2-1.",
    }),
    technique(names.ONE_TWO_TWO_ONE, {
      summary: "The mines lie opposite the two 2s.",
      text: [
        "The numbers 1, 2, 2 and 1 lie in a line, and the 2s have hidden cells on only one side of it. This too is a 1-2 from each end, and each puts a mine opposite the other 2.",
        "Flag the cell opposite each 2. The cells opposite the 1s are safe, and so is every other cell around the 1s.",
      ],
      examples: [
        {
          title: "Along an edge",
          rows: "====== =**==* 12212= ....1*",
          conclusion: "Opposite 1-2-2-1 lie a safe cell, two mines and a safe cell.",
        },
      ],
      advice: "Start with a 1-2-2-1.",
    }),
    technique(names.REDUCTION, {
      summary: "Subtract the known mines, and larger numbers become a pattern that you know.",
      text: [
        "A 3 that touches two certain flags needs one more mine, so it acts as a 1. Subtract the flags from each number, ignore their cells, and look at what is left.",
        "A 2-2 may turn out to be a 1-1, a 2-3-2 may be a 1-2-1, and a 2-2-2-2 may be a 1-2-2-1. Most patterns in a real game are hidden like this. In a hint, a small digit shows what a number still needs.",
      ],
      examples: [
        {
          title: "To 1-1",
          rows: "=*==== *===== 13F=== .2F===",
          conclusion: "The 3 touches two flags, so beside the 1 it acts as another 1.",
        },
        {
          title: "To 1-2",
          rows: "==**== =*422F =*2.11 ==1...",
          conclusion: "One flag has turned a 2-2 into a 1-2.",
        },
        {
          title: "To 1-2-1",
          rows: "==*=*== F22322F 111F111 ..111..",
          conclusion: "The mines lie opposite the two numbers that act as 1s.",
        },
        {
          title: "To 1-2-2-1",
          rows: "====== ==**== F2222F 11..11",
          conclusion: "With a flag at each end, 2-2-2-2 is a 1-2-2-1.",
        },
      ],
      advice: "Subtract the flags from the numbers to find a pattern.",
    }),
    technique(names.SHARED_CELLS, {
      summary: "Compare any two numbers that touch the same cells.",
      text: [
        "The 1-1 and the 1-2 are cases of one rule. Take two numbers that share hidden cells, and subtract what one still needs from what the other needs.",
        "Now count the cells that only the needier number touches. If there are just as many as the difference, they are all mines, and the cells that only the other number touches are safe. So if both need the same, and all the cells of one are shared, the rest of the other is safe.",
      ],
      examples: [
        {
          title: "A difference of two",
          rows: "**=*== =3312* =*1.11 ==1...",
          conclusion: "The numbers differ by two, and the larger has just two cells of its own.",
        },
        {
          title: "No difference",
          rows: "=*==*= *21122 11..1* ....1=",
          conclusion: "A 2-2 works like a 1-1 when all the cells of one touch the other.",
        },
      ],
      advice: "Start by comparing two numbers that share cells.",
    }),
    technique(names.SUPPOSE_A_MINE, {
      summary: "Try a mine in your head, and see whether a number breaks.",
      text: [
        "When no pair of numbers decides anything, pick a hidden cell that touches several, and suppose that it is a mine. Follow what that forces, from one number to the next, without placing any flag.",
        "If some number ends up with too many mines, or with too few cells, the supposition was wrong and the cell is safe. If nothing breaks, you have proved nothing, so try another cell.",
      ],
      examples: [
        {
          title: "Three numbers together",
          rows: "====== ===*=* ==213= =*1.1*",
          conclusion: "No two of these numbers were enough. It took all of them together.",
        },
      ],
      advice: "Start with a cell in which a mine would break a number.",
    }),
    technique(names.MINE_COUNT, {
      summary: "Near the end, the number of mines left decides cells that no number can.",
      text: [
        "Flag every certain mine, so that the counter shows how many are left. Then choose numbers that share no hidden cell, and add up what they still need.",
        "If they need all the mines that are left, every other hidden cell is safe. If the mines that remain are as many as the other cells, those cells are all mines. Always count before you guess at the end of a game.",
      ],
      examples: [
        {
          title: "None to spare",
          rows: "====== =*==*= *2112* =1..1=",
          conclusion: "Only the count could prove those cells safe, because no number decides them.",
        },
        {
          title: "No room to spare",
          rows: "..2F== ..2F3= ..12=* ...1**",
          conclusion: "The count can prove mines as well as safe cells.",
        },
      ],
      advice: "Start by comparing the mines left with what the numbers need.",
    }),
    technique(names.GUESSING, {
      summary: "When nothing is certain, take the smallest risk.",
      text: [
        "A rough risk is what a number needs, divided by its hidden cells. A 1 with five cells is far safer than a 1 with two. Away from the numbers, divide the mines left by the hidden cells. Where two numbers overlap, layouts with fewer mines are usually likelier, so a shared cell is often the mine.",
        "Among cells with about the same risk, prefer one whose number will tell you something, such as a corner. If nothing can ever decide between two cells, guess at once, because waiting will not help.",
        "In a game, Insight shows every risk, and even the best guess can lose. In the practice here, the safest cell never holds a mine.",
      ],
      examples: [
        {
          title: "The lowest risk",
          rows: "====== =*==*= =*212= ==1.1*",
          conclusion: "This time the cell was safe. The lowest risk is the right choice even when it loses.",
        },
        {
          title: "A 50/50",
          rows: "=*1... *=21.. 12F1.. .111..",
          conclusion: "No skill helps with a 50/50. Half the time it loses.",
        },
      ],
      advice: "No cell is certain, so start with the safest guess.",
    }),
  ],
};
