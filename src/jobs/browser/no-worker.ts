// The message of a worker whose script could not be loaded. It stands alone so that the gallery can know it without
// loading the code that starts workers.
export const NO_WORKER = "the worker could not be loaded";
