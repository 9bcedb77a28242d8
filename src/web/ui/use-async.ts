import { useEffect, useMemo, useState } from "preact/hooks";

/** What `load` gives for `key`; nothing while it is on its way. It loads again only when the key changes. */
export function useAsync<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  // A key that comes back must not get what was loaded for it the last time.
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
