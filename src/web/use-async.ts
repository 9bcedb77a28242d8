import { useEffect, useState } from "preact/hooks";

/** What `load` gives for `key`; nothing while it is on its way. It loads again only when the key changes. */
export function useAsync<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value }>();
  useEffect(() => {
    let isWanted = true;
    load().then((value) => isWanted && setLoaded({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
