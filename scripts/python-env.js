// Says where the Python tests' own environment is, and what it holds. This file is plain JavaScript because it runs
// before any package is installed.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const FOLDER = resolve(".python-env");

/** Both pip and micromamba read this syntax. The limits keep a new release of a checker from failing unchanged code. */
export const PACKAGES = ["gymnasium>=1.2,<1.3", "numpy>=2,<3", "pytest>=9,<10", "ruff>=0.16,<0.17", "mypy>=1.20,<2"];

/** This file lists the packages. It is written last, so an install that failed or was interrupted has none. */
export const STAMP = join(FOLDER, "installed.txt");

/** Finds the interpreter. On Windows, venv and micromamba each put it in a place of their own. */
export const findInterpreter = () =>
  ["bin/python", "Scripts/python.exe", "python.exe"].map((path) => join(FOLDER, path)).find((path) => existsSync(path));

export const isInstalled = () =>
  findInterpreter() !== undefined && existsSync(STAMP) && readFileSync(STAMP, "utf8") === PACKAGES.join("\n");
