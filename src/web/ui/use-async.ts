// A hook that loads a value asynchronously for a component.
import { useEffect, useMemo, useState } from "preact/hooks";

/** Returns the result of `load`, or `undefined` while it is loading. It loads again only when `key` changes. */
export function useAsync<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  // Each change of the key makes a new request, so that a key which comes back does not get its earlier result.
  const request = useMemo(() => ({ key }), [key]);
  const [loaded, setLoaded] = useState<{ request: object; value: Value }>();
  useEffect(() => {
    let isWanted = true;
    load().then((value) => isWanted && setLoaded({ request, value }));
    return () => {
      isWanted = false;
    };
  }, [request]);
  return loaded?.request === request ? loaded.value : undefined;
}
