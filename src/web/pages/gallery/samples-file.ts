// Names the file in which the build writes each puzzle's sample scenes, and from which the gallery reads them.

export const SAMPLES_FILE = "samples.json";
