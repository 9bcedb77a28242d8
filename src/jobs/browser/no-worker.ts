// The error message for a worker whose script could not be loaded. It has its own file so that the gallery can
// recognise the error without loading the code that starts workers.
export const NO_WORKER = "the worker could not be loaded";
