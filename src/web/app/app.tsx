import { X } from "lucide-preact";
import { isDropping } from "../files/intake.ts";
import { IconButton } from "../ui/controls.tsx";
import { once } from "../ui/once.ts";
import { useAsync } from "../ui/use-async.ts";
import { notice } from "./notices.ts";
import { isMissingPart, MissingPage } from "./release/missing.tsx";
import { resolveAddress } from "./route-table.tsx";
import { fragment, redirect, visits } from "./routes.ts";

function NoticeBar() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={`notice ${shown.tone}`}>
          <p>{shown.text}</p>
          {shown.action && (
            <button type="button" class="button" onClick={once(shown.action.run)}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Page() {
  const address = fragment.value;
  return useAsync(`${visits.value} ${address}`, async () => {
    const resolved = await resolveAddress(address).catch((error) => {
      if (isMissingPart(error)) return { page: <MissingPage /> };
      throw error;
    });
    if (typeof resolved !== "string") return resolved.page;
    if (fragment.value === address) redirect(resolved);
    return undefined;
  });
}

export function App() {
  return (
    <>
      <Page />
      <NoticeBar />
      {isDropping.value && <div class="drop-zone">Drop a level or a saved game</div>}
    </>
  );
}
